//! An edit inside one proof. Apart from comparing and copying the text, nothing here depends on the size of the file.

use std::sync::Arc;

use quod_elab::state::Monitor;
use quod_syntax::{SentenceClass, Span, next_sentence};

use super::draft::{Draft, Revision, Stage};
use crate::context::Context;
use crate::interface::{Findings, Site, is_outside_proofs, is_proof_step};
use crate::proof::{Evidence, Outcome, Script};

/// Slices of this length are compared at once.
const CHUNK: usize = 256;

fn common_prefix(left: &[u8], right: &[u8]) -> usize {
    let equal = left.chunks(CHUNK).zip(right.chunks(CHUNK)).take_while(|(left, right)| left == right);
    let whole: usize = equal.map(|(chunk, _)| chunk.len()).sum();
    whole + left[whole..].iter().zip(&right[whole..]).take_while(|(left, right)| left == right).count()
}

/// The sentences that may say `Proof using`, which the interface pass has acted on.
fn declared_uses(script: &Script) -> impl Iterator<Item = &str> {
    let openings = script.steps.iter().filter(|step| step.class == SentenceClass::Proof);
    openings.map(|step| &script.text[step.span.range()]).filter(|sentence| sentence.contains("using"))
}

/// `old` with the steps and the ending in `body`, if they are a self-contained proof that ends as `old` does. While a
/// step lacks its period it takes in the ending, and is then both the last step and the ending.
///
/// Its text keeps all that precedes the old proof, so the spans in the old state stay outside its sentences.
fn rescript(old: &Script, start: usize, body: &str) -> Option<Script> {
    let text: Arc<str> = [&old.text[..start], body].concat().into();
    let (mut steps, mut offset) = (Vec::new(), start);
    let ending = loop {
        let raw = next_sentence(&text, offset).ok()??;
        offset = raw.span.range().end;
        if !is_proof_step(&text, &old.state, &raw) {
            break (text[raw.span.range().start..] == old.text[old.ending.range()]).then_some(raw.span)?;
        }
        steps.push(raw);
        if offset == text.len() {
            break raw.span;
        }
    };
    let script = Script { text, steps, ending, ..old.clone() };
    let follows_period = body.starts_with(|first: char| first.is_ascii_whitespace());
    (follows_period && declared_uses(&script).eq(declared_uses(old))).then_some(script)
}

fn has_lost_ending(script: &Script) -> bool {
    script.steps.last().is_some_and(|step| step.span == script.ending)
}

/// Whether the rest of the project would be checked just the same after the `new` outcome of `script` as after the
/// one that the last check had.
fn is_interchangeable(script: &Script, checked: &Outcome, new: &Outcome) -> bool {
    if script.promise.is_some() && !script.state.in_section() {
        // Only universe constraints leave such a proof, and those that have been merged once are consistent.
        let merged = checked.evidence.as_ref().map_or(&[][..], |evidence| &evidence.constraints);
        return new.evidence.iter().flat_map(|evidence| &evidence.constraints).all(|added| merged.contains(added));
    }
    let leaks_alike = match (&checked.evidence, &new.evidence) {
        // The `End` of its section takes the variables that it uses, and keeps what it depends on.
        (Some(Evidence { proof, constraints, premises }), Some(new)) => {
            (&proof.dependencies, constraints, premises) == (&new.proof.dependencies, &new.constraints, &new.premises)
        }
        // A transparent body is part of the state.
        _ => checked.body.is_none() && new.body.is_none(),
    };
    leaks_alike && checked.failure.is_some() == new.failure.is_some()
}

/// A revision whose proof has yet to run.
pub(super) struct Revising {
    /// With the new text, but still at the old stage.
    draft: Draft,
    position: usize,
    script: Script,
    /// All but those of the proof, in their new places.
    findings: Findings,
}

impl Revising {
    /// `None` unless `text` differs from that of a settled draft in the steps of one self-contained proof.
    pub fn of(draft: &Draft, text: &Arc<str>) -> Option<Revising> {
        let Stage::Settled(findings) = &draft.stage else { return None };
        let position = draft.proof_at(common_prefix(draft.text.as_bytes(), text.as_bytes()) as u32)?;
        let (site, old) = (&draft.interface.proofs[position], draft.body(position));
        let growth = i32::try_from(text.len()).ok()? - i32::try_from(draft.text.len()).ok()?;
        let new = Span { start: old.start, end: old.end.checked_add_signed(growth)? };
        if !site.is_self_contained || text.get(new.range().end..)? != &draft.text[old.range().end..] {
            return None;
        }
        let script = rescript(&site.script, site.body.range().start, text.get(new.range())?)?;
        if has_lost_ending(&script) {
            // It counts as a failed `Qed`, and goes on until a sentence that no proof can have.
            let next = next_sentence(text, new.range().end).ok()?;
            if script.promise.is_none() || next.is_some_and(|next| !is_outside_proofs(text, &next)) {
                return None;
            }
        }

        // What the interface pass has said of the proof's ending would not be said again.
        let (mut findings, outcome) = (findings.clone(), draft.outcome(position)?);
        if findings.remove(old) != outcome.warnings.len() + usize::from(outcome.failure.is_some()) {
            return None;
        }
        findings.shift(old.end, growth);

        let mut draft = Draft { text: Arc::clone(text), ..draft.clone() };
        let index = draft.revisions.partition_point(|revision| revision.position < position);
        if draft.revision(position).is_none() {
            let shift = draft.shift(position);
            draft.revisions.insert(index, Revision { position, shift, outcome: None, cache_key: None });
        }
        draft.revisions[index].outcome = None;
        draft.revisions[index..].iter_mut().for_each(|revision| revision.shift += growth);
        Some(Revising { draft, position, script, findings })
    }

    /// The file while the proof runs.
    pub fn draft(&self) -> Draft {
        Draft { stage: Stage::Revising(self.position, self.findings.clone()), ..self.draft.clone() }
    }

    /// `None` if the outcome bears on more than the proof itself.
    pub fn run(self, context: &Context) -> Option<Draft> {
        let Revising { mut draft, position, script, mut findings } = self;
        let outcome = match has_lost_ending(&script) {
            // Without a failure in a step, the error would be outside the proof, on its name.
            true => Some(script.run_steps(context, &Monitor::default()).outcome().clone())
                .filter(|it| it.failure.is_some())?,
            false => script.outcome(context),
        };
        let Site { job, script: checked, .. } = &draft.interface.proofs[position];
        if !is_interchangeable(&script, job.finished()?, &outcome) {
            return None;
        }
        let mut own = Findings::default();
        own.add_proof(&script.text, &job.gaps, script.statement.header.name.name, &outcome);
        own.shift(0, draft.shift(position));
        findings.append(own);

        // One entry per proof keeps the cache from growing with every keystroke.
        let (unit, key, checked_key) = (draft.unit(), script.cache_key(context), checked.cache_key(context));
        let revision = draft.revisions.iter_mut().find(|revision| revision.position == position)?;
        let replaced =
            std::mem::replace(&mut revision.cache_key, key).filter(|old| ![key, checked_key].contains(&Some(*old)));
        if let Some((cache, replaced)) = context.cache.as_ref().zip(replaced) {
            cache.remove(unit, replaced);
        }
        revision.outcome = Some(Arc::new(outcome));
        Some(Draft { stage: Stage::Settled(findings), ..draft })
    }
}
