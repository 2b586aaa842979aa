//! The folder that holds the caches of all projects, and the bounds on its size.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use quod_kernel::Digest;

/// A project's file is named by this many hexadecimal digits.
const DIGITS: usize = 32;
const EXTENSION: &str = "proofs";
const DRAFT_EXTENSION: &str = "draft";

/// A draft of this age has been left by a run that was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(3600);

#[derive(Clone, Copy)]
pub(super) struct Capacity {
    pub bytes: u64,
    pub projects: usize,
}

/// The name does not depend on the build, so a new build replaces what an old one has left.
pub(super) fn file_of(directory: &Path, project: &Path) -> PathBuf {
    let name = Digest::of_bytes(project.as_os_str().as_encoded_bytes()).to_string();
    directory.join(&name[..DIGITS]).with_extension(EXTENSION)
}

/// Where this process writes `file` before it renames it.
pub(super) fn draft_of(file: &Path) -> PathBuf {
    file.with_extension(format!("{}.{DRAFT_EXTENSION}", std::process::id()))
}

/// Whether it is a draft, if quod may have written it. The user may have chosen a folder that holds other things.
fn is_draft(name: &str) -> Option<bool> {
    let (stem, extension) = name.split_once('.')?;
    let is_draft = extension.rsplit('.').next() == Some(DRAFT_EXTENSION);
    let is_digest = stem.len() == DIGITS && stem.bytes().all(|byte| byte.is_ascii_hexdigit());
    (is_digest && (is_draft || extension == EXTENSION)).then_some(is_draft)
}

/// Removes abandoned drafts, and the files written longest ago until the others fit. What cannot be removed stays.
pub(super) fn evict(directory: &Path, capacity: Capacity, now: SystemTime) {
    let describe = |entry: fs::DirEntry| {
        let (is_draft, metadata) = (is_draft(entry.file_name().to_str()?)?, entry.metadata().ok()?);
        Some((metadata.modified().ok()?, metadata.len(), is_draft, entry.path()))
    };
    let mut files = Vec::from_iter(fs::read_dir(directory).into_iter().flatten().flatten().filter_map(describe));
    files.sort_by_key(|&(written, ..)| Reverse(written));
    let (mut bytes, mut projects) = (0, 0);
    for (written, length, is_draft, path) in files {
        let is_spent = if is_draft {
            now.duration_since(written).is_ok_and(|age| age >= ABANDONED_AFTER)
        } else {
            (bytes, projects) = (bytes + length, projects + 1);
            bytes > capacity.bytes || projects > capacity.projects
        };
        if is_spent {
            _ = fs::remove_file(path);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_files_go_first_and_those_of_others_never() {
        let (folder, now) = (tempfile::tempdir().unwrap(), SystemTime::now());
        let write = |path: PathBuf, minutes: u64| {
            fs::write(&path, [0; 100]).unwrap();
            let file = fs::File::options().write(true).open(&path).unwrap();
            file.set_modified(now - Duration::from_secs(60 * minutes)).unwrap();
            path
        };
        let project = |name| file_of(folder.path(), Path::new(name));
        let files = [
            write(project("new"), 1),
            write(project("middle"), 2),
            write(project("old"), 3),
            write(draft_of(&project("busy")), 5),
            write(draft_of(&project("killed")), 90),
            write(folder.path().join("notes.proofs"), 900),
        ];
        let kept_within = |bytes, projects| {
            evict(folder.path(), Capacity { bytes, projects }, now);
            files.each_ref().map(|file| file.exists())
        };
        assert_eq!(kept_within(300, 3), [true, true, true, true, false, true]);
        assert_eq!(kept_within(300, 2), [true, true, false, true, false, true]);
        assert_eq!(kept_within(199, 2), [true, false, false, true, false, true]);
    }
}
