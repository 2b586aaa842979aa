//! Boxes of text that are broken into lines to fit the margin.

use quod_kernel::with_stack;

const MARGIN: usize = 78;

/// No line is indented further, however deep its box.
const DEEPEST_INDENT: usize = 50;

/// When the breaks of a box become new lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breaking {
    /// Each one that is followed by more than fits on the line.
    AsNeeded,
    /// All of them, unless the whole box fits.
    Together,
    Always,
}

#[derive(Clone, Debug)]
pub enum Doc {
    Text(String),
    /// This many spaces, or a new line that is indented by `offset` more than the box.
    Break {
        spaces: usize,
        offset: usize,
    },
    Newline,
    /// Its lines are indented from the column at which it opens.
    Box {
        breaking: Breaking,
        indent: usize,
        width: usize,
        parts: Vec<Doc>,
    },
}

/// A space at which the line may break.
pub const SPACE: Doc = Doc::Break { spaces: 1, offset: 0 };

impl<T: Into<String>> From<T> for Doc {
    fn from(text: T) -> Doc {
        Doc::Text(text.into())
    }
}

/// `fill![2; a, b]` is a box with that indentation that breaks as needed; the parts are documents or strings.
macro_rules! fill {
    ($indent:expr; $($part:expr),* $(,)?) => {
        $crate::print::layout::Doc::fill($indent, vec![$($crate::print::layout::Doc::from($part)),*])
    };
}
pub(crate) use fill;

impl Doc {
    pub fn boxed(breaking: Breaking, indent: usize, parts: Vec<Doc>) -> Doc {
        Doc::Box { breaking, indent, width: parts.iter().map(Doc::width).sum(), parts }
    }

    pub fn fill(indent: usize, parts: Vec<Doc>) -> Doc {
        Doc::boxed(Breaking::AsNeeded, indent, parts)
    }

    pub fn parenthesized(self) -> Doc {
        fill![1; "(", self, ")"]
    }

    /// `items` with `separator` between them, to be put in a box.
    pub fn separated(items: impl IntoIterator<Item = Doc>, separator: &[Doc]) -> Vec<Doc> {
        let mut parts = Vec::new();
        for item in items {
            if !parts.is_empty() {
                parts.extend_from_slice(separator);
            }
            parts.push(item);
        }
        parts
    }

    /// Its length on one line.
    fn width(&self) -> usize {
        match self {
            Doc::Text(text) => text.chars().count(),
            Doc::Break { spaces, .. } => *spaces,
            Doc::Newline => MARGIN,
            Doc::Box { width, .. } => *width,
        }
    }

    pub fn render(self) -> String {
        let mut page = Page { text: String::new(), column: 0 };
        page.write_box(Breaking::AsNeeded, 0, &[self]);
        page.text
    }
}

struct Page {
    text: String,
    column: usize,
}

impl Page {
    fn pad(&mut self, spaces: usize) {
        self.text.extend(std::iter::repeat_n(' ', spaces));
        self.column += spaces;
    }

    fn new_line(&mut self, indent: usize) {
        self.text.push('\n');
        self.column = 0;
        self.pad(indent.min(DEEPEST_INDENT));
    }

    fn write_box(&mut self, breaking: Breaking, indent: usize, parts: &[Doc]) {
        let indent = self.column + indent;
        let overflows = self.column + parts.iter().map(Doc::width).sum::<usize>() > MARGIN;
        for (position, part) in parts.iter().enumerate() {
            match *part {
                Doc::Text(ref text) => {
                    self.text.push_str(text);
                    self.column += part.width();
                }
                Doc::Newline => self.new_line(indent),
                Doc::Break { spaces, offset } => {
                    let run =
                        parts[position + 1..].iter().take_while(|next| matches!(next, Doc::Text(_) | Doc::Box { .. }));
                    let breaks = match breaking {
                        Breaking::AsNeeded => self.column + spaces + run.map(Doc::width).sum::<usize>() > MARGIN,
                        Breaking::Together => overflows,
                        Breaking::Always => true,
                    };
                    if breaks { self.new_line(indent + offset) } else { self.pad(spaces) }
                }
                Doc::Box { breaking, indent, ref parts, .. } => with_stack(|| self.write_box(breaking, indent, parts)),
            }
        }
    }
}
