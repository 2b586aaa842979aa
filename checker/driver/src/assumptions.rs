//! `Print Assumptions`, in coqc's words, since scripts search for them.

use quod_audit::{Assumption, Audit, Reason, Subject};
use quod_elab::state::{Monitor, Referent};
use quod_elab::{Engine, Global, State, World};

use crate::containment::contain;
use crate::diagnostic::plain_message;

pub(crate) fn subject(global: Global) -> Subject {
    match global {
        Global::Var(name) => Subject::Variable(name),
        Global::Const(path) | Global::Ind(path) | Global::Construct(path, _) => Subject::Global(path),
    }
}

pub(crate) fn print(audit: &mut Audit, state: &State, global: Global) -> String {
    let assumptions = audit.assumptions_and_parameters(state.env(), subject(global));
    if assumptions.is_empty() {
        return "Closed under the global context".into();
    }
    let monitor = Monitor::default();
    let world = World::new(state, &monitor);
    let (variables, axioms): (Vec<Assumption>, _) = assumptions.iter().partition(|it| it.reason == Reason::Variable);
    let mut lines = Vec::new();
    for (heading, group) in [("Section Variables:", variables), ("Axioms:", axioms)] {
        lines.extend((!group.is_empty()).then(|| heading.to_owned()));
        lines.extend(group.into_iter().map(|assumption| describe(&world, assumption)));
    }
    lines.join("\n")
}

fn describe(world: &World, Assumption { subject, reason }: Assumption) -> String {
    let env = world.unrecorded().env();
    let (global, ty) = match subject {
        Subject::Variable(name) => (Global::Var(name), env.variable(name).map(|variable| variable.ty())),
        Subject::Global(path) if env.inductive(path).is_some() => (Global::Ind(path), None),
        Subject::Global(path) => (Global::Const(path), env.constant(path).map(|constant| constant.ty())),
    };
    let name = world.shortest_name(Referent::Global(global));
    let ty = || {
        let context = world.section_context();
        let printed = contain(|| Ok(ty.map(|ty| Engine::new(world).print_term(context, ty)).unwrap_or_default()));
        printed.unwrap_or_else(|error| plain_message(&error))
    };
    match reason {
        Reason::Variable => format!("{name}\n: {}", ty()),
        Reason::Axiom | Reason::Unproved => format!("{name} : {}", ty()),
        Reason::Guard => format!("{name} is assumed to be guarded."),
        Reason::Positivity => format!("{name} is assumed to be positive."),
        Reason::Universes => format!("{name} relies on an unsafe hierarchy."),
    }
}
