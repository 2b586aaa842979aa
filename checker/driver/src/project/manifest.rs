//! `quod.toml`. A key that it does not know is an error, since a misspelt one would switch a check off.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;
use toml::Spanned;

use super::{ProjectError, files};

pub(crate) const NAME: &str = "quod.toml";

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Manifest {
    pub audit: AuditTable,
    #[serde(rename = "obligation")]
    pub obligations: Vec<ObligationTable>,
    /// What the spans refer to.
    #[serde(skip)]
    pub text: Arc<str>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct AuditTable {
    pub allow: Vec<Spanned<String>>,
    exclude: Vec<String>,
    pub require_lock: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ObligationTable {
    pub id: Spanned<String>,
    pub statement: Spanned<String>,
    #[serde(default)]
    pub discharged_by: Vec<Spanned<String>>,
}

impl Manifest {
    /// That of the project at `root`, or else an empty one.
    pub fn read(root: &Path) -> Result<Manifest, ProjectError> {
        let path = root.join(NAME);
        let Some(text) = files::read_text_if_present(&path)? else { return Ok(Manifest::default()) };
        match toml::from_str(&text) {
            Ok(manifest) => Ok(Manifest { text, ..manifest }),
            Err(error) => Err(ProjectError::Malformed { path, reason: error.to_string().trim_end().to_owned() }),
        }
    }
}

/// The files and folders that the manifest in `root`, if there is one, excludes.
pub(super) fn excluded(root: &Path) -> Result<Vec<PathBuf>, ProjectError> {
    Ok(Manifest::read(root)?.audit.exclude.iter().map(|excluded| files::join(root, excluded)).collect())
}
