//! Reduction strategies, as tactics and `Eval` take them.

use super::{Parsed, Parser};
use crate::{Delta, Expr, Occurrences, Reduction, ReductionFlags};

/// Every rule switched on or off, with `delta` for constants.
fn uniform_flags(on: bool, delta: Delta) -> ReductionFlags {
    ReductionFlags { head: false, beta: on, matches: on, fix: on, cofix: on, zeta: on, delta }
}

impl Parser<'_> {
    pub(super) fn at_reduction(&self) -> bool {
        matches!(
            self.peek().text.as_str(),
            "red"
                | "hnf"
                | "simpl"
                | "cbn"
                | "cbv"
                | "lazy"
                | "compute"
                | "vm_compute"
                | "native_compute"
                | "unfold"
                | "fold"
                | "pattern"
        )
    }

    pub fn reduction(&mut self) -> Parsed<Reduction> {
        Ok(match self.advance().text.as_str() {
            "red" => Reduction::Red,
            "hnf" => Reduction::Hnf,
            "simpl" => Reduction::Simpl(uniform_flags(true, self.delta()?), self.try_term_at_occurrences()?),
            "cbn" => Reduction::Cbn(self.reduction_flags()?),
            "cbv" => Reduction::Cbv(self.reduction_flags()?),
            "lazy" => Reduction::Lazy(self.reduction_flags()?),
            "compute" => Reduction::Cbv(uniform_flags(true, self.delta()?)),
            "vm_compute" | "native_compute" => Reduction::VmCompute(self.try_term_at_occurrences()?),
            "unfold" => Reduction::Unfold(self.separated(",", |parser| Ok((parser.global()?, parser.occurrences()?)))?),
            "fold" => {
                let terms = self.many(Self::try_constr)?;
                Reduction::Fold(self.non_empty("a term", terms)?)
            }
            "pattern" => {
                Reduction::Pattern(self.separated(",", |parser| Ok((parser.constr()?, parser.occurrences()?)))?)
            }
            _ => {
                self.position -= 1;
                let name = self.try_ident();
                Reduction::Declared(self.required("a reduction", name)?)
            }
        })
    }

    pub(super) fn try_term_at_occurrences(&mut self) -> Parsed<Option<(Expr, Occurrences)>> {
        let Some(term) = self.try_constr()? else { return Ok(None) };
        Ok(Some((term, self.occurrences()?)))
    }

    /// `[f g]`, `-[f g]`, or nothing for every constant.
    fn delta(&mut self) -> Parsed<Delta> {
        let select = if self.eat_all(&["-", "["]) {
            Delta::AllBut
        } else if self.eat("[") {
            Delta::Only
        } else {
            return Ok(Delta::AllBut(Vec::new()));
        };
        self.until("]", |parser| parser.many(Self::try_global)).map(select)
    }

    fn reduction_flags(&mut self) -> Parsed<ReductionFlags> {
        let mut head = self.eat("head");
        let start = self.position;
        let mut flags = uniform_flags(false, Delta::Only(Vec::new()));
        loop {
            match self.advance().text.as_str() {
                "head" => head = true,
                "beta" => flags.beta = true,
                "iota" => (flags.matches, flags.fix, flags.cofix) = (true, true, true),
                "match" => flags.matches = true,
                "fix" => flags.fix = true,
                "cofix" => flags.cofix = true,
                "zeta" => flags.zeta = true,
                "delta" => flags.delta = self.delta()?,
                _ => break,
            }
        }
        self.position -= 1;
        Ok(ReductionFlags { head, ..if self.position == start { uniform_flags(true, self.delta()?) } else { flags } })
    }
}
