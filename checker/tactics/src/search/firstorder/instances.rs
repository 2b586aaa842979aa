//! Finds the terms at which a quantified formula is worth using: those that make one of its atoms meet another.

use std::cmp::Reverse;
use std::rc::Rc;

use quod_elab::{Context, Engine, Local, Result, fail};
use quod_kernel::{Kind, Term, with_stack};

use super::formula::{Atoms, Reader, Shape};
use super::sequent::{Formula, Sequent, Source};
use super::unification::{Unifier, as_hole, map_holes};

#[derive(Clone, PartialEq)]
pub(super) enum Instance {
    /// Any term would do.
    Arbitrary,
    /// Its loose `Rel`s, numbered as they first occur, become the variables of a new quantifier.
    Term(Term),
}

impl Instance {
    fn of(value: &Term) -> Instance {
        if as_hole(value, 0).is_some() {
            return Instance::Arbitrary;
        }
        let mut holes = Vec::new();
        Instance::Term(map_holes(value, |hole| {
            let known = holes.iter().position(|&known| known == hole);
            Term::rel(known.unwrap_or_else(|| {
                holes.push(hole);
                holes.len() - 1
            }) as u32)
        }))
    }

    /// Whether making `other` after this one adds nothing.
    fn covers(&self, engine: &Engine, other: &Instance) -> bool {
        match (self, other) {
            (Instance::Term(general), Instance::Term(special)) if general.loose_bound() > special.loose_bound() => {
                Unifier::new(engine, general.loose_bound()).unify(general, &special.lift(general.loose_bound()), 0)
            }
            _ => self == other,
        }
    }
}

pub(super) struct Candidate<'w> {
    pub formula: Rc<Formula<'w>>,
    pub instance: Instance,
    /// How deep the variable lies in the atom that suggests the instance. A deeper one is less likely a coincidence.
    weight: u32,
}

/// The new instances of the `quantified` formulas, the most promising first.
pub(super) fn candidates<'w>(
    reader: &Reader,
    sequent: &Sequent<'w>,
    quantified: &[Rc<Formula<'w>>],
) -> Result<Vec<Candidate<'w>>> {
    let atomic_conclusion = sequent.conclusion.iter().filter(|formula| matches!(formula.shape, Shape::Atom));
    let plain = Atoms {
        wanted: atomic_conclusion.map(|formula| formula.normal.clone()).collect(),
        given: sequent.atoms.iter().map(|formula| formula.normal.clone()).collect(),
        ..Atoms::default()
    };
    let mut partners = vec![Ok(&plain)];
    sequent.agenda.for_each(&mut |formula| partners.push(formula.atoms(reader)));
    let partners = partners.into_iter().collect::<Result<Vec<&Atoms>>>()?;

    let mut candidates = Vec::new();
    for formula in quantified {
        reader.engine.world.check_interrupt()?;
        let is_new = |instance: &Instance| {
            let mut made = sequent.made.iter().filter(|(source, _)| *source == formula.source);
            formula.source == Source::Conclusion || !made.any(|(_, made)| made.covers(reader.engine, instance))
        };
        let suggested = suggestions(reader.engine, formula.atoms(reader)?, &partners);
        let new = suggested.into_iter().filter(|(instance, _)| is_new(instance));
        candidates.extend(new.map(|(instance, weight)| Candidate { formula: formula.clone(), instance, weight }));
    }
    candidates.sort_by_key(|candidate| {
        let generality = match &candidate.instance {
            Instance::Arbitrary => 1,
            Instance::Term(term) => 2 * term.loose_bound(),
        };
        (generality, Reverse(candidate.weight), candidate.formula.source != Source::Conclusion)
    });
    Ok(candidates)
}

/// The values that the first hole of `own` takes when one of its atoms meets one of the opposite kind.
fn suggestions(engine: &Engine, own: &Atoms, partners: &[&Atoms]) -> Vec<(Instance, u32)> {
    let (mut found, mut takes_any) = (Vec::<(Instance, u32)>::new(), own.needs_no_partner);
    for &partner in partners {
        // Two atoms of one formula share their holes.
        let shift = if std::ptr::eq(own, partner) { 0 } else { own.holes };
        let sides = [(&own.wanted, &partner.given), (&own.given, &partner.wanted)].into_iter();
        let pairs = sides
            .flat_map(|(ones, others)| ones.iter().flat_map(move |one| others.iter().map(move |other| (one, other))));
        for (one, other) in pairs.filter(|(one, other)| may_meet(one, other)) {
            let mut unifier = Unifier::new(engine, shift + partner.holes);
            if !unifier.unify(one, &other.lift(shift), 0) {
                continue;
            }
            match Instance::of(&unifier.resolve(&Term::rel(0))) {
                Instance::Arbitrary => takes_any = true,
                instance => {
                    let weight = weight_of(one, 0).unwrap_or(0);
                    match found.iter_mut().find(|(known, _)| *known == instance) {
                        Some((_, known)) => *known = weight.max(*known),
                        None => found.push((instance, weight)),
                    }
                }
            }
        }
    }
    if found.is_empty() && takes_any {
        found.push((Instance::Arbitrary, 0));
    }
    found
}

fn may_meet(one: &Term, other: &Term) -> bool {
    let is_name = |term: &Term| matches!(term.kind(), Kind::Var(_) | Kind::Const(_) | Kind::Ind(_));
    one.args().len() == other.args().len()
        && (one.head() == other.head() || !is_name(one.head()) || !is_name(other.head()))
}

/// The number of nodes on the ways to the occurrences of `Rel(hole)`, if it occurs.
fn weight_of(term: &Term, hole: u32) -> Option<u32> {
    if !term.uses_rel(hole) {
        return None;
    }
    let mut below = None;
    term.for_each_child(|child, binders| {
        if let Some(weight) = with_stack(|| weight_of(child, hole + binders)) {
            below = Some(below.unwrap_or(1u32).saturating_add(weight));
        }
    });
    below.or(Some(0))
}

/// `fun holes => lemma instance`. Each hole has the type that its first place in `instance` asks for.
pub(super) fn specialise(engine: &Engine, context: &Context, lemma: &Term, instance: &Term) -> Result<Term> {
    let mut opener = Opener { engine, context: context.clone(), variables: Vec::new() };
    let applied = opener.open(&Term::app(lemma.clone(), [instance.clone()]))?;
    let name = match engine.whnf_through_opaque(context, &engine.type_of(context, lemma)?)?.kind() {
        Kind::Pi(name, ..) => *name,
        _ => "x".into(),
    };
    let proof = opener.variables.iter().rev().fold(applied, |body, (_, local)| local.bind(name, &body, Term::lambda));
    engine.check(context, &proof)?;
    Ok(proof)
}

/// Replaces holes by temporary variables.
struct Opener<'a, 'w> {
    engine: &'a Engine<'w>,
    context: Context,
    variables: Vec<(usize, Local)>,
}

impl Opener<'_, '_> {
    fn open(&mut self, term: &Term) -> Result<Term> {
        if term.is_closed() {
            return Ok(term.clone());
        }
        if !term.head().is_closed() {
            fail!(TacticFailed, "An instance has a variable whose type is not known.");
        }
        let mut opened = term.head().clone();
        for argument in term.args() {
            let argument = match as_hole(argument, 0) {
                Some(hole) => self.variable(hole, &opened)?,
                None => with_stack(|| self.open(argument))?,
            };
            opened = Term::app(opened, [argument]);
        }
        Ok(opened)
    }

    /// The variable for a hole that is the argument of `function`.
    fn variable(&mut self, hole: usize, function: &Term) -> Result<Term> {
        if let Some((_, local)) = self.variables.iter().find(|(known, _)| *known == hole) {
            return Ok(local.var());
        }
        let product = self.engine.whnf_through_opaque(&self.context, &self.engine.type_of(&self.context, function)?)?;
        let Kind::Pi(_, domain, _) = product.kind() else { fail!(TacticFailed, "An instance is ill-typed.") };
        let (context, local) = self.context.open(domain.clone(), None);
        let variable = local.var();
        self.context = context;
        self.variables.push((hole, local));
        Ok(variable)
    }
}
