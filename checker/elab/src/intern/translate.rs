//! The one traversal of tactic arguments. It serves interning, and the replacement of Ltac variables at run time.

use quod_kernel::with_stack;
use quod_syntax::{
    Bindings, Clause, Delta, DestructionArg, HypothesisLocation, Ident, InductionClause, InductionClauses, IntOrVar,
    IntroPattern, IntroPatternKind, MoveLocation, Occurrences, QuantifiedHyp, Reduction, ReductionFlags, Rewrite,
    WithBindings,
};

use crate::Result;

/// Rebuilds arguments over terms of type `T` as arguments over `U`. By default everything but terms is kept.
pub trait Translate<T, U> {
    fn term(&mut self, term: &T) -> Result<U>;

    /// A term that is matched against subterms.
    fn term_pattern(&mut self, term: &T) -> Result<U> {
        self.term(term)
    }

    /// A term that names a constant or a hypothesis.
    fn reference(&mut self, term: &T) -> Result<U> {
        self.term(term)
    }

    /// An element of a list of terms, which may stand for several.
    fn spliced_terms(&mut self, term: &T) -> Result<Vec<U>> {
        Ok(vec![self.term(term)?])
    }

    fn spliced_references(&mut self, term: &T) -> Result<Vec<U>> {
        Ok(vec![self.reference(term)?])
    }

    fn name(&mut self, name: Ident) -> Result<Ident> {
        Ok(name)
    }

    fn spliced_names(&mut self, name: Ident) -> Result<Vec<Ident>> {
        Ok(vec![self.name(name)?])
    }

    fn spliced_integers(&mut self, integer: IntOrVar) -> Result<Vec<IntOrVar>> {
        Ok(vec![integer])
    }

    fn quantified(&mut self, hypothesis: QuantifiedHyp) -> Result<QuantifiedHyp> {
        Ok(hypothesis)
    }

    /// The intro pattern that is just a name.
    fn naming(&mut self, name: Ident) -> Result<IntroPatternKind<U>> {
        Ok(IntroPatternKind::Name(name.name))
    }

    /// The subject of `destruct` that is just a name.
    fn named_subject(&mut self, name: Ident) -> Result<DestructionArg<U>>;

    fn intro_patterns(&mut self, patterns: &[IntroPattern<T>]) -> Result<Vec<IntroPattern<U>>> {
        patterns.iter().map(|pattern| with_stack(|| self.intro_pattern(pattern))).collect()
    }

    fn optional_pattern(&mut self, pattern: &Option<IntroPattern<T>>) -> Result<Option<IntroPattern<U>>> {
        pattern.as_ref().map(|pattern| self.intro_pattern(pattern)).transpose()
    }

    fn intro_pattern(&mut self, pattern: &IntroPattern<T>) -> Result<IntroPattern<U>> {
        use IntroPatternKind as Kind;
        let span = pattern.span;
        let kind = match &pattern.kind {
            Kind::Name(name) => self.naming(Ident { name: *name, span })?,
            Kind::Fresh(name) => Kind::Fresh(self.name(Ident { name: *name, span })?.name),
            Kind::Anonymous => Kind::Anonymous,
            Kind::Wildcard => Kind::Wildcard,
            Kind::Dependent => Kind::Dependent,
            Kind::All => Kind::All,
            Kind::Or(branches) => {
                Kind::Or(branches.iter().map(|branch| self.intro_patterns(branch)).collect::<Result<_>>()?)
            }
            Kind::And(parts) => Kind::And(self.intro_patterns(parts)?),
            Kind::Rewrite(orientation) => Kind::Rewrite(*orientation),
            Kind::Injection(parts) => Kind::Injection(self.intro_patterns(parts)?),
            Kind::Apply(lemma, inner) => Kind::Apply(self.term(lemma)?, Box::new(self.intro_pattern(inner)?)),
        };
        Ok(IntroPattern { kind, span })
    }

    fn bindings(&mut self, bindings: &Bindings<T>) -> Result<Bindings<U>> {
        Ok(match bindings {
            Bindings::None => Bindings::None,
            Bindings::Positional(terms) => Bindings::Positional(splice(terms, |term| self.spliced_terms(term))?),
            Bindings::Named(pairs) => Bindings::Named(
                pairs
                    .iter()
                    .map(|(name, term)| Ok((self.quantified(*name)?, self.term(term)?)))
                    .collect::<Result<_>>()?,
            ),
        })
    }

    fn with_bindings(&mut self, lemma: &WithBindings<T>) -> Result<WithBindings<U>> {
        Ok(WithBindings { term: self.term(&lemma.term)?, bindings: self.bindings(&lemma.bindings)? })
    }

    fn occurrences(&mut self, occurrences: &Occurrences) -> Result<Occurrences> {
        let mut numbers = |numbers: &[IntOrVar]| splice(numbers, |number| self.spliced_integers(*number));
        Ok(match occurrences {
            Occurrences::All => Occurrences::All,
            Occurrences::Only(listed) => Occurrences::Only(numbers(listed)?),
            Occurrences::AllBut(listed) => Occurrences::AllBut(numbers(listed)?),
        })
    }

    fn clause(&mut self, clause: &Clause) -> Result<Clause> {
        let mut locations = |location: &HypothesisLocation| {
            let occurrences = self.occurrences(&location.occurrences)?;
            let at = |name| HypothesisLocation { name, part: location.part, occurrences: occurrences.clone() };
            Ok(self.spliced_names(location.name)?.into_iter().map(at).collect())
        };
        Ok(Clause {
            hypotheses: clause.hypotheses.as_ref().map(|listed| splice(listed, &mut locations)).transpose()?,
            conclusion: clause.conclusion.as_ref().map(|occurrences| self.occurrences(occurrences)).transpose()?,
        })
    }

    fn in_as(&mut self, places: &[(Ident, Option<IntroPattern<T>>)]) -> Result<Vec<(Ident, Option<IntroPattern<U>>)>> {
        places.iter().map(|(name, pattern)| Ok((self.name(*name)?, self.optional_pattern(pattern)?))).collect()
    }

    fn rewrite(&mut self, rewrite: &Rewrite<T>) -> Result<Rewrite<U>> {
        let equation = self.with_bindings(&rewrite.equation)?;
        Ok(Rewrite { orientation: rewrite.orientation, multiplicity: rewrite.multiplicity, equation })
    }

    fn destruction(&mut self, subject: &DestructionArg<T>) -> Result<DestructionArg<U>> {
        match subject {
            DestructionArg::Ident(name) => self.named_subject(*name),
            DestructionArg::Index(index) => Ok(DestructionArg::Index(*index)),
            DestructionArg::Term(term) => Ok(DestructionArg::Term(self.with_bindings(term)?)),
        }
    }

    fn induction(&mut self, induction: &InductionClauses<T>) -> Result<InductionClauses<U>> {
        let clause = |clause: &InductionClause<T>| {
            Ok(InductionClause {
                subject: self.destruction(&clause.subject)?,
                as_pattern: self.optional_pattern(&clause.as_pattern)?,
                equation: self.optional_pattern(&clause.equation)?,
                clause: clause.clause.as_ref().map(|clause| self.clause(clause)).transpose()?,
            })
        };
        Ok(InductionClauses {
            clauses: induction.clauses.iter().map(clause).collect::<Result<_>>()?,
            using: induction.using.as_ref().map(|principle| self.with_bindings(principle)).transpose()?,
        })
    }

    fn move_location(&mut self, location: MoveLocation) -> Result<MoveLocation> {
        Ok(match location {
            MoveLocation::After(name) => MoveLocation::After(self.name(name)?),
            MoveLocation::Before(name) => MoveLocation::Before(self.name(name)?),
            MoveLocation::Top | MoveLocation::Bottom => location,
        })
    }

    fn reduction_flags(&mut self, flags: &ReductionFlags<T>) -> Result<ReductionFlags<U>> {
        let delta = match &flags.delta {
            Delta::Only(names) => Delta::Only(splice(names, |name| self.spliced_references(name))?),
            Delta::AllBut(names) => Delta::AllBut(splice(names, |name| self.spliced_references(name))?),
        };
        let ReductionFlags { head, beta, matches, fix, cofix, zeta, .. } = *flags;
        Ok(ReductionFlags { head, beta, matches, fix, cofix, zeta, delta })
    }

    fn reduction_target(&mut self, target: &Option<(T, Occurrences)>) -> Result<Option<(U, Occurrences)>> {
        target.as_ref().map(|(term, at)| Ok((self.term_pattern(term)?, self.occurrences(at)?))).transpose()
    }

    fn reduction(&mut self, reduction: &Reduction<T>) -> Result<Reduction<U>> {
        Ok(match reduction {
            Reduction::Red => Reduction::Red,
            Reduction::Hnf => Reduction::Hnf,
            Reduction::Declared(name) => Reduction::Declared(*name),
            Reduction::Simpl(flags, target) => {
                Reduction::Simpl(self.reduction_flags(flags)?, self.reduction_target(target)?)
            }
            Reduction::Cbn(flags) => Reduction::Cbn(self.reduction_flags(flags)?),
            Reduction::Cbv(flags) => Reduction::Cbv(self.reduction_flags(flags)?),
            Reduction::Lazy(flags) => Reduction::Lazy(self.reduction_flags(flags)?),
            Reduction::VmCompute(target) => Reduction::VmCompute(self.reduction_target(target)?),
            Reduction::Unfold(names) => Reduction::Unfold(splice(names, |(name, at)| {
                let at = self.occurrences(at)?;
                Ok(self.spliced_references(name)?.into_iter().map(|name| (name, at.clone())).collect())
            })?),
            Reduction::Fold(terms) => Reduction::Fold(splice(terms, |term| self.spliced_terms(term))?),
            Reduction::Pattern(terms) => Reduction::Pattern(
                terms.iter().map(|(term, at)| Ok((self.term(term)?, self.occurrences(at)?))).collect::<Result<_>>()?,
            ),
        })
    }
}

/// Concatenates what `expand` makes of each item.
pub fn splice<A, B>(items: &[A], mut expand: impl FnMut(&A) -> Result<Vec<B>>) -> Result<Vec<B>> {
    let mut spliced = Vec::with_capacity(items.len());
    for item in items {
        spliced.append(&mut expand(item)?);
    }
    Ok(spliced)
}
