//! Hint databases, indexed by the head symbol of the goals that their hints can act on.

use std::sync::Arc;

use quod_kernel::{Kind, Name, Term};
use quod_syntax::Tactic;
use serde::{Deserialize, Serialize};

use super::{Lazy, Read, World};
use crate::glob::TacticTerm;
use crate::reduce::Delta;
use crate::{Glob, Global, Map};

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct Hint {
    /// `None` for a hint that is tried on every goal.
    pub head: Option<Global>,
    pub cost: u32,
    /// What `Remove Hints` calls it.
    pub source: Option<Global>,
    pub action: Lazy<HintAction>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum HintAction {
    Apply(HintLemma),
    /// Applies the lemma, and solves its premises by `trivial`.
    Immediate(HintLemma),
    Unfold(Global),
    Extern(Option<Glob>, Tactic<TacticTerm>),
    /// `Hint Mode`: for each argument of the head, `+`, `!` or `-`.
    Mode(Vec<char>),
}

/// A proof of `forall products, conclusion`, taken apart once.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HintLemma {
    pub term: Term,
    pub products: Vec<Product>,
    /// Under the products.
    pub conclusion: Term,
    /// How many variables the conclusion does not determine. Only `eauto` uses a lemma that has any.
    pub missing: u32,
    /// The shape that `Hint Resolve lemma | cost pattern` asks of a goal. A nameless variable stands for any term.
    pub pattern: Option<Term>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Product {
    pub name: Name,
    /// Under the earlier products.
    pub ty: Term,
    /// Nothing depends on it, so it becomes a subgoal.
    pub is_premise: bool,
}

impl HintLemma {
    /// Takes the products that `ty` shows without reduction.
    pub fn new(term: Term, ty: &Term) -> HintLemma {
        let (mut products, mut conclusion) = (Vec::new(), ty.clone());
        loop {
            conclusion = match conclusion.kind() {
                Kind::Pi(name, ty, rest) => {
                    products.push(Product { name: *name, ty: ty.clone(), is_premise: !rest.uses_rel(0) });
                    rest.clone()
                }
                Kind::Let(_, _, value, rest) => rest.instantiate_one(value),
                _ => break,
            };
        }
        // A variable is determined if it is in the conclusion, or in the type of one that is determined.
        let mut determined: Vec<usize> = Vec::new();
        let mut missing = 0;
        for position in (0..products.len()).rev().filter(|&position| !products[position].is_premise) {
            let occurs = |term: &Term, depth: usize| term.uses_rel((depth - 1 - position) as u32);
            if occurs(&conclusion, products.len()) || determined.iter().any(|&later| occurs(&products[later].ty, later))
            {
                determined.push(position);
            } else {
                missing += 1;
            }
        }
        HintLemma { term, products, conclusion, missing, pattern: None }
    }

    pub fn premise_count(&self) -> u32 {
        self.products.iter().filter(|product| product.is_premise).count() as u32
    }

    pub fn cost(&self) -> u32 {
        self.premise_count() + self.missing
    }

    pub fn head(&self) -> Option<Global> {
        head_symbol(self.pattern.as_ref().unwrap_or(&self.conclusion))
    }
}

/// The head of the conclusion of `term`, beneath its products.
fn final_head(mut term: &Term) -> &Term {
    loop {
        term = match term.kind() {
            Kind::Pi(_, _, body) | Kind::Let(_, _, _, body) => body,
            Kind::App(head, _) => head,
            _ => return term,
        };
    }
}

/// The symbol under which a hint with this statement is filed. A `match` has that of its subject.
pub fn head_symbol(term: &Term) -> Option<Global> {
    let mut head = final_head(term);
    while let Kind::Match(case) = head.kind() {
        head = final_head(&case.scrutinee);
    }
    Global::of(head)
}

/// The symbol whose hints `auto` tries on a goal. A `match` has none.
pub fn goal_symbol(term: &Term) -> Option<Global> {
    Global::of(final_head(term))
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub enum HintChange {
    Create,
    Add(Vec<Hint>),
    Remove(Vec<Global>),
    /// Whether unification unfolds these.
    Transparency(bool, Vec<Global>),
    /// Whether it unfolds every local definition, or else every constant.
    DefaultTransparency {
        of_variables: bool,
        transparent: bool,
    },
}

/// What unification unfolds when `eauto` uses the hints of a database.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Transparency {
    /// A database from `Create HintDb` starts with everything transparent, any other with nothing.
    pub by_default: bool,
    /// Whether `Hint Variables` has given local definitions the opposite default.
    pub variables_differ: bool,
    pub exceptions: Vec<Global>,
}

impl Transparency {
    fn default_for(&self, is_variable: bool) -> bool {
        self.by_default != (is_variable && self.variables_differ)
    }

    pub fn delta(&self) -> Delta<'_> {
        match (self.variables_differ, self.by_default) {
            (true, _) => Delta::Hinted(self),
            (false, true) => Delta::Except(&self.exceptions),
            (false, false) => Delta::Only(&self.exceptions),
        }
    }

    pub(crate) fn unfolds(&self, global: Global) -> bool {
        self.default_for(global.path().is_none()) != self.exceptions.contains(&global)
    }
}

#[derive(Clone, Default)]
struct Database {
    /// Each list is in the order of addition, and each hint has its number in that of the whole database.
    by_head: Map<Option<Global>, Arc<Vec<(u32, Hint)>>>,
    added: u32,
    transparency: Arc<Transparency>,
}

impl Database {
    fn add(&mut self, hint: &Hint) {
        let hints = Arc::make_mut(self.by_head.entry(hint.head).or_default());
        // Importing a module twice replays its hints.
        if hints.iter().all(|(_, known)| known.cost != hint.cost || !known.action.same(&hint.action)) {
            hints.push((self.added, hint.clone()));
            self.added += 1;
        }
    }

    fn remove(&mut self, sources: &[Global]) {
        let is_removed = |(_, hint): &(u32, Hint)| hint.source.is_some_and(|source| sources.contains(&source));
        for (_, hints) in self.by_head.iter_mut().filter(|(_, hints)| hints.iter().any(is_removed)) {
            Arc::make_mut(hints).retain(|entry| !is_removed(entry));
        }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Hints(Map<Name, Database>);

impl Hints {
    pub(super) fn apply(&mut self, name: Name, change: &HintChange) {
        let is_new = !self.0.contains_key(&name);
        let database = self.0.entry(name).or_default();
        match change {
            HintChange::Create if is_new => Arc::make_mut(&mut database.transparency).by_default = true,
            HintChange::Create => {}
            HintChange::Add(hints) => hints.iter().for_each(|hint| database.add(hint)),
            HintChange::Remove(sources) => database.remove(sources),
            HintChange::Transparency(transparent, globals) => {
                let transparency = Arc::make_mut(&mut database.transparency);
                transparency.exceptions.retain(|global| !globals.contains(global));
                let differs = |global: &&Global| transparency.unfolds(**global) != *transparent;
                let exceptions: Vec<Global> = globals.iter().filter(differs).copied().collect();
                transparency.exceptions.extend(exceptions);
            }
            &HintChange::DefaultTransparency { of_variables, transparent } => {
                let transparency = Arc::make_mut(&mut database.transparency);
                transparency.variables_differ = transparent != transparency.default_for(!of_variables);
                transparency.by_default = if of_variables { transparency.by_default } else { transparent };
                transparency.exceptions.retain(|global| global.path().is_none() != of_variables);
            }
        }
    }

    /// Cheapest first, and of equal cost the newest first.
    pub(super) fn matching(&self, name: Name, head: Option<Global>) -> Vec<&Hint> {
        let Some(database) = self.0.get(&name) else { return Vec::new() };
        let heads = std::iter::once(None).chain(head.map(Some));
        let mut hints: Vec<_> =
            heads.filter_map(|head| database.by_head.get(&head)).flat_map(|hints| hints.iter()).collect();
        hints.sort_by_key(|(number, hint)| (hint.cost, std::cmp::Reverse(*number)));
        hints.into_iter().map(|(_, hint)| hint).collect()
    }

    /// Every hint of a database, oldest first.
    pub(crate) fn all(&self, name: Name) -> Vec<&Hint> {
        let lists = self.0.get(&name).into_iter().flat_map(|database| database.by_head.values());
        let mut hints: Vec<_> = lists.flat_map(|hints| hints.iter()).collect();
        hints.sort_by_key(|(number, _)| *number);
        hints.into_iter().map(|(_, hint)| hint).collect()
    }

    pub(super) fn transparency(&self, name: Name) -> Option<&Transparency> {
        self.0.get(&name).map(|database| &*database.transparency)
    }

    pub(super) fn names(&self) -> Vec<Name> {
        let mut names: Vec<Name> = self.0.keys().copied().collect();
        names.sort();
        names
    }
}

impl<'s> World<'s> {
    /// The hints of a database for a goal with this head symbol, in the order in which `auto` tries them.
    pub fn hints(&self, database: Name, head: Option<Global>) -> Vec<&'s Hint> {
        self.tables(Read::Hints(database, head)).hints.matching(database, head)
    }

    /// `None` if there is no such database.
    pub fn hint_transparency(&self, database: Name) -> Option<&'s Transparency> {
        self.tables(Read::HintDatabase(database)).hints.transparency(database)
    }

    /// Oldest first. `None` if there is no such database.
    pub fn all_hints(&self, database: Name) -> Option<Vec<&'s Hint>> {
        self.hint_transparency(database).map(|_| self.tables(Read::AllHints(database)).hints.all(database))
    }

    pub fn hint_databases(&self) -> Vec<Name> {
        self.tables(Read::HintDatabases).hints.names()
    }
}
