//! Whether a statement stays well typed when a subterm becomes a variable. Mostly its shape tells, without the kernel.

use quod_elab::{Context, Engine, Global, Result};
use quod_kernel::{Kind, Term, anonymous, with_stack};

/// Whether `fun x : ty => family` is well typed, given that `family` is for some value of `Rel(0)`.
pub fn is_well_typed(engine: &mut Engine, context: &Context, ty: &Term, family: &Term) -> Result<bool> {
    if family.tree_size() <= LARGEST_INSPECTED && keeps_type(engine, context, family, 0) {
        return Ok(true);
    }
    let motive = Term::lambda(anonymous(), ty.clone(), family.clone());
    Ok(engine.attempt(|engine| engine.check(context, &motive))?.is_some())
}

/// The inspection walks a tree. Beyond this size the kernel, which walks the graph, is the safer way.
const LARGEST_INSPECTED: u32 = 10_000;

/// Whether the type of `term` is evidently the same for every value of `Rel(hole)`.
fn keeps_type(engine: &Engine, context: &Context, term: &Term, hole: u32) -> bool {
    if !term.uses_rel(hole) {
        return true;
    }
    let keeps = |part: &Term, binders: u32| with_stack(|| keeps_type(engine, context, part, hole + binders));
    match term.kind() {
        Kind::Rel(_) => true,
        Kind::App(head, arguments) => {
            arguments.iter().enumerate().all(|(position, argument)| {
                !argument.uses_rel(hole) || is_plain_argument(engine, context, head, position) && keeps(argument, 0)
            }) && keeps(head, 0)
        }
        Kind::Pi(_, domain, body) => {
            (!domain.uses_rel(hole) || !body.uses_rel(0) && keeps(domain, 0)) && keeps(body, 1)
        }
        Kind::Lambda(_, domain, body) => !domain.uses_rel(hole) && keeps(body, 1),
        Kind::Match(case) => {
            matches!(case.motive.kind(), Kind::Lambda(_, _, result) if result.is_closed() && !matches!(result.kind(), Kind::Lambda(..)))
                && !case.motive.uses_rel(hole)
                && keeps(&case.scrutinee, 0)
                && case.branches.iter().all(|branch| keeps(branch, 0))
        }
        _ => false,
    }
}

/// Whether `head` is a name whose type evidently does not depend on its argument at `position`.
fn is_plain_argument(engine: &Engine, context: &Context, head: &Term, position: usize) -> bool {
    let Some(Ok(ty)) = Global::of(head).map(|global| engine.type_of_global(context, global)) else { return false };
    let bodies =
        std::iter::successors(Some(&ty), |ty| if let Kind::Pi(_, _, body) = ty.kind() { Some(body) } else { None });
    bodies.into_iter().nth(position + 1).is_some_and(|body| !body.uses_rel(0))
}
