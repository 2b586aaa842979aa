//! `Module M : T`. Scripts see the fields of `M` as `T` states them, and nothing else of it.
//!
//! The kernel and the audit go on seeing the implementation, so a field rests on all that its hidden body does.

use quod_kernel::{Constant, Path, Term};
use quod_syntax::Span;
use serde::{Deserialize, Serialize};

use super::{Application, Contents, Declaration, Substitution};
use crate::Result;
use crate::state::{Body, DeclarationKind, Declared, Lazy, Monitor, Object, State};

/// What scripts see of a constant of a sealed module. Its true type is a subtype, and its true value is equal.
#[derive(Clone, Serialize, Deserialize)]
pub struct Seal {
    pub(super) ty: Term,
    pub(super) value: Option<Term>,
}

impl State {
    pub(in crate::state) fn apply_seal(&mut self, path: Path, seal: &Seal) {
        if let Some(constant) = self.env.constant(path) {
            self.tables.sealed.insert(path, constant.restated(seal.ty.clone(), seal.value.clone()).into());
        }
    }

    #[inline]
    pub(in crate::state) fn constant_as_seen(&self, path: Path) -> Option<&Constant> {
        let sealed = (!self.tables.sealed.is_empty()).then(|| self.tables.sealed.get(&path)).flatten();
        sealed.map(AsRef::as_ref).or_else(|| self.env.constant(path))
    }

    /// What the open module leaves when it is sealed by `signature`, whose fields `found` takes to the implementation.
    /// A constant that the module has only included gets a copy, since the original stays as it is.
    pub(in crate::state) fn seal(
        &mut self,
        signature: &Application,
        found: &Substitution,
        span: Span,
        monitor: &Monitor,
    ) -> Result<(Contents, Vec<Declared>)> {
        let (generic, home) = (&*signature.generic, self.frame.home());
        let mut substitution = self.moving(signature, home);
        let (mut seals, mut declared) = (Vec::new(), Vec::new());
        for declaration in &generic.declarations {
            let is_field = |path| found.paths.contains_key(&path) && !signature.substitution.paths.contains_key(&path);
            match *declaration {
                Declaration::Constant { path: field, ref ty, ref body, checks, .. } if is_field(field) => {
                    let (ty, value) = generic.interface_of(field, ty, body);
                    let (path, ty) = (substitution.path(field), substitution.term(ty));
                    if self.env.constant(path).is_none() {
                        let body = Body::Transparent(Term::constant(found.path(field)));
                        let copy = Declaration::Constant {
                            path,
                            kind: DeclarationKind::Definition,
                            ty: ty.clone(),
                            body,
                            checks,
                        };
                        declared.extend(self.declare_copied(&copy, span, monitor)?);
                    }
                    let given = signature.definitions.iter().find(|(defined, _)| *defined == field);
                    let value = given.map(|(_, value)| value.clone()).or_else(|| value.map(|it| substitution.term(it)));
                    seals.push(Object::Seal(path, Lazy::new(Seal { ty, value })));
                }
                Declaration::Inductive { ref entry, .. } => {
                    let fields = entry.types.iter().map(|ty| ty.path).filter(|&path| is_field(path));
                    substitution.paths.extend(fields.map(|path| (path, found.path(path))));
                }
                _ => {}
            }
        }
        let mut objects = signature.objects(&substitution, home);
        objects.retain(|object| !matches!(object, Object::Seal(..)));
        objects.extend(seals);
        let module = substitution.module(generic.home.full_name(), &generic.module);
        Ok((Contents { module, objects }, declared))
    }
}
