//! What the names of a file denote, and which names are in scope at a place.

use quod_audit::Subject;
use quod_elab::commands::query::answer;
use quod_elab::state::{Monitor, Referent, Target};
use quod_elab::{Engine, Global, State, World};
use quod_kernel::{Name, Path};
use quod_syntax::{Qualid, Query, Span, parse_term};
use quod_tactics::Scope;

use super::Inspector;
use crate::containment::contain;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntityKind {
    Constant,
    Inductive,
    Constructor,
    /// Of a section.
    Variable,
    Abbreviation,
    Tactic,
    Module,
}

/// Something that a name denotes. Sessions of the same project agree on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entity {
    pub kind: EntityKind,
    /// The file that declares it.
    pub unit: Name,
    /// Its dotted name in that file. It is empty for the file itself.
    pub local: Name,
    target: Target,
}

impl Entity {
    fn new(state: &State, target: Target) -> Entity {
        let (kind, Path { unit, local }) = match target {
            Target::Term(Referent::Global(Global::Const(path))) => (EntityKind::Constant, path),
            Target::Term(Referent::Global(Global::Ind(path))) => (EntityKind::Inductive, path),
            Target::Term(Referent::Global(Global::Construct(path, index))) => {
                let constructor = state.env().inductive(path).and_then(|it| it.constructors().get(index as usize));
                let module = &path.local[..path.local.len() - path.base().len()];
                let local = format!("{module}{}", constructor.map_or(path.base(), |constructor| constructor.name));
                (EntityKind::Constructor, Path::new(&path.unit, &local))
            }
            Target::Term(Referent::Global(Global::Var(name))) => (EntityKind::Variable, state.path(name)),
            Target::Term(Referent::Abbreviation(path)) => (EntityKind::Abbreviation, path),
            Target::Ltac(path) => (EntityKind::Tactic, path),
            Target::Module(full) | Target::ModuleType(full) => {
                let is_unit = |unit: &str| state.unit() == unit || state.has_library(unit.into());
                let mut splits = full.rmatch_indices('.').map(|(dot, _)| (&full[..dot], &full[dot + 1..]));
                let inside = splits.find(|(unit, _)| is_unit(unit)).filter(|_| !is_unit(&full));
                let (unit, local) = inside.unwrap_or((&full, ""));
                (EntityKind::Module, Path::new(unit, local))
            }
        };
        Entity { kind, unit, local, target }
    }

    pub fn full_name(&self) -> String {
        if self.local.is_empty() { self.unit.to_string() } else { format!("{}.{}", self.unit, self.local) }
    }
}

fn targets(world: &World, name: &Qualid) -> impl Iterator<Item = Target> + use<> {
    let (term, tactic, module) = (world.resolve(name), world.resolve_ltac(name), world.resolve_module(name));
    let module = module.map(Target::Module).or_else(|| world.resolve_module_type(name).map(Target::ModuleType));
    [term.map(Target::Term), tactic.map(Target::Ltac), module].into_iter().flatten()
}

impl Inspector<'_> {
    /// What a dotted name denotes at `offset`, binders aside: as a term, as a tactic and as a module.
    pub fn resolve(&self, offset: u32, name: &str) -> Vec<Entity> {
        let (state, monitor) = (self.draft.state_at(offset), Monitor::default());
        let found = targets(&World::new(state, &monitor), &Qualid::from_dotted(name, Span::default()));
        found.map(|target| Entity::new(state, target)).collect()
    }

    pub fn is_keyword(&self, offset: u32, word: &str) -> bool {
        self.draft.state_at(offset).grammar().is_keyword(word)
    }

    /// The type of a global, or what an abbreviation stands for, as it prints at `offset`.
    pub fn signature(&self, offset: u32, entity: &Entity) -> Option<String> {
        let (Target::Term(referent), monitor) = (entity.target, Monitor::default()) else { return None };
        let world = World::new(self.draft.state_at(offset), &monitor);
        let (mut engine, context, name) = (Engine::new(&world), world.section_context(), world.shortest_name(referent));
        let print = || match referent {
            Referent::Global(global) => {
                let ty = engine.type_of_global(context, global)?;
                Ok(format!("{name} : {}", engine.print_type(context, &ty)))
            }
            Referent::Abbreviation(_) => {
                let name = parse_term(&name, world.grammar()).map_err(crate::diagnostic::syntax_error)?;
                answer(&mut engine, context, &Query::Print(name), &Scope::default())
            }
        };
        contain(print).ok()
    }

    /// The full names of what a constant or a type rests on.
    pub fn assumptions(&self, entity: &Entity) -> Option<Vec<String>> {
        let Target::Term(Referent::Global(global)) = entity.target else { return None };
        let (state, subject) = (&self.draft.interface.state, Subject::Global(global.path()?));
        let beneath = self.with_audit(state, |audit| audit.assumptions(state.env(), subject));
        let mut names: Vec<String> = beneath.iter().map(|assumption| assumption.subject.to_string()).collect();
        names.dedup();
        Some(names)
    }

    /// The names in scope that complete `prefix`, each as it has to be written. After a qualifier that is its last
    /// component, and otherwise the shortest name that reaches it.
    pub fn completions(&self, offset: u32, prefix: &str) -> Vec<(String, Entity)> {
        let (state, monitor) = (self.draft.state_at(offset), Monitor::default());
        let world = World::new(state, &monitor);
        let (qualifier, start) =
            prefix.rsplit_once('.').map_or((None, prefix), |(left, right)| (Some(left.into()), right));
        let complete = |(_, base, target): (&str, Name, Target)| {
            let name = Qualid { qualifier, base, span: Span::default() };
            let written = match target {
                _ if targets(&world, &name).any(|found| found == target) => base.to_string(),
                Target::Term(referent) if qualifier.is_none() => world.shortest_name(referent),
                _ => return None,
            };
            Some((written, Entity::new(state, target)))
        };
        world.all_names().into_iter().filter(|(_, base, _)| base.starts_with(start)).filter_map(complete).collect()
    }

    /// The first words of the built-in tactics and of tactic notations, in no particular order.
    pub fn tactic_words(&self, offset: u32) -> impl Iterator<Item = &'static str> {
        self.draft.state_at(offset).grammar().tactic_words().map(|word| word.as_str())
    }
}
