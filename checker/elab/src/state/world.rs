//! The accessor through which elaboration and tactics read the state.

use quod_kernel::{Constant, Inductive, Name, Path};
use quod_syntax::{Grammar, Qualid};

use super::names::{Names, split_last};
use super::{Dialect, Message, Monitor, Namespace, Read, Referent, State, Tables, Target};
use crate::{Context, Error, Global, Info, Result};

/// A view of a [`State`] that records what is read through it.
#[derive(Clone, Copy)]
pub struct World<'s> {
    state: &'s State,
    pub monitor: &'s Monitor,
}

impl<'s> World<'s> {
    pub fn new(state: &'s State, monitor: &'s Monitor) -> World<'s> {
        World { state, monitor }
    }

    /// The state itself. Whoever reads it must [`World::record`] what was read.
    pub fn unrecorded(&self) -> &'s State {
        self.state
    }

    #[inline]
    pub fn record(&self, read: Read) {
        let Some(reads) = &self.monitor.reads else { return };
        let mut reads = reads.borrow_mut();
        match read {
            Read::Declaration(path) => reads.declarations.insert(path),
            Read::Info(global) => reads.infos.insert(global),
            _ => reads.others.insert(read),
        };
    }

    /// The tables, for the one question that `read` describes.
    pub(crate) fn tables(&self, read: Read) -> &'s Tables {
        self.record(read);
        &self.state.tables
    }

    /// What the monitor has recorded, sorted. A file of the built-in library never changes, though it may cease to be
    /// required, so one of its declarations stands for all.
    pub fn reads(&self) -> Vec<Read> {
        let Some(reads) = &self.monitor.reads else { return Vec::new() };
        let reads = reads.borrow();
        let mut declarations = Vec::from_iter(reads.declarations.iter().copied());
        declarations.sort_unstable();
        declarations.dedup_by(|path, earlier| path.unit == earlier.unit && self.state.is_built_in(*path));
        let mut all: Vec<Read> = declarations.into_iter().map(Read::Declaration).collect();
        all.extend(reads.infos.iter().copied().map(Read::Info));
        all.extend(&reads.others);
        all.sort_unstable();
        all
    }

    #[inline]
    pub fn constant(&self, path: Path) -> Option<&'s Constant> {
        self.record(Read::Declaration(path));
        self.state.constant_as_seen(path)
    }

    #[inline]
    pub fn inductive(&self, path: Path) -> Option<&'s Inductive> {
        self.record(Read::Declaration(path));
        self.state.env.inductive(path)
    }

    pub fn info(&self, global: Global) -> &'s Info {
        self.record(Read::Info(global));
        self.state.info(global)
    }

    fn lookup(&self, namespace: Namespace, qualifier: Option<Name>, base: Name) -> Option<(Target, &'static str)> {
        if self.monitor.reads.is_some() {
            self.record(Read::Name(namespace, qualifier, base));
        }
        self.state.tables.names.lookup(namespace, qualifier.as_deref().unwrap_or_default(), base)
    }

    pub fn resolve(&self, name: &Qualid) -> Option<Referent> {
        match self.lookup(Namespace::Term, name.qualifier, name.base)? {
            (Target::Term(referent), _) => Some(referent),
            _ => None,
        }
    }

    pub fn resolve_ltac(&self, name: &Qualid) -> Option<Path> {
        match self.lookup(Namespace::Ltac, name.qualifier, name.base)? {
            (Target::Ltac(path), _) => Some(path),
            _ => None,
        }
    }

    /// The full name of a module or of a required file.
    pub fn resolve_module(&self, name: &Qualid) -> Option<Name> {
        match self.lookup(Namespace::Module, name.qualifier, name.base)? {
            (Target::Module(full), _) => Some(full),
            _ => None,
        }
    }

    /// The full name of a module type.
    pub fn resolve_module_type(&self, name: &Qualid) -> Option<Name> {
        match self.lookup(Namespace::ModuleType, name.qualifier, name.base)? {
            (Target::ModuleType(full), _) => Some(full),
            _ => None,
        }
    }

    /// Every name with its full qualifier, sorted. This is slow, and any new name disturbs its reader.
    pub fn all_names(&self) -> Vec<(&'static str, Name, Target)> {
        self.tables(Read::AllNames).names.all()
    }

    /// Those of [`World::all_names`] whose last component is `base`.
    pub fn names_ending_in(&self, base: Name) -> Vec<(&'static str, Name, Target)> {
        self.tables(Read::AllNames).names.ending_in(base)
    }

    /// The error for a name that does not resolve. Backtracking makes many, so it suggests only among `locals`;
    /// [`State::add_suggestions`] completes one that is going to be shown.
    pub fn unknown_name(&self, name: &Qualid, locals: &[Name]) -> Error {
        super::suggest::unknown_name(name, locals)
    }

    /// Whether the name of a new hypothesis must avoid `name`. Rocq avoids the globals of the current file and those
    /// inside modules, but not section variables, nor what another file declares at its top level.
    pub fn reserves(&self, name: Name) -> bool {
        let Some((Target::Term(Referent::Global(global)), qualifier)) = self.lookup(Namespace::Term, None, name) else {
            return false;
        };
        global.path().is_some() && !self.state.tables.loaded.contains_key(&Name::from(qualifier))
    }

    /// The shortest name that denotes `referent` here.
    pub fn shortest_name(&self, referent: Referent) -> String {
        let (path, base) = match referent {
            Referent::Global(Global::Var(name)) => return name.to_string(),
            Referent::Global(Global::Construct(path, index)) => {
                let constructor = self.inductive(path).and_then(|it| it.constructors().get(index as usize));
                (path, constructor.map_or(path.base(), |constructor| constructor.name))
            }
            Referent::Global(Global::Const(path) | Global::Ind(path)) | Referent::Abbreviation(path) => {
                (path, path.base())
            }
        };
        self.shortest(path, base, Target::Term(referent))
    }

    pub fn shortest_ltac_name(&self, path: Path) -> String {
        self.shortest(path, path.base(), Target::Ltac(path))
    }

    fn shortest(&self, path: Path, base: Name, target: Target) -> String {
        Names::shortest(split_last(&path.to_string()).0, base, |suffix| {
            let qualifier = (!suffix.is_empty()).then(|| suffix.into());
            self.lookup(target.namespace(), qualifier, base).is_some_and(|(found, _)| found == target)
        })
    }

    pub fn grammar(&self) -> &'s Grammar {
        &self.tables(Read::Grammar).grammar
    }

    /// The variables of the open sections: the context in which every sentence starts.
    pub fn section_context(&self) -> &'s Context {
        self.record(Read::SectionContext);
        &self.state.context
    }

    /// A boolean option by its words, such as `"Implicit Arguments"`.
    pub fn flag(&self, name: &'static str) -> bool {
        self.tables(Read::Option(name.into())).options.flag(name)
    }

    /// An option that takes a string, such as `"Default Goal Selector"`, if it is set.
    pub fn setting(&self, name: &'static str) -> Option<Name> {
        self.tables(Read::Option(name.into())).options.setting(name)
    }

    pub fn dialect(&self) -> Dialect {
        self.record(Read::Dialect);
        self.state.dialect
    }

    /// Fails with a `limit` error once the sentence's time is up or the run is cancelled. Cheap enough for loops.
    #[inline]
    pub fn check_interrupt(&self) -> Result<()> {
        self.monitor.check_interrupt()
    }

    /// Adds to what the script prints.
    pub fn say(&self, text: String) {
        self.monitor.emit(Message::Text(text));
    }

    pub fn warn(&self, warning: Error) {
        self.monitor.warn(warning);
    }
}
