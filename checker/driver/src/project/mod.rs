//! Projects: which files to check, what they are called, and what their `Require`s mean.

mod discover;
mod dune;
pub(crate) mod files;
mod load_path;
pub(crate) mod manifest;
mod project_file;
mod single;
mod sources;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use quod_elab::Code;
use quod_elab::state::Dialect;
use quod_kernel::Name;
use quod_syntax::Span;

pub use files::{absolute as readable_path, confine_reading};
pub use load_path::Mapping;
pub(crate) use load_path::Request;
pub(crate) use sources::{SourceFile, Sources, Target};

use crate::{Diagnostic, FileReport, Severity};

/// Why nothing could be checked.
#[derive(Debug, thiserror::Error)]
pub enum ProjectError {
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: std::io::Error },
    #[error("{} is outside the folder that may be read", .0.display())]
    Outside(PathBuf),
    #[error("{}: {reason}", path.display())]
    Malformed { path: PathBuf, reason: String },
    #[error("{} is not a .v file", .0.display())]
    NotAScript(PathBuf),
    #[error("no .v file to check in {}", .0.display())]
    Empty(PathBuf),
    #[error("{} and {} are both named {name}", first.display(), second.display())]
    SameName { name: String, first: PathBuf, second: PathBuf },
    #[error("{} is named {name}, like a file of the built-in library; -noinit does without that library", path.display())]
    BuiltInName { name: String, path: PathBuf },
    #[error("{} also pins {unit}, which is not among these files: lock the whole project", path.display())]
    PartialLock { path: PathBuf, unit: String },
}

/// What the command line says. It overrides the project's own description.
#[derive(Clone, Debug, Default)]
pub struct Flags {
    pub mappings: Vec<Mapping>,
    pub no_init: bool,
    pub dialect: Option<Dialect>,
}

/// How closely a file is looked at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scrutiny {
    /// `Qed` proofs are skipped, and so count as unproved, unless the end of a section needs them.
    Statements,
    #[default]
    Proofs,
    /// The goals after each step are printed too.
    Goals,
}

/// What a `_CoqProject`, a `_RocqProject` or the `dune` files say.
#[derive(Clone, Debug, Default)]
struct Description {
    /// The file that says it.
    file: PathBuf,
    mappings: Vec<Mapping>,
    /// `None` means every script beneath the mappings.
    listed: Option<Vec<PathBuf>>,
    no_init: bool,
    dialect: Option<Dialect>,
    /// Options that change what Rocq accepts, and that quod lacks.
    unsupported: Vec<String>,
}

/// All its paths are absolute.
#[derive(Clone, Debug, Default)]
pub struct Project {
    root: PathBuf,
    /// With the flags applied. Later mappings take precedence.
    description: Description,
    /// The files to check, besides those that they require.
    targets: Vec<PathBuf>,
    /// The scripts that the description leaves out.
    unlisted: Vec<PathBuf>,
    /// Whether those are errors, not warnings.
    refuses_unlisted: bool,
    /// Where the sources of the built-in library are, if they are to be checked in place of its image.
    library: Option<PathBuf>,
    /// What an editor has in place of the contents of files.
    unsaved: BTreeMap<PathBuf, Arc<str>>,
    target_scrutiny: Scrutiny,
    import_scrutiny: Scrutiny,
}

impl Project {
    /// The built-in library itself, whose files under `Init` make the prelude for the others.
    pub fn library(directory: &Path) -> Result<Project, ProjectError> {
        let root = files::absolute(directory)?;
        Project { targets: files::scripts_beneath(&root)?, root, ..Project::default() }.with_library_sources(directory)
    }

    /// Has the files of the built-in library checked from their sources in `directory`, as far as they are required.
    pub fn with_library_sources(mut self, directory: &Path) -> Result<Project, ProjectError> {
        let directory = files::absolute(directory)?;
        self.description.mappings.retain(|mapping| !mapping.directory.starts_with(&directory));
        self.description
            .mappings
            .insert(0, Mapping { directory: directory.clone(), prefix: "Coq".into(), is_implicit: true });
        Ok(Project { library: Some(directory), ..self })
    }

    /// Sets the scrutiny of the files that were asked for, and of those that they require.
    pub fn with_scrutiny(self, targets: Scrutiny, imports: Scrutiny) -> Project {
        Project { target_scrutiny: targets, import_scrutiny: imports, ..self }
    }

    /// Makes an error of each script that the description leaves out.
    pub fn refusing_unlisted(self) -> Project {
        Project { refuses_unlisted: true, ..self }
    }

    /// The names of the scripts that checking the whole project would cover, and that are beneath none of `paths`.
    pub(crate) fn units_outside(&self, paths: &[PathBuf]) -> Result<BTreeSet<Name>, ProjectError> {
        let paths: Vec<PathBuf> = paths.iter().map(|path| files::absolute(path)).collect::<Result<_, _>>()?;
        let skipped = [paths, manifest::excluded(&self.root)?].concat();
        let mut scripts = self.description.listed.clone().map_or_else(|| files::scripts_beneath(&self.root), Ok)?;
        scripts.retain(|script| files::is_file(script) && !skipped.iter().any(|path| script.starts_with(path)));
        let load_path = load_path::LoadPath::new(&self.description.mappings);
        Ok(scripts.iter().map(|script| Name::from(&load_path.name_of(script))).collect())
    }

    /// Has these scripts checked, with these texts. They need not exist on disk.
    pub fn with_unsaved(self, unsaved: BTreeMap<PathBuf, Arc<str>>) -> Project {
        Project { targets: unsaved.keys().cloned().collect(), unsaved, ..self }
    }

    /// Adds all the files that a check of the root would take.
    pub fn with_all_files(mut self, flags: &Flags) -> Project {
        let found = Project::discover(std::slice::from_ref(&self.root), flags).unwrap_or_default();
        self.targets.extend(found.into_iter().filter(|it| it.root == self.root).flat_map(|it| it.targets));
        self
    }

    /// The folder of the project's description, or else the one that was asked for.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The files to check, besides those that they require.
    pub fn targets(&self) -> &[PathBuf] {
        &self.targets
    }

    /// The folders that are searched, at any depth, for what files require.
    pub fn searched_folders(&self) -> impl Iterator<Item = &Path> {
        let searched = self.description.mappings.iter().filter(|it| it.is_implicit || !it.prefix.is_empty());
        searched.map(|mapping| mapping.directory.as_path())
    }

    /// The text of a script, decoded as a check decodes it.
    pub fn read_script(path: &Path) -> Result<Arc<str>, ProjectError> {
        files::read_text(path)
    }

    /// Whether a file of this name can bear on a project.
    pub fn is_input(path: &Path) -> bool {
        let mut descriptions = project_file::NAMES.iter().chain(&["dune", "dune-project", manifest::NAME]);
        files::is_script(path) || descriptions.any(|name| path.ends_with(name))
    }

    /// What is wrong with the project itself.
    pub(crate) fn remarks(&self) -> Vec<FileReport> {
        let remark = |path: &PathBuf, severity, code, message| {
            let diagnostics = vec![Diagnostic::new(severity, code, Span::default(), message)];
            FileReport { path: path.clone(), diagnostics, ..FileReport::default() }
        };
        let Description { file, unsupported, .. } = &self.description;
        let unsupported = unsupported.iter().map(|option| {
            remark(file, Severity::Error, Code::Unsupported, format!("quod does not support the option {option}."))
        });
        let unlisted = self.unlisted.iter().map(|path| {
            let list = file.file_name().unwrap_or_default().display();
            let message = format!("This file is not checked: {list} leaves it out, and quod.toml does not exclude it.");
            remark(
                path,
                if self.refuses_unlisted { Severity::Error } else { Severity::Warning },
                Code::Project,
                message,
            )
        });
        unsupported.chain(unlisted).collect()
    }
}
