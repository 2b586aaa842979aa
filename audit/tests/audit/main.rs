//! The audit on environments that are built by hand.

mod assumptions;
mod bundles;
mod digests;
mod explicit;
mod lock;
mod lock_format;
mod lock_meaning;
mod memory;
mod names;
#[path = "../../../kernel/tests/kernel/notation.rs"]
mod notation;
mod obligations;
mod policy;
mod project;
