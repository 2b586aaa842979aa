//! From the evars of a proof to one term.
//!
//! Each `intro` leaves `fun x => ?g[…, Rel 0]`, so substituting evar by evar would walk the rest of the proof once
//! for every step. One pass from the root carries what each variable stands for instead.

use quod_elab::{EvarRole, Evars};
use quod_kernel::{EvarId, Instance, Kind, Name, Term, with_stack};
use rustc_hash::{FxHashMap, FxHashSet};

/// The value of `root` without evars, or `None` if one is unassigned.
pub(super) fn close(evars: &Evars, root: EvarId) -> Option<Term> {
    let mut closing = Closing {
        evars,
        bindings: FxHashMap::default(),
        environment: 0,
        environments: 0,
        values: FxHashMap::default(),
        complete: true,
    };
    let term = closing.term(&evars.term(root), 0);
    closing.complete.then_some(term)
}

struct Closing<'a> {
    evars: &'a Evars,
    /// What a variable stands for, with the depth in binders at which that term is valid.
    bindings: FxHashMap<Name, (Term, u32)>,
    /// A number for the present `bindings`.
    environment: u32,
    environments: u32,
    /// The values of evars, by environment and depth.
    values: FxHashMap<(EvarId, u32, u32), Term>,
    complete: bool,
}

impl Closing<'_> {
    /// `term` stands under `base` binders of the result.
    fn term(&mut self, term: &Term, base: u32) -> Term {
        term.replace(|subterm, depth| match subterm.head().kind() {
            _ if !subterm.has_evar() && !subterm.has_var() => Some(subterm.clone()),
            Kind::Var(name) if subterm.args().is_empty() => Some(match self.bindings.get(name) {
                Some((value, valid_at)) => value.lift(base + depth - valid_at),
                None => subterm.clone(),
            }),
            Kind::Evar(evar, instance) => Some(with_stack(|| {
                let value = self.evar(*evar, instance, base + depth);
                let arguments: Vec<Term> = subterm.args().iter().map(|each| self.term(each, base + depth)).collect();
                // Contracting the redexes that `revert` leaves would walk the rest of the proof again.
                match self.evars[*evar].role {
                    EvarRole::Goal => Term::app(value, arguments),
                    _ => value.apply_beta(&arguments),
                }
            })),
            _ => None,
        })
    }

    fn evar(&mut self, evar: EvarId, instance: &Instance, depth: u32) -> Term {
        let entry = &self.evars[evar];
        let Some(value) = entry.value() else {
            self.complete = false;
            return Term::prop();
        };
        let mut changed = Vec::new();
        if !entry.context.has_identity(instance) && (value.has_var() || value.has_evar()) {
            for (local, argument) in entry.context.iter().zip(instance.terms().iter().rev()) {
                if !matches!(argument.kind(), Kind::Var(name) if *name == local.name) {
                    changed.push((local.name, Some((self.term(argument, depth), depth))));
                }
            }
        }
        if changed.is_empty() {
            let key = (evar, self.environment, depth);
            if let Some(known) = self.values.get(&key) {
                return known.clone();
            }
            let closed = self.term(value, depth);
            self.values.insert(key, closed.clone());
            return closed;
        }
        self.environments += 1;
        let outer = std::mem::replace(&mut self.environment, self.environments);
        self.exchange(&mut changed);
        let closed = self.term(value, depth);
        self.exchange(&mut changed);
        self.environment = outer;
        closed
    }

    /// Swaps `others` with the present bindings of their names.
    fn exchange(&mut self, others: &mut [(Name, Option<(Term, u32)>)]) {
        for (name, other) in others {
            *other = match other.take() {
                Some(binding) => self.bindings.insert(*name, binding),
                None => self.bindings.remove(name),
            };
        }
    }
}

/// The unassigned evars that `roots` still need, in their values or in the goals of those, oldest first. An evar
/// that replaces another in a narrower context has the age of that one.
pub(crate) fn holes(evars: &Evars, roots: &[EvarId]) -> Vec<EvarId> {
    let mut pending = roots.to_vec();
    let mut seen: FxHashSet<EvarId> = pending.iter().copied().collect();
    let mut ages: FxHashMap<EvarId, EvarId> = FxHashMap::default();
    while let Some(evar) = pending.pop() {
        let entry = &evars[evar];
        if let Some(open) = crate::ltac::outcome::advance(evars, evar) {
            ages.entry(open).and_modify(|age| *age = evar.min(*age)).or_insert(evar);
        }
        let mut search = |term: &Term| {
            term.visit(|subterm| {
                if let Kind::Evar(inner, _) = subterm.kind()
                    && seen.insert(*inner)
                {
                    pending.push(*inner);
                }
                subterm.has_evar()
            });
        };
        match entry.value() {
            Some(value) => search(value),
            None => {
                let hypotheses = entry.context.iter().flat_map(|local| local.value.iter().chain([&local.ty]));
                hypotheses.chain([&entry.ty]).for_each(search);
            }
        }
    }
    let mut holes: Vec<(EvarId, EvarId)> = ages.into_iter().map(|(evar, age)| (age, evar)).collect();
    holes.sort();
    holes.into_iter().map(|(_, evar)| evar).collect()
}

#[cfg(test)]
mod tests {
    use quod_elab::{Context, Local};

    use super::*;

    fn goal(evars: &mut Evars, context: &Context) -> EvarId {
        evars.create(context, Term::prop(), EvarRole::Goal, Default::default())
    }

    #[test]
    fn introductions_become_binders() {
        const COUNT: u32 = 1500;
        let (mut evars, mut context) = (Evars::default(), Context::default());
        let root = goal(&mut evars, &context);
        let mut current = root;
        for number in 0..COUNT {
            let local = Local::assume(Name::from(&format!("x{number}")), Term::prop());
            context = context.push(local.clone());
            let next = goal(&mut evars, &context);
            evars.assign(current, local.lambda(&evars.term(next)));
            current = next;
        }
        assert!(close(&evars, root).is_none());
        assert_eq!(holes(&evars, &[root]), [current]);

        evars.assign(current, Term::app(Term::var("x0".into()), [Term::var("x7".into())]));
        let body = Term::app(Term::rel(COUNT - 1), [Term::rel(COUNT - 8)]);
        let expected = (0..COUNT).fold(body, |body, _| Term::lambda("x".into(), Term::prop(), body));
        assert!(close(&evars, root) == Some(expected));
    }

    #[test]
    fn an_evar_that_occurs_twice_is_shared() {
        let (mut evars, context) = (Evars::default(), Context::default());
        let root = goal(&mut evars, &context);
        let last = (0..100).fold(root, |current, _| {
            let next = goal(&mut evars, &context);
            evars.assign(current, Term::app(Term::var("f".into()), [evars.term(next), evars.term(next)]));
            next
        });
        evars.assign(last, Term::prop());
        let term = close(&evars, root).expect("every evar is assigned");
        assert!(term.args()[0].same(&term.args()[1]));
    }
}
