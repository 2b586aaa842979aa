//! Intro patterns.

use super::{Parsed, Parser};
use crate::{IntroPattern, IntroPatternKind};

impl Parser<'_> {
    fn intro_node(&self, kind: IntroPatternKind, start: usize) -> IntroPattern {
        IntroPattern { kind, span: self.span_from(start) }
    }

    pub(super) fn try_intro_pattern(&mut self) -> Parsed<Option<IntroPattern>> {
        let kind = match self.peek().text.as_str() {
            "*" => IntroPatternKind::Dependent,
            "**" => IntroPatternKind::All,
            _ => return self.try_simple_intro_pattern(),
        };
        Ok(Some(IntroPattern { kind, span: self.advance().span }))
    }

    pub(super) fn try_simple_intro_pattern(&mut self) -> Parsed<Option<IntroPattern>> {
        self.nested(|parser| {
            let start = parser.position;
            let Some(kind) = parser.try_intro_form()? else { return Ok(None) };
            let pattern = parser.intro_node(kind, start);
            let lemmas =
                parser.many(|parser| parser.after("%", |parser| parser.deepen().and_then(|()| parser.term_at(0))))?;
            let apply = |inner, lemma| parser.intro_node(IntroPatternKind::Apply(lemma, Box::new(inner)), start);
            Ok(Some(lemmas.into_iter().rev().fold(pattern, apply)))
        })
    }

    pub(super) fn simple_intro_pattern(&mut self) -> Parsed<IntroPattern> {
        self.try_simple_intro_pattern()?.map_or_else(|| self.fail("an intro pattern"), Ok)
    }

    pub(super) fn try_as_pattern(&mut self) -> Parsed<Option<IntroPattern>> {
        self.after("as", Self::simple_intro_pattern)
    }

    /// `eqn:name`
    pub(super) fn try_equation_name(&mut self) -> Parsed<Option<IntroPattern>> {
        if !self.eat_all(&["eqn", ":"]) {
            return Ok(None);
        }
        let start = self.position;
        let kind = self.try_naming();
        let kind = self.required("a name or `?`", kind)?;
        Ok(Some(self.intro_node(kind, start)))
    }

    fn try_naming(&mut self) -> Option<IntroPatternKind> {
        let name = self.try_ident().map(|ident| IntroPatternKind::Name(ident.name));
        name.or_else(|| self.try_marked_ident().map(IntroPatternKind::Fresh))
            .or_else(|| self.eat("?").then_some(IntroPatternKind::Anonymous))
    }

    fn try_intro_form(&mut self) -> Parsed<Option<IntroPatternKind>> {
        if let Some(kind) = self.try_naming().or_else(|| self.try_orientation().map(IntroPatternKind::Rewrite)) {
            return Ok(Some(kind));
        }
        let patterns = |parser: &mut Self| parser.many(Self::try_intro_pattern);
        Ok(Some(match self.advance().text.as_str() {
            "_" => IntroPatternKind::Wildcard,
            "[=" => IntroPatternKind::Injection(self.until("]", patterns)?),
            "[" => IntroPatternKind::Or(self.until("]", |parser| parser.separated("|", patterns))?),
            "()" => IntroPatternKind::And(Vec::new()),
            "(" => self.until(")", Self::conjunction)?,
            _ => {
                self.position -= 1;
                return Ok(None);
            }
        }))
    }

    /// The inside of `(a, b, c)` or `(a & b & c)`.
    fn conjunction(&mut self) -> Parsed<IntroPatternKind> {
        let mut parts = self.separated(",", Self::simple_intro_pattern)?;
        if parts.len() == 1 && self.eat("&") {
            parts.push(self.nested(Self::right_nested)?);
        }
        Ok(IntroPatternKind::And(parts))
    }

    fn right_nested(&mut self) -> Parsed<IntroPattern> {
        let start = self.position;
        let first = self.simple_intro_pattern()?;
        Ok(match self.after("&", |parser| parser.nested(Self::right_nested))? {
            Some(rest) => self.intro_node(IntroPatternKind::And(vec![first, rest]), start),
            None => first,
        })
    }
}
