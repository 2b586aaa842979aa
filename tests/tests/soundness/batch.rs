//! Declarations that the kernel has accepted, on their way to coqc.

use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use quod_audit::bundle::{Bundle, Content, Limits, Member, Record, Unit, Verification};
use quod_kernel::{Checks, Env, Error, InductiveEntry, Interrupt, Kind, Name, Path, Term};
use quod_tests::verdict::{coqc_is_installed, say_skipped};

pub const UNIT: &str = "Random";

/// A batch can mention these files of the library, and those beneath them.
const IMPORTS: [&str; 4] = ["Coq.Init.Prelude", "Coq.Lists.List", "Coq.Arith.Wf_nat", "Coq.ZArith.BinIntDef"];

/// A larger term of the library is not mutated.
const MOST_NODES: u32 = 1000;

/// Stops a check after so many polls, which unlike a time limit is the same on every run.
pub fn budget(polls: usize) -> Option<Interrupt> {
    let count = AtomicUsize::new(0);
    Some(Arc::new(move || count.fetch_add(1, Ordering::Relaxed) > polls))
}

fn library_env() -> Env {
    let import =
        |env: Env, name: &&str| env.import(quod_stdlib::built_in().library((*name).into()).unwrap().unit().clone());
    IMPORTS.iter().try_fold(Env::new(UNIT.into()), import).unwrap()
}

/// The small declarations of the library that a batch can see.
pub fn library_contents() -> Vec<Content> {
    let (env, bundle) = (library_env(), quod_stdlib::built_in().bundle().unwrap());
    let is_visible = |path| env.constant(path).is_some() || env.inductive(path).is_some();
    let contents =
        bundle.records().filter(|record| is_visible(record.first().path)).map(|record| record.content().unwrap().0);
    contents.filter(|content| content.terms().iter().all(|term| term.tree_size() <= MOST_NODES)).collect()
}

/// The same block under other paths.
fn moved(entry: &InductiveEntry, paths: &[Path]) -> InductiveEntry {
    let image = |path: &Path| entry.types.iter().position(|ty| ty.path == *path).map(|position| paths[position]);
    let mut moved = entry.clone();
    for (ty, path) in moved.types.iter_mut().zip(paths) {
        ty.path = *path;
        for (_, constructor) in &mut ty.constructors {
            *constructor = constructor
                .replace(|term, _| if let Kind::Ind(path) = term.kind() { image(path).map(Term::ind) } else { None });
        }
    }
    moved
}

pub struct Batch {
    seed: u64,
    env: Env,
    records: Vec<Record<'static>>,
}

impl Batch {
    pub fn new(seed: u64) -> Batch {
        Batch { seed, env: library_env(), records: Vec::new() }
    }

    /// With a fresh budget.
    pub fn env(&self) -> Env {
        self.env.with_interrupt(budget(200))
    }

    fn declare(&self, path: Path, content: Content) -> Result<Env, Error> {
        match content {
            Content::Axiom { ty } | Content::Theorem { ty, proof: None } => self.env().add_axiom(path, ty, Checks::ALL),
            Content::Definition { ty, body } => self.env().add_definition(path, ty, body, Checks::ALL),
            Content::Block(entry) => self.env().add_inductive(entry, Checks::ALL),
            Content::Theorem { ty, proof: Some(proof) } => {
                let (env, promise) = self.env().add_theorem(path, ty, Checks::ALL)?;
                env.add_certificate(&promise.fulfil(proof, Checks::ALL)?)
            }
        }
    }

    /// Puts a declaration to the kernel under new names, and gives those if it is accepted.
    pub fn offer(&mut self, content: &Content) -> Option<Vec<Path>> {
        let count = if let Content::Block(entry) = content { entry.types.len() } else { 1 };
        let paths =
            Vec::from_iter((0..count).map(|index| Path::new(UNIT, &format!("d{}_{index}", self.records.len()))));
        let content =
            if let Content::Block(entry) = content { Content::Block(moved(entry, &paths)) } else { content.clone() };
        self.env = self.declare(paths[0], content.clone()).ok()?;
        let members = paths.iter().map(|&path| Member { path, kind: "definition".into(), line: 1 });
        self.records.push(Record::new(members.collect(), &content, Checks::ALL));
        Some(paths)
    }

    /// Has coqc check all that was accepted. If it refuses, the script is kept.
    pub fn submit(self) {
        let name = Name::from(UNIT);
        let unit = Unit { name, source: name, imports: IMPORTS.map(Name::from).into(), records: self.records };
        let bundle = Bundle { units: vec![unit] }.with_library(quod_stdlib::built_in().bundle().unwrap()).unwrap();
        let verification =
            Verification::new(&bundle, Limits { jobs: 1, timeout: Duration::MAX, memory: usize::MAX, has_jets: true });
        assert_eq!(verification.refusals(), [], "seed {}", self.seed);
        let script = quod_audit::explicit::script(&verification).unwrap();
        if !coqc_is_installed() {
            return say_skipped("coqc is not installed, so it is not asked about the random declarations");
        }
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("Random.v"), script).unwrap();
        let output =
            Command::new("coqc").args(["-noinit", "-noglob", "Random.v"]).current_dir(&folder).output().unwrap();
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "seed {}, in {}: {complaint}", self.seed, folder.keep().display());
    }
}
