//! The files of one project, as one body of declarations.

use quod_kernel::{Constant, Env, Inductive, Name, Path};
use rustc_hash::FxHashMap;

/// The first components under which scripts know the built-in library. Its own paths have the first.
const LIBRARY_ROOTS: [&str; 3] = ["Coq", "Stdlib", "Corelib"];

/// Marks a full name as the project's, where it would otherwise be the library's.
const OWN_PREFIX: &str = "project:";

/// Ends the unit in a full name that could be read in two ways.
const UNIT_END: char = ':';

/// Every unit that the project's environments import, and that is not one of them, is the built-in library's.
pub struct Development<'a> {
    /// Each as its file ends.
    files: Vec<&'a Env>,
    by_unit: FxHashMap<Name, &'a Env>,
}

/// Why a full name denotes no declaration.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unresolved {
    Unknown,
    /// A module of one file spells the name of another file. These are the spellings that tell them apart.
    Ambiguous(Vec<String>),
}

fn library_spelling(name: &str) -> Option<String> {
    let (root, rest) = name.split_at(name.find(['.', UNIT_END])?);
    LIBRARY_ROOTS.contains(&root).then(|| format!("{}{rest}", LIBRARY_ROOTS[0]))
}

/// The ways to cut a full name into a unit and a name within it.
pub fn readings(name: &str) -> Vec<Path> {
    let name = name.strip_prefix(OWN_PREFIX).unwrap_or(name);
    match name.rsplit_once(UNIT_END) {
        Some((unit, local)) => vec![Path::new(unit, local)],
        None => name.match_indices('.').map(|(dot, _)| Path::new(&name[..dot], &name[dot + 1..])).collect(),
    }
}

impl<'a> Development<'a> {
    pub fn new(files: Vec<&'a Env>) -> Development<'a> {
        Development { by_unit: files.iter().map(|&env| (env.unit(), env)).collect(), files }
    }

    /// Whether the path is in a file of the project, whatever that file is called.
    pub fn owns(&self, path: Path) -> bool {
        self.by_unit.contains_key(&path.unit)
    }

    /// An environment that has the declaration: that of its own file, or else the first that imports it.
    pub fn env(&self, path: Path) -> Option<&'a Env> {
        let has = |env: &&Env| env.constant(path).is_some() || env.inductive(path).is_some();
        match self.by_unit.get(&path.unit) {
            Some(&own) => Some(own).filter(has),
            None => self.files.iter().copied().find(has),
        }
    }

    pub fn constant(&self, path: Path) -> Option<&'a Constant> {
        self.env(path)?.constant(path)
    }

    pub fn inductive(&self, path: Path) -> Option<&'a Inductive> {
        self.env(path)?.inductive(path)
    }

    /// The one declaration that a full name denotes. A name under a root of the library denotes nothing of the
    /// project's, so no file or module can borrow it.
    pub fn resolve(&self, name: &str) -> Result<Path, Unresolved> {
        let in_library = library_spelling(name);
        let mut found = readings(in_library.as_deref().unwrap_or(name));
        found.retain(|&path| self.owns(path) == in_library.is_none() && self.env(path).is_some());
        match found[..] {
            [] => Err(Unresolved::Unknown),
            [path] => Ok(path),
            _ => Err(Unresolved::Ambiguous(found.iter().map(|&path| self.spell(path, UNIT_END)).collect())),
        }
    }

    /// The plainest name that [`Development::resolve`] takes to this very path.
    pub fn spelling(&self, path: Path) -> String {
        let dotted = self.spell(path, '.');
        if self.resolve(&dotted) == Ok(path) { dotted } else { self.spell(path, UNIT_END) }
    }

    fn spell(&self, path: Path, separator: char) -> String {
        let name = format!("{}{separator}{}", path.unit, path.local);
        if self.owns(path) && library_spelling(&name).is_some() { format!("{OWN_PREFIX}{name}") } else { name }
    }
}
