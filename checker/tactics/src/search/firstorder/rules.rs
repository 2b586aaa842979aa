//! The rules of the calculus. A rule that loses nothing may leave goals. Any other must prove what it chooses.

use quod_elab::{Global, Result, fail};
use quod_kernel::{Term, anonymous};

use super::formula::Shape;
use super::instances::{Candidate, Instance, specialise};
use super::sequent::{Formula, Sequent};
use super::steps::{assume, clearable, construct, curried, eliminate, suppose, witness_type};
use super::{Change, Prover};
use crate::goal::Place;
use crate::search::hints::shows_binder;
use crate::tactics::context::clear;
use crate::tactics::exact::assumption;
use crate::tactics::intro::{Naming, intro};
use crate::{Goal, Goals};

/// The goals that are left, or `None` if the rule does not apply.
type Applied = Result<Option<Vec<Goal>>>;

impl<'w> Prover<'_, 'w> {
    /// Takes a step that cannot be regretted, and goes on in each goal that it makes.
    fn commit(&mut self, rest: &Sequent<'w>, step: impl FnOnce(&mut Self) -> Result<Vec<(Goal, Change)>>) -> Applied {
        let Some(subgoals) = self.attempt(step)? else { return Ok(None) };
        let mut left = Vec::new();
        for (subgoal, change) in subgoals {
            left.append(&mut self.resume(subgoal, change, rest)?);
            if self.must_complete && !left.is_empty() {
                break;
            }
        }
        Ok(Some(left))
    }

    /// Proves all the `goals`, or fails.
    fn complete(&mut self, goals: &[Goal], change: Change, rest: &Sequent<'w>) -> Result<Vec<Goal>> {
        let was_required = std::mem::replace(&mut self.must_complete, true);
        let proved = goals.iter().try_for_each(|&goal| match self.resume(goal, change, rest)?.is_empty() {
            true => Ok(()),
            false => fail!(TacticFailed, "A goal is left."),
        });
        self.must_complete = was_required;
        proved.map(|()| Vec::new())
    }

    pub(super) fn on_conclusion(&mut self, goal: Goal, formula: &Formula<'w>, rest: &Sequent<'w>) -> Applied {
        match &formula.shape {
            Shape::Implies(..) => self.introduce(goal, Change::conclusion_and(1), rest),
            Shape::Forall(..) => match self.introduce(goal, Change::conclusion_and(0), rest)? {
                None => {
                    fail!(
                        TacticFailed,
                        "firstorder failed: it cannot prove the quantified goal that a definition hides."
                    )
                }
                applied => Ok(applied),
            },
            Shape::Cases(ty) if ty.inductive.constructors().len() == 1 => self.commit(rest, |this| {
                let fields = construct(this.engine, goal, 0, None)?;
                Ok(fields.into_iter().map(|field| (field, Change::conclusion_and(0))).collect())
            }),
            Shape::Cases(ty) => self.first_of(0..ty.inductive.constructors().len(), |this, index| {
                let fields = construct(this.engine, goal, index, None)?;
                this.complete(&fields, Change::conclusion_and(0), rest)
            }),
            Shape::Atom | Shape::Exists(_) => Ok(None),
        }
    }

    /// A definition is unfolded to show a product only if that proves the goal.
    fn introduce(&mut self, goal: Goal, change: Change, rest: &Sequent<'w>) -> Applied {
        let step = |this: &mut Self| Ok(intro(this.engine, goal, Naming::Automatic(&[]), Place::Last)?.0);
        if shows_binder(&self.engine.conclusion(goal)) {
            return self.commit(rest, |this| Ok(vec![(step(this)?, change)]));
        }
        self.attempt(|this| step(this).and_then(|inside| this.complete(&[inside], change, rest)))
    }

    pub(super) fn on_hypothesis(
        &mut self,
        goal: Goal,
        fact: Global,
        formula: &Formula<'w>,
        rest: &Sequent<'w>,
    ) -> Applied {
        let witnesses = match (&formula.shape, &formula.premise) {
            (Shape::Implies(premise, conclusion), Some((normal, shape))) => {
                let implication = Implication { fact, premise, conclusion };
                if let Some(argument) = rest.find(self.engine, normal)
                    && let Some(left) = self.replace(goal, fact, rest, |_| Ok(vec![implication.at(argument.term())]))?
                {
                    return Ok(Some(left));
                }
                return self.on_premise(goal, &implication, shape, rest);
            }
            (Shape::Cases(_), _) => 0,
            (Shape::Exists(_), _) => 1,
            _ => return Ok(None),
        };
        self.commit(rest, |this| {
            let cases = eliminate(this.engine, goal, fact, &formula.ty)?;
            Ok(cases.into_iter().map(|(case, fields)| (case, Change::hypotheses(fields - witnesses))).collect())
        })
    }

    /// Trades `fact` for consequences that say as much.
    fn replace(
        &mut self,
        goal: Goal,
        fact: Global,
        rest: &Sequent<'w>,
        consequences: impl FnOnce(&Self) -> Result<Vec<Term>>,
    ) -> Applied {
        self.commit(rest, |this| {
            let proofs = consequences(this)?;
            let change = Change::hypotheses(proofs.len());
            Ok(vec![(assume(this.engine, goal, clearable(fact), proofs)?, change)])
        })
    }

    /// The rules for an assumed implication whose premise, of that `shape`, is not at hand.
    fn on_premise(&mut self, goal: Goal, implication: &Implication, shape: &Shape<'w>, rest: &Sequent<'w>) -> Applied {
        let fact = implication.fact;
        match shape {
            Shape::Cases(ty) | Shape::Exists(ty) => {
                self.replace(goal, fact, rest, |this| curried(this.engine, goal, fact, ty))
            }
            Shape::Implies(inner_premise, inner_conclusion) => self
                .attempt(|this| this.discharge_implication(goal, implication, [inner_premise, inner_conclusion], rest)),
            Shape::Forall(..) if rest.depth > 0 => self.attempt(|this| {
                let deeper = Sequent { depth: rest.depth - 1, ..rest.clone() };
                let (premise, proof) =
                    this.engine.subgoal(goal, &this.engine.context(goal), implication.premise.clone());
                this.complete(&[premise], Change::conclusion_and(0), &deeper)?;
                let main = assume(this.engine, goal, clearable(fact), vec![implication.at(proof)])?;
                this.complete(&[main], Change::hypotheses(1), &deeper)
            }),
            _ => Ok(None),
        }
    }

    /// From `(A -> B) -> C`, proves `B` with the help of `A` and `B -> C`, and goes on with `C`.
    fn discharge_implication(
        &mut self,
        goal: Goal,
        implication: &Implication,
        [inner_premise, inner_conclusion]: [&Term; 2],
        rest: &Sequent<'w>,
    ) -> Result<Vec<Goal>> {
        let used = clearable(implication.fact);
        let statement = Term::arrow(inner_premise.clone(), inner_conclusion.clone());
        let (premise, proof) = self.engine.subgoal(goal, &self.engine.context(goal), statement);
        let constant = Term::lambda(anonymous(), inner_premise.clone(), Term::rel(1));
        let weakened = Term::lambda(anonymous(), inner_conclusion.clone(), implication.at(constant));
        let premise = assume(self.engine, premise, used, vec![weakened])?;
        let premise = intro(self.engine, premise, Naming::Automatic(&[]), Place::Last)?.0;
        self.complete(&[premise], Change::conclusion_and(2), rest)?;
        let main = suppose(self.engine, goal, implication.conclusion, implication.at(proof))?.0;
        let main = clear(self.engine, main, used.as_slice())?;
        self.resume(main, Change::hypotheses(1), rest)
    }

    /// Proves the goal with the help of one instance. Only the goal to find an arbitrary term may be left.
    pub(super) fn instantiate(
        &mut self,
        goal: Goal,
        candidate: &Candidate<'w>,
        sequent: &Sequent<'w>,
    ) -> Result<Vec<Goal>> {
        let Candidate { formula, instance, .. } = candidate;
        let (main, term, inhabitation) = match instance {
            Instance::Term(term) => (goal, term.clone(), None),
            Instance::Arbitrary => {
                let domain = match &formula.shape {
                    Shape::Exists(ty) => witness_type(self.engine, goal, ty)?,
                    Shape::Forall(domain, _) => domain.clone(),
                    _ => fail!(Internal, "A formula without a quantifier has an instance."),
                };
                let (inhabitation, value) = self.engine.subgoal(goal, &self.engine.context(goal), domain.clone());
                let is_inhabited = assumption(self.engine, inhabitation)?;
                if self.must_complete && !is_inhabited {
                    fail!(TacticFailed, "No term of the quantified type is at hand.");
                }
                let (main, variable) = suppose(self.engine, goal, &domain, value)?;
                (main, variable.var(), (!is_inhabited).then_some(inhabitation))
            }
        };
        let mut deeper = Sequent { depth: sequent.depth - 1, ..sequent.clone() };
        match formula.source.global() {
            Some(fact) => {
                deeper.made.push((formula.source, instance.clone()));
                let proof = specialise(self.engine, &self.engine.context(main), &fact.term(), &term)?;
                let main = assume(self.engine, main, None, vec![proof])?;
                self.complete(&[main], Change::hypotheses(1), &deeper)?
            }
            None if term.is_closed() => {
                let fields = construct(self.engine, main, 0, Some(term))?;
                self.complete(&fields, Change::conclusion_and(0), &deeper)?
            }
            None => fail!(TacticFailed, "A witness must be known in full."),
        };
        Ok(inhabitation.into_iter().collect())
    }
}

/// `fact : premise -> conclusion`
struct Implication<'a> {
    fact: Global,
    premise: &'a Term,
    conclusion: &'a Term,
}

impl Implication<'_> {
    fn at(&self, argument: Term) -> Term {
        Term::app(self.fact.term(), [argument])
    }
}
