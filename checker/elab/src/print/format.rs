//! Where a notation puts spaces and breaks: by its `format`, or else by the look of its symbols.

use quod_syntax::{NotationItem, NotationRule};

use super::layout::{Breaking, Doc, SPACE};

/// One element of a notation's layout.
enum Hunk {
    Fixed(Doc),
    /// The next variable, with what goes between its values if it is a list.
    Variable(Vec<Doc>),
    Open(Breaking, usize),
    Close,
}

/// Lays a notation out. `values` has for each variable its value, or the values of its list.
pub(super) fn arrange(rule: &NotationRule, values: Vec<Vec<Doc>>) -> Doc {
    let hunks = rule
        .format
        .as_deref()
        .map_or_else(|| default_hunks(&rule.items), |format| formatted_hunks(&rule.items, format));
    let (mut values, mut parts, mut open) = (values.into_iter(), Vec::new(), Vec::new());
    for hunk in hunks {
        match hunk {
            Hunk::Fixed(doc) => parts.push(doc),
            Hunk::Variable(separator) => parts.extend(Doc::separated(values.next().unwrap_or_default(), &separator)),
            Hunk::Open(breaking, indent) => open.push((breaking, indent, parts.len())),
            Hunk::Close => {
                let (breaking, indent, start) = open.pop().unwrap_or((Breaking::AsNeeded, 0, 0));
                let inside = parts.split_off(start);
                parts.push(Doc::boxed(breaking, indent, inside));
            }
        }
    }
    Doc::fill(0, parts)
}

/// How a symbol is spaced.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Variable,
    Operator,
    Comma,
    Opening,
    Closing,
    Word,
}

fn look(terminal: &str) -> Look {
    match (terminal.starts_with(['(', '[', '{']), terminal.ends_with([')', ']', '}'])) {
        _ if terminal.starts_with(['+', '*', '=', '-', '/', '<', '>', '@', '\\', '&', '~', '$']) => Look::Operator,
        _ if terminal.starts_with([',', ';']) => Look::Comma,
        (true, false) => Look::Opening,
        (false, true) => Look::Closing,
        _ => Look::Word,
    }
}

/// What stands between two symbols that have a variable after them.
fn gap(left: Look, right: Look) -> Doc {
    match (left, right) {
        (Look::Variable, Look::Comma | Look::Closing) | (Look::Opening, Look::Variable) => "".into(),
        (Look::Variable, Look::Operator) => " ".into(),
        (Look::Variable | Look::Comma | Look::Operator, _) => SPACE,
        (Look::Closing, right) if right != Look::Variable => Doc::Break { spaces: 0, offset: 0 },
        _ => " ".into(),
    }
}

fn default_hunks(items: &[NotationItem]) -> Vec<Hunk> {
    let is_terminal = |item: &NotationItem, text| matches!(item, NotationItem::Terminal(terminal) if *terminal == text);
    let (mut hunks, mut previous, mut rest) = (Vec::new(), None, items);
    while let [item, after @ ..] = rest {
        let is_trailing = rest.iter().all(|item| item.slot().is_none());
        let (own, symbol);
        (own, symbol, rest) = match (item, after) {
            // `{ x }` is spaced as one variable.
            (_, [NotationItem::Variable { .. }, close, after @ ..])
                if is_terminal(item, "{") && is_terminal(close, "}") =>
            {
                (
                    Look::Variable,
                    vec![Hunk::Fixed("{".into()), Hunk::Variable(Vec::new()), Hunk::Fixed("}".into())],
                    after,
                )
            }
            (NotationItem::Terminal(text), _) => (look(text), vec![Hunk::Fixed(text.as_str().into())], after),
            (NotationItem::Variable { .. }, _) => (Look::Variable, vec![Hunk::Variable(Vec::new())], after),
            (NotationItem::List { separator, .. }, _) => {
                let (mut between, mut left) = (Vec::new(), Look::Variable);
                for text in separator {
                    let is_attached = between.is_empty() && look(text) == Look::Operator;
                    between.extend((!is_attached).then(|| gap(left, look(text))));
                    between.push(text.as_str().into());
                    left = look(text);
                }
                between.push(gap(left, Look::Variable));
                (Look::Variable, vec![Hunk::Variable(between)], after)
            }
        };
        hunks.extend(previous.replace(own).map(|left| match is_trailing && left != Look::Variable {
            true => Hunk::Fixed(" ".into()),
            false => Hunk::Fixed(gap(left, own)),
        }));
        hunks.extend(symbol);
    }
    hunks
}

/// The words of a format, each with the number of spaces before it beyond the one that separates it.
/// A quoted word may contain spaces.
fn words(mut format: &str) -> impl Iterator<Item = (usize, &str)> {
    std::iter::from_fn(move || {
        let trimmed = format.trim_start_matches(' ');
        let spaces = (format.len() - trimmed.len()).saturating_sub(1);
        let is_directive = trimmed.starts_with("'[") || trimmed.starts_with("'/");
        let quoted = trimmed.get(1..).and_then(|inside| inside.find('\'')).filter(|_| is_directive).map(|end| end + 2);
        let word;
        (word, format) = trimmed.split_at(quoted.or_else(|| trimmed.find(' ')).unwrap_or(trimmed.len()));
        (!word.is_empty()).then_some((spaces, word))
    })
}

/// The box or break that a word of a format stands for, if it is not a symbol.
fn directive(word: &str, spaces: usize) -> Option<Hunk> {
    let inside = word.strip_prefix('\'')?.strip_suffix('\'')?;
    let indent = inside.len() - inside.trim_end().len();
    Some(match inside.trim_end() {
        "[" => Hunk::Open(Breaking::AsNeeded, indent),
        "[hv" => Hunk::Open(Breaking::Together, indent),
        "[v" => Hunk::Open(Breaking::Always, indent),
        "]" => Hunk::Close,
        "/" => Hunk::Fixed(Doc::Break { spaces, offset: indent }),
        "//" => Hunk::Fixed(Doc::Newline),
        _ => return None,
    })
}

/// The format has the notation's symbols in order, so each word that is no directive is the next of them.
fn formatted_hunks(items: &[NotationItem], format: &str) -> Vec<Hunk> {
    let (mut hunks, mut items, mut words) = (Vec::new(), items.iter(), words(format));
    let padding = |spaces| Doc::from(" ".repeat(spaces));
    while let Some((spaces, word)) = words.next() {
        let directive = directive(word, spaces);
        if !matches!(directive, Some(Hunk::Fixed(_))) {
            hunks.push(Hunk::Fixed(padding(spaces)));
        }
        hunks.extend(directive.or_else(|| {
            Some(match items.next()? {
                NotationItem::Terminal(text) => Hunk::Fixed(text.as_str().into()),
                NotationItem::Variable { .. } => Hunk::Variable(Vec::new()),
                NotationItem::List { separator, .. } => {
                    let mut between = Vec::new();
                    for (spaces, word) in words.by_ref() {
                        match self::directive(word, spaces) {
                            Some(Hunk::Fixed(line_break)) => between.push(line_break),
                            _ if word == ".." => {
                                between.push(padding(spaces));
                                break;
                            }
                            Some(_) => between.push(padding(spaces)),
                            None => between.extend([padding(spaces), word.trim_matches('\'').into()]),
                        }
                    }
                    // The separator again, and the last variable.
                    words.by_ref().filter(|(_, word)| self::directive(word, 0).is_none()).nth(separator.len());
                    Hunk::Variable(between)
                }
            })
        }));
    }
    hunks
}
