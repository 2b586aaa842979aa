//! What an edit runs again. After each one, memory and disk must both give the report of a cold run.

use std::fs;

use quod_driver::{Caching, Canceller, Flags, Project, Report, Session, Settings, WorkKind};

use crate::folder::Folder;

const BASE: &str = "
Definition two := 2.
Definition three := 3.
Inductive good : nat -> Prop := Good : good 0.
Inductive fine : nat -> Prop := Fine : fine 0 | Finer : fine 1.
#[export] Hint Resolve Good Fine : core.
Ltac finish := reflexivity.
Lemma two_is : two = 2. Proof. finish. Qed.
Lemma three_is : three = 3. Proof. reflexivity. Qed.
Definition made : nat. Proof. exact 0. Defined.
Section S. Variable n : nat. Lemma inside : n = n. Proof. reflexivity. Qed. End S.
";

const USER: &str = "Require Import Base.
Lemma is_good : good 0. Proof. auto. Qed.
Lemma is_fine : fine 0. Proof. auto. Qed.
Lemma named : True -> True. Proof. intro. exact H. Qed.
Lemma flipped : 2 = two. Proof. symmetry. exact two_is. Qed.
Lemma wrong : 0 = 1. Proof. idtac \"trying\". reflexivity. Qed.
";

struct Editor {
    folder: Folder,
    project: Project,
    warm: Session,
}

fn session(project: &Project, caching: Caching, jobs: usize) -> Session {
    let settings = Settings { jobs, caching, digests: true, ..Settings::default() };
    Session::new(project, quod_stdlib::built_in(), settings, Canceller::default())
}

fn check(session: &mut Session, project: &Project) -> Report {
    session.load(project).unwrap();
    session.check(&|_| {}).unwrap()
}

fn ran(report: &Report, kind: WorkKind) -> Vec<String> {
    let mut names = Vec::from_iter(report.work.iter().filter(|work| work.kind == kind).map(|work| work.name.clone()));
    names.sort();
    names
}

impl Editor {
    fn new(files: &[(&str, &str)]) -> Editor {
        let folder = Folder::with(files);
        let project = Project::discover(&[folder.root()], &Flags::default()).unwrap().remove(0);
        let mut editor = Editor { warm: session(&project, Caching::Memory, 2), folder, project };
        assert_eq!(editor.check().proofs_reused, 0);
        editor
    }

    fn theory() -> Editor {
        Editor::new(&[("Base.v", BASE), ("User.v", USER)])
    }

    fn check(&mut self) -> Report {
        let disk = Caching::Disk { directory: self.folder.cache(), build: quod_stdlib::IDENTITY };
        let in_memory = check(&mut self.warm, &self.project);
        let from_disk = check(&mut session(&self.project, disk, 3), &self.project);
        let cold = check(&mut session(&self.project, Caching::Off, 1), &self.project);
        assert_eq!(in_memory.files, cold.files);
        assert_eq!(from_disk.files, cold.files);
        assert_eq!(ran(&in_memory, WorkKind::Proof), ran(&from_disk, WorkKind::Proof));
        in_memory
    }

    fn edit(&mut self, file: &str, old: &str, new: &str) -> Report {
        self.folder.replace(file, old, new);
        self.check()
    }

    fn proofs_run_by(&mut self, file: &str, old: &str, new: &str) -> Vec<String> {
        ran(&self.edit(file, old, new), WorkKind::Proof)
    }
}

const NONE: [&str; 0] = [];

#[test]
fn without_an_edit_no_query_runs() {
    let report = Editor::theory().check();
    assert_eq!((report.work.len(), report.proofs_reused), (0, 9));
}

#[test]
fn a_comment_runs_no_proof_and_moves_the_errors() {
    let mut editor = Editor::theory();
    assert_eq!(editor.proofs_run_by("Base.v", "Definition two", "(* a\n comment *) Definition two"), NONE);
    let report = editor.edit("User.v", "idtac \"trying\". ", "idtac (* loudly *) \"trying\".\n\n   ");
    assert_eq!((ran(&report, WorkKind::Proof), ran(&report, WorkKind::Interface)), (vec![], vec!["User".into()]));
}

#[test]
fn editing_a_proof_runs_that_one_and_undoing_the_edit_none() {
    let mut editor = Editor::theory();
    assert_eq!(editor.proofs_run_by("Base.v", "finish. Qed", "exact eq_refl. Qed"), ["Base.two_is"]);
    assert_eq!(editor.proofs_run_by("Base.v", "exact eq_refl. Qed", "finish. Qed"), NONE);
}

#[test]
fn a_proof_that_breaks_becomes_an_assumption_of_reused_ones() {
    let report = Editor::theory().edit("Base.v", "finish. Qed", "Qed");
    assert_eq!(ran(&report, WorkKind::Proof), ["Base.two_is"]);
    assert_eq!(report.declarations().find(|it| it.path.local == "flipped").unwrap().assumptions, ["Base.two_is"]);
}

#[test]
fn a_new_lemma_runs_only_itself() {
    let lemma = "Lemma new : forall A : Type, list A -> True. Proof. trivial. Qed. Definition two";
    assert_eq!(Editor::theory().proofs_run_by("Base.v", "Definition two", lemma), ["Base.new"]);
}

#[test]
fn a_changed_definition_hint_or_tactic_runs_what_read_it() {
    let mut editor = Editor::theory();
    assert_eq!(editor.proofs_run_by("Base.v", "two := 2", "two := 1 + 1"), ["Base.two_is", "User.flipped"]);
    assert_eq!(editor.proofs_run_by("Base.v", "Good Fine :", "Good Fine Finer :"), ["User.is_fine"]);
    assert_eq!(editor.proofs_run_by("Base.v", "finish := reflexivity", "finish := auto"), ["Base.two_is"]);
}

#[test]
fn a_changed_instance_runs_what_searched_its_class() {
    let classes = "Class Size := size : nat. Class Depth := depth : nat.
        #[export] Instance small : Size := 1. #[export] Instance shallow : Depth := 1.";
    let user = "Require Import Classes.
        Lemma sized : nat. Proof. exact size. Qed. Lemma deep : nat. Proof. exact depth. Qed.";
    let mut editor = Editor::new(&[("Classes.v", classes), ("User.v", user)]);
    assert_eq!(editor.proofs_run_by("Classes.v", "Size := 1", "Size := 2"), ["User.sized"]);
    let added = "Depth := 1. #[export] Instance deeper : Depth := 2";
    assert_eq!(editor.proofs_run_by("Classes.v", "Depth := 1", added), ["User.deep"]);
}

#[test]
fn editing_a_proof_in_a_section_runs_that_one() {
    let edited = Editor::theory().proofs_run_by("Base.v", "reflexivity. Qed. End S", "trivial. Qed. End S");
    assert_eq!(edited, ["Base.inside"]);
}

#[test]
fn a_name_that_was_free_counts_as_read() {
    let report = Editor::theory().edit("User.v", "Lemma named", "Definition H := 0. Lemma named");
    assert_eq!(report.diagnostics().count(), 2);
}

#[test]
fn a_proof_is_not_reused_without_a_library_that_it_needs() {
    let mut editor = Editor::new(&[("A.v", "Require Import Lia. Lemma l n : n < S n. Proof. lia. Qed.")]);
    assert!(editor.check().is_ok() && !editor.edit("A.v", "Require Import Lia.", "").is_ok());
}

#[test]
fn a_proof_is_not_reused_without_a_universe_constraint_that_it_relied_on() {
    let script = "Definition low := Type. Definition high := Type. Definition order : high := low.
        Lemma up : True. Proof. pose (low : high). exact I. Qed.";
    let mut editor = Editor::new(&[("A.v", script)]);
    assert!(editor.check().is_ok() && !editor.edit("A.v", "high := low", "low := high").is_ok());
}

#[test]
fn a_cancelled_check_leaves_the_session_usable() {
    let folder = Folder::with(&[("Base.v", BASE), ("User.v", USER)]);
    let project = Project::discover(&[folder.root()], &Flags::default()).unwrap().remove(0);
    let (canceller, settings) = (Canceller::default(), Settings { jobs: 1, digests: true, ..Settings::default() });
    let mut interrupted = Session::new(&project, quod_stdlib::built_in(), settings, canceller.clone());
    interrupted.load(&project).unwrap();
    assert!(interrupted.check(&|_| canceller.cancel()).is_err());
    assert_eq!(check(&mut interrupted, &project).files, check(&mut session(&project, Caching::Off, 1), &project).files);
}

#[test]
fn the_cache_is_one_file_outside_the_folder_and_damage_to_it_is_harmless() {
    let folder = Folder::with(&[("Base.v", BASE), ("User.v", USER)]);
    let expected = folder.json(&["--no-cache"]).without_stats();
    assert!(!folder.cache().exists());
    let proofs_run = |arguments: &[&str]| {
        let document = folder.json(arguments);
        let count = document.0["stats"]["proofs_run"].as_u64().unwrap();
        assert_eq!(document.without_stats(), expected);
        count
    };
    assert_eq!([proofs_run(&[]), proofs_run(&["--jobs", "1"]), proofs_run(&["--no-cache"])], [9, 0, 9]);
    assert_eq!(fs::read_dir(folder.root()).unwrap().count(), 2);
    let files = Vec::from_iter(fs::read_dir(folder.cache()).unwrap().map(|entry| entry.unwrap().path()));
    let [file] = &files[..] else { panic!("{files:?}") };

    let mut bytes = fs::read(file).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    for damaged in [&bytes[..], &bytes[..bytes.len() / 2], &[]] {
        fs::write(file, damaged).unwrap();
        assert_eq!([proofs_run(&[]), proofs_run(&[])], [9, 0]);
    }
    fs::remove_dir_all(folder.cache()).unwrap();
    fs::write(folder.cache(), "a file is in the way").unwrap();
    assert_eq!([proofs_run(&[]), proofs_run(&[])], [9, 9]);
}

#[test]
fn another_build_does_not_read_the_cache() {
    let editor = Editor::theory();
    let other = Caching::Disk { directory: editor.folder.cache(), build: quod_driver::Digest([0; 32]) };
    assert_eq!(check(&mut session(&editor.project, other, 2), &editor.project).proofs_reused, 0);
}
