//! `Next Obligation`, `Solve Obligations`, `Obligation Tactic` and their kin.

use quod_kernel::{Name, Path, Promise, Term};
use quod_syntax::{Ident, ObligationChoice, ObligationCommand, Tactic};

use super::Program;
use crate::commands::ltac::Definition;
use crate::commands::{Outcome, Refinement, Run, Services, Statement};
use crate::glob::TacticTerm;
use crate::intern::tactic::{Resolution, intern_tactic};
use crate::program::{Obligation, library};
use crate::state::{Body, Dialect, Lazy, Locality, Monitor, Object};
use crate::{Engine, EvarRole, Result, State, World, error, fail};

/// Which obligation a statement is.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    program: Name,
    number: u32,
    /// Whether its proof must leave no other.
    is_final: bool,
}

/// The obligation tactic is kept as an Ltac definition that no script can name.
fn tactic_path() -> Path {
    Path::new(library::TACTICS, "`obligation")
}

impl<'s> World<'s> {
    pub(super) fn obligation_tactic(&self) -> Option<&'s Tactic<TacticTerm>> {
        self.ltac(tactic_path()).map(|definition| &definition.body)
    }
}

impl Program {
    pub(super) fn unsolved_obligation(&self, number: u32) -> Result<&Obligation> {
        self.obligation(number).ok_or_else(|| {
            error!(BadCommand, "{} has no unsolved obligation number {}.", self.name.name, number as usize)
        })
    }
}

impl Statement {
    /// Declares this statement, the obligation at `place`, and whatever that makes possible. If the program is then
    /// refused, the obligation still stands.
    pub(in crate::commands) fn declare_obligation(
        &self,
        place: Place,
        state: &State,
        body: Body,
        using: Option<Vec<Name>>,
        services: &dyn Services,
    ) -> Result<(Outcome, Option<Promise>)> {
        let Some(mut program) = state.programs().iter().find(|it| it.name.name == place.program).cloned() else {
            fail!(BadCommand, "No obligations of {} remain.", place.program)
        };
        let (sentence, monitor) = (program.sentence.clone(), Monitor::new(services.interrupt()));
        let mut run = Run::new(state, &sentence, services, &monitor);
        let body = match body {
            Body::Transparent(proof) if self.ends_opaque => Body::Opaque(proof),
            other => other,
        };
        let (released, promise) =
            run.declare_obligation(&mut program, place.number, self.header.clone(), body, using)?;
        let solved = run.solve_obligations(&mut program, released, None);
        run.errors.extend((place.is_final && !program.obligations.is_empty()).then(|| program.unsolved()));
        let settled = run.settle(program);
        run.errors.extend(solved.err().into_iter().chain(settled.err()));
        Ok((run.into_outcome(), promise))
    }
}

impl Run<'_> {
    pub(in crate::commands) fn obligation_command(&mut self, command: &ObligationCommand) -> Result<()> {
        match command {
            ObligationCommand::SetTactic(tactic) => self.set_obligation_tactic(tactic),
            ObligationCommand::Prove { choice, program, with } => {
                self.prove_obligation(*choice, *program, with.as_ref())
            }
            ObligationCommand::Solve { number, program, with } => {
                let tactic = with.as_ref().map(|tactic| self.late_tactic(tactic)).transpose()?;
                self.chosen_programs(*program)?.into_iter().try_for_each(|mut program| {
                    let wanted = number.map_or_else(|| program.numbers(), |number| vec![number]);
                    self.solve_obligations(&mut program, wanted, tactic.as_ref())?;
                    self.settle(program)
                })
            }
            ObligationCommand::Admit(program) => {
                self.chosen_programs(*program)?.into_iter().try_for_each(|program| self.admit_obligations(program))
            }
            ObligationCommand::Show(program) => self.show_programs(*program, |program, print| {
                let (name, count) = (program.name.name, program.obligations.len());
                let listed = program
                    .obligations
                    .iter()
                    .map(|it| format!("\nObligation {} of {name}: {}.", it.number, print(&it.ty)));
                format!("{count} obligation(s) remaining:{}", listed.collect::<String>())
            }),
            ObligationCommand::Preterm(program) => self.show_programs(*program, |program, print| {
                let [.., term] = &program.terms[..] else { return String::new() };
                format!("{} := {}", program.name.name, print(term))
            }),
        }
    }

    /// In 8.16 both `Require` and `Import` bring the tactic. In 9 it takes `#[global]` or `#[export]` to leave a file.
    fn set_obligation_tactic(&mut self, tactic: &Tactic) -> Result<()> {
        let body = intern_tactic(&self.world(), tactic, Resolution::Strict, &|_| false)?;
        let object = Object::Ltac(tactic_path(), Lazy::new(Definition { parameters: None, body }));
        let reach = match (self.written_locality(), self.state.dialect()) {
            (None, Dialect::V9) | (Some(Locality::Export), _) => Locality::Export,
            _ => Locality::Global,
        };
        let locality = self.locality(reach);
        if locality == Locality::Global {
            self.state.add(object.clone(), Locality::Export);
        }
        self.state.add(object, locality);
        Ok(())
    }

    fn late_tactic(&self, tactic: &Tactic) -> Result<Tactic<TacticTerm>> {
        intern_tactic(&self.world(), tactic, Resolution::Late, &|_| false)
    }

    /// The program of that name, or else all, in the order of their names.
    fn chosen_programs(&self, name: Option<Ident>) -> Result<Vec<Program>> {
        let is_chosen = |program: &&Program| name.is_none_or(|name| name.name == program.name.name);
        let mut programs: Vec<Program> = self.state.programs().iter().filter(is_chosen).cloned().collect();
        programs.sort_by_key(|program| program.name.name.as_str());
        match name {
            Some(name) if programs.is_empty() => {
                Err(error!(BadCommand, "No obligations of {} remain.", name.name).at(name.span))
            }
            _ => Ok(programs),
        }
    }

    /// Opens the proof of an obligation, at the goals that the obligation tactic leaves.
    fn prove_obligation(&mut self, choice: ObligationChoice, name: Option<Ident>, with: Option<&Tactic>) -> Result<()> {
        let programs = self.chosen_programs(name)?;
        let (program, number) = match (&programs[..], choice) {
            ([], _) => fail!(BadCommand, "No obligations remain."),
            ([program], ObligationChoice::Numbered(number)) => (program, number),
            (_, ObligationChoice::Numbered(_)) => {
                fail!(BadCommand, "Several programs have unsolved obligations: name one after `of`.")
            }
            ([program, ..], _) => (program, program.obligations.first().map_or(1, |first| first.number)),
        };
        let obligation = program.unsolved_obligation(number)?;
        if let Some(needed) = program.prerequisite(obligation) {
            let (number, needed) = (number as usize, needed.number as usize);
            fail!(BadCommand, "Obligation {} depends on obligation {}, which is not solved.", number, needed);
        }
        let place = Place { program: program.name.name, number, is_final: choice == ObligationChoice::Final };
        let refinement = self.start_of_proof(&obligation.ty, with)?;
        let header = self.obligation_header(obligation, Ident { span: self.sentence.span, ..program.name });
        self.open_proof(header, obligation.ty.clone(), 0)?;
        self.amend_statement(|statement| {
            (statement.obligation, statement.refinement) = (Some(place), Some(refinement))
        });
        Ok(())
    }

    fn start_of_proof(&self, statement: &Term, with: Option<&Tactic>) -> Result<Refinement> {
        let world = self.world();
        let mut engine = Engine::new(&world);
        let root = engine.evars.create(world.section_context(), statement.clone(), EvarRole::Goal, Default::default());
        let goals = match world.obligation_tactic() {
            Some(tactic) => self.services.ltac().run(&mut engine, root, tactic, &[])?,
            None => vec![root],
        };
        let default = with.map(|tactic| self.late_tactic(tactic)).transpose()?;
        Ok(Refinement { term: engine.evars.term(root), evars: engine.evars, goals, default })
    }

    /// Each becomes an axiom that takes all section variables.
    fn admit_obligations(&mut self, mut program: Program) -> Result<()> {
        let variables: Vec<Name> = self.world().section_context().to_vec().iter().map(|local| local.name).collect();
        while let Some(obligation) = program.obligations.first() {
            let header = self.obligation_header(obligation, Ident { span: self.sentence.span, ..program.name });
            self.monitor.warn(error!(Admitted, "{} is admitted.", header.name.name));
            let number = obligation.number;
            let (released, _) =
                self.declare_obligation(&mut program, number, header, Body::Axiom, Some(variables.clone()))?;
            self.solve_obligations(&mut program, released, None)?;
        }
        self.settle(program)
    }

    fn show_programs(
        &self,
        name: Option<Ident>,
        describe: impl Fn(&Program, &dyn Fn(&Term) -> String) -> String,
    ) -> Result<()> {
        let world = self.world();
        let print = |term: &Term| Engine::new(&world).print_term(world.section_context(), term);
        self.chosen_programs(name)?.iter().for_each(|program| world.say(describe(program, &print)));
        Ok(())
    }

    /// Reports the programs that the end of a section or module finds unsolved, and gives them up.
    pub(in crate::commands) fn abandon_programs(&mut self) -> Result<()> {
        let mut unsolved = self.state.programs().iter().map(Program::unsolved);
        if !self.sentence.controls.is_empty() {
            return unsolved.next().map_or(Ok(()), Err);
        }
        self.errors.extend(unsolved);
        self.state.programs_mut().clear();
        Ok(())
    }
}
