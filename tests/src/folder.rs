//! A scratch copy of a folder of scripts, on which both checkers can be run.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::verdict::{Verdict, quod_binary};

const PROJECT_FILES: [&str; 2] = ["_RocqProject", "_CoqProject"];

pub struct Folder {
    scratch: TempDir,
    /// The `-Q` and `-R` flags.
    load_path: Vec<String>,
    /// The scripts, relative to the folder, in order of name.
    pub scripts: Vec<PathBuf>,
}

/// The nearest folder above `file` with a project file.
pub fn project_root(file: &Path) -> Option<&Path> {
    file.ancestors().find(|folder| PROJECT_FILES.iter().any(|name| folder.join(name).is_file()))
}

impl Folder {
    /// Copies the scripts that the project file lists, or all if it lists none.
    pub fn copy_of(source: &Path) -> Result<Folder> {
        let project =
            PROJECT_FILES.iter().find_map(|name| fs::read_to_string(source.join(name)).ok()).unwrap_or_default();
        let words: Vec<&str> =
            project.lines().flat_map(|line| line.split('#').next()).flat_map(str::split_whitespace).collect();
        let flags = words.windows(3).filter(|flag| matches!(flag[0], "-Q" | "-R")).flatten();
        let mut scripts: Vec<PathBuf> = words.iter().filter(|word| word.ends_with(".v")).map(PathBuf::from).collect();
        if scripts.is_empty() {
            for entry in WalkDir::new(source) {
                let path = entry?.into_path();
                if path.extension().is_some_and(|extension| extension == "v") {
                    scripts.push(path.strip_prefix(source)?.to_owned());
                }
            }
        }
        Folder::of_scripts(source, scripts, flags.map(|word| word.trim_matches('"').to_owned()).collect())
    }

    /// Copies some scripts of `source`. Without a load path, they find each other by name.
    pub fn of_scripts(source: &Path, scripts: Vec<PathBuf>, load_path: Vec<String>) -> Result<Folder> {
        ensure!(!scripts.is_empty(), "{} has no .v file", source.display());
        let read = |script: PathBuf| {
            let text = fs::read(source.join(&script)).with_context(|| format!("cannot read {}", script.display()))?;
            Ok((script, text))
        };
        Folder::write(scripts.into_iter().map(read), load_path)
    }

    /// Scripts, each by its name and its text, that find each other by name.
    pub fn of_texts(scripts: impl IntoIterator<Item = (PathBuf, String)>) -> Result<Folder> {
        Folder::write(scripts.into_iter().map(|(script, text)| Ok((script, text.into_bytes()))), Vec::new())
    }

    fn write(scripts: impl Iterator<Item = Result<(PathBuf, Vec<u8>)>>, mut load_path: Vec<String>) -> Result<Folder> {
        if load_path.is_empty() {
            load_path = ["-R", ".", "Top"].map(String::from).into();
        }
        let mut folder = Folder { scratch: TempDir::new()?, load_path, scripts: Vec::new() };
        for script in scripts {
            let (script, text) = script?;
            let copy = folder.root().join(&script);
            fs::create_dir_all(copy.parent().unwrap_or(folder.root()))?;
            fs::write(copy, text)?;
            folder.scripts.push(script);
        }
        folder.scripts.sort();
        let flags = folder.load_path.chunks(3).map(|flag| format!("{} \"{}\" \"{}\"\n", flag[0], flag[1], flag[2]));
        let listed = folder.scripts.iter().map(|script| format!("{}\n", script.display()));
        fs::write(folder.root().join("_CoqProject"), flags.chain(listed).collect::<String>())?;
        Ok(folder)
    }

    pub fn root(&self) -> &Path {
        self.scratch.path()
    }

    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.root());
        command
    }

    /// coqchk, with the load path of the folder.
    pub fn coqchk(&self) -> Command {
        let mut command = self.command("coqchk");
        command.args(&self.load_path).arg("-silent");
        command
    }

    /// Writes coq_makefile's `Makefile`.
    pub fn write_makefile(&self) -> Result<()> {
        let written = Verdict::of(self.command("coq_makefile").args(["-f", "_CoqProject", "-o", "Makefile"]))?;
        ensure!(written.accepted, "coq_makefile failed:\n{}", written.stderr);
        Ok(())
    }

    /// The quickest way for coqc to compile the folder: by itself for one script, and otherwise through `make`.
    pub fn compilation(&self, jobs: usize) -> Result<Command> {
        if let [script] = &self.scripts[..] {
            let mut coqc = self.command("coqc");
            coqc.args(&self.load_path).arg(script);
            return Ok(coqc);
        }
        self.write_makefile()?;
        let mut make = self.command("make");
        make.args(["-s", &format!("-j{jobs}")]);
        Ok(make)
    }

    /// How many theorems coqc has noted in the `.glob` files, once it has compiled the folder.
    pub fn compiled_theorems(&self) -> Result<usize> {
        let count = |script: &PathBuf| {
            Ok(self.read(&script.with_extension("glob"))?.lines().filter(|line| line.starts_with("prf ")).count())
        };
        self.scripts.iter().map(count).sum()
    }

    /// Compiles `script` with what it requires, or the whole folder, by `make -j2`. Returns what the scripts print.
    pub fn make(&self, script: Option<&Path>) -> Result<String> {
        let output =
            self.command("make").args(["-s", "-j2"]).args(script.map(|script| script.with_extension("vo"))).output()?;
        ensure!(output.status.success(), "coqc refuses the folder:\n{}", String::from_utf8_lossy(&output.stderr));
        Ok(String::from_utf8_lossy(&output.stdout).into())
    }

    /// What coqc and quod say of `script` with `text` in place of its own. What it requires must be compiled.
    pub fn verdicts(&self, script: &Path, text: &str) -> Result<[Verdict; 2]> {
        let (path, elsewhere) = (self.root().join(script), TempDir::new()?);
        let original = fs::read(&path)?;
        fs::write(&path, text)?;
        // The compiled original stays in place for the scripts that require it.
        let compiled = elsewhere.path().join(script.with_extension("vo").file_name().unwrap_or_default());
        let coqc =
            Verdict::of(self.command("coqc").args(&self.load_path).args(["-noglob", "-o"]).arg(compiled).arg(script));
        let quod =
            Verdict::of(self.command(quod_binary()?).args(["check", "--no-cache", "--format", "rocq"]).arg(script));
        fs::write(&path, original)?;
        Ok([coqc?, quod?])
    }

    pub fn read(&self, script: &Path) -> Result<String> {
        fs::read_to_string(self.root().join(script)).with_context(|| format!("cannot read {}", script.display()))
    }
}
