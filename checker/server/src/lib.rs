//! The protocols through which editors and other programs use the checker.

mod framing;
pub mod lsp;
pub mod service;
mod text;

pub use framing::Framing;
