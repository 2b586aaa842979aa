//! Reads types as formulas of first-order logic. Definitions are unfolded, and inductive types count by their shape.

use quod_elab::reduce::{Delta, Flags};
use quod_elab::{Context, Engine, Global, InductiveType, Result};
use quod_kernel::{Kind, Term, with_stack};

use crate::tactics::case::Signature;

/// The connective at the head of a type.
pub(super) enum Shape<'w> {
    Atom,
    Implies(Term, Term),
    /// The domain, and the body under its binder.
    Forall(Term, Term),
    /// A type that is not recursive and whose fields depend on no other field: `False`, `and`, `or` and their like.
    /// It may have indices only if a constructor has no field, as with `eq`.
    Cases(InductiveType<'w>),
    /// One constructor whose later fields depend on the first alone.
    Exists(InductiveType<'w>),
}

/// Whether a constructor has no field. A hypothesis of such a type says nothing that the rules can use.
pub(super) fn has_constant_constructor(ty: &InductiveType) -> bool {
    ty.inductive.constructors().iter().any(|constructor| constructor.field_count == 0)
}

/// The atoms of a formula. Its bound variables are holes: the loose `Rel`s, of which the outermost variable is 0.
#[derive(Default)]
pub(super) struct Atoms {
    /// Those that would have to be proved.
    pub wanted: Vec<Term>,
    /// Those that could be assumed.
    pub given: Vec<Term>,
    pub holes: u32,
    /// Whether some part may close a goal with no partner, so that any instance is worth trying.
    pub needs_no_partner: bool,
}

pub(super) struct Reader<'a, 'w> {
    pub engine: &'a Engine<'w>,
    pub context: &'a Context,
    /// The coercions, which stay folded.
    pub folded: &'a [Global],
}

impl<'w> Reader<'_, 'w> {
    fn flags(&self) -> Flags<'_> {
        Flags { delta: Delta::Except(self.folded), ..Flags::ALL }
    }

    /// The form in which formulas are compared.
    pub fn normal(&self, ty: &Term) -> Result<Term> {
        self.engine.normalize(self.context, ty, self.flags())
    }

    pub fn shape(&self, ty: &Term) -> Result<Shape<'w>> {
        let mut ty = self.engine.whnf_with(self.context, ty, self.flags())?;
        if Global::of(ty.head()).is_some_and(|head| matches!(head, Global::Const(_)) && !self.folded.contains(&head)) {
            ty = self.engine.whnf_through_opaque(self.context, &ty)?;
        }
        match ty.head().kind() {
            Kind::Pi(_, domain, body) if body.uses_rel(0) => Ok(Shape::Forall(domain.clone(), body.clone())),
            Kind::Pi(_, premise, body) => Ok(Shape::Implies(premise.clone(), body.instantiate_one(premise))),
            Kind::Ind(_) => {
                self.engine.as_inductive(self.context, &ty)?.map_or(Ok(Shape::Atom), |ty| self.inductive(ty))
            }
            _ => Ok(Shape::Atom),
        }
    }

    fn inductive(&self, ty: InductiveType<'w>) -> Result<Shape<'w>> {
        let inductive = ty.inductive;
        let is_plain = ty.indices.is_empty() || inductive.constructors().is_empty() || has_constant_constructor(&ty);
        if inductive.is_recursive() || inductive.block().len() > 1 || !is_plain {
            return Ok(Shape::Atom);
        }
        let parameters = inductive.parameter_count() as usize;
        let is_independent_after = |skipped: usize| {
            inductive.constructors().iter().all(|constructor| {
                let bodies = std::iter::successors(Some(&constructor.ty), |ty| match ty.kind() {
                    Kind::Pi(_, _, body) | Kind::Let(_, _, _, body) => Some(body),
                    _ => None,
                });
                bodies.skip(skipped + 1).all(|body| !body.uses_rel(0))
            })
        };
        Ok(if is_independent_after(parameters) {
            Shape::Cases(ty)
        } else if inductive.constructors().len() == 1 && ty.indices.is_empty() && is_independent_after(parameters + 1) {
            Shape::Exists(ty)
        } else {
            Shape::Atom
        })
    }

    pub fn signature(&self, ty: &InductiveType, constructor: usize) -> Result<Signature> {
        Signature::of(self.engine, self.context, ty.constructor_type(constructor))
    }

    /// The atoms of a formula that `is_wanted`, or else assumed.
    pub fn atoms(&self, ty: &Term, is_wanted: bool) -> Result<Atoms> {
        let mut atoms = Atoms::default();
        self.collect(ty, is_wanted, &mut Vec::new(), &mut atoms)?;
        Ok(atoms)
    }

    /// The atoms of a hint, whose premises do not count.
    pub fn atoms_of_conclusion(&self, mut ty: &Term) -> Result<Atoms> {
        let (mut atoms, mut holes) = (Atoms::default(), Vec::new());
        while let Kind::Pi(_, _, body) = ty.kind() {
            holes.push(atoms.new_hole());
            ty = body;
        }
        self.collect(ty, false, &mut holes, &mut atoms)?;
        Ok(Atoms { needs_no_partner: false, ..atoms })
    }

    /// `holes` stand for the binders around `ty`.
    fn collect(&self, ty: &Term, is_wanted: bool, holes: &mut Vec<Term>, atoms: &mut Atoms) -> Result<()> {
        let (outer, shape) = (holes.len(), self.shape(ty)?);
        if matches!(&shape, Shape::Atom) || matches!(&shape, Shape::Cases(ty) if has_constant_constructor(ty)) {
            let atom = self.normal(ty)?.instantiate(holes);
            // A bare hole would fit every atom.
            if !matches!(atom.kind(), Kind::Rel(_)) {
                if is_wanted { &mut atoms.wanted } else { &mut atoms.given }.push(atom);
            }
        }
        with_stack(|| match &shape {
            Shape::Atom => Ok(()),
            Shape::Implies(premise, conclusion) => {
                self.collect(premise, !is_wanted, holes, atoms)?;
                self.collect(conclusion, is_wanted, holes, atoms)
            }
            Shape::Forall(_, body) => {
                holes.push(atoms.new_hole());
                self.collect(body, is_wanted, holes, atoms)
            }
            Shape::Cases(ty) | Shape::Exists(ty) => {
                let constructors = ty.inductive.constructors().len();
                atoms.needs_no_partner |= if is_wanted { has_constant_constructor(ty) } else { constructors == 0 };
                for constructor in 0..constructors {
                    holes.truncate(outer);
                    for (position, field) in self.signature(ty, constructor)?.fields.iter().enumerate() {
                        if position > 0 || matches!(shape, Shape::Cases(_)) {
                            self.collect(&field.ty, is_wanted, holes, atoms)?;
                        }
                        holes.push(atoms.new_hole());
                    }
                }
                Ok(())
            }
        })?;
        holes.truncate(outer);
        Ok(())
    }
}

impl Atoms {
    fn new_hole(&mut self) -> Term {
        self.holes += 1;
        Term::rel(self.holes - 1)
    }
}
