//! Values that an image holds as bytes until somebody needs them.

use std::fmt;
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(super) fn encode<T: Serialize>(value: &T) -> Vec<u8> {
    postcard::to_stdvec(value).expect("the state holds only serialisable values")
}

/// Decodes a part of an image, which this very program has encoded.
pub(super) fn decode<T: Deserialize<'static>>(bytes: &'static [u8]) -> T {
    postcard::from_bytes(bytes).expect("the image was written by another build")
}

/// A shared value that is decoded on first use if it comes from an image.
///
/// It borrows from the image, so a type that holds one derives `Deserialize` with
/// `#[serde(bound(deserialize = "'de: 'static"))]`.
pub struct Lazy<T>(Arc<Forms<T>>);

struct Forms<T> {
    image: Option<&'static [u8]>,
    value: OnceLock<T>,
    /// Kept once it has been asked for, since every proof that reads a hint or a tactic digests it.
    encoded: OnceLock<Box<[u8]>>,
}

impl<T> Lazy<T> {
    pub fn new(value: T) -> Lazy<T> {
        Lazy(Arc::new(Forms { image: None, value: OnceLock::from(value), encoded: OnceLock::new() }))
    }

    /// Pointer equality. An image holds a copy for each mention of a value, so there equal bytes count too.
    pub fn same(&self, other: &Lazy<T>) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || (self.0.image.is_some() && self.0.image == other.0.image)
    }
}

impl<T> Clone for Lazy<T> {
    fn clone(&self) -> Lazy<T> {
        Lazy(Arc::clone(&self.0))
    }
}

impl<T: Deserialize<'static>> Deref for Lazy<T> {
    type Target = T;
    fn deref(&self) -> &T {
        self.0.value.get_or_init(|| decode(self.0.image.unwrap_or_default()))
    }
}

impl<T: Deserialize<'static> + fmt::Debug> fmt::Debug for Lazy<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        T::fmt(self, formatter)
    }
}

/// Serialising, and so digesting, never decodes, except for a serializer that reads what it is given.
impl<T: Serialize + Deserialize<'static>> Serialize for Lazy<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.image {
            _ if serializer.is_human_readable() => serializer.serialize_newtype_struct("Lazy", &**self),
            Some(bytes) => serializer.serialize_bytes(bytes),
            None => serializer.serialize_bytes(self.0.encoded.get_or_init(|| encode::<T>(self).into())),
        }
    }
}

impl<'de: 'static, T> Deserialize<'de> for Lazy<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Lazy<T>, D::Error> {
        let image = Some(<&[u8]>::deserialize(deserializer)?);
        Ok(Lazy(Arc::new(Forms { image, value: OnceLock::new(), encoded: OnceLock::new() })))
    }
}
