//! Binders: telescopes, `forall`, `fun`, `let` and `fix`.

use quod_kernel::{Name, anonymous};
use quod_syntax::{self as syntax, BinderKind, BinderName, Expr, ExprKind, FixFunction, RecursionOrder, Span};
use smallvec::SmallVec;

use super::{Hint, Interner, hole};
use crate::glob::{Arm, Binder, GlobFix, GlobKind, GlobMatch, Pattern, Scrutinee};
use crate::{Error, EvarRole, Glob, Implicit, Info, Result, error, fail};

/// `GlobKind::Pi` or `GlobKind::Lambda`.
pub(super) type Abstraction = fn(Binder, Glob) -> GlobKind;

/// A binder of one variable or one pattern.
#[derive(Clone, Copy)]
pub(super) enum Single<'e> {
    Name { name: BinderName, kind: BinderKind, ty: Option<&'e Expr>, value: Option<&'e Expr> },
    Pattern(&'e Expr),
}

impl<'e> Single<'e> {
    /// The variables of `(x y : T)` one by one, or the one that another binder has.
    pub fn split(binder: &'e syntax::Binder) -> Result<SmallVec<[Single<'e>; 2]>> {
        let single = match *binder {
            syntax::Binder::Assumption { ref names, kind, ref ty } => {
                return Ok(names
                    .iter()
                    .map(|&name| Single::Name { name, kind, ty: ty.as_ref(), value: None })
                    .collect());
            }
            syntax::Binder::Definition { name, ref ty, ref value } => {
                Single::Name { name, kind: BinderKind::Explicit, ty: ty.as_ref(), value: Some(value) }
            }
            syntax::Binder::Pattern(ref pattern) => Single::of_term(pattern),
            syntax::Binder::Generalized { .. } => {
                return Err(Error::unsupported("a generalizing binder where a notation takes exactly one"));
            }
            syntax::Binder::Ellipsis => {
                fail!(Syntax, "A recursive pattern of binders is written `fun x => .. (fun y => t) ..`.")
            }
        };
        Ok([single].into_iter().collect())
    }

    /// The binder that a term stands for where a notation binds it.
    pub fn of_term(term: &'e Expr) -> Single<'e> {
        let (bare, ty) = without_cast(term);
        let name = match bare.as_ident() {
            Some(ident) => ident.into(),
            None if matches!(bare.kind, ExprKind::Hole) => BinderName { name: None, span: bare.span },
            None => return Single::Pattern(term),
        };
        Single::Name { name, kind: BinderKind::Explicit, ty, value: None }
    }
}

fn without_cast(expr: &Expr) -> (&Expr, Option<&Expr>) {
    match &expr.kind {
        ExprKind::Cast { term, ty, .. } => (term, Some(ty)),
        _ => (expr, None),
    }
}

/// A binder whose variables are bound, waiting for its body.
pub(super) struct Entered {
    binder: Binder,
    /// For `'pattern`, its alternatives.
    patterns: Vec<Pattern>,
}

impl Entered {
    pub fn plain(binder: Binder) -> Entered {
        Entered { binder, patterns: Vec::new() }
    }

    /// The binder alone, for a place that has no body in which to match a pattern.
    pub fn into_plain(self) -> Result<Binder> {
        match self.patterns.first() {
            None => Ok(self.binder),
            Some(pattern) => {
                Err(Error::unsupported("a pattern among the binders of this declaration").at(pattern.span))
            }
        }
    }

    /// The binder around `body`. A pattern is matched right beneath it.
    pub fn close(self, mut body: Glob, abstraction: Abstraction, span: Span) -> Glob {
        if !self.patterns.is_empty() {
            let scrutinee =
                Scrutinee { term: Glob::var(self.binder.name, span), alias: self.binder.name, indices: None };
            let arm = |pattern| Arm { patterns: vec![pattern], body: body.clone(), span };
            let arms = self.patterns.into_iter().map(arm).collect();
            body = Glob::new(GlobKind::Match(GlobMatch { scrutinees: vec![scrutinee], motive: None, arms }), span);
        }
        let abstraction = if self.binder.value.is_some() { GlobKind::Let } else { abstraction };
        Glob::new(abstraction(self.binder, body), span)
    }
}

pub(super) fn name_of(binder: BinderName) -> Name {
    binder.name.unwrap_or_else(anonymous)
}

fn mark(binder: &Binder) -> Option<Implicit> {
    binder.implicit.map(|maximal| Implicit::written(binder.name, maximal))
}

/// The binders that take an argument among the leading `forall`s, or else `fun`s, of `glob`.
fn leading_binders(mut glob: &Glob) -> impl Iterator<Item = &Binder> {
    let mut kind = None;
    std::iter::from_fn(move || {
        while let GlobKind::Let(_, body) = &*glob.kind {
            glob = body;
        }
        let (GlobKind::Pi(binder, body) | GlobKind::Lambda(binder, body)) = &*glob.kind else { return None };
        let found = std::mem::discriminant(&*glob.kind);
        glob = body;
        (*kind.get_or_insert(found) == found).then_some(binder)
    })
}

/// The arguments that `{x}` and `[x]` mark in the leading `forall`s, or else `fun`s, of `glob`, one entry for each.
pub fn implicit_marks(glob: &Glob) -> Vec<Option<Implicit>> {
    leading_binders(glob).map(mark).collect()
}

/// How a local function with these binders is applied, if any of them is implicit.
fn marked_info<'g, I: Iterator<Item = &'g Binder>>(binders: impl Fn() -> I) -> Option<Info> {
    let is_marked = binders().any(|binder| binder.implicit.is_some());
    is_marked.then(|| Info { implicits: vec![binders().map(mark).collect()], ..Info::default() })
}

impl Interner<'_> {
    /// Resolves a telescope and leaves its variables bound. It refuses `'pattern`, which needs a body to wrap.
    pub fn binders(&mut self, binders: &[syntax::Binder]) -> Result<Vec<Binder>> {
        self.enter_all(binders)?.into_iter().map(Entered::into_plain).collect()
    }

    /// How many variables and patterns `binders` stand for.
    pub fn binder_count(&mut self, binders: &[syntax::Binder]) -> Result<usize> {
        self.scoped(|this| Ok(this.enter_all(binders)?.len()))
    }

    pub(super) fn enter_all(&mut self, binders: &[syntax::Binder]) -> Result<Vec<Entered>> {
        let mut entered = Vec::with_capacity(binders.len());
        for binder in binders {
            if let syntax::Binder::Generalized { name, kind, explicit_class, ty } = binder {
                let plain = self.spelled_out(*name, *kind, *explicit_class, ty)?;
                entered.extend(self.enter_all(&plain)?);
                continue;
            }
            // The type of `(x y : T)` is read once, outside `x`.
            let shared = match binder {
                syntax::Binder::Assumption { ty: Some(ty), .. } => Some(self.ty(ty)?),
                _ => None,
            };
            for mut single in Single::split(binder)? {
                if let (Single::Name { ty, .. }, Some(_)) = (&mut single, &shared) {
                    *ty = None;
                }
                entered.push(self.enter(single, shared.clone(), None)?);
            }
        }
        Ok(entered)
    }

    /// Binds the variables of `single`. `ty` and `value` count where it has none of its own.
    pub(super) fn enter(&mut self, single: Single, ty: Option<Glob>, value: Option<Glob>) -> Result<Entered> {
        match single {
            Single::Name { name: binder, kind, ty: own_type, value: own_value } => {
                let name = name_of(binder);
                let value = own_value.map(|value| self.term(value)).transpose()?.or(value);
                let ty = match own_type.map(|ty| self.ty(ty)).transpose()?.or(ty) {
                    Some(ty) => ty,
                    None if value.is_some() => hole(EvarRole::BinderType(name), binder.span),
                    None => self.default_type(name, binder.span)?,
                };
                let implicit = (kind != BinderKind::Explicit).then_some(kind == BinderKind::Maximal);
                let binder = Binder { name, ty, value, implicit };
                self.bind_marked(&binder);
                Ok(Entered::plain(binder))
            }
            Single::Pattern(pattern) => {
                let (pattern, own_type) = without_cast(pattern);
                let ty = own_type.map(|ty| self.ty(ty)).transpose()?.or(ty);
                let patterns = self.patterns(pattern)?;
                self.bind_patterns(&patterns[..1])?;
                let name = self.unused_name("pat".into(), |_| false);
                self.bind(name, None);
                let ty = ty.unwrap_or_else(|| hole(EvarRole::BinderType(name), pattern.span));
                Ok(Entered { binder: Binder { name, ty, value, implicit: None }, patterns })
            }
        }
    }

    fn bind_marked(&mut self, binder: &Binder) {
        let marked = |glob| marked_info(|| leading_binders(glob));
        self.bind(binder.name, binder.value.as_ref().and_then(marked).or_else(|| marked(&binder.ty)));
    }

    /// The type of a binder that is written without one.
    fn default_type(&mut self, name: Name, span: Span) -> Result<Glob> {
        match self.world.implicit_type(name) {
            Some(template) if !self.is_notation_variable(name) => self.expand_abbreviation(template, [], span),
            _ => Ok(hole(EvarRole::BinderType(name), span)),
        }
    }

    /// `forall binders, body` or `fun binders => body`.
    pub(super) fn abstraction(
        &mut self,
        binders: &[syntax::Binder],
        abstraction: Abstraction,
        span: Span,
        body: &dyn Fn(&mut Self) -> Result<Glob>,
    ) -> Result<Glob> {
        self.scoped(|this| {
            let entered = this.enter_all(binders)?;
            let body = body(this)?;
            Ok(entered.into_iter().rev().fold(body, |body, entered| entered.close(body, abstraction, span)))
        })
    }

    /// `let name binders : ty := value`, bound and waiting for its body.
    pub(super) fn enter_let(
        &mut self,
        name: BinderName,
        binders: &[syntax::Binder],
        ty: Option<&Expr>,
        value: &Expr,
    ) -> Result<Entered> {
        let ty = ty.map(|ty| self.abstraction(binders, GlobKind::Pi, ty.span, &|this| this.ty(ty))).transpose()?;
        let value = self.abstraction(binders, GlobKind::Lambda, value.span, &|this| this.term(value))?;
        self.enter(Single::Name { name, kind: BinderKind::Explicit, ty: None, value: None }, ty, Some(value))
    }

    pub(super) fn fix(&mut self, functions: &[FixFunction], corecursive: bool) -> Result<Vec<GlobFix>> {
        let mut headers = Vec::new();
        for function in functions {
            headers.push(self.scoped(|this| -> Result<_> {
                let binders = this.binders(&function.binders)?;
                let result = function.ty.as_ref().map(|ty| this.ty(ty)).transpose()?;
                Ok((binders, result.unwrap_or_else(|| hole(EvarRole::Hole, function.name.span))))
            })?);
        }
        self.scoped(|this| {
            for (function, (binders, result)) in functions.iter().zip(&headers) {
                let arguments =
                    || binders.iter().filter(|binder| binder.value.is_none()).chain(leading_binders(result));
                this.bind(function.name.name, marked_info(arguments));
            }
            let finish = |(function, (binders, result)): (&FixFunction, (Vec<Binder>, Glob))| {
                let body = this.scoped(|this| {
                    binders.iter().for_each(|binder| this.bind_marked(binder));
                    this.read(&function.body, Hint::None)
                })?;
                let decreasing = decreasing_argument(&binders, function.order.as_ref(), corecursive)?;
                Ok(GlobFix { name: function.name.name, binders, decreasing, result, body })
            };
            functions.iter().zip(headers).map(finish).collect()
        })
    }
}

/// The position of `{struct x}` among the binders without a value.
pub fn decreasing_argument(
    binders: &[Binder],
    order: Option<&RecursionOrder>,
    corecursive: bool,
) -> Result<Option<usize>> {
    match order {
        None if corecursive => Ok(Some(quod_kernel::FixFunction::CORECURSIVE as usize)),
        Some(_) if corecursive => Err(error!(Syntax, "A cofixpoint has no decreasing argument.")),
        None => Ok(None),
        Some(RecursionOrder::Struct(argument)) => {
            let mut arguments = binders.iter().filter(|binder| binder.value.is_none());
            let missing = || error!(UnknownName, "No parameter named {}.", argument.name).at(argument.span);
            arguments.position(|binder| binder.name == argument.name).map(Some).ok_or_else(missing)
        }
        Some(_) => Err(Error::unsupported("recursion by a measure or a well-founded order")),
    }
}
