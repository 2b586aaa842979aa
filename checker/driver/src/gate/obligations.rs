//! The obligations of the manifest.

use std::collections::BTreeSet;
use std::time::Instant;

use quod_audit::obligation::{Mismatch, Statement};
use quod_audit::{Audit, Reason, Subject, Unresolved};
use quod_kernel::{Name, Path};
use serde::Serialize;
use toml::Spanned;

use super::assumptions::is_left_out;
use super::{Place, Remarks, Survey, indented, unresolved};
use crate::Code;
use crate::project::manifest::ObligationTable;

/// An obligation stands as the last in this order of the theorems that discharge it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fulfilment {
    /// No theorem is named yet.
    Stated,
    Discharged,
    DischargedOnAssumptions,
    Failed,
}

#[derive(Clone, Debug, Serialize)]
pub struct Obligation {
    pub id: String,
    pub statement: String,
    pub status: Fulfilment,
    pub discharged_by: Vec<Discharge>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Discharge {
    pub name: String,
    pub status: Fulfilment,
    pub assumptions: Vec<String>,
}

impl Survey<'_> {
    pub(super) fn review_obligations(
        &self,
        audit: &mut Audit,
        left_out: &BTreeSet<Name>,
        remarks: &mut Remarks,
    ) -> Vec<Obligation> {
        let is_here = |name: &&Spanned<String>| {
            self.development.resolve(name.get_ref()) != Err(Unresolved::Unknown)
                || !is_left_out(name.get_ref(), left_out)
        };
        let (mut ids, mut obligations) = (BTreeSet::new(), Vec::new());
        for table in &self.manifest.obligations {
            if !ids.insert(table.id.get_ref()) {
                let message = format!("Two obligations have the id {}.", table.id.get_ref());
                remarks.error(Place::of(&table.id), Code::Obligation, message, Vec::new());
            }
            let theorems: Vec<&Spanned<String>> = table.discharged_by.iter().filter(is_here).collect();
            if is_here(&&table.statement) && theorems.is_empty() == table.discharged_by.is_empty() {
                obligations.push(self.obligation(audit, table, &theorems, remarks));
            }
        }
        obligations
    }

    fn resolve(&self, name: &Spanned<String>, remarks: &mut Remarks) -> Option<Path> {
        let refuse = |reason| {
            remarks.error(Place::of(name), Code::Obligation, unresolved(name.get_ref(), &reason), Vec::new());
        };
        self.development.resolve(name.get_ref()).map_err(refuse).ok()
    }

    fn obligation(
        &self,
        audit: &mut Audit,
        table: &ObligationTable,
        theorems: &[&Spanned<String>],
        remarks: &mut Remarks,
    ) -> Obligation {
        let statement = self.resolve(&table.statement, remarks).filter(|&path| {
            let is_statement = self.statement(path).is_some();
            if !is_statement {
                let message = format!("{path} is not a definition of sort Prop, with or without parameters.");
                remarks.error(Place::of(&table.statement), Code::Obligation, message, vec![self.its_type(path)]);
            }
            is_statement
        });
        let discharge = |name: &&Spanned<String>| self.discharge(audit, statement, name, remarks);
        let discharged_by: Vec<Discharge> = theorems.iter().map(discharge).collect();
        let own = if statement.is_some() { Fulfilment::Stated } else { Fulfilment::Failed };
        let status = discharged_by.iter().map(|discharge| discharge.status).fold(own, Fulfilment::max);
        let (id, statement) = (table.id.get_ref().clone(), table.statement.get_ref().clone());
        Obligation { id, statement, status, discharged_by }
    }

    /// With the time that one sentence has.
    fn statement(&self, path: Path) -> Option<Statement<'_>> {
        Statement::new(&self.development, path, Instant::now().checked_add(self.context.settings.timeout))
    }

    fn its_type(&self, path: Path) -> String {
        format!("Its type is{}", indented(&self.print_type(path)))
    }

    fn discharge(
        &self,
        audit: &mut Audit,
        statement: Option<Path>,
        name: &Spanned<String>,
        remarks: &mut Remarks,
    ) -> Discharge {
        let failed = Discharge { name: name.get_ref().clone(), status: Fulfilment::Failed, assumptions: Vec::new() };
        let (Some(theorem), Some(statement)) = (self.resolve(name, remarks), statement) else { return failed };
        let matched = self.statement(statement).ok_or(Mismatch::OutOfTime).and_then(|it| it.discharge(theorem));
        // What a functor or a module type proves holds only of parameters, which may not exist.
        let matched = matched.and(if self.generics.contains(theorem) { Err(Mismatch::Conditional) } else { Ok(()) });
        if let Err(mismatch) = matched {
            let (code, message) = match mismatch {
                Mismatch::NotAnInstance => {
                    (Code::Obligation, format!("The type of {theorem} is not an instance of {statement}."))
                }
                Mismatch::Conditional => {
                    (Code::Obligation, format!("{theorem} proves an instance of {statement} only under a condition."))
                }
                Mismatch::OutOfTime => (Code::Limit, format!("Comparing {theorem} with {statement} has timed out.")),
            };
            remarks.error(Place::of(name), code, message, vec![self.its_type(theorem)]);
            return failed;
        }
        let Some(env) = self.development.env(theorem) else { return failed };
        let beneath = audit.assumptions(env, Subject::Global(theorem));
        let mut assumptions: Vec<String> = beneath.iter().map(|it| it.subject.to_string()).collect();
        assumptions.dedup();
        let status = match &*beneath {
            [] => Fulfilment::Discharged,
            _ if beneath.iter().any(|it| it.reason == Reason::Unproved) => Fulfilment::Failed,
            _ => Fulfilment::DischargedOnAssumptions,
        };
        Discharge { status, assumptions, ..failed }
    }
}
