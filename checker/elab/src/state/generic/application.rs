//! Module expressions: a generic module with the arguments and the `with` constraints that it has been given so far.

use std::sync::Arc;

use quod_kernel::{Name, Path, Term};
use quod_syntax::Qualid;

use super::conformance::Implementation;
use super::{Declaration, Generic, Parameter, Substitution};
use crate::state::frame::join;
use crate::state::module::Module;
use crate::state::{Lazy, Monitor, State};
use crate::{Global, Result, error, fail};

/// Nothing is copied until it is included, or given to a parameter as its type.
#[derive(Clone)]
pub(crate) struct Application {
    pub(super) generic: Lazy<Generic>,
    pub(super) substitution: Substitution,
    /// How many parameters have their arguments.
    pub(super) applied: usize,
    /// The fields that `with Definition` has fixed, and their values.
    pub(super) definitions: Vec<(Path, Term)>,
}

impl Application {
    pub fn is_type(&self) -> bool {
        self.generic.is_type
    }

    /// The first parameter that has no argument.
    pub(super) fn next_parameter(&self) -> Option<&Parameter> {
        self.generic.parameters.get(self.applied)
    }

    pub fn is_complete(&self) -> bool {
        self.next_parameter().is_none()
    }

    /// The nested module that `components` name, with its full name.
    fn nested<'c>(&self, components: impl Iterator<Item = &'c str>) -> Option<(Name, &Arc<Module>)> {
        let mut found = (self.generic.home.full_name(), &self.generic.module);
        for component in components.map(Name::from) {
            found = (join(found.0, component), found.1.submodule(component)?);
        }
        Some(found)
    }

    /// Follows `with Definition field := value`. The value is checked when the signature is used.
    pub fn define(&mut self, field: &Qualid, value: Term) -> Result<()> {
        let inside = field.qualifier.iter().flat_map(|qualifier| qualifier.as_str().split('.'));
        match self.nested(inside).and_then(|(_, module)| module.global(field.base)) {
            Some(Global::Const(path)) => self.definitions.push((path, value)),
            _ => return Err(error!(BadCommand, "The signature has no constant {}.", field.to_string()).at(field.span)),
        }
        Ok(())
    }
}

impl State {
    /// The functor or module type of this full name, without arguments, or `None` for a plain module.
    pub(crate) fn generic(&self, full: Name) -> Option<Application> {
        let generic = self.tables.modules.get(&full)?.generic.clone()?;
        Some(Application { generic, substitution: Substitution::default(), applied: 0, definitions: Vec::new() })
    }

    /// Gives the next parameter the module called `argument`, or else what the open module has so far.
    pub(crate) fn apply_functor(
        &mut self,
        application: &mut Application,
        argument: Option<Name>,
        inlines: bool,
        monitor: &Monitor,
    ) -> Result<()> {
        let Some(Parameter { signature, .. }) = application.next_parameter().cloned() else {
            fail!(BadCommand, "Application of a non-functor.");
        };
        let module = argument.map_or_else(|| Arc::new(Module::of(&self.frame)), |full| self.module(full));
        let substitution = &mut application.substitution;
        self.check_implementation(
            Implementation { module: &module, signature: &signature },
            &[],
            substitution,
            monitor,
        )?;
        substitution.modules.push((signature.home.full_name(), argument.unwrap_or(self.frame.qualifier)));
        for declaration in signature.declarations.iter().filter(|_| inlines) {
            if let Declaration::Inline(field) = *declaration
                && let Some(value) = self.inlinable_value(substitution.path(field))
            {
                substitution.inlined.insert(field, value);
            }
        }
        application.applied += 1;
        Ok(())
    }

    /// A definition that has bypassed a check stays folded, so that whatever uses it still rests on it.
    fn inlinable_value(&self, path: Path) -> Option<Term> {
        let is_checked = self.env.constant(path)?.bypasses() == Default::default();
        self.constant_as_seen(path)?.body().filter(|_| is_checked).cloned()
    }

    /// Follows `with Module field := value`. The fields are checked when the signature is used.
    pub(crate) fn constrain_module(&self, application: &mut Application, field: &Qualid, value: Name) -> Result<()> {
        let Some((full, expected)) = application.nested(field.to_string().split('.')) else {
            return Err(error!(BadCommand, "The signature has no module {}.", field.to_string()).at(field.span));
        };
        let (expected, module) = (Arc::clone(expected), self.module(value));
        let Application { generic, substitution, .. } = application;
        for (field, found) in super::conformance::pair_fields(&expected, &module)?.globals {
            if let (Some(field), Some(found)) = (field.path(), found.path())
                && generic.home.relative(field).is_some()
                && field.to_string().starts_with(&format!("{full}."))
            {
                substitution.paths.insert(field, found);
            }
        }
        substitution.modules.push((full, value));
        substitution.replaced.push((full, module));
        Ok(())
    }
}
