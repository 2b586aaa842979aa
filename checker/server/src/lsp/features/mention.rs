//! What a name in a file refers to, and where that is declared.

use std::path::PathBuf;
use std::sync::Arc;

use lsp_types::Location;
use quod_driver::{Entity, EntityKind, Hypothesis, Inspector};
use quod_syntax::{SentenceClass, Span};

use crate::lsp::question::{Answer, File, Refusal};
use crate::lsp::script::{Outline, Symbol, SymbolKind, Token, binder_of, sentence_at, sentences_from, tokens};

/// The names that come with a type `t`, as what goes before and after `t`.
pub const DERIVED_NAMES: &[(&str, &str)] = &[("", "_ind"), ("", "_rec"), ("", "_rect"), ("", "_sind"), ("Build_", "")];

/// After these, a name that is both a tactic and a term is the tactic.
const BEFORE_TACTICS: &[&str] = &[";", "[", "|", "||", "=>", ":=", "try", "repeat", "progress", "now", "by"];

/// A chain of `Include`s is followed this far.
const MOST_INCLUSIONS: usize = 8;

pub enum Meaning {
    /// With an offset at which it is in scope.
    Global(Entity, u32),
    /// Bound here, in the same sentence.
    Bound(Span),
    Hypothesis(Hypothesis),
}

/// Reads the names of one file.
pub struct Reader<'f> {
    pub file: &'f File<'f>,
    pub inspector: Inspector<'f>,
    pub outline: Outline<'f>,
}

/// The text of a file of the project or of the library, and a place in it.
pub struct Declaration {
    pub path: PathBuf,
    pub text: Arc<str>,
    pub is_built_in: bool,
    pub span: Span,
    /// Whether `span` is the very name, rather than the sentence or the type that has brought it about.
    pub is_written: bool,
    pub documentation: Option<String>,
}

fn declares(symbol: SymbolKind, entity: EntityKind) -> bool {
    match symbol {
        SymbolKind::Section => false,
        SymbolKind::Tactic => entity == EntityKind::Tactic,
        SymbolKind::Module => entity == EntityKind::Module,
        _ => !matches!(entity, EntityKind::Tactic | EntityKind::Module),
    }
}

impl<'f> Reader<'f> {
    pub fn new(file: &'f File<'f>) -> Reader<'f> {
        Reader { file, inspector: file.inspector(), outline: Outline::new(file.draft.text()) }
    }

    /// The name that touches `offset`, and its meaning. On a qualifier, that is the module.
    pub fn mention_at(&self, offset: u32) -> Answer<Option<(Token<'f>, Meaning)>> {
        let text: &'f str = self.file.draft.text();
        let sentence = sentence_at(text, offset);
        let mut words = tokens(text, sentence);
        let Some(index) = words.iter().position(|it| it.is_name() && it.span.touches(offset)) else { return Ok(None) };
        let Token { text, span } = words[index];
        let cursor = (offset - span.start) as usize;
        if let Some(length) = text[cursor..].find('.').map(|dot| cursor + dot) {
            words[index] = Token { text: &text[..length], span: Span { end: span.start + length as u32, ..span } };
            let module = self.resolve(span.start, words[index].text, |kind| kind == EntityKind::Module);
            return Ok(module.map(|module| (words[index], module)));
        }
        Ok(self.meaning(sentence, &words, index, true)?.map(|meaning| (words[index], meaning)))
    }

    fn resolve(&self, offset: u32, name: &str, is_wanted: impl Fn(EntityKind) -> bool) -> Option<Meaning> {
        let entity = self.inspector.resolve(offset, name).into_iter().find(|entity| is_wanted(entity.kind))?;
        Some(Meaning::Global(entity, offset))
    }

    fn declared(&self, symbol: &Symbol) -> Option<Meaning> {
        self.resolve(symbol.extent.end.max(symbol.sentence.end), symbol.name.text, |kind| declares(symbol.kind, kind))
    }

    /// Of the name at `index` among the `words` of a sentence. Only if it `may_be_hypothesis` is its proof run.
    pub fn meaning(
        &self,
        sentence: Span,
        words: &[Token],
        index: usize,
        may_be_hypothesis: bool,
    ) -> Answer<Option<Meaning>> {
        let name = words[index];
        if let Some(symbol) = self.outline.declared_at(name.span) {
            return Ok(self.declared(symbol));
        }
        let found = self.inspector.resolve(sentence.start, name.text);
        let is_constructor =
            found.iter().any(|it| matches!(it.kind, EntityKind::Constructor | EntityKind::Abbreviation));
        if let Some(binder) = binder_of(words, index, is_constructor).map(|binder| words[binder].span) {
            return Ok(match self.outline.declared_at(binder) {
                None => Some(Meaning::Bound(binder)),
                Some(symbol)
                    if matches!(
                        symbol.kind,
                        SymbolKind::Definition | SymbolKind::Theorem | SymbolKind::Abbreviation
                    ) =>
                {
                    self.resolve(sentence.start, name.text, |_| true)
                }
                Some(symbol) => self.declared(symbol),
            });
        }
        // A later function, type or field of the same sentence.
        if let Some(symbol) =
            self.outline.symbols.iter().find(|it| it.sentence == sentence && it.name.text == name.text)
        {
            return Ok(self.declared(symbol));
        }
        let is_step = sentences_from(self.file.draft.text(), sentence.start)
            .next()
            .is_some_and(|it| it.class == SentenceClass::Step);
        if is_step && index == 0 {
            return Ok(self.resolve(sentence.start, name.text, |kind| kind == EntityKind::Tactic));
        }
        let is_variable = found.first().is_some_and(|entity| entity.kind == EntityKind::Variable);
        if may_be_hypothesis
            && !is_variable
            && let Some(hypothesis) = self.hypothesis(sentence, name.text)?
        {
            return Ok(Some(Meaning::Hypothesis(hypothesis)));
        }
        let mut commands = words.iter().take(2).map(|word| word.text);
        if commands.any(|it| matches!(it, "Require" | "From" | "Import" | "Export" | "Include" | "Module" | "End")) {
            return Ok(self.resolve(sentence.end, name.text, |kind| kind == EntityKind::Module));
        }
        let is_tactic =
            (is_step || words[0].text == "Ltac") && BEFORE_TACTICS.contains(&words[index.saturating_sub(1)].text);
        let entity = found.iter().find(|entity| is_tactic && entity.kind == EntityKind::Tactic).or(found.first());
        Ok(entity.map(|&entity| Meaning::Global(entity, sentence.start)))
    }

    /// Of the first goal at `offset`.
    pub fn hypotheses(&self, offset: u32) -> Answer<Vec<Hypothesis>> {
        let goal = self.inspector.moment(offset, false)?.goals.and_then(|goals| goals.focused.into_iter().next());
        Ok(goal.map(|goal| goal.hypotheses).unwrap_or_default())
    }

    pub fn hypothesis(&self, sentence: Span, name: &str) -> Answer<Option<Hypothesis>> {
        Ok(self.hypotheses(sentence.start)?.into_iter().find(|it| it.names.iter().any(|own| own == name)))
    }

    /// `offset` tells apart the variables of different sections.
    pub fn declaration(&self, entity: &Entity, offset: u32) -> Option<Declaration> {
        if entity.kind == EntityKind::Variable {
            let is_it = |it: &&Symbol| {
                it.kind == SymbolKind::Variable && it.name.text == entity.local.rsplit('.').next().unwrap_or_default()
            };
            let symbol = self.outline.symbols.iter().filter(is_it).rfind(|symbol| symbol.sentence.start < offset)?;
            let (path, text) = (self.file.draft.path().to_owned(), Arc::clone(self.file.draft.text()));
            let (span, documentation) = (symbol.name.span, self.outline.documentation(symbol));
            return Some(Declaration { path, text, is_built_in: false, span, is_written: true, documentation });
        }
        self.find(&entity.unit, &entity.local, entity.kind, MOST_INCLUSIONS)
    }

    fn find(&self, unit: &str, local: &str, kind: EntityKind, inclusions: usize) -> Option<Declaration> {
        let (path, text, is_built_in) = match self.file.snapshot.drafts().find(|draft| draft.unit() == unit) {
            Some(draft) => (draft.path().to_owned(), Arc::clone(draft.text()), false),
            None => {
                self.file.question.shared.options.library.file(unit).map(|(path, text)| (path, text.into(), true))?
            }
        };
        let outline = Outline::new(&text);
        let at = |span, is_written, documentation| {
            Some(Declaration {
                path: path.clone(),
                text: Arc::clone(&text),
                is_built_in,
                span,
                is_written,
                documentation,
            })
        };
        if let Some(symbol) = outline.symbols.iter().rfind(|it| it.local == local && declares(it.kind, kind)) {
            return at(symbol.name.span, true, outline.documentation(symbol));
        }
        let derives = |symbol: &&Symbol| {
            let module = &symbol.local[..symbol.local.len() - symbol.name.text.len()];
            DERIVED_NAMES.iter().any(|(before, after)| local == format!("{module}{before}{}{after}", symbol.name.text))
        };
        if let Some(symbol) = outline.symbols.iter().rfind(derives) {
            return at(symbol.name.span, false, None);
        }
        for inclusion in outline.inclusions.iter().rev().filter(|_| inclusions > 0) {
            let Some(inner) = local.strip_prefix(&inclusion.prefix) else { continue };
            let (source, prefix) = (inclusion.source.text, &inclusion.prefix);
            // The source is a module of this file, inside or outside the including one, or else is named in scope.
            let outside =
                prefix.trim_end_matches('.').rsplit_once('.').map_or(String::new(), |it| format!("{}.", it.0));
            let mut places =
                Vec::from([prefix, &outside, ""].map(|module| (unit.to_owned(), format!("{module}{source}.{inner}"))));
            let modules = self
                .inspector
                .resolve(self.file.text.whole().end, source)
                .into_iter()
                .filter(|it| it.kind == EntityKind::Module);
            places.extend(
                modules.map(|it| {
                    (it.unit.to_string(), format!("{}.{inner}", it.local).trim_start_matches('.').to_owned())
                }),
            );
            places.retain(|place| (place.0.as_str(), place.1.as_str()) != (unit, local));
            let is_module = |local: &str| {
                outline.symbols.iter().any(|it| {
                    it.kind == SymbolKind::Module && local.strip_suffix(inner) == Some(&format!("{}.", it.local))
                })
            };
            let mut found = places
                .iter()
                .filter(|(other, local)| other != unit || is_module(local))
                .filter_map(|(unit, local)| self.find(unit, local, kind, inclusions - 1));
            if let Some(original) = found.find(|it| it.span != Span::default()) {
                return Some(Declaration { is_written: false, ..original });
            }
        }
        let module = outline
            .symbols
            .iter()
            .rfind(|it| it.kind == SymbolKind::Module && local.starts_with(&format!("{}.", it.local)));
        at(
            module.filter(|_| inclusions == MOST_INCLUSIONS).map_or(Span::default(), |module| module.name.span),
            false,
            None,
        )
    }

    pub fn location(&self, declaration: &Declaration) -> Answer<Location> {
        let question = self.file.question;
        if declaration.is_built_in {
            let written = question.shared.options.library.write();
            written.map_err(|error| Refusal::failed(format!("Cannot write the library's sources: {error}.")))?;
        }
        let range = question.text(Arc::clone(&declaration.text)).range(declaration.span);
        Ok(Location::new(question.uri(&declaration.path)?, range))
    }
}
