//! One file as it stands in the editor: the interface of an earlier text, and the proofs that have changed since.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use quod_elab::State;
use quod_kernel::{Digest, Name};
use quod_syntax::Span;
use rustc_hash::FxHashSet;

use crate::Diagnostic;
use crate::interface::{Findings, Interface};
use crate::proof::Outcome;
use crate::verdict::Verdict;

/// A proof whose text is no longer the one that the interface pass saw.
#[derive(Clone)]
pub(super) struct Revision {
    /// Among the proofs of the interface.
    pub position: usize,
    /// How far this revision and the earlier ones have moved what follows.
    pub shift: i32,
    /// `None` while it runs. Its spans count as if nothing before the proof had changed.
    pub outcome: Option<Arc<Outcome>>,
    pub cache_key: Option<Digest>,
}

#[derive(Clone)]
pub(super) enum Stage {
    /// The proofs of the interface are running.
    Checking,
    /// The proof at this position is running again, and the findings lack it.
    Revising(usize, Findings),
    Settled(Findings),
}

/// Its methods take and give offsets into the present text.
#[derive(Clone)]
pub struct Draft {
    pub(super) path: PathBuf,
    pub(super) text: Arc<str>,
    pub(super) interface: Arc<Interface>,
    /// By position.
    pub(super) revisions: Vec<Revision>,
    pub(super) stage: Stage,
    /// The theorems whose proofs do not count, for a conflict of universes.
    pub(super) refused: Arc<FxHashSet<quod_kernel::Path>>,
    pub(super) inconsistent_from: Option<u32>,
}

impl Draft {
    pub(super) fn new(path: PathBuf, text: Arc<str>, interface: Arc<Interface>) -> Draft {
        let (revisions, refused, inconsistent_from) = Default::default();
        Draft { path, text, interface, revisions, stage: Stage::Checking, refused, inconsistent_from }
    }

    pub(super) fn settled(self, verdict: &Verdict) -> Draft {
        let proved = self.interface.jobs.iter().filter(|job| job.finished().is_some_and(|it| it.evidence.is_some()));
        let mut refused: FxHashSet<_> = proved.map(|job| job.theorem).collect();
        for (path, _) in verdict.proofs.iter().chain(&verdict.section_proofs) {
            refused.remove(path);
        }
        let stage = Stage::Settled(verdict.findings.reopened());
        Draft { stage, refused: Arc::new(refused), inconsistent_from: verdict.inconsistent_from, ..self }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The logical name of the file.
    pub fn unit(&self) -> Name {
        self.interface.state.unit()
    }

    /// Whether it requires the file with this logical name, directly or not.
    pub fn requires(&self, unit: Name) -> bool {
        self.interface.state.has_library(unit)
    }

    pub fn text(&self) -> &Arc<str> {
        &self.text
    }

    /// Whether its diagnostics are all that a check would give.
    pub fn is_settled(&self) -> bool {
        matches!(self.stage, Stage::Settled(_))
    }

    pub(super) fn has_conflict(&self) -> bool {
        !self.refused.is_empty() || self.inconsistent_from.is_some()
    }

    /// Those known so far, in source order.
    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        let mut findings = match &self.stage {
            Stage::Settled(findings) | Stage::Revising(_, findings) => findings.clone(),
            Stage::Checking => {
                let mut findings = self.interface.findings.reopened();
                for (job, outcome) in self.interface.jobs.iter().filter_map(|job| Some((job, job.finished()?))) {
                    findings.add_proof(&self.text, &job.gaps, job.name, outcome);
                }
                findings
            }
        };
        findings.finish();
        findings.diagnostics
    }

    /// The proofs that have yet to finish. Neighbours are joined.
    pub fn pending(&self) -> Vec<Span> {
        let positions = match self.stage {
            Stage::Checking => 0..self.interface.proofs.len(),
            Stage::Revising(position, _) => position..position + 1,
            Stage::Settled(_) => 0..0,
        };
        let waiting: Vec<usize> = positions.filter(|&position| self.outcome(position).is_none()).collect();
        let runs = waiting.chunk_by(|earlier, later| earlier + 1 == *later);
        runs.map(|run| self.body(run[0]).to(self.body(run[run.len() - 1]))).collect()
    }

    pub(super) fn revision(&self, position: usize) -> Option<&Revision> {
        Some(&self.revisions[self.revisions.binary_search_by_key(&position, |revision| revision.position).ok()?])
    }

    pub(super) fn outcome(&self, position: usize) -> Option<&Arc<Outcome>> {
        match self.revision(position) {
            Some(revision) => revision.outcome.as_ref(),
            None => self.interface.proofs[position].job.finished(),
        }
    }

    /// How far the start of the proof at `position` has moved.
    pub(super) fn shift(&self, position: usize) -> i32 {
        let count = self.revisions.partition_point(|revision| revision.position < position);
        self.revisions[..count].last().map_or(0, |revision| revision.shift)
    }

    pub(super) fn body(&self, position: usize) -> Span {
        let body = self.interface.proofs[position].body;
        body.shifted(self.shift(position)).to(body.shifted(self.shift(position + 1)))
    }

    /// How many proofs start at or before `offset`.
    fn proofs_before(&self, offset: u32) -> usize {
        let (mut low, mut high) = (0, self.interface.proofs.len());
        while low < high {
            let middle = low.midpoint(high);
            (low, high) = if self.body(middle).start <= offset { (middle + 1, high) } else { (low, middle) };
        }
        low
    }

    pub(super) fn proof_at(&self, offset: u32) -> Option<usize> {
        self.proofs_before(offset).checked_sub(1).filter(|&position| self.body(position).touches(offset))
    }

    /// Where a span of the interface is now. It must not be inside a revised proof.
    pub(super) fn moved(&self, span: Span) -> Span {
        span.shifted(self.shift(self.interface.proofs.partition_point(|site| site.body.end <= span.start)))
    }

    /// The offset in the text of the interface. A revised proof has no commands, so its start stands for all of it.
    pub(super) fn original(&self, offset: u32) -> u32 {
        let count = self.proofs_before(offset);
        match count.checked_sub(1) {
            Some(last) if self.revision(last).is_some() && offset < self.body(last).end => {
                self.interface.proofs[last].body.start
            }
            _ => offset.wrapping_add_signed(-self.shift(count)),
        }
    }

    /// As the sentences that end by `offset` have left it.
    pub(super) fn state_at(&self, offset: u32) -> &State {
        self.interface.state_after(self.original(offset))
    }
}
