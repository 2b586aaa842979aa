//! What a script declares, and where.

use quod_syntax::{RawSentence, SentenceClass, Span};

use super::{Token, comments, line_before, sentences, tokens};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SymbolKind {
    Definition,
    /// A function that its own sentence may mention.
    Fixpoint,
    Theorem,
    Axiom,
    Variable,
    Inductive,
    Record,
    Constructor,
    Field,
    Abbreviation,
    Tactic,
    Module,
    Section,
}

pub struct Symbol<'t> {
    pub kind: SymbolKind,
    pub name: Token<'t>,
    /// Its dotted name in the file. Sections are no part of it.
    pub local: String,
    /// The sentence that declares it.
    pub sentence: Span,
    /// With its proof, or with all that a module or a section contains.
    pub extent: Span,
    /// The position of the module, the section or the type that it is in.
    pub parent: Option<usize>,
    /// From the end of the token before it to its first token.
    gap: Span,
}

/// `Include M`, or `Module N := M`.
pub struct Inclusion<'t> {
    /// What the names of `source` get before them. It is empty or ends with a period.
    pub prefix: String,
    pub source: Token<'t>,
}

pub struct Outline<'t> {
    text: &'t str,
    /// In source order.
    pub symbols: Vec<Symbol<'t>>,
    pub inclusions: Vec<Inclusion<'t>>,
    /// The modules and sections that are open.
    open: Vec<usize>,
}

const MODIFIERS: &[&str] = &["Local", "Global", "Program", "Polymorphic", "Monomorphic", "Combined", "Declare", "Time"];

fn kind_of(keyword: &str) -> Option<SymbolKind> {
    Some(match keyword {
        "Definition" | "Example" | "Instance" | "Scheme" => SymbolKind::Definition,
        "Fixpoint" | "CoFixpoint" | "Function" => SymbolKind::Fixpoint,
        "Theorem" | "Lemma" | "Fact" | "Remark" | "Corollary" | "Proposition" | "Property" => SymbolKind::Theorem,
        "Axiom" | "Axioms" | "Parameter" | "Parameters" | "Conjecture" => SymbolKind::Axiom,
        "Variable" | "Variables" | "Hypothesis" | "Hypotheses" | "Context" | "Let" => SymbolKind::Variable,
        "Inductive" | "CoInductive" | "Variant" => SymbolKind::Inductive,
        "Record" | "Structure" | "Class" => SymbolKind::Record,
        "Notation" => SymbolKind::Abbreviation,
        "Ltac" => SymbolKind::Tactic,
        "Module" => SymbolKind::Module,
        "Section" => SymbolKind::Section,
        _ => return None,
    })
}

/// The tokens of a command from its keyword on, each with the depth of brackets after it.
fn command<'t>(text: &'t str, sentence: Span) -> Vec<(Token<'t>, i32)> {
    let nested = tokens(text, sentence).into_iter().scan(0, |depth, token| {
        *depth += token.nesting();
        Some((token, *depth))
    });
    nested.skip_while(|(token, depth)| *depth > 0 || !token.is_name() || MODIFIERS.contains(&token.text)).collect()
}

impl<'t> Outline<'t> {
    pub fn new(text: &'t str) -> Outline<'t> {
        let mut outline = Outline { text, symbols: Vec::new(), inclusions: Vec::new(), open: Vec::new() };
        // The symbols that the next proof belongs to.
        let (mut proved, mut previous_end) = (0..0, 0);
        for RawSentence { span, class } in sentences(text) {
            if class == SentenceClass::Command {
                let count = outline.symbols.len();
                outline.add_command(span, Span { start: previous_end, end: span.start });
                if outline.symbols.len() > count || text[span.range()].starts_with("Goal") {
                    proved = count..outline.symbols.len();
                }
            } else if class != SentenceClass::Query {
                outline.symbols[proved.clone()].iter_mut().for_each(|symbol| symbol.extent.end = span.end);
            }
            outline.open.iter().for_each(|&block| outline.symbols[block].extent.end = span.end);
            previous_end = span.end;
        }
        outline
    }

    fn prefix(&self) -> String {
        let modules = self.open.iter().map(|&block| &self.symbols[block]).rfind(|it| it.kind == SymbolKind::Module);
        modules.map(|module| format!("{}.", module.local)).unwrap_or_default()
    }

    fn add(&mut self, kind: SymbolKind, name: Token<'t>, sentence: Span, gap: Span, owner: Option<usize>) -> usize {
        let (local, parent) = (self.prefix() + name.text, owner.or(self.open.last().copied()));
        let extent = if owner.is_some() { name.span } else { sentence };
        self.symbols.push(Symbol { kind, name, local, sentence, extent, parent, gap });
        self.symbols.len() - 1
    }

    fn add_command(&mut self, sentence: Span, gap: Span) {
        let words = command(self.text, sentence);
        let Some(((keyword, _), rest)) = words.split_first() else { return };
        match (keyword.text, kind_of(keyword.text)) {
            ("End", _) => self.open.pop().into_iter().for_each(|block| self.symbols[block].extent.end = sentence.end),
            ("Include", _) => self.include(self.prefix(), rest),
            (_, Some(kind @ (SymbolKind::Module | SymbolKind::Section))) => self.add_block(kind, rest, sentence, gap),
            (keyword, Some(kind @ (SymbolKind::Axiom | SymbolKind::Variable))) if keyword != "Let" => {
                let mut is_naming = true;
                for &(token, depth) in rest {
                    match token.text {
                        ":" if depth == 0 => break,
                        "(" | "{" | "[" if depth == 1 => is_naming = true,
                        _ if is_naming && token.is_name() => drop(self.add(kind, token, sentence, gap, None)),
                        _ => is_naming = false,
                    }
                }
            }
            (_, Some(kind)) => self.add_declarations(kind, &words, sentence, gap),
            (_, None) => {}
        }
    }

    fn include(&mut self, prefix: String, sources: &[(Token<'t>, i32)]) {
        let heads = sources.split(|(token, _)| token.text == "+").filter_map(|it| it.iter().find(|it| it.0.is_name()));
        self.inclusions.extend(heads.map(|&(source, _)| Inclusion { prefix: prefix.clone(), source }));
    }

    fn add_block(&mut self, kind: SymbolKind, words: &[(Token<'t>, i32)], sentence: Span, gap: Span) {
        let is_name = |token: &Token| token.is_name() && !matches!(token.text, "Type" | "Import" | "Export");
        let Some(name) = words.iter().map(|(token, _)| *token).find(is_name) else { return };
        let block = self.add(kind, name, sentence, gap, None);
        // Each `with` of a signature has a `:=` of its own.
        let mut constraints = 0;
        let body = words.iter().position(|&(token, depth)| {
            constraints += i32::from(depth == 0) * (i32::from(token.text == "with") - i32::from(token.text == ":="));
            constraints < 0
        });
        match body {
            Some(body) => self.include(format!("{}.", self.symbols[block].local), &words[body..]),
            None if self.text[sentence.range()].starts_with("Declare") => {}
            None => self.open.push(block),
        }
    }

    /// `words` start with the keyword. Names follow it, `with`, and what starts a constructor or a field.
    fn add_declarations(&mut self, kind: SymbolKind, words: &[(Token<'t>, i32)], sentence: Span, gap: Span) {
        let is_type = matches!(kind, SymbolKind::Inductive | SymbolKind::Record);
        let (mut owner, mut has_body, mut in_notations) = (None, false, false);
        for (index, &(before, depth)) in words.iter().enumerate() {
            in_notations = (in_notations || before.text == "where") && before.text != "with";
            let starts_body = depth == 0 && before.text == ":=" && !std::mem::replace(&mut has_body, true);
            let Some(&(name, _)) = words.get(index + 1).filter(|(name, _)| name.is_name() && !in_notations) else {
                continue;
            };
            let is_defined =
                || words[index + 1..].iter().find(|it| !it.0.is_name()).is_some_and(|it| it.0.text == ":=");
            let is_mutual = before.text == "with" && depth == 0 && (kind != SymbolKind::Tactic || is_defined());
            // A comment may stand before the bar of a constructor, or after the semicolon before a field.
            let near = if before.text == "|" { index.saturating_sub(1) } else { index };
            let inner_gap = Span { start: words[near].0.span.end, end: words[near + 1].0.span.start };
            if index == 0 || is_mutual {
                owner = Some(self.add(kind, name, sentence, if index == 0 { gap } else { inner_gap }, None));
                has_body = false;
            } else if is_type && has_body && depth == 0 && (starts_body || before.text == "|") {
                self.add(SymbolKind::Constructor, name, sentence, inner_gap, owner);
            } else if kind == SymbolKind::Record && has_body && depth == 1 && matches!(before.text, "{" | ";") {
                self.add(SymbolKind::Field, name, sentence, inner_gap, owner);
            }
        }
    }

    /// The symbol whose name is written at `span`.
    pub fn declared_at(&self, span: Span) -> Option<&Symbol<'t>> {
        Some(&self.symbols[self.symbols.binary_search_by_key(&span, |symbol| symbol.name.span).ok()?])
    }

    /// The comment that ends on the line above a symbol, or on its own line, without its stars and its indentation.
    pub fn documentation(&self, symbol: &Symbol) -> Option<String> {
        let comment = comments(self.text, symbol.gap).last()?;
        let between = &self.text[comment.span.range().end..symbol.gap.range().end];
        let indentation = line_before(self.text, comment.span.start);
        if between.matches('\n').count() > 1 || !indentation.trim().is_empty() {
            return None;
        }
        let inside = comment.text.strip_prefix('(')?.strip_suffix(')')?.trim_matches('*').trim();
        Some(inside.lines().map(str::trim).collect::<Vec<_>>().join("\n")).filter(|text| !text.is_empty())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_nested_and_mutual_declarations() {
        let text = "Module M. Section S. Variables (a b : nat) (c : a = b).
            #[local] Fixpoint f n := match n with O => 0 | S m => g m end with g n := 0.
            End S. Inductive t (x : {y | y = 0}) := A | B : t x with u := | C where \"x\" := y.
            Record r := make { p : nat; q : p = p }. Ltac go := apply f with x; auto. End M.
            Module N := M. Lemma l : True. Proof. exact I. Qed. Fail Definition no := no.";
        let outline = Outline::new(text);
        let names: Vec<&str> = outline.symbols.iter().map(|symbol| symbol.local.as_str()).collect();
        assert_eq!(names.join(" "), "M M.S M.a M.b M.c M.f M.g M.t M.A M.B M.u M.C M.r M.make M.p M.q M.go N l");
        assert_eq!(&text[outline.symbols[18].extent.range()], "Lemma l : True. Proof. exact I. Qed.");
        assert!(text[outline.symbols[0].extent.range()].ends_with("End M."));
        assert_eq!((outline.inclusions[0].prefix.as_str(), outline.inclusions[0].source.text), ("N.", "M"));
    }
}
