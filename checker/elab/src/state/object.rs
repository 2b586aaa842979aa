//! The effects of commands on the tables, and how far each reaches.

use std::sync::{Arc, LazyLock};

use quod_kernel::{Name, Path};
use quod_syntax::NotationRule;
use serde::{Deserialize, Serialize};

use super::frame::Event;
use super::journal::Step;
use super::{Lazy, State};
use crate::notation::{NotationChange, Printer, Spelling};
use crate::{Global, Implicit, Info, Unfolding};

/// How far an effect reaches. Whatever it says, only options and changes to an [`Info`] outlive a section.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locality {
    /// To the end of the innermost section, module or file.
    Local,
    /// To the end of the innermost module or file.
    Module,
    /// Also wherever that module or file is imported.
    Export,
    /// To the end of the file, and wherever the file is required.
    Global,
}

/// An effect that can be stored in a library and replayed.
///
/// A library's objects are decoded when it is loaded, so whatever is large and not needed to index one goes in a
/// [`Lazy`]. `Import` may replay an object that is already in effect.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub enum Object {
    Info(Global, Lazy<InfoChange>),
    Notation(NotationChange),
    NotationRule(Lazy<NotationRule>),
    CustomEntry(Name),
    Flag(Name, bool),
    Ltac(Path, Lazy<crate::commands::ltac::Definition>),
    /// The rule of a tactic notation, and the path of its definition.
    TacticNotation(quod_syntax::TacticRule, Path),
    /// A change to the hint database of that name.
    Hints(Name, super::hints::HintChange),
    Registration(super::registry::Registration),
    /// How scripts see a constant of a sealed module.
    Seal(Path, Lazy<super::Seal>),
    /// An option that takes a string; `None` unsets it.
    Setting(Name, Option<Name>),
    /// One name that is imported by itself, with `depth` components of its full qualifier.
    Name {
        qualifier: Name,
        base: Name,
        target: super::Target,
        depth: usize,
    },
}

impl Object {
    pub(super) fn prints_abbreviation(&self) -> bool {
        matches!(
            self,
            Object::Notation(NotationChange::Printer(_, Printer { spelling: Spelling::Abbreviation(_), .. }))
        )
    }
}

impl State {
    /// Applies `object`, and records it to be replayed as far as `locality` says.
    pub fn add(&mut self, object: Object, locality: Locality) {
        self.apply(&object);
        if locality != Locality::Local {
            self.frame.record(Event::Object(object, locality));
        }
    }

    pub(super) fn apply(&mut self, object: &Object) {
        self.note(|| Step::Apply(object.clone()));
        self.tables.objects_applied += 1;
        self.tables.revision += u32::from(!matches!(object, Object::Info(..) | Object::Hints(..) | Object::Ltac(..)));
        match object {
            Object::Info(global, change) => {
                let mut info = self.info(*global).clone();
                change.apply(&mut info);
                self.tables.infos.insert(*global, Arc::new(info));
            }
            Object::Ltac(path, definition) => drop(self.tables.tactics.insert(*path, definition.clone())),
            Object::TacticNotation(rule, path) => {
                self.tables.grammar.add_tactic_rule(rule);
                self.tables.tactic_notations.insert(rule.key, *path);
            }
            Object::Hints(database, change) => self.tables.hints.apply(*database, change),
            Object::Registration(registration) => self.tables.registry.apply(registration),
            Object::Notation(change) => self.tables.notations.apply(change),
            Object::NotationRule(rule) => self.tables.grammar.add_rule(rule),
            Object::CustomEntry(entry) => self.tables.grammar.add_custom_entry(*entry),
            Object::Seal(path, seal) => self.apply_seal(*path, seal),
            &Object::Name { qualifier, base, target, depth } => {
                self.tables.names.show(qualifier.as_str(), base, target, super::names::Depth::Exactly(depth));
            }
            Object::Flag(name, value) => self.tables.options.set_flag(*name, *value),
            Object::Setting(name, value) => self.tables.options.set_setting(*name, *value),
        }
    }

    pub(super) fn info(&self, global: Global) -> &Info {
        static PLAIN: LazyLock<Info> = LazyLock::new(Info::default);
        let stored = || self.libraries.get(&global.path()?.unit)?.info(global);
        self.tables.infos.get(&global).map(Arc::as_ref).or_else(stored).unwrap_or(&PLAIN)
    }

    /// Changes a global's [`Info`]. Only the fields that differ from the present ones are replayed elsewhere.
    pub fn set_info(&mut self, global: Global, info: &Info, locality: Locality) {
        let change = InfoChange::between(self.info(global), info);
        if change != InfoChange::default() {
            self.add(Object::Info(global, Lazy::new(change)), locality);
        }
    }
}

macro_rules! info_change {
    ($($field:ident: $ty:ty,)*) => {
        /// New values for some fields of an [`Info`].
        #[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
        pub struct InfoChange {
            $(pub(crate) $field: Option<$ty>,)*
        }

        impl InfoChange {
            pub(super) fn between(old: &Info, new: &Info) -> InfoChange {
                let Info { $($field),* } = new;
                InfoChange { $($field: (*$field != old.$field).then(|| $field.to_owned()),)* }
            }

            pub(super) fn whole(info: &Info) -> InfoChange {
                InfoChange { $($field: Some(info.$field.to_owned()),)* }
            }

            pub(super) fn apply(&self, info: &mut Info) {
                $(if let Some(value) = &self.$field {
                    info.$field.clone_from(value);
                })*
            }
        }
    };
}

info_change! {
    implicits: Vec<Vec<Option<Implicit>>>,
    scopes: Vec<Option<Name>>,
    renamed: Vec<Name>,
    is_primitive: bool,
    hides_value: bool,
    unfolding: Unfolding,
    bidirectional: Option<usize>,
    opaque: bool,
    fields: Option<Vec<(Name, Option<Path>)>>,
    projects: Option<Path>,
    never_canonical: bool,
    is_class: bool,
    fell_into_prop: bool,
    is_flat: bool,
}
