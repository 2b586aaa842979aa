//! What is convertible, what is not, and normal forms.

use crate::notation::*;
use quod_kernel::*;

fn equal(env: &Env, a: &str, b: &str) -> bool {
    let (a, b) = (env.term(a), env.term(b));
    let verdict = convertible(env, &a, &b, Relation::Equal).unwrap();
    assert_eq!(convertible(env, &b, &a, Relation::Equal), Ok(verdict));
    verdict
}

#[test]
fn reduction_and_eta_are_conversions() {
    let env =
        prelude().add_variable("two".into(), Term::ind(path("nat")), Some(prelude().term("2")), Checks::ALL).unwrap();
    let pairs = [
        ("(mul 6 7)", "42"),
        ("two", "(S (S O))"),
        ("(add (S n) m)", "(S (add n m))"),
        ("(fun (x nat) (add n x))", "(add n)"),
        ("(fun (x nat) (S x))", "S"),
        ("(fun (f (-> nat nat)) (f (pred 1)))", "(fun (f (-> nat nat)) (f O))"),
        ("(g (pred 1))", "(g O)"),
        ("(mul O n)", "(mul O m)"),
        ("100000000000000000000001", "(S 100000000000000000000000)"),
    ];
    for (a, b) in pairs {
        assert!(equal(&env, a, b), "{a} and {b}");
    }
}

#[test]
fn different_normal_forms_are_not_convertible() {
    let env = prelude().axiom("p", "True").unwrap().data(0, "(twin Set (a twin) (b twin))").unwrap();
    let constant = |position| format!("((fix (f {position} (-> nat nat nat) (fun (a nat) (b nat) a))) n m)");
    let pairs = [
        ("(add n O)", "n"),
        ("(add n m)", "(add m n)"),
        ("(add n m)", "(sub n m)"),
        ("(fun (x nat) (add x x))", "(add x)"),
        ("(fun (x nat) (y nat) x)", "(fun (x nat) (y nat) y)"),
        ("(fun (x nat) O)", "(fun (x bool) O)"),
        ("p", "True.0"),
        ("bool", "twin"),
        ("bool.0", "twin.0"),
        ("4294967296", "0"),
        (&on_nat("n", "O", "1"), &on_nat("n", "O", "2")),
        (&on_nat("n", "O", "1"), &on_nat("m", "O", "1")),
        (&constant(0), &constant(1)),
        (&constant(1), "n"),
    ];
    for (a, b) in pairs {
        assert!(!equal(&env, a, b), "{a} and {b}");
    }
}

#[test]
fn one_term_in_two_scopes_is_two_terms() {
    let env = prelude();
    let stuck = |zero| format!("((fun (z nat) {}) {zero})", on_nat("n", "z", "p"));
    assert!(equal(&env, &stuck("2"), &stuck("(add 1 1)")));
    assert!(!equal(&env, &stuck("2"), &stuck("3")));
    let both = |values| format!("((fun (y nat) (z nat) {}) {values})", on_nat("n", "y", "z"));
    assert!(!equal(&env, &both("1 2"), &both("1 3")) && !equal(&env, &both("1 2"), &both("3 2")));
}

#[test]
fn defined_variables_are_as_equal_as_their_values() {
    let define = |env: Env, (name, value): (&str, _)| {
        env.add_variable(name.into(), env.term("nat"), Some(env.term(value)), Checks::ALL).unwrap()
    };
    let env = [("x", "1"), ("y", "(S O)"), ("z", "2")].into_iter().fold(prelude(), define);
    assert!(equal(&env, "x", "y") && !equal(&env, "x", "z"));
}

#[test]
fn a_loose_index_is_equal_to_itself_alone() {
    let env = prelude();
    let beneath_let = Term::let_in(anonymous(), env.term("nat"), env.term("O"), Term::rel(2));
    let verdicts = [0, 1, 2, 3].map(|index| convertible(&env, &beneath_let, &Term::rel(index), Relation::Equal));
    assert_eq!(verdicts, [false, true, false, false].map(Ok));
}

#[test]
fn the_functions_of_a_block_differ() {
    let env = prelude();
    let function = |name, zero, other| format!("({name} 0 (-> nat nat) (fun (n nat) {}))", on_nat("n", zero, other));
    let even = env.term(&format!("(fix {} {})", function("even", "1", "(odd p)"), function("odd", "O", "(even p)")));
    let Kind::Fix(block, _) = even.kind() else { panic!() };
    let odd = Term::fix(block.clone(), 1);
    assert_eq!(convertible(&env, &even, &odd, Relation::Equal), Ok(false));
    assert_eq!(normalize(&env, &Term::app(odd, [env.term("6")])), Ok(env.term("O")));
}

#[test]
fn theorems_do_not_unfold() {
    let env = prelude();
    let (env, promise) = env.add_theorem(path("zero"), env.term("nat"), Checks::ALL).unwrap();
    let env = env.add_certificate(&promise.fulfil(env.term("O"), Checks::ALL).unwrap()).unwrap();
    assert!(!equal(&env, "zero", "O"));
}

#[test]
fn subtyping_is_covariant_in_codomains_only() {
    let env = prelude();
    let below = |a, b| convertible(&env, &env.term(a), &env.term(b), Relation::Subtype).unwrap();
    assert!(below("(-> nat Prop)", "(-> nat Set)"));
    assert!(!below("(-> nat Set)", "(-> nat Prop)"));
    assert!(!below("(-> Set nat)", "(-> Prop nat)"));
    assert!(!below("(-> Prop nat)", "(-> Set nat)"));
    assert!(!below("(F Prop)", "(F Set)"));
}

#[test]
fn normalises_under_binders() {
    let env = prelude();
    let normal = |text| normalize(&env, &env.term(text)).unwrap();
    assert_eq!(normal("(fun (x nat) (y nat) (add (S (S O)) x))"), env.term("(fun (x nat) (y nat) (S (S x)))"));
    let add = env.constant(path("add")).unwrap().body().unwrap();
    assert_eq!(normal("(add n (pred (S O)))"), Term::app(add.clone(), [env.term("n"), env.term("O")]));
    let open = Term::app(env.term("(fun (x nat) (y nat) x)"), [Term::rel(3)]);
    assert_eq!(normalize(&env, &open), Ok(Term::lambda(anonymous(), env.term("nat"), Term::rel(4))));
}

/// Evar 0 is defined as the successor of its instance, evar 1 is undefined, and `pred` is opaque.
struct Elaborator(Env);

impl Host for Elaborator {
    fn constant(&self, path: Path) -> Option<&Constant> {
        self.0.constant(path)
    }

    fn inductive(&self, path: Path) -> Option<&Inductive> {
        self.0.inductive(path)
    }

    fn variable(&self, _: Name) -> Option<(&Term, Option<&Term>)> {
        None
    }

    fn evar_value(&self, evar: EvarId, instance: &Instance) -> Option<Term> {
        (evar.0 == 0).then(|| Term::app(self.0.term("S"), instance.terms().to_vec()))
    }

    fn evar_type(&self, _: EvarId, _: &Instance) -> Option<Term> {
        Some(self.0.term("nat"))
    }

    fn unfolds(&self, constant: Path) -> bool {
        constant != path("pred")
    }

    fn sort_le(&self, lower: &Sort, upper: &Sort) -> bool {
        self.0.sort_le(lower, upper)
    }
}

#[test]
fn a_host_supplies_evars_and_opacity() {
    let host = Elaborator(prelude());
    let term = |text| host.0.term(text);
    let at = |evar, arg| {
        let evar = Term::evar(EvarId(evar), Instance::new(vec![Term::rel(0)]));
        Term::app(Term::lambda(anonymous(), term("nat"), evar), [term(arg)])
    };
    assert_eq!(normalize(&host, &at(0, "O")), Ok(term("(S O)")));
    assert_eq!(infer(&host, &at(1, "O")), Ok(term("nat")));
    assert_eq!(convertible(&host, &at(1, "O"), &at(1, "(add O O)"), Relation::Equal), Ok(true));
    assert_eq!(convertible(&host, &at(1, "O"), &at(1, "(pred O)"), Relation::Equal), Ok(false));
}

#[test]
fn a_host_has_no_jets_unless_it_asks_for_them() {
    let host = Elaborator(prelude());
    assert!(!host.has_jets() && host.computations().is_none() && !host.interrupted());
}
