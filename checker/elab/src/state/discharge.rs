//! The end of a section: each declaration is abstracted over the variables that it uses, and passes the kernel again
//! in the state from before the section.

use std::sync::Arc;

use quod_kernel::{InductiveEntry, Name, Path, Term};
use quod_syntax::Ident;
use rustc_hash::FxHashMap;

use super::declare::{SectionDeclaration, Subject, block_globals, block_terms};
use super::frame::Event;
use super::hints::HintChange;
use super::registry::{Coercion, Registration};
use super::{Body, Declared, Header, InfoChange, Lazy, Locality, Monitor, Object, State, World};
use crate::implicit::{Inference, with_marks};
use crate::notation::scope_of_type;
use crate::{Engine, Error, Global, Implicit, Local, Result};

/// What the end of a section or module has done.
#[derive(Default)]
pub(crate) struct Discharged {
    pub declared: Vec<Declared>,
    /// One for each proof that does not stand outside the section; its theorem stays, as an assumption. Or one for a
    /// module that lacks its signature; it stays, unsealed.
    pub errors: Vec<Error>,
}

struct Variable {
    /// Its terms mention the section's declarations in their final form.
    local: Local,
    implicit: Option<Implicit>,
}

struct Discharge<'d> {
    /// The state at the end of the section. It learns what opaque proofs use as they are met.
    inner: State,
    outer: State,
    monitor: &'d Monitor,
    variables: Vec<Variable>,
    /// For each declaration, the positions in `variables` of its new leading arguments.
    arguments: FxHashMap<Path, Vec<usize>>,
    done: Discharged,
}

impl State {
    /// `proof` gives the body of a promised theorem, unless its proof has failed.
    pub(crate) fn end_section(
        &mut self,
        name: Ident,
        proof: &dyn Fn(Path) -> Option<Term>,
        monitor: &Monitor,
    ) -> Result<Discharged> {
        let outer = State { sections_begun: self.sections_begun, ..self.closed_by(name)?.before.clone() };
        let (variables, arguments, done) = Default::default();
        let mut discharge = Discharge { inner: self.clone(), outer, monitor, variables, arguments, done };
        for event in self.frame.events() {
            match event {
                Event::Require(unit) => discharge.outer.require(Arc::clone(&self.libraries[unit]))?,
                Event::Object(object, locality) => discharge.object(object, *locality),
                Event::Declaration(declaration) => discharge.declaration(declaration, proof)?,
                _ => {}
            }
        }
        *self = discharge.outer;
        Ok(discharge.done)
    }
}

fn prepend<T>(list: &mut Vec<T>, items: impl Iterator<Item = T>) {
    list.splice(..0, items);
}

impl Discharge<'_> {
    fn arguments_of(&self, global: Global) -> impl Iterator<Item = &Variable> {
        let positions = global.path().and_then(|path| self.arguments.get(&path));
        positions.into_iter().flatten().map(|&position| &self.variables[position])
    }

    /// Applies each of the section's declarations to the variables that it has come to take.
    fn rewrite(&self, term: &Term) -> Term {
        term.replace(|term, _| {
            let arguments = self.arguments_of(Global::of(term)?).map(|variable| variable.local.var());
            Some(Term::app(term.clone(), arguments))
        })
    }

    /// Declares it again, under the options that were set when it was first declared.
    fn declaration(&mut self, declaration: &SectionDeclaration, proof: &dyn Fn(Path) -> Option<Term>) -> Result<()> {
        let options = std::mem::replace(&mut self.outer.tables.options, declaration.options.clone());
        match &declaration.subject {
            Subject::Variable(local, maximal) => self.variable(local, *maximal),
            Subject::Constant { header, ty, body, using } => {
                let body = match body {
                    Body::Promised => proof(self.inner.path(header.name.name)).map_or(Body::Missing, Body::Opaque),
                    body => body.clone(),
                };
                self.constant(header, ty, body, using.as_deref())?;
            }
            Subject::Instance(global, instance) => self.outer.add_instance(*global, *instance, self.monitor)?,
            Subject::Inductive(entry, headers) => self.inductive(entry, headers)?,
        }
        self.outer.tables.options = options;
        Ok(())
    }

    fn variable(&mut self, local: &Local, maximal: Option<bool>) {
        let implicit = maximal.map(|maximal| Implicit::written(local.name, maximal));
        self.variables.push(Variable { local: local.map(|term| self.rewrite(term)), implicit });
    }

    /// Notes that the declarations at `paths` use these variables. Returns the ones that belong to this section.
    fn assign(&mut self, paths: &[Path], used: &[Name]) -> Vec<Local> {
        self.inner.note_uses(paths.iter().copied(), used);
        let own = self.variables.iter().enumerate().filter(|(_, variable)| used.contains(&variable.local.name));
        let assumed = own.clone().filter(|(_, variable)| variable.local.value.is_none());
        let positions: Vec<usize> = assumed.map(|(position, _)| position).collect();
        self.arguments.extend(paths.iter().map(|&path| (path, positions.clone())));
        own.map(|(_, variable)| variable.local.clone()).collect()
    }

    /// A type gains a product for each variable, and has the `Let`s replaced by their values.
    fn close_type(&self, locals: &[Local], ty: &Term) -> Term {
        let (mut values, mut assumed) = (Vec::new(), Vec::new());
        for local in locals {
            let local = local.map(|term| term.substitute_vars(&values));
            match local.value {
                Some(value) => values.push((local.name, value)),
                None => assumed.push(local),
            }
        }
        Local::bind_all(&assumed, &self.rewrite(ty).substitute_vars(&values), Term::pi)
    }

    fn constant(&mut self, header: &Header, ty: &Term, mut body: Body, using: Option<&[Name]>) -> Result<()> {
        // `Qed` could not yet see what the proofs of earlier lemmas use.
        if let (Body::Opaque(proof), Some(allowed)) = (&body, using)
            && let Err(error) = self.inner.check_using(header.name, proof, allowed)
        {
            self.done.errors.push(error.at(header.name.span));
            body = Body::Missing;
        }
        let mut named = using.unwrap_or_default().to_vec();
        if let (Body::Missing, None) = (&body, using) {
            named.extend(self.variables.iter().map(|variable| variable.local.name));
        }
        let path = self.inner.path(header.name.name);
        let locals = self.assign(&[path], &self.inner.variables_used(std::iter::once(ty).chain(body.term()), &named));
        let ty = self.close_type(&locals, ty);
        if let Body::Transparent(term) | Body::Opaque(term) = &mut body {
            *term = Local::bind_all(&locals, &self.rewrite(term), Term::lambda);
        }
        let using =
            using.map(|names| names.iter().copied().filter(|&name| self.outer.context.contains(name)).collect());
        let header = self.header(Global::Const(path), header, &ty)?;
        let is_proved = matches!(body, Body::Opaque(_));
        let mut declare =
            |body| self.outer.declare_constant(header.clone(), ty.clone(), body, using.clone(), self.monitor);
        let (declared, _) = match declare(body) {
            Err(error) if is_proved && error.is_catchable() => {
                self.done.errors.push(error.at(header.name.span));
                declare(Body::Missing)?
            }
            result => result?,
        };
        self.done.declared.push(declared);
        Ok(())
    }

    fn inductive(&mut self, entry: &InductiveEntry, headers: &[Header]) -> Result<()> {
        let paths: Vec<Path> = entry.types.iter().map(|ty| ty.path).collect();
        let locals = self.assign(&paths, &self.inner.variables_used(block_terms(entry), &[]));
        let mut entry = entry.clone();
        entry.parameter_count += locals.iter().filter(|local| local.value.is_none()).count() as u32;
        for ty in &mut entry.types {
            ty.arity = self.close_type(&locals, &ty.arity);
            ty.constructors.iter_mut().for_each(|(_, ty)| *ty = self.close_type(&locals, ty));
        }
        let members = block_globals(&entry).zip(headers).zip(block_terms(&entry));
        let headers = members.map(|((global, header), ty)| self.header(global, header, ty)).collect::<Result<_>>()?;
        self.done.declared.extend(self.outer.declare_inductive(entry, headers, self.monitor)?);
        Ok(())
    }

    /// Under `Set Implicit Arguments`, a gained argument is implicit if the others of `ty` determine it. Unless the
    /// declaration has written marks, its own are found anew too: a variable that has become an argument no longer
    /// determines what it is applied to.
    fn header(&self, global: Global, header: &Header, ty: &Term) -> Result<Header> {
        let has_written = header.info.implicits.iter().flatten().flatten().any(|implicit| !implicit.is_inferred);
        let mut header = header.clone();
        self.shift(global, &InfoChange::whole(&header.info)).apply(&mut header.info);
        let (world, gained) = (World::new(&self.outer, self.monitor), self.arguments_of(global).count());
        if let Some(inference) = Inference::if_enabled(|flag| world.flag(flag)).filter(|_| gained > 0) {
            let mut inferred = Engine::new(&world).inferred_marks(&self.outer.context, ty, inference)?;
            let mut kept = header.info.implicits.pop().unwrap_or_default();
            let replaced = if has_written { &mut inferred } else { &mut kept };
            replaced.truncate(gained);
            header.info.implicits = with_marks(kept, inferred);
        }
        Ok(header)
    }

    /// Makes room, in whatever counts arguments, for those that `global` has gained.
    fn shift(&self, global: Global, change: &InfoChange) -> InfoChange {
        let gained: Vec<&Variable> = self.arguments_of(global).collect();
        let mut change = change.clone();
        if let Some(lists) = &mut change.implicits {
            if lists.is_empty() && gained.iter().any(|variable| variable.implicit.is_some()) {
                lists.push(Vec::new());
            }
            lists.iter_mut().for_each(|list| prepend(list, gained.iter().map(|variable| variable.implicit)));
        }
        if let Some(scopes) = change.scopes.as_mut().filter(|scopes| !scopes.is_empty()) {
            let world = World::new(&self.outer, self.monitor);
            prepend(scopes, gained.iter().map(|variable| scope_of_type(&world, &variable.local.ty)));
        }
        if let Some(names) = change.renamed.as_mut().filter(|names| !names.is_empty()) {
            prepend(names, gained.iter().map(|variable| variable.local.name));
        }
        if let Some(Some(position)) = &mut change.bidirectional {
            *position += gained.len();
        }
        if let Some(unfolding) = &mut change.unfolding {
            let positions = unfolding.strict_arguments.iter_mut().chain(&mut unfolding.minimum_arguments);
            positions.for_each(|position| *position += gained.len());
        }
        change
    }

    /// Options, changes to the info of globals, and what is registered about them outlive a section.
    fn object(&mut self, object: &Object, locality: Locality) {
        match object {
            Object::Flag(..) | Object::Setting(..) | Object::Hints(_, HintChange::Transparency(..)) => {
                self.outer.add(object.clone(), locality)
            }
            Object::Registration(Registration::Canonical(canonical)) if canonical.structure.path().is_some() => {
                self.outer.add(object.clone(), locality);
            }
            Object::Registration(Registration::Coercion(coercion)) if coercion.function.path().is_some() => {
                let parameters = coercion.parameters + self.arguments_of(coercion.function).count();
                self.outer
                    .add(Object::Registration(Registration::Coercion(Coercion { parameters, ..*coercion })), locality);
            }
            Object::Info(global, change) if global.path().is_some() => {
                let change = self.shift(*global, change);
                self.outer.add(Object::Info(*global, Lazy::new(change)), locality);
            }
            _ => {}
        }
    }
}
