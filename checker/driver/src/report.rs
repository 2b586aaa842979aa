//! The result of a check.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use quod_audit::{Audit, Generics, Proof, Reason, Subject};
use quod_elab::state::{DeclarationKind, Declared, Message, Standing};
use quod_kernel::{Digest, Env};
use quod_syntax::Span;
use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::context::Context;
use crate::interface::Interface;
use crate::proof::Outcome;
use crate::verdict::Verdict;
use crate::{Diagnostic, Lines, Position, Profile, Work, assumptions};

#[derive(Clone, Debug, Default)]
pub struct Report {
    /// Each after those that it requires. They are the same for every number of jobs and every state of the cache.
    pub files: Vec<FileReport>,
    pub files_checked: usize,
    pub proofs_run: usize,
    pub proofs_reused: usize,
    /// What has run, in the order in which it finished.
    pub work: Vec<Work>,
    /// If [`Settings::profile`](crate::Settings::profile) asks for it.
    pub profile: Option<Profile>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FileReport {
    /// Absolute.
    pub path: PathBuf,
    pub text: Arc<str>,
    /// Like the other lists, in source order.
    pub diagnostics: Vec<Diagnostic>,
    pub output: Vec<Output>,
    pub declarations: Vec<Declaration>,
}

/// What a sentence has printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Output {
    pub sentence: Span,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// The kernel has accepted it.
    Checked,
    /// An axiom, an admitted proof or a bypassed check.
    Assumed,
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digests {
    pub statement: Digest,
    pub evidence: Digest,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Declaration {
    pub path: quod_kernel::Path,
    pub kind: DeclarationKind,
    /// Of its name.
    pub span: Span,
    pub status: Status,
    /// Sorted full names. A declaration that is not checked is among its own assumptions.
    pub assumptions: Vec<String>,
    /// If [`Settings::digests`](crate::Settings::digests) asks for them.
    pub digests: Option<Digests>,
}

impl Report {
    pub fn diagnostics(&self) -> impl Iterator<Item = &Diagnostic> {
        self.files.iter().flat_map(|file| &file.diagnostics)
    }

    pub fn declarations(&self) -> impl Iterator<Item = &Declaration> {
        self.files.iter().flat_map(|file| &file.declarations)
    }

    pub fn is_ok(&self) -> bool {
        !self.diagnostics().any(Diagnostic::is_error)
    }

    /// Adds the report of another project.
    pub fn append(&mut self, other: Report) {
        self.files.extend(other.files);
        self.files_checked += other.files_checked;
        self.proofs_run += other.proofs_run;
        self.proofs_reused += other.proofs_reused;
        self.work.extend(other.work);
        if let Some(profile) = other.profile {
            self.profile.get_or_insert_default().append(profile);
        }
    }
}

/// The diagnostics as plain text, for build logs and tests.
impl fmt::Display for FileReport {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = Lines::new(&self.text);
        self.diagnostics.iter().try_for_each(|diagnostic| {
            let Position { line, column } = lines.position(diagnostic.span.start);
            let text = diagnostic.full_text().replace('\n', "\n    ");
            let (path, severity, code) = (self.path.display(), diagnostic.severity, diagnostic.code);
            writeln!(formatter, "{path}:{line}:{column}: {severity:?} ({code:?}): {text}")
        })
    }
}

pub(crate) struct CheckedFile<'a> {
    pub path: &'a Path,
    pub text: &'a Arc<str>,
    pub interface: &'a Interface,
    pub verdict: &'a Verdict,
}

pub(crate) fn evidence_of(
    proofs: &[(quod_kernel::Path, Arc<Outcome>)],
) -> impl Iterator<Item = (quod_kernel::Path, &Proof)> {
    proofs.iter().filter_map(|(path, outcome)| Some((*path, &outcome.evidence.as_ref()?.proof)))
}

pub(crate) fn generics_of<'i>(files: impl IntoIterator<Item = &'i Interface>) -> Generics {
    let mut generics = Generics::default();
    for file in files {
        let generic = file.declarations.iter().filter(|declared| declared.standing == Standing::Generic);
        generics.declarations.extend(generic.map(|declared| declared.path));
        generics.parameters.extend(&file.parameters);
    }
    generics
}

/// Finds what each declaration rests on, and answers `Print Assumptions`.
pub(crate) fn audit(context: &Context, files: &[CheckedFile]) -> Vec<FileReport> {
    let proofs: FxHashMap<_, _> = files.iter().flat_map(|file| evidence_of(&file.verdict.proofs)).collect();
    let generics = generics_of(files.iter().map(|file| file.interface));
    let mut audit = Audit::new(&proofs).with_generics(&generics);
    let report = |file: &CheckedFile| {
        let declarations = file.interface.declarations.iter();
        let audited = |declared: &Declared| {
            let is_inconsistent = file.verdict.inconsistent_from.is_some_and(|from| from < declared.span.end);
            declaration(&mut audit, file.interface.state.env(), declared, is_inconsistent, context.settings.digests)
        };
        let declarations = declarations.map(audited).collect();
        let output = |(sentence, message): &(Span, Message)| {
            let state = file.interface.state_after(sentence.end);
            let text = match message {
                Message::Text(text) => text.clone(),
                // Inside a section, paths stand for declarations that its `End` has since replaced.
                Message::Assumptions(global) if state.in_section() => {
                    let proofs = proofs.clone().into_iter().chain(evidence_of(&file.verdict.section_proofs)).collect();
                    assumptions::print(&mut Audit::new(&proofs), state, *global)
                }
                Message::Assumptions(global) => assumptions::print(&mut audit, state, *global),
            };
            Output { sentence: *sentence, text }
        };
        FileReport {
            path: file.path.to_owned(),
            text: Arc::clone(file.text),
            diagnostics: file.verdict.findings.diagnostics.clone(),
            output: file.verdict.findings.messages.iter().map(output).collect(),
            declarations,
        }
    };
    files.iter().map(report).collect()
}

pub(crate) fn declaration(
    audit: &mut Audit,
    env: &Env,
    declared: &Declared,
    is_inconsistent: bool,
    has_digests: bool,
) -> Declaration {
    let Declared { path, kind, span, .. } = *declared;
    let subject = Subject::Global(path);
    let beneath = audit.assumptions(env, subject);
    let own: Vec<Reason> = beneath.iter().filter(|it| it.subject == subject).map(|it| it.reason).collect();
    let mut assumptions: Vec<String> = beneath.iter().map(|assumption| assumption.subject.to_string()).collect();
    let status = if own.contains(&Reason::Unproved) || is_inconsistent {
        assumptions.push(path.to_string());
        Status::Failed
    } else if own.is_empty() {
        Status::Checked
    } else {
        Status::Assumed
    };
    assumptions.sort_unstable();
    assumptions.dedup();
    let digests = || Digests { statement: audit.statement(env, subject), evidence: audit.evidence(env, subject) };
    Declaration { path, kind, span, status, assumptions, digests: has_digests.then(digests) }
}
