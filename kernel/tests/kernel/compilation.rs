//! Each form of code that the jets compile a term to gives a reduct of that term.

use crate::notation::*;
use quod_kernel::*;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

/// The prelude in the library's unit, where `add`, `mul` and `eqb` are the library's and have its jets.
pub fn datatypes() -> Env {
    let on = |n, zero: &str, p, step: &str| format!("(match nat (fun (_ nat) bool) {n} {zero} (fun ({p} nat) {step}))");
    let body = on("n", &on("m", "bool.0", "q", "bool.1"), "p", &on("m", "bool.1", "q", "(f p q)"));
    let eqb = format!("(fix (f 0 (-> nat nat bool) (fun (n nat) (m nat) {body})))");
    prelude_in(DATATYPES).define("eqb", "(-> nat nat bool)", &eqb).unwrap()
}

/// An environment that gives up on a computation of more than some 40,000 steps.
pub fn impatient(env: &Env) -> Env {
    let polls = AtomicUsize::new(0);
    env.with_interrupt(Some(Arc::new(move || polls.fetch_add(1, Ordering::Relaxed) > 40)))
}

/// The normal form of a term, unless the jets give up: it stands behind a test that unfolding would never finish.
pub fn by_jets(env: &Env, text: &str) -> Option<Term> {
    let term = env.term(text);
    let guarded = Term::case(Match {
        inductive: Path::new(DATATYPES, "bool"),
        motive: Term::lambda(anonymous(), env.term("bool"), infer(&env.with_jets(false), &term).unwrap()),
        scrutinee: env.term("(eqb 1000000000000 1000000000000)"),
        branches: [term.clone(), term].into(),
    });
    normalize(&impatient(env), &guarded).ok()
}

pub fn assert_jets_agree_with_unfolding(env: &Env, texts: &[&str]) {
    for text in texts {
        let result = by_jets(env, text).unwrap_or_else(|| panic!("the jets give up on {text}"));
        let verdict = convertible(&env.with_jets(false), &result, &env.term(text), Relation::Equal);
        assert_eq!(verdict, Ok(true), "{text} gives {result:?}");
    }
}

/// `node` keeps its two arguments apart, so that a result shows which value went where.
fn theory() -> Env {
    let choose = "(fun (b bool) (x nat) (y nat) (match bool (fun (_ bool) nat) b x y))";
    let env = datatypes().define("choose", "(-> bool nat nat nat)", choose).unwrap();
    let flip = "(fun (f (-> nat nat nat)) (x nat) (y nat) (f y x))";
    let env = env.define("flip", "(-> (-> nat nat nat) nat nat nat)", flip).unwrap();
    let env = env.add_variable("seven".into(), env.term("nat"), Some(env.term("7")), Checks::ALL).unwrap();
    env.axiom("node", "(-> nat nat nat)").unwrap()
}

#[test]
fn variables_are_found_in_their_slots() {
    assert_jets_agree_with_unfolding(
        &theory(),
        &[
            "(let a nat (pred 3) (let b nat (pred a) (node (node a b) (node b a))))",
            "(let a nat 1 (node (let b nat 2 (node b a)) (let c nat 3 (node a c))))",
            "((fun (a nat) (b nat) (c nat) (node c (node a (node b a)))) 1 2 seven)",
            "(let a nat 1 (node a (match nat (fun (_ nat) nat) 5 a \
             (fun (p nat) (let q nat (pred p) (node q (node p a)))))))",
            "(let a nat 1 (node (match bool (fun (_ bool) nat) bool.1 a O) a))",
            "(match prod (fun (_ (prod nat nat)) nat) (prod.0 nat nat 1 2) \
             (let k nat 3 (fun (a nat) (b nat) (node k (node b a)))))",
        ],
    );
}

#[test]
fn functions_take_fewer_or_more_arguments_than_they_bind() {
    assert_jets_agree_with_unfolding(
        &theory(),
        &[
            "(let g (-> nat nat) (flip node 1) (node (g 2) (g 3)))",
            "((fun (a nat) (flip node a)) 1 2)",
            "((fun (a nat) (let b nat (pred a) (fun (c nat) (d nat) (node (node a b) (node c d))))) 5 1 2)",
            "(let a nat 1 ((let b nat 2 (let c nat 3 (flip (fun (x nat) (y nat) (node (node x b) (node y c)))))) a 4))",
            "(match prod (fun (_ (prod nat nat)) nat) (prod.0 nat nat 1 2) \
             (let k nat 3 (flip (fun (x nat) (node (node k x))))))",
            "(let j nat 4 (match prod (fun (_ (prod nat nat)) nat) (prod.0 nat nat 1 2) \
             (let k nat 3 (fun (a nat) (node (node k j))))))",
            "((match nat (fun (_ nat) (-> nat nat)) 5 S node) 1)",
        ],
    );
}

#[test]
fn a_function_is_read_back_with_what_it_has_captured() {
    assert_jets_agree_with_unfolding(
        &theory(),
        &[
            "(let a nat 1 (let b nat 2 (let c nat 3 (fun (x nat) (node (node c x) a)))))",
            "(let a nat 1 ((fun (x nat) (y nat) (node (node y x) a)) 2))",
            "(let A Set nat (let B Set bool (-> A (list B))))",
            "(let a nat 1 (fix (f 0 (-> nat nat) (fun (n nat) (match nat (fun (_ nat) nat) n a f)))))",
        ],
    );
}

#[test]
fn fixpoints_call_the_right_function_on_the_right_arguments() {
    let function = |name, zero, step| format!("({name} 0 (-> nat nat) (fun (n nat) {}))", on_nat("n", zero, step));
    let block =
        [function("f", "a", "(node (g p) a)"), function("g", "b", "(node b (h p))"), function("h", "O", "(f p)")];
    let inner = format!("(fix {})", function("g", "(f p0)", "(node (g p) p0)"));
    let nested = format!("(fun (n nat) {})", on_nat("n", "1", &format!("(let p0 nat p ({inner} 2))")));
    let second = format!("(fun (k nat) (n nat) (node k {}))", on_nat("n", "k", "(f (node k p) p)"));
    assert_jets_agree_with_unfolding(
        &theory(),
        &[
            &format!("(let a nat 1 (let b nat 2 ((fix {}) 7)))", block.concat()),
            &format!("((fix (f 0 (-> nat nat) {nested})) 3)"),
            &format!("((fix (f 0 (-> nat nat) (let a nat 1 (fun (n nat) {})))) 2)", on_nat("n", "a", "(node p (f p))")),
            &format!("((fix (f 1 (-> nat nat nat) {second})) 5 2)"),
            &format!("((fix {}) 3)", function("f", "O", "(node (flip node (f p) p) (f (pred p)))")),
        ],
    );
}

#[test]
fn a_later_function_of_a_block_is_itself() {
    let function = |name, zero, other| format!("({name} 0 (-> nat nat) (fun (n nat) {}))", on_nat("n", zero, other));
    let env = theory();
    let even = env.term(&format!("(fix {} {})", function("even", "1", "(odd p)"), function("odd", "O", "(even p)")));
    let Kind::Fix(block, _) = even.kind() else { panic!() };
    let odd = Term::fix(block.clone(), 1);
    let env = env.add_definition(Path::new(DATATYPES, "odd"), env.term("(-> nat nat)"), odd, Checks::ALL).unwrap();
    assert_jets_agree_with_unfolding(&env, &["(node (odd 3) (odd 4))"]);
}

#[test]
fn a_function_that_selects_an_argument_selects_the_same_when_inlined() {
    assert_jets_agree_with_unfolding(
        &theory(),
        &["(let b bool bool.1 (node (choose b 1 (pred 3)) (choose bool.0 1 2)))", "(flip (choose bool.0) 1 2)"],
    );
}

#[test]
fn what_would_be_stuck_for_the_lazy_machine_has_no_result() {
    let env = theory().axiom("unknown", "nat").unwrap();
    let on_other = format!("(fix (f 0 (-> nat nat nat) (fun (n nat) (m nat) {})))", on_nat("m", "1", "2"));
    for text in ["(pred unknown)", "(add unknown 1)", &format!("({on_other} unknown O)")] {
        assert_eq!(by_jets(&env, text), None, "{text}");
    }
}
