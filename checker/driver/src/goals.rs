//! The goals of a proof as text. They serialise as rocq-lsp's do.

use quod_elab::{Engine, Local};
use quod_tactics::OpenGoals;
use serde::Serialize;

/// Neighbours with the same type and value.
#[derive(Clone, Debug, Serialize)]
pub struct Hypothesis {
    pub names: Vec<String>,
    #[serde(rename = "def")]
    pub value: Option<String>,
    pub ty: String,
}

/// What tells a goal from the others of its proof.
#[derive(Clone, Debug, Serialize)]
struct Identity {
    evar: (&'static str, u32),
    name: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Goal {
    info: Identity,
    #[serde(rename = "hyps")]
    pub hypotheses: Vec<Hypothesis>,
    #[serde(rename = "ty")]
    pub conclusion: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct Goals {
    #[serde(rename = "goals")]
    pub focused: Vec<Goal>,
    /// For each bullet and brace, innermost first, the goals before and after it.
    #[serde(rename = "stack")]
    pub unfocused: Vec<(Vec<Goal>, Vec<Goal>)>,
    #[serde(rename = "shelf")]
    pub shelved: Vec<Goal>,
    pub given_up: Vec<Goal>,
}

fn print_goal(engine: &Engine, goal: quod_tactics::Goal) -> Goal {
    let quod_elab::Evar { context, ty, role, .. } = &engine.evars[goal];
    let locals: Vec<Local> = context.to_vec().iter().map(|local| local.map(|part| engine.instantiate(part))).collect();
    let hypothesis = |group: &[Local]| Hypothesis {
        names: group.iter().map(|local| local.name.to_string()).collect(),
        value: group[0].value.as_ref().map(|value| engine.print_term(context, value)),
        ty: engine.print_type(context, &group[0].ty),
    };
    let groups = locals.chunk_by(|left, right| left.ty == right.ty && left.value == right.value);
    let name = if let quod_elab::EvarRole::Named(name) = role { Some(name.to_string()) } else { None };
    Goal {
        info: Identity { evar: ("Ser_Evar", goal.0), name },
        hypotheses: groups.map(hypothesis).collect(),
        conclusion: engine.print_conclusion(context, ty).trim_start().to_owned(),
    }
}

impl Goals {
    /// `engine` has the evars of the proof.
    pub(crate) fn print(engine: &Engine, OpenGoals { focused, unfocused, shelved, given_up }: OpenGoals) -> Goals {
        let print = |goals: Vec<_>| goals.into_iter().map(|goal| print_goal(engine, goal)).collect();
        let unfocused = unfocused.into_iter().map(|(before, after)| (print(before), print(after))).collect();
        Goals { focused: print(focused), unfocused, shelved: print(shelved), given_up: print(given_up) }
    }
}
