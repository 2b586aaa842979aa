//! Intro patterns: naming, splitting, rewriting with and dropping hypotheses as they are introduced.

use quod_elab::{Engine, Result, error, fail};
use quod_kernel::{Name, Term, anonymous, with_stack};
use quod_syntax::{Bindings, IntroPattern, IntroPatternKind as Pattern, Span, WithBindings};

use super::apply::apply_in;
use super::case::case_on;
use super::context::{clear, revert};
use super::equality::{injection_pattern, rewrite_pattern};
use super::intro::{Introducer, Naming};
use crate::goal::{Goals, Place};
use crate::{Delayed, Goal};

/// Patterns to run, and how.
#[derive(Clone, Copy)]
pub struct Patterns<'a> {
    pub patterns: &'a [IntroPattern<Delayed>],
    /// The number of hypotheses to introduce, if that is fixed: those without a pattern get generated names.
    pub count: Option<usize>,
    /// Names that generated names avoid, beside those in the patterns.
    pub avoid: &'a [Name],
    pub place: Place,
    pub allow_evars: bool,
}

impl<'a> Patterns<'a> {
    pub fn of(patterns: &'a [IntroPattern<Delayed>]) -> Patterns<'a> {
        Patterns { patterns, count: None, avoid: &[], place: Place::Last, allow_evars: false }
    }
}

/// Whether the pattern only names its hypothesis.
pub fn is_naming(pattern: &Pattern<Delayed>) -> bool {
    matches!(pattern, Pattern::Name(_) | Pattern::Fresh(_) | Pattern::Anonymous)
}

/// The names that `patterns` give, at any depth.
pub fn explicit_names(patterns: &[IntroPattern<Delayed>], names: &mut Vec<Name>) {
    for pattern in patterns {
        match &pattern.kind {
            Pattern::Name(name) => names.push(*name),
            Pattern::Or(branches) => branches.iter().for_each(|branch| explicit_names(branch, names)),
            Pattern::And(parts) | Pattern::Injection(parts) => explicit_names(parts, names),
            Pattern::Apply(_, inner) => explicit_names(std::slice::from_ref(inner), names),
            _ => {}
        }
    }
}

/// The patterns for each constructor, from `[a | b]` or `(a, b)`. `[]` stands for any number of empty branches.
pub fn branches_of(pattern: &Pattern<Delayed>, constructors: usize) -> Result<Vec<&[IntroPattern<Delayed>]>> {
    let branches: Vec<&[_]> = match pattern {
        Pattern::Or(branches) if matches!(&branches[..], [only] if only.is_empty()) => vec![&[]; constructors],
        Pattern::Or(branches) => branches.iter().map(Vec::as_slice).collect(),
        Pattern::And(parts) => vec![parts],
        Pattern::Anonymous => vec![&[]; constructors],
        _ => fail!(TacticFailed, "A disjunctive or conjunctive pattern is expected."),
    };
    if branches.len() != constructors {
        fail!(TacticFailed, "Expects a disjunctive pattern with {} branches, not {}.", constructors, branches.len());
    }
    Ok(branches)
}

/// Introduces hypotheses by `patterns`.
pub fn introduce(engine: &mut Engine, goal: Goal, patterns: Patterns) -> Result<Vec<Goal>> {
    let mut results = Vec::new();
    for (goal, dropped) in introduce_keeping(engine, goal, patterns, Vec::new())? {
        results.push(clear_dropped(engine, goal, &dropped.unwrap_or_default())?);
    }
    Ok(results)
}

/// As [`introduce`], but the hypotheses that `_` drops are returned with each goal, after `dropped`, for the caller
/// to clear with [`clear_dropped`] once whatever depends on them is gone too. A side condition comes with `None`.
pub fn introduce_keeping(
    engine: &mut Engine,
    goal: Goal,
    patterns: Patterns,
    dropped: Vec<Name>,
) -> Result<Vec<(Goal, Option<Vec<Name>>)>> {
    let mut run = Run::new(patterns);
    run.go(engine, goal, vec![Frame { patterns: patterns.patterns, count: patterns.count }], dropped, patterns.place)?;
    Ok(run.results)
}

/// Runs `pattern` on a hypothesis that is already in the context.
pub fn match_hypothesis(
    engine: &mut Engine,
    goal: Goal,
    name: Name,
    pattern: &IntroPattern<Delayed>,
    allow_evars: bool,
) -> Result<Vec<Goal>> {
    if matches!(pattern.kind, Pattern::Name(same) if same == name) {
        return Ok(vec![goal]);
    }
    let place = Place::of(&engine.context(goal), name);
    // The premise has no binder name, so a generated name goes by its type.
    let hypothesis = engine.hypothesis(goal, name)?;
    let statement = hypothesis.bind(anonymous(), &engine.conclusion(goal), Term::pi);
    let goal = revert(engine, goal, &[name])?;
    let goal = engine.restate(goal, &engine.context(goal), statement);
    introduce(engine, goal, Patterns { place, allow_evars, ..Patterns::of(std::slice::from_ref(pattern)) })
}

pub fn clear_dropped(engine: &mut Engine, goal: Goal, dropped: &[Name]) -> Result<Goal> {
    let context = engine.context(goal);
    let present: Vec<Name> = dropped.iter().copied().filter(|&name| context.contains(name)).collect();
    clear(engine, goal, &present)
}

/// The patterns left at one level of nesting, and how many hypotheses that level still owes.
#[derive(Clone, Copy)]
struct Frame<'a> {
    patterns: &'a [IntroPattern<Delayed>],
    count: Option<usize>,
}

struct Run {
    avoid: Vec<Name>,
    allow_evars: bool,
    results: Vec<(Goal, Option<Vec<Name>>)>,
}

impl Run {
    fn new(patterns: Patterns) -> Run {
        let mut avoid = patterns.avoid.to_vec();
        explicit_names(patterns.patterns, &mut avoid);
        Run { avoid, allow_evars: patterns.allow_evars, results: Vec::new() }
    }

    /// `frames` has the innermost level last. Each hypothesis goes below the one before it.
    fn go<'a>(
        &mut self,
        engine: &mut Engine,
        goal: Goal,
        mut frames: Vec<Frame<'a>>,
        mut dropped: Vec<Name>,
        mut place: Place,
    ) -> Result<()> {
        let mut introducer = Introducer::new(engine, goal);
        while let Some(frame) = frames.last_mut() {
            let (pattern, span) = match (frame.patterns, frame.count) {
                ([], None | Some(0)) => {
                    frames.pop();
                    continue;
                }
                ([], _) => (&Pattern::Anonymous, Span::default()),
                ([extra, ..], Some(0)) if !matches!(extra.kind, Pattern::Dependent | Pattern::All) => {
                    return Err(error!(
                        TacticFailed,
                        "Unexpected introduction pattern: there is nothing left to name."
                    )
                    .at(extra.span));
                }
                ([next, ..], _) => (&next.kind, next.span),
            };
            let is_star = matches!(pattern, Pattern::Dependent | Pattern::All);
            let star_goes_on = is_star
                && frame.count != Some(0)
                && introducer.peek().is_some_and(|(_, dependent)| dependent || matches!(pattern, Pattern::All));
            if !star_goes_on {
                frame.patterns = frame.patterns.get(1..).unwrap_or_default();
                if is_star {
                    continue;
                }
            }
            frame.count = frame.count.map(|count| count - 1);
            let naming = match pattern {
                Pattern::Name(name) => Naming::Exactly(*name),
                Pattern::Fresh(base) => Naming::BasedOn(*base, &self.avoid),
                Pattern::Anonymous | Pattern::Dependent | Pattern::All => Naming::Automatic(&self.avoid),
                // The equation keeps its generated name until the end, so `[= ]` starts from `H0`.
                Pattern::Injection(_) => Naming::Automatic(&self.avoid),
                Pattern::Wildcard => Naming::BasedOn("_H".into(), &self.avoid),
                _ => Naming::BasedOn("_tmp".into(), &self.avoid),
            };
            let name = introducer.next(engine, naming, place).map_err(|error| error.at(span))?;
            match pattern {
                Pattern::Wildcard => dropped.push(name),
                Pattern::Name(_) | Pattern::Fresh(_) | Pattern::Anonymous | Pattern::Dependent | Pattern::All => {}
                action => {
                    let goal = introducer.finish(engine);
                    let acted = with_stack(|| self.act(engine, goal, (name, action), frames, dropped, place));
                    return acted.map_err(|error| error.at(span));
                }
            }
            if matches!(place, Place::First | Place::Below(_)) {
                place = Place::Below(name);
            }
        }
        self.results.push((introducer.finish(engine), Some(dropped)));
        Ok(())
    }

    /// Runs a pattern that consumes the hypothesis `name`, then the rest.
    fn act<'a>(
        &mut self,
        engine: &mut Engine,
        goal: Goal,
        (name, action): (Name, &'a Pattern<Delayed>),
        frames: Vec<Frame<'a>>,
        dropped: Vec<Name>,
        place: Place,
    ) -> Result<()> {
        let within = |patterns, count| frames.iter().copied().chain([Frame { patterns, count: Some(count) }]).collect();
        match action {
            Pattern::Rewrite(orientation) => {
                let mut goals = rewrite_pattern(engine, goal, name, *orientation)?.into_iter();
                if let Some(main) = goals.next() {
                    let place = still_valid(engine, main, place);
                    self.go(engine, main, frames, dropped, place)?;
                }
                self.results.extend(goals.map(|side| (side, None)));
            }
            Pattern::Injection(parts) => {
                if let Some((goal, equations)) = injection_pattern(engine, goal, name)? {
                    self.go(engine, goal, within(parts, equations), [dropped, vec![name]].concat(), place)?;
                }
            }
            Pattern::Apply(lemma, inner) => {
                let lemma = WithBindings { term: lemma.clone(), bindings: Bindings::None };
                let (main, sides) = apply_in(engine, goal, &lemma, name, self.allow_evars)?;
                let main = revert(engine, main, &[name])?;
                self.go(engine, main, within(std::slice::from_ref(inner), 1), dropped, place)?;
                self.results.extend(sides.into_iter().map(|side| (side, None)));
            }
            _ => {
                let hypothesis = engine.hypothesis(goal, name)?;
                let cases = case_on(engine, goal, hypothesis.var(), &hypothesis.ty)?;
                let branches = branches_of(action, cases.branches.len())?;
                for premise in cases.premises {
                    let cleared = engine.attempt(|engine| clear(engine, premise, &[name]))?;
                    self.results.push((cleared.unwrap_or(premise), None));
                }
                for ((branch, fields), patterns) in cases.branches.into_iter().zip(branches) {
                    let branch = clear(engine, branch, &[name])?;
                    self.go(engine, branch, within(patterns, fields), dropped.clone(), place)?;
                }
            }
        }
        Ok(())
    }
}

/// A substitution may have removed the hypothesis that `place` names.
fn still_valid(engine: &Engine, goal: Goal, place: Place) -> Place {
    if place.position(&engine.context(goal)).is_ok() { place } else { Place::Last }
}
