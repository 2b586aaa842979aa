//! `Load`, `Add LoadPath`, `Require`, `Import` and `Export`, with the filters that limit an import.

use crate::parser::{Parsed, Parser};
use crate::{Command, ImportCategory, ImportFilter, ImportKind, LoadPathEntry, Qualid, Require};

impl Parser<'_> {
    pub(super) fn load(&mut self) -> Parsed<Command> {
        if self.ahead(1).text != "." {
            self.eat("Verbose");
        }
        let name = self.try_string().or_else(|| self.try_qualid().map(|name| name.to_string()));
        self.required("the name of a script", name).map(Command::Load)
    }

    pub(super) fn load_path_entry(&mut self, is_implicit: bool) -> Parsed<Command> {
        let folder = self.try_string();
        let (folder, prefix) = (self.required("a string", folder)?, self.after("as", Self::qualid)?);
        Ok(Command::AddLoadPath(LoadPathEntry { folder, prefix, is_implicit }))
    }

    /// What follows `From`.
    pub(super) fn require_from(&mut self) -> Parsed<Command> {
        let from = self.until("Require", Self::qualid)?;
        self.require(Some(from))
    }

    pub(super) fn require(&mut self, from: Option<Qualid>) -> Parsed<Command> {
        let import = if self.eat("Import") {
            Some(ImportKind::Import)
        } else {
            self.eat("Export").then_some(ImportKind::Export)
        };
        let (modules, filter) = self.imported_modules(import.is_some())?;
        Ok(Command::Require(Require { from, import, modules, filter }))
    }

    pub(super) fn import(&mut self, kind: ImportKind) -> Parsed<Command> {
        let (modules, filter) = self.imported_modules(true)?;
        Ok(Command::Import { kind, modules, filter })
    }

    fn imported_modules(&mut self, has_filters: bool) -> Parsed<(Vec<Qualid>, ImportFilter)> {
        let (mut modules, mut filter) = (Vec::new(), ImportFilter::default());
        if has_filters && (self.at("-") || self.at("(")) {
            let is_kept = !self.eat("-");
            self.expect("(")?;
            filter.categories =
                Some((is_kept, self.until(")", |parser| parser.separated(",", Self::import_category))?));
        }
        while let Some(module) = self.try_qualid() {
            if has_filters && self.eat("(") {
                let name = |parser: &mut Self| Ok((parser.qualid()?, parser.eat_all(&["(", "..", ")"])));
                filter.names.push((modules.len(), self.until(")", |parser| parser.separated(",", name))?));
            }
            modules.push(module);
        }
        Ok((self.non_empty("a name", modules)?, filter))
    }

    fn import_category(&mut self) -> Parsed<ImportCategory> {
        const CATEGORIES: [(&str, ImportCategory); 6] = [
            ("canonicals", ImportCategory::Canonicals),
            ("coercions", ImportCategory::Coercions),
            ("hints", ImportCategory::Hints),
            ("notations", ImportCategory::Notations),
            ("options", ImportCategory::Options),
            ("ltac.notations", ImportCategory::TacticNotations),
        ];
        let found = CATEGORIES.into_iter().find(|(word, _)| self.eat(word));
        self.required("a category such as `notations`", found.map(|(_, category)| category))
    }
}
