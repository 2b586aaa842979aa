//! Picks, out of many inequalities, a few that have no rational solution together.
//!
//! This is the simplex method in floating point, which is only a guess: the refutation is then derived exactly. Each
//! inequality is a slack that must not be negative. A row gives one slack in terms of the columns, which stand at zero.

use std::collections::BTreeSet;

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::polynomial::{Monomial, Polynomial};

/// Anything smaller counts as zero.
const TOLERANCE: f64 = 1e-7;

/// For each column, this many pivots are chosen greedily. That may cycle, so Bland's rule takes over, up to the limit.
const GREEDY_PIVOTS: usize = 10;
const MOST_PIVOTS: usize = 50;

struct Row {
    slack: usize,
    constant: f64,
    weights: Vec<f64>,
}

/// The positions of `inequalities` that seem to contradict each other.
pub fn contradiction(inequalities: &[&Polynomial], is_interrupted: &dyn Fn() -> bool) -> Option<Vec<usize>> {
    let unknowns: BTreeSet<&Monomial> = inequalities.iter().flat_map(|it| &it.terms).map(|term| &term.0).collect();
    let rows = inequalities.iter().enumerate().map(|(slack, polynomial)| Row::new(slack, polynomial, &unknowns));
    let mut rows: Vec<Row> = rows.collect::<Option<_>>()?;
    // The slack of each column, or `None` while it is an unknown, which may also fall below zero.
    let mut columns: Vec<Option<usize>> = vec![None; unknowns.len()];
    for step in (0..=MOST_PIVOTS * columns.len()).take_while(|_| !is_interrupted()) {
        let is_greedy = step < GREEDY_PIVOTS * columns.len();
        let urgency = |row: &Row| if is_greedy { row.constant } else { row.slack as f64 };
        let violated = (0..rows.len()).filter(|&at| rows[at].constant < -TOLERANCE);
        let row = rows.swap_remove(violated.min_by(|&a, &b| urgency(&rows[a]).total_cmp(&urgency(&rows[b])))?);
        let present = (0..columns.len()).filter(|&at| row.weights[at].abs() > TOLERANCE);
        let raising = present.clone().filter(|&at| columns[at].is_none() || row.weights[at] > 0.0);
        let pivot = match is_greedy {
            true => raising.max_by(|&a, &b| row.weights[a].abs().total_cmp(&row.weights[b].abs())),
            false => raising.min_by_key(|&at| columns[at]),
        };
        let Some(pivot) = pivot else { return Some(present.filter_map(|at| columns[at]).chain([row.slack]).collect()) };
        let freed = columns[pivot].replace(row.slack);
        let solved = row.solved_for(pivot);
        rows.iter_mut().for_each(|other| other.substitute(pivot, &solved));
        rows.extend(freed.map(|slack| Row { slack, ..solved }));
    }
    None
}

impl Row {
    /// Scaled so that no weight is above 1.
    fn new(slack: usize, polynomial: &Polynomial, unknowns: &BTreeSet<&Monomial>) -> Option<Row> {
        let weight = |unknown: &&Monomial| polynomial.coefficient(unknown).map_or(Some(0.0), BigInt::to_f64);
        let mut weights: Vec<f64> = unknowns.iter().map(weight).collect::<Option<_>>()?;
        let scale = weights.iter().fold(1.0, |largest, weight| weight.abs().max(largest));
        weights.iter_mut().for_each(|weight| *weight /= scale);
        Some(Row { slack, constant: polynomial.constant.to_f64()? / scale, weights })
    }

    /// What stands at `column`, in terms of the other columns and, in its place, this row's slack.
    fn solved_for(mut self, column: usize) -> Row {
        let divisor = -std::mem::replace(&mut self.weights[column], -1.0);
        self.weights.iter_mut().chain([&mut self.constant]).for_each(|value| *value /= divisor);
        self
    }

    fn substitute(&mut self, column: usize, solved: &Row) {
        let factor = std::mem::take(&mut self.weights[column]);
        self.constant += factor * solved.constant;
        self.weights.iter_mut().zip(&solved.weights).for_each(|(own, other)| *own += factor * other);
    }
}
