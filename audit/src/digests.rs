//! Digests of what a declaration says, and of how it is proved. Both ignore the names of bound variables.

use blake3::Hasher;
use quod_kernel::{Digest, Env, Path, Term, with_stack};

use crate::{Audit, Subject};

pub(crate) fn add_count(hasher: &mut Hasher, count: usize) {
    hasher.update(&(count as u64).to_le_bytes());
}

pub(crate) fn add_text(hasher: &mut Hasher, text: &str) {
    add_count(hasher, text.len());
    hasher.update(text.as_bytes());
}

/// An axiom and a theorem of one type say the same, so only a transparent value counts.
fn add_typed(hasher: &mut Hasher, ty: &Term, value: Option<&Term>) {
    add_text(hasher, if value.is_some() { "defined" } else { "stated" });
    for term in std::iter::once(ty).chain(value) {
        hasher.update(&term.digest().0);
    }
}

fn add_block(hasher: &mut Hasher, env: &Env, block: &[Path]) {
    add_count(hasher, block.len());
    for inductive in block.iter().filter_map(|&path| env.inductive(path)) {
        add_text(hasher, &inductive.path().to_string());
        add_count(hasher, inductive.parameter_count() as usize);
        add_typed(hasher, inductive.arity(), None);
        add_count(hasher, inductive.constructors().len());
        for constructor in inductive.constructors() {
            add_text(hasher, &constructor.name);
            add_typed(hasher, &constructor.ty, None);
        }
    }
}

impl Audit<'_> {
    /// Covers the type, a transparent body, and the same of everything beneath them, but no opaque proof.
    pub fn statement(&mut self, env: &Env, subject: Subject) -> Digest {
        if let Some(known) = self.statements.get(&subject) {
            return *known;
        }
        let mut hasher = Hasher::new();
        match subject {
            Subject::Variable(name) => {
                env.variable(name).into_iter().for_each(|it| add_typed(&mut hasher, it.ty(), it.value()));
            }
            Subject::Global(path) => {
                if let Some(constant) = env.constant(path) {
                    add_typed(&mut hasher, constant.ty(), constant.body());
                } else if let Some(inductive) = env.inductive(path) {
                    let prefix = if inductive.is_coinductive() { "co" } else { "" };
                    add_text(&mut hasher, &format!("{prefix}inductive {path}"));
                    add_block(&mut hasher, env, inductive.block());
                }
            }
        }
        for beneath in self.node(env, subject).stated() {
            hasher.update(&with_stack(|| self.statement(env, beneath)).0);
        }
        *self.statements.entry(subject).or_insert(Digest(hasher.finalize().into()))
    }

    /// Covers the statement, the proof or the lack of one, and the same of everything beneath them.
    pub fn evidence(&mut self, env: &Env, subject: Subject) -> Digest {
        if let Some(known) = self.evidence.get(&subject) {
            return *known;
        }
        let (mut hasher, node) = (Hasher::new(), self.node(env, subject));
        hasher.update(&self.statement(env, subject).0);
        hasher.update(&[node.reasons.iter().fold(0, |bits, &reason| bits | 1 << reason as u8)]);
        hasher.update(&node.proof_digest.map_or([0; 32], |digest| digest.0));
        for beneath in node.mentioned() {
            hasher.update(&with_stack(|| self.evidence(env, beneath)).0);
        }
        *self.evidence.entry(subject).or_insert(Digest(hasher.finalize().into()))
    }
}
