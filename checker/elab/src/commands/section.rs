//! `Section` and its `End`.

use quod_syntax::Ident;

use super::Run;
use crate::Result;

impl Run<'_> {
    pub(super) fn begin_section(&mut self, name: Ident) -> Result<()> {
        self.state.begin_section(name);
        Ok(())
    }

    pub(super) fn end_section(&mut self, name: Ident) -> Result<()> {
        let discharged = self.state.end_section(name, &|theorem| self.services.proof(theorem), self.monitor)?;
        self.declared = discharged.declared;
        self.errors = discharged.errors;
        Ok(())
    }
}
