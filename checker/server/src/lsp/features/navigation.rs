//! Definition, references and rename.

use std::collections::BTreeMap;
use std::time::Duration;

use lsp_types::{Location, Range, ReferenceParams, RenameParams, TextDocumentPositionParams};
use quod_driver::{Entity, EntityKind};
use quod_syntax::{SentenceClass, Span, is_identifier};
use serde_json::{Value, json};

use super::declaration::{DERIVED_NAMES, Declaration};
use super::mention::{Meaning, Reader};
use crate::lsp::question::{Answer, Question, Refusal};
use crate::lsp::script::{Token, binder_of, sentence_at, sentences, sentences_from, tokens};

/// The last binder of `name` in the theorem around `offset`, before that offset. Only such a name can be a hypothesis
/// that the script has chosen.
fn introduction(reader: &Reader, name: &str, offset: u32) -> Option<Span> {
    let text = reader.file.draft.text();
    let earlier = sentences(text).take_while(|sentence| sentence.span.end <= offset);
    let statement = earlier.filter(|sentence| sentence.class == SentenceClass::Command).last()?;
    let binder = |sentence: Span| {
        let words = tokens(text, sentence);
        let is_binder = |&at: &usize| words[at].text == name && binder_of(&words, at, false) == Some(at);
        (0..words.len())
            .rfind(is_binder)
            .map(|at| words[at].span)
            .filter(|&it| reader.outline.declared_at(it).is_none())
    };
    let sentences = sentences_from(text, statement.span.start).map(|sentence| sentence.span);
    sentences.take_while(|sentence| sentence.end <= offset).filter_map(binder).last()
}

pub fn definition(question: &Question, cursor: TextDocumentPositionParams) -> Answer<Option<Location>> {
    let (file, offset) = question.cursor(&cursor, Duration::ZERO)?;
    let reader = Reader::new(&file);
    let here = |span| Location::new(cursor.text_document.uri.clone(), file.text.range(span));
    match reader.mention_at(offset)? {
        None => Ok(None),
        Some((_, Meaning::Bound(binder))) => Ok(Some(here(binder))),
        Some((name, Meaning::Hypothesis(_))) => Ok(introduction(&reader, name.text, offset).map(here)),
        Some((_, Meaning::Global(entity, offset))) => {
            reader.declaration(&entity, offset).map(|declaration| reader.location(&declaration)).transpose()
        }
    }
}

/// A global that is being looked for.
struct Sought {
    entity: Entity,
    /// The last component of its name.
    base: String,
    declaration: Option<Declaration>,
}

struct Occurrence {
    sentence: Span,
    /// Of the last component.
    span: Span,
}

impl Sought {
    fn new(reader: &Reader, entity: Entity, offset: u32) -> Sought {
        let base = entity.full_name().rsplit('.').next().unwrap_or_default().to_owned();
        Sought { entity, base, declaration: reader.declaration(&entity, offset) }
    }

    fn is_meant(&self, reader: &Reader, meaning: Option<Meaning>) -> bool {
        let Some(Meaning::Global(entity, offset)) = meaning else { return false };
        let place = |declaration: &Declaration| (declaration.path.clone(), declaration.span);
        entity == self.entity
            && (entity.kind != EntityKind::Variable
                || reader.declaration(&entity, offset).as_ref().map(place) == self.declaration.as_ref().map(place))
    }

    fn occurrences(&self, reader: &Reader) -> Answer<Vec<Occurrence>> {
        let (text, mut found) = (reader.file.draft.text(), Vec::new());
        // Whether the theorem at hand has bound the name, so that it may be a hypothesis.
        let mut is_bound = false;
        for raw in sentences(text) {
            is_bound &= raw.class != SentenceClass::Command;
            if !text[raw.span.range()].contains(&self.base) {
                continue;
            }
            let (words, may_be_hypothesis) = (tokens(text, raw.span), is_bound);
            for (index, word) in words.iter().enumerate().filter(|(_, it)| it.is_name() && it.base().text == self.base)
            {
                let meaning = reader.meaning(raw.span, &words, index, may_be_hypothesis)?;
                is_bound |= matches!(meaning, Some(Meaning::Bound(_)));
                if self.is_meant(reader, meaning) {
                    found.push(Occurrence { sentence: raw.span, span: word.base().span });
                }
            }
        }
        Ok(found)
    }
}

/// The occurrences of a name that its own sentence binds.
fn bound_occurrences(text: &str, binder: Span) -> Vec<Span> {
    let words = tokens(text, sentence_at(text, binder.start));
    let is_bound =
        |&at: &usize| words[at].is_name() && binder_of(&words, at, false).is_some_and(|it| words[it].span == binder);
    (0..words.len())
        .filter(|&at| words[at].text == &text[binder.range()])
        .filter(is_bound)
        .map(|at| words[at].span)
        .collect()
}

pub fn references(question: &Question, params: ReferenceParams) -> Answer<Vec<Location>> {
    let (uri, with_declaration) =
        (&params.text_document_position.text_document.uri, params.context.include_declaration);
    let (file, offset) = question.cursor(&params.text_document_position, Duration::ZERO)?;
    let reader = Reader::new(&file);
    let sought = match reader.mention_at(offset)? {
        Some((_, Meaning::Global(entity, offset))) => Sought::new(&reader, entity, offset),
        Some((_, Meaning::Bound(binder))) => {
            let spans =
                bound_occurrences(file.draft.text(), binder).into_iter().filter(|it| with_declaration || *it != binder);
            return Ok(spans.map(|span| Location::new(uri.clone(), file.text.range(span))).collect());
        }
        Some((_, Meaning::Hypothesis(_))) | None => return Ok(Vec::new()),
    };
    let mut locations = Vec::new();
    for file in question.project_files(uri)?.iter().filter(|file| file.draft.text().contains(&sought.base)) {
        let (reader, uri) = (Reader::new(file), question.uri(file.draft.path())?);
        let spans = sought.occurrences(&reader)?.into_iter().map(|occurrence| occurrence.span);
        let wanted = spans.filter(|&span| with_declaration || reader.outline.declared_at(span).is_none());
        locations.extend(wanted.map(|span| Location::new(uri.clone(), file.text.range(span))));
    }
    Ok(locations)
}

/// The name at the cursor, and the global that renaming it would rename.
fn renamable<'f>(reader: &Reader<'f>, offset: u32) -> Answer<(Token<'f>, Sought)> {
    let Some((name, Meaning::Global(entity, offset))) = reader.mention_at(offset)? else {
        return Err(Refusal::failed("Only a declared name can be renamed."));
    };
    let sought = Sought::new(reader, entity, offset);
    match &sought.declaration {
        _ if entity.kind == EntityKind::Module => Err(Refusal::failed("quod does not rename modules.")),
        Some(Declaration { is_built_in: true, .. }) => {
            Err(Refusal::failed(format!("{} belongs to the built-in library.", name.text)))
        }
        Some(Declaration { is_written: true, .. }) => Ok((name.base(), sought)),
        _ => Err(Refusal::failed(format!("{} is generated from another declaration. Rename that one.", name.text))),
    }
}

pub fn prepare_rename(question: &Question, cursor: TextDocumentPositionParams) -> Answer<Range> {
    let (file, offset) = question.cursor(&cursor, Duration::ZERO)?;
    Ok(file.text.range(renamable(&Reader::new(&file), offset)?.0.span))
}

/// Fails if `new_name` has a meaning already where the old one is written, or elsewhere in that file.
fn check_free(reader: &Reader, occurrences: &[Occurrence], new_name: &str) -> Answer<()> {
    let text = reader.file.draft.text();
    let is_declared = reader.outline.symbols.iter().any(|symbol| symbol.name.text == new_name);
    for Occurrence { sentence, span } in occurrences {
        let is_written = tokens(text, *sentence).iter().any(|word| word.text == new_name);
        let is_local = || {
            Answer::Ok(
                introduction(reader, new_name, sentence.start).is_some()
                    && reader.hypothesis(sentence.start, new_name)?.is_some(),
            )
        };
        if is_declared || is_written || !reader.inspector.resolve(sentence.start, new_name).is_empty() || is_local()? {
            let (path, line) = (reader.file.draft.path().display(), reader.file.text.position(span.start).line + 1);
            return Err(Refusal::failed(format!("{new_name} is already in use at {path}:{line}.")));
        }
    }
    Ok(())
}

/// A type takes its induction principles and its default constructor with it.
pub fn rename(
    question: &Question,
    RenameParams { text_document_position: cursor, new_name, .. }: RenameParams,
) -> Answer<Value> {
    let (file, offset) = question.cursor(&cursor, Duration::ZERO)?;
    let reader = Reader::new(&file);
    let (_, sought) = renamable(&reader, offset)?;
    if !is_identifier(&new_name) || reader.inspector.is_keyword(offset, &new_name) {
        return Err(Refusal::failed(format!("`{new_name}` is not an identifier.")));
    }
    let (full_name, end) = (sought.entity.full_name(), file.text.whole().end);
    let module = &full_name[..full_name.len() - sought.base.len()];
    let mut renamings = Vec::new();
    for (before, after) in DERIVED_NAMES.iter().filter(|_| sought.entity.kind == EntityKind::Inductive) {
        let derived = reader.inspector.resolve(end, &format!("{module}{before}{}{after}", sought.base));
        let derived = derived.first().map(|&entity| Sought::new(&reader, entity, end));
        let generated = derived.filter(|derived| derived.declaration.as_ref().is_some_and(|it| !it.is_written));
        renamings.extend(generated.map(|derived| (derived, format!("{before}{new_name}{after}"))));
    }
    renamings.push((sought, new_name));

    let mut changes = BTreeMap::<String, Vec<_>>::new();
    for file in &question.project_files(&cursor.text_document.uri)? {
        for (sought, new_name) in
            renamings.iter().filter(|(it, new)| it.base != *new && file.draft.text().contains(&it.base))
        {
            let reader = Reader::new(file);
            let occurrences = sought.occurrences(&reader)?;
            check_free(&reader, &occurrences, new_name)?;
            for Occurrence { span, .. } in occurrences {
                let uri = question.uri(file.draft.path())?.as_str().to_owned();
                changes.entry(uri).or_default().push(file.text.edit(span, new_name));
            }
        }
    }
    Ok(json!({"changes": changes}))
}
