//! Hover: the type of a name, its comment, and what it rests on.

use lsp_types::{Hover, HoverContents, MarkupContent, MarkupKind, TextDocumentPositionParams};
use quod_driver::{Entity, EntityKind, Hypothesis};

use super::BRIEFLY;
use super::mention::{Meaning, Reader};
use crate::lsp::question::{Answer, Question};
use crate::lsp::script::sentence_at;

fn code(text: &str) -> String {
    format!("```coq\n{text}\n```")
}

fn describe_hypothesis(name: &str, Hypothesis { value, ty, .. }: &Hypothesis) -> String {
    code(&format!("{name}{} : {ty}", value.as_ref().map(|value| format!(" := {value}")).unwrap_or_default()))
}

fn describe_global(reader: &Reader, entity: &Entity, offset: u32) -> String {
    let signature = match entity.kind {
        EntityKind::Tactic => Some(format!("Ltac {}", entity.full_name())),
        EntityKind::Module => Some(format!("Module {}", entity.full_name())),
        _ => reader.inspector.signature(offset, entity),
    };
    let documentation = reader.declaration(entity, offset).and_then(|declaration| declaration.documentation);
    let standing = reader.inspector.assumptions(entity).map(|assumptions| match &assumptions[..] {
        [] => "Closed under the global context.".to_owned(),
        _ if !reader.file.snapshot.is_settled() => "Proofs are still being checked.".to_owned(),
        names => format!("Assumptions: `{}`.", names.join("`, `")),
    });
    Vec::from_iter([signature.as_deref().map(code), documentation, standing].into_iter().flatten()).join("\n\n")
}

pub fn hover(question: &Question, cursor: TextDocumentPositionParams) -> Answer<Option<Hover>> {
    let (file, offset) = question.cursor(&cursor, BRIEFLY)?;
    let reader = Reader::new(&file);
    let Some((name, meaning)) = reader.mention_at(offset)? else { return Ok(None) };
    let value = match meaning {
        Meaning::Global(entity, offset) => describe_global(&reader, &entity, offset),
        Meaning::Hypothesis(hypothesis) => describe_hypothesis(name.text, &hypothesis),
        // A name that a step or a statement introduces has a type in the goal that follows.
        Meaning::Bound(_) => {
            let end = sentence_at(file.draft.text(), offset).end;
            let mut hypotheses = reader.hypotheses(end)?.into_iter();
            let Some(found) = hypotheses.find(|it| it.names.iter().any(|own| own == name.text)) else {
                return Ok(None);
            };
            describe_hypothesis(name.text, &found)
        }
    };
    let contents = HoverContents::Markup(MarkupContent { kind: MarkupKind::Markdown, value });
    Ok(Some(Hover { contents, range: Some(file.text.range(name.span)) }))
}
