//! Whether a module has the fields that a signature asks for. The universe constraints that this takes are kept.

use std::cell::RefCell;
use std::sync::Arc;

use quod_kernel::{
    Constant, Constraint, Env, Host, Inductive, InductiveEntry, Level, Name, Path, Relation, Sort, Term, convertible,
    with_stack,
};

use super::{Application, Declaration, Generic, Substitution};
use crate::state::module::{Module, Part};
use crate::state::{Body, Lazy, Monitor, Object, Referent, State, Target};
use crate::{Error, Global, Result, error, fail};

pub(super) struct Implementation<'m> {
    pub module: &'m Module,
    pub signature: &'m Generic,
}

/// The fields of a signature, each with the one of the same name in a module.
#[derive(Default)]
pub(super) struct Pairs {
    pub globals: Vec<(Global, Global)>,
    module_types: Vec<(Lazy<Generic>, Lazy<Generic>)>,
}

fn mismatch(field: Name, reason: &'static str) -> Error {
    error!(TypeMismatch, "Signature components for field {} do not match: {}.", field, reason)
}

pub(super) fn pair_fields(signature: &Module, module: &Module) -> Result<Pairs> {
    let mut pairs = Pairs::default();
    pairs.add(signature, module)?;
    Ok(pairs)
}

impl Pairs {
    fn add(&mut self, signature: &Module, module: &Module) -> Result<()> {
        let missing = |name: Name| error!(TypeMismatch, "The field {} is missing.", name);
        for part in &signature.parts {
            match part {
                Part::Members(members) => {
                    for &(name, member) in members.iter() {
                        let Target::Term(Referent::Global(field)) = member.target else { continue };
                        match (field, module.global(name).ok_or_else(|| missing(name))?) {
                            pair @ ((Global::Const(_), Global::Const(_)) | (Global::Ind(_), Global::Ind(_))) => {
                                self.globals.push(pair);
                            }
                            (Global::Const(_), _) => return Err(mismatch(name, "a definition is expected")),
                            (Global::Ind(_), _) => return Err(mismatch(name, "an inductive definition is expected")),
                            _ => {}
                        }
                    }
                }
                Part::Module(name, expected) => {
                    let found = module.submodule(*name).ok_or_else(|| missing(*name))?;
                    match (&expected.generic, &found.generic) {
                        (None, None) => with_stack(|| self.add(expected, found))?,
                        (Some(expected), Some(found)) if expected.is_type == found.is_type => {
                            if !expected.is_type || !expected.parameters.is_empty() || !found.parameters.is_empty() {
                                return Err(Error::unsupported("functors as fields of a signature"));
                            }
                            self.module_types.push((expected.clone(), found.clone()));
                        }
                        _ => return Err(mismatch(*name, "another kind of module is expected")),
                    }
                }
                Part::Export(_) | Part::Object(_) => {}
            }
        }
        Ok(())
    }
}

/// Compares terms as scripts see them, sealed constants included.
struct Comparison<'s> {
    state: &'s State,
    /// The environment after each new constraint.
    constrained: RefCell<Vec<Env>>,
    monitor: &'s Monitor,
}

impl Host for Comparison<'_> {
    fn constant(&self, path: Path) -> Option<&Constant> {
        self.state.constant_as_seen(path)
    }

    fn inductive(&self, path: Path) -> Option<&Inductive> {
        self.state.env.inductive(path)
    }

    fn variable(&self, _: Name) -> Option<(&Term, Option<&Term>)> {
        None
    }

    fn sort_le(&self, lower: &Sort, upper: &Sort) -> bool {
        let mut constrained = self.constrained.borrow_mut();
        let env = constrained.last().unwrap_or(&self.state.env);
        if env.sort_le(lower, upper) {
            return true;
        }
        let bounds = if upper.is_set() { &[] } else { upper.parts() };
        let mut parts = lower.parts().iter().filter(|part| **part != (Level::Set, 0));
        let bounded = parts.try_fold(env.clone(), |env, &(lower, below)| {
            let constraint =
                |&(upper, above): &(Level, u32)| Constraint { lower, gap: i64::from(below) - i64::from(above), upper };
            bounds.iter().rev().find_map(|bound| env.add_constraints(&[constraint(bound)]).ok())
        });
        let holds = bounded.filter(|_| !upper.is_prop()).map(|env| constrained.push(env)).is_some();
        holds || !self.state.tables.options.flag("Universe Checking")
    }

    fn constraint_count(&self) -> usize {
        self.constrained.borrow().len()
    }

    fn retract_constraints(&self, count: usize) {
        self.constrained.borrow_mut().truncate(count);
    }

    fn interrupted(&self) -> bool {
        self.monitor.check_interrupt().is_err()
    }
}

impl Comparison<'_> {
    fn require_type(&self, field: Path, found: &Term, expected: &Term, relation: Relation) -> Result<()> {
        if !convertible(self, found, expected, relation)? {
            let template = "Signature components for field {} do not match: expected type {} but found type {}.";
            let pieces = vec![field.base().into(), expected.into(), found.into()];
            return Err(Error::new(crate::Code::TypeMismatch, template, pieces));
        }
        Ok(())
    }

    fn require_value(&self, field: Path, found: &Term, expected: &Term) -> Result<()> {
        match convertible(self, found, expected, Relation::Equal)? {
            true => Ok(()),
            false => Err(mismatch(field.base(), "the body of definitions differs")),
        }
    }

    /// `path` is what stands for the field. A theorem of the signature asks for no more than a parameter does.
    fn constant(&self, path: Path, ty: &Term, value: Option<&Term>) -> Result<()> {
        let Some(found) = Host::constant(self, path) else { fail!(Internal, "{} is not declared.", path.to_string()) };
        self.require_type(path, found.ty(), ty, Relation::Subtype)?;
        value.map_or(Ok(()), |value| self.require_value(path, &Term::constant(path), value))
    }

    /// The paths of `expected` are those of the types that stand for it.
    fn block(&self, expected: &InductiveEntry) -> Result<()> {
        let paths: Vec<Path> = expected.types.iter().map(|ty| ty.path).collect();
        for ty in &expected.types {
            let differs = |reason| Err(mismatch(ty.path.base(), reason));
            let Some(found) = self.inductive(ty.path).filter(|found| found.block() == paths) else {
                return differs("the mutual blocks differ");
            };
            if found.is_coinductive() != expected.is_coinductive {
                return differs("only one of the types is coinductive");
            }
            if found.parameter_count() != expected.parameter_count {
                return differs("the numbers of parameters differ");
            }
            if !found.constructors().iter().map(|it| it.name).eq(ty.constructors.iter().map(|(name, _)| *name)) {
                return differs("the constructors differ in their names or their order");
            }
            // A proposition is in `Set`, but cannot be eliminated as a set can.
            if found.sort().is_prop() && !convertible(self, &ty.arity, found.arity(), Relation::Subtype)? {
                return differs("a proposition is given for an informative type");
            }
            self.require_type(ty.path, found.arity(), &ty.arity, Relation::Subtype)?;
            for (found, (_, expected)) in found.constructors().iter().zip(&ty.constructors) {
                self.require_type(ty.path, &found.ty, expected, Relation::Equal)?;
            }
        }
        Ok(())
    }

    /// Checks what stands for a declaration of `signature`.
    fn field(&self, signature: &Generic, declaration: &Declaration, substitution: &Substitution) -> Result<()> {
        match declaration {
            Declaration::Constant { path, ty, body, .. } => {
                let (ty, value) = signature.interface_of(*path, ty, body);
                let value = value.map(|value| substitution.term(value));
                self.constant(substitution.path(*path), &substitution.term(ty), value.as_ref())
            }
            Declaration::Inductive { entry, .. } => self.block(&substitution.entry(entry)),
            Declaration::Inline(_) => Ok(()),
        }
    }

    /// Checks each declaration of `signature` that an existing one stands for.
    fn given_fields(&self, signature: &Generic, substitution: &Substitution) -> Result<()> {
        let is_given = |path: Path| substitution.paths.contains_key(&path);
        let mut given = signature.declarations.iter().filter(|declaration| declaration.path().is_some_and(is_given));
        given.try_for_each(|declaration| self.field(signature, declaration, substitution))
    }

    fn definitions(&self, definitions: &[(Path, Term)], substitution: &Substitution) -> Result<()> {
        definitions.iter().try_for_each(|(field, value)| {
            self.require_value(*field, &Term::constant(substitution.path(*field)), value)
        })
    }
}

impl Generic {
    /// The type and the value that one of its constants shows, which are those of its seal if it has one.
    pub(super) fn interface_of<'g>(&'g self, path: Path, ty: &'g Term, body: &'g Body) -> (&'g Term, Option<&'g Term>) {
        let sealed = self.objects.iter().find_map(|object| match object {
            Object::Seal(sealed, seal) if *sealed == path => Some((&seal.ty, seal.value.as_ref())),
            _ => None,
        });
        sealed.unwrap_or((ty, if let Body::Transparent(value) = body { Some(value) } else { None }))
    }
}

impl State {
    fn compare(&mut self, monitor: &Monitor, work: impl FnOnce(&Comparison) -> Result<()>) -> Result<()> {
        let comparison = Comparison { state: self, constrained: RefCell::default(), monitor };
        work(&comparison)?;
        if let Some(env) = comparison.constrained.into_inner().pop() {
            self.env = env;
        }
        Ok(())
    }

    /// Checks a module against a signature whose `with Definition`s are `definitions`. `substitution` learns which
    /// declarations stand for the fields.
    pub(super) fn check_implementation(
        &mut self,
        Implementation { module, signature }: Implementation,
        definitions: &[(Path, Term)],
        substitution: &mut Substitution,
        monitor: &Monitor,
    ) -> Result<()> {
        if module.generic.is_some() {
            fail!(TypeMismatch, "A functor is given where a module is expected.");
        }
        let pairs = pair_fields(&signature.module, module)?;
        for (field, found) in pairs.globals.iter().filter_map(|(field, found)| field.path().zip(found.path())) {
            if signature.home.relative(field).is_some() {
                substitution.paths.entry(field).or_insert(found);
            }
        }
        self.compare(monitor, |comparison| {
            comparison.given_fields(signature, substitution)?;
            // A field that is another name for some declaration must be equal to it.
            for &(field, found) in &pairs.globals {
                let (Some(path), expected) = (found.path(), substitution.global(field)) else { continue };
                comparison.require_value(path, &found.term(), &expected.term())?;
            }
            comparison.definitions(definitions, substitution)
        })?;
        pairs.module_types.into_iter().try_for_each(|(expected, found)| {
            let unapplied =
                |generic, substitution| Application { generic, substitution, applied: 0, definitions: vec![] };
            let (expected, found) = (unapplied(expected, substitution.clone()), unapplied(found, Default::default()));
            self.check_subtype(&expected, &found, monitor)?;
            self.check_subtype(&found, &expected, monitor)
        })
    }

    /// Checks that any module of the first type has the second.
    fn check_subtype(&self, lower: &Application, upper: &Application, monitor: &Monitor) -> Result<()> {
        let mut scratch = self.clone();
        let name =
            quod_syntax::Ident { name: Name::from(&format!("#{}", self.parameters().len())), span: Default::default() };
        let (full, _) = scratch.declare_parameter(name, (lower, name.name), None, monitor)?;
        scratch.check_signature(&scratch.module(full), upper, monitor).map(drop)
    }

    /// Checks `module` against a module type, and tells which of its declarations stand for the fields.
    pub(in crate::state) fn check_signature(
        &mut self,
        module: &Arc<Module>,
        signature: &Application,
        monitor: &Monitor,
    ) -> Result<Substitution> {
        let mut substitution = signature.substitution.clone();
        let implementation = Implementation { module, signature: &signature.generic };
        self.check_implementation(implementation, &signature.definitions, &mut substitution, monitor)?;
        Ok(substitution)
    }

    /// Checks the `with` constraints of a signature, once `substitution` has taken it to a copy that is declared.
    pub(super) fn check_constraints(
        &mut self,
        application: &Application,
        substitution: &Substitution,
        monitor: &Monitor,
    ) -> Result<()> {
        let signature = &*application.generic;
        self.compare(monitor, |comparison| {
            let is_constrained = |path: Path| {
                application.substitution.paths.contains_key(&path)
                    || application.definitions.iter().any(|(field, _)| *field == path)
            };
            let mut constrained = signature.declarations.iter().filter(|it| it.path().is_some_and(is_constrained));
            constrained.try_for_each(|declaration| comparison.field(signature, declaration, substitution))?;
            comparison.definitions(&application.definitions, substitution)
        })
    }
}
