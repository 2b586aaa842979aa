//! Between URIs and paths.

use std::path::{Path, PathBuf};

use lsp_types::Uri;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

/// Where buffers that are no files are taken to be. Nothing is written there.
const UNTITLED_FOLDER: &str = "/untitled";

/// Spelt as the driver spells it: links are resolved, except the file's own.
pub fn to_path(uri: &Uri) -> PathBuf {
    let decoded = percent_decode_str(uri.path().as_str()).decode_utf8_lossy();
    if !uri.as_str().starts_with("file:") {
        let name = Path::new(&*decoded).file_stem().unwrap_or("Untitled".as_ref());
        return Path::new(UNTITLED_FOLDER).join(name).with_extension("v");
    }
    let path = Path::new(if cfg!(windows) { decoded.trim_start_matches('/') } else { &decoded });
    let resolved = match path.is_dir() {
        true => path.canonicalize().ok(),
        false => {
            path.parent().zip(path.file_name()).and_then(|(folder, name)| Some(folder.canonicalize().ok()?.join(name)))
        }
    };
    resolved.unwrap_or_else(|| path.to_owned())
}

pub fn from_path(path: &Path) -> Option<Uri> {
    let mut text = path.to_str()?.to_owned();
    if cfg!(windows) {
        text = format!("/{}", text.trim_start_matches(r"\\?\").replace('\\', "/"));
    }
    format!("file://{}", utf8_percent_encode(&text, ESCAPED)).parse().ok()
}
