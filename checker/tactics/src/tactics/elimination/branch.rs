//! Naming and placing what one case of `destruct` or `induction` provides.

use quod_elab::{Engine, Result, fail};
use quod_kernel::{Name, with_stack};
use quod_syntax::{IntroPattern, IntroPatternKind as Pattern};

use super::layout::Layout;
use crate::goal::{Goals, Place};
use crate::tactics::intro::{Introducer, Naming};
use crate::tactics::intro_pattern::{Patterns, branches_of, clear_dropped, explicit_names, introduce_keeping};
use crate::{Delayed, Goal};

/// What a binder of a case is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A value of the subject's own type.
    Recursive,
    InductionHypothesis,
    Other,
}

/// The patterns of each case, given how many binders each has. Only `(a, b)` must name them all.
pub fn patterns_by_case<'a>(
    pattern: Option<&'a IntroPattern<Delayed>>,
    binders: &[usize],
) -> Result<Vec<&'a [IntroPattern<Delayed>]>> {
    let Some(pattern) = pattern else { return Ok(vec![&[]; binders.len()]) };
    if let (Pattern::And(parts), &[expected]) = (&pattern.kind, binders)
        && parts.len() != expected
        && !parts.iter().any(|part| matches!(part.kind, Pattern::Dependent | Pattern::All))
    {
        fail!(TacticFailed, "Expects a conjunctive pattern made of {} patterns.", expected);
    }
    branches_of(&pattern.kind, binders.len()).map_err(|error| error.at(pattern.span))
}

/// What the generated names are based on.
#[derive(Clone, Copy)]
pub struct Origin {
    pub subject: Name,
    /// The subject's type. The induction hypotheses about an `H` are named after it.
    pub family: Option<Name>,
}

fn without_subscript(name: &str) -> &str {
    name.trim_end_matches(|character: char| character.is_ascii_digit())
}

/// One case, ready to be introduced.
pub struct Branch<'a> {
    layout: &'a Layout,
    allow_evars: bool,
    recursive_name: Name,
    hypothesis_name: Name,
    avoid: Vec<Name>,
}

/// How far the introduction of a case has come.
#[derive(Clone)]
struct Progress<'a> {
    roles: &'a [Role],
    patterns: &'a [IntroPattern<Delayed>],
    fields: Place,
    /// Where the hypotheses that were last in the context return: above the first induction hypothesis.
    bottom: Place,
    /// The name of the next induction hypothesis, if the script's last pattern named its variable.
    implied: Option<Name>,
    dropped: Vec<Name>,
}

impl<'a> Branch<'a> {
    /// With one recursive field, `t` gives `t` and `IHt`. With more, `t1`, `t2`, `IHt1`, `IHt2`; and `t1` gives `t1_1`.
    pub fn new(layout: &'a Layout, origin: Origin, roles: &[Role], allow_evars: bool) -> Branch<'a> {
        let several = roles.iter().filter(|&&role| role == Role::Recursive).count() > 1;
        let stem = |name: String| match several && without_subscript(&name) != name {
            true => Name::from(&format!("{name}_")),
            false => Name::from(&name),
        };
        let is_generic = without_subscript(&origin.subject) == "H";
        let about = if is_generic { origin.family } else { Some(origin.subject) };
        let recursive_name = stem(origin.subject.to_string());
        let hypothesis_name = stem(format!("IH{}", about.as_deref().unwrap_or_default()));
        let mut avoid: Vec<Name> = layout.places.iter().map(|(name, _)| *name).collect();
        if several {
            let numbered_from_one = [hypothesis_name].into_iter().chain((!is_generic).then_some(recursive_name));
            avoid.extend(numbered_from_one.flat_map(|name| [name, Name::from(&format!("{name}0"))]));
        }
        Branch { layout, allow_evars, recursive_name, hypothesis_name, avoid }
    }

    /// Introduces the binders of `goal` that have `roles`, and then the reverted hypotheses. Patterns beyond the
    /// binders are ignored.
    pub fn introduce(
        mut self,
        engine: &mut Engine,
        goal: Goal,
        roles: &[Role],
        patterns: &[IntroPattern<Delayed>],
    ) -> Result<Vec<Goal>> {
        explicit_names(patterns, &mut self.avoid);
        let progress = Progress {
            roles,
            patterns,
            fields: self.layout.fields,
            bottom: Place::Last,
            implied: None,
            dropped: Vec::new(),
        };
        self.resume(engine, goal, progress)
    }

    fn resume(&self, engine: &mut Engine, goal: Goal, mut progress: Progress) -> Result<Vec<Goal>> {
        let mut introducer = Introducer::new(engine, goal);
        while let [role, later @ ..] = progress.roles {
            progress.roles = later;
            let base = match role {
                Role::Recursive => Some(self.recursive_name),
                Role::InductionHypothesis => progress.implied.take().or(Some(self.hypothesis_name)),
                Role::Other => None,
            };
            if let ([only], Role::Recursive, Some(Role::InductionHypothesis)) = (progress.patterns, role, later.first())
                && let Pattern::Name(variable) = only.kind
            {
                progress.implied = Some(Name::from(&format!("IH{variable}")));
            }
            let pattern = progress.take_pattern(&introducer);
            let wanted = if *role == Role::InductionHypothesis { Place::Last } else { progress.fields };
            let place = if wanted.position(introducer.context()).is_ok() { wanted } else { Place::Last };
            let naming = match pattern.map(|pattern| (pattern, &pattern.kind)) {
                None | Some((_, Pattern::Anonymous)) => {
                    base.map_or(Naming::Automatic(&self.avoid), |base| Naming::BasedOn(base, &self.avoid))
                }
                Some((_, Pattern::Name(name))) => Naming::Exactly(*name),
                Some((_, Pattern::Fresh(base))) => Naming::BasedOn(*base, &self.avoid),
                Some((compound, _)) => {
                    let goal = introducer.finish(engine);
                    return with_stack(|| self.run_pattern(engine, goal, (compound, *role, place), progress));
                }
            };
            let name = next_at(engine, &mut introducer, naming, place).map_err(|error| match pattern {
                Some(pattern) => error.at(pattern.span),
                None => error,
            })?;
            progress.note(*role, name);
        }
        if !progress.dropped.is_empty() {
            let goal = introducer.finish(engine);
            let goal = clear_dropped(engine, goal, &progress.dropped)?;
            introducer = Introducer::new(engine, goal);
        }
        for &(name, place) in &self.layout.places {
            let place = if place == Place::Last { progress.bottom } else { place };
            next_at(engine, &mut introducer, Naming::Exactly(name), place)?;
        }
        Ok(vec![introducer.finish(engine)])
    }

    /// Introduces one binder by a pattern that does more than name it, and goes on in each goal that results.
    fn run_pattern(
        &self,
        engine: &mut Engine,
        goal: Goal,
        (pattern, role, place): (&IntroPattern<Delayed>, Role, Place),
        progress: Progress,
    ) -> Result<Vec<Goal>> {
        let before = engine.context(goal).len();
        let patterns = Patterns {
            avoid: &self.avoid,
            place,
            allow_evars: self.allow_evars,
            ..Patterns::of(std::slice::from_ref(pattern))
        };
        let mut goals = Vec::new();
        for (goal, dropped) in introduce_keeping(engine, goal, patterns, progress.dropped.clone())? {
            let Some(dropped) = dropped else {
                goals.push(goal);
                continue;
            };
            let mut progress = Progress { dropped, ..progress.clone() };
            let added = engine.context(goal).split_at(before).1;
            if let Some(first) = added.iter().find(|local| !progress.dropped.contains(&local.name)) {
                progress.note(role, first.name);
            }
            goals.extend(self.resume(engine, goal, progress)?);
        }
        Ok(goals)
    }
}

/// Introduces at `place`, or last if that place is gone or the hypothesis needs what stands there.
fn next_at(engine: &mut Engine, introducer: &mut Introducer, naming: Naming, place: Place) -> Result<Name> {
    match engine.attempt(|engine| introducer.next(engine, naming, place))? {
        Some(name) => Ok(name),
        None => introducer.next(engine, naming, Place::Last),
    }
}

impl<'a> Progress<'a> {
    /// The pattern for the next binder. `*` and `**` stay until a binder that they do not cover.
    fn take_pattern(&mut self, introducer: &Introducer) -> Option<&'a IntroPattern<Delayed>> {
        loop {
            let (pattern, later) = self.patterns.split_first()?;
            match pattern.kind {
                Pattern::Dependent if !introducer.peek().is_some_and(|(_, dependent)| dependent) => {
                    self.patterns = later
                }
                Pattern::Dependent | Pattern::All => return None,
                _ => {
                    self.patterns = later;
                    return Some(pattern);
                }
            }
        }
    }

    /// Induction hypotheses stay together at the bottom: whatever would come last goes above the first of them.
    fn note(&mut self, role: Role, name: Name) {
        if role == Role::InductionHypothesis {
            for place in [&mut self.fields, &mut self.bottom] {
                if *place == Place::Last {
                    *place = Place::Above(name);
                }
            }
        }
    }
}
