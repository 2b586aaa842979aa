//! Finished modules, and what `End`, `Import`, `Export` and `Include` do with them.

use std::sync::Arc;

use quod_kernel::{Name, with_stack};
use quod_syntax::{Ident, ImportKind};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::frame::{Event, Frame, FrameKind, join};
use super::frozen::{Frozen, Key};
use super::names::{Depth, Member, Members, split_last};
use super::{Locality, Namespace, Object, State, Target};
use crate::{Result, fail};

/// What a module or a file offers, in source order. It does not know its own name, so an alias shares it.
#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub(super) struct Module {
    parts: Vec<Part>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
enum Part {
    /// A run of names that no other module's names interrupt.
    Members(Members),
    Module(Name, Arc<Module>),
    Export(Name),
    Object(Object),
}

impl Module {
    pub fn of(frame: &Frame) -> Module {
        fn flush(members: &mut Vec<(Name, Member)>, parts: &mut Vec<Part>) {
            if !members.is_empty() {
                parts.push(Part::Members(Arc::new(Frozen::new(std::mem::take(members)))));
            }
        }
        let (mut parts, mut members) = (Vec::new(), Vec::new());
        for event in frame.events() {
            match event {
                &Event::Bind(name, target, locality) => {
                    members.push((name, Member { target, imported: locality != Locality::Module }));
                }
                Event::Object(object, Locality::Export) => parts.push(Part::Object(object.clone())),
                Event::Module(name, module) => parts.push(Part::Module(*name, Arc::clone(module))),
                Event::Export(module) => {
                    flush(&mut members, &mut parts);
                    parts.push(Part::Export(*module));
                }
                Event::Include(module) => {
                    flush(&mut members, &mut parts);
                    parts.extend(module.parts.iter().cloned());
                }
                Event::Object(..) | Event::Require(_) | Event::Declaration(_) => {}
            }
        }
        flush(&mut members, &mut parts);
        Module { parts }
    }

    /// The name and namespace of each member, modules included.
    pub fn labels(&self) -> Vec<(Namespace, Name)> {
        let mut labels = Vec::new();
        for part in &self.parts {
            match part {
                Part::Members(members) => {
                    labels.extend(members.iter().map(|(name, member)| (member.target.namespace(), *name)));
                }
                Part::Module(name, _) => labels.push((Namespace::Module, *name)),
                Part::Export(_) | Part::Object(_) => {}
            }
        }
        labels
    }

    /// Whether it has a member called `base` inside the nested modules that `inside` names.
    pub fn has_member(&self, inside: &[&str], base: Key) -> bool {
        self.parts.iter().any(|part| match (part, inside) {
            (Part::Members(members), []) => members.get(base).next().is_some(),
            (Part::Module(name, _), []) => *name == base.name,
            (Part::Module(name, module), [first, rest @ ..]) => name == first && module.has_member(rest, base),
            _ => false,
        })
    }
}

impl State {
    /// Shows the module called `full` at `depth`, and everything in it below that.
    pub(super) fn show_module(&mut self, full: Name, module: &Arc<Module>, depth: Depth) {
        let (qualifier, base) = split_last(full.as_str());
        self.tables.names.show(qualifier, base.into(), Target::Module(full), depth);
        if let Depth::AtLeast(_) = depth {
            self.tables.modules.insert(full, Arc::clone(module));
        }
        for part in &module.parts {
            with_stack(|| self.show_part(full, part, depth.inside()));
        }
    }

    fn show_part(&mut self, owner: Name, part: &Part, depth: Depth) {
        match part {
            Part::Members(members) => self.tables.names.show_members(owner, members, depth),
            Part::Module(name, module) => self.show_module(join(owner, *name), module, depth),
            Part::Export(_) | Part::Object(_) => {}
        }
    }

    /// Imports modules, given by their full names, and those that they export.
    /// A module that is reached several times takes effect once, at the last of its places.
    pub fn import(&mut self, kind: ImportKind, modules: &[Name]) {
        let known = self.tables.modules.clone();
        let roots: Vec<Part> = modules.iter().copied().map(Part::Export).collect();
        let mut pending: Vec<(Name, &Part)> = roots.iter().map(|part| (self.frame.qualifier, part)).collect();
        let (mut seen, mut reversed) = (FxHashSet::default(), Vec::new());
        while let Some((owner, part)) = pending.pop() {
            match part {
                Part::Export(full) if seen.insert(*full) => {
                    pending.extend(known.get(full).iter().flat_map(|module| &module.parts).map(|part| (*full, part)));
                }
                _ => reversed.push((owner, part)),
            }
        }
        for (owner, part) in reversed.into_iter().rev() {
            match part {
                Part::Object(object) => self.apply(object),
                _ => self.show_part(owner, part, Depth::Exactly(0)),
            }
        }
        if kind == ImportKind::Export {
            modules.iter().for_each(|&module| self.frame.record(Event::Export(module)));
        }
    }

    fn check_outside_sections(&self) -> Result<()> {
        if self.in_section() {
            fail!(BadCommand, "Modules and Module Types are not allowed inside sections.");
        }
        Ok(())
    }

    pub(crate) fn begin_module(&mut self, name: Ident, import: Option<ImportKind>) -> Result<()> {
        self.check_outside_sections()?;
        self.check_unused(Namespace::Module, name)?;
        self.open(FrameKind::Module(import), name);
        Ok(())
    }

    pub(crate) fn end_module(&mut self, name: Ident) -> Result<()> {
        let opening = self.closed_by(name)?;
        self.tables = opening.before.tables.clone();
        let inner = std::mem::replace(&mut self.frame, opening.before.frame.clone());
        for event in inner.events() {
            match event {
                Event::Require(unit) => self.require(Arc::clone(&self.libraries[unit]))?,
                Event::Object(object, Locality::Global) => self.add(object.clone(), Locality::Global),
                _ => {}
            }
        }
        let module = Arc::new(Module::of(&inner));
        self.show_module(inner.qualifier, &module, Depth::AtLeast(0));
        self.frame.add_label(Namespace::Module, name.name);
        self.frame.record(Event::Module(name.name, module));
        if let FrameKind::Module(Some(kind)) = opening.kind {
            self.import(kind, &[inner.qualifier]);
        }
        Ok(())
    }

    /// Gives the members of the module called `full` a second name in the current one.
    pub(crate) fn include(&mut self, full: Name) -> Result<()> {
        self.check_outside_sections()?;
        let module = Arc::clone(&self.tables.modules[&full]);
        for (namespace, name) in module.labels() {
            if self.frame.has_label(namespace, name) {
                fail!(DuplicateName, "The label {} is already declared.", name);
            }
            self.frame.add_label(namespace, name);
        }
        let qualifier = self.frame.qualifier;
        for part in &module.parts {
            match part {
                Part::Members(members) => {
                    self.tables.names.show_members(qualifier, members, Depth::AtLeast(1));
                    self.tables.names.show_members(qualifier, members, Depth::Exactly(0));
                }
                Part::Module(..) => self.show_part(qualifier, part, Depth::AtLeast(0)),
                Part::Export(exported) => self.import(ImportKind::Import, &[*exported]),
                Part::Object(object) => self.apply(object),
            }
        }
        self.frame.record(Event::Include(module));
        Ok(())
    }
}
