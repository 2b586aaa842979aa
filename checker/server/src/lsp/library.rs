//! The sources of the built-in library. They are written out on demand, since every editor can open a file.

use std::fs;
use std::io;
use std::path::PathBuf;

pub struct LibrarySources {
    /// The text of each file, by its logical name.
    pub files: &'static [(&'static str, &'static str)],
    /// Where they are written. No other build may use it.
    pub folder: PathBuf,
}

impl LibrarySources {
    fn path(&self, unit: &str) -> PathBuf {
        let mut path = self.folder.clone();
        path.extend(unit.split('.').skip(1));
        path.with_extension("v")
    }

    /// The path and the text of a file. The path need not exist before [`LibrarySources::write`].
    pub(super) fn file(&self, unit: &str) -> Option<(PathBuf, &'static str)> {
        self.files.iter().find(|(name, _)| *name == unit).map(|(_, text)| (self.path(unit), *text))
    }

    /// Writes the files that are missing, read-only. All are needed, since they require each other.
    pub(super) fn write(&self) -> io::Result<()> {
        for (unit, text) in self.files {
            let path = self.path(unit);
            if path.is_file() {
                continue;
            }
            // Another server may be writing it too.
            let partial = path.with_extension(std::process::id().to_string());
            fs::create_dir_all(path.parent().unwrap_or(&self.folder))?;
            fs::write(&partial, text)?;
            let mut permissions = fs::metadata(&partial)?.permissions();
            permissions.set_readonly(true);
            fs::set_permissions(&partial, permissions)?;
            fs::rename(partial, path)?;
        }
        Ok(())
    }

    /// The folder, spelt as the paths of documents are, once it exists.
    pub(super) fn root(&self) -> Option<PathBuf> {
        self.folder.canonicalize().ok()
    }
}
