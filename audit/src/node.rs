//! One view of constants, inductive blocks and variables: a node of the graph of what mentions what.

use quod_kernel::{Bypasses, ConstantKind, Dependencies, Digest, Env};

use crate::{Audit, Reason, Subject};

#[derive(Default)]
pub(crate) struct Node<'a> {
    /// What the type and the transparent body, or the whole block, mention.
    stated: Option<&'a Dependencies>,
    /// What the opaque proof mentions.
    proved: Option<&'a Dependencies>,
    pub proof_digest: Option<Digest>,
    /// Why the subject is an assumption itself, sorted.
    pub reasons: Vec<Reason>,
}

fn subjects(dependencies: &Dependencies) -> impl Iterator<Item = Subject> {
    let variables = dependencies.variables.iter().copied().map(Subject::Variable);
    variables.chain(dependencies.paths.iter().copied().map(Subject::Global))
}

impl<'a> Node<'a> {
    fn new(stated: &'a Dependencies, bypasses: Bypasses, reason: Option<Reason>) -> Node<'a> {
        let mut node = Node { stated: Some(stated), reasons: Vec::from_iter(reason), ..Node::default() };
        node.add_bypasses(bypasses);
        node
    }

    fn add_bypasses(&mut self, Bypasses { guard, positivity, universes }: Bypasses) {
        let all = [(guard, Reason::Guard), (positivity, Reason::Positivity), (universes, Reason::Universes)];
        self.reasons.extend(all.into_iter().filter_map(|(bypassed, reason)| bypassed.then_some(reason)));
        self.reasons.sort_unstable();
        self.reasons.dedup();
    }

    /// What the subject needs in order to mean something.
    pub fn stated(&self) -> impl Iterator<Item = Subject> {
        self.stated.into_iter().flat_map(subjects)
    }

    /// The same, and what its proof needs.
    pub fn mentioned(&self) -> impl Iterator<Item = Subject> {
        self.stated().chain(self.proved.into_iter().flat_map(subjects))
    }
}

impl<'p> Audit<'p> {
    /// A subject that the environment lacks counts as unproved: nothing unknown passes for closed.
    pub(crate) fn node<'a>(&self, env: &'a Env, subject: Subject) -> Node<'a>
    where
        'p: 'a,
    {
        let unknown = || Node { reasons: vec![Reason::Unproved], ..Node::default() };
        let path = match subject {
            Subject::Global(path) => path,
            Subject::Variable(name) => {
                let Some(variable) = env.variable(name) else { return unknown() };
                let reason = variable.value().is_none().then_some(Reason::Variable);
                return Node::new(variable.dependencies(), variable.bypasses(), reason);
            }
        };
        if let Some(inductive) = env.inductive(path) {
            return Node::new(inductive.dependencies(), inductive.bypasses(), None);
        }
        let Some(constant) = env.constant(path) else { return unknown() };
        let declared = |reason| Node::new(constant.dependencies(), constant.bypasses(), reason);
        let certified = env.certificate(path).map(|proof| (proof.dependencies(), proof.bypasses(), proof.digest()));
        let supplied = || self.proofs.get(&path).map(|proof| (&proof.dependencies, proof.bypasses, proof.digest));
        match (constant.kind(), certified.or_else(supplied)) {
            (ConstantKind::Definition, _) => declared(None),
            (ConstantKind::Axiom, _) => declared(Some(Reason::Axiom)),
            (ConstantKind::Opaque, None) => declared(Some(Reason::Unproved)),
            (ConstantKind::Opaque, Some((dependencies, bypasses, digest))) => {
                let mut node = Node { proved: Some(dependencies), proof_digest: Some(digest), ..declared(None) };
                node.add_bypasses(bypasses);
                node
            }
        }
    }
}
