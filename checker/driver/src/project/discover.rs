//! From the paths on a command line to projects.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::{Description, Flags, Mapping, Project, ProjectError, files, manifest, project_file};

/// The description in `folder` itself, if it has one.
fn description_in(folder: &Path) -> Result<Option<Description>, ProjectError> {
    match project_file::NAMES.iter().map(|name| folder.join(name)).find(|file| files::is_file(file)) {
        Some(file) => Description::of_project_file(&file).map(Some),
        None => Description::of_dune(folder),
    }
}

/// The nearest description in or above `folder`, with its root. The theories of one dune project are one project.
fn description_above(folder: &Path) -> Result<Option<(&Path, Description)>, ProjectError> {
    for root in folder.ancestors() {
        let Some(description) = description_in(root)? else { continue };
        if description.file.ends_with("dune")
            && let Some(top) = root.ancestors().find(|above| files::is_file(&above.join("dune-project")))
            && let Some(whole) = Description::of_dune(top)?
        {
            return Ok(Some((top, whole)));
        }
        return Ok(Some((root, description)));
    }
    Ok(None)
}

struct Discovery<'f> {
    flags: &'f Flags,
    /// Those of the flags, made absolute.
    mappings: Vec<Mapping>,
    projects: Vec<Project>,
}

impl Project {
    /// The projects that `paths` belong to, each with the files to check in it. Every path must yield some.
    pub fn discover(paths: &[PathBuf], flags: &Flags) -> Result<Vec<Project>, ProjectError> {
        let mut discovery = Discovery::new(flags)?;
        for given in paths {
            let path = files::absolute(given)?;
            let folder = path.parent().unwrap_or(&path);
            let found = if path.is_dir() {
                discovery.add_folder(&path)?
            } else if files::is_script(&path) {
                discovery.add_script(folder, &path)?
            } else if project_file::NAMES.iter().any(|name| path.ends_with(name)) {
                discovery.add_described(folder, folder, Description::of_project_file(&path)?)?
            } else {
                return Err(ProjectError::NotAScript(given.clone()));
            };
            if found == 0 {
                return Err(ProjectError::Empty(given.clone()));
            }
        }
        for project in &mut discovery.projects {
            let mut seen = BTreeSet::new();
            project.targets.retain(|target| seen.insert(target.clone()));
            project.unlisted.retain(|script| seen.insert(script.clone()));
        }
        Ok(discovery.projects)
    }

    /// The project of the scripts in `folder`, with no file to check yet. If nothing describes it, it is the theory
    /// at `bare_root`.
    pub fn around(folder: &Path, bare_root: &Path, flags: &Flags) -> Result<Project, ProjectError> {
        let described = description_above(folder)?;
        let is_bare = described.is_none();
        let (root, description) = described.unwrap_or((bare_root, Description::default()));
        Ok(std::mem::take(Discovery::new(flags)?.project(root, description, is_bare)))
    }
}

/// Each `add` gives the number of files that it has found to check.
impl Discovery<'_> {
    fn new(flags: &Flags) -> Result<Discovery<'_>, ProjectError> {
        let absolute =
            |mapping: &Mapping| Ok(Mapping { directory: files::absolute(&mapping.directory)?, ..mapping.clone() });
        let mappings = flags.mappings.iter().map(absolute).collect::<Result<_, _>>()?;
        Ok(Discovery { flags, mappings, projects: Vec::new() })
    }

    /// The project at `root`, which is made if it is new. What no mapping covers is named from the root, and is
    /// found by a partial name if the root is `is_implicit`.
    fn project(&mut self, root: &Path, mut description: Description, is_implicit: bool) -> &mut Project {
        let position = self.projects.iter().position(|project| project.root == root).unwrap_or_else(|| {
            description.mappings.insert(0, Mapping { directory: root.to_owned(), prefix: String::new(), is_implicit });
            description.mappings.extend(self.mappings.iter().cloned());
            description.no_init |= self.flags.no_init;
            description.dialect = self.flags.dialect.or(description.dialect);
            self.projects.push(Project { root: root.to_owned(), description, ..Project::default() });
            self.projects.len() - 1
        });
        &mut self.projects[position]
    }

    fn add_script(&mut self, folder: &Path, script: &Path) -> Result<usize, ProjectError> {
        let mapped = self.mappings.iter().find(|mapping| script.starts_with(&mapping.directory));
        let bare_root = mapped.map_or(folder, |mapping| &mapping.directory).to_owned();
        let (root, description) = description_above(folder)?.unwrap_or((&bare_root, Description::default()));
        // It excludes no named file, but a mistake in it is reported all the same.
        manifest::Manifest::read(root)?;
        self.project(root, description, false).targets.push(script.to_owned());
        Ok(1)
    }

    fn add_folder(&mut self, folder: &Path) -> Result<usize, ProjectError> {
        if let Some((root, description)) = description_above(folder)? {
            return self.add_described(folder, root, description);
        }
        // Folders further down that describe themselves are projects of their own.
        let excluded = manifest::excluded(folder)?;
        let mut scripts = files::scripts_beneath(folder)?;
        scripts.retain(|script| !excluded.iter().any(|excluded| script.starts_with(excluded)));
        let above_scripts = scripts.iter().flat_map(|script| script.ancestors().skip(1).take_while(|it| *it != folder));
        let (mut found, mut nested) = (0, Vec::new());
        for inner in above_scripts.map(Path::to_owned).collect::<BTreeSet<_>>() {
            if !nested.iter().any(|outer| inner.starts_with(outer)) && description_in(&inner)?.is_some() {
                found += self.add_folder(&inner)?;
                nested.push(inner);
            }
        }
        scripts.retain(|script| !nested.iter().any(|inner| script.starts_with(inner)));
        found += scripts.len();
        if !scripts.is_empty() {
            self.project(folder, Description::default(), true).targets.extend(scripts);
        }
        Ok(found)
    }

    fn add_described(&mut self, folder: &Path, root: &Path, description: Description) -> Result<usize, ProjectError> {
        let excluded = manifest::excluded(root)?;
        let mut present = files::scripts_beneath(folder)?;
        present.retain(|script| !excluded.iter().any(|excluded| script.starts_with(excluded)));
        let is_mapped = |script: &&PathBuf| {
            description.mappings.is_empty() || description.mappings.iter().any(|it| script.starts_with(&it.directory))
        };
        let targets: Vec<PathBuf> = match &description.listed {
            Some(listed) => {
                listed.iter().filter(|script| folder == root || script.starts_with(folder)).cloned().collect()
            }
            None => present.iter().filter(is_mapped).cloned().collect(),
        };
        let (found, project) = (targets.len(), self.project(root, description, false));
        project.targets.extend(targets);
        project.unlisted.extend(present);
        Ok(found)
    }
}
