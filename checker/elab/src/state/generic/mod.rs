//! Functors and module types. Both are *generic*: their contents are no terms of the development until they are copied.
//!
//! The body of a generic module is checked like any other, with an axiom for each field of each parameter. These
//! declarations stay in the kernel's environment, with their universe constraints, but no name reaches them. `End`
//! keeps them as a [`Generic`]. A use of it is a [`Substitution`], and each copy passes the kernel again, so nothing
//! here is trusted.

mod application;
mod conformance;
mod copy;
mod renaming;
mod sealing;
mod substitution;

use std::sync::Arc;

use quod_kernel::{Checks, InductiveEntry, Name, Path, Term};
use serde::{Deserialize, Serialize};

pub(crate) use application::Application;
pub use sealing::Seal;
pub(super) use substitution::Substitution;

use super::frame::{Event, Frame, FrameKind};
use super::module::Module;
use super::{Body, DeclarationKind, Lazy, Locality, Object};

/// Where the declarations of a module are: their paths start with this one, which is empty or ends in a dot.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Home(pub Path);

impl Home {
    /// The rest of `path`, if it is inside.
    fn relative(self, path: Path) -> Option<&'static str> {
        path.local.as_str().strip_prefix(self.0.local.as_str()).filter(|_| path.unit == self.0.unit)
    }

    fn path(self, relative: &str) -> Path {
        Path { unit: self.0.unit, local: Name::from(&format!("{}{relative}", self.0.local)) }
    }

    fn full_name(self) -> Name {
        Name::from(self.0.to_string().trim_end_matches('.'))
    }
}

/// What a generic module has given to the kernel.
#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Declaration {
    Constant {
        path: Path,
        kind: DeclarationKind,
        ty: Term,
        body: Body,
        checks: Checks,
    },
    Inductive {
        entry: InductiveEntry,
        kind: DeclarationKind,
        checks: Checks,
    },
    /// This earlier constant is a `Parameter Inline`.
    Inline(Path),
}

impl Declaration {
    /// That of the constant, or of the first type of the block.
    fn path(&self) -> Option<Path> {
        match self {
            Declaration::Constant { path, .. } => Some(*path),
            Declaration::Inductive { entry, .. } => entry.types.first().map(|ty| ty.path),
            Declaration::Inline(_) => None,
        }
    }
}

/// A parameter of a generic module. The home of its signature lies within that of the module.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub(super) struct Parameter {
    pub name: Name,
    /// The module type as it was written, for printing.
    pub written: Name,
    signature: Arc<Generic>,
}

/// A finished functor or module type.
#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub(super) struct Generic {
    pub is_type: bool,
    home: Home,
    parameters: Vec<Parameter>,
    /// With those of the nested modules, unless these are generic themselves.
    declarations: Vec<Declaration>,
    /// What takes effect without an `Import`.
    objects: Vec<Object>,
    module: Arc<Module>,
}

impl Generic {
    /// The generic module that `frame` has been, if it is one. `proof` gives the bodies of its promised theorems.
    pub fn of(frame: &Frame, contents: &Contents, proof: &dyn Fn(Path) -> Option<Term>) -> Option<Lazy<Generic>> {
        let is_type = frame.opening.as_ref()?.kind == FrameKind::ModuleType;
        let parameter = |event: &Event| if let Event::Parameter(it) = event { Some(it.clone()) } else { None };
        let parameters: Vec<Parameter> = frame.events().filter_map(parameter).collect();
        if !is_type && parameters.is_empty() {
            return None;
        }
        let mut declarations = Vec::new();
        for event in frame.events() {
            let Event::Generic(declaration) = event else { continue };
            let mut declaration = Declaration::clone(declaration);
            if let Declaration::Constant { path, body: body @ Body::Promised, .. } = &mut declaration {
                *body = proof(*path).map_or(Body::Missing, Body::Opaque);
            }
            declarations.push(declaration);
        }
        let (objects, module) = (contents.objects.clone(), Arc::clone(&contents.module));
        Some(Lazy::new(Generic { is_type, home: frame.home(), parameters, declarations, objects, module }))
    }
}

/// What a module leaves besides its declarations.
pub(super) struct Contents {
    pub module: Arc<Module>,
    /// What takes effect without an `Import`.
    pub objects: Vec<Object>,
}

impl Contents {
    pub fn of(frame: &Frame) -> Contents {
        let global = |event: &Event| match event {
            Event::Object(object, Locality::Global) => Some(object.clone()),
            _ => None,
        };
        Contents { module: Arc::new(Module::of(frame)), objects: frame.events().filter_map(global).collect() }
    }
}
