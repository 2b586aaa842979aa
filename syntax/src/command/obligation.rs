//! What follows the leading words of the commands about the obligations of `Program`.

use crate::parser::{Parsed, Parser};
use crate::{Command, Ident, ObligationChoice, ObligationCommand};

impl Parser<'_> {
    pub(super) fn prove_obligation(&mut self, choice: ObligationChoice) -> Parsed<Command> {
        let (program, with) = (self.after("of", Self::ident)?, self.after("with", Self::tactic)?);
        Ok(Command::Obligation(ObligationCommand::Prove { choice, program, with }))
    }

    pub(super) fn prove_numbered_obligation(&mut self) -> Parsed<Command> {
        let number = self.natural()?;
        self.prove_obligation(ObligationChoice::Numbered(number))
    }

    /// With `is_one`, the number of an obligation comes first.
    pub(super) fn solve_obligations(&mut self, is_one: bool) -> Parsed<Command> {
        let number = is_one.then(|| self.natural()).transpose()?;
        let (program, with) = (self.after("of", Self::ident)?, self.after("with", Self::tactic)?);
        Ok(Command::Obligation(ObligationCommand::Solve { number, program, with }))
    }

    /// A command that may name a program, and takes nothing else.
    pub(super) fn about_program(&mut self, build: fn(Option<Ident>) -> ObligationCommand) -> Parsed<Command> {
        Ok(Command::Obligation(build(self.after("of", Self::ident)?)))
    }

    pub(super) fn obligation_tactic(&mut self) -> Parsed<Command> {
        self.expect(":=")?;
        Ok(Command::Obligation(ObligationCommand::SetTactic(self.tactic()?)))
    }
}
