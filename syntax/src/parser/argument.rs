//! The kinds of argument that tactic rules ask for.

use super::ltac::TACTICAL_LEVEL;
use super::{Parsed, Parser};
use crate::lexer::TokenKind;
use crate::{
    Arg, ArgKind, Bindings, Clause, DestructionArg, HintDatabases, HypothesisLocation, HypothesisPart, InductionClause,
    InductionClauses, IntOrVar, MoveLocation, Multiplicity, Occurrences, Orientation, QuantifiedHyp, Rewrite,
    WithBindings,
};

fn optional(arg: Option<Arg>) -> Option<Arg> {
    Some(Arg::Optional(arg.map(Box::new)))
}

impl Parser<'_> {
    pub(super) fn arg(&mut self, kind: ArgKind) -> Parsed<Arg> {
        let phrase = match kind {
            ArgKind::Ident | ArgKind::Hyp | ArgKind::Reference | ArgKind::QuantifiedHyp | ArgKind::Renaming => "a name",
            ArgKind::Natural | ArgKind::Integer => "a number",
            ArgKind::String => "a string",
            ArgKind::IntroPattern | ArgKind::SimpleIntroPattern => "an intro pattern",
            ArgKind::Tactic(_) => "a tactic",
            ArgKind::Reduction => "a reduction",
            ArgKind::Typed => "`(name : type)`",
            ArgKind::Definition => "`(name := term)`",
            ArgKind::MoveLocation => "`after`, `before`, `at top` or `at bottom`",
            _ => "a term",
        };
        self.try_arg(kind)?.map_or_else(|| self.fail(phrase), Ok)
    }

    pub(super) fn try_arg(&mut self, kind: ArgKind) -> Parsed<Option<Arg>> {
        Ok(match kind {
            ArgKind::Ident | ArgKind::Hyp => self.try_ident().map(Arg::Ident),
            ArgKind::Natural => self.try_natural_or_variable().map(Arg::Int),
            ArgKind::Integer => {
                self.try_integer().map(IntOrVar::Int).or_else(|| self.try_ident().map(IntOrVar::Var)).map(Arg::Int)
            }
            ArgKind::String => self.try_string().map(Arg::String),
            ArgKind::Constr | ArgKind::OpenConstr | ArgKind::Uconstr => self.try_constr()?.map(Arg::Term),
            ArgKind::Lconstr => self.try_term()?.map(Arg::Term),
            ArgKind::Reference => self.try_global()?.map(Arg::Term),
            ArgKind::ConstrWithBindings => self.try_with_bindings()?.map(Arg::WithBindings),
            ArgKind::Bindings => self.try_bindings()?.map(Arg::Bindings),
            ArgKind::WithBindings => Some(Arg::Bindings(self.optional_bindings()?)),
            ArgKind::QuantifiedHyp => self.try_quantified_hypothesis().map(Arg::Hypothesis),
            ArgKind::IntroPattern => self.try_intro_pattern()?.map(Arg::IntroPattern),
            ArgKind::SimpleIntroPattern => self.try_simple_intro_pattern()?.map(Arg::IntroPattern),
            ArgKind::AsPattern => optional(self.try_as_pattern()?.map(Arg::IntroPattern)),
            ArgKind::Eqn => optional(self.try_equation_name()?.map(Arg::IntroPattern)),
            ArgKind::Clause => optional(self.try_clause()?.map(Arg::Clause)),
            ArgKind::InAs => {
                let target = |parser: &mut Self| Ok((parser.ident()?, parser.try_as_pattern()?));
                Some(Arg::InAs(self.after("in", |parser| parser.separated(",", target))?.unwrap_or_default()))
            }
            ArgKind::ByTactic => {
                optional(self.after("by", |parser| parser.tactic_at(TACTICAL_LEVEL))?.map(Arg::Tactic))
            }
            ArgKind::Tactic(level) => self.try_tactic_at(level)?.map(Arg::Tactic),
            ArgKind::Orientation => Some(Arg::Orientation(self.try_orientation().unwrap_or(Orientation::LeftToRight))),
            ArgKind::Rewrite => self.try_rewrite()?.map(Arg::Rewrite),
            ArgKind::InductionClauses => self.try_induction_clauses()?.map(Arg::Induction),
            ArgKind::DestructionArg => self.try_destruction_arg()?.map(Arg::Destruction),
            ArgKind::Reduction if self.at_reduction() => Some(Arg::Reduction(self.reduction()?)),
            ArgKind::Typed if self.ahead(2).text == ":" && self.ahead(1).kind == TokenKind::Ident && self.eat("(") => {
                Some(Arg::Typed(self.until(":", Self::ident)?, self.until(")", Self::term)?))
            }
            ArgKind::Definition if self.at_definition() && self.eat("(") => {
                Some(Arg::Definition(self.ident()?, self.until(")", Self::function_body)?))
            }
            ArgKind::Callee if self.eat("(") => Some(self.until(")", Self::callee)?),
            ArgKind::Reduction | ArgKind::Typed | ArgKind::Definition | ArgKind::Callee => None,
            ArgKind::Occurrences => Some(Arg::Occurrences(self.occurrences()?)),
            ArgKind::Generalization => match self.try_term_at_occurrences()? {
                Some((term, occurrences)) => {
                    Some(Arg::Pattern { term, occurrences, name: self.after("as", Self::ident)? })
                }
                None => None,
            },
            ArgKind::Renaming => match self.try_ident() {
                Some(old) => Some(Arg::Renaming(old, self.expect("into").and_then(|()| self.ident())?)),
                None => None,
            },
            ArgKind::HintDatabases => Some(Arg::HintDatabases(self.hint_databases()?)),
            ArgKind::MoveLocation => self.try_move_location()?.map(Arg::MoveLocation),
        })
    }

    /// `f binders {struct x} : T`. A lone binder needs no annotation.
    fn callee(&mut self) -> Parsed<Arg> {
        let (name, start) = (self.ident()?, self.position);
        let (binders, order) = self.until(":", Self::recursive_binders)?;
        let names = binders
            .iter()
            .flat_map(|it| if let crate::Binder::Assumption { names, .. } = it { &names[..] } else { &[] });
        let position = match order {
            Some(crate::RecursionOrder::Struct(argument)) => {
                names.clone().position(|it| it.name == Some(argument.name))
            }
            _ => (names.count() == 1).then_some(0),
        };
        let mut ty = self.term()?;
        if !binders.is_empty() {
            ty = self.expr(crate::ExprKind::Forall { binders, body: Box::new(ty) }, start);
        }
        let number = position.map(|position| Box::new(Arg::Int(IntOrVar::Int(position as i64 + 1))));
        Ok(Arg::List(vec![Arg::Typed(name, ty), Arg::Optional(number)]))
    }

    /// Whether the cursor is at `(name … :=`, with that `:=` outside any inner parentheses and binding form.
    fn at_definition(&self) -> bool {
        let mut depth = 0;
        let end = self.words().skip(1).find(|&word| {
            match word {
                "(" | "`(" | "{" | "`{" | "{|" => depth += 1,
                ")" | "}" if depth > 0 => depth -= 1,
                _ => return depth == 0 && matches!(word, ")" | ":=" | "let" | "fix" | "cofix" | "."),
            }
            false
        });
        self.ahead(1).kind == TokenKind::Ident && end == Some(":=")
    }

    pub fn try_integer(&mut self) -> Option<i64> {
        let start = self.position;
        let sign = if self.eat("-") { -1 } else { 1 };
        let value = self.try_natural().map(|value| sign * i64::from(value));
        if value.is_none() {
            self.position = start;
        }
        value
    }

    pub(super) fn try_natural_or_variable(&mut self) -> Option<IntOrVar> {
        self.try_natural().map(|value| IntOrVar::Int(value.into())).or_else(|| self.try_ident().map(IntOrVar::Var))
    }

    pub(super) fn natural_or_variable(&mut self) -> Parsed<IntOrVar> {
        self.try_natural_or_variable().map_or_else(|| self.fail("a number"), Ok)
    }

    fn try_quantified_hypothesis(&mut self) -> Option<QuantifiedHyp> {
        self.try_natural().map(QuantifiedHyp::Index).or_else(|| self.try_ident().map(QuantifiedHyp::Named))
    }

    fn try_with_bindings(&mut self) -> Parsed<Option<WithBindings>> {
        let Some(term) = self.try_constr()? else { return Ok(None) };
        Ok(Some(WithBindings { term, bindings: self.optional_bindings()? }))
    }

    fn term_with_bindings(&mut self) -> Parsed<WithBindings> {
        self.try_with_bindings()?.map_or_else(|| self.fail("a term"), Ok)
    }

    fn optional_bindings(&mut self) -> Parsed<Bindings> {
        if !self.eat("with") {
            return Ok(Bindings::None);
        }
        self.try_bindings()?.map_or_else(|| self.fail("a term"), Ok)
    }

    fn try_bindings(&mut self) -> Parsed<Option<Bindings>> {
        if !self.at_named_argument() {
            let terms = self.many(Self::try_constr)?;
            return Ok((!terms.is_empty()).then_some(Bindings::Positional(terms)));
        }
        let binding = |parser: &mut Self| {
            let name = parser.try_quantified_hypothesis();
            Ok((parser.until(":=", |parser| parser.required("a name", name))?, parser.until(")", Self::term)?))
        };
        Ok(Some(Bindings::Named(self.many(|parser| parser.after("(", binding))?)))
    }

    /// `at 1 2`, `at -1`, or nothing.
    pub(super) fn occurrences(&mut self) -> Parsed<Occurrences> {
        if !self.eat("at") {
            return Ok(Occurrences::All);
        }
        let select = if self.eat("-") { Occurrences::AllBut } else { Occurrences::Only };
        let numbers = self.each(Self::try_natural_or_variable);
        self.non_empty("a number", numbers).map(select)
    }

    fn try_clause(&mut self) -> Parsed<Option<Clause>> {
        if self.at("at") {
            return Ok(Some(Clause { hypotheses: Some(Vec::new()), conclusion: Some(self.occurrences()?) }));
        }
        if !self.eat("in") {
            return Ok(None);
        }
        let hypotheses = if self.eat("*") {
            None
        } else if self.at("|-") {
            Some(Vec::new())
        } else {
            Some(self.separated(",", Self::hypothesis_location)?)
        };
        let has_conclusion = if self.eat("|-") { self.eat("*") } else { hypotheses.is_none() };
        Ok(Some(Clause { hypotheses, conclusion: if has_conclusion { Some(self.occurrences()?) } else { None } }))
    }

    fn hypothesis_location(&mut self) -> Parsed<HypothesisLocation> {
        let (part, name) = if self.eat_all(&["(", "type", "of"]) {
            (HypothesisPart::Type, self.until(")", Self::ident)?)
        } else if self.eat_all(&["(", "value", "of"]) {
            (HypothesisPart::Value, self.until(")", Self::ident)?)
        } else {
            (HypothesisPart::Whole, self.ident()?)
        };
        Ok(HypothesisLocation { name, part, occurrences: self.occurrences()? })
    }

    pub(super) fn try_orientation(&mut self) -> Option<Orientation> {
        if self.eat("->") { Some(Orientation::LeftToRight) } else { self.eat("<-").then_some(Orientation::RightToLeft) }
    }

    fn try_rewrite(&mut self) -> Parsed<Option<Rewrite>> {
        let start = self.position;
        let orientation = self.try_orientation().unwrap_or(Orientation::LeftToRight);
        let count = self.try_natural();
        let multiplicity = if self.eat("?") {
            count.map_or(Multiplicity::ZeroOrMore, Multiplicity::AtMost)
        } else if self.eat("!") {
            count.map_or(Multiplicity::OneOrMore, Multiplicity::Exactly)
        } else {
            Multiplicity::Exactly(count.unwrap_or(1))
        };
        let equation =
            if self.position == start { self.try_with_bindings()? } else { Some(self.term_with_bindings()?) };
        Ok(equation.map(|equation| Rewrite { orientation, multiplicity, equation }))
    }

    fn try_destruction_arg(&mut self) -> Parsed<Option<DestructionArg>> {
        if let Some(index) = self.try_natural() {
            return Ok(Some(DestructionArg::Index(index)));
        }
        let start = self.position;
        Ok(self.try_with_bindings()?.map(|subject| match subject.term.as_ident() {
            Some(name) if self.position == start + 1 => DestructionArg::Ident(name),
            _ => DestructionArg::Term(subject),
        }))
    }

    fn try_induction_clause(&mut self) -> Parsed<Option<InductionClause>> {
        let Some(subject) = self.try_destruction_arg()? else { return Ok(None) };
        let (as_pattern, equation) = (self.try_as_pattern()?, self.try_equation_name()?);
        Ok(Some(InductionClause { subject, as_pattern, equation, clause: self.try_clause()? }))
    }

    fn try_induction_clauses(&mut self) -> Parsed<Option<InductionClauses>> {
        let Some(first) = self.try_induction_clause()? else { return Ok(None) };
        let mut clauses = vec![first];
        while self.eat(",") {
            let clause = self.try_induction_clause()?;
            clauses.push(self.required("a term", clause)?);
        }
        let using = self.after("using", Self::term_with_bindings)?;
        // With a single subject, its clause may also follow the principle.
        if let [InductionClause { clause: clause @ None, .. }] = &mut clauses[..] {
            *clause = self.try_clause()?;
        }
        Ok(Some(InductionClauses { clauses, using }))
    }

    fn hint_databases(&mut self) -> Parsed<HintDatabases> {
        if !self.eat("with") {
            return Ok(HintDatabases::Named(Vec::new()));
        }
        if self.eat("*") {
            return Ok(HintDatabases::All);
        }
        let names = self.each(Self::try_ident);
        self.non_empty("the name of a hint database", names).map(HintDatabases::Named)
    }

    fn try_move_location(&mut self) -> Parsed<Option<MoveLocation>> {
        Ok(if self.eat_all(&["at", "top"]) {
            Some(MoveLocation::Top)
        } else if self.eat_all(&["at", "bottom"]) {
            Some(MoveLocation::Bottom)
        } else if self.eat("after") {
            Some(MoveLocation::After(self.ident()?))
        } else {
            self.after("before", Self::ident)?.map(MoveLocation::Before)
        })
    }
}
