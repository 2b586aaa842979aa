//! One command while it runs, and the ways in which it declares things.

use quod_kernel::{InductiveEntry, Name, Path, Term};
use quod_syntax::{Expr, Ident, Sentence};

use super::{Outcome, Services, Statement};
use crate::glob::GlobKind;
use crate::intern::{Position, intern};
use crate::state::{Body, DeclarationKind, Declared, Header, Message, Monitor, Namespace};
use crate::{Error, Global, Info, Result, State, World, error};

/// A command changes `state` in place. If it fails, the whole run is dropped.
pub(crate) struct Run<'r> {
    pub state: State,
    pub sentence: &'r Sentence,
    pub services: &'r dyn Services,
    pub monitor: &'r Monitor,
    pub(super) declared: Vec<Declared>,
    pub(super) errors: Vec<Error>,
    pub(super) statement: Option<Statement>,
}

impl<'r> Run<'r> {
    pub(super) fn new(
        state: &State,
        sentence: &'r Sentence,
        services: &'r dyn Services,
        monitor: &'r Monitor,
    ) -> Run<'r> {
        let (declared, errors) = Default::default();
        Run { state: state.clone(), sentence, services, monitor, declared, errors, statement: None }
    }

    pub(super) fn into_outcome(self) -> Outcome {
        Outcome { declared: self.declared, errors: self.errors, statement: self.statement, ..Outcome::new(self.state) }
    }

    /// A view of the present state. To keep one while declaring, make it from a clone with [`World::new`].
    pub fn world(&self) -> World<'_> {
        World::new(&self.state, self.monitor)
    }

    /// A header with the checks and the locality that the options and the sentence's attributes give.
    pub fn header(&self, name: Ident, kind: DeclarationKind, info: Info) -> Header {
        Header { name, kind, info, checks: self.checks(), local: self.sentence.has_attribute("local") }
    }

    /// The path after which the new universe levels of a declaration are named.
    pub fn level_owner(&self, name: Name, kind: DeclarationKind) -> Path {
        if self.is_variable(kind) { self.state.variable_path(name) } else { self.state.path(name) }
    }

    fn is_variable(&self, kind: DeclarationKind) -> bool {
        kind == DeclarationKind::Variable && self.state.in_section()
    }

    /// Outside a section, a variable becomes a local constant.
    fn demote_variable(&self, header: Header, kind: DeclarationKind) -> Header {
        if header.kind != DeclarationKind::Variable || self.state.in_section() {
            return header;
        }
        let noun = if kind == DeclarationKind::Axiom { "axiom" } else { "definition" };
        let warning = error!(BadCommand, "{} is declared as a local {}: no section is open.", header.name.name, noun);
        self.monitor.warn(warning.at(header.name.span));
        Header { kind, local: true, ..header }
    }

    fn declare_constant(&mut self, header: Header, ty: Term, body: Body) -> Result<Global> {
        let (declared, _) = self.state.declare_constant(header, ty, body, None, self.monitor)?;
        let global = Global::Const(declared.path);
        self.declared.push(declared);
        Ok(global)
    }

    /// A transparent constant, or a `Let` if the header's kind is [`DeclarationKind::Variable`].
    pub fn declare_definition(&mut self, header: Header, ty: Term, body: Term) -> Result<Global> {
        if self.is_variable(header.kind) {
            return self.state.declare_variable(&header, ty, Some(body), None, self.monitor);
        }
        self.declare_constant(self.demote_variable(header, DeclarationKind::Definition), ty, Body::Transparent(body))
    }

    /// An axiom, or a section variable if the header's kind is [`DeclarationKind::Variable`].
    /// `implicit` is `Some(maximal)` for a variable that is written `{x}` or `[x]`.
    pub fn declare_assumption(&mut self, header: Header, ty: Term, implicit: Option<bool>) -> Result<Global> {
        if self.is_variable(header.kind) {
            return self.state.declare_variable(&header, ty, None, implicit, self.monitor);
        }
        self.declare_constant(self.demote_variable(header, DeclarationKind::Axiom), ty, Body::Axiom)
    }

    /// `headers` has each type followed by its constructors.
    pub fn declare_inductive(&mut self, entry: InductiveEntry, headers: Vec<Header>) -> Result<()> {
        self.declared.extend(self.state.declare_inductive(entry, headers, self.monitor)?);
        Ok(())
    }

    /// Opens a proof of `ty`, which is finished with the levels of [`Run::level_owner`]. Its first `binders`
    /// binders are introduced.
    pub fn open_proof(&mut self, header: Header, ty: Term, binders: usize) -> Result<()> {
        if !self.is_variable(header.kind) {
            self.state.check_unused(Namespace::Term, header.name)?;
        }
        let path = self.level_owner(header.name.name, header.kind);
        let header = self.demote_variable(header, DeclarationKind::Definition);
        let mut statement = Statement::new(&self.world(), header, path, ty, binders)?;
        let using = self.sentence.attributes.iter().find(|attribute| attribute.name.name == "using");
        if let Some(subset) = using.and_then(|using| using.value.as_ref()) {
            statement.set_using(&self.state, &super::statement::parse_subset(&self.world(), subset)?)?;
        }
        self.statement = Some(statement);
        Ok(())
    }

    /// Changes the statement that [`Run::open_proof`] has made.
    pub fn amend_statement(&mut self, amend: impl FnOnce(&mut Statement)) {
        if let Some(statement) = &mut self.statement {
            amend(statement);
        }
    }

    pub(super) fn print_assumptions(&mut self, name: &Expr) -> Result<()> {
        let mut glob = intern(&self.world(), name, Position::Term, &|_| false)?;
        while let GlobKind::App(head, _) = &*glob.kind {
            glob = head.clone();
        }
        self.monitor.emit(Message::Assumptions(match *glob.kind {
            GlobKind::Global(global) => global,
            GlobKind::Var(name) => Global::Var(name),
            _ => return Err(error!(BadCommand, "This is not the name of a declaration.").at(glob.span)),
        }));
        Ok(())
    }
}
