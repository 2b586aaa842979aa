//! Where a term meets what its position asks for: by unification, else by coercions, else once instances are found.

use quod_kernel::{Kind, Term};

use super::{Expected, Pretyper, Typed};
use crate::notation::ScopeClass;
use crate::{Context, Engine, Result, error};

/// `found`, with its type reduced to a sort or to a product.
fn exposed(engine: &mut Engine, context: &Context, found: &Typed, class: ScopeClass) -> Result<Option<Typed>> {
    let ty = match class {
        ScopeClass::Sort => engine.as_sort(context, &found.ty)?.map(Term::sort),
        _ => engine.as_product(context, &found.ty)?,
    };
    Ok(ty.map(|ty| Typed { term: found.term.clone(), ty }))
}

impl Pretyper<'_, '_> {
    /// In the position of a type, the type of the result is a sort.
    pub(super) fn coerce(&mut self, found: Typed, expected: &Expected) -> Result<Typed> {
        match expected {
            Expected::Anything => Ok(found),
            Expected::Type if matches!(found.ty.kind(), Kind::Sort(_)) => Ok(found),
            Expected::Type => self.coerce_to_class(&found, ScopeClass::Sort)?.ok_or_else(|| {
                error!(
                    TypeMismatch,
                    "The term \"{}\" has type \"{}\" which should be Set, Prop or Type.",
                    self.engine.pin_evar_names(&found.term),
                    self.engine.pin_evar_names(&found.ty)
                )
            }),
            Expected::Of(ty) if found.ty == *ty => Ok(found),
            Expected::Of(ty) => {
                let coerced = self.with_instances(|engine, context| engine.coerce_to(context, &found, ty))?;
                let coerced = match coerced {
                    None if self.is_program => {
                        self.with_instances(|engine, context| engine.coerce_by_proofs(context, &found, ty))?
                    }
                    coerced => coerced,
                };
                coerced.ok_or_else(|| {
                    error!(
                        TypeMismatch,
                        "The term \"{}\" has type \"{}\" while it is expected to have type \"{}\".",
                        self.engine.pin_evar_names(&found.term),
                        self.engine.pin_evar_names(&found.ty),
                        self.engine.pin_evar_names(ty)
                    )
                })
            }
        }
    }

    /// For the head of an application: the type of the result is a product.
    pub(super) fn coerce_to_function(&mut self, mut found: Typed) -> Result<Typed> {
        if self.is_program {
            found = self.engine.without_subsets(self.context(), found)?;
        }
        self.coerce_to_class(&found, ScopeClass::Function)?.ok_or_else(|| {
            error!(
                TypeMismatch,
                "Illegal application (Non-functional construction): the expression \"{}\" of type \"{}\" cannot be \
                 applied to a term.",
                self.engine.pin_evar_names(&found.term),
                self.engine.pin_evar_names(&found.ty)
            )
        })
    }

    fn coerce_to_class(&mut self, found: &Typed, class: ScopeClass) -> Result<Option<Typed>> {
        self.with_instances(|engine, context| {
            if let Some(direct) = exposed(engine, context, found, class)? {
                return Ok(Some(direct));
            }
            let coerced = engine.coerce_to_class(context, found, &[class])?;
            coerced.map_or(Ok(None), |coerced| exposed(engine, context, &coerced, class))
        })
    }

    /// Runs `way`, and runs it again if it fails and some open instance can be found.
    fn with_instances(
        &mut self,
        way: impl Fn(&mut Engine, &Context) -> Result<Option<Typed>>,
    ) -> Result<Option<Typed>> {
        let checkpoint = self.engine.evars.checkpoint();
        if let Some(coerced) = way(self.engine, &self.scope.context)? {
            return Ok(Some(coerced));
        }
        self.engine.evars.restore(&checkpoint);
        let coerced = if self.settle_instances()? { way(self.engine, &self.scope.context)? } else { None };
        if coerced.is_none() {
            self.engine.evars.restore(&checkpoint);
        }
        Ok(coerced)
    }

    /// An instance may be what an equation waits for, and an equation may tell which instance is meant.
    /// Says whether any instance was open.
    pub(super) fn settle_instances(&mut self) -> Result<bool> {
        if self.engine.open_instances(self.first_evar).is_empty() {
            return Ok(false);
        }
        self.resolve_instances(false)?;
        self.engine.reduce_postponed()?;
        self.resolve_instances(true).map(|_| true)
    }

    /// Fills what holes of a class it can; only those whose types are fully known, unless `guesses`.
    /// Says whether it filled any.
    pub(crate) fn resolve_instances(&mut self, guesses: bool) -> Result<bool> {
        let engine = &*self.engine;
        let mut wanted = engine.open_instances(self.first_evar);
        wanted.retain(|&evar| guesses || !engine.instantiate(&engine.evars[evar].ty).has_evar());
        if !wanted.is_empty() {
            self.ltac.resolve_instances(self.engine, &wanted)?;
        }
        Ok(wanted.iter().any(|&evar| self.engine.evars.is_assigned(evar)))
    }
}
