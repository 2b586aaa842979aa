//! Writes a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use crate::Error;

pub fn write(path: &Path, contents: &[u8]) -> Result<(), Error> {
    replace(path, contents).map_err(|cause| Error::Unwritable(path.to_owned(), cause))
}

/// Fills a new file beside `path`, and renames it. A link is followed, and a device or a pipe is written in place.
fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
        return fs::write(path, contents);
    }
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let draft = target.with_added_extension(format!("{}.draft", std::process::id()));
    let mut file = File::create_new(&draft)?;
    let filled = file.write_all(contents).and_then(|()| file.sync_all());
    drop(file);
    // The first error is the one to report.
    filled.and_then(|()| fs::rename(&draft, &target)).inspect_err(|_| _ = fs::remove_file(&draft))
}
