//! Sections.

use quod_syntax::Ident;

use super::State;
use super::frame::FrameKind;

impl State {
    pub(crate) fn begin_section(&mut self, name: Ident) {
        self.open(FrameKind::Section, name);
        self.sections_begun += 1;
    }
}
