//! Quick fixes, each applied and checked again.

use serde_json::json;

use super::Desk;

/// Applies the fix with this title to the first diagnostic, and gives the text.
fn fix(desk: &mut Desk, title: &str) -> String {
    let range = desk.editor.diagnostics("A.v").unwrap()[0]["range"].clone();
    let params =
        json!({"textDocument": {"uri": desk.editor.uri("A.v")}, "range": range, "context": {"diagnostics": []}});
    let actions = desk.editor.request("textDocument/codeAction", params).unwrap();
    let action = actions.as_array().unwrap().iter().find(|action| action["title"].as_str().unwrap().contains(title));
    desk.apply(&action.unwrap_or_else(|| panic!("no {title} in {actions}"))["edit"]);
    desk.text("A.v")
}

#[test]
fn a_missing_require_is_added() {
    let mut desk = Desk::with(&[("A.v", "Check two.\r\nCheck fold_left.\r\n"), ("Base.v", "Definition two := 2.")]);
    fix(&mut desk, "Require Import Base.");
    let text = fix(&mut desk, "List.");
    assert_eq!(text, "Require Import Base.\r\nRequire Import Coq.Lists.List.\r\nCheck two.\r\nCheck fold_left.\r\n");
    assert_eq!(desk.diagnostics("A.v"), [""; 0]);
}

#[test]
fn a_near_name_is_corrected() {
    let mut desk = Desk::script("Lemma l (Hyp : True) : True /\\ 0 = 0. Proof. split. exact Hpy. apply eq_relf. Qed.");
    desk.replace("A.v", "split.", "splitt. revert Hyq. intro.");
    for near in ["`split`", "`Hyp`", "`Hyp`"] {
        fix(&mut desk, near);
    }
    fix(&mut desk, "`eq_refl`");
    assert_eq!(desk.diagnostics("A.v"), [""; 0]);
}

#[test]
fn missing_arms_are_added() {
    let mut desk =
        Desk::script("Inductive t := A | B (n : nat) | C.\nDefinition f x :=\n  match x with\n  | A => 0\n  end.");
    assert!(fix(&mut desk, "arms").ends_with("  | A => 0\n  | B _ => _\n  | C => _\n  end."));
    let mut desk = Desk::script("Definition f x := match x with O => 0 end.");
    assert!(fix(&mut desk, "arm").ends_with("O => 0\n| S _ => _\nend."));
    assert!(desk.diagnostics("A.v")[0].starts_with("unresolved-hole"));
}

#[test]
fn open_goals_get_bullets() {
    let statement = "Lemma l : (True /\\ True) /\\ True /\\ True.\nProof.\n";
    for (steps, added) in [
        ("  split.\n", "  - admit.\n  - admit.\n"),
        ("  split.\n  - split.\n", "    + admit.\n    + admit.\n  - admit.\n"),
        ("  split.\n  { split.\n    - auto.\n", "    - admit.\n  }\n  - admit.\n"),
    ] {
        let mut desk = Desk::script(&format!("{statement}{steps}Qed.\n"));
        assert_eq!(fix(&mut desk, "bullets"), format!("{statement}{steps}{added}Admitted.\n"));
        assert_eq!(desk.diagnostics("A.v"), ["admitted: l"]);
    }
}
