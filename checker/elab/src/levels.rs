//! Universe levels during elaboration.
//!
//! The elaborator keeps no constraints: it tells `Prop`, `Set` and `Type` apart, and leaves the order among the
//! `Type`s to the kernel, which collects and checks it.

use std::sync::LazyLock;

use quod_kernel::{Kind, Level, Name, Path, Sort, Term, with_stack};
use quod_syntax::Span;
use rustc_hash::FxHashMap;

use crate::typing::final_sort;
use crate::{Context, Engine, EvarRole};

/// The owners of levels that no declaration owns yet. No unit has the empty name.
static RIGID: LazyLock<Path> = LazyLock::new(|| Path::new("", "rigid"));
static FLEXIBLE: LazyLock<Path> = LazyLock::new(|| Path::new("", "flexible"));

fn flexible(level: Level) -> Option<u32> {
    match level {
        Level::Variable(owner, number) if owner == *FLEXIBLE => Some(number),
        _ => None,
    }
}

impl Engine<'_> {
    fn new_sort(&mut self, owner: Path) -> Sort {
        self.evars.level_count += 1;
        Sort::of_level(Level::Variable(owner, self.evars.level_count))
    }

    /// The `Type` that a script writes: a level of its own, above `Set`. One name is one level.
    pub fn new_rigid_sort(&mut self, name: Option<Name>) -> Sort {
        if let Some((_, sort)) = self.evars.named_levels.iter().find(|(known, _)| Some(*known) == name) {
            return sort.clone();
        }
        let sort = self.new_sort(*RIGID);
        self.evars.named_levels.extend(name.map(|name| (name, sort.clone())));
        sort
    }

    /// A `Type` that may yet turn out to be `Set`.
    pub fn new_flexible_sort(&mut self) -> Sort {
        self.new_sort(*FLEXIBLE)
    }

    /// An evar that stands for a type.
    pub fn new_type_evar(&mut self, context: &Context, role: EvarRole, span: Span) -> Term {
        let sort = Term::sort(self.new_flexible_sort());
        let evar = self.evars.create(context, sort, role, span);
        self.evars.term(evar)
    }

    /// Gives a level of its own to the sort in which `ty` ends. An inferred type needs this before it enters a term,
    /// because the kernel can bound a level from below by a maximum, but not from above.
    pub fn refresh_sort(&mut self, ty: &Term) -> Term {
        match final_sort(ty) {
            Some(sort) if !sort.is_prop() && sort.as_level().is_none() => ty.with_final_sort(self.new_flexible_sort()),
            _ => ty.clone(),
        }
    }

    /// Gives a flexible level to each hole on whose sort that of `ty` rests, so that `option ?A` can be a `Set`.
    pub(crate) fn let_holes_be_sets(&mut self, ty: &Term) {
        match ty.head().kind() {
            &Kind::Evar(evar, _) => {
                let entry = self.evars[evar].clone();
                if entry.value().is_none()
                    && final_sort(&entry.ty).is_some_and(|sort| !sort.is_prop() && !sort.is_set())
                {
                    let flexible = entry.ty.with_final_sort(self.new_flexible_sort());
                    let hole = self.evars.create(&entry.context, flexible, entry.role, entry.span);
                    self.evars.assign(evar, self.evars.term(hole));
                }
            }
            Kind::Pi(_, domain, codomain) => {
                [domain, codomain].into_iter().for_each(|ty| with_stack(|| self.let_holes_be_sets(ty)))
            }
            Kind::Ind(path) if self.world.inductive(*path).is_some_and(|inductive| inductive.is_template()) => {
                ty.args().iter().filter(|ty| ty.has_evar()).for_each(|ty| with_stack(|| self.let_holes_be_sets(ty)));
            }
            _ => {}
        }
    }

    /// `sort` with the levels that turned out to be `Set` replaced.
    pub(crate) fn current_sort(&self, sort: &Sort) -> Sort {
        if self.evars.has_lowered_levels() { sort.map_levels(|level| self.current_level(level)) } else { sort.clone() }
    }

    fn current_level(&self, level: Level) -> Level {
        if flexible(level).is_some_and(|number| self.evars.is_lowered_to_set(number)) { Level::Set } else { level }
    }

    /// Whether `lower` can be included in `upper`. Adds the flexible levels that must be `Set` for that to `lowered`.
    pub(crate) fn sort_fits(&self, lower: &Sort, upper: &Sort, lowered: &mut Vec<u32>) -> bool {
        if lower.is_prop() || upper.is_prop() {
            return lower.is_prop();
        }
        if !self.current_sort(upper).is_set() {
            return true;
        }
        let can_be_set =
            |&(level, offset): &(Level, u32)| offset == 0 && (level == Level::Set || flexible(level).is_some());
        let fits = lower.parts().iter().all(can_be_set);
        if fits {
            lowered.extend(lower.parts().iter().filter_map(|&(level, _)| flexible(level)));
        }
        // With the check off, the kernel admits the declaration and records it as an assumption.
        fits || !self.world.flag("Universe Checking")
    }

    /// Makes `terms` ready for the kernel: evars instantiated, and new levels named after `owner`, from `first_level` on.
    pub fn finish<const N: usize>(&self, owner: Path, first_level: u32, terms: [&Term; N]) -> [Term; N] {
        let mut numbers = FxHashMap::default();
        terms.map(|term| self.finish_one(owner, first_level, term, &mut numbers))
    }

    pub fn finish_all(&self, owner: Path, first_level: u32, terms: &[Term]) -> Vec<Term> {
        let mut numbers = FxHashMap::default();
        terms.iter().map(|term| self.finish_one(owner, first_level, term, &mut numbers)).collect()
    }

    fn finish_one(&self, owner: Path, first_level: u32, term: &Term, numbers: &mut FxHashMap<u32, u32>) -> Term {
        self.instantiate(term).map_levels(|level| match self.current_level(level) {
            Level::Variable(temporary, number) if temporary.unit.is_empty() => {
                let next = first_level + numbers.len() as u32;
                Level::Variable(owner, *numbers.entry(number).or_insert(next))
            }
            settled => settled,
        })
    }
}
