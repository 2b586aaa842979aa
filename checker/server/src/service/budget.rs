//! The time and the memory that a request may take.
//!
//! A request runs on one thread, so its memory is what that thread has allocated and not freed since it began,
//! its stack included. The checker polls [`is_spent`] in every loop, and unwinds once it holds.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use quod_audit::memory::bytes_of_this_thread;

use super::failure::Failure;

/// For each request.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    /// In bytes.
    pub memory: usize,
}

#[derive(Clone)]
pub(super) struct Budget {
    deadline: Option<Instant>,
    memory: usize,
    is_cancelled: Arc<AtomicBool>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Stop {
    Cancelled,
    Time,
    Memory,
}

struct Spending {
    budget: Budget,
    /// The thread's bytes at the start.
    baseline: isize,
    stop: Option<Stop>,
}

thread_local! {
    static SPENDING: RefCell<Option<Spending>> = const { RefCell::new(None) };
}

/// Whether the work of this thread must stop.
pub(super) fn is_spent() -> bool {
    SPENDING.with_borrow_mut(|spending| {
        let Some(Spending { budget, baseline, stop }) = spending else { return false };
        *stop = stop.or_else(|| budget.stop(usize::try_from(bytes_of_this_thread() - *baseline).unwrap_or(0)));
        stop.is_some()
    })
}

impl Budget {
    /// The time starts now.
    pub fn new(limits: Limits, is_cancelled: Arc<AtomicBool>) -> Budget {
        Budget { deadline: Instant::now().checked_add(limits.time), memory: limits.memory, is_cancelled }
    }

    /// The same, but ending no later than `milliseconds` from now.
    pub fn within(&self, milliseconds: Option<u64>) -> Budget {
        let sooner = milliseconds.and_then(|limit| Instant::now().checked_add(Duration::from_millis(limit)));
        Budget { deadline: self.deadline.into_iter().chain(sooner).min(), ..self.clone() }
    }

    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }

    fn stop(&self, memory_used: usize) -> Option<Stop> {
        if self.is_cancelled() {
            Some(Stop::Cancelled)
        } else if memory_used > self.memory {
            Some(Stop::Memory)
        } else {
            self.deadline.is_some_and(|deadline| Instant::now() >= deadline).then_some(Stop::Time)
        }
    }

    /// Runs `work` on this thread. A panic is the failure of this work alone.
    pub fn spend<T>(&self, work: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
        if let Some(stop) = self.stop(0) {
            return Err(stop.into());
        }
        let outer =
            SPENDING.replace(Some(Spending { budget: self.clone(), baseline: bytes_of_this_thread(), stop: None }));
        let result = panic::catch_unwind(AssertUnwindSafe(work));
        let stop = SPENDING.replace(outer).and_then(|spending| spending.stop);
        result.unwrap_or_else(|_| Err(stop.map_or_else(Failure::bug, Failure::from)))
    }
}
