//! The compiling evaluator, on terms that are too long for the lazy machine alone.

use crate::notation::*;
use crate::refused;
use quod_kernel::*;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

/// With `(count 3000)`, which is `O` after a long while, and `build` and `size` on trees.
fn theory() -> Env {
    let unary = |result: &str, zero: &str, step: &str| {
        format!(
            "(fix (f 0 (-> nat {result}) (fun (n nat) (match nat (fun (_ nat) {result}) n {zero} (fun (p nat) {step})))))"
        )
    };
    let size = "(match tree (fun (_ tree) nat) t (S k) (fun (l tree) (r tree) (f r (f l k))))";
    let env = prelude().define("count", "(-> nat nat)", &unary("nat", "O", "(f p)")).unwrap();
    let env = env.define("build", "(-> nat tree)", &unary("tree", "tree.0", "(tree.1 (f p) (f p))")).unwrap();
    let size = format!("(fix (f 0 (-> tree nat nat) (fun (t tree) (k nat) {size})))");
    env.define("size", "(-> tree nat nat)", &size).unwrap().axiom("unknown", "nat").unwrap()
}

/// `body`, of type `ty`, once a long computation has ended.
fn late(ty: &str, body: &str) -> String {
    format!("(match nat (fun (_ nat) {ty}) (count 3000) {body} (fun (_ nat) {body}))")
}

#[test]
fn results_are_those_of_the_lazy_machine() {
    let env = theory().define("first", "(-> nat nat nat)", "(fun (a nat) (b nat) a)").unwrap();
    let cases = [
        ("nat", "(sub (mul (S (S O)) (S (S (S O)))) (S O))"),
        ("(list Set)", "(list.1 Set (-> nat (list nat)) (list.0 Set))"),
        ("(-> nat nat)", "(let k nat (pred (S (S O))) (fun (n nat) (add k n)))"),
        ("(-> nat nat)", "(add (S O))"),
        ("(-> nat nat)", "S"),
        ("nat", "(S (S unknown))"),
        ("nat", "(add unknown O)"),
        ("nat", "(first O (pred unknown))"),
        ("tree", "(build (S (S (S O))))"),
    ];
    for (ty, body) in cases {
        for text in [late(ty, body), format!("(fun (unknown nat) {})", late(ty, body))] {
            let term = env.term(&text);
            assert_eq!(normalize(&env, &term), normalize(&env.with_jets(false), &term), "{text}");
        }
    }
}

#[test]
fn a_loose_index_comes_back_as_it_was() {
    let env = theory();
    let function = env.term(&format!("(fun (a nat) (b nat) (c nat) {})", late("nat", "(g a b c)")));
    let term = Term::app(function, [Term::rel(3), Term::rel(1)]);
    assert_eq!(normalize(&env, &term), normalize(&env.with_jets(false), &term));
}

#[test]
fn a_fixpoint_unfolds_only_on_a_constructor() {
    let (env, constant) = (theory(), "((fix (f 0 (-> nat nat) (fun (n nat) O))) unknown)");
    refused!(env.check("(eq.0 nat O)", &format!("(eq nat {} O)", late("nat", constant))), Error::Mismatch { .. });
}

#[test]
fn a_wrong_result_is_refused() {
    let claim =
        |count| theory().check("(eq.0 nat (size (build 15) O))", &format!("(eq nat (size (build 15) O) {count})"));
    claim(1 << 15).unwrap();
    refused!(claim((1 << 15) + 1), Error::Mismatch { .. });
}

#[test]
fn live_data_survives_collections() {
    let env = theory();
    let twice = env.term("(let t tree (build 15) (size t (size t O)))");
    assert_eq!(normalize(&env, &twice).unwrap(), env.term("65536"));
    let tree = (0..13).fold(env.term("tree.0"), |half, _| Term::app(env.term("tree.1"), [half.clone(), half]));
    assert!(normalize(&env, &env.term("(build 13)")).unwrap() == tree);
}

#[test]
fn the_lazy_machine_wins_where_arguments_must_not_be_evaluated() {
    let env = theory();
    let term = env.term(&format!("(let never nat (count 1000000000000) {})", late("nat", "O")));
    assert_eq!(normalize(&env, &term).unwrap(), env.term("O"));
}

#[test]
fn a_computation_is_reused_only_under_the_same_definitions() {
    let (polls, computations) = (Arc::new(AtomicUsize::new(0)), Computations::default());
    let run = |env: &Env| {
        let counter = polls.clone();
        let env = env.with_computations(Some(computations.clone()));
        let env = env.with_interrupt(Some(Arc::new(move || counter.fetch_add(1, Ordering::Relaxed) == usize::MAX)));
        let result = normalize(&env, &env.term("(size (build 16) start)")).unwrap();
        (result, polls.swap(0, Ordering::Relaxed))
    };
    let base = theory();
    let (from_zero, from_one) = (base.define("start", "nat", "0").unwrap(), base.define("start", "nat", "1").unwrap());
    let ((first, first_polls), (again, later_polls)) = (run(&from_zero), run(&from_zero));
    assert_eq!((&first, &again), (&base.term("65536"), &first));
    assert!(later_polls * 4 < first_polls, "{later_polls} against {first_polls}");
    assert_eq!(run(&from_one).0, base.term("65537"));
}

#[test]
fn an_endless_computation_is_interrupted() {
    let polls = AtomicUsize::new(0);
    let env = theory().with_interrupt(Some(Arc::new(move || polls.fetch_add(1, Ordering::Relaxed) > 100)));
    refused!(normalize(&env, &env.term("(count 1000000000000)")), Error::Interrupted);
}
