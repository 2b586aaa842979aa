//! Solving the equations of one case of an inversion.
//!
//! Each equation in turn becomes a hypothesis. If one side is a variable, it is rewritten in what follows: the later
//! equations, the constructor's premises and the conclusion. Otherwise it is split by injectivity and its parts are
//! treated alike, a part without a variable side being rewritten from right to left.
//!
//! No goal is made on the way. A hypothesis carries its proof, which the final goal gets through its instance, so a
//! premise that the script never uses costs the kernel nothing.

use std::collections::VecDeque;

use quod_elab::{Context, Engine, Local, Result, fail};
use quod_kernel::{Instance, Kind, Name, Term};
use quod_syntax::Orientation;

use super::names::EquationNames;
use crate::goal::{Goals, already_used};
use crate::tactics::equality::replacement::{Outcome, Replacement};
use crate::tactics::equality::{Equation, absurdity, projections};
use crate::tactics::exact::eliminate_empty;
use crate::{Goal, logic};

/// A hypothesis on which nothing depends.
#[derive(Clone)]
struct Fact {
    name: Name,
    statement: Term,
    proof: Term,
}

/// A field on which something depends. One that had to change its type has another name in the proof.
struct Variable {
    shown: Name,
    local: Local,
}

/// A rewrite in the conclusion. It takes along the fields that change their types, and the facts about them.
struct Transport {
    equation: Equation,
    family: Term,
    binders: Vec<Local>,
    arguments: Vec<Term>,
}

pub struct Solver {
    /// Everything that the proof has bound.
    scope: Context,
    /// The hypotheses from before the inversion.
    outer: Context,
    variables: Vec<Variable>,
    /// The equations that have become hypotheses.
    stated: Vec<Fact>,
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
            variables: variables.into_iter().map(|local| Variable { shown: local.name, local }).collect(),
            stated: Vec::new(),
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
                return Ok(Some(self.close(eliminate_empty(&logic::falsehood(), absurdity, self.conclusion.clone()))));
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
            self.stated.retain(|fact| fact.name != whole);
        }
        parts.iter().rev().for_each(|part| self.postpone("H".into(), part));
        for position in 0..parts.len() {
            let (name, part) = self.state_next(engine, names.get(position).copied())?;
            let side = self.variable_side(engine, &part)?;
            let orientation = side.map_or(Orientation::RightToLeft, |(orientation, _)| orientation);
            self.use_equation(engine, name, &part, orientation, side.map(|(_, variable)| variable))?;
        }
        self.stated.retain(|fact| frees_name || fact.name != whole);
        Ok(())
    }

    fn is_taken(&self, name: Name) -> bool {
        self.stated.iter().any(|fact| fact.name == name)
            || self.variables.iter().any(|variable| variable.shown == name)
            || self.outer.contains(name)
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
        self.stated.push(Fact { name, ..fact });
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
        let is_affected = |field: &&Variable| {
            field.local.value.is_none() && variable.is_some_and(|name| field.local.ty.mentions_var(name))
        };
        let affected: Vec<Local> = self.variables.iter().filter(is_affected).map(|field| field.local.clone()).collect();
        if self.clears_equations {
            self.stated.retain(|fact| fact.name != name);
        } else {
            self.first_used.get_or_insert(name);
        }
        match equation.oriented(orientation) {
            equation if equation.left == equation.right => Ok(()),
            equation if affected.is_empty() => self.rewrite_separately(engine, &equation),
            equation => self.rewrite_with_fields(engine, &equation, &affected),
        }
    }

    /// Rewrites each pending fact and the conclusion on its own, unless one of them would become ill-typed.
    fn rewrite_separately(&mut self, engine: &mut Engine, equation: &Equation) -> Result<()> {
        let (replacement, mut changes) = (Replacement::by(equation), Vec::new());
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
                (fact.statement, fact.proof) = (statement, equation.transport(&family, fact.proof.clone()));
            } else {
                self.conclusion = statement;
                self.transports.push(Transport {
                    equation: equation.reversed(),
                    family,
                    binders: Vec::new(),
                    arguments: Vec::new(),
                });
            }
        }
        Ok(())
    }

    /// Generalises over `fields` and the pending facts, rewrites, and takes them back. A field replaces its old self
    /// unless something else still mentions that.
    fn rewrite_with_fields(&mut self, engine: &mut Engine, equation: &Equation, fields: &[Local]) -> Result<()> {
        let facts = self.pending.iter().rev();
        let statement = facts.fold(self.conclusion.clone(), |rest, fact| Term::arrow(fact.statement.clone(), rest));
        let statement = Local::bind_all(fields, &statement, Term::pi);
        let Outcome::Changed { family, statement: mut rest } =
            Replacement::by(equation).apply(engine, &self.scope, &statement)?
        else {
            return Ok(());
        };
        let arguments: Vec<Term> =
            fields.iter().map(Local::var).chain(self.pending.iter().map(|fact| fact.proof.clone())).collect();
        let mut binders = Vec::new();
        for _ in &arguments {
            let Kind::Pi(_, domain, body) = rest.kind() else { fail!(Internal, "An inversion has lost a premise.") };
            let binder;
            (self.scope, binder) = self.scope.open(domain.clone(), None);
            rest = body.instantiate_one(&binder.var());
            binders.push(binder);
        }
        self.conclusion = rest;
        for (fact, binder) in self.pending.iter_mut().zip(&binders[fields.len()..]) {
            (fact.statement, fact.proof) = (binder.ty.clone(), binder.var());
        }
        let mut former = Vec::new();
        for old in fields.iter().rev() {
            let Some(position) = self.variables.iter().position(|field| field.local.name == old.name) else { continue };
            let is_free = !self.is_mentioned(old.name);
            former.push((self.variables[position].shown, is_free.then_some(position)));
            if is_free {
                self.variables.remove(position);
            }
        }
        for ((shown, position), local) in former.into_iter().rev().zip(&binders) {
            let needed = self.variables.iter().rposition(|field| local.ty.mentions_var(field.local.name));
            let position = position.map_or(self.variables.len(), |old| old.max(needed.map_or(0, |last| last + 1)));
            let shown = engine.fresh_in_goal(shown, |name| self.is_taken(name));
            self.variables.insert(position.min(self.variables.len()), Variable { shown, local: local.clone() });
        }
        self.transports.push(Transport { equation: equation.reversed(), family, binders, arguments });
        Ok(())
    }

    fn is_mentioned(&self, name: Name) -> bool {
        let fields = self.variables.iter().flat_map(|field| field.local.value.iter().chain([&field.local.ty]));
        let facts = self.stated.iter().chain(&self.pending).map(|fact| &fact.statement);
        facts.chain(fields).chain([&self.conclusion]).any(|part| part.mentions_var(name))
    }

    /// The goal that remains once the equations are solved, and the proof of the case from it.
    pub fn leave_goal(mut self, engine: &mut Engine, parent: Goal) -> Result<(Goal, Term)> {
        let above = self.stated.iter().position(|fact| Some(fact.name) == self.first_used);
        for (position, premise) in (above.unwrap_or(self.stated.len())..).zip(std::mem::take(&mut self.pending)) {
            let name = self.choose_name(engine, premise.name, self.kept_names.as_ref().map(|_| premise.name))?;
            self.stated.insert(position, Fact { name, ..premise });
        }
        let mut position = 0;
        while let Some(field) = self.variables.get(position) {
            match self.is_mentioned(field.local.name) {
                true => position += 1,
                false => drop(self.variables.remove(position)),
            }
        }
        let renamed = self.variables.iter().filter(|field| field.shown != field.local.name);
        let renaming: Vec<(Name, Term)> = renamed.map(|field| (field.local.name, Term::var(field.shown))).collect();
        let shown = |term: &Term| term.substitute_vars(&renaming);
        let fields = self
            .variables
            .iter()
            .map(|field| Local::new(field.shown, shown(&field.local.ty), field.local.value.as_ref().map(shown)));
        let context = self
            .outer
            .extend(fields.chain(self.stated.iter().map(|fact| Local::assume(fact.name, shown(&fact.statement)))));
        let mut instance = self.outer.identity().terms().to_vec();
        instance.extend(
            self.variables
                .iter()
                .map(|field| field.local.var())
                .chain(self.stated.iter().map(|fact| fact.proof.clone())),
        );
        let goal = engine.subgoal(parent, &context, shown(&self.conclusion)).0;
        Ok((goal, self.close(Term::evar(goal, Instance::new(instance)))))
    }

    /// From a proof of the current conclusion, one of the original conclusion.
    fn close(&self, proof: Term) -> Term {
        self.transports.iter().rev().fold(proof, |proof, Transport { equation, family, binders, arguments }| {
            Term::app(
                equation.transport(family, Local::bind_all(binders, &proof, Term::lambda)),
                arguments.iter().cloned(),
            )
        })
    }
}
