//! A limit on the memory of one piece of work.

use std::sync::{Mutex, PoisonError};
use std::thread::{self, ThreadId};

/// What this thread has allocated and not freed, with the growth of its stack. Only a program whose allocator is
/// `alloc_metrics::MetricAlloc` has its allocations counted.
pub fn bytes_of_this_thread() -> isize {
    alloc_metrics::thread_metrics().allocated_bytes.saturating_add_unsigned(quod_kernel::stack_grown())
}

pub struct MemoryLimit {
    bytes: usize,
    /// The thread that does the work, and its bytes when it first asked.
    start: Mutex<Option<(ThreadId, isize)>>,
}

impl MemoryLimit {
    pub fn new(bytes: usize) -> MemoryLimit {
        MemoryLimit { bytes, start: Mutex::new(None) }
    }

    /// Whether this thread holds more than the limit, beyond what it held when it first asked.
    pub fn is_passed(&self) -> bool {
        let (thread, now) = (thread::current().id(), bytes_of_this_thread());
        let mut start = self.start.lock().unwrap_or_else(PoisonError::into_inner);
        start.take_if(|(owner, _)| *owner != thread);
        usize::try_from(now - start.get_or_insert((thread, now)).1).is_ok_and(|used| used > self.bytes)
    }
}
