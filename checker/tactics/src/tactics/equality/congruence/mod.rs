//! `congruence`: decides ground equalities with uninterpreted functions and constructors.

mod explain;
mod graph;
mod rule;

use quod_elab::pretype::Expected;
use quod_elab::{Context, Engine, Result, fail};
use quod_kernel::{Kind, Term};
use quod_syntax::Orientation;

use self::explain::Explainer;
use self::graph::{Graph, NodeId};
use self::rule::Rule;
use super::Equation;
use super::projection::{from_absurdity, refute};
use crate::goal::Goals;
use crate::tactics::intro::intro_all_reducing;
use crate::{Call, Delayed, Goal, logic};

/// How many instances of quantified hypotheses are tried, unless the script says otherwise.
const DEFAULT_INSTANCES: usize = 1000;

/// Says whether `goal` is proved. If not, nothing has changed.
pub fn congruence(engine: &mut Engine, goal: Goal) -> Result<bool> {
    Ok(engine.attempt(|engine| prove(engine, goal, DEFAULT_INSTANCES, &[]))?.is_some())
}

pub(super) fn run(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    let (context, mut terms) = (engine.context(goal), Vec::new());
    for term in call.get::<Option<Vec<Delayed>>>(1)?.unwrap_or_default() {
        terms.push(term.closed(engine, &context, Expected::Anything)?.term);
    }
    prove(engine, goal, call.get::<Option<usize>>(0)?.unwrap_or(DEFAULT_INSTANCES), &terms).map(|()| Vec::new())
}

fn prove(engine: &mut Engine, goal: Goal, instances: usize, terms: &[Term]) -> Result<()> {
    let goal = intro_all_reducing(engine, goal)?;
    let (context, conclusion) = (engine.context(goal), engine.conclusion(goal));
    let Some(proof) = Problem::new(engine, &context, conclusion, terms)?.solve(instances)? else {
        fail!(TacticFailed, "congruence failed.");
    };
    engine.evars.assign(goal, proof);
    Ok(())
}

/// `A`, if `statement` is visibly `A -> False`.
fn negated(statement: &Term) -> Option<&Term> {
    match statement.kind() {
        Kind::Pi(_, atom, rest) if *rest == logic::falsehood() => Some(atom),
        _ => None,
    }
}

/// Something to prove, and what to do with its proof: `None` for the goal, else the hypothesis that negates it.
struct Target {
    statement: Statement,
    refuted_by: Option<Term>,
}

#[derive(Clone, Copy)]
enum Statement {
    Equality(NodeId, NodeId),
    /// It holds if it equals a hypothesis.
    Atom(NodeId),
}

struct Problem<'a, 'w> {
    graph: Graph<'a, 'w>,
    conclusion: Term,
    targets: Vec<Target>,
    /// The proofs and statements of the hypotheses that are neither equalities, negations nor rules.
    /// They stay folded, since an argument that unfolding puts under a binder is out of the graph's reach.
    facts: Vec<(Term, Term)>,
    rules: Vec<Rule>,
}

impl<'a, 'w> Problem<'a, 'w> {
    fn new(engine: &'a Engine<'w>, context: &'a Context, conclusion: Term, terms: &[Term]) -> Result<Self> {
        let graph = Graph::new(engine, context);
        let mut problem = Problem {
            graph,
            conclusion: conclusion.clone(),
            targets: Vec::new(),
            facts: Vec::new(),
            rules: Vec::new(),
        };
        problem.aim_at(&conclusion, None)?;
        terms.iter().try_for_each(|term| problem.graph.add(term).map(drop))?;
        for local in context.iter() {
            problem.assume(local.var(), &engine.instantiate(&local.ty))?;
        }
        Ok(problem)
    }

    fn aim_at(&mut self, statement: &Term, refuted_by: Option<Term>) -> Result<()> {
        let reduced = self.graph.engine.whnf(self.graph.context, statement)?;
        let statement = match logic::as_equality(&reduced) {
            Some([_, left, right]) => Statement::Equality(self.graph.add(left)?, self.graph.add(right)?),
            None => Statement::Atom(self.graph.add(statement)?),
        };
        self.targets.push(Target { statement, refuted_by });
        Ok(())
    }

    fn assume(&mut self, proof: Term, statement: &Term) -> Result<()> {
        let reduced = self.graph.engine.whnf(self.graph.context, statement)?;
        if let Some(equation) = Equation::visible(proof.clone(), &reduced) {
            self.graph.assume(equation)?;
        } else if let Some(atom) = negated(&reduced) {
            self.aim_at(atom, Some(proof))?;
        } else if let Some(rule) = Rule::of(&mut self.graph, proof.clone(), &reduced)? {
            self.rules.push(rule);
        } else {
            self.facts.push((proof, statement.clone()));
        }
        Ok(())
    }

    /// Alternates between closing the graph and adding the instances of the rules that its terms suggest.
    fn solve(mut self, mut instances: usize) -> Result<Option<Term>> {
        let mut facts = Vec::new();
        if self.targets.iter().any(|target| matches!(target.statement, Statement::Atom(_))) {
            for (proof, statement) in std::mem::take(&mut self.facts) {
                facts.push((proof, self.graph.add(&statement)?));
            }
        }
        loop {
            self.graph.saturate()?;
            if let Some(proof) = self.proof(&facts)? {
                return Ok(Some(proof));
            }
            let mut found = Vec::new();
            for rule in &mut self.rules {
                found.extend(rule.new_instances(&self.graph, instances - found.len())?);
            }
            if found.is_empty() {
                return Ok(None);
            }
            instances -= found.len();
            found.into_iter().try_for_each(|(proof, statement)| self.assume(proof, &statement))?;
        }
    }

    fn proof(&self, facts: &[(Term, NodeId)]) -> Result<Option<Term>> {
        let (graph, mut explainer) = (&self.graph, Explainer::new(&self.graph));
        let (engine, context) = (graph.engine, graph.context);
        let conclude = |absurdity| from_absurdity(engine, context, absurdity, self.conclusion.clone());
        if let Some((left, right)) = graph.clash
            && let Some(constructed) = graph.constructed(left)
        {
            let equation = explainer.equation(left, right)?;
            return conclude(refute(engine, context, &equation, &[], constructed.index)?).map(Some);
        }
        for Target { statement, refuted_by } in &self.targets {
            let proof = match *statement {
                Statement::Equality(left, right) if graph.class(left) == graph.class(right) => {
                    explainer.equation(left, right)?.proof
                }
                Statement::Equality(..) => continue,
                Statement::Atom(atom) => match facts.iter().find(|(_, fact)| graph.class(*fact) == graph.class(atom)) {
                    Some((proof, fact)) if *fact == atom => proof.clone(),
                    Some((proof, fact)) => explainer.equation(*fact, atom)?.undo_rewriting(
                        engine,
                        context,
                        Orientation::RightToLeft,
                        &Term::rel(1),
                        proof.clone(),
                    )?,
                    None => continue,
                },
            };
            return Ok(Some(match refuted_by {
                Some(negation) => conclude(Term::app(negation.clone(), [proof]))?,
                None => proof,
            }));
        }
        Ok(None)
    }
}
