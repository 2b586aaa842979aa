//! Declarations: each passes a door of the kernel, gets its name and its [`Info`], and is logged for `End`.

use std::sync::Arc;

use quod_kernel::{Certificate, Checks, Env, InductiveEntry, Name, Path, Promise, Term};
use quod_syntax::{Ident, Span};
use serde::{Deserialize, Serialize};

use super::frame::Event;
use super::generic::Declaration;
use super::journal::Step;
use super::options::Options;
use super::{Locality, Monitor, Namespace, State};
use crate::{Global, Info, Local, Result, error};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DeclarationKind {
    Definition,
    Fixpoint,
    Theorem,
    Axiom,
    Inductive,
    Record,
    Projection,
    Scheme,
    Instance,
    /// A section variable or `Let`. Outside a section it is a local axiom or definition.
    Variable,
}

/// All that a declaration has besides its terms.
#[derive(Clone, Debug)]
pub struct Header {
    pub name: Ident,
    pub kind: DeclarationKind,
    pub info: Info,
    pub checks: Checks,
    /// Declared `Local`: `Import` does not show it.
    pub local: bool,
}

/// Whether a declaration is a term of the development.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Concrete,
    /// It is inside a functor or a module type, and holds for any parameters. Only its copies can be used.
    Generic,
    /// A field that a module type asks for, or one of a functor's parameter. It assumes nothing.
    Parameter,
}

/// A constant or an inductive type that a sentence has added to the kernel's environment.
///
/// The end of a section reports its declarations again. They replace the earlier ones of the same paths, whose
/// certificates no longer apply.
#[derive(Clone, Debug)]
pub struct Declared {
    pub path: Path,
    pub kind: DeclarationKind,
    /// Of its name.
    pub span: Span,
    pub standing: Standing,
    /// For a theorem whose proof has been checked. The state holds it already.
    pub certificate: Option<Certificate>,
    /// The term that the certificate is for.
    pub proof: Option<Term>,
}

/// A finished proof that the kernel has yet to check against the theorem as it is now declared.
pub struct Recheck {
    promise: Promise,
    body: Term,
    checks: Checks,
}

impl Recheck {
    pub fn theorem(&self) -> Path {
        self.promise.path()
    }

    pub fn run(&self) -> Result<Certificate> {
        Ok(self.promise.fulfil(self.body.clone(), self.checks)?)
    }
}

/// What stands behind a constant.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Body {
    Axiom,
    Transparent(Term),
    /// A theorem whose proof is checked apart from it.
    Promised,
    Opaque(Term),
    /// A theorem whose proof has failed.
    Missing,
}

impl Body {
    pub(super) fn term(&self) -> Option<&Term> {
        match self {
            Body::Transparent(term) | Body::Opaque(term) => Some(term),
            Body::Axiom | Body::Promised | Body::Missing => None,
        }
    }
}

/// What `End` needs in order to declare something again outside its section.
pub(super) struct SectionDeclaration {
    pub subject: Subject,
    /// As they were at the declaration: they decide which section variables become implicit.
    pub options: Options,
}

pub(crate) enum Subject {
    Instance(Global, crate::class::Instance),
    /// With `Some(maximal)` if it was declared as `{x}` or `[x]`.
    Variable(Local, Option<bool>),
    /// With the variables that it takes whether it uses them or not, if `Proof using` or `Admitted` has said so.
    Constant {
        header: Header,
        ty: Term,
        body: Body,
        using: Option<Vec<Name>>,
    },
    /// Each type's header is followed by those of its constructors.
    Inductive(InductiveEntry, Vec<Header>),
}

/// Each type of a block, followed by its constructors.
pub(super) fn block_globals(entry: &InductiveEntry) -> impl Iterator<Item = Global> {
    entry.types.iter().flat_map(|ty| {
        let constructors = (0..ty.constructors.len() as u32).map(|index| Global::Construct(ty.path, index));
        std::iter::once(Global::Ind(ty.path)).chain(constructors)
    })
}

pub(super) fn block_terms(entry: &InductiveEntry) -> impl Iterator<Item = &Term> {
    entry.types.iter().flat_map(|ty| std::iter::once(&ty.arity).chain(ty.constructors.iter().map(|(_, ty)| ty)))
}

impl State {
    /// The environment whose doors heed the monitor's interrupt, and know its computations.
    fn kernel(&self, monitor: &Monitor) -> Env {
        self.env
            .with_interrupt(monitor.interrupt().for_kernel())
            .with_computations(Some(monitor.computations().clone()))
    }

    /// Keeps what has grown from [`State::kernel`], without the monitor.
    fn keep_env(&mut self, env: &Env) {
        self.env = env.with_interrupt(None).with_computations(None);
    }

    /// Moves to the environment that a door has given, in which `paths` are new.
    pub(super) fn grow(&mut self, env: Env, paths: &[Path]) {
        self.keep_env(&env);
        self.digests.extend(paths.iter().map(|&path| (path, Arc::default())));
        self.note(|| Step::Admit(env, paths.to_vec()));
    }

    pub(crate) fn log_in_section(&mut self, subject: Subject) {
        if !self.in_section() {
            return;
        }
        match &subject {
            Subject::Variable(..) | Subject::Instance(..) => {}
            Subject::Constant { header, ty, body, using } => {
                let used =
                    self.variables_used(std::iter::once(ty).chain(body.term()), using.as_deref().unwrap_or_default());
                self.note_uses([self.path(header.name.name)], &used);
            }
            Subject::Inductive(entry, _) => {
                self.note_uses(entry.types.iter().map(|ty| ty.path), &self.variables_used(block_terms(entry), &[]));
            }
        }
        let declaration = SectionDeclaration { subject, options: self.tables.options.clone() };
        self.frame.record(Event::Declaration(Box::new(declaration)));
    }

    /// Gives a checked global its name and its info. In a section these end with it, and `End` gives them anew.
    fn name_global(&mut self, global: Global, header: &Header) {
        let (name_locality, info_locality) = match (self.in_section(), header.local) {
            (true, _) => (Locality::Local, Locality::Local),
            (false, true) => (Locality::Module, Locality::Global),
            (false, false) => (Locality::Export, Locality::Global),
        };
        self.bind_unchecked(header.name.name, global.into(), name_locality);
        self.set_info(global, &header.info, info_locality);
    }

    pub(super) fn standing(&self, kind: DeclarationKind) -> Standing {
        match kind {
            DeclarationKind::Axiom if self.frame.is_in_type => Standing::Parameter,
            _ if self.frame.is_generic => Standing::Generic,
            _ => Standing::Concrete,
        }
    }

    /// Keeps a declaration for the copies of the functor or module type that it is in.
    pub(super) fn log_generic(&mut self, declaration: impl FnOnce() -> Declaration) {
        if self.frame.is_generic && !self.in_section() {
            self.frame.record(Event::Generic(Arc::new(declaration())));
        }
    }

    /// Returns the promise too if the body is [`Body::Promised`].
    pub(crate) fn declare_constant(
        &mut self,
        header: Header,
        ty: Term,
        body: Body,
        using: Option<Vec<Name>>,
        monitor: &Monitor,
    ) -> Result<(Declared, Option<Promise>)> {
        self.check_unused(Namespace::Term, header.name)?;
        let path = self.path(header.name.name);
        let admitted =
            self.admit_constant((path, header.kind, header.name.span), &ty, &body, header.checks, monitor)?;
        self.name_global(Global::Const(path), &header);
        self.log_in_section(Subject::Constant { header, ty, body, using });
        Ok(admitted)
    }

    /// Takes a constant through the kernel's door, without giving it a name.
    pub(super) fn admit_constant(
        &mut self,
        (path, kind, span): (Path, DeclarationKind, Span),
        ty: &Term,
        body: &Body,
        checks: Checks,
        monitor: &Monitor,
    ) -> Result<(Declared, Option<Promise>)> {
        let kernel = self.kernel(monitor);
        let (mut certificate, mut promise) = (None, None);
        let env = match body {
            Body::Axiom => kernel.add_axiom(path, ty.clone(), checks)?,
            Body::Transparent(body) => kernel.add_definition(path, ty.clone(), body.clone(), checks)?,
            Body::Promised | Body::Missing => {
                let (env, promised) = kernel.add_theorem(path, ty.clone(), checks)?;
                promise = Some(promised.with_interrupt(None).with_computations(None));
                env
            }
            Body::Opaque(body) => {
                let (env, promise) = kernel.add_theorem(path, ty.clone(), checks)?;
                let recheck = Recheck { promise, body: body.clone(), checks };
                match &monitor.delegate {
                    Some(delegate) => {
                        delegate(recheck);
                        env
                    }
                    None => env.add_certificate(certificate.insert(recheck.run()?))?,
                }
            }
        };
        self.grow(env, &[path]);
        self.log_generic(|| Declaration::Constant { path, kind, ty: ty.clone(), body: body.clone(), checks });
        let proof = if let Body::Opaque(proof) = body { Some(proof.clone()) } else { None };
        Ok((Declared { path, kind, span, standing: self.standing(kind), certificate, proof }, promise))
    }

    /// Takes a block through the kernel's door, without giving names to its types and constructors.
    pub(super) fn admit_inductive(
        &mut self,
        entry: &InductiveEntry,
        kind: DeclarationKind,
        checks: Checks,
        monitor: &Monitor,
    ) -> Result<()> {
        let env = self.kernel(monitor).add_inductive(entry.clone(), checks)?;
        self.grow(env, &Vec::from_iter(entry.types.iter().map(|ty| ty.path)));
        self.log_generic(|| Declaration::Inductive { entry: entry.clone(), kind, checks });
        Ok(())
    }

    /// Adds to the open section. The name may hide a global, even one of the same module, but no other variable.
    pub(crate) fn declare_variable(
        &mut self,
        header: &Header,
        ty: Term,
        value: Option<Term>,
        implicit: Option<bool>,
        monitor: &Monitor,
    ) -> Result<Global> {
        let name = header.name.name;
        if self.context.contains(name) {
            return Err(error!(DuplicateName, "{} already exists.", name).at(header.name.span));
        }
        let env = self.kernel(monitor).add_variable(name, ty.clone(), value.clone(), header.checks)?;
        self.keep_env(&env);
        let local = Local::new(name, ty, value);
        self.context = self.context.push(local.clone());
        self.name_global(Global::Var(name), header);
        self.log_in_section(Subject::Variable(local, implicit));
        Ok(Global::Var(name))
    }

    /// `headers` has each type followed by its constructors.
    pub(crate) fn declare_inductive(
        &mut self,
        entry: InductiveEntry,
        headers: Vec<Header>,
        monitor: &Monitor,
    ) -> Result<Vec<Declared>> {
        let (kind, checks) =
            headers.first().map_or((DeclarationKind::Inductive, Checks::ALL), |header| (header.kind, header.checks));
        let mut declared = Vec::new();
        for (global, header) in block_globals(&entry).zip(&headers) {
            self.check_unused(Namespace::Term, header.name)?;
            self.name_global(global, header);
            if let Global::Ind(path) = global {
                let (span, standing) = (header.name.span, self.standing(kind));
                declared.push(Declared { path, kind: header.kind, span, standing, certificate: None, proof: None });
            }
        }
        self.admit_inductive(&entry, kind, checks, monitor)?;
        self.log_in_section(Subject::Inductive(entry, headers));
        Ok(declared)
    }

    /// A path after which no universe level is named yet, for a term that is no declaration.
    pub(crate) fn fresh_level_owner(&mut self, name: Name) -> Path {
        self.sections_begun += 1;
        self.variable_path(name)
    }

    /// The path after which the universe levels of a section variable are named. Variables of different sections may
    /// share a name, and so may sections, so it counts the sections of the file.
    pub fn variable_path(&self, name: Name) -> Path {
        self.path(Name::from(&format!("{name}#{}", self.sections_begun)))
    }
}
