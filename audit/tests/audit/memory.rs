//! The limit on the memory of one piece of work.

use alloc_metrics::MetricAlloc;
use quod_audit::memory::MemoryLimit;
use std::alloc::System;
use std::hint::black_box;

#[global_allocator]
static ALLOCATOR: MetricAlloc<System> = MetricAlloc::new(System);

#[test]
fn a_limit_counts_what_the_thread_has_taken_since_it_first_asked() {
    let (_earlier, limit) = (black_box(vec![0u8; 1 << 20]), MemoryLimit::new(1 << 16));
    assert!(!limit.is_passed());
    let within = black_box(vec![0u8; 1 << 16]);
    assert!(!limit.is_passed());
    let beyond = black_box(vec![0u8; 1]);
    assert!(limit.is_passed());
    drop((within, beyond));
    assert!(!limit.is_passed());
}
