//! Workers, and the order in which they take files and proofs.

use std::any::Any;
use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread;

use quod_kernel::Path;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::Cancelled;
use crate::containment::cancellable;
use crate::context::{Context, lock};
use crate::database::{Database, Source, Workspace, audit, interface, required};
use crate::profile::Phase;
use crate::proof::Job;

/// Pages are committed only when touched, and a deep stack spares most recursions the cost of growing one.
pub const STACK_SIZE: usize = 256 << 20;

/// A waiting proof holds a state. With more than this many for each worker, a pass stops to run the lightest.
const WAITING_PROOFS_PER_JOB: usize = 256;

/// Counts of files and proofs together. The total grows as files are read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub done: usize,
    pub total: usize,
}

enum Task {
    /// By its position in the workspace.
    Interface(usize),
    Proof(Arc<Job>),
    Errand(Box<Help>),
}

type Help = dyn FnOnce(&Context, &Queue) + Send;

/// Help for a pass, which does the same work itself if no worker has.
pub(crate) enum Errand {
    Lookahead,
    Recheck,
}

/// Greater goes first: what others wait for, then the heaviest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    /// It may be in vain.
    Lookahead,
    Proof(u32),
    /// The `End` of its section waits for it.
    SectionProof(u32),
    /// A pass waits for it.
    Recheck,
    /// With the weight of the longest chain of files that starts with it.
    Interface(usize),
    /// Somebody is editing it.
    Watched,
}

/// What an editor adds to a run.
#[derive(Clone, Copy)]
pub(crate) struct Watch<'w> {
    /// The file and the offset of the last edit.
    pub cursor: Option<(Source, u32)>,
    /// Told of each file after its interface pass, and before that of any importer.
    pub passed: &'w (dyn Fn(&Database, Source) + Sync),
}

#[derive(Default)]
struct Backlog {
    /// The number makes keys unique.
    ready: BTreeMap<(Urgency, usize), Task>,
    added: usize,
    /// The theorems whose proofs have been added.
    proofs: FxHashSet<Path>,
    waiting_proofs: usize,
    running: usize,
    progress: Progress,
    /// For each file, how many of its imports have yet to pass.
    awaited: Vec<usize>,
    /// What has unwound a worker. The others then stop too.
    unwinding: Option<Box<dyn Any + Send>>,
}

impl Backlog {
    fn add(&mut self, urgency: Urgency, task: Task) {
        self.added += 1;
        self.ready.insert((urgency, usize::MAX - self.added), task);
    }

    fn remove(&mut self, key: (Urgency, usize)) -> Option<Task> {
        let task = self.ready.remove(&key)?;
        self.waiting_proofs -= usize::from(matches!(task, Task::Proof(_)));
        Some(task)
    }
}

struct File {
    source: Source,
    importers: Vec<usize>,
    chain: usize,
}

pub(crate) struct Queue {
    files: Vec<File>,
    /// The unit and the offset of the last edit.
    cursor: Option<(quod_kernel::Name, u32)>,
    backlog: Mutex<Backlog>,
    changed: Condvar,
    /// How many workers wait for a task, less those that have been called. It changes only under the lock.
    idle: AtomicUsize,
}

impl Queue {
    fn new(database: &Database, cursor: Option<(Source, u32)>) -> Queue {
        let sources = Workspace::get(database).sources(database);
        let positions: FxHashMap<Source, usize> = sources.iter().copied().zip(0..).collect();
        let mut files: Vec<File> =
            sources.iter().map(|&source| File { source, importers: Vec::new(), chain: 0 }).collect();
        let progress = Progress { done: 0, total: files.len() };
        let mut backlog = Backlog { awaited: vec![0; files.len()], progress, ..Backlog::default() };
        for (position, &source) in sources.iter().enumerate().rev() {
            let above = files[position].importers.iter().map(|&importer| files[importer].chain).max();
            files[position].chain = source.file(database).text.len() + above.unwrap_or(0);
            for import in required(database, source) {
                files[positions[&import]].importers.push(position);
                backlog.awaited[position] += 1;
            }
            if backlog.awaited[position] == 0 {
                backlog.add(Urgency::Interface(files[position].chain), Task::Interface(position));
            }
        }
        let cursor = cursor.map(|(source, offset)| (source.file(database).name, offset));
        Queue { files, cursor, backlog: Mutex::new(backlog), changed: Condvar::new(), idle: AtomicUsize::new(0) }
    }

    /// Wakes up to `count` workers.
    fn call(&self, count: usize) {
        let woken = count.min(self.idle.load(Ordering::Relaxed));
        self.idle.fetch_sub(woken, Ordering::Relaxed);
        (0..woken).for_each(|_| self.changed.notify_one());
    }

    pub fn has_idle_worker(&self) -> bool {
        self.idle.load(Ordering::Relaxed) > 0
    }

    /// Whether something that is sure to be needed waits for a worker.
    pub fn has_waiting_work(&self) -> bool {
        lock(&self.backlog).ready.last_key_value().is_some_and(|((urgency, _), _)| *urgency > Urgency::Lookahead)
    }

    pub fn add_errand(&self, errand: Errand, work: impl FnOnce(&Context, &Queue) + Send + 'static) {
        let urgency = match errand {
            Errand::Lookahead => Urgency::Lookahead,
            Errand::Recheck => Urgency::Recheck,
        };
        let mut backlog = lock(&self.backlog);
        backlog.add(urgency, Task::Errand(Box::new(work)));
        self.call(1);
    }

    /// Does nothing if the proof has run, or is not wanted.
    pub fn add_proof(&self, job: &Arc<Job>) {
        let Some(script) = job.pending().filter(|_| job.is_wanted) else { return };
        let extent = script.statement.header.name.span.to(script.ending);
        let urgency = match self.cursor {
            Some((unit, offset)) if unit == job.theorem.unit && extent.touches(offset) => Urgency::Watched,
            _ if script.state.needs_proofs() => Urgency::SectionProof(script.weight()),
            _ => Urgency::Proof(script.weight()),
        };
        let mut backlog = lock(&self.backlog);
        if backlog.proofs.insert(job.theorem) {
            backlog.progress.total += 1;
            backlog.waiting_proofs += 1;
            backlog.add(urgency, Task::Proof(Arc::clone(job)));
            self.call(1);
        }
    }

    /// Runs a proof on this thread if too many wait, so that memory follows the number of workers and not the input.
    pub fn relieve(&self, context: &Context) {
        let mut backlog = lock(&self.backlog);
        if backlog.waiting_proofs > WAITING_PROOFS_PER_JOB * context.settings.jobs
            && let Some((&key, _)) = backlog.ready.iter().find(|(_, task)| matches!(task, Task::Proof(_)))
            && let Some(Task::Proof(job)) = backlog.remove(key)
        {
            backlog.progress.done += 1;
            drop(backlog);
            job.try_run(context);
        }
    }

    /// Waits for a task, until none can come.
    fn take(&self) -> Option<Task> {
        let mut backlog = lock(&self.backlog);
        while backlog.ready.is_empty() && backlog.running > 0 {
            self.idle.fetch_add(1, Ordering::Relaxed);
            backlog = self.changed.wait(backlog).unwrap_or_else(PoisonError::into_inner);
        }
        let key = *backlog.ready.last_key_value().filter(|_| backlog.unwinding.is_none())?.0;
        backlog.running += 1;
        backlog.remove(key)
    }

    /// `passed` is the position of the file whose interface pass the task was.
    fn finish(&self, passed: Option<usize>, result: thread::Result<()>) {
        let mut backlog = lock(&self.backlog);
        backlog.running -= 1;
        if let Err(payload) = result {
            backlog.unwinding.get_or_insert(payload);
        } else if let Some(position) = passed {
            for &importer in &self.files[position].importers {
                backlog.awaited[importer] -= 1;
                if backlog.awaited[importer] == 0 {
                    backlog.add(Urgency::Interface(self.files[importer].chain), Task::Interface(importer));
                }
            }
        }
        let is_over = backlog.unwinding.is_some() || (backlog.running == 0 && backlog.ready.is_empty());
        // This worker takes one task itself.
        self.call(if is_over { usize::MAX } else { backlog.ready.len().saturating_sub(1) });
    }

    fn pass(&self, database: &Database, source: Source, watch: Watch) {
        let jobs = &interface(database, source).jobs;
        (watch.passed)(database, source);
        // A pass that a cancelled run had finished does not announce its jobs again.
        jobs.iter().for_each(|job| self.add_proof(job));
    }

    fn perform(&self, task: Task, database: &Database, observe: &(dyn Fn(Progress) + Sync), watch: Watch) {
        match task {
            Task::Interface(position) => self.pass(database, self.files[position].source, watch),
            Task::Proof(job) => _ = job.try_run(&database.context),
            Task::Errand(work) => return work(&database.context, self),
        }
        let mut backlog = lock(&self.backlog);
        backlog.progress.done += 1;
        let progress = backlog.progress;
        drop(backlog);
        observe(progress);
    }

    fn work(&self, database: &Database, observe: &(dyn Fn(Progress) + Sync), watch: Watch) {
        while let Some(task) = self.take() {
            let passed = if let Task::Interface(position) = task { Some(position) } else { None };
            let result = panic::catch_unwind(AssertUnwindSafe(|| self.perform(task, database, observe, watch)));
            self.finish(passed, result);
        }
    }
}

fn spawn<'s>(
    scope: &'s thread::Scope<'s, '_>,
    work: impl FnOnce() + Send + 's,
) -> Option<thread::ScopedJoinHandle<'s, ()>> {
    thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, work).ok()
}

/// Brings every query up to date.
pub(crate) fn run(database: &Database, observe: &(dyn Fn(Progress) + Sync)) -> Result<(), Cancelled> {
    cancellable(|| {
        run_jobs(database, observe, Watch { cursor: None, passed: &|_, _| {} });
        database.context.profiler.stage(Phase::Verdict, "verdicts", || audit(database));
    })
}

/// Runs every interface pass and every proof, or unwinds. Threads fork here, outside all queries, each with its own
/// clone of the database.
pub(crate) fn run_jobs(database: &Database, observe: &(dyn Fn(Progress) + Sync), watch: Watch) {
    let queue = Arc::new(Queue::new(database, watch.cursor));
    let worker = || {
        let mut database = database.clone();
        database.queue = Some(Arc::clone(&queue));
        let queue = &queue;
        move || queue.work(&database, observe, watch)
    };
    thread::scope(|scope| {
        let started = (0..database.context.settings.jobs).map_while(|_| spawn(scope, worker())).count();
        if started == 0 {
            worker()();
        }
    });
    let unwinding = lock(&queue.backlog).unwinding.take();
    if let Some(payload) = unwinding {
        panic::resume_unwind(payload);
    }
}
