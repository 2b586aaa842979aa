//! The actions of the command grammar that do more than fill in a tree.

use super::reader::{GrammarError, Reader};
use crate::lexer::is_identifier;
use crate::{
    ArgKind, Argument, ArgumentSpec, Arguments, ArgumentsFlag, BinderKind, CoercionClass, Command, Expr, ExprKind,
    Ident, InductiveBody, InductiveDefinition, InductiveKind, Name, NotationDeclaration, Qualid, Repetition,
    SchemeKind, Span, SyntaxError, TacticNotationItem,
};

fn expected(what: &str, span: Span) -> GrammarError {
    SyntaxError::new(format!("syntax error: expected {what}"), span).into()
}

/// Checks a word that is part of a command without being reserved.
pub fn word(found: Ident, wanted: &str) -> Result<(), GrammarError> {
    if found.name == wanted { Ok(()) } else { Err(expected(&format!("`{wanted}`"), found.span)) }
}

pub fn joined(words: &[Ident]) -> Name {
    words.iter().map(|word| word.name.as_str()).collect::<Vec<_>>().join(" ").into()
}

/// A record or a class without a body has no fields, where an inductive type has no constructors.
pub fn inductive(kind: InductiveKind, mut types: Vec<InductiveDefinition>) -> Command {
    for definition in &mut types {
        if matches!(kind, InductiveKind::Record | InductiveKind::Class)
            && matches!(&definition.body, InductiveBody::Constructors(constructors) if constructors.is_empty())
        {
            definition.body = InductiveBody::Record { constructor: None, fields: Vec::new() };
        }
    }
    Command::Inductive { kind, types }
}

/// Gives `Add Relation` or `Add Morphism` its parameters.
pub fn parametric(binders: Vec<crate::Binder>, mut command: Command) -> Command {
    match &mut command {
        Command::AddRelation(relation) => relation.binders = binders,
        Command::AddMorphism(morphism) => morphism.binders = binders,
        _ => {}
    }
    command
}

pub fn scheme_kind(kind: Ident) -> Result<SchemeKind, GrammarError> {
    match kind.name.as_str() {
        "Induction" => Ok(SchemeKind::Induction),
        "Minimality" => Ok(SchemeKind::Minimality),
        "Elimination" => Ok(SchemeKind::Elimination),
        "Case" => Ok(SchemeKind::Case),
        _ => Err(expected("`Induction`, `Minimality`, `Elimination` or `Case`", kind.span)),
    }
}

pub fn coercion_class(name: Qualid) -> CoercionClass {
    match name.as_ident().map(|ident| ident.name.as_str()) {
        Some("Funclass") => CoercionClass::Funclass,
        Some("Sortclass") => CoercionClass::Sortclass,
        _ => CoercionClass::Named(name),
    }
}

/// `x operator y`, with variables that nothing else in the sentence is named like.
pub fn infix_notation(left: Name, operator: &str, right: Name) -> String {
    let operator = operator.trim();
    if is_identifier(operator) { format!("{left} '{operator}' {right}") } else { format!("{left} {operator} {right}") }
}

/// The `Notation` that an `Infix` stands for.
pub fn infix(reader: &Reader<'_>, declaration: NotationDeclaration) -> NotationDeclaration {
    let span = declaration.body.span;
    // Modifiers and formats call the operands `x` and `y`, unless the body has a use for those names.
    let is_reference = declaration.body.as_qualid().is_some_and(|name| name.base != "x" && name.base != "y");
    let [left, right] = ["x", "y"].map(|stem| if is_reference { stem.into() } else { reader.unused_name(stem) });
    let operand = |name| Argument { name: None, value: Expr::reference(Ident { name, span }.into()) };
    let body = ExprKind::App { head: Box::new(declaration.body), args: vec![operand(left), operand(right)] };
    NotationDeclaration {
        notation: infix_notation(left, &declaration.notation, right),
        body: Expr::new(body, span),
        ..declaration
    }
}

/// What stands between the name and the flags of `Arguments`.
pub enum ArgumentItem {
    Specs(Vec<ArgumentSpec>),
    Slash,
    Ampersand,
}

/// `{a b}%key` and its kin.
pub fn argument_group(kind: BinderKind, specs: Vec<ArgumentSpec>, key: Option<Ident>) -> Vec<ArgumentSpec> {
    specs.into_iter().map(|spec| ArgumentSpec { kind, scope_key: spec.scope_key.or(key), ..spec }).collect()
}

pub fn arguments(
    name: Expr,
    items: Vec<ArgumentItem>,
    alternatives: Vec<Vec<ArgumentSpec>>,
    flags: Vec<ArgumentsFlag>,
) -> Command {
    let mut arguments = Arguments { name, specs: Vec::new(), slash: None, ampersand: None, alternatives, flags };
    for item in items {
        match item {
            ArgumentItem::Specs(specs) => arguments.specs.extend(specs),
            ArgumentItem::Slash => arguments.slash = Some(arguments.specs.len()),
            ArgumentItem::Ampersand => arguments.ampersand = Some(arguments.specs.len()),
        }
    }
    Command::Arguments(arguments)
}

pub fn arguments_flags(words: &[Ident]) -> Result<Vec<ArgumentsFlag>, GrammarError> {
    Ok(vec![match joined(words).as_str() {
        "simpl never" => ArgumentsFlag::SimplNever,
        "simpl nomatch" => ArgumentsFlag::SimplNomatch,
        "default implicits" => ArgumentsFlag::DefaultImplicits,
        "clear implicits" => ArgumentsFlag::ClearImplicits,
        "clear scopes" => ArgumentsFlag::ClearScopes,
        "clear bidirectionality hint" => ArgumentsFlag::ClearBidirectionalityHint,
        "rename" => ArgumentsFlag::Rename,
        "assert" => ArgumentsFlag::Assert,
        "extra scopes" => ArgumentsFlag::ExtraScopes,
        "clear implicits and scopes" | "clear scopes and implicits" => {
            return Ok(vec![ArgumentsFlag::ClearImplicits, ArgumentsFlag::ClearScopes]);
        }
        _ => {
            return Err(expected(
                "a flag such as `simpl never`",
                words.first().map(|word| word.span).unwrap_or_default(),
            ));
        }
    }])
}

/// `kind(name)` or `kind(name, "separator")`, where the kind may be wrapped as in `ne_constr_list_sep`.
pub fn tactic_argument(
    entry: Ident,
    name: Ident,
    separator: Option<String>,
) -> Result<TacticNotationItem, GrammarError> {
    let spelling = entry.name.as_str();
    let (kind, repetition) = if let Some(list) = spelling.strip_suffix("_list_sep").or(spelling.strip_suffix("_list")) {
        let element = list.strip_prefix("ne_");
        let separator = separator.as_deref().filter(|text| !text.is_empty()).map(Name::from);
        (element.unwrap_or(list), Repetition::List { non_empty: element.is_some(), separator })
    } else {
        spelling.strip_suffix("_opt").map_or((spelling, Repetition::One), |kind| (kind, Repetition::Optional))
    };
    match ArgKind::from_name(kind) {
        Some(kind) => Ok(TacticNotationItem::Argument { name, kind, repetition }),
        None => Err(SyntaxError::unsupported(&format!("tactic arguments of the kind `{kind}`"), entry.span).into()),
    }
}

/// The `level n` of a `Tactic Notation`.
pub fn tactic_level(keyword: Ident, level: u32) -> Result<u8, GrammarError> {
    word(keyword, "level")?;
    u8::try_from(level).ok().filter(|&level| level <= 5).ok_or_else(|| expected("a level from 0 to 5", keyword.span))
}
