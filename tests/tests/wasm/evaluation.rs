//! Has quod evaluate terms of the theory.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use quod_tests::folder::Folder;
use quod_tests::verdict::{Verdict, quod_binary};

const SCRIPT: &str = "Evaluation.v";

const OPENING: &str = "Require Import ZArith List.
Require Meta.Wasm.Modules.Binary64 Meta.Arrays.Cells.Sources.
Require Import Meta.Arrays.Cells.Program Meta.Arrays.Cells.Records.
Import ListNotations.
Open Scope Z_scope.
";

/// The value of each term, which must be a list of words.
pub fn evaluate(terms: impl IntoIterator<Item = String>) -> Vec<Vec<u64>> {
    let folder = Folder::copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../theories/metatheory")).unwrap();
    let commands: Vec<String> = terms.into_iter().map(|term| format!("Compute {term}.\n")).collect();
    fs::write(folder.root().join(SCRIPT), [OPENING, &commands.concat()].concat()).unwrap();
    let mut command = folder.command(quod_binary().unwrap());
    let verdict = Verdict::of(command.args(["check", "--no-cache", "--format", "rocq", SCRIPT])).unwrap();
    assert!(verdict.accepted, "{}", verdict.stderr);
    let values: Vec<Vec<u64>> = verdict.stdout.split('=').skip(1).map(words).collect();
    assert_eq!(values.len(), commands.len(), "{}", verdict.stdout);
    values
}

/// The numbers of `[1; 2] : list Z`.
fn words(printed: &str) -> Vec<u64> {
    let (elements, _type) =
        printed.trim_start().strip_prefix('[').and_then(|list| list.split_once(']')).expect(printed);
    elements.split_terminator(';').map(|element| element.trim().parse().expect(printed)).collect()
}

/// The bytes of the module that the theorems are about.
pub fn binary() -> &'static [u8] {
    static BINARY: LazyLock<Vec<u8>> = LazyLock::new(|| {
        evaluate(["Sources.binary".to_owned()]).concat().into_iter().map(|byte| byte.try_into().unwrap()).collect()
    });
    &BINARY
}
