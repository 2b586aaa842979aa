//! The service reads beneath its folder alone, and writes nothing.

use std::os::unix::fs::symlink;

use serde_json::json;

use crate::client::Service;

const OUTSIDE: (&str, &str) = ("../outside/Secret.v", "Definition secret := 42.");

#[test]
fn no_path_leads_outside() {
    let mut service = Service::of(&[OUTSIDE, ("A.v", "Definition own := 1.")]);
    symlink(service.path(OUTSIDE.0), service.path("Link.v")).unwrap();
    symlink(service.path("../outside"), service.path("linked")).unwrap();
    symlink(service.path("A.v"), service.path("Alias.v")).unwrap();
    let mut client = service.on_stdio(&[]);
    let absolute = format!("file://{}", service.path(OUTSIDE.0).canonicalize().unwrap().display());
    let escaped = format!("file://{}%2e%2e/outside/Secret.v", service.path("").display());
    for uri in [OUTSIDE.0, "../outside/Missing.v", "Link.v", "linked/Secret.v", &absolute, &escaped] {
        let error = client.error("petanque/toc", json!({"uri": uri}));
        assert!(error["message"].as_str().unwrap().ends_with("outside the folder that may be read"), "{error}");
    }
    for root in ["..", "linked"] {
        assert_eq!(client.error("petanque/setWorkspace", json!({"root": root}))["code"], -32005);
    }
    let root = client.root("A.v");
    for library in ["Link", "Secret", "linked.Secret"] {
        let error = client.error("petanque/run", json!({"st": root["st"], "tac": format!("Require {library}.")}));
        assert!(error["message"].as_str().unwrap().starts_with("Cannot find a physical path"), "{error}");
    }
    client.run(&root, "Require Alias. Check Alias.own.");
}

#[test]
fn no_project_file_leads_outside() {
    let script = "From Out Require Import Secret. Lemma goal : secret = 42. Admitted.";
    for project in [("_CoqProject", "-R ../outside Out -Q . In"), ("../_CoqProject", "-R outside Out -Q served In")] {
        let mut service = Service::of(&[OUTSIDE, project, ("A.v", script)]);
        assert!(service.command(&["check", "A.v"]).output().unwrap().status.success());
        let error = service.on_stdio(&[]).error("petanque/start", json!({"uri": "A.v", "thm": "goal"}));
        assert_eq!(error["data"]["code"], "unknown-name");
        assert_eq!(service.command(&["serve", "-R", "../outside", "Out"]).output().unwrap().status.code(), Some(2));
    }
}

#[test]
fn commands_that_touch_the_system_are_refused() {
    let mut service = Service::of(&[OUTSIDE, ("A.v", "Lemma goal : True. exact I. Qed.")]);
    let mut client = service.on_stdio(&[]);
    let root = client.root("A.v");
    for command in [
        "Redirect \"written\" Check nat.",
        "Print Universes \"written.dot\".",
        "Load \"../outside/Secret.v\".",
        "Cd \"..\".",
        "Add LoadPath \"../outside\" as Out.",
        "Declare ML Module \"plugin\".",
    ] {
        let error = client.error("petanque/run", json!({"st": root["st"], "tac": command}));
        assert_eq!(error["data"]["code"], "unsupported", "{command}");
    }
    client.run(&root, "Extraction \"written.ml\" nat.");
    let entries = |folder| std::fs::read_dir(service.path(folder)).unwrap().count();
    assert_eq!([entries(""), entries(".."), entries("../outside")], [1, 2, 1]);
}
