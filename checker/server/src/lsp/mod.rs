//! The language server. `docs/language-server.md` describes it.
//!
//! One thread reads messages and applies edits, and never waits for a check. Each project has a thread that checks it,
//! and each request has one that answers it from the newest snapshot.

mod checker;
mod client;
mod features;
mod library;
mod question;
mod requests;
mod script;
mod server;
mod uri;

use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::{Mutex, MutexGuard, PoisonError};

use quod_driver::{BuiltIn, Flags, Settings};

pub use library::LibrarySources;

pub struct Options {
    pub built_in: Arc<BuiltIn>,
    pub library: LibrarySources,
    pub flags: Flags,
    pub settings: Settings,
}

/// What all threads know from the start.
struct Shared {
    options: Options,
    client: client::Client,
    encoding: crate::text::Encoding,
    /// The editor's workspace folders.
    folders: Mutex<Vec<PathBuf>>,
}

/// Serves one editor. It tells whether the editor has asked for the shutdown.
pub fn run(
    options: Options,
    input: impl Read + Send + 'static,
    output: impl Write + Send + 'static,
) -> io::Result<bool> {
    let (client, incoming, writer) = client::connect(input, output)?;
    let is_orderly = server::serve(options, &client, &incoming);
    client.close();
    writer.join().unwrap_or(Ok(())).map(|()| is_orderly)
}

/// Cancellation unwinds, but never through a change that could be left half done.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
