//! Commands.

use crate::script::{grammar, image, run};
use quod_syntax::*;

fn sentence(text: &str) -> Sentence {
    run(text, &mut grammar()).unwrap_or_else(|error| panic!("{text}: {error}")).remove(0)
}

macro_rules! assert_command {
    ($text:expr, $pattern:pat $(if $guard:expr)?) => {
        let command = sentence($text).command;
        assert!(matches!(&command, $pattern $(if $guard)?), "{command:?}");
    };
}

#[test]
fn declarations() {
    assert_command!("Definition f {A} (x : A) := Eval cbv in x.", Command::Definition(Definition { reduction: Some(_), binders, .. }) if binders.len() == 2);
    assert_command!("Example e : True.", Command::Definition(Definition { body: None, .. }));
    assert_command!("Lemma a n : P n with b : Q.", Command::Theorem { statements, .. } if statements.len() == 2);
    assert_command!("Fixpoint f n {struct n} := g n with g n : nat := 0 where \"a + b\" := (f a b) : s.",
        Command::Fixpoint { functions, .. } if functions[0].order.is_some() && functions[1].notations.len() == 1);
    assert_command!("Inductive t := Import (n : nat) | Module {A} : A -> t with u : Set := .",
        Command::Inductive { types, .. } if matches!(&types[0].body, InductiveBody::Constructors(all) if all.len() == 2));
    assert_command!("Record r A := make { f :> A; g x : nat := x; }.",
        Command::Inductive { types, .. } if matches!(&types[0].body, InductiveBody::Record { constructor: Some(_), fields } if fields[0].coercion));
    assert_command!(
        "Instance i `{C A} : D A | 2 := { f x := x }.",
        Command::Instance(Instance { priority: Some(2), braces: true, .. })
    );
    assert_command!("Variables (a b : A) (c : B).", Command::Assumption { groups, .. } if groups.len() == 2);
    assert_command!(
        "Coercion f : A >-> Funclass.",
        Command::Coercion { classes: Some((_, CoercionClass::Funclass)), .. }
    );
    assert_command!(
        "Coercion f (a : A) : B := g a.",
        Command::Definition(Definition { kind: DefinitionKind::Coercion, .. })
    );
    assert_command!("Scheme a := Induction for t Sort Prop with b := Minimality for u Sort Set.", Command::Scheme(all) if all.len() == 2);
    assert_command!("Module Import M (X : S) <: T with Definition t := nat := F X <+ N.",
        Command::Module(Module { import: Some(_), checks, body, .. }) if checks.len() == 1 && body.len() == 2);
}

#[test]
fn declared_names_bind_universes() {
    let universes = sentence("Inductive a@{u v} (A : Type@{u}) : Type@{max(u, v+1)} := with b@{u v} := .").universes;
    assert_eq!(universes.iter().map(|universe| universe.name).collect::<Vec<_>>(), ["u", "v"]);
}

#[test]
fn settings_and_hints() {
    assert_command!("Arguments f {A B}%type !n / _ : simpl nomatch, rename.",
        Command::Arguments(Arguments { slash: Some(3), specs, flags, .. }) if specs[1].scope_key.is_some() && specs[2].bang && flags.len() == 2);
    assert_command!("Set Default Goal Selector \"!\".", Command::SetOption { name, value: OptionValue::String(_) } if *name == "Default Goal Selector");
    assert_command!(
        "Hint Resolve -> a (b c) | 3 : core.",
        Command::Hint { hint: Hint::Resolve { orientation: Some(_), cost: Some(3), .. }, .. }
    );
    assert_command!("Hint Extern 1 (_ = _) => auto with a : b.", Command::Hint { databases, .. } if databases.len() == 1);
    assert_command!("Ltac a x := b x with b _ ::= idtac.", Command::Ltac(all) if all[1].redefine);
    assert_command!(
        "Proof using Type* a with auto.",
        Command::Proof { using: Some(SectionSubset::Union(..)), with: Some(_) }
    );
    assert_command!("1-2, 4: auto...", Command::Tactic { selector: Some(Selector::Ranges(ranges)), use_default: true, .. } if ranges[..] == [(1, 2), (4, 4)]);
    assert_command!("***", Command::Bullet(bullet) if *bullet == "***");
    assert_command!("2: Check x.", Command::Query { selector: Some(_), .. });
    assert_command!("Add Field f : ⊕ (abstract).", Command::Unsupported(name) if *name == "Add Field");
}

#[test]
fn prefixes_and_infixes_are_rewritten() {
    for (short, long) in [
        ("Time Fail Local Program Definition a := 1.", "Time Fail #[local, program] Definition a := 1."),
        ("Infix \"div\" := f (at level 40) : s.", "Notation \"x 'div' y\" := (f x y) (at level 40) : s."),
        ("Infix \"+\" := x.", "Notation \"x0 + y\" := (x x0 y)."),
    ] {
        assert_eq!(image(&sentence(short)), image(&sentence(long)), "{short}");
    }
}

#[test]
fn errors_say_what_was_expected() {
    for (text, message) in [
        ("Definition a := .", "expected a term, found `.`"),
        ("Lemma : P.", "expected a name, found `:`"),
        ("Lemma a := b.", "expected a binder or `:`, found `:=`"),
        ("Definition a := (b.", "expected `)`"),
        ("exact f x.", "expected `.`, found `x`"),
    ] {
        let error = run(text, &mut grammar()).unwrap_err();
        assert!(error.message.contains(message) && error.fault == quod_syntax::Fault::Malformed, "{text}: {error}");
    }
    assert!(
        run("Definition a@{u | Set < u} := 1.", &mut grammar()).unwrap_err().fault == quod_syntax::Fault::Unsupported
    );
    let outside_proof = parse_sentence("auto.", Span::new(0, 5), &grammar(), false).unwrap_err();
    assert!(outside_proof.message.contains("expected a command"));
}
