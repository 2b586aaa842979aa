//! Names and source positions.

use serde::{Deserialize, Serialize};
use std::fmt;

/// An interned string.
pub type Name = ustr::Ustr;

/// A half-open range of byte offsets into a script.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Span {
        Span { start: start as u32, end: end as u32 }
    }

    /// From the start of `self` to the end of `last`.
    pub fn to(self, last: Span) -> Span {
        Span { start: self.start, end: last.end }
    }

    pub fn shifted(self, distance: i32) -> Span {
        Span { start: self.start.wrapping_add_signed(distance), end: self.end.wrapping_add_signed(distance) }
    }

    /// Whether a cursor at `offset` is inside it or at one of its ends.
    pub fn touches(self, offset: u32) -> bool {
        self.start <= offset && offset <= self.end
    }

    pub fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// An unqualified name where it was written.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Ident {
    pub name: Name,
    #[serde(skip)]
    pub span: Span,
}

/// The name that a binder introduces; `None` is `_`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct BinderName {
    pub name: Option<Name>,
    #[serde(skip)]
    pub span: Span,
}

/// A possibly qualified name: `Coq.Init.Nat.add` has the qualifier `Coq.Init.Nat`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Qualid {
    pub qualifier: Option<Name>,
    pub base: Name,
    #[serde(skip)]
    pub span: Span,
}

impl Qualid {
    /// Splits a dotted name at its last dot.
    pub fn from_dotted(text: &str, span: Span) -> Qualid {
        match text.rsplit_once('.') {
            Some((qualifier, base)) => Qualid { qualifier: Some(qualifier.into()), base: base.into(), span },
            None => Qualid { qualifier: None, base: text.into(), span },
        }
    }

    /// The name itself, if it has no qualifier.
    pub fn as_ident(&self) -> Option<Ident> {
        self.qualifier.is_none().then_some(Ident { name: self.base, span: self.span })
    }
}

impl From<Ident> for Qualid {
    fn from(ident: Ident) -> Qualid {
        Qualid { qualifier: None, base: ident.name, span: ident.span }
    }
}

impl From<Ident> for BinderName {
    fn from(ident: Ident) -> BinderName {
        BinderName { name: Some(ident.name), span: ident.span }
    }
}

impl fmt::Display for Qualid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.qualifier {
            Some(qualifier) => write!(formatter, "{qualifier}.{}", self.base),
            None => formatter.write_str(&self.base),
        }
    }
}
