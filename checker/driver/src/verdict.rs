//! A file with its proofs. None counts until its universe constraints have been merged, in source order, with those
//! of the file's statements and of all the proofs beneath it.

use std::collections::BTreeMap;
use std::sync::Arc;

use quod_elab::state::Monitor;
use quod_elab::{Engine, Error, State, World};
use quod_kernel::{Constraint, Env, Name, Path};
use quod_syntax::Span;

use crate::interface::{Findings, Interface};
use crate::proof::{Job, Outcome};
use crate::{Diagnostic, Severity};

/// For each file, the constraints that its accepted proofs add to those of its library.
type ProofConstraints = BTreeMap<Name, Arc<[Constraint]>>;

pub(crate) struct Verdict {
    pub findings: Findings,
    /// The accepted proofs outside sections. `End` has had the others checked again, and the state holds those.
    pub proofs: Vec<(Path, Arc<Outcome>)>,
    /// The proofs as they stood inside their sections.
    pub section_proofs: Vec<(Path, Arc<Outcome>)>,
    /// Of this file and all beneath it.
    constraints: ProofConstraints,
    /// Where the file starts to contradict the proofs beneath it. Nothing from there on counts as checked.
    pub inconsistent_from: Option<u32>,
}

/// The constraints of one proof, or of all the proofs of another file.
struct Group<'a> {
    /// The other file.
    unit: Option<Name>,
    /// The offset from which they are in force.
    from: u32,
    constraints: &'a [Constraint],
}

impl Group<'_> {
    fn applies(&self, sentence: Span, state: &State) -> bool {
        self.from <= sentence.start && self.unit.is_none_or(|unit| state.has_library(unit))
    }
}

struct Merge<'h, 'a> {
    /// Gives the state after each sentence.
    history: &'a dyn Fn() -> &'h [(Span, State)],
    /// That of the end of the file, with the accepted groups.
    env: Env,
    accepted: Vec<Group<'a>>,
}

impl<'a> Merge<'_, 'a> {
    /// On a conflict, the error is placed where a checker that goes sentence by sentence would stop.
    fn add(&mut self, group: Group<'a>, owner: &dyn std::fmt::Display) -> Result<(), Diagnostic> {
        let merged = self.env.add_constraints(group.constraints);
        self.accepted.push(group);
        let conflict = match merged {
            Ok(env) => {
                self.env = env;
                return Ok(());
            }
            Err(conflict) => Error::from(conflict),
        };
        let is_consistent = |(sentence, state): &(Span, State)| {
            let mut groups = self.accepted.iter().filter(|group| group.applies(*sentence, state));
            groups.try_fold(state.env().clone(), |env, group| env.add_constraints(group.constraints)).is_ok()
        };
        let snapshots = (self.history)();
        let (sentence, state) = &snapshots[snapshots.partition_point(is_consistent).min(snapshots.len() - 1)];
        self.accepted.pop();
        let conflict = conflict.with_note(format!("The constraints come from {owner}."));
        Err(Diagnostic::render(
            Severity::Error,
            &conflict,
            *sentence,
            &Engine::new(&World::new(state, &Monitor::default())),
        ))
    }
}

impl Verdict {
    /// `imports` are the verdicts of the files that this one requires. Only a conflict asks for the `history`.
    pub fn new<'a>(
        text: &str,
        interface: &Interface,
        history: &dyn Fn() -> &'a [(Span, State)],
        proofs: &[(&Job, &Arc<Outcome>)],
        imports: &[&Verdict],
    ) -> Verdict {
        let beneath = imports.iter().flat_map(|import| &import.constraints);
        let loaded = beneath.filter(|(unit, _)| interface.state.has_library(**unit));
        let beneath: ProofConstraints = loaded.map(|(unit, constraints)| (*unit, Arc::clone(constraints))).collect();
        let mut verdict = Verdict {
            findings: interface.findings.clone(),
            proofs: Vec::new(),
            section_proofs: Vec::new(),
            constraints: beneath.clone(),
            inconsistent_from: None,
        };
        let mut merge = Merge { history, env: interface.state.env().clone(), accepted: Vec::new() };
        for (&unit, constraints) in &beneath {
            if let Err(error) =
                merge.add(Group { unit: Some(unit), from: 0, constraints }, &format_args!("the proofs of {unit}"))
            {
                verdict.inconsistent_from = verdict.inconsistent_from.into_iter().chain([error.span.start]).min();
                verdict.findings.diagnostics.push(error);
            }
        }
        let mut own = Vec::new();
        for &(&Job { theorem: path, name, ending, is_in_section, ref gaps, .. }, outcome) in proofs {
            verdict.findings.add_proof(text, gaps, name, outcome);
            let is_consistent = verdict.inconsistent_from.is_none_or(|offset| ending.end <= offset);
            let Some(evidence) = outcome.evidence.as_ref().filter(|_| is_consistent) else { continue };
            if is_in_section {
                verdict.section_proofs.push((path, Arc::clone(outcome)));
                continue;
            }
            let group = Group { unit: None, from: ending.start, constraints: &evidence.constraints };
            match merge.add(group, &format_args!("the proof of {name}")) {
                Ok(()) => {
                    own.extend(&evidence.constraints);
                    verdict.proofs.push((path, Arc::clone(outcome)));
                }
                Err(error) => verdict.findings.diagnostics.push(error),
            }
        }
        own.sort_unstable();
        own.dedup();
        if !own.is_empty() {
            verdict.constraints.insert(interface.state.unit(), own.into());
        }
        verdict.findings.finish();
        verdict
    }
}
