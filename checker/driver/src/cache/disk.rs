//! The file of a project's cache: a seal, then the entries.

use std::cmp::Reverse;
use std::fs::File;
use std::io::{self, BufWriter, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use quod_kernel::{Digest, Name};

use super::directory::{self, Capacity};
use super::{Slot, Slots};

const DIRECTORY_CAPACITY: Capacity = Capacity { bytes: 1 << 30, projects: 256 };

/// Of the entries of one project. A million lines take about as much.
const FILE_CAPACITY: usize = 256 << 20;

/// The bytes that are hashed and written at once.
const CHUNK: usize = 64 << 10;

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

/// Hashes what it writes.
struct Sealing<'f> {
    file: &'f File,
    hasher: blake3::Hasher,
}

impl Write for Sealing<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let count = self.file.write(bytes)?;
        self.hasher.update(&bytes[..count]);
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

pub(super) struct Store {
    directory: PathBuf,
    file: PathBuf,
    key: Digest,
}

/// A checkout can hold any bytes, and anyone can know a build. So the seal of a cache inside the checked folder also
/// covers the moment at which its directory was made, which no checkout can choose.
fn seal_key(directory: &Path, project: &Path, build: Digest) -> Option<Digest> {
    // Beside where links lead, the way there counts: a link in the folder is the folder's choice too.
    let absolute = std::path::absolute(directory).ok()?;
    if !absolute.ancestors().filter_map(|above| above.canonicalize().ok()).any(|above| above.starts_with(project)) {
        return Some(build);
    }
    std::fs::create_dir_all(directory).ok()?;
    let made = directory.metadata().and_then(|it| it.created()).ok()?.duration_since(UNIX_EPOCH).ok()?;
    (!made.is_zero()).then(|| Digest(blake3::keyed_hash(&build.0, &made.as_nanos().to_le_bytes()).into()))
}

/// The rows that were used last, as far as their entries fit in `capacity` bytes.
fn newest_rows(slots: &Slots, capacity: usize) -> Vec<Row<'_>> {
    let rows = slots
        .iter()
        .flat_map(|(unit, slots)| slots.iter().map(|(key, slot)| (*unit, *key, slot.used, Bytes(&slot.entry))));
    let (mut rows, mut bytes) = (Vec::from_iter(rows), 0);
    rows.sort_unstable_by_key(|&(_, _, used, _)| Reverse(used));
    rows.retain(|(.., Bytes(entry))| {
        bytes += entry.len();
        bytes <= capacity
    });
    rows
}

impl Store {
    /// There is none where a file could not be told from one that the project has brought.
    pub fn new(directory: &Path, project: &Path, build: Digest) -> Option<Store> {
        let (file, key) = (directory::file_of(directory, project), seal_key(directory, project, build)?);
        Some(Store { directory: directory.to_owned(), file, key })
    }

    /// Gives the seal of the rows. It matches only if they are undamaged and come from this build.
    fn hasher(&self) -> blake3::Hasher {
        blake3::Hasher::new_keyed(&self.key.0)
    }

    pub fn read(&self) -> Option<Slots> {
        let bytes = std::fs::read(&self.file).ok()?;
        let (_, rows) = bytes
            .split_first_chunk::<{ blake3::OUT_LEN }>()
            .filter(|(seal, rows)| self.hasher().update(rows).finalize() == **seal)?;
        let mut slots = Slots::new();
        for (unit, key, used, Bytes(entry)) in postcard::from_bytes::<Vec<Row>>(rows).ok()? {
            slots.entry(unit).or_default().insert(key, Slot { used, entry: entry.into() });
        }
        Some(slots)
    }

    /// The seal comes first and is known last. No copy of the rows is made, since they can be most of the memory.
    fn fill(&self, mut file: File, slots: &Slots) -> io::Result<()> {
        file.seek(SeekFrom::Start(blake3::OUT_LEN as u64))?;
        let sealing = Sealing { file: &file, hasher: self.hasher() };
        let rows = newest_rows(slots, FILE_CAPACITY);
        let written = postcard::to_io(&rows, BufWriter::with_capacity(CHUNK, sealing)).map_err(io::Error::other)?;
        let seal = written.into_inner().map_err(io::IntoInnerError::into_error)?.hasher.finalize();
        file.rewind()?;
        file.write_all(seal.as_bytes())
    }

    /// Renaming is atomic: of several processes that write at once, one wins whole.
    pub fn write(&self, slots: &Slots) -> io::Result<()> {
        std::fs::create_dir_all(&self.directory)?;
        let draft = directory::draft_of(&self.file);
        // A link that is in the way is removed, and never written through.
        _ = std::fs::remove_file(&draft);
        let filled = File::create_new(&draft).and_then(|file| self.fill(file, slots));
        filled.and_then(|()| std::fs::rename(&draft, &self.file)).inspect_err(|_| _ = std::fs::remove_file(&draft))?;
        directory::evict(&self.directory, DIRECTORY_CAPACITY, SystemTime::now());
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_keeps_the_entries_that_were_used_last() {
        let slot = |used: u8| (Digest([used; 32]), Slot { used: used.into(), entry: vec![0; 10].into() });
        let slots = Slots::from([("Gone".into(), [slot(1)].into()), ("Here".into(), [slot(3), slot(2)].into())]);
        assert_eq!(Vec::from_iter(newest_rows(&slots, 29).iter().map(|(_, _, used, _)| *used)), [3, 2]);
    }
}
