//! What a lock pins, and how a breach is reported.

use crate::notation::*;
use crate::project::*;
use quod_audit::Development;
use quod_audit::lock::{Breach, Change, Key, Lock, Role};
use quod_kernel::{Env, Path};
use std::collections::BTreeSet;

fn print(path: Path, has_value: bool) -> String {
    if has_value { format!("{path}\n:= value") } else { path.to_string() }
}

/// The lock of one file, in which the theorems are `it` and `also`, and `goal` is the statement of an obligation.
pub fn lock(env: &Env, allowances: &[&str]) -> Lock {
    let development = Development::new(vec![env]);
    let judgement = audit().judge(&development, &env.seal().unwrap().paths(), allowances);
    Lock::new(&development, &[path("it"), path("also")], &[path("goal")], &judgement, &print)
}

pub fn breaches(lock: &Lock, files: &[&Env]) -> Vec<Breach> {
    lock.breaches(&Development::new(files.to_vec()), &BTreeSet::new(), &print)
}

/// Each breach as `change name: affected theorems`.
fn summary(lock: &Lock, script: &str) -> Vec<String> {
    let summarise = |Breach { key, change, affected }| {
        let change = match change {
            Change::Changed { .. } => "changed",
            Change::Disappeared { .. } => "disappeared",
            Change::Unpinned => "unpinned",
        };
        format!("{change} {}: {affected:?}", key.path.local)
    };
    breaches(lock, &[&project(script)]).into_iter().map(summarise).collect()
}

#[test]
fn theorems_obligations_and_assumptions_are_pinned_with_what_is_beneath_them() {
    let script = "def p : Prop := True; axiom it : p; def goal : Prop := False; def unused : nat := O;
                  axiom allowed : True; axiom other : True; \
                  unchecked def big : Set := Set; unchecked def huge : Set := Set";
    let lock = lock(&project(script), &["Test.allowed", "Test.big"]);
    let pins = lock.pins.iter().map(|(key, pin)| (key.role, key.path.local.as_str(), pin.is_library));
    let expected = [
        (Role::Inductive, "False", true),
        (Role::Inductive, "True", true),
        (Role::Axiom, "allowed", false),
        (Role::Definition, "big", false),
        (Role::Definition, "goal", false),
        (Role::Theorem, "it", false),
        (Role::Assumption, "other", false),
        (Role::Definition, "p", false),
    ];
    assert_eq!(Vec::from_iter(pins), expected);
}

#[test]
fn a_change_is_reported_where_it_is_with_the_theorems_above_it() {
    let script = "def p : Prop := ?; def q : Prop := p; theorem it : q; theorem also : (-> ? True)";
    let lock = lock(&project(&script.replace('?', "False")), &[]);
    assert!(summary(&lock, &script.replace('?', "False")).is_empty());
    assert_eq!(summary(&lock, &script.replace('?', "True")), ["changed also: [Test.also]", "changed p: [Test.it]"]);
}

#[test]
fn the_two_pins_of_one_declaration_make_one_breach() {
    let script = "def it : ? := O; theorem also : (eq nat it it)";
    let lock = lock(&project(&script.replace('?', "nat")), &[]);
    assert_eq!(summary(&lock, &script.replace('?', "(let A Set nat A)")), ["changed it: [Test.also, Test.it]"]);
}

#[test]
fn only_a_forbidden_axiom_or_a_file_of_the_library_may_disappear() {
    let library = file("Coq.Extra", &[], "def p : Prop := True");
    let script = "theorem it : Coq.Extra:p; axiom allowed : True; axiom forbidden : True";
    let lock = lock(&file(UNIT, &[&library], script), &["Test.allowed"]);
    assert_eq!(summary(&lock, ""), ["disappeared allowed: []", "disappeared it: [Test.it]"]);
    assert!(summary(&lock, "axiom forbidden : False").contains(&"changed forbidden: []".into()));
}

#[test]
fn a_pin_that_is_deleted_from_the_lock_is_missed() {
    let script = "def p : Prop := True; theorem it : p";
    let mut lock = lock(&project(script), &[]);
    lock.pins.remove(&Key { path: path("p"), role: Role::Definition });
    assert_eq!(summary(&lock, script), ["unpinned p: [Test.it]"]);
}

#[test]
fn a_file_of_the_project_cannot_stand_in_for_one_of_the_library() {
    let library = file("Coq.Extra", &[], "def p : Prop := True");
    let client = file(UNIT, &[&library], "theorem it : Coq.Extra:p");
    assert_eq!(breaches(&lock(&client, &[]), &[&library, &client])[0].key.path, Path::new("Coq.Extra", "p"));
}

#[test]
fn the_pins_of_a_file_that_is_left_out_are_not_compared() {
    let (lock, other) = (lock(&project("theorem it : True"), &[]), file("Other", &[], ""));
    assert_eq!(breaches(&lock, &[&other]).len(), 1);
    assert_eq!(lock.breaches(&Development::new(vec![&other]), &[UNIT.into()].into(), &print), []);
}
