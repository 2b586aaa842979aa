//! Scripts run a sentence at a time from any point of a file, for clients that branch and backtrack.
//!
//! A [`Workbench`] reads files through the interface queries of a [`Session`](crate::Session), and gives
//! [`Snapshot`]s. The `Qed` proofs of those files stay jobs until an audit needs them. All work happens on the thread
//! that asks for it, so that the thread's budget covers it.

mod document;
mod evidence;
mod inquiry;
mod open_proof;
mod outline;
mod snapshot;
mod submission;

use std::collections::VecDeque;
use std::path::Path;
use std::sync::{Arc, Mutex};

pub use document::Script;
pub use evidence::Finished;
pub use inquiry::Premise;
pub use outline::Heading;
pub use snapshot::{Snapshot, Transcript};

use crate::context::lock;
use crate::{BuiltIn, Canceller, Flags, Project, ProjectError};
use document::Document;

/// How many files stay elaborated when no snapshot refers to them.
const DOCUMENTS_KEPT: usize = 32;

pub struct Workbench {
    built_in: Arc<BuiltIn>,
    flags: Flags,
    canceller: Canceller,
    /// The most recently used comes last.
    documents: Mutex<VecDeque<Arc<Document>>>,
}

impl Workbench {
    /// There is no limit on time but `canceller`, which unwinds the work with [`Cancelled`](crate::Cancelled).
    pub fn new(built_in: Arc<BuiltIn>, flags: Flags, canceller: Canceller) -> Workbench {
        Workbench { built_in, flags, canceller, documents: Mutex::default() }
    }

    /// The file as it is now, in the project that a check of `folder` would give it.
    pub fn open(&self, folder: &Path, file: &Path) -> Result<Script, ProjectError> {
        let (project, path) = Project::of_script(folder, file, &self.flags)?;
        self.document(&project, &path).read(project)
    }

    /// Each file has a session of its own, so that one that takes long holds up no other.
    fn document(&self, project: &Project, path: &Path) -> Arc<Document> {
        let mut documents = lock(&self.documents);
        let position = documents.iter().position(|document| document.path == path);
        let document = position.and_then(|position| documents.remove(position)).unwrap_or_else(|| {
            Arc::new(Document::new(project, path, Arc::clone(&self.built_in), self.canceller.clone()))
        });
        if documents.len() == DOCUMENTS_KEPT {
            documents.pop_front();
        }
        documents.push_back(Arc::clone(&document));
        document
    }
}
