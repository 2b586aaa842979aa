//! A file from which snapshots are taken, and the files that it or they require.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, TryLockError};
use std::time::Duration;

use quod_elab::state::Library;
use quod_elab::{Map, State, error};
use quod_kernel::Name;
use quod_syntax::{RawSentence, SentenceClass, Span, next_sentence};
use rustc_hash::FxHashMap;

use super::{Snapshot, Transcript};
use crate::context::{Context, lock};
use crate::interface::Interface;
use crate::project::{Request, Sources, Target};
use crate::proof::Job;
use crate::{BuiltIn, Canceller, Diagnostic, Project, ProjectError, Retention, Session, Settings};

/// The `Qed` proofs of files, by unit and then by theorem.
pub(super) type Jobs = Map<Name, Arc<FxHashMap<quod_kernel::Path, Arc<Job>>>>;

/// Adds the proofs of a file that end by `end`.
fn add_jobs(jobs: &mut Jobs, interface: &Interface, end: u32) {
    let ended = interface.jobs.iter().filter(|job| job.ending.end <= end);
    let by_theorem = ended.map(|job| (job.theorem, Arc::clone(job)));
    jobs.insert(interface.state.unit(), Arc::new(by_theorem.collect()));
}

pub(super) struct Document {
    pub path: PathBuf,
    pub context: Arc<Context>,
    session: Mutex<Session>,
}

impl Document {
    pub fn new(project: &Project, path: &Path, built_in: Arc<BuiltIn>, canceller: Canceller) -> Document {
        // Without a cache, every proof that has run has its certificate.
        let settings = Settings {
            timeout: Duration::MAX,
            memory: usize::MAX,
            retention: Retention::EveryState,
            ..Settings::default()
        };
        let session = Session::new(project, built_in, settings, canceller);
        Document { path: path.to_owned(), context: session.context(), session: Mutex::new(session) }
    }

    /// Waiting for another thread can be cancelled like any other work.
    fn session(&self) -> MutexGuard<'_, Session> {
        loop {
            match self.session.try_lock() {
                Ok(session) => return session,
                Err(TryLockError::Poisoned(poisoned)) => return poisoned.into_inner(),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
            }
            self.context.canceller.unwind_if_cancelled();
        }
    }

    /// Elaborates the one target of `project`, and lends its text, its interface and the proofs beneath it.
    fn elaborate<T>(
        &self,
        project: &Project,
        take: impl FnOnce(&Arc<str>, &Interface, Jobs) -> T,
    ) -> Result<T, ProjectError> {
        let mut session = self.session();
        session.load(project)?;
        lock(&self.context.work).clear();
        let mut files = session.elaborate_here();
        let (text, target) = files.pop().ok_or_else(|| ProjectError::Empty(self.path.clone()))?;
        let mut beneath = Jobs::default();
        files.into_iter().for_each(|(_, interface)| add_jobs(&mut beneath, interface, u32::MAX));
        Ok(take(text, target, beneath))
    }

    pub fn read(self: Arc<Self>, project: Project) -> Result<Script, ProjectError> {
        self.elaborate(&project, |text, interface, mut jobs| {
            add_jobs(&mut jobs, interface, u32::MAX);
            let origin = Arc::new(Origin { document: Arc::clone(&self), project: project.clone() });
            Script { text: Arc::clone(text), states: interface.snapshots.clone(), jobs, origin }
        })
    }
}

/// Where the `Require`s of a snapshot are looked for.
pub(super) struct Origin {
    pub document: Arc<Document>,
    project: Project,
}

impl Origin {
    /// The library that `request` means in `state`. Its proofs, and those beneath it, are added to `jobs`.
    pub fn require(&self, state: &State, request: &Request, jobs: &mut Jobs) -> quod_elab::Result<Arc<Library>> {
        let (document, built_in) = (&self.document, &self.document.context.built_in);
        let unreadable = |cause: ProjectError| error!(Project, "The library cannot be loaded: {}.", cause.to_string());
        match Sources::locate(&self.project, built_in, request, &document.path).map_err(unreadable)? {
            Target::BuiltIn(name) => built_in.library(name),
            Target::Refused(code, reason) => Target::<&Interface>::Refused(code, reason).library(built_in),
            Target::File(path) => {
                let take = |_: &Arc<str>, interface: &Interface, mut beneath: Jobs| {
                    add_jobs(&mut beneath, interface, u32::MAX);
                    jobs.extend(beneath.into_iter().filter(|(unit, _)| *unit != state.unit()));
                    Target::File(interface).library(built_in)
                };
                document.elaborate(&self.project.for_import(path, state.dialect()), take).map_err(unreadable)?
            }
        }
    }
}

/// A file as it was when it was read.
pub struct Script {
    text: Arc<str>,
    /// After each command. The first is from before any.
    states: Vec<(Span, State)>,
    jobs: Jobs,
    origin: Arc<Origin>,
}

impl Script {
    pub fn text(&self) -> &Arc<str> {
        &self.text
    }

    pub(super) fn sentences(&self) -> impl Iterator<Item = RawSentence> {
        let next = |offset| next_sentence(&self.text, offset).ok().flatten();
        std::iter::successors(next(0), move |raw| next(raw.span.range().end))
    }

    /// As the commands that end by `offset` have left it.
    pub(super) fn state_at(&self, offset: u32) -> &State {
        &self.states[self.states.partition_point(|(span, _)| span.end <= offset).saturating_sub(1)].1
    }

    /// No proof is open at `offset`.
    fn snapshot_between_proofs(&self, offset: u32) -> Snapshot {
        Snapshot::new(Arc::clone(&self.origin), self.state_at(offset).clone(), self.jobs.clone(), offset)
    }

    /// After the sentences that start before `offset`, with what the last of them has said. The interface keeps no
    /// goals, so those since the previous proof are run again.
    pub fn snapshot_before(&self, offset: u32) -> (Snapshot, Transcript) {
        use SentenceClass::{Abort, Admitted, Defined, ProofTerm, Qed};
        let mut sentences: Vec<RawSentence> = self.sentences().take_while(|raw| raw.span.start < offset).collect();
        let last = sentences.pop().map_or(Span::default(), |raw| raw.span);
        let ending = sentences.iter().rfind(|raw| matches!(raw.class, Qed | Defined | Admitted | Abort | ProofTerm));
        let start = ending.map_or(0, |raw| raw.span.end);
        let mut snapshot = self.snapshot_between_proofs(start);
        let mut transcript = snapshot.run_recovering(&self.text[..last.range().end], start as usize, last.start);
        transcript.output.retain(|output| output.sentence == last);
        transcript.diagnostics.retain(|diagnostic| diagnostic.span.start >= last.start);
        (snapshot, transcript)
    }

    /// The start of the proof that `sentence` opens. [`Snapshot::finish`] speaks of no other, whatever is run on it.
    pub fn start(&self, sentence: Span) -> Result<Snapshot, Diagnostic> {
        let mut snapshot = self.snapshot_between_proofs(sentence.start);
        snapshot.start(&self.text, sentence)?;
        Ok(snapshot)
    }
}
