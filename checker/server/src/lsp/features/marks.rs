//! A code lens on each theorem that is not closed. It is no diagnostic, since those are exactly what `check` says.

use std::time::Duration;

use lsp_types::{CodeLens, CodeLensParams, Command};
use quod_driver::{Declaration, DeclarationKind, Status};

use crate::lsp::question::{Answer, Question};

const NAMES_SHOWN: usize = 3;

/// `None` if it needs no mark.
fn title(Declaration { kind, status, assumptions, .. }: &Declaration) -> Option<String> {
    let (shown, others) = assumptions.split_at(assumptions.len().min(NAMES_SHOWN));
    let reason = match status {
        Status::Failed => "the proof has failed".into(),
        _ if *kind != DeclarationKind::Theorem || assumptions.is_empty() => return None,
        Status::Assumed => "assumed".into(),
        Status::Checked if others.is_empty() => format!("rests on {}", shown.join(", ")),
        Status::Checked => format!("rests on {} and {} more", shown.join(", "), others.len()),
    };
    Some(format!("not closed: {reason}"))
}

pub fn code_lenses(question: &Question, params: CodeLensParams) -> Answer<Vec<CodeLens>> {
    let file = question.file(&params.text_document.uri, Duration::MAX)?;
    let lens = |declaration: &Declaration| {
        let command = Command::new(title(declaration)?, String::new(), None);
        Some(CodeLens { range: file.text.range(declaration.span), command: Some(command), data: None })
    };
    Ok(file.inspector().declarations().iter().filter_map(lens).collect())
}
