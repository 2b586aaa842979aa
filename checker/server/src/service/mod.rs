//! `quod serve`: proof states over JSON-RPC, for proof search, graders and other tools. `docs/service.md` has the
//! protocol.
//!
//! Each connection has a thread that reads it, workers that answer it, and states that no other connection sees.

mod budget;
mod client;
mod connection;
mod failure;
mod kernel;
mod methods;
mod petanque;
mod workers;

use std::io::{self, BufRead, BufReader, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::Path;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use quod_driver::interactive::Workbench;
use quod_driver::{BuiltIn, Canceller, Flags, ProjectError, confine_reading};

use crate::Framing;
pub use budget::Limits;

pub struct Service {
    folder: &'static Path,
    workbench: Workbench,
    limits: Limits,
    /// Numbers are never reused, so a stale or foreign one cannot name some other state.
    last_state: AtomicU64,
    clients: AtomicUsize,
    states: AtomicUsize,
    requests: AtomicUsize,
}

/// The socket of a service that has several clients.
pub struct Port(TcpListener);

impl Port {
    /// On the loopback address alone. With 0 the system picks the port.
    pub fn bind(port: u16) -> io::Result<Port> {
        TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map(Port)
    }

    pub fn address(&self) -> io::Result<std::net::SocketAddr> {
        self.0.local_addr()
    }
}

impl Service {
    /// Confines the process to reading beneath `folder`. The limit on memory holds only if the global allocator is
    /// an [`alloc_metrics::MetricAlloc`].
    pub fn new(folder: &Path, built_in: Arc<BuiltIn>, flags: Flags, limits: Limits) -> Result<Service, ProjectError> {
        if !folder.is_dir() {
            return Err(ProjectError::Unreadable {
                path: folder.to_owned(),
                cause: io::ErrorKind::NotADirectory.into(),
            });
        }
        let folder = confine_reading(folder)?;
        flags.mappings.iter().try_for_each(|mapping| quod_driver::readable_path(&mapping.directory).map(drop))?;
        let workbench = Workbench::new(built_in, flags, Canceller::polling(budget::is_spent));
        let (last_state, clients, states, requests) = Default::default();
        Ok(Service { folder, workbench, limits, last_state, clients, states, requests })
    }

    /// Serves one client, until its input ends.
    pub fn serve(&self, framing: Framing, input: &mut dyn BufRead, output: &mut (dyn Write + Send)) {
        connection::serve(self, framing, input, output);
    }

    pub fn serve_port(&self, port: &Port) -> ! {
        thread::scope(|scope| {
            loop {
                // Either fails when descriptors or threads run out. That costs the new client and nobody else.
                let accepted = port.0.accept().and_then(|(stream, _)| {
                    thread::Builder::new().spawn_scoped(scope, move || self.serve_stream(&stream))
                });
                if accepted.is_err() {
                    thread::sleep(Duration::from_millis(50));
                }
            }
        })
    }

    fn serve_stream(&self, mut stream: &TcpStream) {
        if stream.set_nodelay(true).is_ok() {
            self.serve(Framing::Lines, &mut BufReader::new(stream), &mut stream);
        }
    }
}

/// No lock is held over work that can unwind.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
