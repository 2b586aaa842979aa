//! The parser, through its public interface.

mod commands;
mod script;
mod sentences;
mod tactics;
mod terms;
