//! Types whose values the jets keep as integers, and the definitions that they compute by arithmetic.

use crate::compilation::{assert_jets_agree_with_unfolding, by_jets, datatypes, impatient};
use crate::notation::*;
use crate::refused;
use quod_kernel::*;

fn on_positive(result: &str, odd: &str, even: &str, one: &str) -> String {
    format!("(match positive (fun (_ positive) {result}) x (fun (p positive) {odd}) (fun (p positive) {even}) {one})")
}

/// The library's `positive`, `succ` and `of_succ_nat`, with `N` and `Z`. `(shift n x)` doubles `x`, `n` times.
fn binary() -> Env {
    let env = Env::new("Coq.Numbers.BinNums".into()).import(datatypes().seal().unwrap()).unwrap();
    let types = [
        "(positive Set (xI (-> positive positive)) (xO (-> positive positive)) (xH positive))",
        "(N Set (N0 N) (Npos (-> positive N)))",
        "(Z Set (Z0 Z) (Zpos (-> positive Z)) (Zneg (-> positive Z)))",
    ];
    let env = types.iter().fold(env, |env, text| env.data(0, text).unwrap());
    let from_nat = |zero, step| format!("(match nat (fun (_ nat) positive) n {zero} (fun (p nat) {step}))");
    let succ = on_positive("positive", "(positive.1 (f p))", "(positive.0 p)", "(positive.1 positive.2)");
    let functions = [
        ("succ", "(-> positive positive)", format!("(x positive) {succ}")),
        ("of_succ_nat", "(-> nat positive)", format!("(n nat) {}", from_nat("positive.2", "(succ (f p))"))),
        (
            "shift",
            "(-> nat positive positive)",
            format!("(n nat) (x positive) {}", from_nat("x", "(f p (positive.1 x))")),
        ),
        (
            "digits",
            "(-> positive nat)",
            format!("(x positive) {}", on_positive("nat", "(S (S (f p)))", "(S (f p))", "O")),
        ),
    ];
    let define = |env: Env, (name, ty, body)| env.define(name, ty, &format!("(fix (f 0 {ty} (fun {body})))")).unwrap();
    functions.into_iter().fold(env, define)
}

#[test]
fn a_jet_belongs_to_one_body_over_the_types_of_the_library() {
    let is_jetted = |env: &Env, name| has_jet(env.constant(Path::new(&env.unit(), name)).unwrap());
    let with_sum = |env: &Env, step| {
        let fix = format!("(fix (f 0 (-> nat nat nat) (fun (n nat) (m nat) {})))", on_nat("n", "m", step));
        env.define("sum", "(-> nat nat nat)", &fix).unwrap()
    };
    let env = datatypes();
    assert!(is_jetted(&with_sum(&env, "(S (f p m))"), "sum"));
    assert!(!is_jetted(&with_sum(&env, "(S (f p n))"), "sum"));
    assert!(!is_jetted(&prelude(), "add"));
    let wider = Env::new(DATATYPES.into()).data(0, "(nat Prop (O nat) (S (-> nat nat)))").unwrap();
    assert!(!is_jetted(&with_sum(&wider, "(S (f p m))"), "sum"));
}

#[test]
fn a_fingerprint_covers_all_that_is_beneath_a_definition() {
    let fingerprint = |constructors: &str, value: &str, body: &str| {
        let env = prelude().data(0, &format!("(t Set {constructors})")).unwrap().define("d", "nat", value).unwrap();
        env.check(body, "nat").unwrap().constant(path("checked")).unwrap().fingerprint().unwrap()
    };
    assert_ne!(fingerprint("", "1", "d"), fingerprint("", "2", "d"));
    for body in ["(let x Set t O)", "(let x t t.0 O)"] {
        assert_ne!(fingerprint("(a t)", "O", body), fingerprint("(a t) (b t)", "O", body));
    }
    assert_ne!(fingerprint("", "O", "(let x Prop True O)"), fingerprint("", "O", "(let x Set True O)"));
    assert_eq!(fingerprint("", "O", "(let x Type0 True O)"), fingerprint("", "O", "(let x Type1 True O)"));
    let holding = |constructors: &str| {
        let env = prelude().data(0, &format!("(u Set {constructors})")).unwrap().data(0, "(t Set (c (-> u t)))");
        env.unwrap().check("t", "Set").unwrap().constant(path("checked")).unwrap().fingerprint()
    };
    assert_ne!(holding(""), holding("(a u)"));
    let env = prelude().axiom("a", "nat").unwrap().add_variable("x".into(), prelude().term("nat"), None, Checks::ALL);
    for body in ["a", "x"] {
        let env = env.clone().unwrap().check(body, "nat").unwrap();
        assert_eq!(env.constant(path("checked")).unwrap().fingerprint(), None);
    }
}

#[test]
fn arithmetic_is_exact_across_the_width_of_a_small_number() {
    let env = datatypes();
    let cases = [
        ("(add 9007199254740991 1)", "9007199254740992"),
        ("(S 9007199254740991)", "9007199254740992"),
        ("(pred 9007199254740992)", "9007199254740991"),
        ("(S (mul 4294967296 4294967296))", "18446744073709551617"),
        ("(add 18446744073709551616 6000)", "18446744073709557616"),
        ("(mul 18446744073709551616 O)", "O"),
        ("(eqb 18446744073709551616 O)", "bool.1"),
        ("(eqb (pred 9007199254740992) 9007199254740991)", "bool.0"),
    ];
    for (text, result) in cases {
        assert_eq!(by_jets(&env, text), Some(env.term(result)), "{text}");
    }
}

#[test]
fn binary_numbers_keep_their_constructors() {
    let env = binary();
    let negate = "(fun (z Z) (match Z (fun (_ Z) Z) z Z.0 Z.2 Z.1))";
    let env = env.define("negate", "(-> Z Z)", negate).unwrap().axiom("x", "positive").unwrap();
    let small = "(positive.1 (positive.0 (positive.0 positive.2)))";
    for number in ["positive.2", small, &format!("(positive.0 (shift 70 {small}))")] {
        assert_jets_agree_with_unfolding(
            &env,
            &[
                &format!("(prod.0 positive nat (succ {number}) (digits {number}))"),
                &format!("(prod.0 Z Z (negate (Z.1 {number})) (negate (Z.2 {number})))"),
                &format!("(match N (fun (_ N) N) (N.1 {number}) N.0 (fun (p positive) (N.1 (positive.0 p))))"),
            ],
        );
    }
    assert_jets_agree_with_unfolding(&env, &["(negate Z.0)", "(negate (Z.1 (positive.0 x)))", "(of_succ_nat 5)"]);
}

#[test]
fn a_type_that_is_nearly_one_of_numbers_keeps_its_constructors() {
    let env = binary();
    let cases = [
        ("(a t) (b (-> nat t))", "(t.1 O)"),
        ("(a t) (b (-> N t))", "(t.1 N.0)"),
        ("(a t) (b (-> nat t)) (c (-> nat t))", "(t.2 O)"),
        ("(a t) (b (-> positive t)) (c (-> nat t))", "(t.2 O)"),
        ("(a (-> t t)) (b (-> nat t)) (c t)", "(t.0 (t.1 O))"),
        ("(a t) (b (-> t t t))", "(t.1 t.0 t.0)"),
        ("(a (-> nat nat t)) (b (-> t t))", "(t.1 (t.0 1 2))"),
    ];
    for (constructors, value) in cases {
        assert_jets_agree_with_unfolding(&env.data(0, &format!("(t Set {constructors})")).unwrap(), &[value]);
    }
}

/// One computation has room for 256 types of numbers. Here `nat` and 255 others come before `positive`.
#[test]
fn a_jet_has_no_result_in_a_type_for_which_there_is_no_room() {
    let env = binary().define("last", "(-> nat positive)", "(fun (n nat) (of_succ_nat n))").unwrap();
    let declare = |env: Env, n| env.data(0, &format!("(t{n} Set (zero t{n}) (next (-> t{n} t{n})))")).unwrap();
    let env = (0..255).fold(env, declare);
    let after = |count| (0..count).fold("(last 1)".to_owned(), |body, n| format!("(let x t{n} t{n}.0 {body})"));
    assert_eq!(by_jets(&env, &after(254)), Some(env.term("(positive.1 positive.2)")));
    assert_eq!(by_jets(&env, &after(255)), None);
}

#[test]
fn no_jet_runs_once_they_are_turned_off() {
    let (env, product) = (datatypes(), "(mul 1000000000000 1)");
    let claim = format!("(eq nat {product} 1000000000000)");
    impatient(&env).check("(eq.0 nat 1000000000000)", &claim).unwrap();
    let env = env.with_jets(false);
    refused!(impatient(&env).check("(eq.0 nat 1000000000000)", &claim), Error::Interrupted);
    refused!(
        convertible(&impatient(&env), &env.term(product), &env.term("1000000000000"), Relation::Equal),
        Error::Interrupted
    );
}
