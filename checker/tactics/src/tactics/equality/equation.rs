//! Proofs of equalities, and the terms that can be built from them.

use quod_elab::{Context, Engine, Result};
use quod_kernel::{Match, Name, Term, anonymous};
use quod_syntax::Orientation;

use crate::goal::Goals;
use crate::{Goal, logic};

/// `proof : @eq ty left right`. No part has loose `Rel`s.
#[derive(Clone)]
pub struct Equation {
    pub proof: Term,
    pub ty: Term,
    pub left: Term,
    pub right: Term,
}

impl Equation {
    /// `None` unless `statement` is visibly an equality.
    pub fn visible(proof: Term, statement: &Term) -> Option<Equation> {
        let [ty, left, right] = logic::as_equality(statement)?.clone();
        Some(Equation { proof, ty, left, right })
    }

    /// `None` unless `statement` reduces to an equality.
    pub fn of(engine: &Engine, context: &Context, proof: Term, statement: &Term) -> Result<Option<Equation>> {
        Ok(Equation::visible(proof, &engine.instantiate(&engine.whnf_through_opaque(context, statement)?)))
    }

    pub fn of_hypothesis(engine: &Engine, goal: Goal, name: Name) -> Result<Option<Equation>> {
        let hypothesis = engine.hypothesis(goal, name)?;
        Equation::of(engine, &engine.context(goal), hypothesis.var(), &hypothesis.ty)
    }

    /// `left = right` for two convertible terms.
    pub fn by_conversion(ty: Term, left: Term, right: Term) -> Equation {
        Equation { proof: logic::reflexivity(ty.clone(), left.clone()), ty, left, right }
    }

    /// With the values of the evars that have one.
    pub fn instantiated(&self, engine: &Engine) -> Equation {
        let [proof, ty, left, right] =
            [&self.proof, &self.ty, &self.left, &self.right].map(|part| engine.instantiate(part));
        Equation { proof, ty, left, right }
    }

    pub fn statement(&self) -> Term {
        logic::equality(self.ty.clone(), self.left.clone(), self.right.clone())
    }

    pub fn reversed(&self) -> Equation {
        let Equation { proof, ty, left, right } = self.clone();
        Equation {
            proof: logic::lemma("eq_sym", [ty.clone(), left.clone(), right.clone(), proof]),
            ty,
            left: right,
            right: left,
        }
    }

    /// The equation as it reads in that direction.
    pub fn oriented(&self, orientation: Orientation) -> Equation {
        match orientation {
            Orientation::LeftToRight => self.clone(),
            Orientation::RightToLeft => self.reversed(),
        }
    }

    /// The side that rewriting in that direction replaces, and the side that it puts there.
    pub fn sides(&self, orientation: Orientation) -> (&Term, &Term) {
        match orientation {
            Orientation::LeftToRight => (&self.left, &self.right),
            Orientation::RightToLeft => (&self.right, &self.left),
        }
    }

    /// Turns a proof of `family` at the left side into one at the right side. `Rel(0)` marks the place in `family`.
    pub fn transport(&self, family: &Term, proof: Term) -> Term {
        self.transport_dependently(family.lift(1), proof)
    }

    /// As [`Equation::transport`], where `Rel(1)` marks the place of the side and `Rel(0)` that of the equation's proof.
    fn transport_dependently(&self, family: Term, proof: Term) -> Term {
        let general = logic::equality(self.ty.clone(), self.left.clone(), Term::rel(0));
        let motive = Term::lambda(anonymous(), self.ty.clone(), Term::lambda(anonymous(), general, family));
        Term::case(Match {
            inductive: logic::equality_path(),
            motive,
            scrutinee: self.proof.clone(),
            branches: [proof].into(),
        })
    }

    /// Turns a proof of the statement that rewriting in that direction yields into a proof of the original one. In
    /// `family`, `Rel(1)` marks the side that is replaced, and `Rel(0)` the equation's proof, which becomes `eq_refl`.
    pub fn undo_rewriting(
        &self,
        engine: &Engine,
        context: &Context,
        orientation: Orientation,
        family: &Term,
        proof: Term,
    ) -> Result<Term> {
        let (old, new) = self.sides(orientation);
        let sort = engine.sort_of(context, &family.instantiate(&[old.clone(), self.proof.clone()]))?;
        Ok(match orientation {
            // Scripts go on to reason about a value that tactics have built, and expect Rocq's lemmas in it.
            _ if !(family.uses_rel(0) || sort.is_prop() && engine.evars.are_concealed) => {
                let principle = match orientation {
                    Orientation::RightToLeft if sort.is_prop() => "eq_ind",
                    Orientation::LeftToRight if sort.is_prop() => "eq_ind_r",
                    Orientation::RightToLeft => "eq_rect",
                    Orientation::LeftToRight if sort.is_set() => "eq_rec_r",
                    Orientation::LeftToRight => "eq_rect_r",
                };
                let predicate = Term::lambda(engine.initial_of(&self.ty), self.ty.clone(), family.instantiate_one(old));
                let arguments = [self.ty.clone(), new.clone(), predicate, proof, old.clone(), self.proof.clone()];
                logic::lemma(principle, arguments)
            }
            Orientation::RightToLeft => self.transport_dependently(family.clone(), proof),
            Orientation::LeftToRight if !family.uses_rel(0) => {
                self.reversed().transport_dependently(family.clone(), proof)
            }
            Orientation::LeftToRight => self.transport_backwards(family, proof),
        })
    }

    /// From `family` at the right side and `eq_refl`, to `family` at the left side and the equation's proof. A `match`
    /// varies the right side only, so this goes along the reversed equation, and then undoes the double reversal.
    /// `proof` stays a branch of matches, where the guard of a `fix` or `cofix` allows a call.
    fn transport_backwards(&self, family: &Term, proof: Term) -> Term {
        let general = |left: &Term| Equation {
            proof: Term::rel(0),
            ty: self.ty.clone(),
            left: left.clone(),
            right: Term::rel(1),
        };
        let along_reversed = family.instantiate(&[Term::rel(1), general(&self.right).reversed().proof]);
        let twice_reversed = self.reversed().transport_dependently(along_reversed, proof);
        let involution = |equation: &Equation| {
            logic::equality(equation.statement(), equation.reversed().reversed().proof, equation.proof.clone())
        };
        let trivial = Equation::by_conversion(self.ty.clone(), self.left.clone(), self.left.clone());
        let base_case = logic::reflexivity(trivial.statement(), trivial.proof);
        let cancellation = Equation {
            proof: self.transport_dependently(involution(&general(&self.left)), base_case),
            ty: self.statement(),
            left: self.reversed().reversed().proof,
            right: self.proof.clone(),
        };
        cancellation.transport(&family.instantiate(&[self.left.clone(), Term::rel(0)]), twice_reversed)
    }

    /// `left = right` at `ty`, where `image` is `left` at the left side of this equation and `right` at the other.
    pub fn mapped(&self, engine: &Engine, image: Term, ty: Term, [left, right]: [Term; 2]) -> Equation {
        if engine.evars.are_concealed {
            return Equation::by_conversion(ty, left.clone(), left).continued(self, image, right);
        }
        let function = Term::lambda("e".into(), self.ty.clone(), image);
        let arguments = [self.ty.clone(), ty.clone(), function, self.left.clone(), self.right.clone()];
        Equation { proof: logic::lemma("f_equal", arguments.into_iter().chain([self.proof.clone()])), ty, left, right }
    }

    /// From `a = b` and `next : c = d`, a proof of `a = right`, where `image` is `b` at `c` and `right` at `d`.
    pub fn continued(self, next: &Equation, image: Term, right: Term) -> Equation {
        let family = logic::equality(self.ty.clone(), self.left.clone(), image);
        Equation { proof: next.transport(&family, self.proof), right, ..self }
    }
}
