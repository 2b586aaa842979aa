//! `Show` in its forms, and `Guarded`.

use quod_elab::commands::query::describe_evar;
use quod_elab::{Engine, Result, World, error};
use quod_kernel::Kind;
use quod_syntax::{Selector, Shown};

use super::{ProofState, holes};
use crate::Goal;
use crate::goal::Place;
use crate::ltac::tacticals::partition;
use crate::tactics::intro::{Introducer, Naming};

pub(super) fn print_goal(engine: &Engine, goal: Goal) -> String {
    let evar = &engine.evars[goal];
    engine.print_goal(&evar.context, &engine.instantiate(&evar.ty))
}

impl ProofState {
    pub(super) fn answer(&mut self, world: &World, shown: Shown) -> Result<String> {
        let (root, goals) = (self.root, self.focus.goals.clone());
        match shown {
            Shown::Goals(number) => self.show(world, number),
            Shown::Guards => self.check_guards(world).map(|()| "The condition holds up to here".into()),
            Shown::NamedGoal(name) => {
                let [_, selected, _] = partition(&self.evars, &Selector::Named(name), &goals)?;
                Ok(self.with_engine(world, |engine| {
                    format!("goal {} is:\n\n{}", name.name, print_goal(engine, selected[0]))
                }))
            }
            Shown::Proof => Ok(self.with_engine(world, |engine| {
                engine.print_term(&engine.evars[root].context, &engine.instantiate(&engine.evars.term(root)))
            })),
            Shown::Existentials => Ok(self.with_engine(world, |engine| {
                let line = |(evar, number)| format!("Existential {number} = {}", describe_evar(engine, evar));
                holes(&engine.evars, &[root]).into_iter().zip(1..).map(line).collect::<Vec<_>>().join("\n")
            })),
            Shown::Intros { all } => self.with_engine(world, |engine| {
                let mut names = Vec::new();
                if let Some(mut introducer) = goals.first().map(|&goal| Introducer::new(engine, goal)) {
                    while introducer.has_binder() && (all || names.is_empty()) {
                        names.push(introducer.next(engine, Naming::Automatic(&[]), Place::Last)?.as_str());
                    }
                }
                Ok(names.join(" "))
            }),
        }
    }

    /// The goals as coqtop shows them, or the one with the given number.
    pub fn show(&mut self, world: &World, number: Option<u32>) -> Result<String> {
        let goals = self.focus.goals.clone();
        let advice = self.focus.advice(&self.evars).sentence();
        self.with_engine(world, |engine| match (number, &goals[..]) {
            (Some(number), _) => {
                let goal =
                    goals.get((number as usize).wrapping_sub(1)).ok_or_else(|| error!(BadCommand, "No such goal."))?;
                Ok(format!("goal {number} is:\n\n{}", print_goal(engine, *goal)))
            }
            (None, []) => Ok(format!("No goal is under focus.{advice}")),
            (None, [first, others @ ..]) => {
                let plural = if others.is_empty() { "" } else { "s" };
                let mut text = format!("{} goal{plural}\n\n{}", goals.len(), print_goal(engine, *first));
                for (&goal, number) in others.iter().zip(2..) {
                    let evar = &engine.evars[goal];
                    text += &format!("\n\ngoal {number} is:\n{}", engine.print_conclusion(&evar.context, &evar.ty));
                }
                Ok(text)
            }
        })
    }

    /// Checks every `fix` and `cofix` of the proof so far.
    fn check_guards(&mut self, world: &World) -> Result<()> {
        let (root, candidates) = (self.root, self.candidates.clone());
        self.with_engine(world, |engine| {
            let (context, proof) = (&engine.evars[root].context, engine.instantiate(&engine.evars.term(root)));
            let mut verdict = Ok(());
            proof.visit(|term| {
                if let (Kind::Fix(block, _), Ok(())) = (term.kind(), &verdict) {
                    verdict = match term.same(&proof) && !candidates.is_empty() {
                        true => {
                            engine.choose_decreasing(context, block.functions.to_vec(), &candidates, true).map(drop)
                        }
                        false => engine.check_guard(context, term),
                    };
                }
                verdict.is_ok()
            });
            verdict
        })
    }
}
