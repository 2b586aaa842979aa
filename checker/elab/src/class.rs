//! Type classes: which types are classes, and instances as the hints of one database.

use std::sync::LazyLock;

use quod_kernel::{EvarId, Kind, Name, Term};

use crate::state::hints::{Hint, HintAction, HintChange, HintLemma};
use crate::state::{Lazy, Locality, Monitor, Object, Subject};
use crate::{Engine, EvarRole, Global, Result, State, World, fail};

/// The hint database that resolution searches.
pub static INSTANCES: LazyLock<Name> = LazyLock::new(|| "typeclass_instances".into());

/// How a declaration serves as an instance.
#[derive(Clone, Copy, Debug)]
pub struct Instance {
    /// By default, the number of subgoals that it leaves.
    pub priority: Option<u32>,
    /// Any but [`Locality::Local`] outlives a section.
    pub locality: Locality,
}

impl Engine<'_> {
    /// The class in which `ty` ends, beneath its products.
    pub fn class_of(&self, ty: &Term) -> Option<Global> {
        let mut ty = self.evars.resolve_head(ty);
        while let Kind::Pi(_, _, body) | Kind::Let(_, _, _, body) = ty.kind() {
            ty = self.evars.resolve_head(body);
        }
        Global::of(ty.head()).filter(|&head| self.world.info(head).is_class)
    }

    /// The holes from `first` on that ask for an instance.
    pub fn open_instances(&self, first: EvarId) -> Vec<EvarId> {
        let is_hole = |evar: &EvarId| !matches!(self.evars[*evar].role, EvarRole::Goal | EvarRole::GivenUp);
        let holes = self.evars.unassigned_from(first).filter(is_hole);
        holes.filter(|&evar| self.class_of(&self.evars[evar].ty).is_some()).collect()
    }
}

impl State {
    pub(crate) fn add_instance(&mut self, global: Global, instance: Instance, monitor: &Monitor) -> Result<()> {
        let world = World::new(self, monitor);
        let (engine, context) = (Engine::new(&world), world.section_context());
        let lemma = HintLemma::new(global.term(), &engine.type_of_global(context, global)?);
        let Some(head) = lemma.head() else { fail!(BadCommand, "The type of {} does not end in a class.", global) };
        let cost = instance.priority.unwrap_or(lemma.cost());
        let hint = Hint { head: Some(head), cost, source: Some(global), action: Lazy::new(HintAction::Apply(lemma)) };
        // `End` declares it again, at the type that it has outside the section.
        let locality = if self.in_section() { Locality::Local } else { instance.locality };
        self.add(Object::Hints(*INSTANCES, HintChange::Add(vec![hint])), locality);
        if instance.locality != Locality::Local && global.path().is_some() {
            self.log_in_section(Subject::Instance(global, instance));
        }
        Ok(())
    }
}
