//! Reduction expressions, as `Eval`, `eval … in` and the reduction tactics take them.

use quod_kernel::{Kind, Term};
use quod_syntax::{Expr, ExprKind, Occurrences, Reduction, ReductionFlags};

use super::{Delta, Flags};
use crate::glob::TacticTerm;
use crate::intern::{self, Position};
use crate::matching::TermPattern;
use crate::occurrences::{Finder, Found};
use crate::pretype::Expected;
use crate::{Context, Engine, Glob, Global, LtacScope, Result, error, fail};

/// A term inside a reduction expression.
pub trait Operand {
    fn glob(&self, engine: &Engine, context: &Context, position: Position) -> Result<Glob>;

    /// The global or hypothesis that it names, if it is a name.
    fn as_reference(&self, engine: &Engine, context: &Context) -> Result<Option<Global>>;

    /// Its own Ltac variables, if it carries any.
    fn ltac(&self) -> Option<&dyn LtacScope>;
}

impl Operand for Expr {
    fn glob(&self, engine: &Engine, context: &Context, position: Position) -> Result<Glob> {
        intern::intern(engine.world, self, position, &|name| context.contains(name))
    }

    fn as_reference(&self, engine: &Engine, context: &Context) -> Result<Option<Global>> {
        is_reference(self).then(|| intern::reference(engine.world, self, &|name| context.contains(name))).transpose()
    }

    fn ltac(&self) -> Option<&dyn LtacScope> {
        None
    }
}

/// The operands of a declared reduction.
impl Operand for TacticTerm {
    fn glob(&self, _: &Engine, _: &Context, _: Position) -> Result<Glob> {
        let TacticTerm::Resolved(glob) = self else { fail!(Internal, "A declared reduction is not resolved.") };
        Ok(glob.clone())
    }

    fn as_reference(&self, engine: &Engine, context: &Context) -> Result<Option<Global>> {
        let glob = self.glob(engine, context, Position::Term)?;
        Ok(glob.as_global().or(glob.as_var().map(Global::Var)))
    }

    fn ltac(&self) -> Option<&dyn LtacScope> {
        None
    }
}

/// Whether `expr` is a name or the string of a notation.
pub fn is_reference(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Ref { .. } | ExprKind::String(_) => true,
        ExprKind::Delimited { term, .. } => matches!(term.kind, ExprKind::String(_)),
        _ => false,
    }
}

/// Replaces the subterms that pass a test.
struct Replacement<Test, Replace>(Test, Replace);

impl<Test, Replace> Finder for Replacement<Test, Replace>
where
    Test: Fn(&Term) -> Result<bool>,
    Replace: Fn(&Term) -> Result<Term>,
{
    fn find(&mut self, term: &Term, _: &[Term]) -> Result<Found> {
        Ok(match term.kind() {
            _ if self.0(term)? => Found::Occurrence,
            Kind::Numeral(_) => Found::Nowhere,
            _ => Found::No,
        })
    }

    fn replace(&mut self, term: &Term, _: &[Term]) -> Result<Term> {
        self.1(term)
    }
}

/// Reduces the selected applications of a reference, each with all its arguments.
struct Applications<'a, Replace> {
    head: Global,
    reduce: &'a Replace,
    /// How many of the next subterms are partial applications of the occurrence just counted.
    prefixes: usize,
}

impl<Replace: Fn(&Term) -> Result<Term>> Finder for Applications<'_, Replace> {
    fn find(&mut self, term: &Term, _: &[Term]) -> Result<Found> {
        if self.prefixes > 0 {
            self.prefixes -= 1;
            return Ok(Found::No);
        }
        Ok(match term.kind() {
            Kind::Numeral(_) => Found::Nowhere,
            _ if Global::of(term.head()) == Some(self.head) => {
                self.prefixes = term.args().len();
                Found::Occurrence
            }
            _ => Found::No,
        })
    }

    fn replace(&mut self, term: &Term, _: &[Term]) -> Result<Term> {
        self.prefixes = 0;
        (self.reduce)(term)
    }
}

impl Engine<'_> {
    /// Evaluates `reduction` on `term`. `ltac` serves the operands that carry no Ltac variables of their own.
    pub fn reduce_by<T: Operand>(
        &mut self,
        context: &Context,
        reduction: &Reduction<T>,
        term: &Term,
        ltac: &dyn LtacScope,
    ) -> Result<Term> {
        let mut term = self.instantiate(term);
        match reduction {
            Reduction::Red => {
                self.red(context, &term)?.ok_or_else(|| error!(TacticFailed, "No head constant to reduce."))
            }
            Reduction::Declared(name) => match self.world.declared_reduction(name.name) {
                Some(declared) => self.reduce_by(context, declared, &term, ltac),
                None => Err(error!(UnknownName, "Unknown reduction: {}.", name.name).at(name.span)),
            },
            Reduction::Hnf => self.hnf_tidy(context, &term),
            Reduction::Simpl(_, target) => {
                self.reduce_at(context, target, &term, ltac, |term| self.simpl(context, term))
            }
            Reduction::VmCompute(target) => {
                self.reduce_at(context, target, &term, ltac, |term| self.evaluate_through_opaque(context, term))
            }
            Reduction::Cbn(flags) if flags.head => {
                self.with_flags(context, flags, |flags| self.cbn_head(context, &term, flags))
            }
            Reduction::Cbv(flags) | Reduction::Lazy(flags) if flags.head => {
                self.with_flags(context, flags, |flags| self.whnf_with(context, &term, flags))
            }
            Reduction::Cbn(flags) => self.with_flags(context, flags, |flags| self.cbn(context, &term, flags)),
            Reduction::Cbv(flags) | Reduction::Lazy(flags) => {
                self.with_flags(context, flags, |flags| self.normalize(context, &term, flags))
            }
            Reduction::Unfold(references) => references.iter().try_fold(term, |term, (reference, occurrences)| {
                self.unfold(context, self.unfoldable(context, reference)?, occurrences, &term)
            }),
            Reduction::Fold(folded) => {
                for operand in folded {
                    let folded = self.operand(context, operand, ltac)?;
                    term = self.fold(context, &folded, &term)?;
                }
                Ok(term)
            }
            Reduction::Pattern(targets) => {
                let elaborate = |(operand, occurrences)| Ok((self.operand(context, operand, ltac)?, occurrences));
                let targets =
                    targets.iter().map(|(operand, at)| (operand, at)).map(elaborate).collect::<Result<Vec<_>>>()?;
                self.pattern(context, &targets, &term)
            }
        }
    }

    fn operand(&mut self, context: &Context, operand: &impl Operand, ltac: &dyn LtacScope) -> Result<Term> {
        let (glob, first) = (operand.glob(self, context, Position::Term)?, self.evars.next_id());
        let typed = self.elaborate(context, &glob, Expected::Anything, operand.ltac().unwrap_or(ltac))?;
        self.require_resolved(&typed.term, first)
    }

    /// The constant or the hypothesis that `operand` names.
    pub fn unfoldable(&self, context: &Context, operand: &impl Operand) -> Result<Global> {
        match operand.as_reference(self, context)? {
            Some(reference @ Global::Const(_)) => Ok(reference),
            Some(reference @ Global::Var(name)) if context.get(name).is_some_and(|local| local.value.is_some()) => {
                Ok(reference)
            }
            Some(reference) => fail!(TacticFailed, "Cannot turn {} into an evaluable reference.", reference),
            None => fail!(TacticFailed, "Expected the name of a constant or a local definition."),
        }
    }

    fn with_flags(
        &self,
        context: &Context,
        flags: &ReductionFlags<impl Operand>,
        reduce: impl FnOnce(Flags) -> Result<Term>,
    ) -> Result<Term> {
        let (quod_syntax::Delta::Only(listed) | quod_syntax::Delta::AllBut(listed)) = &flags.delta;
        let listed = listed.iter().map(|operand| self.unfoldable(context, operand)).collect::<Result<Vec<_>>>()?;
        let delta = match flags.delta {
            quod_syntax::Delta::Only(_) => Delta::Only(&listed),
            quod_syntax::Delta::AllBut(_) => Delta::Except(&listed),
        };
        reduce(Flags {
            beta: flags.beta,
            matches: flags.matches,
            fixes: flags.fix,
            cofixes: flags.cofix,
            zeta: flags.zeta,
            delta,
        })
    }

    fn reduce_at(
        &self,
        context: &Context,
        target: &Option<(impl Operand, Occurrences)>,
        term: &Term,
        ltac: &dyn LtacScope,
        reduce: impl Fn(&Term) -> Result<Term>,
    ) -> Result<Term> {
        let Some((operand, occurrences)) = target else { return reduce(term) };
        if let Some(head) = operand.as_reference(self, context)? {
            return Ok(Applications { head, reduce: &reduce, prefixes: 0 }.replace_in(term, occurrences)?.0);
        }
        let glob = operand.glob(self, context, Position::Pattern)?;
        let pattern = TermPattern { glob: &glob, ltac: operand.ltac().unwrap_or(ltac) };
        let is_match = |term: &Term| Ok(self.match_term(pattern, term)?.is_some());
        Ok(Replacement(is_match, reduce).replace_in(term, occurrences)?.0)
    }

    /// Replaces occurrences of `reference` by its body, then contracts every beta, iota and zeta redex.
    pub fn unfold(&self, context: &Context, reference: Global, occurrences: &Occurrences, term: &Term) -> Result<Term> {
        let body = self.unfold_head(context, &reference.term()).filter(|_| !self.is_opaque(reference));
        let Some(body) = body else { fail!(TacticFailed, "{} is opaque.", reference) };
        if let Occurrences::All = occurrences {
            return self.normalize(context, term, Flags { delta: Delta::Only(&[reference]), ..Flags::ALL });
        }
        let is_reference = |term: &Term| Ok(Global::of(term) == Some(reference));
        let (unfolded, _) = Replacement(is_reference, |_: &Term| Ok(body.clone())).replace_in(term, occurrences)?;
        self.normalize(context, &unfolded, Flags::NO_DELTA)
    }

    /// Looks for `folded` as `unfold` leaves it, and failing that as `red` does.
    fn fold(&self, context: &Context, folded: &Term, term: &Term) -> Result<Term> {
        let Some(reduced) = self.red(context, folded)? else {
            fail!(TacticFailed, "{} is not reducible, so there is nothing to fold.", folded)
        };
        for unfolded in [self.normalize(context, &reduced, Flags::NO_DELTA)?, reduced] {
            if let (body, 1..) = self.abstract_occurrences(term, &unfolded, &Occurrences::All)? {
                return Ok(body.instantiate_one(folded));
            }
        }
        Ok(term.clone())
    }

    fn pattern(&mut self, context: &Context, targets: &[(Term, &Occurrences)], term: &Term) -> Result<Term> {
        let mut function = term.clone();
        for (target, occurrences) in targets.iter().rev() {
            let ty = self.refresh_sort(&self.type_of(context, target)?);
            let (body, _) = self.abstract_occurrences(&function, target, occurrences)?;
            function = Term::lambda(self.initial_of(&ty), ty, body);
        }
        self.check(context, &function)?;
        Ok(Term::app(function, targets.iter().map(|(target, _)| target.clone())))
    }
}
