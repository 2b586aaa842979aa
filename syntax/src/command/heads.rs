//! The leading words of commands. They are not reserved: they mean something only at the start of a sentence.

use super::Terminal::{self, Assumption, Inductive, OfName, OfReference, OfTerm, Plain, Read, Symbol, Theorem};
use crate::parser::Parser;
use crate::{
    AssumptionKind, Command, DefinitionKind, ImportKind, InductiveKind, Listing, Located, ModuleKind, Query,
    SearchPlace, SentenceClass, Shown, TheoremKind,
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
        (Some("Focus" | "Restart" | "Undo" | "Unfocus" | "Unfocused" | "Unshelve"), _) => SentenceClass::Step,
        (Some(word), _) if QUERIES.contains(&word) => SentenceClass::Query,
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

pub(super) fn listing(listing: Listing) -> Command {
    query(Query::Listing(listing))
}

/// The first words of the commands that only print.
#[rustfmt::skip]
const QUERIES: &[&str] = &[
    "About", "Check", "Compute", "Eval", "Guarded", "Inspect", "Locate", "Print", "Search", "SearchHead",
    "SearchPattern", "SearchRewrite", "Show", "Test", "Type",
];

static SUPPORTED: &[(&str, Terminal)] = &[
    ("Definition", Terminal::Definition(DefinitionKind::Definition)),
    ("Example", Terminal::Definition(DefinitionKind::Example)),
    ("Let", Terminal::Definition(DefinitionKind::Let)),
    ("SubClass", Terminal::Definition(DefinitionKind::SubClass)),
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
    ("Parameters", Assumption(AssumptionKind::Parameter)),
    ("Conjecture", Assumption(AssumptionKind::Conjecture)),
    ("Conjectures", Assumption(AssumptionKind::Conjecture)),
    ("Variable", Assumption(AssumptionKind::Variable)),
    ("Variables", Assumption(AssumptionKind::Variable)),
    ("Hypothesis", Assumption(AssumptionKind::Hypothesis)),
    ("Hypotheses", Assumption(AssumptionKind::Hypothesis)),
    ("Scheme", Symbol("Scheme")),
    ("Combined Scheme", Symbol("Combined Scheme")),
    ("Scheme Equality", Read(|parser| parser.equality_scheme(true))),
    ("Scheme Boolean Equality", Read(|parser| parser.equality_scheme(false))),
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
    ("Focus", Read(|parser| Ok(Command::Focus(parser.try_natural().unwrap_or(1))))),
    ("Unfocus", Plain(|()| Command::Unfocus)),
    ("Unfocused", Plain(|()| Command::Unfocused)),
    ("Undo", Read(|parser| Ok(Command::Undo(parser.try_natural().unwrap_or(1))))),
    ("Restart", Plain(|()| Command::Restart)),
    ("Collection", Read(|parser| parser.collection())),
    ("Section", OfName(Command::Section)),
    ("End", OfName(Command::End)),
    ("Module", Terminal::Module(ModuleKind::Module)),
    ("Module Type", Terminal::Module(ModuleKind::Type)),
    ("Declare Module", Terminal::Module(ModuleKind::Declared)),
    ("Include", Symbol("Include")),
    ("Include Type", Symbol("Include")),
    ("Load", Read(|parser| parser.load())),
    ("Universe", Read(|parser| parser.universes())),
    ("Universes", Read(|parser| parser.universes())),
    ("Constraint", Read(|parser| parser.constraints())),
    ("Typeclasses eauto", Read(|parser| parser.search_strategy())),
    ("From", Read(|parser| parser.require_from())),
    ("Require", Read(|parser| parser.require(None))),
    ("Import", Read(|parser| parser.import(ImportKind::Import))),
    ("Export", Read(|parser| parser.import(ImportKind::Export))),
    ("Abbreviation", Symbol("Notation")),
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
    ("Add Printing", Read(|parser| parser.table_entries(true))),
    ("Add Search", Read(|parser| parser.table_entries(true))),
    ("Remove Printing", Read(|parser| parser.table_entries(false))),
    ("Remove Search", Read(|parser| parser.table_entries(false))),
    ("Strategy", Read(|parser| parser.strategy())),
    ("Declare Reduction", Read(|parser| parser.declared_reduction())),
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
    ("Hint Constants", Read(|parser| parser.default_transparency(false))),
    ("Hint Variables", Read(|parser| parser.default_transparency(true))),
    ("Create HintDb", Symbol("Create HintDb")),
    ("Remove Hints", Symbol("Remove Hints")),
    ("Ltac", Read(|parser| parser.separated("with", Parser::ltac_definition).map(Command::Ltac))),
    ("Tactic Notation", Symbol("Tactic Notation")),
    ("Check", OfTerm(|term| query(Query::Check(term)))),
    ("Compute", OfTerm(|term| query(Query::Compute(term)))),
    ("Eval", Symbol("Eval")),
    ("Print", OfReference(|name| query(Query::Print(name)))),
    ("Print Term", OfReference(|name| query(Query::Print(name)))),
    ("Print Module", OfReference(|name| query(Query::PrintModule(name)))),
    ("Print Module Type", OfReference(|name| query(Query::PrintModuleType(name)))),
    ("Guarded", Plain(|()| query(Query::Show(Shown::Guards)))),
    ("Print Assumptions", OfReference(|name| query(Query::PrintAssumptions(name)))),
    ("About", OfReference(|name| query(Query::About(name)))),
    ("Type", OfTerm(|term| query(Query::Check(term)))),
    ("Print Implicit", OfReference(|name| query(Query::PrintImplicit(name)))),
    ("Print All", Plain(|()| listing(Listing::Declarations(None)))),
    ("Inspect", Read(|parser| Ok(listing(Listing::Declarations(Some(parser.natural()?)))))),
    ("Print Libraries", Plain(|()| listing(Listing::Libraries))),
    ("Print Ltac", Read(|parser| Ok(listing(Listing::Ltac(parser.qualid()?))))),
    ("Print Scope", OfName(|scope| listing(Listing::Scopes(Some(scope))))),
    ("Print Scopes", Plain(|()| listing(Listing::Scopes(None)))),
    ("Print Visibility", Plain(|()| listing(Listing::VisibleNotations))),
    ("Print Hint", Read(|parser| parser.print_hint())),
    ("Print HintDb", OfName(|database| listing(Listing::Hints(Some(database))))),
    ("Print Rewrite HintDb", OfName(|base| listing(Listing::RewriteRules(base)))),
    ("Print Coercions", Plain(|()| listing(Listing::Coercions))),
    ("Print Graph", Plain(|()| listing(Listing::CoercionGraph))),
    ("Print Classes", Plain(|()| listing(Listing::CoercionClasses))),
    ("Print Canonical Projections", Plain(|()| listing(Listing::CanonicalProjections))),
    ("Print TypeClasses", Plain(|()| listing(Listing::TypeClasses))),
    ("Print Instances", Read(|parser| Ok(listing(Listing::Instances(parser.qualid()?))))),
    ("Print Table", Read(|parser| parser.tested_option())),
    ("Test", Read(|parser| parser.tested_option())),
    ("Locate", Read(|parser| parser.locate(Located::Anything))),
    ("Locate Term", Read(|parser| parser.locate(Located::Terms))),
    ("Locate Ltac", Read(|parser| parser.locate(Located::Tactics))),
    ("Locate Module", Read(|parser| parser.locate(Located::Modules))),
    ("Locate Library", Read(|parser| parser.locate(Located::Libraries))),
    ("Search", Read(|parser| parser.search())),
    ("SearchPattern", Read(|parser| parser.search_at(SearchPlace::Ending))),
    ("SearchRewrite", Read(|parser| parser.search_at(SearchPlace::Side))),
    (
        "SearchHead",
        Read(|parser| parser.search_at(SearchPlace::Within { hypotheses: false, conclusion: true, at_head: true })),
    ),
    ("Show", Read(|parser| parser.show())),
    ("Show Proof", Plain(|()| query(Query::Show(Shown::Proof)))),
    ("Show Existentials", Plain(|()| query(Query::Show(Shown::Existentials)))),
    ("Show Intro", Plain(|()| query(Query::Show(Shown::Intros { all: false })))),
    ("Show Intros", Plain(|()| query(Query::Show(Shown::Intros { all: true })))),
    ("Show Match", Read(|parser| Ok(listing(Listing::MatchTemplate(parser.qualid()?))))),
];

#[rustfmt::skip]
static UNSUPPORTED: &[&str] = &[
    "Add", "Add Field", "Add LoadPath", "Add Ring", "Add Setoid", "Attributes", "Back", "BackTo", "Cd", "Comments", "Create Rewrite HintDb", "Debug", "Declare", "Declare ML Module", "Derive", "Disable Notation",
    "Drop", "Enable Notation", "Equations", "Existential", "Extract", "Extraction", "Format Notation", "Function",
    "Functional Case", "Functional Scheme", "Generate graph", "Grab Existential Variables", "Hint Cut", "Hint View",
    "Info", "Instructions", "Locate File", "Ltac2", "Optimize", "Prenex Implicits", "Primitive",
    "Print All Dependencies", "Print Coercion", "Print Custom", "Print Debug", "Print Extraction", "Print Fields",
    "Print Firstorder", "Print Grammar", "Print Keywords", "Print LoadPath", "Print ML", "Print Namespace",
    "Print Notation", "Print Opaque", "Print Options", "Print Registered", "Print Rings", "Print Section",
    "Print Sorted", "Print Strategies", "Print Strategy", "Print Tables", "Print Transparent", "Print Typing",
    "Print Universes", "Profile", "Proof Mode", "Pwd", "Quit", "Recursive Extraction", "Redirect", "Register", "Remove",
    "Reset", "Rewrite Rule", "Rewrite Rules", "Save", "Scheme Rewriting", "Separate Extraction", "Set Firstorder Solver", "Show Conjectures",
    "Show Extraction", "Show Goal", "Show Lia", "Show Ltac", "Show Obligation", "Show Universes", "Show Zify",
    "Symbol", "Symbols", "Undo To", "Validate Proof",
];
