//! The file, module or section that is being written, with the log of what has happened in it.

use std::sync::Arc;

use quod_kernel::{Name, Path};
use quod_syntax::{Ident, ImportKind};

use super::declare::SectionDeclaration;
use super::generic::{Application, Declaration, Home, Parameter};
use super::journal::Step;
use super::module::Module;
use super::names::Depth;
use super::{Locality, Namespace, Object, State, Target};
use crate::commands::Program;
use crate::{Global, Map, Result, error, fail};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FrameKind {
    /// With what `Module Import` asks for at its end.
    Module(Option<ImportKind>),
    ModuleType,
    Section,
}

/// How a module or section began.
pub(super) struct Opening {
    pub kind: FrameKind,
    pub name: Ident,
    pub before: State,
}

/// Something that may outlive its frame.
pub(super) enum Event {
    Object(Object, Locality),
    Bind(Name, Target, Locality),
    Require(Name),
    Export(Name),
    Module(Name, Arc<Module>),
    Include(Arc<Module>),
    Declaration(Box<SectionDeclaration>),
    /// A declaration inside a functor or a module type.
    Generic(Arc<Declaration>),
    Parameter(Parameter),
    /// A type that the module must have at its end, and whether it is sealed by it.
    Signature(Box<Application>, bool),
}

#[derive(Clone)]
pub(super) struct Frame {
    /// `None` for the file.
    pub opening: Option<Arc<Opening>>,
    /// The file's name, then those of the open modules and sections.
    pub qualifier: Name,
    /// Whether it is, or is inside, a functor or a module type.
    pub is_generic: bool,
    /// Whether it is, or is inside, a module type.
    pub is_in_type: bool,
    unit: Name,
    /// The names of the open modules, each followed by a dot.
    module_prefix: Name,
    /// The names that the innermost module, or the file, has given out.
    labels: Map<(Namespace, Name), ()>,
    /// The declarations of the innermost module, or of the file, that wait for their obligations.
    programs: Arc<Vec<Program>>,
    /// By position.
    log: Map<usize, Arc<Event>>,
}

impl Frame {
    pub fn file(unit: Name) -> Frame {
        let (is_generic, is_in_type, module_prefix, labels, programs, log) = Default::default();
        Frame { opening: None, qualifier: unit, is_generic, is_in_type, unit, module_prefix, labels, programs, log }
    }

    pub fn home(&self) -> Home {
        Home(Path { unit: self.unit, local: self.module_prefix })
    }

    pub fn local_name(&self, name: Name) -> Name {
        if self.module_prefix.is_empty() { name } else { Name::from(&format!("{}{name}", self.module_prefix)) }
    }

    pub fn record(&mut self, event: Event) {
        self.log.insert(self.log.len(), Arc::new(event));
    }

    /// Records what `after` has logged since it was `before`.
    pub fn copy_events(&mut self, before: &Frame, after: &Frame) {
        for position in before.log.len()..after.log.len() {
            self.log.insert(self.log.len(), Arc::clone(&after.log[&position]));
        }
    }

    /// Oldest first.
    pub fn events(&self) -> impl DoubleEndedIterator<Item = &Event> {
        (0..self.log.len()).map(|position| &*self.log[&position])
    }

    pub fn has_label(&self, namespace: Namespace, name: Name) -> bool {
        self.labels.contains_key(&(namespace, name))
    }

    pub fn add_label(&mut self, namespace: Namespace, name: Name) {
        self.labels.insert((namespace, name), ());
    }
}

pub(super) fn join(qualifier: Name, name: Name) -> Name {
    Name::from(&format!("{qualifier}.{name}"))
}

impl State {
    pub fn in_section(&self) -> bool {
        self.frame.opening.as_ref().is_some_and(|opening| opening.kind == FrameKind::Section)
    }

    /// Whether the body of an opaque proof is needed again: at the end of a section, or in each copy of a functor.
    pub fn needs_proofs(&self) -> bool {
        self.in_section() || self.frame.is_generic
    }

    pub(crate) fn programs(&self) -> &[Program] {
        &self.frame.programs
    }

    pub(crate) fn programs_mut(&mut self) -> &mut Vec<Program> {
        Arc::make_mut(&mut self.frame.programs)
    }

    /// The state from before the open sections.
    pub(crate) fn outside_sections(&self) -> State {
        let mut state = self;
        while let Some(opening) = state.frame.opening.as_ref().filter(|_| state.in_section()) {
            state = &opening.before;
        }
        state.clone()
    }

    /// Fails if the current module, or an open section, has declared `name`.
    pub fn check_unused(&self, namespace: Namespace, name: Ident) -> Result<()> {
        if self.frame.has_label(namespace, name.name) {
            return Err(error!(DuplicateName, "{} already exists.", name.name).at(name.span));
        }
        Ok(())
    }

    /// Declares `name`. A [`Locality::Local`] name ends with its frame. Any other outlives it, though `Import` does not
    /// show one of [`Locality::Module`].
    pub fn bind(&mut self, name: Ident, target: Target, locality: Locality) -> Result<()> {
        self.check_unused(target.namespace(), name)?;
        self.bind_unchecked(name.name, target, locality);
        Ok(())
    }

    pub(super) fn bind_unchecked(&mut self, name: Name, target: Target, locality: Locality) {
        self.note(|| Step::Bind(name, target));
        self.frame.add_label(target.namespace(), name);
        let is_variable = target == Global::Var(name).into();
        let depth = if is_variable { Depth::Exactly(0) } else { Depth::AtLeast(0) };
        self.tables.names.show(self.frame.qualifier.as_str(), name, target, depth);
        if locality != Locality::Local {
            self.frame.record(Event::Bind(name, target, locality));
        }
    }

    pub(super) fn open(&mut self, kind: FrameKind, name: Ident) {
        self.frame.opening = Some(Arc::new(Opening { kind, name, before: self.clone() }));
        self.frame.qualifier = join(self.frame.qualifier, name.name);
        self.frame.log = Map::default();
        if kind != FrameKind::Section {
            self.frame.module_prefix = Name::from(&format!("{}{}.", self.frame.module_prefix, name.name));
            self.frame.labels = Map::default();
            self.frame.programs = Arc::default();
        }
    }

    /// The opening that `End name` closes.
    pub(super) fn closed_by(&self, name: Ident) -> Result<Arc<Opening>> {
        let Some(opening) = &self.frame.opening else { fail!(BadCommand, "There is nothing to end.") };
        if opening.name.name != name.name {
            return Err(error!(BadCommand, "Last block to end has name {}.", opening.name.name).at(name.span));
        }
        Ok(Arc::clone(opening))
    }

    /// Fails if a section or module is open, or an obligation unsolved.
    pub fn check_closed(&self) -> Result<()> {
        if let Some(program) = self.programs().first() {
            return Err(program.unsolved().at(program.name().span));
        }
        let Some(opening) = &self.frame.opening else { return Ok(()) };
        let noun = match opening.kind {
            FrameKind::Module(_) => "module",
            FrameKind::ModuleType => "module type",
            FrameKind::Section => "section",
        };
        Err(error!(BadCommand, "The {} {} needs to be closed.", noun, opening.name.name).at(opening.name.span))
    }
}
