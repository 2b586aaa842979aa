//! `Require`, `Import` and `Export`.

use quod_kernel::Name;
use quod_syntax::{ImportKind, Qualid, Require};

use super::Run;
use crate::{Result, error};

impl Run<'_> {
    /// All the libraries are loaded before the first is imported.
    pub(super) fn require(&mut self, require: &Require) -> Result<()> {
        let mut loaded = Vec::new();
        for name in &require.modules {
            let library = self.services.require(require.from.as_ref(), name).map_err(|error| error.at(name.span))?;
            loaded.push(library.name());
            self.state.require(library).map_err(|error| error.at(name.span))?;
        }
        if let Some(kind) = require.import {
            self.state.import(kind, &loaded);
        }
        Ok(())
    }

    /// Each name is resolved once those before it have been imported.
    pub(super) fn import(&mut self, kind: ImportKind, modules: &[Qualid]) -> Result<()> {
        for name in modules {
            let module = self.resolve_module(name)?;
            self.state.check_importable(module).map_err(|error| error.at(name.span))?;
            self.state.import(kind, &[module]);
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
