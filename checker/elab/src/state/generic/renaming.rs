//! Replaces every [`Path`] in any storable value, so that a new kind of object needs no rule of its own for functors.
//!
//! The value is encoded by a serializer that knows a path by the name of its type, and is then decoded again.

use std::sync::{LazyLock, Mutex, PoisonError};

use quod_kernel::{Name, Path, with_stack};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize, Serializer, ser};

use crate::state::lazy::{decode, encode};

type Rename<'r> = &'r dyn Fn(Path) -> Path;

/// `value` with each path replaced, except those that name universe levels: all copies share these, as in Rocq.
pub(super) fn rename_paths<T: Serialize + Deserialize<'static>>(value: &T, rename: Rename) -> T {
    decode(intern(encode(&Renamed(value, rename))))
}

/// A [`Lazy`](crate::state::Lazy) borrows its bytes for ever. Checking a file again finds them here and keeps no more.
fn intern(bytes: Vec<u8>) -> &'static [u8] {
    static KEPT: LazyLock<Mutex<FxHashSet<&'static [u8]>>> = LazyLock::new(Mutex::default);
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    kept.get(&*bytes).copied().unwrap_or_else(|| {
        let leaked = &*bytes.leak();
        kept.insert(leaked);
        leaked
    })
}

/// A value to be serialised, a serializer, or a compound in the making, with the renaming that applies to it.
struct Renamed<'r, T>(T, Rename<'r>);

impl<T: Serialize + ?Sized> Serialize for Renamed<'_, &T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        with_stack(|| self.0.serialize(Renamed(serializer, self.1)))
    }
}

macro_rules! forward_leaves {
    ($($method:ident($($argument:ident: $ty:ty),*);)*) => {
        $(fn $method(self, $($argument: $ty),*) -> Result<S::Ok, S::Error> {
            self.0.$method($($argument),*)
        })*
    };
}

macro_rules! forward_compounds {
    ($($method:ident($($argument:ident: $ty:ty),*) -> $compound:ident;)*) => {
        $(type $compound = Renamed<'r, S::$compound>;

        fn $method(self, $($argument: $ty),*) -> Result<Self::$compound, S::Error> {
            Ok(Renamed(self.0.$method($($argument),*)?, self.1))
        })*
    };
}

type Label = &'static str;

impl<'r, S: Serializer> Serializer for Renamed<'r, S> {
    type Ok = S::Ok;
    type Error = S::Error;
    type SerializeStruct = Struct<'r, S::SerializeStruct>;
    type SerializeTupleVariant = Renamed<'r, S::SerializeTupleVariant>;

    forward_leaves! {
        serialize_bool(value: bool);
        serialize_i8(value: i8);
        serialize_i16(value: i16);
        serialize_i32(value: i32);
        serialize_i64(value: i64);
        serialize_u8(value: u8);
        serialize_u16(value: u16);
        serialize_u32(value: u32);
        serialize_u64(value: u64);
        serialize_u128(value: u128);
        serialize_f32(value: f32);
        serialize_f64(value: f64);
        serialize_char(value: char);
        serialize_str(value: &str);
        serialize_bytes(value: &[u8]);
        serialize_none();
        serialize_unit();
        serialize_unit_struct(name: Label);
        serialize_unit_variant(name: Label, index: u32, variant: Label);
    }

    forward_compounds! {
        serialize_seq(length: Option<usize>) -> SerializeSeq;
        serialize_tuple(length: usize) -> SerializeTuple;
        serialize_tuple_struct(name: Label, length: usize) -> SerializeTupleStruct;
        serialize_map(length: Option<usize>) -> SerializeMap;
        serialize_struct_variant(name: Label, index: u32, variant: Label, length: usize) -> SerializeStructVariant;
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<S::Ok, S::Error> {
        self.0.serialize_some(&Renamed(value, self.1))
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, name: Label, value: &T) -> Result<S::Ok, S::Error> {
        match name {
            "Lazy" => self.0.serialize_bytes(&encode(&Renamed(value, self.1))),
            _ => self.0.serialize_newtype_struct(name, &Renamed(value, self.1)),
        }
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        name: Label,
        index: u32,
        variant: Label,
        value: &T,
    ) -> Result<S::Ok, S::Error> {
        self.0.serialize_newtype_variant(name, index, variant, &Renamed(value, self.1))
    }

    fn serialize_tuple_variant(
        self,
        name: Label,
        index: u32,
        variant: Label,
        length: usize,
    ) -> Result<Self::SerializeTupleVariant, S::Error> {
        let rename: Rename = if name == "Level" { &|path| path } else { self.1 };
        Ok(Renamed(self.0.serialize_tuple_variant(name, index, variant, length)?, rename))
    }

    fn serialize_struct(self, name: Label, length: usize) -> Result<Self::SerializeStruct, S::Error> {
        let fields = Renamed(self.0.serialize_struct(name, length)?, self.1);
        Ok(Struct { fields, path: (name == "Path").then(Vec::new) })
    }

    /// This makes a `Lazy` show its value instead of its bytes.
    fn is_human_readable(&self) -> bool {
        true
    }
}

macro_rules! forward_parts {
    ($($compound:ident { $($method:ident($($key:ident)?);)* })*) => {
        $(impl<S: ser::$compound> ser::$compound for Renamed<'_, S> {
            type Ok = S::Ok;
            type Error = S::Error;

            $(fn $method<T: Serialize + ?Sized>(&mut self, $($key: Label,)? value: &T) -> Result<(), S::Error> {
                self.0.$method($($key,)? &Renamed(value, self.1))
            })*

            fn end(self) -> Result<S::Ok, S::Error> {
                self.0.end()
            }
        })*
    };
}

forward_parts! {
    SerializeSeq { serialize_element(); }
    SerializeTuple { serialize_element(); }
    SerializeTupleStruct { serialize_field(); }
    SerializeTupleVariant { serialize_field(); }
    SerializeMap { serialize_key(); serialize_value(); }
    SerializeStructVariant { serialize_field(key); }
}

struct Struct<'r, S> {
    fields: Renamed<'r, S>,
    /// The fields so far, if it is a path. They are written once both are known.
    path: Option<Vec<Name>>,
}

impl<S: ser::SerializeStruct> ser::SerializeStruct for Struct<'_, S> {
    type Ok = S::Ok;
    type Error = S::Error;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, key: Label, value: &T) -> Result<(), S::Error> {
        let Some(names) = &mut self.path else {
            return self.fields.0.serialize_field(key, &Renamed(value, self.fields.1));
        };
        names.push(postcard::from_bytes(&encode(&value)).map_err(ser::Error::custom)?);
        Ok(())
    }

    fn end(self) -> Result<S::Ok, S::Error> {
        let Renamed(mut fields, rename) = self.fields;
        if let Some(&[unit, local]) = self.path.as_deref() {
            let path = rename(Path { unit, local });
            fields.serialize_field("unit", &path.unit)?;
            fields.serialize_field("local", &path.local)?;
        }
        fields.end()
    }
}
