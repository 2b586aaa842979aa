//! `--watch`: a check after each change, which cancels the one before.

use std::collections::BTreeSet;
use std::convert::Infallible;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use notify::event::{CreateKind, ModifyKind, RemoveKind};
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};
use quod_driver::Project;

use crate::Error;
use crate::check::Checker;

/// An editor's save is several events. A check starts once none has come for this long.
const SETTLING: Duration = Duration::from_millis(30);

fn is_relevant(event: &Event) -> bool {
    let any_path = |test: fn(&Path) -> bool| event.paths.iter().any(|path| test(path));
    match event.kind {
        _ if event.need_rescan() => true,
        // Checking reads the files, which must not start another check.
        EventKind::Access(_) => false,
        EventKind::Create(CreateKind::Folder) | EventKind::Remove(RemoveKind::Folder) => true,
        EventKind::Modify(ModifyKind::Name(_)) => any_path(|path| Project::is_input(path) || path.is_dir()),
        _ => any_path(Project::is_input),
    }
}

/// Folders are watched rather than files, which many editors replace when they save.
struct Folders {
    watcher: RecommendedWatcher,
    deep: BTreeSet<PathBuf>,
    shallow: BTreeSet<PathBuf>,
}

impl Folders {
    fn add(&mut self, folder: &Path, mode: RecursiveMode) -> notify::Result<()> {
        let Ok(folder) = folder.canonicalize() else { return Ok(()) };
        if !folder.is_dir() || folder.ancestors().any(|above| self.deep.contains(above)) {
            return Ok(());
        }
        let watched = if mode == RecursiveMode::Recursive { &mut self.deep } else { &mut self.shallow };
        if watched.insert(folder.clone()) { self.watcher.watch(&folder, mode) } else { Ok(()) }
    }
}

/// Only a first check that cannot run ends it. Later ones may find a project in the middle of a change.
pub fn run(checker: &mut Checker) -> Result<Infallible, Error> {
    let (sender, changes) = mpsc::channel();
    let canceller = checker.canceller.clone();
    let watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        // The cancellation comes first, so that it cannot hit the check that this very change starts.
        if event.as_ref().map_or(true, is_relevant) {
            canceller.cancel();
            let _ = sender.send(());
        }
    })?;
    let mut folders = Folders { watcher, deep: BTreeSet::new(), shallow: BTreeSet::new() };
    check(checker, &mut folders)?;
    loop {
        changes.recv().map_err(|_| notify::Error::generic("the watcher has stopped"))?;
        while changes.recv_timeout(SETTLING).is_ok() {}
        match check(checker, &mut folders) {
            Err(error @ Error::Project(_)) => error.print(),
            result => result?,
        }
    }
}

fn check(checker: &mut Checker, folders: &mut Folders) -> Result<(), Error> {
    let projects = checker.discover()?;
    let named = checker.arguments.paths.iter().map(PathBuf::as_path);
    for folder in named.chain(projects.iter().flat_map(Project::searched_folders)) {
        folders.add(folder, RecursiveMode::Recursive)?;
    }
    for project in &projects {
        folders.add(project.root(), RecursiveMode::NonRecursive)?;
    }
    let files = checker.check(&projects)?.into_iter().flat_map(|report| report.files);
    for file in files {
        file.path.parent().map_or(Ok(()), |folder| folders.add(folder, RecursiveMode::NonRecursive))?;
    }
    Ok(())
}
