//! The matches of `Program`, whose arms know which case they are in.
//!
//! Each arm becomes a function, `program_branch_i`, of its pattern variables, of a proof that no earlier arm applies,
//! and of equations between its patterns and the matched terms. A plain match then chooses among these functions, and
//! is applied to proofs by reflexivity.

use quod_kernel::{Kind, Name, Term, anonymous, with_stack};
use quod_syntax::Span;

use super::instance::{Instance, equation_name, replace_subterms, with_named_wildcards};
use super::predicate::Predicate;
use super::tree::FieldNames;
use super::{Subject, variable_pattern};
use crate::glob::{Arm, GlobKind, Pattern};
use crate::naming::{self, placeholder};
use crate::pretype::{Expected, Opened, Pretyper, Typed};
use crate::program::library::logic;
use crate::{EvarRole, Glob, Result, fail};

/// Whether some values match both rows.
fn overlap(left: &[Pattern], right: &[Pattern]) -> bool {
    left.iter().zip(right).all(|(left, right)| match (left.head(), right.head()) {
        (Some(one), Some(other)) => one == other && with_stack(|| overlap(left.fields(), right.fields())),
        _ => true,
    })
}

fn conjunction(parts: Vec<Term>) -> Option<Term> {
    parts.into_iter().rev().reduce(|right, left| Term::app(Term::ind(logic("and")), [left, right]))
}

impl<'w> Pretyper<'_, 'w> {
    pub(super) fn match_with_equations(
        &mut self,
        mut subjects: Vec<Subject<'_, 'w>>,
        arms: &[Arm],
        expected: &Expected,
    ) -> Result<Typed> {
        let unconstrained = matches!(expected, Expected::Type).then_some(&Expected::Anything);
        let ty = self.expected_type(unconstrained.unwrap_or(expected), Span::default());
        let ty = self.engine.instantiate(&ty);
        let term = self.scoped(|this| -> Result<Term> {
            let (mut definitions, goal) = this.name_subjects(&mut subjects, &ty);
            let (predicate, proofs) = this.predicate_with_equations(&subjects, &goal)?;
            let mut arms: Vec<Arm> =
                arms.iter().map(|arm| Arm { patterns: with_named_wildcards(&arm.patterns), ..arm.clone() }).collect();
            let mut functions = Vec::with_capacity(arms.len());
            for count in 1..=arms.len() {
                functions.push(this.scoped(|this| this.arm_function(&subjects, &predicate, &arms[..count]))?);
            }
            for (number, (arm, (function, arguments))) in arms.iter_mut().zip(functions).enumerate() {
                let opened = this.open(format!("program_branch_{number}").into(), function.ty, Some(function.term));
                arm.body = Glob::new(GlobKind::Term(opened.local.var()), arm.span).apply(arguments, arm.span);
                definitions.push(opened);
            }
            this.is_program = false;
            let choice = this.compile_with(&subjects, predicate, &arms, FieldNames::Generated);
            this.is_program = true;
            Ok(this.close(&definitions, &Term::app(choice?, proofs), Term::lambda))
        })?;
        if unconstrained.is_some() { self.coerce(Typed { term, ty }, expected) } else { Ok(Typed { term, ty }) }
    }

    /// The name under which `term` is bound inside the term being elaborated, if it is such a variable.
    fn bound_name(&self, term: &Term) -> Option<Name> {
        let Kind::Var(name) = *term.kind() else { return None };
        self.context().get(name).filter(|_| !self.scope.base.contains(name)).map(|local| local.written)
    }

    /// Defines a `filtered_var` for each matched term that is no bound variable, and puts them into `ty`.
    fn name_subjects(&mut self, subjects: &mut [Subject], ty: &Term) -> (Vec<Opened>, Term) {
        let (mut definitions, mut replacements) = (Vec::new(), Vec::new());
        for Subject { typed, .. } in subjects {
            if self.bound_name(&typed.term).is_none() {
                let name =
                    naming::fresh("filtered_var".into(), |name| definitions.iter().any(|it: &Opened| it.shown == name));
                let opened = self.open(name, typed.ty.clone(), Some(typed.term.clone()));
                replacements.push((std::mem::replace(&mut typed.term, opened.local.var()), opened.local.var()));
                definitions.push(opened);
            }
        }
        (definitions, replace_subterms(ty, &replacements))
    }

    /// The return type, which has an equation for each index and each matched term before `goal`, and their proofs.
    /// The goal depends on the variables among those, if that is well typed.
    fn predicate_with_equations(&mut self, subjects: &[Subject], goal: &Term) -> Result<(Predicate, Vec<Term>)> {
        self.scoped(|this| {
            let (mut binders, mut slots, mut renaming, mut abstracted) =
                (Vec::new(), Vec::new(), Vec::new(), Vec::new());
            let (mut equations, mut proofs): (Vec<(Name, Term)>, _) = (Vec::new(), Vec::new());
            for subject in subjects {
                let opened = this.open_subject(subject, &[variable_pattern(anonymous())], &mut Vec::new())?;
                let indices = subject.family.iter().flat_map(|family| &family.indices);
                let named = indices.map(|index| (index, this.bound_name(index).unwrap_or_else(anonymous)));
                let named = named.chain([(&subject.typed.term, subject.source.alias)]);
                let mut own = Vec::new();
                for (general, (actual, name)) in opened.iter().filter(|it| it.local.value.is_none()).zip(named) {
                    let (equation, proof) = this.equation(&general.typed(), &this.with_type(actual.clone())?)?;
                    let name = naming::fresh(equation_name(name), |name| equations.iter().any(|it| it.0 == name));
                    equations.push((name, equation));
                    proofs.push(proof);
                    abstracted.extend(this.bound_name(actual).map(|_| (actual.clone(), general.local.var())));
                    let slot = placeholder("slot", renaming.len());
                    renaming.push((general.local.name, Term::var(slot)));
                    own.push((slot, actual.clone()));
                }
                slots.push(own);
                binders.extend(opened);
            }
            let (dependent, context) = (replace_subterms(goal, &abstracted), this.context().clone());
            let is_typed = dependent == *goal || this.engine.attempt(|it| it.check(&context, &dependent))?.is_some();
            let conclusion = if is_typed { dependent } else { goal.clone() };
            let body = equations.into_iter().rev().fold(conclusion, |rest, (name, ty)| Term::pi(name, ty, rest));
            let body = Opened::inline(&binders, &body).substitute_vars(&renaming);
            Ok((Predicate { body, slots, impossible: Vec::new(), has_equations: true }, proofs))
        })
    }

    /// The function for the last of `arms`, and its arguments before the equations.
    fn arm_function(
        &mut self,
        subjects: &[Subject],
        predicate: &Predicate,
        arms: &[Arm],
    ) -> Result<(Typed, Vec<Glob>)> {
        let Some((arm, earlier)) = arms.split_last() else { fail!(Internal, "A match has lost an arm.") };
        let Instance { mut binders, mut arguments, values } = self.open_patterns(subjects, &arm.patterns)?;
        let overlapping = earlier.iter().rev().filter(|other| overlap(&other.patterns, &arm.patterns));
        let exclusions = overlapping.map(|other| self.scoped(|this| this.exclusion(subjects, other, &values)));
        if let Some(exclusion) = conjunction(exclusions.collect::<Result<_>>()?) {
            binders.push(self.open(anonymous(), exclusion, None));
            arguments.push(Glob::new(GlobKind::Hole(EvarRole::Hole), arm.span));
        }
        let mut filling = Vec::new();
        for (slots, value) in predicate.slots.iter().zip(values) {
            filling.extend(slots.iter().map(|(slot, _)| *slot).zip(self.indices_and_term(&value)?));
        }
        let (equations, goal) = self.open_leading_products(&predicate.body.substitute_vars(&filling), filling.len())?;
        binders.extend(equations);
        let body = self.check(&arm.body, &self.contract(&goal)?)?;
        let (term, ty) = (self.close(&binders, &body, Term::lambda), self.close(&binders, &goal, Term::pi));
        Ok((Typed { term, ty }, arguments))
    }

    /// That no instance of the patterns of `arm` is `values`.
    fn exclusion(&mut self, subjects: &[Subject], arm: &Arm, values: &[Typed]) -> Result<Term> {
        let instance = self.open_patterns(subjects, &arm.patterns)?;
        let equations = instance.values.iter().zip(values).map(|(own, other)| Ok(self.equation(own, other)?.0));
        let matches = conjunction(equations.collect::<Result<_>>()?);
        Ok(self.close(&instance.binders, &Term::app(Term::constant(logic("not")), matches), Term::pi))
    }
}
