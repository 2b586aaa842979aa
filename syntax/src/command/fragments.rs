//! The parts of commands that the grammar hands over, because unreserved words or terms decide their form.

use crate::lexer::TokenKind;
use crate::parser::{Parsed, Parser};
use crate::{
    Associativity, Expr, ExprKind, Ident, LevelSpec, Modifier, Reduction, SectionSubset, SyntaxError, VariableSpec,
};

impl Parser<'_> {
    /// `Eval reduction in term`, or a term.
    pub(super) fn definition_body(&mut self) -> Parsed<(Option<Reduction>, Expr)> {
        Ok((self.after("Eval", |parser| parser.until("in", Self::reduction))?, self.term()?))
    }

    /// `{ field := value; … }` or a term, and whether it is the former.
    pub(super) fn instance_body(&mut self) -> Parsed<(Expr, bool)> {
        let start = self.position;
        Ok(match self.after("{", |parser| parser.until("}", Self::record_fields))? {
            Some(fields) => (Expr::new(ExprKind::Record(fields), self.span_from(start)), true),
            None => (self.term()?, false),
        })
    }

    /// What follows the parameters of `Add Relation`.
    pub(super) fn added_relation(&mut self) -> Parsed<crate::Command> {
        let (carrier, relation, mut proofs) = (self.constr()?, self.constr()?, [None, None, None]);
        for (property, proof) in ["reflexivity", "symmetry", "transitivity"].into_iter().zip(&mut proofs) {
            if self.eat_all(&[property, "proved", "by"]) {
                *proof = Some(self.constr()?);
            }
        }
        self.expect("as")?;
        let relation = crate::AddRelation { binders: Vec::new(), carrier, relation, proofs, name: self.ident()? };
        Ok(crate::Command::AddRelation(Box::new(relation)))
    }

    /// What follows `Add Ring`.
    pub(super) fn added_ring(&mut self) -> Parsed<crate::Command> {
        let (name, theory) = (self.until(":", Self::ident)?, self.constr()?);
        let option = |parser: &mut Self| match parser.ident()? {
            word if word.name == "abstract" => Ok(None),
            word if word.name == "setoid" => Ok(Some([parser.constr()?, parser.constr()?])),
            word => {
                parser.abort(SyntaxError::unsupported(&format!("the option `{}` of `Add Ring`", word.name), word.span))
            }
        };
        let options = self.after("(", |parser| parser.until(")", |parser| parser.separated(",", option)))?;
        let setoid = options.into_iter().flatten().flatten().next();
        Ok(crate::Command::AddRing(crate::AddRing { name, theory, setoid }))
    }

    /// What follows `Set Firstorder Solver`, which redefines a tactic of the library.
    pub(super) fn firstorder_solver(&mut self) -> Parsed<crate::Command> {
        let body = self.tactic()?;
        let name = crate::Qualid {
            qualifier: Some("Coq.Init.Tauto".into()),
            base: "firstorder_solver".into(),
            span: body.span,
        };
        Ok(crate::Command::Ltac(vec![crate::LtacDefinition { name, redefine: true, body, text: String::new() }]))
    }

    /// What follows the parameters of `Add Morphism`.
    pub(super) fn added_morphism(&mut self) -> Parsed<crate::Command> {
        let function = self.constr()?;
        if self.at(":") {
            return self.abort(SyntaxError::unsupported("`Add Morphism` without a signature", self.peek().span));
        }
        self.expect("with")?;
        self.expect("signature")?;
        let signature = self.until("as", Self::term)?;
        Ok(crate::Command::AddMorphism(crate::AddMorphism {
            binders: Vec::new(),
            function,
            signature,
            name: self.ident()?,
        }))
    }

    /// `@{u v}` or `@{u +}` after a declared name.
    pub(super) fn universe_binders(&mut self) -> Parsed<Vec<Ident>> {
        self.expect("@{")?;
        let names = self.each(Self::try_ident);
        self.eat("+");
        if self.at("|") {
            return self.abort(SyntaxError::unsupported("declared universe constraints", self.peek().span));
        }
        self.expect("}")?;
        Ok(names)
    }

    /// `Inline` or `Inline(30)` after `Parameter` and its kin. An application inlines every level by default.
    pub(super) fn eat_inline_mark(&mut self) -> bool {
        let is_marked = self.ahead(1).text != ":" && self.eat("Inline");
        if is_marked && self.at("(") && self.ahead(1).kind == TokenKind::Number && self.ahead(2).text == ")" {
            self.position += 3;
        }
        is_marked
    }

    /// The `+ ! -` of `Hint Mode`.
    pub(super) fn modes(&mut self) -> Parsed<Vec<char>> {
        let is_modes = |text: &str| !text.is_empty() && text.chars().all(|mode| "+!-".contains(mode));
        let parts = self.each(|parser| is_modes(&parser.peek().text).then(|| parser.advance().text.as_str()));
        Ok(parts.concat().chars().collect())
    }

    pub(super) fn section_subset(&mut self) -> Parsed<SectionSubset> {
        self.nested(|parser| {
            let mut subset = parser.subset_operand()?;
            while parser.at("+") || parser.at("-") {
                let combine =
                    if parser.advance().text == "+" { SectionSubset::Union } else { SectionSubset::Difference };
                subset = combine(Box::new(subset), Box::new(parser.subset_operand()?));
                parser.deepen()?;
            }
            Ok(subset)
        })
    }

    fn subset_operand(&mut self) -> Parsed<SectionSubset> {
        if self.eat("-") {
            return Ok(SectionSubset::Complement(Box::new(self.nested(Self::subset_operand)?)));
        }
        let parts = self.many(|parser| {
            let part = if parser.eat("Type") {
                SectionSubset::Type
            } else if parser.eat("()") {
                SectionSubset::Names(Vec::new())
            } else if parser.eat("(") {
                parser.until(")", Self::section_subset)?
            } else if let Some(name) = parser.try_ident() {
                SectionSubset::Names(vec![name])
            } else {
                return Ok(None);
            };
            parser.deepen()?;
            Ok(Some(if parser.eat("*") { SectionSubset::ForwardClosure(Box::new(part)) } else { part }))
        })?;
        let union = parts.into_iter().reduce(|left, right| match (left, right) {
            (SectionSubset::Names(left), SectionSubset::Names(right)) => SectionSubset::Names([left, right].concat()),
            (left, right) => SectionSubset::Union(Box::new(left), Box::new(right)),
        });
        Ok(union.unwrap_or(SectionSubset::Names(Vec::new())))
    }

    /// The parenthesised modifiers of a notation.
    pub(super) fn modifiers(&mut self) -> Parsed<Vec<Modifier>> {
        self.expect("(")?;
        Ok(self.until(")", |parser| parser.separated(",", Self::modifier))?.concat())
    }

    fn modifier(&mut self) -> Parsed<Vec<Modifier>> {
        const FIXED: [(&[&str], Modifier); 5] = [
            (&["left", "associativity"], Modifier::Associativity(Associativity::Left)),
            (&["right", "associativity"], Modifier::Associativity(Associativity::Right)),
            (&["no", "associativity"], Modifier::Associativity(Associativity::None)),
            (&["only", "parsing"], Modifier::OnlyParsing),
            (&["only", "printing"], Modifier::OnlyPrinting),
        ];
        if let Some((_, modifier)) = FIXED.into_iter().find(|(words, _)| self.eat_all(words)) {
            return Ok(vec![modifier]);
        }
        if self.eat_all(&["in", "custom"]) {
            let entry = Modifier::InCustom(self.ident()?.name);
            return Ok([entry].into_iter().chain(self.try_level()?.map(Modifier::Level)).collect());
        }
        if let Some(level) = self.try_level()? {
            return Ok(vec![Modifier::Level(level)]);
        }
        if self.eat("format") {
            let format = self.try_string();
            let format = self.required("a string", format)?;
            // Two strings are a format for another medium, such as LaTeX.
            return Ok(Vec::from_iter(self.try_string().is_none().then_some(Modifier::Format(format))));
        }
        let names = self.separated(",", |parser| parser.ident().map(|ident| ident.name))?;
        if self.eat_all(&["in", "scope"]) {
            return Ok(vec![Modifier::Scope(names, self.ident()?.name)]);
        }
        let spec = self.variable_spec()?;
        // How a term may serve as a binder follows from the notation's body.
        if self.eat("as") {
            self.eat("strict");
            self.ident()?;
        }
        Ok(vec![Modifier::Variables(names, spec)])
    }

    fn try_level(&mut self) -> Parsed<Option<u32>> {
        if self.eat_all(&["at", "level"]) { self.natural().map(Some) } else { Ok(None) }
    }

    fn try_level_spec(&mut self) -> Parsed<Option<LevelSpec>> {
        if self.eat_all(&["at", "next", "level"]) {
            Ok(Some(LevelSpec::Next))
        } else {
            Ok(self.try_level()?.map(LevelSpec::Level))
        }
    }

    fn variable_spec(&mut self) -> Parsed<VariableSpec> {
        if let Some(level) = self.try_level_spec()? {
            return Ok(VariableSpec::AtLevel(level));
        }
        if self.at("as") {
            return Ok(VariableSpec::Constr(None));
        }
        let is_strict = self.eat("strict");
        Ok(match self.advance().text.as_str() {
            "ident" => VariableSpec::Ident,
            "name" => VariableSpec::Name,
            "global" => VariableSpec::Global,
            "bigint" => VariableSpec::Bigint,
            "binder" => VariableSpec::Binder,
            "closed" if self.eat("binder") => VariableSpec::ClosedBinder,
            "pattern" => VariableSpec::Pattern { level: self.try_level()?, is_strict },
            "constr" => VariableSpec::Constr(self.try_level_spec()?),
            "custom" => VariableSpec::Custom(self.ident()?.name, self.try_level_spec()?),
            _ => {
                self.position -= 1;
                return self.fail("a level or a kind of variable");
            }
        })
    }
}
