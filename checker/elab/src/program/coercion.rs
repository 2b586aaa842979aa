//! The coercions of `Program`: out of a subset, into one, and along equations. What they need proved is left as holes.

use quod_kernel::{Kind, Relation, Term, with_stack};

use super::library::{DEPENDENT_PAIR, PRODUCT, Pairing, SUBSET, equality, logic};
use crate::pretype::Typed;
use crate::typing::final_sort;
use crate::{Context, Engine, EvarRole, Local, Result};

impl Engine<'_> {
    /// The element, if the type of `found` is a subset.
    fn subset_element(&self, context: &Context, found: &Typed) -> Result<Option<Typed>> {
        let ty = self.whnf(context, &self.instantiate(&found.ty))?;
        Ok(SUBSET.parameters(&ty).map(|parameters| {
            let [term, _] = SUBSET.components(parameters, &found.term);
            Typed { term, ty: parameters[0].clone() }
        }))
    }

    /// `found`, taken out of all the subsets that it is in.
    pub(crate) fn without_subsets(&self, context: &Context, mut found: Typed) -> Result<Typed> {
        while let Some(element) = self.subset_element(context, &found)? {
            found = element;
        }
        Ok(found)
    }

    /// As [`Engine::coerce_to`], with the coercions of `Program` where the declared ones fail.
    pub(crate) fn coerce_by_proofs(
        &mut self,
        context: &Context,
        found: &Typed,
        wanted: &Term,
    ) -> Result<Option<Typed>> {
        self.world.check_interrupt()?;
        let checkpoint = self.evars.checkpoint();
        if let Some(coerced) = self.coerce_to(context, found, wanted)? {
            return Ok(Some(coerced));
        }
        self.evars.restore(&checkpoint);
        let term = with_stack(|| self.coerce_by_shape(context, found, wanted))?;
        Ok(term.map(|term| Typed { term, ty: wanted.clone() }))
    }

    fn coerce_by_shape(&mut self, context: &Context, found: &Typed, wanted: &Term) -> Result<Option<Term>> {
        if let Some(element) = self.subset_element(context, found)? {
            return Ok(self.coerce_by_proofs(context, &element, wanted)?.map(|coerced| coerced.term));
        }
        let own = self.whnf(context, &self.instantiate(&found.ty))?;
        let other = self.whnf(context, &self.instantiate(wanted))?;
        if let Some(parameters) = SUBSET.parameters(&other) {
            let Some(element) = self.coerce_by_proofs(context, found, &parameters[0])? else { return Ok(None) };
            let proof = self.evars.fresh(context, SUBSET.second_type(parameters, &element.term), EvarRole::Hole);
            return Ok(Some(SUBSET.pair(parameters, [element.term, proof])));
        }
        for pairing in [PRODUCT, DEPENDENT_PAIR] {
            if let (Some(own), Some(other)) = (pairing.parameters(&own), pairing.parameters(&other)) {
                return self.coerce_pair(context, &pairing, &found.term, own, other);
            }
        }
        if matches!(own.kind(), Kind::Pi(..)) {
            let coerced = self.coerce_function(context, found, wanted, Engine::coerce_by_proofs)?;
            return Ok(coerced.map(|coerced| coerced.term));
        }
        if own.args().is_empty() || own.head() != other.head() || own.args().len() != other.args().len() {
            return Ok(None);
        }
        self.transport(context, found.term.clone(), &own, other.args())
    }

    fn coerce_pair(
        &mut self,
        context: &Context,
        pairing: &Pairing,
        pair: &Term,
        own: &[Term; 2],
        wanted: &[Term; 2],
    ) -> Result<Option<Term>> {
        let [first, second] = pairing.components(own, pair);
        let second = Typed { term: second, ty: pairing.second_type(own, &first) };
        let first = Typed { term: first, ty: own[0].clone() };
        let Some(first) = self.coerce_by_proofs(context, &first, &wanted[0])? else { return Ok(None) };
        let second = self.coerce_by_proofs(context, &second, &pairing.second_type(wanted, &first.term))?;
        Ok(second.map(|second| pairing.pair(wanted, [first.term, second.term])))
    }

    /// Takes `term` from the type `family` to the same head at `wanted`, by one equation for each argument that
    /// differs. Types are never equated.
    fn transport(&mut self, context: &Context, mut term: Term, family: &Term, wanted: &[Term]) -> Result<Option<Term>> {
        let mut arguments = family.args().to_vec();
        for (position, target) in wanted.iter().enumerate() {
            let source = arguments[position].clone();
            if self.unify(context, &source, target, Relation::Equal)? {
                continue;
            }
            let ty = self.type_of(context, &source)?;
            if final_sort(&self.whnf(context, &self.instantiate(&ty))?).is_some() {
                return Ok(None);
            }
            let variable = Local::assume(context.temporary_name(), ty.clone());
            arguments[position] = variable.var();
            let motive = variable.bind("x".into(), &Term::app(family.head().clone(), arguments.clone()), Term::lambda);
            if self.attempt(|engine| engine.check(context, &Term::app(motive.clone(), [target.clone()])))?.is_none() {
                return Ok(None);
            }
            arguments[position] = target.clone();
            let proof = self.evars.fresh(context, equality(&ty, &source, target), EvarRole::Hole);
            term = Term::app(Term::constant(logic("eq_rect")), [ty, source, motive, term, target.clone(), proof]);
        }
        Ok(Some(term))
    }
}
