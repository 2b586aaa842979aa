//! Rocq converts a primitive record with the record of its projections. The kernel has no such rule, and a failure
//! that may be for want of it must not pass for a wrong proof.

use quod_kernel::{Kind, Term};

use crate::{Code, Error, Global, Piece, World};

/// `error`, or an `unsupported` error in its place if it compares terms that hold such a record of projections.
pub(super) fn blame_missing_eta(world: &World, error: Error) -> Error {
    if !matches!(error.code, Code::TacticFailed | Code::TypeMismatch) {
        return error;
    }
    let mut is_expanded = false;
    for piece in &error.pieces {
        let Piece::Term(term) = piece else { continue };
        term.visit(|part| {
            is_expanded |= is_eta_expansion(world, part);
            !is_expanded
        });
    }
    if !is_expanded {
        return error;
    }
    Error::unsupported("eta for records with primitive projections")
        .with_note("Take the record apart first, as with `destruct`.".into())
        .at(error.span.unwrap_or_default())
}

/// Whether `term` is `{| a := a x; b := b x |}`, for a primitive record.
fn is_eta_expansion(world: &World, term: &Term) -> bool {
    let Kind::Construct(record, _) = term.head().kind() else { return false };
    let info = world.info(Global::Ind(*record));
    let Some(fields) = info.fields.as_ref().filter(|fields| info.is_primitive && !fields.is_empty()) else {
        return false;
    };
    let Some(subject) = term.args().last().and_then(|field| field.args().last()) else { return false };
    term.args().len() >= fields.len()
        && fields.iter().rev().zip(term.args().iter().rev()).all(|((_, projection), field)| {
            Global::of(field.head()) == projection.map(Global::Const) && field.args().last() == Some(subject)
        })
}
