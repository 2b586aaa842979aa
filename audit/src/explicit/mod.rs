//! Verified declarations as text in which nothing is implicit: a script for coqc, or one declaration for a reader.

mod declaration;
mod names;
mod sharing;
mod term;

use quod_kernel::Path;

use crate::bundle::{Malformed, Record, Verification};
use names::Globals;
use term::Printer;

/// Whom the text is for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    /// Only what coqc knows without a prelude.
    Script,
    /// With qualified names, arrows, decimal numerals and the names of universe levels.
    Reading,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("the bundle has not been accepted")]
    Refused,
    #[error("the bundle is malformed: {0}")]
    Malformed(#[from] Malformed),
    #[error("{0} cannot be written out: the type of a fixpoint does not show its structural argument")]
    HiddenProduct(Path),
    #[error("the bundle does not declare {0}")]
    Unknown(String),
    #[error("{name} is ambiguous: it may be {}", candidates.join(", "))]
    Ambiguous { name: String, candidates: Vec<String> },
}

const PREAMBLE: &str = "\
(* Written by `quod export --rocq`. Check it with `coqc -noinit`. *)
Set Warnings \"-all\".
Unset Elimination Schemes.
";

fn globals(verification: &Verification, style: Style) -> Result<Globals, Error> {
    if verification.refusals().is_empty() { Ok(Globals::new(verification, style)) } else { Err(Error::Refused) }
}

fn printer<'p>(verification: &'p Verification, globals: &'p Globals, record: &Record) -> Result<Printer<'p>, Error> {
    let path = record.first().path;
    let env = verification.env(path.unit).ok_or(Error::Refused)?;
    Ok(Printer::new(env.with_interrupt(verification.limits.interrupt()), globals, path))
}

/// One script with every declaration of an accepted bundle, which `coqc -noinit` checks.
pub fn script(verification: &Verification) -> Result<String, Error> {
    let (globals, mut script) = (globals(verification, Style::Script)?, PREAMBLE.to_owned());
    let mut doubled = Vec::new();
    for record in verification.bundle().records() {
        let mut printer = printer(verification, &globals, record)?;
        printer.record(record)?;
        for &inductive in &printer.doubled {
            if !doubled.contains(&inductive) {
                doubled.push(inductive);
                script += &declaration::doubling(&globals, inductive);
            }
        }
        script += "\n";
        script += &printer.text;
    }
    Ok(script)
}

/// The declaration of a constant, a type or a constructor, with its path. `name` is its full name or an end of that.
pub fn show(verification: &Verification, name: &str) -> Result<(Path, String), Error> {
    let globals = globals(verification, Style::Reading)?;
    let path = globals.resolve(name)?;
    let declares = |record: &&Record| record.members().iter().any(|member| member.path == path);
    let record = verification.bundle().records().find(declares).ok_or_else(|| Error::Unknown(name.into()))?;
    let mut printer = printer(verification, &globals, record)?;
    printer.record(record)?;
    Ok((path, printer.text))
}
