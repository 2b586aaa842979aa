//! Which names of a sentence are bound in that sentence.

use super::Token;

/// Names after these are bound, bare or in brackets.
const BINDING_WORDS: &[&str] = &["forall", "exists", "exists2", "fun", "fix", "cofix", "let", "λ", "∀", "∃"];

/// After these, so are the names inside any pattern.
const PATTERN_WORDS: &[&str] = &["as", "intro", "intros", "let", "eqn", "'"];

/// These end a run of binders.
const OTHER_KEYWORDS: &[&str] =
    &["in", "with", "if", "then", "else", "match", "end", "return", "by", "using", "at", "struct", "where"];

/// The commands whose name is followed by parameters.
const HEADERS: &[&str] = &[
    "Definition",
    "Example",
    "Let",
    "Fixpoint",
    "CoFixpoint",
    "Function",
    "Theorem",
    "Lemma",
    "Fact",
    "Remark",
    "Corollary",
    "Proposition",
    "Property",
    "Inductive",
    "CoInductive",
    "Variant",
    "Record",
    "Structure",
    "Class",
    "Instance",
    "Ltac",
    "Notation",
];

/// The tokens of a sentence, with the depth of brackets outside each.
struct Sentence<'s, 't> {
    tokens: &'s [Token<'t>],
    depths: Vec<i32>,
}

impl Sentence<'_, '_> {
    fn text(&self, index: usize) -> &str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    fn is_plain(&self, index: usize) -> bool {
        let text = self.text(index);
        let is_keyword = [BINDING_WORDS, PATTERN_WORDS, OTHER_KEYWORDS, HEADERS].iter().any(|it| it.contains(&text));
        text == "_" || (self.tokens.get(index).is_some_and(Token::is_name) && !is_keyword)
    }

    /// The token before the names and the whole brackets that precede `index`.
    fn lead(&self, index: usize) -> Option<usize> {
        let is_bracket = |at: usize| self.depths[at] == self.depths[index] && "()[]{}".contains(self.text(at));
        (0..index).rfind(|&at| self.depths[at] <= self.depths[index] && !is_bracket(at) && !self.is_plain(at))
    }

    /// Where what starts at `index` ends: with the bracket, the arm or the constructor that it is in.
    fn scope_end(&self, index: usize) -> usize {
        let depth = self.depths[index];
        let ends = |&at: &usize| self.depths[at] < depth || (self.depths[at] == depth && self.text(at) == "|");
        (index + 1..self.tokens.len()).find(ends).unwrap_or(self.tokens.len())
    }

    /// The end of the scope of the binders that follow `lead`, if it introduces any.
    fn introduced_by(&self, lead: usize) -> Option<usize> {
        let is_command = |words: &[&str]| self.tokens.iter().take(3).any(|token| words.contains(&token.text));
        let starts_tactic = lead == 0 || matches!(self.text(lead - 1), ";" | "[" | "|" | "try" | "now" | "by");
        match self.text(lead) {
            "exists" if starts_tactic => None,
            "struct" => Some(lead + 2),
            word if BINDING_WORDS.contains(&word) || PATTERN_WORDS.contains(&word) => Some(self.scope_end(lead)),
            word if HEADERS.contains(&word) => Some(self.tokens.len()),
            "with" if self.depths[lead] == 0 && is_command(&["Fixpoint", "Inductive"]) => Some(self.tokens.len()),
            "|" | ":=" if self.depths[lead] == 0 && is_command(&["Inductive", "CoInductive", "Variant"]) => {
                Some(self.scope_end(lead))
            }
            _ => None,
        }
    }

    /// In `(x y : T)`, `{x : T | P}` or `(x := v)`.
    fn typed_group(&self, index: usize) -> Option<usize> {
        let (opener, after) = (self.lead(index)?, (index..).find(|&at| !self.is_plain(at))?);
        match (self.text(opener), self.text(after)) {
            ("(" | "{" | "[", ":" | ":=" | "}") | ("{", "|") => {}
            _ => return None,
        }
        let names_hypothesis = matches!(self.text(opener.wrapping_sub(1)), "assert" | "enough" | "set" | "pose");
        let own_end = match (self.text(opener), self.text(after)) {
            (_, ":=") => Some(index + 1),
            _ if names_hypothesis => Some(index + 1),
            ("{", ":" | "|") => Some(self.scope_end(opener + 1).max(self.closer(opener))),
            _ => None,
        };
        self.lead(opener).and_then(|lead| self.introduced_by(lead)).or(own_end)
    }

    fn closer(&self, opener: usize) -> usize {
        (opener + 1..self.tokens.len()).find(|&at| self.depths[at] <= self.depths[opener]).unwrap_or(self.tokens.len())
    }

    /// The bracket or the `match` that `index` is in.
    fn enclosing(&self, index: usize) -> Option<usize> {
        (0..index).rfind(|&at| self.depths[at] < self.depths[index])
    }

    /// In an introduction pattern, a destructuring `let`, or the pattern of an arm of Gallina.
    fn pattern(&self, index: usize) -> Option<usize> {
        let nested =
            std::iter::successors(Some(index), |&at| self.enclosing(at).filter(|&it| "([".contains(self.text(it))));
        let outermost = nested.clone().last()?;
        let is_typed = |at: usize| self.lead(at).is_some_and(|lead| matches!(self.text(lead), ":" | ":="));
        if !nested.clone().any(is_typed)
            && let Some(lead) = nested.filter_map(|at| self.lead(at)).find(|&it| PATTERN_WORDS.contains(&self.text(it)))
        {
            return Some(self.scope_end(lead));
        }
        let keyword = self.enclosing(outermost).filter(|&at| self.text(at) == "match")?;
        let is_level = |at: usize| self.depths[at] == self.depths[outermost];
        let start = (keyword..outermost).rfind(|&at| is_level(at) && matches!(self.text(at), "|" | "with" | "=>"))?;
        let arrow = (outermost..self.closer(keyword)).find(|&at| is_level(at) && self.text(at) == "=>")?;
        let is_ltac = (start..arrow).any(|at| self.text(at) == "|-" || self.text(at).starts_with('?'))
            || self.text(keyword + 1) == "goal"
            || self.text(0).starts_with(char::is_lowercase)
            || self.tokens.iter().take(2).any(|token| token.text == "Ltac");
        (self.text(start) != "=>" && !is_ltac).then(|| self.scope_end(arrow))
    }

    /// The end of its scope, if the name at `index` is a binder.
    fn binds(&self, index: usize, is_constructor: bool) -> Option<usize> {
        let bare = || self.introduced_by(self.lead(index)?);
        let equation = || (self.text(index.wrapping_sub(2)) == "eqn").then(|| self.scope_end(index));
        let pattern = || self.pattern(index).filter(|_| !is_constructor);
        self.typed_group(index).or_else(bare).or_else(equation).or_else(pattern)
    }
}

/// The position of the binder of the name at `index`, which may be that name itself. A pattern cannot bind a name that
/// `is_constructor`. The names that the sentence declares are the caller's to rule out.
pub fn binder_of(tokens: &[Token], index: usize, is_constructor: bool) -> Option<usize> {
    let depth = |outside: &mut i32, token: &Token| {
        let before = std::mem::replace(outside, *outside + token.nesting());
        Some(before.min(*outside))
    };
    let (sentence, name) = (Sentence { tokens, depths: tokens.iter().scan(0, depth).collect() }, tokens[index].text);
    let covers =
        |&at: &usize| tokens[at].text == name && sentence.binds(at, is_constructor).is_some_and(|end| index < end);
    (0..=index).rfind(covers).filter(|_| !name.contains('.'))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lsp::script::tokens;
    use quod_syntax::Span;

    /// `b` for each `x` that is bound, and `f` for each that is free.
    fn marks(text: &str) -> String {
        let tokens = tokens(text, Span::new(0, text.len()));
        let named = (0..tokens.len()).filter(|&index| tokens[index].text == "x");
        named.map(|index| if binder_of(&tokens, index, false).is_some() { 'b' } else { 'f' }).collect()
    }

    #[test]
    fn binders_reach_to_the_end_of_their_brackets() {
        for (text, expected) in [
            ("Definition d (y x : nat) := x.", "bb"),
            ("Definition d (y : x) := (x : nat).", "ff"),
            ("Definition d := (fun x => x) x.", "bbf"),
            ("Lemma l : x = x -> forall (y : nat) x, x = y.", "ffbb"),
            ("Definition d := match x with | S (S x) => x | _ => x end.", "fbbf"),
            ("Definition d := let (y, x) := p in x.", "bb"),
            ("Definition d := ({x : nat | x = 0}, x).", "bbf"),
            ("Inductive t := A (x : nat) : p x | B : p x.", "bbf"),
            ("destruct x as [y | [x z]]; apply x.", "fbb"),
            ("apply (f x) with (x := x).", "fbf"),
            ("exists x; intros y; exact x.", "ff"),
            ("match goal with H : p x |- _ => exact x end.", "ff"),
        ] {
            assert_eq!(marks(text), expected, "{text}");
        }
    }
}
