//! Canonical structures: `projection ?s` against the value that a declared structure has in that field.

use quod_kernel::{Kind, Relation, Term};

use super::{Types, Unifier};
use crate::coercion::visible_class;
use crate::reduce::Flags;
use crate::{Context, EvarRole, Global, Result};

impl Unifier<'_, '_> {
    /// Unifies the two if `projected` is the projection of an evar, and a canonical structure fits `value`.
    pub(super) fn by_canonical_structure(&mut self, context: &Context, projected: &Term, value: &Term) -> Result<bool> {
        let world = self.engine.world;
        let (&Kind::Const(projection), true) = (projected.head().kind(), projected.has_evar()) else {
            return Ok(false);
        };
        let record = world.info(Global::Const(projection)).projects.and_then(|record| world.inductive(record));
        let Some(position) = record.map(|record| record.parameter_count() as usize) else { return Ok(false) };
        let Some(subject) = projected.args().get(position).map(|subject| self.engine.evars.resolve_head(subject))
        else {
            return Ok(false);
        };
        if self.flexible(&subject).is_none() {
            return Ok(false);
        }
        let with_value = |class| world.canonical_structures(projection).iter().find(|known| known.value == class);
        let Some(canonical) = with_value(visible_class(value)).or_else(|| with_value(None)) else { return Ok(false) };
        self.attempt(|unifier| {
            let engine = &mut *unifier.engine;
            let mut structure = canonical.structure.term();
            let mut ty = engine.type_of_global(context, canonical.structure)?;
            while let Kind::Pi(_, domain, codomain) = ty.clone().kind() {
                let argument = engine.evars.fresh(context, domain.clone(), EvarRole::Internal);
                ty = codomain.instantiate_one(&argument);
                structure = Term::app(structure, [argument]);
            }
            if !unifier.compare(context, &subject, &structure, Relation::Equal, Types::Unknown)? {
                return Ok(false);
            }
            let Some(field) = unifier.engine.unfold_head(context, &unifier.engine.instantiate(projected)) else {
                return Ok(false);
            };
            let field = unifier.engine.reduce_head(context, &field, Flags::NO_DELTA, Flags::ALL)?;
            unifier.compare(context, &field, value, Relation::Equal, Types::Unknown)
        })
    }
}
