//! From one relation to a larger one, by the terms that Rocq builds: a script can print a definition that was made by
//! rewriting, and spell out its parts.

use quod_elab::class::INSTANCES;
use quod_elab::{Context, Engine, Result};
use quod_kernel::{Path, Relation, Term};

use super::change::Change;
use super::vocabulary::{
    Directed, MORPHISMS, Property, RELATION_CLASSES, arguments_of, carrier, constant, flipped, is_equality, is_iff,
};
use crate::logic;
use crate::search::instances::{find_instance_of, options_of};

pub enum Weakening {
    /// Functions on proofs, to be applied in order.
    Steps(Vec<Term>),
    /// `inclusion` is an instance of `subrelation` from the known relation, which runs forwards, to `larger`.
    Included { larger: Term, inclusion: Term, sides: [Term; 2] },
}

pub fn unify(engine: &mut Engine, context: &Context, left: &Term, right: &Term) -> Result<bool> {
    let options = options_of(engine, *INSTANCES);
    Ok(left == right || engine.unify_with(context, left, right, Relation::Equal, options)?)
}

impl Weakening {
    /// From a proof that `change` respects `known` to one that it respects `wanted`.
    pub fn find(
        engine: &mut Engine,
        context: &Context,
        change: &Change,
        known: &Directed,
        wanted: &Directed,
    ) -> Result<Option<Weakening>> {
        let (known, wanted) = (known.normal(engine, context)?, wanted.normal(engine, context)?);
        if is_iff(&known.relation) && wanted.is_implication() {
            return Ok(Some(Weakening::to_implication(change, &known, &wanted)));
        }
        let [left, right] = known.order(&change.from, &change.to);
        let is_aligned = known.is_converse == wanted.is_converse;
        let checkpoint = engine.evars.checkpoint();
        if unify(engine, context, &known.relation, &wanted.relation)? {
            if is_aligned {
                return Ok(Some(Weakening::Steps(Vec::new())));
            }
            if let Some(symmetry) = Property::Symmetric.proof(engine, context, &engine.instantiate(&known.relation))? {
                return Ok(Some(Weakening::Steps(vec![Term::app(symmetry, [left, right])])));
            }
            engine.evars.restore(&checkpoint);
        }
        if known.is_unknown() || wanted.is_unknown() {
            return Ok(None);
        }
        let ty = carrier(engine, context, &known.relation)?;
        if is_equality(&known.relation) {
            let Some(reflexivity) = Property::Reflexive.proof(engine, context, &wanted.relation)? else {
                return Ok(None);
            };
            let reflexivity = Term::app(reflexivity, [left.clone()]);
            let sides = Directed { is_converse: !is_aligned, ..wanted.clone() }.order(&left, &Term::rel(0));
            let family = Term::lambda("x".into(), ty.clone(), Term::app(wanted.relation, sides));
            return Ok(Some(Weakening::Steps(vec![logic::lemma("eq_ind", [ty, left, family, reflexivity, right])])));
        }
        let inclusion = |engine: &mut Engine, larger: Term| {
            let statement = constant(RELATION_CLASSES, "subrelation", [ty.clone(), known.relation.clone(), larger]);
            find_instance_of(engine, context, statement)
        };
        let larger = if is_aligned { wanted.relation.clone() } else { flipped(&ty, &wanted.relation) };
        if let Some(inclusion) = inclusion(engine, larger.clone())? {
            return Ok(Some(match known.is_converse {
                true => Weakening::Steps(vec![Term::app(inclusion, [left, right])]),
                false => Weakening::Included { larger, inclusion, sides: [left, right] },
            }));
        }
        if !is_aligned && let Some(included) = inclusion(engine, wanted.relation.clone())? {
            if let Some(symmetry) = Property::Symmetric.proof(engine, context, &known.relation)? {
                let symmetry = Term::app(symmetry, [left.clone(), right.clone()]);
                return Ok(Some(Weakening::Steps(vec![symmetry, Term::app(included, [right, left])])));
            }
            let symmetry = Property::Symmetric.proof(engine, context, &wanted.relation)?;
            let steps = |symmetry| [included, symmetry].map(|step| Term::app(step, [left.clone(), right.clone()]));
            return Ok(symmetry.map(|symmetry| Weakening::Steps(steps(symmetry).into())));
        }
        Ok(None)
    }

    /// From `iff` to `impl`, which needs no search. An equivalence that runs backwards is first turned round.
    fn to_implication(change: &Change, known: &Directed, wanted: &Directed) -> Weakening {
        let (larger, name) = match wanted.is_converse {
            true => (flipped(&Term::prop(), &wanted.relation), "iff_flip_impl_subrelation"),
            false => (wanted.relation.clone(), "iff_impl_subrelation"),
        };
        let (inclusion, sides) = (constant(MORPHISMS, name, []), [change.from.clone(), change.to.clone()]);
        if known.is_converse {
            let symmetry = logic::lemma("iff_sym", known.order(&change.from, &change.to));
            return Weakening::Steps(vec![symmetry, Term::app(inclusion, sides)]);
        }
        Weakening::Included { larger, inclusion, sides }
    }

    pub fn apply(self, proof: Term) -> Term {
        match self {
            Weakening::Steps(steps) => steps.into_iter().fold(proof, |proof, step| Term::app(step, [proof])),
            Weakening::Included { inclusion, sides, .. } => Term::app(inclusion, sides.into_iter().chain([proof])),
        }
    }
}

/// `proof : Proper signature function`.
pub struct Morphism {
    pub function: Term,
    pub signature: Term,
    pub proof: Term,
}

impl Morphism {
    /// The proof for the whole application, from what the signature asks of each argument. As far as the signature
    /// allows, it is the instance that is weakened, and then specialised to the leading arguments that stay.
    pub fn applied(mut self, mut weakening: Weakening, arguments: &[Change], mut premises: &[Vec<Term>]) -> Term {
        if let Weakening::Included { larger, inclusion, .. } = &weakening
            && let Some(weakened) = self.weakened(arguments.len(), larger, inclusion)
        {
            (self, weakening) = (weakened, Weakening::Steps(Vec::new()));
        }
        for _ in arguments.iter().take_while(|argument| argument.is_same()) {
            let [argument, _, related] = &premises[0][..] else { break };
            let Some(specialised) = self.specialised(argument, related) else { break };
            (self, premises) = (specialised, &premises[1..]);
        }
        weakening.apply(Term::app(self.proof, premises.concat()))
    }

    /// The same with `larger` as the relation of the result after `arity` arguments, given the `inclusion` in it.
    /// `None` unless the signature is written with that many arrows.
    fn weakened(&self, arity: usize, larger: &Term, inclusion: &Term) -> Option<Morphism> {
        let (mut arrows, mut rest) = (Vec::new(), &self.signature);
        for _ in 0..arity {
            let arrow @ [_, _, _, result] = arguments_of(rest, MORPHISMS, "respectful")?;
            arrows.push(arrow.clone());
            rest = result;
        }
        let [domain, codomain, ..] = arrows.first()?.clone();
        let (mut signature, mut inclusion) = (larger.clone(), inclusion.clone());
        for [domain, codomain, argument, result] in arrows.into_iter().rev() {
            let same = constant(MORPHISMS, "subrelation_refl", [domain.clone(), argument.clone()]);
            let parts = [&domain, &codomain, &argument, &argument, &same, &result, &signature, &inclusion];
            inclusion = constant(MORPHISMS, "subrelation_respectful", parts.map(Term::clone));
            signature = constant(MORPHISMS, "respectful", [domain, codomain, argument, signature]);
        }
        let (ty, unit) = (Term::arrow(domain, codomain), Term::construct(Path::new("Coq.Init.Datatypes", "unit"), 0));
        let parts = [&ty, &self.signature, &self.function, &self.proof, &signature, &unit, &inclusion];
        let proof = constant(MORPHISMS, "subrelation_proper", parts.map(Term::clone));
        Some(Morphism { function: self.function.clone(), signature, proof })
    }

    /// The function with a first argument that stays, given the proof that it is `related` to itself.
    fn specialised(&self, argument: &Term, related: &Term) -> Option<Morphism> {
        let arrow @ [_, _, _, result] = arguments_of(&self.signature, MORPHISMS, "respectful")?;
        let parts = arrow.iter().chain([&self.function, &self.proof, argument, related]);
        Some(Morphism {
            function: Term::app(self.function.clone(), [argument.clone()]),
            signature: result.clone(),
            proof: constant(MORPHISMS, "Reflexive_partial_app_morphism", parts.cloned()),
        })
    }
}

/// A proof of `relation term term`, by reflexivity or because the term is proper.
pub fn self_related(engine: &mut Engine, context: &Context, term: &Term, relation: &Term) -> Result<Option<Term>> {
    let ty = carrier(engine, context, relation)?;
    let Some(reflexivity) = Property::Reflexive.proof(engine, context, relation)? else {
        return find_instance_of(engine, context, constant(MORPHISMS, "Proper", [ty, relation.clone(), term.clone()]));
    };
    if is_equality(relation) {
        return Ok(Some(constant(MORPHISMS, "eq_proper_proxy", [relation.args()[0].clone(), term.clone()])));
    }
    let proxy = constant(MORPHISMS, "reflexive_reflexive_proxy", [ty.clone(), relation.clone(), reflexivity]);
    Ok(Some(constant(MORPHISMS, "reflexive_proper_proxy", [ty, relation.clone(), proxy, term.clone()])))
}
