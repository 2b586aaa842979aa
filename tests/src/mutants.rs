//! Deletes one tactic sentence at a time, and asks both checkers for their verdict.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::folder::Folder;
use crate::script::{line_of, proof_steps};
use crate::verdict::Verdict;

pub struct Mutant {
    pub script: PathBuf,
    pub line: usize,
    pub deleted: String,
    pub coqc: Verdict,
    pub quod: Verdict,
}

impl Mutant {
    pub fn same_verdict(&self) -> bool {
        self.coqc.accepted == self.quod.accepted
    }
}

/// Tries `count` different mutants of a compiled folder, or all if it has fewer. The seed decides which.
pub fn run(folder: &Folder, count: usize, seed: u64) -> Result<Vec<Mutant>> {
    let texts = folder.scripts.iter().map(|script| folder.read(script)).collect::<Result<Vec<_>>>()?;
    let mut tactics = Vec::new();
    for (script, text) in folder.scripts.iter().zip(&texts) {
        let sentences = proof_steps(text)?.into_iter().filter(|step| text[step.clone()].ends_with('.'));
        tactics.extend(sentences.map(|step| (script, text, step)));
    }
    ensure!(!tactics.is_empty(), "the folder has no tactic sentence");
    fastrand::Rng::with_seed(seed).shuffle(&mut tactics);
    let mut mutants = Vec::new();
    for (script, text, step) in tactics.into_iter().take(count) {
        let line_breaks = "\n".repeat(text[step.clone()].matches('\n').count());
        let [coqc, quod] = folder.verdicts(script, &[&text[..step.start], &line_breaks, &text[step.end..]].concat())?;
        mutants.push(Mutant {
            script: script.clone(),
            line: line_of(text, step.start),
            deleted: text[step].to_owned(),
            coqc,
            quod,
        });
    }
    Ok(mutants)
}
