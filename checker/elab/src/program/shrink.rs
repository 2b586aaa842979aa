//! A solved obligation keeps only the hypotheses that its proof or its conclusion uses.

use quod_kernel::{Kind, Name, Path, Term};

use crate::Local;
use crate::naming::placeholder;
use crate::pretype::Opened;

pub(crate) struct Shrunk {
    pub ty: Term,
    pub proof: Term,
    /// A term of the original statement, which takes all the hypotheses and passes those that are kept to the constant.
    /// That is thus fully applied, and `simpl` can unfold it.
    pub usage: Term,
}

/// A term whose leading binders are being opened.
struct Opening<'t> {
    rest: &'t Term,
    variables: Vec<Term>,
}

impl<'t> Opening<'t> {
    fn open(&self, term: &Term) -> Term {
        term.instantiate(&self.variables)
    }

    fn pass(&mut self, binder: &Opened, body: &'t Term) {
        self.variables.push(binder.local.var());
        self.rest = body;
    }
}

/// Opens the binders that a statement and its proof have in common, and the `let`s of either.
fn common_binders(ty: &Term, proof: &Term) -> (Vec<Opened>, Term, Term) {
    let [mut ty, mut proof] = [ty, proof].map(|rest| Opening { rest, variables: Vec::new() });
    let mut binders = Vec::new();
    loop {
        let local = placeholder("obligation", binders.len());
        let binder = |side: &Opening, shown: &Name, ty: &Term, value: Option<&Term>| Opened {
            shown: *shown,
            local: Local::new(local, side.open(ty), value.map(|value| side.open(value))),
        };
        let opened = match (ty.rest.kind(), proof.rest.kind()) {
            (Kind::Let(name, domain, value, body), other) => {
                let opened = binder(&ty, name, domain, Some(value));
                ty.pass(&opened, body);
                if let Kind::Let(_, _, value, body) = other
                    && Some(proof.open(value)) == opened.local.value
                {
                    proof.pass(&opened, body);
                }
                opened
            }
            (_, Kind::Let(name, domain, value, body)) => {
                let opened = binder(&proof, name, domain, Some(value));
                proof.pass(&opened, body);
                opened
            }
            (Kind::Pi(_, _, codomain), Kind::Lambda(name, domain, body)) => {
                let opened = binder(&proof, name, domain, None);
                ty.pass(&opened, codomain);
                proof.pass(&opened, body);
                opened
            }
            _ => return (binders, ty.open(ty.rest), proof.open(proof.rest)),
        };
        binders.push(opened);
    }
}

/// The constant at `path`, for a `proof` of `ty`.
pub(crate) fn shrink(path: Path, ty: &Term, proof: &Term) -> Shrunk {
    let (binders, conclusion, body) = common_binders(ty, proof);
    let (mut users, mut is_kept) = (vec![&conclusion, &body], vec![false; binders.len()]);
    for (Opened { local, .. }, is_kept) in binders.iter().zip(&mut is_kept).rev() {
        *is_kept = users.iter().any(|user| user.mentions_var(local.name));
        if *is_kept {
            users.extend(local.value.iter().chain([&local.ty]));
        }
    }
    let kept: Vec<Opened> =
        binders.iter().zip(is_kept).filter(|(_, is_kept)| *is_kept).map(|(it, _)| it.clone()).collect();
    let taken = binders.iter().rposition(|binder| binder.local.value.is_none()).map_or(0, |last| last + 1);
    let applied = Term::app(Term::constant(path), Opened::arguments(&kept));
    Shrunk {
        ty: Opened::close(&kept, &conclusion, Term::pi),
        proof: Opened::close(&kept, &body, Term::lambda),
        usage: Opened::close(&binders[..taken], &applied, Term::lambda),
    }
}
