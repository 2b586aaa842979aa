//! Recursion at any depth.

use std::cell::Cell;

const RED_ZONE: usize = 256 << 10;
const SEGMENT: usize = 4 << 20;

thread_local! {
    static GROWN: Cell<usize> = const { Cell::new(0) };
}

/// Takes a segment off the count, on return and on unwinding alike.
struct Release;

impl Drop for Release {
    fn drop(&mut self) {
        GROWN.set(GROWN.get() - SEGMENT);
    }
}

/// Runs `work` with room on the stack for some more recursion, growing the stack when needed.
#[inline]
pub fn with_stack<R>(work: impl FnOnce() -> R) -> R {
    if stacker::remaining_stack().is_some_and(|remaining| remaining >= RED_ZONE) {
        return work();
    }
    GROWN.set(GROWN.get() + SEGMENT);
    let _release = Release;
    stacker::grow(SEGMENT, work)
}

/// The bytes that [`with_stack`] has added to this thread's stack at present. No allocator sees them.
pub fn stack_grown() -> usize {
    GROWN.get()
}
