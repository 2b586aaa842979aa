//! The patterns that name the equations of an inversion.

use quod_elab::{Result, error};
use quod_kernel::Name;
use quod_syntax::{IntroPattern, IntroPatternKind as Pattern};

use crate::Delayed;

#[derive(Clone, Default)]
pub struct EquationNames {
    /// For the equation as it stands.
    pub whole: Option<Name>,
    /// For the equations into which it splits.
    pub parts: Vec<Name>,
}

impl EquationNames {
    /// The names for each of `count` equations. A pattern is a name, or a list of names if equations `may_split`.
    pub fn read(patterns: &[IntroPattern<Delayed>], count: usize, may_split: bool) -> Result<Vec<EquationNames>> {
        if let Some(extra) = patterns.get(count) {
            return Err(error!(TacticFailed, "Unexpected introduction pattern: there is no equation left to name.")
                .at(extra.span));
        }
        let mut names = Vec::with_capacity(count);
        for pattern in patterns {
            let parts = match &pattern.kind {
                Pattern::And(parts) if may_split => parts,
                Pattern::Or(branches) if may_split && branches.len() == 1 => &branches[0],
                _ => std::slice::from_ref(pattern),
            };
            let parts =
                parts.iter().map(|part| match part.kind {
                    Pattern::Name(name) => Ok(name),
                    _ => Err(error!(TacticFailed, "Only names are allowed as patterns for inversion equations.")
                        .at(part.span)),
                });
            let parts = parts.collect::<Result<Vec<Name>>>()?;
            names.push(EquationNames { whole: parts.first().copied(), parts });
        }
        names.resize(count, EquationNames::default());
        Ok(names)
    }
}
