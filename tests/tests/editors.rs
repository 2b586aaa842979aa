//! Runs the tests of the editor plugins, which drive the real editors, against this build of quod.

use std::path::{Path, PathBuf};
use std::process::Command;

use quod_tests::verdict::quod_binary;

fn plugin(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../editors").join(name)
}

fn succeeds(program: &str, arguments: &[&str]) -> bool {
    Command::new(program).args(arguments).output().is_ok_and(|output| output.status.success())
}

/// Whether every named tool is present. A missing one is reported, and under CI it fails the test.
fn has_tools(tools: &[(&str, bool)]) -> bool {
    let missing: Vec<&str> = tools.iter().filter(|(_, is_present)| !is_present).map(|(name, _)| *name).collect();
    if !missing.is_empty() {
        let report = format!("the editor was not driven, for lack of: {}", missing.join(", "));
        assert!(std::env::var_os("CI").is_none(), "{report}");
        quod_tests::verdict::say_skipped(&report);
    }
    missing.is_empty()
}

fn run(folder: &Path, program: &str, arguments: &[&str]) {
    let mut command = Command::new(program);
    let output = command.args(arguments).current_dir(folder).env("QUOD", quod_binary().unwrap()).output().unwrap();
    let (stdout, stderr) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    assert!(output.status.success(), "{program} {arguments:?} failed:\n{stdout}\n{stderr}");
}

#[test]
fn neovim_opens_breaks_and_repairs_a_proof() {
    let is_recent = succeeds("nvim", &["--clean", "--headless", "-c", "execute 'cquit' !has('nvim-0.11')"]);
    if has_tools(&[("Neovim 0.11 or later", is_recent)]) {
        run(&plugin("neovim"), "nvim", &["--clean", "-l", "test/session.lua"]);
    }
}

#[test]
fn vscode_opens_breaks_and_repairs_a_proof() {
    let extension = plugin("vscode");
    let tools = [
        ("npm", succeeds("npm", &["--version"])),
        ("`npm ci` in editors/vscode", extension.join("node_modules").is_dir()),
        ("chromium", succeeds("chromium", &["--version"])),
        ("code-server", succeeds("sh", &["-c", "command -v code-server"])),
    ];
    if has_tools(&tools) {
        run(&extension, "npm", &["run", "package"]);
        run(&extension, "npm", &["test"]);
    }
}
