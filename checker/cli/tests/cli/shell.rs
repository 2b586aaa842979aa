//! What a shell and its user expect of any command.

use std::io::Write;
use std::process::{Command, Stdio};

use crate::folder::Folder;

#[test]
fn the_version_is_that_of_the_package() {
    let run = Folder::with(&[]).quod(&["--version"]);
    assert_eq!((run.status, run.stdout), (0, format!("quod {}\n", env!("CARGO_PKG_VERSION"))));
}

#[test]
fn completions_have_the_commands_and_their_flags() {
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        let run = Folder::with(&[]).quod(&["completions", shell]);
        assert!(run.status == 0 && run.stdout.contains("audit") && run.stdout.contains("no-cache"), "{shell}");
    }
}

#[test]
fn a_closed_pipe_changes_no_status_and_causes_no_complaint() {
    let folder = Folder::with(&[("Good.v", "Check 0."), ("Bad.v", "Check 0. Check nothing.")]);
    let closed = || Stdio::from(std::io::pipe().unwrap().1);
    for (script, status) in [("Good.v", 0), ("Bad.v", 1)] {
        for format in ["human", "json", "rocq", "github", "sarif"] {
            let mut command = folder.command(&[script, "--format", format]);
            let output = command.stdout(closed()).output().unwrap();
            assert!(!String::from_utf8_lossy(&output.stderr).to_lowercase().contains("pipe"), "{format}");
            assert_eq!(
                [output.status, command.stderr(closed()).status().unwrap()].map(|it| it.code()),
                [Some(status); 2]
            );
        }
    }
}

#[test]
fn no_server_believes_the_length_that_a_message_announces() {
    for (server, status) in [("lsp", 1), ("serve", 0)] {
        let (folder, mut command) = (Folder::with(&[]), Command::new(env!("CARGO_BIN_EXE_quod")));
        command.arg(server).current_dir(folder.root()).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(b"Content-Length: 4000000000000000000\r\n\r\n{}").unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{server}");
        assert!(String::from_utf8_lossy(&output.stdout).contains("longer than"), "{server}");
    }
}

#[cfg(unix)]
#[test]
fn a_terminal_gets_colour_unless_no_color_is_set() {
    let folder = Folder::script("Check nothing.");
    let is_coloured = |no_color: &str| {
        let mut python = Command::new("python3");
        python.args(["-c", "import pty, sys; pty.spawn(sys.argv[1:])", env!("CARGO_BIN_EXE_quod")]);
        python.args(["check", "--no-cache", "--quiet"]).current_dir(folder.root()).env("NO_COLOR", no_color);
        let shown = String::from_utf8(python.stdin(Stdio::null()).output().unwrap().stdout).unwrap();
        assert!(shown.contains("was not found"), "{shown}");
        shown.contains('\u{1b}')
    };
    assert_eq!([is_coloured(""), is_coloured("1")], [true, false]);
}
