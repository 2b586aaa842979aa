//! Logical names, and the files that they denote.

use std::cell::OnceCell;
use std::fmt;
use std::path::{Path, PathBuf};

use quod_syntax::Qualid;

use super::files;

/// `-Q directory prefix`, or `-R` if it `is_implicit`: then the end of a name is enough to find a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mapping {
    pub directory: PathBuf,
    pub prefix: String,
    pub is_implicit: bool,
}

fn qualify(prefix: &str, name: &str) -> String {
    if prefix.is_empty() { name.to_owned() } else { format!("{prefix}.{name}") }
}

/// What follows the components of `prefix` in `name`.
fn after<'n>(prefix: &str, name: &'n str) -> Option<&'n str> {
    if prefix.is_empty() { Some(name) } else { name.strip_prefix(prefix)?.strip_prefix('.') }
}

impl Mapping {
    /// The name that it gives to a script beneath it.
    fn name_of(&self, script: &Path) -> Option<String> {
        Some(qualify(&self.prefix, &Mapping::dotted(script.strip_prefix(&self.directory).ok()?)))
    }

    /// `A/B.v` as `A.B`.
    pub(super) fn dotted(relative: &Path) -> String {
        relative.with_extension("").iter().map(|component| component.to_string_lossy()).collect::<Vec<_>>().join(".")
    }
}

/// `From from Require name`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Request {
    /// Empty without `From`.
    from: String,
    name: String,
}

impl Request {
    pub fn new(from: Option<&Qualid>, name: &Qualid) -> Request {
        Request { from: from.map(Qualid::to_string).unwrap_or_default(), name: name.to_string() }
    }

    pub(super) fn of_full_name(name: &str) -> Request {
        Request { from: String::new(), name: name.to_owned() }
    }

    pub(super) fn full_name(&self) -> String {
        qualify(&self.from, &self.name)
    }

    /// Whether `logical` starts with `from` and ends with `name`.
    pub(super) fn matches(&self, logical: &str) -> bool {
        let between = after(&self.from, logical).and_then(|rest| rest.strip_suffix(&self.name));
        between.is_some_and(|between| between.is_empty() || between.ends_with('.'))
    }

    /// The same request with `Coq` for Rocq 9's names of the standard library, if it uses one.
    pub(super) fn respelt(&self) -> Option<Request> {
        let respell = |name: &str| {
            let (first, rest) = name.split_at(name.find('.').unwrap_or(name.len()));
            matches!(first, "Stdlib" | "Corelib").then(|| format!("Coq{rest}"))
        };
        match self.from.is_empty() {
            true => Some(Request::of_full_name(&respell(&self.name)?)),
            false => Some(Request { from: respell(&self.from)?, name: self.name.clone() }),
        }
    }
}

impl fmt::Display for Request {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.from.is_empty() {
            true => formatter.write_str(&self.name),
            false => write!(formatter, "{} with prefix {}", self.name, self.from),
        }
    }
}

/// A logical name and its file.
type NamedScript = (String, PathBuf);

pub(super) struct LoadPath<'p> {
    /// Each with its scripts, which are listed only if a partial name has to be looked for.
    mappings: Vec<(&'p Mapping, OnceCell<Vec<NamedScript>>)>,
}

impl<'p> LoadPath<'p> {
    pub fn new(mappings: &'p [Mapping]) -> LoadPath<'p> {
        LoadPath { mappings: mappings.iter().map(|mapping| (mapping, OnceCell::new())).collect() }
    }

    /// As in coqc, the last mapping that covers a file names it. A file that none covers has its bare name.
    pub fn name_of(&self, script: &Path) -> String {
        let named = self.mappings.iter().rev().find_map(|(mapping, _)| mapping.name_of(script));
        named.unwrap_or_else(|| script.file_stem().unwrap_or_default().to_string_lossy().into_owned())
    }

    /// The files that `importer` may mean: the one with that very name, or else those of the last mapping that has
    /// any. A file beside the importer is preferred, and the importer is never among them.
    pub fn find(&self, request: &Request, importer: &Path) -> Vec<PathBuf> {
        let full_name = request.full_name();
        let exact = self.mappings.iter().rev().find_map(|(mapping, _)| {
            let script = mapping.directory.join(format!("{}.v", after(&mapping.prefix, &full_name)?.replace('.', "/")));
            (script != importer && files::is_file(&script) && self.name_of(&script) == full_name).then_some(script)
        });
        if let Some(script) = exact {
            return vec![script];
        }
        for (mapping, scripts) in self.mappings.iter().rev() {
            if !mapping.is_implicit && (request.from.is_empty() || mapping.prefix.is_empty()) {
                continue;
            }
            let scripts = scripts.get_or_init(|| self.scripts_named_by(mapping)).iter();
            let matching = scripts.filter(|(name, script)| request.matches(name) && script != importer);
            let (beside, elsewhere): (Vec<_>, Vec<_>) =
                matching.map(|(_, script)| script.clone()).partition(|script| script.parent() == importer.parent());
            if let Some(found) = [beside, elsewhere].into_iter().find(|found| !found.is_empty()) {
                return found;
            }
        }
        Vec::new()
    }

    /// A folder that is missing or unreadable has none.
    fn scripts_named_by(&self, mapping: &Mapping) -> Vec<NamedScript> {
        let scripts = files::scripts_beneath(&mapping.directory).unwrap_or_default().into_iter();
        let named = scripts.map(|script| (self.name_of(&script), script));
        named.filter(|(name, script)| mapping.name_of(script).as_ref() == Some(name)).collect()
    }
}
