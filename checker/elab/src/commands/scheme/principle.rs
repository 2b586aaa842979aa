//! The terms of induction principles.
//!
//! For types with uniform parameters `ps`, a principle is
//! `fun ps (P : forall is, I ps is -> sort) (f : case)… => fix F is x := match x with C ys => f ys (F y)… end`,
//! where `is` has the other parameters and the indices, and each recursive field is followed by its hypothesis.

use quod_kernel::{FixBlock, FixFunction, Inductive, Kind, Match, Name, Sort, Term, anonymous};

use crate::naming::{self, placeholder};
use crate::pretype::{Opened, Pretyper, Typed};
use crate::{InductiveType, Local, Result};

/// One of the principles that are proved together.
pub(super) struct Request<'w> {
    pub inductive: &'w Inductive,
    pub sort: Sort,
    /// Whether the predicate takes the eliminated term too.
    pub is_dependent: bool,
    /// Whether recursive fields come with hypotheses.
    pub has_hypotheses: bool,
}

/// A requested type under its own binders.
struct Subject<'w> {
    family: InductiveType<'w>,
    /// The parameters that are not uniform.
    varying: Vec<Opened>,
    /// The indices, then the eliminated term.
    matched: Vec<Opened>,
    predicate: Opened,
}

impl Subject<'_> {
    fn binders(&self) -> Vec<Opened> {
        [&self.varying[..], &self.matched].concat()
    }
}

pub(super) struct Builder<'a, 'e, 'w> {
    pretyper: &'a mut Pretyper<'e, 'w>,
    requests: &'a [Request<'w>],
    parameters: Vec<Opened>,
    subjects: Vec<Subject<'w>>,
    cases: Vec<Opened>,
    /// The name of the latest case.
    case_name: Option<Name>,
    is_recursive: bool,
}

/// The variable for the fixpoint that proves the principle at `position`.
fn function_name(position: usize) -> Name {
    placeholder("function", position)
}

impl<'a, 'e, 'w> Builder<'a, 'e, 'w> {
    /// Opens the parameters and the predicates. The types belong to one block, and there is at least one.
    pub fn new(pretyper: &'a mut Pretyper<'e, 'w>, requests: &'a [Request<'w>]) -> Result<Self> {
        let first = requests[0].inductive;
        let (parameters, _) =
            pretyper.open_leading_products(first.arity(), first.uniform_parameter_count() as usize)?;
        let (subjects, cases) = (Vec::new(), Vec::new());
        let mut builder =
            Builder { pretyper, requests, parameters, subjects, cases, case_name: None, is_recursive: false };
        for request in requests {
            let subject = builder.open_subject(request)?;
            builder.subjects.push(subject);
        }
        Ok(builder)
    }

    /// `fun parameters predicate => principle parameters predicate`: the first principle as an instance of another.
    pub fn instance_of(mut self, principle: Term) -> Result<Typed> {
        self.branches(0)?;
        let leading = [&self.parameters[..], std::slice::from_ref(&self.subjects[0].predicate)].concat();
        let term = Opened::close(&leading, &Term::app(principle, Opened::arguments(&leading)), Term::lambda);
        Ok(Typed { term, ty: Opened::close(&self.hypotheses(), &self.conclusion(0), Term::pi) })
    }

    pub fn principles(mut self) -> Result<Vec<Typed>> {
        let positions = 0..self.requests.len();
        let bodies = positions.clone().map(|position| self.elimination(position)).collect::<Result<Vec<Term>>>()?;
        let proofs = if self.is_recursive { self.fixpoints(&bodies) } else { bodies };
        let hypotheses = self.hypotheses();
        let principles = positions
            .zip(proofs)
            .map(|(position, term)| Opened::close_typed(&hypotheses, &Typed { term, ty: self.conclusion(position) }));
        Ok(principles.collect())
    }

    fn hypotheses(&self) -> Vec<Opened> {
        let predicates = self.subjects.iter().map(|subject| &subject.predicate);
        self.parameters.iter().chain(predicates).chain(&self.cases).cloned().collect()
    }

    /// Gives each anonymous binder the initial of its type.
    fn named(&self, mut binders: Vec<Opened>) -> Vec<Opened> {
        for binder in &mut binders {
            binder.shown = self.pretyper.engine.name_or_initial(binder.shown, &binder.local.ty);
        }
        binders
    }

    fn is_leading_name(&self, name: Name) -> bool {
        let predicates = self.subjects.iter().map(|subject| &subject.predicate);
        self.parameters.iter().chain(predicates).any(|binder| binder.shown == name)
    }

    fn open_subject(&mut self, request: &Request<'w>) -> Result<Subject<'w>> {
        let inductive = request.inductive;
        let parameters = Opened::arguments(&self.parameters).collect();
        let mut family = InductiveType { inductive, parameters, indices: Vec::new() };
        let count = inductive.parameter_count() - inductive.uniform_parameter_count();
        let (varying, arity) = self.pretyper.open_leading_products(&family.arity(), count as usize)?;
        family.parameters.extend(Opened::arguments(&varying));
        let (mut matched, _) = self.pretyper.open_leading_products(&arity, inductive.index_count() as usize)?;
        let eliminated = self.pretyper.open(anonymous(), family.at(Opened::arguments(&matched)), None);
        matched.push(eliminated);
        let matched = self.named(matched);
        let arguments = [&varying[..], &matched[..matched.len() - usize::from(!request.is_dependent)]].concat();
        let ty = Opened::close(&arguments, &Term::sort(request.sort.clone()), Term::pi);
        let shown = naming::fresh("P".into(), |name| self.is_leading_name(name));
        let predicate = Opened { shown, local: Local::assume(placeholder("predicate", self.subjects.len()), ty) };
        Ok(Subject { family, varying, matched, predicate })
    }

    /// The predicate at `position` for `term`, whose type has these varying parameters and indices.
    fn claim(&self, position: usize, arguments: &[Term], term: Term) -> Term {
        let term = self.requests[position].is_dependent.then_some(term);
        Term::app(self.subjects[position].predicate.local.var(), arguments.iter().cloned().chain(term))
    }

    /// The predicate at the subject's own variables.
    fn general_claim(&self, position: usize) -> Term {
        let mut arguments: Vec<Term> = Opened::arguments(&self.subjects[position].binders()).collect();
        arguments.truncate(arguments.len() - usize::from(!self.requests[position].is_dependent));
        Term::app(self.subjects[position].predicate.local.var(), arguments)
    }

    fn conclusion(&self, position: usize) -> Term {
        Opened::close(&self.subjects[position].binders(), &self.general_claim(position), Term::pi)
    }

    /// `fun varying indices x => match x with … end`.
    fn elimination(&mut self, position: usize) -> Result<Term> {
        let branches = self.branches(position)?.into();
        let subject = &self.subjects[position];
        let motive = Opened::close(&subject.matched, &self.general_claim(position), Term::lambda);
        let scrutinee = subject.matched[subject.matched.len() - 1].local.var();
        let case = Term::case(Match { inductive: subject.family.inductive.path(), motive, scrutinee, branches });
        Ok(Opened::close(&subject.binders(), &case, Term::lambda))
    }

    fn fixpoints(&self, bodies: &[Term]) -> Vec<Term> {
        let names: Vec<Name> = (0..bodies.len()).map(function_name).collect();
        let shown = std::iter::successors(Some(Name::from("F")), |name| Some(naming::increment(*name)));
        let functions = bodies.iter().zip(shown).enumerate().map(|(position, (body, name))| FixFunction {
            name,
            ty: self.conclusion(position),
            body: body.abstract_vars(&names),
            decreasing: Opened::arguments(&self.subjects[position].binders()).count() as u32 - 1,
        });
        let block = std::sync::Arc::new(FixBlock { functions: functions.collect() });
        (0..bodies.len() as u32).map(|position| Term::fix(block.clone(), position)).collect()
    }

    /// Adds a case for each constructor, and gives the branches that use them.
    fn branches(&mut self, position: usize) -> Result<Vec<Term>> {
        let mut branches = Vec::new();
        for index in 0..self.requests[position].inductive.constructors().len() {
            let variable = placeholder("case", self.cases.len());
            let mark = self.pretyper.mark();
            let (ty, branch) = self.case(position, index, Term::var(variable))?;
            self.pretyper.return_to(mark);
            let first = self.case_name.map_or("f".into(), naming::increment);
            let shown = naming::next_from(first, |name| self.is_leading_name(name));
            self.case_name = Some(shown);
            self.cases.push(Opened { shown, local: Local::assume(variable, ty) });
            branches.push(branch);
        }
        Ok(branches)
    }

    /// The type of the case for one constructor, and the branch that applies `case`.
    fn case(&mut self, position: usize, index: usize, case: Term) -> Result<(Term, Term)> {
        let family = self.subjects[position].family.clone();
        let is_dependent = self.requests[position].is_dependent;
        let (fields, conclusion) = self.pretyper.open_all_products(&family.constructor_type(index))?;
        let fields = if is_dependent { self.named(fields) } else { fields };
        let mut binders = self.subjects[position].varying.clone();
        let mut arguments: Vec<Term> = Opened::arguments(&binders).collect();
        for field in &fields {
            binders.push(field.clone());
            if field.local.value.is_some() {
                continue;
            }
            arguments.push(field.local.var());
            if self.requests[position].has_hypotheses
                && family.inductive.is_recursive()
                && let Some(Typed { term, ty }) = self.hypothesis(&field.local)?
            {
                binders.push(Opened { shown: anonymous(), local: Local::assume(anonymous(), ty) });
                arguments.push(term);
                self.is_recursive = true;
            }
        }
        let constructed = Term::app(family.constructor(index), Opened::arguments(&fields));
        let claim = self.claim(position, self.varying_arguments(&conclusion), constructed);
        Ok((
            Opened::close(&binders, &claim, Term::pi),
            Opened::close(&fields, &Term::app(case, arguments), Term::lambda),
        ))
    }

    /// The arguments of an instance of one of the types, after the uniform parameters.
    fn varying_arguments<'t>(&self, instance: &'t Term) -> &'t [Term] {
        instance.args().get(self.requests[0].inductive.uniform_parameter_count() as usize..).unwrap_or_default()
    }

    /// The induction hypothesis for a field and its proof, if the field yields one of the requested types.
    fn hypothesis(&mut self, field: &Local) -> Result<Option<Typed>> {
        let position_of = |term: &Term| {
            let Kind::Ind(path) = term.kind() else { return None };
            self.requests.iter().position(|request| request.inductive.path() == *path)
        };
        let mut is_mentioned = false;
        field.ty.visit(|term| {
            is_mentioned |= position_of(term).is_some();
            !is_mentioned
        });
        if !is_mentioned {
            return Ok(None);
        }
        let (binders, instance) = self.pretyper.open_all_products(&field.ty)?;
        let Some(position) = position_of(instance.head()) else { return Ok(None) };
        let named = self.named(binders.clone());
        let (arguments, smaller) =
            (self.varying_arguments(&instance), Term::app(field.var(), Opened::arguments(&binders)));
        let call = Term::app(Term::var(function_name(position)), arguments.iter().cloned().chain([smaller.clone()]));
        let quantified = if self.requests[position].is_dependent { &named } else { &binders };
        let ty = Opened::close(quantified, &self.claim(position, arguments, smaller), Term::pi);
        Ok(Some(Typed { term: Opened::close(&named, &call, Term::lambda), ty }))
    }
}
