//! Picks, out of many inequalities, a few that have no rational solution together.
//!
//! This is the simplex method in floating point, which is only a guess: the refutation is then derived exactly. Each
//! inequality is eased by a common excess, which the method makes as small as it can, and is then a slack that must not
//! be negative. A row gives one slack in terms of the columns, which stand at zero.

use std::collections::BTreeSet;

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::polynomial::{Monomial, Polynomial};

/// Anything smaller counts as zero.
const TOLERANCE: f64 = 1e-9;

/// Each inequality is also eased by its own part of this, so that no two rows tie and the method does not cycle.
const PERTURBATION: f64 = 1e-6;

const PIVOTS_PER_COLUMN: usize = 50;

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
    // The slack of each column, or `None` while it is an unknown, which may also fall below zero. The excess is first.
    let mut columns: Vec<Option<usize>> = vec![None; 1 + unknowns.len()];
    let worst = rows.swap_remove((0..rows.len()).min_by(|&a, &b| rows[a].constant.total_cmp(&rows[b].constant))?);
    columns[0] = Some(worst.slack);
    let mut excess = worst.solved_for(0);
    rows.iter_mut().for_each(|row| row.substitute(0, &excess));
    for _ in 0..PIVOTS_PER_COLUMN * columns.len() {
        if excess.constant <= TOLERANCE || is_interrupted() {
            break;
        }
        let gain = |at: usize| if columns[at].is_none() { excess.weights[at].abs() } else { -excess.weights[at] };
        let column = (0..columns.len()).max_by(|&a, &b| gain(a).total_cmp(&gain(b)))?;
        if gain(column) <= TOLERANCE {
            let binding = columns.iter().zip(&excess.weights).filter(|(_, weight)| **weight > TOLERANCE);
            return Some(binding.filter_map(|(slack, _)| *slack).collect());
        }
        let loss = |at: usize| rows[at].weights[column] * excess.weights[column].signum();
        let room = |at: usize| rows[at].constant / loss(at);
        let first = (0..rows.len()).filter(|&at| loss(at) > TOLERANCE).min_by(|&a, &b| room(a).total_cmp(&room(b)))?;
        let row = rows.swap_remove(first);
        let freed = columns[column].replace(row.slack);
        let solved = row.solved_for(column);
        rows.iter_mut().chain([&mut excess]).for_each(|other| other.substitute(column, &solved));
        rows.extend(freed.map(|slack| Row { slack, ..solved }));
    }
    None
}

impl Row {
    /// Scaled so that no weight is above 1.
    fn new(slack: usize, polynomial: &Polynomial, unknowns: &BTreeSet<&Monomial>) -> Option<Row> {
        let weight = |unknown: &&Monomial| polynomial.coefficient(unknown).map_or(Some(0.0), BigInt::to_f64);
        let weights: Vec<f64> = unknowns.iter().map(weight).collect::<Option<_>>()?;
        let scale = weights.iter().fold(1.0, |largest, weight| weight.abs().max(largest));
        let ease = PERTURBATION * (slack as f64 * std::f64::consts::SQRT_2).fract();
        let weights = [1.0].into_iter().chain(weights.iter().map(|weight| weight / scale)).collect();
        Some(Row { slack, constant: polynomial.constant.to_f64()? / scale + ease, weights })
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
