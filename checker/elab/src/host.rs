//! The kernel's conversion, evaluation and typing, lent to terms with evars.

use std::cell::RefCell;

use quod_kernel::{
    Computations, Constant, Error as KernelError, EvarId, GuardError, Host, Inductive, Instance, Kind, Name, Path,
    Relation, Sort, Term,
};

use crate::reduce::{Delta, Flags};
use crate::{Code, Context, Engine, Error, Global, Result, error};

struct EngineHost<'a, 'w> {
    engine: &'a Engine<'w>,
    context: &'a Context,
    delta: Delta<'a>,
    lowered: RefCell<Vec<u32>>,
}

impl Host for EngineHost<'_, '_> {
    fn constant(&self, path: Path) -> Option<&Constant> {
        self.engine.world.constant(path)
    }

    fn inductive(&self, path: Path) -> Option<&Inductive> {
        self.engine.world.inductive(path)
    }

    fn variable(&self, name: Name) -> Option<(&Term, Option<&Term>)> {
        self.context.get(name).map(|local| (&local.ty, local.value.as_ref()))
    }

    fn evar_value(&self, evar: EvarId, instance: &Instance) -> Option<Term> {
        self.engine.evars.value_at(evar, instance)
    }

    fn evar_type(&self, evar: EvarId, instance: &Instance) -> Option<Term> {
        self.engine.evars.get(evar).map(|entry| entry.at(&entry.ty, instance))
    }

    fn unfolds(&self, path: Path) -> bool {
        self.engine.unfolds(Global::Const(path), self.delta)
    }

    fn sort_le(&self, lower: &Sort, upper: &Sort) -> bool {
        self.engine.sort_fits(lower, upper, &mut self.lowered.borrow_mut())
    }

    fn constraint_count(&self) -> usize {
        self.lowered.borrow().len()
    }

    fn retract_constraints(&self, count: usize) {
        self.lowered.borrow_mut().truncate(count);
    }

    fn has_jets(&self) -> bool {
        self.engine.world.unrecorded().env().has_jets()
    }

    fn computations(&self) -> Option<&Computations> {
        Some(self.engine.world.monitor.computations())
    }

    fn interrupted(&self) -> bool {
        self.engine.world.check_interrupt().is_err()
    }
}

impl<'w> Engine<'w> {
    fn host<'a>(&'a self, context: &'a Context) -> EngineHost<'a, 'w> {
        EngineHost { engine: self, context, delta: Delta::Everything, lowered: RefCell::default() }
    }

    /// Type-checks `term` in full with the kernel's rules, and returns its type.
    pub fn check(&self, context: &Context, term: &Term) -> Result<Term> {
        Ok(quod_kernel::infer(&self.host(context), &self.instantiate(term))?)
    }

    pub fn check_guard(&self, context: &Context, fix: &Term) -> Result<()> {
        let mut fix = self.instantiate(fix);
        if crate::reduce::is_cofix(&fix) {
            // That a hole could hold a corecursive call does not make it one.
            fix = fix.replace(|term, _| match term.kind() {
                quod_kernel::Kind::Evar(evar, _) => Some(Term::evar(*evar, Instance::new(Vec::new()))),
                _ => (!term.has_evar()).then(|| term.clone()),
            });
        }
        Ok(quod_kernel::check_guard(&self.host(context), &fix)?)
    }

    /// The full normal form, but for what `Opaque` names.
    pub(crate) fn evaluate(&self, context: &Context, term: &Term) -> Result<Term> {
        Ok(quod_kernel::normalize(&EngineHost { delta: Flags::ALL.delta, ..self.host(context) }, term)?)
    }

    /// The full normal form, as `vm_compute` gives it: `Opaque` is ignored.
    pub fn evaluate_through_opaque(&self, context: &Context, term: &Term) -> Result<Term> {
        Ok(quod_kernel::normalize(&self.host(context), term)?)
    }

    /// Conversion. It assigns no evar.
    pub fn convertible(&self, context: &Context, left: &Term, right: &Term, relation: Relation) -> Result<bool> {
        Ok(self.convert(context, left, right, relation)?.is_some())
    }

    /// If the terms are convertible, the flexible levels that must be `Set` for that.
    pub(crate) fn convert(
        &self,
        context: &Context,
        left: &Term,
        right: &Term,
        relation: Relation,
    ) -> Result<Option<Vec<u32>>> {
        self.convert_unfolding(context, left, right, relation, Delta::Everything)
    }

    /// As [`Engine::convert`], where `delta` may limit the constants that unfold.
    pub(crate) fn convert_unfolding(
        &self,
        context: &Context,
        left: &Term,
        right: &Term,
        relation: Relation,
        delta: Delta,
    ) -> Result<Option<Vec<u32>>> {
        if left == right {
            return Ok(Some(Vec::new()));
        }
        if visibly_differ(left, right, CLASH_SEARCH_DEPTH) {
            return Ok(None);
        }
        let host = EngineHost { delta, ..self.host(context) };
        Ok(quod_kernel::convertible(&host, left, right, relation)?.then(|| host.lowered.into_inner()))
    }
}

/// Most comparisons in a proof search fail near the root, where no machine is needed to see it.
const CLASH_SEARCH_DEPTH: u32 = 3;

/// Whether the terms have different constructors or type formers at one place.
fn visibly_differ(left: &Term, right: &Term, depth: u32) -> bool {
    let is_data = |term: &Term| matches!(term.head().kind(), Kind::Ind(_) | Kind::Construct(..));
    let is_former = |term: &Term| matches!(term.kind(), Kind::Pi(..) | Kind::Sort(_));
    match (is_data(left), is_data(right)) {
        (true, true) => {
            left.head() != right.head()
                || depth > 0
                    && left.args().iter().zip(right.args()).any(|(left, right)| visibly_differ(left, right, depth - 1))
        }
        (true, false) => is_former(right),
        (false, true) => is_former(left),
        (false, false) => false,
    }
}

impl From<KernelError> for Error {
    fn from(refusal: KernelError) -> Error {
        match refusal {
            KernelError::Interrupted => crate::state::Interrupt::last_error(),
            KernelError::Mismatch { term, actual, expected } => {
                error!(
                    TypeMismatch,
                    "The term \"{}\" has type \"{}\" while it is expected to have type \"{}\".", term, actual, expected
                )
            }
            KernelError::NotAType { term, ty } => {
                error!(TypeMismatch, "The term \"{}\" has type \"{}\" which should be Set, Prop or Type.", term, ty)
            }
            KernelError::NotAFunction { term, ty } => {
                error!(TypeMismatch, "The term \"{}\" of type \"{}\" is not a function.", term, ty)
            }
            KernelError::WrongScrutinee { inductive, term, ty } => {
                error!(
                    BadMatch,
                    "The matched term \"{}\" has type \"{}\" instead of {}.",
                    term,
                    ty,
                    Global::Ind(inductive)
                )
            }
            KernelError::WrongMotive { inductive, motive, ty } => {
                error!(
                    BadMatch,
                    "The return clause \"{}\" of type \"{}\" does not fit {}.",
                    motive,
                    ty,
                    Global::Ind(inductive)
                )
            }
            KernelError::Guard { function, reason: GuardError::NotSmaller { callee, argument } } => error!(
                Guard,
                "Recursive definition of {} is ill-formed: the call to {} is on \"{}\", which is not a strict subterm of the decreasing argument.",
                function,
                callee,
                argument
            ),
            KernelError::Guard { function, reason: GuardError::NotInductive(ty) } => {
                error!(
                    Guard,
                    "Recursive definition of {} is ill-formed: its decreasing argument has type \"{}\", which is not inductive.",
                    function,
                    ty
                )
            }
            KernelError::Guard { function, reason: GuardError::NotCoinductive(ty) } => error!(
                Guard,
                "Recursive definition of {} is ill-formed: its type \"{}\" does not end in a coinductive type.",
                function,
                ty
            ),
            KernelError::Positivity { inductive, constructor, ty } => {
                error!(
                    Positivity,
                    "Non strictly positive occurrence of {} in the type \"{}\" of {}.",
                    inductive.base(),
                    ty,
                    constructor
                )
            }
            KernelError::NotAnArity { inductive, arity } => {
                error!(BadCommand, "The type \"{}\" of {} does not end in a sort.", arity, inductive.base())
            }
            KernelError::Conclusion { inductive, constructor, ty: conclusion } => error!(
                BadCommand,
                "The type of {} must end in {} applied to its parameters, not in \"{}\".",
                constructor,
                inductive.base(),
                conclusion
            ),
            other => {
                let code = match other {
                    KernelError::Guard { .. } => Code::Guard,
                    KernelError::Universe { .. } => Code::Universe,
                    KernelError::Elimination { .. } => Code::BadMatch,
                    KernelError::DuplicatePath(_) | KernelError::DuplicateName(_) => Code::DuplicateName,
                    _ => Code::Kernel,
                };
                Error::new(code, "The kernel refuses this: {}.", vec![other.to_string().into()])
            }
        }
    }
}
