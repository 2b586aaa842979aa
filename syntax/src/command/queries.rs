//! What follows the leading words of the commands that print.

use super::assembly::joined;
use super::heads::{listing, query};
use crate::parser::{Parsed, Parser};
use crate::{Command, Listing, Located, Query, Search, SearchCondition, SearchPlace, Shown, SyntaxError};

impl Parser<'_> {
    pub(super) fn locate(&mut self, among: Located) -> Parsed<Command> {
        Ok(query(Query::Locate(among, self.global()?)))
    }

    pub(super) fn show(&mut self) -> Parsed<Command> {
        Ok(query(Query::Show(self.try_ident().map_or_else(|| Shown::Goals(self.try_natural()), Shown::NamedGoal))))
    }

    pub(super) fn print_hint(&mut self) -> Parsed<Command> {
        if self.at(".") {
            return self.abort(SyntaxError::unsupported("lists of the hints for the current goal", self.peek().span));
        }
        Ok(listing(if self.eat("*") { Listing::Hints(None) } else { Listing::HintsFor(self.qualid()?) }))
    }

    /// An option or a table, after `Test` or `Print Table`.
    pub(super) fn tested_option(&mut self) -> Parsed<Command> {
        let Some(table) = self.try_option_table() else {
            let words = [vec![self.ident()?], self.each(Self::try_ident)].concat();
            return Ok(listing(Listing::Option(joined(&words))));
        };
        if self.at("for") {
            return self.abort(SyntaxError::unsupported("tests of one entry of a table", self.peek().span));
        }
        Ok(listing(Listing::Table(table)))
    }

    pub(super) fn search(&mut self) -> Parsed<Command> {
        let conditions = self.search_conditions()?;
        self.search_in_modules(conditions)
    }

    /// The forms of `Search` that take one pattern.
    pub(super) fn search_at(&mut self, place: SearchPlace) -> Parsed<Command> {
        let condition = SearchCondition::Mentions(place, self.constr()?);
        self.search_in_modules(vec![condition])
    }

    fn search_in_modules(&mut self, conditions: Vec<SearchCondition>) -> Parsed<Command> {
        let inside = if self.eat("inside") || self.eat("in") { self.each(Self::try_qualid) } else { Vec::new() };
        let outside = if self.eat("outside") { self.each(Self::try_qualid) } else { Vec::new() };
        Ok(query(Query::Search(Search { conditions, inside, outside })))
    }

    fn search_conditions(&mut self) -> Parsed<Vec<SearchCondition>> {
        let conditions = self.nested(|parser| parser.many(Self::try_search_condition))?;
        self.non_empty("something to search for", conditions)
    }

    fn try_search_condition(&mut self) -> Parsed<Option<SearchCondition>> {
        if self.at("inside") || self.at("outside") {
            return Ok(None);
        }
        let is_negated = self.eat("-");
        let condition = if self.eat("[") {
            SearchCondition::Any(self.until("]", |parser| parser.separated("|", Self::search_conditions))?)
        } else {
            let place = self.search_place()?;
            match self.try_constr()? {
                Some(pattern) => SearchCondition::Mentions(place, pattern),
                None if is_negated => return self.fail("a term"),
                None => return Ok(None),
            }
        };
        Ok(Some(if is_negated { SearchCondition::Not(Box::new(condition)) } else { condition }))
    }

    fn search_place(&mut self) -> Parsed<SearchPlace> {
        let span = self.peek().span;
        if self.eat_all(&["is", ":"]) {
            return self.abort(SyntaxError::unsupported("searches by the kind of declaration", span));
        }
        let mut words = ["head", "hyp", "concl", "headhyp", "headconcl"].into_iter();
        let word = words.find(|word| self.eat_all(&[word, ":"])).unwrap_or_default();
        Ok(SearchPlace::Within {
            hypotheses: !word.ends_with("concl"),
            conclusion: !word.ends_with("hyp"),
            at_head: word.starts_with("head"),
        })
    }
}
