//! Where a global is declared, in the project or in the built-in library.

use std::path::PathBuf;
use std::sync::Arc;

use lsp_types::Location;
use quod_driver::{Entity, EntityKind};
use quod_syntax::Span;

use super::mention::{Reader, declares};
use crate::lsp::question::{Answer, Refusal};
use crate::lsp::script::{Outline, Symbol, SymbolKind};

/// The names that come with a type `t`, as what goes before and after `t`.
pub const DERIVED_NAMES: &[(&str, &str)] = &[("", "_ind"), ("", "_rec"), ("", "_rect"), ("", "_sind"), ("Build_", "")];

/// A chain of `Include`s is followed this far.
const MOST_INCLUSIONS: usize = 8;

#[derive(Clone)]
pub struct Declaration {
    pub path: PathBuf,
    text: Arc<str>,
    pub is_built_in: bool,
    pub span: Span,
    /// Whether `span` is the very name, rather than the type, the module or the original that it comes from.
    pub is_written: bool,
    pub documentation: Option<String>,
}

impl Declaration {
    fn at(&self, outline: &Outline, symbol: &Symbol) -> Declaration {
        let documentation = outline.documentation(symbol);
        Declaration { span: symbol.name.span, is_written: true, documentation, ..self.clone() }
    }

    fn near(&self, symbol: &Symbol) -> Declaration {
        Declaration { span: symbol.name.span, ..self.clone() }
    }
}

fn derives(symbol: &Symbol, local: &str) -> bool {
    let (name, module) = (symbol.name.text, &symbol.local[..symbol.local.len() - symbol.name.text.len()]);
    DERIVED_NAMES.iter().any(|(before, after)| local == format!("{module}{before}{name}{after}"))
}

/// The innermost module of the outline that the dotted name is in.
fn module_around<'o, 't>(outline: &'o Outline<'t>, local: &str) -> Option<&'o Symbol<'t>> {
    let contains = |module: &str| local.strip_prefix(module).is_some_and(|rest| rest.starts_with('.'));
    outline.symbols.iter().rfind(|symbol| symbol.kind == SymbolKind::Module && contains(&symbol.local))
}

impl Reader<'_> {
    /// `offset` tells apart the variables of different sections.
    pub fn declaration(&self, entity: &Entity, offset: u32) -> Option<Declaration> {
        let file = self.start_of(&entity.unit)?;
        if entity.kind == EntityKind::Variable {
            let name = entity.local.rsplit('.').next()?;
            let is_it =
                |it: &&Symbol| it.kind == SymbolKind::Variable && it.name.text == name && it.sentence.start < offset;
            return Some(file.at(&self.outline, self.outline.symbols.iter().rfind(is_it)?));
        }
        let enclosing = || module_around(&Outline::new(&file.text), &entity.local).map(|module| file.near(module));
        self.find(&entity.unit, &entity.local, entity.kind, MOST_INCLUSIONS).or_else(enclosing).or(Some(file))
    }

    fn start_of(&self, unit: &str) -> Option<Declaration> {
        let (path, text, is_built_in) = match self.file.snapshot.drafts().find(|draft| draft.unit() == unit) {
            Some(draft) => (draft.path().to_owned(), Arc::clone(draft.text()), false),
            None => {
                self.file.question.shared.options.library.file(unit).map(|(path, text)| (path, text.into(), true))?
            }
        };
        Some(Declaration { path, text, is_built_in, span: Span::default(), is_written: false, documentation: None })
    }

    fn find(&self, unit: &str, local: &str, kind: EntityKind, inclusions: usize) -> Option<Declaration> {
        let file = self.start_of(unit)?;
        let outline = Outline::new(&file.text);
        if let Some(symbol) = outline.symbols.iter().rfind(|it| it.local == local && declares(it.kind, kind)) {
            return Some(file.at(&outline, symbol));
        }
        if let Some(symbol) = outline.symbols.iter().rfind(|symbol| derives(symbol, local)) {
            return Some(file.near(symbol));
        }
        let remaining = inclusions.checked_sub(1)?;
        let original = outline.inclusions.iter().rev().find_map(|inclusion| {
            let inner = local.strip_prefix(&inclusion.prefix)?;
            let (unit, module) = self.included_module(unit, &outline, inclusion.source.text, inclusion.source.span)?;
            self.find(&unit, format!("{module}.{inner}").trim_start_matches('.'), kind, remaining)
        });
        original.map(|original| Declaration { is_written: false, ..original })
    }

    /// The file and the local name of the module that is written at `place` in `unit`. It is an earlier module of that
    /// file, or else one that this file can name too.
    fn included_module(&self, unit: &str, outline: &Outline, written: &str, place: Span) -> Option<(String, String)> {
        let is_named =
            |local: &str| local.strip_suffix(written).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'));
        let mut earlier =
            outline.symbols.iter().filter(|it| it.kind == SymbolKind::Module && it.extent.end <= place.start);
        if let Some(module) = earlier.rfind(|module| is_named(&module.local)) {
            return Some((unit.to_owned(), module.local.clone()));
        }
        let mut found = self.inspector.resolve(self.file.text.whole().end, written).into_iter();
        found.find(|entity| entity.kind == EntityKind::Module).map(|it| (it.unit.to_string(), it.local.to_string()))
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
