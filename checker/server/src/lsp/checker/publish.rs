//! Diagnostics and progress, and when the editor is told of them.

use std::time::Duration;

use lsp_types::notification::{Notification, PublishDiagnostics};
use lsp_types::{Diagnostic, DiagnosticSeverity, NumberOrString, PublishDiagnosticsParams, Range};
use quod_driver::{Code, FileReport};
use quod_syntax::Span;
use serde_json::{Value, json};

use super::{Board, Document};
use crate::lsp::client::Client;
use crate::lsp::{Shared, uri};
use crate::text::Text;

/// A check that is quicker than this publishes its diagnostics once, complete.
const INTERIM_DELAY: Duration = Duration::from_millis(250);

/// After this long, an edit is answered even if it has changed no diagnostic.
const ACKNOWLEDGEMENT_DELAY: Duration = Duration::from_secs(1);

enum FileProgress {}

impl Notification for FileProgress {
    type Params = Value;
    const METHOD: &str = "$/coq/fileProgress";
}

/// The `kind` of a range that is being checked.
const PROCESSING: u8 = 1;

fn diagnostic(range: Range, is_error: bool, code: Code, message: String) -> Diagnostic {
    Diagnostic {
        range,
        severity: Some(if is_error { DiagnosticSeverity::ERROR } else { DiagnosticSeverity::WARNING }),
        code: json!(code).as_str().map(|code| NumberOrString::String(code.into())),
        source: Some("quod".into()),
        message,
        ..Diagnostic::default()
    }
}

impl Text {
    pub fn diagnostic(&self, found: &quod_driver::Diagnostic) -> Diagnostic {
        diagnostic(self.range(found.span), found.is_error(), found.code, found.full_text())
    }

    fn diagnostics(&self, found: &[quod_driver::Diagnostic]) -> Vec<Diagnostic> {
        found.iter().map(|found| self.diagnostic(found)).collect()
    }
}

/// What the editor was last told of a document.
pub struct Published {
    /// The version with which it was opened, until diagnostics for a later one are published.
    version: i32,
    diagnostics: Vec<Diagnostic>,
    processing: Vec<Span>,
}

impl Published {
    pub fn new(document: &Document) -> Published {
        Published { version: document.version, diagnostics: Vec::new(), processing: Vec::new() }
    }

    fn diagnostics(&mut self, client: &Client, document: &Document, diagnostics: Vec<Diagnostic>) {
        (self.version, self.diagnostics) = (document.version, diagnostics.clone());
        client.notify::<PublishDiagnostics>(PublishDiagnosticsParams::new(
            document.uri.clone(),
            diagnostics,
            Some(self.version),
        ));
    }

    pub fn progress(&mut self, client: &Client, document: &Document, processing: Vec<Span>) {
        let ranges = processing.iter().map(|&span| json!({"range": document.text.range(span), "kind": PROCESSING}));
        client.notify::<FileProgress>(json!({
            "textDocument": {"uri": document.uri, "version": document.version},
            "processing": Vec::from_iter(ranges),
        }));
        self.processing = processing;
    }

    /// The empty progress that follows the diagnostics says that they are complete.
    fn complete(&mut self, client: &Client, document: &Document, diagnostics: Vec<Diagnostic>) {
        if !self.processing.is_empty() || self.diagnostics != diagnostics {
            self.diagnostics(client, document, diagnostics);
            self.progress(client, document, Vec::new());
        }
    }

    pub fn withdraw(&mut self, client: &Client, document: &Document) {
        self.complete(client, document, Vec::new());
    }
}

impl Board {
    pub(super) fn publish_final(&mut self, client: &Client) {
        for (path, (document, published)) in &mut self.documents {
            let diagnostics = match (&self.failure, self.snapshot.as_ref().and_then(|snapshot| snapshot.draft(path))) {
                (Some(failure), _) => vec![diagnostic(Range::default(), true, Code::Project, failure.clone())],
                (None, draft) => document.text.diagnostics(&draft.map(|it| it.diagnostics()).unwrap_or_default()),
            };
            published.complete(client, document, diagnostics);
        }
    }

    pub(super) fn publish_interim(&mut self, client: &Client) {
        let Some(elapsed) = self.busy_since.map(|since| since.elapsed()).filter(|it| *it >= INTERIM_DELAY) else {
            return;
        };
        for (path, (document, published)) in &mut self.documents {
            let Some(draft) = self.snapshot.as_ref().and_then(|snapshot| snapshot.draft(path)) else {
                if published.processing != [document.text.whole()] {
                    published.progress(client, document, vec![document.text.whole()]);
                }
                continue;
            };
            let diagnostics = document.text.diagnostics(&draft.diagnostics());
            if draft.is_settled() {
                published.complete(client, document, diagnostics);
                continue;
            }
            let is_overdue = elapsed >= ACKNOWLEDGEMENT_DELAY && published.version != document.version;
            if is_overdue || diagnostics != published.diagnostics {
                published.diagnostics(client, document, diagnostics);
            }
            // With no proof of its own left, it waits for other files, and is not complete yet.
            let pending = Some(draft.pending()).filter(|it| !it.is_empty()).unwrap_or_else(|| vec![Span::default()]);
            if pending != published.processing {
                published.progress(client, document, pending);
            }
        }
    }

    /// What is wrong with the project itself is shown on its description.
    pub(super) fn publish_remarks(&mut self, shared: &Shared, remarks: &[FileReport]) {
        let publish = |uri, diagnostics| {
            shared.client.notify::<PublishDiagnostics>(PublishDiagnosticsParams::new(uri, diagnostics, None));
        };
        self.remarked.drain(..).for_each(|uri| publish(uri, Vec::new()));
        for same_file in remarks.chunk_by(|left, right| left.path == right.path) {
            let Some(uri) = uri::from_path(&same_file[0].path) else { continue };
            let text = Text::new(same_file[0].text.clone(), shared.encoding);
            publish(uri.clone(), same_file.iter().flat_map(|remark| text.diagnostics(&remark.diagnostics)).collect());
            self.remarked.push(uri);
        }
    }
}
