//! Gallina's own forms of term.

use super::notation::{APPLICATION_LEVEL, CAST_LEVEL, Continued};
use super::{Parsed, Parser};
use crate::grammar::TOP_LEVEL;
use crate::lexer::TokenKind;
use crate::{
    Argument, CastKind, Expr, ExprKind, FixFunction, Ident, LevelExpr, MatchArm, MatchExpr, Numeral, Qualid,
    ReturnClause, Scrutinee, SortExpr, SyntaxError, UniverseExpr,
};
use num_bigint::BigUint;

/// The level of the terms that tactics and notation bodies take: no application without parentheses.
const OPERAND_LEVEL: u32 = 8;
const ARGUMENT_LEVEL: u32 = 9;

impl Parser<'_> {
    fn try_in_mode(&mut self, in_pattern: bool, level: u32) -> Parsed<Option<Expr>> {
        let outer = std::mem::replace(&mut self.in_pattern, in_pattern);
        let term = self.try_term_in(None, level);
        self.in_pattern = outer;
        term
    }

    /// A term at `level` or, failing that, at any level.
    pub(super) fn term_at(&mut self, level: u32) -> Parsed<Expr> {
        match self.try_in_mode(false, level)? {
            Some(term) => Ok(term),
            None => self.try_in_mode(false, u32::MAX)?.map_or_else(|| self.fail("a term"), Ok),
        }
    }

    pub(super) fn try_term(&mut self) -> Parsed<Option<Expr>> {
        self.try_in_mode(false, TOP_LEVEL)
    }

    pub fn term(&mut self) -> Parsed<Expr> {
        self.term_at(TOP_LEVEL)
    }

    fn boxed_term(&mut self) -> Parsed<Box<Expr>> {
        self.term().map(Box::new)
    }

    /// What Rocq calls a `constr`: a term at level 8, or `@f`.
    pub fn try_constr(&mut self) -> Parsed<Option<Expr>> {
        let start = self.position;
        if self.eat("@") {
            let kind = self.reference(true)?;
            return Ok(Some(self.expr(kind, start)));
        }
        self.try_in_mode(false, OPERAND_LEVEL)
    }

    pub fn constr(&mut self) -> Parsed<Expr> {
        self.try_constr()?.map_or_else(|| self.fail("a term"), Ok)
    }

    pub(super) fn try_pattern(&mut self, level: u32) -> Parsed<Option<Expr>> {
        self.try_in_mode(true, level)
    }

    pub(super) fn pattern(&mut self, level: u32) -> Parsed<Expr> {
        self.try_pattern(level)?.map_or_else(|| self.fail("a pattern"), Ok)
    }

    /// A name, or a notation that stands for its head constant: `"+"%nat`.
    pub fn try_global(&mut self) -> Parsed<Option<Expr>> {
        let start = self.position;
        let Some(notation) = self.try_string() else { return Ok(self.try_qualid().map(Expr::reference)) };
        let term = self.expr(ExprKind::String(notation), start);
        Ok(Some(match self.after("%", Self::ident)? {
            Some(key) => self.expr(ExprKind::Delimited { term: Box::new(term), key }, start),
            None => term,
        }))
    }

    pub fn global(&mut self) -> Parsed<Expr> {
        self.try_global()?.map_or_else(|| self.fail("a name"), Ok)
    }

    pub(super) fn expr(&self, kind: ExprKind, start: usize) -> Expr {
        Expr::new(kind, self.span_from(start))
    }

    /// A term that starts with one of Gallina's own forms of level at most `level`.
    pub(super) fn try_gallina(&mut self, level: u32) -> Parsed<Option<Expr>> {
        let start = self.position;
        let kind = match self.peek().kind {
            TokenKind::Number => return self.try_numeral(),
            TokenKind::String => self.try_string().map(ExprKind::String),
            TokenKind::Ident | TokenKind::Qualified => Some(self.word_form(level)?),
            TokenKind::Keyword => match self.try_marked_ident() {
                Some(name) => Some(ExprKind::Evar { name, instance: self.evar_instance()? }),
                None => self.try_keyword_form(level)?,
            },
            TokenKind::Unknown | TokenKind::End => None,
        };
        Ok(kind.map(|kind| self.expr(kind, start)))
    }

    fn word_form(&mut self, level: u32) -> Parsed<ExprKind> {
        if self.eat_all(&["ltac", ":", "("]) {
            return Ok(ExprKind::Tactic(Box::new(self.until(")", Self::tactic)?)));
        }
        if self.in_tactic && level >= APPLICATION_LEVEL && self.at_context_filling() {
            let (name, term) = self.context_filling()?;
            return Ok(ExprKind::Context { name, term: Box::new(term) });
        }
        self.reference(false)
    }

    pub(super) fn at_context_filling(&self) -> bool {
        self.at("context") && self.ahead(1).kind == TokenKind::Ident && self.ahead(2).text == "["
    }

    /// `context C [term]`
    pub(super) fn context_filling(&mut self) -> Parsed<(Ident, Expr)> {
        self.expect("context")?;
        Ok((self.until("[", Self::ident)?, self.until("]", Self::term)?))
    }

    fn try_keyword_form(&mut self, level: u32) -> Parsed<Option<ExprKind>> {
        let keyword = self.advance().text.as_str();
        Ok(Some(match keyword {
            "_" => ExprKind::Hole,
            "SProp" => ExprKind::Sort(SortExpr::SProp),
            "Prop" => ExprKind::Sort(SortExpr::Prop),
            "Set" => ExprKind::Sort(SortExpr::Set),
            "Type" => ExprKind::Sort(SortExpr::Type(self.after("@{", |parser| parser.until("}", Self::universe))?)),
            "?" if self.eat("[") => {
                let fresh = self.eat("?");
                ExprKind::NamedHole { name: self.until("]", Self::ident)?.name, fresh }
            }
            "match" => self.match_form()?,
            "{|" => {
                let fields = self.record_fields()?;
                if !self.eat("|}") {
                    self.expect("|")?;
                    self.expect("}")?;
                }
                ExprKind::Record(fields)
            }
            "`(" => ExprKind::Generalize { implicit: false, term: self.until(")", Self::boxed_term)? },
            "`{" => ExprKind::Generalize { implicit: true, term: self.until("}", Self::boxed_term)? },
            ".." if level >= ARGUMENT_LEVEL => {
                ExprKind::Ellipsis(Box::new(self.until("..", |parser| parser.term_at(0))?))
            }
            "@" if level >= APPLICATION_LEVEL => match self.try_marked_ident() {
                Some(name) => ExprKind::SecondOrder { name, args: self.each(Self::try_ident) },
                None => self.reference(true)?,
            },
            "forall" if level >= TOP_LEVEL => {
                ExprKind::Forall { binders: self.until(",", Self::open_binders)?, body: self.boxed_term()? }
            }
            "fun" if level >= TOP_LEVEL => {
                ExprKind::Fun { binders: self.until("=>", Self::open_binders)?, body: self.boxed_term()? }
            }
            "let" if level >= TOP_LEVEL => self.let_form()?,
            "if" if level >= TOP_LEVEL => ExprKind::If {
                condition: self.boxed_term()?,
                returns: self.until("then", Self::return_clause)?,
                then_branch: self.until("else", Self::boxed_term)?,
                else_branch: self.boxed_term()?,
            },
            "fix" | "cofix" if level >= TOP_LEVEL => self.fix_form(keyword)?,
            _ => {
                self.position -= 1;
                return Ok(None);
            }
        }))
    }

    fn reference(&mut self, explicit: bool) -> Parsed<ExprKind> {
        let name = self.qualid()?;
        let universes = self.after("@{", |parser| {
            parser.many(|parser| if parser.eat("}") { Ok(None) } else { parser.universe().map(Some) })
        })?;
        Ok(ExprKind::Ref { name, explicit, universes })
    }

    fn universe(&mut self) -> Parsed<UniverseExpr> {
        Ok(UniverseExpr(if self.eat_all(&["max", "("]) {
            self.until(")", |parser| parser.separated(",", Self::universe_level))?
        } else {
            vec![self.universe_level()?]
        }))
    }

    pub fn universe_level(&mut self) -> Parsed<(LevelExpr, u32)> {
        let level = if self.eat("Prop") {
            LevelExpr::Prop
        } else if self.eat("Set") {
            LevelExpr::Set
        } else if self.eat("Type") || self.eat("_") {
            LevelExpr::Anonymous
        } else {
            LevelExpr::Named(self.qualid()?)
        };
        Ok((level, self.after("+", Self::natural)?.unwrap_or(0)))
    }

    fn evar_instance(&mut self) -> Parsed<Vec<(Ident, Expr)>> {
        let binding = |parser: &mut Self| Ok((parser.until(":=", Self::ident)?, parser.term()?));
        Ok(self.after("@{", |parser| parser.until("}", |parser| parser.separated(";", binding)))?.unwrap_or_default())
    }

    pub(super) fn try_numeral(&mut self) -> Parsed<Option<Expr>> {
        let Some(token) = self.try_kind(TokenKind::Number) else { return Ok(None) };
        match numeral(&token.text.replace('_', "").to_ascii_lowercase()) {
            Some(numeral) => Ok(Some(Expr::new(ExprKind::Numeral(numeral), token.span))),
            None => self.abort(SyntaxError::unsupported("exponents beyond 32 bits", token.span)),
        }
    }

    /// `field binders := value; …`, with an optional last semicolon.
    pub fn record_fields(&mut self) -> Parsed<Vec<(Qualid, Expr)>> {
        let mut fields = Vec::new();
        while let Some(field) = self.try_qualid() {
            fields.push((field, self.function_body()?));
            if !self.eat(";") {
                break;
            }
        }
        Ok(fields)
    }

    /// `binders := body` as a `fun`. In a pattern, the body is a pattern.
    pub(super) fn function_body(&mut self) -> Parsed<Expr> {
        let start = self.position;
        let binders = self.until(":=", Self::binders)?;
        let body = if self.in_pattern { self.pattern(TOP_LEVEL)? } else { self.term()? };
        Ok(if binders.is_empty() { body } else { self.expr(ExprKind::Fun { binders, body: Box::new(body) }, start) })
    }

    fn return_type(&mut self) -> Parsed<Option<Expr>> {
        self.after("return", |parser| parser.term_at(CAST_LEVEL))
    }

    fn return_clause(&mut self) -> Parsed<ReturnClause> {
        Ok(ReturnClause { as_name: self.after("as", Self::binder_name)?, ty: self.return_type()?.map(Box::new) })
    }

    fn match_form(&mut self) -> Parsed<ExprKind> {
        let scrutinees = self.separated(",", |parser| {
            Ok(Scrutinee {
                term: parser.term_at(CAST_LEVEL)?,
                as_name: parser.after("as", Self::binder_name)?,
                in_pattern: parser.after("in", |parser| parser.pattern(TOP_LEVEL))?,
            })
        })?;
        let return_type = self.until("with", Self::return_type)?;
        self.eat("|");
        let arms = if self.at("end") { Vec::new() } else { self.separated("|", Self::match_arm)? };
        self.expect("end")?;
        Ok(ExprKind::Match(Box::new(MatchExpr { is_let: false, scrutinees, return_type, arms })))
    }

    fn match_arm(&mut self) -> Parsed<MatchArm> {
        let start = self.position;
        let alternatives = self.separated("|", |parser| parser.separated(",", |parser| parser.pattern(TOP_LEVEL)))?;
        self.expect("=>")?;
        Ok(MatchArm { alternatives, body: self.term()?, span: self.span_from(start) })
    }

    fn let_form(&mut self) -> Parsed<ExprKind> {
        let start = self.position;
        if self.eat("'") {
            return self.let_pattern();
        }
        if self.at("fix") || self.at("cofix") {
            let keyword = self.advance().text;
            let function = self.fix_function()?;
            let name = function.name.into();
            let value = Box::new(self.expr(recursion(&keyword, vec![function], 0), start));
            self.expect("in")?;
            return Ok(ExprKind::Let { name, binders: Vec::new(), ty: None, value, body: self.boxed_term()? });
        }
        let names = if self.eat("()") || self.eat_all(&["(", ")"]) {
            Some(Vec::new())
        } else {
            self.after("(", |parser| parser.until(")", |parser| parser.separated(",", Self::binder_name)))?
        };
        Ok(match names {
            Some(names) => ExprKind::LetTuple {
                names,
                returns: self.until(":=", Self::return_clause)?,
                value: self.until("in", Self::boxed_term)?,
                body: self.boxed_term()?,
            },
            None => ExprKind::Let {
                name: self.binder_name()?,
                binders: self.binders()?,
                ty: self.until(":=", |parser| parser.after(":", Self::boxed_term))?,
                value: self.until("in", Self::boxed_term)?,
                body: self.boxed_term()?,
            },
        })
    }

    /// `let 'pattern in I := value return P in body`. A pattern `p as x` names the value in `P`.
    fn let_pattern(&mut self) -> Parsed<ExprKind> {
        let start = self.position;
        let pattern = self.pattern(TOP_LEVEL)?;
        let in_pattern = self.until(":=", |parser| parser.after("in", |parser| parser.pattern(TOP_LEVEL)))?;
        let term = self.term()?;
        let return_type = self.until("in", Self::return_type)?;
        let as_name = match pattern.kind {
            ExprKind::As { name, .. } if return_type.is_some() => Some(name),
            _ => None,
        };
        let arms =
            vec![MatchArm { alternatives: vec![vec![pattern]], body: self.term()?, span: self.span_from(start) }];
        let scrutinees = vec![Scrutinee { term, as_name, in_pattern }];
        Ok(ExprKind::Match(Box::new(MatchExpr { is_let: true, scrutinees, return_type, arms })))
    }

    fn fix_form(&mut self, keyword: &str) -> Parsed<ExprKind> {
        let functions = self.separated("with", Self::fix_function)?;
        let mut selected = 0;
        if functions.len() > 1 {
            self.expect("for")?;
            let index = functions.iter().position(|function| self.at(&function.name.name));
            selected = self.required("the name of one of these functions", index)?;
            self.advance();
        }
        Ok(recursion(keyword, functions, selected))
    }

    fn fix_function(&mut self) -> Parsed<FixFunction> {
        let name = self.ident()?;
        let (binders, order) = self.recursive_binders()?;
        let ty = self.until(":=", |parser| parser.after(":", Self::term))?;
        Ok(FixFunction { name, binders, order, ty, body: self.term()? })
    }

    /// `term%key` and `term.(field)`.
    pub(super) fn postfix(&mut self, term: Expr, start: usize) -> Parsed<Continued> {
        let kind = if self.at("%") && self.ahead(1).kind == TokenKind::Ident {
            self.advance();
            ExprKind::Delimited { term: Box::new(term), key: self.ident()? }
        } else if self.eat(".(") {
            let explicit = self.eat("@");
            let field = self.qualid()?;
            let args = self.until(")", |parser| parser.many(Self::try_argument))?;
            ExprKind::Projection { record: Box::new(term), field, explicit, args }
        } else {
            return Ok(Continued::No(term));
        };
        Ok(Continued::Yes(self.expr(kind, start)))
    }

    /// `head arguments`, and `pattern as name`.
    pub(super) fn application(&mut self, head: Expr, start: usize) -> Parsed<Continued> {
        let args = self.many(Self::try_argument)?;
        let kind = if !args.is_empty() {
            ExprKind::App { head: Box::new(head), args }
        } else if self.in_pattern && self.eat("as") {
            ExprKind::As { pattern: Box::new(head), name: self.binder_name()? }
        } else {
            return Ok(Continued::No(head));
        };
        Ok(Continued::Yes(self.expr(kind, start)))
    }

    /// Whether `(x :=` or `(2 :=` is at the cursor.
    pub(super) fn at_named_argument(&self) -> bool {
        self.at("(") && self.ahead(2).text == ":=" && matches!(self.ahead(1).kind, TokenKind::Ident | TokenKind::Number)
    }

    fn try_argument(&mut self) -> Parsed<Option<Argument>> {
        if !self.at_named_argument() {
            return Ok(self.try_term_in(None, ARGUMENT_LEVEL)?.map(|value| Argument { name: None, value }));
        }
        let name = self.ahead(1);
        self.position += 3;
        Ok(Some(Argument {
            name: Some(Ident { name: name.text, span: name.span }),
            value: self.until(")", Self::term)?,
        }))
    }

    pub(super) fn cast(&mut self, term: Expr, start: usize) -> Parsed<Continued> {
        let kind = match self.peek().text.as_str() {
            ":" => CastKind::Default,
            "<:" => CastKind::Vm,
            "<<:" => CastKind::Native,
            _ => return Ok(Continued::No(term)),
        };
        self.advance();
        let cast = ExprKind::Cast { term: Box::new(term), kind, ty: self.boxed_term()? };
        Ok(Continued::Yes(self.expr(cast, start)))
    }
}

fn recursion(keyword: &str, functions: Vec<FixFunction>, selected: usize) -> ExprKind {
    if keyword == "fix" { ExprKind::Fix { functions, selected } } else { ExprKind::CoFix { functions, selected } }
}

/// The value of a lower-case number token without underscores.
fn numeral(text: &str) -> Option<Numeral> {
    if let Some(hexadecimal) = text.strip_prefix("0x") {
        return Some(Numeral {
            negative: false,
            digits: BigUint::parse_bytes(hexadecimal.as_bytes(), 16)?,
            exponent: None,
        });
    }
    let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let exponent = exponent.parse::<i32>().ok()?.checked_sub(fraction.len().try_into().ok()?)?;
    let digits = BigUint::parse_bytes([whole, fraction].concat().as_bytes(), 10)?;
    Some(Numeral { negative: false, digits, exponent: (whole.len() < text.len()).then_some(exponent) })
}
