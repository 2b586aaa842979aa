//! `generalize_eqs`: the first step of dependent elimination.
//!
//! A hypothesis `H : I t` becomes `H : I x` for a new variable `x`, and the conclusion gains the premise `x = t`. An
//! index whose type changes on the way is related by `JMeq` instead, as is `H` itself if the conclusion mentions it.

use quod_elab::naming::fresh;
use quod_elab::{Context, Engine, Local, Result, fail};
use quod_kernel::{Kind, Name, Path, Relation, Term, anonymous};

use crate::goal::used_through_global;
use crate::tactics::context::{clear, generalize_dependent, rename, revert};
use crate::{Call, Goal, Goals, logic};

/// What becomes of the variables in the indices that are replaced.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Variables {
    Stay,
    /// They move into the conclusion, so that an induction hypothesis holds for all their values.
    Quantified,
}

/// The new variables and equations, as far as the indices have been read.
struct Generalisation {
    /// The goal's context with the new variables.
    context: Context,
    added: Vec<Local>,
    /// What each new variable stands for.
    originals: Vec<Term>,
    equations: Vec<Term>,
    /// For each equation, its proof once the new variables are the originals again.
    proofs: Vec<Term>,
}

impl Generalisation {
    /// Adds `local` in the place of `original : ty`.
    fn replace(&mut self, engine: &Engine, local: Local, original: &Term, ty: Term) -> Result<()> {
        // A name for a type counts as another type.
        let head = |ty: &Term| engine.tidy(&self.context, ty).map(|ty| quod_elab::Global::of(ty.head()));
        let is_homogeneous =
            head(&ty)? == head(&local.ty)? && engine.convertible(&self.context, &ty, &local.ty, Relation::Subtype)?;
        let (equation, proof) = if is_homogeneous {
            (
                logic::equality(local.ty.clone(), local.var(), original.clone()),
                logic::reflexivity(local.ty.clone(), original.clone()),
            )
        } else {
            let heterogeneous = Path::new("Coq.Logic.JMeq", "JMeq");
            if engine.world.inductive(heterogeneous).is_none() {
                fail!(TacticFailed, "The library Coq.Logic.JMeq has to be required first.");
            }
            (
                Term::app(Term::ind(heterogeneous), [local.ty.clone(), local.var(), ty.clone(), original.clone()]),
                Term::app(Term::construct(heterogeneous, 0), [ty, original.clone()]),
            )
        };
        self.context = self.context.push(local.clone());
        self.added.push(local);
        self.originals.push(original.clone());
        self.equations.push(equation);
        self.proofs.push(proof);
        Ok(())
    }
}

pub(super) fn run(engine: &mut Engine, goal: Goal, call: &Call, variables: Variables) -> Result<Vec<Goal>> {
    let name: Name = call.get(0)?;
    let (subject, context) = (engine.hypothesis(goal, name)?, engine.context(goal));
    let ty = subject.ty;
    let Some(first) = first_to_replace(&context, ty.args(), parameter_count(engine, &ty)) else {
        return Ok(vec![goal]);
    };

    let old_name = fresh(name, |taken| context.contains(taken));
    let goal = rename(engine, goal, &[(name, old_name)])?;
    let (context, conclusion) = (engine.context(goal), engine.conclusion(goal));
    let mut general = Generalisation {
        context: context.clone(),
        added: Vec::new(),
        originals: Vec::new(),
        equations: Vec::new(),
        proofs: Vec::new(),
    };
    let mut family = Term::app(ty.head().clone(), ty.args()[..first].iter().cloned());
    let (mut kept, mut freed) = (Vec::new(), Vec::new());
    for index in &ty.args()[first..] {
        let arity = engine.whnf(&general.context, &engine.type_of(&general.context, &family)?)?;
        let Kind::Pi(binder, expected, _) = arity.kind() else { fail!(Internal, "An index has no binder.") };
        let actual = engine.type_of(&context, index)?;
        let argument = match index.kind() {
            Kind::Var(variable)
                if is_assumed(&context, index)
                    && !kept.contains(variable)
                    && engine.convertible(&general.context, &actual, expected, Relation::Subtype)? =>
            {
                kept.push(*variable);
                index.clone()
            }
            _ => {
                let base = if *binder == anonymous() { "gen_x".into() } else { *binder };
                let chosen = fresh(base, |taken| taken == name || general.context.contains(taken));
                // The universe of a parameter of `eq` is too large for an equation between its own members.
                let is_universe =
                    matches!(expected.kind(), Kind::Sort(_)) && ![Term::prop(), Term::set()].contains(expected);
                let local_type = if is_universe { Term::sort(engine.new_flexible_sort()) } else { expected.clone() };
                let local = Local::assume(chosen, local_type);
                let variable = local.var();
                general.replace(engine, local, index, actual)?;
                collect_outside_parameters(engine, index, &mut freed);
                variable
            }
        };
        family = Term::app(family, [argument]);
    }

    let (new_subject, is_mentioned) = (Local::assume(name, family), conclusion.mentions_var(old_name));
    if is_mentioned {
        general.replace(engine, new_subject, &Term::var(old_name), ty)?;
    } else {
        general.context = general.context.push(new_subject.clone());
        general.added.push(new_subject);
        general.originals.push(Term::var(old_name));
    }
    let statement = general.equations.into_iter().rev().fold(conclusion, |rest, equation| Term::arrow(equation, rest));
    let (mut subgoal, proof) = engine.subgoal(goal, &general.context, statement);
    let function = Local::bind_all(&general.added, &proof, Term::lambda);
    engine.evars.assign(goal, Term::app(function, general.originals.into_iter().chain(general.proofs)));

    subgoal = match engine.attempt(|engine| clear(engine, subgoal, &[old_name]))? {
        Some(cleared) => cleared,
        None => generalize_dependent(engine, subgoal, &Term::var(old_name))?[0],
    };
    if variables == Variables::Quantified && !freed.is_empty() {
        kept.push(old_name);
        let names = to_quantify(engine, &context, freed, &kept);
        subgoal = quantify(engine, subgoal, &names)?;
    }
    Ok(vec![subgoal])
}

/// The position of the first argument that may need a new variable. If a variable occurs in two arguments, then even
/// the parameters may.
fn first_to_replace(context: &Context, arguments: &[Term], parameter_count: usize) -> Option<usize> {
    let (parameters, indices) = arguments.split_at(parameter_count);
    let mut seen: Vec<Name> = parameters.iter().flat_map(|parameter| variables_in(context, parameter)).collect();
    for index in indices {
        let variables = variables_in(context, index);
        if variables.iter().any(|variable| seen.contains(variable)) {
            return Some(0);
        }
        seen.extend(variables);
    }
    indices.iter().position(|index| !is_assumed(context, index)).map(|position| parameter_count + position)
}

/// Whether `term` is a variable without a value. A local definition is replaced like any other term.
fn is_assumed(context: &Context, term: &Term) -> bool {
    matches!(term.kind(), Kind::Var(name) if context.get(*name).is_some_and(|local| local.value.is_none()))
}

/// How many arguments of `term` are uniform parameters of an inductive type.
fn parameter_count(engine: &Engine, term: &Term) -> usize {
    let (Kind::Ind(path) | Kind::Construct(path, _)) = term.head().kind() else { return 0 };
    engine.world.inductive(*path).map_or(0, |inductive| inductive.uniform_parameter_count() as usize)
}

fn variables_in(context: &Context, term: &Term) -> Vec<Name> {
    context.iter().map(|local| local.name).filter(|&name| term.mentions_var(name)).collect()
}

/// The variables of `term`, apart from those in the parameters of its constructors and inductive types.
fn collect_outside_parameters(engine: &Engine, term: &Term, found: &mut Vec<Name>) {
    match term.head().kind() {
        Kind::Var(name) if term.args().is_empty() => found.push(*name),
        Kind::Ind(_) | Kind::Construct(..) => {
            for argument in term.args().iter().skip(parameter_count(engine, term)) {
                quod_kernel::with_stack(|| collect_outside_parameters(engine, argument, found));
            }
        }
        _ => {
            term.for_each_child(|child, _| quod_kernel::with_stack(|| collect_outside_parameters(engine, child, found)))
        }
    }
}

/// The hypotheses that move into the conclusion, oldest first: `freed`, and, as in Rocq, each that mentions a
/// variable other than those, if only through a declaration of the section.
fn to_quantify(engine: &Engine, context: &Context, mut freed: Vec<Name>, kept: &[Name]) -> Vec<Name> {
    let mut names = Vec::new();
    let section = engine.world.section_context().iter().map(|variable| variable.name);
    let mut unfreed: Vec<Name> = section.filter(|name| !freed.contains(name)).collect();
    for local in context.iter().filter(|local| !kept.contains(&local.name)) {
        let mentions_another =
            variables_in(context, &engine.instantiate(&local.ty)).iter().any(|name| !freed.contains(name))
                || used_through_global(engine, &local.ty, &unfreed).is_some();
        if freed.contains(&local.name) || mentions_another {
            freed.push(local.name);
            unfreed.retain(|&name| name != local.name);
            names.push(local.name);
        }
    }
    names.reverse();
    names
}

/// Reverts `names` together if nothing else needs them, and otherwise one by one with what does.
fn quantify(engine: &mut Engine, mut goal: Goal, names: &[Name]) -> Result<Goal> {
    if let Some(reverted) = engine.attempt(|engine| revert(engine, goal, names))? {
        return Ok(reverted);
    }
    for &name in names {
        if engine.context(goal).contains(name) {
            goal = generalize_dependent(engine, goal, &Term::var(name))?[0];
        }
    }
    Ok(goal)
}
