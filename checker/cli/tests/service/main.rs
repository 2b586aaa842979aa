//! `quod serve` over its protocol, on folders that the tests set up.

mod client;
#[cfg(unix)]
mod confinement;
mod isolation;
mod petanque;
mod verdicts;
