//! What the search knows of a goal: its formulas, each with the rule that takes it apart.

use std::cell::OnceCell;
use std::rc::Rc;

use quod_elab::{Engine, Global, InductiveType, Result};
use quod_kernel::Term;

use super::agenda::{Agenda, Prioritised};
use super::formula::{Atoms, Reader, Shape, has_constant_constructor};
use super::instances::Instance;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    Conclusion,
    Hypothesis(Global),
    /// A lemma of a database after `with`.
    Hint(Global),
}

impl Source {
    pub fn global(self) -> Option<Global> {
        match self {
            Source::Conclusion => None,
            Source::Hypothesis(global) | Source::Hint(global) => Some(global),
        }
    }
}

pub(super) struct Formula<'w> {
    pub source: Source,
    pub ty: Term,
    pub normal: Term,
    pub shape: Shape<'w>,
    /// For an assumed implication, the normal form of its premise and the shape.
    pub premise: Option<(Term, Shape<'w>)>,
    atoms: OnceCell<Atoms>,
}

impl<'w> Formula<'w> {
    fn read(reader: &Reader<'_, 'w>, source: Source, ty: Term) -> Result<Formula<'w>> {
        let shape = match reader.shape(&ty)? {
            Shape::Cases(ty) if source != Source::Conclusion && has_constant_constructor(&ty) => Shape::Atom,
            shape => shape,
        };
        let premise = match &shape {
            Shape::Implies(premise, _) if source != Source::Conclusion => {
                Some((reader.normal(premise)?, reader.shape(premise)?))
            }
            _ => None,
        };
        Ok(Formula { source, normal: reader.normal(&ty)?, ty, shape, premise, atoms: OnceCell::new() })
    }

    /// Whether using it takes an instance.
    pub fn is_quantified(&self) -> bool {
        match self.source {
            Source::Conclusion => matches!(self.shape, Shape::Exists(_)),
            _ => matches!(self.shape, Shape::Forall(..)),
        }
    }

    pub fn atoms(&self, reader: &Reader) -> Result<&Atoms> {
        if let Some(atoms) = self.atoms.get() {
            return Ok(atoms);
        }
        let atoms = match self.source {
            Source::Hint(_) => reader.atoms_of_conclusion(&self.ty)?,
            source => reader.atoms(&self.ty, source == Source::Conclusion)?,
        };
        Ok(self.atoms.get_or_init(|| atoms))
    }
}

/// The rules above 0 lose nothing. Of those, the ones that do not branch come first.
impl Prioritised for Rc<Formula<'_>> {
    fn priority(&self) -> i16 {
        let by_constructors = |ty: &InductiveType, ranks: [i16; 3]| ranks[ty.inductive.constructors().len().min(2)];
        match (&self.premise, self.source, &self.shape) {
            (Some((_, Shape::Cases(ty))), ..) => by_constructors(ty, [7, 5, 4]),
            (Some((_, Shape::Exists(_))), ..) => 2,
            (Some((_, Shape::Atom)), ..) => 0,
            (Some((_, Shape::Implies(..))), ..) => -1,
            (Some((_, Shape::Forall(..))), ..) => -3,
            (None, Source::Conclusion, Shape::Cases(ty)) => by_constructors(ty, [-6, 1, -2]),
            (None, Source::Conclusion, Shape::Exists(_)) => -4,
            (None, Source::Conclusion, _) => 7,
            (None, _, Shape::Cases(ty)) => by_constructors(ty, [8, 6, 1]),
            (None, _, Shape::Exists(_)) => 3,
            (None, ..) => -5,
        }
    }
}

#[derive(Clone)]
pub(super) struct Sequent<'w> {
    /// The formulas that have a rule. Former conclusions stay until their turn comes.
    pub agenda: Agenda<Rc<Formula<'w>>>,
    /// The assumed atoms, oldest first.
    pub atoms: Rc<Vec<Rc<Formula<'w>>>>,
    pub conclusion: Option<Rc<Formula<'w>>>,
    /// The instances made on this branch.
    pub made: Vec<(Source, Instance)>,
    /// How many more instances the branch may make.
    pub depth: usize,
}

impl<'w> Sequent<'w> {
    pub fn new(depth: usize) -> Sequent<'w> {
        Sequent { agenda: Agenda::default(), atoms: Rc::default(), conclusion: None, made: Vec::new(), depth }
    }

    pub fn add(&mut self, reader: &Reader<'_, 'w>, source: Source, ty: Term) -> Result<()> {
        let formula = Rc::new(Formula::read(reader, source, ty)?);
        if source == Source::Conclusion {
            self.conclusion = Some(formula.clone());
        }
        match (&formula.shape, source) {
            (Shape::Atom, Source::Conclusion) => {}
            (Shape::Atom, _) => Rc::make_mut(&mut self.atoms).push(formula),
            _ => self.agenda = self.agenda.with(formula),
        }
        Ok(())
    }

    /// The most urgent formula of `agenda` that is not a former conclusion, and the later ones.
    pub fn next_of(&self, agenda: &Agenda<Rc<Formula<'w>>>) -> Option<(Rc<Formula<'w>>, Agenda<Rc<Formula<'w>>>)> {
        std::iter::successors(agenda.pop(), |(_, rest)| rest.pop()).find(|(formula, _)| {
            formula.source != Source::Conclusion
                || self.conclusion.as_ref().is_some_and(|current| Rc::ptr_eq(current, formula))
        })
    }

    /// An assumption whose normal form is `normal`.
    pub fn find(&self, engine: &Engine, normal: &Term) -> Option<Global> {
        let proof = |formula: &Formula| formula.source.global().filter(|_| engine.same_term(&formula.normal, normal));
        let mut found = self.atoms.iter().rev().find_map(|formula| proof(formula));
        self.agenda.for_each(&mut |formula| found = found.or_else(|| proof(formula)));
        found
    }
}
