//! Resolves names, expands notations and inserts implicit arguments.

mod application;
mod binders;
mod expand;
mod generalize;
mod matches;
mod notations;
pub mod tactic;
pub mod translate;

use std::rc::Rc;

use quod_kernel::{Name, with_stack};
use quod_syntax::{Expr, ExprKind, LevelExpr, NotationKey, Numeral, SortExpr, Span};

pub(crate) use application::defined_fields;
pub use binders::{decreasing_argument, implicit_marks};
pub(crate) use matches::ALIAS;
pub(crate) use notations::notation_rule;

use crate::glob::{GlobKind, GlobSort};
use crate::notation::{Meaning, ScopeClass, Variable, argument_scope, delimited_scope, recursion};
use crate::state::Referent;
use crate::{Error, EvarRole, Glob, Global, Info, Result, World, error, fail, naming};

/// Where a term stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    Term,
    /// Read in `type_scope`.
    Type,
    /// An Ltac or hint pattern: `?x` binds a variable.
    Pattern,
}

/// Resolves `expr`. `is_local` tells the hypotheses and Ltac variables, which hide globals.
pub fn intern(world: &World, expr: &Expr, position: Position, is_local: &dyn Fn(Name) -> bool) -> Result<Glob> {
    Interner { is_local, ..Interner::new(world) }.read_at(expr, position)
}

/// The declaration or hypothesis that `expr` names, through abbreviations and notation strings such as `"+"`.
pub fn reference(world: &World, expr: &Expr, is_local: &dyn Fn(Name) -> bool) -> Result<Global> {
    let mut interner = Interner::new(world);
    let mut expr = expr;
    if let ExprKind::Delimited { term, key } = &expr.kind {
        interner.delimited.push(delimited_scope(world, *key)?);
        expr = term;
    }
    let found = match &expr.kind {
        ExprKind::String(text) => interner.notation_head(text),
        ExprKind::Ref { name, .. } if name.qualifier.is_none() && is_local(name.base) => Ok(Global::Var(name.base)),
        ExprKind::Ref { name, .. } => match world.resolve(name) {
            Some(Referent::Global(global)) => Ok(global),
            Some(Referent::Abbreviation(path)) => (world.abbreviation(path).and_then(|template| template.head()))
                .ok_or_else(|| {
                    error!(UnknownName, "{} is bound to a notation that does not denote a reference.", name.base)
                }),
            None => Err(world.unknown_name(name, &[])),
        },
        _ => Err(error!(Syntax, "This is not the name of a declaration.")),
    };
    found.map_err(|error| error.at(expr.span))
}

/// The scope that a position gives to the head of its term. It is looked up only if a notation stands there.
#[derive(Clone, Copy)]
pub(crate) enum Hint {
    None,
    Scope(Name),
    Type,
    /// This argument of a function.
    Argument(Global, usize),
}

impl Hint {
    pub fn scope(self, world: &World) -> Option<Name> {
        match self {
            Hint::None => None,
            Hint::Scope(scope) => Some(scope),
            Hint::Type => world.bound_scope(ScopeClass::Sort),
            Hint::Argument(function, position) => argument_scope(world, function, position),
        }
    }
}

impl From<Option<Name>> for Hint {
    fn from(scope: Option<Name>) -> Hint {
        scope.map_or(Hint::None, Hint::Scope)
    }
}

struct Bound {
    name: Name,
    info: Option<Rc<Info>>,
}

/// Resolves several terms under the binders of one declaration.
pub struct Interner<'a> {
    world: &'a World<'a>,
    is_local: &'a dyn Fn(Name) -> bool,
    /// The Ltac definitions being made, which an `ltac:(…)` inside them may call.
    siblings: &'a [(Name, quod_kernel::Path)],
    /// Innermost last.
    bound: Vec<Bound>,
    /// The scopes of the enclosing `%key`s, innermost last.
    delimited: Vec<Name>,
    /// The `where` notations.
    assumed: Vec<(NotationKey, Meaning)>,
    /// While the body of a notation is read, its variables.
    template: Option<Vec<Variable>>,
    /// Whether a pattern of a match is being read, in which any name but a constructor's is a new variable.
    in_pattern: bool,
    /// Under a backquote, the names that become binders.
    generalization: Option<generalize::Generalization>,
}

fn hole(role: EvarRole, span: Span) -> Glob {
    Glob::new(GlobKind::Hole(role), span)
}

fn sort(sort: &SortExpr) -> Result<GlobSort> {
    match sort {
        SortExpr::SProp => Err(Error::unsupported("SProp")),
        SortExpr::Prop => Ok(GlobSort::Prop),
        SortExpr::Set => Ok(GlobSort::Set),
        SortExpr::Type(None) => Ok(GlobSort::Type(None)),
        SortExpr::Type(Some(universe)) => match universe.0.as_slice() {
            [(LevelExpr::Prop, 0)] => Ok(GlobSort::Prop),
            [(LevelExpr::Set, 0)] => Ok(GlobSort::Set),
            [(LevelExpr::Anonymous, 0)] => Ok(GlobSort::Type(None)),
            [(LevelExpr::Named(name), 0)] if name.qualifier.is_none() => Ok(GlobSort::Type(Some(name.base))),
            _ => Err(Error::unsupported("universe expressions")),
        },
    }
}

impl<'a> Interner<'a> {
    /// For a command: the section variables are the only locals.
    pub fn new(world: &'a World<'a>) -> Interner<'a> {
        let (bound, delimited, assumed) = Default::default();
        Interner {
            world,
            is_local: &|_| false,
            siblings: &[],
            bound,
            delimited,
            assumed,
            template: None,
            in_pattern: false,
            generalization: None,
        }
    }

    pub fn term(&mut self, expr: &Expr) -> Result<Glob> {
        self.read(expr, Hint::None)
    }

    fn read_at(&mut self, expr: &Expr, position: Position) -> Result<Glob> {
        self.read(expr, if position == Position::Type { Hint::Type } else { Hint::None })
    }

    /// Reads `expr` in `type_scope`.
    pub fn ty(&mut self, expr: &Expr) -> Result<Glob> {
        self.read(expr, Hint::Type)
    }

    /// Reads `expr` in the scope that [`crate::notation::scope_of_type`] gives for its expected type.
    pub fn term_in(&mut self, expr: &Expr, scope: Option<Name>) -> Result<Glob> {
        self.read(expr, scope.into())
    }

    /// Binds a variable. The function or type being defined has an `info`, for its implicit arguments and scopes.
    pub fn bind(&mut self, name: Name, info: Option<Info>) {
        self.bound.push(Bound { name, info: info.map(Rc::new) });
    }

    /// Runs `work`, then forgets the variables that it bound.
    pub fn scoped<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.bound.len();
        let result = work(self);
        self.bound.truncate(outer);
        result
    }

    /// Runs `work` inside `scopes`, of which the last is innermost.
    fn within<T>(&mut self, scopes: &[Name], work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.delimited.len();
        self.delimited.extend(scopes);
        let result = work(self);
        self.delimited.truncate(outer);
        result
    }

    fn lookup(&self, name: Name) -> Option<&Bound> {
        self.bound.iter().rfind(|bound| bound.name == name)
    }

    /// Whether `name` is a variable here, which hides any global of that name.
    fn is_visible(&self, name: Name) -> bool {
        self.lookup(name).is_some() || (self.is_local)(name)
    }

    /// A variant of `name` for a binder that must capture nothing. A tactic may count every name as a hypothesis to
    /// come; then the result is one that no script can write.
    fn unused_name(&self, name: Name, is_taken: impl Fn(Name) -> bool) -> Name {
        const ATTEMPTS: usize = 64;
        let is_free =
            |&name: &Name| !(self.is_visible(name) || self.world.section_context().contains(name) || is_taken(name));
        let mut variants = std::iter::successors(Some(name), |&name| Some(naming::increment(name))).take(ATTEMPTS);
        variants.find(is_free).unwrap_or_else(|| Name::from(&format!("{name}#{}", self.bound.len())))
    }

    fn read(&mut self, expr: &Expr, hint: Hint) -> Result<Glob> {
        let glob = match &expr.kind {
            ExprKind::Ref { name, .. } => {
                if name.qualifier.is_none() {
                    self.note_occurrence(name.base, hint);
                }
                self.application(expr, &[], hint, expr.span)
            }
            _ => with_stack(|| self.compound(expr, hint)),
        };
        glob.map_err(|error| error.at(expr.span))
    }

    fn compound(&mut self, expr: &Expr, hint: Hint) -> Result<Glob> {
        let span = expr.span;
        let kind = match &expr.kind {
            // Declaring a notation such as `"0"` takes the number from no other scope.
            ExprKind::Notation(notation)
                if notation.key.entry.is_none()
                    && notation.key.text.starts_with(|first: char| first.is_ascii_digit())
                    && let Ok(digits) = notation.key.text.parse() =>
            {
                return self.numeral(&Numeral { negative: false, digits, exponent: None }, hint, span);
            }
            ExprKind::Ref { .. } | ExprKind::Projection { .. } | ExprKind::Notation(_) => {
                return self.application(expr, &[], hint, span);
            }
            ExprKind::App { head, args } => return self.application(head, args, hint, span),
            ExprKind::Numeral(numeral) => return self.numeral(numeral, hint, span),
            ExprKind::Record(entries) => return self.record(entries, span),
            // `term%_key` opens the scope for the head of the term alone.
            ExprKind::Delimited { term, key } if self.world.scope_of_key(key.name).is_none() => {
                return self.read(term, Hint::Scope(delimited_scope(self.world, *key)?));
            }
            ExprKind::Delimited { term, key } => {
                return self.within(&[delimited_scope(self.world, *key)?], |this| this.term(term));
            }
            ExprKind::Forall { binders, body } => {
                return self.abstraction(binders, GlobKind::Pi, span, &|this| this.ty(body));
            }
            ExprKind::Fun { binders, body } => {
                return self.abstraction(binders, GlobKind::Lambda, span, &|this| this.term(body));
            }
            ExprKind::Let { name, binders, ty, value, body } => {
                return self.scoped(|this| {
                    let entered = this.enter_let(*name, binders, ty.as_deref(), value)?;
                    Ok(entered.close(this.read(body, hint)?, GlobKind::Let, span))
                });
            }
            ExprKind::LetTuple { names, returns, value, body } => {
                self.cases(value, returns, &[(Some(names), body)], hint)?
            }
            ExprKind::If { condition, returns, then_branch, else_branch } => {
                self.cases(condition, returns, &[(None, then_branch), (None, else_branch)], hint)?
            }
            ExprKind::Match(case) => self.match_term(case, hint)?,
            ExprKind::Fix { functions, selected } => GlobKind::Fix(self.fix(functions, false)?, *selected),
            ExprKind::Sort(SortExpr::Type(Some(universe)))
                if let [(LevelExpr::Named(name), 0)] = universe.0[..]
                    && let Some(level) = self.world.named_level(name.base) =>
            {
                GlobKind::Term(quod_kernel::Term::sort(quod_kernel::Sort::of_level(level)))
            }
            ExprKind::Sort(written) => GlobKind::Sort(sort(written)?),
            ExprKind::Cast { .. } if self.in_pattern => return Err(Error::unsupported("casts inside patterns")),
            ExprKind::Cast { term, ty, .. } => GlobKind::Cast(self.read(term, hint)?, self.ty(ty)?),
            ExprKind::Hole => GlobKind::Hole(EvarRole::Hole),
            ExprKind::NamedHole { name, .. } => GlobKind::Hole(EvarRole::Named(*name)),
            ExprKind::Evar { name, instance } if instance.is_empty() => GlobKind::Meta(*name),
            ExprKind::SecondOrder { name, args } => {
                GlobKind::SecondOrderMeta(*name, args.iter().map(|arg| arg.name).collect())
            }
            ExprKind::Tactic(body) => {
                let is_visible = |name| self.is_visible(name);
                let mut interner = tactic::TacticInterner::new(self.world, tactic::Resolution::Lenient, &is_visible);
                interner.siblings = self.siblings;
                GlobKind::Tactic(interner.tactic(body)?)
            }
            ExprKind::Context { name, term } => GlobKind::Plug(name.name, self.term(term)?),
            ExprKind::Ellipsis(inner) if self.template.is_some() => {
                GlobKind::App(Glob::var(recursion(), span), vec![self.read(inner, hint)?])
            }
            ExprKind::As { pattern, name } if self.in_pattern => return self.alias_pattern(pattern, *name, hint, span),
            ExprKind::Or(patterns) if self.in_pattern => return self.or_pattern(patterns, hint, span),
            ExprKind::Ellipsis(_) => fail!(Syntax, "The token \"..\" is only for the body of a recursive notation."),
            ExprKind::As { .. } | ExprKind::Or(_) => fail!(Syntax, "This pattern is not a term."),
            ExprKind::Evar { .. } => return Err(Error::unsupported("instances of existential variables")),
            ExprKind::CoFix { functions, selected } => GlobKind::Fix(self.fix(functions, true)?, *selected),
            ExprKind::String(literal) => return self.string_literal(literal, hint, span),
            ExprKind::Generalize { implicit, term } => return self.generalized_term(term, *implicit, hint),
        };
        Ok(Glob::new(kind, span))
    }
}
