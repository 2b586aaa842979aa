//! The file of a project's cache: a seal, then the entries.

use std::io;
use std::path::{Path, PathBuf};

use quod_kernel::{Digest, Name};

use super::{Slot, Slots};

/// A file's name, a proof's key, the time of its last use and its entry.
type Row<'a> = (Name, Digest, u64, Bytes<'a>);

/// A plain slice would be serialised one element at a time.
#[derive(serde::Deserialize)]
struct Bytes<'a>(&'a [u8]);

impl serde::Serialize for Bytes<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.0)
    }
}

pub(super) struct Store {
    file: PathBuf,
    build: Digest,
}

impl Store {
    /// The name does not depend on the build, so a new build replaces what an old one has left.
    pub fn new(directory: &Path, project: &Path, build: Digest) -> Store {
        let name = Digest::of_bytes(project.as_os_str().as_encoded_bytes()).to_string();
        Store { file: directory.join(format!("{}.proofs", &name[..32])), build }
    }

    /// It matches only if the rows are undamaged and come from this build.
    fn seal(&self, rows: &[u8]) -> [u8; 32] {
        blake3::keyed_hash(&self.build.0, rows).into()
    }

    pub fn read(&self) -> Option<Slots> {
        let bytes = std::fs::read(&self.file).ok()?;
        let (_, rows) = bytes.split_first_chunk().filter(|(seal, rows)| **seal == self.seal(rows))?;
        let mut slots = Slots::new();
        for (unit, key, used, Bytes(entry)) in postcard::from_bytes::<Vec<Row>>(rows).ok()? {
            slots.entry(unit).or_default().insert(key, Slot { used, entry: entry.into() });
        }
        Some(slots)
    }

    /// Renaming is atomic: of several processes that write at once, one wins whole.
    pub fn write(&self, slots: &Slots) -> io::Result<()> {
        let rows = slots
            .iter()
            .flat_map(|(unit, slots)| slots.iter().map(|(key, slot)| (*unit, *key, slot.used, Bytes(&slot.entry))));
        let mut bytes = postcard::to_extend(&rows.collect::<Vec<Row>>(), vec![0; 32]).map_err(io::Error::other)?;
        let seal = self.seal(&bytes[32..]);
        bytes[..32].copy_from_slice(&seal);
        self.file.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        let draft = self.file.with_extension(format!("{}.draft", std::process::id()));
        let written = std::fs::write(&draft, bytes).and_then(|()| std::fs::rename(&draft, &self.file));
        written.inspect_err(|_| drop(std::fs::remove_file(&draft)))
    }
}
