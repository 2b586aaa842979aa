//! `Coercion`, `Identity Coercion` and `Canonical Structure`.

use quod_kernel::{Kind, Term, anonymous};
use quod_syntax::{CoercionClass, Expr, Ident, Qualid};

use super::Run;
use crate::coercion::visible_class;
use crate::intern::reference;
use crate::notation::ScopeClass;
use crate::reduce::{Flags, under_lambdas};
use crate::state::registry::{Canonical, Coercion, Registration};
use crate::state::{DeclarationKind, Locality, Object};
use crate::{Engine, Global, Info, Result, error, fail};

/// The domains of the products that `ty` shows, and its conclusion, with loose `Rel`s.
fn visible_products(ty: &Term) -> (Vec<Term>, Term) {
    let (mut domains, mut rest) = (Vec::new(), ty.clone());
    loop {
        rest = match rest.kind() {
            Kind::Pi(_, domain, codomain) => {
                domains.push(domain.clone());
                codomain.clone()
            }
            Kind::Let(_, _, value, body) => body.instantiate_one(value),
            _ => return (domains, rest),
        };
    }
}

impl Run<'_> {
    pub(super) fn global(&self, name: Qualid) -> Result<Global> {
        reference(&self.world(), &Expr::reference(name), &|_| false)
    }

    pub(super) fn class(&self, class: &CoercionClass) -> Result<ScopeClass> {
        Ok(match class {
            CoercionClass::Funclass => ScopeClass::Function,
            CoercionClass::Sortclass => ScopeClass::Sort,
            CoercionClass::Named(name) => ScopeClass::Global(self.global(*name)?),
        })
    }

    /// Unless it is `Local`, it outlives its section and comes with `Import`.
    fn register(&mut self, registration: Registration) {
        let locality = if self.sentence.has_attribute("local") { Locality::Local } else { Locality::Export };
        self.state.add(Object::Registration(registration), locality);
    }

    pub(super) fn coercion(&mut self, name: Qualid, classes: Option<&(CoercionClass, CoercionClass)>) -> Result<()> {
        let source = classes.map(|(source, _)| self.class(source)).transpose()?;
        let coercion = self.coercion_from(self.global(name)?, source)?;
        if let Some((_, target)) = classes
            && self.class(target)? != coercion.target
        {
            fail!(BadCommand, "The result of {} is not in the target class.", coercion.function);
        }
        self.register(Registration::Coercion(coercion));
        Ok(())
    }

    /// Makes `function` a coercion from the class `source`, or else from that of its last argument.
    pub(super) fn declare_coercion(&mut self, function: Global, source: Option<ScopeClass>) -> Result<()> {
        self.register(Registration::Coercion(self.coercion_from(function, source)?));
        Ok(())
    }

    fn coercion_from(&self, function: Global, source: Option<ScopeClass>) -> Result<Coercion> {
        let world = self.world();
        let (engine, context) = (Engine::new(&world), world.section_context());
        let (domains, conclusion) = visible_products(&engine.type_of_global(context, function)?);
        let class = |ty: &Term| engine.whnf_with(context, ty, Flags::NO_DELTA).map(|ty| visible_class(&ty));
        let classes = domains.iter().map(class).collect::<Result<Vec<_>>>()?;
        let position = match source {
            Some(_) => classes.iter().position(|class| *class == source),
            None => classes.len().checked_sub(1),
        };
        let Some((parameters, source)) = position.and_then(|position| Some((position, classes[position]?))) else {
            fail!(BadCommand, "Cannot find the source class of {}.", function)
        };
        let target = if parameters + 1 < domains.len() { Some(ScopeClass::Function) } else { class(&conclusion)? };
        let target = target.ok_or_else(|| error!(BadCommand, "Cannot find the target class of {}.", function))?;
        Ok(Coercion { function, source, target, parameters, is_identity: false })
    }

    /// Defines the identity from a constant that stands for a type to its body.
    pub(super) fn identity_coercion(
        &mut self,
        name: Ident,
        source: &CoercionClass,
        target: &CoercionClass,
    ) -> Result<()> {
        self.declare_identity(name, self.class(source)?, self.class(target)?)
    }

    /// The identity coercion from the constant `class`, which is called `name`, to the class of its `body`.
    pub(super) fn declare_subclass(&mut self, name: Ident, class: Global, body: &Term) -> Result<()> {
        let Some(target) = visible_class(under_lambdas(body)) else {
            fail!(BadCommand, "Cannot find the target class of {}.", class)
        };
        let target_name = match target {
            ScopeClass::Global(global) => Engine::new(&self.world()).base_name(global).as_str(),
            ScopeClass::Sort => "Sortclass",
            ScopeClass::Function => "Funclass",
        };
        let identity = Ident { name: format!("Id_{}_{target_name}", name.name).into(), ..name };
        self.declare_identity(identity, ScopeClass::Global(class), target)
    }

    fn declare_identity(&mut self, name: Ident, source: ScopeClass, target: ScopeClass) -> Result<()> {
        let world = self.world();
        let definition = match source {
            ScopeClass::Global(global) => Engine::new(&world)
                .unfold_head(world.section_context(), &global.term())
                .map(|body| (global.term(), body)),
            _ => None,
        };
        let Some((constant, mut unfolded)) = definition else {
            fail!(BadCommand, "The source of an identity coercion must be a transparent constant.")
        };
        let mut parameters = Vec::new();
        while let Kind::Lambda(name, domain, body) = unfolded.clone().kind() {
            parameters.push((*name, domain.clone()));
            unfolded = body.clone();
        }
        if visible_class(&unfolded) != Some(target) {
            fail!(BadCommand, "The definition of {} is not in the target class.", constant);
        }
        let folded = Term::app(constant, (0..parameters.len() as u32).rev().map(Term::rel));
        let close = |term, binder: fn(_, _, _) -> Term| {
            parameters.iter().rev().fold(term, |body, (name, domain)| binder(*name, domain.clone(), body))
        };
        let ty = close(Term::pi(anonymous(), folded.clone(), unfolded.lift(1)), Term::pi);
        let body = close(Term::lambda("x".into(), folded, Term::rel(0)), Term::lambda);
        let header = self.header(name, DeclarationKind::Definition, Info::default());
        let (function, parameters) = (self.declare_definition(header, ty, body)?, parameters.len());
        self.register(Registration::Coercion(Coercion { function, source, target, parameters, is_identity: true }));
        Ok(())
    }

    /// Makes `structure` the solution for each of its named fields.
    pub(super) fn declare_canonical(&mut self, structure: Global) -> Result<()> {
        let world = self.world();
        let (engine, context) = (Engine::new(&world), world.section_context());
        let mut value = engine.whnf(context, &structure.term())?;
        while let Kind::Lambda(_, _, body) = value.kind() {
            value = engine.whnf(context, body)?;
        }
        let fields = match *value.head().kind() {
            Kind::Construct(record, _) => world.info(Global::Ind(record)).fields.as_ref(),
            _ => None,
        };
        let Some(fields) = fields else { fail!(BadCommand, "{} is not an instance of a record.", structure) };
        let solutions = fields.iter().rev().zip(value.args().iter().rev()).filter_map(|((_, projection), field)| {
            let value = visible_class(field);
            (value.is_some() || matches!(field.kind(), Kind::Rel(_))).then_some(Canonical {
                projection: projection.filter(|&path| !world.info(Global::Const(path)).never_canonical)?,
                value,
                structure,
            })
        });
        for canonical in solutions.collect::<Vec<_>>() {
            self.register(Registration::Canonical(canonical));
        }
        Ok(())
    }
}
