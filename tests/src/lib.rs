//! Runs quod beside coqc: goal by goal, name by name, on mutated proofs, and against the clock.

pub mod bench;
pub mod coqchk;
pub mod editing;
pub mod editor;
pub mod folder;
pub mod goals;
pub mod library;
pub mod mutants;
pub mod script;
pub mod service;
pub mod verdict;
pub mod workloads;
