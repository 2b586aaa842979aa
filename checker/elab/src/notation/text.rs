//! The types whose values are written between double quotes.

use std::sync::LazyLock;

use quod_kernel::{Kind, Name, Path, Term};

use crate::World;

/// A type that a scope reads string literals in.
pub(crate) struct TextType {
    pub scope: Name,
    pub inductive: Path,
    /// `None` for a text that the type lacks.
    pub encode: fn(&str) -> Option<Term>,
    /// `None` for a term that is not made of constructors alone.
    decode: fn(&Term) -> Option<String>,
}

static BOOL: LazyLock<Path> = LazyLock::new(|| Path::new("Coq.Init.Datatypes", "bool"));
pub(super) static BYTE: LazyLock<Path> = LazyLock::new(|| Path::new("Coq.Init.Byte", "byte"));
static ASCII: LazyLock<Path> = LazyLock::new(|| Path::new("Coq.Strings.Ascii", "ascii"));
static STRING: LazyLock<Path> = LazyLock::new(|| Path::new("Coq.Strings.String", "string"));

static TYPES: LazyLock<[TextType; 3]> = LazyLock::new(|| {
    [
        TextType {
            scope: "byte_scope".into(),
            inductive: *BYTE,
            encode: |text| Some(Term::construct(*BYTE, read_byte(text)?.into())),
            decode: |term| u8::try_from(constructor(term)?).ok().map(write_byte),
        },
        TextType {
            scope: "char_scope".into(),
            inductive: *ASCII,
            encode: |text| read_byte(text).map(encode_ascii),
            decode: |term| decode_ascii(term).map(write_byte),
        },
        TextType {
            scope: "string_scope".into(),
            inductive: *STRING,
            encode: |text| Some(encode_string(text)),
            decode: decode_string,
        },
    ]
});

/// The type in which `scope` reads string literals, once that type is loaded.
pub(crate) fn of_scope(world: &World, scope: Name) -> Option<&'static TextType> {
    TYPES.iter().find(|texts| texts.scope == scope && world.inductive(texts.inductive).is_some())
}

/// The text that `term` is, with its type.
pub(crate) fn decode(term: &Term) -> Option<(&'static TextType, String)> {
    let Kind::Construct(inductive, _) = term.head().kind() else { return None };
    let texts = TYPES.iter().find(|texts| texts.inductive == *inductive)?;
    Some((texts, (texts.decode)(term)?))
}

/// `text` as a literal: a double quote inside is doubled.
pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

/// A byte is written as itself, or as its code in three decimal digits.
pub(super) fn read_byte(text: &str) -> Option<u8> {
    match text.as_bytes() {
        [byte] => Some(*byte),
        digits @ [_, _, _] if digits.iter().all(u8::is_ascii_digit) => text.parse().ok(),
        _ => None,
    }
}

pub(super) fn write_byte(byte: u8) -> String {
    if (b' '..=b'~').contains(&byte) { char::from(byte).into() } else { format!("{byte:03}") }
}

/// The position of the constructor at the head of `term`.
pub(super) fn constructor(term: &Term) -> Option<u32> {
    match term.head().kind() {
        Kind::Construct(_, index) => Some(*index),
        _ => None,
    }
}

/// The eight bits, least significant first; `true` is the first constructor of `bool`.
fn encode_ascii(byte: u8) -> Term {
    let bits = (0..8).map(|bit| Term::construct(*BOOL, (byte >> bit & 1 == 0).into()));
    Term::app(Term::construct(*ASCII, 0), bits)
}

fn decode_ascii(term: &Term) -> Option<u8> {
    constructor(term).filter(|_| term.args().len() == 8)?;
    term.args().iter().rev().try_fold(0, |higher, bit| Some(higher << 1 | u8::from(constructor(bit)? == 0)))
}

fn encode_string(text: &str) -> Term {
    text.bytes().rev().fold(Term::construct(*STRING, 0), |rest, byte| {
        Term::app(Term::construct(*STRING, 1), [encode_ascii(byte), rest])
    })
}

/// Bytes that are not UTF-8 have no literal.
fn decode_string(mut term: &Term) -> Option<String> {
    let mut bytes = Vec::new();
    loop {
        match (constructor(term)?, term.args()) {
            (0, []) => return String::from_utf8(bytes).ok(),
            (1, [first, rest]) => {
                bytes.push(decode_ascii(first)?);
                term = rest;
            }
            _ => return None,
        }
    }
}
