//! The digest that pins one declaration. What it mentions counts by path, and has a pin of its own.
//!
//! The encoding is part of the lock's format, so it borrows nothing from the kernel's, which is free to change.

use std::collections::BTreeSet;

use blake3::Hasher;
use quod_kernel::{Constant, Digest, Kind, Path, Term, with_stack};
use rustc_hash::FxHashMap;

use super::Role;
use super::canonical::{Canonical, Class};
use crate::Development;
use crate::digests::{add_count, add_text};

pub(super) struct Meaning {
    pub digest: Digest,
    pub mentions: BTreeSet<Path>,
    pub has_value: bool,
}

#[derive(Default)]
struct Encoder {
    mentions: BTreeSet<Path>,
    /// By address. Each term is kept, so that no other takes its address.
    shared: FxHashMap<usize, (Term, Digest)>,
}

impl Encoder {
    fn add_path(&mut self, hasher: &mut Hasher, tag: &str, path: Path) {
        [tag, &path.unit, &path.local].into_iter().for_each(|text| add_text(hasher, text));
        self.mentions.insert(path);
    }

    fn add_term(&mut self, outer: &mut Hasher, term: &Term) {
        let digest = match self.shared.get(&term.address()) {
            Some((_, known)) => *known,
            None => {
                let mut hasher = Box::new(Hasher::new());
                self.add_label(&mut hasher, term);
                with_stack(|| term.for_each_child(|child, _| self.add_term(&mut hasher, child)));
                Digest(hasher.finalize().into())
            }
        };
        if term.is_large_and_shared() {
            self.shared.insert(term.address(), (term.clone(), digest));
        }
        outer.update(&digest.0);
    }

    fn add_label(&mut self, hasher: &mut Hasher, term: &Term) {
        match term.kind() {
            Kind::Rel(index) => add_text(hasher, &format!("bound {index}")),
            Kind::Var(name) => add_text(hasher, &format!("variable {name}")),
            Kind::Evar(..) => add_text(hasher, "hole"),
            Kind::Sort(sort) if sort.is_prop() => add_text(hasher, "Prop"),
            Kind::Sort(sort) if sort.is_set() => add_text(hasher, "Set"),
            Kind::Sort(_) => add_text(hasher, "Type"),
            Kind::Const(path) => self.add_path(hasher, "constant", *path),
            Kind::Ind(path) => self.add_path(hasher, "inductive", *path),
            Kind::Construct(path, index) => self.add_path(hasher, &format!("constructor {index}"), *path),
            Kind::App(..) => add_text(hasher, "apply"),
            Kind::Pi(..) => add_text(hasher, "forall"),
            Kind::Lambda(..) => add_text(hasher, "fun"),
            Kind::Let(..) => add_text(hasher, "let"),
            Kind::Match(case) => self.add_path(hasher, "match", case.inductive),
            Kind::Fix(block, index) => {
                add_text(hasher, &format!("fix {index} of {}", block.functions.len()));
                block.functions.iter().for_each(|function| add_count(hasher, function.decreasing as usize));
            }
            Kind::Numeral(it) => self.add_path(hasher, &format!("numeral {:x}", it.value), it.inductive),
        }
    }
}

fn conclusion(mut ty: &Term) -> &Term {
    while let Kind::Pi(_, _, codomain) = ty.kind() {
        ty = codomain;
    }
    ty
}

pub(super) struct Meanings<'d> {
    development: &'d Development<'d>,
    canonical: Canonical<'d>,
}

impl<'d> Meanings<'d> {
    pub fn new(development: &'d Development<'d>) -> Meanings<'d> {
        Meanings { development, canonical: Canonical::new(development) }
    }

    pub fn is_proof(&mut self, path: Path) -> bool {
        self.canonical.class_of(path) == Class::Proof
    }

    /// `None` if nothing has this path.
    pub fn of(&mut self, path: Path, role: Role) -> Option<Meaning> {
        let (mut hasher, mut encoder, mut has_value) = (Hasher::new(), Encoder::default(), false);
        add_text(&mut hasher, if self.development.owns(path) { "project" } else { "library" });
        if let Some(inductive) = self.development.inductive(path) {
            inductive.block().iter().for_each(|&sibling| encoder.add_path(&mut hasher, "block", sibling));
            add_text(&mut hasher, &format!("parameters {}", inductive.parameter_count()));
            if inductive.is_coinductive() {
                add_text(&mut hasher, "coinductive");
            }
            encoder.add_term(&mut hasher, &self.canonical.forms(inductive.arity()).exact);
            for constructor in inductive.constructors() {
                add_text(&mut hasher, &constructor.name);
                encoder.add_term(&mut hasher, &self.canonical.forms(&constructor.ty).exact);
            }
        } else {
            let constant = self.development.constant(path)?;
            add_text(&mut hasher, "typed");
            encoder.add_term(&mut hasher, &self.canonical.forms(constant.ty()).exact);
            if let Some(value) = (role == Role::Definition).then(|| self.value(path, constant)).flatten() {
                encoder.add_term(&mut hasher, &value);
                has_value = true;
            }
        }
        Some(Meaning { digest: Digest(hasher.finalize().into()), mentions: encoder.mentions, has_value })
    }

    /// As much of a body as bears on the statements above it.
    fn value(&mut self, path: Path, constant: &'d Constant) -> Option<Term> {
        let (body, result) = (constant.body()?, conclusion(constant.ty()));
        let is_specified_by_type = match self.development.owns(path) {
            true => self.is_decision(result),
            false => self.is_proof(path) || self.carries_proof(result),
        };
        if is_specified_by_type {
            return None;
        }
        // A proof is reached only from a type that speaks of that very proof.
        let forms = self.canonical.forms(body);
        Some(if forms.class == Class::Proof { forms.exact } else { forms.without_proofs })
    }

    /// `{P} + {~ P}`, all of whose values give the same answer.
    fn is_decision(&self, ty: &Term) -> bool {
        let (sumbool, not) = (Path::new("Coq.Init.Specif", "sumbool"), Path::new("Coq.Init.Logic", "not"));
        let Some(claim) = ty.args().first() else { return false };
        let decision = Term::app(Term::ind(sumbool), [claim.clone(), Term::app(Term::constant(not), [claim.clone()])]);
        *ty == decision && !self.development.owns(sumbool) && !self.development.owns(not)
    }

    /// An inductive type with a proposition for a parameter, such as `sumbool`, `sig` and `reflect`.
    fn carries_proof(&mut self, ty: &Term) -> bool {
        let Kind::Ind(path) = ty.head().kind() else { return false };
        let Some(mut arity) = self.development.inductive(*path).map(|it| it.arity()) else { return false };
        while let Kind::Pi(_, domain, rest) = arity.kind() {
            if *conclusion(domain) == Term::prop() {
                return true;
            }
            arity = rest;
        }
        false
    }
}
