//! Matches with neither a return clause nor an expected type.

use quod_kernel::{Kind, Name, Relation, Term, with_stack};

use super::Subject;
use super::instance::{replace_subterms, with_named_wildcards};
use super::tree::FieldNames;
use crate::glob::Arm;
use crate::naming::placeholder;
use crate::pretype::{Expected, Pretyper, Typed};
use crate::{Code, EvarRole, Result};

/// A type that outlives the evars in it: each has become a placeholder.
struct Guess {
    ty: Term,
    /// The placeholders, with their types.
    holes: Vec<(Name, Term)>,
}

/// Pairs `own` with `actual`, and so their fields if one constructor heads both.
fn pair_up(own: &Term, actual: &Term, pairs: &mut Vec<(Term, Term)>) {
    if own == actual {
        return;
    }
    pairs.push((own.clone(), actual.clone()));
    if matches!(own.head().kind(), Kind::Construct(..)) && own.head() == actual.head() {
        own.args().iter().zip(actual.args()).for_each(|(own, actual)| with_stack(|| pair_up(own, actual, pairs)));
    }
}

impl<'w> Pretyper<'_, 'w> {
    /// The arms are given one type if they can be. Otherwise the type depends on what is matched.
    pub(super) fn match_of_unknown_type(
        &mut self,
        subjects: &[Subject<'_, 'w>],
        arms: &[Arm],
        expected: &Expected,
    ) -> Result<Typed> {
        let compile =
            |this: &mut Self, ty: &Expected| this.compile_match(subjects, None, arms, FieldNames::Generated, ty);
        let error = match self.attempt(|this| compile(this, expected))? {
            Err(error) if error.code == Code::TypeMismatch => error,
            outcome => return outcome,
        };
        let Some(ty) = self.guess_dependent_type(subjects, arms)? else { return Err(error) };
        let dependent = self.attempt(|this| {
            // A recursive call inside the arms may have the expected type, so that is settled first.
            if let Expected::Of(unknown) = expected
                && !this.unify(&ty, unknown, Relation::Equal)?
            {
                return Err(error.clone());
            }
            compile(this, &Expected::Of(ty))
        });
        dependent?.map_err(|_| error)
    }

    /// The type of some arm, with the matched terms and their indices put for its patterns and theirs.
    fn guess_dependent_type(&mut self, subjects: &[Subject], arms: &[Arm]) -> Result<Option<Term>> {
        for arm in arms {
            let checkpoint = self.engine.evars.checkpoint();
            let guess = self.attempt(|this| this.generalised_type(subjects, arm))?;
            self.engine.evars.restore(&checkpoint);
            if let Ok(Some(Guess { ty, holes })) = guess {
                let mut filling = Vec::with_capacity(holes.len());
                for (name, ty) in holes {
                    filling.push((name, self.engine.evars.fresh(&self.scope.context, ty, EvarRole::Internal)));
                }
                return Ok(Some(ty.substitute_vars(&filling)));
            }
        }
        Ok(None)
    }

    fn generalised_type(&mut self, subjects: &[Subject], arm: &Arm) -> Result<Option<Guess>> {
        let instance = self.open_patterns(subjects, &with_named_wildcards(&arm.patterns))?;
        let found = self.elaborate(&arm.body, &Expected::Anything)?;
        let mut replacements = Vec::new();
        for (subject, value) in subjects.iter().zip(&instance.values) {
            let actual = subject.family.iter().flat_map(|family| &family.indices).chain([&subject.typed.term]);
            for (own, actual) in self.indices_and_term(value)?.iter().zip(actual) {
                pair_up(&self.engine.instantiate(own), &self.engine.instantiate(actual), &mut replacements);
            }
        }
        let own = self.engine.instantiate(&found.ty);
        let general = replace_subterms(&own, &replacements);
        if general == own {
            return Ok(None);
        }
        self.engine.check(self.context(), &general)?;
        let evars = self.engine.evars.unassigned_in(&general);
        let name = |evar: quod_kernel::EvarId| placeholder("guess", evar.0 as usize);
        let holes: Vec<_> =
            evars.iter().map(|&it| (name(it), self.engine.instantiate(&self.engine.evars[it].ty))).collect();
        let ty = general
            .replace(|part, _| if let Kind::Evar(evar, _) = part.kind() { Some(Term::var(name(*evar))) } else { None });
        let is_local =
            |term: &Term| term.has_evar() || instance.binders.iter().any(|it| term.mentions_var(it.local.name));
        Ok((!is_local(&ty) && !holes.iter().any(|(_, ty)| is_local(ty))).then_some(Guess { ty, holes }))
    }
}
