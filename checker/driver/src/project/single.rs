//! Projects that have one file to check.

use std::path::{Path, PathBuf};

use quod_elab::state::Dialect;

use super::{Flags, Project, ProjectError, files};

impl Project {
    /// The project that a check of `folder` would put `script` in, or else its own, and the script's absolute path.
    pub(crate) fn of_script(folder: &Path, script: &Path, flags: &Flags) -> Result<(Project, PathBuf), ProjectError> {
        let script = files::absolute(script)?;
        if !files::is_script(&script) || !files::is_file(&script) {
            return Err(ProjectError::NotAScript(script));
        }
        let has_script = |project: &Project| project.targets.iter().chain(&project.unlisted).any(|it| *it == script);
        let found = match Project::discover(&[folder.to_owned()], flags).into_iter().flatten().find(has_script) {
            Some(project) => Some(project),
            None => Project::discover(std::slice::from_ref(&script), flags)?.pop(),
        };
        let project = found.ok_or_else(|| ProjectError::Empty(script.clone()))?;
        Ok((Project { targets: vec![script.clone()], unlisted: Vec::new(), ..project }, script))
    }

    /// The same project, for a script that a file of this dialect requires.
    pub(crate) fn for_import(&self, script: PathBuf, dialect: Dialect) -> Project {
        let mut project = Project { targets: vec![script], ..self.clone() };
        project.description.dialect = Some(dialect);
        project
    }
}
