//! A source that goes on after its errors, as a file does.

use quod_audit::Subject;
use quod_elab::error;
use quod_syntax::{SentenceClass, Span, next_sentence};

use super::snapshot::{is_discarded, leaves_proof};
use super::{Snapshot, Transcript};
use crate::containment::contain;
use crate::{Declaration, Severity};

impl Snapshot {
    /// Runs all of `source`, and audits what it declares. A proof that it does not end stays open.
    pub fn submit(&self, source: &str) -> (Snapshot, Transcript, Vec<Declaration>) {
        let mut next = self.for_new_text();
        let mut transcript = next.run_recovering(source, 0, 0);
        let declarations = contain(|| next.audit_declarations(&transcript.declared)).unwrap_or_else(|error| {
            transcript.diagnostics.push(next.render(Severity::Error, &error, Span::default()));
            Vec::new()
        });
        (next, transcript, declarations)
    }

    /// Runs `text` from `offset`. After an error the steps of the proof are skipped, and its ending leaves it unproved.
    /// Queries before `heard_from` are skipped too.
    pub(super) fn run_recovering(&mut self, text: &str, mut offset: usize, heard_from: u32) -> Transcript {
        let (mut transcript, mut is_skipping) = (Transcript::default(), false);
        loop {
            let raw = match next_sentence(text, offset) {
                Ok(Some(raw)) => raw,
                Ok(None) => return transcript,
                Err(error) => {
                    transcript.diagnostics.push(self.unreadable(error));
                    return transcript;
                }
            };
            offset = raw.span.range().end;
            if raw.class == SentenceClass::Query && raw.span.start < heard_from {
                continue;
            }
            let is_command = raw.class == SentenceClass::Command;
            let is_step = matches!(raw.class, SentenceClass::Step | SentenceClass::Proof);
            let is_ending = !is_command && !is_step && raw.class != SentenceClass::Query;
            is_skipping &= is_step || is_ending || self.proof.is_some();
            if !is_skipping || is_command || (raw.class == SentenceClass::Abort && self.proof.is_some()) {
                let result = self.parse(text, raw.span).and_then(|sentence| {
                    if leaves_proof(&sentence.command) && !is_discarded(&sentence.controls) {
                        self.end_forgotten_proof(raw.span, &mut transcript);
                        is_skipping = false;
                    }
                    self.step(&sentence, &mut transcript)
                });
                if let Err(error) = result {
                    transcript.diagnostics.push(error);
                    is_skipping |= is_step || is_ending || self.proof.is_none();
                }
            }
            if is_ending && std::mem::take(&mut is_skipping) {
                self.abandon(raw.span, &mut transcript);
            }
        }
    }

    fn end_forgotten_proof(&mut self, sentence: Span, transcript: &mut Transcript) {
        let Some(proof) = &self.proof else { return };
        let error = error!(IncompleteProof, "The proof of {} is not ended.", proof.statement.header.name.name);
        transcript.diagnostics.push(self.render(Severity::Error, &error, sentence));
        self.abandon(sentence, transcript);
    }

    /// Declares the statement of the open proof, if there is one, as a theorem that has failed.
    fn abandon(&mut self, sentence: Span, transcript: &mut Transcript) {
        let Some(proof) = self.proof.take() else { return };
        match contain(|| proof.statement.end_opaque(&self.state, &self.services())) {
            Ok((outcome, _)) => {
                self.state = outcome.state;
                self.concluded = outcome.declared.first().map(|declared| Subject::Global(declared.path));
                transcript.declared.extend(outcome.declared);
            }
            Err(error) => transcript.diagnostics.push(self.render(Severity::Error, &error, sentence)),
        }
    }
}
