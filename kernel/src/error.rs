//! Why the kernel refuses something.

use crate::{EvarId, Level, Name, Path, Sort, Term};

/// In the terms of an error, local variables appear as `Var`s of their binder names.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("the check was interrupted")]
    Interrupted,
    #[error("the term has an unbound de Bruijn index")]
    LooseRel,
    #[error("the term has an unresolved existential variable")]
    Evar(EvarId),
    #[error("the variable {0} is not declared")]
    UnknownVariable(Name),
    #[error("{0} is not declared")]
    UnknownGlobal(Path),
    #[error("{0} has no constructor number {1}")]
    UnknownConstructor(Path, u32),
    #[error("the universe level {0} belongs to a unit that is not imported")]
    UnknownLevel(Level),
    #[error("{0} already exists")]
    DuplicatePath(Path),
    #[error("{0} already exists")]
    DuplicateName(Name),
    #[error("{0} does not belong to the current unit")]
    ForeignPath(Path),
    #[error("the certificate is not for this declaration of {0}")]
    ForeignCertificate(Path),
    #[error("two different units are named {0}")]
    ConflictingUnits(Name),
    #[error("a unit cannot end while section variables are declared")]
    OpenVariables,
    #[error("the image of a unit is malformed, or lacks a unit that it imports")]
    MalformedImage,
    #[error("{term:?} has type {actual:?} while it is expected to have type {expected:?}")]
    Mismatch { term: Term, actual: Term, expected: Term },
    #[error("{term:?} has type {ty:?}, which is not a sort")]
    NotAType { term: Term, ty: Term },
    #[error("{term:?} has type {ty:?} and cannot be applied")]
    NotAFunction { term: Term, ty: Term },
    #[error("the matched term {term:?} has type {ty:?}, which is not an instance of {inductive}")]
    WrongScrutinee { inductive: Path, term: Term, ty: Term },
    #[error("the return clause {motive:?} has type {ty:?}, which does not fit {inductive}")]
    WrongMotive { inductive: Path, motive: Term, ty: Term },
    #[error("a match on {inductive} needs {expected} branches, not {actual}")]
    BranchCount { inductive: Path, expected: usize, actual: usize },
    #[error("a proof of {inductive} can be eliminated only to build a proof, but the return type has sort {sort}")]
    Elimination { inductive: Path, sort: Sort },
    #[error("a fixpoint selects a function that its block does not have, or its block mixes fix and cofix")]
    MalformedFix,
    #[error("{0} does not have the shape of nat, so it has no numerals")]
    NotNumeric(Path),
    #[error("the recursive definition of {function} is ill-formed: {reason}")]
    Guard { function: Name, reason: GuardError },
    #[error("non strictly positive occurrence of {inductive} in the type {ty:?} of {constructor}")]
    Positivity { inductive: Path, constructor: Name, ty: Term },
    #[error("a block of inductive types is empty")]
    EmptyBlock,
    #[error("the type {arity:?} of {inductive} does not end in a sort")]
    NotAnArity { inductive: Path, arity: Term },
    #[error("the type of {0} does not start with the parameters of its block")]
    Parameters(Name),
    #[error("the type {ty:?} of {constructor} must end in {inductive} applied to its parameters")]
    Conclusion { inductive: Path, constructor: Name, ty: Term },
    #[error("universe inconsistency: cannot enforce {lower} <= {upper}")]
    Universe { lower: Sort, upper: Sort },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GuardError {
    #[error("its body has too few abstractions to reach the decreasing argument")]
    TooFewAbstractions,
    #[error("its decreasing argument has type {0:?}, which is not inductive")]
    NotInductive(Term),
    #[error("the recursive call to {0} does not have enough arguments")]
    PartialCall(Name),
    #[error(
        "the recursive call to {callee} is on {argument:?}, which is not a strict subterm of the decreasing argument"
    )]
    NotSmaller { callee: Name, argument: Term },
    #[error("its type {0:?} does not end in a coinductive type")]
    NotCoinductive(Term),
    #[error("a corecursive call stands {0}")]
    MisplacedCall(&'static str),
}
