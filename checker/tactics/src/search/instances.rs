//! The resolution of type classes: depth first, with backtracking among the goals that share an evar.

use std::rc::Rc;

use quod_elab::class::INSTANCES;

use quod_elab::reduce::Flags;
use quod_elab::state::hints::{HintAction, HintLemma, Product, head_symbol};
use quod_elab::unify::Options;
use quod_elab::unify::tactic::{Closed, Rules};
use quod_elab::{Context, Engine, EvarRole, Global, Result, error, fail};
use quod_kernel::{Name, Term, with_stack};
use quod_syntax::HintDatabases;

use super::hints::{extern_step, fits_modes, introduce, shows_binder, unfold_step};
use super::resolve::{Rule, fits_pattern, resolve};
use crate::ltac::outcome::catch;
use crate::tactics::lemma::count_products;
use crate::{Call, Delayed, Goal, Goals};

/// A search that has no bound of its own is taken to be endless at this depth.
const DEEPEST: usize = 400;

/// What is to hold once some goals are solved. After `false` the search looks for another solution.
pub type Continuation<'c> = &'c mut dyn FnMut(&mut Engine) -> Result<bool>;

enum Step<'w> {
    Hypothesis(Rc<HintLemma>),
    Stored(&'w HintAction),
}

pub struct Resolution {
    databases: Vec<Name>,
    /// Whether only the hypotheses that are instances count.
    only_classes: bool,
    bound: Option<usize>,
}

impl Default for Resolution {
    fn default() -> Resolution {
        Resolution { databases: vec![*INSTANCES], only_classes: true, bound: None }
    }
}

/// Runs one branch of a search, and undoes it if it fails.
pub fn branch(engine: &mut Engine, run: impl FnOnce(&mut Engine) -> Result<bool>) -> Result<bool> {
    let checkpoint = engine.evars.checkpoint();
    let solved = with_stack(|| run(engine)).or_else(|error| catch(error).map(|_| false))?;
    if !solved {
        engine.evars.restore(&checkpoint);
    }
    Ok(solved)
}

/// Unification as it is for the hints of `database`.
pub fn options_of<'w>(engine: &Engine<'w>, database: Name) -> Options<'w> {
    let delta = match engine.world.hint_transparency(database) {
        Some(transparency) => transparency.delta(),
        None => Flags::ALL.delta,
    };
    Options { delta, convert_closed: false, ..Options::TACTIC }
}

impl Resolution {
    fn is_ready(&self, engine: &Engine, goal: Goal) -> bool {
        let target = engine.conclusion(goal);
        self.databases.iter().any(|&database| fits_modes(engine, database, &target))
    }

    /// Cheapest first; of equal cost, hypotheses before hints and the newer before the older. A variable of a section
    /// has its place among the hints, unless the goal has lost it or changed its type.
    fn steps<'w>(&self, engine: &Engine<'w>, context: &Context, target: &Term) -> Vec<(u32, Step<'w>, Name)> {
        let (head, mut steps, mut hinted) = (head_symbol(target), Vec::new(), Vec::new());
        for &database in self.databases.iter().filter(|&&database| fits_modes(engine, database, target)) {
            for hint in engine.world.hints(database, head) {
                if let Some(Global::Var(name)) = hint.source {
                    let [here, declared] = [context, engine.world.section_context()].map(|it| it.get(name));
                    if here.map(|local| &local.ty) != declared.map(|local| &local.ty) {
                        continue;
                    }
                    hinted.push(name);
                }
                steps.push((hint.cost, Step::Stored(&hint.action), database));
            }
        }
        let hypotheses = context.iter().filter(|local| !hinted.contains(&local.name)).filter_map(|local| {
            let ty = engine.instantiate(&local.ty);
            let fits = head.is_some() && head_symbol(&ty) == head;
            let lemma = (fits && (!self.only_classes || engine.class_of(&ty).is_some()))
                .then(|| HintLemma::new(local.var(), &ty))?;
            Some((lemma.cost(), Step::Hypothesis(Rc::new(lemma)), self.databases[0]))
        });
        steps.splice(0..0, hypotheses);
        steps.sort_by_key(|(cost, ..)| *cost);
        steps
    }

    /// The subgoals that `step` leaves, with the instances that its unification has not determined.
    fn take(engine: &mut Engine, goal: Goal, target: &Term, step: &Step, database: Name) -> Result<Option<Vec<Goal>>> {
        let (first, context) = (engine.evars.next_id(), engine.context(goal));
        let apply = |engine: &mut Engine, lemma: &HintLemma| {
            let Some(opened) = lemma.products.len().checked_sub(count_products(target)) else { return Ok(None) };
            let (products, kept) = lemma.products.split_at(opened);
            let close = |body, product: &Product| Term::pi(product.name, product.ty.clone(), body);
            let conclusion = kept.iter().rev().fold(lemma.conclusion.clone(), close);
            let rule = Rule { term: &lemma.term, products, conclusion: &conclusion };
            let rules =
                Rules { delta: options_of(engine, database).delta, closed: Closed::Transparently, ..Rules::APPLY };
            resolve(engine, goal, target, rule, rules, true)
        };
        let subgoals = match step {
            Step::Hypothesis(lemma) => apply(engine, lemma)?,
            Step::Stored(HintAction::Apply(lemma)) if !fits_pattern(engine, &context, lemma, target) => None,
            Step::Stored(HintAction::Apply(lemma) | HintAction::Immediate(lemma)) => apply(engine, lemma)?,
            Step::Stored(HintAction::Mode(_)) => None,
            Step::Stored(HintAction::Unfold(global)) => unfold_step(engine, goal, target, *global)?,
            Step::Stored(HintAction::Extern(pattern, tactic)) => {
                extern_step(engine, goal, target, pattern.as_ref(), tactic)?.filter(|_| engine.evars.is_assigned(goal))
            }
        };
        Ok(subgoals.map(|mut subgoals| {
            let instances = engine.open_instances(first).into_iter().filter(|evar| !subgoals.contains(evar));
            subgoals.extend(instances.collect::<Vec<_>>());
            subgoals
        }))
    }

    /// Solves `goals` in such a way that `then` holds. After `false` nothing has changed.
    pub fn solve(&self, engine: &mut Engine, goals: &[Goal], depth: usize, then: Continuation) -> Result<bool> {
        engine.world.check_interrupt()?;
        let mut goals: Vec<Goal> =
            goals.iter().filter_map(|&goal| crate::ltac::outcome::advance(&engine.evars, goal)).collect();
        if goals.is_empty() {
            return branch(engine, then);
        }
        if self.bound.is_none() && depth > DEEPEST {
            fail!(Limit, "The search for an instance of \"{}\" does not end.", engine.conclusion(goals[0]));
        }
        let position = goals.iter().position(|&goal| self.is_ready(engine, goal));
        let Some(position) = position.filter(|_| self.bound.is_none_or(|bound| depth < bound)) else {
            return Ok(false);
        };
        let goal = goals.remove(position);
        let target = engine.conclusion(goal);
        let is_needed = |other: &Goal| engine.evars.unassigned_in(&engine.evars[*other].ty).contains(&goal);
        if target.has_evar() || goals.iter().any(is_needed) {
            return self.solve_one(engine, goal, &target, depth, &mut |engine| self.solve(engine, &goals, depth, then));
        }
        // No other goal can tell one solution of this one from another.
        branch(engine, |engine| {
            Ok(self.solve_one(engine, goal, &target, depth, &mut |_| Ok(true))?
                && self.solve(engine, &goals, depth, then)?)
        })
    }

    fn solve_one(
        &self,
        engine: &mut Engine,
        goal: Goal,
        target: &Term,
        depth: usize,
        then: Continuation,
    ) -> Result<bool> {
        let context = engine.context(goal);
        let target = engine.whnf_with(&context, target, Flags::BETA)?;
        let mut steps = self.steps(engine, &context, &target);
        // A product is first met by an instance that ends in as many, and only then introduced.
        steps.retain(|(_, step, _)| {
            !shows_binder(&target) || matches!(step, Step::Hypothesis(_) | Step::Stored(HintAction::Apply(_)))
        });
        for (_, step, database) in steps {
            let solved = branch(engine, |engine| match Resolution::take(engine, goal, &target, &step, database)? {
                Some(subgoals) => self.solve(engine, &subgoals, depth + 1, then),
                None => Ok(false),
            })?;
            if solved {
                return Ok(true);
            }
        }
        Ok(shows_binder(&target)
            && branch(engine, |engine| match context.iter().find(|local| engine.instantiate(&local.ty) == target) {
                Some(local) => {
                    engine.evars.assign(goal, local.var());
                    then(engine)
                }
                None => {
                    let subgoal = introduce(engine, goal)?;
                    self.solve(engine, &[subgoal], depth, then)
                }
            })?)
    }
}

/// Fills what it can of `holes`. Those that share an evar succeed or fail together.
pub fn resolve_instances(engine: &mut Engine, holes: &[Goal]) -> Result<()> {
    let mut groups: Vec<(Vec<Goal>, Vec<Goal>)> = Vec::new();
    for &hole in holes {
        let mut evars = engine.evars.unassigned_in(&engine.evars[hole].ty);
        evars.push(hole);
        let (linked, apart): (Vec<_>, _) =
            groups.into_iter().partition(|(_, others)| others.iter().any(|other| evars.contains(other)));
        let mut members: Vec<Goal> = linked.iter().flat_map(|(members, _)| members).copied().chain([hole]).collect();
        members.sort();
        evars.extend(linked.into_iter().flat_map(|(_, others)| others));
        groups = apart;
        groups.push((members, evars));
    }
    for (members, _) in groups {
        Resolution::default().solve(engine, &members, 0, &mut |_| Ok(true))?;
    }
    Ok(())
}

/// Fills what it can of the holes from `first` on that ask for an instance.
pub fn resolve_new_instances(engine: &mut Engine, first: Goal) -> Result<()> {
    let holes = engine.open_instances(first);
    resolve_instances(engine, &holes)
}

/// An instance of `ty`, if there is one.
pub fn find_instance_of(engine: &mut Engine, context: &Context, ty: Term) -> Result<Option<Term>> {
    let (checkpoint, goal) = (engine.evars.checkpoint(), engine.evars.next_id());
    let instance = engine.evars.fresh(context, ty, EvarRole::Internal);
    if Resolution::default().solve(engine, &[goal], 0, &mut |_| Ok(true))? {
        return Ok(Some(engine.instantiate(&instance)));
    }
    engine.evars.restore(&checkpoint);
    Ok(None)
}

/// `typeclasses eauto`.
pub(super) fn run(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    let mut resolution = Resolution { bound: call.get(0)?, ..Resolution::default() };
    let clause: HintDatabases = call.get(1)?;
    if !matches!(&clause, HintDatabases::Named(names) if names.is_empty()) {
        let is_listed = |name: &Name| match &clause {
            HintDatabases::Named(names) => names.iter().any(|ident| ident.name == *name),
            HintDatabases::All => true,
        };
        let known = super::hints::databases(engine, &clause)?.into_iter().map(|(name, _)| name);
        let databases: Vec<Name> = known.filter(is_listed).collect();
        resolution.only_classes = false;
        if !databases.is_empty() {
            resolution.databases = databases;
        }
    }
    match resolution.solve(engine, &[goal], 0, &mut |_| Ok(true))? {
        true => Ok(Vec::new()),
        false => Err(error!(TacticFailed, "No instance of \"{}\" is found.", engine.conclusion(goal))),
    }
}

/// `autoapply lemma with database`: one step of a search, for use in a `Hint Extern`.
pub(super) fn autoapply(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    let (context, target) = (engine.context(goal), engine.conclusion(goal));
    let typed = call.get::<Delayed>(0)?.unresolved(engine, &context)?;
    let step = Step::Hypothesis(Rc::new(HintLemma::new(typed.term, &typed.ty)));
    let subgoals = Resolution::take(engine, goal, &target, &step, call.get(1)?)?;
    subgoals.ok_or_else(|| crate::tactics::apply::cannot_unify(typed.ty, target))
}
