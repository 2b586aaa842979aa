//! `autorewrite`: rewrites with the rules of some bases until none applies.

use quod_elab::state::Lazy;
use quod_elab::state::registry::RewriteRule;
use quod_elab::{Engine, Result, error};
use quod_kernel::Name;
use quod_syntax::{Bindings, Clause, HypothesisLocation, HypothesisPart, Ident, Occurrences, WithBindings};

use super::rewrite::{EvarPolicy, Rewriter};
use crate::ltac::progress::has_progressed;
use crate::{Call, Closure, Delayed, Goal, Goals, Scope};

/// The goal that is being rewritten, unless it is solved, and the side conditions so far.
struct Progress<'a> {
    main: Option<Goal>,
    conditions: Vec<Goal>,
    /// Runs on the goal after each step.
    after: Option<&'a Closure>,
}

impl Progress<'_> {
    /// Says whether the rule applied.
    fn step(&mut self, engine: &mut Engine, rule: &RewriteRule, clause: Option<&Clause>) -> Result<bool> {
        let Some(main) = self.main else { return Ok(false) };
        engine.world.check_interrupt()?;
        let goals = engine.attempt(|engine| {
            let mut rewriter = Rewriter { main, conditions: Vec::new(), evars: EvarPolicy::Freeze, by: None };
            let lemma = WithBindings { term: Delayed::from_term(rule.lemma.clone()), bindings: Bindings::None };
            rewriter.in_clause(engine, &lemma, rule.orientation, clause)?;
            let mut conditions = rewriter.conditions;
            if let Some(using) = &rule.using {
                let using = Closure::new(using.clone(), Scope::default());
                conditions = crate::goal::for_each_goal(engine, conditions, |engine, goal| using.run(engine, goal))?;
            }
            Ok((self.after.map_or(Ok(vec![rewriter.main]), |after| after.run(engine, rewriter.main))?, conditions))
        })?;
        let Some((mains, conditions)) = goals else { return Ok(false) };
        self.main = mains.first().copied();
        self.conditions.splice(0..0, mains.into_iter().skip(1).chain(conditions));
        Ok(true)
    }

    /// Repeats `pass` until it leaves the goal as it was, as it does when its steps undo each other.
    fn repeat(&mut self, engine: &mut Engine, pass: impl Fn(&mut Self, &mut Engine) -> Result<()>) -> Result<()> {
        while let Some(before) = self.main {
            let (checkpoint, conditions) = (engine.evars.checkpoint(), self.conditions.clone());
            pass(self, engine)?;
            if self.conditions == conditions && !has_progressed(engine, &checkpoint, before, self.main.as_slice()) {
                break;
            }
        }
        Ok(())
    }

    /// Each rule of a base, the newest first, is used as often as it applies; then the base again; then the next one.
    fn saturate(&mut self, engine: &mut Engine, bases: &[&[Lazy<RewriteRule>]], clause: Option<&Clause>) -> Result<()> {
        let exhaust = |this: &mut Self, engine: &mut Engine, base: &[Lazy<RewriteRule>]| {
            this.repeat(engine, |this, engine| {
                for rule in base.iter().rev() {
                    while this.step(engine, rule, clause)? {}
                }
                Ok(())
            })
        };
        match bases {
            [base] => exhaust(self, engine, base),
            _ => self.repeat(engine, |this, engine| bases.iter().try_for_each(|base| exhaust(this, engine, base))),
        }
    }
}

pub(super) fn run(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    let (names, clause, after): (Vec<Name>, Option<Clause>, Option<Closure>) =
        (call.get(0)?, call.get(1)?, call.get(2)?);
    let base = |&name: &Name| {
        engine.world.rewrite_rules(name).ok_or_else(|| error!(TacticFailed, "Rewriting base {} does not exist.", name))
    };
    let bases = names.iter().map(base).collect::<Result<Vec<_>>>()?;
    let mut progress = Progress { main: Some(goal), conditions: Vec::new(), after: after.as_ref() };
    if clause.as_ref().is_none_or(|clause| clause.conclusion.is_some()) {
        progress.saturate(engine, &bases, None)?;
    }
    let everywhere = |name| HypothesisLocation {
        name: Ident { name, span: quod_syntax::Span::default() },
        part: HypothesisPart::Whole,
        occurrences: Occurrences::All,
    };
    let all = || engine.context(goal).iter().map(|local| everywhere(local.name)).collect();
    for location in clause.map_or_else(Vec::new, |clause| clause.hypotheses.unwrap_or_else(all)) {
        progress.saturate(engine, &bases, Some(&Clause { hypotheses: Some(vec![location]), conclusion: None }))?;
    }
    Ok(progress.main.into_iter().chain(progress.conditions).collect())
}
