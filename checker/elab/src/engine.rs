//! The state of one elaboration or proof: the world that it reads, and the evars that it writes.

use std::cell::RefCell;
use std::rc::Rc;

use quod_kernel::{EvarId, Kind, Name, Term};
use quod_syntax::{InversionForm, Tactic};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::glob::TacticTerm;
use crate::{EvarRole, Evars, Glob, Global, Result, World};

/// What an Ltac variable means inside a term.
pub enum Quoted {
    Term(Term),
    /// A `uconstr`, with the scope in which it was written.
    Untyped(Glob, Rc<dyn LtacScope>),
    /// What a pattern found under its binders, as a function of the variables with their names.
    UnderBinders(Rc<[Name]>, Term),
    /// A name: a hypothesis where it is used, the name to take where it is bound.
    Name(Name),
}

/// The Ltac variables around a term, and the interpreter for the `ltac:(…)` inside it.
pub trait LtacScope {
    fn binds(&self, name: Name) -> bool;

    /// `None` if `name` is not an Ltac variable; an error if its value is no term.
    fn quote(&self, name: Name) -> Result<Option<Quoted>>;

    /// The matched `context` of that name, with `term` in its hole.
    fn plug(&self, context: Name, term: &Term) -> Result<Term>;

    /// Fills what it can of `holes`, whose types are classes.
    fn resolve_instances(&self, engine: &mut Engine, holes: &[EvarId]) -> Result<()>;

    /// Runs `tactic` on `goal`. `bound` gives the terms for the variables of the binders around the quotation.
    /// Returns the goals that are left.
    fn run(
        &self,
        engine: &mut Engine,
        goal: EvarId,
        tactic: &Tactic<TacticTerm>,
        bound: &[(Name, Term)],
    ) -> Result<Vec<EvarId>>;

    /// Inverts the hypothesis `subject` of `goal`. Returns the cases that are left.
    fn invert(&self, engine: &mut Engine, goal: EvarId, subject: Name, form: InversionForm) -> Result<Vec<EvarId>>;
}

/// What tells apart the functions that tactics share: their two types, and some numbers.
pub type SharedKey = ([Term; 2], Vec<usize>);

pub struct Engine<'w> {
    pub world: &'w World<'w>,
    pub evars: Evars,
    /// Whether `with_strategy` makes a constant opaque or transparent for now. The innermost comes last.
    pub opacities: Vec<(Global, bool)>,
    shared: RefCell<FxHashMap<SharedKey, Term>>,
    /// Terms of no context that do not convert. Searches compare the same few functions again and again.
    pub(crate) distinct: FxHashSet<(Term, Term)>,
}

impl<'w> Engine<'w> {
    pub fn new(world: &'w World<'w>) -> Engine<'w> {
        Engine {
            world,
            evars: Evars::default(),
            opacities: Vec::new(),
            shared: RefCell::default(),
            distinct: FxHashSet::default(),
        }
    }

    /// Whether tactics are to leave `global` folded.
    pub fn is_opaque(&self, global: Global) -> bool {
        let temporary = self.opacities.iter().rfind(|(named, _)| *named == global);
        temporary.map_or_else(|| self.world.info(global).opaque, |&(_, is_opaque)| is_opaque)
    }

    /// The term that `build` gave when `key` was first asked for. It must have no variable and no evar.
    pub fn shared(&self, key: SharedKey, build: impl FnOnce() -> Result<Term>) -> Result<Term> {
        if let Some(known) = self.shared.borrow().get(&key) {
            return Ok(known.clone());
        }
        let built = build()?;
        self.shared.borrow_mut().insert(key, built.clone());
        Ok(built)
    }

    /// Runs `attempt`, undoing it if it fails. A catchable failure becomes `None`.
    pub fn attempt<T>(&mut self, attempt: impl FnOnce(&mut Self) -> Result<T>) -> Result<Option<T>> {
        let checkpoint = self.evars.checkpoint();
        match attempt(self) {
            Ok(value) => Ok(Some(value)),
            Err(error) if error.is_catchable() && error.level == 0 => {
                self.evars.restore(&checkpoint);
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }

    /// `term` for the message of an error that backtracking will outlive: open evars become their names.
    pub fn pin_evar_names(&self, term: &Term) -> Term {
        self.instantiate(term).replace(|subterm, _| match subterm.kind() {
            _ if !subterm.has_evar() => Some(subterm.clone()),
            Kind::Evar(evar, _) => match self.evars.get(*evar)?.role {
                EvarRole::Argument(name) | EvarRole::Implicit(_, name) => {
                    Some(Term::var(Name::from(&format!("?{name}"))))
                }
                _ => None,
            },
            _ => None,
        })
    }

    /// Replaces every assigned evar by its value.
    pub fn instantiate(&self, term: &Term) -> Term {
        self.evars.instantiate(term)
    }
}
