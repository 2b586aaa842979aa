//! Solving the equations of one case of an inversion.
//!
//! Each equation in turn becomes a hypothesis. If one side is a variable, it is rewritten in what follows: the later
//! equations, the constructor's premises and the conclusion. Otherwise it is split by injectivity and its parts are
//! treated alike, a part without a variable side being rewritten from right to left.
//!
//! No goal is made on the way. A hypothesis carries its proof, which the final goal gets through its instance, so a
//! premise that the script never uses costs the kernel nothing. In a term that later proofs can see, each equation
//! instead makes one transport of all that follows it, as in Rocq, even if it changes nothing.

use std::collections::VecDeque;

use quod_elab::{Context, Engine, Local, Result, fail};
use quod_kernel::{Kind, Name, Term};
use quod_syntax::Orientation;

use super::hypotheses::{Hypotheses, Hypothesis, Role};
use super::names::EquationNames;
use crate::Goal;
use crate::goal::{Goals, already_used};
use crate::tactics::context::arguments_for;
use crate::tactics::equality::replacement::{Outcome, Replacement};
use crate::tactics::equality::{Equation, absurdity, from_absurdity, projections};

/// An equation or a premise that is not a hypothesis yet.
struct Fact {
    name: Name,
    statement: Term,
    proof: Term,
}

/// A rewrite in the conclusion. It takes along the fields that change their types, and the facts about them.
struct Transport {
    equation: Equation,
    orientation: Orientation,
    family: Term,
    /// Each with the name that the term shows for it.
    binders: Vec<(Name, Local)>,
    arguments: Vec<Term>,
}

pub struct Solver {
    /// Everything that the proof has bound.
    scope: Context,
    /// The hypotheses from before the inversion.
    outer: Context,
    hypotheses: Hypotheses,
    /// The remaining equations, and then the constructor's premises.
    pending: VecDeque<Fact>,
    conclusion: Term,
    transports: Vec<Transport>,
    /// The premises go above the first equation that was used for rewriting.
    first_used: Option<Name>,
    clears_equations: bool,
    /// With an `as` clause the premises keep their names, and other names avoid these.
    kept_names: Option<Vec<Name>>,
}

impl Solver {
    pub fn new(
        scope: Context,
        outer: Context,
        variables: Vec<Local>,
        premises: Vec<Local>,
        conclusion: Term,
        clears_equations: bool,
        is_named: bool,
    ) -> Solver {
        Solver {
            scope,
            outer,
            hypotheses: Hypotheses(
                variables.into_iter().map(|local| Hypothesis::variable(local.name, local, Role::Field)).collect(),
            ),
            kept_names: is_named.then(|| premises.iter().map(|premise| premise.name).collect()),
            pending: premises
                .into_iter()
                .map(|local| Fact { name: local.name, proof: local.var(), statement: local.ty })
                .collect(),
            conclusion,
            transports: Vec::new(),
            first_used: None,
            clears_equations,
        }
    }

    /// Goes through the equations, each with its default name. Returns the proof of the case if one is absurd.
    pub fn solve(
        &mut self,
        engine: &mut Engine,
        equations: Vec<((Name, Equation), EquationNames)>,
    ) -> Result<Option<Term>> {
        for ((name, equation), _) in equations.iter().rev() {
            self.postpone(*name, equation);
        }
        for (_, names) in equations {
            let (name, equation) = self.state_next(engine, names.whole)?;
            if let Some((orientation, variable)) = self.variable_side(engine, &equation)? {
                self.use_equation(engine, name, &equation, orientation, Some(variable))?;
            } else if let Some(absurdity) = absurdity(engine, &self.scope, &equation)? {
                let proof = from_absurdity(engine, &self.scope, absurdity, self.conclusion.clone())?;
                return self.close(engine, proof).map(Some);
            } else if let Some(parts) = engine.attempt(|engine| projections(engine, &self.scope, &equation))?
                && names.parts.len() <= parts.len()
            {
                self.split(engine, name, &parts, &names.parts)?;
            }
        }
        Ok(None)
    }

    fn postpone(&mut self, name: Name, equation: &Equation) {
        self.pending.push_front(Fact { name, statement: equation.statement(), proof: equation.proof.clone() });
    }

    /// Replaces the equation `whole` by its parts. Only an `as` clause frees its name for them.
    fn split(&mut self, engine: &mut Engine, whole: Name, parts: &[Equation], names: &[Name]) -> Result<()> {
        let frees_name = self.kept_names.is_some();
        if frees_name {
            self.hypotheses.remove(whole);
        }
        parts.iter().rev().for_each(|part| self.postpone("H".into(), part));
        for position in 0..parts.len() {
            let (name, part) = self.state_next(engine, names.get(position).copied())?;
            let side = self.variable_side(engine, &part)?;
            let orientation = side.map_or(Orientation::RightToLeft, |(orientation, _)| orientation);
            self.use_equation(engine, name, &part, orientation, side.map(|(_, variable)| variable))?;
        }
        if !frees_name {
            self.hypotheses.remove(whole);
        }
        Ok(())
    }

    fn is_taken(&self, name: Name) -> bool {
        self.hypotheses.position(name).is_some() || self.outer.contains(name)
    }

    /// `exact` if it is given, else a free variant of `base`.
    fn choose_name(&self, engine: &Engine, base: Name, exact: Option<Name>) -> Result<Name> {
        match exact {
            Some(name) if self.is_taken(name) => Err(already_used(name)),
            Some(name) => Ok(name),
            None => Ok(engine.fresh_in_goal(base, |name| {
                self.is_taken(name) || self.kept_names.iter().flatten().any(|kept| *kept == name)
            })),
        }
    }

    /// Makes the next equation a hypothesis.
    fn state_next(&mut self, engine: &Engine, exact: Option<Name>) -> Result<(Name, Equation)> {
        let next = self
            .pending
            .pop_front()
            .and_then(|fact| Some((Equation::visible(fact.proof.clone(), &fact.statement)?, fact)));
        let Some((equation, fact)) = next else { fail!(Internal, "An inversion has lost an equation.") };
        let name = self.choose_name(engine, fact.name, exact)?;
        self.hypotheses.0.push(Hypothesis::fact(name, fact.statement, fact.proof));
        Ok((name, equation))
    }

    /// The direction that eliminates a variable, preferably the left side, and that variable.
    fn variable_side(&self, engine: &Engine, equation: &Equation) -> Result<Option<(Orientation, Name)>> {
        for orientation in [Orientation::LeftToRight, Orientation::RightToLeft] {
            if let Kind::Var(name) = engine.whnf(&self.scope, equation.sides(orientation).0)?.kind() {
                return Ok(Some((orientation, *name)));
            }
        }
        Ok(None)
    }

    fn use_equation(
        &mut self,
        engine: &mut Engine,
        name: Name,
        equation: &Equation,
        orientation: Orientation,
        variable: Option<Name>,
    ) -> Result<()> {
        let fields = self.hypotheses.0.iter().filter(|each| each.role == Role::Field);
        let affected = fields.filter(|field| variable.is_some_and(|name| field.mentions(name)));
        let affected: Vec<(Name, Local)> = affected.map(|field| (field.shown, field.local.clone())).collect();
        if self.clears_equations {
            self.hypotheses.remove(name);
        } else {
            self.first_used.get_or_insert(name);
        }
        match (equation.left == equation.right, engine.evars.are_concealed) {
            (true, true) => Ok(()),
            (true, false) => self.rewrite_with_fields(engine, equation, orientation, &[]),
            (false, true) if affected.is_empty() => self.rewrite_separately(engine, equation, orientation),
            (false, _) => self.rewrite_with_fields(engine, equation, orientation, &affected),
        }
    }

    /// Rewrites each pending fact and the conclusion on its own, unless one of them would become ill-typed.
    fn rewrite_separately(&mut self, engine: &mut Engine, equation: &Equation, orientation: Orientation) -> Result<()> {
        let oriented = equation.oriented(orientation);
        let (replacement, mut changes) = (Replacement::by(&oriented), Vec::new());
        let statements = self.pending.iter().map(|fact| &fact.statement).chain([&self.conclusion]);
        for (position, statement) in statements.enumerate() {
            match replacement.apply(engine, &self.scope, statement)? {
                Outcome::Unchanged => {}
                Outcome::IllTyped => return Ok(()),
                Outcome::Changed { family, statement } => changes.push((position, family, statement)),
            }
        }
        for (position, family, statement) in changes {
            if let Some(fact) = self.pending.get_mut(position) {
                (fact.statement, fact.proof) = (statement, oriented.transport(&family, fact.proof.clone()));
            } else {
                self.conclusion = statement;
                self.transports.push(Transport {
                    equation: equation.clone(),
                    orientation,
                    family,
                    binders: Vec::new(),
                    arguments: Vec::new(),
                });
            }
        }
        Ok(())
    }

    /// Generalises over `fields` and the pending facts, rewrites, and takes them back.
    fn rewrite_with_fields(
        &mut self,
        engine: &mut Engine,
        equation: &Equation,
        orientation: Orientation,
        fields: &[(Name, Local)],
    ) -> Result<()> {
        let locals: Vec<Local> = fields.iter().map(|(_, local)| local.clone()).collect();
        let facts = self.pending.iter().rev();
        let statement = facts.fold(self.conclusion.clone(), |rest, fact| Term::arrow(fact.statement.clone(), rest));
        let statement = fields.iter().rfold(statement, |body, (shown, local)| local.bind(*shown, &body, Term::pi));
        let (family, statement) =
            match Replacement::by(&equation.oriented(orientation)).apply(engine, &self.scope, &statement)? {
                Outcome::Changed { family, statement } => (family, statement),
                Outcome::Unchanged if fields.is_empty() => (statement.clone(), statement),
                Outcome::Unchanged | Outcome::IllTyped => return Ok(()),
            };
        let arguments = arguments_for(&locals).chain(self.pending.iter().map(|fact| fact.proof.clone())).collect();
        let (mut rest, mut binders) = (statement.clone(), Vec::new());
        for _ in 0..fields.len() + self.pending.len() {
            let (domain, value, body) = match rest.kind() {
                Kind::Pi(_, domain, body) => (domain, None, body),
                Kind::Let(_, domain, value, body) => (domain, Some(value.clone()), body),
                _ => fail!(Internal, "An inversion has lost a premise."),
            };
            let binder;
            (self.scope, binder) = self.scope.open(domain.clone(), value);
            rest = body.instantiate_one(&binder.var());
            binders.push(binder);
        }
        self.conclusion = rest;
        for (fact, binder) in self.pending.iter_mut().zip(&binders[fields.len()..]) {
            (fact.statement, fact.proof) = (binder.ty.clone(), binder.var());
        }
        self.take_back(engine, fields, &binders, &statement);
        let shown = fields.iter().map(|(shown, _)| *shown).chain(self.pending.iter().map(|fact| fact.name));
        let binders = shown.zip(binders).collect();
        self.transports.push(Transport { equation: equation.clone(), orientation, family, binders, arguments });
        Ok(())
    }

    /// Each of the `new` variables takes the place of its field, unless that is still mentioned, by a hypothesis or by
    /// the generalised `statement`. It then comes last, as a copy.
    fn take_back(&mut self, engine: &Engine, fields: &[(Name, Local)], new: &[Local], statement: &Term) {
        let neighbour = |shown| Some(self.hypotheses.0[self.hypotheses.position(shown)?.checked_sub(1)?].shown);
        let mut places: Vec<(Option<Name>, bool)> =
            fields.iter().map(|(shown, _)| (neighbour(*shown), false)).collect();
        // Only under an `as` clause does Rocq clear a field after those that depend on it.
        let mut order: Vec<usize> = (0..fields.len()).collect();
        if self.kept_names.is_some() {
            order.reverse();
        }
        for index in order {
            places[index].1 = self.hypotheses.try_clear(fields[index].1.name, statement);
        }
        for (((shown, _), local), (above, is_cleared)) in fields.iter().zip(new).zip(places) {
            if is_cleared {
                let below = above.map_or(Some(0), |above| Some(self.hypotheses.position(above)? + 1));
                let position = below.unwrap_or(self.hypotheses.0.len());
                self.hypotheses.insert(position, Hypothesis::variable(*shown, local.clone(), Role::Field));
            } else {
                let shown = engine.fresh_in_goal(*shown, |name| self.is_taken(name));
                self.hypotheses.0.push(Hypothesis::variable(shown, local.clone(), Role::Copy));
            }
        }
    }

    /// The goal that remains once the equations are solved, and the proof of the case from it.
    pub fn leave_goal(mut self, engine: &mut Engine, parent: Goal) -> Result<(Goal, Term)> {
        for premise in std::mem::take(&mut self.pending) {
            let name = self.choose_name(engine, premise.name, self.kept_names.as_ref().map(|_| premise.name))?;
            let above = self.first_used.and_then(|equation| self.hypotheses.position(equation));
            let position = above.unwrap_or(self.hypotheses.0.len());
            self.hypotheses.insert(position, Hypothesis::fact(name, premise.statement, premise.proof));
        }
        let fields = self.hypotheses.0.iter().filter(|each| each.role == Role::Field);
        for field in fields.map(|field| field.local.name).collect::<Vec<Name>>() {
            self.hypotheses.try_clear(field, &self.conclusion);
        }
        let (context, conclusion, instance) = self.hypotheses.goal(&self.outer, &self.conclusion);
        let goal = engine.subgoal(parent, &context, conclusion).0;
        Ok((goal, self.close(engine, Term::evar(goal, instance))?))
    }

    /// From a proof of the current conclusion, one of the original conclusion.
    fn close(&self, engine: &Engine, mut proof: Term) -> Result<Term> {
        for Transport { equation, orientation, family, binders, arguments } in self.transports.iter().rev() {
            let rewritten = binders.iter().rfold(proof, |body, (shown, local)| local.bind(*shown, &body, Term::lambda));
            let original = match engine.evars.are_concealed {
                true => equation.oriented(*orientation).reversed().transport(family, rewritten),
                false => equation.undo_rewriting(engine, &self.scope, *orientation, &family.lift(1), rewritten)?,
            };
            proof = Term::app(original, arguments.iter().cloned());
        }
        Ok(proof)
    }
}
