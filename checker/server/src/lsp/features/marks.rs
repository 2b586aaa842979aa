//! A code lens on each theorem that is not closed. It is no diagnostic, since those are exactly what `check` says.

use std::time::Duration;

use lsp_types::{CodeLens, CodeLensParams, Command};
use quod_driver::{DeclarationKind, Standing};

use crate::lsp::question::{Answer, Question};

const NAMES_SHOWN: usize = 3;

fn title(Standing { path, has_failed, assumptions, .. }: &Standing) -> String {
    if *has_failed {
        return "not closed: the proof has failed".into();
    }
    if assumptions.contains(&path.to_string()) {
        return "not closed: admitted".into();
    }
    let shown = assumptions[..assumptions.len().min(NAMES_SHOWN)].join(", ");
    match assumptions.len().saturating_sub(NAMES_SHOWN) {
        0 => format!("not closed: rests on {shown}"),
        more => format!("not closed: rests on {shown} and {more} more"),
    }
}

pub fn code_lenses(question: &Question, params: CodeLensParams) -> Answer<Vec<CodeLens>> {
    let file = question.file(&params.text_document.uri, Duration::MAX)?;
    let is_marked =
        |it: &&Standing| !it.assumptions.is_empty() && (it.kind == DeclarationKind::Theorem || it.has_failed);
    let lens = |standing: &Standing| CodeLens {
        range: file.text.range(standing.span),
        command: Some(Command::new(title(standing), String::new(), None)),
        data: None,
    };
    Ok(file.inspector().standings().iter().filter(is_marked).map(lens).collect())
}
