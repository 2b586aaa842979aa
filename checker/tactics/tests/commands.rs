//! Sections, modules, options and printing, through whole sentences.

use std::sync::Arc;

use quod_elab::commands::{Services, execute};
use quod_elab::state::{Dialect, Interrupt, Library, Message};
use quod_elab::{Code, LtacScope, Result, State, error};
use quod_kernel::{Name, Path, Term};
use quod_syntax::{Qualid, next_sentence, parse_sentence};

/// A project with no other file.
#[derive(Default)]
struct Alone(quod_tactics::Scope);

impl Services for Alone {
    fn require(&self, _: Option<&Qualid>, name: &Qualid) -> Result<Arc<Library>> {
        Err(error!(Project, "There is no file {}.", name.base))
    }
    fn proof(&self, _: Path) -> Option<Term> {
        None
    }
    fn provider(&self, _: &str) -> Option<Name> {
        None
    }
    fn ltac(&self) -> &dyn LtacScope {
        &self.0
    }
    fn interrupt(&self) -> Interrupt {
        Interrupt::default()
    }
}

/// Runs a script in which every statement is admitted at once. Returns what it prints.
fn run(script: &str) -> Result<Vec<String>> {
    let mut printed = Vec::new();
    let (mut state, mut offset) = (State::new("Top".into(), Dialect::V8_16, quod_tactics::base_grammar()), 0);
    while let Some(raw) = next_sentence(script, offset).unwrap() {
        offset = raw.span.end as usize;
        let sentence = parse_sentence(script, raw.span, state.grammar(), false).unwrap();
        let outcome = execute(&state, &sentence, &Alone::default())?;
        for message in &outcome.messages {
            if let Message::Text(text) = message {
                printed.push(text.clone());
            }
        }
        state = match outcome.statement {
            Some(statement) => statement.end_admitted(&outcome.state, &Alone::default())?.state,
            None => outcome.state,
        };
    }
    state.finish().map(|_| printed)
}

#[test]
fn declarations_leave_their_sections() {
    for script in [
        "Section S. Variable A : Type. Inductive list := nil | cons (a : A) (l : list).
         Fixpoint app (l m : list) := match l with nil => m | cons a r => cons a (app r m) end. End S.
         Definition twice (A : Set) : Set := list (list A). Definition more A l := app A l (nil A).",
        "Set Implicit Arguments. Section S. Variable A : Type. Record box := { open : A }. End S.
         Definition same (A : Set) (a : A) : A := open (Build_box a).",
        "Section S. Context {A : Type} (a : A). Definition it := a. End S. Definition same (P : Prop) := it P : Prop.",
        "Section S. Variables P Q : Prop. Lemma l : P. End S. Definition all : forall P Q : Prop, P := l.",
        "Set Default Proof Using \"Type\". Section S. Variables P Q : Prop. Lemma l : P. End S.
         Definition one : forall P : Prop, P := l.",
        "Section S. Variable A : Prop. End S. Section S. Variable A : Set. End S. Axiom A : Prop.",
    ] {
        run(script).expect(script);
    }
}

#[test]
fn modules_nest_and_take_second_names() {
    run("Module A. Module Export B. Axiom x : Prop. End B. Definition y := x. End A.
         Module C := A. Module Import D := C.B. Definition z := x. Import C. Definition w := y.")
    .unwrap();
}

#[test]
fn each_refusal_has_its_code() {
    for (script, code) in [
        ("Section S.", Code::BadCommand),
        ("Section S. Module M. End M. End S.", Code::BadCommand),
        ("Section S. Variable A : Prop. Definition A := Prop. End S.", Code::DuplicateName),
        ("Module M. Axiom x : Prop. End M. Definition y := x.", Code::UnknownName),
        ("Section S. Notation p := Prop. End S. Definition y := p.", Code::UnknownName),
        ("Import Nowhere.", Code::UnknownName),
        ("Definition strict := SProp.", Code::Unsupported),
        ("Fail Set Universe Polymorphism.", Code::Unsupported),
        ("Polymorphic Definition x := Prop.", Code::Unsupported),
        ("Set Implicit Arguments 3.", Code::BadCommand),
        ("Fail Axiom x : Prop.", Code::BadCommand),
        ("Module M. Unset Positivity Checking. End M. Inductive t := c (f : forall x : t, t).", Code::Positivity),
    ] {
        assert_eq!(run(script).expect_err(script).code, code, "{script}");
    }
}

#[test]
fn checks_can_be_turned_off() {
    for prefix in ["Unset Positivity Checking.", "#[bypass_check(positivity)]"] {
        run(&format!("Unset Elimination Schemes. {prefix} Inductive t := c (f : forall x : t, t).")).expect(prefix);
    }
}

const SIGNATURE: &str = r#"
    Notation "A -> B" := (forall _ : A, B) (at level 99, right associativity, B at level 200).
    Inductive t := A | B | C | D (l r : t).
    Inductive seq (X : Set) := stop | more (x : X) (s : seq X).
    Arguments stop {X}. Arguments more {X} x s.
    Inductive some {X : Set} (P : X -> Prop) : Prop := witness x (p : P x).
    Axiom R : t -> t -> Prop.
    Infix "+" := D (at level 50, left associativity).
    Notation "[ x ; .. ; y ]" := (more x .. (more y stop) ..).
    Notation "'find' x .. y , p" := (some (fun x => .. (some (fun y => p)) ..)) (at level 200, x binder).
"#;

/// The term that `Check` shows, on one line.
fn shown(term: &str) -> String {
    let printed = run(&format!("{SIGNATURE} Check {term}.")).expect(term).concat();
    let (shown, _type) = printed.split_once("\n     : ").expect(term);
    shown.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn terms_print_as_they_are_written() {
    for term in [
        "A + B + (C + A)",
        "[A; B + C]",
        "@stop",
        "forall x y : t, R x y -> forall z : t, (find _ : t, R z z) -> seq (seq t)",
        "find (x y : t) (_ : seq t), R x y",
        "fun x : t => match x with | A | B => C | A + y => y | _ => A end",
        "fix f (x y : t) {struct y} : t := match y with | l + _ => f x l | _ => x end",
    ] {
        assert_eq!(shown(term), term);
    }
}

#[test]
fn printing_normalises_binders_and_notations() {
    for (term, expected) in [
        ("D A (D B C)", "A + (B + C)"),
        ("@more t A (@stop t)", "[A]"),
        ("forall (x : t) (y : t) (s : seq t), R x y", "forall x y : t, seq t -> R x y"),
        ("fun x : t => fun x : t => x", "fun _ x0 : t => x0"),
        ("some (R A)", "find y, R A y"),
    ] {
        assert_eq!(shown(term), expected);
    }
}

#[test]
fn a_term_that_doubles_many_times_is_elided() {
    let lets: String = (1..60).map(|next| format!("let x{next} := D x{0} x{0} in ", next - 1)).collect();
    let printed = run(&format!("{SIGNATURE} Eval lazy in let x0 := A in {lets} x59.")).unwrap().concat();
    assert!(printed.contains('…') && printed.len() < 1 << 20);
}
