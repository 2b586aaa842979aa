//! `Set` and `Unset`.

use quod_kernel::Name;
use quod_syntax::OptionValue;

use super::Run;
use crate::Result;

impl Run<'_> {
    pub(super) fn set_option(&mut self, _name: Name, _value: &OptionValue) -> Result<()> {
        todo!()
    }
}
