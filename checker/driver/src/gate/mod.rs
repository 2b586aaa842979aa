//! The gate: what `quod-audit` decides about a checked project, given places and words.

mod assumptions;
mod lock;
mod obligations;
mod why;

use std::collections::BTreeSet;
use std::path::PathBuf;

use quod_audit::{Audit, Development, Generics, Judgement, Proof, Reason, Subject, Unresolved};
use quod_elab::state::{Declared, Monitor};
use quod_elab::{Engine, World};
use quod_kernel::{Name, Path, Term};
use rustc_hash::FxHashMap;
use toml::Spanned;

pub use assumptions::Assumed;
pub use obligations::{Discharge, Fulfilment, Obligation};
pub use why::{Explanation, Link, NameError, Route};

use crate::containment::contain;
use crate::context::Context;
use crate::diagnostic::plain_message;
use crate::project::manifest::{self, Manifest};
use crate::report::{CheckedFile, evidence_of, generics_of};
use crate::{Code, DeclarationKind, Diagnostic, FileReport, Project, ProjectError, Report, Severity, Span};

/// What the gate has found, besides its diagnostics.
#[derive(Clone, Debug, Default)]
pub struct Gate {
    pub assumptions: Vec<Assumed>,
    pub obligations: Vec<Obligation>,
    /// The number of pins in the lock, if there is one.
    pub pins: Option<usize>,
    /// The theorems and the other proofs, in source order, if they were asked for.
    pub results: Vec<Claim>,
    /// The allowances of the command line that nothing uses.
    unused_flags: Vec<String>,
}

/// A result, as the table of a report shows it.
#[derive(Clone, Debug)]
pub struct Claim {
    pub path: Path,
    pub statement: String,
    pub has_failed: bool,
    /// Positions in [`Gate::assumptions`].
    pub assumptions: Vec<usize>,
}

/// What the command line asks of the gate.
#[derive(Clone, Copy)]
pub struct Demands<'a> {
    /// The paths from which the projects were discovered.
    pub paths: &'a [PathBuf],
    pub allowances: &'a [String],
    /// Whether [`Gate::results`] is wanted. Printing every statement takes time.
    pub lists_results: bool,
}

impl Gate {
    /// Joins the gates of the projects of one run. An allowance of the command line is used if any of them uses it.
    pub fn join(gates: Vec<Gate>, report: &mut Report) -> Gate {
        let joined = gates.into_iter().reduce(|mut all, mut next| {
            let positions = next.results.iter_mut().flat_map(|result| &mut result.assumptions);
            positions.for_each(|position| *position += all.assumptions.len());
            all.results.extend(next.results);
            all.assumptions.extend(next.assumptions);
            all.obligations.extend(next.obligations);
            all.pins = all.pins.into_iter().chain(next.pins).reduce(|left, right| left + right);
            all.unused_flags.retain(|name| next.unused_flags.contains(name));
            all
        });
        let joined = joined.unwrap_or_default();
        if let Some(last) = report.files.last_mut() {
            last.diagnostics.extend(joined.unused_flags.iter().map(|name| assumptions::unused(name, Span::default())));
            last.diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
        }
        joined
    }
}

/// A project after its check.
pub struct Survey<'s> {
    context: &'s Context,
    project: &'s Project,
    manifest: Manifest,
    files: Vec<CheckedFile<'s>>,
    development: Development<'s>,
    proofs: FxHashMap<Path, &'s Proof>,
    generics: Generics,
    /// Each declaration, with the position of its file.
    places: FxHashMap<Path, (usize, &'s Declared)>,
}

/// What a diagnostic of the gate points at.
#[derive(Clone, Copy)]
enum Place {
    Script(usize, Span),
    Manifest(Span),
    Lock,
}

impl Place {
    fn of(value: &Spanned<String>) -> Place {
        Place::Manifest(Span { start: value.span().start as u32, end: value.span().end as u32 })
    }

    fn span(self) -> Span {
        match self {
            Place::Script(_, span) | Place::Manifest(span) => span,
            Place::Lock => Span::default(),
        }
    }
}

/// The diagnostics of the gate.
#[derive(Default)]
struct Remarks {
    /// Whether the check has had errors, of which missing declarations and unproved theorems are only echoes.
    follow_errors: bool,
    placed: Vec<(Place, Diagnostic)>,
}

impl Remarks {
    fn error(&mut self, place: Place, code: Code, message: String, notes: Vec<String>) {
        self.placed
            .push((place, Diagnostic { notes, ..Diagnostic::new(Severity::Error, code, place.span(), message) }));
    }
}

/// The first `limit` names, and the number of the others.
fn listed(paths: &[Path], limit: usize) -> String {
    let names: Vec<String> = paths.iter().take(limit).map(Path::to_string).collect();
    match paths.len() - names.len() {
        0 => names.join(", "),
        more => format!("{} and {more} more", names.join(", ")),
    }
}

fn unresolved(name: &str, reason: &Unresolved) -> String {
    match reason {
        Unresolved::Unknown => format!("No declaration has the full name {name}."),
        Unresolved::Ambiguous(spellings) => format!("{name} is ambiguous: write {}.", spellings.join(" or ")),
    }
}

fn indented(text: &str) -> String {
    text.lines().map(|line| format!("\n  {line}")).collect()
}

impl<'s> Survey<'s> {
    pub(crate) fn new(
        context: &'s Context,
        project: &'s Project,
        files: Vec<CheckedFile<'s>>,
    ) -> Result<Survey<'s>, ProjectError> {
        let declarations = files.iter().enumerate().flat_map(|(position, file)| {
            file.interface.declarations.iter().map(move |declared| (declared.path, (position, declared)))
        });
        Ok(Survey {
            context,
            project,
            manifest: Manifest::read(project.root())?,
            development: Development::new(files.iter().map(|file| file.interface.state.env()).collect()),
            proofs: files.iter().flat_map(|file| evidence_of(&file.verdict.proofs)).collect(),
            generics: generics_of(files.iter().map(|file| file.interface)),
            places: declarations.collect(),
            files,
        })
    }

    /// Adds to `report`, which is that of the check, all that keeps the project from passing.
    pub fn gate(&self, demands: Demands, report: &mut Report) -> Result<Gate, ProjectError> {
        let (mut audit, lock) = (self.audit(), self.read_lock()?);
        let mut remarks = Remarks { follow_errors: !report.is_ok(), placed: Vec::new() };
        if self.places.is_empty() && !remarks.follow_errors {
            let message = "There is nothing to audit: no file declares anything.".into();
            remarks.error(Place::Script(0, Span::default()), Code::Project, message, Vec::new());
        }
        let manifest = &self.manifest;
        let names_declarations = lock.is_some() || !manifest.obligations.is_empty() || !manifest.audit.allow.is_empty();
        let left_out = if names_declarations { self.left_out(demands.paths)? } else { BTreeSet::new() };
        let judgement = self.judge(&mut audit, demands.allowances);
        let gate = Gate {
            unused_flags: self.review_allowances(&judgement, demands.allowances, &left_out, &mut remarks),
            assumptions: self.review_assumptions(&mut audit, &judgement, &mut remarks),
            obligations: self.review_obligations(&mut audit, &left_out, &mut remarks),
            pins: self.review_lock(lock, &left_out, &mut remarks),
            results: if demands.lists_results { self.results(&mut audit, &judgement) } else { Vec::new() },
        };
        self.publish(remarks, report);
        Ok(gate)
    }

    fn audit(&self) -> Audit<'_> {
        Audit::new(&self.proofs).with_generics(&self.generics)
    }

    /// In source order.
    fn declarations(&self) -> impl Iterator<Item = &'s Declared> {
        self.files.iter().flat_map(|file| &file.interface.declarations)
    }

    fn place(&self, path: Path) -> Option<Place> {
        self.places.get(&path).map(|(file, declared)| Place::Script(*file, declared.span))
    }

    /// The units of the project that are neither among `paths` nor required from there.
    fn left_out(&self, paths: &[PathBuf]) -> Result<BTreeSet<Name>, ProjectError> {
        let mut units = self.project.units_outside(paths)?;
        self.files.iter().for_each(|file| _ = units.remove(&file.interface.state.unit()));
        Ok(units)
    }

    /// The allowances of the manifest come first.
    fn judge(&self, audit: &mut Audit, flags: &[String]) -> Judgement {
        let allowances = self.manifest.audit.allow.iter().map(Spanned::get_ref).chain(flags);
        let allowances: Vec<&str> = allowances.map(String::as_str).collect();
        let declarations: Vec<Path> = self.declarations().map(|declared| declared.path).collect();
        audit.judge(&self.development, &declarations, &allowances)
    }

    /// The theorems, and the definitions that prove a proposition, as an `Example` does.
    fn result_paths(&self) -> Vec<Path> {
        let mut is_proof = quod_audit::lock::proof_test(&self.development);
        let is_result = |declared: &&Declared| match declared.kind {
            DeclarationKind::Theorem => true,
            DeclarationKind::Definition | DeclarationKind::Fixpoint | DeclarationKind::Instance => {
                is_proof(declared.path)
            }
            _ => false,
        };
        self.declarations().filter(is_result).map(|declared| declared.path).collect()
    }

    fn results(&self, audit: &mut Audit, judgement: &Judgement) -> Vec<Claim> {
        let positions: FxHashMap<Subject, usize> = judgement.reliances.keys().copied().zip(0..).collect();
        let claim = |path| {
            let (subject, env) = (Subject::Global(path), self.development.env(path)?);
            let beneath = audit.assumptions(env, subject);
            let mut assumptions: Vec<usize> = beneath.iter().map(|it| positions[&it.subject]).collect();
            assumptions.dedup();
            let has_failed = beneath.iter().any(|it| it.subject == subject && it.reason == Reason::Unproved);
            Some(Claim { path, statement: self.print_type(path), has_failed, assumptions })
        };
        self.result_paths().into_iter().filter_map(claim).collect()
    }

    fn publish(&self, remarks: Remarks, report: &mut Report) {
        // The gate says of an admitted proof whether it is allowed.
        report.files.iter_mut().for_each(|file| file.diagnostics.retain(|it| it.code != Code::Admitted));
        let mut positions: FxHashMap<PathBuf, usize> = report.files.iter().map(|it| it.path.clone()).zip(0..).collect();
        for (place, diagnostic) in remarks.placed {
            let (path, text) = match place {
                Place::Script(file, _) => (self.files[file].path.to_owned(), self.files[file].text.clone()),
                Place::Manifest(_) => (self.project.root().join(manifest::NAME), self.manifest.text.clone()),
                Place::Lock => (self.lock_path(), Default::default()),
            };
            let position = *positions.entry(path.clone()).or_insert_with(|| {
                report.files.push(FileReport { path, text, ..FileReport::default() });
                report.files.len() - 1
            });
            report.files[position].diagnostics.push(diagnostic);
        }
        report.files.iter_mut().for_each(|file| file.diagnostics.sort_by_key(|diagnostic| diagnostic.span.start));
    }

    /// A term of a declaration, with the names and notations of the end of a file that has it.
    fn print(&self, path: Path, term: &Term) -> String {
        let unit = self.development.env(path).map(|env| env.unit());
        let mut states = self.files.iter().map(|file| &file.interface.state);
        let Some(state) = states.find(|state| Some(state.unit()) == unit) else { return format!("{term:?}") };
        let monitor = Monitor::new(self.context.interrupt());
        let world = World::new(state, &monitor);
        let printed = contain(|| Ok(Engine::new(&world).print_term(world.section_context(), term)));
        printed.unwrap_or_else(|error| plain_message(&error))
    }

    fn print_type(&self, path: Path) -> String {
        let arity = || self.development.inductive(path).map(|inductive| inductive.arity());
        let ty = self.development.constant(path).map(|constant| constant.ty()).or_else(arity);
        ty.map(|ty| self.print(path, ty)).unwrap_or_default()
    }

    /// The type, then the constructors or, if it is asked for, the value.
    fn print_declaration(&self, path: Path, with_value: bool) -> String {
        let labelled = |label: &str, text: String| match text.contains('\n') {
            true => format!("{label}{}", indented(&text)),
            false => format!("{label} {text}"),
        };
        let value = self.development.constant(path).and_then(|constant| constant.body()).filter(|_| with_value);
        let constructors = self.development.inductive(path).into_iter().flat_map(|it| it.constructors());
        let mut lines = vec![labelled(&format!("{} :", path.base()), self.print_type(path))];
        lines.extend(value.map(|value| labelled(":=", self.print(path, value))));
        let constructors = constructors.map(|it| labelled(&format!("{} :", it.name), self.print(path, &it.ty)));
        lines.join("\n") + &constructors.map(|constructor| indented(&constructor)).collect::<String>()
    }
}
