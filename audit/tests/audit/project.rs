//! Files of a project as short scripts, over a library that has the kernel tests' prelude.
//!
//! A script is `axiom NAME : TYPE`, `def NAME : TYPE := BODY`, `theorem NAME : TYPE [:= PROOF]`,
//! `variable NAME : TYPE [:= VALUE]`, `data COUNT BLOCK` and `codata COUNT BLOCK`, with `;` between them.
//! `unchecked` before one turns the optional checks off for it.

use crate::notation::*;
use quod_audit::{Audit, Proof, Subject};
use quod_kernel::{Checks, Env, InductiveEntry, Path, Unit};
use rustc_hash::FxHashMap;
use std::sync::{Arc, LazyLock};

pub const UNCHECKED: Checks = Checks { guard: false, positivity: false, universes: false };

/// A function on `nat` that fails the guard check.
pub const LOOP: &str = "(fix (f 0 (-> nat nat) (fun (n nat) (f n))))";

fn declare(env: Env, text: &str) -> Env {
    let (text, checks) = text.strip_prefix("unchecked ").map_or((text, Checks::ALL), |text| (text, UNCHECKED));
    let [keyword, name, rest] = text.splitn(3, ' ').collect::<Vec<_>>()[..] else { panic!("{text} is too short") };
    if let "data" | "codata" = keyword {
        let entry = InductiveEntry { is_coinductive: keyword == "codata", ..env.entry(name.parse().unwrap(), rest) };
        return env.add_inductive(entry, checks).unwrap();
    }
    let mut terms = rest.trim_start_matches(": ").split(" := ").map(|text| env.term(text));
    let (path, ty, value) = (Path::new(&env.unit(), name), terms.next().unwrap(), terms.next());
    let grown = match (keyword, value) {
        ("axiom", None) => env.add_axiom(path, ty, checks),
        ("def", Some(body)) => env.add_definition(path, ty, body, checks),
        ("variable", value) => env.add_variable(name.into(), ty, value, checks),
        ("theorem", proof) => env.add_theorem(path, ty, checks).and_then(|(stated, promise)| match proof {
            Some(proof) => stated.add_certificate(&promise.fulfil(proof, checks)?),
            None => Ok(stated),
        }),
        _ => panic!("{text} is no declaration"),
    };
    grown.unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// The file `unit`, which imports the library and `imports`.
pub fn file(unit: &str, imports: &[&Env], script: &str) -> Env {
    static LIBRARY: LazyLock<Arc<Unit>> = LazyLock::new(|| prelude_in(DATATYPES).seal().unwrap());
    let units = imports.iter().map(|env| env.seal().unwrap()).chain([LIBRARY.clone()]);
    let env = units.fold(Env::new(unit.into()), |env, unit| env.import(unit).unwrap());
    script.split(';').map(str::trim).filter(|text| !text.is_empty()).fold(env, declare)
}

/// The only file of a project.
pub fn project(script: &str) -> Env {
    file(UNIT, &[], script)
}

pub fn global(name: &str) -> Subject {
    Subject::Global(path(name))
}

/// An audit that knows only the proofs of the environments.
pub fn audit() -> Audit<'static> {
    static NONE: LazyLock<FxHashMap<Path, &Proof>> = LazyLock::new(FxHashMap::default);
    Audit::new(&NONE)
}
