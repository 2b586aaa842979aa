//! What the commands of a file get from the driver.

use std::sync::Arc;

use quod_elab::state::{Delegate, Interrupt, Library};
use quod_elab::{Code, Error, LtacScope, Result, commands, error};
use quod_kernel::{Name, Path, Term};
use quod_syntax::Qualid;
use quod_tactics::Scope;

use super::{Gaps, Interface, Pass, Rechecks};
use crate::BuiltIn;
use crate::context::Context;
use crate::project::{Request, Target};

/// A name in a `Require`, and what it has been found to mean.
pub(crate) struct Imported<'a> {
    pub request: &'a Request,
    pub target: Target<&'a Interface>,
}

impl Imported<'_> {
    pub(super) fn gaps(&self) -> Option<&Gaps> {
        if let Target::File(file) = self.target { Some(&file.gaps) } else { None }
    }
}

impl Target<&Interface> {
    pub fn library(&self, built_in: &BuiltIn) -> Result<Arc<Library>> {
        match self {
            Target::File(file) => {
                file.library.clone().ok_or_else(|| error!(NotChecked, "{} has errors.", file.state.unit()))
            }
            Target::BuiltIn(name) => built_in.library(*name),
            Target::Refused(code, reason) => Err(Error::new(*code, "{}", vec![reason.clone().into()])),
        }
    }
}

pub(super) struct Services<'p> {
    context: &'p Context,
    /// `None` for a declaration that runs before its turn, which needs neither libraries nor proofs.
    pass: Option<&'p Pass<'p>>,
    rechecks: Option<&'p Rechecks>,
    ltac: Scope,
}

impl<'p> Services<'p> {
    pub fn new(pass: &'p Pass<'p>, rechecks: Option<&'p Rechecks>) -> Services<'p> {
        Services { pass: Some(pass), rechecks, ..Services::detached(pass.input.context) }
    }

    pub fn detached(context: &'p Context) -> Services<'p> {
        Services { context, pass: None, rechecks: None, ltac: Scope::default() }
    }
}

impl commands::Services for Services<'_> {
    fn require(&self, from: Option<&Qualid>, name: &Qualid) -> Result<Arc<Library>> {
        let request = Request::new(from, name);
        match self.pass.and_then(|pass| pass.input.imports.iter().find(|import| *import.request == request)) {
            Some(import) => import.target.library(&self.context.built_in),
            None => Err(Error::new(Code::Internal, "This `Require` was missed when files were ordered.", Vec::new())),
        }
    }

    fn proof(&self, theorem: Path) -> Option<Term> {
        self.pass?.body_of(theorem)
    }

    fn provider(&self, name: &str) -> Option<Name> {
        self.context.built_in.provider(name)
    }

    fn ltac(&self) -> &dyn LtacScope {
        &self.ltac
    }

    fn interrupt(&self) -> Interrupt {
        self.context.interrupt()
    }

    fn delegate(&self) -> Option<Delegate> {
        let input = self.pass?.input;
        Some(self.rechecks?.delegate(input.context, input.queue))
    }
}
