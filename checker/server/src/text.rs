//! A text, and positions in it as the editor counts them.

use std::sync::Arc;

use line_index::{LineCol, LineIndex, WideEncoding, WideLineCol};
use lsp_types::{Position, Range, TextDocumentContentChangeEvent, TextEdit};
use quod_syntax::Span;

/// The unit of columns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16,
}

pub struct Text {
    pub contents: Arc<str>,
    lines: LineIndex,
    encoding: Encoding,
}

impl Text {
    pub fn new(contents: Arc<str>, encoding: Encoding) -> Text {
        Text { lines: LineIndex::new(&contents), contents, encoding }
    }

    /// A position past the end of its line or of the text means that end, and one inside a character its start.
    pub fn offset(&self, Position { line, character }: Position) -> u32 {
        let Some(range) = self.lines.line(line) else { return self.contents.len() as u32 };
        let text = self.contents[range].trim_end_matches('\n');
        let text = text.strip_suffix('\r').unwrap_or(text);
        let col = character.min(text.len() as u32);
        let column = match self.encoding {
            Encoding::Utf8 => col,
            Encoding::Utf16 => {
                self.lines.to_utf8(WideEncoding::Utf16, WideLineCol { line, col }).map_or(col, |it| it.col)
            }
        };
        u32::from(range.start()) + text.floor_char_boundary(column as usize) as u32
    }

    pub fn position(&self, offset: u32) -> Position {
        let place: LineCol = self.lines.line_col((self.contents.floor_char_boundary(offset as usize) as u32).into());
        let wide = self.lines.to_wide(WideEncoding::Utf16, place).filter(|_| self.encoding == Encoding::Utf16);
        Position { line: place.line, character: wide.map_or(place.col, |wide| wide.col) }
    }

    pub fn range(&self, span: Span) -> Range {
        Range { start: self.position(span.start), end: self.position(span.end) }
    }

    pub fn span(&self, range: Range) -> Span {
        let (start, end) = (self.offset(range.start), self.offset(range.end));
        Span { start: start.min(end), end: start.max(end) }
    }

    pub fn whole(&self) -> Span {
        Span::new(0, self.contents.len())
    }

    /// The edit that puts `new_text` in place of `span`, with the line breaks that the text has.
    pub fn edit(&self, span: Span, new_text: &str) -> TextEdit {
        let line_break = if self.contents.contains("\r\n") { "\r\n" } else { "\n" };
        TextEdit { range: self.range(span), new_text: new_text.replace('\n', line_break) }
    }

    /// The text after a change, and where the new part is.
    pub fn changed(&self, change: &TextDocumentContentChangeEvent) -> (Text, Span) {
        let old = change.range.map_or(self.whole(), |range| self.span(range)).range();
        let contents = [&self.contents[..old.start], &change.text, &self.contents[old.end..]].concat();
        let unchanged = self.contents[old.clone()].bytes().zip(change.text.bytes()).take_while(|(old, new)| old == new);
        let new = Span::new(old.start + unchanged.count(), old.start + change.text.len());
        (Text::new(contents.into(), self.encoding), new)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_round_trip_and_are_clamped() {
        for (encoding, column) in [(Encoding::Utf8, 6), (Encoding::Utf16, 3)] {
            let text = Text::new("a\r\nα𝔸b\r\n".into(), encoding);
            assert_eq!(text.position(9), Position::new(1, column));
            assert_eq!(text.offset(Position::new(1, column)), 9);
            assert_eq!(text.offset(Position::new(1, column - 1)), 5);
            assert_eq!(text.offset(Position::new(1, u32::MAX)), 10);
            assert_eq!(text.offset(Position::new(9, 0)), 12);
        }
    }
}
