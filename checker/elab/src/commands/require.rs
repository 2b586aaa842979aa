//! `Require`, `Import` and `Export`.

use quod_kernel::Name;
use quod_syntax::{ImportFilter, ImportKind, Qualid, Require};

use super::Run;
use crate::{Result, error, fail};

impl Run<'_> {
    /// All the libraries are loaded before the first is imported.
    pub(super) fn require(&mut self, require: &Require) -> Result<()> {
        let mut loaded = Vec::new();
        for name in &require.modules {
            let library = self.services.require(require.from.as_ref(), name).map_err(|error| error.at(name.span))?;
            loaded.push(library.name());
            self.state.require(library).map_err(|error| error.at(name.span))?;
        }
        match (require.import, &require.filter) {
            (None, _) => {}
            (Some(kind), ImportFilter { categories: None, names }) if names.is_empty() => {
                self.state.import(kind, &loaded)
            }
            (Some(kind), filter) => {
                for (position, module) in loaded.into_iter().enumerate() {
                    self.import_module(kind, module, filter, position)?;
                }
            }
        }
        Ok(())
    }

    /// Each name is resolved once those before it have been imported.
    pub(super) fn import(&mut self, kind: ImportKind, modules: &[Qualid], filter: &ImportFilter) -> Result<()> {
        for (position, name) in modules.iter().enumerate() {
            let module = self.resolve_module(name)?;
            self.state.check_importable(module).map_err(|error| error.at(name.span))?;
            self.import_module(kind, module, filter, position)?;
        }
        Ok(())
    }

    /// Imports as much of the module at `position` in the sentence as `filter` leaves.
    fn import_module(&mut self, kind: ImportKind, module: Name, filter: &ImportFilter, position: usize) -> Result<()> {
        match (&filter.categories, filter.names.iter().find(|(filtered, _)| *filtered == position)) {
            (Some(_), Some(_)) => fail!(BadCommand, "Cannot combine importing by categories and importing by names."),
            (Some(categories), None) => self.state.import_categories(kind, module, categories)?,
            (None, Some((_, names))) => {
                for (name, with_companions) in names {
                    self.state.import_name(kind, module, name, *with_companions)?;
                }
            }
            (None, None) => self.state.import(kind, &[module]),
        }
        Ok(())
    }

    pub(super) fn resolve_module(&self, name: &Qualid) -> Result<Name> {
        self.world().resolve_module(name).ok_or_else(|| {
            let error = error!(UnknownName, "Cannot find module {}.", name.to_string()).at(name.span);
            match self.services.provider(&name.to_string()) {
                Some(library) => error.with_note(format!("`Require Import {library}.` would bring it.")),
                None => error,
            }
        })
    }
}
