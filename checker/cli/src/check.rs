//! `quod check`.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Instant;

use quod_driver::{Caching, Cancelled, Canceller, Project, ProjectError, Report, Retention, Session, Settings};

use crate::arguments::Check;
use crate::{Error, output, progress};

/// Keeps a session for each project, so that checking again is incremental.
pub struct Checker<'a> {
    pub arguments: &'a Check,
    pub canceller: Canceller,
    settings: Settings,
    /// By the root of the project.
    sessions: BTreeMap<PathBuf, Session>,
}

pub fn cache_directory() -> Option<PathBuf> {
    let chosen = std::env::var_os("QUOD_CACHE_DIR").filter(|directory| !directory.is_empty());
    chosen.map(PathBuf::from).or_else(|| Some(dirs::cache_dir()?.join("quod")))
}

impl Checker<'_> {
    pub fn new(arguments: &Check) -> Checker<'_> {
        let common = &arguments.common;
        let caching = match cache_directory() {
            Some(directory) if !common.no_cache => Caching::Disk { directory, build: quod_stdlib::IDENTITY },
            _ if arguments.watch => Caching::Memory,
            _ => Caching::Off,
        };
        let settings = Settings { retention: Retention::Declarations, ..common.settings(caching) };
        Checker { arguments, canceller: Canceller::default(), settings, sessions: BTreeMap::new() }
    }

    pub fn discover(&self) -> Result<Vec<Project>, ProjectError> {
        Project::discover(&self.arguments.paths, &self.arguments.common.flags())
    }

    /// Checks the files as they are now and prints the report, unless the run is cancelled.
    pub fn check(&mut self, projects: &[Project]) -> Result<Option<Report>, Error> {
        let (start, common) = (Instant::now(), &self.arguments.common);
        let mut sessions = BTreeMap::new();
        for project in projects {
            let open = || Session::new(project, quod_stdlib::built_in(), self.settings.clone(), self.canceller.clone());
            sessions.insert(project.root().to_owned(), self.sessions.remove(project.root()).unwrap_or_else(open));
        }
        self.sessions = sessions;
        for project in projects {
            self.sessions.get_mut(project.root()).map_or(Ok(()), |session| session.load(project))?;
        }
        let checked: Result<Report, Cancelled> = progress::show(!common.quiet, |observe| {
            let mut report = Report::default();
            self.sessions.values_mut().try_for_each(|session| session.check(observe).map(|it| report.append(it)))?;
            Ok(report)
        });
        let Ok(report) = checked else { return Ok(None) };
        output::print(&report, common, start.elapsed())?;
        Ok(Some(report))
    }
}
