//! The texts of a project's files, in an order in which each follows those that it requires.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use quod_elab::Code;
use quod_elab::state::Dialect;
use quod_kernel::{Name, with_stack};
use rustc_hash::{FxHashMap, FxHashSet};

use super::load_path::{LoadPath, Mapping};
use super::{Project, ProjectError, Request, Scrutiny, files};
use crate::BuiltIn;

const PRELUDE: &str = "Coq.Init.Prelude";

/// The files of Rocq's standard library, which tell what quod lacks from what does not exist.
const STANDARD_FILES: &str = include_str!("standard_files.txt");

/// What a name in a `Require` means. `F` refers to a file of the project.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Target<F> {
    File(F),
    BuiltIn(Name),
    Refused(Code, String),
}

impl<F> Target<F> {
    pub fn map<G>(&self, change: impl FnOnce(&F) -> G) -> Target<G> {
        match self {
            Target::File(file) => Target::File(change(file)),
            Target::BuiltIn(name) => Target::BuiltIn(*name),
            Target::Refused(code, reason) => Target::Refused(*code, reason.clone()),
        }
    }

    pub fn file(&self) -> Option<&F> {
        if let Target::File(file) = self { Some(file) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SourceFile<F> {
    pub path: PathBuf,
    pub name: Name,
    pub text: Arc<str>,
    pub dialect: Dialect,
    pub has_prelude: bool,
    pub scrutiny: Scrutiny,
    /// They form no cycle: the `Require` that would close one is refused.
    pub imports: Vec<(Request, Target<F>)>,
    /// The scripts that it loads, directly or not, by the names that `Load` gives. One that is not found is absent.
    pub loads: Vec<(String, Arc<str>)>,
}

impl<F> SourceFile<F> {
    pub fn map<G>(self, change: impl Fn(&F) -> G) -> SourceFile<G> {
        let SourceFile { path, name, text, dialect, has_prelude, scrutiny, imports, loads } = self;
        let imports = imports.into_iter().map(|(request, target)| (request, target.map(&change))).collect();
        SourceFile { path, name, text, dialect, has_prelude, scrutiny, imports, loads }
    }
}

/// Files refer to each other by position.
pub(crate) struct Sources {
    pub files: Vec<SourceFile<usize>>,
    pub prelude: Option<Target<usize>>,
}

struct Reader<'p> {
    project: &'p Project,
    targets: FxHashSet<&'p Path>,
    /// The files of the built-in library, if the project has it.
    built_in: Vec<&'static str>,
    load_path: LoadPath<'p>,
    files: Vec<SourceFile<usize>>,
    positions: FxHashMap<Name, usize>,
    /// The files whose imports are being read, outermost first.
    open: Vec<Name>,
    says_stdlib: bool,
}

impl Sources {
    pub fn read(project: &Project, built_in: &BuiltIn) -> Result<Sources, ProjectError> {
        let (description, mut reader) = (&project.description, Reader::new(project, built_in));
        let prelude = match &project.library {
            _ if description.no_init => None,
            Some(_) => Some(reader.resolve(&Request::of_full_name(PRELUDE), &project.root)?),
            None => Some(Target::BuiltIn(PRELUDE.into())),
        };
        for target in &project.targets {
            reader.read(target)?;
        }
        let dialect = description.dialect.unwrap_or(if reader.says_stdlib { Dialect::V9 } else { Dialect::V8_16 });
        let is_in_library = |path: &Path| project.library.as_ref().is_some_and(|library| path.starts_with(library));
        reader.files.iter_mut().filter(|file| !is_in_library(&file.path)).for_each(|file| file.dialect = dialect);
        Ok(Sources { files: reader.files, prelude })
    }

    /// What `request` would mean in the script `importer`.
    pub fn locate(
        project: &Project,
        built_in: &BuiltIn,
        request: &Request,
        importer: &Path,
    ) -> Result<Target<PathBuf>, ProjectError> {
        let mut reader = Reader::new(project, built_in);
        Ok(reader.resolve(request, importer)?.map(|&position| reader.files[position].path.clone()))
    }
}

impl<'p> Reader<'p> {
    fn new(project: &'p Project, built_in: &BuiltIn) -> Reader<'p> {
        let (description, (files, positions, open)) = (&project.description, Default::default());
        let load_path = LoadPath::new(&description.mappings);
        // A theory that is a standard library of its own must not be mixed with ours.
        let is_own_library = |target: &PathBuf| built_in.names().any(|name| name == load_path.name_of(target));
        let built_in = match description.no_init && project.targets.iter().any(is_own_library) {
            true => Vec::new(),
            false => built_in.names().collect(),
        };
        let targets = project.targets.iter().map(PathBuf::as_path).collect();
        Reader { project, targets, built_in, load_path, files, positions, open, says_stdlib: false }
    }

    fn read(&mut self, path: &Path) -> Result<Target<usize>, ProjectError> {
        let name = Name::from(&self.load_path.name_of(path));
        if let Some(&position) = self.positions.get(&name) {
            let first = &self.files[position].path;
            if first != path {
                return Err(ProjectError::SameName {
                    name: name.to_string(),
                    first: first.clone(),
                    second: path.into(),
                });
            }
            return Ok(Target::File(position));
        }
        if let Some(start) = self.open.iter().position(|open| *open == name) {
            return Ok(cycle(&self.open[start..]));
        }
        if self.built_in.contains(&name.as_str()) {
            return Err(ProjectError::BuiltInName { name: name.to_string(), path: path.to_owned() });
        }
        let text = self.text_of(path)?;
        let mut imports = Vec::new();
        self.open.push(name);
        let added = self.added_mappings(&text, path);
        let (loads, added) = (self.read_loads(&text, path)?, LoadPath::new(&added));
        let scripts = std::iter::once(&text).chain(loads.iter().map(|(_, loaded)| loaded));
        for require in scripts.flat_map(|script| quod_syntax::requirements(script)) {
            for module in &require.modules {
                let request = Request::new(require.from.as_ref(), module);
                let target = with_stack(|| match (self.resolve(&request, path)?, &added.find(&request, path)[..]) {
                    (Target::Refused(..), [script]) => self.read(script),
                    (target, _) => Ok(target),
                })?;
                imports.push((request, target));
            }
        }
        self.open.pop();
        let project = self.project;
        let makes_prelude = project.library.as_ref().is_some_and(|library| path.starts_with(library.join("Init")));
        let has_prelude = !project.description.no_init && !makes_prelude;
        let scrutiny = if self.targets.contains(path) { project.target_scrutiny } else { project.import_scrutiny };
        let dialect = Dialect::default();
        self.positions.insert(name, self.files.len());
        self.files.push(SourceFile {
            path: path.to_owned(),
            name,
            text,
            dialect,
            has_prelude,
            scrutiny,
            imports,
            loads,
        });
        Ok(Target::File(self.files.len() - 1))
    }

    fn text_of(&self, path: &Path) -> Result<Arc<str>, ProjectError> {
        self.project.unsaved.get(path).cloned().map_or_else(|| files::read_text(path), Ok)
    }

    /// What `Add LoadPath` maps in `script`. A folder is relative to the project's root, or else to the script.
    fn added_mappings(&self, text: &str, script: &Path) -> Vec<Mapping> {
        let mapping = |entry: quod_syntax::LoadPathEntry| {
            let mut bases = std::iter::once(self.project.root.as_path()).chain(script.parent());
            let directory = bases.find_map(|base| files::absolute(&base.join(&entry.folder)).ok())?;
            let prefix = entry.prefix.map(|prefix| prefix.to_string()).unwrap_or_default();
            Some(Mapping { directory, prefix, is_implicit: entry.is_implicit })
        };
        quod_syntax::load_path_entries(text).into_iter().filter_map(mapping).collect()
    }

    /// A script is looked for beside `loader`, in the project's root, and in the folders of the load path.
    fn read_loads(&self, text: &str, loader: &Path) -> Result<Vec<(String, Arc<str>)>, ProjectError> {
        let mapped = self.project.description.mappings.iter().rev().map(|mapping| mapping.directory.as_path());
        let folders: Vec<&Path> =
            loader.parent().into_iter().chain([self.project.root.as_path()]).chain(mapped).collect();
        let (mut loads, mut pending): (Vec<(String, Arc<str>)>, _) = (Vec::new(), quod_syntax::loaded_scripts(text));
        while let Some(name) = pending.pop() {
            let file = format!("{}.v", name.strip_suffix(".v").unwrap_or(&name));
            let path = folders.iter().map(|folder| folder.join(&file)).find(|path| files::is_file(path));
            if let Some(path) = path.filter(|_| loads.iter().all(|(known, _)| *known != name)) {
                let loaded = self.text_of(&files::absolute(&path)?)?;
                pending.extend(quod_syntax::loaded_scripts(&loaded));
                loads.push((name, loaded));
            }
        }
        Ok(loads)
    }

    /// The project's files come before the built-in ones.
    fn resolve(&mut self, request: &Request, importer: &Path) -> Result<Target<usize>, ProjectError> {
        match &self.load_path.find(request, importer)[..] {
            [] => {}
            [path] => return self.read(path),
            several => {
                let names: Vec<String> = several.iter().map(|path| self.load_path.name_of(path)).collect();
                let reason = format!("{request} matches several files: {}.", names.join(", "));
                return Ok(Target::Refused(Code::Project, reason));
            }
        }
        if let Some(respelt) = request.respelt() {
            self.says_stdlib = true;
            return self.resolve(&respelt, importer);
        }
        let full_name = request.full_name();
        let exact = self.built_in.iter().find(|name| **name == full_name);
        Ok(if let Some(name) = exact.or_else(|| self.built_in.iter().find(|name| request.matches(name))) {
            Target::BuiltIn(Name::from(name))
        } else if let Some(name) =
            STANDARD_FILES.split_whitespace().map(|name| format!("Coq.{name}")).find(|name| request.matches(name))
        {
            lacking_feature(&name).unwrap_or_else(|| {
                Target::Refused(Code::Unsupported, format!("quod's built-in library does not have {name}."))
            })
        } else if let Some(refusal) = lacking_feature(&full_name) {
            refusal
        } else if let Some(own) = self.open.last().filter(|own| request.matches(own)) {
            cycle(&[*own])
        } else {
            Target::Refused(Code::Project, format!("Cannot find a physical path bound to logical path {request}."))
        })
    }
}

/// The refusal of a library that belongs to one of the large features that quod lacks.
fn lacking_feature(library: &str) -> Option<Target<usize>> {
    const FEATURES: &[(&[&str], &str)] = &[
        (&["Coq.ssr.", "Coq.ssrmatching.", "mathcomp."], "SSReflect"),
        (&["Ltac2."], "Ltac2"),
        (&["Coq.funind."], "`Function`"),
        (&["Coq.FSets."], "FSets"),
        (&["Coq.MSets."], "MSets"),
        (&["Coq.QArith."], "rationals"),
        (&["Coq.Reals."], "reals"),
        (&["Coq.Numbers.Cyclic.Int63.", "Coq.Array.", "Coq.Floats."], "primitive integers, floats and arrays"),
        (&["Equations.", "QuickChick.", "Hammer.", "elpi.", "AAC_tactics."], "plugins"),
    ];
    let (_, feature) = FEATURES.iter().find(|(prefixes, _)| prefixes.iter().any(|it| library.starts_with(it)))?;
    Some(Target::Refused(Code::Unsupported, format!("quod does not support {feature}, so it lacks {library}.")))
}

fn cycle(files: &[Name]) -> Target<usize> {
    let names: Vec<&str> = files.iter().chain(files.first()).map(Name::as_str).collect();
    Target::Refused(Code::Project, format!("These files require each other: {}.", names.join(" -> ")))
}
