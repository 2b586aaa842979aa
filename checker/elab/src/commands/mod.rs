//! The commands that change the state or ask about it.

pub mod notation;
