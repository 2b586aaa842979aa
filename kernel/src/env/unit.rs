//! Sealed units, and their images for a library that is checked at build time.

use super::theorem::Certificate;
use super::universes::Constraint;
use crate::{Constant, Error, Inductive, Level, Name, Path};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::sync::{Arc, OnceLock};

/// What a path stands for.
#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Entry {
    Constant(Arc<Constant>),
    Inductive(Arc<Inductive>),
    Proved(#[serde(with = "super::theorem::stored")] Certificate),
}

/// Something that is either present or decoded from a trusted image on first use.
struct Stored<T> {
    bytes: &'static [u8],
    value: OnceLock<Option<T>>,
}

impl<T> Stored<T> {
    fn ready(value: T) -> Self {
        Stored { bytes: &[], value: Some(value).into() }
    }

    fn encoded(bytes: &'static [u8]) -> Self {
        Stored { bytes, value: OnceLock::new() }
    }

    fn get<D: Deserialize<'static>>(&self, build: impl FnOnce(D) -> T) -> Option<&T> {
        self.value.get_or_init(|| postcard::from_bytes(self.bytes).ok().map(build)).as_ref()
    }
}

/// The checked declarations of one file.
pub struct Unit {
    name: Name,
    imports: Vec<Arc<Unit>>,
    entries: Stored<FxHashMap<Name, Stored<Entry>>>,
    /// The constraints whose lower level belongs to this unit, by that level.
    own_edges: Stored<FxHashMap<Level, Vec<Constraint>>>,
    /// The remaining constraints, which an importer has to check.
    pub(super) foreign_edges: Vec<Constraint>,
}

#[derive(Serialize, Deserialize)]
struct Image<'a> {
    name: Name,
    imports: Vec<Name>,
    foreign_edges: Vec<Constraint>,
    own_edges: &'a [u8],
    entries: &'a [u8],
}

fn by_lower_level(edges: Vec<Constraint>) -> FxHashMap<Level, Vec<Constraint>> {
    edges.chunk_by(|a, b| a.lower == b.lower).map(|chunk| (chunk[0].lower, chunk.to_vec())).collect()
}

fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("declarations are serialisable")
}

impl Unit {
    pub(super) fn new(
        name: Name,
        imports: Vec<Arc<Unit>>,
        entries: impl Iterator<Item = (Name, Entry)>,
        mut constraints: Vec<Constraint>,
    ) -> Unit {
        constraints.sort_unstable();
        let (own_edges, foreign_edges) = constraints.into_iter().partition(|edge| edge.source() == Some(name));
        let entries = Stored::ready(entries.map(|(local, entry)| (local, Stored::ready(entry))).collect());
        Unit { name, imports, entries, own_edges: Stored::ready(by_lower_level(own_edges)), foreign_edges }
    }

    pub fn name(&self) -> Name {
        self.name
    }

    /// The units that this one imported; the others beneath it are beneath these.
    pub fn imports(&self) -> &[Arc<Unit>] {
        &self.imports
    }

    /// The paths of the unit's constants and inductive types, sorted.
    pub fn paths(&self) -> Vec<Path> {
        let locals = self.entries().into_iter().flat_map(FxHashMap::keys);
        let mut paths: Vec<Path> = locals.map(|&local| Path { unit: self.name, local }).collect();
        paths.sort_unstable();
        paths
    }

    fn entries(&self) -> Option<&FxHashMap<Name, Stored<Entry>>> {
        self.entries.get(|index: Vec<(Name, &'static [u8])>| {
            index.into_iter().map(|(local, bytes)| (local, Stored::encoded(bytes))).collect()
        })
    }

    pub(super) fn entry(&self, local: Name) -> Option<&Entry> {
        self.entries()?.get(&local)?.get(|entry| entry)
    }

    fn own_edges(&self) -> &FxHashMap<Level, Vec<Constraint>> {
        self.own_edges.get(by_lower_level).expect("a trusted image holds its constraints")
    }

    pub(super) fn edges_leaving(&self, level: Level) -> &[Constraint] {
        self.own_edges().get(&level).map_or(&[], Vec::as_slice)
    }

    /// An image for [`Unit::from_trusted_image`]. Equal units give equal bytes.
    pub fn encode(&self) -> Vec<u8> {
        let encode_entry = |path: Path| Some((path.local, to_bytes(self.entry(path.local)?)));
        let entries: Vec<(Name, Vec<u8>)> = self.paths().into_iter().filter_map(encode_entry).collect();
        let mut own_edges: Vec<&Constraint> = self.own_edges().values().flatten().collect();
        own_edges.sort_unstable();
        to_bytes(&Image {
            name: self.name,
            imports: self.imports.iter().map(|unit| unit.name).collect(),
            foreign_edges: self.foreign_edges.clone(),
            own_edges: &to_bytes(&own_edges),
            entries: &to_bytes(&entries),
        })
    }

    /// Admits the declarations of an image **without checking them**, decoding each on first use.
    ///
    /// The caller vouches that `image` comes from [`Unit::encode`], and that `resolve` gives, by name, the very
    /// units that the encoded one was checked against.
    pub fn from_trusted_image(
        image: &'static [u8],
        resolve: impl FnMut(Name) -> Option<Arc<Unit>>,
    ) -> Result<Arc<Unit>, Error> {
        let image: Image<'static> = postcard::from_bytes(image).map_err(|_| Error::MalformedImage)?;
        Ok(Arc::new(Unit {
            name: image.name,
            imports: image.imports.into_iter().map(resolve).collect::<Option<_>>().ok_or(Error::MalformedImage)?,
            entries: Stored::encoded(image.entries),
            own_edges: Stored::encoded(image.own_edges),
            foreign_edges: image.foreign_edges,
        }))
    }
}
