//! `tauto` and `intuition`: the contraction-free sequent calculus for intuitionistic propositional logic.
//!
//! The invertible rules are applied first, to the oldest hypothesis that fits. What `intuition` leaves is seen by the
//! script, so the order of the rules and the names of the hypotheses that they make are Rocq's.

use quod_elab::unify::Options;
use quod_elab::{Context, Engine, Global, InductiveType, Local, Result, error, fail};
use quod_kernel::{Kind, Match, Name, Path, Relation, Term, anonymous, with_stack};
use quod_syntax::{Clause, Occurrences};

use super::hints::introduce;
use super::leaf::Leaf;
use super::resolve::may_unify;
use crate::goal::Place;
use crate::tactics::case::case_on;
use crate::tactics::context::clear;
use crate::tactics::intro::{Naming, intro};
use crate::tactics::reduction::convert_goal;
use crate::{Call, Goal, Goals, logic};

pub(super) fn tauto(engine: &mut Engine, goal: Goal, _: &Call) -> Result<Vec<Goal>> {
    if engine.attempt(|engine| Prover::new(engine, Leaf(None)).prove(goal))?.is_some() {
        return Ok(Vec::new());
    }
    // Once the excluded middle is loaded, a proposition may be proved by refuting its negation.
    let (double_negation, context) = (Path::new("Coq.Logic.Classical_Prop", "NNPP"), engine.context(goal));
    let conclusion = engine.conclusion(goal);
    if engine.world.constant(double_negation).is_some() && engine.sort_of(&context, &conclusion)?.is_prop() {
        let negate = |ty: Term| Term::arrow(ty, logic::falsehood());
        let (subgoal, proof) = engine.subgoal(goal, &context, negate(negate(conclusion.clone())));
        engine.evars.assign(goal, Term::app(Term::constant(double_negation), [conclusion, proof]));
        if engine.attempt(|engine| Prover::new(engine, Leaf(None)).prove(subgoal))?.is_some() {
            return Ok(Vec::new());
        }
    }
    fail!(TacticFailed, "tauto failed: the goal is not a propositional tautology.")
}

pub(super) fn intuition(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    let solver = Leaf::of_call(engine, call, "intuition_solver")?;
    Prover::new(engine, solver).prove(goal)
}

/// Succeeds on an inductive type that has no indices and is not recursive: what `dtauto` takes apart.
pub(super) fn is_connective(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    let context = engine.context(goal);
    let ty = call.get::<crate::Delayed>(0)?.unresolved(engine, &context)?.term;
    match engine.as_inductive(&context, &ty)? {
        Some(ty) if ty.indices.is_empty() && !ty.inductive.is_recursive() => Ok(vec![goal]),
        _ => fail!(TacticFailed, "Not a connective."),
    }
}

/// The connective at the head of a type, seen without reduction. Inductive types count by their shape.
enum Shape<'w> {
    /// One constructor whose fields are the two parameters.
    And(InductiveType<'w>),
    /// Two constructors, each with its own parameter for only field.
    Or(InductiveType<'w>),
    /// One constructor without fields, as in `True` and `eq`.
    Unit(InductiveType<'w>),
    Empty(InductiveType<'w>),
    Iff(Term, Term),
    Not(Term),
    Implies(Term, Term),
    Atom,
}

struct Prover<'e, 'w> {
    engine: &'e mut Engine<'w>,
    solver: Leaf,
    iff: Path,
    not: Path,
    falsity: Term,
}

/// The subgoals of a rule, or `None` if it does not apply.
type Applied = Result<Option<Vec<Goal>>>;

/// A rule that takes one hypothesis apart.
type LeftRule<'e, 'w> = fn(&mut Prover<'e, 'w>, Goal, &Local, &Shape<'w>) -> Applied;

impl<'e, 'w> Prover<'e, 'w> {
    fn new(engine: &'e mut Engine<'w>, solver: Leaf) -> Self {
        Prover { engine, solver, iff: logic::path("iff"), not: logic::path("not"), falsity: logic::falsehood() }
    }

    fn shape(&self, ty: &Term) -> Shape<'w> {
        match (ty.head().kind(), ty.args()) {
            (Kind::Pi(_, premise, conclusion), _) if conclusion.is_closed() => {
                Shape::Implies(premise.clone(), conclusion.clone())
            }
            (Kind::Const(path), [left, right]) if *path == self.iff => Shape::Iff(left.clone(), right.clone()),
            (Kind::Const(path), [negated]) if *path == self.not => Shape::Not(negated.clone()),
            (Kind::Ind(path), arguments) => self.inductive_shape(*path, arguments).unwrap_or(Shape::Atom),
            _ => Shape::Atom,
        }
    }

    fn inductive_shape(&self, path: Path, arguments: &[Term]) -> Option<Shape<'w>> {
        let inductive = self.engine.world.inductive(path)?;
        let (parameters, indices) = arguments.split_at_checked(inductive.parameter_count() as usize)?;
        let instance = || InductiveType { inductive, parameters: parameters.to_vec(), indices: indices.to_vec() };
        // Whether the fields of a constructor's type are the parameters at these positions.
        let has_fields =
            |ty: &Term, positions: &[u32]| {
                let domains = std::iter::successors(Some(ty), |ty| {
                    if let Kind::Pi(_, _, rest) = ty.kind() { Some(rest) } else { None }
                });
                let fields = domains.zip(0u32..).skip(2).filter_map(|(ty, depth)| match ty.kind() {
                    Kind::Pi(_, domain, _) => {
                        Some(if let Kind::Rel(index) = domain.kind() { depth - 1 - index } else { u32::MAX })
                    }
                    _ => None,
                });
                parameters.len() == 2 && indices.is_empty() && fields.eq(positions.iter().copied())
            };
        match inductive.constructors() {
            [] => Some(Shape::Empty(instance())),
            [only] if only.field_count == 0 => Some(Shape::Unit(instance())),
            [only] if has_fields(&only.ty, &[0, 1]) => Some(Shape::And(instance())),
            [left, right] if has_fields(&left.ty, &[0]) && has_fields(&right.ty, &[1]) => Some(Shape::Or(instance())),
            _ => None,
        }
    }

    /// Instantiated, oldest first.
    fn hypotheses(&self, goal: Goal) -> Vec<(Local, Shape<'w>)> {
        let instantiated =
            self.engine.context(goal).to_vec().into_iter().map(|local| local.map(|part| self.engine.instantiate(part)));
        instantiated.map(|local| (local.clone(), self.shape(&local.ty))).collect()
    }

    /// Runs a rule, and undoes it if it fails or does not apply.
    fn attempt(&mut self, rule: impl FnOnce(&mut Self) -> Applied) -> Applied {
        let checkpoint = self.engine.evars.checkpoint();
        let applied = with_stack(|| rule(self)).or_else(|error| crate::ltac::outcome::catch(error).map(|_| None))?;
        if applied.is_none() {
            self.engine.evars.restore(&checkpoint);
        }
        Ok(applied)
    }

    /// The goals that the solver leaves.
    fn prove(&mut self, goal: Goal) -> Result<Vec<Goal>> {
        let (mut pending, mut left) = (vec![goal], Vec::new());
        while let Some(goal) = pending.pop() {
            self.engine.world.check_interrupt()?;
            if self.engine.evars.is_assigned(goal) {
                continue;
            }
            let goal = self.introduce_premises(goal)?;
            let hypotheses = self.hypotheses(goal);
            // Closing a goal early changes nothing that a script sees, unless it could assign an evar.
            let is_ground = !self.engine.conclusion(goal).has_evar();
            if is_ground && self.close(goal, &hypotheses)? {
                continue;
            }
            match self.simplify(goal, &hypotheses)? {
                Some(subgoals) => pending.extend(subgoals.into_iter().rev()),
                None if !is_ground && self.close(goal, &hypotheses)? => {}
                None => left.append(&mut with_stack(|| self.search(goal, &hypotheses))?),
            }
        }
        Ok(left)
    }

    fn solve(&mut self, goal: Goal) -> Applied {
        self.attempt(|prover| Ok(Some(prover.prove(goal)?).filter(Vec::is_empty)))
    }

    fn introduce_premises(&mut self, mut goal: Goal) -> Result<Goal> {
        loop {
            let conclusion = self.engine.conclusion(goal);
            if !matches!(self.shape(&conclusion), Shape::Implies(..) | Shape::Not(_)) {
                return Ok(goal);
            }
            goal = introduce(self.engine, goal)?;
        }
    }

    /// The proof of a unit type by its constructor.
    fn unit_proof(&mut self, context: &Context, unit: &InductiveType) -> Result<Option<Term>> {
        let (built, wanted) = (unit.constructor_type(0), unit.at(unit.indices.iter().cloned()));
        let fits = may_unify(self.engine, context, &built, &wanted)
            && self.engine.unify_with(context, &built, &wanted, Relation::Equal, Options::TACTIC)?;
        Ok(fits.then(|| unit.constructor(0)))
    }

    fn convertible(&self, context: &Context, left: &Term, right: &Term) -> Result<bool> {
        Ok(left == right
            || (may_unify(self.engine, context, left, right)
                && self.engine.convertible(context, left, right, Relation::Equal)?))
    }

    /// The axioms: a true conclusion, a false hypothesis, or a hypothesis that is the conclusion.
    fn close(&mut self, goal: Goal, hypotheses: &[(Local, Shape)]) -> Result<bool> {
        let (context, conclusion) = (self.engine.context(goal), self.engine.conclusion(goal));
        let mut proof = match self.shape(&conclusion) {
            Shape::Unit(unit) => self.unit_proof(&context, &unit)?,
            _ => None,
        };
        for (local, shape) in hypotheses {
            match shape {
                _ if proof.is_some() => break,
                Shape::Empty(empty) => proof = Some(case(empty, local.var(), &conclusion, Vec::new())),
                _ if self.convertible(&context, &local.ty, &conclusion)? => proof = Some(local.var()),
                _ => {}
            }
        }
        Ok(proof.map(|proof| self.engine.evars.assign(goal, proof)).is_some())
    }

    /// A subgoal of `goal` with new hypotheses and without `used`, and its proof as a function of the new ones.
    fn trade(&mut self, goal: Goal, used: &Local, new: impl IntoIterator<Item = (Name, Term)>) -> Result<(Goal, Term)> {
        let (mut context, mut added) = (self.engine.context(goal), Vec::new());
        for (binder, ty) in new {
            let local = Local::assume(Naming::Automatic(&[]).choose(self.engine, &context, binder, &ty)?, ty);
            context = context.push(local.clone());
            added.push(local);
        }
        let (subgoal, proof) = self.engine.subgoal(goal, &context, self.engine.conclusion(goal));
        Ok((clear(self.engine, subgoal, &[used.name])?, Local::bind_all(&added, &proof, Term::lambda)))
    }

    /// Replaces `used` by facts that follow from it, each given with its proof.
    fn replace(&mut self, goal: Goal, used: &Local, facts: Vec<(Term, Term)>) -> Applied {
        let (types, proofs): (Vec<Term>, Vec<Term>) = facts.into_iter().unzip();
        let (subgoal, function) = self.trade(goal, used, types.into_iter().map(|ty| (anonymous(), ty)))?;
        self.engine.evars.assign(goal, Term::app(function, proofs));
        Ok(Some(vec![subgoal]))
    }

    fn eliminate(&mut self, goal: Goal, used: &Local, ty: &InductiveType) -> Applied {
        let (context, conclusion) = (self.engine.context(goal), self.engine.conclusion(goal));
        if !ty.inductive.large_elimination() && !self.engine.sort_of(&context, &conclusion)?.is_prop() {
            return Ok(None);
        }
        // The induction principle of a type outside Prop names the fields after the parameters.
        let binders = if ty.inductive.sort().is_prop() { [anonymous(); 2] } else { ["a".into(), "b".into()] };
        if !ty.inductive.sort().is_prop() && conclusion.mentions_var(used.name) {
            return self.eliminate_dependently(goal, used, &binders).map(Some);
        }
        let fields: Vec<(Name, Term)> = binders.into_iter().zip(ty.parameters.iter().cloned()).collect();
        let branches =
            fields.chunks(2 / ty.inductive.constructors().len()).map(|fields| self.trade(goal, used, fields.to_vec()));
        let (subgoals, branches) = branches.collect::<Result<(Vec<_>, Vec<_>)>>()?;
        self.engine.evars.assign(goal, case(ty, used.var(), &conclusion, branches));
        Ok(Some(subgoals))
    }

    /// Case analysis on a value that the conclusion speaks of.
    fn eliminate_dependently(&mut self, goal: Goal, used: &Local, binders: &[Name]) -> Result<Vec<Goal>> {
        let (mut binders, mut subgoals) = (binders.iter(), Vec::new());
        for (mut branch, fields) in case_on(self.engine, goal, used.var(), &used.ty)?.branches {
            for &binder in binders.by_ref().take(fields) {
                branch = intro(self.engine, branch, Naming::BasedOn(binder, &[]), Place::Last)?.0;
            }
            subgoals.push(clear(self.engine, branch, &[used.name])?);
        }
        Ok(subgoals)
    }

    /// `left <-> right` as the conjunction that it unfolds to.
    fn conjunction(&self, left: &Term, right: &Term) -> Result<InductiveType<'w>> {
        let inductive = self
            .engine
            .world
            .inductive(logic::path("and"))
            .ok_or_else(|| error!(Internal, "Conjunction is not defined."))?;
        let parameters = vec![Term::arrow(left.clone(), right.clone()), Term::arrow(right.clone(), left.clone())];
        Ok(InductiveType { inductive, parameters, indices: Vec::new() })
    }

    /// Applies the first invertible rule that fits.
    fn simplify(&mut self, goal: Goal, hypotheses: &[(Local, Shape<'w>)]) -> Applied {
        let context = self.engine.context(goal);
        let on_hypotheses: [LeftRule<'e, 'w>; 4] = [
            |this, goal, local, shape| {
                if let Shape::And(ty) = shape { this.eliminate(goal, local, ty) } else { Ok(None) }
            },
            |this, goal, local, shape| match shape {
                Shape::Iff(left, right) => this.eliminate(goal, local, &this.conjunction(left, right)?),
                _ => Ok(None),
            },
            |this, goal, local, shape| {
                if let Shape::Not(negated) = shape { this.unfold_negation(goal, local, negated) } else { Ok(None) }
            },
            |this, goal, local, shape| {
                if let Shape::Or(ty) = shape { this.eliminate(goal, local, ty) } else { Ok(None) }
            },
        ];
        for rule in on_hypotheses {
            for (local, shape) in
                hypotheses.iter().filter(|(_, shape)| !matches!(shape, Shape::Atom | Shape::Implies(..)))
            {
                if let Some(subgoals) = self.attempt(|this| rule(this, goal, local, shape))? {
                    return Ok(Some(subgoals));
                }
            }
        }
        let implications = || {
            hypotheses.iter().filter_map(|(local, shape)| match shape {
                Shape::Implies(premise, conclusion) => Some((local, premise, conclusion)),
                _ => None,
            })
        };
        for (fact, _) in hypotheses {
            for (local, premise, conclusion) in implications().filter(|(local, ..)| local.name != fact.name) {
                if self.convertible(&context, premise, &fact.ty)? {
                    let consequence = vec![(conclusion.clone(), Term::app(local.var(), [fact.var()]))];
                    if let Some(subgoals) = self.attempt(|this| this.replace(goal, local, consequence))? {
                        return Ok(Some(subgoals));
                    }
                }
            }
        }
        let mut compound: Vec<_> =
            implications().map(|(local, premise, conclusion)| (local, self.shape(premise), conclusion)).collect();
        compound.sort_by_key(|(_, premise, _)| match premise {
            Shape::Unit(_) => 0,
            Shape::And(_) => 1,
            Shape::Iff(..) => 2,
            _ => 3,
        });
        for (local, premise, conclusion) in compound {
            if let Some(subgoals) = self.attempt(|this| this.simplify_premise(goal, local, premise, conclusion))? {
                return Ok(Some(subgoals));
            }
        }
        let conjunction = match self.shape(&self.engine.conclusion(goal)) {
            Shape::And(ty) => ty,
            Shape::Iff(left, right) => self.conjunction(&left, &right)?,
            _ => return Ok(None),
        };
        let subgoal = |part: &Term| self.engine.subgoal(goal, &context, part.clone());
        let (subgoals, proofs): (Vec<Goal>, Vec<Term>) = conjunction.parameters.iter().map(subgoal).unzip();
        self.engine.evars.assign(goal, Term::app(conjunction.constructor(0), proofs));
        Ok(Some(subgoals))
    }

    fn unfold_negation(&mut self, goal: Goal, local: &Local, negated: &Term) -> Applied {
        let name = quod_syntax::Ident { name: local.name, span: Default::default() };
        let place = quod_syntax::HypothesisLocation {
            name,
            part: quod_syntax::HypothesisPart::Type,
            occurrences: Occurrences::All,
        };
        let (clause, unfolded) = (
            Clause { hypotheses: Some(vec![place]), conclusion: None },
            Term::arrow(negated.clone(), self.falsity.clone()),
        );
        Ok(Some(vec![convert_goal(self.engine, goal, Some(&clause), |_, _, _, _, _| Ok(unfolded.clone()))?]))
    }

    /// The rules for a hypothesis `premise -> conclusion` whose premise is true, a conjunction or a disjunction.
    fn simplify_premise(&mut self, goal: Goal, local: &Local, premise: Shape<'w>, conclusion: &Term) -> Applied {
        // `fields -> conclusion`, proved by building the premise with the constructor `index`.
        let curried = |ty: &InductiveType, index: usize, fields: &[Term]| {
            let built = Term::app(ty.constructor(index), (0..fields.len() as u32).rev().map(Term::rel));
            fields.iter().rev().fold((conclusion.clone(), Term::app(local.var(), [built])), |(ty, proof), field| {
                (Term::arrow(field.clone(), ty), Term::lambda("H".into(), field.clone(), proof))
            })
        };
        let facts = match premise {
            Shape::Unit(unit) => match self.unit_proof(&self.engine.context(goal), &unit)? {
                Some(_) => vec![curried(&unit, 0, &[])],
                None => return Ok(None),
            },
            Shape::And(ty) => vec![curried(&ty, 0, &ty.parameters)],
            Shape::Iff(left, right) => {
                let ty = self.conjunction(&left, &right)?;
                vec![curried(&ty, 0, &ty.parameters)]
            }
            Shape::Or(ty) => vec![curried(&ty, 0, &ty.parameters[..1]), curried(&ty, 1, &ty.parameters[1..])],
            _ => return Ok(None),
        };
        self.replace(goal, local, facts)
    }

    /// The rules that may lose provability, then introduction of a variable, then the solver.
    fn search(&mut self, goal: Goal, hypotheses: &[(Local, Shape<'w>)]) -> Result<Vec<Goal>> {
        let (context, conclusion) = (self.engine.context(goal), self.engine.conclusion(goal));
        let mut nested = Vec::new();
        for (local, shape) in hypotheses {
            let Shape::Implies(premise, consequence) = shape else { continue };
            match self.shape(premise) {
                Shape::Implies(_, inner) => nested.push((local, premise, Some(inner), consequence)),
                Shape::Not(_) => nested.push((local, premise, None, consequence)),
                _ => {}
            }
        }
        nested.sort_by_key(|(_, _, inner, _)| inner.is_none());
        for (local, premise, inner, consequence) in nested {
            let Some(subgoals) = self.attempt(|this| this.discharge(goal, local, premise, inner, consequence))? else {
                continue;
            };
            // With the premise proved nothing is lost, so no other rule could do better.
            return self.prove(subgoals[0]);
        }
        if let Shape::Or(ty) = self.shape(&conclusion) {
            for (index, side) in ty.parameters.iter().enumerate() {
                let choose = |this: &mut Self| {
                    let (subgoal, proof) = this.engine.subgoal(goal, &context, side.clone());
                    this.engine.evars.assign(goal, Term::app(ty.constructor(index), [proof]));
                    this.solve(subgoal)
                };
                if self.attempt(choose)?.is_some() {
                    return Ok(Vec::new());
                }
            }
        }
        if matches!(conclusion.kind(), Kind::Pi(..)) {
            let inside = |this: &mut Self| {
                let subgoal = introduce(this.engine, goal)?;
                this.prove(subgoal).map(Some)
            };
            if let Some(left) = self.attempt(inside)? {
                return Ok(left);
            }
        }
        self.run_solver(goal)
    }

    /// From `(A -> B) -> C`, proves `A -> B` with the help of `B -> C`, and goes on with `C`. `inner` is `B`, unless
    /// the premise is a negation.
    fn discharge(
        &mut self,
        goal: Goal,
        local: &Local,
        premise: &Term,
        inner: Option<Term>,
        consequence: &Term,
    ) -> Applied {
        let context = self.engine.context(goal);
        let (premise_goal, premise_proof) = self.engine.subgoal(goal, &context, premise.clone());
        let helper = match (inner, premise.kind()) {
            (Some(inner), Kind::Pi(_, ignored, _)) => {
                let constant = Term::lambda(anonymous(), ignored.clone(), Term::rel(1));
                let proof = Term::lambda("H".into(), inner.clone(), Term::app(local.var(), [constant]));
                vec![(Term::arrow(inner, consequence.clone()), proof)]
            }
            _ => Vec::new(),
        };
        let Some(subgoals) = self.replace(premise_goal, local, helper)? else { return Ok(None) };
        if self.solve(subgoals[0])?.is_none() {
            return Ok(None);
        }
        self.replace(goal, local, vec![(consequence.clone(), Term::app(local.var(), [premise_proof]))])
    }

    /// Unfolds the negations that remain, which also contracts every redex, and then runs the solver.
    fn run_solver(&mut self, goal: Goal) -> Result<Vec<Goal>> {
        let (everywhere, not) =
            (Clause { hypotheses: None, conclusion: Some(Occurrences::All) }, Global::Const(self.not));
        let goal = convert_goal(self.engine, goal, Some(&everywhere), |engine, context, term, _, all| {
            let mut may_change = false;
            term.visit(|subterm| {
                may_change |= Global::of(subterm) == Some(not) || may_be_redex(subterm);
                !may_change
            });
            if may_change { engine.unfold(context, not, all, term) } else { Ok(term.clone()) }
        })?;
        self.solver.run(self.engine, goal)
    }
}

fn may_be_redex(term: &Term) -> bool {
    match term.kind() {
        Kind::App(head, _) => matches!(head.kind(), Kind::Lambda(..) | Kind::Fix(..)),
        kind => matches!(kind, Kind::Let(..) | Kind::Match(_)),
    }
}

/// A `match` on `scrutinee` whose type `result` depends on nothing that it refines.
fn case(ty: &InductiveType, scrutinee: Term, result: &Term, branches: Vec<Term>) -> Term {
    fn motive(ty: &InductiveType, arity: &Term, indices: u32, result: &Term) -> Term {
        match arity.kind() {
            Kind::Pi(name, domain, rest) => Term::lambda(*name, domain.clone(), motive(ty, rest, indices + 1, result)),
            _ => Term::lambda(anonymous(), ty.at((0..indices).rev().map(Term::rel)), result.clone()),
        }
    }
    Term::case(Match {
        inductive: ty.inductive.path(),
        motive: motive(ty, &ty.arity(), 0, result),
        scrutinee,
        branches: branches.into(),
    })
}
