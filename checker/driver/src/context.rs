//! What all the work of a session shares.

use std::fmt::Display;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use quod_audit::memory::MemoryLimit;
use quod_elab::state::Interrupt;
use quod_kernel::Path;

use crate::cache::Cache;
use crate::profile::{Phase, Profiler};
use crate::{BuiltIn, Caching, Canceller};

/// What is kept of a file after its interface pass. States are most of the memory of a long check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Retention {
    /// Enough for a [`Report`](crate::Report).
    Declarations,
    /// In which the gate prints statements, and from which an image is made.
    LastState,
    /// From which the servers run sentences again.
    EveryState,
}

#[derive(Clone, Debug)]
pub struct Settings {
    /// The number of worker threads.
    pub jobs: usize,
    /// The limit for each sentence.
    pub timeout: Duration,
    /// In bytes, for the same.
    pub memory: usize,
    pub caching: Caching,
    /// Whether the report is to have the digests of declarations.
    pub digests: bool,
    /// Whether the terms of opaque proofs are kept, for [`Session::bundle`](crate::Session::bundle).
    pub keeps_proofs: bool,
    pub retention: Retention,
    /// Whether the report is to have a [`Profile`](crate::Profile).
    pub profile: bool,
    /// Whether long computations run on jets, or by unfolding alone.
    pub has_jets: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            jobs: std::thread::available_parallelism().map_or(1, usize::from),
            timeout: Duration::from_secs(60),
            memory: 2 << 30,
            caching: Caching::Off,
            digests: false,
            keeps_proofs: false,
            retention: Retention::LastState,
            profile: false,
            has_jets: true,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkKind {
    Interface,
    Proof,
    Audit,
}

/// Something that was computed rather than reused.
#[derive(Clone, Debug)]
pub struct Work {
    pub kind: WorkKind,
    pub name: String,
}

pub(crate) struct Context {
    pub settings: Settings,
    pub built_in: Arc<BuiltIn>,
    pub cache: Option<Cache>,
    pub canceller: Canceller,
    pub work: Mutex<Vec<Work>>,
    pub profiler: Profiler,
}

/// Cancellation unwinds, which poisons locks, but no lock is held over a change that could be left half done.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Context {
    /// One without a cache or a profile.
    pub fn new(settings: Settings, built_in: Arc<BuiltIn>, canceller: Canceller) -> Context {
        Context { settings, built_in, cache: None, canceller, work: Mutex::default(), profiler: Profiler::default() }
    }

    /// When a sentence that starts now must stop.
    pub fn interrupt(&self) -> Interrupt {
        self.canceller.unwind_if_cancelled();
        let canceller = self.canceller.clone();
        let cancelled = Arc::new(move || {
            canceller.unwind_if_cancelled();
            false
        });
        let memory = MemoryLimit::new(self.settings.memory);
        Interrupt {
            deadline: Instant::now().checked_add(self.settings.timeout),
            is_out_of_memory: Some(Arc::new(move || memory.is_passed())),
            cancelled: Some(cancelled),
        }
    }

    /// Does some work and logs it.
    pub fn logged<T>(&self, kind: WorkKind, name: impl ToString, work: impl FnOnce() -> T) -> T {
        let (phase, prefix) = match kind {
            WorkKind::Interface => (Phase::Interface, ""),
            WorkKind::Proof => (Phase::Proof, "the proof of "),
            WorkKind::Audit => (Phase::Audit, ""),
        };
        let name = name.to_string();
        let result = self.profiler.time(phase, || format!("{prefix}{name}"), work);
        lock(&self.work).push(Work { kind, name });
        result
    }

    /// Tells the profile why the proof of `theorem` runs.
    pub fn explain_run(&self, theorem: Path, reason: impl Display) {
        self.profiler.note(|profile| profile.reruns.push((theorem.to_string(), reason.to_string())));
    }
}
