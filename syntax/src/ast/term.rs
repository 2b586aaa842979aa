//! Gallina as it is written. Parentheses leave no trace, and `->` is a notation like any other.

use super::{BinderName, Ident, Name, Qualid, Span, Tactic};
use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

/// A term, or a pattern: both have one grammar, so that notations serve both.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Expr {
    pub kind: ExprKind,
    #[serde(skip)]
    pub span: Span,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ExprKind {
    /// `f`, or `@f` when `explicit`. `@f a b` is an [`ExprKind::App`] of this.
    Ref {
        name: Qualid,
        explicit: bool,
        universes: Option<Vec<UniverseExpr>>,
    },
    Sort(SortExpr),
    /// `f a (x := b)`. The head of `(f a) b` is itself an application.
    App {
        head: Box<Expr>,
        args: Vec<Argument>,
    },
    /// `record.(field args)`, or `record.(@field args)` when `explicit`.
    Projection {
        record: Box<Expr>,
        field: Qualid,
        explicit: bool,
        args: Vec<Argument>,
    },
    Forall {
        binders: Vec<Binder>,
        body: Box<Expr>,
    },
    Fun {
        binders: Vec<Binder>,
        body: Box<Expr>,
    },
    /// `let name binders : ty := value in body`. `let fix f … in b` is `let f := fix f … in b`.
    Let {
        name: BinderName,
        binders: Vec<Binder>,
        ty: Option<Box<Expr>>,
        value: Box<Expr>,
        body: Box<Expr>,
    },
    /// `let (a, b) as x return P := value in body`.
    LetTuple {
        names: Vec<BinderName>,
        returns: ReturnClause,
        value: Box<Expr>,
        body: Box<Expr>,
    },
    If {
        condition: Box<Expr>,
        returns: ReturnClause,
        then_branch: Box<Expr>,
        else_branch: Box<Expr>,
    },
    /// A `match`, or `let 'p := v in b`.
    Match(Box<MatchExpr>),
    /// `fix … with … for f`; `selected` indexes `functions`.
    Fix {
        functions: Vec<FixFunction>,
        selected: usize,
    },
    CoFix {
        functions: Vec<FixFunction>,
        selected: usize,
    },
    Cast {
        term: Box<Expr>,
        kind: CastKind,
        ty: Box<Expr>,
    },
    /// `_`
    Hole,
    /// `?[x]`, or `?[?x]` when `fresh`.
    NamedHole {
        name: Name,
        fresh: bool,
    },
    /// `?x` or `?x@{y := t}`: an existential variable, or a variable of a tactic's pattern.
    Evar {
        name: Name,
        instance: Vec<(Ident, Expr)>,
    },
    /// `@?f x y`, a second-order pattern.
    SecondOrder {
        name: Name,
        args: Vec<Ident>,
    },
    Numeral(Numeral),
    String(String),
    /// `term%key`
    Delimited {
        term: Box<Expr>,
        key: Ident,
    },
    /// `{| field := value; … |}`. The binders of a field become a `fun` in its value.
    Record(Vec<(Qualid, Expr)>),
    /// `` `(t) ``, or `` `{t} `` when `implicit`.
    Generalize {
        implicit: bool,
        term: Box<Expr>,
    },
    /// `ltac:(tactic)`
    Tactic(Box<Tactic>),
    /// `context C [term]`
    Context {
        name: Ident,
        term: Box<Expr>,
    },
    /// `.. term ..` in the body of a recursive notation.
    Ellipsis(Box<Expr>),
    Notation(Box<NotationUse>),
    /// `pattern as name`, only in patterns.
    As {
        pattern: Box<Expr>,
        name: BinderName,
    },
    /// `(p | q)`, only in patterns.
    Or(Vec<Expr>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum SortExpr {
    SProp,
    Prop,
    Set,
    /// `Type`, or `Type@{u}`.
    Type(Option<UniverseExpr>),
}

/// The maximum of some levels, each with an offset: `max(u, v+1)`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct UniverseExpr(pub Vec<(LevelExpr, u32)>);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum LevelExpr {
    Prop,
    Set,
    /// `Type` or `_`
    Anonymous,
    Named(Qualid),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Argument {
    /// The `x` of `(x := value)`. In `(2 := value)` it is the name `2`.
    pub name: Option<Ident>,
    pub value: Expr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CastKind {
    /// `:`
    Default,
    /// `<:`
    Vm,
    /// `<<:`
    Native,
}

/// The number `±digits × 10^exponent`. The sign belongs to it in `-1`, but not in `-(1)`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Numeral {
    pub negative: bool,
    pub digits: BigUint,
    /// `None` for an integer literal; `1.50` has the digits 150 and the exponent -2.
    pub exponent: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum BinderKind {
    /// `x` or `(x)`
    Explicit,
    /// `{x}`
    Maximal,
    /// `[x]`
    NonMaximal,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Binder {
    /// `x`, `(x y : T)`, `{x}`, `[x : T]`. The open form `forall x y : T,` is one binder too.
    Assumption { names: Vec<BinderName>, kind: BinderKind, ty: Option<Expr> },
    /// `(x : T := value)`
    Definition { name: BinderName, ty: Option<Expr>, value: Expr },
    /// `'pattern`
    Pattern(Expr),
    /// `` `{name : ty} ``, with `!ty` when `explicit_class`.
    Generalized { name: BinderName, kind: BinderKind, explicit_class: bool, ty: Expr },
    /// The `..` of `fun x .. y => t` in the body of a recursive notation; it stands between the binders `x` and `y`.
    Ellipsis,
}

/// The optional `as name return ty` of `if` and `let (a, b)`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ReturnClause {
    pub as_name: Option<BinderName>,
    pub ty: Option<Box<Expr>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MatchExpr {
    /// Written `let 'p := v in b`.
    pub is_let: bool,
    pub scrutinees: Vec<Scrutinee>,
    pub return_type: Option<Expr>,
    pub arms: Vec<MatchArm>,
}

/// `term as as_name in in_pattern`
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scrutinee {
    pub term: Expr,
    pub as_name: Option<BinderName>,
    pub in_pattern: Option<Expr>,
}

/// `| p1, p2 | q1, q2 => body`: each alternative has one pattern per scrutinee.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MatchArm {
    pub alternatives: Vec<Vec<Expr>>,
    pub body: Expr,
    #[serde(skip)]
    pub span: Span,
}

/// `name binders {struct x} : ty := body`
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FixFunction {
    pub name: Ident,
    pub binders: Vec<Binder>,
    pub order: Option<RecursionOrder>,
    pub ty: Option<Expr>,
    pub body: Expr,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum RecursionOrder {
    /// `{struct x}`
    Struct(Ident),
    /// `{wf relation x}`
    WellFounded { relation: Expr, argument: Ident },
    /// `{measure term argument relation}`
    Measure { term: Expr, argument: Option<Ident>, relation: Option<Expr> },
}

/// What identifies a notation: its symbols with `_` for each variable, as in `_ + _`, `[ _ ; _ ; .. ; _ ]` or
/// `exists _ .. _ , _`, and the custom entry that it belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct NotationKey {
    pub entry: Option<Name>,
    pub text: Name,
}

/// A use of a notation. Each list is in the order of the rule's variables; [`crate::NotationItem::slot`] says which
/// list a variable's value goes to.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NotationUse {
    pub key: NotationKey,
    pub terms: Vec<Expr>,
    pub term_lists: Vec<Vec<Expr>>,
    /// The variables parsed as `ident`, `name`, `pattern` or `binder`. A lone name is a [`Binder::Assumption`].
    pub binders: Vec<Binder>,
    pub binder_lists: Vec<Vec<Binder>>,
}

impl Expr {
    pub fn new(kind: ExprKind, span: Span) -> Expr {
        Expr { kind, span }
    }

    pub fn reference(name: Qualid) -> Expr {
        Expr { kind: ExprKind::Ref { name, explicit: false, universes: None }, span: name.span }
    }

    /// The name, if the term is nothing but a name.
    pub fn as_qualid(&self) -> Option<Qualid> {
        match self.kind {
            ExprKind::Ref { name, explicit: false, universes: None } => Some(name),
            _ => None,
        }
    }

    /// The name, if the term is nothing but an unqualified name.
    pub fn as_ident(&self) -> Option<Ident> {
        self.as_qualid()?.as_ident()
    }
}

impl NotationUse {
    /// A use of a notation whose variables are all plain terms.
    pub fn new(key: NotationKey, terms: Vec<Expr>) -> NotationUse {
        NotationUse { key, terms, term_lists: Vec::new(), binders: Vec::new(), binder_lists: Vec::new() }
    }
}

impl Binder {
    pub fn untyped(name: BinderName) -> Binder {
        Binder::Assumption { names: vec![name], kind: BinderKind::Explicit, ty: None }
    }

    /// `'pattern`, or a plain binder if the pattern is a name or `_`.
    pub(crate) fn from_pattern(pattern: Expr) -> Binder {
        match (pattern.as_ident(), &pattern.kind) {
            (Some(ident), _) => Binder::untyped(ident.into()),
            (None, ExprKind::Hole) => Binder::untyped(BinderName { name: None, span: pattern.span }),
            _ => Binder::Pattern(pattern),
        }
    }
}
