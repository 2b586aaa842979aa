//! `match`, `lazymatch` and `multimatch`, on terms and on goals.

use quod_elab::glob::TacticTerm;
use quod_elab::matching::{Capture, Captures, TermPattern};
use quod_elab::pretype::Expected;
use quod_elab::{Context, Engine, Local, Result, error, fail};
use quod_kernel::{Name, Relation, Term};
use quod_syntax::{GoalArm, HypothesisPattern, MatchMode, MatchPattern, TacticKind};

use super::expression::context_of;
use super::interpreter::{self, Ltac, Mode, blame};
use super::outcome::{Outcome, catch, each_goal};
use super::{Delayed, Scope, Value};
use crate::Goal;

pub(super) fn evaluate(engine: &mut Engine, tactic: &Ltac, scope: &Scope, goals: Vec<Goal>) -> Outcome {
    let (tactic, scope) = (tactic.clone(), scope.clone());
    each_goal(engine, goals, move |engine, goal, _| {
        let TacticKind::Match { subject, .. } = &*tactic.kind else {
            let conclusion = engine.instantiate(&engine.evars[goal].ty);
            return Search::new(engine, &tactic, &scope, vec![goal], conclusion).run(engine);
        };
        let (whole, scope) = (tactic.clone(), scope.clone());
        interpreter::evaluate(engine, subject, &scope, vec![goal], Mode::Suspend)?.then(
            engine,
            move |engine, goals, value| {
                let subject = match value {
                    Value::Term(term) => engine.instantiate(&term),
                    value => {
                        Delayed::from_value(value).closed(engine, &context_of(engine, &goals), Expected::Anything)?.term
                    }
                };
                Search::new(engine, &whole, &scope, goals, subject).run(engine)
            },
        )
    })
}

/// A way for the patterns of an arm to match, as far as they have been tried.
struct Partial {
    captures: Captures,
    /// The hypotheses taken, for the last patterns first.
    taken: Vec<Name>,
}

/// The matches of all arms, in order, found one at a time.
struct Search {
    tactic: Ltac,
    scope: Scope,
    goals: Vec<Goal>,
    context: Context,
    /// The matched term, or the conclusion.
    subject: Term,
    /// Instantiated, in the order in which they are tried; listed when an arm first needs them.
    hypotheses: Option<Vec<Local>>,
    /// The number of arms begun.
    arm: usize,
    /// For each hypothesis pattern of the current arm that has been reached, last first, its matches by itself.
    candidates: Vec<Vec<(Name, Captures)>>,
    /// What is left to try in the current arm, next last.
    pending: Vec<Partial>,
}

impl Search {
    fn new(engine: &Engine, tactic: &Ltac, scope: &Scope, goals: Vec<Goal>, subject: Term) -> Search {
        let (tactic, scope, context) = (tactic.clone(), scope.clone(), context_of(engine, &goals));
        Search {
            tactic,
            scope,
            goals,
            context,
            subject,
            hypotheses: None,
            arm: 0,
            candidates: Vec::new(),
            pending: Vec::new(),
        }
    }

    fn run(mut self, engine: &mut Engine) -> Outcome {
        let tactic = self.tactic.clone();
        let (TacticKind::Match { mode, .. } | TacticKind::MatchGoal { mode, .. }) = &*tactic.kind else {
            fail!(Internal, "Expected a match.")
        };
        let checkpoint = engine.evars.checkpoint();
        while let Some((body, scope)) = self.next(engine, &tactic)? {
            match (interpreter::evaluate(engine, body, &scope, self.goals.clone(), Mode::Force), mode) {
                (outcome, MatchMode::Lazy) => return outcome,
                (Ok(success), MatchMode::Match) => return Ok(success.once()),
                (Ok(success), MatchMode::Multi) => {
                    return Ok(success.or_else(move |engine, error| {
                        catch(error)?;
                        engine.evars.restore(&checkpoint);
                        self.run(engine)
                    }));
                }
                (Err(error), _) => drop(catch(error)?),
            }
            engine.evars.restore(&checkpoint);
        }
        let error = error!(TacticFailed, "No matching clauses for match.");
        Err(self.goals.first().into_iter().fold(error, |error, &goal| blame(engine, goal, error)))
    }

    /// The body of the next arm that matches, and the scope for it.
    fn next<'t>(&mut self, engine: &Engine, tactic: &'t Ltac) -> Result<Option<(&'t Ltac, Scope)>> {
        let arm = |index: usize| match &*tactic.kind {
            TacticKind::Match { arms, .. } => arms.get(index).map(|arm| (&[][..], &arm.pattern, &arm.body)),
            TacticKind::MatchGoal { arms, .. } => {
                arms.get(index).map(|GoalArm { hypotheses, conclusion, body }| (&hypotheses[..], conclusion, body))
            }
            _ => None,
        };
        loop {
            let Some(partial) = self.pending.pop() else {
                let Some((_, pattern, _)) = arm(self.arm) else { return Ok(None) };
                self.arm += 1;
                self.candidates.clear();
                let matches = self.matches(engine, pattern, &self.subject)?;
                self.pending.extend(matches.into_iter().rev().map(|captures| Partial { captures, taken: Vec::new() }));
                continue;
            };
            let Some((patterns, _, body)) = arm(self.arm - 1) else { return Ok(None) };
            match patterns.iter().rev().nth(partial.taken.len()) {
                Some(pattern) => self.extend(engine, &partial, pattern)?,
                None => {
                    let names = patterns.iter().rev().map(|pattern| pattern.name.name);
                    let hypotheses = partial.taken.into_iter().map(|name| Value::Term(Term::var(name)));
                    // A pattern's variable hides the name of a hypothesis that is spelt alike.
                    return Ok(Some((
                        body,
                        self.scope.bind_all(names.zip(hypotheses)).bind_captures(partial.captures),
                    )));
                }
            }
        }
    }

    /// Queues each way to match one more hypothesis pattern.
    fn extend(&mut self, engine: &Engine, partial: &Partial, pattern: &HypothesisPattern<TacticTerm>) -> Result<()> {
        engine.world.check_interrupt()?;
        if self.candidates.len() == partial.taken.len() {
            let candidates = self.match_hypotheses(engine, pattern)?;
            self.candidates.push(candidates);
        }
        for (name, captures) in self.candidates[partial.taken.len()].iter().rev() {
            if !partial.taken.contains(name) && self.agree(engine, &partial.captures, captures)? {
                let captures = [&partial.captures[..], captures].concat();
                self.pending.push(Partial { captures, taken: [&partial.taken[..], &[*name]].concat() });
            }
        }
        Ok(())
    }

    fn match_hypotheses(
        &mut self,
        engine: &Engine,
        pattern: &HypothesisPattern<TacticTerm>,
    ) -> Result<Vec<(Name, Captures)>> {
        let hypotheses = self.hypotheses.take().unwrap_or_else(|| {
            let mut hypotheses: Vec<Local> =
                self.context.iter().map(|local| local.map(|part| engine.instantiate(part))).collect();
            if matches!(*self.tactic.kind, TacticKind::MatchGoal { reverse: true, .. }) {
                hypotheses.reverse();
            }
            hypotheses
        });
        let mut found = Vec::new();
        for local in &hypotheses {
            let Some(value_pattern) = &pattern.value else {
                found.extend(
                    self.matches(engine, &pattern.ty, &local.ty)?.into_iter().map(|captures| (local.name, captures)),
                );
                continue;
            };
            let Some(value) = &local.value else { continue };
            for of_value in self.matches(engine, value_pattern, value)? {
                for of_type in self.matches(engine, &pattern.ty, &local.ty)? {
                    if self.agree(engine, &of_value, &of_type)? {
                        found.push((local.name, [&of_value[..], &of_type].concat()));
                    }
                }
            }
        }
        self.hypotheses = Some(hypotheses);
        Ok(found)
    }

    fn matches(&self, engine: &Engine, pattern: &MatchPattern<TacticTerm>, term: &Term) -> Result<Vec<Captures>> {
        let (MatchPattern::Term(TacticTerm::Resolved(glob)) | MatchPattern::Context(_, TacticTerm::Resolved(glob))) =
            pattern
        else {
            fail!(Internal, "The pattern of a match is not resolved.")
        };
        let compiled = TermPattern { glob, ltac: &self.scope };
        match pattern {
            MatchPattern::Term(_) => Ok(engine.match_term(compiled, term)?.into_iter().collect()),
            MatchPattern::Context(name, _) => engine.match_subterms(compiled, name.map(|ident| ident.name), term),
        }
    }

    /// Across patterns, a repeated variable must meet convertible terms.
    fn agree(&self, engine: &Engine, earlier: &Captures, later: &Captures) -> Result<bool> {
        for (name, capture) in later {
            let other =
                earlier.iter().rev().filter(|(known, _)| known == name).find_map(|(_, other)| Capture::term(other));
            if let Some((left, right)) = other.zip(capture.term())
                && left != right
                && !engine.convertible(&self.context, left, right, Relation::Equal)?
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
