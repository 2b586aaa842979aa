//! Coercions in a match: around the matched term, or else around the patterns.

use quod_kernel::{Kind, Path, Term, anonymous, with_stack};

use crate::coercion::oldest_path;
use crate::glob::Pattern;
use crate::notation::ScopeClass;
use crate::pretype::{Pretyper, Typed};
use crate::program::library::SUBSET;
use crate::{Global, Result};

fn class_of(inductive: Path) -> ScopeClass {
    ScopeClass::Global(Global::Ind(inductive))
}

impl Pretyper<'_, '_> {
    /// A matched term whose type is not inductive is coerced to the type of its patterns. Under `Program`, so
    /// is a member of a subset.
    pub(super) fn coerce_subject(&mut self, mut typed: Typed, matched_as: Option<Path>) -> Result<Typed> {
        let context = self.context().clone();
        if self.is_program && matched_as.is_some_and(|inductive| inductive != SUBSET.path()) {
            typed = self.engine.without_subsets(&context, typed)?;
        }
        let is_inductive = |this: &Self| {
            Ok::<_, crate::Error>(this.engine.as_inductive(&context, &this.engine.instantiate(&typed.ty))?.is_some())
        };
        if is_inductive(self)? || (self.resolve_instances(false)? && is_inductive(self)?) {
            return Ok(typed);
        }
        let targets = Vec::from_iter(matched_as.map(class_of));
        Ok(self.engine.coerce_to_class(&context, &typed, &targets)?.unwrap_or(typed))
    }

    /// `pattern` for a term of type `ty`, with the constructors that are coercions put around its parts where needed.
    pub(super) fn coerce_pattern(&self, pattern: &Pattern, ty: &Term) -> Result<Pattern> {
        let Some((own, index, fields)) = &pattern.constructor else { return Ok(pattern.clone()) };
        let mut fields = fields.clone();
        let Some(inductive) = self.engine.world.inductive(*own) else { return Ok(pattern.clone()) };
        let ty = self.engine.whnf(self.context(), ty)?;
        let count = inductive.parameter_count() as usize;
        let given = ty.args().get(..count).filter(|_| *ty.head() == Term::ind(*own)).unwrap_or_default();
        let declared =
            self.engine.applied_type(self.context(), &inductive.constructors()[*index as usize].ty, given)?;
        let (domains, _) = self.engine.arguments_of(self.context(), &declared)?;
        if domains.len() == count - given.len() + fields.len() {
            for (field, (_, domain)) in fields.iter_mut().zip(&domains[count - given.len()..]) {
                *field = with_stack(|| self.coerce_pattern(field, domain))?;
            }
        }
        let mut coerced = Pattern { constructor: Some((*own, *index, fields)), ..*pattern };
        let path = match *ty.head().kind() {
            Kind::Ind(wanted) if wanted != *own => {
                oldest_path(self.engine.world.coercions(), class_of(*own), class_of(wanted))
            }
            _ => None,
        };
        for coercion in path.unwrap_or_default() {
            let Global::Construct(outer, index) = coercion.function else { return Ok(pattern.clone()) };
            let skipped = self.engine.world.inductive(outer).map_or(0, |outer| outer.parameter_count() as usize);
            let mut fields =
                vec![Pattern::variable(anonymous(), pattern.span); coercion.parameters.saturating_sub(skipped)];
            fields.push(Pattern { alias: anonymous(), ..coerced });
            coerced = Pattern { constructor: Some((outer, index, fields)), ..*pattern };
        }
        Ok(coerced)
    }
}
