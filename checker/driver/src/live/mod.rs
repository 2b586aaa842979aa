//! A project while it is being edited.
//!
//! A check shows each file as a [`Draft`] as soon as its interface pass is done. After a finished check, an edit
//! inside one proof is a *revision*: that proof runs again, every state stands, and later positions shift. Any other
//! edit takes a check, which the database and the cache keep short.

mod draft;
mod goals;
mod names;
mod revision;
mod snapshot;

use std::path::Path;
use std::sync::{Arc, Mutex};

pub use draft::Draft;
pub use goals::Moment;
pub use names::{Entity, EntityKind};
pub use snapshot::{Inspector, Snapshot};

use crate::containment::cancellable;
use crate::context::lock;
use crate::database::{Database, Source, shared_interface, verdict};
use crate::schedule::{self, Watch};
use crate::{BuiltIn, Cancelled, Canceller, FileReport, Project, ProjectError, Retention, Session, Settings};
use revision::Revising;

/// Its methods `show` each snapshot as it arises. Unlike a [`Session`], it never resets its canceller.
pub struct LiveSession {
    session: Session,
    /// The last one, unless a check has been left unfinished since.
    settled: Option<Snapshot>,
}

impl LiveSession {
    pub fn new(project: &Project, built_in: Arc<BuiltIn>, settings: Settings, canceller: Canceller) -> LiveSession {
        let settings = Settings { retention: Retention::EveryState, profile: false, ..settings };
        LiveSession { session: Session::new(project, built_in, settings, canceller), settled: None }
    }

    /// Reads the files as they are now. A check must follow.
    pub fn load(&mut self, project: &Project) -> Result<(), ProjectError> {
        self.settled = None;
        self.session.read(project)
    }

    /// What is wrong with the project itself.
    pub fn remarks(&self) -> &[FileReport] {
        &self.session.remarks
    }

    /// Checks what has been loaded. The proof at the `cursor` goes first.
    pub fn check(
        &mut self,
        cursor: Option<(&Path, u32)>,
        show: &(dyn Fn(&Snapshot) + Sync),
    ) -> Result<&Snapshot, Cancelled> {
        let (database, sources) = (&self.session.database, self.session.ordered());
        let source_at = |path: &Path| sources.iter().copied().find(|source| source.file(database).path == path);
        let cursor = cursor.and_then(|(path, offset)| Some((source_at(path)?, offset)));
        let growing = Mutex::new(Snapshot::new(&database.context));
        let passed = |database: &Database, source: Source| {
            let draft = draft_of(database, source);
            let mut snapshot = lock(&growing);
            snapshot.insert(draft);
            show(&snapshot);
        };
        lock(&database.context.work).clear();
        let snapshot = cancellable(|| {
            schedule::run_jobs(database, &|_| {}, Watch { cursor, passed: &passed });
            let mut snapshot = lock(&growing).clone();
            for &source in sources {
                snapshot.insert(draft_of(database, source).settled(verdict(database, source)));
            }
            snapshot
        })?;
        self.session.trim_cache();
        show(&snapshot);
        Ok(self.settled.insert(snapshot))
    }

    /// Takes the new text of one file, if running one proof again gives all that a check would. Otherwise it answers
    /// `false`, and the session is as it was.
    pub fn revise(&mut self, path: &Path, text: &Arc<str>, show: &dyn Fn(&Snapshot)) -> Result<bool, Cancelled> {
        let Some(snapshot) = &mut self.settled else { return Ok(false) };
        let Some(draft) = snapshot.draft(path) else { return Ok(false) };
        if draft.text() == text {
            show(snapshot);
            return Ok(true);
        }
        let Some(revising) = Revising::of(draft, text).filter(|_| !snapshot.drafts().any(|it| it.has_conflict()))
        else {
            return Ok(false);
        };
        let mut pending = snapshot.clone();
        pending.insert(revising.draft());
        show(&pending);
        let context = &self.session.database.context;
        lock(&context.work).clear();
        let Some(revised) = cancellable(|| revising.run(context))? else { return Ok(false) };
        snapshot.insert(revised);
        show(snapshot);
        Ok(true)
    }
}

fn draft_of(database: &Database, source: Source) -> Draft {
    let file = source.file(database);
    Draft::new(file.path.clone(), Arc::clone(&file.text), Arc::clone(shared_interface(database, source)))
}
