//! Assumptions that are not allowed, and allowances that are not used.

use std::collections::BTreeSet;

use quod_audit::{AllowanceUse, Audit, Judgement, Reason, Reliance, Subject, Unresolved, readings};
use quod_kernel::{Name, Path};

use super::{Place, Remarks, Survey, listed, unresolved};
use crate::{Code, DeclarationKind, Diagnostic, Severity, Span};

/// The JSON document and the reports have the others.
const DEPENDENTS_LISTED: usize = 20;

/// An assumption of the project.
#[derive(Clone, Debug)]
pub struct Assumed {
    /// As an allowance must spell it.
    pub name: String,
    /// What it is, such as `an axiom`.
    pub nature: String,
    pub statement: String,
    pub is_allowed: bool,
    /// How many declarations rest on it, besides itself.
    pub dependents: usize,
}

pub(super) fn unused(name: &str, span: Span) -> Diagnostic {
    Diagnostic::new(Severity::Warning, Code::Allowance, span, format!("Nothing uses the allowance of {name}."))
}

pub(super) fn is_left_out(name: &str, left_out: &BTreeSet<Name>) -> bool {
    readings(name).iter().any(|path| left_out.contains(&path.unit))
}

impl Survey<'_> {
    pub(super) fn spelling(&self, subject: Subject) -> String {
        match subject {
            Subject::Global(path) => self.development.spelling(path),
            Subject::Variable(name) => name.to_string(),
        }
    }

    pub(super) fn nature(&self, subject: Subject, reasons: impl Iterator<Item = Reason>) -> String {
        let declared = if let Subject::Global(path) = subject { self.places.get(&path) } else { None };
        let describe = |reason| match (reason, declared.map(|(_, declared)| declared.kind)) {
            (Reason::Axiom, None) => "an axiom of the library",
            (Reason::Axiom, Some(DeclarationKind::Axiom)) => "an axiom",
            (Reason::Axiom, Some(DeclarationKind::Variable)) => "a hypothesis outside a section",
            (Reason::Axiom, Some(_)) => "admitted",
            (Reason::Variable, _) => "a section variable",
            (Reason::Unproved, _) => "not proved",
            (Reason::Guard, _) => "accepted only with guard checking off",
            (Reason::Positivity, _) => "accepted only with positivity checking off",
            (Reason::Universes, _) => "accepted only with universe checking off",
        };
        reasons.map(describe).collect::<Vec<_>>().join(" and ")
    }

    /// Gives the allowances of the command line that nothing here uses.
    pub(super) fn review_allowances(
        &self,
        judgement: &Judgement,
        flags: &[String],
        left_out: &BTreeSet<Name>,
        remarks: &mut Remarks,
    ) -> Vec<String> {
        let written = self.manifest.audit.allow.iter().map(|it| (it.get_ref(), Some(Place::of(it))));
        let mut unused_flags = Vec::new();
        for ((name, place), used) in written.chain(flags.iter().map(|name| (name, None))).zip(&judgement.allowances) {
            match (used, place) {
                (AllowanceUse::Used, _) => {}
                (AllowanceUse::Unresolved(reason @ Unresolved::Ambiguous(_)), _) => {
                    let place = place.unwrap_or(Place::Script(0, Span::default()));
                    remarks.error(place, Code::Allowance, unresolved(name, reason), Vec::new());
                }
                (_, None) => unused_flags.push(name.clone()),
                (_, Some(place)) if left_out.is_empty() => remarks.placed.push((place, unused(name, place.span()))),
                // The files that are left out may use it.
                (_, Some(_)) => {}
            }
        }
        unused_flags
    }

    pub(super) fn review_assumptions(
        &self,
        audit: &mut Audit,
        judgement: &Judgement,
        remarks: &mut Remarks,
    ) -> Vec<Assumed> {
        let review = |(&subject, reliance): (&Subject, &Reliance)| {
            let path = if let Subject::Global(path) = subject { Some(path) } else { None };
            let dependents: Vec<Path> = reliance.dependents.iter().copied().filter(|&it| Some(it) != path).collect();
            let assumed = Assumed {
                name: self.spelling(subject),
                nature: self.nature(subject, reliance.reasons.iter().copied()),
                statement: path.map(|path| self.print_type(path)).unwrap_or_default(),
                is_allowed: reliance.is_allowed,
                dependents: dependents.len(),
            };
            let is_echo = remarks.follow_errors && reliance.reasons.contains(&Reason::Unproved);
            if !reliance.is_allowed && !is_echo {
                self.refuse(audit, subject, &assumed, &dependents, remarks);
            }
            assumed
        };
        judgement.reliances.iter().map(review).collect()
    }

    /// The error is where the assumption is declared, or else where the project first uses it.
    fn refuse(&self, audit: &mut Audit, subject: Subject, it: &Assumed, dependents: &[Path], remarks: &mut Remarks) {
        let own_place = if let Subject::Global(path) = subject { self.place(path) } else { None };
        let mut notes = Vec::new();
        if !dependents.is_empty() {
            notes.push(format!("Resting on it: {}.", listed(dependents, DEPENDENTS_LISTED)));
        }
        let first_user = dependents.first().copied().filter(|_| own_place.is_none());
        if let Some((user, env)) = first_user.and_then(|user| Some((user, self.development.env(user)?))) {
            let chains = audit.chains(env, Subject::Global(user));
            let links = chains.iter().filter(|chain| chain.links.last() == Some(&subject)).flat_map(|it| &it.links);
            notes.push(format!("Reached by {}.", links.map(Subject::to_string).collect::<Vec<_>>().join(" -> ")));
        }
        notes.push(format!("To accept it, add \"{}\" to `allow` in quod.toml.", it.name));
        let place = own_place.or_else(|| self.place(first_user?)).unwrap_or(Place::Script(0, Span::default()));
        remarks.error(place, Code::Assumption, format!("{subject} is {}, and is not allowed.", it.nature), notes);
    }
}
