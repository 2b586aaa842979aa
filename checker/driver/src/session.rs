//! One project, checked any number of times.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use quod_audit::bundle::Bundle;
use quod_elab::State;
use rustc_hash::FxHashMap;
use salsa::Setter;

use crate::cache::Cache;
use crate::context::{Context, lock};
use crate::database::{Database, Source, Workspace, audit, interface, verdict};
use crate::export::{self, ExportError};
use crate::interface::Interface;
use crate::profile::{Phase, Profiler};
use crate::project::Sources;
use crate::{
    BuiltIn, Cancelled, Canceller, FileReport, Progress, Project, ProjectError, Report, Settings, WorkKind, schedule,
};

/// A check after an edit redoes only what the edit has disturbed, and gives the report that a first check would.
pub struct Session {
    pub(crate) database: Database,
    sources: FxHashMap<PathBuf, Source>,
    /// About the project itself.
    pub(crate) remarks: Vec<FileReport>,
}

impl Session {
    /// The session has no files until [`Session::load`].
    pub fn new(project: &Project, built_in: Arc<BuiltIn>, settings: Settings, canceller: Canceller) -> Session {
        let profiler = Profiler::new(settings.profile);
        let cache = profiler.stage(Phase::Cache, "loading", || Cache::open(&settings, project.root()));
        let context = Context { cache, profiler, ..Context::new(settings, built_in, canceller) };
        Session { database: Database::new(context), sources: FxHashMap::default(), remarks: Vec::new() }
    }

    /// Reads the project's files, and those that they require, as they are now.
    pub fn load(&mut self, project: &Project) -> Result<(), ProjectError> {
        let context = self.context();
        context.canceller.reset();
        context.profiler.stage(Phase::Reading, "reading", || self.read(project))
    }

    pub(crate) fn read(&mut self, project: &Project) -> Result<(), ProjectError> {
        let database = &mut self.database;
        let Sources { files, prelude } = Sources::read(project, &database.context.built_in)?;
        let mut ordered: Vec<Source> = Vec::new();
        for file in files {
            let file = file.map(|&position| ordered[position]);
            ordered.push(match self.sources.get(&file.path) {
                None => *self.sources.entry(file.path.clone()).or_insert(Source::new(database, file)),
                Some(&source) if *source.file(database) == file => source,
                Some(&source) => {
                    source.set_file(database).to(file);
                    source
                }
            });
        }
        let (workspace, prelude) = (Workspace::get(database), prelude.map(|it| it.map(|&position| ordered[position])));
        if *workspace.prelude(database) != prelude {
            workspace.set_prelude(database).to(prelude);
        }
        if *workspace.sources(database) != ordered {
            workspace.set_sources(database).to(ordered);
        }
        self.remarks = project.remarks();
        Ok(())
    }

    /// `observe` is called from the workers, after each file and each proof.
    pub fn check(&mut self, observe: &(dyn Fn(Progress) + Sync)) -> Result<Report, Cancelled> {
        let (database, context) = (&self.database, &self.database.context);
        lock(&context.work).clear();
        schedule::run(database, observe)?;
        let proofs = self.trim_cache();
        context.profiler.stage(Phase::Cache, "saving", || context.cache.iter().for_each(Cache::save));
        let work = std::mem::take(&mut *lock(&context.work));
        let proofs_run = work.iter().filter(|work| work.kind == WorkKind::Proof).count();
        Ok(Report {
            files: self.remarks.iter().chain(audit(database)).cloned().collect(),
            files_checked: self.ordered().len(),
            proofs_run,
            proofs_reused: proofs.saturating_sub(proofs_run),
            work,
            profile: context.profiler.take(),
        })
    }

    /// The files of a check that had no error, no cache and [`Settings::keeps_proofs`], without the built-in library.
    /// Their scripts are named from `root`, so that the bundle is the same wherever the project is.
    /// `with_generics` adds the bodies of functors and module types, with their parameters as axioms.
    pub fn bundle(&self, root: &Path, with_generics: bool) -> Result<Bundle<'static>, ExportError> {
        let unit = |&source: &Source| {
            let file = source.file(&self.database);
            let (interface, verdict) = (interface(&self.database, source), verdict(&self.database, source));
            export::unit(export::script_name(&file.path, root), &file.text, interface, verdict, with_generics)
        };
        Ok(Bundle { units: self.ordered().iter().map(unit).collect::<Result<_, _>>()? })
    }

    /// What the last check has found, for the gate. `project` is the one that was loaded.
    pub fn survey<'s>(&'s self, project: &'s Project) -> Result<crate::Survey<'s>, ProjectError> {
        crate::Survey::new(&self.database.context, project, crate::database::checked_files(&self.database))
    }

    pub(crate) fn context(&self) -> Arc<Context> {
        Arc::clone(&self.database.context)
    }

    /// The text and the interface of each file, after those that it requires. No worker starts and no job runs.
    pub(crate) fn elaborate_here(&self) -> Vec<(&Arc<str>, &Interface)> {
        let database = &self.database;
        self.ordered().iter().map(|&source| (&source.file(database).text, interface(database, source))).collect()
    }

    /// After a check, makes the cache fit the proofs that the files have now. It gives their number.
    pub(crate) fn trim_cache(&self) -> usize {
        let (database, mut proofs) = (&self.database, 0);
        for &source in self.ordered() {
            let count = interface(database, source).proof_count;
            proofs += count;
            database.context.cache.iter().for_each(|cache| cache.trim(source.file(database).name, count));
        }
        proofs
    }

    pub(crate) fn ordered(&self) -> &[Source] {
        Workspace::get(&self.database).sources(&self.database)
    }

    /// After a check, the last state of each file with the certificates of its proofs. Reused proofs have none.
    pub(crate) fn certified_states(&self) -> quod_elab::Result<Vec<State>> {
        let certified = |&source| {
            let mut state = interface(&self.database, source).state.clone();
            for (_, outcome) in &verdict(&self.database, source).proofs {
                outcome.certificate.iter().try_for_each(|certificate| state.add_certificate(certificate))?;
            }
            Ok(state)
        };
        self.ordered().iter().map(certified).collect()
    }
}
