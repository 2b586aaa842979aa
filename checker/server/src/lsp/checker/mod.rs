//! The open documents of one project, and the thread that keeps them checked.

mod publish;
mod worker;

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use lsp_types::Uri;
use quod_driver::{Canceller, LiveSession, Project, ProjectError, STACK_SIZE, Scrutiny, Snapshot};
use quod_syntax::Span;

use super::{Shared, lock};
use crate::text::Text;
use publish::Published;

#[derive(Clone)]
pub struct Document {
    pub uri: Uri,
    pub version: i32,
    pub text: Arc<Text>,
}

/// What the threads of a project tell each other.
#[derive(Default)]
struct Board {
    documents: BTreeMap<PathBuf, (Document, Published)>,
    /// Counts changes. Results for an earlier one are dropped.
    generation: u64,
    /// When the last change came, until it has been checked.
    busy_since: Option<Instant>,
    /// Files may have changed on disk.
    must_reload: bool,
    /// Of the last edit.
    cursor: Option<(PathBuf, u32)>,
    /// Of this generation.
    snapshot: Option<Snapshot>,
    /// Why this generation cannot be checked.
    failure: Option<String>,
    /// The project files that have diagnostics.
    remarked: Vec<Uri>,
}

impl Board {
    fn texts(&self) -> BTreeMap<PathBuf, Arc<str>> {
        self.documents.iter().map(|(path, (document, _))| (path.clone(), Arc::clone(&document.text.contents))).collect()
    }
}

/// Why a request has no snapshot.
pub enum Unavailable {
    Cancelled,
    Failed(String),
}

pub struct Checker {
    shared: Arc<Shared>,
    root: PathBuf,
    board: Mutex<Board>,
    changed: Condvar,
    canceller: Canceller,
    /// The statements of all the project's files, open or not. Only requests about the whole project bring it up to
    /// date.
    index: Mutex<Option<LiveSession>>,
    index_canceller: Canceller,
}

impl Checker {
    /// Its thread ends when its last document is closed.
    pub fn start(shared: &Arc<Shared>, root: PathBuf, path: PathBuf, document: Document) -> io::Result<Arc<Checker>> {
        let (board, changed, canceller, index, index_canceller) = Default::default();
        let checker =
            Arc::new(Checker { shared: Arc::clone(shared), root, board, changed, canceller, index, index_canceller });
        checker.open(path, document);
        let own = Arc::clone(&checker);
        thread::Builder::new().stack_size(STACK_SIZE).spawn(move || worker::run(&own))?;
        Ok(checker)
    }

    /// Makes a change, which outdates whatever is running.
    fn change<T>(&self, change: impl FnOnce(&mut Board) -> T) -> T {
        let mut board = lock(&self.board);
        let result = change(&mut board);
        board.generation += 1;
        (board.busy_since, board.snapshot, board.failure) = (Some(Instant::now()), None, None);
        self.canceller.cancel();
        self.index_canceller.cancel();
        self.changed.notify_all();
        result
    }

    pub fn open(&self, path: PathBuf, document: Document) {
        self.change(|board| {
            let mut published = Published::new(&document);
            published.progress(&self.shared.client, &document, vec![document.text.whole()]);
            board.documents.insert(path, (document, published));
        });
    }

    /// `edited` is the part of the new text that was changed last.
    pub fn edit(&self, path: &Path, document: Document, edited: Span) {
        self.change(|board| {
            if let Some((old, published)) = board.documents.get_mut(path) {
                published.progress(&self.shared.client, &document, vec![edited]);
                *old = document;
                board.cursor = Some((path.to_owned(), edited.start));
            }
        });
    }

    /// Withdraws the document's diagnostics, and tells whether any other is open.
    pub fn close(&self, path: &Path) -> bool {
        self.change(|board| {
            if let Some((document, mut published)) = board.documents.remove(path) {
                published.withdraw(&self.shared.client, &document);
            }
            if board.documents.is_empty() {
                board.publish_remarks(&self.shared, &[]);
            }
            !board.documents.is_empty()
        })
    }

    pub fn reload(&self) {
        self.change(|board| board.must_reload = true);
    }

    pub fn document(&self, path: &Path) -> Option<Document> {
        lock(&self.board).documents.get(path).map(|(document, _)| document.clone())
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn is_busy(&self) -> bool {
        lock(&self.board).busy_since.is_some()
    }

    /// Tells the editor how far a slow check has come.
    pub fn report_progress(&self) {
        lock(&self.board).publish_interim(&self.shared.client);
    }

    /// Has the requests that wait here look at their cancellers.
    pub fn wake(&self) {
        let _board = lock(&self.board);
        self.changed.notify_all();
    }

    /// Waits for the present text of `path` to have had its interface pass, and then, with some `patience`, for all
    /// proofs.
    pub fn snapshot(&self, path: &Path, patience: Duration, canceller: &Canceller) -> Result<Snapshot, Unavailable> {
        let (start, mut board) = (Instant::now(), lock(&self.board));
        loop {
            if canceller.is_cancelled() {
                return Err(Unavailable::Cancelled);
            }
            if let Some(failure) = &board.failure {
                return Err(Unavailable::Failed(failure.clone()));
            }
            let left = patience.saturating_sub(start.elapsed());
            board = match board.snapshot.as_ref().filter(|snapshot| snapshot.draft(path).is_some()) {
                Some(snapshot) if left.is_zero() || board.busy_since.is_none() => return Ok(snapshot.clone()),
                Some(_) => self.changed.wait_timeout(board, left).unwrap_or_else(PoisonError::into_inner).0,
                None => self.changed.wait(board).unwrap_or_else(PoisonError::into_inner),
            };
        }
    }

    fn is_library(&self) -> bool {
        self.shared.options.library.root().is_some_and(|root| root == self.root)
    }

    /// As it is on disk now, with these texts to check.
    fn project(&self, texts: BTreeMap<PathBuf, Arc<str>>) -> Result<Project, ProjectError> {
        let project = match self.is_library() {
            true => Project::library(&self.root)?.with_scrutiny(Scrutiny::Proofs, Scrutiny::Statements),
            false => Project::around(&self.root, &self.root, &self.shared.options.flags)?,
        };
        Ok(project.with_unsaved(texts))
    }

    fn session(&self, project: &Project, canceller: &Canceller) -> LiveSession {
        let options = &self.shared.options;
        let built_in = if self.is_library() { Arc::default() } else { Arc::clone(&options.built_in) };
        LiveSession::new(project, built_in, options.settings.clone(), canceller.clone())
    }

    /// All files of the project, without their `Qed` proofs.
    pub fn index(&self) -> Result<Snapshot, Unavailable> {
        let mut index = lock(&self.index);
        let texts = {
            let board = lock(&self.board);
            self.index_canceller.reset();
            board.texts()
        };
        let project = self.project(texts)?.with_all_files(&self.shared.options.flags);
        let project = project.with_scrutiny(Scrutiny::Statements, Scrutiny::Statements);
        let session = index.get_or_insert_with(|| self.session(&project, &self.index_canceller));
        session.load(&project)?;
        Ok(session.check(None, &|_| {})?.clone())
    }
}
