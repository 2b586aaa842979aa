//! The guard condition, mostly as pairs that differ in one place.

use crate::notation::*;
use crate::refused;
use quod_kernel::*;

fn guarded(env: &Env, fix: &str) -> bool {
    match infer(env, &env.term(fix)) {
        Ok(_) => true,
        Err(Error::Guard { .. }) => false,
        Err(error) => panic!("{fix}: {error}"),
    }
}

/// Puts `good`, then `bad`, for each `?` of the template.
fn pair(env: &Env, template: &str, good: &str, bad: &str) {
    assert!(guarded(env, &template.replace('?', good)), "{template} with {good}");
    assert!(!guarded(env, &template.replace('?', bad)), "{template} with {bad}");
}

/// `fix f n := match n with O => O | S p => successor end`.
fn recursion(successor: &str) -> String {
    format!("(fix (f 0 (-> nat nat) (fun (n nat) {})))", on_nat("n", "O", successor))
}

fn with_variables(variables: &[(&str, &str)]) -> Env {
    variables.iter().fold(prelude(), |env, (name, ty)| env.axiom(name, ty).unwrap())
}

#[test]
fn calls_are_checked_wherever_they_are() {
    let env = with_variables(&[("h", "(-> (-> nat nat) nat)"), ("b", "bool")]);
    let env = env.define("konst", "(-> nat Set)", "(fun (_ nat) nat)").unwrap();
    let places = [
        "(f ?)",
        "(add O (f ?))",
        "(let unused nat (f ?) O)",
        "((fun (unused nat) O) (f ?))",
        "(h (fun (x (konst (f ?))) x))",
        "(match nat (fun (_ nat) nat) (f ?) O S)",
        "(match bool (fun (_ bool) (konst (f ?))) b O O)",
        "((match bool (fun (_ bool) (-> nat nat)) b S S) (f ?))",
        "((fix (g 0 (-> nat nat) (fun (k nat) (f ?)))) O)",
        "((fix (g 0 (-> nat nat) (fun (k nat) k))) (f ?))",
    ];
    for place in places {
        pair(&env, &recursion(place), "p", "n");
    }
    pair(&env, &recursion("(h ?)"), "(fun (_ nat) (f p))", "f");
}

#[test]
fn sizes_pass_through_redexes() {
    let env = with_variables(&[("b", "bool")]);
    let paths = [
        "((fun (a nat) (c nat) (f a)) ? p)",
        "(let q nat ? (f q))",
        "(let g (-> nat nat) f (g ?))",
        "(let g (-> nat nat) (fun (x nat) (f x)) (g ?))",
        "(let call (-> (-> nat nat) nat) (fun (g (-> nat nat)) (g ?)) (call f))",
        "(f (pred ?))",
        "(f (sub ? 1))",
        "(f (match bool (fun (_ bool) nat) b p ?))",
        "((match bool (fun (_ bool) (-> nat nat)) b f f) ?)",
        "(match nat (fun (_ nat) nat) (S ?) O f)",
        "(match nat (fun (_ nat) nat) (S ?) O (fun (k nat) (f (match bool (fun (_ bool) nat) b k p))))",
    ];
    for path in paths {
        pair(&env, &recursion(path), "p", "n");
    }
    assert!(!guarded(&env, &recursion("(f (S p))")));
    assert!(!guarded(&env, &recursion("(f (add p O))")));
}

#[test]
fn only_the_structural_argument_has_subterms() {
    let body = on_nat("?", "O", "(f p p)");
    pair(&prelude(), &format!("(fix (f 0 (-> nat nat nat) (fun (n nat) (m nat) {body})))"), "n", "m");
}

#[test]
fn an_inner_fixpoint_keeps_the_size_of_its_structural_argument_only() {
    let env = prelude();
    let inner = |call: &str, start: &str| {
        let body = format!("(match nat (fun (_ nat) nat) k {call} (fun (j nat) (g j (S a))))");
        recursion(&format!("((fix (g 0 (-> nat nat nat) (fun (k nat) (a nat) {body}))) {start} p)"))
    };
    pair(&env, &inner("(f ?)", "p"), "k", "a");
    pair(&env, &inner("(f k)", "?"), "p", "n");
}

#[test]
fn mutual_calls_decrease_at_the_position_of_the_callee() {
    let first = format!("(f 0 (-> nat nat nat) (fun (a nat) (b nat) {}))", on_nat("a", "O", "(g ?)"));
    let second = format!("(g 1 (-> nat nat nat) (fun (a nat) (b nat) {}))", on_nat("b", "O", "(f p b)"));
    pair(&prelude(), &format!("(fix {first} {second})"), "a p", "p a");
    pair(&prelude(), &format!("(fix {second} {first})"), "a p", "p a");
}

#[test]
fn a_varying_return_type_hides_sizes() {
    let env = with_variables(&[("e", "(eq Set nat nat)")]);
    pair(&env, &recursion("(f (match eq (fun (T Set) (_ (eq Set nat T)) ?) e p))"), "nat", "T");
    pair(&env, &recursion("((match eq (fun (T Set) (_ (eq Set nat T)) (-> ? nat)) e f) p)"), "nat", "T");
    let confirmed = "((match eq (fun (T Set) (_ (eq Set nat T)) (-> nat T)) e f) ?)";
    pair(&env, &recursion(confirmed), "p", "n");
}

#[test]
fn a_return_type_varies_unless_it_is_seen_not_to() {
    let env = with_variables(&[("e", "(eq Set nat nat)"), ("z", "False")]);
    let motive = |env: Env, name, result| {
        let ty = "(forall (T Set) (-> (eq Set nat T) Set))";
        env.define(name, ty, &format!("(fun (T Set) (_ (eq Set nat T)) {result})")).unwrap()
    };
    let env = motive(motive(env, "steady", "nat"), "cast", "T");
    for value in ["p", "(match False (fun (_ False) nat) z)"] {
        pair(&env, &recursion(&format!("(f (match eq ? e {value}))")), "steady", "cast");
    }
    pair(&env, &recursion("(match nat (fun (_ nat) nat) (S ?) O (fun (k nat) (f (match eq steady e k))))"), "p", "n");
}

#[test]
fn a_field_of_a_sibling_type_is_a_subterm_in_that_type() {
    let env = prelude().data(0, "(a Set (of_b (-> b a))) (b Set (of_a (-> a b)))").unwrap();
    let first = "(f 0 (-> a nat) (fun (x a) (match a (fun (_ a) nat) x g)))";
    let second = "(g 0 (-> b nat) (fun (y b) (match b (fun (_ b) nat) y (fun (x a) ?))))";
    pair(&env, &format!("(fix {first} {second})"), "(f x)", "(g y)");
}

#[test]
fn an_undefined_evar_is_taken_to_be_a_subterm() {
    let (env, hole) = (prelude(), Term::evar(EvarId(0), Instance::new(Vec::new())));
    check_guard(&env, &env.term(&recursion("(f hole)")).substitute_vars(&[("hole".into(), hole)])).unwrap();
}

/// Rocq 8.16 accepts both. With propositional extensionality or univalence, the second cast may change the value.
#[test]
fn a_cast_of_a_type_parameter_hides_sizes_but_one_of_data_does_not() {
    let env = with_variables(&[("e", "(eq Set nat nat)"), ("q", "(eq nat O O)")]);
    let chain = "(chain (-> Set nat Set) (link (forall (A Set) (k nat) (-> (chain A k) (chain A k)))))";
    let step = "(match chain (fun (_ (chain nat O)) nat) c (fun (rest (chain nat O)) (f (match eq ? rest))))";
    pair(
        &env.data(2, chain).unwrap(),
        &format!("(fix (f 0 (-> (chain nat O) nat) (fun (c (chain nat O)) {step})))"),
        "(fun (k nat) (_ (eq nat O k)) (chain nat k)) q",
        "(fun (T Set) (_ (eq Set nat T)) (chain T O)) e",
    );
}

#[test]
fn a_field_of_what_a_match_builds_is_no_subterm() {
    let rebuilt = format!("(f {})", on_nat(&on_nat("p", "?", "p"), "p", "p"));
    pair(&prelude(), &recursion(&rebuilt), "p", "(S n)");
}

#[test]
fn an_erased_argument_of_an_inner_fixpoint_is_checked() {
    let inner = format!("(fix (g 0 (-> nat nat nat) (fun (a nat) (b nat) {})))", on_nat("a", "O", "(g p O)"));
    pair(&prelude(), &recursion(&format!("({inner} p (f ?))")), "p", "n");
}

#[test]
fn a_redex_around_an_inner_fixpoint_does_not_vouch_for_its_later_rounds() {
    let inner = format!("(fix (g 0 (-> nat nat nat) (fun (a nat) (b nat) {})))", on_nat("a", "(f b)", "(g p ?)"));
    pair(&prelude(), &recursion(&format!("((fun (x nat) ({inner} (S O) x)) p)")), "x", "(S b)");
}

#[test]
fn a_call_in_a_dead_branch_passes_only_if_a_value_for_some_variable_could_guard_it() {
    let dead = |call: &str| format!("(match bool (fun (_ bool) nat) bool.0 O {call})");
    let inner = "(fix (g 0 (-> nat nat nat) (fun (a nat) (b nat) (f ?))))";
    pair(&prelude(), &recursion(&dead(&format!("({inner} n n)"))), "b", "a");
    let chosen = format!("(match nat (fun (_ nat) nat) O O (fun (q nat) (f {})))", on_nat("q", "?", "p"));
    pair(&prelude(), &recursion(&chosen), "q", "n");
    let env = with_variables(&[("m", "nat")]);
    pair(&env, &recursion(&dead("(f (match nat (fun (_ nat) nat) ? p (fun (q nat) q)))")), "p", "m");
}

#[test]
fn a_call_that_a_redex_repairs_does_not_hide_one_in_a_dead_branch() {
    let env = prelude().data(0, "(choice Set (left (-> nat choice)) (right choice))").unwrap();
    let later = "(match choice (fun (_ choice) nat) (choice.0 p) (fun (k nat) (f k)) (f ?))";
    pair(&env, &recursion(later), "p", "n");
    let env = env.axiom("h", "(-> (-> nat nat) nat)").unwrap();
    pair(&env, &recursion("(h (fun (x nat) (match nat (fun (_ nat) nat) (S p) (f ?) f)))"), "p", "x");
}

#[test]
fn an_empty_match_is_a_subterm_but_excuses_no_other_branch() {
    let env = with_variables(&[("b", "bool"), ("z", "False")]);
    pair(&env, &recursion("(f (match bool (fun (_ bool) nat) b (match False (fun (_ False) nat) z) ?))"), "p", "n");
}

#[test]
fn results_of_a_functional_field_are_subterms() {
    let env = prelude().data(0, "(ord Set (zero ord) (limit (-> (-> nat ord) ord)))").unwrap();
    let body = "(match ord (fun (_ ord) nat) o O (fun (h (-> nat ord)) (f (h (f ?)))))";
    pair(&env, &format!("(fix (f 0 (-> ord nat) (fun (o ord) {body})))"), "(h O)", "o");
}

#[test]
fn a_field_that_holds_a_parameter_is_no_subterm() {
    let constructors = "(one (forall (A Prop) (-> A (box A)))) (again (forall (A Prop) (-> (box A) (box A))))";
    let env = prelude().data(1, &format!("(box (-> Prop Prop) {constructors})")).unwrap();
    let env = env.define("any", "Prop", "(forall (P Prop) (-> P P))").unwrap();
    let body = "(match box (fun (_ (box any)) True) b (fun (h any) ?) f)";
    pair(&env, &format!("(fix (f 0 (-> (box any) True) (fun (b (box any)) {body})))"), "True.0", "(f (h (box any) b))");
}

#[test]
fn nested_recursion_goes_through_definitions() {
    let env = prelude().data(0, "(rose Set (node (-> (list rose) rose)))").unwrap();
    let fold = "(match list (fun (_ (list A)) nat) l O (fun (x A) (r (list A)) (add (h x) (go r))))";
    let total = format!("(fun (A Set) (h (-> A nat)) (fix (go 0 (-> (list A) nat) (fun (l (list A)) {fold}))))");
    let env = env.define("total", "(forall (A Set) (-> (-> A nat) (list A) nat))", &total).unwrap();
    let body = "(match rose (fun (_ rose) nat) t (fun (l (list rose)) (total rose f ?)))";
    pair(&env, &format!("(fix (f 0 (-> rose nat) (fun (t rose) {body})))"), "l", "(list.1 rose t l)");
}

#[test]
fn the_structural_argument_exists_and_is_inductive() {
    let env = prelude();
    let check = |text| infer(&env, &env.term(text));
    refused!(check("(fix (f 0 False f))"), Error::Guard { reason: GuardError::TooFewAbstractions, .. });
    refused!(
        check("(fix (f 0 (-> Set nat) (fun (A Set) O)))"),
        Error::Guard { reason: GuardError::NotInductive(_), .. }
    );
    refused!(
        check_guard(&env, &env.term(&recursion("(f n)"))),
        Error::Guard { reason: GuardError::NotSmaller { .. }, .. }
    );
}

#[test]
fn a_bypass_is_recorded_where_it_happens() {
    let (env, unguarded) = (prelude(), Checks { guard: false, ..Checks::ALL });
    let bypassed = |env: &Env, body: &str| {
        let env = env.add_definition(path("d"), env.term("(-> nat nat)"), env.term(body), unguarded).unwrap();
        env.constant(path("d")).unwrap().bypasses().guard
    };
    assert!(bypassed(&env, &recursion("(f n)")));
    assert!(!bypassed(&env, &recursion("(f p)")));
    let (_, promise) = env.add_theorem(path("t"), env.term("(-> nat nat)"), unguarded).unwrap();
    refused!(promise.fulfil(env.term(&recursion("(f n)")), Checks::ALL), Error::Guard { .. });
    assert!(promise.fulfil(env.term(&recursion("(f n)")), unguarded).unwrap().bypasses().guard);
}
