//! `quod verify` and `quod show`, which read a bundle and need neither the parser nor the built-in library.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;
use std::time::Instant;

use quod_audit::bundle::{Bundle, Cause, Refusal, Standing, Verification};
use quod_audit::{Assumption, Reason, Subject, explicit};
use quod_driver::{Code, Severity, Status};
use serde_json::{Value, json};

use crate::Error;
use crate::arguments::{BundleFile, BundleFormat, Show, Verify};
use crate::output::{counted, printable, write_to};

/// Why a bundle is not accepted.
struct Complaint {
    file: String,
    line: u32,
    code: Code,
    message: String,
}

impl From<&Refusal> for Complaint {
    fn from(refusal: &Refusal) -> Complaint {
        let code = match refusal.cause {
            Cause::Malformed(_) | Cause::Kernel(_) => Code::Kernel,
            Cause::Limit => Code::Limit,
            Cause::Panic => Code::Internal,
        };
        Complaint { file: refusal.script.to_string(), line: refusal.line, code, message: refusal.to_string() }
    }
}

#[derive(Default)]
struct Findings {
    complaints: Vec<Complaint>,
    standings: Vec<Standing>,
    units: usize,
    proofs: usize,
}

fn read(file: &Path) -> Result<Vec<u8>, Error> {
    std::fs::read(file).map_err(|cause| Error::Unreadable(file.to_owned(), cause))
}

/// Verifies the bytes of `arguments.file`, and lends the verification to `then` if the bundle is accepted.
fn examine(
    arguments: &BundleFile,
    with_digests: bool,
    then: impl FnOnce(&Verification, &Findings) -> Result<(), Error>,
) -> Result<Findings, Error> {
    let bytes = read(&arguments.file)?;
    let bundle = match Bundle::read(&bytes) {
        Ok(bundle) => bundle,
        Err(error) => {
            let (file, message) = (arguments.file.display().to_string(), error.to_string());
            let complaints = vec![Complaint { file, line: 1, code: Code::Project, message }];
            return Ok(Findings { complaints, ..Findings::default() });
        }
    };
    let verification = Verification::new(&bundle, arguments.limits());
    let findings = Findings {
        complaints: verification.refusals().iter().map(Complaint::from).collect(),
        standings: verification.standings(with_digests),
        units: bundle.units.len(),
        proofs: verification.proofs_accepted(),
    };
    if findings.complaints.is_empty() {
        then(&verification, &findings)?;
    }
    Ok(findings)
}

fn status(standing: &Standing) -> Status {
    let mut own = standing.assumptions.iter().filter(|it| it.subject == Subject::Global(standing.member.path));
    match own.next() {
        None => Status::Checked,
        Some(Assumption { reason: Reason::Unproved, .. }) => Status::Failed,
        Some(_) => Status::Assumed,
    }
}

fn reason_name(reason: Reason) -> &'static str {
    match reason {
        Reason::Variable | Reason::Axiom => "axiom",
        Reason::Unproved => "refused proof",
        Reason::Guard => "guard check bypassed",
        Reason::Positivity => "positivity check bypassed",
        Reason::Universes => "universe check bypassed",
    }
}

/// In coqc's words, since scripts search for them.
fn write_assumptions<'a>(
    output: &mut dyn Write,
    assumptions: impl IntoIterator<Item = &'a Assumption>,
) -> io::Result<()> {
    let mut assumptions = assumptions.into_iter().peekable();
    writeln!(output, "{}", if assumptions.peek().is_none() { "Closed under the global context" } else { "Axioms:" })?;
    assumptions.try_for_each(|it| writeln!(output, "{} ({})", it.subject, reason_name(it.reason)))
}

impl Findings {
    fn assumptions(&self) -> BTreeSet<&Assumption> {
        self.standings.iter().flat_map(|standing| standing.assumptions.iter()).collect()
    }

    fn print_complaints(&self) -> io::Result<()> {
        write_to(io::stderr().lock(), |stderr| {
            let mut complaints = self.complaints.iter();
            complaints
                .try_for_each(|it| writeln!(stderr, "error: {}", printable(&format!("{}: {}", it.file, it.message))))
        })
    }

    fn document(&self) -> Value {
        let declarations = self.standings.iter().map(|standing| {
            let assumptions: BTreeSet<String> = standing.assumptions.iter().map(|it| it.subject.to_string()).collect();
            let (statement, evidence) = standing.digests.map(|(a, b)| (a.to_string(), b.to_string())).unzip();
            let member = standing.member;
            json!({
                "name": member.path.to_string(), "kind": member.kind, "file": standing.script, "line": member.line,
                "status": status(standing), "assumptions": assumptions, "statement": statement, "evidence": evidence,
            })
        });
        let diagnostics = self.complaints.iter().map(|Complaint { file, line, code, message }| {
            json!({
                "file": file, "line": line, "column": 1, "end_line": line, "end_column": 1,
                "severity": Severity::Error, "code": code, "message": message,
            })
        });
        let assumptions = self.assumptions().into_iter();
        let assumptions =
            assumptions.map(|it| json!({"name": it.subject.to_string(), "reason": reason_name(it.reason)}));
        json!({
            "ok": self.complaints.is_empty(),
            "declarations": Value::from_iter(declarations),
            "assumptions": Value::from_iter(assumptions),
            "diagnostics": Value::from_iter(diagnostics),
            "stats": {"files": self.units, "proofs_run": self.proofs, "proofs_reused": 0},
        })
    }
}

/// Tells whether the bundle is accepted.
pub fn run(arguments: &Verify) -> Result<bool, Error> {
    let start = Instant::now();
    let findings = examine(&arguments.bundle, arguments.format == BundleFormat::Json, |_, _| Ok(()))?;
    let is_accepted = findings.complaints.is_empty();
    match arguments.format {
        BundleFormat::Json => write_to(io::stdout().lock(), |stdout| writeln!(stdout, "{}", findings.document()))?,
        BundleFormat::Human if !is_accepted => findings.print_complaints()?,
        BundleFormat::Human if arguments.quiet => {}
        BundleFormat::Human => {
            write_to(io::stdout().lock(), |stdout| write_assumptions(stdout, findings.assumptions()))?;
            let (all, seconds) = (findings.standings.len(), start.elapsed().as_secs_f64());
            let closed = findings.standings.iter().filter(|standing| standing.assumptions.is_empty()).count();
            let (verified, assuming) = (counted(all, "declaration"), all - closed);
            write_to(io::stderr().lock(), |stderr| {
                writeln!(stderr, "Verified {verified} in {seconds:.2} s: {closed} closed, {assuming} on assumptions.")
            })?;
        }
    }
    Ok(is_accepted)
}

/// Prints a declaration with what it rests on, and tells whether the bundle is accepted.
pub fn show(arguments: &Show) -> Result<bool, Error> {
    let findings = examine(&arguments.bundle, false, |verification, findings| {
        let (path, text) = explicit::show(verification, &arguments.name)?;
        let standings = findings.standings.iter().filter(|standing| standing.member.path == path);
        Ok(write_to(io::stdout().lock(), |stdout| {
            writeln!(stdout, "{text}")?;
            write_assumptions(stdout, standings.flat_map(|standing| standing.assumptions.iter()))
        })?)
    })?;
    findings.print_complaints()?;
    Ok(findings.complaints.is_empty())
}
