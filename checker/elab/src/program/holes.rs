//! From the holes of some terms to obligations: closed statements, which the terms mention as constants.

use quod_kernel::{EvarId, Kind, Name, Path, Term, anonymous, with_stack};
use rustc_hash::{FxHashMap, FxHashSet};

use super::library::recursion_mark;
use crate::pretype::Opened;
use crate::{Context, Engine, EvarRole, Local, Result, naming};

#[derive(Clone, Debug)]
pub(crate) struct Obligation {
    /// Counted from 1.
    pub number: u32,
    /// The constant that it will be.
    pub path: Path,
    pub ty: Term,
}

impl Obligation {
    /// Whether its statement mentions `other`, which must then be solved first.
    pub fn needs(&self, other: &Obligation) -> bool {
        let mut found = false;
        self.ty.visit(|term| {
            found |= matches!(term.kind(), Kind::Const(path) if *path == other.path);
            !found
        });
        found
    }
}

/// For each hole that has become an obligation, its constant and the places in an instance of its arguments.
#[derive(Default)]
struct Replacements(FxHashMap<EvarId, (Path, Vec<usize>)>);

impl Replacements {
    fn apply(&self, term: &Term) -> Term {
        term.replace(|subterm, _| match subterm.kind() {
            _ if !subterm.has_evar() => Some(subterm.clone()),
            Kind::Evar(evar, instance) => self.0.get(evar).map(|(path, places)| {
                let arguments = places.iter().map(|&place| with_stack(|| self.apply(&instance.terms()[place])));
                Term::app(Term::constant(*path), arguments)
            }),
            _ => None,
        })
    }
}

/// The binders of an obligation. Of two that are written alike the older gives way, and one without a name gets a fresh initial.
fn named_binders(engine: &Engine, locals: Vec<Local>) -> Vec<Opened> {
    let mut binders: Vec<Opened> = Vec::with_capacity(locals.len());
    for local in locals {
        let is_named = local.written != anonymous();
        let wanted = engine.name_or_initial(local.written, &local.ty);
        let mut shown = naming::fresh(wanted, |name| binders.iter().any(|binder| binder.shown == name));
        if is_named && let Some(older) = binders.iter_mut().find(|binder| binder.shown == wanted) {
            std::mem::swap(&mut older.shown, &mut shown);
        }
        binders.push(Opened { shown, local });
    }
    binders
}

impl Engine<'_> {
    /// Turns the holes of `terms` into obligations, whose constants `path` gives by their numbers. The variables of
    /// `section` stay free. Only the type of a binder must have been inferred.
    pub(crate) fn extract_obligations(
        &self,
        section: &Context,
        terms: &[Term],
        path: impl Fn(u32) -> Path,
    ) -> Result<(Vec<Term>, Vec<Obligation>)> {
        let (mut replacements, mut obligations) = (Replacements::default(), Vec::new());
        for (number, hole) in (1..).zip(self.ordered_holes(terms)) {
            let entry = &self.evars[hole];
            if matches!(entry.role, EvarRole::BinderType(_)) {
                return Err(self.unresolved(hole));
            }
            let convert = |term: &Term| replacements.apply(&self.instantiate(term));
            let own = entry.context.to_vec().into_iter().enumerate().filter(|(_, local)| !section.contains(local.name));
            let (mut own, conclusion) =
                (own.map(|(place, local)| (place, local.map(convert))).collect::<Vec<_>>(), convert(&entry.ty));
            drop_unused_functions(&mut own, &conclusion);
            let places = own.iter().filter(|(_, local)| local.value.is_none()).map(|(place, _)| *place).collect();
            let binders = named_binders(self, own.into_iter().map(|(_, local)| local).collect());
            obligations.push(Obligation {
                number,
                path: path(number),
                ty: Opened::close(&binders, &conclusion, Term::pi),
            });
            replacements.0.insert(hole, (path(number), places));
        }
        Ok((terms.iter().map(|term| replacements.apply(&self.instantiate(term))).collect(), obligations))
    }

    /// The holes that `terms` need, as they were made, but each after those in its statement.
    fn ordered_holes(&self, terms: &[Term]) -> Vec<EvarId> {
        let mut needs: FxHashMap<EvarId, Vec<EvarId>> = FxHashMap::default();
        let mut pending: Vec<EvarId> = terms.iter().flat_map(|term| self.evars.unassigned_in(term)).collect();
        while let Some(hole) = pending.pop() {
            needs.entry(hole).or_insert_with(|| {
                let entry = &self.evars[hole];
                let parts = entry.context.iter().flat_map(|local| local.value.iter().chain([&local.ty]));
                let inner: Vec<_> = parts.chain([&entry.ty]).flat_map(|part| self.evars.unassigned_in(part)).collect();
                pending.extend(&inner);
                inner
            });
        }
        // A hole that stands for an older one has the age of that one.
        let mut seen = FxHashSet::default();
        let standing_for = |evar| match self.evars.resolve_head(&self.evars.term(EvarId(evar))).kind() {
            &Kind::Evar(hole, _) if needs.contains_key(&hole) && seen.insert(hole) => Some(hole),
            _ => None,
        };
        let mut waiting: Vec<EvarId> = (0..self.evars.next_id().0).filter_map(standing_for).collect();
        let mut ordered = Vec::with_capacity(waiting.len());
        while let Some(ready) = waiting.iter().position(|hole| needs[hole].iter().all(|it| !waiting.contains(it))) {
            ordered.push(waiting.remove(ready));
        }
        ordered.append(&mut waiting);
        ordered
    }
}

/// An obligation takes the functions of a `Program Fixpoint` only if it mentions one of them, since an opaque proof
/// about them would hide recursive calls.
fn drop_unused_functions(locals: &mut Vec<(usize, Local)>, conclusion: &Term) {
    let mark = recursion_mark();
    let count = locals.iter().take_while(|(_, local)| *local.ty.head() == mark).count();
    let is_used = |name: Name| {
        let parts = locals[count..].iter().flat_map(|(_, local)| local.value.iter().chain([&local.ty]));
        parts.chain([conclusion]).any(|part| part.mentions_var(name))
    };
    if !locals[..count].iter().any(|(_, function)| is_used(function.name)) {
        locals.drain(..count);
    }
}
