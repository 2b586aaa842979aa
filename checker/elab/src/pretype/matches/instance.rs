//! Patterns read as terms, under binders for their variables.

use quod_kernel::{Kind, Name, Relation, Term, anonymous, with_stack};

use super::Subject;
use crate::glob::{GlobKind, Pattern};
use crate::pretype::application::Products;
use crate::pretype::{Opened, Pretyper, Typed};
use crate::program::library::{equality, logic, required};
use crate::{EvarRole, Glob, Global, Result, fail, naming};

/// The patterns of one arm, read as terms.
#[derive(Default)]
pub(super) struct Instance {
    pub binders: Vec<Opened>,
    /// The values of `binders`, in the arm of a match with these patterns.
    pub arguments: Vec<Glob>,
    /// One for each matched term.
    pub values: Vec<Typed>,
}

/// `term` with `replacement` for each of the given subterms outside its evars.
pub(super) fn replace_subterms(term: &Term, replacements: &[(Term, Term)]) -> Term {
    term.replace(|subterm, _| match replacements.iter().find(|(old, _)| old == subterm) {
        Some((_, new)) => Some(new.clone()),
        None => matches!(subterm.kind(), Kind::Evar(..)).then(|| subterm.clone()),
    })
}

/// The patterns with a name for each wildcard.
pub(super) fn with_named_wildcards(patterns: &[Pattern]) -> Vec<Pattern> {
    fn name(pattern: &mut Pattern, taken: &mut Vec<Name>) {
        match &mut pattern.constructor {
            Some((_, _, fields)) => fields.iter_mut().for_each(|field| with_stack(|| name(field, taken))),
            None if pattern.alias == anonymous() => {
                pattern.alias = naming::fresh("wildcard'".into(), |name| taken.contains(&name));
                taken.push(pattern.alias);
            }
            None => {}
        }
    }
    let (mut named, mut taken) = (patterns.to_vec(), Vec::new());
    patterns.iter().for_each(|pattern| pattern.for_each(&mut |part| taken.push(part.alias)));
    named.iter_mut().for_each(|pattern| name(pattern, &mut taken));
    named
}

pub(super) fn equation_name(subject: Name) -> Name {
    Name::from(&format!("Heq_{}", if subject == anonymous() { "anonymous" } else { subject.as_str() }))
}

impl Pretyper<'_, '_> {
    pub(super) fn indices_and_term(&self, value: &Typed) -> Result<Vec<Term>> {
        let family = self.engine.as_inductive(self.context(), &value.ty)?;
        Ok(family.into_iter().flat_map(|family| family.indices).chain([value.term.clone()]).collect())
    }

    /// `left = right`, or `JMeq left right` if their types differ, with the proof of it where `left` is `right`.
    pub(super) fn equation(&self, left: &Typed, right: &Typed) -> Result<(Term, Term)> {
        let (own, other) = (self.engine.instantiate(&left.ty), self.engine.instantiate(&right.ty));
        let reflexivity = |relation| Term::app(Term::construct(relation, 0), [other.clone(), right.term.clone()]);
        if self.engine.convertible(self.context(), &own, &other, Relation::Equal)? {
            return Ok((equality(&other, &left.term, &right.term), reflexivity(logic("eq"))));
        }
        let relation = required(self.engine.world, "Coq.Logic.JMeq", "JMeq")?;
        let statement = Term::app(Term::ind(relation), [own, left.term.clone(), other.clone(), right.term.clone()]);
        Ok((statement, reflexivity(relation)))
    }

    /// Every variable of the patterns must have a name. One that names a constructor comes with an equation.
    pub(super) fn open_patterns(&mut self, subjects: &[Subject], patterns: &[Pattern]) -> Result<Instance> {
        let mut instance = Instance::default();
        for (subject, pattern) in subjects.iter().zip(patterns) {
            let value = self.open_pattern(pattern, &subject.typed, &mut instance)?;
            instance.values.push(value);
        }
        Ok(instance)
    }

    /// Opens the variables of a pattern for `matched`, and gives the term that it spells.
    fn open_pattern(&mut self, pattern: &Pattern, matched: &Typed, instance: &mut Instance) -> Result<Typed> {
        let value = match &pattern.constructor {
            Some(_) => {
                with_stack(|| self.open_constructor(pattern, matched, instance)).map_err(|it| it.at(pattern.span))?
            }
            None => matched.clone(),
        };
        if pattern.alias == anonymous() {
            return Ok(value);
        }
        let variable = self.open_source(pattern.alias, value.ty.clone(), None);
        instance.binders.push(variable.clone());
        instance.arguments.push(Glob::var(pattern.alias, pattern.span));
        if pattern.constructor.is_none() {
            return Ok(variable.typed());
        }
        let (equation, _) = self.equation(&variable.typed(), &value)?;
        instance.binders.push(self.open(equation_name(pattern.alias), equation, None));
        let hole = Glob::new(GlobKind::Hole(EvarRole::Internal), pattern.span);
        let reflexivity = Glob::new(GlobKind::Global(Global::Construct(logic("eq"), 0)), pattern.span);
        instance.arguments.push(reflexivity.apply(vec![hole, Glob::var(pattern.alias, pattern.span)], pattern.span));
        Ok(value)
    }

    fn open_constructor(&mut self, pattern: &Pattern, matched: &Typed, instance: &mut Instance) -> Result<Typed> {
        let Some(&(path, index, ref fields)) = pattern.constructor.as_ref() else { return Ok(matched.clone()) };
        let family = self.family_of_patterns(matched, [(path, pattern.span)].into_iter())?;
        let count = family.inductive.constructors()[index as usize].field_count as usize;
        let (mut products, mut arguments) = (Products::new(family.constructor_type(index as usize)), Vec::new());
        let mut patterns = fields.iter();
        loop {
            if let Some((_, ty, term)) = products.definition() {
                if let Some(field) = (fields.len() > count).then(|| patterns.next()).flatten() {
                    self.bind(field.alias, Typed { term: term.clone(), ty });
                }
                products.supply(term);
                continue;
            }
            let (Some((name, domain)), Some(field)) = (products.domain(), patterns.next()) else { break };
            let unknown = Typed { term: Term::var(name), ty: self.contract(&domain)? };
            let argument = self.open_pattern(field, &unknown, instance)?.term;
            products.supply(argument.clone());
            arguments.push(argument);
        }
        if arguments.len() != count {
            fail!(BadMatch, "The constructor {} expects {} arguments.", Global::Construct(path, index), count);
        }
        Ok(Typed { term: Term::app(family.constructor(index as usize), arguments), ty: products.remainder() })
    }
}
