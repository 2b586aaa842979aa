//! Where the time of a check goes. Unless a profile is asked for, no clock is read and no label is made.
//!
//! Work is counted in the processor time of its thread, so neither waiting nor other processes add to it. The critical
//! path is the longest chain of work in which each link needs the one before: the time that any number of jobs takes.

use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{LazyLock, Mutex};
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;

use crate::context::lock;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Reading,
    /// The pass over a file, apart from its commands.
    Interface,
    Command,
    /// A declaration that is tried before its turn.
    Ahead,
    /// A proof, apart from its sentences.
    Proof,
    Tactic,
    /// The sentence that ends a proof, with the kernel's check.
    Closing,
    /// The kernel's check of a proof that leaves a section or is copied out of a functor.
    Recheck,
    Cache,
    Verdict,
    Audit,
}

/// A piece of work. Those of one thread nest.
#[derive(Clone, Debug)]
pub struct Event {
    pub phase: Phase,
    pub label: String,
    pub thread: usize,
    /// By the clock on the wall, from the first event of the process.
    pub start: Duration,
    pub elapsed: Duration,
    /// Processor time, with that of the events inside it.
    pub whole: Duration,
    /// Without it.
    pub own: Duration,
}

#[derive(Clone, Debug, Default)]
pub struct Profile {
    pub events: Vec<Event>,
    pub critical_path: Duration,
    /// Each theorem whose proof has run, and why no stored outcome would do.
    pub reruns: Vec<(String, String)>,
    /// How many of the declarations that were tried before their turn have been kept.
    pub kept_ahead: usize,
}

impl Profile {
    /// Adds the profile of a check that has followed this one.
    pub fn append(&mut self, other: Profile) {
        self.events.extend(other.events);
        self.critical_path += other.critical_path;
        self.reruns.extend(other.reruns);
        self.kept_ahead += other.kept_ahead;
    }
}

/// A point in the work, as the length of the longest chain that leads to it. It only grows from check to check.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Depth(Duration);

#[derive(Default)]
struct Recording {
    profile: Profile,
    /// Where the check has started, where its last serial stage has ended, and the furthest point so far.
    origin: Depth,
    floor: Depth,
    deepest: Depth,
}

/// The default records nothing.
#[derive(Default)]
pub(crate) struct Profiler(Option<Mutex<Recording>>);

static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
static THREADS: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static THREAD: usize = THREADS.fetch_add(1, Ordering::Relaxed);
    /// The processor time of the events that have ended inside the open one.
    static INSIDE: Cell<Duration> = const { Cell::new(Duration::ZERO) };
    /// The depth that this thread had, and its processor time then.
    static ANCHOR: Cell<(Depth, Duration)> = const { Cell::new((Depth(Duration::ZERO), Duration::ZERO)) };
}

fn processor_time() -> Duration {
    ThreadTime::try_now().map_or(Duration::ZERO, |time| time.as_duration())
}

impl Profiler {
    pub fn new(is_on: bool) -> Profiler {
        Profiler(is_on.then(Mutex::default))
    }

    /// Changes the profile, if there is one.
    pub fn note(&self, change: impl FnOnce(&mut Profile)) {
        if let Some(recording) = &self.0 {
            change(&mut lock(recording).profile);
        }
    }

    pub fn time<T>(&self, phase: Phase, label: impl FnOnce() -> String, work: impl FnOnce() -> T) -> T {
        if self.0.is_none() {
            return work();
        }
        let (label, siblings, start, before) = (label(), INSIDE.take(), EPOCH.elapsed(), processor_time());
        let result = work();
        let (whole, elapsed) = (processor_time().saturating_sub(before), EPOCH.elapsed() - start);
        let (own, thread) = (whole.saturating_sub(INSIDE.replace(siblings + whole)), THREAD.with(|number| *number));
        self.note(|profile| profile.events.push(Event { phase, label, thread, start, elapsed, whole, own }));
        result
    }

    /// How far the work on this thread has come.
    pub fn depth(&self) -> Depth {
        if self.0.is_none() {
            return Depth::default();
        }
        let (Depth(depth), then) = ANCHOR.get();
        Depth(depth + processor_time().saturating_sub(then))
    }

    /// From here on, the work on this thread needs that which has ended at `other`.
    pub fn join(&self, other: Depth) {
        if self.0.is_some() {
            ANCHOR.set((self.depth().max(other), processor_time()));
        }
    }

    /// Does work that needs only what leads to `from`, and that any thread could do. It gives the depth of its end.
    pub fn branch<T>(&self, from: Depth, work: impl FnOnce() -> T) -> (T, Depth) {
        let Some(recording) = &self.0 else { return (work(), Depth::default()) };
        let suspended = self.depth();
        ANCHOR.set((from.max(lock(recording).floor), processor_time()));
        let (result, end) = (work(), self.depth());
        let deepest = &mut lock(recording).deepest;
        *deepest = end.max(*deepest);
        ANCHOR.set((suspended, processor_time()));
        (result, end)
    }

    /// Does work that follows all before it, and precedes all after it.
    pub fn stage<T>(&self, phase: Phase, label: &str, work: impl FnOnce() -> T) -> T {
        let Some(recording) = &self.0 else { return work() };
        let deepest = lock(recording).deepest;
        let (result, end) = self.branch(deepest, || self.time(phase, || label.to_owned(), work));
        lock(recording).floor = end;
        result
    }

    /// What has been recorded since the last call.
    pub fn take(&self) -> Option<Profile> {
        let mut recording = lock(self.0.as_ref()?);
        let (Depth(origin), deepest) = (recording.origin, recording.deepest);
        recording.origin = deepest;
        Some(Profile { critical_path: deepest.0 - origin, ..std::mem::take(&mut recording.profile) })
    }
}

/// The start of a sentence on one line, after the name of what it is part of.
pub(crate) fn sentence_label(owner: impl std::fmt::Display, sentence: &str) -> String {
    const WIDTH: usize = 60;
    let mut characters = sentence.split_whitespace().flat_map(|word| std::iter::once(' ').chain(word.chars()));
    let start: String = characters.by_ref().take(WIDTH).collect();
    format!("{owner}:{start}{}", if characters.next().is_some() { "…" } else { "" })
}
