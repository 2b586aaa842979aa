//! Unwinding: a bug stops one sentence, and a cancellation stops the whole run.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Once};

use quod_elab::{Result, error};

/// The run was stopped by its [`Canceller`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cancelled;

/// Stops a running check from another thread. What that check had finished is kept.
#[derive(Clone, Default)]
pub struct Canceller {
    is_cancelled: Arc<AtomicBool>,
    condition: Option<fn() -> bool>,
}

impl Canceller {
    /// One that also stops the work of any thread on which `condition` holds.
    pub fn polling(condition: fn() -> bool) -> Canceller {
        Canceller { condition: Some(condition), ..Canceller::default() }
    }

    /// Checks are cancelled from now until the session next loads its files.
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }

    pub fn reset(&self) {
        self.is_cancelled.store(false, Ordering::Relaxed);
    }

    /// Unwinding leaves no half-made result that could be mistaken for a failure and remembered.
    pub(crate) fn unwind_if_cancelled(&self) {
        if self.is_cancelled() || self.condition.is_some_and(|holds| holds()) {
            panic::resume_unwind(Box::new(Cancelled));
        }
    }
}

fn is_cancellation(payload: &(dyn Any + Send)) -> bool {
    payload.is::<Cancelled>() || payload.is::<salsa::Cancelled>()
}

/// Runs `work` until it ends or is cancelled.
pub(crate) fn cancellable<T>(work: impl FnOnce() -> T) -> std::result::Result<T, Cancelled> {
    match panic::catch_unwind(AssertUnwindSafe(work)) {
        Ok(result) => Ok(result),
        Err(payload) if is_cancellation(&*payload) => Err(Cancelled),
        Err(payload) => panic::resume_unwind(payload),
    }
}

thread_local! {
    static IS_CONTAINED: Cell<bool> = const { Cell::new(false) };
    static LAST_PANIC: RefCell<String> = const { RefCell::new(String::new()) };
}

/// A contained panic is described in its error. It is printed as well only under `RUST_BACKTRACE=full`.
fn install_hook() {
    let previous = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let place = info.location().map(|place| format!(" at {}:{}", place.file(), place.line()));
        LAST_PANIC.set(format!("{}{}", info.payload_as_str().unwrap_or("a panic"), place.unwrap_or_default()));
        if !IS_CONTAINED.get() || std::env::var_os("RUST_BACKTRACE").is_some_and(|value| value == "full") {
            previous(info);
        }
    }));
}

/// Runs `work`, and turns a panic into an `internal` error.
pub(crate) fn contain<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    static HOOK: Once = Once::new();
    HOOK.call_once(install_hook);
    let was_contained = IS_CONTAINED.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CONTAINED.set(was_contained);
    match result {
        Ok(result) => result,
        Err(payload) if is_cancellation(&*payload) => panic::resume_unwind(payload),
        Err(_) => Err(error!(Internal, "This is a bug in quod: {}.", LAST_PANIC.take())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use quod_elab::{Code, Piece};

    #[test]
    fn a_panic_becomes_an_internal_error() {
        let error = contain::<()>(|| panic!("out of range")).unwrap_err();
        assert_eq!(error.code, Code::Internal);
        assert!(matches!(&error.pieces[..], [Piece::Text(text)] if text.starts_with("out of range at ")));
    }

    #[test]
    fn a_cancellation_passes_through() {
        let canceller = Canceller::default();
        canceller.cancel();
        let work = || {
            canceller.unwind_if_cancelled();
            Ok(())
        };
        let payload = panic::catch_unwind(|| contain(work).is_ok()).unwrap_err();
        assert!(is_cancellation(&*payload));
    }
}
