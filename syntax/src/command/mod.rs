//! Sentences. Controls, attributes and proof steps are read here; commands go to the LALRPOP grammar.

mod assembly;
mod fragments;
pub(crate) mod heads;
mod imports;
mod obligation;
mod queries;
mod reader;
mod settings;

lalrpop_util::lalrpop_mod!(grammar, "/command/grammar.rs");

use crate::lexer::TokenKind;
use crate::parser::{Parsed, Parser};
use crate::{Attribute, Command, Control, Ident, Selector, Sentence, Span, SyntaxError};
use reader::{Reader, Terminal};

pub(crate) fn sentence(mut parser: Parser<'_>, span: Span, in_proof: bool) -> Result<Sentence, SyntaxError> {
    let controls = parser.run(|parser| parser.many(Parser::try_control))?;
    let attributes = parser.run(Parser::attributes)?;
    let selector = parser.run(Parser::try_selector)?;
    let start = parser.position;
    let head = heads::find(parser.words());
    let mut universes = Vec::new();
    let command = match head {
        Some((spelling, None)) => Command::Unsupported(spelling.into()),
        Some((spelling, Some(terminal))) => {
            let head_span = parser.peek().span;
            parser.position += spelling.split(' ').count();
            let command = if let Terminal::Read(read) = terminal {
                parser.complete(|parser| parser.until(".", read))?
            } else {
                let reader = Reader::new(parser, terminal);
                let command = reader.command()?;
                universes = reader.into_universes();
                command
            };
            match (command, selector) {
                (Command::Query { query, .. }, selector) => Command::Query { selector, query },
                (command, None) => command,
                (_, Some(_)) => {
                    return Err(SyntaxError::new(format!("`{spelling}` takes no goal selector"), head_span));
                }
            }
        }
        None if in_proof && attributes.is_empty() => parser.complete(|parser| parser.proof_step(selector))?,
        None => return Err(parser.unexpected(start, vec!["a command".into()])),
    };
    Ok(Sentence { controls, attributes, universes, command, span })
}

impl Parser<'_> {
    fn try_control(&mut self) -> Parsed<Option<Control>> {
        let control = match self.peek().text.as_str() {
            "Fail" => Control::Fail,
            "Succeed" => Control::Succeed,
            "Time" => Control::Time,
            _ => return Ok(self.after("Timeout", Self::natural)?.map(Control::Timeout)),
        };
        self.advance();
        Ok(Some(control))
    }

    fn attributes(&mut self) -> Parsed<Vec<Attribute>> {
        let mut attributes = Vec::new();
        loop {
            if self.eat("#[") {
                attributes.extend(self.attribute_list("]")?);
            } else if let Some(name) = heads::prefix_attribute(&self.peek().text, Some(&self.ahead(1).text)) {
                let name = Ident { name: name.into(), span: self.advance().span };
                attributes.push(Attribute { name, value: None, nested: Vec::new() });
            } else {
                return Ok(attributes);
            }
        }
    }

    fn attribute_list(&mut self, close: &'static str) -> Parsed<Vec<Attribute>> {
        if self.eat(close) {
            return Ok(Vec::new());
        }
        self.nested(|parser| parser.until(close, |parser| parser.separated(",", Self::attribute)))
    }

    fn attribute(&mut self) -> Parsed<Attribute> {
        let name =
            if self.at("using") { Ident { name: self.peek().text, span: self.advance().span } } else { self.ident()? };
        let value = self.after("=", |parser| match parser.try_string() {
            Some(text) => Ok(text),
            None => parser.ident().map(|word| word.name.to_string()),
        })?;
        Ok(Attribute { name, value, nested: self.after("(", |parser| parser.attribute_list(")"))?.unwrap_or_default() })
    }

    fn proof_step(&mut self, selector: Option<Selector>) -> Parsed<Command> {
        if self.eat("{") {
            return Ok(Command::OpenBrace(selector));
        }
        if selector.is_none() && self.eat("}") {
            return Ok(Command::CloseBrace);
        }
        // The keywords in scope decide how a bullet such as `+++` falls into tokens.
        if selector.is_none() && self.peek().text.starts_with(['-', '+', '*']) {
            let parts =
                self.each(|parser| (parser.peek().kind != TokenKind::End).then(|| parser.advance().text.as_str()));
            return Ok(Command::Bullet(parts.concat().into()));
        }
        let tactic = self.tactic()?;
        let use_default = self.eat("...");
        if !use_default {
            self.expect(".")?;
        }
        Ok(Command::Tactic { selector, tactic, use_default })
    }
}
