//! Completion of hypotheses, names and tactics.

use std::collections::BTreeSet;
use std::time::Duration;

use lsp_types::{CompletionItem, CompletionItemKind, CompletionList, CompletionTextEdit, TextDocumentPositionParams};
use quod_driver::{Entity, EntityKind};
use quod_syntax::Span;

use crate::lsp::question::{Answer, Question};
use crate::lsp::script::{comments, sentence_at, tokens};

/// Past this many, the editor is told to ask again as the word grows.
const MOST_ITEMS: usize = 200;

/// Part of the grammar of Ltac, and so in no table of tactics.
const TACTICALS: &[&str] =
    &["do", "fail", "first", "idtac", "lazymatch", "match", "progress", "repeat", "solve", "try"];

enum Candidate {
    Hypothesis(String),
    Primitive,
    Global(Entity),
}

fn kind_of(entity: &Entity) -> CompletionItemKind {
    match entity.kind {
        EntityKind::Constant | EntityKind::Abbreviation => CompletionItemKind::CONSTANT,
        EntityKind::Inductive => CompletionItemKind::ENUM,
        EntityKind::Constructor => CompletionItemKind::CONSTRUCTOR,
        EntityKind::Variable => CompletionItemKind::VARIABLE,
        EntityKind::Tactic => CompletionItemKind::FUNCTION,
        EntityKind::Module => CompletionItemKind::MODULE,
    }
}

pub fn completion(question: &Question, cursor: TextDocumentPositionParams) -> Answer<CompletionList> {
    let (file, offset) = question.cursor(&cursor, Duration::ZERO)?;
    let (text, inspector) = (file.draft.text(), file.inspector());
    let mut sentence = sentence_at(text, offset);
    // The period of `Nat.` may have been taken for the end of a sentence.
    let after_period = text[..offset as usize].ends_with('.');
    if after_period {
        sentence = sentence_at(text, offset - 1);
    }
    if comments(text, file.text.whole()).any(|comment| comment.span.start < offset && offset < comment.span.end) {
        return Ok(CompletionList::default());
    }
    let before = Span { start: sentence.start.min(offset), end: offset };
    let words = tokens(text, Span { end: offset - u32::from(after_period), ..before });
    let word = words.last().filter(|word| word.is_name() && word.span.end + u32::from(after_period) == offset);
    let prefix = &text[word.map_or(offset, |word| word.span.start) as usize..offset as usize];
    let typed = prefix.rsplit('.').next().unwrap_or_default();
    let starts_sentence = words.len() <= usize::from(word.is_some());

    let goals = inspector.moment(before.start, false)?.goals;
    let mut candidates = Vec::new();
    if !prefix.contains('.') {
        let hypotheses = goals.iter().filter_map(|goals| goals.focused.first()).flat_map(|goal| &goal.hypotheses);
        let typed_names =
            hypotheses.flat_map(|it| it.names.iter().map(|name| (name.clone(), Candidate::Hypothesis(it.ty.clone()))));
        candidates.extend(typed_names);
        if goals.is_some() || words.iter().any(|word| matches!(word.text, "Ltac" | "Tactic" | "Extern" | "ltac")) {
            let tactics = inspector.tactic_words(before.start).chain(TACTICALS.iter().copied());
            candidates.extend(tactics.map(|name| (name.to_owned(), Candidate::Primitive)));
        }
        candidates.retain(|(name, _)| name.starts_with(prefix));
    }
    let globals = inspector.completions(before.start, prefix).into_iter();
    candidates.extend(globals.map(|(name, entity)| (name, Candidate::Global(entity))));
    let rank = |candidate: &Candidate| match candidate {
        Candidate::Primitive | Candidate::Global(Entity { kind: EntityKind::Tactic, .. }) => {
            if starts_sentence {
                0
            } else {
                3
            }
        }
        Candidate::Hypothesis(_) => 1,
        Candidate::Global(entity) if file.snapshot.drafts().any(|draft| draft.unit() == entity.unit) => 2,
        Candidate::Global(_) => 4,
    };
    candidates.sort_by_cached_key(|(name, candidate)| (rank(candidate), name.contains('.'), name.len(), name.clone()));
    let mut seen = BTreeSet::new();
    candidates.retain(|(name, _)| seen.insert(name.clone()));

    let replaced = Span { start: offset - typed.len() as u32, end: offset };
    let item = |(position, (label, candidate)): (usize, &(String, Candidate))| {
        let (kind, detail) = match candidate {
            Candidate::Hypothesis(ty) => (CompletionItemKind::VARIABLE, Some(format!("{label} : {ty}"))),
            Candidate::Primitive => (CompletionItemKind::KEYWORD, None),
            Candidate::Global(entity) => (kind_of(entity), inspector.signature(before.start, entity)),
        };
        CompletionItem {
            label: label.clone(),
            kind: Some(kind),
            detail,
            sort_text: Some(format!("{position:03}")),
            filter_text: label.rsplit_once('.').map(|(_, base)| base.to_owned()),
            text_edit: Some(CompletionTextEdit::Edit(lsp_types::TextEdit::new(
                file.text.range(replaced),
                label.clone(),
            ))),
            ..CompletionItem::default()
        }
    };
    let items = candidates.iter().take(MOST_ITEMS).enumerate().map(item).collect();
    Ok(CompletionList { is_incomplete: candidates.len() > MOST_ITEMS, items })
}
