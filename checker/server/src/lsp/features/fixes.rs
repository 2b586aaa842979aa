//! Quick fixes: a missing `Require`, a near name, missing match arms, and bullets for open goals.

use lsp_types::{CodeActionParams, Uri};
use quod_driver::{Code, Diagnostic, Goals};
use quod_syntax::{RawSentence, SentenceClass, Span};
use serde_json::{Value, json};

use super::BRIEFLY;
use crate::lsp::question::{Answer, File, Question};
use crate::lsp::script::{Outline, SymbolKind, indentation, line_before, sentences, tokens};

struct Fix {
    title: String,
    edit: (Span, String),
}

fn point(offset: u32) -> Span {
    Span { start: offset, end: offset }
}

/// The words in backquotes in the notes that start with `opening`.
fn quoted<'d>(error: &'d Diagnostic, opening: &'d str) -> impl Iterator<Item = &'d str> {
    error.notes.iter().filter(move |note| note.starts_with(opening)).flat_map(|note| note.split('`').skip(1).step_by(2))
}

/// Puts `lines` before the token at `offset`, indented by `extra` more than that token's line.
fn lines_before(text: &str, offset: u32, extra: &str, lines: &[String]) -> (Span, String) {
    let (indentation, before) = (indentation(text, offset), line_before(text, offset));
    let block: String = lines.iter().map(|line| format!("{indentation}{extra}{line}\n")).collect();
    match before.trim_end().len() {
        0 => (point(offset - before.len() as u32), block),
        length => {
            (Span { start: offset - (before.len() - length) as u32, end: offset }, format!("\n{block}{indentation}"))
        }
    }
}

/// After the `Require`s that open the file, or else before all.
fn add_require(text: &str, command: String) -> Fix {
    let is_require = |it: &RawSentence| ["Require", "From"].iter().any(|word| text[it.span.range()].starts_with(word));
    let edit = match sentences(text).take_while(is_require).last() {
        Some(last) => (point(last.span.end), format!("\n{command}")),
        None => (point((text.len() - text.trim_start_matches('\u{feff}').len()) as u32), format!("{command}\n")),
    };
    Fix { title: format!("Add `{command}`"), edit }
}

fn unknown_name(file: &File, uri: &Uri, error: &Diagnostic) -> Vec<Fix> {
    let text = file.draft.text();
    let is_unknown = |name: &str| error.message.split(' ').any(|word| word.trim_end_matches('.') == name);
    let Some(name) = tokens(text, error.span).into_iter().rfind(|it| it.is_name() && is_unknown(it.text)) else {
        return Vec::new();
    };
    let mut fixes = Vec::new();
    for other in file.question.project_files(uri).unwrap_or_default().iter().map(|other| &other.draft) {
        let is_possible = other.unit() != file.draft.unit() && !other.requires(file.draft.unit());
        let declares = || {
            Outline::new(other.text()).symbols.iter().any(|it| it.local == name.text && it.kind != SymbolKind::Section)
        };
        if is_possible && other.text().contains(name.base().text) && declares() {
            fixes.push(add_require(text, format!("Require Import {}.", other.unit())));
        }
    }
    fixes.extend(quoted(error, "`Require").map(|command| add_require(text, command.to_owned())));
    let replace = |near: &str| Fix { title: format!("Change to `{near}`"), edit: (name.span, near.to_owned()) };
    fixes.extend(quoted(error, "Did you mean").map(replace));
    fixes
}

fn missing_arms(text: &str, error: &Diagnostic) -> Option<Fix> {
    let mut patterns: Vec<&str> = error.notes.iter().filter_map(|note| note.strip_prefix("| ")).collect();
    if patterns.is_empty() {
        patterns.push(error.message.split_once("found for ")?.1);
    }
    let words = tokens(text, error.span);
    let end = words.last().filter(|word| word.text == "end")?.span.start;
    let arms: Vec<String> = patterns.iter().map(|pattern| format!("| {pattern} => _")).collect();
    let title = if arms.len() == 1 { "Add the missing arm" } else { "Add the missing arms" };
    Some(Fix { title: title.into(), edit: lines_before(text, end, "", &arms) })
}

/// The bullets and braces that are open at `offset`, outermost first.
fn open_bullets(text: &str, offset: u32) -> Vec<&str> {
    let mut open: Vec<&str> = Vec::new();
    for RawSentence { span, class } in sentences(text).take_while(|sentence| sentence.span.end <= offset) {
        let (step, brace) = (&text[span.range()], open.iter().rposition(|it| *it == "{"));
        match class {
            SentenceClass::Step if step.starts_with(['-', '+', '*']) => {
                let sibling =
                    open.iter().rposition(|it| *it == step).filter(|&it| brace.is_none_or(|brace| brace < it));
                open.truncate(sibling.unwrap_or(open.len()));
                open.push(step);
            }
            SentenceClass::Step if step.ends_with('{') => open.push("{"),
            SentenceClass::Step if step == "}" => open.truncate(brace.unwrap_or(0)),
            SentenceClass::Step | SentenceClass::Query | SentenceClass::Command => {}
            _ => open.clear(),
        }
    }
    open
}

/// The steps that give up every open goal, each under its own bullet.
fn skeleton(goals: &Goals, mut open: Vec<&str>) -> Vec<String> {
    let mut lines = Vec::new();
    let mut levels = goals.unfocused.iter().map(|(before, after)| before.len() + after.len());
    let mut focused = goals.focused.len();
    loop {
        let margin = "  ".repeat(open.len());
        if focused == 1 && !open.is_empty() {
            lines.push(format!("{margin}admit."));
        } else {
            let mut bullets = (1..).flat_map(|length| ["-", "+", "*"].map(|bullet| bullet.repeat(length)));
            let fresh = bullets.find(|bullet| !open.contains(&bullet.as_str())).unwrap_or_default();
            lines.extend(std::iter::repeat_n(format!("{margin}{fresh} admit."), focused));
        }
        let Some((bullet, waiting)) = open.pop().zip(levels.next()) else { return lines };
        let margin = "  ".repeat(open.len());
        if bullet == "{" {
            lines.push(format!("{margin}}}"));
            focused = waiting;
        } else {
            lines.extend(std::iter::repeat_n(format!("{margin}{bullet} admit."), waiting));
            focused = 0;
        }
    }
}

/// `Qed` becomes `Admitted`, so that the file checks while the new goals wait.
fn open_goals(file: &File, ending: Span) -> Answer<Option<Fix>> {
    let text = file.draft.text();
    let Some(goals) = file.inspector().moment(ending.start, false)?.goals else { return Ok(None) };
    let lines = skeleton(&goals, open_bullets(text, ending.start));
    if lines.is_empty() || !matches!(&text[ending.range()], "Qed." | "Defined.") {
        return Ok(None);
    }
    let (span, steps) = lines_before(text, ending.start, "  ", &lines);
    let edit = (span.to(ending), format!("{steps}{}Admitted.", &text[span.range().end..ending.range().start]));
    Ok(Some(Fix { title: "Add bullets for the open goals".into(), edit }))
}

pub fn code_actions(question: &Question, params: CodeActionParams) -> Answer<Vec<Value>> {
    let uri = &params.text_document.uri;
    let file = question.file(uri, BRIEFLY)?;
    let (selected, mut actions) = (file.text.span(params.range), Vec::new());
    for error in
        file.draft.diagnostics().iter().filter(|it| it.span.start <= selected.end && selected.start <= it.span.end)
    {
        let fixes = match error.code {
            Code::UnknownName => unknown_name(&file, uri, error),
            Code::MissingArm => Vec::from_iter(missing_arms(file.draft.text(), error)),
            Code::IncompleteProof => Vec::from_iter(open_goals(&file, error.span)?),
            _ => Vec::new(),
        };
        for Fix { title, edit: (span, text) } in fixes {
            actions.push(json!({
                "title": title,
                "kind": lsp_types::CodeActionKind::QUICKFIX,
                "diagnostics": [file.text.diagnostic(error)],
                "edit": {"changes": {uri.as_str(): [file.text.edit(span, &text)]}},
            }));
        }
    }
    Ok(actions)
}
