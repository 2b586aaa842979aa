//! The coarse queries: source, interface, proof, verdict and audit.
//!
//! No query forks, and none is compared with its earlier value: a snapshot's equality is linear. Finer reuse is the
//! cache's job.

use std::cell::OnceCell;
use std::sync::Arc;

use quod_elab::State;
use quod_elab::state::Dialect;
use quod_kernel::Name;
use quod_syntax::{ImportKind, Span};

use crate::containment::contain;
use crate::context::Context;
use crate::interface::{Imported, Input, Interface};
use crate::project::{SourceFile, Target, files};
use crate::proof::Outcome;
use crate::report::{CheckedFile, FileReport};
use crate::schedule::Queue;
use crate::verdict::Verdict;
use crate::{Code, Diagnostic, Retention, Severity, WorkKind};

#[salsa::input]
pub(crate) struct Source {
    #[returns(ref)]
    pub file: SourceFile<Source>,
}

#[salsa::input(singleton)]
pub(crate) struct Workspace {
    /// Each after those that it requires.
    #[returns(ref)]
    pub sources: Vec<Source>,
    #[returns(ref)]
    pub prelude: Option<Target<Source>>,
}

#[salsa::db]
pub(crate) trait Db: salsa::Database {
    fn context(&self) -> &Arc<Context>;

    /// Where work is offered to the other workers, if this is one.
    fn queue(&self) -> Option<&Arc<Queue>>;
}

/// Each worker has a clone.
#[salsa::db]
#[derive(Clone)]
pub(crate) struct Database {
    storage: salsa::Storage<Database>,
    pub context: Arc<Context>,
    pub queue: Option<Arc<Queue>>,
}

impl Database {
    pub fn new(context: Context) -> Database {
        let database = Database { storage: salsa::Storage::default(), context: Arc::new(context), queue: None };
        Workspace::new(&database, Vec::new(), None);
        database
    }
}

#[salsa::db]
impl salsa::Database for Database {}

#[salsa::db]
impl Db for Database {
    fn context(&self) -> &Arc<Context> {
        &self.context
    }

    fn queue(&self) -> Option<&Arc<Queue>> {
        self.queue.as_ref()
    }
}

fn empty_state(unit: Name, dialect: Dialect) -> State {
    State::new(unit, dialect, quod_tactics::base_grammar())
}

/// The state with the prelude imported, from which files start.
#[salsa::tracked(no_eq, returns(ref))]
fn prelude(db: &dyn Db) -> quod_elab::Result<State> {
    let mut state = empty_state("<prelude>".into(), Dialect::default());
    let Some(target) = Workspace::get(db).prelude(db) else { return Ok(state) };
    let target = target.map(|&source| interface(db, source));
    contain(|| {
        let library = target.library(&db.context().built_in)?;
        state.require(Arc::clone(&library))?;
        state.import(ImportKind::Import, &[library.name()]);
        Ok(state)
    })
}

pub(crate) fn interface(db: &dyn Db, source: Source) -> &Interface {
    shared_interface(db, source)
}

/// An editor keeps it while the database moves on.
#[salsa::tracked(no_eq, returns(ref))]
pub(crate) fn shared_interface(db: &dyn Db, source: Source) -> Arc<Interface> {
    Arc::new(pass(db, source, db.context().settings.retention, db.queue()))
}

fn pass(db: &dyn Db, source: Source, retention: Retention, queue: Option<&Arc<Queue>>) -> Interface {
    let (context, file) = (db.context(), source.file(db));
    let imports = file.imports.iter();
    let imports: Vec<_> =
        imports.map(|(request, target)| Imported { request, target: target.map(|&it| interface(db, it)) }).collect();
    let run = || {
        let start = file.has_prelude.then(|| prelude(db).clone()?.start_file(file.name, file.dialect)).transpose();
        let (text, state) = match &start {
            Ok(state) => (&file.text, state.clone()),
            Err(_) => (&Arc::default(), None),
        };
        let input =
            Input { context, text, scrutiny: file.scrutiny, imports: &imports, loads: &file.loads, retention, queue };
        let state = state.unwrap_or_else(|| empty_state(file.name, file.dialect));
        let mut interface = Interface::new(&input, state.with_jets(context.settings.has_jets));
        let mut faults = Vec::from_iter(files::fault_in_name(&file.path));
        if let Err(error) = &start {
            faults.push(format!("The prelude cannot be loaded. {}", crate::diagnostic::plain_message(error)));
            interface.library = None;
        }
        let error = |message| Diagnostic::new(Severity::Error, Code::Project, Span::default(), message);
        interface.findings.diagnostics.extend(faults.into_iter().map(error));
        interface
    };
    let ready = required(db, source).map(|import| interface(db, import).depth).max().unwrap_or_default();
    let (interface, depth) = context.profiler.branch(ready, || context.logged(WorkKind::Interface, file.name, run));
    Interface { depth, ..interface }
}

/// The outcome of the opaque proof at this position in the file.
#[salsa::tracked(no_eq, returns(ref))]
pub(crate) fn proof(db: &dyn Db, source: Source, position: usize) -> Arc<Outcome> {
    Arc::clone(interface(db, source).jobs[position].outcome(db.context()))
}

#[salsa::tracked(no_eq, returns(ref))]
pub(crate) fn verdict(db: &dyn Db, source: Source) -> Verdict {
    let (file, interface) = (source.file(db), interface(db, source));
    let jobs = interface.jobs.iter().enumerate().filter(|(_, job)| job.is_wanted);
    let proofs: Vec<_> = jobs.map(|(position, job)| (&**job, proof(db, source, position))).collect();
    let imports: Vec<_> = required(db, source).map(|import| verdict(db, import)).collect();
    // A conflict of universes is so rare that a second pass to place it is cheaper than keeping every state.
    let again = OnceCell::new();
    let history = || match db.context().settings.retention {
        Retention::EveryState => &interface.snapshots[..],
        _ => &again.get_or_init(|| pass(db, source, Retention::EveryState, None)).snapshots,
    };
    Verdict::new(&file.text, interface, &history, &proofs, &imports)
}

/// The files that must have had their interface passes before this one.
pub(crate) fn required(db: &dyn Db, source: Source) -> impl Iterator<Item = Source> {
    let file = source.file(db);
    let prelude = Workspace::get(db).prelude(db).iter().filter(|_| file.has_prelude);
    file.imports.iter().map(|(_, target)| target).chain(prelude).filter_map(|target| target.file().copied())
}

pub(crate) fn checked_files(db: &dyn Db) -> Vec<CheckedFile<'_>> {
    let checked = |&source: &Source| {
        let SourceFile { path, text, .. } = source.file(db);
        CheckedFile { path, text, interface: interface(db, source), verdict: verdict(db, source) }
    };
    Workspace::get(db).sources(db).iter().map(checked).collect()
}

#[salsa::tracked(no_eq, returns(ref))]
pub(crate) fn audit(db: &dyn Db) -> Vec<FileReport> {
    let files = checked_files(db);
    db.context().logged(WorkKind::Audit, "audit", || crate::report::audit(db.context(), &files))
}
