//! A temporary folder of scripts, with a cache of its own.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub struct Folder(TempDir);

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        fs::create_dir(folder.root()).unwrap();
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    pub fn script(text: &str) -> Folder {
        Folder::with(&[("A.v", text)])
    }

    pub fn root(&self) -> PathBuf {
        self.0.path().join("theory")
    }

    pub fn cache(&self) -> PathBuf {
        self.0.path().join("cache")
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.root().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn replace(&self, name: &str, old: &str, new: &str) {
        let text = self.read(name);
        assert!(text.contains(old), "{name} lacks {old}");
        self.write(name, text.replacen(old, new, 1));
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.root().join(name)).unwrap()
    }

    fn binary(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_quod"));
        command.args(arguments).current_dir(self.root()).env("QUOD_CACHE_DIR", self.cache());
        command
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        self.binary(&[&["check"], arguments].concat())
    }

    pub fn quod(&self, arguments: &[&str]) -> Run {
        let output = self.binary(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { status: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    pub fn check(&self, arguments: &[&str]) -> Run {
        self.quod(&[&["check"], arguments].concat())
    }

    pub fn document(&self, command: &str, arguments: &[&str]) -> Document {
        let run = self.quod(&[&[command], arguments, &["--format", "json"]].concat());
        let document: Value = serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{}", run.stderr));
        assert_eq!(run.status, if document["ok"] == true { 0 } else { 1 });
        Document(document)
    }

    pub fn json(&self, arguments: &[&str]) -> Document {
        self.document("check", arguments)
    }

    pub fn audit(&self, arguments: &[&str]) -> Document {
        self.document("audit", arguments)
    }
}

pub fn repository() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..")
}

#[derive(Debug)]
pub struct Document(pub Value);

impl Document {
    fn list(&self, field: &str) -> impl Iterator<Item = &Value> {
        self.0[field].as_array().unwrap().iter()
    }

    /// As `file:line severity code`.
    pub fn diagnostics(&self) -> Vec<String> {
        let describe = |it: &Value| format!("{}:{} {} {}", it["file"], it["line"], it["severity"], it["code"]);
        self.list("diagnostics").map(|diagnostic| describe(diagnostic).replace('"', "")).collect()
    }

    pub fn message(&self, position: usize) -> &str {
        self.0["diagnostics"][position]["message"].as_str().unwrap()
    }

    pub fn names(&self) -> Vec<&str> {
        self.list("declarations").map(|declaration| declaration["name"].as_str().unwrap()).collect()
    }

    pub fn declaration(&self, name: &str) -> &Value {
        self.list("declarations").find(|it| it["name"] == name).unwrap_or_else(|| panic!("no {name} in {self:#?}"))
    }

    /// As `status: assumption assumption …`.
    pub fn standing(&self, name: &str) -> String {
        let declaration = self.declaration(name);
        let assumptions = declaration["assumptions"].as_array().unwrap().iter().map(|name| format!(" {name}"));
        format!("{}:{}", declaration["status"], assumptions.collect::<String>()).replace('"', "")
    }

    #[track_caller]
    pub fn assert_clean(&self) -> &Document {
        assert_eq!(self.0["diagnostics"], Value::Array(Vec::new()));
        self
    }

    /// Without the diagnostics of other codes.
    pub fn with_code(mut self, code: &str) -> Document {
        self.0["diagnostics"].as_array_mut().unwrap().retain(|diagnostic| diagnostic["code"] == code);
        self
    }

    pub fn without_stats(mut self) -> Value {
        self.0["stats"].take();
        self.0
    }
}
