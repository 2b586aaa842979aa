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
pub struct Lazy<T>(Arc<(Option<&'static [u8]>, OnceLock<T>)>);

impl<T> Lazy<T> {
    pub fn new(value: T) -> Lazy<T> {
        Lazy(Arc::new((None, OnceLock::from(value))))
    }

    /// Pointer equality. An image holds a copy for each mention of a value, so there equal bytes count too.
    pub fn same(&self, other: &Lazy<T>) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || (self.0.0.is_some() && self.0.0 == other.0.0)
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
        let (bytes, value) = &*self.0;
        value.get_or_init(|| decode(bytes.unwrap_or_default()))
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
        match self.0.0 {
            _ if serializer.is_human_readable() => serializer.serialize_newtype_struct("Lazy", &**self),
            Some(bytes) => serializer.serialize_bytes(bytes),
            None => serializer.serialize_bytes(&encode::<T>(self)),
        }
    }
}

impl<'de: 'static, T> Deserialize<'de> for Lazy<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Lazy<T>, D::Error> {
        Ok(Lazy(Arc::new((Some(<&[u8]>::deserialize(deserializer)?), OnceLock::new()))))
    }
}
