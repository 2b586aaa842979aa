//! The lowest sort in which a type that is declared in `Type`, or without a sort, can live.
//!
//! It is `Prop` for at most one constructor that holds only proofs, `Set` if every field is in `Set`, and otherwise a
//! level of its own.

use quod_kernel::{Level, Sort, Term};

use super::{Block, BlockType};
use crate::Result;
use crate::pretype::Pretyper;
use crate::typing::final_sort;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Size {
    Prop,
    Set,
    Type,
}

/// A type is at least as large as `floor`, and as each of the block's types at the positions `holds`.
struct Demand {
    floor: Size,
    holds: Vec<usize>,
}

impl Block {
    pub(super) fn infer_sorts(&mut self, pretyper: &mut Pretyper) -> Result<()> {
        let demands = self.types.iter().map(|ty| match ty.is_flexible {
            true => self.demand(pretyper, ty),
            false => Ok(Demand { floor: Size::Type, holds: Vec::new() }),
        });
        let demands = demands.collect::<Result<Vec<Demand>>>()?;
        let mut sizes: Vec<Size> = demands.iter().map(|demand| demand.floor).collect();
        for _ in 0..sizes.len() {
            for (position, demand) in demands.iter().enumerate() {
                sizes[position] = demand.holds.iter().map(|&held| sizes[held]).fold(sizes[position], Size::max);
            }
        }
        for (ty, size) in self.types.iter_mut().zip(sizes).filter(|(_, size)| *size != Size::Type) {
            let sort = if size == Size::Prop { Sort::Prop } else { Sort::set() };
            ty.arity.ty = ty.arity.ty.with_final_sort(sort);
        }
        Ok(())
    }

    fn demand(&self, pretyper: &mut Pretyper, ty: &BlockType) -> Result<Demand> {
        let floor = if ty.constructors.len() > 1 { Size::Set } else { Size::Prop };
        let mut demand = Demand { floor, holds: Vec::new() };
        for constructor in &ty.constructors {
            pretyper.scoped(|pretyper| {
                let (fields, _) = pretyper.open_all_products(&pretyper.engine.instantiate(&constructor.ty))?;
                let mut fields = fields.iter().filter(|field| field.local.value.is_none());
                fields.try_for_each(|field| self.add_field(pretyper, &field.local.ty, &mut demand))
            })?;
        }
        Ok(demand)
    }

    fn add_field(&self, pretyper: &Pretyper, field: &Term, demand: &mut Demand) -> Result<()> {
        let flexible = || self.types.iter().enumerate().filter(|(_, ty)| ty.is_flexible);
        if let Some((position, _)) = flexible().find(|(_, ty)| ty.variable.local.var() == *field.head()) {
            demand.holds.push(position);
            return Ok(());
        }
        for &(level, offset) in pretyper.engine.sort_of(pretyper.context(), field)?.parts() {
            let owner = flexible().find(|(_, ty)| final_sort(&ty.arity.ty).and_then(Sort::as_level) == Some(level));
            let is_small = offset == 0 && (level == Level::Set || owner.is_some());
            demand.floor = demand.floor.max(if is_small { Size::Set } else { Size::Type });
            demand.holds.extend(owner.map(|(position, _)| position));
        }
        Ok(())
    }
}
