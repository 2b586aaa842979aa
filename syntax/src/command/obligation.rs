//! The commands about the obligations of `Program`.

use crate::parser::{Parsed, Parser};
use crate::{Command, Ident, ObligationChoice, ObligationCommand, Tactic};

impl Parser<'_> {
    /// A whole sentence, from its leading words on.
    pub(super) fn obligation_command(&mut self) -> Parsed<Command> {
        let command = if self.eat_all(&["Obligation", "Tactic"]) {
            self.expect(":=")?;
            ObligationCommand::SetTactic(self.tactic()?)
        } else if self.eat_all(&["Admit", "Obligations"]) {
            ObligationCommand::Admit(self.program_name()?)
        } else if self.eat("Obligations") {
            ObligationCommand::Show(self.program_name()?)
        } else if self.eat("Preterm") {
            ObligationCommand::Preterm(self.program_name()?)
        } else if self.eat("Solve") {
            self.eat("All");
            let number = if self.eat("Obligations") { None } else { Some(self.obligation_number()?) };
            ObligationCommand::Solve { number, program: self.program_name()?, with: self.obligation_tactic()? }
        } else {
            let choice = if self.eat_all(&["Next", "Obligation"]) {
                ObligationChoice::Next
            } else if self.eat_all(&["Final", "Obligation"]) {
                ObligationChoice::Final
            } else {
                ObligationChoice::Numbered(self.obligation_number()?)
            };
            ObligationCommand::Prove { choice, program: self.program_name()?, with: self.obligation_tactic()? }
        };
        self.expect(".")?;
        Ok(Command::Obligation(command))
    }

    fn obligation_number(&mut self) -> Parsed<u32> {
        self.expect("Obligation")?;
        self.natural()
    }

    fn program_name(&mut self) -> Parsed<Option<Ident>> {
        self.after("of", Self::ident)
    }

    fn obligation_tactic(&mut self) -> Parsed<Option<Tactic>> {
        self.after("with", Self::tactic)
    }
}
