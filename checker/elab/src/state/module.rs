//! Finished modules, and what `End`, `Import`, `Export` and `Include` do with them.

use std::sync::Arc;

use quod_kernel::{Name, Path, Term, with_stack};
use quod_syntax::{Ident, ImportKind};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::discharge::Discharged;
use super::frame::{Event, Frame, FrameKind, join};
use super::frozen::{Frozen, Key};
use super::generic::{Application, Contents, Generic};
use super::headers::Step;
use super::names::{Depth, Member, Members, split_last};
use super::{Declared, Lazy, Locality, Monitor, Namespace, Object, Referent, State, Target};
use crate::{Global, Result, fail};

/// The submodule in which a file of the built-in library keeps what came after Coq 8.16.
const LATER_NAMES: &str = "Rocq9";

/// What a module or a file offers, in source order. It does not know its own name, so an alias shares it.
#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub(super) struct Module {
    pub parts: Vec<Part>,
    /// A functor or a module type has this, and no parts.
    pub generic: Option<Lazy<Generic>>,
    pub is_type: bool,
}

/// What `Print Module` lists.
pub(crate) enum Field {
    Global(Name, Global),
    Module(Name),
    ModuleType(Name),
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub(super) enum Part {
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
                Event::Module(name, module) => {
                    flush(&mut members, &mut parts);
                    parts.push(Part::Module(*name, Arc::clone(module)));
                }
                Event::Export(module) => {
                    flush(&mut members, &mut parts);
                    parts.push(Part::Export(*module));
                }
                Event::Include(module) => {
                    flush(&mut members, &mut parts);
                    parts.extend(module.parts.iter().cloned());
                }
                _ => {}
            }
        }
        flush(&mut members, &mut parts);
        Module { parts, generic: None, is_type: false }
    }

    /// Its own constant, type or constructor of this name.
    pub fn global(&self, name: Name) -> Option<Global> {
        let key = Key::new(name);
        let runs = self.parts.iter().filter_map(|part| if let Part::Members(run) = part { Some(run) } else { None });
        runs.flat_map(|run| run.get(key)).find_map(|member| match member.target {
            Target::Term(Referent::Global(global)) => Some(global),
            _ => None,
        })
    }

    pub fn submodule(&self, name: Name) -> Option<&Arc<Module>> {
        self.parts.iter().find_map(|part| match part {
            Part::Module(label, module) if *label == name => Some(module),
            _ => None,
        })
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
        let target = if module.is_type { Target::ModuleType(full) } else { Target::Module(full) };
        self.tables.names.show(qualifier, base.into(), target, depth);
        if let Depth::AtLeast(_) = depth {
            self.tables.modules.insert(full, Arc::clone(module));
        }
        for part in &module.parts {
            with_stack(|| self.show_part(full, part, depth.inside()));
        }
    }

    pub(super) fn show_part(&mut self, owner: Name, part: &Part, depth: Depth) {
        match part {
            Part::Members(members) => self.tables.names.show_members(owner, members, depth),
            Part::Module(name, module) => {
                self.show_module(join(owner, *name), module, depth);
                if *name == LATER_NAMES && owner.as_str().starts_with("Coq.") {
                    self.show_later_names(owner, module, depth);
                }
            }
            // An import also has terms printed with the abbreviations of nested modules, such as `Z.pos`.
            Part::Object(object) if matches!(depth, Depth::Exactly(1..)) && object.prints_abbreviation() => {
                self.apply(object)
            }
            Part::Export(_) | Part::Object(_) => {}
        }
    }

    /// Shows the members of `module` as if they were those of `owner`, but behind every other name: a script for
    /// Coq 8.16 that proves its own `length_map` keeps it when it imports `List`.
    fn show_later_names(&mut self, owner: Name, module: &Module, depth: Depth) {
        for part in &module.parts {
            if let Part::Members(members) = part {
                self.tables.names.show_members_behind(owner, members, depth);
            }
        }
    }

    /// Imports modules, given by their full names, and those that they export.
    pub fn import(&mut self, kind: ImportKind, modules: &[Name]) {
        self.take_shared(Step::Import(modules.to_vec()), |state| {
            state.for_each_imported(modules, |state, owner, part| match part {
                Part::Object(object) => state.apply(object),
                _ => state.show_part(owner, part, Depth::Exactly(0)),
            });
        });
        if kind == ImportKind::Export {
            modules.iter().for_each(|&module| self.frame.record(Event::Export(module)));
        }
    }

    /// Visits the parts that an import brings, each with the full name of its module.
    /// A module that is reached several times counts once, at the last of its places.
    pub(super) fn for_each_imported(&mut self, modules: &[Name], mut visit: impl FnMut(&mut State, Name, &Part)) {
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
        reversed.into_iter().rev().for_each(|(owner, part)| visit(self, owner, part));
    }

    pub(crate) fn check_outside_sections(&self) -> Result<()> {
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

    pub(crate) fn begin_module_type(&mut self, name: Ident) -> Result<()> {
        self.check_outside_sections()?;
        self.check_unused(Namespace::Module, name)?;
        self.open(FrameKind::ModuleType, name);
        (self.frame.is_generic, self.frame.is_in_type) = (true, true);
        Ok(())
    }

    /// The open module must have this type at its end, and if `seals` shows no more than the type does.
    pub(crate) fn expect_signature(&mut self, signature: Application, seals: bool) {
        self.frame.record(Event::Signature(Box::new(signature), seals));
    }

    /// Checks the open module against its signatures, and seals it if one says so.
    fn conform(&mut self, contents: &mut Contents, name: Ident, monitor: &Monitor) -> Result<Vec<Declared>> {
        let frame = self.frame.clone();
        for event in frame.events() {
            let Event::Signature(signature, seals) = event else { continue };
            let found = self.check_signature(&contents.module, signature, monitor)?;
            if *seals {
                let (sealed, declared) = self.seal(signature, &found, name.span, monitor)?;
                *contents = sealed;
                return Ok(declared);
            }
        }
        Ok(Vec::new())
    }

    /// `proof` gives the body of a promised theorem, unless its proof has failed.
    pub(crate) fn end_module(
        &mut self,
        name: Ident,
        proof: &dyn Fn(Path) -> Option<Term>,
        monitor: &Monitor,
    ) -> Result<Discharged> {
        let opening = self.closed_by(name)?;
        let (mut contents, mut done) = (Contents::of(&self.frame), Discharged::default());
        match self.conform(&mut contents, name, monitor) {
            Ok(declared) => done.declared = declared,
            Err(error) => done.errors.push(error),
        }
        self.tables = opening.before.tables.clone();
        let inner = std::mem::replace(&mut self.frame, opening.before.frame.clone());
        let generic = Generic::of(&inner, &contents, proof);
        let is_transparent = generic.is_none() && !inner.events().any(|it| matches!(it, Event::Signature(_, true)));
        for event in inner.events() {
            match event {
                Event::Require(unit) => self.require(Arc::clone(&self.libraries[unit]))?,
                Event::Object(object, Locality::Global) if is_transparent => self.add(object.clone(), Locality::Global),
                Event::Generic(it) if generic.is_none() => self.frame.record(Event::Generic(Arc::clone(it))),
                _ => {}
            }
        }
        if generic.is_none() && !is_transparent {
            contents.objects.into_iter().for_each(|object| self.add(object, Locality::Global));
        }
        let is_type = opening.kind == FrameKind::ModuleType;
        let module =
            if generic.is_some() { Arc::new(Module { parts: Vec::new(), generic, is_type }) } else { contents.module };
        self.show_module(inner.qualifier, &module, Depth::AtLeast(0));
        self.frame.add_label(Namespace::Module, name.name);
        self.frame.record(Event::Module(name.name, module));
        if let FrameKind::Module(Some(kind)) = opening.kind {
            self.check_importable(inner.qualifier)?;
            self.import(kind, &[inner.qualifier]);
        }
        Ok(done)
    }

    /// The module that a name has been resolved to.
    pub(super) fn module(&self, full: Name) -> Arc<Module> {
        Arc::clone(&self.tables.modules[&full])
    }

    /// The declarations and modules of the open module, in order.
    pub(crate) fn fields(&self) -> Vec<Field> {
        let mut fields = Vec::new();
        for part in &Module::of(&self.frame).parts {
            match part {
                Part::Members(members) => {
                    fields.extend(members.iter().filter_map(|(name, member)| match member.target {
                        Target::Term(Referent::Global(global)) => Some(Field::Global(*name, global)),
                        _ => None,
                    }))
                }
                Part::Module(name, module) if module.is_type => fields.push(Field::ModuleType(*name)),
                Part::Module(name, _) => fields.push(Field::Module(*name)),
                Part::Export(_) | Part::Object(_) => {}
            }
        }
        fields
    }

    /// Fails if the open module has a name that `module` has too.
    pub(super) fn check_labels(&self, module: &Module) -> Result<()> {
        match module.labels().into_iter().find(|&(namespace, name)| self.frame.has_label(namespace, name)) {
            Some((_, name)) => fail!(DuplicateName, "The label {} is already declared.", name),
            None => Ok(()),
        }
    }

    /// Gives the members of the module called `full` a second name in the current one.
    pub(crate) fn include(&mut self, full: Name) -> Result<()> {
        self.include_module(self.module(full))
    }

    pub(super) fn include_module(&mut self, module: Arc<Module>) -> Result<()> {
        self.check_labels(&module)?;
        module.labels().into_iter().for_each(|(namespace, name)| self.frame.add_label(namespace, name));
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
