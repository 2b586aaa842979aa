//! How a term compares with the structural argument. Sizes are computed only when a recursive call asks.

use super::mentions::Mentions;
use super::shape::{Shape, conclusion};
use crate::machine::{Fixpoint, Halting, Head, Machine, Scope, Thunk};
use crate::typing::Typer;
use crate::{Kind, Match, Path, Sort, anonymous, with_stack};
use rustc_hash::FxHashMap;

#[derive(Clone)]
pub(super) enum Size {
    Unknown,
    /// Unknown for now: a redex may give a value to the local with this ordinal, which is bound within the body.
    Pending(usize),
    /// No larger than the structural argument, or if strict, smaller. A function has the size of its results.
    Subterm {
        strict: bool,
        shape: Shape,
    },
    /// The result of a match with no branches, which never has a value.
    Absurd,
}

impl Size {
    /// The size of the structural argument itself.
    pub fn whole(inductive: Path) -> Size {
        Size::Subterm { strict: false, shape: Shape::plain(inductive) }
    }

    fn subterm(strict: bool, shape: Option<Shape>) -> Size {
        shape.map_or(Size::Unknown, |shape| Size::Subterm { strict, shape })
    }

    pub fn is_strict_subterm_in(&self, inductive: Path) -> bool {
        match self {
            Size::Unknown | Size::Pending(_) => false,
            Size::Subterm { strict, shape } => *strict && shape.inductive == inductive,
            Size::Absurd => true,
        }
    }

    /// What holds of a term that has one of two sizes.
    fn either(self, other: Size) -> Size {
        match (self, other) {
            (Size::Absurd, size) | (size, Size::Absurd) => size,
            (Size::Subterm { strict, shape }, Size::Subterm { strict: also, shape: other }) => {
                Size::subterm(strict && also, shape.meet(&other))
            }
            (Size::Pending(local), Size::Pending(other)) => Size::Pending(local.max(other)),
            (Size::Pending(local), Size::Subterm { strict: true, .. })
            | (Size::Subterm { strict: true, .. }, Size::Pending(local)) => Size::Pending(local),
            _ => Size::Unknown,
        }
    }
}

/// Where a local gets its size from.
#[derive(Clone, Copy)]
enum Origin<'a> {
    Field { scrutinee: Thunk<'a>, inductive: Path, constructor: usize, field: usize, may_reduce: bool },
    SameAs(Thunk<'a>),
    Restricted { argument: Thunk<'a>, cast: Cast<'a> },
}

/// A part of the return type of a match, with consecutive locals for its unknown indices and scrutinee.
#[derive(Clone, Copy)]
pub(super) struct Cast<'a> {
    pub ty: Thunk<'a>,
    first_unknown: usize,
    unknown_count: usize,
}

impl<'a> Cast<'a> {
    /// Whether the unknowns occur in a uniform parameter that is more than data, of a type in `Set`.
    /// Under univalence, a cast along an equality of types can rearrange a value.
    fn varies_a_type(self, machine: &Machine<'a>) -> Halting<bool> {
        let ty = conclusion(machine, self.ty)?;
        let inductive = if let Head::Ind(path) = ty.head { machine.host.inductive(path) } else { None };
        let Some(inductive) = inductive else { return Ok(false) };
        let mut unknowns = Mentions::of(machine, self.first_unknown..self.first_unknown + self.unknown_count);
        let declared = machine.telescope(machine.load(inductive.arity()))?.domains;
        let is_data = |domain| Typer::new(machine, false).sort_of(domain).is_ok_and(Sort::is_set);
        let mut uniform = ty.args.iter().zip(declared).take(inductive.uniform_parameter_count() as usize);
        Ok(uniform.any(|(arg, domain)| unknowns.occur_in(arg) && !is_data(domain)))
    }
}

/// The return type at unknown indices, unless it plainly ignores them and the scrutinee.
/// A match whose return type varies can cast a term to another type, where its size means nothing.
pub(super) fn varying_return_type<'a>(machine: &Machine<'a>, case: &'a Match, scope: Scope<'a>) -> Option<Cast<'a>> {
    let count = machine.host.inductive(case.inductive).map_or(0, |inductive| inductive.index_count()) + 1;
    let (mut body, mut lambdas, mut binders) = (&case.motive, 0, 0);
    while lambdas < count
        && let Kind::Lambda(_, _, inner) | Kind::Let(_, _, _, inner) = body.kind()
    {
        lambdas += u32::from(matches!(body.kind(), Kind::Lambda(..)));
        (body, binders) = (inner, binders + 1);
    }
    (lambdas < count || body.any_rel(0, |index| index < binders)).then(|| {
        let first_unknown = machine.next_ordinal();
        let unknowns: Vec<_> = (0..count).map(|_| machine.fresh(anonymous())).collect();
        let ty = machine.delay_apply(machine.delay(&case.motive, scope), &unknowns);
        Cast { ty, first_unknown, unknown_count: unknowns.len() }
    })
}

pub(super) struct Sizes<'m, 'a> {
    machine: &'m Machine<'a>,
    /// The ordinal from which locals are bound within the body, past the structural arguments.
    pub first_inner: usize,
    origins: FxHashMap<usize, Origin<'a>>,
    known: FxHashMap<usize, Size>,
}

impl<'m, 'a> Sizes<'m, 'a> {
    pub fn new(machine: &'m Machine<'a>) -> Self {
        Sizes { machine, first_inner: usize::MAX, origins: FxHashMap::default(), known: FxHashMap::default() }
    }

    pub fn declare(&mut self, local: Thunk<'a>, size: Size) {
        self.known.insert(local.ordinal, size);
    }

    fn local(&mut self, origin: Origin<'a>) -> Thunk<'a> {
        let local = self.machine.fresh(anonymous());
        self.origins.insert(local.ordinal, origin);
        local
    }

    /// Locals for the fields of one branch. `may_reduce` if the check can come back to contract the match.
    pub fn fields(
        &mut self,
        case: &Match,
        constructor: usize,
        scrutinee: Thunk<'a>,
        may_reduce: bool,
    ) -> Vec<Thunk<'a>> {
        let inductive = case.inductive;
        let declared = self.machine.host.inductive(inductive).and_then(|found| found.constructors().get(constructor));
        let count = declared.map_or(0, |declared| declared.field_count as usize);
        (0..count)
            .map(|field| self.local(Origin::Field { scrutinee, inductive, constructor, field, may_reduce }))
            .collect()
    }

    /// Locals for the arguments of a fixpoint up to the structural one, which has the size of its actual value.
    pub fn formals(&mut self, fix: Fixpoint<'a>, args: &[Thunk<'a>]) -> Vec<Thunk<'a>> {
        let Some(structural) = args.get(fix.decreasing()) else { return Vec::new() };
        let mut formals: Vec<_> = (0..fix.decreasing()).map(|_| self.machine.fresh(anonymous())).collect();
        formals.push(self.local(Origin::SameAs(structural)));
        formals
    }

    /// The arguments of a match, as its branches see them.
    pub fn through_match(&mut self, case: &'a Match, scope: Scope<'a>, args: &[Thunk<'a>]) -> Halting<Vec<Thunk<'a>>> {
        let varying = if args.is_empty() { None } else { varying_return_type(self.machine, case, scope) };
        let Some(cast) = varying else { return Ok(args.to_vec()) };
        let domains = self.machine.telescope(cast.ty)?.domains;
        let pass = |(position, argument)| match domains.get(position) {
            Some(&ty) => self.local(Origin::Restricted { argument, cast: Cast { ty, ..cast } }),
            None => self.machine.fresh(anonymous()),
        };
        Ok(args.iter().copied().enumerate().map(pass).collect())
    }

    fn restrict(&self, size: Size, cast: Cast<'a>) -> Halting<Size> {
        Ok(match size {
            Size::Pending(_) => size,
            Size::Subterm { .. } if cast.varies_a_type(self.machine)? => Size::Unknown,
            Size::Subterm { strict, shape } => Size::subterm(strict, shape.restrict(self.machine, cast.ty)?),
            Size::Absurd if matches!(conclusion(self.machine, cast.ty)?.head, Head::Ind(_)) => Size::Absurd,
            _ => Size::Unknown,
        })
    }

    pub fn of(&mut self, thunk: Thunk<'a>) -> Halting<Size> {
        if let Some(size) = self.known.get(&thunk.ordinal) {
            return Ok(size.clone());
        }
        let size = with_stack(|| match self.origins.get(&thunk.ordinal) {
            Some(&origin) => self.of_origin(thunk, origin),
            None => self.of_value(thunk),
        })?;
        self.declare(thunk, size.clone());
        Ok(size)
    }

    fn of_origin(&mut self, local: Thunk<'a>, origin: Origin<'a>) -> Halting<Size> {
        match origin {
            Origin::Field { scrutinee, inductive, constructor, field, may_reduce } => Ok(match self.of(scrutinee)? {
                Size::Subterm { shape, .. } if shape.inductive == inductive => {
                    Size::subterm(true, shape.field(self.machine, constructor, field)?)
                }
                size @ (Size::Absurd | Size::Pending(_)) => size,
                _ if may_reduce => Size::Pending(local.ordinal),
                _ => Size::Unknown,
            }),
            Origin::SameAs(thunk) => self.of(thunk),
            Origin::Restricted { argument, cast } => self.of(argument).and_then(|size| self.restrict(size, cast)),
        }
    }

    fn of_value(&mut self, thunk: Thunk<'a>) -> Halting<Size> {
        let machine = self.machine;
        let value = machine.whnf(thunk)?;
        match value.head {
            Head::Local(local) if local.ordinal != thunk.ordinal => self.of(local),
            Head::Local(local) if local.ordinal >= self.first_inner => Ok(Size::Pending(local.ordinal)),
            Head::Lambda(binder, _) => self.of(machine.open(binder, machine.fresh(binder.name))),
            Head::Match(_, case, scope, scrutinee) => self.of_match(case, scope, scrutinee, value.args),
            Head::Fix(fix) if !fix.block.is_corecursive() => self.of_fix(fix, value.args),
            Head::Evar(..) => Ok(Size::Absurd),
            _ => Ok(Size::Unknown),
        }
    }

    /// A match is a subterm if all its branches are, as far as its return type confirms.
    fn of_match(
        &mut self,
        case: &'a Match,
        scope: Scope<'a>,
        scrutinee: Thunk<'a>,
        args: &[Thunk<'a>],
    ) -> Halting<Size> {
        let machine = self.machine;
        let args = self.through_match(case, scope, args)?;
        let mut size = Size::Absurd;
        for (index, branch) in case.branches.iter().enumerate() {
            let mut all = self.fields(case, index, scrutinee, false);
            all.extend(&args);
            size = size.either(self.of(machine.delay_apply(machine.delay(branch, scope), &all))?);
            if let Size::Unknown = size {
                return Ok(size);
            }
        }
        match varying_return_type(self.machine, case, scope) {
            Some(cast) => self.restrict(size, cast),
            None => Ok(size),
        }
    }

    /// A fixpoint is a subterm if its body is, given that its own recursive calls are: so `n - m` is no larger than `n`.
    fn of_fix(&mut self, fix: Fixpoint<'a>, args: &[Thunk<'a>]) -> Halting<Size> {
        let machine = self.machine;
        let Some(function) = fix.block.functions.get(fix.index) else { return Ok(Size::Unknown) };
        let Head::Ind(result) = conclusion(machine, machine.delay(&function.ty, fix.scope))?.head else {
            return Ok(Size::Unknown);
        };
        let functions = machine.fresh_functions(fix);
        self.declare(functions[fix.index], Size::Subterm { strict: true, shape: Shape::plain(result) });
        let body = machine.delay(&function.body, machine.bind_all(fix.scope, &functions));
        let formals = self.formals(fix, args);
        self.of(machine.delay_apply(body, &formals))
    }
}
