//! Copies of generic modules: for `Include` and application, and as the abstract parameters of other generic modules.

use std::sync::Arc;

use quod_kernel::{Name, Path};
use quod_syntax::{Ident, ImportKind, Span};

use super::{Application, Declaration, Generic, Home, Parameter, Substitution};
use crate::notation::NotationChange;
use crate::state::frame::Event;
use crate::state::names::Depth;
use crate::state::{Body, DeclarationKind, Declared, Lazy, Locality, Monitor, Object, Standing, State};
use crate::{Result, error, fail};

impl Application {
    /// The objects that take effect at once in a copy at `home`.
    pub(super) fn objects(&self, substitution: &Substitution, home: Home) -> Vec<Object> {
        // A field that stands for an existing declaration does not change how that one is written or seen.
        let is_borrowed = |path: Path| {
            let is_declared = |declaration: &Declaration| match declaration {
                Declaration::Inductive { entry, .. } => entry.types.iter().any(|ty| ty.path == path),
                _ => declaration.path() == Some(path),
            };
            substitution.paths.get(&path).is_some_and(|image| home.relative(*image).is_none())
                && self.generic.declarations.iter().any(is_declared)
        };
        let own = self.generic.objects.iter().filter(|object| match object {
            Object::Info(global, _) => !global.path().is_some_and(is_borrowed),
            Object::Seal(path, _) => !is_borrowed(*path),
            _ => true,
        });
        // An argument need not have the tactics and abbreviations of its signature, so the copy has its own.
        let of_parameters = self.generic.parameters.iter().flat_map(|parameter| &parameter.signature.objects);
        let of_parameters = of_parameters
            .filter(|object| matches!(object, Object::Ltac(..) | Object::Notation(NotationChange::Abbreviation(..))));
        of_parameters.chain(own).map(|object| substitution.object(object)).collect()
    }

    /// The contents as they are at `home`. The proofs of an abstract copy are left out: any would do.
    fn copy(&self, substitution: &Substitution, home: Home, is_abstract: bool) -> Generic {
        let is_new = |declaration: &&Declaration| match declaration {
            Declaration::Inline(path) => !substitution.paths.contains_key(path),
            _ => declaration.path().is_some_and(|path| !self.substitution.paths.contains_key(&path)),
        };
        let image = |declaration: &Declaration| {
            let mut declaration = declaration.clone();
            let mut value = None;
            if let Declaration::Constant { path, body, .. } = &mut declaration {
                value = self.definitions.iter().find(|(field, _)| field == path).map(|(_, value)| value);
                if value.is_some() || (is_abstract && !matches!(body, Body::Transparent(_))) {
                    *body = Body::Axiom;
                }
            }
            let mut image = substitution.declaration(&declaration);
            if let (Declaration::Constant { kind, body, .. }, Some(value)) = (&mut image, value) {
                (*kind, *body) = (DeclarationKind::Definition, Body::Transparent(value.clone()));
            }
            image
        };
        Generic {
            is_type: true,
            home,
            parameters: Vec::new(),
            declarations: self.generic.declarations.iter().filter(is_new).map(image).collect(),
            objects: self.objects(substitution, home),
            module: substitution.module(self.generic.home.full_name(), &self.generic.module),
        }
    }
}

impl State {
    /// The substitution that takes `application` to `home`. Tactics that have no name, or have lost it, may clash there.
    pub(super) fn moving(&self, application: &Application, home: Home) -> Substitution {
        let from = application.generic.home;
        let mut substitution = Substitution { moved: Some((from, home)), ..application.substitution.clone() };
        let mut taken = self.tables.tactics.clone();
        for object in &application.generic.objects {
            let Object::Ltac(path, definition) = object else { continue };
            if from.relative(*path).is_some() && path.local.contains('`') {
                let mut image = substitution.path(*path);
                while taken.insert(image, definition.clone()).is_some() {
                    image.local = Name::from(&format!("{}`", image.local));
                }
                substitution.paths.insert(*path, image);
            }
        }
        substitution
    }

    /// Has the kernel check one declaration of a copy. The report places it at `span`.
    pub(super) fn declare_copied(
        &mut self,
        declaration: &Declaration,
        span: Span,
        monitor: &Monitor,
    ) -> Result<Vec<Declared>> {
        let declared = match declaration.clone() {
            Declaration::Constant { path, kind, ty, body, checks } => {
                self.admit_constant((path, kind, span), &ty, &body, checks, monitor).map(|(declared, _)| vec![declared])
            }
            Declaration::Inductive { entry, kind, checks } => {
                let standing = self.standing(kind);
                let paths = entry.types.iter().map(|ty| ty.path);
                let declared =
                    paths.map(|path| Declared { path, kind, span, standing, certificate: None, proof: None }).collect();
                self.admit_inductive(&entry, kind, checks, monitor).map(|()| declared)
            }
            Declaration::Inline(path) => {
                self.mark_inline(path);
                Ok(Vec::new())
            }
        };
        declared.map_err(|error| match declaration.path() {
            Some(path) => error.with_note(format!("This arose while checking {path}.")),
            None => error,
        })
    }

    /// Follows `Parameter Inline`.
    pub(crate) fn mark_inline(&mut self, path: Path) {
        self.log_generic(|| Declaration::Inline(path));
    }

    /// Declares a copy of `application` in the open module.
    pub(crate) fn include_generic(
        &mut self,
        application: &Application,
        span: Span,
        monitor: &Monitor,
    ) -> Result<Vec<Declared>> {
        self.check_labels(&application.generic.module)?;
        let home = self.frame.home();
        let substitution = self.moving(application, home);
        let copy = application.copy(&substitution, home, false);
        let mut declared = Vec::new();
        for declaration in &copy.declarations {
            declared.extend(self.declare_copied(declaration, span, monitor)?);
        }
        copy.objects.into_iter().for_each(|object| self.add(object, Locality::Global));
        self.check_constraints(application, &substitution, monitor)?;
        self.include_module(copy.module)?;
        Ok(declared)
    }

    /// Gives the open module a parameter of type `signature`, which was written as `written`.
    pub(crate) fn declare_parameter(
        &mut self,
        name: Ident,
        (signature, written): (&Application, Name),
        import: Option<ImportKind>,
        monitor: &Monitor,
    ) -> Result<(Name, Vec<Declared>)> {
        let owner = self.frame.opening.as_ref().map_or(name.name, |opening| opening.name.name);
        let home = Home(self.frame.home().path(&format!("#{owner}.{}.", name.name)));
        let full = home.full_name();
        if self.tables.modules.contains_key(&full) {
            return Err(error!(DuplicateName, "{} already exists.", name.name).at(name.span));
        }
        let substitution = self.moving(signature, home);
        let copy = signature.copy(&substitution, home, true);

        // The fields are no declarations of the module, so its log must not have them.
        self.frame.is_generic = true;
        let frame = self.frame.clone();
        let mut declared = Vec::new();
        for declaration in &copy.declarations {
            declared.extend(self.declare_copied(declaration, name.span, monitor)?);
        }
        self.frame = frame;
        declared.iter_mut().for_each(|field| field.standing = Standing::Parameter);

        copy.objects.iter().for_each(|object| self.apply(object));
        self.check_constraints(signature, &substitution, monitor)?;
        self.show_module(full, &copy.module, Depth::AtLeast(0));
        self.frame.record(Event::Parameter(Parameter { name: name.name, written, signature: Arc::new(copy) }));
        if let Some(kind) = import {
            self.import(kind, &[full]);
        }
        Ok((full, declared))
    }

    /// Gives the open module the parameters that `application` lacks arguments for, and applies it to them.
    pub(crate) fn adopt_parameters(
        &mut self,
        application: &mut Application,
        span: Span,
        monitor: &Monitor,
    ) -> Result<Vec<Declared>> {
        let mut declared = Vec::new();
        while let Some(Parameter { name, written, signature }) = application.next_parameter().cloned() {
            let Generic { home, declarations, objects, module, .. } = &*signature;
            let (declarations, objects, module) = (declarations.clone(), objects.clone(), Arc::clone(module));
            let generic = Generic { is_type: true, home: *home, parameters: Vec::new(), declarations, objects, module };
            let substitution = application.substitution.clone();
            let signature = Application { generic: Lazy::new(generic), substitution, applied: 0, definitions: vec![] };
            let is_taken = |name: Name| self.parameters().iter().any(|(taken, _)| *taken == name);
            let name = Ident { name: crate::naming::next_from(name, is_taken), span };
            let (full, fields) = self.declare_parameter(name, (&signature, written), None, monitor)?;
            declared.extend(fields);
            self.apply_functor(application, Some(full), false, monitor)?;
        }
        Ok(declared)
    }

    /// The parameters of the open module, each with its type as it was written.
    pub(crate) fn parameters(&self) -> Vec<(Name, Name)> {
        let parameter =
            |event: &Event| if let Event::Parameter(it) = event { Some((it.name, it.written)) } else { None };
        self.frame.events().filter_map(parameter).collect()
    }

    /// Fails if the module called `full` cannot be imported.
    pub(crate) fn check_importable(&self, full: Name) -> Result<()> {
        if self.generic(full).is_some() {
            fail!(BadCommand, "Cannot import functor {}.", full);
        }
        Ok(())
    }
}
