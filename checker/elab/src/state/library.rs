//! Finished files: how one is made, required, and stored in an image.

use std::collections::BTreeMap;
use std::sync::Arc;

use quod_kernel::{Name, Unit, with_stack};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::frame::Event;
use super::frozen::{Frozen, Key};
use super::headers::Step;
use super::lazy::encode;
use super::module::Module;
use super::names::Depth;
use super::read::Digests;
use super::{Locality, Object, State};
use crate::{Global, Info, Result, error, fail};

/// What a file leaves for those that require it.
pub struct Library {
    unit: Arc<Unit>,
    requires: Vec<Arc<Library>>,
    contents: Contents,
    /// `None` in an image, whose identity stands for all its declarations.
    pub(super) digests: Option<Digests>,
}

#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
struct Contents {
    module: Arc<Module>,
    /// The objects that `Require` replays.
    objects: Vec<Object>,
    /// For the file's own globals, by the local part of their paths and the index of a constructor.
    infos: Frozen<(Option<u32>, Info)>,
}

fn constructor_index(global: Global) -> Option<u32> {
    if let Global::Construct(_, index) = global { Some(index) } else { None }
}

impl Library {
    /// The logical name of the file.
    pub fn name(&self) -> Name {
        self.unit.name()
    }

    pub fn unit(&self) -> &Arc<Unit> {
        &self.unit
    }

    /// The libraries that the file requires directly.
    pub fn requires(&self) -> &[Arc<Library>] {
        &self.requires
    }

    pub(super) fn info(&self, global: Global) -> Option<&Info> {
        let mut rows = self.contents.infos.get(Key::new(global.path()?.local));
        rows.find(|(index, _)| *index == constructor_index(global)).map(|(_, info)| info)
    }

    /// Whether the file itself declares something that `dotted` denotes once the file is imported.
    pub fn defines(&self, dotted: &str) -> bool {
        let components: Vec<&str> = dotted.split('.').collect();
        let Some((base, inside)) = components.split_last() else { return false };
        let has = |inside| self.contents.module.has_member(inside, Key::new(Name::from(base)));
        has(inside)
            || inside.first().is_some_and(|first| self.name().rsplit('.').next() == Some(first) && has(&inside[1..]))
    }

    pub fn encode(&self) -> Vec<u8> {
        let requires: Vec<Name> = self.requires.iter().map(|library| library.name()).collect();
        encode(&(requires, self.unit.encode(), &self.contents))
    }

    /// Reads what [`Library::encode`] wrote, checking nothing. `resolve` gives the other libraries of the image by
    /// name, the same one each time.
    pub fn from_trusted_image(
        image: &'static [u8],
        resolve: &dyn Fn(Name) -> Option<Arc<Library>>,
    ) -> Result<Arc<Library>> {
        let malformed = || error!(Internal, "The image of the built-in library is malformed.");
        let (requires, unit, contents): (Vec<Name>, &[u8], Contents) =
            postcard::from_bytes(image).map_err(|_| malformed())?;
        let requires = requires.into_iter().map(resolve).collect::<Option<_>>().ok_or_else(malformed)?;
        let unit = Unit::from_trusted_image(unit, |name| Some(Arc::clone(&resolve(name)?.unit)))?;
        Ok(Arc::new(Library { unit, requires, contents, digests: None }))
    }
}

impl State {
    /// Loads a library and those that it requires, each once.
    pub fn require(&mut self, library: Arc<Library>) -> Result<()> {
        if library.name() == self.unit() {
            fail!(BadCommand, "Cannot load a library with the same name as the current one: {}.", library.name());
        }
        self.env = self.env.import(Arc::clone(&library.unit))?;
        self.take_shared(Step::Load(Arc::clone(&library)), |state| state.load(&library));
        self.frame.record(Event::Require(library.name()));
        Ok(())
    }

    /// Whether the library of this name has been required, directly or not.
    pub fn has_library(&self, name: Name) -> bool {
        self.libraries.contains_key(&name)
    }

    fn load(&mut self, library: &Arc<Library>) {
        let name = library.name();
        if self.tables.loaded.contains_key(&name) || self.recall(&Step::Load(Arc::clone(library))) {
            return;
        }
        for required in &library.requires {
            with_stack(|| self.load(required));
        }
        self.tables.loaded.insert(name, ());
        self.libraries.insert(name, Arc::clone(library));
        self.show_module(name, &library.contents.module, Depth::AtLeast(0));
        library.contents.objects.iter().for_each(|object| self.apply(object));
    }

    /// The libraries that the current frame has required directly, in order.
    pub(super) fn required(&self) -> Vec<Arc<Library>> {
        let mut seen = FxHashSet::default();
        let first_mention = |event: &Event| match event {
            Event::Require(unit) if seen.insert(*unit) => Some(Arc::clone(&self.libraries[unit])),
            _ => None,
        };
        self.frame.events().filter_map(first_mention).collect()
    }

    /// Ends the file.
    pub fn finish(&self) -> Result<Arc<Library>> {
        self.check_closed()?;
        let (mut objects, mut infos) = (Vec::new(), BTreeMap::<_, Info>::new());
        for event in self.frame.events() {
            let Event::Object(object, Locality::Global) = event else { continue };
            if let Object::Info(global, change) = object
                && let Some(path) = global.path().filter(|path| path.unit == self.unit())
            {
                change.apply(infos.entry((path.local, constructor_index(*global))).or_default());
            } else {
                objects.push(object.clone());
            }
        }
        let infos = Frozen::new(infos.into_iter().map(|((local, index), info)| (local, (index, info))).collect());
        Ok(Arc::new(Library {
            unit: self.env.seal()?,
            requires: self.required(),
            contents: Contents { module: Arc::new(Module::of(&self.frame)), objects, infos },
            digests: Some(self.digests.clone()),
        }))
    }
}
