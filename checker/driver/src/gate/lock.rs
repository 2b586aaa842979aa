//! Making `quod.lock`, and saying how a project departs from it.

use std::collections::BTreeSet;
use std::path::PathBuf;

use quod_audit::lock::{Breach, Change, Lock};
use quod_kernel::{Name, Path};

use super::{Demands, Place, Remarks, Survey, listed};
use crate::project::files::read_text_if_present;
use crate::{Code, ProjectError};

const NAME: &str = "quod.lock";
const REMEDY: &str = "If that is meant, run `quod lock` and commit quod.lock.";

/// `text` under a heading, with `mark` before the lines that `other` lacks.
fn marked(heading: &str, text: &str, mark: char, other: &str) -> String {
    let shared: BTreeSet<&str> = other.lines().collect();
    let lines = text.lines().map(|line| format!("\n{} {line}", if shared.contains(line) { ' ' } else { mark }));
    std::iter::once(heading.to_owned()).chain(lines).collect()
}

impl Survey<'_> {
    pub fn lock_path(&self) -> PathBuf {
        self.project.root().join(NAME)
    }

    /// The lock of the project as it is now. It is refused if it would drop the pins of files that were left out.
    pub fn lock(&self, demands: Demands) -> Result<Lock, ProjectError> {
        if let Ok(Some(old)) = self.read_lock() {
            let left_out = self.left_out(demands.paths)?;
            if let Some(key) = old.pins.keys().find(|key| left_out.contains(&key.path.unit)) {
                return Err(ProjectError::PartialLock { path: self.lock_path(), unit: key.path.unit.to_string() });
            }
        }
        let judgement = self.judge(&mut self.audit(), demands.allowances);
        let theorems: Vec<Path> = self.result_paths().into_iter().filter(|&path| !self.is_goal(path)).collect();
        let statements = self.manifest.obligations.iter().map(|table| table.statement.get_ref());
        let statements: Vec<Path> = statements.filter_map(|name| self.development.resolve(name).ok()).collect();
        let print = |path, with_value| self.print_declaration(path, with_value);
        Ok(Lock::new(&self.development, &theorems, &statements, &judgement, &print))
    }

    /// A `Goal` is named after its position, so one more of them would rename the others.
    fn is_goal(&self, path: Path) -> bool {
        self.places.get(&path).is_some_and(|(file, declared)| {
            let written = self.files[*file].text.get(declared.span.range());
            path.base().starts_with("Unnamed_thm") && written != Some(path.base().as_str())
        })
    }

    pub(super) fn read_lock(&self) -> Result<Option<Lock>, ProjectError> {
        let path = self.lock_path();
        let lock = read_text_if_present(&path)?.map(|text| text.parse::<Lock>()).transpose();
        lock.map_err(|error| ProjectError::Malformed { path, reason: error.to_string() })
    }

    /// Gives the number of pins.
    pub(super) fn review_lock(
        &self,
        lock: Option<Lock>,
        left_out: &BTreeSet<Name>,
        remarks: &mut Remarks,
    ) -> Option<usize> {
        if lock.is_none() && self.manifest.audit.require_lock {
            let message = "quod.toml requires a lock, and there is none: run `quod lock`.".into();
            remarks.error(Place::Lock, Code::Lock, message, Vec::new());
        }
        let (lock, print) = (lock?, |path, with_value| self.print_declaration(path, with_value));
        for Breach { key, change, affected } in lock.breaches(&self.development, left_out, &print) {
            let (event, mut notes) = match change {
                Change::Changed { old, new } if old == new => {
                    let hidden = "It reads as before: the change is in what a name, a notation or an implicit hides.";
                    ("has changed", vec![marked("It is:", &new, ' ', &old), hidden.into()])
                }
                Change::Changed { old, new } => {
                    ("has changed", vec![marked("It was:", &old, '-', &new), marked("It is now:", &new, '+', &old)])
                }
                Change::Disappeared { .. } if remarks.follow_errors => continue,
                Change::Disappeared { old } => ("has disappeared", vec![marked("It was:", &old, '-', "")]),
                Change::Unpinned => ("is beneath a pinned statement, but has lost its own pin", Vec::new()),
            };
            if affected.iter().any(|&theorem| theorem != key.path) {
                notes.push(format!("Theorems affected: {}.", listed(&affected, affected.len())));
            }
            notes.push(REMEDY.into());
            let message = format!("The locked {} {} {event}.", key.role, key.path);
            remarks.error(self.place(key.path).unwrap_or(Place::Lock), Code::Lock, message, notes);
        }
        Some(lock.pins.keys().filter(|key| !left_out.contains(&key.path.unit)).count())
    }
}
