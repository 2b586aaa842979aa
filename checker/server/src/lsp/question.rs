//! What the answer to a request is made from.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use lsp_server::ErrorCode;
use lsp_types::{TextDocumentPositionParams, Uri};
use quod_driver::{Cancelled, Canceller, Draft, Inspector, Snapshot};

use super::checker::{Checker, Document, Unavailable};
use super::{Shared, uri};
use crate::text::Text;

/// Why a request has no answer.
pub struct Refusal(pub ErrorCode, pub String);

pub type Answer<T> = Result<T, Refusal>;

impl Refusal {
    pub fn failed(message: impl Into<String>) -> Refusal {
        Refusal(ErrorCode::RequestFailed, message.into())
    }
}

impl From<Cancelled> for Refusal {
    fn from(_: Cancelled) -> Refusal {
        Refusal(ErrorCode::ContentModified, "A later change has outdated the request.".into())
    }
}

impl From<Unavailable> for Refusal {
    fn from(reason: Unavailable) -> Refusal {
        match reason {
            Unavailable::Cancelled => Cancelled.into(),
            Unavailable::Failed(message) => Refusal::failed(message),
        }
    }
}

pub struct Question {
    pub shared: Arc<Shared>,
    /// The open documents as they were when the request came, each with the checker of its project.
    pub open: BTreeMap<PathBuf, (Document, Arc<Checker>)>,
    /// An edit of the document that the request is about cancels it too.
    pub canceller: Canceller,
}

/// A file of a snapshot.
pub struct File<'q> {
    pub question: &'q Question,
    pub snapshot: Snapshot,
    pub draft: Arc<Draft>,
    pub text: Arc<Text>,
}

impl Question {
    pub fn document(&self, uri: &Uri) -> Answer<&(Document, Arc<Checker>)> {
        let refusal = || Refusal(ErrorCode::InvalidParams, format!("{} is not open.", uri.as_str()));
        self.open.get(&uri::to_path(uri)).ok_or_else(refusal)
    }

    /// Once its statements have been checked. Its proofs are waited for with some `patience`.
    pub fn file(&self, uri: &Uri, patience: Duration) -> Answer<File<'_>> {
        let (path, (document, checker)) = (uri::to_path(uri), self.document(uri)?);
        let snapshot = checker.snapshot(&path, patience, &self.canceller)?;
        let draft = snapshot.draft(&path).cloned().ok_or(Cancelled)?;
        Ok(File { question: self, snapshot, draft, text: Arc::clone(&document.text) })
    }

    /// The file and the offset of a position.
    pub fn cursor(&self, params: &TextDocumentPositionParams, patience: Duration) -> Answer<(File<'_>, u32)> {
        let file = self.file(&params.text_document.uri, patience)?;
        let offset = file.text.offset(params.position);
        Ok((file, offset))
    }

    /// Every file of the project of an open document, open or not.
    pub fn project_files(&self, uri: &Uri) -> Answer<Vec<File<'_>>> {
        let snapshot = self.document(uri)?.1.index()?;
        let file = |draft: &Arc<Draft>| {
            let text = Arc::new(self.text(Arc::clone(draft.text())));
            File { question: self, snapshot: snapshot.clone(), draft: Arc::clone(draft), text }
        };
        Ok(snapshot.drafts().map(file).collect())
    }

    pub fn text(&self, contents: Arc<str>) -> Text {
        Text::new(contents, self.shared.encoding)
    }

    /// In the editor's own spelling, if the file is open.
    pub fn uri(&self, path: &Path) -> Answer<Uri> {
        let uri = self.open.get(path).map(|(document, _)| document.uri.clone()).or_else(|| uri::from_path(path));
        uri.ok_or_else(|| Refusal::failed(format!("{} has no URI.", path.display())))
    }
}

impl File<'_> {
    pub fn inspector(&self) -> Inspector<'_> {
        self.snapshot.inspect(&self.draft, self.question.canceller.clone())
    }
}
