//! An immutable table from names to values that is searched inside an image, without decoding the other rows.

use std::borrow::Cow;
use std::sync::OnceLock;

use quod_kernel::Name;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::lazy::{decode, encode};

/// A name with its hash, which is computed once for a search through many tables.
#[derive(Clone, Copy)]
pub(super) struct Key {
    pub name: Name,
    hash: u32,
}

impl Key {
    /// The hash is FNV-1a, which is the same on the machine that builds an image and the one that reads it.
    /// Zero marks an empty slot.
    pub fn new(name: Name) -> Key {
        let hash = name.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        Key { name, hash: hash.max(1) }
    }
}

type Row<V> = OnceLock<Box<(Name, V)>>;

/// A name may have several rows. They are found in the order in which they were given.
pub(super) struct Frozen<V> {
    /// Pairs of words, a hash and a row number: open addressing, at most half full, in a power of two slots.
    slots: Cow<'static, [u8]>,
    /// For a table from an image, one word per row: where it starts in `data`.
    offsets: &'static [u8],
    data: &'static [u8],
    rows: OnceLock<Box<[Row<V>]>>,
}

fn word(bytes: &[u8], index: usize) -> u32 {
    u32::from_le_bytes(bytes.as_chunks().0[index])
}

impl<V: DeserializeOwned> Frozen<V> {
    pub fn new(rows: Vec<(Name, V)>) -> Frozen<V> {
        let mut slots = vec![[0; 2]; (2 * rows.len()).next_power_of_two()];
        let mask = slots.len() - 1;
        for (row, (name, _)) in rows.iter().enumerate() {
            let hash = Key::new(*name).hash;
            let mut slot = hash as usize & mask;
            while slots[slot][0] != 0 {
                slot = (slot + 1) & mask;
            }
            slots[slot] = [hash, row as u32];
        }
        let slots = slots.into_iter().flatten().flat_map(u32::to_le_bytes).collect();
        let rows: Box<[_]> = rows.into_iter().map(|row| OnceLock::from(Box::new(row))).collect();
        Frozen { slots, offsets: &[], data: &[], rows: rows.into() }
    }

    fn rows(&self) -> &[Row<V>] {
        self.rows.get_or_init(|| (0..self.offsets.len() / 4).map(|_| OnceLock::new()).collect())
    }

    fn row(&self, row: usize) -> &(Name, V) {
        self.rows()[row].get_or_init(|| decode(&self.data[word(self.offsets, row) as usize..]))
    }

    pub fn get(&self, key: Key) -> impl Iterator<Item = &V> {
        let slots = &*self.slots;
        let mask = slots.len() / 8 - 1;
        (key.hash as usize & mask..)
            .map(move |slot| 2 * (slot & mask))
            .take_while(move |&at| word(slots, at) != 0)
            .filter(move |&at| word(slots, at) == key.hash)
            .map(move |at| self.row(word(slots, at + 1) as usize))
            .filter_map(move |(name, value)| (*name == key.name).then_some(value))
    }

    pub fn iter(&self) -> impl Iterator<Item = &(Name, V)> {
        (0..self.rows().len()).map(|row| self.row(row))
    }
}

impl<V: Serialize + DeserializeOwned> Serialize for Frozen<V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (mut offsets, mut data) = (Vec::new(), Vec::new());
        for row in self.iter() {
            offsets.extend((data.len() as u32).to_le_bytes());
            data.extend(encode(row));
        }
        (&*self.slots, offsets, data).serialize(serializer)
    }
}

impl<'de: 'static, V> Deserialize<'de> for Frozen<V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Frozen<V>, D::Error> {
        let (slots, offsets, data) = Deserialize::deserialize(deserializer)?;
        Ok(Frozen { slots: Cow::Borrowed(slots), offsets, data, rows: OnceLock::new() })
    }
}
