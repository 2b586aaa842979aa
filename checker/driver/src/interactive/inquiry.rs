//! Questions about a snapshot. Terms are read under the hypotheses of the first goal.

use std::hash::BuildHasher;

use quod_elab::intern::{Position, intern, reference};
use quod_elab::pretype::{Expected, Typed};
use quod_elab::state::{Referent, Target};
use quod_elab::{Context, Engine, Global, Result, World};
use quod_kernel::{ConstantKind, Name, Relation, Term};
use quod_syntax::{Expr, parse_term};
use quod_tactics::{Goal, OpenGoals, ProofState, Scope};
use rustc_hash::FxBuildHasher;

use super::Snapshot;
use crate::containment::contain;
use crate::diagnostic::syntax_error;
use crate::{Diagnostic, Goals, Severity};

type Answer<T> = std::result::Result<T, Diagnostic>;

/// A declaration that a script can name.
pub struct Premise {
    pub full_name: String,
    /// The logical name of its file.
    pub unit: Name,
    /// As the command that would declare it, or `Constructor`.
    pub kind: &'static str,
    pub ty: String,
}

/// The hypotheses and the conclusion of a goal.
type Sequent = (Vec<(Name, Term, Option<Term>)>, Term);

fn sequents(proof: &ProofState, goals: &[Goal]) -> Vec<Sequent> {
    let evars = proof.evars();
    let sequent = |&goal: &Goal| {
        let locals = evars[goal].context.iter().map(|local| local.map(|term| evars.instantiate(term)));
        (locals.map(|local| (local.name, local.ty, local.value)).collect(), evars.instantiate(&evars[goal].ty))
    };
    goals.iter().map(sequent).collect()
}

/// The goals of a proof, place by place.
fn all_sequents(proof: &ProofState) -> Vec<Vec<Sequent>> {
    let OpenGoals { focused, unfocused, shelved, given_up } = proof.goals();
    let unfocused = unfocused.into_iter().flat_map(|(before, after)| [before, after]);
    [focused, shelved, given_up].into_iter().chain(unfocused).map(|goals| sequents(proof, &goals)).collect()
}

fn parse(engine: &Engine, text: &str) -> Result<Expr> {
    parse_term(text, engine.world.grammar()).map_err(syntax_error)
}

/// No hole of the term may stay open.
fn elaborate(engine: &mut Engine, context: &Context, text: &str) -> Result<Typed> {
    let glob = intern(engine.world, &parse(engine, text)?, Position::Term, &|name| context.contains(name))?;
    let first = engine.evars.next_id();
    let Typed { term, ty } = engine.elaborate(context, &glob, Expected::Anything, &Scope::default())?;
    Ok(Typed { term: engine.require_resolved(&term, first)?, ty })
}

fn kind(world: &World, global: Global) -> &'static str {
    match global {
        Global::Ind(_) => "Inductive",
        Global::Construct(..) => "Constructor",
        Global::Var(_) => "Variable",
        Global::Const(path) => match world.constant(path).map(|constant| constant.kind()) {
            Some(ConstantKind::Opaque) => "Theorem",
            Some(ConstantKind::Definition) => "Definition",
            Some(ConstantKind::Axiom) | None => "Axiom",
        },
    }
}

impl Snapshot {
    fn ask<T>(&self, question: impl FnOnce(&mut Engine, &Context) -> Result<T>) -> Answer<T> {
        self.with_engine(|engine| {
            let goal = self.proof.as_ref().and_then(|proof| proof.goals.focused().first());
            let context = goal.map_or(engine.world.section_context(), |&goal| &engine.evars[goal].context).clone();
            contain(|| question(engine, &context)).map_err(|error| {
                let error = self.with_suggestions(error);
                Diagnostic::render(Severity::Error, &error, error.span.unwrap_or_default(), engine)
            })
        })
    }

    pub fn infer(&self, term: &str) -> Answer<String> {
        self.ask(|engine, context| {
            let ty = elaborate(engine, context, term)?.ty;
            Ok(engine.print_term(context, &engine.tidy(context, &ty)?))
        })
    }

    /// The normal form, as `Compute` finds it.
    pub fn evaluate(&self, term: &str) -> Answer<String> {
        self.ask(|engine, context| {
            let term = elaborate(engine, context, term)?.term;
            Ok(engine.print_term(context, &engine.evaluate_through_opaque(context, &term)?))
        })
    }

    pub fn convertible(&self, left: &str, right: &str) -> Answer<bool> {
        self.ask(|engine, context| {
            let (left, right) = (elaborate(engine, context, left)?, elaborate(engine, context, right)?);
            engine.convertible(context, &left.term, &right.term, Relation::Equal)
        })
    }

    pub(super) fn reference(&self, name: &str) -> Answer<Global> {
        self.ask(|engine, _| {
            let variables = engine.world.section_context();
            reference(engine.world, &parse(engine, name)?, &|name| variables.contains(name))
        })
    }

    /// Sorted by module, then by name.
    pub fn premises(&self) -> Answer<Vec<Premise>> {
        self.ask(|engine, _| {
            let (world, context) = (engine.world, engine.world.section_context());
            let mut premises = Vec::new();
            for (module, name, target) in world.all_names() {
                let Target::Term(Referent::Global(global)) = target else { continue };
                let Some(path) = global.path() else { continue };
                world.check_interrupt()?;
                let ty = engine.print_term(context, &engine.type_of_global(context, global)?);
                premises.push(Premise {
                    full_name: format!("{module}.{name}"),
                    unit: path.unit,
                    kind: kind(world, global),
                    ty,
                });
            }
            Ok(premises)
        })
    }

    /// `None` outside a proof.
    pub fn goals(&self) -> Answer<Option<Goals>> {
        self.ask(|engine, _| Ok(self.proof.as_ref().map(|proof| Goals::print(engine, proof.goals.goals()))))
    }

    /// Under focus or not, shelved or given up.
    pub fn has_goals(&self) -> bool {
        self.proof.as_ref().is_some_and(|proof| proof.goals.has_goals())
    }

    /// Up to the names of bound variables.
    pub fn has_same_goals(&self, other: &Snapshot) -> bool {
        let goals = |snapshot: &Snapshot| snapshot.proof.as_ref().map(|proof| all_sequents(&proof.goals));
        goals(self) == goals(other)
    }

    /// Of the goals under focus, so equal for snapshots that have the same goals.
    pub fn goal_hash(&self) -> u64 {
        FxBuildHasher.hash_one(self.proof.as_ref().map(|proof| sequents(&proof.goals, proof.goals.focused())))
    }
}
