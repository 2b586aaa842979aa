//! `Fail`, `Succeed`, `Time` and `Timeout`.

use std::time::{Duration, Instant};

use quod_kernel::with_stack;
use quod_syntax::Control;

use super::record_eta::blame_missing_eta;
use crate::{Result, World, fail};

/// Runs a sentence under its controls, outermost first. `None` means that it succeeded and is to have no effect.
pub fn with_controls<T>(world: &World, controls: &[Control], run: impl FnOnce() -> Result<T>) -> Result<Option<T>> {
    let Some((control, inner)) = controls.split_first() else {
        return run().map(Some).map_err(|error| blame_missing_eta(world, error));
    };
    let run = || with_stack(|| with_controls(world, inner, run));
    match *control {
        Control::Fail => match run() {
            Ok(_) => fail!(BadCommand, "The command has not failed!"),
            Err(error) if error.is_catchable() => Ok(None),
            Err(error) => Err(error),
        },
        Control::Succeed => run().map(|_| None),
        Control::Time => {
            let start = Instant::now();
            let result = run();
            world.say(format!("Finished transaction in {:.3} secs", start.elapsed().as_secs_f64()));
            result
        }
        Control::Timeout(seconds) => {
            let monitor = world.monitor;
            let outer = monitor.replace_interrupt(monitor.interrupt().within(Duration::from_secs(seconds.into())));
            let result = run();
            monitor.replace_interrupt(outer);
            result
        }
    }
}
