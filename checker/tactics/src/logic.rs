//! The prelude's declarations that tactics build proofs from.

use std::sync::LazyLock;

use quod_kernel::{Kind, Name, Path, Term};

static LOGIC: LazyLock<Name> = LazyLock::new(|| "Coq.Init.Logic".into());
static EQ: LazyLock<Path> = LazyLock::new(|| path("eq"));

/// A declaration of `Coq.Init.Logic`.
pub fn path(name: &str) -> Path {
    Path { unit: *LOGIC, local: name.into() }
}

/// A lemma of `Coq.Init.Logic`, applied.
pub fn lemma(name: &str, arguments: impl IntoIterator<Item = Term>) -> Term {
    Term::app(Term::constant(path(name)), arguments)
}

pub fn falsehood() -> Term {
    Term::ind(path("False"))
}

pub fn equality_path() -> Path {
    *EQ
}

/// `@eq ty left right`
pub fn equality(ty: Term, left: Term, right: Term) -> Term {
    Term::app(Term::ind(*EQ), [ty, left, right])
}

/// `@eq_refl ty term`
pub fn reflexivity(ty: Term, term: Term) -> Term {
    Term::app(Term::construct(*EQ, 0), [ty, term])
}

/// The type and the two sides, if `term` is visibly an equality.
pub fn as_equality(term: &Term) -> Option<&[Term; 3]> {
    matches!(term.head().kind(), Kind::Ind(path) if *path == *EQ).then(|| term.args().try_into().ok()).flatten()
}
