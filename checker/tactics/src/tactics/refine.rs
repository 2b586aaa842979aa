//! `refine`: the holes of a term become goals.

use quod_elab::intern::Position;
use quod_elab::pretype::Expected;
use quod_elab::{Context, Engine, EvarRole, Local, Result};
use quod_kernel::{Name, Term};

use super::exact::conclude;
use crate::{Call, Delayed, Goal, Goals, Primitive};

pub const TACTICS: &[Primitive] = &[
    Primitive::new("refine <constr>", |engine, goal, call| {
        let holes = refine(engine, goal, call, Instances::Resolved)?;
        independent(engine, goal, holes)
    }),
    Primitive::new("notypeclasses refine <constr>", |engine, goal, call| {
        let holes = refine(engine, goal, call, Instances::Left)?;
        independent(engine, goal, holes)
    }),
    Primitive::new("simple refine <constr>", |engine, goal, call| refine(engine, goal, call, Instances::Resolved)),
    Primitive::new("simple notypeclasses refine <constr>", |engine, goal, call| {
        refine(engine, goal, call, Instances::Left)
    }),
];

/// What becomes of the holes whose types are classes.
#[derive(Clone, Copy)]
enum Instances {
    Resolved,
    Left,
}

/// Proves `goal` by the term, and returns all its holes.
fn refine(engine: &mut Engine, goal: Goal, call: &Call, instances: Instances) -> Result<Vec<Goal>> {
    let (context, first) = (engine.context(goal), engine.evars.next_id());
    let (term, expected) = (call.get::<Delayed>(0)?, Expected::Of(engine.conclusion(goal)));
    let proof = match instances {
        Instances::Resolved => term.elaborate(engine, &context, expected)?.term,
        Instances::Left => {
            let glob = term.glob(engine, &context, Position::Term)?;
            engine.elaborate_without_instances(&context, &glob, &expected, term.scope())?.term
        }
    };
    let mut holes = engine.evars.unassigned_in(&proof);
    holes.retain(|&hole| hole >= first);
    holes.sort();
    conclude(engine, goal, proof)?;
    Ok(holes.into_iter().map(|hole| with_written_names(engine, hole)).collect())
}

/// A binder around a hole keeps the name that the script gives it, and the hypothesis that it hides takes a new one.
fn with_written_names(engine: &mut Engine, hole: Goal) -> Goal {
    let entry = engine.evars[hole].clone();
    let locals = entry.context.to_vec();
    let mut names: Vec<Name> = locals.iter().map(|local| local.name).collect();
    for (position, local) in locals.iter().enumerate().filter(|(_, local)| local.written != local.name) {
        if let Some(hidden) = names[..position].iter().position(|&name| name == local.written)
            && !engine.world.section_context().contains(local.written)
        {
            names.swap(hidden, position);
        }
    }
    let changed = locals.iter().zip(&names).filter(|(local, name)| local.name != **name);
    let renaming: Vec<(Name, Term)> = changed.map(|(local, &name)| (local.name, Term::var(name))).collect();
    if renaming.is_empty() {
        return hole;
    }
    let rename = |term: &Term| engine.instantiate(term).substitute_vars(&renaming);
    let renamed = |(local, name): (&Local, Name)| Local::new(name, rename(&local.ty), local.value.as_ref().map(rename));
    let (context, ty) = (Context::default().extend(locals.iter().zip(names).map(renamed)), rename(&entry.ty));
    let goal = engine.evars.create(&context, ty, entry.role, entry.span);
    engine.evars.assign(hole, Term::evar(goal, entry.context.identity()));
    goal
}

/// The holes on which no other depends, as tidied goals below `parent`. The others are left to unification.
fn independent(engine: &mut Engine, parent: Goal, holes: Vec<Goal>) -> Result<Vec<Goal>> {
    let mut needed = Vec::new();
    for &hole in &holes {
        let entry = &engine.evars[hole];
        let statements =
            entry.context.iter().flat_map(|local| std::iter::once(&local.ty).chain(&local.value)).chain([&entry.ty]);
        needed.extend(statements.flat_map(|statement| engine.evars.unassigned_in(statement)));
    }
    let mut goals = Vec::new();
    for hole in holes.into_iter().filter(|hole| !needed.contains(hole)) {
        let context = engine.context(hole);
        let (subgoal, proof) = engine.subgoal(parent, &context, engine.tidy(&context, &engine.conclusion(hole))?);
        if let role @ EvarRole::Named(_) = engine.evars[hole].role {
            engine.evars.set_role(subgoal, role);
        }
        engine.evars.assign(hole, proof);
        goals.push(subgoal);
    }
    Ok(goals)
}
