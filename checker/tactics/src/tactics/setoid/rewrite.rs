//! Rewriting with a lemma that ends in any relation: `rewrite`, `setoid_rewrite` and `setoid_replace`.

use quod_elab::pretype::Expected;
use quod_elab::reduce::Flags;
use quod_elab::unify::Options;
use quod_elab::unify::tactic::{Heads, Rules};
use quod_elab::{Context, Engine, EvarRole, Result, error, fail};
use quod_kernel::{Kind, Name, Path, Relation, Term};
use quod_syntax::{Bindings, Clause, Occurrences, Orientation, WithBindings};

use super::change::{Change, Rule, Step, traverse};
use super::justify::Justifier;
use super::vocabulary::{BASICS, Directed, MORPHISMS, arguments_of, constant, is_loaded};
use crate::goal::{add_hypothesis, replace_hypothesis};
use crate::search::instances::{find_instance_of, resolve_new_instances};
use crate::tactics::context::clear;
use crate::tactics::equality::Equation;
use crate::tactics::lemma::{Lemma, Positional, elaborate_pattern};
use crate::{Call, Closure, Delayed, Goal, Goals};

/// A lemma, opened until it relates two terms.
struct Opened {
    lemma: Lemma,
    first: Goal,
    relation: Directed,
    pattern: Term,
    replacement: Term,
}

/// One use of a lemma at one place of a goal.
pub struct Request<'a> {
    pub lemma: &'a WithBindings<Delayed>,
    pub orientation: Orientation,
    /// `None` is the conclusion.
    pub hypothesis: Option<Name>,
    pub occurrences: &'a Occurrences,
    /// Whether each subterm may be another instance of the lemma, and may lie under binders.
    pub is_general: bool,
}

impl Request<'_> {
    fn open(&self, engine: &mut Engine, context: &Context) -> Result<Opened> {
        let first = engine.evars.next_id();
        let typed = elaborate_pattern(engine, context, &self.lemma.term)?;
        let mut lemma = Lemma::open(engine, context, typed.term, &typed.ty, None);
        let is_morphism = arguments_of::<3>(&lemma.conclusion, MORPHISMS, "Proper").is_some();
        loop {
            lemma.conclusion = engine.whnf_with(context, &lemma.conclusion, Flags::NO_DELTA)?;
            // An instance of `Proper` rewrites the applications of its function.
            let has_arrow = is_morphism && arguments_of::<6>(&lemma.conclusion, MORPHISMS, "respectful").is_some();
            if !has_arrow && let [parameters @ .., left, right] = lemma.conclusion.args() {
                let (ty, other) = (engine.type_of(context, left)?, engine.type_of(context, right)?);
                let are_sorts = matches!((ty.kind(), other.kind()), (Kind::Sort(_), Kind::Sort(_)));
                if are_sorts || engine.unify_with(context, &ty, &other, Relation::Equal, Options::TACTIC)? {
                    let relation = Term::app(lemma.conclusion.head().clone(), parameters.iter().cloned());
                    let relation = Directed { relation, is_converse: self.orientation == Orientation::RightToLeft };
                    let [pattern, replacement] = relation.order(left, right);
                    lemma.bind(engine, context, &self.lemma.bindings, Positional::All)?;
                    return Ok(Opened { lemma, first, relation, pattern: engine.instantiate(&pattern), replacement });
                }
            }
            if let Some(unfolded) = engine.unfold_head(context, &lemma.conclusion) {
                lemma.conclusion = unfolded;
            } else if !lemma.extend_by_reduction(engine, context)? {
                fail!(TacticFailed, "Cannot find a relation to rewrite in \"{}\".", typed.ty);
            }
        }
    }

    /// The new goal, the side conditions, and the lemma as it was elaborated.
    pub fn run(&self, engine: &mut Engine, goal: Goal) -> Result<(Goal, Vec<Goal>, Term)> {
        if !is_loaded(engine) {
            fail!(TacticFailed, "Rewriting with a relation needs the library Coq.Setoids.Setoid.");
        }
        let context = engine.context(goal);
        let statement = match self.hypothesis {
            Some(name) => engine.hypothesis(goal, name)?.ty,
            None => engine.conclusion(goal),
        };
        let mut opened = self.open(engine, &context)?;
        let shown = engine.pin_evar_names(&opened.pattern);
        let nothing = || error!(TacticFailed, "Found no subterm matching \"{}\" to rewrite.", &shown);
        if !self.is_general {
            let mut found = None;
            for rules in [Rules::SYNTACTIC, Rules { contracts: true, ..Rules::REWRITE }] {
                if found.is_none() {
                    found = engine.find_instance(
                        &context,
                        &opened.pattern,
                        &statement,
                        rules.with_variables(opened.first),
                        Heads::Any,
                    )?;
                }
            }
            opened.pattern = found.ok_or_else(nothing)?;
            opened.pattern = engine.instantiate(&opened.pattern);
        }
        let mut rule = Instances { request: self, goal, opened, is_keyed: true, count: 0, conditions: Vec::new() };
        let statement = engine.instantiate(&statement);
        let mut change = traverse(engine, &context, &mut rule, &statement)?;
        if self.is_general && rule.count == 0 {
            rule.is_keyed = false;
            change = traverse(engine, &context, &mut rule, &statement)?;
        }
        if self.occurrences.greatest() > rule.count {
            fail!(TacticFailed, "Invalid occurrence number: {}.", self.occurrences.greatest());
        }
        if change.is_same() {
            return Err(nothing());
        }
        if !self.is_general {
            resolve_new_instances(engine, rule.opened.first)?;
            rule.conditions = rule.opened.lemma.subgoals(engine, goal)?;
        }
        Ok((conclude(engine, goal, self.hypothesis, &statement, &change)?, rule.conditions, rule.opened.lemma.head))
    }
}

/// The subterms that a request rewrites.
struct Instances<'a> {
    request: &'a Request<'a>,
    goal: Goal,
    /// The one instance; for a general request, a sample that gives the head of the pattern.
    opened: Opened,
    /// Whether only subterms with the head of the pattern are looked at. Others are tried if none of those fits.
    is_keyed: bool,
    count: usize,
    conditions: Vec<Goal>,
}

impl Opened {
    /// It starts from the lemma's own side, which converts to the subterm.
    fn change(&self, engine: &Engine) -> Change {
        let step = Step::Proved(self.relation.clone(), self.lemma.proof());
        Change { from: engine.instantiate(&self.pattern), to: engine.instantiate(&self.replacement), step }
    }

    fn has_head_of(&self, term: &Term) -> bool {
        match (self.pattern.head().kind(), term.head().kind()) {
            (Kind::Const(_) | Kind::Var(_) | Kind::Ind(_), _) => self.pattern.head() == term.head(),
            (Kind::Construct(own, _), Kind::Numeral(numeral)) => *own == numeral.inductive,
            (Kind::Numeral(_), Kind::Construct(..)) | (Kind::Evar(..), _) => true,
            (own, other) => std::mem::discriminant(own) == std::mem::discriminant(other),
        }
    }
}

impl Rule for Instances<'_> {
    fn may_occur(&self, term: &Term) -> bool {
        let mut occurs = !self.is_keyed;
        term.visit(|part| {
            occurs |= self.opened.has_head_of(part);
            !occurs
        });
        occurs
    }

    fn change(&mut self, engine: &mut Engine, context: &Context, term: &Term) -> Result<Option<Change>> {
        if (self.is_keyed && !self.opened.has_head_of(term)) || matches!(term.kind(), Kind::Evar(..)) {
            return Ok(None);
        }
        let checkpoint = engine.evars.checkpoint();
        let fresh = self.request.is_general.then(|| self.request.open(engine, context)).transpose()?;
        let opened = fresh.as_ref().unwrap_or(&self.opened);
        let is_instance = engine.same_term(&opened.pattern, term)
            || (fresh.is_some()
                && (self.is_keyed || have_one_type(engine, context, &opened.pattern, term)?)
                && engine.unify_by(
                    context,
                    &opened.pattern,
                    term,
                    Relation::Equal,
                    Rules::APPLY.with_variables(opened.first),
                )?);
        self.count += usize::from(is_instance);
        if !is_instance || !self.request.occurrences.contains(self.count) {
            engine.evars.restore(&checkpoint);
            return Ok(None);
        }
        if fresh.is_some() {
            resolve_new_instances(engine, opened.first)?;
            self.conditions.extend(opened.lemma.subgoals(engine, self.goal)?);
        }
        Ok(Some(opened.change(engine)))
    }

    fn enters_binders(&self) -> bool {
        self.request.is_general
    }
}

fn have_one_type(engine: &mut Engine, context: &Context, left: &Term, right: &Term) -> Result<bool> {
    let (left, right) = (engine.type_of(context, left)?, engine.type_of(context, right)?);
    engine.unify_with(context, &right, &left, Relation::Subtype, Options::TACTIC)
}

/// A hypothesis must imply its new statement, and the new conclusion the old. Other types must be equal.
fn conclude(
    engine: &mut Engine,
    goal: Goal,
    hypothesis: Option<Name>,
    statement: &Term,
    change: &Change,
) -> Result<Goal> {
    let context = engine.context(goal);
    let rewritten = engine.tidy(&context, &change.to)?;
    if engine.same_term(&rewritten, &engine.instantiate(statement)) {
        fail!(TacticFailed, "Rewriting changes nothing in \"{}\".", rewritten);
    }
    let sort = engine.sort_of(&context, statement)?;
    let ty = engine.refresh_sort(&Term::sort(sort.clone()));
    let relation = if sort.is_prop() { constant(BASICS, "impl", []) } else { Directed::equality(ty.clone()).relation };
    let wanted = Directed { relation, is_converse: hypothesis.is_none() };
    let Some(proof) = Justifier::new(goal).prove(engine, &context, change, &wanted)? else {
        fail!(
            TacticFailed,
            "No declared morphisms take \"{}\" to \"{}\".",
            engine.pin_evar_names(statement),
            engine.pin_evar_names(&rewritten)
        )
    };
    let [left, right] = wanted.order(&change.from, &change.to);
    let carry = |evidence| match sort.is_prop() {
        true => Term::app(proof, [evidence]),
        false => Equation { proof, ty, left, right }.transport(&Term::rel(0), evidence),
    };
    let Some(name) = hypothesis else {
        let (next, evidence) = engine.subgoal(goal, &context, rewritten);
        engine.evars.assign(goal, carry(evidence));
        return Ok(next);
    };
    replace_hypothesis(engine, goal, name, rewritten, carry(Term::var(name)))
}

/// Rewrites generally at each place of `clause`.
fn in_clause(
    engine: &mut Engine,
    mut goal: Goal,
    (lemma, orientation): (&WithBindings<Delayed>, Orientation),
    clause: Option<Clause>,
    leading: &Occurrences,
) -> Result<Vec<Goal>> {
    let Clause { hypotheses, conclusion } =
        clause.unwrap_or(Clause { hypotheses: Some(Vec::new()), conclusion: Some(Occurrences::All) });
    let Some(hypotheses) = hypotheses else {
        fail!(TacticFailed, "This tactic needs the name of a hypothesis after `in`.")
    };
    let places = hypotheses.into_iter().map(|location| (Some(location.name.name), location.occurrences));
    let mut conditions = Vec::new();
    for (hypothesis, own) in places.chain(conclusion.map(|occurrences| (None, occurrences))) {
        let occurrences = if matches!(own, Occurrences::All) { leading } else { &own };
        let (next, new, _) =
            Request { lemma, orientation, hypothesis, occurrences, is_general: true }.run(engine, goal)?;
        goal = next;
        conditions.extend(new);
    }
    Ok(std::iter::once(goal).chain(conditions).collect())
}

pub(super) fn setoid_rewrite(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    in_clause(engine, goal, (&call.get(1)?, call.get(0)?), call.get(3)?, &call.get(2)?)
}

/// Leaves the two terms to be related, by the given relation or else the default one of their type.
pub(super) fn setoid_replace(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    let context = engine.context(goal);
    let old = call.get::<Delayed>(0)?.closed(engine, &context, Expected::Anything)?;
    let ty = engine.refresh_sort(&old.ty);
    let new = call.get::<Delayed>(1)?.closed(engine, &context, Expected::Of(ty.clone()))?;
    let relations = Term::arrow(ty.clone(), Term::arrow(ty.clone(), Term::prop()));
    let relation = match call.get::<Option<Delayed>>(2)? {
        Some(relation) => relation.closed(engine, &context, Expected::Of(relations))?.term,
        None => {
            let (class, relation) = (
                Path::new("Coq.Classes.SetoidTactics", "DefaultRelation"),
                engine.evars.fresh(&context, relations, EvarRole::Internal),
            );
            let statement = Term::app(Term::ind(class), [ty.clone(), relation.clone()]);
            if engine.world.inductive(class).is_none() || find_instance_of(engine, &context, statement)?.is_none() {
                fail!(TacticFailed, "No relation is declared for \"{}\".", ty);
            }
            engine.instantiate(&relation)
        }
    };
    let statement = relation.apply_beta(&[old.term, new.term]);
    let (side, proof) = engine.subgoal(goal, &context, statement.clone());
    let name = context.temporary_name();
    let main = add_hypothesis(engine, goal, name, statement, proof)?;
    let lemma = WithBindings { term: Delayed::from_term(Term::var(name)), bindings: Bindings::None };
    let rewritten = in_clause(engine, main, (&lemma, Orientation::LeftToRight), call.get(3)?, &Occurrences::All)?;
    let mut goals = vec![clear(engine, rewritten[0], &[name])?];
    goals.extend(call.get::<Option<Closure>>(4)?.map_or(Ok(vec![side]), |by| by.run(engine, side))?);
    Ok(goals)
}
