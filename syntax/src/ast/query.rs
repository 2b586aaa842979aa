//! The commands that only print.

use super::{Expr, Ident, Name, OptionTable, Qualid, Reduction};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Query {
    Check(Expr),
    Compute(Expr),
    Eval(Reduction, Expr),
    Print(Expr),
    PrintImplicit(Expr),
    PrintAssumptions(Expr),
    PrintModule(Expr),
    PrintModuleType(Expr),
    About(Expr),
    /// A name, or a string for a notation.
    Locate(Located, Expr),
    Search(Search),
    Listing(Listing),
    /// One that needs an open proof.
    Show(Shown),
}

/// What `Locate` looks among.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Located {
    Anything,
    Terms,
    Tactics,
    Modules,
    Libraries,
}

/// `Search`, `SearchPattern`, `SearchRewrite` or `SearchHead`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Search {
    pub conditions: Vec<SearchCondition>,
    pub inside: Vec<Qualid>,
    pub outside: Vec<Qualid>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum SearchCondition {
    /// A pattern, a notation, or a string that is part of the name.
    Mentions(SearchPlace, Expr),
    /// `-condition`
    Not(Box<SearchCondition>),
    /// `[ a b | c ]`
    Any(Vec<Vec<SearchCondition>>),
}

/// Where in a statement a pattern is looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SearchPlace {
    /// `hyp:`, `concl:`, or neither; `at_head` for `head:`, `headhyp:` and `headconcl:`.
    Within { hypotheses: bool, conclusion: bool, at_head: bool },
    /// All that follows some of the hypotheses, as for `SearchPattern`.
    Ending,
    /// A side of the final equation, as for `SearchRewrite`.
    Side,
}

/// A part of the state, shown whole.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Listing {
    /// `Print All`, or `Inspect` with its count.
    Declarations(Option<u32>),
    Libraries,
    Ltac(Qualid),
    /// `Print Scope`, or without a name `Print Scopes`.
    Scopes(Option<Ident>),
    /// `Print Custom Grammar`, or without a name `Print Grammar constr`.
    Grammar(Option<Ident>),
    /// `Print Visibility`
    VisibleNotations,
    /// `Print HintDb`, or without a name `Print Hint *`.
    Hints(Option<Ident>),
    /// `Print Hint head`
    HintsFor(Qualid),
    RewriteRules(Ident),
    Coercions,
    /// `Print Graph`
    CoercionGraph,
    /// `Print Classes`
    CoercionClasses,
    CanonicalProjections,
    TypeClasses,
    Instances(Qualid),
    /// `Show Match`
    MatchTemplate(Qualid),
    /// `Test`, with the words of the name joined by single spaces.
    Option(Name),
    Table(OptionTable),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Shown {
    /// `Show` or `Show 2`
    Goals(Option<u32>),
    NamedGoal(Ident),
    Proof,
    /// `Guarded`
    Guards,
    Existentials,
    /// The name that `intro` would choose, or with `all` those of `intros`.
    Intros {
        all: bool,
    },
}
