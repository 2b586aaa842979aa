//! The `quod` binary and the driver, run on folders that the tests set up.

mod audit;
mod folder;
mod formats;
mod projects;
mod recovery;
mod reuse;
mod watch;
