//! `Module` and `Include`, for modules without parameters or types.

use quod_kernel::Name;
use quod_syntax::{Module, ModuleExpr, ModuleKind};

use super::Run;
use crate::{Error, Result};

impl Run<'_> {
    /// `Module M := A <+ B.` is `Module M. Include A <+ B. End M.`
    pub(super) fn module(&mut self, module: &Module) -> Result<()> {
        if module.kind != ModuleKind::Module || module.sealed.is_some() || !module.checks.is_empty() {
            return Err(Error::unsupported("module types"));
        }
        if !module.params.is_empty() {
            return Err(Error::unsupported("functors"));
        }
        self.state.begin_module(module.name, module.import)?;
        if module.body.is_empty() {
            return Ok(());
        }
        self.include(&module.body)?;
        self.state.end_module(module.name)
    }

    pub(super) fn include(&mut self, modules: &[ModuleExpr]) -> Result<()> {
        modules.iter().try_for_each(|module| self.state.include(self.evaluate_module(module)?))
    }

    fn evaluate_module(&self, module: &ModuleExpr) -> Result<Name> {
        match module {
            ModuleExpr::Name(name) => self.resolve_module(name),
            ModuleExpr::Apply(..) => Err(Error::unsupported("functors")),
            ModuleExpr::WithDefinition(..) | ModuleExpr::WithModule(..) => Err(Error::unsupported("module types")),
        }
    }
}
