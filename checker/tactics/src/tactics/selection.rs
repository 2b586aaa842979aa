//! The last resort of an elimination: abstracting only those occurrences of an index that typing lets vary.
//!
//! Each occurrence becomes an evar. Checking the statement then ties some of them to the index itself, and the others
//! are abstracted.

use quod_elab::unify::Options;
use quod_elab::{Context, Engine, EvarRole, Result};
use quod_kernel::{EvarId, Kind, Relation, Term, with_stack};
use quod_syntax::Occurrences;

use crate::tactics::case::{Telescope, branch_type};

/// A term over which a statement is abstracted.
pub struct Target {
    pub term: Term,
    /// Whether some of its occurrences may be left as they are.
    pub may_stay: bool,
}

/// A well-typed function of `telescope` that gives `statement` at the `targets`.
pub fn partial_motive(
    engine: &mut Engine,
    context: &Context,
    telescope: &Telescope,
    targets: &[Target],
    statement: &Term,
) -> Result<Term> {
    let (first, mut marked, mut occurrences) = (engine.evars.next_id(), statement.clone(), Vec::new());
    for (Target { term, may_stay }, (_, binder)) in targets.iter().zip(&telescope.binders).rev() {
        marked = match term.kind() {
            Kind::Var(name) if !may_stay => marked.substitute_vars(&[(*name, binder.var())]),
            _ if !may_stay => {
                engine.abstract_occurrences(&marked, term, &Occurrences::All)?.0.instantiate_one(&binder.var())
            }
            _ => each_occurrence(engine, &marked, term, &mut |engine| {
                let occurrence =
                    engine.evars.create(&telescope.context, binder.ty.clone(), EvarRole::Hole, Default::default());
                occurrences.push((occurrence, binder.var()));
                engine.evars.term(occurrence)
            })?,
        };
    }
    Constraints { engine, first }.impose(&telescope.context, &marked)?;
    for (occurrence, variable) in occurrences {
        if !engine.evars.is_assigned(occurrence) {
            engine.evars.assign(occurrence, variable);
        }
    }
    let motive = telescope.lambda(engine.instantiate(&marked));
    engine.check(context, &motive)?;
    Ok(motive)
}

/// Walks `term` as a tree, since two occurrences in a shared part may go different ways.
fn each_occurrence(
    engine: &mut Engine,
    term: &Term,
    target: &Term,
    mark: &mut impl FnMut(&mut Engine) -> Term,
) -> Result<Term> {
    engine.world.check_interrupt()?;
    match term.kind() {
        _ if term == target => Ok(mark(engine)),
        Kind::Evar(..) => Ok(term.clone()),
        _ if target.has_var() && !term.has_var() => Ok(term.clone()),
        _ => term.try_map_children(|child, _| with_stack(|| each_occurrence(engine, child, target, mark))),
    }
}

struct Constraints<'e, 'w> {
    engine: &'e mut Engine<'w>,
    /// The first evar that stands for an occurrence.
    first: EvarId,
}

impl Constraints<'_, '_> {
    /// Unifies the type of each part of `term` with the one that its place asks for, as far as that is possible.
    fn impose(&mut self, context: &Context, term: &Term) -> Result<()> {
        self.engine.world.check_interrupt()?;
        match term.kind() {
            _ if !term.has_var() && !term.has_evar() => Ok(()),
            Kind::Pi(_, domain, body) | Kind::Lambda(_, domain, body) => self.under(context, domain, None, body),
            Kind::Let(_, ty, value, body) => {
                self.expect(context, value, ty)?;
                self.under(context, ty, Some(value.clone()), body)
            }
            Kind::App(head, arguments) => {
                with_stack(|| self.impose(context, head))?;
                let mut ty = self.engine.type_of(context, head)?;
                for argument in arguments {
                    let product = self.engine.whnf(context, &ty)?;
                    let Kind::Pi(_, domain, rest) = product.kind() else { break };
                    self.expect(context, argument, domain)?;
                    ty = rest.instantiate_one(argument);
                }
                Ok(())
            }
            Kind::Match(case) => {
                let ty = self.engine.type_of(context, &case.scrutinee)?;
                let Some(ty) = self.engine.as_inductive(context, &ty)? else { return Ok(()) };
                let result = Term::app(case.motive.clone(), ty.indices.iter().chain([&case.scrutinee]).cloned());
                with_stack(|| self.impose(context, &result))?;
                case.branches.iter().enumerate().try_for_each(|(index, branch)| {
                    self.expect(context, branch, &branch_type(self.engine, context, &ty, index, &case.motive)?.0)
                })
            }
            _ => Ok(()),
        }
    }

    fn under(&mut self, context: &Context, ty: &Term, value: Option<Term>, body: &Term) -> Result<()> {
        with_stack(|| self.impose(context, ty))?;
        let (inner, local) = context.open(ty.clone(), value);
        with_stack(|| self.impose(&inner, &body.instantiate_one(&local.var())))
    }

    fn expect(&mut self, context: &Context, term: &Term, expected: &Term) -> Result<()> {
        with_stack(|| self.impose(context, term))?;
        let (found, options) =
            (self.engine.type_of(context, term)?, Options { first_assignable: self.first, ..Options::TACTIC });
        self.engine.unify_with(context, &found, expected, Relation::Subtype, options).map(drop)
    }
}
