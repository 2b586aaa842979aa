//! The leading words of commands. They are not reserved: they mean something only at the start of a sentence.

use super::Terminal::{self, Assumption, Inductive, OfName, OfReference, OfTerm, Plain, Symbol, Theorem};
use crate::{
    AssumptionKind, Command, DefinitionKind, ImportKind, InductiveKind, ModuleKind, Query, SentenceClass, TheoremKind,
};

/// The attribute that the word `prefix` stands for when `next` follows it.
pub(crate) fn prefix_attribute(prefix: &str, next: Option<&str>) -> Option<&'static str> {
    Some(match (prefix, next?) {
        ("Local", _) => "local",
        ("Global", _) => "global",
        ("Program", _) => "program",
        ("Polymorphic", _) => "polymorphic",
        ("Monomorphic", _) => "monomorphic",
        ("Cumulative", _) => "cumulative",
        ("NonCumulative", _) => "noncumulative",
        ("Private", _) => "private",
        ("Export", "Set" | "Unset") => "export",
        ("Let", "Fixpoint" | "CoFixpoint") => "let",
        _ => return None,
    })
}

/// The class of a sentence without controls or attributes.
pub(crate) fn class<'a>(mut words: impl Iterator<Item = &'a str> + Clone) -> SentenceClass {
    let Some((spelling, terminal)) = find(words.clone()) else { return SentenceClass::Step };
    match (spelling.split(' ').next(), terminal) {
        (_, None) => SentenceClass::Command,
        (Some("Proof"), _) if matches!(words.nth(1), Some("." | "using" | "with")) => SentenceClass::Proof,
        (Some("Proof"), _) => SentenceClass::ProofTerm,
        (Some("Qed"), _) => SentenceClass::Qed,
        (Some("Defined"), _) => SentenceClass::Defined,
        (Some("Admitted"), _) => SentenceClass::Admitted,
        (Some("Abort"), _) => SentenceClass::Abort,
        (Some("Unshelve"), _) => SentenceClass::Step,
        (Some("About" | "Check" | "Compute" | "Eval" | "Guarded" | "Locate" | "Print" | "Search" | "Show"), _) => {
            SentenceClass::Query
        }
        _ => SentenceClass::Command,
    }
}

/// The longest run of leading words that names a command, and its terminal unless the command is unsupported.
pub(super) fn find<'a>(mut words: impl Iterator<Item = &'a str> + Clone) -> Option<(&'static str, Option<Terminal>)> {
    let first = words.next().filter(|word| word.starts_with(|initial: char| initial.is_ascii_uppercase()))?;
    let matches = |spelling: &str| {
        spelling.strip_prefix(first).is_some_and(|rest| match rest.strip_prefix(' ') {
            Some(rest) => rest.split(' ').eq(words.clone().take(rest.split(' ').count())),
            None => rest.is_empty(),
        })
    };
    let supported = SUPPORTED.iter().filter(|(spelling, _)| matches(spelling));
    let unsupported = UNSUPPORTED.iter().filter(|spelling| matches(spelling));
    supported
        .map(|(spelling, terminal)| (*spelling, Some(terminal.clone())))
        .chain(unsupported.map(|spelling| (*spelling, None)))
        .max_by_key(|(spelling, _)| spelling.len())
}

pub(super) fn query(query: Query) -> Command {
    Command::Query { selector: None, query }
}

static SUPPORTED: &[(&str, Terminal)] = &[
    ("Definition", Terminal::Definition(DefinitionKind::Definition)),
    ("Example", Terminal::Definition(DefinitionKind::Example)),
    ("Let", Terminal::Definition(DefinitionKind::Let)),
    ("Theorem", Theorem(TheoremKind::Theorem)),
    ("Lemma", Theorem(TheoremKind::Lemma)),
    ("Fact", Theorem(TheoremKind::Fact)),
    ("Remark", Theorem(TheoremKind::Remark)),
    ("Corollary", Theorem(TheoremKind::Corollary)),
    ("Proposition", Theorem(TheoremKind::Proposition)),
    ("Property", Theorem(TheoremKind::Property)),
    ("Goal", OfTerm(Command::Goal)),
    ("Fixpoint", Terminal::Fixpoint(false)),
    ("CoFixpoint", Terminal::Fixpoint(true)),
    ("Inductive", Inductive(InductiveKind::Inductive)),
    ("Variant", Inductive(InductiveKind::Variant)),
    ("CoInductive", Inductive(InductiveKind::CoInductive)),
    ("Record", Inductive(InductiveKind::Record)),
    ("Structure", Inductive(InductiveKind::Record)),
    ("Class", Inductive(InductiveKind::Class)),
    ("Instance", Symbol("Instance")),
    ("Existing Instance", Symbol("Existing Instance")),
    ("Existing Instances", Symbol("Existing Instance")),
    ("Existing Class", Symbol("Existing Class")),
    ("Context", Symbol("Context")),
    ("Axiom", Assumption(AssumptionKind::Axiom)),
    ("Axioms", Assumption(AssumptionKind::Axiom)),
    ("Parameter", Assumption(AssumptionKind::Parameter)),
    ("Parameter Inline", Assumption(AssumptionKind::InlineParameter)),
    ("Parameters", Assumption(AssumptionKind::Parameter)),
    ("Conjecture", Assumption(AssumptionKind::Conjecture)),
    ("Conjectures", Assumption(AssumptionKind::Conjecture)),
    ("Variable", Assumption(AssumptionKind::Variable)),
    ("Variables", Assumption(AssumptionKind::Variable)),
    ("Hypothesis", Assumption(AssumptionKind::Hypothesis)),
    ("Hypotheses", Assumption(AssumptionKind::Hypothesis)),
    ("Scheme", Symbol("Scheme")),
    ("Combined Scheme", Symbol("Combined Scheme")),
    ("Add Morphism", Symbol("Add Morphism")),
    ("Add Parametric Morphism", Symbol("Add Parametric Morphism")),
    ("Add Parametric Relation", Symbol("Add Parametric Relation")),
    ("Add Relation", Symbol("Add Relation")),
    ("Coercion", Symbol("Coercion")),
    ("Identity Coercion", Symbol("Identity Coercion")),
    ("Canonical", Symbol("Canonical")),
    ("Canonical Structure", Symbol("Canonical")),
    ("Declare Instance", Symbol("Declare Instance")),
    ("Admit Obligations", Terminal::Obligation),
    ("Final Obligation", Terminal::Obligation),
    ("Next Obligation", Terminal::Obligation),
    ("Obligation", Terminal::Obligation),
    ("Obligations", Terminal::Obligation),
    ("Preterm", Terminal::Obligation),
    ("Solve All Obligations", Terminal::Obligation),
    ("Solve Obligation", Terminal::Obligation),
    ("Solve Obligations", Terminal::Obligation),
    ("Proof", Symbol("Proof")),
    ("Qed", Plain(|()| Command::Qed)),
    ("Defined", Plain(|()| Command::Defined)),
    ("Admitted", Plain(|()| Command::Admitted)),
    ("Abort", Plain(|()| Command::Abort)),
    ("Abort All", Plain(|()| Command::Abort)),
    ("Unshelve", Plain(|()| Command::Unshelve)),
    ("Section", OfName(Command::Section)),
    ("End", OfName(Command::End)),
    ("Module", Terminal::Module(ModuleKind::Module)),
    ("Module Type", Terminal::Module(ModuleKind::Type)),
    ("Declare Module", Terminal::Module(ModuleKind::Declared)),
    ("Include", Symbol("Include")),
    ("From", Symbol("From")),
    ("Require", Symbol("Require")),
    ("Import", Terminal::Import(ImportKind::Import)),
    ("Export", Terminal::Import(ImportKind::Export)),
    ("Notation", Symbol("Notation")),
    ("Infix", Symbol("Infix")),
    ("Reserved Notation", Symbol("Reserved Notation")),
    ("Reserved Infix", Symbol("Reserved Infix")),
    ("Number Notation", Terminal::LiteralNotation(false)),
    ("String Notation", Terminal::LiteralNotation(true)),
    ("Declare Scope", OfName(Command::DeclareScope)),
    ("Open Scope", OfName(Command::OpenScope)),
    ("Close Scope", OfName(Command::CloseScope)),
    ("Delimit Scope", Symbol("Delimit Scope")),
    ("Undelimit Scope", OfName(Command::UndelimitScope)),
    ("Bind Scope", Symbol("Bind Scope")),
    ("Declare Custom Entry", OfName(Command::DeclareCustomEntry)),
    ("Arguments", Symbol("Arguments")),
    ("Implicit Type", Symbol("Implicit Types")),
    ("Implicit Types", Symbol("Implicit Types")),
    ("Generalizable All Variables", Plain(|()| Command::Generalizable(crate::Generalizable::All))),
    ("Generalizable No Variables", Plain(|()| Command::Generalizable(crate::Generalizable::None))),
    ("Generalizable Variable", Symbol("Generalizable Variables")),
    ("Generalizable Variables", Symbol("Generalizable Variables")),
    ("Set", Symbol("Set")),
    ("Unset", Symbol("Unset")),
    ("Opaque", Terminal::Transparency(false)),
    ("Transparent", Terminal::Transparency(true)),
    ("Typeclasses Opaque", Terminal::ClassTransparency(false)),
    ("Typeclasses Transparent", Terminal::ClassTransparency(true)),
    ("Hint Resolve", Symbol("Hint Resolve")),
    ("Hint Immediate", Symbol("Hint Immediate")),
    ("Hint Extern", Symbol("Hint Extern")),
    ("Hint Rewrite", Symbol("Hint Rewrite")),
    ("Hint Mode", Symbol("Hint Mode")),
    ("Hint Constructors", Terminal::HintOfNames(crate::Hint::Constructors)),
    ("Hint Unfold", Terminal::HintOfNames(crate::Hint::Unfold)),
    ("Hint Opaque", Terminal::HintOfNames(|names| crate::Hint::Transparency { transparent: false, names })),
    ("Hint Transparent", Terminal::HintOfNames(|names| crate::Hint::Transparency { transparent: true, names })),
    ("Create HintDb", Symbol("Create HintDb")),
    ("Remove Hints", Symbol("Remove Hints")),
    ("Ltac", Symbol("Ltac")),
    ("Tactic Notation", Symbol("Tactic Notation")),
    ("Check", OfTerm(|term| query(Query::Check(term)))),
    ("Compute", OfTerm(|term| query(Query::Compute(term)))),
    ("Eval", Symbol("Eval")),
    ("Print", OfReference(|name| query(Query::Print(name)))),
    ("Print Term", OfReference(|name| query(Query::Print(name)))),
    ("Print Module", OfReference(|name| query(Query::PrintModule(name)))),
    ("Print Module Type", OfReference(|name| query(Query::PrintModuleType(name)))),
    ("Guarded", Plain(|()| query(Query::Guarded))),
    ("Print Assumptions", OfReference(|name| query(Query::PrintAssumptions(name)))),
    ("About", OfReference(|name| query(Query::About(name)))),
    ("Locate", OfReference(|name| query(Query::Locate(name)))),
    ("Locate Term", OfReference(|name| query(Query::Locate(name)))),
    ("Search", Symbol("Search")),
    ("Show", Symbol("Show")),
    ("Show Proof", Plain(|()| query(Query::ShowProof))),
];

#[rustfmt::skip]
static UNSUPPORTED: &[&str] = &[
    "Add", "Add Field", "Add LoadPath",
    "Add Ring", "Add Setoid", "Attributes", "Back", "BackTo", "Cd",
    "Collection", "Comments", "Constraint", "Debug", "Declare", "Declare ML Module",
    "Declare Reduction", "Derive", "Disable Notation", "Drop", "Enable Notation", "Equations", "Extract", "Extraction",
    "Focus", "Format Notation", "Function", "Functional Case", "Functional Scheme",
    "Generate graph", "Hint Constants", "Hint Cut", "Hint Variables", "Hint View",
    "Include Type", "Info", "Inspect", "Instructions", "Load", "Locate File", "Locate Library", "Locate Ltac",
    "Locate Module", "Ltac2", "Optimize", "Prenex Implicits",
    "Primitive", "Print All", "Print Canonical", "Print Classes", "Print Coercion", "Print Coercions", "Print Custom",
    "Print Debug", "Print Extraction", "Print Fields", "Print Firstorder", "Print Grammar", "Print Graph", "Print Hint",
    "Print HintDb", "Print Implicit", "Print Instances", "Print Keywords", "Print Libraries", "Print LoadPath",
    "Print Ltac", "Print ML", "Print Namespace", "Print Notation", "Print Opaque", "Print Options",
    "Print Registered", "Print Rewrite", "Print Rings", "Print Scope", "Print Scopes", "Print Section", "Print Sorted",
    "Print Strategies", "Print Strategy", "Print Table", "Print Tables", "Print Transparent", "Print TypeClasses",
    "Print Typing", "Print Universes", "Print Visibility", "Profile", "Proof Mode", "Pwd", "Quit",
    "Recursive Extraction", "Redirect", "Register", "Remove", "Reset", "Restart", "Rewrite Rule", "Rewrite Rules",
    "Save", "Scheme Boolean", "Scheme Equality", "SearchHead", "SearchPattern", "SearchRewrite", "Separate Extraction",
    "Show Conjectures", "Show Existentials", "Show Extraction", "Show Goal", "Show Intro", "Show Intros", "Show Lia",
    "Show Ltac", "Show Match", "Show Obligation", "Show Universes", "Show Zify",
    "Strategy", "SubClass", "Symbol", "Symbols", "Test", "Type",
    "Typeclasses eauto", "Undo", "Unfocus", "Unfocused", "Universe", "Universes", "Validate Proof",
];
