//! The files of a project at one moment. Any thread may question it, while the session goes on to the next.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use quod_audit::Audit;
use quod_elab::State;
use quod_elab::state::{Declared, Message};
use rustc_hash::FxHashMap;

use super::Draft;
use super::goals::Trace;
use crate::context::Context;
use crate::{Canceller, Declaration, assumptions, report};

#[derive(Clone)]
pub struct Snapshot {
    context: Arc<Context>,
    drafts: BTreeMap<PathBuf, Arc<Draft>>,
    /// Of the proof whose goals were last asked for.
    pub(super) trace: Arc<Mutex<Option<Trace>>>,
}

/// Answers questions about one file of a snapshot.
pub struct Inspector<'s> {
    pub(super) snapshot: &'s Snapshot,
    pub(super) draft: &'s Draft,
    /// With a canceller of its own.
    pub(super) context: Context,
}

impl Snapshot {
    pub(super) fn new(context: &Arc<Context>) -> Snapshot {
        Snapshot { context: Arc::clone(context), drafts: BTreeMap::new(), trace: Arc::default() }
    }

    pub(super) fn insert(&mut self, draft: Draft) {
        self.drafts.insert(draft.path.clone(), Arc::new(draft));
    }

    /// A file comes no sooner than those that it requires.
    pub fn draft(&self, path: &Path) -> Option<&Arc<Draft>> {
        self.drafts.get(path)
    }

    pub fn drafts(&self) -> impl Iterator<Item = &Arc<Draft>> {
        self.drafts.values()
    }

    /// Until then, the proofs that are still running count as unproved.
    pub fn is_settled(&self) -> bool {
        self.drafts().all(|draft| draft.is_settled())
    }

    /// `draft` is one of its own.
    pub fn inspect<'s>(&'s self, draft: &'s Draft, canceller: Canceller) -> Inspector<'s> {
        let (settings, built_in) = (self.context.settings.clone(), Arc::clone(&self.context.built_in));
        Inspector { snapshot: self, draft, context: Context::new(settings, built_in, canceller) }
    }
}

impl Inspector<'_> {
    /// Lends an audit for `state`. It visits only what it is asked about, so no edit pays for one.
    pub(super) fn with_audit<T>(&self, state: &State, work: impl FnOnce(&mut Audit) -> T) -> T {
        let mut proofs = FxHashMap::default();
        for draft in self.snapshot.drafts() {
            for (position, site) in draft.interface.proofs.iter().enumerate() {
                let (script, path) = (&site.script, site.job.theorem);
                // The `End` of a section replaces the proofs inside it.
                let is_current = !script.state.in_section() || (state.in_section() && path.unit == state.unit());
                let evidence = draft.outcome(position).and_then(|outcome| outcome.evidence.as_ref());
                if let Some(evidence) = evidence.filter(|_| is_current && !draft.refused.contains(&path)) {
                    proofs.insert(path, &evidence.proof);
                }
            }
        }
        let generics = crate::report::generics_of([&*self.draft.interface]);
        work(&mut Audit::new(&proofs).with_generics(&generics))
    }

    /// Every declaration of the file, in order.
    pub fn declarations(&self) -> Vec<Declaration> {
        let (draft, state) = (self.draft, &self.draft.interface.state);
        self.with_audit(state, |audit| {
            let declaration = |declared: &Declared| {
                let is_inconsistent = draft.inconsistent_from.is_some_and(|from| from < declared.span.end);
                let declaration = report::declaration(audit, state.env(), declared, is_inconsistent, false);
                Declaration { span: draft.moved(declared.span), ..declaration }
            };
            draft.interface.declarations.iter().map(declaration).collect()
        })
    }

    pub(super) fn render(&self, state: &State, message: &Message) -> String {
        match message {
            Message::Text(text) => text.clone(),
            Message::Assumptions(global) => self.with_audit(state, |audit| assumptions::print(audit, state, *global)),
        }
    }
}
