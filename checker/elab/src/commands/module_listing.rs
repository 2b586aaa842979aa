//! `Print Module` and `Print Module Type`.

use quod_kernel::Name;
use quod_syntax::{Expr, Ident, ModuleExpr};

use super::module::Wanted;
use super::{Run, query};
use crate::print::layout::{Breaking, Doc, SPACE, fill};
use crate::state::Field;
use crate::{Engine, Global, Result, fail};

impl Run<'_> {
    /// Whether a plain `Print` of `name` means a module or a module type.
    pub(super) fn names_module(&self, name: &Expr) -> bool {
        let world = self.world();
        name.as_qualid().is_some_and(|name| {
            world.resolve(&name).is_none() && world.resolve_module(&name).or(world.resolve_module_type(&name)).is_some()
        })
    }

    /// The fields are printed from within a copy of the module, where they have their short names.
    pub(super) fn print_module(&mut self, name: &Expr, is_type: bool) -> Result<()> {
        let Some(name) = name.as_qualid() else { fail!(Syntax, "A module name is expected.") };
        let is_type = is_type || self.world().resolve_module(&name).is_none();
        let mut copy = Run::new(&self.state.outside_sections(), self.sentence, self.services, self.monitor);
        copy.state.begin_module(Ident { name: "#printed".into(), span: name.span }, None)?;
        copy.fill(&ModuleExpr::Name(name), if is_type { Wanted::Type } else { Wanted::Module })?;

        let (heading, opening) = match is_type {
            true => (format!("Module Type {name} ="), "Sig"),
            false => (format!("Module {name} :="), "Struct"),
        };
        let parameter =
            |(name, ty): (Name, Name)| format!("{} ({name}:{ty}) ", if is_type { "Funsig" } else { "Functor" });
        let parameters: String = copy.state.parameters().into_iter().map(parameter).collect();
        let mut parts = vec![Doc::from(parameters + opening)];
        for line in copy.state.fields().into_iter().filter_map(|field| copy.field_doc(field)) {
            parts.extend([SPACE, line]);
        }
        let body =
            Doc::boxed(Breaking::Together, 0, vec![Doc::boxed(Breaking::Together, 2, parts), SPACE, "End".into()]);
        self.world().say(fill![0; heading, SPACE, body].render());
        Ok(())
    }

    /// A block is printed at its first type.
    fn field_doc(&self, field: Field) -> Option<Doc> {
        let world = self.world();
        let engine = &mut Engine::new(&world);
        match field {
            Field::Module(name) => Some(format!("Module {name}").into()),
            Field::ModuleType(name) => Some(format!("Module Type {name}").into()),
            Field::Global(name, Global::Const(path)) => {
                let constant = world.constant(path)?;
                let keyword = if constant.body().is_some() { "Definition" } else { "Parameter" };
                let ty = engine.type_doc(world.section_context(), constant.ty());
                Some(fill![2; format!("{keyword} {name} :"), SPACE, ty, "."])
            }
            Field::Global(_, Global::Ind(path)) => {
                let first = world.inductive(path).filter(|inductive| inductive.block().first() == Some(&path))?;
                Some(query::block_doc(engine, first, self.services.ltac()))
            }
            Field::Global(..) => None,
        }
    }
}
