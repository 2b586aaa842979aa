//! Applies a hint's lemma to a goal.
//!
//! Most hints do not apply, so the lemma's conclusion is first matched against the goal without making any evar. That
//! rejects nearly all of them, and finds the arguments of most others. Only what it cannot decide goes to unification.

use quod_elab::reduce::Delta;
use quod_elab::state::hints::Product;
use quod_elab::unify::Options;
use quod_elab::{Context, Engine, EvarRole, Result};
use quod_kernel::{Kind, Relation, Term, with_stack};
use smallvec::SmallVec;

use crate::{Goal, Goals};

/// A proof of `forall products, conclusion`.
#[derive(Clone, Copy)]
pub(super) struct Rule<'a> {
    pub term: &'a Term,
    pub products: &'a [Product],
    pub conclusion: &'a Term,
}

/// Whether nothing can reduce or instantiate the head of `term`.
fn is_rigid(term: &Term) -> bool {
    matches!(term.head().kind(), Kind::Ind(_) | Kind::Construct(..) | Kind::Numeral(_) | Kind::Pi(..) | Kind::Sort(_))
}

struct Matcher<'a> {
    engine: &'a Engine<'a>,
    context: &'a Context,
    /// Whether unification may unfold a constant or a local definition in a term that has variables.
    unfolds: bool,
    /// The values found for the rule's variables, outermost first.
    values: SmallVec<[Option<Term>; 8]>,
    /// Parts of the conclusion, and the terms that they have yet to unify with.
    undecided: Vec<(Term, Term)>,
    /// Whether a value was found in a place that says nothing of its type.
    untyped: bool,
}

impl Matcher<'_> {
    /// `false` only if the two cannot unify.
    fn matches(&mut self, pattern: &Term, term: &Term) -> bool {
        if let Kind::Rel(index) = pattern.kind() {
            let position = self.values.len() - 1 - *index as usize;
            return match self.values[position].clone() {
                Some(value) => self.matches(&value, term),
                None => {
                    self.values[position] = Some(term.clone());
                    true
                }
            };
        }
        if pattern == term {
            return true;
        }
        if let Kind::Evar(evar, _) = term.head().kind() {
            return match self.engine.evars.is_assigned(*evar) {
                true => self.matches(pattern, &self.engine.evars.resolve_head(term)),
                false => self.postpone(pattern, term),
            };
        }
        match (pattern.kind(), term.kind()) {
            (Kind::Numeral(_), Kind::Numeral(_)) => false,
            (Kind::App(..) | Kind::Construct(..), Kind::Numeral(numeral))
                if !pattern.is_closed() || is_rigid(pattern) =>
            {
                self.matches(pattern, &numeral.unfold())
            }
            (Kind::Numeral(numeral), _) if is_rigid(term) => self.matches(&numeral.unfold(), term),
            (Kind::Pi(..), Kind::Pi(..)) | (Kind::Sort(_), Kind::Sort(_)) => self.postpone(pattern, term),
            _ if self.is_stuck(pattern) && self.is_stuck(term) => {
                pattern.head() == term.head()
                    && pattern.args().len() == term.args().len()
                    && self.arguments(pattern.args(), term.args())
            }
            _ if pattern.is_closed() && !pattern.has_evar() && !term.has_evar() => self.postpone(pattern, term),
            _ => self.applications(pattern, term),
        }
    }

    /// A value found in one place must not help another to reduce: `T ?n (?n + 0)` does not apply to `T 0 0`. Such a
    /// variable goes to unification unknown, and meets its value last.
    fn withhold_values(&mut self) {
        let reducing = self.undecided.len();
        for (value, index) in self.values.iter_mut().rev().zip(0..) {
            let needs =
                |(pattern, term): &(Term, Term)| !matches!(term.kind(), Kind::Evar(..)) && pattern.uses_rel(index);
            if self.undecided[..reducing].iter().any(needs) {
                self.undecided.extend(value.take().map(|value| (Term::rel(index), value)));
            }
        }
    }

    /// Whether the head is rigid, or a name without a body.
    fn is_stuck(&self, term: &Term) -> bool {
        match term.head().kind() {
            Kind::Var(name) => self.context.get(*name).is_some_and(|local| local.value.is_none()),
            Kind::Const(path) => self.engine.world.constant(*path).is_some_and(|constant| constant.body().is_none()),
            _ => is_rigid(term),
        }
    }

    fn arguments(&mut self, patterns: &[Term], terms: &[Term]) -> bool {
        with_stack(|| patterns.iter().zip(terms).all(|(pattern, term)| self.matches(pattern, term)))
    }

    fn postpone(&mut self, pattern: &Term, term: &Term) -> bool {
        self.undecided.push((pattern.clone(), term.clone()));
        true
    }

    /// There are variables or evars, and one of the heads might unfold. Arguments are paired from the right.
    fn applications(&mut self, pattern: &Term, term: &Term) -> bool {
        let is_atom =
            |head: &Term| matches!(head.kind(), Kind::Const(_) | Kind::Var(_) | Kind::Ind(_) | Kind::Construct(..));
        let is_flexible = matches!(pattern.head().kind(), Kind::Rel(_));
        if !(is_flexible || is_atom(pattern.head())) || !(is_atom(term.head()) || is_rigid(term)) {
            return self.postpone(pattern, term);
        }
        let saved = self.unfolds.then(|| (self.values.clone(), self.undecided.len()));
        let count = pattern.args().len().min(term.args().len());
        let split =
            |term: &Term| Term::app(term.head().clone(), term.args()[..term.args().len() - count].iter().cloned());
        let last = |term: &'_ Term| term.args().len() - count;
        let same_head = pattern.head() == term.head() && last(pattern) == last(term);
        let matched = count > 0 && (same_head || last(pattern) == 0) && {
            self.untyped |= !same_head;
            (same_head || self.matches(&split(pattern), &split(term)))
                && self.arguments(&pattern.args()[last(pattern)..], &term.args()[last(term)..])
        };
        match saved {
            Some((values, undecided)) if !matched || self.undecided.len() > undecided => {
                self.values = values;
                self.undecided.truncate(undecided);
                self.postpone(pattern, term)
            }
            _ => matched,
        }
    }
}

/// Whether the two terms may be convertible, by a look at the parts that cannot reduce.
pub(super) fn may_unify(engine: &Engine, context: &Context, left: &Term, right: &Term) -> bool {
    Matcher { engine, context, unfolds: true, values: SmallVec::new(), undecided: Vec::new(), untyped: false }
        .matches(left, right)
}

/// Solves `goal`, whose conclusion is `target`, by `rule`, and returns its premises. `None` changes nothing.
/// Unless `with_evars`, the goal must determine every variable of the rule.
pub(super) fn resolve(
    engine: &mut Engine,
    goal: Goal,
    target: &Term,
    rule: Rule,
    options: Options,
    with_evars: bool,
) -> Result<Option<Vec<Goal>>> {
    let context = &engine.evars[goal].context;
    let (unfolds, values) = (!matches!(options.delta, Delta::Only([])), SmallVec::from_elem(None, rule.products.len()));
    let mut matcher = Matcher { engine, context, unfolds, values, undecided: Vec::new(), untyped: false };
    if !matcher.matches(rule.conclusion, target) {
        return Ok(None);
    }
    matcher.withhold_values();
    let Matcher { values, undecided, untyped, .. } = matcher;
    let (context, checkpoint) = (context.clone(), engine.evars.checkpoint());
    let (mut arguments, mut holes) = (Vec::with_capacity(values.len()), Vec::new());
    let mut typings = Vec::new();
    for (product, value) in rule.products.iter().zip(values) {
        arguments.push(match value {
            // Nothing refers to a premise; its goal is made once the rule is known to apply.
            _ if product.is_premise => Term::prop(),
            Some(value) => {
                if untyped || !holes.is_empty() {
                    let ty = product.ty.instantiate(&arguments);
                    typings.extend((untyped || ty.has_evar()).then(|| (value.clone(), ty)));
                }
                value
            }
            None => {
                holes.push(engine.evars.next_id());
                engine.evars.fresh(&context, product.ty.instantiate(&arguments), EvarRole::Argument(product.name))
            }
        });
    }
    let mut applies = true;
    for (value, ty) in &typings {
        applies = applies
            && engine.unify_with(
                &context,
                &engine.type_of(&context, value)?,
                ty,
                Relation::Subtype,
                Options::TACTIC,
            )?;
    }
    for (pattern, term) in &undecided {
        let relation = if pattern.same(rule.conclusion) { Relation::Subtype } else { Relation::Equal };
        applies = applies && engine.unify_with(&context, &pattern.instantiate(&arguments), term, relation, options)?;
    }
    // A variable that unification has identified with an evar of the goal is not a new evar.
    let is_new = |&hole: &Goal| {
        engine.evars.unassigned_in(&engine.evars.term(hole)).into_iter().any(|evar| checkpoint.precedes(evar))
    };
    if !applies || engine.evars.is_assigned(goal) || (!with_evars && holes.iter().any(is_new)) {
        engine.evars.restore(&checkpoint);
        return Ok(None);
    }
    let has_function = arguments.iter().any(|argument| matches!(argument.kind(), Kind::Lambda(..)));
    let mut premises = Vec::new();
    for (position, product) in rule.products.iter().enumerate().filter(|(_, product)| product.is_premise) {
        let ty = product.ty.instantiate(&arguments[..position]);
        let has_redex = has_function || matches!(ty.head().kind(), Kind::Match(_) | Kind::Fix(..));
        let ty = if has_redex { engine.tidy(&context, &ty)? } else { ty };
        let (premise, proof) = engine.subgoal(goal, &context, ty);
        premises.push(premise);
        arguments[position] = proof;
    }
    // Contracting a redex can drop a variable from the premises, as in `exists n, True`. It is then a goal itself.
    if has_function && !holes.is_empty() {
        let types = premises.iter().chain(&holes).chain([&goal]).map(|&evar| &engine.evars[evar].ty);
        let needed: Vec<Goal> = types.flat_map(|ty| engine.evars.unassigned_in(ty)).collect();
        holes.retain(|hole| !engine.evars.is_assigned(*hole) && !needed.contains(hole));
        premises.splice(0..0, holes);
    }
    engine.evars.assign(goal, Term::app(rule.term.clone(), arguments));
    Ok(Some(premises))
}
