//! Compares the built-in library with the one that coqc has, name by name.
//!
//! coqc lists the names of a module by `Search`, and both checkers answer `Check` and `About` for each, so the
//! comparison needs nothing but their command lines. `Search` does not list abbreviations, so their names come from
//! the installed script, and only their presence is compared.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::folder::Folder;
use crate::verdict::Verdict;

/// A name that the script prints before each answer.
const MARK: &str = "compared_name";
const SCRIPT: &str = "Questions.v";

/// Parts of the names that coqc makes up for its own use.
const GENERATED: [&str; 3] = ["internal_", "_obligation_", "_subdef"];

/// What a checker says of a name, without qualifiers and layout.
#[derive(Debug, PartialEq)]
struct Description {
    statement: String,
    /// The first list of the `Arguments` line, if any argument is implicit.
    implicit_arguments: String,
    /// The scope of each argument in that list.
    scopes: Vec<Option<String>>,
}

pub struct Difference {
    pub name: String,
    pub coqc: String,
    pub quod: String,
}

/// How much of one module the built-in library has.
#[derive(Default)]
pub struct Coverage {
    pub names: usize,
    pub missing: Vec<String>,
    /// The names of bound variables count as part of a statement.
    pub other_statement: Vec<Difference>,
    /// Other implicit arguments, or a scope of coqc's that quod lacks.
    pub other_arguments: Vec<Difference>,
}

fn installed_library() -> Result<PathBuf> {
    Ok(PathBuf::from(Verdict::of(Command::new("coqc").arg("-where"))?.stdout.trim()).join("theories"))
}

/// The modules of coqc's library that `prefix` is or holds, such as `Arith` or `Lists.List`.
pub fn installed_modules(prefix: &str) -> Result<Vec<String>> {
    let root = installed_library()?;
    let mut modules = Vec::new();
    for entry in WalkDir::new(&root).sort_by_file_name() {
        let file = entry?.into_path();
        let module = file.strip_prefix(&root)?.with_extension("");
        if file.extension().is_some_and(|extension| extension == "vo") && module.starts_with(prefix.replace('.', "/")) {
            modules.push(module.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("."));
        }
    }
    ensure!(!modules.is_empty(), "coqc has no module {prefix}");
    Ok(modules)
}

pub fn compare(module: &str) -> Result<Coverage> {
    let empty = TempDir::new()?;
    fs::write(empty.path().join(SCRIPT), "")?;
    let folder = Folder::of_scripts(empty.path(), vec![SCRIPT.into()], Vec::new())?;
    // Literals print as such only once their module is imported.
    let opening = format!("Require Import Coq.{module}.\nSet Printing Implicit.\nSet Printing Depth 100000.\n");
    let names = listed_names(&folder, &opening, module)?;
    let mark = format!("Check (fun {MARK} : Prop => {MARK}).");
    let questions: String = names.iter().map(|name| format!("{mark} Check @{name}. {mark} About {name}.\n")).collect();
    let [coqc, quod] = folder.verdicts(Path::new(SCRIPT), &(opening + &questions))?;
    ensure!(coqc.accepted, "coqc does not answer for {module}:\n{}", coqc.stderr);

    let mut coverage = Coverage::default();
    let mut actual = answers(&quod.stdout).map(describe);
    for (name, answer) in names.into_iter().zip(answers(&coqc.stdout)) {
        let expected = describe(answer).with_context(|| format!("cannot read what coqc says of {name}"))?;
        let actual = actual.next().flatten();
        // quod has no SProp, and the schemes for it are all that mention it.
        if expected.statement.contains("SProp") {
            continue;
        }
        coverage.names += 1;
        match actual {
            None => coverage.missing.push(name),
            Some(actual) if actual.statement != expected.statement => {
                coverage.other_statement.push(Difference { name, coqc: expected.statement, quod: actual.statement });
            }
            Some(Description { implicit_arguments: quod, .. }) if quod != expected.implicit_arguments => {
                coverage.other_arguments.push(Difference { name, coqc: expected.implicit_arguments, quod });
            }
            Some(Description { scopes, .. }) if !has_scopes(&scopes, &expected.scopes) => {
                let [coqc, quod] = [expected.scopes, scopes].map(|scopes| format!("{scopes:?}"));
                coverage.other_arguments.push(Difference { name, coqc, quod });
            }
            Some(_) => {}
        }
    }
    count_abbreviations(&folder, module, &mut coverage)?;
    Ok(coverage)
}

fn has_scopes(actual: &[Option<String>], expected: &[Option<String>]) -> bool {
    expected.iter().enumerate().all(|(index, scope)| scope.is_none() || actual.get(index) == Some(scope))
}

/// Counts the abbreviations that `module` declares outside its sections and submodules.
fn count_abbreviations(folder: &Folder, module: &str, coverage: &mut Coverage) -> Result<()> {
    let script = fs::read_to_string(installed_library()?.join(module.replace('.', "/")).with_extension("v"))?;
    let declared = script.lines().filter_map(|line| line.strip_prefix("Notation ")?.split([' ', ':']).next());
    let names: BTreeSet<&str> = declared.filter(|name| name.starts_with(char::is_alphabetic)).collect();
    let questions: String = names.iter().map(|name| format!("Locate Coq.{module}.{name}.\n")).collect();
    let [coqc, quod] = folder.verdicts(Path::new(SCRIPT), &format!("Require Coq.{module}.\n{questions}"))?;
    for name in names {
        let full = format!("Coq.{module}.{name}");
        let locates = |verdict: &Verdict, kinds: &[&str]| {
            let words: Vec<&str> = verdict.stdout.split_whitespace().collect();
            words.windows(2).any(|pair| kinds.contains(&pair[0]) && pair[1] == full)
        };
        if locates(&coqc, &["Notation"]) {
            coverage.names += 1;
            if !locates(&quod, &["Notation", "Constant"]) {
                coverage.missing.push(name.into());
            }
        }
    }
    Ok(())
}

fn listed_names(folder: &Folder, opening: &str, module: &str) -> Result<Vec<String>> {
    let search = format!("{opening}Set Search Output Name Only.\nSearch _ inside Coq.{module}.\n");
    fs::write(folder.root().join(SCRIPT), search)?;
    let listing = Verdict::of(folder.command("coqc").arg(SCRIPT))?;
    ensure!(listing.accepted, "coqc does not list {module}:\n{}", listing.stderr);
    let is_name = |line: &&str| !line.contains(' ') && !GENERATED.iter().any(|part| line.contains(part));
    let mut names: Vec<String> = listing.stdout.lines().filter(is_name).map(String::from).collect();
    names.sort();
    Ok(names)
}

/// The answers to `Check` and `About` for each name. A mark takes two lines, and holds its name twice.
fn answers(stdout: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut parts = stdout.split(MARK).skip(2).step_by(2).map(|part| {
        let answer = part.splitn(3, '\n').nth(2).unwrap_or_default();
        answer.strip_suffix("fun ").unwrap_or(answer)
    });
    std::iter::from_fn(move || parts.next().zip(parts.next()))
}

/// `None` for an unknown name.
fn describe((typing, about): (&str, &str)) -> Option<Description> {
    let arguments = about.split_once("\nArguments").map(|(_, lines)| {
        let continued = lines.split('\n').enumerate().take_while(|(index, line)| *index == 0 || line.starts_with(' '));
        let words = continued.flat_map(|(_, line)| line.split("(where").next()).flat_map(str::split_whitespace);
        words.skip(1).collect::<Vec<_>>().join(" ")
    });
    let first_list = arguments.as_deref().and_then(|lists| lists.split(',').next());
    Some(Description {
        statement: unqualified(typing.split_once(" :")?.1),
        implicit_arguments: first_list.filter(|list| list.contains(['[', '{'])).map(marks).unwrap_or_default(),
        scopes: first_list.and_then(|list| list.split(" :").next()).map(scopes).unwrap_or_default(),
    })
}

/// The scope of each argument in a list. One that follows a bracket holds for all that the brackets enclose.
fn scopes(list: &str) -> Vec<Option<String>> {
    let (mut scopes, mut opened) = (Vec::new(), 0);
    for word in list.split(' ').filter(|word| !["/", "&"].contains(word)) {
        let (name, scope) = word.split_once('%').map_or((word, None), |(name, scope)| (name, Some(scope)));
        if name.starts_with(['(', '[', '{']) {
            opened = scopes.len();
        }
        let first = if name.ends_with([')', ']', '}']) { opened } else { scopes.len() };
        scopes.push(None);
        scopes[first..].fill(scope.map(|scope| scope.trim_end_matches("_scope").to_owned()));
    }
    scopes
}

/// Each checker qualifies a name by as much as its own library needs.
fn unqualified(statement: &str) -> String {
    let spaced = statement.replace('(', " ( ").replace(')', " ) ").replace('@', "");
    spaced.split_whitespace().flat_map(|word| word.rsplit('.').next()).collect::<Vec<_>>().join(" ")
}

/// One word for each argument up to the last implicit one: `[A]` or `{A}`, else `_`.
fn marks(list: &str) -> String {
    let (mut words, mut brackets) = (Vec::new(), None);
    for word in list.split(' ') {
        brackets = [('[', ']'), ('{', '}')].into_iter().find(|(open, _)| word.starts_with(*open)).or(brackets);
        let name = word.split('%').next().unwrap_or_default().trim_matches(|mark| "[]{}()".contains(mark));
        words.push(brackets.map_or_else(|| "_".into(), |(open, close)| format!("{open}{name}{close}")));
        brackets = brackets.filter(|(_, close)| !word.contains(*close));
    }
    words.join(" ").trim_end_matches([' ', '_']).to_owned()
}

#[cfg(test)]
mod tests {
    use super::{Description, describe};

    #[test]
    fn reads_an_answer_whatever_its_layout() {
        let typing = "@M.f\n     : forall A B : Type,\n  N.t (@M.g A) -> B\n";
        let about = "M.f : …\n\nArguments M.f [A B]%type_scope\n  x%list_scope, {A} _ _\nM.f is opaque\n\
                     Expands to: Constant\nCoq.M.f\n";
        let expected = Description {
            statement: "forall A B : Type, t ( g A ) -> B".into(),
            implicit_arguments: "[A] [B]".into(),
            scopes: ["type", "type", "list"].map(|scope| Some(scope.into())).into(),
        };
        assert_eq!(describe((typing, about)), Some(expected));
        assert_eq!(describe(("", "M.g not a defined object.\n")), None);
    }
}
