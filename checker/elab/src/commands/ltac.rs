//! `Ltac`, `Tactic Notation` and `Declare Reduction`.

use quod_kernel::{Name, Path};
use quod_syntax::{ArgKind, Ident, LtacDefinition, Reduction, Tactic, TacticNotation, TacticNotationItem, TacticRule};
use serde::{Deserialize, Serialize};

use super::Run;
use crate::glob::TacticTerm;
use crate::intern::tactic::{Resolution, TacticInterner};
use crate::intern::translate::Translate;
use crate::state::registry::Registration;
use crate::state::{Lazy, Locality, Object, Read, Target};
use crate::{Result, World, error};

/// What an Ltac name or a tactic notation stands for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Definition {
    /// Those of a notation. The parameters of an `Ltac` definition are a `fun` in its body.
    pub parameters: Option<Vec<Parameter>>,
    pub body: Tactic<TacticTerm>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Parameter {
    pub name: Name,
    pub kind: ArgKind,
}

impl<'s> World<'s> {
    pub fn ltac(&self, path: Path) -> Option<&'s Definition> {
        self.tables(Read::Ltac(path)).tactics.get(&path).map(|definition| &**definition)
    }

    /// The definition of the tactic notation whose rule has this key.
    pub(crate) fn tactic_notation(&self, key: Name) -> Option<Path> {
        self.tables(Read::TacticNotation(key)).tactic_notations.get(&key).copied()
    }
}

impl Run<'_> {
    /// A path that no tactic has yet. A tactic keeps its meaning when a later one takes its name.
    fn tactic_path(&self, name: Name) -> Path {
        let mut path = self.state.path(name);
        while self.state.tables.tactics.contains_key(&path) {
            path.local = Name::from(&format!("{}`", path.local));
        }
        path
    }

    /// The body outlives a `Local` name, since other tactics may call it.
    fn store_tactic(&mut self, path: Path, definition: Definition) {
        let locality = if self.state.in_section() { self.locality(Locality::Global) } else { Locality::Global };
        self.state.add(Object::Ltac(path, Lazy::new(definition)), locality);
    }

    pub(super) fn define_ltac(&mut self, definitions: &[LtacDefinition]) -> Result<()> {
        let mut siblings = Vec::new();
        let mut paths = Vec::new();
        for LtacDefinition { name, redefine, .. } in definitions {
            let unknown = || error!(UnknownName, "There is no Ltac named {}.", name.to_string()).at(name.span);
            paths.push(match name.as_ident().filter(|_| !redefine) {
                Some(ident) => {
                    siblings.push((ident.name, self.tactic_path(ident.name)));
                    self.tactic_path(ident.name)
                }
                None => self.world().resolve_ltac(name).ok_or_else(unknown)?,
            });
        }
        let world = self.world();
        let intern = |definition: &LtacDefinition| {
            let mut interner = TacticInterner::new(&world, Resolution::Strict, &|_| false);
            interner.siblings = &siblings;
            Ok(Definition { parameters: None, body: interner.tactic(&definition.body)? })
        };
        let bodies = definitions.iter().map(intern).collect::<Result<Vec<_>>>()?;
        for ((definition, path), body) in definitions.iter().zip(paths).zip(bodies) {
            let text = Registration::TacticText(path, Lazy::new(definition.text.clone()));
            self.state.add(Object::Registration(text), self.locality(Locality::Global));
            match definition.name.as_ident().filter(|_| !definition.redefine) {
                Some(ident) => {
                    self.state.bind(ident, Target::Ltac(path), self.locality(Locality::Export))?;
                    self.store_tactic(path, body);
                }
                None => self.state.add(Object::Ltac(path, Lazy::new(body)), self.locality(Locality::Global)),
            }
        }
        Ok(())
    }

    pub(super) fn declare_reduction(&mut self, name: Ident, reduction: &Reduction) -> Result<()> {
        let world = self.world();
        if world.declared_reduction(name.name).is_some() {
            return Err(error!(DuplicateName, "There is already a reduction named {}.", name.name).at(name.span));
        }
        let reduction = match reduction {
            Reduction::Declared(other) => world
                .declared_reduction(other.name)
                .cloned()
                .ok_or_else(|| error!(UnknownName, "Unknown reduction: {}.", other.name).at(other.span))?,
            _ => TacticInterner::new(&world, Resolution::Strict, &|_| false).reduction(reduction)?,
        };
        let declared = Registration::Reduction(name.name, Lazy::new(reduction));
        self.state.add(Object::Registration(declared), self.locality(Locality::Global));
        Ok(())
    }

    pub(super) fn define_tactic_notation(&mut self, notation: &TacticNotation) -> Result<()> {
        let rule =
            TacticRule::from_notation(notation).map_err(|reason| error!(BadCommand, "{}", reason.to_string()))?;
        let parameter = |item: &TacticNotationItem| match item {
            TacticNotationItem::Argument { name, kind, .. } => Some(Parameter { name: name.name, kind: *kind }),
            TacticNotationItem::Terminal(_) => None,
        };
        let parameters: Vec<Parameter> = notation.items.iter().filter_map(parameter).collect();
        let world = self.world();
        let mut interner = TacticInterner::new(&world, Resolution::Strict, &|_| false);
        interner.variables.extend(parameters.iter().map(|parameter| parameter.name));
        let body = interner.tactic(&notation.body)?;

        let (path, locality) = (self.tactic_path(Name::from("`notation")), self.locality(Locality::Export));
        self.store_tactic(path, Definition { parameters: Some(parameters), body });
        self.state.add(Object::TacticNotation(rule, path), locality);
        Ok(())
    }
}
