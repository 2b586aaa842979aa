//! Syntactic matching of patterns against terms.

use quod_kernel::{Kind, Term};

use crate::glob::GlobKind;
use crate::{Engine, Glob, Global, LtacScope, Quoted, Result};

impl Engine<'_> {
    /// The global or variable that `glob` is, implicit arguments aside.
    pub fn reference_in(&self, glob: &Glob, ltac: &dyn LtacScope) -> Result<Option<Global>> {
        let of_term = |term: &Term| {
            let term = self.evars.resolve_head(term);
            let is_hole = |argument: &Term| matches!(argument.kind(), Kind::Evar(..));
            Global::of(term.head()).filter(|_| term.args().iter().all(is_hole))
        };
        Ok(match &*glob.kind {
            GlobKind::Global(global) => Some(*global),
            GlobKind::Term(term) => of_term(term),
            GlobKind::App(head, arguments) if arguments.iter().all(|each| matches!(*each.kind, GlobKind::Hole(_))) => {
                self.reference_in(head, ltac)?
            }
            GlobKind::Var(name) => match ltac.quote(*name)? {
                None => Some(Global::Var(*name)),
                Some(Quoted::Name(name)) => Some(Global::Var(name)),
                Some(Quoted::Term(term)) => of_term(&term),
                Some(Quoted::Untyped(glob, scope)) => self.reference_in(&glob, &*scope)?,
            },
            _ => None,
        })
    }
}
