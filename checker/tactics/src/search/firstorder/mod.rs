//! `firstorder`: a contraction-free sequent calculus for intuitionistic first-order logic.
//!
//! Each [`formula`] of the [`sequent`] waits on an [`agenda`] for its rule. When only quantifiers are left, their
//! [`instances`] are tried, a bounded number on each branch. A goal to which no rule applies goes to the leaf tactic.
//! Scripts see what is left, so the order of the [`rules`] and the names that they make are Rocq's.

mod agenda;
mod formula;
mod instances;
mod rules;
mod sequent;
mod steps;
mod unification;

use std::rc::Rc;

use quod_elab::state::hints::HintAction;
use quod_elab::{Context, Engine, Global, Result, error};
use quod_kernel::{Name, with_stack};
use quod_syntax::Ident;

use self::agenda::Agenda;
use self::formula::Reader;
use self::sequent::{Formula, Sequent, Source};
use super::leaf::Leaf;
use crate::goal::{depends_on, mentions};
use crate::ltac::outcome::catch;
use crate::{Call, Delayed, Goal, Goals};

/// How many instances a branch may make, unless `Set Firstorder Depth` says otherwise.
const DEFAULT_DEPTH: usize = 3;

pub(super) fn firstorder(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    let (context, mut lemmas) = (engine.context(goal), Vec::new());
    for lemma in call.get::<Option<Vec<Delayed>>>(1)?.unwrap_or_default().iter().rev() {
        let global = lemma.reference(engine, &context)?;
        lemmas.extend(engine.constructors_of(global).unwrap_or(vec![global]).into_iter().rev().map(Source::Hypothesis));
    }
    for database in call.get::<Option<Vec<Ident>>>(2)?.unwrap_or_default() {
        let unknown = || error!(TacticFailed, "No such hint database: {}.", database.name).at(database.span);
        for hint in engine.world.all_hints(database.name).ok_or_else(unknown)? {
            if let HintAction::Apply(lemma) | HintAction::Immediate(lemma) = &*hint.action {
                lemmas.extend(Global::of(&lemma.term).map(Source::Hint));
            }
        }
    }
    Prover::new(engine, call)?.prove(goal, &lemmas)
}

/// In Rocq 8.16 it has the rules for quantifiers too.
pub(super) fn gintuition(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    Prover::new(engine, call)?.prove(goal, &[])
}

/// What a step has done to a goal.
#[derive(Clone, Copy)]
struct Change {
    /// How many of the last hypotheses are new.
    hypotheses: usize,
    conclusion: bool,
}

impl Change {
    fn hypotheses(hypotheses: usize) -> Change {
        Change { hypotheses, conclusion: false }
    }

    fn conclusion_and(hypotheses: usize) -> Change {
        Change { hypotheses, conclusion: true }
    }
}

struct Prover<'e, 'w> {
    engine: &'e mut Engine<'w>,
    leaf: Leaf,
    coercions: Vec<Global>,
    /// Whether a goal that is left would undo a choice, so that the first such goal ends the attempt.
    must_complete: bool,
}

impl<'e, 'w> Prover<'e, 'w> {
    fn new(engine: &'e mut Engine<'w>, call: &Call) -> Result<Self> {
        let leaf = Leaf::of_call(engine, call, "firstorder_solver")?;
        let coercions = engine.world.coercions().iter().map(|coercion| coercion.function).collect();
        Ok(Prover { engine, leaf, coercions, must_complete: false })
    }

    fn reader<'a>(&'a self, context: &'a Context) -> Reader<'a, 'w> {
        Reader { engine: self.engine, context, folded: &self.coercions }
    }

    fn prove(&mut self, goal: Goal, lemmas: &[Source]) -> Result<Vec<Goal>> {
        let depth = self.engine.world.setting("Firstorder Depth").and_then(|depth| depth.parse().ok());
        let (context, mut sequent) = (self.engine.context(goal), Sequent::new(depth.unwrap_or(DEFAULT_DEPTH)));
        for (&source, global) in lemmas.iter().filter_map(|source| Some((source, source.global()?))) {
            // A hint may name a section variable that the goal has lost.
            if !matches!(global, Global::Var(name) if !context.contains(name)) {
                let ty = self.engine.instantiate(&self.engine.type_of_global(&context, global)?);
                sequent.add(&self.reader(&context), source, ty)?;
            }
        }
        self.resume(goal, Change::conclusion_and(context.len()), &sequent)
    }

    /// Runs `step`, and undoes it if it fails.
    fn attempt<T>(&mut self, step: impl FnOnce(&mut Self) -> Result<T>) -> Result<Option<T>> {
        let checkpoint = self.engine.evars.checkpoint();
        step(self).map(Some).or_else(|error| {
            catch(error)?;
            self.engine.evars.restore(&checkpoint);
            Ok(None)
        })
    }

    /// The result of the first choice that does not fail.
    fn first_of<T>(
        &mut self,
        choices: impl IntoIterator<Item = T>,
        run: impl Fn(&mut Self, T) -> Result<Vec<Goal>>,
    ) -> Result<Option<Vec<Goal>>> {
        choices.into_iter().find_map(|choice| self.attempt(|this| run(this, choice)).transpose()).transpose()
    }

    /// Reads what is new in `goal`, and goes on. A hypothesis that something mentions is a term, not a formula.
    fn resume(&mut self, goal: Goal, change: Change, known: &Sequent<'w>) -> Result<Vec<Goal>> {
        self.engine.world.check_interrupt()?;
        if self.engine.evars.is_assigned(goal) {
            return Ok(Vec::new());
        }
        let (context, conclusion) = (self.engine.context(goal), self.engine.conclusion(goal));
        let (reader, mut sequent) = (self.reader(&context), known.clone());
        let new = context.split_at(context.len() - change.hypotheses).1;
        let is_mentioned = |name: Name, position: usize| {
            mentions(self.engine, &conclusion, name)
                || new[position + 1..].iter().any(|later| depends_on(self.engine, later, name))
        };
        for (_, local) in new.iter().enumerate().filter(|(position, local)| !is_mentioned(local.name, *position)) {
            sequent.add(&reader, Source::Hypothesis(Global::Var(local.name)), self.engine.instantiate(&local.ty))?;
        }
        if change.conclusion {
            sequent.add(&reader, Source::Conclusion, conclusion.clone())?;
        }
        if let Some(fact) = sequent.conclusion.as_ref().and_then(|wanted| sequent.find(self.engine, &wanted.normal)) {
            self.engine.evars.assign(goal, fact.term());
            return Ok(Vec::new());
        }
        with_stack(|| self.search(goal, &sequent))
    }

    /// Tries the rule of each formula in turn, and then the leaf tactic.
    fn search(&mut self, goal: Goal, sequent: &Sequent<'w>) -> Result<Vec<Goal>> {
        let (mut waiting, mut passed) = (sequent.agenda.clone(), Vec::<Rc<Formula>>::new());
        while let Some((formula, later)) = sequent.next_of(&waiting) {
            let with_passed = |agenda: Agenda<_>| {
                let agenda = passed.iter().cloned().fold(agenda, |agenda, formula| agenda.with(formula));
                Sequent { agenda, ..sequent.clone() }
            };
            let (applied, tried);
            if formula.is_quantified() {
                let all = with_passed(waiting.clone());
                let mut quantified = Vec::new();
                while let Some((next, later)) = sequent.next_of(&waiting).filter(|(next, _)| next.is_quantified()) {
                    quantified.push(next);
                    waiting = later;
                }
                (applied, tried) = (self.try_instances(goal, &quantified, &all)?, quantified);
            } else {
                let rest = with_passed(later.clone());
                applied = match formula.source.global() {
                    None => self.on_conclusion(goal, &formula, &rest)?,
                    Some(fact) => self.on_hypothesis(goal, fact, &formula, &rest)?,
                };
                (waiting, tried) = (later, vec![formula]);
            }
            if let Some(left) = applied {
                return Ok(left);
            }
            passed.extend(tried.into_iter().rev());
        }
        self.leaf.run(self.engine, goal)
    }

    fn try_instances(
        &mut self,
        goal: Goal,
        quantified: &[Rc<Formula<'w>>],
        sequent: &Sequent<'w>,
    ) -> Result<Option<Vec<Goal>>> {
        if sequent.depth == 0 {
            return Ok(None);
        }
        let candidates = instances::candidates(&self.reader(&self.engine.context(goal)), sequent, quantified)?;
        self.first_of(&candidates, |this, candidate| this.instantiate(goal, candidate, sequent))
    }
}
