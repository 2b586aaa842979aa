//! The return type of a match, as a term with a placeholder for each scrutinee and each of its indices.
//!
//! Where an index is headed by a constructor, the return type itself matches on the index (a small inversion):
//! it is the wanted type for that constructor, and a trivial one for the others, whose branches need no arm.

use quod_kernel::{EvarId, Kind, Name, Sort, Term, anonymous, with_stack};
use quod_syntax::Span;

use super::split::pattern_after;
use super::tree::{Body, Column, FieldNames, Tree, preferred_name};
use super::{Subject, variable_pattern};
use crate::glob::Pattern;
use crate::naming::placeholder;
use crate::pretype::{Opened, Pretyper};
use crate::{EvarRole, Glob, Global, Result, fail};

/// How many partly dependent return types are tried once the uniform ones have failed.
const MIXED_CANDIDATES: usize = 6;

pub(super) struct Predicate {
    pub body: Term,
    /// For each scrutinee, the placeholders of its indices and of itself, with what they stand for.
    pub slots: Vec<Vec<(Name, Term)>>,
    pub impossible: Vec<EvarId>,
    /// Whether it starts with the equations of a `Program` match.
    pub has_equations: bool,
}

impl Predicate {
    pub fn constant(ty: &Term) -> Predicate {
        Predicate { body: ty.clone(), slots: Vec::new(), impossible: Vec::new(), has_equations: false }
    }

    /// The type of the whole match.
    pub fn instance(&self) -> Term {
        self.body.substitute_vars(&self.slots.concat())
    }
}

/// The indices and scrutinees read as patterns.
#[derive(Clone, Default)]
struct Reading {
    /// For each scrutinee, the patterns of its indices, then a variable for itself.
    patterns: Vec<Vec<Pattern>>,
    /// The terms at the variables of the patterns; the variable at position `n` is `placeholder("leaf", n)`.
    leaves: Vec<Term>,
    inverts: bool,
}

/// One way to make the expected type depend on what is matched.
pub(super) struct Candidate {
    reading: std::rc::Rc<Reading>,
    /// The leaves that the type abstracts.
    abstracted: Vec<usize>,
}

impl Candidate {
    pub fn inverts(&self) -> bool {
        self.reading.inverts
    }
}

impl Reading {
    fn leaf(&mut self, term: &Term) -> Pattern {
        self.leaves.push(term.clone());
        variable_pattern(placeholder("leaf", self.leaves.len() - 1))
    }

    /// The sets of leaves to abstract in `ty`: everything first, then nothing, then some mixtures.
    /// A term that stands at several leaves is abstracted by one of them.
    fn candidates(self, ty: &Term) -> Vec<Candidate> {
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for (position, leaf) in self.leaves.iter().enumerate().filter(|(_, leaf)| occurs(leaf, ty)) {
            match groups.iter_mut().find(|group| self.leaves[group[0]] == *leaf) {
                Some(group) => group.push(position),
                None => groups.push(vec![position]),
            }
        }
        let firsts: Vec<usize> = groups.iter().map(|group| group[0]).collect();
        let lasts: Vec<usize> = groups.iter().map(|group| group[group.len() - 1]).collect();
        let without_one = (0..firsts.len()).map(|left_out| [&firsts[..left_out], &firsts[left_out + 1..]].concat());
        let mixtures = without_one.chain(firsts.iter().map(|&only| vec![only])).take(MIXED_CANDIDATES);
        let mut sets = Vec::new();
        for set in [firsts.clone(), lasts, Vec::new()].into_iter().chain(mixtures) {
            if !sets.contains(&set) {
                sets.push(set);
            }
        }
        let reading = std::rc::Rc::new(self);
        sets.into_iter().map(|abstracted| Candidate { reading: reading.clone(), abstracted }).collect()
    }
}

/// Whether `needle` is a subterm of `ty` outside its evars.
fn occurs(needle: &Term, ty: &Term) -> bool {
    let mut found = false;
    ty.visit(|subterm| {
        let is_evar = matches!(subterm.kind(), Kind::Evar(..));
        found |= !is_evar && subterm == needle;
        !found && !is_evar && subterm.tree_size() > needle.tree_size()
    });
    found
}

impl<'w> Pretyper<'_, 'w> {
    /// The return types to try, in order. There is none if only `ty` itself can serve.
    pub(super) fn candidates(&mut self, subjects: &[Subject<'_, 'w>], ty: &Term) -> Result<Vec<Candidate>> {
        let has_indices = |subject: &Subject| subject.family.as_ref().is_some_and(|family| !family.indices.is_empty());
        if !subjects.iter().any(|subject| has_indices(subject) || occurs(&subject.typed.term, ty)) {
            return Ok(Vec::new());
        }
        let plain = self.read(subjects, false)?.candidates(ty);
        let inverted = self.read(subjects, true)?;
        if !inverted.inverts {
            return Ok(if plain.len() > 1 { plain } else { Vec::new() });
        }
        let inverted = inverted.candidates(ty);
        // An inversion needs the sort of the type, so an unknown type does without one if it can.
        let (first, second) = if self.is_unknown(ty) { (plain, inverted) } else { (inverted, plain) };
        Ok(first.into_iter().chain(second).collect())
    }

    fn read(&self, subjects: &[Subject], invert: bool) -> Result<Reading> {
        let mut reading = Reading::default();
        for subject in subjects {
            let mut patterns = Vec::new();
            for index in subject.family.iter().flat_map(|family| &family.indices) {
                let index = self.engine.instantiate(index);
                patterns.push(if invert { self.read_pattern(&index, &mut reading)? } else { reading.leaf(&index) });
            }
            patterns.push(reading.leaf(&subject.typed.term));
            reading.patterns.push(patterns);
        }
        Ok(reading)
    }

    fn read_pattern(&self, term: &Term, reading: &mut Reading) -> Result<Pattern> {
        self.engine.world.check_interrupt()?;
        let mut value = self.engine.whnf(self.context(), term)?;
        if let Kind::Numeral(numeral) = value.kind() {
            value = numeral.unfold();
        }
        if let Kind::Construct(path, index) = value.head().kind()
            && let Some(inductive) = self.engine.world.inductive(*path).filter(|found| found.large_elimination())
            && let Some(fields) = value.args().get(inductive.parameter_count() as usize..)
            && fields.len() == inductive.constructors()[*index as usize].field_count as usize
        {
            reading.inverts = true;
            let fields = fields.iter().map(|field| with_stack(|| self.read_pattern(field, reading)));
            let constructor = Some((*path, *index, fields.collect::<Result<_>>()?));
            return Ok(Pattern { constructor, ..variable_pattern(anonymous()) });
        }
        Ok(reading.leaf(term))
    }

    /// `None` if the abstraction is ill typed.
    pub(super) fn inferred_predicate(
        &mut self,
        subjects: &[Subject<'_, 'w>],
        ty: &Term,
        candidate: &Candidate,
    ) -> Result<Option<Predicate>> {
        let Candidate { reading, abstracted } = candidate;
        if !reading.inverts && abstracted.is_empty() {
            return Ok(Some(Predicate::constant(ty)));
        }
        let template =
            ty.replace(|subterm, _| match abstracted.iter().find(|&&leaf| reading.leaves[leaf] == *subterm) {
                Some(&leaf) => Some(Term::var(placeholder("leaf", leaf))),
                None => matches!(subterm.kind(), Kind::Evar(..)).then(|| subterm.clone()),
            });
        let builds_proof = |subject: &Subject| subject.family.iter().any(|found| !found.inductive.large_elimination());
        let sort = match self.is_unknown(ty) && subjects.iter().any(builds_proof) {
            true => Sort::Prop,
            false => self.engine.sort_of(self.context(), ty)?,
        };
        let (patterns, sort) = (&reading.patterns, Term::sort(sort));
        match self.scoped(|this| this.predicate(subjects, patterns, Body::Template(template), sort)) {
            Err(error) if error.is_catchable() => Ok(None),
            outcome => outcome.map(Some),
        }
    }

    pub(super) fn written_predicate(&mut self, subjects: &[Subject<'_, 'w>], clause: &Glob) -> Result<Predicate> {
        let mut patterns = Vec::with_capacity(subjects.len());
        for subject in subjects {
            let count = subject.family.as_ref().map_or(0, |family| family.indices.len());
            let mut indices = match &subject.source.indices {
                Some((path, written)) if written.len() < count => {
                    fail!(BadMatch, "The inductive type {} has {} indices.", Global::Ind(*path), count)
                }
                Some((_, written)) => written.clone(),
                None => vec![variable_pattern(anonymous()); count],
            };
            indices.push(variable_pattern(subject.source.alias));
            patterns.push(indices);
        }
        let sort = self.engine.new_type_evar(&self.scope.context, EvarRole::Internal, Span::default());
        self.scoped(|this| this.predicate(subjects, &patterns, Body::ReturnClause(clause), sort))
    }

    /// Compiles `match indices, scrutinees return sort with patterns => body | _ => impossible end`.
    fn predicate(
        &mut self,
        subjects: &[Subject<'_, 'w>],
        patterns: &[Vec<Pattern>],
        body: Body,
        sort: Term,
    ) -> Result<Predicate> {
        let outer = self.context().clone();
        let (mut binders, mut row, mut slots, mut renaming) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for (subject, patterns) in subjects.iter().zip(patterns) {
            let opened = self.open_subject(subject, patterns, &mut row)?;
            let actual = subject.family.iter().flat_map(|family| &family.indices).chain([&subject.typed.term]);
            let assumed = opened.iter().filter(|binder| binder.local.value.is_none());
            let own = assumed.zip(actual).map(|(binder, actual)| {
                let slot = placeholder("slot", renaming.len());
                renaming.push((binder.local.name, Term::var(slot)));
                (slot, actual.clone())
            });
            slots.push(own.collect());
            binders.extend(opened);
        }
        let wildcards = vec![variable_pattern(anonymous()); row.len()];
        let arms = [(&row[..], body), (&wildcards[..], Body::Impossible(outer))];
        let mut tree = Tree::new(arms, FieldNames::Generated, Vec::new());
        let columns = binders.iter().map(|binder| Column::scrutinee(binder.typed(), Vec::new(), None));
        let body = self.build_tree(&mut tree, columns.collect(), sort)?;
        let body = Opened::inline(&binders, &self.engine.instantiate(&body)).substitute_vars(&renaming);
        Ok(Predicate { body, slots, impossible: tree.impossible, has_equations: false })
    }

    /// Opens a variable for each index of `subject` and one for itself, and adds their patterns to `row`.
    pub(super) fn open_subject(
        &mut self,
        subject: &Subject,
        patterns: &[Pattern],
        row: &mut Vec<Pattern>,
    ) -> Result<Vec<Opened>> {
        let Some((own, index_patterns)) = patterns.split_last() else { return Ok(Vec::new()) };
        let (mut binders, ty) = match &subject.family {
            Some(family) if !family.indices.is_empty() => {
                let count = family.indices.len();
                let written = subject.source.indices.as_ref().map_or(&[][..], |(_, written)| written);
                let (binders, _) =
                    self.open_products(&family.arity(), count, |this, earlier, declared, ty, value| {
                        let pattern = |patterns| pattern_after(patterns, count, earlier, value.is_some());
                        row.push(pattern(index_patterns).cloned().unwrap_or_else(|| variable_pattern(anonymous())));
                        let name = preferred_name(pattern(written).map(|pattern| pattern.alias).into_iter());
                        Ok(this.open(name.unwrap_or(declared), ty, value))
                    })?;
                let ty = family.at(Opened::arguments(&binders));
                (binders, ty)
            }
            _ => (Vec::new(), subject.typed.ty.clone()),
        };
        binders.push(self.open(subject.source.alias, ty, None));
        row.push(own.clone());
        Ok(binders)
    }
}
