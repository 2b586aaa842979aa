//! The primitive tactics, one family to a file.

pub mod control;
pub mod reduction;
