//! Primitive matches back to `if`, `let (x, y)` and matches with nested, disjunctive and default patterns.

use quod_kernel::{Kind, Match, Name, Term, anonymous, with_stack};
use quod_syntax::{OptionTable, Span};

use super::detype::{Detyper, identical, open_function};
use crate::glob::{Arm, GlobKind, GlobMatch, Pattern, Scrutinee};
use crate::{Glob, Global};

/// The types of `Coq.Init` whose matches are shown as `if`, and as `let`, where that loses nothing.
const SHOWN_AS_IF: [&str; 3] = ["bool", "sumbool", "sumor"];
const SHOWN_AS_LET: [&str; 5] = ["prod", "sig", "sig2", "sigT", "sigT2"];

/// One way through a tree of matches: a pattern for each variable that it was asked about, and the term at its end.
struct Row {
    patterns: Vec<Pattern>,
    /// The names of the binders that are open there.
    names: Vec<Name>,
    body: Term,
}

impl Row {
    /// The name of the binder at `level`, if the body uses it.
    fn used_name(&self, level: usize) -> Name {
        if self.body.uses_rel((self.names.len() - 1 - level) as u32) { self.names[level] } else { anonymous() }
    }
}

/// Whether `name` is what the variable of a `'pattern` binder is called.
pub(super) fn is_pattern_binder(name: Name) -> bool {
    name.strip_prefix("pat").is_some_and(|rest| rest.bytes().all(|byte| byte.is_ascii_digit()))
}

impl Detyper<'_> {
    pub fn case(&mut self, case: &Match) -> GlobKind {
        let term = self.term(&case.scrutinee);
        let (scrutinee, motive) = if self.is_raw || case.branches.is_empty() || self.is_dependent(case) {
            self.return_clause(case, term)
        } else {
            (Scrutinee { term, alias: anonymous(), indices: None }, None)
        };
        if let Some(branches) = self.unnamed_branches(case, &scrutinee) {
            return GlobKind::Cases { scrutinee, motive, branches };
        }
        let (outer, rows) = (self.names.clone(), self.rows(case, None));
        let arm = |Row { patterns, names, body }| {
            self.names = names;
            Arm { patterns, body: self.term(&body), span: Span::default() }
        };
        let arms = rows.into_iter().map(arm).collect();
        self.names = outer;
        GlobKind::Match(GlobMatch { scrutinees: vec![scrutinee], motive, arms })
    }

    fn index_count(&self, case: &Match) -> u32 {
        self.engine.world.inductive(case.inductive).map_or(0, |inductive| inductive.index_count())
    }

    fn is_dependent(&self, case: &Match) -> bool {
        let mut motive = case.motive.clone();
        (0..=self.index_count(case)).any(|_| {
            motive = open_function(&motive).1;
            motive.uses_rel(0)
        })
    }

    fn return_clause(&mut self, case: &Match, term: Glob) -> (Scrutinee, Option<Glob>) {
        let (outer, mut motive, mut shown) = (self.names.len(), case.motive.clone(), Vec::new());
        for _ in 0..=self.index_count(case) {
            let (name, body) = open_function(&motive);
            let (name, reserved) = self.binder_name(name, &body);
            shown.push(Pattern::variable(name, Span::default()));
            self.names.push(reserved);
            motive = body;
        }
        let motive = self.term(&motive);
        self.names.truncate(outer);
        let alias = shown.pop().map_or_else(anonymous, |pattern| pattern.alias);
        let indices = shown.iter().any(|index| index.alias != anonymous()).then_some((case.inductive, shown));
        (Scrutinee { term, alias, indices }, Some(motive))
    }

    fn field_count(&self, case: &Match, constructor: usize) -> usize {
        let inductive = self.engine.world.inductive(case.inductive);
        inductive
            .and_then(|inductive| inductive.constructors().get(constructor))
            .map_or(0, |it| it.field_count as usize)
    }

    /// The branches of `if` or `let (x, y)`, if the match is shown as one of these.
    fn unnamed_branches(&mut self, case: &Match, scrutinee: &Scrutinee) -> Option<Vec<(Option<Vec<Name>>, Glob)>> {
        let is_among = |names: &[&str]| {
            case.inductive.unit.starts_with("Coq.Init.") && names.contains(&case.inductive.local.as_str())
        };
        let is_listed = |table, defaults| {
            self.engine.world.table_has(table, Global::Ind(case.inductive)).unwrap_or_else(|| is_among(defaults))
        };
        let is_if = case.branches.len() == 2 && is_listed(OptionTable::PrintingIf, &SHOWN_AS_IF[..]);
        let is_let = case.branches.len() == 1
            && is_listed(OptionTable::PrintingLet, &SHOWN_AS_LET[..])
            && !scrutinee.term.as_var().is_some_and(is_pattern_binder);
        if self.is_raw || scrutinee.indices.is_some() || !(is_if || is_let) {
            return None;
        }
        let outer = self.names.len();
        let mut opened = Vec::new();
        for (constructor, branch) in case.branches.iter().enumerate() {
            let (mut body, mut shown) = (branch.clone(), Vec::new());
            for _ in 0..self.field_count(case, constructor) {
                let (name, inner) = open_function(&body);
                let (name, reserved) = self.binder_name(name, &inner);
                shown.push(name);
                self.names.push(reserved);
                body = inner;
            }
            opened.push((shown, self.names.split_off(outer), body));
        }
        if is_if && opened.iter().any(|(shown, ..)| shown.iter().any(|name| *name != anonymous())) {
            return None;
        }
        let branch = |(shown, reserved, body): (Vec<Name>, Vec<Name>, Term)| {
            self.names.extend(reserved);
            let body = self.term(&body);
            self.names.truncate(outer);
            (is_let.then_some(shown), body)
        };
        Some(opened.into_iter().map(branch).collect())
    }

    /// A row with one pattern for each way through `case`. `subject` is the level of the variable that it matches,
    /// if an enclosing pattern binds that.
    fn rows(&mut self, case: &Match, subject: Option<usize>) -> Vec<Row> {
        let (outer, mut rows) = (self.names.len(), Vec::new());
        for (constructor, branch) in case.branches.iter().enumerate() {
            let mut body = branch.clone();
            for _ in 0..self.field_count(case, constructor) {
                let (name, inner) = open_function(&body);
                self.names.push(self.display_name(name, &inner, true));
                body = inner;
            }
            for mut row in with_stack(|| self.field_rows(outer..self.names.len(), body)) {
                let alias = subject.map_or_else(anonymous, |level| row.used_name(level));
                let constructor = Some((case.inductive, constructor as u32, row.patterns));
                row.patterns = vec![Pattern { alias, constructor, span: Span::default() }];
                rows.push(row);
            }
            self.names.truncate(outer);
        }
        rows
    }

    /// The rows for the fields at these levels. A field that `body` matches at once gets a nested pattern.
    fn field_rows(&mut self, mut fields: std::ops::Range<usize>, body: Term) -> Vec<Row> {
        let Some(field) = fields.next() else {
            return vec![Row { patterns: Vec::new(), names: self.names.clone(), body }];
        };
        let index = (self.names.len() - 1 - field) as u32;
        let firsts = match body.kind() {
            Kind::Match(inner)
                if matches!(*inner.scrutinee.kind(), Kind::Rel(matched) if matched == index)
                    && !(self.is_raw || inner.branches.is_empty() || self.is_dependent(inner))
                    && self.spend() =>
            {
                self.rows(inner, Some(field))
            }
            _ => {
                let mut row = Row { patterns: Vec::new(), names: self.names.clone(), body };
                row.patterns.push(Pattern::variable(row.used_name(field), Span::default()));
                vec![row]
            }
        };
        let (outer, mut rows) = (self.names.clone(), Vec::new());
        for first in firsts {
            self.names = first.names;
            for mut row in self.field_rows(fields.clone(), first.body) {
                row.patterns.splice(0..0, first.patterns.iter().cloned());
                rows.push(row);
            }
        }
        self.names = outer;
        rows
    }
}

/// Arms that bind the same variables and have the same body.
pub(super) struct Clause<'g> {
    pub alternatives: Vec<Pattern>,
    variables: Vec<Name>,
    pub body: &'g Glob,
}

/// Merges equal arms. The largest group that binds nothing, or the last such, becomes a final `_`.
pub(super) fn clauses(arms: &[Arm], merge: bool) -> Vec<Clause<'_>> {
    let mut clauses: Vec<Clause> = Vec::new();
    for arm in arms {
        let mut variables = Vec::new();
        arm.patterns.iter().for_each(|pattern| pattern.for_each(&mut |part| variables.push(part.alias)));
        variables.retain(|name| *name != anonymous());
        variables.sort_unstable();
        match clauses
            .iter_mut()
            .find(|clause| merge && clause.variables == variables && identical(clause.body, &arm.body))
        {
            Some(clause) => clause.alternatives.extend_from_slice(&arm.patterns),
            None => clauses.push(Clause { alternatives: arm.patterns.clone(), variables, body: &arm.body }),
        }
    }
    let candidates =
        clauses.iter().enumerate().filter(|(_, clause)| clause.variables.is_empty() && clause.alternatives.len() > 1);
    if let Some((position, _)) = candidates.max_by_key(|(_, clause)| clause.alternatives.len()) {
        let mut default = clauses.remove(position);
        // A match keeps at least one constructor.
        default.alternatives.truncate(usize::from(clauses.is_empty()));
        default.alternatives.push(Pattern::variable(anonymous(), Span::default()));
        clauses.push(default);
    }
    clauses
}

/// The term that a pattern without variables is, parameters aside.
pub(super) fn closed_pattern(pattern: &Pattern) -> Option<Term> {
    let head = pattern.head().filter(|_| pattern.alias == anonymous()).map(Global::term)?;
    let fields: Option<Vec<Term>> = pattern.fields().iter().map(|field| with_stack(|| closed_pattern(field))).collect();
    Some(Term::app(head, fields?))
}
