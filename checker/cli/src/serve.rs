//! `quod serve`.

use std::io::{self, Write};

use quod_server::Framing;
use quod_server::service::{Limits, Port, Service};

use crate::Error;
use crate::arguments::Serve;

/// On stdio it returns when the input ends. On a port it runs until the process is stopped.
pub fn run(arguments: &Serve) -> Result<(), Error> {
    let limits = Limits { time: arguments.timeout, memory: crate::memory::limit(arguments.memory) };
    let service = Service::new(&arguments.folder, quod_stdlib::built_in(), arguments.theory.flags(), limits)?;
    let Some(number) = arguments.port else {
        service.serve(Framing::Headers, &mut io::stdin().lock(), &mut io::stdout());
        return Ok(());
    };
    let port = Port::bind(number).map_err(Error::Listen)?;
    // Clients that know the port need no stderr.
    let _ = writeln!(io::stderr(), "listening on {}", port.address().map_err(Error::Listen)?);
    service.serve_port(&port)
}
