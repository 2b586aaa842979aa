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
        self.abandon_programs()?;
        let discharged = self.state.end_section(name, &|theorem| self.services.proof(theorem), self.monitor)?;
        self.declared = discharged.declared;
        self.errors.extend(discharged.errors);
        // Those from before the section have been solved in it, or given up.
        self.state.programs_mut().clear();
        Ok(())
    }
}
