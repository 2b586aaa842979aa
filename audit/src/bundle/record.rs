//! One constant or one block of inductive types, as a bundle holds it.

use quod_kernel::{Bypasses, Checks, ConstantKind, Env, InductiveEntry, InductiveTypeEntry, Name, Path, Term};

use super::section::{Decoder, Encoder, Section};
use super::wire::{Malformed, Result, Writer};

const AXIOM: u32 = 0;
const DEFINITION: u32 = 1;
const THEOREM: u32 = 2;
const BLOCK: u32 = 3;
const COINDUCTIVE_BLOCK: u32 = 4;

/// A name that a record declares. Its kind and line are for reports, and nothing rests on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member {
    pub path: Path,
    /// Such as `theorem` or `record`.
    pub kind: Name,
    pub line: u32,
}

/// What a door of the kernel is given.
#[derive(Clone, Debug)]
pub enum Content {
    Axiom { ty: Term },
    Definition { ty: Term, body: Term },
    Theorem { ty: Term, proof: Option<Term> },
    Block(InductiveEntry),
}

/// The terms stay encoded until they are asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record<'a> {
    /// One for a constant, and one for each type of a block.
    pub(super) members: Vec<Member>,
    pub(super) statement: Section<'a>,
    pub(super) proof: Option<Section<'a>>,
}

impl Content {
    /// What `env` has at `path`, with the checks that it passes. `proof` is that of a theorem, with its bypasses.
    pub fn of(env: &Env, path: Path, proof: Option<(Term, Bypasses)>) -> Option<(Content, Checks)> {
        let passed = |a: Bypasses, b: Bypasses| Checks {
            guard: !(a.guard || b.guard),
            positivity: !(a.positivity || b.positivity),
            universes: !(a.universes || b.universes),
        };
        if let Some(inductive) = env.inductive(path) {
            let block: Vec<_> = inductive.block().iter().map(|&path| env.inductive(path)).collect::<Option<_>>()?;
            let types = block.iter().map(|ty| InductiveTypeEntry {
                path: ty.path(),
                arity: ty.arity().clone(),
                constructors: ty.constructors().iter().map(|it| (it.name, it.ty.clone())).collect(),
            });
            let template = block.iter().any(|ty| ty.is_template());
            let entry = InductiveEntry {
                parameter_count: inductive.parameter_count(),
                types: types.collect(),
                template,
                is_coinductive: inductive.is_coinductive(),
            };
            return Some((Content::Block(entry), passed(inductive.bypasses(), Bypasses::default())));
        }
        let constant = env.constant(path)?;
        let (ty, (proof, in_proof)) = (constant.ty().clone(), proof.unzip());
        let content = match constant.kind() {
            ConstantKind::Axiom => Content::Axiom { ty },
            ConstantKind::Definition => Content::Definition { ty, body: constant.body()?.clone() },
            ConstantKind::Opaque => Content::Theorem { ty, proof: Some(proof?) },
        };
        Some((content, passed(constant.bypasses(), in_proof.unwrap_or_default())))
    }

    pub fn terms(&self) -> Vec<&Term> {
        match self {
            Content::Axiom { ty } => vec![ty],
            Content::Definition { ty, body } => vec![ty, body],
            Content::Theorem { ty, proof } => [ty].into_iter().chain(proof).collect(),
            Content::Block(entry) => {
                let types = entry.types.iter();
                types.flat_map(|ty| [&ty.arity].into_iter().chain(ty.constructors.iter().map(|it| &it.1))).collect()
            }
        }
    }
}

fn encode_statement(content: &Content, checks: Checks) -> Section<'static> {
    let (mut encoder, mut root) = (Encoder::default(), Writer::default());
    [checks.guard, checks.positivity, checks.universes].into_iter().for_each(|is_on| root.number(is_on.into()));
    let mut constant = |form, terms: &[&Term]| {
        root.number(form);
        terms.iter().for_each(|term| encoder.term(&mut root, term));
    };
    match content {
        Content::Axiom { ty } => constant(AXIOM, &[ty]),
        Content::Definition { ty, body } => constant(DEFINITION, &[ty, body]),
        Content::Theorem { ty, .. } => constant(THEOREM, &[ty]),
        Content::Block(entry) => {
            let form = if entry.is_coinductive { COINDUCTIVE_BLOCK } else { BLOCK };
            [form, entry.parameter_count, entry.template.into()].into_iter().for_each(|number| root.number(number));
            for ty in &entry.types {
                encoder.term(&mut root, &ty.arity);
                root.list(&ty.constructors, |root, (name, ty)| {
                    encoder.name(root, *name);
                    encoder.term(root, ty);
                });
            }
        }
    }
    encoder.finish(root)
}

fn encode_proof(proof: &Term) -> Section<'static> {
    let (mut encoder, mut root) = (Encoder::default(), Writer::default());
    encoder.term(&mut root, proof);
    encoder.finish(root)
}

/// A section is canonical if what it decodes to encodes to it again.
fn ensure_canonical(section: &Section, encoded_again: &Section) -> Result<()> {
    if section == encoded_again { Ok(()) } else { Err(Malformed("its encoding is not canonical")) }
}

impl Record<'_> {
    /// `members` name the constant, or the types of the block in order. The terms have no variable and no evar.
    pub fn new(members: Vec<Member>, content: &Content, checks: Checks) -> Record<'static> {
        assert!(!members.is_empty(), "a record declares something");
        let proof = if let Content::Theorem { proof, .. } = content { proof.as_ref().map(encode_proof) } else { None };
        Record { members, statement: encode_statement(content, checks), proof }
    }

    pub fn members(&self) -> &[Member] {
        &self.members
    }

    /// The first member, by which the record is known in errors.
    pub fn first(&self) -> Member {
        self.members[0]
    }

    /// All but the proof, with the checks that the record is to pass.
    pub(super) fn statement(&self) -> Result<(Content, Checks)> {
        let mut decoder = Decoder::new(&self.statement)?;
        let input = &mut decoder.input;
        let checks = Checks { guard: input.flag()?, positivity: input.flag()?, universes: input.flag()? };
        let content = match (input.number()?, self.members.len(), &self.proof) {
            (AXIOM, 1, None) => Content::Axiom { ty: decoder.term()? },
            (DEFINITION, 1, None) => Content::Definition { ty: decoder.term()?, body: decoder.term()? },
            (THEOREM, 1, Some(_)) => Content::Theorem { ty: decoder.term()?, proof: None },
            (form @ (BLOCK | COINDUCTIVE_BLOCK), _, None) => {
                let (parameter_count, template) = (input.number()?, input.flag()?);
                let types = self.members.iter().map(|&Member { path, .. }| {
                    let arity = decoder.term()?;
                    let constructors = decoder.list(|decoder| Ok((decoder.name()?, decoder.term()?)))?;
                    Ok(InductiveTypeEntry { path, arity, constructors })
                });
                Content::Block(InductiveEntry {
                    parameter_count,
                    types: types.collect::<Result<_>>()?,
                    template,
                    is_coinductive: form == COINDUCTIVE_BLOCK,
                })
            }
            _ => return Err(Malformed("it is not an axiom, a definition, a theorem with its proof, or a block")),
        };
        ensure_canonical(&self.statement, &encode_statement(&content, checks))?;
        Ok((content, checks))
    }

    pub(super) fn proof(&self) -> Result<Term> {
        let section = self.proof.as_ref().ok_or(Malformed("it has no proof"))?;
        let proof = Decoder::new(section)?.term()?;
        ensure_canonical(section, &encode_proof(&proof))?;
        Ok(proof)
    }

    /// Everything, with the checks that the record is to pass. Nothing says that it is well-typed.
    pub fn content(&self) -> Result<(Content, Checks)> {
        let (mut content, checks) = self.statement()?;
        if let Content::Theorem { proof, .. } = &mut content {
            *proof = Some(self.proof()?);
        }
        Ok((content, checks))
    }
}
