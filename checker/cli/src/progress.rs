//! A progress bar, for long runs at a terminal.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use quod_driver::Progress;

/// A run that ends sooner shows no bar.
const DELAY: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);
const TEMPLATE: &str = "{spinner} {bar:40} {pos}/{len} files and proofs, {elapsed}";

/// Runs `work`, which reports its progress to the function that it is given.
pub fn show<T>(is_wanted: bool, work: impl FnOnce(&(dyn Fn(Progress) + Sync)) -> T) -> T {
    if !is_wanted || !io::stderr().is_terminal() {
        return work(&|_| {});
    }
    let style = ProgressStyle::with_template(TEMPLATE).unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = &ProgressBar::hidden().with_style(style);
    let result = thread::scope(|scope| {
        // Dropping the sender, when the work is done, wakes the thread.
        let (_working, finished) = mpsc::channel::<()>();
        scope.spawn(move || {
            if finished.recv_timeout(DELAY) == Err(RecvTimeoutError::Timeout) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.enable_steady_tick(TICK);
            }
        });
        work(&|Progress { done, total }| {
            bar.set_length(total as u64);
            bar.set_position(done as u64);
        })
    });
    bar.finish_and_clear();
    result
}
