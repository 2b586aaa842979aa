//! The protocols through which editors and other programs use the checker.

pub mod lsp;
pub mod service;
mod text;
