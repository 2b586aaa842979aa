//! `quod export`.

use std::io;
use std::time::Instant;

use quod_audit::bundle::{Bundle, Verification};
use quod_audit::explicit;
use quod_driver::{Caching, Canceller, ExportError, Project, Session, Settings};

use crate::arguments::Export;
use crate::{Error, atomic, output, progress};

/// Checks the project from its sources. It has no bundle if it has an error.
fn bundle_of_project<'a>(arguments: &Export, library: Bundle<'a>) -> Result<Option<Bundle<'a>>, Error> {
    let (start, common) = (Instant::now(), &arguments.common);
    let projects = Project::discover(std::slice::from_ref(&arguments.path), &common.flags())?;
    let [project] = &projects[..] else { return Err(Error::SeveralProjects(arguments.path.clone())) };
    let settings = Settings { keeps_proofs: true, ..common.settings(Caching::Off) };
    let mut session = Session::new(project, quod_stdlib::built_in(), settings, Canceller::default());
    session.load(project)?;
    let mut report = progress::show(!common.quiet, |observe| session.check(observe)).map_err(|_| Error::Cancelled)?;
    report.files.iter_mut().for_each(|file| file.output.clear());
    output::print(&report, common, start.elapsed())?;
    if !report.is_ok() {
        return Ok(None);
    }
    let bundle = session.bundle(project.root(), arguments.rocq)?;
    Ok(Some(bundle.with_library(library).map_err(|error| ExportError::Library(error.into()))?))
}

/// Tells whether the file has been written.
pub fn run(arguments: &Export) -> Result<bool, Error> {
    let library = quod_stdlib::built_in().bundle().map_err(ExportError::Library)?;
    let bundle = if arguments.library { Some(library) } else { bundle_of_project(arguments, library)? };
    let Some(bundle) = bundle else { return Ok(false) };
    // What is written has passed the kernel in the very form in which it is written.
    let verification = Verification::new(&bundle, arguments.common.limits());
    if let Some(refusal) = verification.refusals().first() {
        return Err(Error::Unverified(Box::new(refusal.clone())));
    }
    let bytes = if arguments.rocq { explicit::script(&verification)?.into_bytes() } else { bundle.write() };
    atomic::write(&arguments.output, &bytes)?;
    if !arguments.common.quiet {
        let count = output::counted(bundle.records().map(|record| record.members().len()).sum(), "declaration");
        output::write_to(io::stderr(), |stderr| writeln!(stderr, "Wrote {count} to {}.", arguments.output.display()))?;
    }
    Ok(true)
}
