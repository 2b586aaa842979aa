//! The declarations of the library from which `Program` builds terms.

use quod_kernel::{Path, Term};

use crate::{Result, World, fail};

const DATATYPES: &str = "Coq.Init.Datatypes";
const LOGIC: &str = "Coq.Init.Logic";
const SPECIF: &str = "Coq.Init.Specif";
pub(crate) const TACTICS: &str = "Coq.Program.Tactics";
pub(crate) const WF: &str = "Coq.Program.Wf";

/// A type of pairs, whose two parameters are the type of the first component and what gives that of the second.
pub(crate) struct Pairing {
    unit: &'static str,
    name: &'static str,
    projections: [&'static str; 2],
    /// Whether the second parameter is a function of the first component.
    is_dependent: bool,
}

pub(crate) const SUBSET: Pairing =
    Pairing { unit: SPECIF, name: "sig", projections: ["proj1_sig", "proj2_sig"], is_dependent: true };
pub(crate) const DEPENDENT_PAIR: Pairing =
    Pairing { unit: SPECIF, name: "sigT", projections: ["projT1", "projT2"], is_dependent: true };
pub(crate) const PRODUCT: Pairing =
    Pairing { unit: DATATYPES, name: "prod", projections: ["fst", "snd"], is_dependent: false };

impl Pairing {
    pub fn path(&self) -> Path {
        Path::new(self.unit, self.name)
    }

    /// The parameters, if `ty` is visibly this type.
    pub fn parameters<'t>(&self, ty: &'t Term) -> Option<&'t [Term; 2]> {
        ty.args().try_into().ok().filter(|_| *ty.head() == Term::ind(self.path()))
    }

    pub fn ty(&self, parameters: &[Term; 2]) -> Term {
        Term::app(Term::ind(self.path()), parameters.clone())
    }

    pub fn second_type(&self, [_, family]: &[Term; 2], first: &Term) -> Term {
        Term::app(family.clone(), self.is_dependent.then(|| first.clone()))
    }

    pub fn pair(&self, parameters: &[Term; 2], components: [Term; 2]) -> Term {
        Term::app(Term::construct(self.path(), 0), parameters.clone().into_iter().chain(components))
    }

    pub fn components(&self, parameters: &[Term; 2], pair: &Term) -> [Term; 2] {
        let arguments = || parameters.iter().chain([pair]).cloned();
        self.projections.map(|projection| Term::app(Term::constant(Path::new(self.unit, projection)), arguments()))
    }
}

/// A declaration of a file that the script must have required.
pub(crate) fn required(world: &World, unit: &'static str, name: &str) -> Result<Path> {
    let path = Path::new(unit, name);
    if world.constant(path).is_none() && world.inductive(path).is_none() {
        fail!(BadCommand, "Library {} has to be required first.", unit);
    }
    Ok(path)
}

/// An inductive type, a constant or, by its first constructor, a proof of `Coq.Init.Logic`.
pub(crate) fn logic(name: &str) -> Path {
    Path::new(LOGIC, name)
}

pub(crate) fn equality(ty: &Term, left: &Term, right: &Term) -> Term {
    Term::app(Term::ind(logic("eq")), [ty.clone(), left.clone(), right.clone()])
}

/// The identity that marks the type of a function inside its own body, so that tactics can find recursive calls.
pub(crate) fn recursion_mark() -> Term {
    Term::constant(Path::new(TACTICS, "fix_proto"))
}
