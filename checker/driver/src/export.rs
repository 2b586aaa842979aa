//! Checked files as the units of a bundle.

use quod_audit::bundle::{Content, Member, Record, Unit};
use quod_elab::state::{DeclarationKind, Declared};
use quod_kernel::{Bypasses, Checks, Dependencies, Env, Name, Path, Term, with_stack};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::Lines;
use crate::interface::Interface;
use crate::verdict::Verdict;

/// Why a session has no bundle.
#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("{0} has errors")]
    Unfinished(Name),
    #[error("the proof of {0} has failed, or was not kept")]
    NoProof(Path),
    #[error("the built-in library cannot be read: {0}")]
    Library(#[from] quod_audit::bundle::ReadError),
}

/// The word by which a bundle knows a kind. It is part of the format.
fn kind_name(kind: DeclarationKind) -> &'static str {
    match kind {
        DeclarationKind::Definition => "definition",
        DeclarationKind::Fixpoint => "fixpoint",
        DeclarationKind::Theorem => "theorem",
        DeclarationKind::Axiom => "axiom",
        DeclarationKind::Inductive => "inductive",
        DeclarationKind::Record => "record",
        DeclarationKind::Projection => "projection",
        DeclarationKind::Scheme => "scheme",
        DeclarationKind::Instance => "instance",
        DeclarationKind::Variable => "variable",
    }
}

struct Proof<'a> {
    term: &'a Term,
    dependencies: &'a Dependencies,
    bypasses: Bypasses,
}

struct Exporter<'a> {
    env: &'a Env,
    lines: Lines<'a>,
    declared: FxHashMap<Path, &'a Declared>,
    proofs: FxHashMap<Path, Proof<'a>>,
    done: FxHashSet<Path>,
    records: Vec<Record<'static>>,
}

impl Exporter<'_> {
    fn member(&self, path: Path) -> Member {
        let declared = self.declared.get(&path);
        let kind = kind_name(declared.map_or(DeclarationKind::Definition, |it| it.kind)).into();
        Member { path, kind, line: self.lines.position(declared.map_or(0, |it| it.span.start)).line as u32 }
    }

    fn content(&self, path: Path) -> Result<(Content, Checks), ExportError> {
        let proof = self.proofs.get(&path).map(|proof| (proof.term.clone(), proof.bypasses));
        Content::of(self.env, path, proof).ok_or(ExportError::NoProof(path))
    }

    /// Adds the record of `path` after those that it mentions, unless it is there or belongs to another unit.
    fn add(&mut self, path: Path) -> Result<(), ExportError> {
        if path.unit != self.env.unit() || self.done.contains(&path) {
            return Ok(());
        }
        let (block, stated) = match (self.env.inductive(path), self.env.constant(path)) {
            (Some(inductive), _) => (inductive.block(), inductive.dependencies()),
            (_, Some(constant)) => (std::slice::from_ref(&path), constant.dependencies()),
            _ => return Ok(()),
        };
        self.done.extend(block);
        let proved = self.proofs.get(&path).map(|proof| proof.dependencies);
        for &mentioned in [stated].into_iter().chain(proved).flat_map(|dependencies| &dependencies.paths) {
            with_stack(|| self.add(mentioned))?;
        }
        let (content, checks) = self.content(path)?;
        self.records.push(Record::new(block.iter().map(|&path| self.member(path)).collect(), &content, checks));
        Ok(())
    }
}

/// A script from outside `root` goes by the name of its file.
pub(crate) fn script_name(script: &std::path::Path, root: &std::path::Path) -> Name {
    let relative = script.strip_prefix(root).map_or(script.file_name().unwrap_or_default(), |path| path.as_os_str());
    relative.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/").into()
}

/// Everything that a file declares, in the order of its text. What is inside functors and module types rests on axioms
/// that stand for their parameters, so it is left out unless `with_generics`.
pub(crate) fn unit(
    source: Name,
    text: &str,
    interface: &Interface,
    verdict: &Verdict,
    with_generics: bool,
) -> Result<Unit<'static>, ExportError> {
    let env = interface.state.env();
    let sealed = interface.library.as_ref().ok_or(ExportError::Unfinished(env.unit()))?.unit();
    let apart = verdict.proofs.iter().map(|(_, outcome)| (&outcome.body, &outcome.certificate));
    let in_the_pass = interface.declarations.iter().map(|declared| (&declared.proof, &declared.certificate));
    let proofs = apart.chain(in_the_pass).filter_map(|(term, certificate)| {
        let (term, certificate) = (term.as_ref()?, certificate.as_ref()?);
        let proof = Proof { term, dependencies: certificate.dependencies(), bypasses: certificate.bypasses() };
        Some((certificate.path(), proof))
    });
    let mut exporter = Exporter {
        env,
        lines: Lines::new(text),
        declared: interface.declarations.iter().map(|declared| (declared.path, declared)).collect(),
        proofs: proofs.collect(),
        done: FxHashSet::default(),
        records: Vec::new(),
    };
    let paths = interface.declarations.iter().map(|declared| declared.path).chain(sealed.paths());
    let generics = crate::report::generics_of([interface]);
    paths.filter(|&path| with_generics || !generics.contains(path)).try_for_each(|path| exporter.add(path))?;
    let imports = sealed.imports().iter().map(|import| import.name()).collect();
    Ok(Unit { name: env.unit(), source, imports, records: exporter.records })
}
