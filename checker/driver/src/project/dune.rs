//! The `coq.theory` and `rocq.theory` stanzas of dune.

use std::path::{Path, PathBuf};

use quod_elab::state::Dialect;

use super::{Description, Mapping, ProjectError, files};

enum Item {
    Atom(String),
    List(Vec<Item>),
}

/// Far more than any stanza needs.
const MOST_NESTING: usize = 64;

/// `None` if the parentheses or the quotes do not match.
fn parse(text: &str) -> Option<Vec<Item>> {
    let (mut current, mut enclosing) = (Vec::new(), Vec::new());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '(' if enclosing.len() == MOST_NESTING => return None,
            '(' => enclosing.push(std::mem::take(&mut current)),
            ')' => {
                let list = std::mem::replace(&mut current, enclosing.pop()?);
                current.push(Item::List(list));
            }
            ';' => drop(characters.find(|&character| character == '\n')),
            '"' => {
                let mut atom = String::new();
                while let Some(character) = Some(characters.next()?).filter(|&character| character != '"') {
                    atom.push(if character == '\\' { characters.next()? } else { character });
                }
                current.push(Item::Atom(atom));
            }
            _ if character.is_whitespace() => {}
            _ => {
                let rest = std::iter::from_fn(|| characters.next_if(|&it| !it.is_whitespace() && !"();".contains(it)));
                current.push(Item::Atom(std::iter::once(character).chain(rest).collect()));
            }
        }
    }
    enclosing.is_empty().then_some(current)
}

/// The rest of the first list that starts with `head`.
fn field<'i>(items: &'i [Item], head: &str) -> Option<&'i [Item]> {
    items.iter().find_map(|item| match item {
        Item::List(list) if matches!(list.first(), Some(Item::Atom(first)) if first == head) => Some(&list[1..]),
        _ => None,
    })
}

fn atoms(items: &[Item]) -> Vec<String> {
    let of = |item: &Item| match item {
        Item::Atom(atom) => vec![atom.clone()],
        Item::List(list) => atoms(list),
    };
    items.iter().flat_map(of).collect()
}

/// Whether a `modules` field, such as `:standard \ Scratch`, has this module.
fn selects(modules: &[String], module: &str) -> bool {
    let mut sides = modules.split(|word| word == "\\");
    let has = |side: &[String]| side.iter().any(|word| word == module || word == ":standard");
    sides.next().is_some_and(has) && !sides.any(has)
}

impl Description {
    /// What the `dune` file in `folder` says, if it has a theory. With a `dune-project` in `folder`, what all the
    /// `dune` files beneath it say.
    pub(super) fn of_dune(folder: &Path) -> Result<Option<Description>, ProjectError> {
        let dune_files = match files::is_file(&folder.join("dune-project")) {
            true => files::beneath(folder, &|path| path.ends_with("dune"))?,
            false => Vec::from_iter(Some(folder.join("dune")).filter(|file| files::is_file(file))),
        };
        let mut description = Description::default();
        dune_files.into_iter().try_for_each(|file| description.add_theory(file))?;
        Ok((!description.mappings.is_empty()).then_some(description))
    }

    fn add_theory(&mut self, file: PathBuf) -> Result<(), ProjectError> {
        let text = files::read_text(&file)?;
        if !text.contains("coq.theory") && !text.contains("rocq.theory") {
            return Ok(());
        }
        let malformed = |reason: &str| ProjectError::Malformed { path: file.clone(), reason: reason.to_owned() };
        let stanzas = parse(&text).ok_or_else(|| malformed("its parentheses or quotes do not match"))?;
        let rocq = field(&stanzas, "rocq.theory").inspect(|_| self.dialect = Some(Dialect::V9));
        let Some(theory) = rocq.or_else(|| field(&stanzas, "coq.theory")) else { return Ok(()) };
        let prefix = field(theory, "name").and_then(|name| atoms(name).pop());
        let prefix = prefix.ok_or_else(|| malformed("a theory has no name"))?;
        let folder = file.parent().unwrap_or(&file).to_owned();

        let has_subfolders = field(&stanzas, "include_subdirs").is_some_and(|mode| atoms(mode) != ["no"]);
        let modules = field(theory, "modules").map(atoms);
        let mut scripts = files::scripts_beneath(&folder)?;
        scripts.retain(|script| {
            let module = Mapping::dotted(script.strip_prefix(&folder).unwrap_or(script));
            (has_subfolders || !module.contains('.')) && modules.as_ref().is_none_or(|it| selects(it, &module))
        });
        self.listed.get_or_insert_default().extend(scripts);
        self.no_init |= field(theory, "stdlib").is_some_and(|wanted| atoms(wanted) == ["no"]);
        self.mappings.push(Mapping { directory: folder.clone(), prefix, is_implicit: true });
        self.file = file;
        self.apply_options(&folder, &field(theory, "flags").map(atoms).unwrap_or_default())
    }
}
