//! Coinductive types and cofixpoints, mostly as pairs that differ in one place.

use crate::notation::*;
use crate::refused;
use quod_kernel::*;

fn codata(env: &Env, parameter_count: u32, text: &str) -> Result<Env, Error> {
    env.add_inductive(InductiveEntry { is_coinductive: true, ..env.entry(parameter_count, text) }, Checks::ALL)
}

fn streams() -> Env {
    let env = codata(&prelude(), 0, "(stream Set (Cons (-> nat stream stream)))").unwrap();
    let field = |ty: &str, field: &str| {
        format!("(fun (s stream) (match stream (fun (_ stream) {ty}) s (fun (h nat) (t stream) {field})))")
    };
    let env = env.define("head", "(-> stream nat)", &field("nat", "h")).unwrap();
    let env = env.define("tail", "(-> stream stream)", &field("stream", "t")).unwrap();
    let from = "(fix (f co (-> nat stream) (fun (n nat) (stream.0 n (f (S n))))))";
    let env = env.define("from", "(-> nat stream)", from).unwrap();
    let map = "(fix (f co (-> stream stream) (fun (x stream) \
               (match stream (fun (_ stream) stream) x (fun (h nat) (t stream) (stream.0 (S h) (f t)))))))";
    let env = env.define("map", "(-> stream stream)", map).unwrap();
    let axioms = [("b", "bool"), ("s", "stream"), ("opaque", "(-> stream stream)")];
    axioms.iter().fold(env, |env, (name, ty)| env.axiom(name, ty).unwrap())
}

fn productive(env: &Env, cofix: &str) -> bool {
    let term = env.term(cofix);
    let Kind::Fix(block, _) = term.kind() else { panic!("{cofix} is no cofixpoint") };
    match env.add_definition(path("checked"), block.functions[0].ty.clone(), term.clone(), Checks::ALL) {
        Ok(_) => true,
        Err(Error::Guard { .. }) => false,
        Err(error) => panic!("{cofix}: {error}"),
    }
}

/// Puts `good`, then `bad`, for the `?` of the template.
fn pair(env: &Env, template: &str, good: &str, bad: &str) {
    assert!(productive(env, &template.replace('?', good)), "{template} with {good}");
    assert!(!productive(env, &template.replace('?', bad)), "{template} with {bad}");
}

#[test]
fn a_call_needs_a_constructor_above_it_and_nothing_else() {
    let env = streams();
    let pairs = [
        ("(stream.0 O f)", "f"),
        ("(stream.0 O (stream.0 O f))", "(stream.0 O (tail f))"),
        ("(stream.0 O (tail (map s)))", "(stream.0 O (tail (map f)))"),
        ("(stream.0 (head s) f)", "(stream.0 (head f) f)"),
        ("(stream.0 O ((fun (x stream) x) f))", "(stream.0 O (opaque f))"),
        ("(tail (stream.0 O (stream.0 O f)))", "(tail (stream.0 O f))"),
        (
            "(match bool (fun (_ bool) stream) b (stream.0 O f) s)",
            "(match bool (fun (_ bool) stream) b (stream.0 O f) f)",
        ),
        ("(stream.0 O (fix (g co stream f)))", "(fix (g co stream f))"),
        (
            "(fix (g co stream (stream.0 O f)))",
            "(stream.0 O ((fix (g co (-> stream stream) (fun (x stream) (tail x)))) f))",
        ),
        (
            "(stream.0 O ((match bool (fun (_ bool) (-> stream stream)) b tail (fun (_ stream) f)) s))",
            "(stream.0 O ((match bool (fun (_ bool) (-> stream stream)) b tail tail) f))",
        ),
    ];
    for (good, bad) in pairs {
        pair(&env, "(fix (f co stream ?))", good, bad);
    }
    pair(&env, "(fix (f co (-> stream stream) (fun (x stream) (stream.0 O (f ?)))))", "(tail x)", "(f x)");
    pair(&env, "(fix (f co stream (stream.0 O g)) (g co stream ?))", "(stream.0 O f)", "f");
    let skip =
        "(fix (g 0 (-> nat stream) (fun (n nat) (match nat (fun (_ nat) stream) n ? (fun (p nat) (tail (g p)))))))";
    pair(&env, &format!("(fix (f co stream (stream.0 O ({skip} (head s)))))"), "s", "f");
}

#[test]
fn a_type_behind_a_definition_changes_nothing() {
    let env = streams().define("alias", "Set", "stream").unwrap();
    pair(&env, "(fix (f co alias (? f)))", "stream.0 O", "opaque");
}

#[test]
fn a_constructor_of_another_type_does_not_guard() {
    let env = codata(&streams(), 0, "(other Set (Other (-> nat stream other)))").unwrap();
    pair(&env, "(fix (f co stream (fix (g co stream s) (k co other (other.0 O ?)))))", "s", "f");
}

#[test]
fn a_cofixpoint_is_no_subterm() {
    let env = codata(&prelude(), 1, "(lazy (-> Set Set) (delay (forall (A Set) (-> A (lazy A)))))").unwrap();
    let env = env.data(0, "(t Set (c (-> (lazy t) t)))").unwrap();
    let forced = "(fun (l (lazy t)) (match lazy (fun (_ (lazy t)) nat) ? f))";
    pair(
        &env,
        &format!("(fix (f 0 (-> t nat) (fun (x t) (match t (fun (_ t) nat) x {forced}))))"),
        "l",
        "(fix (g co (lazy t) l))",
    );
}

#[test]
fn types_mention_no_call() {
    let env = prelude();
    let env = codata(&env, 0, "(wide Type1 (W (forall (A Set) (-> (-> A wide) wide))))").unwrap();
    let env = env.axiom("Q", "(-> wide Set)").unwrap().axiom("w", "wide").unwrap();
    let env = env.define("konst", "(-> wide Set)", "(fun (_ wide) nat)").unwrap();
    pair(&env, "(fix (f co wide (wide.0 nat (fun (_ (konst ?)) f))))", "w", "f");
    pair(&env, "(fix (f co wide (wide.0 (Q ?) (fun (_ (Q ?)) w))))", "w", "f");
}

#[test]
fn the_result_is_coinductive() {
    let env = streams();
    assert!(!productive(&env, "(fix (f co nat (S f)))"));
    assert!(!productive(&env, "(fix (f co stream (stream.0 O f)) (g co False g))"));
}

#[test]
fn only_recursive_fields_hold_calls() {
    let env = codata(&prelude(), 0, "(rose Set (R (-> (list rose) rose)))").unwrap();
    assert!(productive(&env, "(fix (f co rose (rose.0 (list.1 rose f (list.0 rose)))))"));

    // A field that holds a parameter is not recursive, whatever the parameter is.
    let env = codata(&env, 1, "(box (-> Prop Prop) (B (forall (A Prop) (-> A (box A)))))").unwrap();
    let boxed = "(fix (f co (forall (A Prop) (-> A (box A))) (fun (A Prop) (x A) (box.0 A x))))";
    assert!(productive(&env, boxed));
    let env = env.axiom("open", "(-> (box True) True)").unwrap();
    assert!(!productive(&env, "(fix (f co (box True) (box.0 True (open f))))"));
    let env = codata(&env, 0, "(loop Prop (L (-> (box loop) loop)))").unwrap();
    assert!(!productive(&env, "(fix (f co loop (loop.0 g)) (g co (box loop) (box.0 loop f)))"));
}

#[test]
fn a_cast_does_not_guard() {
    let env = codata(&prelude(), 0, "(loop Prop (L (-> loop loop)))").unwrap();
    let env = env.axiom("e", "(eq Prop loop loop)").unwrap();
    pair(&env, "(fix (f co loop (match eq (fun (Q Prop) (_ (eq Prop loop Q)) ?) e (loop.0 f))))", "loop", "Q");
}

#[test]
fn recursion_is_not_on_a_coinductive() {
    let fix = "(fix (f 0 (-> stream False) (fun (x stream) \
               (match stream (fun (_ stream) False) x (fun (h nat) (t stream) (f t))))))";
    refused!(streams().check(fix, "(-> stream False)"), Error::Guard { reason: GuardError::NotInductive(_), .. });
}

#[test]
fn a_block_is_all_recursive_or_all_corecursive() {
    let (recursive, corecursive) = ("(g 0 (-> nat nat) (fun (n nat) n))", "(f co stream (stream.0 O f))");
    refused!(streams().check(&format!("(fix {corecursive} {recursive})"), "stream"), Error::MalformedFix);
    refused!(streams().check(&format!("(fix {recursive} {corecursive})"), "(-> nat nat)"), Error::MalformedFix);
}

#[test]
fn coinductive_types_are_strictly_positive() {
    refused!(codata(&prelude(), 0, "(t Prop (C (-> (-> t False) t)))"), Error::Positivity { .. });
}

#[test]
fn a_cofixpoint_unfolds_only_under_a_match() {
    let env = streams();
    let equal = |a: &str, b: &str| convertible(&env, &env.term(a), &env.term(b), Relation::Equal).unwrap();
    assert!(equal("(head (tail (map (from 3))))", "5"));
    assert!(equal("(tail (from 0))", "(from 1)"));
    assert!(!equal("(from 0)", "(stream.0 0 (from 1))"));
    assert!(!equal("(from 0)", "(from 1)"));
    let unfolded = "(match stream (fun (_ stream) stream) s (fun (h nat) (t stream) (stream.0 (S h) (map t))))";
    assert!(equal("(head (map s))", &format!("(head {unfolded})")));
    assert!(!equal("(map s)", unfolded));
    assert!(matches!(normalize(&env, &env.term("(from 0)")).unwrap().head().kind(), Kind::Fix(..)));
}

#[test]
fn an_unproductive_cofixpoint_records_its_bypass() {
    let (env, checks) = (streams(), Checks { guard: false, ..Checks::ALL });
    let env = env.add_definition(path("spin"), env.term("stream"), env.term("(fix (f co stream f))"), checks).unwrap();
    assert!(env.constant(path("spin")).unwrap().bypasses().guard);
}
