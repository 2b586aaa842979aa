//! Sections, and which of their variables a declaration uses.

use std::sync::Arc;

use quod_kernel::{Kind, Name, Path, Term};
use quod_syntax::{Ident, SectionSubset};
use rustc_hash::FxHashSet;

use super::frame::FrameKind;
use super::journal::Step;
use super::registry::Registration;
use super::{Locality, Object, State};
use crate::{Local, Result, error};

pub(super) type Variables = FxHashSet<Name>;

fn terms_of(local: &Local) -> impl Iterator<Item = &Term> {
    std::iter::once(&local.ty).chain(&local.value)
}

impl State {
    pub(crate) fn begin_section(&mut self, name: Ident) {
        self.open(FrameKind::Section, name);
        self.sections_begun += 1;
    }

    /// Adds the variables that `term` mentions, itself or through the declarations of the open sections.
    fn collect_variables(&self, term: &Term, found: &mut Variables) {
        term.visit(|term| {
            let path = match term.kind() {
                Kind::Var(name) => return found.insert(*name),
                Kind::Const(path) | Kind::Ind(path) | Kind::Construct(path, _) => path,
                Kind::Match(case) => &case.inductive,
                _ => return true,
            };
            found.extend(self.section_uses.get(path).iter().flat_map(|variables| variables.iter()));
            true
        });
    }

    /// `named`, the variables of `terms`, and all that their types and values need; oldest first.
    pub(super) fn variables_used<'t>(&self, terms: impl IntoIterator<Item = &'t Term>, named: &[Name]) -> Vec<Name> {
        let mut found: Variables = named.iter().copied().collect();
        terms.into_iter().for_each(|term| self.collect_variables(term, &mut found));
        let mut used = Vec::new();
        for local in self.context.iter() {
            if found.contains(&local.name) {
                terms_of(local).for_each(|term| self.collect_variables(term, &mut found));
                used.push(local.name);
            }
        }
        used.reverse();
        used
    }

    pub(super) fn note_uses(&mut self, paths: impl IntoIterator<Item = Path>, variables: &[Name]) {
        let variables: Arc<[Name]> = variables.into();
        for path in paths {
            self.note(|| Step::Use(path, Arc::clone(&variables)));
            self.section_uses.insert(path, Arc::clone(&variables));
        }
    }

    /// The variables that `Proof using subset` gives to a proof of `ty`, oldest first.
    pub(crate) fn variables_allowed(&self, subset: &SectionSubset, ty: &Term) -> Result<Vec<Name>> {
        let named = self.evaluate_subset(subset, ty)?;
        Ok(self.variables_used([ty], &Vec::from_iter(named)))
    }

    /// Follows `Collection name := subset`. The subset is worked out now, so no collection can mention itself.
    pub(crate) fn add_collection(&mut self, name: Ident, subset: &SectionSubset) -> Result<()> {
        let variables = self.evaluate_subset(subset, &Term::prop())?;
        let names = self.context.iter().filter(|local| variables.contains(&local.name));
        let subset = SectionSubset::Names(names.map(|local| Ident { name: local.name, ..name }).collect());
        self.add(Object::Registration(Registration::Collection(name.name, subset)), Locality::Local);
        Ok(())
    }

    fn evaluate_subset(&self, subset: &SectionSubset, ty: &Term) -> Result<Variables> {
        let evaluate = |subset| quod_kernel::with_stack(|| self.evaluate_subset(subset, ty));
        let all = || self.context.iter().map(|local| local.name).collect::<Variables>();
        Ok(match subset {
            SectionSubset::Names(names) => {
                let mut named = Variables::default();
                for name in names {
                    if self.context.contains(name.name) {
                        named.insert(name.name);
                    } else if let Some(collection) = self.tables.registry.collections.get(&name.name) {
                        named.extend(evaluate(collection)?);
                    } else if name.name == "All" {
                        named.extend(all());
                    } else {
                        return Err(error!(UnknownName, "{} is not a section variable.", name.name).at(name.span));
                    }
                }
                named
            }
            SectionSubset::Type => self.variables_used([ty], &[]).into_iter().collect(),
            SectionSubset::ForwardClosure(inner) => self.close_forward(evaluate(inner)?),
            SectionSubset::Complement(inner) => &all() - &evaluate(inner)?,
            SectionSubset::Union(left, right) => &evaluate(left)? | &evaluate(right)?,
            SectionSubset::Difference(left, right) => &evaluate(left)? - &evaluate(right)?,
        })
    }

    /// Adds each variable whose type mentions one of `variables`, with the others that it mentions, until none is left.
    fn close_forward(&self, mut variables: Variables) -> Variables {
        loop {
            let before = variables.len();
            for local in self.context.iter() {
                let mut mentioned = Variables::default();
                terms_of(local).for_each(|term| self.collect_variables(term, &mut mentioned));
                if !mentioned.is_disjoint(&variables) {
                    variables.insert(local.name);
                    variables.extend(mentioned);
                }
            }
            if variables.len() == before {
                return variables;
            }
        }
    }

    /// Fails if the proof of `theorem` uses a variable outside `allowed`. A `Let` needs no mention.
    pub(crate) fn check_using(&self, theorem: Ident, body: &Term, allowed: &[Name]) -> Result<()> {
        let is_assumed = |name| self.context.get(name).is_some_and(|local| local.value.is_none());
        let used = self.variables_used([body], &[]).into_iter();
        let extra: Vec<&str> =
            used.filter(|name| is_assumed(*name) && !allowed.contains(name)).map(|name| name.as_str()).collect();
        if extra.is_empty() {
            return Ok(());
        }
        let list = extra.join(" ");
        Err(error!(
            BadCommand,
            "The proof of {} uses section variables that `Proof using` omits: {}.", theorem.name, list
        ))
    }
}
