//! Declarations that wait for their obligations.
//!
//! A command makes a [`Draft`] of its terms, and says what to declare once they are whole. Without obligations that
//! happens at once. Otherwise a [`Program`] waits in the state until the last of them is solved.

mod measure;
mod obligation;

use std::sync::Arc;

use quod_kernel::{Kind, Name, Path, Promise, Term, with_stack};
use quod_syntax::{Command, Ident, Sentence, Tactic};

use super::Run;
use super::declaration::Workbench;
use crate::glob::TacticTerm;
use crate::program::{Obligation, library, shrink};
use crate::state::{Body, DeclarationKind, Header, Namespace};
use crate::{Engine, Error, EvarRole, Result, error};

pub use obligation::Place;

/// The terms of a declaration, ready for the kernel but for the obligations that they mention.
pub(super) struct Draft {
    terms: Vec<Term>,
    obligations: Vec<Obligation>,
}

type Conclusion = dyn Fn(&mut Run, &[Term]) -> Result<()> + Send + Sync;

#[derive(Clone)]
pub(crate) struct Program {
    name: Ident,
    /// Its attributes still hold when the declaration is made.
    sentence: Arc<Sentence>,
    terms: Vec<Term>,
    /// Those that are not solved yet.
    obligations: Vec<Obligation>,
    conclude: Arc<Conclusion>,
}

impl Program {
    /// The error for a program that is still waiting when its section, module or file ends.
    pub fn unsolved(&self) -> Error {
        let numbers: Vec<String> = self.obligations.iter().map(|obligation| obligation.number.to_string()).collect();
        error!(IncompleteProof, "Unsolved obligations of {}: {}.", self.name.name, numbers.join(", "))
            .with_note("Prove each with `Next Obligation`.".into())
    }

    pub fn name(&self) -> Ident {
        self.name
    }

    fn obligation(&self, number: u32) -> Option<&Obligation> {
        self.obligations.iter().find(|obligation| obligation.number == number)
    }

    fn numbers(&self) -> Vec<u32> {
        self.obligations.iter().map(|obligation| obligation.number).collect()
    }

    /// An unsolved obligation that the statement of `obligation` mentions.
    fn prerequisite(&self, obligation: &Obligation) -> Option<&Obligation> {
        let mut earlier = self.obligations.iter().take_while(|other| other.number < obligation.number);
        earlier.find(|other| obligation.needs(other))
    }

    /// Puts `usage` for a solved obligation. Gives the numbers of those that have been waiting for it.
    fn discharge(&mut self, solved: &Obligation, usage: &Term) -> Vec<u32> {
        self.obligations.retain(|other| other.number != solved.number);
        let waiting = self.obligations.iter().filter(|other| other.needs(solved)).map(|other| other.number).collect();
        if *usage != Term::constant(solved.path) {
            let terms = self.obligations.iter_mut().map(|other| &mut other.ty).chain(&mut self.terms);
            terms.for_each(|term| *term = replace_constant(term, solved.path, usage));
        }
        waiting
    }
}

fn replace_constant(term: &Term, path: Path, usage: &Term) -> Term {
    term.replace(|subterm, _| {
        matches!(subterm.head().kind(), Kind::Const(found) if *found == path).then(|| {
            let arguments = subterm.args().iter().map(|it| with_stack(|| replace_constant(it, path, usage)));
            usage.apply_beta(&arguments.collect::<Vec<_>>())
        })
    })
}

impl Run<'_> {
    /// Whether the sentence is a declaration in `Program` mode, by its attribute or else by the option.
    pub(super) fn is_program(&self) -> bool {
        self.can_be_program() && self.switch("program").unwrap_or_else(|| self.world().flag("Program Mode"))
    }

    pub(super) fn can_be_program(&self) -> bool {
        use Command::{Assumption, Definition, Fixpoint, Instance, Theorem};
        matches!(
            self.sentence.command,
            Definition(_) | Theorem { .. } | Fixpoint { .. } | Instance(_) | Assumption { .. }
        )
    }

    /// Ends the elaboration of the terms of `name`, whose new universe levels are named after `owner`.
    pub(super) fn draft(&self, bench: &mut Workbench, name: Name, owner: Path, terms: &[Term]) -> Result<Draft> {
        if !bench.pretyper.is_program {
            bench.require_resolved(terms)?;
            return Ok(Draft { terms: bench.pretyper.engine.finish_all(owner, 0, terms), obligations: Vec::new() });
        }
        bench.pretyper.finish()?;
        let engine = &bench.pretyper.engine;
        library::required(engine.world, library::TACTICS, "fix_proto")?;
        let path = |number| self.state.path(format!("{name}_obligation_{number}").into());
        let (mut all, mut obligations) = engine.extract_obligations(engine.world.section_context(), terms, path)?;
        all.extend(obligations.iter().map(|obligation| obligation.ty.clone()));
        let mut finished = engine.finish_all(owner, 0, &all);
        for (obligation, ty) in obligations.iter_mut().zip(finished.split_off(terms.len())) {
            obligation.ty = ty;
        }
        Ok(Draft { terms: finished, obligations })
    }

    /// Runs `conclude` on the terms of `draft` once its obligations are solved, and tries the obligation tactic on them.
    pub(super) fn when_solved(
        &mut self,
        name: Ident,
        Draft { terms, obligations }: Draft,
        conclude: impl Fn(&mut Run, &[Term]) -> Result<()> + Send + Sync + 'static,
    ) -> Result<()> {
        if obligations.is_empty() {
            return conclude(self, &terms);
        }
        self.state.check_unused(Namespace::Term, name)?;
        if self.state.programs().iter().any(|program| program.name.name == name.name) {
            return Err(error!(DuplicateName, "{} already exists.", name.name).at(name.span));
        }
        let sentence = Arc::new(self.sentence.clone());
        let mut program = Program { name, sentence, terms, obligations, conclude: Arc::new(conclude) };
        let numbers = program.numbers();
        self.solve_obligations(&mut program, numbers, None)?;
        self.settle(program)
    }

    /// Declares the program if it has no obligation left, and otherwise lets it wait.
    fn settle(&mut self, program: Program) -> Result<()> {
        self.state.programs_mut().retain(|other| other.name.name != program.name.name);
        if !program.obligations.is_empty() {
            self.state.programs_mut().push(program);
            return Ok(());
        }
        let mut run = Run::new(&self.state, &program.sentence, self.services, self.monitor);
        (program.conclude)(&mut run, &program.terms)?;
        self.declared.append(&mut run.declared);
        self.state = run.state;
        Ok(())
    }

    /// Tries `tactic`, or else the obligation tactic, on these obligations and on those that their solutions release.
    fn solve_obligations(
        &mut self,
        program: &mut Program,
        mut wanted: Vec<u32>,
        tactic: Option<&Tactic<TacticTerm>>,
    ) -> Result<()> {
        for number in program.numbers() {
            let is_ready = |it: &&Obligation| wanted.contains(&number) && program.prerequisite(it).is_none();
            let Some(obligation) = program.obligation(number).filter(is_ready) else { continue };
            let Some(proof) = self.automatic_proof(obligation, tactic)? else { continue };
            let is_transparent = self.world().flag("Transparent Obligations");
            let body = if is_transparent { Body::Transparent(proof) } else { Body::Opaque(proof) };
            let header = self.obligation_header(obligation, program.name);
            wanted.extend(self.declare_obligation(program, number, header, body, None)?.0);
        }
        Ok(())
    }

    fn automatic_proof(&self, obligation: &Obligation, tactic: Option<&Tactic<TacticTerm>>) -> Result<Option<Term>> {
        let world = self.world();
        let Some(tactic) = tactic.or_else(|| world.obligation_tactic()) else { return Ok(None) };
        let mut engine = Engine::new(&world);
        let goal =
            engine.evars.create(world.section_context(), obligation.ty.clone(), EvarRole::Goal, self.sentence.span);
        match self.services.ltac().run(&mut engine, goal, tactic, &[]) {
            Ok(remaining) if remaining.is_empty() => {
                let [proof] = engine.finish(obligation.path, 0, [&engine.evars.term(goal)]);
                Ok((!proof.has_evar()).then_some(proof))
            }
            Err(error) if !error.is_catchable() => Err(error),
            _ => Ok(None),
        }
    }

    /// A statement that a proof follows has no obligations: the obligation tactic must fill its holes at once.
    pub(super) fn fill_holes(&self, bench: &mut Workbench, statement: &Term) -> Result<()> {
        bench.pretyper.finish()?;
        let engine = &mut *bench.pretyper.engine;
        let Some(tactic) = engine.world.obligation_tactic() else { return Ok(()) };
        for hole in engine.evars.unassigned_in(statement) {
            if !engine.evars.is_assigned(hole) {
                engine.attempt(|engine| self.services.ltac().run(engine, hole, tactic, &[]))?;
            }
        }
        Ok(())
    }

    /// The header of an obligation that is reported at `place`.
    fn obligation_header(&self, obligation: &Obligation, place: Ident) -> Header {
        let name = Ident { name: obligation.path.base(), ..place };
        self.header(name, DeclarationKind::Theorem, Default::default())
    }

    /// Gives the numbers of the obligations that have been waiting for this one, and its promise if its proof is one.
    fn declare_obligation(
        &mut self,
        program: &mut Program,
        number: u32,
        mut header: Header,
        mut body: Body,
        using: Option<Vec<Name>>,
    ) -> Result<(Vec<u32>, Option<Promise>)> {
        let obligation = program.unsolved_obligation(number)?.clone();
        let (mut ty, mut usage) = (obligation.ty.clone(), Term::constant(obligation.path));
        if let Body::Transparent(proof) | Body::Opaque(proof) = &mut body {
            let shrunk = shrink(obligation.path, &ty, proof);
            (ty, *proof, usage) = (shrunk.ty, shrunk.proof, shrunk.usage);
        }
        if matches!(body, Body::Transparent(_)) {
            header.kind = DeclarationKind::Definition;
        }
        header.info = self.typed_header(header.name, header.kind, &ty, Vec::new())?.info;
        let (declared, promise) = self.state.declare_constant(header, ty, body, using, self.monitor)?;
        self.declared.push(declared);
        Ok((program.discharge(&obligation, &usage), promise))
    }
}
