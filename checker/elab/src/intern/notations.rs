//! Finds what a notation or a number means here, and reads the bodies of new notations.

use num_bigint::{BigInt, Sign};
use quod_kernel::Name;
use quod_syntax::{
    Expr, ExprKind, Modifier, NotationDeclaration, NotationItem, NotationKey, NotationRule, Numeral, Span,
};

use super::{Hint, Interner};
use crate::glob::GlobKind;
use crate::notation::literal::{self, Literal, LiteralNotation};
use crate::notation::{Meaning, Scopes, Template, Variable, numeral, text, visible_scopes};
use crate::state::Lazy;
use crate::{Error, Glob, Result, World, error, fail};

/// The rule that a notation string and its modifiers declare.
pub(crate) fn notation_rule(world: &World, notation: &str, modifiers: &[Modifier]) -> Result<NotationRule> {
    world.grammar().notation_rule(notation, modifiers).map_err(|error| error!(BadCommand, "{}", error.0))
}

impl Interner<'_> {
    /// The first answer of `find` for the scopes in force, each given with the meaning that `key` has in it.
    fn search_scopes<T>(
        &self,
        key: NotationKey,
        hint: Hint,
        find: impl Fn(Option<Name>, Option<&Lazy<Template>>) -> Option<T>,
    ) -> Option<T> {
        let (declared, opened) = self.world.meanings(key);
        let assumed = || self.assumed.iter().filter(|(other, _)| *other == key).map(|(_, meaning)| meaning);
        // Within its declaration, a `where` notation opens its scope.
        let opens = |(other, meaning): &&(NotationKey, Meaning)| meaning.scope.is_some() || *other == key;
        let opened_by_where = self.assumed.iter().rev().filter(opens).map(|(_, meaning)| meaning.scope);
        let local = visible_scopes(hint.scope(self.world), &self.delimited, std::iter::empty());
        local.chain(opened_by_where).chain(visible_scopes(None, &[], opened)).find_map(|scope| {
            find(
                scope,
                assumed().chain(declared).find(|meaning| meaning.scope == scope).map(|meaning| &meaning.template),
            )
        })
    }

    pub(super) fn find_notation(&self, key: NotationKey, hint: Hint) -> Result<Lazy<Template>> {
        (self.search_scopes(key, hint, |_, template| template.cloned()))
            .ok_or_else(|| error!(UnknownName, "Unknown interpretation for notation \"{}\".", key.text))
    }

    /// In each scope, a notation such as `"0"` goes before the scope's type of numbers.
    pub(super) fn numeral(&mut self, numeral: &Numeral, hint: Hint, span: Span) -> Result<Glob> {
        let text = if numeral.negative { format!("- {}", numeral.digits) } else { numeral.digits.to_string() };
        let reading =
            self.search_scopes(NotationKey { entry: None, text: Name::from(&text) }, hint, |scope, template| {
                match template.filter(|_| numeral.exponent.is_none()) {
                    Some(template) => Some(Reading::Notation(template.clone())),
                    None => (literal::of_scope(self.world, scope?, false).copied().map(Reading::Declared))
                        .or_else(|| numeral::of_scope(self.world, scope?).map(Reading::Number)),
                }
            });
        let number =
            BigInt::from_biguint(if numeral.negative { Sign::Minus } else { Sign::Plus }, numeral.digits.clone());
        let numerals = match reading {
            Some(Reading::Declared(_)) if numeral.exponent.is_some() => {
                fail!(TypeMismatch, "This number is not an integer.")
            }
            Some(Reading::Declared(notation)) => {
                return Ok(Glob::new(GlobKind::Term(notation.read(self.world, &Literal::Number(number))?), span));
            }
            Some(Reading::Notation(template)) => return self.expand_abbreviation(&template, [], span),
            Some(Reading::Number(numerals)) => numerals,
            None => fail!(UnknownName, "No interpretation for number \"{}\".", text),
        };
        match (numerals.encode)(&number).filter(|_| numeral.exponent.is_none()) {
            Some(term) => Ok(Glob::new(GlobKind::Term(term), span)),
            None => {
                fail!(TypeMismatch, "Cannot interpret this number as a value of type {}.", numerals.inductive.base())
            }
        }
    }

    /// The innermost scope that reads string literals decides.
    pub(super) fn string_literal(&mut self, literal: &str, hint: Hint, span: Span) -> Result<Glob> {
        let key = NotationKey { entry: None, text: Name::from(&text::quoted(literal)) };
        let reading = self.search_scopes(key, hint, |scope, _| {
            let built_in = || text::of_scope(self.world, scope?).map(Ok);
            literal::of_scope(self.world, scope?, true).copied().map(Err).or_else(built_in)
        });
        let texts = match reading {
            Some(Ok(texts)) => texts,
            Some(Err(declared)) => {
                return Ok(Glob::new(GlobKind::Term(declared.read(self.world, &Literal::Text(literal.into()))?), span));
            }
            None => fail!(UnknownName, "No interpretation for string {}.", text::quoted(literal)),
        };
        match (texts.encode)(literal) {
            Some(term) => Ok(Glob::new(GlobKind::Term(term), span)),
            None => fail!(
                TypeMismatch,
                "Cannot interpret this string as a value of type {}: expected one character or a three-digit code.",
                texts.inductive.base()
            ),
        }
    }

    /// Makes a `where` notation usable from here on. Its body may mention the variables bound so far.
    pub fn assume_notation(&mut self, declaration: &NotationDeclaration) -> Result<()> {
        let rule = notation_rule(self.world, &declaration.notation, &declaration.modifiers)?;
        if !declaration.modifiers.iter().any(|modifier| matches!(modifier, Modifier::OnlyPrinting)) {
            let template = Lazy::new(self.notation_template(&rule, declaration)?);
            self.assumed.push((rule.key, Meaning { scope: declaration.scope.map(|scope| scope.name), template }));
        }
        Ok(())
    }

    pub(crate) fn notation_template(
        &mut self,
        rule: &NotationRule,
        declaration: &NotationDeclaration,
    ) -> Result<Template> {
        let variable = |item: &NotationItem| match *item {
            NotationItem::Terminal(_) => None,
            NotationItem::Variable { name, .. } => Some(Variable::new(name, name, item.slot()?)),
            NotationItem::List { first, last, .. } => Some(Variable::new(first, last, item.slot()?)),
        };
        let variables = rule.items.iter().filter_map(variable).collect();
        self.template(variables, &declaration.body, &declaration.modifiers, Hint::None)
    }

    /// The body of `Notation name parameters := body`. A name alone is an alias, and takes no implicit argument yet.
    pub(crate) fn abbreviation_template(
        &mut self,
        parameters: &[Name],
        body: &Expr,
        modifiers: &[Modifier],
    ) -> Result<Template> {
        if let (Some(name), []) = (body.as_qualid(), parameters) {
            let bare = Expr::new(ExprKind::Ref { name, explicit: true, universes: None }, body.span);
            let is_explicit = match self.world.resolve(&name) {
                Some(crate::state::Referent::Abbreviation(path)) => {
                    self.world.abbreviation(path).is_some_and(|alias| alias.explicit)
                }
                _ => false,
            };
            return Ok(Template { explicit: is_explicit, ..self.template(Vec::new(), &bare, &[], Hint::None)? });
        }
        let variables = parameters.iter().map(|&name| Variable::new(name, name, quod_syntax::Slot::Term)).collect();
        self.template(variables, body, modifiers, Hint::None)
    }

    /// A type that is kept to be put in other terms.
    pub(crate) fn type_template(&mut self, ty: &Expr) -> Result<Template> {
        self.template(Vec::new(), ty, &[], Hint::Type)
    }

    fn template(
        &mut self,
        mut variables: Vec<Variable>,
        body: &Expr,
        modifiers: &[Modifier],
        hint: Hint,
    ) -> Result<Template> {
        for modifier in modifiers {
            let Modifier::Scope(names, scope) = modifier else { continue };
            for variable in variables.iter_mut().filter(|variable| names.contains(&variable.name)) {
                variable.scopes = Some(Scopes { position: Some(*scope), delimited: Vec::new() });
            }
        }
        let glob = self.scoped(|this| {
            variables.iter().flat_map(|variable| [variable.name, variable.last]).for_each(|name| this.bind(name, None));
            this.template = Some(variables);
            this.read(body, hint)
        });
        let variables = self.template.take().unwrap_or_default();
        Template::new(variables, &glob?, matches!(body.kind, ExprKind::Ref { explicit: true, .. }))
    }

    pub(super) fn is_notation_variable(&self, name: Name) -> bool {
        self.template.iter().flatten().any(|variable| variable.is_called(name))
    }

    /// If `name` is a variable of the notation being declared, remembers the scopes at its first occurrence.
    pub(super) fn note_occurrence(&mut self, name: Name, hint: Hint) {
        if let Some(variable) = self.template.iter_mut().flatten().find(|variable| variable.is_called(name)) {
            variable
                .scopes
                .get_or_insert_with(|| Scopes { position: hint.scope(self.world), delimited: self.delimited.clone() });
        }
    }

    /// The global at the head of the notation that a string such as `"+"` or `"_ + _"` names.
    pub(super) fn notation_head(&self, text: &str) -> Result<crate::Global> {
        let is_variable = |word: &str| word.starts_with(char::is_alphabetic) && !self.world.grammar().is_keyword(word);
        let words: Vec<&str> = text.split_whitespace().collect();
        let keys = match words.as_slice() {
            [symbol] => vec![format!("_ {symbol} _"), format!("{symbol} _"), format!("_ {symbol}"), symbol.to_string()],
            _ => vec![
                words
                    .iter()
                    .map(|word| if is_variable(word) { "_" } else { word.trim_matches('\'') })
                    .collect::<Vec<_>>()
                    .join(" "),
            ],
        };
        let head = |text: &String| {
            self.search_scopes(NotationKey { entry: None, text: Name::from(text) }, Hint::None, |_, template| {
                template?.head()
            })
        };
        keys.iter().find_map(head).ok_or_else(|| -> Error {
            error!(UnknownName, "Unable to interpret \"{}\" as a reference.", text.to_owned())
        })
    }
}

/// How a scope reads a number.
enum Reading {
    Notation(Lazy<Template>),
    Number(&'static numeral::NumeralType),
    Declared(LiteralNotation),
}
