//! The outcomes of proofs, each with what it has read. One cache serves memory and disk.

mod directory;
mod disk;
mod miss;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use quod_elab::state::Read;
use quod_kernel::{Digest, Name};
use serde::{Deserialize, Serialize};

use crate::Settings;
use crate::context::lock;
use crate::proof::Outcome;
use disk::Store;
pub(crate) use miss::Miss;

/// Where the outcomes of proofs are kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Caching {
    Off,
    /// For as long as the session lasts.
    Memory,
    /// Also in one file per project in `directory`. Only the build that has written a file reads it.
    Disk {
        directory: PathBuf,
        build: Digest,
    },
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Entry {
    pub reads: Vec<Read>,
    /// The digest of the fingerprints of `reads`.
    pub answers: Digest,
    /// Two bytes of each fingerprint. They decide nothing, but tell a profile which answer has changed.
    pub marks: Vec<[u8; 2]>,
    /// Its spans count in the proof's text without comments and layout.
    pub outcome: Outcome,
}

/// An entry stays encoded until a job asks for it, so that loading is cheap and decoding is parallel.
#[derive(Clone)]
struct Slot {
    /// The value of the clock when it was last asked for.
    used: u64,
    entry: Arc<[u8]>,
}

/// By the logical name of a file, then by the key of a proof.
type Slots = BTreeMap<Name, BTreeMap<Digest, Slot>>;

/// Beyond the proofs that a file has now, this many earlier versions are kept, so that undoing an edit is free.
const SPARE_ENTRIES: usize = 64;

#[derive(Default)]
struct Contents {
    slots: Slots,
    clock: u64,
    is_changed: bool,
}

pub(crate) struct Cache {
    contents: Mutex<Contents>,
    store: Option<Store>,
}

impl Cache {
    pub fn open(settings: &Settings, project: &Path) -> Option<Cache> {
        let store = match &settings.caching {
            Caching::Off => return None,
            Caching::Memory => None,
            Caching::Disk { directory, build } if settings.has_jets => Store::new(directory, project, *build),
            // A check without jets counts as another build, so it trusts nothing that they have checked.
            Caching::Disk { directory, build } => Store::new(directory, project, Digest::of_bytes(&build.0)),
        };
        let slots = store.as_ref().and_then(Store::read).unwrap_or_default();
        let clock = slots.values().flat_map(BTreeMap::values).map(|slot| slot.used).max().unwrap_or(0);
        Some(Cache { contents: Mutex::new(Contents { slots, clock, is_changed: false }), store })
    }

    pub fn get(&self, unit: Name, key: Digest) -> Option<Entry> {
        let bytes = {
            let Contents { slots, clock, .. } = &mut *lock(&self.contents);
            let slot = slots.get_mut(&unit)?.get_mut(&key)?;
            *clock += 1;
            slot.used = *clock;
            Arc::clone(&slot.entry)
        };
        postcard::from_bytes(&bytes).ok()
    }

    pub fn insert(&self, unit: Name, key: Digest, entry: &Entry) {
        let Ok(bytes) = postcard::to_stdvec(entry) else { return };
        let Contents { slots, clock, is_changed } = &mut *lock(&self.contents);
        (*clock, *is_changed) = (*clock + 1, true);
        slots.entry(unit).or_default().insert(key, Slot { used: *clock, entry: bytes.into() });
    }

    pub fn remove(&self, unit: Name, key: Digest) {
        lock(&self.contents).slots.entry(unit).or_default().remove(&key);
    }

    /// Forgets the least recently used entries of a file that has `proofs` proofs.
    pub fn trim(&self, unit: Name, proofs: usize) {
        let mut contents = lock(&self.contents);
        let Some(slots) = contents.slots.get_mut(&unit) else { return };
        let mut times: Vec<u64> = slots.values().map(|slot| slot.used).collect();
        if let Some(excess @ 1..) = times.len().checked_sub(proofs + SPARE_ENTRIES) {
            let oldest_kept = *times.select_nth_unstable(excess).1;
            slots.retain(|_, slot| slot.used >= oldest_kept);
        }
    }

    /// A cache that cannot be written costs time and nothing else, so a failure is not reported.
    pub fn save(&self) {
        let mut contents = lock(&self.contents);
        if let Some(store) = self.store.as_ref().filter(|_| contents.is_changed) {
            contents.is_changed = store.write(&contents.slots).is_err();
        }
    }
}
