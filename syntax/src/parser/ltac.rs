//! The Ltac language.
//!
//! | Level | Forms |
//! | --- | --- |
//! | 5 | `fun`, `let` |
//! | 4 | `;` |
//! | 3 | `try`, `repeat`, `do`, … |
//! | 2 | `+`, `\|\|`, `tryif` |
//! | 1 | primitive tactics, calls, `match`, `first`, … |
//! | 0 | parentheses, `[> ]`, names and numbers |

use super::{Parsed, Parser};
use crate::lexer::TokenKind;
use crate::{
    BinderName, Dispatch, Expr, ExprKind, GoalArm, HypothesisPattern, LtacDefinition, MatchMode, MatchPattern, Message,
    Selector, Tactic, TacticKind, TermArm, TermMode,
};

const TOP_LEVEL: u8 = 5;
const SEQUENCE_LEVEL: u8 = 4;
pub(super) const TACTICAL_LEVEL: u8 = 3;
const CHOICE_LEVEL: u8 = 2;

impl Parser<'_> {
    pub fn tactic(&mut self) -> Parsed<Tactic> {
        self.tactic_at(TOP_LEVEL)
    }

    pub(super) fn tactic_at(&mut self, level: u8) -> Parsed<Tactic> {
        self.try_tactic_at(level)?.map_or_else(|| self.fail("a tactic"), Ok)
    }

    fn boxed_tactic(&mut self, level: u8) -> Parsed<Box<Tactic>> {
        self.tactic_at(level).map(Box::new)
    }

    fn tactic_node(&self, kind: TacticKind, start: usize) -> Tactic {
        Tactic::new(kind, self.span_from(start))
    }

    pub(super) fn try_tactic_at(&mut self, level: u8) -> Parsed<Option<Tactic>> {
        let outer = (self.in_tactic, self.in_pattern);
        (self.in_tactic, self.in_pattern) = (true, false);
        let tactic = self.nested(|parser| {
            let start = parser.position;
            parser.try_first_tactic(level)?.map(|first| parser.continue_tactic(first, start, level)).transpose()
        });
        (self.in_tactic, self.in_pattern) = outer;
        tactic
    }

    fn continue_tactic(&mut self, mut tactic: Tactic, start: usize, level: u8) -> Parsed<Tactic> {
        loop {
            let kind = if level >= CHOICE_LEVEL && self.eat("||") {
                TacticKind::OrElse(Box::new(tactic), self.boxed_tactic(CHOICE_LEVEL)?)
            } else if level >= CHOICE_LEVEL && self.eat("+") {
                TacticKind::Plus(Box::new(tactic), self.boxed_tactic(CHOICE_LEVEL)?)
            } else if level < SEQUENCE_LEVEL || !self.eat(";") {
                return Ok(tactic);
            } else if self.ahead(1).text != ">" && self.eat("[") {
                TacticKind::ThenDispatch(Box::new(tactic), self.dispatch()?)
            } else {
                TacticKind::Then(Box::new(tactic), self.boxed_tactic(TACTICAL_LEVEL)?)
            };
            tactic = self.tactic_node(kind, start);
            self.deepen()?;
        }
    }

    fn try_first_tactic(&mut self, level: u8) -> Parsed<Option<Tactic>> {
        let start = self.position;
        let mut kind = None;
        if level > 0 {
            kind = self.try_primitive()?;
        }
        if kind.is_none() && self.eat("(") {
            return self.until(")", Self::tactic).map(Some);
        }
        if kind.is_none() {
            kind = self.try_value()?;
        }
        if kind.is_none() {
            kind = self.try_tactical(level)?;
        }
        if kind.is_none() {
            kind = self.try_integer().map(TacticKind::Integer);
        }
        if kind.is_none()
            && let Some(head) = self.try_qualid()
        {
            let args = if level > 0 { self.many(Self::try_call_argument)? } else { Vec::new() };
            kind = Some(TacticKind::Call { head, args });
        }
        Ok(kind.map(|kind| self.tactic_node(kind, start)))
    }

    fn try_tactical(&mut self, level: u8) -> Parsed<Option<TacticKind>> {
        let word = self.advance().text.as_str();
        Ok(Some(match word {
            "[" if self.eat(">") => TacticKind::Dispatch(self.dispatch()?),
            "idtac" if level == 0 => TacticKind::Idtac(Vec::new()),
            "idtac" => TacticKind::Idtac(self.each(Self::try_message)),
            "fail" | "gfail" => TacticKind::Fail {
                global: word == "gfail",
                level: if level == 0 { None } else { self.try_natural_or_variable() },
                message: if level == 0 { Vec::new() } else { self.each(Self::try_message) },
            },
            "try" => TacticKind::Try(self.boxed_tactic(TACTICAL_LEVEL)?),
            "repeat" => TacticKind::Repeat(self.boxed_tactic(TACTICAL_LEVEL)?),
            "progress" => TacticKind::Progress(self.boxed_tactic(TACTICAL_LEVEL)?),
            "once" => TacticKind::Once(self.boxed_tactic(TACTICAL_LEVEL)?),
            "exactly_once" => TacticKind::ExactlyOnce(self.boxed_tactic(TACTICAL_LEVEL)?),
            "time" => {
                self.try_string();
                TacticKind::Time(self.boxed_tactic(TACTICAL_LEVEL)?)
            }
            "do" => TacticKind::Do(self.natural_or_variable()?, self.boxed_tactic(TACTICAL_LEVEL)?),
            "timeout" => TacticKind::Timeout(self.natural_or_variable()?, self.boxed_tactic(TACTICAL_LEVEL)?),
            "abstract" | "transparent_abstract" => {
                TacticKind::Abstract(self.boxed_tactic(CHOICE_LEVEL)?, self.after("using", Self::ident)?)
            }
            "only" => {
                let selector = self.try_selector()?;
                TacticKind::Only(self.required("a goal selector", selector)?, self.boxed_tactic(TACTICAL_LEVEL)?)
            }
            "tryif" => TacticKind::TryIf {
                condition: Box::new(self.until("then", Self::tactic)?),
                then_branch: Box::new(self.until("else", Self::tactic)?),
                else_branch: self.boxed_tactic(CHOICE_LEVEL)?,
            },
            "first" if self.eat("[") => TacticKind::First(self.alternatives()?),
            "solve" if self.eat("[") => TacticKind::Solve(self.alternatives()?),
            "fun" => TacticKind::Fun {
                params: self.until("=>", |parser| Ok(parser.each(Self::try_binder_name)))?,
                body: self.boxed_tactic(TOP_LEVEL)?,
            },
            "let" => TacticKind::Let {
                recursive: self.eat("rec"),
                bindings: self.until("in", |parser| parser.separated("with", Self::let_binding))?,
                body: self.boxed_tactic(TOP_LEVEL)?,
            },
            "match" => self.tactic_match(MatchMode::Match)?,
            "lazymatch" => self.tactic_match(MatchMode::Lazy)?,
            "multimatch" => self.tactic_match(MatchMode::Multi)?,
            _ => {
                self.position -= 1;
                return Ok(None);
            }
        }))
    }

    /// The forms that compute a value, and may be arguments without parentheses.
    fn try_value(&mut self) -> Parsed<Option<TacticKind>> {
        if self.at_context_filling() {
            return self.context_filling().map(|(name, term)| Some(TacticKind::Context(name, term)));
        }
        if self.ahead(1).text == ":" && self.ahead(2).text == "(" {
            return self.try_quotation();
        }
        Ok(Some(match self.advance().text.as_str() {
            "()" => TacticKind::Unit,
            "eval" if self.at_reduction() || (self.peek().kind == TokenKind::Ident && self.ahead(1).text == "in") => {
                TacticKind::Eval(self.until("in", Self::reduction)?, self.constr()?)
            }
            "type" if self.eat("of") => TacticKind::TypeOf(self.constr()?),
            "type_term" => TacticKind::TypeTerm(self.constr()?),
            "fresh" => TacticKind::Fresh(self.each(Self::try_fresh_part)),
            "numgoals" => TacticKind::NumGoals,
            _ => {
                self.position -= 1;
                return Ok(None);
            }
        }))
    }

    /// `constr:(…)` and its kin.
    fn try_quotation(&mut self) -> Parsed<Option<TacticKind>> {
        let word = self.peek().text.as_str();
        self.position += 3;
        let kind = match word {
            "constr" => TacticKind::Term(TermMode::Constr, self.term()?),
            "open_constr" => TacticKind::Term(TermMode::OpenConstr, self.term()?),
            "uconstr" => TacticKind::Term(TermMode::Uconstr, self.term()?),
            "ltac" => TacticKind::Quote(self.boxed_tactic(TOP_LEVEL)?),
            "reference" | "smart_global" => TacticKind::Term(TermMode::Constr, self.global()?),
            "ident" | "ipattern" => TacticKind::IntroPattern(self.simple_intro_pattern()?),
            "integer" | "int" | "natural" => {
                let value = self.try_integer();
                TacticKind::Integer(self.required("a number", value)?)
            }
            _ => {
                self.position -= 3;
                return Ok(None);
            }
        };
        self.expect(")")?;
        Ok(Some(kind))
    }

    fn try_call_argument(&mut self) -> Parsed<Option<Tactic>> {
        let start = self.position;
        let kind = match self.try_value()? {
            Some(value) => Some(value),
            None => self.try_constr()?.map(|term| match term.as_qualid() {
                Some(head) => TacticKind::Call { head, args: Vec::new() },
                None => TacticKind::Term(TermMode::Constr, term),
            }),
        };
        Ok(kind.map(|kind| self.tactic_node(kind, start)))
    }

    fn try_fresh_part(&mut self) -> Option<Message> {
        self.try_string().map(Message::String).or_else(|| self.try_ident().map(Message::Ident))
    }

    fn try_message(&mut self) -> Option<Message> {
        self.try_fresh_part().or_else(|| self.try_integer().map(Message::Integer))
    }

    /// What follows the bracket of `first [` or `solve [`.
    fn alternatives(&mut self) -> Parsed<Vec<Tactic>> {
        if self.eat("]") { Ok(Vec::new()) } else { self.until("]", |parser| parser.separated("|", Self::tactic)) }
    }

    /// What follows `; [` or `[>`.
    fn dispatch(&mut self) -> Parsed<Dispatch> {
        let mut dispatch = Dispatch { first: Vec::new(), repeated: None, last: Vec::new() };
        loop {
            let empty = Tactic::new(TacticKind::Idtac(Vec::new()), self.peek().span);
            let branch = self.try_tactic_at(TOP_LEVEL)?.unwrap_or(empty);
            if dispatch.repeated.is_some() {
                dispatch.last.push(branch);
            } else if self.eat("..") {
                dispatch.repeated = Some(Box::new(branch));
            } else {
                dispatch.first.push(branch);
            }
            if !self.eat("|") {
                return self.expect("]").map(|()| dispatch);
            }
        }
    }

    /// `name params := body`, or `::=`.
    pub fn ltac_definition(&mut self) -> Parsed<LtacDefinition> {
        let start = self.position;
        let (name, params, redefine) = (self.qualid()?, self.each(Self::try_binder_name), self.eat("::="));
        if !redefine {
            self.expect(":=")?;
        }
        let body = self.tactic()?.abstracted(params);
        Ok(LtacDefinition { name, redefine, body, text: self.text[self.span_from(start).range()].to_owned() })
    }

    fn let_binding(&mut self) -> Parsed<(BinderName, Tactic)> {
        let name = self.binder_name()?;
        let params = self.each(Self::try_binder_name);
        self.expect(":=")?;
        Ok((name, self.tactic()?.abstracted(params)))
    }

    fn tactic_match(&mut self, mode: MatchMode) -> Parsed<TacticKind> {
        let reverse = self.eat_all(&["reverse", "goal", "with"]);
        Ok(if reverse || self.eat_all(&["goal", "with"]) {
            TacticKind::MatchGoal { mode, reverse, arms: self.arms(Self::goal_arm)? }
        } else {
            let subject = Box::new(self.until("with", Self::tactic)?);
            let arm = |parser: &mut Self| {
                Ok(TermArm { pattern: parser.until("=>", Self::match_pattern)?, body: parser.tactic()? })
            };
            TacticKind::Match { mode, subject, arms: self.arms(arm)? }
        })
    }

    fn arms<T>(&mut self, arm: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        self.eat("|");
        self.until("end", |parser| parser.separated("|", arm))
    }

    fn any_term(&self) -> MatchPattern {
        MatchPattern::Term(Expr::new(ExprKind::Hole, self.peek().span))
    }

    fn goal_arm(&mut self) -> Parsed<GoalArm> {
        let anything = self.any_term();
        if self.eat_all(&["_", "=>"]) {
            return Ok(GoalArm { hypotheses: Vec::new(), conclusion: anything, body: self.tactic()? });
        }
        let bracketed = self.eat("[");
        let hypotheses = if self.at("|-") { Vec::new() } else { self.separated(",", Self::hypothesis_pattern)? };
        self.expect("|-")?;
        let conclusion = self.match_pattern()?;
        if bracketed {
            self.expect("]")?;
        }
        self.expect("=>")?;
        Ok(GoalArm { hypotheses, conclusion, body: self.tactic()? })
    }

    fn hypothesis_pattern(&mut self) -> Parsed<HypothesisPattern> {
        let name = self.binder_name()?;
        if !self.eat(":=") {
            self.expect(":")?;
            return Ok(HypothesisPattern { name, value: None, ty: self.match_pattern()? });
        }
        let bracketed = |parser: &mut Self| {
            parser.expect("[")?;
            let value = parser.until("]", Self::match_pattern)?;
            parser.expect(":")?;
            Ok((value, parser.match_pattern()?))
        };
        let (value, ty) = match self.attempt(bracketed)? {
            Some(parts) => parts,
            None => match self.match_pattern()? {
                MatchPattern::Term(Expr { kind: ExprKind::Cast { term, ty, .. }, .. }) => {
                    (MatchPattern::Term(*term), MatchPattern::Term(*ty))
                }
                value => (value, self.any_term()),
            },
        };
        Ok(HypothesisPattern { name, value: Some(value), ty })
    }

    fn match_pattern(&mut self) -> Parsed<MatchPattern> {
        if self.at_context_filling() {
            return self.context_filling().map(|(name, term)| MatchPattern::Context(Some(name), term));
        }
        if self.eat_all(&["context", "["]) {
            return Ok(MatchPattern::Context(None, self.until("]", Self::term)?));
        }
        self.term().map(MatchPattern::Term)
    }

    /// A goal selector with its colon.
    pub fn try_selector(&mut self) -> Parsed<Option<Selector>> {
        let selector = if self.eat_all(&["all", ":"]) || self.eat_all(&["par", ":"]) {
            Selector::All
        } else if self.eat_all(&["!", ":"]) {
            Selector::Single
        } else if self.ahead(2).text == "]" && self.ahead(3).text == ":" && self.eat("[") {
            Selector::Named(self.until(":", |parser| parser.until("]", Self::ident))?)
        } else if self.peek().kind == TokenKind::Number {
            let range = |parser: &mut Self| {
                let first = parser.natural()?;
                Ok((first, parser.after("-", Self::natural)?.unwrap_or(first)))
            };
            Selector::Ranges(self.until(":", |parser| parser.separated(",", range))?)
        } else {
            return Ok(None);
        };
        Ok(Some(selector))
    }
}

impl Tactic {
    /// `fun params => self`, or `self` without parameters.
    fn abstracted(self, params: Vec<BinderName>) -> Tactic {
        let Some(first) = params.first() else { return self };
        let span = first.span.to(self.span);
        Tactic::new(TacticKind::Fun { params, body: Box::new(self) }, span)
    }
}
