//! Terms by level: walks the rule trees of an entry, and fits Gallina's own forms in at their levels.
//!
//! A term at level `n` starts with a rule of level at most `n`, trying the highest first, and continues with rules of
//! level at most `n`, trying the lowest first. Like Rocq, the parser forgives a level that is too high where no other
//! reading exists, which is what makes `A /\ forall x, B` a term.

use super::{Expected, Failed, Parsed, Parser, with_stack};
use crate::grammar::tree::{Entry, Node, Operand};
use crate::grammar::{BRACES, TOP_LEVEL};
use crate::{Binder, Expr, ExprKind, Name, NotationItem, NotationKey, NotationRule, NotationUse, Slot, VariableKind};
use std::ops::RangeInclusive;

const POSTFIX_LEVEL: u32 = 1;
pub(super) const APPLICATION_LEVEL: u32 = 10;
pub(super) const CAST_LEVEL: u32 = 100;

/// What an operand has read.
enum Value {
    Term(Expr),
    Binders(Vec<Binder>),
    /// The rest of the list that the previous value starts.
    Rest(Vec<Value>),
}

/// Where a walk down a rule tree has ended.
enum Outcome<'a> {
    Rule(&'a NotationRule),
    Parentheses,
}

/// A term after an attempt to continue it.
pub(super) enum Continued {
    Yes(Expr),
    No(Expr),
}

/// All that decides whether a term starts somewhere.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Sought {
    position: usize,
    entry: Option<Name>,
    level: u32,
    in_pattern: bool,
    in_tactic: bool,
}

impl<'a> Parser<'a> {
    /// An operand is looked for at two levels, so without a memory each `(` before a mistake would double the time.
    pub(super) fn try_term_in(&mut self, entry: Option<Name>, level: u32) -> Parsed<Option<Expr>> {
        let Some(rules) = self.grammar.entry(entry) else { return Ok(None) };
        self.nested(|parser| {
            let Parser { position, steps, in_pattern, in_tactic, .. } = *parser;
            let sought = Sought { position, entry, level, in_pattern, in_tactic };
            if parser.absent_terms.contains(&sought) {
                return Ok(None);
            }
            if let Some(first) = parser.try_prefix(rules, entry.is_none(), level)? {
                return parser.continue_term(first, position, entry, level).map(Some);
            }
            if parser.steps > steps {
                parser.absent_terms.insert(sought);
            }
            Ok(None)
        })
    }

    fn try_prefix(&mut self, rules: &'a Entry, is_main: bool, level: u32) -> Parsed<Option<Expr>> {
        // A notation may start like one of Gallina's own forms, as `if x is p then …` does.
        let shadows_gallina = is_main && matches!(self.peek().text.as_str(), "if" | "let" | "fun" | "forall" | "match");
        let start = self.position;
        let mut values = Vec::new();
        for (_, root) in rules.prefixes.iter().rev().skip_while(|(own_level, _)| *own_level > level) {
            let outcome = if shadows_gallina {
                values.clear();
                self.attempt(|parser| parser.walk(root, &mut values, false))?.flatten()
            } else {
                self.walk(root, &mut values, false)?
            };
            if let Some(outcome) = outcome {
                return self.finish(outcome, values, start).map(Some);
            }
        }
        if is_main { self.try_gallina(level) } else { Ok(None) }
    }

    fn continue_term(&mut self, mut term: Expr, start: usize, entry: Option<Name>, level: u32) -> Parsed<Expr> {
        let Some(rules) = self.grammar.entry(entry) else { return Ok(term) };
        loop {
            let continued = match entry {
                None => self.continue_main(rules, term, start, level)?,
                Some(_) => self.continue_by_rule(rules, term, start, 0..=level)?,
            };
            match continued {
                Continued::Yes(longer) => term = longer,
                Continued::No(whole) => return Ok(whole),
            }
            self.deepen()?;
        }
    }

    /// One continuation in the main entry, where a notation goes before Gallina's own form of the same level.
    fn continue_main(&mut self, rules: &'a Entry, mut term: Expr, start: usize, level: u32) -> Parsed<Continued> {
        type Form<'a> = fn(&mut Parser<'a>, Expr, usize) -> Parsed<Continued>;
        let forms: [(u32, Form<'a>); 3] =
            [(POSTFIX_LEVEL, Self::postfix), (APPLICATION_LEVEL, Self::application), (CAST_LEVEL, Self::cast)];
        let mut lowest = 0;
        for (form_level, form) in forms.into_iter().take_while(|(form_level, _)| *form_level <= level) {
            let continued = match self.continue_by_rule(rules, term, start, lowest..=form_level)? {
                Continued::No(same) => form(self, same, start)?,
                longer => longer,
            };
            match continued {
                Continued::No(same) => term = same,
                longer => return Ok(longer),
            }
            lowest = form_level + 1;
        }
        self.continue_by_rule(rules, term, start, lowest..=level)
    }

    fn continue_by_rule(
        &mut self,
        rules: &'a Entry,
        term: Expr,
        start: usize,
        levels: RangeInclusive<u32>,
    ) -> Parsed<Continued> {
        let mut values = Vec::new();
        let candidates = rules.suffixes.iter().take_while(|(level, _)| level <= levels.end());
        for (_, root) in candidates.filter(|(level, _)| level >= levels.start()) {
            if let Some(outcome) = self.walk(root, &mut values, false)? {
                values.insert(0, Value::Term(term));
                return self.finish(outcome, values, start).map(Continued::Yes);
            }
        }
        Ok(Continued::No(term))
    }

    /// Follows a path from `node` to the end of a rule. Terminals can be taken back, and give `None`; an operand
    /// cannot. `started` says that something of the rule has been read.
    fn walk(&mut self, node: &'a Node, values: &mut Vec<Value>, started: bool) -> Parsed<Option<Outcome<'a>>> {
        if node.in_parentheses && self.in_pattern && self.at("|") {
            self.or_pattern(values)?;
        }
        let next = self.peek().text;
        // `?x` is never a use of a notation that has the symbol `?`.
        if let Some((_, child)) = node.terminals.iter().find(|(text, _)| *text == next)
            && !self.at_marked_ident()
        {
            self.position += 1;
            if let Some(outcome) = with_stack(|| self.walk(child, values, true))? {
                return Ok(Some(outcome));
            }
            self.position -= 1;
        }
        for (operand, child) in &node.operands {
            if let Some(outcome) = self.try_operand(operand, child, values)? {
                return Ok(Some(outcome));
            }
        }
        if !started {
            return Ok(None);
        }
        if let Some(rule) = &node.rule {
            return Ok(Some(Outcome::Rule(rule)));
        }
        if node.in_parentheses && self.eat(")") {
            return Ok(Some(Outcome::Parentheses));
        }
        for (operand, child) in &node.operands {
            if let Operand::One(VariableKind::Term { entry, .. }) = *operand
                && let Some(outcome) =
                    self.try_operand(&Operand::One(VariableKind::Term { entry, level: u32::MAX }), child, values)?
            {
                return Ok(Some(outcome));
            }
        }
        self.note_choices(node);
        Ok(None)
    }

    fn note_choices(&mut self, node: &Node) {
        if node.in_parentheses {
            self.note(Expected::Token(")"));
        }
        for (text, _) in &node.terminals {
            self.note(Expected::Token(text.as_str()));
        }
        for (operand, _) in &node.operands {
            let is_term = matches!(operand, Operand::One(VariableKind::Term { .. }) | Operand::Rest { .. });
            self.note(Expected::Phrase(if is_term { "a term" } else { "a name" }));
        }
    }

    /// Reads `operand`, if it starts here, and then the rest of a rule from `child`.
    fn try_operand(
        &mut self,
        operand: &Operand,
        child: &'a Node,
        values: &mut Vec<Value>,
    ) -> Parsed<Option<Outcome<'a>>> {
        let start = self.position;
        let value = match operand {
            Operand::One(kind) => self.try_variable(*kind)?,
            Operand::OpenBinders => self.try_open_binders()?.map(Value::Binders),
            Operand::Rest { kind, separator } => {
                // In `x , .. , y , z`, the list leaves its last element to `z`.
                let is_followed = child.terminals.iter().any(|(text, _)| separator.first() == Some(text));
                self.try_rest(*kind, separator, is_followed && child.terminals.len() == 1 && child.rule.is_none())?
            }
        };
        let Some(value) = value else { return Ok(None) };
        values.push(value);
        if let Some(outcome) = with_stack(|| self.walk(child, values, true))? {
            return Ok(Some(outcome));
        }
        // Nothing fits after the operand, so it may go on above its level.
        if let Operand::One(VariableKind::Term { entry, .. }) = *operand
            && let Some(Value::Term(term)) = values.pop()
        {
            values.push(Value::Term(self.continue_term(term, start, entry, u32::MAX)?));
            return self.walk(child, values, true)?.ok_or(Failed).map(Some);
        }
        if let Operand::One(VariableKind::Pattern { level: ..TOP_LEVEL, is_strict }) = *operand {
            values.pop();
            self.position = start;
            return self.try_operand(
                &Operand::One(VariableKind::Pattern { level: TOP_LEVEL, is_strict }),
                child,
                values,
            );
        }
        Err(Failed)
    }

    fn try_variable(&mut self, kind: VariableKind) -> Parsed<Option<Value>> {
        let binder = |binder| Value::Binders(vec![binder]);
        Ok(match kind {
            VariableKind::Term { entry, level } => self.try_term_in(entry, level)?.map(Value::Term),
            VariableKind::Ident => self.try_ident().map(|ident| binder(Binder::untyped(ident.into()))),
            VariableKind::Name => self.try_binder_name().map(Binder::untyped).map(binder),
            VariableKind::Global => self.try_qualid().map(Expr::reference).map(Value::Term),
            VariableKind::Bigint => self.try_numeral()?.map(Value::Term),
            VariableKind::Binder => self.try_open_binder()?.map(Value::Binders),
            VariableKind::ClosedBinder => self.try_binder()?.map(Value::Binders),
            VariableKind::Pattern { level, .. } => self.try_pattern(level)?.map(Binder::from_pattern).map(binder),
        })
    }

    fn try_rest(&mut self, kind: VariableKind, separator: &[Name], leaves_last: bool) -> Parsed<Option<Value>> {
        let separator: Vec<&str> = separator.iter().map(Name::as_str).collect();
        let mut elements = Vec::new();
        let mut ends = vec![self.position];
        loop {
            let element = match (self.try_variable(kind)?, kind) {
                (None, VariableKind::Term { entry, .. }) if !separator.is_empty() => {
                    self.try_term_in(entry, u32::MAX)?.map(Value::Term)
                }
                (element, _) => element,
            };
            let Some(element) = element else { break };
            elements.push(element);
            ends.push(self.position);
            if !self.eat_all(&separator) {
                break;
            }
        }
        // A separator that no element follows is the terminal after the list.
        let took_all = ends.last() == Some(&self.position);
        elements.truncate(elements.len().saturating_sub(usize::from(leaves_last && took_all)));
        self.position = ends[elements.len()];
        Ok((!elements.is_empty()).then_some(Value::Rest(elements)))
    }

    /// Turns the pattern just read into the first of `p | q | …`.
    fn or_pattern(&mut self, values: &mut Vec<Value>) -> Parsed<()> {
        let Some(Value::Term(first)) = values.pop() else { return self.fail("a pattern") };
        let span = first.span.to(self.advance().span);
        let mut alternatives = vec![first];
        alternatives.extend(self.separated("|", |parser| parser.pattern(TOP_LEVEL))?);
        values.push(Value::Term(Expr::new(ExprKind::Or(alternatives), span.to(self.span_from(0)))));
        Ok(())
    }

    fn finish(&mut self, outcome: Outcome<'_>, mut values: Vec<Value>, start: usize) -> Parsed<Expr> {
        let rule = match outcome {
            Outcome::Rule(rule) => rule,
            Outcome::Parentheses => {
                return match values.pop() {
                    Some(Value::Term(term)) => Ok(term),
                    _ => self.fail("a term"),
                };
            }
        };
        let span = self.span_from(start);
        let mut notation = notation_use(rule, values);
        if rule.key.entry.is_none() {
            // `-1` is one literal, but `-(1)` and `-0` apply the notation.
            if let [Expr { kind: ExprKind::Numeral(numeral), span: digits }] = &mut notation.terms[..]
                && rule.key.text == "- _"
                && digits.end == span.end
                && !numeral.negative
                && numeral.digits.bits() > 0
            {
                numeral.negative = true;
                return Ok(Expr::new(ExprKind::Numeral(numeral.clone()), span));
            }
            self.merge_braces(rule, &mut notation);
        }
        Ok(Expr::new(ExprKind::Notation(Box::new(notation)), span))
    }

    /// Reads `_ + _` on two uses of `{ _ }` as `{ _ } + { _ }`, if there is such a notation.
    fn merge_braces(&self, rule: &NotationRule, notation: &mut NotationUse) {
        if !notation.terms.iter().any(is_braced) {
            return;
        }
        let mut terms = notation.terms.iter();
        let mut braced = rule.items.iter().flat_map(|item| {
            let is_braced = item.slot() == Some(Slot::Term) && terms.next().is_some_and(is_braced);
            let blanks = match item {
                NotationItem::Terminal(_) => 0,
                NotationItem::Variable { .. } => 1,
                NotationItem::List { .. } => 2,
            };
            std::iter::repeat_n(is_braced, blanks)
        });
        let words =
            rule.key.text.split(' ').map(|word| if word == "_" && braced.next() == Some(true) { BRACES } else { word });
        let key = NotationKey { entry: None, text: words.collect::<Vec<_>>().join(" ").into() };
        if self.grammar.rule(key).is_some() {
            notation.key = key;
            for term in notation.terms.iter_mut().filter(|term| is_braced(term)) {
                if let ExprKind::Notation(braces) = &mut term.kind
                    && let Some(inside) = braces.terms.pop()
                {
                    *term = inside;
                }
            }
        }
    }
}

fn is_braced(term: &Expr) -> bool {
    matches!(&term.kind, ExprKind::Notation(notation)
        if notation.key.entry.is_none() && notation.key.text == BRACES && notation.terms.len() == 1)
}

/// Sorts the values read along a rule's path into its slots.
fn notation_use(rule: &NotationRule, values: Vec<Value>) -> NotationUse {
    let mut notation = NotationUse::new(rule.key, Vec::new());
    let mut values = values.into_iter().peekable();
    for slot in rule.items.iter().filter_map(NotationItem::slot) {
        match slot {
            Slot::TermList => notation.term_lists.push(Vec::new()),
            Slot::BinderList => notation.binder_lists.push(Vec::new()),
            Slot::Term | Slot::Binder => {}
        }
        let first = values.next();
        let rest = match values.next_if(|value| matches!(value, Value::Rest(_))) {
            Some(Value::Rest(rest)) => rest,
            _ => Vec::new(),
        };
        for value in first.into_iter().chain(rest) {
            match (value, notation.term_lists.last_mut(), notation.binder_lists.last_mut()) {
                (Value::Term(term), Some(list), _) if slot == Slot::TermList => list.push(term),
                (Value::Term(term), ..) => notation.terms.push(term),
                (Value::Binders(binders), _, Some(list)) if slot == Slot::BinderList => list.extend(binders),
                (Value::Binders(binders), ..) => notation.binders.extend(binders),
                (Value::Rest(_), ..) => {}
            }
        }
    }
    notation
}
