//! Sentences: commands, and the steps of a proof.
//!
//! Where Rocq accepts a name or a notation (`Opaque "+"`), the tree has an [`Expr`] as for
//! [`super::ArgKind::Reference`].

use super::{
    Binder, BinderKind, BinderName, Expr, Ident, ImportFilter, ImportKind, LevelExpr, LoadPathEntry, Modifier, Module,
    ModuleExpr, Name, NotationDeclaration, Orientation, Qualid, Query, RecursionOrder, Reduction, Require, Selector,
    Span, Tactic, TacticNotation,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sentence {
    /// Outermost first.
    pub controls: Vec<Control>,
    /// The prefixes `Local`, `Global`, `Program`, `Polymorphic`, … are here as `local`, `global`, `program`,
    /// `polymorphic`, …, and so is the `Export` of `Export Set`.
    pub attributes: Vec<Attribute>,
    /// The universes that the declared names bind, as in `Definition f@{u v}`.
    pub universes: Vec<Ident>,
    pub command: Command,
    #[serde(skip)]
    pub span: Span,
}

impl Sentence {
    pub fn has_attribute(&self, name: &str) -> bool {
        self.attributes.iter().any(|attribute| attribute.name.name == name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Control {
    Fail,
    Succeed,
    Time,
    Timeout(u32),
}

/// `name`, `name = value` or `name(nested)`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attribute {
    pub name: Ident,
    pub value: Option<String>,
    pub nested: Vec<Attribute>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Command {
    Definition(Definition),
    /// Several statements are mutual: `Theorem a : A with b : B`.
    Theorem {
        kind: TheoremKind,
        statements: Vec<Statement>,
    },
    Goal(Expr),
    /// `Fixpoint` or `CoFixpoint`; `Let Fixpoint` has the attribute `let`.
    Fixpoint {
        corecursive: bool,
        functions: Vec<FixpointDefinition>,
    },
    Inductive {
        kind: InductiveKind,
        types: Vec<InductiveDefinition>,
    },
    Instance(Instance),
    DeclareInstance(Instance),
    AddRelation(Box<AddRelation>),
    AddMorphism(AddMorphism),
    AddRing(AddRing),
    ExistingInstances {
        names: Vec<Qualid>,
        priority: Option<u32>,
    },
    ExistingClass(Qualid),
    Context(Vec<Binder>),
    Assumption {
        kind: AssumptionKind,
        groups: Vec<AssumptionGroup>,
    },
    /// `Scheme a := … with b := …`
    Scheme(Vec<Scheme>),
    CombinedScheme {
        name: Ident,
        schemes: Vec<Ident>,
    },
    /// `Scheme Equality for t`, or `Scheme Boolean Equality for t` when not `decides`.
    EqualityScheme {
        inductive: Qualid,
        decides: bool,
    },
    /// `Derive Inversion name with statement Sort sort`, and its kin.
    DeriveInversion {
        name: Ident,
        form: InversionForm,
        statement: Expr,
        sort: Option<Expr>,
    },
    /// `Coercion name : source >-> target`. `Coercion f := …` is a [`Command::Definition`].
    Coercion {
        name: Qualid,
        classes: Option<(CoercionClass, CoercionClass)>,
    },

    IdentityCoercion {
        name: Ident,
        source: CoercionClass,
        target: CoercionClass,
    },
    /// `Canonical Structure s := …` is a [`Command::Definition`].
    Canonical(Qualid),
    Obligation(ObligationCommand),
    Proof {
        using: Option<SectionSubset>,
        with: Option<Tactic>,
    },
    /// `Proof term.`
    ProofTerm(Expr),
    Qed,
    /// `Save name` or `Defined name`, which end a proof under a new name. The sentence's class tells them apart.
    Save(Ident),
    Defined,
    Admitted,
    Abort,
    /// `selector: tactic.`; with `...` at its end, `use_default` is set.
    Tactic {
        selector: Option<Selector>,
        tactic: Tactic,
        use_default: bool,
    },
    /// `-`, `++`, `***`, …
    Bullet(Name),
    /// `{` or `2: {`
    OpenBrace(Option<Selector>),
    CloseBrace,
    Unshelve,
    /// `Focus 2`, which ends by itself once that goal is solved.
    Focus(u32),
    Unfocus,
    /// Fails unless every goal is under focus.
    Unfocused,
    /// `Undo 2`
    Undo(u32),
    Restart,

    Section(Ident),
    Module(Module),
    /// `Include A <+ B`
    Include(Vec<ModuleExpr>),
    End(Ident),
    Require(Require),
    /// `Load name`, which runs the sentences of another script here.
    Load(String),
    AddLoadPath(LoadPathEntry),
    /// `Import` or `Export`
    Import {
        kind: ImportKind,
        modules: Vec<Qualid>,
        filter: ImportFilter,
    },

    /// `Notation`, or `Infix` rewritten to the `Notation` that it stands for.
    Notation(NotationDeclaration),
    /// `Reserved Notation` or `Reserved Infix`
    ReservedNotation {
        notation: String,
        modifiers: Vec<Modifier>,
    },
    /// `Notation name params := body`
    Abbreviation {
        name: Ident,
        params: Vec<Ident>,
        body: Expr,
        modifiers: Vec<Modifier>,
    },
    /// `Number Notation ty parser printer : scope`, or `String Notation` when `string`.
    LiteralNotation {
        string: bool,
        ty: Qualid,
        parser: Qualid,
        printer: Qualid,
        scope: Ident,
    },
    DeclareScope(Ident),
    OpenScope(Ident),
    CloseScope(Ident),
    DelimitScope {
        scope: Ident,
        key: Ident,
    },
    UndelimitScope(Ident),
    BindScope {
        scope: Ident,
        classes: Vec<CoercionClass>,
    },
    DeclareCustomEntry(Ident),
    Arguments(Arguments),
    ImplicitTypes(Vec<(Vec<Ident>, Expr)>),
    Generalizable(Generalizable),
    /// `Set` or `Unset`; the words of the name are joined by single spaces.
    SetOption {
        name: Name,
        value: OptionValue,
    },
    /// `Add Printing Let t` and its kin, or `Remove` when not `is_added`. An entry is a name or a string.
    TableEntries {
        table: OptionTable,
        is_added: bool,
        entries: Vec<Expr>,
    },
    /// `Strategy level [names] …`, each group with whether its level is any but `opaque`.
    Strategy(Vec<(bool, Vec<Expr>)>),
    DeclareReduction(Ident, Reduction),
    Universes(Vec<Ident>),
    /// `Constraint a < b, b <= c, c = d`. An equation comes as two inequalities, and the flag marks a strict one.
    Constraints(Vec<(LevelExpr, bool, LevelExpr)>),
    /// `Collection name := subset`
    Collection(Ident, SectionSubset),
    /// `Transparent`, or `Opaque` when not `transparent`.
    Transparency {
        transparent: bool,
        names: Vec<Expr>,
    },

    /// `Typeclasses Opaque` is a [`Hint::Transparency`] in `typeclass_instances`.
    Hint {
        hint: Hint,
        databases: Vec<Ident>,
    },
    CreateHintDb {
        name: Ident,
        discriminated: bool,
    },
    RemoveHints {
        names: Vec<Qualid>,
        databases: Vec<Ident>,
    },
    Ltac(Vec<LtacDefinition>),
    TacticNotation(TacticNotation),

    /// A command that prints, on the goal that the selector names.
    Query {
        selector: Option<Selector>,
        query: Query,
    },
    /// Valid Rocq that has no tree here, by its leading words.
    Unsupported(Name),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DefinitionKind {
    Definition,
    Example,
    Let,
    Coercion,
    Canonical,
    SubClass,
}

/// `Definition name binders : ty := Eval reduction in body`; without a body it opens a proof.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Definition {
    pub kind: DefinitionKind,
    pub name: Ident,
    pub binders: Vec<Binder>,
    pub ty: Option<Expr>,
    pub reduction: Option<Reduction>,
    pub body: Option<Expr>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TheoremKind {
    Theorem,
    Lemma,
    Fact,
    Remark,
    Corollary,
    Proposition,
    Property,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Statement {
    pub name: Ident,
    pub binders: Vec<Binder>,
    pub ty: Expr,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FixpointDefinition {
    pub name: Ident,
    pub binders: Vec<Binder>,
    pub order: Option<RecursionOrder>,
    pub ty: Option<Expr>,
    pub body: Option<Expr>,
    /// The `where` clause.
    pub notations: Vec<NotationDeclaration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum InductiveKind {
    Inductive,
    Variant,
    CoInductive,
    /// `Record` or `Structure`
    Record,
    Class,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct InductiveDefinition {
    /// `Record > name`, whose constructor is a coercion.
    pub coercion: bool,
    pub name: Ident,
    pub params: Vec<Binder>,
    /// How many of `params` stand before a bar, if there is one.
    pub uniform: Option<usize>,
    pub ty: Option<Expr>,
    pub body: InductiveBody,
    /// The `where` clause.
    pub notations: Vec<NotationDeclaration>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum InductiveBody {
    /// Also the single method of a definitional class.
    Constructors(Vec<Constructor>),
    Record {
        constructor: Option<Ident>,
        fields: Vec<Field>,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Constructor {
    pub name: Ident,
    pub binders: Vec<Binder>,
    /// Declared with `:>`.
    pub coercion: bool,
    pub ty: Option<Expr>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Field {
    pub attributes: Vec<Attribute>,
    pub name: BinderName,
    pub binders: Vec<Binder>,
    /// Declared with `:>`.
    pub coercion: bool,
    /// Declared with `::`.
    pub instance: bool,
    pub ty: Option<Expr>,
    pub value: Option<Expr>,
    pub priority: Option<u32>,
    pub notations: Vec<NotationDeclaration>,
}

/// `Instance name binders : ty | priority := body`. A body `{ f := t; … }` is a record literal.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Instance {
    pub name: Option<Ident>,
    pub binders: Vec<Binder>,
    pub ty: Expr,
    pub priority: Option<u32>,
    pub body: Option<Expr>,
    /// The body is written in plain braces, so missing fields become goals.
    pub braces: bool,
}

/// A command about the obligations of the program that `of` names. `with` gives a tactic.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ObligationCommand {
    /// `Next Obligation`, `Final Obligation` or `Obligation n`
    Prove {
        choice: ObligationChoice,
        program: Option<Ident>,
        with: Option<Tactic>,
    },
    /// `Solve Obligation n`, or `Solve Obligations` and `Solve All Obligations`
    Solve {
        number: Option<u32>,
        program: Option<Ident>,
        with: Option<Tactic>,
    },
    Admit(Option<Ident>),
    /// `Obligations`
    Show(Option<Ident>),
    Preterm(Option<Ident>),
    /// `Obligation Tactic := …`
    SetTactic(Tactic),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ObligationChoice {
    Next,
    Final,
    Numbered(u32),
}

/// `Add Ring name : theory (setoid equivalence extensionality)`
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct AddRing {
    pub name: Ident,
    pub theory: Expr,
    pub setoid: Option<[Expr; 2]>,
}

/// `Add Parametric Relation binders : carrier relation reflexivity proved by … as name`
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct AddRelation {
    pub binders: Vec<Binder>,
    pub carrier: Expr,
    pub relation: Expr,
    /// Of reflexivity, symmetry and transitivity.
    pub proofs: [Option<Expr>; 3],
    pub name: Ident,
}

/// `Add Parametric Morphism binders : function with signature signature as name`
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct AddMorphism {
    pub binders: Vec<Binder>,
    pub function: Expr,
    pub signature: Expr,
    pub name: Ident,
}

/// Each includes its plural.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AssumptionKind {
    Axiom,
    Parameter,
    /// `Parameter Inline`
    InlineParameter,
    Conjecture,
    Variable,
    Hypothesis,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct AssumptionGroup {
    pub names: Vec<Ident>,
    /// Declared with `:>`.
    pub coercion: bool,
    pub ty: Expr,
}

/// Which of the inversion tactics a derived lemma stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InversionForm {
    pub is_dependent: bool,
    pub clears: bool,
}

/// `name := Induction for inductive Sort sort`
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scheme {
    pub name: Option<Ident>,
    pub kind: SchemeKind,
    pub inductive: Qualid,
    pub sort: Expr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SchemeKind {
    Induction,
    Minimality,
    Elimination,
    Case,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum CoercionClass {
    Funclass,
    Sortclass,
    Named(Qualid),
}

/// The argument of `Proof using`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum SectionSubset {
    /// `All` comes as a name.
    Names(Vec<Ident>),
    /// `Type`
    Type,
    /// `subset*`
    ForwardClosure(Box<SectionSubset>),
    /// `-subset`
    Complement(Box<SectionSubset>),
    Union(Box<SectionSubset>, Box<SectionSubset>),
    Difference(Box<SectionSubset>, Box<SectionSubset>),
}

/// `Arguments name specs, more, more : flags`
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Arguments {
    pub name: Expr,
    pub specs: Vec<ArgumentSpec>,
    /// How many arguments stand before `/`.
    pub slash: Option<usize>,
    /// How many arguments stand before `&`.
    pub ampersand: Option<usize>,
    /// Further choices of implicit arguments, after commas.
    pub alternatives: Vec<Vec<ArgumentSpec>>,
    pub flags: Vec<ArgumentsFlag>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ArgumentSpec {
    pub name: BinderName,
    pub kind: BinderKind,
    /// Marked `!`.
    pub bang: bool,
    /// The delimiter after `%`.
    pub scope_key: Option<Ident>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ArgumentsFlag {
    SimplNever,
    SimplNomatch,
    DefaultImplicits,
    ClearImplicits,
    ClearScopes,
    ClearBidirectionalityHint,
    Rename,
    Assert,
    ExtraScopes,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Generalizable {
    All,
    None,
    Variables(Vec<Ident>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OptionValue {
    On,
    /// `Unset`
    Off,
    Integer(i64),
    String(String),
}

/// The options whose value is a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum OptionTable {
    PrintingLet,
    PrintingIf,
    PrintingRecord,
    PrintingConstructor,
    PrintingCoercion,
    SearchBlacklist,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Hint {
    /// `Hint Resolve -> terms | cost pattern`
    Resolve {
        orientation: Option<Orientation>,
        terms: Vec<Expr>,
        cost: Option<u32>,
        pattern: Option<Expr>,
    },
    Immediate(Vec<Expr>),
    Constructors(Vec<Qualid>),
    Unfold(Vec<Qualid>),
    Extern {
        cost: u32,
        pattern: Option<Expr>,
        tactic: Tactic,
    },
    Rewrite {
        orientation: Orientation,
        terms: Vec<Expr>,
        using: Option<Tactic>,
    },
    Transparency {
        transparent: bool,
        names: Vec<Qualid>,
    },
    /// `Hint Constants Opaque` and its kin, or `Hint Variables` when `of_variables`.
    DefaultTransparency {
        of_variables: bool,
        transparent: bool,
    },
    /// `Hint Mode name + ! -`, with one of those characters per argument.
    Mode {
        name: Qualid,
        modes: Vec<char>,
    },
}

/// `name params := body`, or `::=` when `redefine`. The parameters become a `fun` in the body.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LtacDefinition {
    pub name: Qualid,
    pub redefine: bool,
    pub body: Tactic,
    /// All of it as it is written, for `Print Ltac`.
    #[serde(skip)]
    pub text: String,
}
