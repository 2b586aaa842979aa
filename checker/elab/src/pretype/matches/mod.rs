//! Pattern matching. [`predicate`] finds the return type; [`tree`] turns the arms into nested kernel matches.

mod coerce;
mod coverage;
mod equations;
mod instance;
mod predicate;
mod split;
mod tree;
mod unknown_type;

use quod_kernel::{Name, Path, Relation, Term, anonymous};
use quod_syntax::Span;

use super::application::Products;
use super::{Expected, Pretyper, Typed};
use crate::glob::{Arm, GlobKind, GlobMatch, Pattern, Scrutinee};
use crate::{Code, EvarRole, Glob, Global, InductiveType, Result, error, fail};
use predicate::Predicate;
use tree::{Body, Column, FieldNames, Tree};

/// A scrutinee after elaboration.
struct Subject<'g, 'w> {
    source: &'g Scrutinee,
    typed: Typed,
    /// `None` if the type is not inductive, so that only variables match it.
    family: Option<InductiveType<'w>>,
}

fn variable_pattern(alias: Name) -> Pattern {
    Pattern::variable(alias, Span::default())
}

impl<'w> Pretyper<'_, 'w> {
    pub(super) fn match_arms(&mut self, source: &GlobMatch, expected: &Expected) -> Result<Typed> {
        if let Some(arm) = source.arms.iter().find(|arm| arm.patterns.len() != source.scrutinees.len()) {
            let (wanted, given) = (source.scrutinees.len(), arm.patterns.len());
            return Err(error!(BadMatch, "Expecting {} patterns but found {}.", wanted, given).at(arm.span));
        }
        let mut subjects = Vec::with_capacity(source.scrutinees.len());
        for (column, scrutinee) in source.scrutinees.iter().enumerate() {
            let constructor = source.arms.iter().find_map(|arm| arm.patterns[column].constructor.as_ref());
            subjects.push(self.subject(scrutinee, constructor.map(|(inductive, ..)| *inductive))?);
        }
        let mut arms = std::borrow::Cow::from(&source.arms);
        if self.engine.world.coercions().iter().any(|coercion| matches!(coercion.function, Global::Construct(..))) {
            for (pattern, subject) in arms.to_mut().iter_mut().flat_map(|arm| arm.patterns.iter_mut().zip(&subjects)) {
                *pattern = self.coerce_pattern(pattern, &subject.typed.ty)?;
            }
        }
        if self.is_program && source.motive.is_none() && self.engine.world.flag("Program Cases") {
            return self.match_with_equations(subjects, &arms, expected);
        }
        let is_unguided = match expected {
            Expected::Anything => true,
            Expected::Type => false,
            Expected::Of(ty) => self.is_unknown(ty),
        };
        if source.motive.is_none() && is_unguided {
            return self.match_of_unknown_type(&subjects, &arms, expected);
        }
        self.compile_match(&subjects, source.motive.as_ref(), &arms, FieldNames::Generated, expected)
    }

    /// `if` and `let (x, y) :=`, whose branches go to the constructors in order.
    pub(super) fn match_by_position(
        &mut self,
        scrutinee: &Scrutinee,
        motive: Option<&Glob>,
        branches: &[(Option<Vec<Name>>, Glob)],
        expected: &Expected,
    ) -> Result<Typed> {
        let subject = self.subject(scrutinee, None)?;
        let Some(inductive) = subject.family.as_ref().map(|family| family.inductive) else {
            return Err(self.not_inductive(&subject.typed).at(scrutinee.term.span));
        };
        match (branches.len(), inductive.constructors().len()) {
            (written, declared) if written == declared => {}
            (1, _) => fail!(BadMatch, "Destructing let is only for inductive types with one constructor."),
            _ => fail!(BadMatch, "If is only for inductive types with two constructors."),
        }
        let arms =
            (0..).zip(branches.iter().zip(inductive.constructors())).map(|(index, ((names, body), declared))| {
                let fields = match names {
                    Some(names) => names.iter().copied().map(variable_pattern).collect(),
                    None => vec![variable_pattern(anonymous()); declared.field_count as usize],
                };
                let pattern =
                    Pattern { constructor: Some((inductive.path(), index, fields)), ..variable_pattern(anonymous()) };
                Arm { patterns: vec![pattern], body: body.clone(), span: body.span }
            });
        self.compile_match(&[subject], motive, &arms.collect::<Vec<_>>(), FieldNames::AsWritten, expected)
    }

    fn subject<'g>(&mut self, source: &'g Scrutinee, matched_as: Option<Path>) -> Result<Subject<'g, 'w>> {
        let typed = self.elaborate(&source.term, &Expected::Anything)?;
        let inductive = source.indices.as_ref().map(|(inductive, _)| *inductive).or(matched_as);
        let typed = self.coerce_subject(typed, inductive)?;
        let family = self.family(&typed, inductive).map_err(|error| error.at(source.term.span))?;
        let typed = Typed { term: self.engine.instantiate(&typed.term), ty: self.engine.instantiate(&typed.ty) };
        if let (Some((written, _)), Some(family)) = (&source.indices, &family)
            && *written != family.inductive.path()
        {
            let (written, actual) = (Global::Ind(*written), Global::Ind(family.inductive.path()));
            fail!(BadMatch, "Wrong inductive type: {} where the matched term is in {}.", written, actual);
        }
        Ok(Subject { source, typed, family })
    }

    /// The type of `typed` as an inductive type. If it is still unknown, `matched_as` decides it.
    fn family(&mut self, typed: &Typed, matched_as: Option<Path>) -> Result<Option<InductiveType<'w>>> {
        let family = self.engine.as_inductive(self.context(), &self.engine.instantiate(&typed.ty))?;
        let (None, Some(path)) = (&family, matched_as) else { return Ok(family) };
        let arity = self.engine.type_of_global(self.context(), Global::Ind(path))?;
        let (mut products, mut arguments) = (Products::new(arity), Vec::new());
        loop {
            if let Some((_, domain)) = products.domain() {
                let argument = self.engine.evars.fresh(&self.scope.context, domain, EvarRole::Internal);
                products.supply(argument.clone());
                arguments.push(argument);
                continue;
            }
            products = Products::new(self.engine.whnf(self.context(), &products.remainder())?);
            if products.domain().is_none() {
                break;
            }
        }
        let instance = Term::app(Term::ind(path), arguments);
        if !self.unify(&typed.ty, &instance, Relation::Equal)? {
            return Err(self.not_inductive(typed));
        }
        self.engine.as_inductive(self.context(), &self.engine.instantiate(&instance))
    }

    fn not_inductive(&self, typed: &Typed) -> crate::Error {
        let (term, ty) = (self.engine.instantiate(&typed.term), self.engine.instantiate(&typed.ty));
        error!(BadMatch, "The term \"{}\" has type \"{}\" which is not an inductive type.", term, ty)
    }

    /// Without a return clause, the candidate return types are tried in turn, and the first one's error is reported.
    fn compile_match(
        &mut self,
        subjects: &[Subject<'_, 'w>],
        motive: Option<&Glob>,
        arms: &[Arm],
        names: FieldNames,
        expected: &Expected,
    ) -> Result<Typed> {
        if let Some(motive) = motive.filter(|motive| !motive.is_hole()) {
            let compile = |this: &mut Self, guide: Option<&Term>| {
                let predicate = this.written_predicate(subjects, motive)?;
                let ty = this.contract(&predicate.instance())?;
                guide.map(|guide| this.unify(&ty, guide, Relation::Subtype)).transpose()?;
                let term = this.compile_with(subjects, predicate, arms, names)?;
                this.coerce(Typed { term, ty }, expected)
            };
            // The holes of the clause are filled from the expected type if that serves, and else from the arms.
            if let Expected::Of(ty) = expected
                && motive.any(&mut |part| matches!(*part.kind, GlobKind::Hole(EvarRole::Hole)))
                && let Ok(typed) = self.attempt(|this| compile(this, Some(ty)))?
            {
                return Ok(typed);
            }
            return compile(self, None);
        }
        if matches!(expected, Expected::Type) {
            // The first branch decides the sort, so that a match between propositions is a proposition.
            let typed = self.compile_match(subjects, None, arms, names, &Expected::Anything)?;
            return self.coerce(typed, expected);
        }
        let ty = self.expected_type(expected, Span::default());
        let ty = self.engine.instantiate(&ty);
        let candidates = match names {
            FieldNames::Generated => self.candidates(subjects, &ty)?,
            FieldNames::AsWritten => Vec::new(),
        };
        let (mut first_error, mut lacks_arms) = (None, [false; 2]);
        for candidate in &candidates {
            // The arms that are needed depend only on whether the return type inverts the indices.
            let lacks_arms = &mut lacks_arms[usize::from(candidate.inverts())];
            if *lacks_arms {
                continue;
            }
            let outcome = self.attempt(|this| match this.inferred_predicate(subjects, &ty, candidate)? {
                Some(predicate) => this.compile_with(subjects, predicate, arms, names).map(Some),
                None => Ok(None),
            })?;
            match outcome {
                Ok(Some(term)) => return Ok(Typed { term, ty }),
                Ok(None) => {}
                Err(error) => {
                    *lacks_arms = error.code == Code::MissingArm && error.span.is_none();
                    first_error = first_error.or(Some(error));
                }
            }
        }
        match first_error {
            Some(error) => Err(error),
            None => Ok(Typed { term: self.compile_with(subjects, Predicate::constant(&ty), arms, names)?, ty }),
        }
    }

    fn compile_with(
        &mut self,
        subjects: &[Subject<'_, 'w>],
        predicate: Predicate,
        arms: &[Arm],
        names: FieldNames,
    ) -> Result<Term> {
        let mut slots = predicate.slots.into_iter();
        let columns = subjects.iter().map(|subject| {
            Column::scrutinee(subject.typed.clone(), slots.next().unwrap_or_default(), Some(subject.source))
        });
        let rows = arms.iter().map(|arm| (&arm.patterns[..], Body::Source(&arm.body)));
        let mut tree = Tree::new(rows, names, predicate.impossible);
        tree.expands_aliases = predicate.has_equations;
        let term = self.build_tree(&mut tree, columns.collect(), predicate.body)?;
        tree.coverage.verdict(arms)?;
        for &evar in &tree.impossible {
            self.settle_impossible(evar);
        }
        Ok(term)
    }
}
