//! The chains from one declaration to its assumptions.

use std::path::PathBuf;

use quod_audit::{Chain, Subject};
use quod_kernel::Path;

use super::Survey;
use crate::{Lines, Position};

#[derive(Clone, Debug)]
pub struct Explanation {
    pub name: String,
    /// One for each assumption, shortest first.
    pub routes: Vec<Route>,
}

#[derive(Clone, Debug)]
pub struct Route {
    pub assumption: String,
    /// What the assumption is, such as `an axiom`.
    pub nature: String,
    /// From the declaration to the assumption.
    pub links: Vec<Link>,
}

#[derive(Clone, Debug)]
pub struct Link {
    pub name: String,
    /// `None` in the built-in library.
    pub place: Option<(PathBuf, Position)>,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum NameError {
    #[error("no declaration is named {0}")]
    Unknown(String),
    #[error("{name} is ambiguous: it may be {}", candidates.join(", "))]
    Ambiguous { name: String, candidates: Vec<String> },
}

impl Explanation {
    /// `name` is a full name, or the end of that of exactly one declaration of the projects.
    pub fn of(name: &str, surveys: &[Survey]) -> Result<Explanation, NameError> {
        let exact = surveys.iter().filter_map(|survey| Some((survey, survey.development.resolve(name).ok()?)));
        let mut found: Vec<(&Survey, Path)> = exact.collect();
        if found.is_empty() {
            let suffix = format!(".{name}");
            let all = surveys.iter().flat_map(|survey| survey.declarations().map(move |it| (survey, it.path)));
            found.extend(all.filter(|(_, path)| format!(".{path}").ends_with(&suffix)));
        }
        match found[..] {
            [] => Err(NameError::Unknown(name.into())),
            [(survey, path)] => survey.explain(path).ok_or_else(|| NameError::Unknown(name.into())),
            _ => {
                let candidates = found.iter().map(|(survey, path)| survey.development.spelling(*path)).collect();
                Err(NameError::Ambiguous { name: name.into(), candidates })
            }
        }
    }
}

impl Survey<'_> {
    fn explain(&self, path: Path) -> Option<Explanation> {
        let lines: Vec<Lines> = self.files.iter().map(|file| Lines::new(file.text)).collect();
        let link = |&subject: &Subject| {
            let declared = if let Subject::Global(path) = subject { self.places.get(&path) } else { None };
            let place = declared.map(|&(file, it)| (self.files[file].path.into(), lines[file].position(it.span.start)));
            Link { name: subject.to_string(), place }
        };
        let route = |Chain { links, reasons }| {
            let assumption = *links.last()?;
            let nature = self.nature(assumption, reasons.into_iter());
            Some(Route { assumption: assumption.to_string(), nature, links: links.iter().map(link).collect() })
        };
        let chains = self.audit().chains(self.development.env(path)?, Subject::Global(path));
        Some(Explanation { name: path.to_string(), routes: chains.into_iter().filter_map(route).collect() })
    }
}
