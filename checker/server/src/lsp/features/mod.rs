//! The answers to requests, one family a file.

mod completion;
mod declaration;
mod fixes;
mod goals;
mod hover;
mod marks;
mod mention;
mod navigation;
mod structure;

use std::time::Duration;

use lsp_server::ErrorCode;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::question::{Answer, Question, Refusal};

/// How long an answer that is better with all proofs in waits for them.
const BRIEFLY: Duration = Duration::from_millis(500);

fn call<P: DeserializeOwned, R: Serialize>(
    handler: fn(&Question, P) -> Answer<R>,
    question: &Question,
    params: Value,
) -> Answer<Value> {
    let params =
        serde_json::from_value(params).map_err(|error| Refusal(ErrorCode::InvalidParams, error.to_string()))?;
    serde_json::to_value(handler(question, params)?).map_err(|error| Refusal::failed(error.to_string()))
}

pub fn answer(question: &Question, method: &str, params: Value) -> Answer<Value> {
    match method {
        "proof/goals" => call(goals::goals, question, params),
        "textDocument/hover" => call(hover::hover, question, params),
        "textDocument/definition" => call(navigation::definition, question, params),
        "textDocument/references" => call(navigation::references, question, params),
        "textDocument/prepareRename" => call(navigation::prepare_rename, question, params),
        "textDocument/rename" => call(navigation::rename, question, params),
        "textDocument/completion" => call(completion::completion, question, params),
        "textDocument/documentSymbol" => call(structure::document_symbols, question, params),
        "textDocument/foldingRange" => call(structure::folding_ranges, question, params),
        "textDocument/codeLens" => call(marks::code_lenses, question, params),
        "textDocument/codeAction" => call(fixes::code_actions, question, params),
        "workspace/symbol" => call(structure::workspace_symbols, question, params),
        _ => Err(Refusal(ErrorCode::MethodNotFound, format!("quod does not answer {method}."))),
    }
}
