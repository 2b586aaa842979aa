//! The `quod` binary and the driver, run on folders that the tests set up.

mod audit;
mod bundles;
mod cache;
mod explicit;
mod folder;
mod formats;
mod gate;
mod jobs;
mod language;
mod limits;
mod lock;
mod lsp;
mod modules;
mod obligations;
mod pages;
mod profile;
mod projects;
mod recovery;
mod reuse;
mod saved;
mod shell;
mod watch;
