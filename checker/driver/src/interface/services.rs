//! What the commands of a file get from the driver.

use std::sync::Arc;

use quod_elab::state::{Interrupt, Library};
use quod_elab::{Code, Error, LtacScope, Result, commands, error};
use quod_kernel::{Name, Path, Term};
use quod_syntax::Qualid;
use quod_tactics::Scope;

use super::{Gaps, Interface, Pass};
use crate::BuiltIn;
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
    pass: &'p Pass<'p>,
    ltac: Scope,
}

impl<'p> Services<'p> {
    pub fn new(pass: &'p Pass<'p>) -> Services<'p> {
        Services { pass, ltac: Scope::default() }
    }
}

impl commands::Services for Services<'_> {
    fn require(&self, from: Option<&Qualid>, name: &Qualid) -> Result<Arc<Library>> {
        let (input, request) = (self.pass.input, Request::new(from, name));
        match input.imports.iter().find(|import| *import.request == request) {
            Some(import) => import.target.library(&input.context.built_in),
            None => Err(Error::new(Code::Internal, "This `Require` was missed when files were ordered.", Vec::new())),
        }
    }

    fn proof(&self, theorem: Path) -> Option<Term> {
        let job = &self.pass.file.jobs[*self.pass.promised.get(&theorem)?];
        job.outcome(self.pass.input.context).body.clone()
    }

    fn provider(&self, name: &str) -> Option<Name> {
        self.pass.input.context.built_in.provider(name)
    }

    fn ltac(&self) -> &dyn LtacScope {
        &self.ltac
    }

    fn interrupt(&self) -> Interrupt {
        self.pass.input.context.interrupt()
    }
}
