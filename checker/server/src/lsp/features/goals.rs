//! rocq-lsp's `proof/goals`.

use std::time::Duration;

use lsp_types::{DiagnosticSeverity, TextDocumentPositionParams};
use quod_driver::Moment;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::lsp::question::{Answer, Question, Refusal};

/// Which state is meant when the cursor is inside a sentence.
#[derive(Default, Deserialize, PartialEq)]
enum Mode {
    #[default]
    Prev,
    After,
}

#[derive(Deserialize)]
pub struct Params {
    #[serde(flatten)]
    cursor: TextDocumentPositionParams,
    mode: Option<Mode>,
    command: Option<String>,
}

pub fn goals(question: &Question, Params { cursor, mode, command }: Params) -> Answer<Value> {
    if command.is_some_and(|command| !command.trim().is_empty()) {
        return Err(Refusal::failed("quod does not support `command` in proof/goals."));
    }
    let ((file, offset), (document, _)) =
        (question.cursor(&cursor, Duration::ZERO)?, question.document(&cursor.text_document.uri)?);
    let Moment { goals, messages, error } = file.inspector().moment(offset, mode.unwrap_or_default() == Mode::After)?;
    let message =
        |(span, text)| json!({"range": file.text.range(span), "level": DiagnosticSeverity::INFORMATION, "text": text});
    let mut answer = json!({
        "textDocument": {"uri": document.uri, "version": document.version},
        "position": cursor.position,
        "messages": Vec::from_iter(messages.into_iter().map(message)),
    });
    if let Some(goals) = goals {
        answer["goals"] = json!(goals);
    }
    if let Some(error) = error {
        answer["error"] = error.message.into();
    }
    Ok(answer)
}
