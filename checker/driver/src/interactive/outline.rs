//! The names that the sentences of a file declare, whether or not they check.

use quod_elab::state::DeclarationKind;
use quod_syntax::{Command, Ident, SentenceClass, Span, parse_sentence};

use super::Script;
use crate::containment::contain;
use crate::diagnostic::syntax_error;

pub struct Heading {
    pub name: Ident,
    /// With the modules around it.
    pub qualified: String,
    pub kind: DeclarationKind,
    pub sentence: Span,
}

fn declared(command: &Command) -> Option<(DeclarationKind, Vec<Ident>)> {
    Some(match command {
        Command::Theorem { statements, .. } => {
            (DeclarationKind::Theorem, statements.iter().map(|statement| statement.name).collect())
        }
        Command::Definition(definition) => (DeclarationKind::Definition, vec![definition.name]),
        Command::Fixpoint { functions, .. } => {
            (DeclarationKind::Fixpoint, functions.iter().map(|function| function.name).collect())
        }
        Command::Inductive { types, .. } => (DeclarationKind::Inductive, types.iter().map(|it| it.name).collect()),
        Command::Instance(instance) => (DeclarationKind::Instance, Vec::from_iter(instance.name)),
        Command::Assumption { groups, .. } => {
            (DeclarationKind::Axiom, groups.iter().flat_map(|group| &group.names).copied().collect())
        }
        _ => return None,
    })
}

impl Script {
    /// In source order.
    pub fn outline(&self) -> Vec<Heading> {
        let mut headings = Vec::new();
        for raw in self.sentences().filter(|raw| raw.class == SentenceClass::Command) {
            let state = self.state_at(raw.span.start);
            let parsed =
                contain(|| parse_sentence(self.text(), raw.span, state.grammar(), false).map_err(syntax_error));
            let Some((kind, names)) = parsed.ok().and_then(|sentence| declared(&sentence.command)) else { continue };
            headings.extend(names.into_iter().map(|name| Heading {
                name,
                qualified: state.path(name.name).local.to_string(),
                kind,
                sentence: raw.span,
            }));
        }
        headings
    }
}
