//! Tests of the state on hand-built terms, so that they do not depend on parsing or elaboration.

mod fingerprints;
mod headers;
mod modules;
mod sections;

use quod_kernel::{Checks, Promise, Term};
use quod_syntax::{Ident, ImportKind, Qualid, Span};

use super::*;

fn ident(name: &str) -> Ident {
    Ident { name: name.into(), span: Span::default() }
}

fn header(name: &str) -> Header {
    let kind = DeclarationKind::Definition;
    Header { name: ident(name), kind, info: Info::default(), checks: Checks::ALL, local: false }
}

fn var(name: &str) -> Term {
    Term::var(name.into())
}

fn file(unit: &str) -> State {
    State::new(unit.into(), Dialect::V8_16, Grammar::default())
}

/// The library of a finished file, after a round trip through its image.
fn stored(state: &State, others: &[&Arc<Library>]) -> Arc<Library> {
    let image = state.finish().unwrap().encode().leak();
    let resolve = |name| others.iter().find(|library| library.name() == name).map(|library| Arc::clone(library));
    Library::from_trusted_image(image, &resolve).unwrap()
}

impl State {
    fn constant(&mut self, header: Header, ty: Term, body: Body) -> Term {
        Term::constant(self.declare_constant(header, ty, body, None, &Monitor::default()).unwrap().0.path)
    }

    fn proposition(&mut self, name: &str) -> Term {
        self.constant(header(name), Term::prop(), Body::Axiom)
    }

    fn theorem(&mut self, name: &str, ty: &Term, using: Option<&[&str]>) -> Promise {
        let using = using.map(|names| names.iter().map(|&name| name.into()).collect());
        self.declare_constant(header(name), ty.clone(), Body::Promised, using, &Monitor::default()).unwrap().1.unwrap()
    }

    fn variable(&mut self, name: &str, ty: Term, value: Option<Term>) {
        self.declare_variable(&header(name), ty, value, None, &Monitor::default()).unwrap();
    }

    fn within_module(&mut self, name: &str, body: impl FnOnce(&mut State)) {
        self.begin_module(ident(name), None).unwrap();
        body(self);
        self.close(name).unwrap();
    }

    fn close(&mut self, name: &str) -> Result<()> {
        self.end_module(ident(name), &|_| None, &Monitor::default()).map(drop)
    }

    fn require_and(&mut self, kind: ImportKind, library: &Arc<Library>) {
        self.require(Arc::clone(library)).unwrap();
        self.import(kind, &[library.name()]);
    }

    fn look<T>(&self, question: impl FnOnce(&World) -> T) -> T {
        question(&World::new(self, &Monitor::default()))
    }

    /// The path that a name denotes, or `?`.
    fn locate(&self, name: &str) -> String {
        match self.look(|world| world.resolve(&Qualid::from_dotted(name, Span::default()))) {
            Some(Referent::Global(global)) => global.path().map_or(name.to_owned(), |path| path.to_string()),
            _ => "?".to_owned(),
        }
    }
}
