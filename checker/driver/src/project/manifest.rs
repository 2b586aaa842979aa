//! `quod.toml`, as far as it bears on which files are checked.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::{ProjectError, files};

#[derive(Default, Deserialize)]
#[serde(default)]
struct Manifest {
    audit: AuditTable,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct AuditTable {
    exclude: Vec<String>,
}

/// The files and folders that the manifest in `root`, if there is one, excludes.
pub(super) fn excluded(root: &Path) -> Result<Vec<PathBuf>, ProjectError> {
    let path = root.join("quod.toml");
    if !path.is_file() {
        return Ok(Vec::new());
    }
    match toml::from_str::<Manifest>(&files::read_text(&path)?) {
        Ok(manifest) => Ok(manifest.audit.exclude.iter().map(|excluded| files::join(root, excluded)).collect()),
        Err(error) => Err(ProjectError::Malformed { path, reason: error.to_string().trim_end().to_owned() }),
    }
}
