//! `quod lsp`.

use std::io;

use quod_driver::Caching;
use quod_server::lsp::{LibrarySources, Options};

use crate::arguments::Lsp;
use crate::check::cache_directory;

/// How many digits of the build's identity name the folder of its library's sources.
const IDENTITY_DIGITS: usize = 16;

/// Tells whether the editor has asked for the shutdown.
pub fn run(Lsp { common, .. }: &Lsp) -> io::Result<bool> {
    let caching = if common.no_cache { Caching::Off } else { Caching::Memory };
    let cache = cache_directory().unwrap_or_else(|| std::env::temp_dir().join("quod"));
    let folder = cache.join(format!("library-{}", &quod_stdlib::IDENTITY.to_string()[..IDENTITY_DIGITS]));
    let options = Options {
        built_in: quod_stdlib::built_in(),
        library: LibrarySources { files: quod_stdlib::SOURCES, folder: std::path::absolute(folder)? },
        flags: common.flags(),
        settings: common.settings(caching),
    };
    quod_server::lsp::run(options, io::stdin(), io::stdout())
}
