//! Reading goals, making subgoals, and the edits of a context that all tactics share.

use quod_elab::{Context, Engine, EvarRole, Local, Result, error, fail};
use quod_kernel::{Kind, Name, Term};
use quod_syntax::Span;

pub type Goal = quod_kernel::EvarId;

pub trait Goals {
    /// The hypotheses. Their types may hold assigned evars.
    fn context(&self, goal: Goal) -> Context;

    /// The conclusion, instantiated.
    fn conclusion(&self, goal: Goal) -> Term;

    /// The hypothesis of that name, instantiated.
    fn hypothesis(&self, goal: Goal, name: Name) -> Result<Local>;

    /// A new goal that arises from `parent`, and the term that stands for its proof in `context`.
    fn subgoal(&mut self, parent: Goal, context: &Context, conclusion: Term) -> (Goal, Term);

    /// Proves `goal` by a new one that differs by conversion, or by the order or absence of hypotheses.
    fn restate(&mut self, goal: Goal, context: &Context, conclusion: Term) -> Goal;
}

impl Goals for Engine<'_> {
    fn context(&self, goal: Goal) -> Context {
        self.evars[goal].context.clone()
    }

    fn conclusion(&self, goal: Goal) -> Term {
        self.instantiate(&self.evars[goal].ty)
    }

    fn hypothesis(&self, goal: Goal, name: Name) -> Result<Local> {
        let local = self.evars[goal].context.get(name).ok_or_else(|| no_such_hypothesis(name))?;
        Ok(local.map(|part| self.instantiate(part)))
    }

    fn subgoal(&mut self, parent: Goal, context: &Context, conclusion: Term) -> (Goal, Term) {
        let goal = self.evars.create(context, conclusion, EvarRole::Goal, Span::default());
        self.evars.set_case(goal, self.evars[parent].case.clone());
        (goal, self.evars.term(goal))
    }

    fn restate(&mut self, goal: Goal, context: &Context, conclusion: Term) -> Goal {
        let (restated, proof) = self.subgoal(goal, context, conclusion);
        self.evars.assign(goal, proof);
        restated
    }
}

pub fn no_such_hypothesis(name: Name) -> quod_elab::Error {
    quod_elab::Error::unknown_hypothesis(name)
}

/// The number of hypotheses before `name`.
pub fn position_of(context: &Context, name: Name) -> Result<usize> {
    context.position(name).ok_or_else(|| no_such_hypothesis(name))
}

/// Whether `term` uses the variable, once its evars are instantiated.
pub fn mentions(engine: &Engine, term: &Term, name: Name) -> bool {
    term.may_mention_var(name)
        && term.mentions_var(name)
        && (!term.has_evar() || engine.instantiate(term).mentions_var(name))
}

/// Whether the type or the value of `local` uses the variable.
pub fn depends_on(engine: &Engine, local: &Local, name: Name) -> bool {
    mentions(engine, &local.ty, name) || local.value.as_ref().is_some_and(|value| mentions(engine, value, name))
}

/// Where a hypothesis goes, in the order in which a goal is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    First,
    Last,
    /// Just below this one.
    Below(Name),
    /// Just above this one.
    Above(Name),
}

impl Place {
    /// The place that `name` has, as it can still be named once `name` is gone.
    pub fn of(context: &Context, name: Name) -> Place {
        let older = context.iter().skip_while(|local| local.name != name).nth(1);
        older.map_or(Place::First, |older| Place::Below(older.name))
    }

    /// The number of hypotheses above it.
    pub fn position(self, context: &Context) -> Result<usize> {
        match self {
            Place::First => Ok(0),
            Place::Last => Ok(context.len()),
            Place::Below(name) => Ok(position_of(context, name)? + 1),
            Place::Above(name) => position_of(context, name),
        }
    }
}

/// `context` with `local` at `place`. The later hypotheses that it needs move up with it.
pub fn insert(engine: &Engine, context: &Context, local: Local, place: Place) -> Result<Context> {
    let (above, below) = context.split_at(place.position(context)?);
    let (mut moved, mut staying) = (vec![local], Vec::with_capacity(below.len()));
    for other in below.into_iter().rev() {
        if !moved.iter().any(|local| depends_on(engine, local, other.name)) {
            staying.push(other);
        } else if place == Place::Above(other.name) {
            fail!(TacticFailed, "Cannot move {} above {}: it depends on it.", moved[0].name, other.name);
        } else {
            moved.push(other);
        }
    }
    Ok(above.extend(moved.into_iter().rev().chain(staying.into_iter().rev())))
}

/// `context` and `conclusion` without the hypotheses `names`. Evars that could use them are narrowed.
pub fn remove(engine: &mut Engine, context: &Context, conclusion: &Term, names: &[Name]) -> Result<(Context, Term)> {
    let mut first = context.len();
    for &name in names {
        first = first.min(position_of(context, name)?);
    }
    let is_section_variable = |name: &Name| engine.world.section_context().contains(*name);
    let section_variables: Vec<Name> = names.iter().copied().filter(is_section_variable).collect();
    let mut free = |term: &Term| {
        if let Some(name) = used_through_global(engine, term, &section_variables) {
            return Err(name);
        }
        match names.iter().any(|&name| term.may_mention_var(name)) {
            true => engine.without_variables(term, names),
            false => Ok(term.clone()),
        }
    };
    let (mut kept, later) = context.split_at(first);
    for mut local in later.into_iter().filter(|local| !names.contains(&local.name)) {
        let owner = local.name;
        for part in std::iter::once(&mut local.ty).chain(&mut local.value) {
            *part = free(part).map_err(|used| error!(TacticFailed, "{} is used in hypothesis {}.", used, owner))?;
        }
        kept = kept.push(local);
    }
    let conclusion = free(conclusion).map_err(|used| error!(TacticFailed, "{} is used in conclusion.", used))?;
    Ok((kept, conclusion))
}

/// One of the section's `variables` that a declaration in `term` takes silently.
pub fn used_through_global(engine: &Engine, term: &Term, variables: &[Name]) -> Option<Name> {
    if variables.is_empty() {
        return None;
    }
    let mut used = None;
    engine.instantiate(term).visit(|subterm| {
        let taken = match subterm.kind() {
            Kind::Const(path) => engine.world.constant(*path).map(|constant| constant.dependencies()),
            Kind::Ind(path) | Kind::Construct(path, _) => {
                engine.world.inductive(*path).map(|inductive| inductive.dependencies())
            }
            _ => None,
        };
        used = used.or_else(|| {
            variables.iter().copied().find(|variable| taken.is_some_and(|taken| taken.variables.contains(variable)))
        });
        used.is_none()
    });
    used
}

/// Adds the hypothesis `name : ty`, which `proof` proves in the goal's context.
pub fn add_hypothesis(engine: &mut Engine, goal: Goal, name: Name, ty: Term, proof: Term) -> Result<Goal> {
    let context = engine.context(goal);
    if context.contains(name) {
        return Err(already_used(name));
    }
    let context = context.push(Local::assume(name, ty.clone()));
    Ok(continue_with(engine, goal, &context, engine.evars[goal].ty.clone(), Local::new(name, ty, Some(proof))))
}

/// Gives the hypothesis `name` a new type in its place. `proof` may use the old hypothesis.
pub fn replace_hypothesis(engine: &mut Engine, goal: Goal, name: Name, ty: Term, proof: Term) -> Result<Goal> {
    let context = engine.context(goal);
    let (without, conclusion) = remove(engine, &context, &engine.evars[goal].ty.clone(), &[name])?;
    let Ok(ty) = engine.without_variables(&ty, &[name]) else {
        fail!(TacticFailed, "Cannot replace {}: its new type uses it.", name);
    };
    let context = insert(engine, &without, Local::assume(name, ty.clone()), Place::of(&context, name))?;
    Ok(continue_with(engine, goal, &context, conclusion, Local::new(name, ty, Some(proof))))
}

/// Proves `goal` by `let definition in ?rest`.
pub fn continue_with(engine: &mut Engine, goal: Goal, context: &Context, conclusion: Term, definition: Local) -> Goal {
    let (rest, proof) = engine.subgoal(goal, context, conclusion);
    engine.evars.assign(goal, definition.lambda(&proof));
    rest
}

pub fn already_used(name: Name) -> quod_elab::Error {
    error!(DuplicateName, "{} is already used.", name)
}

/// Fails if an evar made since `first` is still open in the proof of `goal`, other than for `subgoals`.
pub fn refuse_new_evars(engine: &Engine, goal: Goal, subgoals: &[Goal], first: Goal) -> Result<()> {
    let mut open = engine.evars.unassigned_from(first).filter(|evar| !subgoals.contains(evar)).peekable();
    if open.peek().is_none() {
        return Ok(());
    }
    let used = engine.evars.unassigned_in(&engine.evars.term(goal));
    // What the value of an older evar leaves open is that evar's debt, not the tactic's.
    match open.find(|&evar| used.contains(&evar) && !engine.evars.is_inherited(evar, first)) {
        None => Ok(()),
        Some(evar) => match engine.evars[evar].role {
            EvarRole::Argument(name) => fail!(TacticFailed, "Unable to find an instance for the variable {}.", name),
            _ => engine.require_resolved(&engine.evars.term(evar), first).map(drop),
        },
    }
}

/// Fails if one of `holes`, which were made since `first`, is still open and has not gone into an older evar.
pub fn refuse_holes(engine: &Engine, holes: &[Goal], first: Goal) -> Result<()> {
    let open = holes.iter().find(|&&hole| !engine.evars.is_assigned(hole) && !engine.evars.is_inherited(hole, first));
    open.map_or(Ok(()), |&hole| engine.require_resolved(&engine.evars.term(hole), first).map(drop))
}

/// Runs `tactic` on each goal that is still open, in order.
pub fn for_each_goal(
    engine: &mut Engine,
    goals: Vec<Goal>,
    mut tactic: impl FnMut(&mut Engine, Goal) -> Result<Vec<Goal>>,
) -> Result<Vec<Goal>> {
    let mut results = Vec::new();
    for goal in goals {
        if !engine.evars.is_assigned(goal) {
            results.extend(tactic(engine, goal)?);
        }
    }
    Ok(results)
}
