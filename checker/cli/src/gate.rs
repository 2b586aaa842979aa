//! `quod audit`, `quod lock` and `quod why`. All three check from source, and use no stored result.

use std::mem::ManuallyDrop;
use std::path::PathBuf;
use std::time::Instant;

use quod_driver::{Caching, Canceller, Demands, Explanation, Gate, Project, Report, Session, Survey};

use crate::arguments::{Audit, Common, Lock, Why};
use crate::{Error, atomic, output, progress};

/// A project and the session that has checked it. Freeing every term takes time that the end of the process does not.
type Checked = (Project, ManuallyDrop<Session>);

fn check(projects: Vec<Project>, common: &Common) -> Result<(Vec<Checked>, Vec<Report>), Error> {
    let check = |project: Project| {
        let settings = common.settings(Caching::Off);
        let mut session = Session::new(&project, quod_stdlib::built_in(), settings, Canceller::default());
        session.load(&project)?;
        let report = progress::show(!common.quiet, |observe| session.check(observe)).map_err(|_| Error::Cancelled)?;
        Ok(((project, ManuallyDrop::new(session)), report))
    };
    projects.into_iter().map(check).collect()
}

fn discover(paths: &[PathBuf], common: &Common) -> Result<Vec<Project>, Error> {
    Ok(Project::discover(paths, &common.flags())?)
}

fn surveys(checked: &[Checked]) -> Result<Vec<Survey<'_>>, Error> {
    checked.iter().map(|(project, session)| Ok(session.survey(project)?)).collect()
}

fn joined(reports: Vec<Report>) -> Report {
    let mut all = Report::default();
    reports.into_iter().for_each(|report| all.append(report));
    all
}

/// Tells whether the gate passes.
pub fn audit(Audit { paths, allowances, reports: pages, common }: &Audit) -> Result<bool, Error> {
    let start = Instant::now();
    let projects = discover(paths, common)?.into_iter().map(Project::refusing_unlisted).collect();
    let (checked, mut reports) = check(projects, common)?;
    let demands = Demands { paths, allowances, lists_results: !pages.is_empty() };
    let gates = surveys(&checked)?.into_iter().zip(&mut reports).map(|(survey, report)| survey.gate(demands, report));
    let gates = gates.collect::<Result<_, _>>()?;
    let mut report = joined(reports);
    let gate = Gate::join(gates, &mut report);
    output::print_with_gate(&report, Some(&gate), common, start.elapsed())?;
    pages
        .iter()
        .try_for_each(|page| atomic::write(&page.path, output::page::render(page.format, &report, &gate).as_bytes()))?;
    Ok(report.is_ok())
}

/// Tells whether the theory is free of errors. If it is not, no lock is written.
pub fn lock(Lock { path, allowances, common }: &Lock) -> Result<bool, Error> {
    let (start, paths) = (Instant::now(), std::slice::from_ref(path));
    let (checked, reports) = check(discover(paths, common)?, common)?;
    let report = joined(reports);
    output::print(&report, common, start.elapsed())?;
    if !report.is_ok() {
        output::remark(common, "No lock is written while the theory has errors.")?;
        return Ok(false);
    }
    for survey in surveys(&checked)? {
        let (lock, file) = (survey.lock(Demands { paths, allowances, lists_results: false })?, survey.lock_path());
        atomic::write(&file, lock.to_string().as_bytes())?;
        let pins = output::counted(lock.pins.len(), "pin");
        output::remark(common, &format!("Wrote {} with {pins}.", output::shown(&file)))?;
    }
    Ok(true)
}

/// Tells whether the theory is free of errors.
pub fn why(Why { name, path, common }: &Why) -> Result<bool, Error> {
    let (checked, reports) = check(discover(std::slice::from_ref(path), common)?, common)?;
    let report = joined(reports);
    output::why::print_errors(&report)?;
    output::why::print(&Explanation::of(name, &surveys(&checked)?)?, common.format)?;
    Ok(report.is_ok())
}
