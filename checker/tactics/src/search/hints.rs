//! The hints that one search draws on, in the order in which they are tried, and the single steps of a search.

use std::cell::OnceCell;
use std::rc::Rc;

use quod_elab::matching::TermPattern;
use quod_elab::pretype::Expected;
use quod_elab::reduce::Delta;
use quod_elab::state::hints::{HintAction, HintLemma, Transparency, goal_symbol, head_symbol};
use quod_elab::unify::tactic::Rules;
use quod_elab::{Context, Engine, Global, Local, Result, error};
use quod_kernel::{Kind, Name, Term};
use quod_syntax::{Clause, HintDatabases, Occurrences};

use super::instances::{resolve_instances, resolve_new_instances};
use super::resolve::{Rule, fits_pattern, resolve};
use crate::goal::{Place, refuse_new_evars};
use crate::ltac::outcome::{Success, catch};
use crate::tactics::intro::{Naming, intro};
use crate::tactics::reduction::convert_goal;
use crate::{Call, Closure, Delayed, Goal, Goals, Scope};

/// A hypothesis or a lemma after `using`.
pub(super) struct LocalHint {
    head: Option<Global>,
    term: Term,
    ty: Term,
    /// Taken apart when a goal with its head first comes up.
    lemma: OnceCell<HintLemma>,
    /// It is written with implicit arguments, of which the instances are left to resolution.
    has_implicits: bool,
}

impl LocalHint {
    fn new(term: Term, ty: Term, has_implicits: bool) -> Rc<LocalHint> {
        Rc::new(LocalHint { has_implicits, head: head_symbol(&ty), term, ty, lemma: OnceCell::new() })
    }

    fn lemma(&self) -> &HintLemma {
        self.lemma.get_or_init(|| HintLemma::new(self.term.clone(), &self.ty))
    }
}

/// The hypotheses of a goal that are products: first those that the search has introduced, newest first, and then the
/// others, oldest first.
#[derive(Clone)]
pub(super) struct Hypotheses {
    context: Context,
    /// Listed only if the goal is not an assumption.
    rules: Rc<OnceCell<Vec<Rc<LocalHint>>>>,
}

impl Hypotheses {
    pub fn of(context: Context) -> Hypotheses {
        Hypotheses { context, rules: Rc::default() }
    }

    fn rule(engine: &Engine, context: &Context, local: &Local) -> Result<Option<Rc<LocalHint>>> {
        Ok(engine
            .hint_product(context, &engine.instantiate(&local.ty))?
            .map(|ty| LocalHint::new(local.var(), ty, false)))
    }

    fn rules(&self, engine: &Engine) -> Result<&[Rc<LocalHint>]> {
        if let Some(rules) = self.rules.get() {
            return Ok(rules);
        }
        let rules = self.context.iter().filter_map(|local| Hypotheses::rule(engine, &self.context, local).transpose());
        let mut rules = rules.collect::<Result<Vec<_>>>()?;
        rules.reverse();
        Ok(self.rules.get_or_init(|| rules))
    }

    /// Those of a subgoal.
    pub fn at(&self, engine: &Engine, goal: Goal) -> Result<Hypotheses> {
        let context = engine.context(goal);
        match context.split_last() {
            _ if context.same(&self.context) => Ok(self.clone()),
            Some((local, outer)) if outer.same(&self.context) => {
                let new = Hypotheses::rule(engine, &context, local)?;
                let rules: Vec<_> = new.into_iter().chain(self.rules(engine)?.iter().cloned()).collect();
                Ok(Hypotheses { context, rules: Rc::new(rules.into()) })
            }
            _ => Ok(Hypotheses::of(context)),
        }
    }
}

#[derive(Clone)]
pub(super) enum Step<'w> {
    Local(Rc<LocalHint>),
    Stored(&'w HintAction, &'w Transparency),
}

#[derive(Clone)]
pub(super) struct Candidate<'w> {
    pub cost: u32,
    pub step: Step<'w>,
}

impl Candidate<'_> {
    /// How many subgoals it leaves, if that is known beforehand.
    pub fn subgoal_count(&self) -> Option<u32> {
        match &self.step {
            Step::Local(hint) => Some(hint.lemma().premise_count()),
            Step::Stored(HintAction::Apply(lemma), _) => Some(lemma.premise_count()),
            Step::Stored(HintAction::Immediate(_), _) => Some(0),
            Step::Stored(HintAction::Unfold(_), _) => Some(1),
            Step::Stored(HintAction::Extern(..) | HintAction::Mode(_), _) => None,
        }
    }
}

pub(super) struct Search<'e, 'w> {
    pub engine: &'e mut Engine<'w>,
    /// Those after `using`, last first.
    lemmas: Vec<Rc<LocalHint>>,
    databases: Vec<(Name, &'w Transparency)>,
    /// Whether this is `eauto`: it leaves evars, assigns those of the goal by assumptions, and unfolds as each
    /// database says.
    pub with_evars: bool,
}

/// The databases that a `with` clause means: `core` comes first, unless `nocore` is among them.
pub(super) fn databases<'w>(engine: &Engine<'w>, clause: &HintDatabases) -> Result<Vec<(Name, &'w Transparency)>> {
    let world = engine.world;
    let found = |name| Some((name, world.hint_transparency(name)?));
    let HintDatabases::Named(named) = clause else {
        return Ok(world.hint_databases().into_iter().filter_map(found).collect());
    };
    let core = named.iter().all(|ident| ident.name != "nocore").then(|| found(Name::from("core"))).flatten();
    let others = named.iter().filter(|ident| ident.name != "nocore" && ident.name != "core").map(|ident| {
        found(ident.name).ok_or_else(|| error!(TacticFailed, "No such hint database: {}.", ident.name).at(ident.span))
    });
    core.into_iter().map(Ok).chain(others).collect()
}

/// A term after `using` and its type, closed over its holes.
fn generalized(engine: &mut Engine, context: &Context, lemma: &Delayed) -> Result<(Term, Term)> {
    let checkpoint = engine.evars.checkpoint();
    let typed = lemma.elaborate(engine, context, Expected::Anything)?;
    let (mut inner, mut variables) = (context.clone(), Vec::new());
    let holes = |engine: &Engine, term: &Term| {
        engine.evars.unassigned_in(term).into_iter().find(|&hole| checkpoint.precedes(hole))
    };
    while let Some(mut hole) = holes(engine, &typed.term) {
        while let Some(earlier) = holes(engine, &engine.evars[hole].ty) {
            hole = earlier;
        }
        if engine.evars[hole].context.len() > context.len() {
            return Err(quod_elab::Error::unsupported("a hint with a hole under a binder"));
        }
        let (longer, variable) = inner.open(engine.instantiate(&engine.evars[hole].ty), None);
        engine.evars.assign(hole, variable.var());
        variables.push(variable);
        inner = longer;
    }
    let close = |term: &Term, binder| Local::bind_all(&variables, &engine.instantiate(term), binder);
    let closed = (close(&typed.term, Term::lambda), close(&typed.ty, Term::pi));
    engine.evars.restore(&checkpoint);
    Ok(closed)
}

/// Whether `global` has implicit arguments, and an argument of a class. After `using`, the instances that its name
/// inserts are found at once, whatever the goal.
fn takes_instance(engine: &Engine, context: &Context, global: Global) -> Result<bool> {
    if matches!(global, Global::Ind(_)) || engine.world.info(global).implicits.is_empty() {
        return Ok(false);
    }
    let lemma = HintLemma::new(global.term(), &engine.type_of_global(context, global)?);
    Ok(lemma.products.iter().any(|product| engine.class_of(&product.ty).is_some()))
}

impl<'e, 'w> Search<'e, 'w> {
    pub fn new(engine: &'e mut Engine<'w>, goal: Goal, using: &[Delayed], clause: &HintDatabases) -> Result<Self> {
        let (context, mut lemmas) = (engine.context(goal), Vec::new());
        for lemma in using {
            let proofs = match lemma.as_reference(engine, &context)? {
                Some(global) if !takes_instance(engine, &context, global)? => {
                    let typed = |global: Global| {
                        Ok((global.term(), engine.instantiate(&engine.type_of_global(&context, global)?)))
                    };
                    engine
                        .constructors_of(global)
                        .unwrap_or(vec![global])
                        .into_iter()
                        .map(typed)
                        .collect::<Result<_>>()?
                }
                _ => vec![generalized(engine, &context, lemma)?],
            };
            for (term, ty) in proofs {
                let has_implicits =
                    Global::of(term.head()).is_some_and(|global| !engine.world.info(global).implicits.is_empty());
                lemmas.extend(
                    engine
                        .hint_types(&context, &ty)?
                        .into_iter()
                        .map(|ty| LocalHint::new(term.clone(), ty, has_implicits)),
                );
            }
        }
        lemmas.reverse();
        Ok(Search { databases: databases(engine, clause)?, engine, lemmas, with_evars: false })
    }

    /// No subgoal if `run` solves the goal, and otherwise the goal as it was.
    pub fn attempt(
        mut self,
        goal: Goal,
        run: impl FnOnce(&mut Self, &Hypotheses) -> Result<bool>,
    ) -> Result<Vec<Goal>> {
        let hypotheses = Hypotheses::of(self.engine.context(goal));
        Ok(if self.branch(|search| run(search, &hypotheses))? { Vec::new() } else { vec![goal] })
    }

    /// Runs one branch of the search, and undoes it if it fails.
    pub fn branch(&mut self, run: impl FnOnce(&mut Self) -> Result<bool>) -> Result<bool> {
        let checkpoint = self.engine.evars.checkpoint();
        let solved = quod_kernel::with_stack(|| run(self)).or_else(|error| catch(error).map(|_| false))?;
        if !solved {
            self.engine.evars.restore(&checkpoint);
        }
        Ok(solved)
    }

    /// The local hints and then those of each database, each group cheapest first.
    pub fn candidates(&self, target: &Term, hypotheses: &Hypotheses) -> Result<Vec<Candidate<'w>>> {
        self.engine.world.check_interrupt()?;
        let head = goal_symbol(target);
        let local = hypotheses
            .rules(self.engine)?
            .iter()
            .chain(&self.lemmas)
            .filter(|hint| head.is_some() && hint.head == head);
        let mut candidates: Vec<_> =
            local.map(|hint| Candidate { cost: hint.lemma().cost(), step: Step::Local(hint.clone()) }).collect();
        candidates.sort_by_key(|candidate| candidate.cost);
        for &(database, transparency) in
            self.databases.iter().filter(|(database, _)| fits_modes(self.engine, *database, target))
        {
            let hints = self.engine.world.hints(database, head).into_iter();
            candidates.extend(
                hints.map(|hint| Candidate { cost: hint.cost, step: Step::Stored(&hint.action, transparency) }),
            );
        }
        Ok(candidates)
    }

    /// Solves the goal by a proof of `ty`, up to conversion.
    pub fn exact(&mut self, goal: Goal, target: &Term, term: &Term, ty: &Term) -> Result<bool> {
        let first_assignable =
            if self.with_evars { Rules::ASSUMPTION.first_assignable } else { self.engine.evars.next_id() };
        let rule = Rule { term, products: &[], conclusion: ty };
        Ok(resolve(self.engine, goal, target, rule, Rules { first_assignable, ..Rules::ASSUMPTION }, false)?.is_some())
    }

    fn apply(&mut self, goal: Goal, target: &Term, lemma: &HintLemma, delta: Delta) -> Result<Option<Vec<Goal>>> {
        if lemma.products.is_empty() {
            return Ok(self.exact(goal, target, &lemma.term, &lemma.conclusion)?.then(Vec::new));
        }
        if lemma.missing > 0 && !self.with_evars {
            return Ok(None);
        }
        let rules = if self.with_evars { Rules { delta, ..Rules::HINT } } else { Rules::HINT };
        let rule = Rule { term: &lemma.term, products: &lemma.products, conclusion: &lemma.conclusion };
        let first = self.engine.evars.next_id();
        let premises = resolve(self.engine, goal, target, rule, rules, self.with_evars)?;
        if premises.is_some() && lemma.missing > 0 {
            resolve_new_instances(self.engine, first)?;
        }
        Ok(premises)
    }

    /// Applies a lemma whose arguments of a class are found by resolution, and not by this search.
    fn apply_resolving(&mut self, goal: Goal, target: &Term, lemma: &HintLemma) -> Result<Option<Vec<Goal>>> {
        let (first, rule) = (
            self.engine.evars.next_id(),
            Rule { term: &lemma.term, products: &lemma.products, conclusion: &lemma.conclusion },
        );
        let rules = if self.with_evars { Rules::ASSUMPTION } else { Rules::HINT };
        let Some(mut premises) = resolve(self.engine, goal, target, rule, rules, true)? else {
            return Ok(None);
        };
        let mut wanted = self.engine.open_instances(first);
        wanted
            .extend(premises.iter().filter(|&&premise| self.engine.class_of(&self.engine.evars[premise].ty).is_some()));
        resolve_instances(self.engine, &wanted)?;
        premises.retain(|&premise| !self.engine.evars.is_assigned(premise));
        if !self.with_evars {
            refuse_new_evars(self.engine, goal, &premises, first)?;
        }
        Ok(Some(premises))
    }

    /// Whether `lemma` is a section variable that the goal has lost, or has replaced by another of its name.
    fn is_cleared(&self, goal: Goal, lemma: &Term) -> bool {
        let Kind::Var(name) = *lemma.kind() else { return false };
        let (present, declared) =
            (self.engine.evars[goal].context.get(name), self.engine.world.section_context().get(name));
        present.zip(declared).is_none_or(|(present, declared)| present.ty != declared.ty)
    }

    /// The subgoals that a hint leaves. After `None` or an error the caller undoes it.
    pub fn step(
        &mut self,
        goal: Goal,
        target: &Term,
        hypotheses: &Hypotheses,
        step: &Step,
    ) -> Result<Option<Vec<Goal>>> {
        let (action, transparency) = match step {
            Step::Local(hint)
                if hint.has_implicits
                    && hint.lemma().products.iter().any(|product| self.engine.class_of(&product.ty).is_some()) =>
            {
                return self.apply_resolving(goal, target, hint.lemma());
            }
            Step::Local(hint) => return self.apply(goal, target, hint.lemma(), Rules::ASSUMPTION.delta),
            Step::Stored(action, transparency) => (action, transparency),
        };
        let delta = transparency.delta();
        match action {
            HintAction::Apply(lemma) | HintAction::Immediate(lemma) if self.is_cleared(goal, &lemma.term) => Ok(None),
            HintAction::Apply(lemma) if !fits_pattern(self.engine, &self.engine.evars[goal].context, lemma, target) => {
                Ok(None)
            }
            HintAction::Apply(lemma) => self.apply(goal, target, lemma, delta),
            HintAction::Immediate(lemma) => {
                let Some(premises) = self.apply(goal, target, lemma, delta)? else { return Ok(None) };
                Ok(self.solve_all(premises, hypotheses, Search::trivial)?.then(Vec::new))
            }
            HintAction::Mode(_) => Ok(None),
            HintAction::Unfold(global) => unfold_step(self.engine, goal, target, *global),
            HintAction::Extern(pattern, tactic) => extern_step(self.engine, goal, target, pattern.as_ref(), tactic),
        }
    }

    /// Solves each goal in turn, without going back to an earlier one.
    pub fn solve_all(
        &mut self,
        goals: Vec<Goal>,
        hypotheses: &Hypotheses,
        solve: impl Fn(&mut Self, Goal, &Hypotheses) -> Result<bool>,
    ) -> Result<bool> {
        for goal in goals {
            if !self.engine.evars.is_assigned(goal) && !solve(self, goal, &hypotheses.at(self.engine, goal)?)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// Whether `Hint Mode` lets the hints of `database` act on `target`.
pub(super) fn fits_modes(engine: &Engine, database: Name, target: &Term) -> bool {
    if !target.has_evar() {
        return true;
    }
    let fits = |(mode, argument): (&char, &Term)| match mode {
        '+' => !argument.has_evar(),
        '!' => !matches!(argument.head().kind(), Kind::Evar(..)),
        _ => true,
    };
    let hints = engine.world.hints(database, head_symbol(target)).into_iter();
    let mut modes = hints
        .filter_map(|hint| if let HintAction::Mode(modes) = &*hint.action { Some(modes) } else { None })
        .peekable();
    modes.peek().is_none() || modes.any(|modes| modes.iter().zip(target.args()).all(fits))
}

pub(super) fn unfold_step(engine: &mut Engine, goal: Goal, target: &Term, global: Global) -> Result<Option<Vec<Goal>>> {
    let context = engine.context(goal);
    let unfolded = engine.unfold(&context, global, &Occurrences::All, target)?;
    Ok((unfolded != *target).then(|| vec![engine.restate(goal, &context, unfolded)]))
}

/// The first success of the tactic of a `Hint Extern`, if its pattern matches.
pub(super) fn extern_step(
    engine: &mut Engine,
    goal: Goal,
    target: &Term,
    pattern: Option<&quod_elab::Glob>,
    tactic: &quod_syntax::Tactic<quod_elab::glob::TacticTerm>,
) -> Result<Option<Vec<Goal>>> {
    Ok(extern_successes(engine, goal, target, pattern, tactic)?.map(|success| success.goals))
}

pub(super) fn extern_successes(
    engine: &mut Engine,
    goal: Goal,
    target: &Term,
    pattern: Option<&quod_elab::Glob>,
    tactic: &quod_syntax::Tactic<quod_elab::glob::TacticTerm>,
) -> Result<Option<Success>> {
    let matches = |glob| engine.match_term(TermPattern { glob, ltac: &Scope::default() }, target);
    let Some(captures) = pattern.map_or(Ok(Some(Vec::new())), matches)? else { return Ok(None) };
    Closure::new(tactic.clone(), Scope::default().bind_captures(captures)).successes(engine, vec![goal]).map(Some)
}

pub(super) fn introduce(engine: &mut Engine, goal: Goal) -> Result<Goal> {
    Ok(intro(engine, goal, Naming::Automatic(&[]), Place::Last)?.0)
}

/// A search introduces only what the conclusion shows without reduction.
pub(super) fn shows_binder(conclusion: &Term) -> bool {
    matches!(conclusion.kind(), Kind::Pi(..) | Kind::Let(..))
}

/// Unfolds what `Hint Unfold` has named in the databases.
pub(super) fn autounfold(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    let (named, clause): (HintDatabases, Option<Clause>) = (call.get(0)?, call.get(1)?);
    let mut databases = databases(engine, &named)?;
    if let HintDatabases::Named(named) = &named {
        databases.retain(|(name, _)| named.is_empty() || named.iter().any(|ident| ident.name == *name));
    }
    let world = engine.world;
    let is_unfolded = |global: &Global| {
        let mut hints = databases.iter().flat_map(|&(database, _)| world.hints(database, Some(*global)));
        hints.any(|hint| matches!(*hint.action, HintAction::Unfold(_)))
    };
    let goal = convert_goal(engine, goal, clause.as_ref(), |engine, context, term, _, _| {
        let mut term = term.clone();
        loop {
            let mut found = None;
            term.visit(|subterm| {
                found = found.or_else(|| Global::of(subterm).filter(is_unfolded));
                found.is_none() && !matches!(subterm.kind(), Kind::Evar(..))
            });
            let Some(global) = found else { return Ok(term) };
            let unfolded = engine.unfold(context, global, &Occurrences::All, &term)?;
            if unfolded == term {
                return Ok(term);
            }
            term = unfolded;
        }
    })?;
    Ok(vec![goal])
}
