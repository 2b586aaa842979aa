//! Quantified equalities and disequalities, and their instances among the terms of a [`Graph`].

use quod_elab::reduce::Flags;
use quod_elab::{Context, Engine, Result};
use quod_kernel::{Kind, Term, with_stack};
use rustc_hash::FxHashSet;

use super::graph::{Graph, NodeId};
use super::negated;
use crate::logic;

/// A value for each variable of a rule, innermost first.
type Assignment = Vec<Option<NodeId>>;

enum Pattern {
    Variable(usize),
    Ground(NodeId),
    Application(Box<Pattern>, Box<Pattern>),
}

impl Pattern {
    /// `None` if a variable stands where matching does not reach. Notes the variables that it meets.
    fn of(graph: &mut Graph, term: &Term, met: &mut [bool]) -> Result<Option<Pattern>> {
        if term.is_closed() {
            return Ok(Some(Pattern::Ground(graph.add(term)?)));
        }
        if let &Kind::Rel(index) = term.kind() {
            met[index as usize] = true;
            return Ok(Some(Pattern::Variable(index as usize)));
        }
        let Some((last, earlier)) = term.args().split_last() else { return Ok(None) };
        let function =
            with_stack(|| Pattern::of(graph, &Term::app(term.head().clone(), earlier.iter().cloned()), met))?;
        let argument = with_stack(|| Pattern::of(graph, last, met))?;
        Ok(function.zip(argument).map(|(function, argument)| Pattern::Application(function.into(), argument.into())))
    }

    /// The extensions of `assignment` under which the pattern equals `node`.
    fn matches(&self, graph: &Graph, node: NodeId, assignment: &Assignment) -> Vec<Assignment> {
        let if_equal =
            |known| if graph.class(known) == graph.class(node) { vec![assignment.clone()] } else { Vec::new() };
        match self {
            Pattern::Ground(known) => if_equal(*known),
            Pattern::Variable(index) => assignment[*index].map_or_else(
                || {
                    let mut extended = assignment.clone();
                    extended[*index] = Some(graph.class(node));
                    vec![extended]
                },
                if_equal,
            ),
            Pattern::Application(function, argument) => with_stack(|| {
                let mut tried = FxHashSet::default();
                let applications = graph.members(node).iter().filter_map(|&member| graph.nodes[member].parts);
                let mut found = Vec::new();
                for (head, last) in
                    applications.filter(|&(head, last)| tried.insert((graph.class(head), graph.class(last))))
                {
                    for partial in function.matches(graph, head, assignment) {
                        found.extend(argument.matches(graph, last, &partial));
                    }
                }
                found
            }),
        }
    }
}

/// `forall variables, left = right`, or its body negated.
pub struct Rule {
    proof: Term,
    variables: usize,
    /// Under the variables.
    body: Term,
    /// The sides that determine every variable.
    patterns: Vec<Pattern>,
    used: FxHashSet<Vec<NodeId>>,
}

impl Rule {
    /// `None` unless `statement` has that form, both sides are of first order, and one has all the variables.
    pub fn of(graph: &mut Graph, proof: Term, statement: &Term) -> Result<Option<Rule>> {
        let (engine, context) = (graph.engine, graph.context);
        let (mut body, mut variables) = (statement.clone(), 0);
        while let Kind::Pi(_, _, rest) = body.kind()
            && negated(&body).is_none()
        {
            if !rest.uses_rel(0) {
                return Ok(None);
            }
            (body, variables) = (engine.whnf(context, rest)?, variables + 1);
        }
        let atom = negated(&body).map_or(Ok(body.clone()), |atom| engine.whnf(context, atom))?;
        let Some([_, sides @ ..]) = logic::as_equality(&atom) else { return Ok(None) };
        let sides = sides.iter().map(|side| engine.normalize(context, side, Flags::NO_DELTA));
        let sides = sides.collect::<Result<Vec<Term>>>()?;
        if !sides.iter().all(is_first_order) {
            return Ok(None);
        }
        let mut patterns = Vec::new();
        for side in &sides {
            let mut met = vec![false; variables];
            let pattern = Pattern::of(graph, side, &mut met)?;
            patterns.extend(pattern.filter(|_| !met.contains(&false)));
        }
        Ok((!patterns.is_empty()).then(|| Rule { proof, variables, body, patterns, used: FxHashSet::default() }))
    }

    /// The proofs and statements of at most `limit` instances that it has not given before.
    pub fn new_instances(&mut self, graph: &Graph, limit: usize) -> Result<Vec<(Term, Term)>> {
        self.used = self.used.iter().map(|values| values.iter().map(|&value| graph.class(value)).collect()).collect();
        let (unassigned, mut instances) = (vec![None; self.variables], Vec::new());
        for class in (0..graph.nodes.len()).filter(|&node| graph.class(node) == node) {
            graph.engine.world.check_interrupt()?;
            for assignment in self.patterns.iter().flat_map(|pattern| pattern.matches(graph, class, &unassigned)) {
                let values: Vec<NodeId> = assignment.into_iter().rev().flatten().collect();
                if instances.len() == limit {
                    return Ok(instances);
                }
                if !self.used.insert(values.clone()) {
                    continue;
                }
                let arguments: Vec<Term> = values.iter().map(|&value| graph.nodes[value].term.clone()).collect();
                let proof = Term::app(self.proof.clone(), arguments.iter().cloned());
                if is_well_typed(graph.engine, graph.context, &proof)? {
                    instances.push((proof, self.body.instantiate(&arguments)));
                }
            }
        }
        Ok(instances)
    }
}

/// Whether the variables stand only as arguments, or on a side of an implication.
fn is_first_order(term: &Term) -> bool {
    term.is_closed()
        || with_stack(|| match term.kind() {
            Kind::Rel(_) => true,
            Kind::App(head, arguments) => head.is_closed() && arguments.iter().all(is_first_order),
            Kind::Pi(_, premise, rest) => !rest.uses_rel(0) && is_first_order(premise) && is_first_order(rest),
            _ => false,
        })
}

/// Matching ignores types, so a variable may have met a term of another type.
fn is_well_typed(engine: &Engine, context: &Context, term: &Term) -> Result<bool> {
    match engine.check(context, term) {
        Err(error) if error.is_catchable() => Ok(false),
        outcome => outcome.map(|_| true),
    }
}
