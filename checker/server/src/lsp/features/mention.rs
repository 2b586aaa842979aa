//! What a name in a file refers to.

use quod_driver::{Entity, EntityKind, Hypothesis, Inspector};
use quod_syntax::{SentenceClass, Span};

use crate::lsp::question::{Answer, File};
use crate::lsp::script::{Outline, Symbol, SymbolKind, Token, binder_of, sentence_at, sentences_from, tokens};

/// After these, a name that is both a tactic and a term is the tactic.
const BEFORE_TACTICS: &[&str] = &[";", "[", "|", "||", "=>", ":=", "try", "repeat", "progress", "now", "by"];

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

pub fn declares(symbol: SymbolKind, entity: EntityKind) -> bool {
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
            && let Some(hypothesis) = self.hypothesis(sentence.start, name.text)?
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
    pub fn hypothesis(&self, offset: u32, name: &str) -> Answer<Option<Hypothesis>> {
        let goal = self.inspector.moment(offset, false)?.goals.and_then(|goals| goals.focused.into_iter().next());
        Ok(goal.into_iter().flat_map(|goal| goal.hypotheses).find(|it| it.names.iter().any(|own| own == name)))
    }
}
