//! `Scheme Equality`: a boolean test of equality for a type, the two proofs that it is right, and a decision procedure.

mod builder;
mod terms;

use quod_kernel::{Path, with_stack};
use quod_syntax::{Ident, Qualid, Span};

use crate::commands::Run;
use crate::state::registry::{BooleanEquality, Registration};
use crate::state::{Locality, Namespace, Object};
use crate::{Engine, Result, naming};
use builder::{Builder, Role};

impl Run<'_> {
    pub(in crate::commands) fn equality_scheme(&mut self, name: Qualid, decides: bool) -> Result<()> {
        let path = super::inductive_named(&self.world(), name)?.path();
        self.derive_equality(path, decides, name.span)
    }

    /// Follows `Set Boolean Equality Schemes` and `Set Decidable Equality Schemes`, for a type that allows it.
    pub(in crate::commands) fn declare_default_equality(&mut self, name: Ident, path: Path) -> Result<()> {
        for (flag, decides) in [("Decidable Equality Schemes", true), ("Boolean Equality Schemes", false)] {
            if self.world().flag(flag) {
                let before = (self.state.clone(), self.declared.len());
                match self.derive_equality(path, decides, name.span) {
                    Err(error) if error.is_catchable() => self.declared.truncate(before.1),
                    outcome => return outcome,
                }
                self.state = before.0;
            }
        }
        Ok(())
    }

    fn derive_equality(&mut self, path: Path, decides: bool, span: Span) -> Result<()> {
        self.boolean_equality(path, false, decides, span)?;
        if decides {
            let terms = Builder::new(Engine::new(&self.world()), path)?.decision()?;
            let name = format!("{}_eq_dec", path.base()).into();
            self.declare_scheme(Ident { name, span }, terms)?;
            if let Some(known) = self.world().boolean_equality(path) {
                self.register_equality(path, BooleanEquality { decision: Some(self.state.path(name)), ..known });
            }
        }
        Ok(())
    }

    /// Declares the test of a type and perhaps its proofs, after those that its fields lack.
    fn boolean_equality(&mut self, path: Path, is_internal: bool, with_proofs: bool, span: Span) -> Result<()> {
        let (needed, _) = Builder::new(Engine::new(&self.world()), path)?.field_types()?;
        for field in needed {
            if self.world().boolean_equality(field).is_none_or(|known| with_proofs && known.proofs.is_none()) {
                with_stack(|| self.boolean_equality(field, true, with_proofs, span))?;
            }
        }
        let declare = |this: &mut Self, role, name: String| -> Result<Path> {
            let terms = Builder::new(Engine::new(&this.world()), path)?.define(role)?;
            let is_taken = |name| this.state.check_unused(Namespace::Term, Ident { name, span }).is_err();
            let name = if name.starts_with("internal_") { naming::fresh(name.into(), is_taken) } else { name.into() };
            this.declare_scheme(Ident { name, span }, terms)?;
            Ok(this.state.path(name))
        };
        let base = path.base();
        let test = match self.world().boolean_equality(path).filter(|_| is_internal) {
            Some(known) => known.test,
            None => declare(self, Role::Test, format!("{}{base}_beq", if is_internal { "internal_" } else { "" }))?,
        };
        self.register_equality(path, BooleanEquality { test, proofs: None, decision: None });
        if with_proofs {
            let sound = declare(self, Role::Sound, format!("internal_{base}_dec_bl"))?;
            let complete = declare(self, Role::Complete, format!("internal_{base}_dec_lb"))?;
            self.register_equality(path, BooleanEquality { test, proofs: Some([sound, complete]), decision: None });
        }
        Ok(())
    }

    fn register_equality(&mut self, path: Path, equality: BooleanEquality) {
        self.state.add(Object::Registration(Registration::Equality(path, equality)), self.locality(Locality::Global));
    }
}
