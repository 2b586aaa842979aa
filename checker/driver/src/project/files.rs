//! The file system.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::ProjectError;

fn unreadable(path: &Path) -> impl FnOnce(std::io::Error) -> ProjectError {
    move |cause| ProjectError::Unreadable { path: path.to_owned(), cause }
}

/// The folder to which the process is confined, without links.
static CONFINEMENT: OnceLock<PathBuf> = OnceLock::new();

/// From now on this process reads no script, project file or folder outside `folder`, wherever links or `..` lead.
/// Only the first call counts. It gives the folder in force.
pub fn confine_reading(folder: &Path) -> Result<&'static Path, ProjectError> {
    let folder = absolute(folder)?;
    Ok(CONFINEMENT.get_or_init(|| folder))
}

/// A path that does not exist is judged by the nearest folder that does, so errors tell nothing of what is outside.
fn check_confinement(path: &Path) -> Result<(), ProjectError> {
    let Some(folder) = CONFINEMENT.get() else { return Ok(()) };
    match Path::new(".").join(path).ancestors().find_map(|above| above.canonicalize().ok()) {
        Some(resolved) if resolved.starts_with(folder) => Ok(()),
        _ => Err(ProjectError::Outside(path.to_owned())),
    }
}

/// Whether there is a regular file that the process may read.
pub(super) fn is_file(path: &Path) -> bool {
    path.is_file() && check_confinement(path).is_ok()
}

/// UTF-8, unless a byte order mark says otherwise. Bytes that are not text, as in a Latin-1 comment, become U+FFFD.
pub(super) fn read_text(path: &Path) -> Result<Arc<str>, ProjectError> {
    check_confinement(path)?;
    let bytes = std::fs::read(path).map_err(unreadable(path))?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into())
}

/// A link that leads nowhere is present, and unreadable.
pub(crate) fn read_text_if_present(path: &Path) -> Result<Option<Arc<str>>, ProjectError> {
    match path.symlink_metadata() {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(None),
        _ => read_text(path).map(Some),
    }
}

/// The one spelling of an existing path. A script that is a link keeps its own name, which is its logical one.
pub fn absolute(path: &Path) -> Result<PathBuf, ProjectError> {
    check_confinement(path)?;
    let resolved = path.canonicalize().map_err(unreadable(path))?;
    match (path.parent(), path.file_name()) {
        (Some(folder), Some(name)) if resolved.is_file() => Ok(absolute(&Path::new(".").join(folder))?.join(name)),
        _ => Ok(resolved),
    }
}

/// `relative` from `folder`, without `.` and `..`. It need not exist.
pub(super) fn join(folder: &Path, relative: &str) -> PathBuf {
    let mut joined = PathBuf::new();
    for component in folder.join(relative).components() {
        match component {
            Component::ParentDir => drop(joined.pop()),
            component => joined.push(component),
        }
    }
    joined
}

pub(super) fn is_script(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "v")
}

/// Why Rocq would refuse the name of a script.
pub(crate) fn fault_in_name(script: &Path) -> Option<String> {
    let stem = script.file_stem()?.to_string_lossy();
    let length = quod_syntax::identifier_length(&stem);
    let character = match stem[length..].chars().next()? {
        '-' => "a hyphen".into(),
        ' ' => "a space".into(),
        other => format!("`{other}`"),
    };
    let verb = if length == 0 { "start with" } else { "contain" };
    Some(format!("The name of a script is the name of a module, and cannot {verb} {character}. Rename this file."))
}

pub(super) fn scripts_beneath(folder: &Path) -> Result<Vec<PathBuf>, ProjectError> {
    beneath(folder, &is_script)
}

/// The wanted files at any depth, sorted. Hidden entries and the folders of build tools are left out.
pub(super) fn beneath(folder: &Path, is_wanted: &dyn Fn(&Path) -> bool) -> Result<Vec<PathBuf>, ProjectError> {
    let (mut found, mut pending) = (Vec::new(), vec![folder.to_owned()]);
    let mut entered = BTreeSet::from([absolute(folder)?]);
    while let Some(folder) = pending.pop() {
        let entries = std::fs::read_dir(&folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
        let mut entries = entries.map_err(unreadable(&folder))?;
        entries.sort_by_key(std::fs::DirEntry::file_name);
        for entry in entries {
            let (name, path) = (entry.file_name(), entry.path());
            if name.as_encoded_bytes().starts_with(b".") || name == "_build" || name == "_opam" {
                continue;
            }
            let kind = entry.file_type().map_err(unreadable(&path))?;
            if kind.is_symlink() && check_confinement(&path).is_err() {
                continue;
            }
            if kind.is_dir() {
                pending.push(path);
            } else if kind.is_symlink() && path.is_dir() {
                // A link into what is walked anyway would give its files twice, or for ever.
                let target = absolute(&path)?;
                if !entered.iter().any(|seen| target.starts_with(seen) || seen.starts_with(&target)) {
                    entered.insert(target);
                    pending.push(path);
                }
            } else if is_wanted(&path) {
                found.push(path);
            }
        }
    }
    found.sort();
    Ok(found)
}
