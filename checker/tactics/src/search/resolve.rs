//! Applies a hint's lemma to a goal.
//!
//! Most hints do not apply, so the lemma's conclusion is first matched against the goal without making any evar. That
//! rejects nearly all of them, and finds the arguments of most others. Only what it cannot decide goes to unification.

use quod_elab::reduce::{Delta, Flags, is_rigid};
use quod_elab::state::hints::{HintLemma, Product};
use quod_elab::unify::tactic::Rules;
use quod_elab::{Context, Engine, EvarRole, Result, World};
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

impl Rule<'_> {
    /// Whether a variable without a value occurs in the type of one that has one.
    fn needs_types_of(&self, values: &[Option<Term>]) -> bool {
        let mut open = (0..values.len()).filter(|&at| values[at].is_none() && !self.products[at].is_premise);
        open.any(|open| {
            let mut later = (open + 1..values.len()).filter(|&later| values[later].is_some());
            later.any(|later| self.products[later].ty.uses_rel((later - 1 - open) as u32))
        })
    }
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
            return self.values[position].replace(term.clone()).is_none_or(|earlier| self.matches(&earlier, term));
        }
        if pattern == term {
            return true;
        }
        let is_assigned =
            |side: &Term| matches!(side.head().kind(), Kind::Evar(evar, _) if self.engine.evars.is_assigned(*evar));
        if is_assigned(pattern) || is_assigned(term) {
            return self.matches(&self.engine.evars.resolve_head(pattern), &self.engine.evars.resolve_head(term));
        }
        if matches!(term.head().kind(), Kind::Evar(..)) {
            return self.postpone(pattern, term);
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
            _ if pattern.is_closed() => self.postpone(pattern, term),
            _ => self.applications(pattern, term),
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
        let matched = count > 0 && {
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

/// Whether the pattern that a hint was given, if any, lets it act on `target`.
pub(super) fn fits_pattern(engine: &Engine, context: &Context, lemma: &HintLemma, target: &Term) -> bool {
    lemma.pattern.as_ref().is_none_or(|pattern| may_unify(engine, context, pattern, target))
}

/// Solves `goal`, whose conclusion is `target`, by `rule`, and returns its premises. `None` changes nothing.
/// Unless `with_evars`, the goal must determine every variable of the rule.
pub(super) fn resolve(
    engine: &mut Engine,
    goal: Goal,
    target: &Term,
    rule: Rule,
    rules: Rules,
    with_evars: bool,
) -> Result<Option<Vec<Goal>>> {
    let context = &engine.evars[goal].context;
    let (unfolds, values) = (!matches!(rules.delta, Delta::Only([])), SmallVec::from_elem(None, rule.products.len()));
    let mut matcher = Matcher { engine, context, unfolds, values, undecided: Vec::new(), untyped: false };
    if !matcher.matches(rule.conclusion, target) {
        return Ok(None);
    }
    let Matcher { mut values, undecided, untyped, .. } = matcher;
    let (context, checkpoint, first) = (context.clone(), engine.evars.checkpoint(), engine.evars.next_id());
    let is_ground = |term: &Term| term.is_closed() && !term.has_evar();
    let mut is_decided = !untyped && !rule.needs_types_of(&values);
    for (pattern, term) in &undecided {
        let relation = if pattern.same(rule.conclusion) { Relation::Subtype } else { Relation::Equal };
        if !is_ground(pattern) || !is_ground(term) {
            is_decided = false;
        } else if !engine.unify_by(&context, pattern, term, relation, rules)? {
            engine.evars.restore(&checkpoint);
            return Ok(None);
        }
    }
    if !is_decided {
        values.fill(None);
    }
    let (mut arguments, mut holes) = (Vec::with_capacity(values.len()), Vec::new());
    for (product, value) in rule.products.iter().zip(values) {
        arguments.push(match value {
            // Nothing refers to a premise; its goal is made once the rule is known to apply.
            _ if product.is_premise => Term::prop(),
            Some(value) => value,
            None => {
                holes.push(engine.evars.next_id());
                engine.evars.fresh(&context, product.ty.instantiate(&arguments), EvarRole::Argument(product.name))
            }
        });
    }
    let applies = is_decided || {
        let conclusion = match rule.products {
            [] => rule.conclusion.clone(),
            _ => engine.normalize(&context, rule.conclusion, Flags::BETA_IOTA)?.instantiate(&arguments),
        };
        engine.unify_by(&context, &conclusion, target, Relation::Subtype, rules.with_variables(first))?
    };
    let is_open = |&hole: &Goal| !engine.evars.is_assigned(hole) && !engine.evars.is_inherited(hole, first);
    if !applies || engine.evars.is_assigned(goal) || (!with_evars && holes.iter().any(is_open)) {
        engine.evars.restore(&checkpoint);
        return Ok(None);
    }
    if !is_decided {
        arguments.iter_mut().for_each(|argument| *argument = engine.instantiate(argument));
    }
    // Reading `option A` as `?P ?p` makes the type of `?p` a universe. Such guesses pile up into an inconsistency, which
    // Rocq sees at once and backtracks over, but which would show here only at `Qed`.
    if untyped && arguments.iter().any(|argument| matches!(argument.kind(), Kind::Sort(_)) && argument.has_level()) {
        engine.evars.restore(&checkpoint);
        return Ok(None);
    }
    conclude(engine, goal, rule, arguments, holes).map(Some)
}

/// The domains that the declaration of a constant shows. A hint that comes from a functor has those of the parameter's
/// signature, but its subgoals are spelled as the argument spells them.
fn declared_domains<'w>(world: &'w World, term: &Term) -> impl Iterator<Item = &'w Term> + use<'w> {
    let mut rest = if let Kind::Const(path) = term.kind() { world.constant(*path).map(|it| it.ty()) } else { None };
    std::iter::from_fn(move || {
        let Kind::Pi(_, domain, codomain) = rest?.kind() else { return None };
        rest = Some(codomain);
        Some(domain)
    })
}

/// Solves `goal` by `rule` at `arguments`, with a new goal for each premise. `holes` are the evars made for variables.
fn conclude(
    engine: &mut Engine,
    goal: Goal,
    rule: Rule,
    mut arguments: Vec<Term>,
    mut holes: Vec<Goal>,
) -> Result<Vec<Goal>> {
    let context = engine.context(goal);
    let has_function = arguments.iter().any(|argument| matches!(argument.kind(), Kind::Lambda(..)));
    let mut premises = Vec::new();
    let mut declared = declared_domains(engine.world, rule.term);
    for (position, product) in rule.products.iter().enumerate() {
        let ty = declared.next().unwrap_or(&product.ty);
        if !product.is_premise {
            continue;
        }
        let ty = engine.tidy(&context, &ty.instantiate(&arguments[..position]))?;
        let (premise, proof) = engine.subgoal(goal, &context, ty);
        premises.push(premise);
        arguments[position] = proof;
    }
    // Contracting a redex can drop a variable from the premises, as in `exists n, True`. It is then a goal itself.
    holes.retain(|&hole| has_function && !engine.evars.is_assigned(hole));
    if !holes.is_empty() {
        let types = premises.iter().chain(&holes).chain([&goal]).map(|&evar| &engine.evars[evar].ty);
        let needed: Vec<Goal> = types.flat_map(|ty| engine.evars.unassigned_in(ty)).collect();
        holes.retain(|hole| !needed.contains(hole));
        premises.splice(0..0, holes);
    }
    engine.evars.assign(goal, Term::app(rule.term.clone(), arguments));
    Ok(premises)
}
