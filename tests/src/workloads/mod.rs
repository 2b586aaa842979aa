//! Generated scripts, each of which stresses one part of a checker. Both checkers accept them at every size.

mod computation;
mod definitions;
mod proofs;

use crate::folder::Folder;

/// A family of scripts that grow with one number.
pub struct Workload {
    /// How the command line names it.
    pub name: &'static str,
    /// What the size counts.
    pub unit: &'static str,
    /// The larger of the two sizes that are measured. coqc takes a few seconds on it.
    pub size: usize,
    pub script: fn(usize) -> String,
}

impl Workload {
    /// A folder whose one file is the script of this size.
    pub fn folder(&self, size: usize) -> anyhow::Result<Folder> {
        Folder::of_texts([("Work.v".into(), (self.script)(size))])
    }

    /// A tenth of the size and the size, unless there is nothing to divide.
    pub fn sizes(&self) -> impl Iterator<Item = usize> {
        [self.size / 10, self.size].into_iter().filter(|&size| size > 0)
    }
}

/// A file that is full of proofs.
pub const PROOFS: Workload = Workload { name: "shifting", unit: "lemmas", size: 60, script: proofs::shifting_lemmas };

/// One whose proofs are hardly more work than its statements.
pub const SHORT_PROOFS: Workload = Workload { name: "lia", unit: "goals", size: 600, script: proofs::index_arithmetic };

/// A file that is full of definitions.
pub const DEFINITIONS: Workload =
    Workload { name: "intrinsic", unit: "typed terms", size: 400, script: definitions::intrinsic_terms };

/// Definitions and proofs in turn, as most files have them.
pub const MIXED: Workload = Workload { name: "fixpoints", unit: "functions", size: 800, script: proofs::fixpoints };

const SOUNDNESS: Workload = Workload { name: "soundness", unit: "operators", size: 24, script: proofs::type_soundness };

const INDUCTIVES: Workload =
    Workload { name: "inductives", unit: "types", size: 300, script: definitions::inductive_types };

/// Those in which no jet ever runs.
pub const WITHOUT_ARITHMETIC: &[Workload] = &[SOUNDNESS, MIXED, DEFINITIONS, INDUCTIVES];

pub const ALL: &[Workload] = &[
    SOUNDNESS,
    MIXED,
    DEFINITIONS,
    SHORT_PROOFS,
    PROOFS,
    INDUCTIVES,
    Workload { name: "functor", unit: "functions", size: 400, script: proofs::section_in_functor },
    Workload { name: "reflexivity", unit: "steps", size: 3600, script: computation::interpreter_by_conversion },
    Workload { name: "vm_compute", unit: "steps", size: 90_000, script: computation::interpreter_by_vm },
    Workload { name: "tree", unit: "leaves", size: 1 << 23, script: computation::tree },
    Workload { name: "lets", unit: "lets", size: 20, script: computation::doubling_lets },
    Workload { name: "start-up", unit: "sentence", size: 1, script: |_| "Require Import List ZArith Lia.\n".into() },
];

/// The texts for `0..count`, one after another.
fn repeated(count: usize, text: impl Fn(usize) -> String) -> String {
    (0..count).map(text).collect()
}
