//! Hover: the type of a name, its comment, and what it rests on.

use lsp_types::{Hover, HoverContents, MarkupContent, MarkupKind, TextDocumentPositionParams};
use quod_driver::{Entity, EntityKind, Hypothesis};
use quod_syntax::Span;

use super::BRIEFLY;
use super::mention::{Meaning, Reader};
use crate::lsp::question::{Answer, Question};
use crate::lsp::script::{Token, sentence_at, tokens};

fn code(text: &str) -> String {
    format!("```coq\n{text}\n```")
}

fn describe_hypothesis(name: &str, Hypothesis { value, ty, .. }: &Hypothesis) -> String {
    code(&format!("{name}{} : {ty}", value.as_ref().map(|value| format!(" := {value}")).unwrap_or_default()))
}

/// The type that is written for a binder. `rest` follows its name.
fn annotation(text: &str, rest: Span) -> Option<&str> {
    let words = tokens(text, rest);
    let colon = words.iter().position(|word| !word.is_name()).filter(|&at| words[at].text == ":")?;
    let (mut depth, mut quantifiers) = (0, 0);
    let ends = |word: &&Token| {
        depth += word.nesting();
        match word.text {
            "forall" | "exists" | "∀" | "∃" if depth == 0 => quantifiers += 1,
            "," if depth == 0 => quantifiers -= 1,
            _ => {}
        }
        depth < 0 || quantifiers < 0 || (depth == 0 && matches!(word.text, "=>" | ":=" | "|"))
    };
    // A colon that no bracket or comma closes starts the type of the whole declaration.
    let end = words[colon..].iter().find(ends)?;
    let is_result = end.text == ":=" || end.text == "|";
    (!is_result).then(|| text[words[colon].span.range().end..end.span.range().start].trim())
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
        Meaning::Bound(binder) => {
            let sentence = sentence_at(file.draft.text(), offset);
            match annotation(file.draft.text(), Span { start: binder.end, ..sentence }) {
                Some(ty) => code(&format!("{} : {ty}", name.text)),
                // A name that a step introduces has its type in the goal that follows.
                None => match reader.hypothesis(sentence.end, name.text)? {
                    Some(hypothesis) => describe_hypothesis(name.text, &hypothesis),
                    None => return Ok(None),
                },
            }
        }
    };
    let contents = HoverContents::Markup(MarkupContent { kind: MarkupKind::Markdown, value });
    Ok(Some(Hover { contents, range: Some(file.text.range(name.span)) }))
}
