//! Symbols and folding, which come from the text alone and so wait for nothing.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use lsp_types::{
    DocumentSymbolParams, FoldingRange, FoldingRangeKind, FoldingRangeParams, Location, WorkspaceSymbolParams,
};
use quod_driver::Project;
use quod_syntax::{SentenceClass, Span};
use serde_json::{Value, json};

use crate::lsp::lock;
use crate::lsp::question::{Answer, Question};
use crate::lsp::script::{Outline, SymbolKind, comments, sentences};

/// Editors ask again as the query grows.
const MOST_WORKSPACE_SYMBOLS: usize = 1000;

/// Deeper blocks are listed beside their parents, since JSON parsers limit nesting.
const MOST_NESTING: usize = 32;

fn protocol_kind(kind: SymbolKind) -> lsp_types::SymbolKind {
    use lsp_types::SymbolKind as Kind;
    match kind {
        SymbolKind::Definition | SymbolKind::Fixpoint => Kind::FUNCTION,
        SymbolKind::Theorem => Kind::METHOD,
        SymbolKind::Axiom | SymbolKind::Abbreviation => Kind::CONSTANT,
        SymbolKind::Variable => Kind::VARIABLE,
        SymbolKind::Inductive => Kind::ENUM,
        SymbolKind::Record => Kind::STRUCT,
        SymbolKind::Constructor => Kind::CONSTRUCTOR,
        SymbolKind::Field => Kind::FIELD,
        SymbolKind::Tactic => Kind::OPERATOR,
        SymbolKind::Module => Kind::MODULE,
        SymbolKind::Section => Kind::NAMESPACE,
    }
}

pub fn document_symbols(question: &Question, params: DocumentSymbolParams) -> Answer<Vec<Value>> {
    let text = &question.document(&params.text_document.uri)?.0.text;
    let symbols = Outline::new(&text.contents).symbols;
    // A parent precedes its children, so going backwards finishes each before it is needed.
    let (mut children, mut roots) = (vec![Vec::new(); symbols.len()], Vec::new());
    for (position, symbol) in symbols.iter().enumerate().rev() {
        let own: Vec<Value> = std::mem::take(&mut children[position]).into_iter().rev().collect();
        let ancestors = Vec::from_iter(std::iter::successors(symbol.parent, |&parent| symbols[parent].parent));
        let parent = ancestors.get(ancestors.len().saturating_sub(MOST_NESTING));
        parent.map_or(&mut roots, |&parent| &mut children[parent]).push(json!({
            "name": symbol.name.text,
            "kind": protocol_kind(symbol.kind),
            "range": text.range(symbol.extent),
            "selectionRange": text.range(symbol.name.span),
            "children": own,
        }));
    }
    roots.reverse();
    Ok(roots)
}

/// The letters of the query must appear in order, in either case.
fn matches(query: &str, name: &str) -> bool {
    let mut letters = name.chars().flat_map(char::to_lowercase);
    query.chars().flat_map(char::to_lowercase).all(|wanted| letters.any(|letter| letter == wanted))
}

pub fn workspace_symbols(
    question: &Question,
    WorkspaceSymbolParams { query, .. }: WorkspaceSymbolParams,
) -> Answer<Vec<Value>> {
    let mut paths: BTreeSet<PathBuf> = question.open.keys().cloned().collect();
    let mut folders = BTreeSet::from_iter(lock(&question.shared.folders).clone());
    folders.extend(question.open.values().map(|(_, checker)| checker.root().to_owned()));
    for folder in folders {
        let projects = Project::discover(&[folder], &question.shared.options.flags).unwrap_or_default();
        paths.extend(projects.iter().flat_map(Project::targets).cloned());
    }
    let mut found = Vec::new();
    for path in paths {
        let on_disk = || Project::read_script(&path).ok().map(|contents| Arc::new(question.text(contents)));
        let Some(text) = question.open.get(&path).map(|(it, _)| Arc::clone(&it.text)).or_else(on_disk) else {
            continue;
        };
        let (uri, symbols) = (question.uri(&path)?, Outline::new(&text.contents).symbols);
        for symbol in
            symbols.iter().filter(|it| matches(&query, if query.contains('.') { &it.local } else { it.name.text }))
        {
            let rank = (!symbol.name.text.contains(&query), symbol.name.text.len());
            found.push((
                rank,
                json!({
                    "name": symbol.name.text,
                    "kind": protocol_kind(symbol.kind),
                    "location": Location::new(uri.clone(), text.range(symbol.name.span)),
                    "containerName": symbol.parent.map(|parent| symbols[parent].name.text),
                }),
            ));
        }
    }
    found.sort_by_key(|(rank, _)| *rank);
    Ok(found.into_iter().take(MOST_WORKSPACE_SYMBOLS).map(|(_, symbol)| symbol).collect())
}

/// Declarations, modules, sections, proofs and comments.
pub fn folding_ranges(question: &Question, params: FoldingRangeParams) -> Answer<Vec<FoldingRange>> {
    let text = &question.document(&params.text_document.uri)?.0.text;
    let mut regions: Vec<Span> = Outline::new(&text.contents).symbols.iter().map(|symbol| symbol.extent).collect();
    let mut proof = None;
    for sentence in sentences(&text.contents) {
        match sentence.class {
            SentenceClass::Proof => proof = Some(sentence.span),
            SentenceClass::Step | SentenceClass::Query | SentenceClass::Command => {}
            _ => regions.extend(proof.take().map(|start| start.to(sentence.span))),
        }
    }
    let comments =
        comments(&text.contents, text.whole()).map(|comment| (comment.span, Some(FoldingRangeKind::Comment)));
    let fold = |(span, kind): (Span, _)| {
        let (start_line, end_line) = (text.position(span.start).line, text.position(span.end).line);
        (start_line < end_line).then(|| FoldingRange { start_line, end_line, kind, ..FoldingRange::default() })
    };
    let mut folds: Vec<_> = regions.into_iter().map(|span| (span, None)).chain(comments).filter_map(fold).collect();
    folds.sort_by_key(|fold| (fold.start_line, u32::MAX - fold.end_line));
    folds.dedup_by_key(|fold| fold.start_line);
    Ok(folds)
}
