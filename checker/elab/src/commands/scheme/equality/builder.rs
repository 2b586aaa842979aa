//! The test of equality for one type, and the proofs about it, as terms.
//!
//! For each parameter `A`, which must be a type, they take a test `eq_A` and the proofs about it that they need.

use quod_kernel::{FixBlock, FixFunction, Kind, Name, Path, Relation, Term, anonymous, with_stack};

use super::terms::{
    absurd, bool_type, boolean, call, case, conjunction, datatypes, equation, holds, logic, reflexivity, transport,
};
use crate::{Context, Engine, Global, Local, Result, fail};

/// Which of the terms about a type is meant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Test,
    /// `forall x y, test x y = true -> x = y`
    Sound,
    /// `forall x y, x = y -> test x y = true`
    Complete,
}

/// A variable under a name that nothing else has, with the name that its binder shows.
#[derive(Clone)]
struct Variable {
    shown: Name,
    local: Local,
}

fn close<'v>(
    variables: impl IntoIterator<Item = &'v Variable>,
    body: Term,
    binder: fn(Name, Term, Term) -> Term,
) -> Term {
    let variables: Vec<&Variable> = variables.into_iter().collect();
    variables.into_iter().rfold(body, |body, variable| variable.local.bind(variable.shown, &body, binder))
}

pub(super) struct Builder<'b> {
    engine: Engine<'b>,
    path: Path,
    /// Has every variable that has been made.
    context: Context,
    parameters: Vec<Variable>,
    /// For each role in turn, one variable for each parameter.
    given: [Vec<Variable>; 3],
    /// The type, applied to its parameters.
    ty: Term,
    /// The function that is being defined by recursion.
    recursion: Option<(Role, Term)>,
}

impl<'b> Builder<'b> {
    pub(super) fn new(engine: Engine<'b>, path: Path) -> Result<Builder<'b>> {
        let Some(inductive) = engine.world.inductive(path) else { fail!(Internal, "The type is not declared.") };
        if inductive.block().len() > 1
            || inductive.is_coinductive()
            || inductive.index_count() > 0
            || inductive.sort().is_prop()
        {
            fail!(BadCommand, "Equality is derived only for a single inductive type without indices, outside Prop.");
        }
        let (context, parameters, given) = (engine.world.section_context().clone(), Vec::new(), Default::default());
        let mut builder = Builder { engine, path, context, parameters, given, ty: Term::ind(path), recursion: None };
        builder.parameters = builder.open(inductive.arity())?;
        for parameter in builder.parameters.clone() {
            if !matches!(parameter.local.ty.kind(), Kind::Sort(_)) {
                fail!(
                    BadCommand,
                    "Equality is not derived for a type whose parameter {} is not a type.",
                    parameter.shown
                );
            }
            builder.ty = call(&builder.ty, [&parameter.local.var()]);
            let name = parameter.shown;
            for (role, name) in [
                (Role::Test, format!("eq_{name}")),
                (Role::Sound, format!("{name}_bl")),
                (Role::Complete, format!("{name}_lb")),
            ] {
                let statement = builder.statement(role, &parameter.local.var())?;
                let variable = builder.variable(&name, statement);
                builder.given[role as usize].push(variable);
            }
        }
        Ok(builder)
    }

    fn variable(&mut self, shown: &str, ty: Term) -> Variable {
        let local = Local::assume(Name::from(&format!("#{}", self.context.len())), ty);
        self.context = self.context.push(local.clone());
        Variable { shown: shown.into(), local }
    }

    /// A variable for each product of `ty`.
    fn open(&mut self, ty: &Term) -> Result<Vec<Variable>> {
        let (mut variables, mut rest) = (Vec::new(), self.engine.whnf(&self.context, ty)?);
        while let Kind::Pi(name, domain, codomain) = rest.kind() {
            let variable = self.variable(if *name == anonymous() { "x" } else { name }, domain.clone());
            rest = self.engine.whnf(&self.context, &codomain.instantiate_one(&variable.local.var()))?;
            variables.push(variable);
        }
        Ok(variables)
    }

    /// Each constructor at the parameters, with variables for its fields.
    fn constructors(&mut self) -> Result<Vec<(Term, Vec<Variable>)>> {
        let constructors = self.engine.constructors_of(Global::Ind(self.path)).unwrap_or_default();
        let open = |constructor: Global| {
            let applied = Term::app(constructor.term(), self.ty.args().iter().cloned());
            let ty = self.engine.type_of(&self.context, &applied)?;
            Ok((applied, self.open(&ty)?))
        };
        constructors.into_iter().map(open).collect()
    }

    /// The type of the term that has `role` for `ty`.
    fn statement(&mut self, role: Role, ty: &Term) -> Result<Term> {
        let sides =
            if role == Role::Test { ["X", "Y"] } else { ["x", "y"] }.map(|name| self.variable(name, ty.clone()));
        Ok(close(&sides, self.claim(role, ty, &sides[0].local.var(), &sides[1].local.var())?, Term::pi))
    }

    fn claim(&self, role: Role, ty: &Term, left: &Term, right: &Term) -> Result<Term> {
        if role == Role::Test {
            return Ok(bool_type());
        }
        let (tested, equal) = (holds(&call(&self.term_for(Role::Test, ty)?, [left, right])), equation(ty, left, right));
        Ok(if role == Role::Sound {
            Term::pi(anonymous(), tested, equal)
        } else {
            Term::pi(anonymous(), equal, tested)
        })
    }

    /// The term that has `role` for the type of a field.
    fn term_for(&self, role: Role, ty: &Term) -> Result<Term> {
        let ty = self.engine.whnf(&self.context, ty)?;
        if let Some(position) = self.parameters.iter().position(|parameter| parameter.local.var() == ty) {
            return Ok(self.given[role as usize][position].local.var());
        }
        if let Some((_, function)) = self.recursion.as_ref().filter(|(defined, _)| *defined == role)
            && self.engine.convertible(&self.context, &ty, &self.ty, Relation::Equal)?
        {
            return Ok(function.clone());
        }
        let known =
            if let Kind::Ind(path) = ty.head().kind() { self.engine.world.boolean_equality(*path) } else { None };
        let constant = known.and_then(|known| match role {
            Role::Test => Some(known.test),
            _ => known.proofs.map(|proofs| proofs[role as usize - 1]),
        });
        let Some(constant) = constant else {
            fail!(BadCommand, "Equality cannot be derived for a field of type {}.", ty)
        };
        let mut arguments = ty.args().to_vec();
        for role in [Role::Test].into_iter().chain((role != Role::Test).then_some(role)) {
            for argument in ty.args() {
                arguments.push(with_stack(|| self.term_for(role, argument))?);
            }
        }
        Ok(Term::app(Term::constant(constant), arguments))
    }

    /// The inductive types that the types of the fields are made of, and whether this one is among them.
    pub(super) fn field_types(&mut self) -> Result<(Vec<Path>, bool)> {
        let fields = self.constructors()?.into_iter().flat_map(|(_, fields)| fields);
        let (mut pending, mut found): (Vec<Term>, _) = (fields.map(|field| field.local.ty).collect(), Vec::new());
        while let Some(ty) = pending.pop() {
            let ty = self.engine.whnf(&self.context, &ty)?;
            if let Kind::Ind(path) = ty.head().kind() {
                found.push(*path);
                pending.extend_from_slice(ty.args());
            }
        }
        let is_recursive = found.contains(&self.path);
        Ok((found.into_iter().rev().filter(|path| *path != self.path).collect(), is_recursive))
    }

    /// The type and the body of the constant that has `role`.
    pub(super) fn define(&mut self, role: Role) -> Result<[Term; 2]> {
        let ty = self.ty.clone();
        let statement = self.statement(role, &ty)?;
        let function = self.variable(&format!("{}_eqrec", self.path.base()), statement.clone());
        self.recursion = Some((role, function.local.var()));
        let sides = ["X", "Y"].map(|name| self.variable(name, ty.clone()));
        let [left, right] = [0, 1].map(|side| sides[side].local.var());
        let cases = if role == Role::Complete {
            self.completeness(&left, &right)?
        } else {
            self.by_pairs(role, &left, &right)?
        };
        let mut body = close(&sides, cases, Term::lambda);
        if self.field_types()?.1 {
            let body_of_fix = body.abstract_vars(&[function.local.name]);
            let function =
                FixFunction { name: function.shown, ty: statement.clone(), body: body_of_fix, decreasing: 0 };
            body = Term::fix(FixBlock { functions: [function].into() }, 0);
        }
        let proofs = self.given[role as usize].iter().filter(|_| role != Role::Test);
        let binders = || self.parameters.iter().chain(&self.given[Role::Test as usize]).chain(proofs.clone());
        Ok([close(binders(), statement, Term::pi), close(binders(), body, Term::lambda)])
    }

    /// `fun x => body x`, for a motive.
    fn motive(&mut self, ty: &Term, body: impl FnOnce(&Self, &Term) -> Result<Term>) -> Result<Term> {
        let variable = self.variable("x", ty.clone());
        Ok(close([&variable], body(self, &variable.local.var())?, Term::lambda))
    }

    /// The test or its soundness, by cases on both sides.
    fn by_pairs(&mut self, role: Role, left: &Term, right: &Term) -> Result<Term> {
        let (ty, others, mut branches) = (self.ty.clone(), self.constructors()?, Vec::new());
        for (constructor, fields) in self.constructors()? {
            let (value, mut inner) = (applied(&constructor, &fields), Vec::new());
            for (other, other_fields) in &others {
                let branch = match (*other == constructor, role) {
                    (true, Role::Test) => conjunction(&self.tests(&fields, other_fields)?),
                    (true, _) => self.soundness(&constructor, &fields, other_fields)?,
                    (false, Role::Test) => boolean(false),
                    (false, _) => {
                        let premise = self.variable("H", holds(&boolean(false)));
                        let goal = equation(&ty, &value, &applied(other, other_fields));
                        close([&premise], absurd(&goal, &premise.local.var()), Term::lambda)
                    }
                };
                inner.push(close(other_fields, branch, Term::lambda));
            }
            let motive = self.motive(&ty, |this, right| this.claim(role, &ty, &value, right))?;
            branches.push(close(&fields, case(self.path, right, motive, inner), Term::lambda));
        }
        Ok(case(self.path, left, self.motive(&ty, |this, left| this.claim(role, &ty, left, right))?, branches))
    }

    fn tests(&self, left: &[Variable], right: &[Variable]) -> Result<Vec<Term>> {
        let test = |(left, right): (&Variable, &Variable)| {
            Ok(call(&self.term_for(Role::Test, &left.local.ty)?, [&left.local.var(), &right.local.var()]))
        };
        left.iter().zip(right).map(test).collect()
    }

    /// Turns the fields on the right of `constructor left = constructor left` into those of `right`, one by one.
    fn soundness(&mut self, constructor: &Term, left: &[Variable], right: &[Variable]) -> Result<Term> {
        let (tests, value) = (self.tests(left, right)?, applied(constructor, left));
        let premise = self.variable("H", holds(&conjunction(&tests)));
        let (mut remaining, mut proof) = (premise.local.var(), reflexivity(&self.ty, &value));
        for (position, (old, new)) in left.iter().zip(right).enumerate() {
            let mut passed = remaining.clone();
            if position + 1 < tests.len() {
                let (test, rest) = (&tests[position], conjunction(&tests[position + 1..]));
                let both = call(&Term::constant(datatypes("andb_prop")), [test, &rest, &remaining]);
                let project = |name| call(&Term::constant(logic(name)), [&holds(test), &holds(&rest), &both]);
                (passed, remaining) = (project("proj1"), project("proj2"));
            }
            let (ty, old) = (&old.local.ty, old.local.var());
            let equal = call(&self.term_for(Role::Sound, ty)?, [&old, &new.local.var(), &passed]);
            let motive = self.motive(ty, |this, field| {
                let changed = call(&applied(constructor, &right[..position]), [field]);
                Ok(equation(&this.ty, &value, &applied(&changed, &left[position + 1..])))
            })?;
            proof = transport(motive, proof, &equal, ty, &old);
        }
        Ok(close([&premise], proof, Term::lambda))
    }

    /// `left = right -> test left right = true`, since each field passes the test against itself.
    fn completeness(&mut self, left: &Term, right: &Term) -> Result<Term> {
        let (ty, mut branches) = (self.ty.clone(), Vec::new());
        for (_, fields) in self.constructors()? {
            let (tests, mut proof) = (self.tests(&fields, &fields)?, None);
            for (position, field) in fields.iter().enumerate().rev() {
                let (ty, field) = (&field.local.ty, field.local.var());
                let own = call(&self.term_for(Role::Complete, ty)?, [&field, &field, &reflexivity(ty, &field)]);
                let (test, rest) = (&tests[position], conjunction(&tests[position + 1..]));
                proof = Some(proof.map_or(own.clone(), |later| {
                    let both = call(&Term::construct(logic("and"), 0), [&holds(test), &holds(&rest), &own, &later]);
                    call(&Term::constant(datatypes("andb_true_intro")), [test, &rest, &both])
                }));
            }
            branches.push(close(
                &fields,
                proof.unwrap_or_else(|| reflexivity(&bool_type(), &boolean(true))),
                Term::lambda,
            ));
        }
        let test = self.term_for(Role::Test, &ty)?;
        let diagonal =
            case(self.path, left, self.motive(&ty, |_, both| Ok(holds(&call(&test, [both, both]))))?, branches);
        let premise = self.variable("H", equation(&ty, left, right));
        let motive = self.motive(&ty, |_, right| Ok(holds(&call(&test, [left, right]))))?;
        Ok(close([&premise], transport(motive, diagonal, &premise.local.var(), &ty, left), Term::lambda))
    }

    /// `forall x y, {x = y} + {x <> y}`, by cases on the test.
    pub(super) fn decision(&mut self) -> Result<[Term; 2]> {
        let ty = self.ty.clone();
        let sides = ["x", "y"].map(|name| self.variable(name, ty.clone()));
        let [left, right] = [0, 1].map(|side| sides[side].local.var());
        let term_for = |role| Ok(call(&self.term_for(role, &ty)?, [&left, &right]));
        let [test, sound, complete]: [Result<Term>; 3] = [Role::Test, Role::Sound, Role::Complete].map(term_for);
        let (test, equal, sumbool) = (test?, equation(&ty, &left, &right), Path::new("Coq.Init.Specif", "sumbool"));
        let different = call(&Term::constant(logic("not")), [&equal]);
        let goal = call(&Term::ind(sumbool), [&equal, &different]);
        let [passed, failed] =
            [true, false].map(|value| self.variable("H", equation(&bool_type(), &test, &boolean(value))));
        let (supposed, is_true) =
            (self.variable("E", equal.clone()), self.motive(&bool_type(), |_, value| Ok(holds(value)))?);
        let clash =
            transport(is_true, call(&complete?, [&supposed.local.var()]), &failed.local.var(), &bool_type(), &test);
        let refutation = close([&supposed], absurd(&Term::ind(logic("False")), &clash), Term::lambda);
        let branches = vec![
            close(
                [&passed],
                call(&Term::construct(sumbool, 0), [&equal, &different, &call(&sound?, [&passed.local.var()])]),
                Term::lambda,
            ),
            close([&failed], call(&Term::construct(sumbool, 1), [&equal, &different, &refutation]), Term::lambda),
        ];
        let motive = self.motive(&bool_type(), |_, value| {
            Ok(Term::pi(anonymous(), equation(&bool_type(), &test, value), goal.clone()))
        })?;
        let body = call(&case(datatypes("bool"), &test, motive, branches), [&reflexivity(&bool_type(), &test)]);
        let binders = || self.parameters.iter().chain(self.given.iter().flatten()).chain(&sides);
        Ok([close(binders(), goal, Term::pi), close(binders(), body, Term::lambda)])
    }
}

fn applied(function: &Term, variables: &[Variable]) -> Term {
    Term::app(function.clone(), variables.iter().map(|variable| variable.local.var()))
}
