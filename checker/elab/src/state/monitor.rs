//! What surrounds one piece of work: when it must stop, what it has read, and what it has said.

use std::cell::{Cell, RefCell};
use std::sync::Arc;
use std::time::{Duration, Instant};

use quod_kernel::{Computations, Path, Promise};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::{Read, Recheck};
use crate::{Code, Error, Global, Result, fail};

/// When work must stop. The default is never.
#[derive(Clone, Default)]
pub struct Interrupt {
    pub deadline: Option<Instant>,
    pub is_out_of_memory: Option<quod_kernel::Interrupt>,
    /// Polled now and then. It may also unwind.
    pub cancelled: Option<quod_kernel::Interrupt>,
}

const OUT_OF_TIME: &str = "The sentence ran out of time (see --timeout).";

thread_local! {
    /// Why work on this thread was last stopped. The kernel only says that it was.
    static LAST_REASON: Cell<&'static str> = const { Cell::new(OUT_OF_TIME) };
}

impl Interrupt {
    /// The error for the work that has just been stopped on this thread.
    pub(crate) fn last_error() -> Error {
        Error::new(Code::Limit, LAST_REASON.get(), Vec::new())
    }

    /// The same, but no later than `limit` from now.
    pub fn within(&self, limit: Duration) -> Interrupt {
        let deadline = self.deadline.into_iter().chain(Instant::now().checked_add(limit)).min();
        Interrupt { deadline, ..self.clone() }
    }

    fn check(&self) -> Result<()> {
        let holds = |condition: &Option<quod_kernel::Interrupt>| condition.as_ref().is_some_and(|holds| holds());
        LAST_REASON.set(if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            OUT_OF_TIME
        } else if holds(&self.is_out_of_memory) {
            "The sentence ran out of memory (see --memory)."
        } else if holds(&self.cancelled) {
            "The run was cancelled."
        } else {
            return Ok(());
        });
        Err(Interrupt::last_error())
    }

    /// In the form that the kernel's doors and promises take.
    pub fn for_kernel(&self) -> Option<quod_kernel::Interrupt> {
        let interrupt = self.clone();
        Some(Arc::new(move || interrupt.check().is_err()))
    }
}

/// Something that a script prints.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Message {
    Text(String),
    /// `Print Assumptions`, which can be answered only once the proofs are in.
    Assumptions(Global),
}

/// The two kinds that hot loops read have sets of their own, with small keys.
#[derive(Default)]
pub(super) struct Reads {
    pub declarations: FxHashSet<Path>,
    pub infos: FxHashSet<Global>,
    pub others: FxHashSet<Read>,
}

/// Takes a check of the kernel off a command. Its certificate must be added to the command's outcome.
pub type Delegate = Box<dyn Fn(Recheck) + Send>;

/// Several [`World`](super::World)s can report to one monitor. The default records no reads and never interrupts.
#[derive(Default)]
pub struct Monitor {
    interrupt: RefCell<Interrupt>,
    polls: Cell<u64>,
    /// The poll from which on work must stop, as Ltac's `timeout` sets it.
    last_poll: Cell<Option<u64>>,
    pub(super) reads: Option<RefCell<Reads>>,
    pub(crate) delegate: Option<Delegate>,
    messages: RefCell<Vec<Message>>,
    warnings: RefCell<Vec<Error>>,
    computations: Computations,
}

/// Reading the clock costs more than most steps of a loop, so only one poll in this many does.
const POLL_INTERVAL: u64 = 64;

/// What a second of Ltac's `timeout` allows. It is counted in polls, so that no verdict depends on the clock.
/// This is about twice as far as Rocq's `eauto` gets in a second.
const POLLS_PER_SECOND: u64 = 50_000;

impl Monitor {
    pub fn new(interrupt: Interrupt) -> Monitor {
        Monitor { interrupt: interrupt.into(), ..Monitor::default() }
    }

    /// A monitor that also records reads, for [`World::reads`](super::World::reads).
    pub fn recording(interrupt: Interrupt) -> Monitor {
        Monitor { reads: Some(RefCell::default()), ..Monitor::new(interrupt) }
    }

    pub fn interrupt(&self) -> Interrupt {
        self.interrupt.borrow().clone()
    }

    /// Sets the interrupt, as each sentence of a proof does, and returns the previous one.
    pub fn replace_interrupt(&self, interrupt: Interrupt) -> Interrupt {
        self.interrupt.replace(interrupt)
    }

    /// The long computations that this work has finished, which the kernel need not repeat.
    pub fn computations(&self) -> &Computations {
        &self.computations
    }

    /// The promise, to be fulfilled as a part of this work.
    pub fn supervise(&self, promise: &Promise) -> Promise {
        promise.with_interrupt(self.interrupt().for_kernel()).with_computations(Some(self.computations.clone()))
    }

    /// Once it has failed it looks at the interrupt on every call, so it keeps failing.
    #[inline]
    pub fn check_interrupt(&self) -> Result<()> {
        if self.polls.get().is_multiple_of(POLL_INTERVAL) {
            self.interrupt.borrow().check()?;
            if self.is_past(self.last_poll.get()) {
                fail!(Limit, "The tactic ran past its timeout.");
            }
        }
        self.polls.set(self.polls.get() + 1);
        Ok(())
    }

    fn is_past(&self, last_poll: Option<u64>) -> bool {
        last_poll.is_some_and(|last| self.polls.get() >= last)
    }

    /// Runs `work`, and stops it with `None` once it has done as much as `seconds` allow.
    pub fn with_budget<T>(&self, seconds: u64, work: impl FnOnce() -> Result<T>) -> Result<Option<T>> {
        let own = self.polls.get().saturating_add(seconds.saturating_mul(POLLS_PER_SECOND));
        let outer = self.last_poll.get();
        self.last_poll.set(Some(outer.map_or(own, |outer| outer.min(own))));
        let outcome = work();
        self.last_poll.set(outer);
        match outcome {
            Err(error) if error.code == Code::Limit && self.is_past(Some(own)) => Ok(None),
            outcome => outcome.map(Some),
        }
    }

    pub fn emit(&self, message: Message) {
        self.messages.borrow_mut().push(message);
    }

    pub fn warn(&self, warning: Error) {
        self.warnings.borrow_mut().push(warning);
    }

    pub fn take_messages(&self) -> Vec<Message> {
        self.messages.take()
    }

    pub fn take_warnings(&self) -> Vec<Error> {
        self.warnings.take()
    }
}
