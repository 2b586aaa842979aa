//! Proofs of the equalities that a [`Graph`] has found.

use quod_elab::{Result, fail};
use quod_kernel::{Term, with_stack};
use rustc_hash::FxHashMap;

use super::graph::{Graph, Merge, NodeId, Reason};
use crate::tactics::equality::Equation;
use crate::tactics::equality::projection::{Step, project};

pub struct Explainer<'a> {
    graph: &'a Graph<'a, 'a>,
    /// The proof of each merge, shared among its uses.
    proofs: FxHashMap<usize, Equation>,
}

impl<'a> Explainer<'a> {
    pub fn new(graph: &'a Graph<'a, 'a>) -> Self {
        Explainer { graph, proofs: FxHashMap::default() }
    }

    /// The equation between two nodes of one class, along their spanning tree.
    pub fn equation(&mut self, left: NodeId, right: NodeId) -> Result<Equation> {
        let (mut up, mut down) = (self.path_to_root(left), self.path_to_root(right));
        while !up.is_empty() && up.last() == down.last() {
            up.pop();
            down.pop();
        }
        let (mut reached, mut chain) = (left, None::<Equation>);
        for index in up.into_iter().chain(down.into_iter().rev()) {
            let (merge, step) = (&self.graph.merges[index], with_stack(|| self.merge(index))?);
            let step = if merge.left == reached { step } else { step.reversed() };
            reached = if merge.left == reached { merge.right } else { merge.left };
            chain = Some(match chain {
                Some(chain) => chain.continued(&step, Term::rel(0), step.right.clone()),
                None => step,
            });
        }
        chain.map_or_else(|| self.reflexivity(left), Ok)
    }

    fn path_to_root(&self, node: NodeId) -> Vec<usize> {
        let nodes = &self.graph.nodes;
        std::iter::successors(nodes[node].link, |&(next, _)| nodes[next].link).map(|(_, merge)| merge).collect()
    }

    fn reflexivity(&self, node: NodeId) -> Result<Equation> {
        let term = &self.graph.nodes[node].term;
        Ok(Equation::by_conversion(self.graph.engine.type_of(self.graph.context, term)?, term.clone(), term.clone()))
    }

    fn merge(&mut self, index: usize) -> Result<Equation> {
        if let Some(known) = self.proofs.get(&index) {
            return Ok(known.clone());
        }
        let Merge { left, right, reason } = &self.graph.merges[index];
        let equation = match *reason {
            Reason::Given(ref equation) => equation.clone(),
            Reason::Congruence => self.congruence(*left, *right)?,
            Reason::Injection { left, right, field } => {
                let (Some(one), Some(other)) = (self.graph.constructed(left), self.graph.constructed(right)) else {
                    fail!(Internal, "Congruence has injected a term without a constructor.");
                };
                let step = Step { constructor: one.index, field, sides: [one.fields, other.fields] };
                project(self.graph.engine, self.graph.context, &self.equation(left, right)?, &[step])?
            }
        };
        self.proofs.insert(index, equation.clone());
        Ok(equation)
    }

    /// Rewrites the function, then the argument.
    fn congruence(&mut self, left: NodeId, right: NodeId) -> Result<Equation> {
        let nodes = &self.graph.nodes;
        let (Some((function, argument)), Some((other_function, other_argument))) =
            (nodes[left].parts, nodes[right].parts)
        else {
            fail!(Internal, "Congruence has equated terms that are not applications.");
        };
        let term = |node: NodeId| nodes[node].term.clone();
        let mut equation = self.reflexivity(left)?;
        if function != other_function {
            let (image, reached) =
                (Term::app(Term::rel(0), [term(argument)]), Term::app(term(other_function), [term(argument)]));
            equation = equation.continued(&self.equation(function, other_function)?, image, reached);
        }
        if argument != other_argument {
            let image = Term::app(term(other_function), [Term::rel(0)]);
            equation = equation.continued(&self.equation(argument, other_argument)?, image, term(right));
        }
        Ok(equation)
    }
}
