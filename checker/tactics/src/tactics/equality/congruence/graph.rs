//! Congruence closure over curried applications, with injective and disjoint constructors. Each merge keeps its reason.

use std::collections::VecDeque;

use quod_elab::reduce::Flags;
use quod_elab::{Context, Engine, Result};
use quod_kernel::{Kind, Term, anonymous, with_stack};
use rustc_hash::FxHashMap;

use crate::tactics::equality::Equation;
use crate::tactics::equality::projection::Constructed;

/// A numeral is a chain of successors up to this value, and an uninterpreted symbol beyond.
const LARGEST_UNFOLDED_NUMERAL: u32 = 10_000;

pub type NodeId = usize;

/// Why two nodes are equal.
#[derive(Clone)]
pub enum Reason {
    /// An equation from the first to the second.
    Given(Equation),
    /// Their functions are equal, and so are their arguments.
    Congruence,
    /// They are this field of two equal applications of one constructor.
    Injection { left: NodeId, right: NodeId, field: usize },
}

#[derive(Clone)]
pub struct Merge {
    pub left: NodeId,
    pub right: NodeId,
    pub reason: Reason,
}

pub struct Node {
    pub term: Term,
    /// The function and the argument.
    pub parts: Option<(NodeId, NodeId)>,
    pub class: NodeId,
    /// The neighbour towards the root of the class's spanning tree, and the merge that joined the two.
    pub link: Option<(NodeId, usize)>,
}

/// What is known of a class, kept at its representative.
#[derive(Default)]
struct Class {
    members: Vec<NodeId>,
    /// The applications that have a member for their function or their argument.
    uses: Vec<NodeId>,
    /// A member with a constructor at its head.
    constructed: Option<NodeId>,
}

pub struct Graph<'a, 'w> {
    pub engine: &'a Engine<'w>,
    pub context: &'a Context,
    pub nodes: Vec<Node>,
    pub merges: Vec<Merge>,
    /// Two equal nodes with different constructors.
    pub clash: Option<(NodeId, NodeId)>,
    classes: Vec<Class>,
    by_term: FxHashMap<Term, NodeId>,
    by_parts: FxHashMap<(NodeId, NodeId), NodeId>,
    /// Applications by the classes of their parts. Several share an entry only if their types keep them apart.
    signatures: FxHashMap<(NodeId, NodeId), Vec<NodeId>>,
    unsigned: Vec<NodeId>,
    pending: VecDeque<Merge>,
}

impl<'a, 'w> Graph<'a, 'w> {
    pub fn new(engine: &'a Engine<'w>, context: &'a Context) -> Self {
        Graph {
            engine,
            context,
            nodes: Vec::new(),
            merges: Vec::new(),
            clash: None,
            classes: Vec::new(),
            by_term: FxHashMap::default(),
            by_parts: FxHashMap::default(),
            signatures: FxHashMap::default(),
            unsigned: Vec::new(),
            pending: VecDeque::new(),
        }
    }

    pub fn class(&self, node: NodeId) -> NodeId {
        self.nodes[node].class
    }

    pub fn members(&self, node: NodeId) -> &[NodeId] {
        &self.classes[self.class(node)].members
    }

    /// The node for `term`. Redexes are contracted, but no definition is unfolded.
    pub fn add(&mut self, term: &Term) -> Result<NodeId> {
        if let Some(&node) = self.by_term.get(term) {
            return Ok(node);
        }
        let shape = self.shape(term)?;
        let node = match self.by_term.get(&shape) {
            Some(&node) => node,
            None if shape.args().is_empty() => self.create(shape.clone(), None),
            None => {
                let mut node = self.add(shape.head())?;
                for argument in shape.args() {
                    let argument = with_stack(|| self.add(argument))?;
                    node = self.apply(node, argument);
                }
                node
            }
        };
        self.by_term.extend([(shape, node), (term.clone(), node)]);
        Ok(node)
    }

    /// `term` as an application where it can be one: numerals and implications are too.
    fn shape(&self, term: &Term) -> Result<Term> {
        let term = self.engine.whnf_with(self.context, term, Flags::NO_DELTA)?;
        let is_proposition = |part: &Term| self.engine.sort_of(self.context, part).map(|sort| sort.is_prop());
        Ok(match term.kind() {
            Kind::Numeral(numeral) if numeral.value <= LARGEST_UNFOLDED_NUMERAL.into() => numeral.unfold(),
            Kind::Pi(_, premise, rest) if rest.is_closed() && is_proposition(premise)? && is_proposition(rest)? => {
                let over_propositions = |body| Term::lambda(anonymous(), Term::prop(), body);
                let implies = over_propositions(over_propositions(Term::pi(anonymous(), Term::rel(1), Term::rel(1))));
                Term::app(implies, [premise.clone(), rest.clone()])
            }
            _ => term,
        })
    }

    fn create(&mut self, term: Term, parts: Option<(NodeId, NodeId)>) -> NodeId {
        let node = self.nodes.len();
        let constructed = matches!(term.head().kind(), Kind::Construct(..)).then_some(node);
        self.nodes.push(Node { term, parts, class: node, link: None });
        self.classes.push(Class { members: vec![node], uses: Vec::new(), constructed });
        node
    }

    fn apply(&mut self, function: NodeId, argument: NodeId) -> NodeId {
        if let Some(&node) = self.by_parts.get(&(function, argument)) {
            return node;
        }
        let term = Term::app(self.nodes[function].term.clone(), [self.nodes[argument].term.clone()]);
        let node = self.create(term, Some((function, argument)));
        self.by_parts.insert((function, argument), node);
        for class in [self.class(function), self.class(argument)] {
            self.classes[class].uses.push(node);
        }
        self.unsigned.push(node);
        node
    }

    pub fn assume(&mut self, equation: Equation) -> Result<()> {
        let (left, right) = (self.add(&equation.left)?, self.add(&equation.right)?);
        self.pending.push_back(Merge { left, right, reason: Reason::Given(equation) });
        Ok(())
    }

    /// Draws every consequence, or stops at a clash.
    pub fn saturate(&mut self) -> Result<()> {
        while self.clash.is_none() {
            self.engine.world.check_interrupt()?;
            if let Some(application) = self.unsigned.pop() {
                self.sign(application)?;
            } else if let Some(merge) = self.pending.pop_front() {
                self.merge(merge)?;
            } else {
                break;
            }
        }
        Ok(())
    }

    /// Files an application under the classes of its parts, and equates it with one that is there.
    fn sign(&mut self, node: NodeId) -> Result<()> {
        let Some((function, argument)) = self.nodes[node].parts else { return Ok(()) };
        // A function that equals a partly applied constructor yields that constructor.
        if let Some(partial) = self.classes[self.class(function)].constructed
            && !matches!(self.nodes[function].term.head().kind(), Kind::Construct(..))
        {
            self.apply(partial, argument);
        }
        let signature = (self.class(function), self.class(argument));
        for &other in self.signatures.get(&signature).into_iter().flatten() {
            let has_same_argument = self.nodes[other].parts.is_some_and(|(_, other)| other == argument);
            if other == node || has_same_argument || !self.is_dependent(function)? {
                self.pending.push_back(Merge { left: node, right: other, reason: Reason::Congruence });
                return Ok(());
            }
        }
        self.signatures.entry(signature).or_default().push(node);
        Ok(())
    }

    fn is_dependent(&self, function: NodeId) -> Result<bool> {
        let ty = self.engine.whnf(self.context, &self.engine.type_of(self.context, &self.nodes[function].term)?)?;
        let Kind::Pi(_, _, result) = ty.kind() else { return Ok(true) };
        Ok(!result.is_closed() && !self.engine.tidy(self.context, result)?.is_closed())
    }

    fn merge(&mut self, merge: Merge) -> Result<()> {
        let (mut light, mut heavy) = (merge.left, merge.right);
        if self.class(light) == self.class(heavy) {
            return Ok(());
        }
        if self.members(light).len() > self.members(heavy).len() {
            (light, heavy) = (heavy, light);
        }
        self.link(light, heavy, self.merges.len());
        self.merges.push(merge);
        let (absorbed, root) = (self.class(light), self.class(heavy));
        let Class { members, uses, constructed } = std::mem::take(&mut self.classes[absorbed]);
        members.iter().for_each(|&member| self.nodes[member].class = root);
        self.unsigned.extend(&uses);
        match (constructed, self.classes[root].constructed) {
            (Some(left), Some(right)) => self.equate_constructors(left, right)?,
            (Some(_), None) => {
                self.classes[root].constructed = constructed;
                self.unsigned.extend(&self.classes[root].uses);
            }
            (None, _) => {}
        }
        self.classes[root].members.extend(members);
        self.classes[root].uses.extend(uses);
        Ok(())
    }

    /// Makes `node` the root of its spanning tree, and hangs it below `parent`.
    fn link(&mut self, mut node: NodeId, parent: NodeId, merge: usize) {
        let mut link = (parent, merge);
        while let Some((next, merge)) = self.nodes[node].link.replace(link) {
            (link, node) = ((node, merge), next);
        }
    }

    pub fn constructed(&self, node: NodeId) -> Option<Constructed> {
        Constructed::of(self.engine, &self.nodes[node].term).filter(|constructed| constructed.is_informative)
    }

    /// A field is injective unless its type depends on an earlier one.
    fn equate_constructors(&mut self, left: NodeId, right: NodeId) -> Result<()> {
        let (Some(one), Some(other)) = (self.constructed(left), self.constructed(right)) else { return Ok(()) };
        if one.index != other.index {
            self.clash = Some((left, right));
            return Ok(());
        }
        let term = self.nodes[left].term.clone();
        let parameters = &term.args()[..term.args().len() - one.fields.len()];
        let mut ty = self.engine.type_of(self.context, &Term::app(term.head().clone(), parameters.iter().cloned()))?;
        for (field, (one, other)) in one.fields.iter().zip(&other.fields).enumerate() {
            let product = self.engine.whnf(self.context, &ty)?;
            let Kind::Pi(_, domain, rest) = product.kind() else { break };
            if domain.is_closed() || self.engine.tidy(self.context, domain)?.is_closed() {
                let reason = Reason::Injection { left, right, field };
                let merge = Merge { left: self.add(one)?, right: self.add(other)?, reason };
                self.pending.push_back(merge);
            }
            ty = rest.clone();
        }
        Ok(())
    }
}
