//! What all the work of a session shares.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use quod_elab::state::Interrupt;

use crate::cache::Cache;
use crate::{BuiltIn, Caching, Canceller};

#[derive(Clone, Debug)]
pub struct Settings {
    /// The number of worker threads.
    pub jobs: usize,
    /// The limit for each sentence.
    pub timeout: Duration,
    pub caching: Caching,
    /// Whether the report is to have the digests of declarations.
    pub digests: bool,
    /// Whether the terms of opaque proofs are kept, for [`Session::bundle`](crate::Session::bundle).
    pub keeps_proofs: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        let jobs = std::thread::available_parallelism().map_or(1, usize::from);
        Settings { jobs, timeout: Duration::from_secs(60), caching: Caching::Off, digests: false, keeps_proofs: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkKind {
    /// The interface pass of a file, with the proofs that it had to run or wait for.
    Interface,
    Proof,
    Audit,
}

/// Something that was computed rather than reused.
#[derive(Clone, Debug)]
pub struct Work {
    pub kind: WorkKind,
    pub name: String,
    pub elapsed: Duration,
}

pub(crate) struct Context {
    pub settings: Settings,
    pub built_in: Arc<BuiltIn>,
    pub cache: Option<Cache>,
    pub canceller: Canceller,
    pub work: Mutex<Vec<Work>>,
}

/// Cancellation unwinds, which poisons locks, but no lock is held over a change that could be left half done.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Context {
    /// When a sentence that starts now must stop.
    pub fn interrupt(&self) -> Interrupt {
        self.canceller.unwind_if_cancelled();
        let canceller = self.canceller.clone();
        let cancelled = Arc::new(move || {
            canceller.unwind_if_cancelled();
            false
        });
        Interrupt { deadline: Instant::now().checked_add(self.settings.timeout), cancelled: Some(cancelled) }
    }

    /// Does some work and logs it.
    pub fn logged<T>(&self, kind: WorkKind, name: impl ToString, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = work();
        lock(&self.work).push(Work { kind, name: name.to_string(), elapsed: start.elapsed() });
        result
    }
}
