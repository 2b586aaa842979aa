//! Files as people save them give the report of a clean file, and what Rocq refuses is named at its place.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::folder::Folder;

const PROJECT: &str = "-Q src Lib\nsrc/Base.v\nsrc/User.v\n";
const BASE: &str = "(* α *)\nDefinition α := 1.\nLemma one : α = 1.\nProof.\n  reflexivity.\nQed.\n";
const USER: &str = "From Lib Require Import Base.\nLemma wrong : α = 2.\nProof.\n exact one.\nQed.\nCheck one.\n";
const FILES: [(&str, &str); 3] = [("_CoqProject", PROJECT), ("src/Base.v", BASE), ("src/User.v", USER)];

fn clean_report() -> Value {
    let document = Folder::with(&FILES).json(&[]);
    assert_eq!(document.diagnostics(), ["src/User.v:4 error type-mismatch"]);
    document.0
}

/// Saves every file, the project's too, in another way.
#[track_caller]
fn assert_like_clean(save: impl Fn(&str) -> Vec<u8>) {
    let folder = Folder::with(&[]);
    FILES.iter().for_each(|(name, text)| folder.write(name, save(text)));
    assert_eq!(folder.json(&[]).0, clean_report());
}

#[test]
fn a_byte_order_mark() {
    assert_like_clean(|text| format!("\u{feff}{text}").into());
}

#[test]
fn utf_16_with_a_byte_order_mark() {
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_like_clean(|text| format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect());
    }
}

#[test]
fn carriage_returns() {
    assert_like_clean(|text| text.replace('\n', "\r\n").into());
}

#[test]
fn no_final_newline() {
    assert_like_clean(|text| text.trim_end().into());
}

#[test]
fn tabs() {
    assert_like_clean(|text| text.replace(' ', "\t").into());
}

#[test]
fn a_latin_1_byte_in_a_comment() {
    let comment = |text: &str| if text == PROJECT { &b"# caf\xe9"[..] } else { b"(* caf\xe9 *)" };
    assert_like_clean(|text| [text.as_bytes(), comment(text)].concat());
}

#[test]
fn quoted_paths_and_comments_in_the_project_file() {
    let project = "# The theory\n-Q \"src\" \"Lib\" # -R . Other\n\"src/Base.v\"# first\n#src/Gone.v\nsrc/User.v";
    assert_like_clean(|text| if text == PROJECT { project } else { text }.into());
}

#[test]
fn spaces_and_accents_in_the_names_of_folders() {
    let folder = Folder::with(&[("mes thèses/_CoqProject", "-Q \"é té\" Lib")]);
    folder.write("mes thèses/é té/Base.v", BASE);
    folder.write("mes thèses/é té/User.v", USER);
    let report = folder.json(&["mes thèses"]).0.to_string().replace("mes thèses/é té", "src");
    assert_eq!(report, clean_report().to_string());
}

#[test]
fn an_empty_logical_name() {
    for mapping in ["-Q src \"\"", "-R src \"\"", "-Q src ''"] {
        let folder = Folder::with(&[("_CoqProject", mapping), ("src/Base.v", BASE), ("src/A.v", "Require Base.")]);
        assert_eq!(folder.json(&[]).assert_clean().names(), ["Base.α", "Base.one"], "{mapping}");
    }
}

#[cfg(unix)]
#[test]
fn symbolic_links_to_scripts_and_folders() {
    use std::os::unix::fs::symlink;
    let folder = Folder::with(&[FILES[0], ("../elsewhere/User.v", USER), ("../stored.txt", BASE)]);
    symlink("../elsewhere", folder.root().join("src")).unwrap();
    symlink("../stored.txt", folder.root().join("src/Base.v")).unwrap();
    symlink(".", folder.root().join("src/loop")).unwrap();
    assert_eq!(folder.json(&[]).0, clean_report());
}

fn set_read_only(folders: &[&Path], is_read_only: bool) {
    for folder in folders {
        let mut permissions = fs::metadata(folder).unwrap().permissions();
        permissions.set_readonly(is_read_only);
        fs::set_permissions(folder, permissions).unwrap();
    }
}

#[test]
fn a_read_only_checkout() {
    let folder = Folder::with(&FILES);
    let (root, sources) = (folder.root(), folder.root().join("src"));
    set_read_only(&[&root, &sources], true);
    let report = folder.json(&[]).0;
    set_read_only(&[&root, &sources], false);
    assert_eq!(report, clean_report());
    assert_eq!([root, sources].map(|folder| fs::read_dir(folder).unwrap().count()), [2, 2]);
}

#[test]
fn a_run_from_a_subfolder() {
    let folder = Folder::with(&FILES);
    let output = folder.command(&["--format", "json"]).current_dir(folder.root().join("src")).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report.to_string(), clean_report().to_string().replace("src/", ""));
}

#[test]
fn a_string_inside_a_comment_hides_the_end_of_the_comment() {
    let document = Folder::script("(* \"*) Definition hidden := 0. (*\" *) Definition shown := 1.").json(&[]);
    assert_eq!(document.assert_clean().names(), ["A.shown"]);
}

/// The first diagnostic is an error at this line and column, and says `cause`.
#[track_caller]
fn assert_refused(script: impl AsRef<[u8]>, place: (u64, u64), cause: &str) {
    let folder = Folder::with(&[]);
    folder.write("A.v", script);
    let document = folder.json(&[]);
    let first = &document.0["diagnostics"][0];
    assert_eq!((first["line"].as_u64(), first["column"].as_u64()), (Some(place.0), Some(place.1)), "{first}");
    assert!(first["severity"] == "error" && document.message(0).contains(cause), "{first}");
}

#[test]
fn an_undecodable_byte_outside_a_comment_is_an_error() {
    assert_refused(b"Definition caf\xe9 := 1.", (1, 15), "not UTF-8");
    assert_refused(b"Require Import String.\nDefinition a := \"caf\xe9\"%string.", (2, 21), "not UTF-8");
    assert_refused(b"Goal True.\nidtac \"\xe9\". exact I. Qed.", (2, 8), "not UTF-8");
}

#[test]
fn a_lone_quote_and_an_unclosed_comment_are_shown_where_they_open() {
    assert_refused("Check 0.\nCheck \"x.\nCheck 1.", (2, 7), "string is never closed");
    assert_refused("Check 0.\n(* a 3\" disk *)\nCheck 1.", (2, 7), "inside a comment");
    assert_refused("Check 0.\n(* outer (* inner *)\nCheck 1.", (2, 1), "comment is never closed");
}

#[test]
fn a_no_break_space_is_named() {
    assert_refused("Definition a :=\u{a0}1.", (1, 16), "no-break space");
    assert_refused("Check 0.\u{a0}\nCheck 1.", (1, 9), "no-break space");
    assert_refused("Goal True.\n\u{a0} exact I. Qed.", (2, 1), "no-break space");
}

#[test]
fn what_is_open_at_the_end_is_shown_where_it_opens() {
    assert_refused("Check 0.\nLemma l : True.\nProof.", (2, 7), "The proof of l is not ended");
    assert_refused("Check 0.\nSection S.\nVariable n : nat.", (2, 9), "section S needs to be closed");
    assert_refused("Check 0.\nModule M.", (2, 8), "module M needs to be closed");
}

#[test]
fn a_file_name_must_be_an_identifier() {
    for (name, cause) in [("my-file.v", "contain a hyphen"), ("1st.v", "start with `1`"), ("a.b.v", "contain `.`")] {
        let document = Folder::with(&[(name, "Check 0.")]).json(&[]);
        assert_eq!(document.diagnostics(), [format!("{name}:1 error project")]);
        assert!(document.message(0).contains(cause), "{document:?}");
    }
}

#[test]
fn a_notation_that_would_loop_is_refused() {
    assert_refused("Check 0.\nNotation \"x .. y\" := (cons x .. (cons y nil) ..) (at level 10).", (2, 1), "symbol");
    assert_refused("Check 0.\nNotation \"x\" := (S x) (at level 10).", (2, 1), "symbol");
}

#[test]
fn a_misspelt_key_of_the_manifest_is_an_error() {
    for (manifest, key) in [("[audit]\nalow = []", "alow"), ("[audti]", "audti")] {
        let folder = Folder::with(&[("A.v", "Check 0."), ("quod.toml", manifest)]);
        for run in [folder.check(&[]), folder.check(&["A.v"]), folder.quod(&["audit"])] {
            assert!(run.status == 2 && run.stderr.contains(key), "{}", run.stderr);
        }
    }
}
