//! Checked declarations. Only the doors of [`Env`](crate::Env) put them into an environment.

use crate::{Digest, Name, Path, Sort, Term};
use serde::{Deserialize, Serialize};

/// Which checks are enforced. A declaration that fails a disabled check is admitted, and records the bypass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Checks {
    pub guard: bool,
    pub positivity: bool,
    pub universes: bool,
}

impl Checks {
    pub const ALL: Checks = Checks { guard: true, positivity: true, universes: true };
}

impl Default for Checks {
    fn default() -> Checks {
        Checks::ALL
    }
}

/// The checks that a declaration fails, and was admitted without.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Bypasses {
    pub guard: bool,
    pub positivity: bool,
    pub universes: bool,
}

/// The constants, inductive types and section variables that a declaration mentions, each sorted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Dependencies {
    pub paths: Vec<Path>,
    pub variables: Vec<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ConstantKind {
    Definition,
    /// A theorem. It is an assumption until it has a [`Certificate`](crate::Certificate).
    Opaque,
    Axiom,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Constant {
    pub(crate) ty: Term,
    pub(crate) body: Option<Term>,
    pub(crate) kind: ConstantKind,
    pub(crate) height: u32,
    pub(crate) fingerprint: Option<Digest>,
    pub(crate) dependencies: Dependencies,
    pub(crate) bypasses: Bypasses,
}

impl Constant {
    /// Another view of the constant, for a [`Host`](crate::Host) to give. No door takes it.
    pub fn restated(&self, ty: Term, body: Option<Term>) -> Constant {
        let (kind, height) =
            if body.is_some() { (ConstantKind::Definition, self.height.max(1)) } else { (ConstantKind::Axiom, 0) };
        Constant {
            ty,
            body,
            kind,
            height,
            fingerprint: None,
            dependencies: self.dependencies.clone(),
            bypasses: self.bypasses,
        }
    }

    pub fn ty(&self) -> &Term {
        &self.ty
    }

    /// The body of a transparent definition.
    pub fn body(&self) -> Option<&Term> {
        self.body.as_ref()
    }

    pub fn kind(&self) -> ConstantKind {
        self.kind
    }

    /// For a definition, more than the height of any constant that it mentions; otherwise 0.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// A digest of the type and the body, and of all that they mention, in which the names of definitions do not
    /// count. Only a small definition over small inductive types has one, and only where jets are on.
    pub fn fingerprint(&self) -> Option<Digest> {
        self.fingerprint
    }

    /// What the type and the transparent body mention. A theorem's certificate covers its proof.
    pub fn dependencies(&self) -> &Dependencies {
        &self.dependencies
    }

    pub fn bypasses(&self) -> Bypasses {
        self.bypasses
    }
}

/// A section variable, or with a value a section `Let`.
#[derive(Debug, Serialize, Deserialize)]
pub struct Variable {
    pub(crate) ty: Term,
    pub(crate) value: Option<Term>,
    pub(crate) dependencies: Dependencies,
    pub(crate) bypasses: Bypasses,
}

impl Variable {
    pub fn ty(&self) -> &Term {
        &self.ty
    }

    pub fn value(&self) -> Option<&Term> {
        self.value.as_ref()
    }

    pub fn dependencies(&self) -> &Dependencies {
        &self.dependencies
    }

    pub fn bypasses(&self) -> Bypasses {
        self.bypasses
    }
}

/// A block of mutual inductive types, before checking.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct InductiveEntry {
    /// How many products, lets aside, at the start of every arity and constructor type are parameters.
    pub parameter_count: u32,
    pub types: Vec<InductiveTypeEntry>,
    /// Whether an instance of a type declared in `Type` gets the lowest sort that its parameters allow.
    pub template: bool,
    /// Whether values may be infinite: cofixpoints build them, and no fixpoint decreases on them.
    pub is_coinductive: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct InductiveTypeEntry {
    pub path: Path,
    /// The full type, with the parameters.
    pub arity: Term,
    /// Closed types, with the parameters, that mention the block's types as `Ind`.
    pub constructors: Vec<(Name, Term)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Constructor {
    pub name: Name,
    /// Closed, with the parameters.
    pub ty: Term,
    /// The number of arguments after the parameters, lets aside.
    pub field_count: u32,
}

/// The sort of an instance is the maximum of `floor` and the sorts of the contributing parameters.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Template {
    pub floor: Sort,
    /// For each parameter that contributes, its declared sort.
    pub parameters: Vec<Option<Sort>>,
}

/// One type of a checked block.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Inductive {
    pub(crate) path: Path,
    pub(crate) arity: Term,
    pub(crate) sort: Sort,
    pub(crate) parameter_count: u32,
    pub(crate) uniform_parameter_count: u32,
    pub(crate) index_count: u32,
    pub(crate) constructors: Vec<Constructor>,
    pub(crate) block: Vec<Path>,
    pub(crate) is_recursive: bool,
    pub(crate) is_coinductive: bool,
    pub(crate) large_elimination: bool,
    pub(crate) template: Option<Template>,
    pub(crate) fingerprint: Option<Digest>,
    pub(crate) dependencies: Dependencies,
    pub(crate) bypasses: Bypasses,
}

impl Inductive {
    pub fn path(&self) -> Path {
        self.path
    }

    /// The full declared type, with the parameters.
    pub fn arity(&self) -> &Term {
        &self.arity
    }

    /// The sort that the arity ends in.
    pub fn sort(&self) -> &Sort {
        &self.sort
    }

    pub fn parameter_count(&self) -> u32 {
        self.parameter_count
    }

    /// How many leading parameters every recursive occurrence in the block repeats unchanged.
    pub fn uniform_parameter_count(&self) -> u32 {
        self.uniform_parameter_count
    }

    pub fn index_count(&self) -> u32 {
        self.index_count
    }

    pub fn constructors(&self) -> &[Constructor] {
        &self.constructors
    }

    /// The types that were declared together, this one included.
    pub fn block(&self) -> &[Path] {
        &self.block
    }

    /// Whether a field of some constructor of the block mentions a type of the block.
    pub fn is_recursive(&self) -> bool {
        self.is_recursive
    }

    pub fn is_coinductive(&self) -> bool {
        self.is_coinductive
    }

    /// Whether a match on this type may return something other than a proof.
    pub fn large_elimination(&self) -> bool {
        self.large_elimination
    }

    pub fn is_template(&self) -> bool {
        self.template.is_some()
    }

    /// The sort of an instance, given by position the sort that the type of each actual parameter ends in.
    /// Where that is `None` or missing, the declared sort of the parameter counts.
    pub fn sort_for(&self, actual: &[Option<Sort>]) -> Sort {
        let Some(template) = &self.template else { return self.sort.clone() };
        let contributions = template.parameters.iter().enumerate().filter_map(|(position, declared)| {
            let declared = declared.as_ref()?;
            Some(actual.get(position).and_then(Option::as_ref).unwrap_or(declared))
        });
        contributions.fold(template.floor.clone(), |sort, contribution| sort.max(contribution))
    }

    /// What the arities and constructors of the whole block mention outside it.
    pub fn dependencies(&self) -> &Dependencies {
        &self.dependencies
    }

    /// The bypasses of the whole block.
    pub fn bypasses(&self) -> Bypasses {
        self.bypasses
    }
}
