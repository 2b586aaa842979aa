//! `Class`, `Existing Class` and `Generalizable`.

use quod_kernel::Term;
use quod_syntax::{Constructor, Field, Generalizable, InductiveBody, InductiveDefinition, InductiveKind};

use super::Run;
use super::attribute::{is_on, locality_among};
use super::declaration::quantified;
use crate::class::{INSTANCES, Instance};
use crate::implicit::{Marks, marks_of};
use crate::intern::implicit_marks;
use crate::notation::ScopeClass;
use crate::pretype::Opened;
use crate::state::hints::HintChange;
use crate::state::registry::Registration;
use crate::state::{DeclarationKind, Dialect, Locality, Object};
use crate::{Engine, Error, Global, Implicit, Info, Result, fail};

/// What `:>` or `::` after the name of a field says.
#[derive(Clone, Copy, Default)]
pub(super) struct FieldRole {
    pub coercion: bool,
    pub instance: bool,
    pub priority: Option<u32>,
    /// That of the instance, if an attribute gives it.
    pub locality: Option<Locality>,
    /// `#[canonical=no]`.
    pub never_canonical: bool,
}

impl FieldRole {
    pub fn of(field: &Field) -> Result<FieldRole> {
        let mut role = FieldRole {
            coercion: field.coercion,
            instance: field.instance,
            priority: field.priority,
            ..FieldRole::default()
        };
        for attribute in &field.attributes {
            match attribute.name.name.as_str() {
                "local" | "export" | "global" => role.locality = locality_among(&field.attributes),
                "canonical" => role.never_canonical = !is_on(attribute),
                other => {
                    return Err(
                        Error::unsupported(format!("the attribute `{other}` of a field")).at(attribute.name.span)
                    );
                }
            }
        }
        Ok(role)
    }
}

impl Run<'_> {
    pub(super) fn declare_class(&mut self, types: &[InductiveDefinition]) -> Result<()> {
        let [definition] = types else { fail!(BadCommand, "Classes cannot be mutual.") };
        match &definition.body {
            InductiveBody::Record { .. } => self.inductive(InductiveKind::Class, types),
            InductiveBody::Constructors(methods) => match &methods[..] {
                [method] => self.definitional_class(definition, method),
                _ => fail!(BadCommand, "A class without braces has exactly one method."),
            },
        }
    }

    pub(super) fn mark_as_class(&mut self, class: Global) {
        let info = Info { is_class: true, ..self.world().info(class).clone() };
        self.state.set_info(class, &info, Locality::Global);
    }

    /// The class is another name for the type of its method, and the method is the identity.
    fn definitional_class(&mut self, definition: &InductiveDefinition, method: &Constructor) -> Result<()> {
        let Some(method_type) = &method.ty else { fail!(BadCommand, "The method {} needs a type.", method.name.name) };
        let path = self.state.path(definition.name.name);
        let ([ty, body, projection_type, projection], marks, method_marks) = self.on_workbench(|bench| {
            let binders = bench.interner.binders(&definition.params)?;
            let mut opened = bench.pretyper.open_telescope(&binders)?;
            let written = bench.interner.ty(&quantified(&method.binders, method_type))?;
            let (body, sort) = bench.pretyper.elaborate_type(&written)?;
            let sort = match &definition.ty {
                Some(ty) => bench.pretyper.elaborate_type(&bench.interner.ty(ty)?)?.0,
                None => bench.pretyper.engine.refresh_sort(&Term::sort(sort)),
            };
            bench.pretyper.finish()?;
            let pretyper = &mut *bench.pretyper;
            let (ty, value) = (pretyper.close(&opened, &sort, Term::pi), pretyper.close(&opened, &body, Term::lambda));
            let applied = Term::app(Term::constant(path), Opened::arguments(&opened));
            let instance = pretyper.open(definition.name.name, applied, None);
            opened.push(instance.clone());
            let projection_type = pretyper.close(&opened, &body, Term::pi);
            let projection = pretyper.close(&opened, &instance.local.var(), Term::lambda);
            let terms = bench.finish(path, [&ty, &value, &projection_type, &projection])?;
            Ok((terms, marks_of(&binders, Vec::new()), implicit_marks(&written)))
        })?;
        let method_marks = [self.method_marks(&projection_type, marks.len())?, method_marks].concat();
        let mut header = self.typed_header(definition.name, DeclarationKind::Definition, &ty, marks)?;
        let method_path = self.state.path(method.name.name);
        (header.info.is_class, header.info.fields) = (true, Some(vec![(method.name.name, Some(method_path))]));
        let class = self.declare_definition(header, ty, body)?;
        self.state.add(Object::Hints(*INSTANCES, HintChange::Transparency(false, vec![class])), Locality::Global);
        let header = self.typed_header(method.name, DeclarationKind::Projection, &projection_type, method_marks)?;
        let projection = self.declare_definition(header, projection_type, projection)?;
        super::notation::declare_where(&mut self.state, &definition.notations)?;
        let role = FieldRole { coercion: method.coercion, ..FieldRole::default() };
        self.give_role(projection, class, role)
    }

    /// A method of type `ty` takes the parameters of its class and the instance implicitly.
    pub(super) fn method_marks(&self, ty: &Term, parameters: usize) -> Result<Marks> {
        let world = self.world();
        let (arguments, _) = Engine::new(&world).arguments_of(world.section_context(), ty)?;
        Ok(arguments.into_iter().take(parameters + 1).map(|(name, _)| Some(Implicit::written(name, true))).collect())
    }

    /// In a class of 8.16, `:>` declares an instance. Anywhere else it declares a coercion.
    pub(super) fn give_role(&mut self, projection: Global, record: Global, role: FieldRole) -> Result<()> {
        let means_instance = self.world().info(record).is_class && self.state.dialect() == Dialect::V8_16;
        if role.instance || (role.coercion && means_instance) {
            let instance =
                Instance { priority: role.priority, locality: role.locality.unwrap_or(self.instance_reach()) };
            self.state.add_instance(projection, instance, self.monitor)?;
        } else if role.coercion {
            self.declare_coercion(projection, Some(ScopeClass::Global(record)))?;
        }
        Ok(())
    }

    pub(super) fn generalizable(&mut self, declaration: &Generalizable) -> Result<()> {
        let registration = match declaration {
            Generalizable::All => Registration::GeneralizeAll(true),
            Generalizable::None => Registration::GeneralizeAll(false),
            Generalizable::Variables(names) => Registration::Generalize(names.iter().map(|it| it.name).collect()),
        };
        self.state.add(Object::Registration(registration), self.written_locality().unwrap_or(Locality::Local));
        Ok(())
    }
}
