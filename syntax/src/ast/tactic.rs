//! Ltac and the arguments of tactics, generic in the type `T` of terms.
//!
//! The parser knows no primitive tactic. Each is a [`crate::TacticRule`] made from a pattern, which is also its key:
//!
//! ```text
//! apply <constr_with_bindings,+> <in_as>
//! auto <natural?> [using <constr,+>] <hint_databases>
//! ```
//!
//! Items are separated by spaces. A word or a symbol stands for itself; quote a bracket as `'['`. Every other item
//! gives one [`Arg`]:
//!
//! | Item | Gives |
//! | --- | --- |
//! | `<kind>` | the variant that [`ArgKind`] names for it |
//! | `<kind?>` | [`Arg::Optional`] |
//! | `<kind*>`, `<kind+>`, `<kind,*>`, `<kind,+>` | [`Arg::List`]; the last two are separated by commas |
//! | `[items]` | [`Arg::Optional`] of the group's argument, or of an [`Arg::List`] if it has none or several |
//!
//! Rules may share their first word. The longest match wins; of two equally long, the one that matched more words,
//! symbols, `<typed>` and `<definition>` items; and then the later rule.

use super::{BinderName, Expr, Ident, Name, Qualid, Span};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Cloning is cheap: closures and choice points keep the tactics that they have yet to run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tactic<T = Expr> {
    pub kind: Arc<TacticKind<T>>,
    #[serde(skip)]
    pub span: Span,
}

impl<T> Tactic<T> {
    pub fn new(kind: TacticKind<T>, span: Span) -> Tactic<T> {
        Tactic { kind: Arc::new(kind), span }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum TacticKind<T = Expr> {
    /// A primitive tactic or a `Tactic Notation`.
    Primitive {
        key: Name,
        args: Vec<Arg<T>>,
    },
    /// `first; second`
    Then(Box<Tactic<T>>, Box<Tactic<T>>),
    /// `first; [ … | … ]`, dispatching for each goal on its own subgoals.
    ThenDispatch(Box<Tactic<T>>, Dispatch<T>),
    /// `[> … | … ]`, dispatching on all goals under focus.
    Dispatch(Dispatch<T>),
    /// `a || b`
    OrElse(Box<Tactic<T>>, Box<Tactic<T>>),
    /// `a + b`
    Plus(Box<Tactic<T>>, Box<Tactic<T>>),
    First(Vec<Tactic<T>>),
    Solve(Vec<Tactic<T>>),
    Try(Box<Tactic<T>>),
    Repeat(Box<Tactic<T>>),
    Progress(Box<Tactic<T>>),
    Once(Box<Tactic<T>>),
    ExactlyOnce(Box<Tactic<T>>),
    Time(Box<Tactic<T>>),
    Do(IntOrVar, Box<Tactic<T>>),
    Timeout(IntOrVar, Box<Tactic<T>>),
    /// `abstract tactic using name`
    Abstract(Box<Tactic<T>>, Option<Ident>),
    /// `only selector: tactic`
    Only(Selector, Box<Tactic<T>>),
    TryIf {
        condition: Box<Tactic<T>>,
        then_branch: Box<Tactic<T>>,
        else_branch: Box<Tactic<T>>,
    },
    /// The parameters of a binding become a [`TacticKind::Fun`].
    Let {
        recursive: bool,
        bindings: Vec<(BinderName, Tactic<T>)>,
        body: Box<Tactic<T>>,
    },
    Fun {
        params: Vec<BinderName>,
        body: Box<Tactic<T>>,
    },
    /// A name with zero or more arguments. A bare name among the arguments is a `Call` without arguments, which may
    /// turn out to name a term; any other term is a [`TacticKind::Term`]; `ltac:(t)` is a [`TacticKind::Quote`].
    Call {
        head: Qualid,
        args: Vec<Tactic<T>>,
    },
    /// A call of an `Ltac` definition or a `Tactic Notation`, once its name is resolved. The parser never makes one.
    Defined {
        definition: T,
        args: Vec<Arg<T>>,
    },
    /// A tactic of Rocq that quod lacks. A definition may mention it, and running it is an error. The parser never
    /// makes one.
    Lacking(Name),
    /// `ltac:(tactic)`
    Quote(Box<Tactic<T>>),
    MatchGoal {
        mode: MatchMode,
        reverse: bool,
        arms: Vec<GoalArm<T>>,
    },
    Match {
        mode: MatchMode,
        subject: Box<Tactic<T>>,
        arms: Vec<TermArm<T>>,
    },
    Idtac(Vec<Message>),
    /// `fail`, or `gfail` when `global`.
    Fail {
        global: bool,
        level: Option<IntOrVar>,
        message: Vec<Message>,
    },
    /// `constr:(t)` and its kin, or a term given as an argument.
    Term(TermMode, T),
    /// `eval reduction in term`
    Eval(Reduction<T>, T),
    /// `type of term`
    TypeOf(T),
    /// `type_term term`
    TypeTerm(T),
    /// `context C [term]`
    Context(Ident, T),
    /// `fresh "H" x`
    Fresh(Vec<Message>),
    /// `numgoals`
    NumGoals,
    Integer(i64),
    /// `ipattern:(pattern)`, or `ident:(x)`
    IntroPattern(IntroPattern<T>),
    /// `()`
    Unit,
}

/// `[ a | b | repeated .. | y | z ]`. An empty branch is `idtac`; without `..`, all branches are in `first`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Dispatch<T = Expr> {
    pub first: Vec<Tactic<T>>,
    pub repeated: Option<Box<Tactic<T>>>,
    pub last: Vec<Tactic<T>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TermMode {
    Constr,
    OpenConstr,
    Uconstr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MatchMode {
    Match,
    Lazy,
    Multi,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum MatchPattern<T = Expr> {
    Term(T),
    /// `context name [pattern]`
    Context(Option<Ident>, T),
}

/// `pattern => body`; the pattern `_` is a hole.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TermArm<T = Expr> {
    pub pattern: MatchPattern<T>,
    pub body: Tactic<T>,
}

/// `hypotheses |- conclusion => body`; the arm `_` has no hypotheses and a hole for conclusion.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GoalArm<T = Expr> {
    pub hypotheses: Vec<HypothesisPattern<T>>,
    pub conclusion: MatchPattern<T>,
    pub body: Tactic<T>,
}

/// `name : ty` or `name := value : ty`; a type left out is a hole.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HypothesisPattern<T = Expr> {
    pub name: BinderName,
    pub value: Option<MatchPattern<T>>,
    pub ty: MatchPattern<T>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Message {
    String(String),
    Integer(i64),
    Ident(Ident),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum IntOrVar {
    Int(i64),
    Var(Ident),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Selector {
    /// `1, 3-5`: inclusive ranges, counted from 1. `2` is `[(2, 2)]`.
    Ranges(Vec<(u32, u32)>),
    /// `[name]`
    Named(Ident),
    /// `all` or `par`
    All,
    /// `!`
    Single,
}

/// The kinds of argument that a rule can ask for. In a pattern, each is spelt in snake case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ArgKind {
    /// [`Arg::Ident`]
    Ident,
    /// [`Arg::Ident`] that names a hypothesis.
    Hyp,
    /// [`Arg::Int`], without a sign.
    Natural,
    /// [`Arg::Int`]
    Integer,
    /// [`Arg::String`]
    String,
    /// [`Arg::Term`] at level 8.
    Constr,
    /// As `constr`; a `Tactic Notation` allows it holes.
    OpenConstr,
    /// As `constr`; a `Tactic Notation` leaves it untyped.
    Uconstr,
    /// [`Arg::Term`] at level 200.
    Lconstr,
    /// [`Arg::Term`] that is a name, or a notation such as `"+"%nat`, which comes as a string under a delimiter.
    Reference,
    /// [`Arg::WithBindings`]: `t with (x := u)`
    ConstrWithBindings,
    /// [`Arg::Bindings`]: what follows `with`.
    Bindings,
    /// [`Arg::Bindings`]: `with bindings`, or nothing.
    WithBindings,
    /// [`Arg::Hypothesis`]: a name or a number, as in `intros until 2`.
    QuantifiedHyp,
    /// [`Arg::IntroPattern`], any.
    IntroPattern,
    /// [`Arg::IntroPattern`] other than `*` and `**`.
    SimpleIntroPattern,
    /// [`Arg::Optional`] intro pattern: `as pattern`, or nothing.
    AsPattern,
    /// [`Arg::Optional`] intro pattern: `eqn:name`, or nothing.
    Eqn,
    /// [`Arg::Optional`] clause: `in …`, `at 1 2`, or nothing.
    Clause,
    /// [`Arg::InAs`]: `in H as p, H2`, or nothing.
    InAs,
    /// [`Arg::Optional`] tactic at level 3: `by tactic`, or nothing.
    ByTactic,
    /// [`Arg::Tactic`] at a level: `tactic0` to `tactic5`; `tactic` is `tactic5`.
    Tactic(u8),
    /// [`Arg::Orientation`]: `->`, `<-`, or nothing.
    Orientation,
    /// [`Arg::Rewrite`]: `<- !H`
    Rewrite,
    /// [`Arg::Induction`]: `x as p eqn:E in H, y using principle`
    InductionClauses,
    /// [`Arg::Destruction`]
    DestructionArg,
    /// [`Arg::Reduction`] with its leading word, as in `simpl f at 1` or `unfold f, g`. The rule
    /// `<reduction> <clause>` is tried for each such word.
    Reduction,
    /// [`Arg::Typed`]: `(x : T)`
    Typed,
    /// [`Arg::Definition`]: `(x := t)` or `(x binders := t)`
    Definition,
    /// `(f binders {struct x} : T)`: an [`Arg::List`] of an [`Arg::Typed`], and of the number of `x` if it is known.
    Callee,
    /// [`Arg::Occurrences`]: `at 1 2`, `at -1`, or nothing.
    Occurrences,
    /// [`Arg::Pattern`]: `t at 1 as x`, as `generalize` takes it.
    Generalization,
    /// [`Arg::Renaming`]: `a into b`
    Renaming,
    /// [`Arg::HintDatabases`]: `with a b`, `with *`, or nothing.
    HintDatabases,
    /// [`Arg::MoveLocation`]
    MoveLocation,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Arg<T = Expr> {
    Ident(Ident),
    Int(IntOrVar),
    String(String),
    Term(T),
    WithBindings(WithBindings<T>),
    Bindings(Bindings<T>),
    Hypothesis(QuantifiedHyp),
    IntroPattern(IntroPattern<T>),
    Clause(Clause),
    InAs(Vec<(Ident, Option<IntroPattern<T>>)>),
    Tactic(Tactic<T>),
    Orientation(Orientation),
    Rewrite(Rewrite<T>),
    Induction(InductionClauses<T>),
    Destruction(DestructionArg<T>),
    Reduction(Reduction<T>),
    Typed(Ident, T),
    /// Binders have become a `fun` in the term.
    Definition(Ident, T),
    Occurrences(Occurrences),
    Pattern {
        term: T,
        occurrences: Occurrences,
        name: Option<Ident>,
    },
    Renaming(Ident, Ident),
    HintDatabases(HintDatabases),
    MoveLocation(MoveLocation),
    Optional(Option<Box<Arg<T>>>),
    List(Vec<Arg<T>>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WithBindings<T = Expr> {
    pub term: T,
    pub bindings: Bindings<T>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Bindings<T = Expr> {
    None,
    /// `with a b`
    Positional(Vec<T>),
    /// `with (x := a) (2 := b)`
    Named(Vec<(QuantifiedHyp, T)>),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum QuantifiedHyp {
    Named(Ident),
    Index(u32),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct IntroPattern<T = Expr> {
    pub kind: IntroPatternKind<T>,
    #[serde(skip)]
    pub span: Span,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum IntroPatternKind<T = Expr> {
    /// `x`
    Name(Name),
    /// `?x`
    Fresh(Name),
    /// `?`
    Anonymous,
    /// `_`
    Wildcard,
    /// `*`
    Dependent,
    /// `**`
    All,
    /// `[a b | c]`; `[]` has one empty branch.
    Or(Vec<Vec<IntroPattern<T>>>),
    /// `(a, b)`; `(a & b & c)` is `(a, (b, c))`.
    And(Vec<IntroPattern<T>>),
    /// `->` or `<-`
    Rewrite(Orientation),
    /// `[= a b]`
    Injection(Vec<IntroPattern<T>>),
    /// `pattern%lemma`; in `p%f%g` the outer lemma is `f`, which applies first.
    Apply(T, Box<IntroPattern<T>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Orientation {
    LeftToRight,
    RightToLeft,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Occurrences {
    All,
    Only(Vec<IntOrVar>),
    AllBut(Vec<IntOrVar>),
}

impl Occurrences {
    /// Whether the occurrence `number`, counted from 1, is selected. Variables select nothing.
    pub fn contains(&self, number: usize) -> bool {
        let is_listed = |listed: &[IntOrVar]| listed.iter().any(|each| each.value() == Some(number as i64));
        match self {
            Occurrences::All => true,
            Occurrences::Only(listed) => is_listed(listed),
            Occurrences::AllBut(listed) => !is_listed(listed),
        }
    }

    /// The greatest number listed, or 0: there must be that many occurrences.
    pub fn greatest(&self) -> usize {
        let (Occurrences::Only(listed) | Occurrences::AllBut(listed)) = self else { return 0 };
        listed.iter().filter_map(|each| usize::try_from(each.value()?).ok()).max().unwrap_or(0)
    }
}

impl IntOrVar {
    pub fn value(self) -> Option<i64> {
        match self {
            IntOrVar::Int(value) => Some(value),
            IntOrVar::Var(_) => None,
        }
    }
}

/// Where a tactic acts. `in *` has no list of hypotheses and all of the conclusion; `at 1` has an empty list.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Clause {
    /// `None` is every hypothesis.
    pub hypotheses: Option<Vec<HypothesisLocation>>,
    /// `None` leaves the conclusion alone.
    pub conclusion: Option<Occurrences>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HypothesisLocation {
    pub name: Ident,
    pub part: HypothesisPart,
    pub occurrences: Occurrences,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HypothesisPart {
    Whole,
    /// `(type of H)`
    Type,
    /// `(value of H)`
    Value,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rewrite<T = Expr> {
    pub orientation: Orientation,
    pub multiplicity: Multiplicity,
    pub equation: WithBindings<T>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Multiplicity {
    /// `H`, `2 H`, `2!H`
    Exactly(u32),
    /// `2?H`
    AtMost(u32),
    /// `?H`
    ZeroOrMore,
    /// `!H`
    OneOrMore,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum DestructionArg<T = Expr> {
    /// A bare name, which may be a hypothesis, a quantified variable, an Ltac variable or a global.
    Ident(Ident),
    Index(u32),
    Term(WithBindings<T>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct InductionClauses<T = Expr> {
    pub clauses: Vec<InductionClause<T>>,
    pub using: Option<WithBindings<T>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct InductionClause<T = Expr> {
    pub subject: DestructionArg<T>,
    pub as_pattern: Option<IntroPattern<T>>,
    pub equation: Option<IntroPattern<T>>,
    pub clause: Option<Clause>,
}

/// A reduction strategy. The constants that it names are terms of the kind [`ArgKind::Reference`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reduction<T = Expr> {
    Red,
    Hnf,
    Simpl(ReductionFlags<T>, Option<(T, Occurrences)>),
    Cbn(ReductionFlags<T>),
    /// `cbv` or `compute`
    Cbv(ReductionFlags<T>),
    Lazy(ReductionFlags<T>),
    /// `vm_compute` or `native_compute`
    VmCompute(Option<(T, Occurrences)>),
    Unfold(Vec<(T, Occurrences)>),
    Fold(Vec<T>),
    Pattern(Vec<(T, Occurrences)>),
    /// One that `Declare Reduction` has named.
    Declared(Ident),
}

/// With no flag written, all are set; `iota` sets `matches`, `fix` and `cofix`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReductionFlags<T = Expr> {
    /// Only the head of the term is reduced.
    pub head: bool,
    pub beta: bool,
    pub matches: bool,
    pub fix: bool,
    pub cofix: bool,
    pub zeta: bool,
    pub delta: Delta<T>,
}

/// Which constants unfold: none is `Only([])`, all is `AllBut([])`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Delta<T = Expr> {
    Only(Vec<T>),
    AllBut(Vec<T>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum HintDatabases {
    /// `with *`
    All,
    /// Empty without `with`.
    Named(Vec<Ident>),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum MoveLocation {
    After(Ident),
    Before(Ident),
    Top,
    Bottom,
}
