//! Fixpoints, and the search for their decreasing arguments.

use quod_kernel::{FixBlock, FixFunction, Name, Relation, Term};

use super::application::Products;
use super::{Expected, Opened, Pretyper, Typed};
use crate::glob::GlobFix;
use crate::program::library::recursion_mark;
use crate::{Code, Context, Engine, Global, Result, error, fail};

impl Pretyper<'_, '_> {
    /// The block of a command, with the positions at which each function may decrease. Its guard is not checked, since
    /// obligations may yet be put into it.
    pub fn unguarded_block(&mut self, functions: &[GlobFix]) -> Result<(Term, Vec<Vec<u32>>)> {
        let (types, is_marked) = (self.function_types(functions)?, self.is_program);
        let (block, candidates) = self.scoped(|this| this.block(functions, &types, is_marked))?;
        Ok((Term::fix(FixBlock { functions: block.into() }, 0), candidates))
    }

    fn function_types(&mut self, functions: &[GlobFix]) -> Result<Vec<Term>> {
        let types = functions.iter().map(|function| {
            self.scoped(|this| {
                let binders = this.open_telescope(&function.binders)?;
                let (result, _) = this.elaborate_type(&function.result)?;
                Ok(this.close(&binders, &result, Term::pi))
            })
        });
        types.collect()
    }

    pub(super) fn fix(&mut self, functions: &[GlobFix], selected: usize, expected: &Expected) -> Result<Typed> {
        let types = self.function_types(functions)?;
        if let Expected::Of(ty) = expected {
            // This only informs the bodies: a mismatch is reported once the term exists.
            self.unify(&types[selected], ty, Relation::Subtype)?;
        }
        let (block, candidates) = self.scoped(|this| this.block(functions, &types, false))?;
        let block = self.engine.choose_decreasing(self.context(), block, &candidates, self.enforces_guard)?;
        Ok(Typed {
            ty: block[selected].ty.clone(),
            term: Term::fix(FixBlock { functions: block.into() }, selected as u32),
        })
    }

    /// Opens a function for the bodies of its block. If `is_marked`, the context shows its type under `fix_proto`.
    fn open_callee(&mut self, name: Name, ty: &Term, is_marked: bool) -> Result<Opened> {
        if !is_marked {
            return Ok(self.open_source(name, ty.clone(), None));
        }
        let sort = self.engine.type_of(self.context(), ty)?;
        let marked = Term::app(recursion_mark(), [self.engine.refresh_sort(&sort), ty.clone()]);
        let callee = self.open(name, marked, None);
        self.bind(name, Typed { term: callee.local.var(), ty: ty.clone() });
        Ok(callee)
    }

    /// The functions, and for each the positions at which it may decrease.
    fn block(
        &mut self,
        functions: &[GlobFix],
        types: &[Term],
        is_marked: bool,
    ) -> Result<(Vec<FixFunction>, Vec<Vec<u32>>)> {
        let callees = functions.iter().zip(types).map(|(function, ty)| self.open_callee(function.name, ty, is_marked));
        let callees = callees.collect::<Result<Vec<Opened>>>()?;
        let bodies = functions.iter().zip(types).map(|(function, ty)| self.scoped(|this| this.body(function, ty)));
        let bodies = bodies.collect::<Result<Vec<_>>>()?;
        // An open instance would count as an unguarded use of each function.
        self.settle_instances()?;
        let names: Vec<Name> = callees.iter().map(|callee| callee.local.name).collect();
        let finished = callees.iter().zip(types).zip(bodies).map(|((callee, ty), (body, candidates))| {
            let body = self.engine.instantiate(&body).abstract_vars(&names);
            let ty = self.engine.instantiate(ty);
            (FixFunction { name: callee.shown, ty, body, decreasing: candidates[0] }, candidates)
        });
        Ok(finished.unzip())
    }

    fn body(&mut self, function: &GlobFix, ty: &Term) -> Result<(Term, Vec<u32>)> {
        let (mut binders, mut products) = (Vec::new(), Products::new(self.engine.instantiate(ty)));
        for binder in &function.binders {
            let (ty, value) = match (products.domain(), products.definition()) {
                (Some((_, ty)), _) => (ty, None),
                (_, Some((_, ty, value))) => (ty, Some(value)),
                _ => fail!(Internal, "The type of {} lacks one of its binders.", function.name),
            };
            let opened = self.open_source(binder.name, ty, value);
            products.supply(opened.local.var());
            binders.push(opened);
        }
        let body = self.check(&function.body, &products.remainder())?;
        let candidates = match function.decreasing {
            Some(position) => vec![position as u32],
            None => self.inductive_positions(&binders)?,
        };
        Ok((self.close(&binders, &body, Term::lambda), self.without_flat_types(&binders, candidates)?))
    }

    /// The kernel lets a fixpoint decrease on a record or a variant, which it cannot tell from other types. Rocq does not.
    fn without_flat_types(&self, binders: &[Opened], candidates: Vec<u32>) -> Result<Vec<u32>> {
        let (mut kept, mut flat) = (Vec::new(), None);
        for position in candidates {
            let argument = binders.iter().filter(|binder| binder.local.value.is_none()).nth(position as usize);
            let ty = argument.map(|binder| self.engine.as_inductive(self.context(), &binder.local.ty)).transpose()?;
            match ty.flatten().map(|ty| Global::Ind(ty.inductive.path())) {
                Some(ty) if self.enforces_guard && self.engine.world.info(ty).is_flat => flat = Some(ty),
                _ => kept.push(position),
            }
        }
        match flat {
            Some(ty) if kept.is_empty() => {
                fail!(Guard, "A fixpoint cannot decrease on {}, which is not a recursive type.", ty)
            }
            _ => Ok(kept),
        }
    }

    /// The arguments that have, or may yet get, an inductive type; failing that, the first, for the kernel to refuse.
    fn inductive_positions(&self, binders: &[Opened]) -> Result<Vec<u32>> {
        let arguments = || binders.iter().filter(|binder| binder.local.value.is_none());
        if arguments().next().is_none() {
            fail!(Guard, "A fixpoint needs at least one parameter.");
        }
        let mut positions = Vec::new();
        for (position, binder) in (0..).zip(arguments()) {
            let ty = &binder.local.ty;
            if self.is_unknown(ty) || self.engine.as_inductive(self.context(), ty)?.is_some() {
                positions.push(position);
            }
        }
        Ok(if positions.is_empty() { vec![0] } else { positions })
    }
}

impl Engine<'_> {
    /// The block with the first combination of candidates, in lexicographic order, that is guarded.
    pub fn choose_decreasing(
        &self,
        context: &Context,
        first: Vec<FixFunction>,
        candidates: &[Vec<u32>],
        enforces_guard: bool,
    ) -> Result<Vec<FixFunction>> {
        let (mut block, mut choice) = (first.clone(), vec![0; candidates.len()]);
        let mut first_error = None;
        loop {
            self.world.check_interrupt()?;
            let fix = Term::fix(FixBlock { functions: block.clone().into() }, 0);
            match self.check_guard(context, &fix) {
                Ok(()) => return Ok(block),
                Err(error) if error.code == Code::Guard => first_error = first_error.or(Some(error)),
                Err(error) => return Err(error),
            }
            let Some(last) = (0..choice.len()).rfind(|&function| choice[function] + 1 < candidates[function].len())
            else {
                break;
            };
            choice[last] += 1;
            choice[last + 1..].fill(0);
            for (function, (positions, chosen)) in block.iter_mut().zip(candidates.iter().zip(&choice)) {
                function.decreasing = positions[*chosen];
            }
        }
        match first_error {
            Some(error) if enforces_guard => Err(match candidates.iter().all(|positions| positions.len() == 1) {
                true => error,
                false => error!(Guard, "Cannot guess decreasing argument of fix.")
                    .with_note(format!("With the first candidate: {}", self.print_error(&error))),
            }),
            _ => Ok(first),
        }
    }
}
