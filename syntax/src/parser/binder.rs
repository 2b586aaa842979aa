//! Binders.

use super::{Parsed, Parser};
use crate::{Binder, BinderKind, BinderName, Expr, ExprKind, Ident, NotationKey, NotationUse, RecursionOrder};

/// The binders of a recursive function, and what it recurses on.
pub type OrderedBinders = (Vec<Binder>, Option<RecursionOrder>);

impl Parser<'_> {
    /// Zero or more closed binders.
    pub fn binders(&mut self) -> Parsed<Vec<Binder>> {
        Ok(self.many(Self::try_binder)?.into_iter().flatten().collect())
    }

    /// Closed binders with `{struct x}` or its kin somewhere among them.
    pub fn recursive_binders(&mut self) -> Parsed<OrderedBinders> {
        let mut binders = Vec::new();
        let mut order = None;
        loop {
            if order.is_none() {
                order = self.try_recursion_order()?;
            }
            match self.try_binder()? {
                Some(more) => binders.extend(more),
                None => return Ok((binders, order)),
            }
        }
    }

    fn try_recursion_order(&mut self) -> Parsed<Option<RecursionOrder>> {
        let order = if self.ahead(2).text == ":" {
            return Ok(None);
        } else if self.eat_all(&["{", "struct"]) {
            RecursionOrder::Struct(self.ident()?)
        } else if self.eat_all(&["{", "wf"]) {
            RecursionOrder::WellFounded { relation: self.constr()?, argument: self.ident()? }
        } else if self.eat_all(&["{", "measure"]) {
            RecursionOrder::Measure { term: self.constr()?, argument: self.try_ident(), relation: self.try_constr()? }
        } else {
            return Ok(None);
        };
        self.expect("}")?;
        Ok(Some(order))
    }

    /// The binders of `forall` and `fun`: closed ones, or `x y : T` without parentheses.
    pub(super) fn try_open_binders(&mut self) -> Parsed<Option<Vec<Binder>>> {
        let names = self.each(Self::try_binder_name);
        if !names.is_empty() && self.eat(":") {
            return Ok(Some(vec![Binder::Assumption { names, kind: BinderKind::Explicit, ty: Some(self.term()?) }]));
        }
        let mut binders: Vec<Binder> = names.into_iter().map(Binder::untyped).collect();
        if binders.len() == 1 && self.eat("..") {
            binders.extend([Binder::Ellipsis, Binder::untyped(self.binder_name()?)]);
        }
        binders.extend(self.binders()?);
        Ok((!binders.is_empty()).then_some(binders))
    }

    pub(super) fn open_binders(&mut self) -> Parsed<Vec<Binder>> {
        self.try_open_binders()?.map_or_else(|| self.fail("a binder"), Ok)
    }

    /// One closed binder, or `x : T`.
    pub(super) fn try_open_binder(&mut self) -> Parsed<Option<Vec<Binder>>> {
        let Some(name) = self.try_binder_name() else { return self.try_binder() };
        Ok(Some(vec![Binder::Assumption {
            names: vec![name],
            kind: BinderKind::Explicit,
            ty: self.after(":", Self::term)?,
        }]))
    }

    /// One closed binder; only a generalising one can stand for several.
    pub(super) fn try_binder(&mut self) -> Parsed<Option<Vec<Binder>>> {
        if let Some(name) = self.try_binder_name() {
            return Ok(Some(vec![Binder::untyped(name)]));
        }
        if self.eat("'") {
            return Ok(Some(vec![Binder::Pattern(self.pattern(0)?)]));
        }
        let open = self.peek().text.as_str();
        let (kind, close) = match open {
            "(" | "`(" => (BinderKind::Explicit, ")"),
            "{" | "`{" => (BinderKind::Maximal, "}"),
            "[" | "`[" => (BinderKind::NonMaximal, "]"),
            _ => return Ok(None),
        };
        self.advance();
        let binders = if open.starts_with('`') {
            self.separated(",", |parser| parser.generalized_binder(kind))?
        } else {
            vec![self.bracketed_binder(kind)?]
        };
        self.expect(close)?;
        Ok(Some(binders))
    }

    fn bracketed_binder(&mut self, kind: BinderKind) -> Parsed<Binder> {
        let start = self.position;
        let names = self.each(Self::try_binder_name);
        let names = self.non_empty("a name", names)?;
        let mut ty = self.after(":", Self::term)?;
        if kind != BinderKind::Explicit {
            return Ok(Binder::Assumption { names, kind, ty });
        }
        if let [name] = names[..] {
            if self.eat(":=") {
                return Ok(Binder::Definition { name, ty, value: self.term()? });
            }
            if let Some(carrier) = ty.take_if(|_| self.eat("|")) {
                ty = Some(self.subset_type(name, carrier, start)?);
            }
        }
        if ty.is_none() {
            self.expect(":")?;
        }
        Ok(Binder::Assumption { names, kind, ty })
    }

    /// In `(x : A | P)`, the type of `x` is `{x : A | P}`.
    fn subset_type(&mut self, binder: BinderName, carrier: Expr, start: usize) -> Parsed<Expr> {
        let variable = match binder.name {
            Some(name) => Expr::reference(Ident { name, span: binder.span }.into()),
            None => Expr::new(ExprKind::Hole, binder.span),
        };
        let key = NotationKey { entry: None, text: "{ _ : _ | _ }".into() };
        let notation = NotationUse::new(key, vec![variable, carrier, self.term()?]);
        Ok(self.expr(ExprKind::Notation(Box::new(notation)), start))
    }

    fn generalized_binder(&mut self, kind: BinderKind) -> Parsed<Binder> {
        let name = if self.ahead(1).text == ":" {
            self.until(":", Self::binder_name)?
        } else {
            BinderName { name: None, span: self.peek().span }
        };
        Ok(Binder::Generalized { name, kind, explicit_class: self.eat("!"), ty: self.term()? })
    }
}
