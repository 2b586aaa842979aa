//! One fuzz target for each kind of input that quod reads. `docs/testing.md` says how to run them.
//!
//! Each `run` takes any bytes. It has found a bug if anything panics, if an error has the code `internal`, or if it
//! does not return.

pub mod bundle;
mod connection;
pub mod language_server;
mod material;
pub mod project;
pub mod script;
pub mod service;

use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;
use std::{env, fs, panic, process};

use alloc_metrics::MetricAlloc;
use mimalloc::MiMalloc;
use quod_driver::{Caching, Settings, confine_reading};

#[global_allocator]
static ALLOCATOR: MetricAlloc<MiMalloc> = MetricAlloc::new(MiMalloc);

/// For each sentence, request or declaration, so that one that loops costs little.
const TIME_LIMIT: Duration = Duration::from_millis(200);
const MEMORY_LIMIT: usize = 128 << 20;

/// Call it once, when libFuzzer has set the panic hook that aborts.
///
/// The first check of a process wraps the hook in one that keeps contained panics quiet. Here they are crashes, so
/// that check is run now, and the hook put back.
pub fn prepare() {
    let abort = panic::take_hook();
    language_server::run(b"Check 0.");
    panic::set_hook(abort);
}

fn settings() -> Settings {
    Settings { jobs: 1, timeout: TIME_LIMIT, memory: MEMORY_LIMIT, caching: Caching::Memory, ..Settings::default() }
}

/// A temporary folder, outside which the process reads nothing, whatever path an input names.
fn folder() -> &'static Path {
    static FOLDER: LazyLock<&Path> = LazyLock::new(|| {
        let folder = env::temp_dir().join(format!("quod-fuzz-{}", process::id()));
        fs::create_dir_all(folder.join("sub")).expect("the temporary folder can be made");
        confine_reading(&folder).expect("the temporary folder exists")
    });
    &FOLDER
}

fn write(name: &str, contents: impl AsRef<[u8]>) {
    fs::write(folder().join(name), contents).expect("the temporary folder can be written");
}
