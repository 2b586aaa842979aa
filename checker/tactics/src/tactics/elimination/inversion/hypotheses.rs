//! The hypotheses that one case of an inversion adds to the goal, in the order in which they are shown.

use quod_elab::{Context, Local};
use quod_kernel::{Instance, Name, Term};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A field of the constructor on which something depends. It goes at the end if nothing does any more.
    Field,
    /// What a rewrite made of a field that could not be replaced. It is never rewritten again, nor cleared.
    Copy,
    /// An equation or a premise. Nothing depends on it.
    Fact,
}

pub struct Hypothesis {
    /// Its name in the goal. A field that had to change its type has another in the proof, that of `local`.
    pub shown: Name,
    pub local: Local,
    pub proof: Term,
    pub role: Role,
}

impl Hypothesis {
    pub fn variable(shown: Name, local: Local, role: Role) -> Hypothesis {
        Hypothesis { shown, proof: local.var(), local, role }
    }

    pub fn fact(name: Name, statement: Term, proof: Term) -> Hypothesis {
        Hypothesis { shown: name, local: Local::assume(name, statement), proof, role: Role::Fact }
    }

    pub fn mentions(&self, name: Name) -> bool {
        self.local.ty.mentions_var(name) || self.local.value.as_ref().is_some_and(|value| value.mentions_var(name))
    }

    fn needs(&self, other: &Hypothesis) -> bool {
        other.role != Role::Fact && self.mentions(other.local.name)
    }
}

pub struct Hypotheses(pub Vec<Hypothesis>);

impl Hypotheses {
    pub fn position(&self, shown: Name) -> Option<usize> {
        self.0.iter().position(|each| each.shown == shown)
    }

    pub fn remove(&mut self, shown: Name) {
        self.0.retain(|each| each.shown != shown);
    }

    /// The later hypotheses that `new` needs move up with it.
    pub fn insert(&mut self, position: usize, new: Hypothesis) {
        let (mut moved, mut staying) = (vec![new], Vec::new());
        for other in self.0.split_off(position).into_iter().rev() {
            if moved.iter().any(|each| each.needs(&other)) { moved.push(other) } else { staying.push(other) }
        }
        self.0.extend(moved.into_iter().rev().chain(staying.into_iter().rev()));
    }

    /// Clears the field unless a hypothesis or `conclusion` mentions it. Says whether it is gone.
    pub fn try_clear(&mut self, field: Name, conclusion: &Term) -> bool {
        let is_free = !conclusion.mentions_var(field) && !self.0.iter().any(|each| each.mentions(field));
        self.0.retain(|each| !is_free || each.role == Role::Fact || each.local.name != field);
        is_free
    }

    /// `outer` with these hypotheses, `conclusion` in that context, and what stands for each variable in the proof.
    pub fn goal(&self, outer: &Context, conclusion: &Term) -> (Context, Term, Instance) {
        let renamed = self.0.iter().filter(|each| each.shown != each.local.name);
        let renaming: Vec<(Name, Term)> = renamed.map(|each| (each.local.name, Term::var(each.shown))).collect();
        let shown = |term: &Term| term.substitute_vars(&renaming);
        let context = outer.extend(
            self.0
                .iter()
                .map(|each| Local::new(each.shown, shown(&each.local.ty), each.local.value.as_ref().map(shown))),
        );
        let mut instance = outer.identity().terms().to_vec();
        instance.extend(self.0.iter().map(|each| each.proof.clone()));
        (context, shown(conclusion), Instance::new(instance))
    }
}
