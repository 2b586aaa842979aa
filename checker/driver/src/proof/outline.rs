//! The text of a proof without its comments and layout, and positions that do not depend on them.

use quod_syntax::{Span, significant_runs};

/// Offsets into `text` are *compact*. One blank stands for each gap, and a line break for the end of a sentence.
pub(super) struct Outline {
    pub text: String,
    /// For each stretch between gaps, where it starts in `text` and in the source.
    runs: Vec<(u32, u32)>,
}

impl Outline {
    pub fn new(source: &str, sentences: impl Iterator<Item = Span>) -> Option<Outline> {
        let mut outline = Outline { text: String::new(), runs: Vec::new() };
        for sentence in sentences {
            for run in significant_runs(source, sentence).ok()? {
                outline.runs.push((outline.text.len() as u32, run.start));
                outline.text += &source[run.range()];
                outline.text.push(if run.end == sentence.end { '\n' } else { ' ' });
            }
        }
        Some(outline)
    }

    /// An end belongs to the run that it ends, even if the next one starts there.
    fn translate(&self, span: Span, direction: impl Fn((u32, u32)) -> (u32, u32)) -> Span {
        let moved = |offset: u32, is_end: bool| {
            let count = self.runs.partition_point(|&run| direction(run).0 + u32::from(is_end) <= offset);
            let (from, to) = direction(self.runs[count.saturating_sub(1)]);
            to + offset.saturating_sub(from)
        };
        Span { start: moved(span.start, false), end: moved(span.end, true) }
    }

    pub fn compact(&self, span: Span) -> Span {
        self.translate(span, |(compact, source)| (source, compact))
    }

    pub fn expand(&self, span: Span) -> Span {
        self.translate(span, |run| run)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outline(source: &str) -> Outline {
        let next = |offset| quod_syntax::next_sentence(source, offset).unwrap().map(|sentence| sentence.span);
        Outline::new(source, std::iter::successors(next(0), |span| next(span.range().end))).unwrap()
    }

    #[test]
    fn positions_follow_the_words_through_a_new_layout() {
        let (old, new) = ("-apply f x. Qed.", "  - (* why *) apply\n  f (* \"*)\" *) x.\nQed.");
        assert_eq!(outline(old).text, outline(new).text);
        for (words, expected) in [("f x", "f (* \"*)\" *) x"), ("-", "-"), ("Qed.", "Qed.")] {
            let start = old.find(words).unwrap();
            let moved = outline(new).expand(outline(old).compact(Span::new(start, start + words.len())));
            assert_eq!(&new[moved.range()], expected);
        }
    }

    #[test]
    fn blanks_in_strings_and_ends_of_sentences_count() {
        assert_ne!(outline("idtac \"a b\".").text, outline("idtac \"a  b\".").text);
        assert_ne!(outline("auto. auto.").text, outline("auto.(* *)auto.").text);
    }
}
