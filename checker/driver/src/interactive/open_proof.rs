//! A proof that is run before it is known how it ends.
//!
//! Tactics build shorter terms in a proof that stays hidden. The ending is guessed from the kind of the statement, and
//! after a wrong guess the steps run again, so that the term is the one that checking a file gives.

use std::sync::Arc;

use quod_elab::commands::Statement;
use quod_elab::state::{DeclarationKind, Monitor};
use quod_elab::{Map, Result, State, World};
use quod_syntax::Sentence;
use quod_tactics::ProofState;

#[derive(Clone)]
pub(super) struct OpenProof {
    pub statement: Arc<Statement>,
    pub goals: ProofState,
    /// By position, each with the state in which it ran.
    steps: Map<usize, Arc<(State, Sentence)>>,
}

impl OpenProof {
    pub fn new(statement: Statement) -> OpenProof {
        let ends_opaque = statement.header.kind == DeclarationKind::Theorem;
        let statement = Statement { ends_opaque, ..statement };
        OpenProof { goals: ProofState::new(&statement), statement: Arc::new(statement), steps: Map::default() }
    }

    pub fn run(&mut self, world: &World, sentence: &Sentence) -> Result<()> {
        self.goals.run(world, sentence)?;
        self.steps.insert(self.steps.len(), Arc::new((world.unrecorded().clone(), sentence.clone())));
        Ok(())
    }

    /// The statement and the goals as they are if the ending is known from the start. `monitor` hears the steps again.
    pub fn ending(&self, ends_opaque: bool, monitor: &Monitor) -> Result<(Statement, ProofState)> {
        let statement = Statement { ends_opaque, ..Statement::clone(&self.statement) };
        if ends_opaque == self.statement.ends_opaque {
            return Ok((statement, self.goals.clone()));
        }
        let mut goals = ProofState::new(&statement);
        for position in 0..self.steps.len() {
            let (state, sentence) = &*self.steps[&position];
            goals.run(&World::new(state, monitor), sentence)?;
        }
        Ok((statement, goals))
    }
}
