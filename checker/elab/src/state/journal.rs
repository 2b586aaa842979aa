//! What a declaration has done to one state, in a form that a later state of the same file can repeat.

use std::sync::Arc;

use quod_kernel::{Env, Name, Path};

use super::{Locality, Object, Read, State, Target};

/// One of the changes to which declaring comes down, apart from the log of the frame.
#[derive(Clone)]
pub(super) enum Step {
    /// The environment that a door of the kernel has given, and the paths that are new in it.
    Admit(Env, Vec<Path>),
    Bind(Name, Target),
    Apply(Object),
    /// The section variables that a declaration uses.
    Use(Path, Arc<[Name]>),
}

/// A command's changes, with the states between which it has made them.
pub(crate) struct Journal {
    before: State,
    after: State,
    steps: Vec<Step>,
    reads: Vec<Read>,
}

impl Journal {
    /// `after` comes from `before` by way of [`State::with_journal`]. There is no journal for a command that has done
    /// more than to declare.
    pub fn new(before: &State, mut after: State, reads: Vec<Read>) -> Option<Journal> {
        let steps = after.journal.take()?;
        after.has_surroundings_of(before).then(|| Journal { before: before.clone(), after, steps, reads })
    }

    /// What the command would make of `state`, if that gives the same answers to all that it has read.
    pub fn repeat_on(&self, state: &State) -> Option<State> {
        let Journal { before, after, steps, reads } = self;
        if !state.has_surroundings_of(before) || !reads.iter().all(|read| state.answers_like(before, read)) {
            return None;
        }
        let mut state = state.clone();
        for step in steps {
            match step {
                Step::Admit(source, paths) => state.grow(state.env.transfer(source)?, paths),
                Step::Bind(name, target) if state.frame.has_label(target.namespace(), *name) => return None,
                Step::Bind(name, target) => state.bind_unchecked(*name, *target, Locality::Local),
                Step::Apply(object) => state.apply(object),
                Step::Use(path, variables) => state.note_uses([*path], variables),
            }
        }
        state.frame.copy_events(&before.frame, &after.frame);
        Some(state)
    }
}

impl State {
    /// The same state, which keeps the steps that are taken from it.
    pub(crate) fn with_journal(&self) -> State {
        State { journal: Some(Vec::new()), ..self.clone() }
    }

    pub(super) fn note(&mut self, step: impl FnOnce() -> Step) {
        if let Some(journal) = &mut self.journal {
            journal.push(step());
        }
    }

    /// Whether nothing but declarations, hints and tactics has come since `earlier`.
    fn has_surroundings_of(&self, earlier: &State) -> bool {
        let frame = |state: &State| state.frame.opening.as_ref().map(Arc::as_ptr);
        (frame(self), self.sections_begun, self.tables.revision)
            == (frame(earlier), earlier.sections_begun, earlier.tables.revision)
            && self.libraries.ptr_eq(&earlier.libraries)
            && self.context.same(&earlier.context)
    }

    /// For states with the same surroundings. Comparing addresses is far cheaper than comparing fingerprints.
    fn answers_like(&self, earlier: &State, read: &Read) -> bool {
        match *read {
            Read::Name(_, _, base) => self.tables.names.treats_alike(&earlier.tables.names, base),
            Read::AllNames => false,
            Read::Declaration(path) => {
                path.unit != self.unit() || self.digests.contains_key(&path) == earlier.digests.contains_key(&path)
            }
            Read::Info(global) => std::ptr::eq(self.info(global), earlier.info(global)),
            // These are among the surroundings.
            Read::Grammar | Read::Notation(_) | Read::Registry(_) | Read::Option(_) | Read::SectionContext => true,
            _ => self.fingerprint(read) == earlier.fingerprint(read),
        }
    }
}
