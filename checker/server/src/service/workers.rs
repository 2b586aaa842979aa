//! The threads of one connection. There is one more whenever all are busy, so a slow request delays no other.

use std::collections::VecDeque;
use std::io;
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread::{self, Scope, ScopedJoinHandle};
use std::time::Duration;

use super::lock;

/// Further requests of the connection wait for one of these to end.
const MOST_WORKERS: usize = 64;

/// An idle worker ends after this long, which gives back its stack.
const IDLE_TIME: Duration = Duration::from_secs(10);

/// Deeper recursions grow the stack, and shrink it again. Dropping the deepest syntax tree cannot, and needs this much.
const STACK_SIZE: usize = 32 << 20;

pub(super) fn spawn<'s, T: Send + 's>(
    scope: &'s Scope<'s, '_>,
    work: impl FnOnce() -> T + Send + 's,
) -> io::Result<ScopedJoinHandle<'s, T>> {
    thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, work)
}

struct Queue<T> {
    tasks: VecDeque<T>,
    workers: usize,
    idle: usize,
    is_closed: bool,
}

pub(super) struct Workers<T> {
    queue: Mutex<Queue<T>>,
    /// There is a task, or the queue has closed.
    arrival: Condvar,
    /// A worker has ended.
    departure: Condvar,
}

impl<T: Send> Workers<T> {
    pub fn new() -> Workers<T> {
        let queue = Mutex::new(Queue { tasks: VecDeque::new(), workers: 0, idle: 0, is_closed: false });
        Workers { queue, arrival: Condvar::new(), departure: Condvar::new() }
    }

    /// Has `perform` called with the task. If the system gives no thread at all, that happens here.
    pub fn add<'s>(&'s self, scope: &'s Scope<'s, '_>, task: T, perform: &'s (dyn Fn(T) + Sync)) {
        let mut queue = lock(&self.queue);
        queue.tasks.push_back(task);
        if queue.tasks.len() > queue.idle && queue.workers < MOST_WORKERS {
            queue.workers += usize::from(spawn(scope, move || self.work(perform)).is_ok());
        }
        let stranded = if queue.workers == 0 { queue.tasks.pop_back() } else { None };
        drop(queue);
        stranded.map_or_else(|| self.arrival.notify_one(), perform);
    }

    fn work(&self, perform: &dyn Fn(T)) {
        while let Some(task) = self.take() {
            perform(task);
        }
        self.departure.notify_all();
    }

    /// `None` retires the worker.
    fn take(&self) -> Option<T> {
        let mut queue = lock(&self.queue);
        queue.idle += 1;
        let waited = self.arrival.wait_timeout_while(queue, IDLE_TIME, |it| it.tasks.is_empty() && !it.is_closed);
        let (mut queue, _) = waited.unwrap_or_else(PoisonError::into_inner);
        queue.idle -= 1;
        let task = queue.tasks.pop_front();
        queue.workers -= usize::from(task.is_none());
        task
    }

    /// Says that no task will come, and waits up to `patience` for those that there are.
    pub fn close(&self, patience: Duration) {
        let mut queue = lock(&self.queue);
        queue.is_closed = true;
        self.arrival.notify_all();
        drop(self.departure.wait_timeout_while(queue, patience, |queue| queue.workers > 0));
    }
}
