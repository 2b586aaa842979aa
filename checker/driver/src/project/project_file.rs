//! `_CoqProject` and `_RocqProject`.

use std::path::Path;

use quod_elab::state::Dialect;

use super::{Description, Mapping, ProjectError, files};

/// The first that exists counts.
pub(super) const NAMES: [&str; 2] = ["_RocqProject", "_CoqProject"];

/// Words, where double quotes group and `#` starts a comment.
fn words(text: &str) -> Vec<String> {
    let mut words = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let (word, after) = match first {
            '#' => (None, rest.split_once('\n').map_or("", |(_, after)| after)),
            '"' => rest[1..].split_once('"').map_or((Some(&rest[1..]), ""), |(word, after)| (Some(word), after)),
            _ => {
                let end = rest.find(|character: char| character.is_whitespace() || character == '#');
                let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
                (Some(word), after)
            }
        };
        words.extend(word.map(str::to_owned));
        rest = after.trim_start();
    }
    words
}

impl Description {
    pub(super) fn of_project_file(file: &Path) -> Result<Description, ProjectError> {
        let folder = file.parent().unwrap_or(file);
        let dialect = file.ends_with(NAMES[0]).then_some(Dialect::V9);
        let mut description = Description { file: file.to_owned(), dialect, ..Description::default() };
        let mut options = Vec::new();
        let mut words = words(&files::read_text(file)?).into_iter().peekable();
        while let Some(word) = words.next() {
            match word.as_str() {
                "-Q" | "-R" => options.extend([word].into_iter().chain(words.by_ref().take(2))),
                "-arg" => options.extend(words.next().iter().flat_map(|it| it.split_whitespace()).map(str::to_owned)),
                "-I" | "-docroot" | "-native-compiler" | "-generate-meta-for-package" | "-install" | "-o" | "-f" => {
                    words.next();
                }
                _ if word.starts_with('-') => options.push(word),
                // A variable for the Makefile.
                _ if words.next_if_eq("=").is_some() => drop(words.next()),
                _ => description.list(&files::join(folder, &word))?,
            }
        }
        description.apply_options(folder, &options)?;
        Ok(description)
    }

    /// The sources of plugins are passed over: the command that loads one is unsupported.
    fn list(&mut self, path: &Path) -> Result<(), ProjectError> {
        if path.is_dir() {
            self.listed.get_or_insert_default().extend(files::scripts_beneath(path)?);
        } else if files::is_script(path) {
            self.listed.get_or_insert_default().push(path.to_owned());
        }
        Ok(())
    }

    /// Follows options of coqc. Those that only concern its warnings or its output have no effect.
    pub(super) fn apply_options(&mut self, folder: &Path, options: &[String]) -> Result<(), ProjectError> {
        let mut options = options.iter().map(String::as_str);
        while let Some(option) = options.next() {
            match option {
                "-Q" | "-R" => {
                    let Some((directory, prefix)) = options.next().zip(options.next()) else {
                        let reason = format!("{option} needs a folder and a logical name");
                        return Err(ProjectError::Malformed { path: self.file.clone(), reason });
                    };
                    let (directory, prefix) = (files::join(folder, directory), prefix.trim_matches('\'').to_owned());
                    self.mappings.push(Mapping { directory, prefix, is_implicit: option == "-R" });
                }
                "-noinit" | "-nois" => self.no_init = true,
                "-w" | "-color" | "-diffs" | "-native-compiler" | "-bytecode-compiler" | "-I" => drop(options.next()),
                "-q" | "-quiet" | "-verbose" | "-time" | "-no-glob" | "-noglob" | "-opt" | "-byte" | ":standard" => {}
                _ if option.starts_with("-async-proofs") => drop(options.next()),
                _ if option.starts_with('-') => self.unsupported.push(option.to_owned()),
                _ => {}
            }
        }
        Ok(())
    }
}
