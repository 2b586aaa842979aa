//! The commands that change the state or ask about it.
//!
//! [`execute`] runs one sentence. Each family of commands is a set of methods of [`Run`], in a file of its own.

mod ahead;
mod arguments;
mod assumption;
mod attribute;
mod class;
mod coercion;
mod control;
mod declaration;
mod definition;
mod fixpoint;
mod hint;
mod inductive;
mod instance;
mod literal;
pub mod ltac;
mod module;
mod module_listing;
mod morphism;
pub mod notation;
mod option;
mod program;
pub mod query;
mod record;
mod record_eta;
pub mod recursion;
mod require;
mod ring;
mod run;
mod scheme;
mod section;
mod statement;
mod universe;

use std::sync::Arc;

use quod_kernel::{Certificate, Name, Path, Term};
use quod_syntax::{Command, Qualid, Query, Sentence};
use rustc_hash::FxHashMap;

pub use ahead::{ANTICIPATED_WORDS, Anticipation, LOCALITY_WORDS};
pub use control::with_controls;
pub(crate) use program::Program;
pub(crate) use run::Run;
pub use statement::{Refinement, Statement};

use crate::notation::NotationChange;
use crate::state::{Declared, Delegate, Interrupt, Library, Locality, Message, Monitor};
use crate::{Error, LtacScope, Result, State, error, fail};

/// What commands need from outside the elaborator.
pub trait Services {
    /// The library that `From from Require name` means.
    fn require(&self, from: Option<&Qualid>, name: &Qualid) -> Result<Arc<Library>>;

    /// The finished body of a theorem that [`Statement::end_opaque`] declared where [`State::needs_proofs`], or
    /// `None` if its proof failed.
    fn proof(&self, theorem: Path) -> Option<Term>;

    /// The library whose import would make this dotted name known. [`Library::defines`] tells.
    fn provider(&self, name: &str) -> Option<Name>;

    /// The interpreter for `ltac:(…)` in commands. It binds no variable.
    fn ltac(&self) -> &dyn LtacScope;

    /// When the sentence that is starting must stop.
    fn interrupt(&self) -> Interrupt;

    /// What takes over the checks of finished proofs, for [`Outcome::certified`]. Otherwise the command makes them.
    fn delegate(&self) -> Option<Delegate> {
        None
    }
}

/// The result of a sentence that succeeded.
pub struct Outcome {
    pub state: State,
    pub declared: Vec<Declared>,
    /// The proof that the sentence opens.
    pub statement: Option<Statement>,
    pub messages: Vec<Message>,
    pub warnings: Vec<Error>,
    /// Errors that did not stop the sentence: the proofs that `End` could not take out of their section, or the
    /// signature that a module lacks.
    pub errors: Vec<Error>,
}

impl Outcome {
    pub fn new(state: State) -> Outcome {
        let (declared, messages, warnings, errors) = Default::default();
        Outcome { state, declared, statement: None, messages, warnings, errors }
    }

    /// Adds the certificates of the checks that the command has delegated, in order.
    pub fn certified(mut self, certificates: Vec<Certificate>) -> Result<Outcome> {
        certificates.iter().try_for_each(|certificate| self.state.add_certificate(certificate))?;
        let mut by_theorem: FxHashMap<_, _> = certificates.into_iter().map(|it| (it.path(), it)).collect();
        self.declared.iter_mut().for_each(|declared| declared.certificate = by_theorem.remove(&declared.path));
        Ok(self)
    }

    fn with_output_of(self, monitor: &Monitor) -> Outcome {
        Outcome { messages: monitor.take_messages(), warnings: monitor.take_warnings(), ..self }
    }
}

/// Runs a sentence that is not a step of a proof.
pub fn execute(state: &State, sentence: &Sentence, services: &dyn Services) -> Result<Outcome> {
    let mut monitor = Monitor::new(services.interrupt());
    monitor.delegate = services.delegate();
    let result = with_controls(&crate::World::new(state, &monitor), &sentence.controls, || {
        let mut run = Run::new(state, sentence, services, &monitor);
        run.check_attributes()?;
        run.dispatch()?;
        Ok(run.into_outcome())
    });
    match result {
        Ok(outcome) => Ok(outcome.unwrap_or_else(|| Outcome::new(state.clone())).with_output_of(&monitor)),
        Err(mut error) => {
            state.add_suggestions(&mut error, &|name| services.provider(name));
            Err(error.at(sentence.span))
        }
    }
}

impl Run<'_> {
    fn dispatch(&mut self) -> Result<()> {
        match &self.sentence.command {
            // Declarations.
            Command::Definition(definition) => self.definition(definition),
            Command::Theorem { statements, .. } => self.theorem(statements),
            Command::Goal(statement) => self.goal(statement),
            Command::Fixpoint { corecursive, functions } => self.fixpoint(functions, *corecursive),
            Command::Inductive { kind: quod_syntax::InductiveKind::Class, types } => self.declare_class(types),
            Command::Inductive { kind, types } => self.inductive(*kind, types),
            Command::Context(binders) => self.context(binders),
            Command::Assumption { kind, groups } => self.assumptions(*kind, groups),
            Command::Scheme(schemes) => self.schemes(schemes),
            Command::CombinedScheme { name, schemes } => self.combined_scheme(*name, schemes),
            Command::DeriveInversion { name, form, statement, sort } => {
                self.derive_inversion(*name, *form, statement, sort.as_ref())
            }
            Command::EqualityScheme { inductive, decides } => self.equality_scheme(*inductive, *decides),
            Command::Arguments(arguments) => self.arguments(arguments),
            Command::ImplicitTypes(groups) => self.implicit_types(groups),
            Command::Generalizable(declaration) => self.generalizable(declaration),
            Command::Transparency { transparent, names } => self.transparency(*transparent, names, Locality::Local),
            Command::Strategy(groups) => self.strategy(groups),
            Command::AddRelation(relation) => self.add_relation(relation),
            Command::AddRing(ring) => self.add_ring(ring),
            Command::AddMorphism(morphism) => self.add_morphism(morphism),
            Command::Instance(instance) => self.instance(instance, false),
            Command::DeclareInstance(instance) => self.instance(instance, true),
            Command::ExistingInstances { names, priority } => self.existing_instances(names, *priority),
            Command::ExistingClass(name) => self.global(*name).map(|class| self.mark_as_class(class)),
            Command::Coercion { name, classes } => self.coercion(*name, classes.as_ref()),
            Command::IdentityCoercion { name, source, target } => self.identity_coercion(*name, source, target),
            Command::Canonical(name) => self.declare_canonical(self.global(*name)?),
            Command::Obligation(command) => self.obligation_command(command),

            // Structure.
            Command::Section(name) => self.begin_section(*name),
            Command::Module(module) => self.module(module),
            Command::Include(modules) => self.include(modules),
            Command::End(name) if self.state.in_section() => self.end_section(*name),
            Command::End(name) => self.abandon_programs().and_then(|()| self.end_module(*name)),
            Command::Require(require) => self.require(require),
            Command::Import { kind, modules, filter } => self.import(*kind, modules, filter),
            Command::Load(_) | Command::AddLoadPath(_) => {
                Err(Error::unsupported("`Load` and `Add LoadPath` under a control, or in the service"))
            }
            Command::Save(_) => {
                Err(Error::unsupported("`Save name` and `Defined name`, other than at the end of a proof in a file"))
            }
            Command::Universes(names) => self.declare_universes(names),
            Command::Constraints(constraints) => self.constrain_universes(constraints),
            Command::Collection(name, subset) => self.state.add_collection(*name, subset),
            Command::TableEntries { table, is_added, entries } => self.change_table(*table, *is_added, entries),
            Command::SetOption { name, value } => self.set_option(*name, value),

            // Notations.
            Command::Notation(declaration) => self.notation(declaration),
            Command::ReservedNotation { notation, modifiers } => self.reserve_notation(notation, modifiers),
            Command::Abbreviation { name, params, body, modifiers } => {
                self.abbreviation(*name, params, body, modifiers)
            }
            Command::LiteralNotation { string, ty, parser, printer, scope } => {
                self.literal_notation(*string, [*ty, *parser, *printer], *scope)
            }
            Command::DeclareScope(scope) => self.declare_scope(*scope),
            Command::OpenScope(scope) => self.switch_scope(*scope, NotationChange::Open),
            Command::CloseScope(scope) => self.switch_scope(*scope, NotationChange::Close),
            Command::DelimitScope { scope, key } => self.delimit_scope(*scope, Some(*key)),
            Command::UndelimitScope(scope) => self.delimit_scope(*scope, None),
            Command::BindScope { scope, classes } => self.bind_scope(*scope, classes),
            Command::DeclareCustomEntry(entry) => self.declare_custom_entry(*entry),

            // Queries.
            Command::Query { query: Query::PrintAssumptions(name), .. } => self.print_assumptions(name),
            Command::Query { query: Query::PrintModule(name), .. } => self.print_module(name, false),
            Command::Query { query: Query::Print(name), .. } if self.names_module(name) => {
                self.print_module(name, false)
            }
            Command::Query { query: Query::PrintModuleType(name), .. } => self.print_module(name, true),
            Command::Query { query: Query::Listing(listing), .. } => self.list(listing),
            Command::Query { query, .. } => {
                let world = self.world();
                let engine = &mut crate::Engine::new(&world);
                query::answer(engine, world.section_context(), query, self.services.ltac()).map(|text| world.say(text))
            }

            // Tactics and hints.
            Command::Hint { hint, databases } => self.add_hints(hint, databases),
            Command::CreateHintDb { name, .. } => self.create_hint_database(*name),
            Command::RemoveHints { names, databases } => self.remove_hints(names, databases),
            Command::DeclareReduction(name, reduction) => self.declare_reduction(*name, reduction),
            Command::Ltac(definitions) => self.define_ltac(definitions),
            Command::TacticNotation(notation) => self.define_tactic_notation(notation),

            // The steps of a proof.
            Command::Proof { .. }
            | Command::ProofTerm(_)
            | Command::Qed
            | Command::Defined
            | Command::Admitted
            | Command::Abort
            | Command::Tactic { .. }
            | Command::Bullet(_)
            | Command::OpenBrace(_)
            | Command::CloseBrace
            | Command::Focus(_)
            | Command::Unfocus
            | Command::Unfocused
            | Command::Undo(_)
            | Command::Restart
            | Command::Unshelve => fail!(BadCommand, "No proof is open."),
            Command::Unsupported(words) if words.contains("Extract") => {
                self.world().warn(error!(NotChecked, "quod writes no code: `{}` has no effect.", *words));
                Ok(())
            }
            Command::Unsupported(words) => Err(Error::unsupported(format!("the command `{words}`"))),
        }
    }
}
