//! The built-in library: how its image is made at build time, and read on demand.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use quod_audit::bundle::{Bundle, ReadError};
use quod_elab::error;
use quod_elab::state::Library;
use quod_kernel::Name;

use crate::diagnostic::plain_message;
use crate::{Canceller, Project, Session, Settings};

struct File {
    image: &'static [u8],
    library: OnceLock<Option<Arc<Library>>>,
}

/// The default has no files.
#[derive(Default)]
pub struct BuiltIn {
    files: BTreeMap<&'static str, File>,
    /// All its terms, proofs included. Only an export reads these bytes.
    bundle: &'static [u8],
}

impl BuiltIn {
    /// Reads the index of what [`build_image`] wrote. The caller vouches that this very build has written it.
    pub fn from_trusted_image(image: &'static [u8]) -> Option<BuiltIn> {
        let (files, bundle): (Vec<(&str, &[u8])>, &[u8]) = postcard::from_bytes(image).ok()?;
        let files = files.into_iter().map(|(name, image)| (name, File { image, library: OnceLock::new() }));
        Some(BuiltIn { files: files.collect(), bundle })
    }

    pub fn bundle(&self) -> Result<Bundle<'static>, ReadError> {
        Bundle::read(self.bundle)
    }

    /// The logical names of its files, sorted.
    pub(crate) fn names(&self) -> impl Iterator<Item = &'static str> {
        self.files.keys().copied()
    }

    /// The file with this logical name.
    pub fn library(&self, name: Name) -> quod_elab::Result<Arc<Library>> {
        let decode = |file: &File| Library::from_trusted_image(file.image, &|name| self.library(name).ok()).ok();
        let library = self.files.get(name.as_str()).and_then(|file| file.library.get_or_init(|| decode(file)).clone());
        library.ok_or_else(|| error!(Internal, "The image of the built-in library lacks {}.", name))
    }

    /// A file that declares the dotted name, outside the prelude.
    pub(crate) fn provider(&self, dotted: &str) -> Option<Name> {
        let mut names = self.names().filter(|name| !name.starts_with("Coq.Init.")).map(Name::from);
        names.find(|&name| self.library(name).is_ok_and(|library| library.defines(dotted)))
    }
}

/// Checks the library whose sources are in `directory`, with every proof, and encodes it. The error lists all that
/// is wrong.
pub fn build_image(directory: &Path, jobs: usize) -> Result<Vec<u8>, String> {
    let project = Project::library(directory).map_err(|error| error.to_string())?;
    let settings = Settings { jobs, keeps_proofs: true, ..Settings::default() };
    let mut session = Session::new(&project, Arc::default(), settings, Canceller::default());
    session.load(&project).map_err(|error| error.to_string())?;
    let report = session.check(&|_| {}).map_err(|_| "The check was cancelled.")?;
    if report.diagnostics().next().is_some() {
        return Err(report.files.iter().map(ToString::to_string).collect());
    }
    let encode = || {
        let libraries = session.certified_states()?.into_iter().map(|state| state.finish());
        libraries.map(|library| library.map(|library| (library.name(), library.encode()))).collect()
    };
    let files: quod_elab::Result<Vec<(Name, Vec<u8>)>> = encode();
    let bundle = session.bundle(project.root(), false).map_err(|error| error.to_string())?.write();
    postcard::to_stdvec(&(files.map_err(|error| plain_message(&error))?, bundle)).map_err(|error| error.to_string())
}
