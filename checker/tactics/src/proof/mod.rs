//! Proof mode: the goals between two sentences, and the finished term.

mod finish;
mod focus;
mod show;

use quod_elab::commands::query::answer;
use quod_elab::commands::recursion::{Function, callees};
use quod_elab::commands::{Refinement, Statement, with_controls};
use quod_elab::glob::TacticTerm;
use quod_elab::intern::tactic::{Resolution, intern_tactic};
use quod_elab::{Checkpoint, Context, Engine, Error, EvarRole, Evars, Local, Piece, Result, World, error, fail};
use quod_kernel::{FixBlock, FixFunction};
use quod_kernel::{Path, Term};
use quod_syntax::{Command, Expr, Query, Selector, Sentence, Span, Tactic, TacticKind};

pub(crate) use finish::holes;
use focus::Focus;
use show::print_goal;

use crate::Goal;
use crate::ltac::tacticals::select;
use crate::ltac::{Closure, Delayed, Scope};

/// How many goals an early `Qed` shows.
const GOALS_SHOWN: usize = 5;

/// An open proof. A clone is independent of the original.
#[derive(Clone)]
pub struct ProofState {
    evars: Evars,
    root: Goal,
    focus: Focus,
    /// The tactic of `Proof with`.
    default: Option<Tactic<TacticTerm>>,
    /// For a recursive statement, the positions at which each function may decrease.
    candidates: Vec<Vec<u32>>,
    /// The state before each step, for `Undo`. `None` once the evars have been frozen, which forgets their history.
    history: Option<Vec<(Checkpoint, Focus)>>,
}

/// The open goals of a proof. [`ProofState::evars`] has their hypotheses and conclusions.
pub struct OpenGoals {
    pub focused: Vec<Goal>,
    /// For each bullet and brace, innermost first, the goals before and after it.
    pub unfocused: Vec<(Vec<Goal>, Vec<Goal>)>,
    pub shelved: Vec<Goal>,
    pub given_up: Vec<Goal>,
}

impl ProofState {
    pub fn new(statement: &Statement) -> ProofState {
        if let Some(Refinement { term, mut evars, goals, default }) = statement.refinement.clone() {
            evars.are_concealed = statement.ends_opaque;
            let root = evars.create(&statement.context, statement.ty.clone(), EvarRole::Goal, Span::default());
            evars.assign(root, term);
            let mut focus = Focus::on(root);
            focus.goals = goals;
            return ProofState { evars, root, focus, default, candidates: Vec::new(), history: Some(Vec::new()) };
        }
        let mut evars = Evars::default();
        evars.are_concealed = statement.ends_opaque;
        let root = evars.create(&statement.context, statement.ty.clone(), EvarRole::Goal, Span::default());
        let (callees, mut focus) = (callees(&statement.functions), Focus::on(root));
        focus.goals.clear();
        let mut open = |binders: &[Local], conclusion: &Term| {
            let context = statement.context.extend(callees.iter().chain(binders).cloned());
            let goal = evars.create(&context, conclusion.clone(), EvarRole::Goal, Span::default());
            focus.goals.push(goal);
            Local::bind_all(binders, &evars.term(goal), Term::lambda)
        };
        let names: Vec<_> = callees.iter().map(|callee| callee.name).collect();
        let function = |it: &Function| {
            let body = open(&it.binders, &it.goal).abstract_vars(&names);
            FixFunction { name: it.header.name.name, ty: it.ty.clone(), body, decreasing: it.candidates[0] }
        };
        let functions: Box<[_]> = statement.functions.iter().map(function).collect();
        let proof = match functions.is_empty() {
            true => open(&statement.binders, &statement.goal),
            false => Term::fix(FixBlock { functions }, 0),
        };
        evars.assign(root, proof);
        let candidates = statement.functions.iter().map(|function| function.candidates.clone()).collect();
        ProofState { evars, root, focus, default: None, candidates, history: Some(Vec::new()) }
    }

    pub fn evars(&self) -> &Evars {
        &self.evars
    }

    /// Lets clones share the history so far, which they would otherwise copy.
    pub fn freeze(&mut self) {
        self.evars.freeze();
        self.history = None;
    }

    /// Lends an engine that has this proof's evars, as printing a goal or an error needs.
    pub fn with_engine<T>(&mut self, world: &World, work: impl FnOnce(&mut Engine) -> T) -> T {
        let mut engine = Engine::new(world);
        engine.evars = std::mem::take(&mut self.evars);
        let result = work(&mut engine);
        self.evars = engine.evars;
        result
    }

    pub fn focused(&self) -> &[Goal] {
        &self.focus.goals
    }

    /// This walks the whole proof, to find the shelf.
    pub fn goals(&self) -> OpenGoals {
        let (focused, unfocused) = (self.focus.goals.clone(), self.focus.unfocused(&self.evars));
        let listed: rustc_hash::FxHashSet<Goal> =
            unfocused.iter().flat_map(|(before, after)| before.iter().chain(after)).chain(&focused).copied().collect();
        let others = holes(&self.evars, &[self.root]).into_iter().filter(|goal| !listed.contains(goal));
        let (given_up, shelved) = others.partition(|&goal| self.evars[goal].role == EvarRole::GivenUp);
        OpenGoals { focused, unfocused, shelved, given_up }
    }

    /// Whether any goal is open. It walks the proof only once none is left under a bullet or a brace.
    pub fn has_goals(&self) -> bool {
        let is_open = |(before, after): &(Vec<Goal>, Vec<Goal>)| !before.is_empty() || !after.is_empty();
        !self.focus.goals.is_empty()
            || self.focus.unfocused(&self.evars).iter().any(is_open)
            || !holes(&self.evars, &[self.root]).is_empty()
    }

    /// Whether [`ProofState::run`] takes this command. The `using` of `Proof` is left to the caller.
    pub fn accepts(command: &Command) -> bool {
        matches!(
            command,
            Command::Tactic { .. }
                | Command::Bullet(_)
                | Command::OpenBrace(_)
                | Command::CloseBrace
                | Command::Unshelve
                | Command::Proof { .. }
                | Command::ProofTerm(_)
                | Command::Focus(_)
                | Command::Unfocus
                | Command::Unfocused
                | Command::Undo(_)
                | Command::Restart
                | Command::Query { query: Query::Show(_) | Query::Search(_), .. }
                | Command::Query { query: Query::Check(_) | Query::Compute(_) | Query::Eval(..), .. }
                | Command::Query { query: Query::Print(_) | Query::About(_) | Query::Locate(..), .. }
        )
    }

    /// Runs one step. If it fails, the proof is as it was.
    pub fn run(&mut self, world: &World, sentence: &Sentence) -> Result<()> {
        if let Command::Undo(_) | Command::Restart = sentence.command {
            let earlier = with_controls(world, &sentence.controls, || self.earlier(&sentence.command));
            if let Some(earlier) = earlier.map_err(|error| error.at(sentence.span))? {
                *self = earlier;
            }
            return Ok(());
        }
        let (checkpoint, focus, default) = (self.evars.checkpoint(), self.focus.clone(), self.default.clone());
        let step = || {
            let result = self.step(world, &sentence.command);
            result.map_err(|error| self.with_engine(world, |engine| instantiate_error(engine, error)))
        };
        let result = with_controls(world, &sentence.controls, step);
        if !matches!(result, Ok(Some(()))) {
            self.evars.restore(&checkpoint);
            (self.focus, self.default) = (focus, default);
        } else if !matches!(sentence.command, Command::Query { .. } | Command::Proof { .. }) {
            self.focus.settle(&self.evars);
            if let Some(history) = &mut self.history {
                history.push((checkpoint, focus));
            }
        }
        result.map(drop).map_err(|error| error.at(sentence.span))
    }

    /// The state that `Undo` or `Restart` goes back to.
    fn earlier(&self, command: &Command) -> Result<ProofState> {
        let mut earlier = self.clone();
        let Some(history) = &mut earlier.history else {
            return Err(Error::unsupported("`Undo` and `Restart` in the service, where each state has a handle"));
        };
        let kept = if let Command::Undo(steps) = command { history.len().saturating_sub(*steps as usize) } else { 0 };
        if let Some((checkpoint, focus)) = history.drain(kept..).next() {
            earlier.evars.restore(&checkpoint);
            earlier.focus = focus;
        }
        Ok(earlier)
    }

    fn step(&mut self, world: &World, command: &Command) -> Result<()> {
        match command {
            Command::Tactic { selector, tactic, use_default } => {
                self.tactic(world, selector.as_ref(), tactic, *use_default)
            }
            Command::Bullet(_) if world.setting("Bullet Behavior").is_some_and(|behavior| behavior == "None") => Ok(()),
            Command::Bullet(bullet) => self.focus.bullet(&self.evars, *bullet),
            Command::OpenBrace(selector) => self.focus.open_brace(&self.evars, selector.as_ref()),
            Command::CloseBrace => self.focus.close_brace(&self.evars),
            Command::Focus(number) => self.focus.focus(&self.evars, *number),
            Command::Unfocus => self.focus.unfocus(&self.evars),
            Command::Unfocused => self.focus.check_unfocused(),
            Command::Unshelve => {
                let mut shelved = self.goals().shelved;
                self.focus.goals.append(&mut shelved);
                Ok(())
            }
            Command::Proof { with, .. } => {
                self.default = with.as_ref().map(|tactic| self.resolve(world, tactic)).transpose()?;
                Ok(())
            }
            Command::ProofTerm(term) => self.exact(world, term),
            Command::Query { query: Query::Show(shown), .. } => self.answer(world, *shown).map(|text| world.say(text)),
            Command::Query { selector, query } => {
                let number = match selector {
                    None => 1,
                    Some(Selector::Ranges(ranges))
                        if let [(first, last)] = ranges[..]
                            && first == last =>
                    {
                        first as usize
                    }
                    Some(_) => return Err(Error::unsupported("a query under this goal selector")),
                };
                let goal = self.focus.goals.get(number.wrapping_sub(1));
                let context = goal.map_or(world.section_context(), |&goal| &self.evars[goal].context).clone();
                let text = self.with_engine(world, |engine| answer(engine, &context, query, &Scope::default()))?;
                world.say(text);
                Ok(())
            }
            _ => fail!(Internal, "This command is not a step of a proof."),
        }
    }

    fn resolve(&self, world: &World, tactic: &Tactic) -> Result<Tactic<TacticTerm>> {
        let is_hypothesis = |name| self.focus.goals.iter().any(|&goal| self.evars[goal].context.contains(name));
        intern_tactic(world, tactic, Resolution::Late, &is_hypothesis)
    }

    fn tactic(&mut self, world: &World, selector: Option<&Selector>, tactic: &Tactic, use_default: bool) -> Result<()> {
        let mut tactic = self.resolve(world, tactic)?;
        if let Some(default) = self.default.clone().filter(|_| use_default) {
            tactic = Tactic::new(TacticKind::Then(Box::new(tactic), Box::new(default)), Span::default());
        }
        let selector = selector.cloned().unwrap_or_else(|| match world.setting("Default Goal Selector").as_deref() {
            Some("!") => Selector::Single,
            Some("all" | "par") => Selector::All,
            setting => {
                let number = setting.and_then(|number| number.parse().ok()).unwrap_or(1);
                Selector::Ranges(vec![(number, number)])
            }
        });
        if self.focus.goals.is_empty() && matches!(selector, Selector::Ranges(_) | Selector::Single) {
            fail!(TacticFailed, "No such goal.{}", self.focus.advice(&self.evars).sentence());
        }
        let (tactic, goals) = (Closure::new(tactic, Scope::default()), self.focus.goals.clone());
        self.focus.goals = self.with_engine(world, |engine| select(engine, &selector, &tactic, goals))?.goals;
        Ok(())
    }

    fn exact(&mut self, world: &World, term: &Expr) -> Result<()> {
        let term = Delayed::new(TacticTerm::Source(term.clone().into()), Scope::default());
        // The first goal is made right after the root.
        let first = quod_kernel::EvarId(self.root.0 + 1);
        if self.focus.goals != [first] {
            fail!(BadCommand, "A proof term must be the whole proof.");
        }
        self.focus.goals.clear();
        self.with_engine(world, |engine| {
            let quod_elab::Evar { context, ty, .. } = engine.evars[first].clone();
            let proof = term.closed(engine, &context, quod_elab::pretype::Expected::Of(ty))?;
            engine.evars.assign(first, proof.term);
            Ok(())
        })
    }

    /// The proof term, ready for the kernel, with new levels named after `owner` from `first_level` on.
    pub fn finish(&mut self, world: &World, owner: Path, first_level: u32) -> Result<Term> {
        let Some(term) = finish::close(&self.evars, self.root) else { return Err(self.incomplete(world)) };
        self.focus.check_closed()?;
        let [term] = self.with_engine(world, |engine| engine.finish(owner, first_level, [&term]));
        Ok(term)
    }

    fn incomplete(&mut self, world: &World) -> Error {
        let OpenGoals { focused, unfocused, shelved, given_up } = self.goals();
        let open = unfocused.into_iter().fold(focused, |inner, (before, after)| [before, inner, after].concat());
        let (goals, state) = match (open.is_empty(), given_up.is_empty()) {
            (false, _) => (open, "left"),
            (true, false) => (given_up, "given up; end the proof with Admitted"),
            (true, true) => (shelved, "on the shelf; Unshelve brings them back"),
        };
        let count = if goals.len() == 1 { "1 goal is".into() } else { format!("{} goals are", goals.len()) };
        let mut error = error!(IncompleteProof, "Attempt to save an incomplete proof: {} {}.", count, state);
        self.with_engine(world, |engine| {
            for (&goal, number) in goals.iter().zip(1..).take(GOALS_SHOWN) {
                error.notes.push(format!("goal {number}{}:\n{}", origin(engine, goal), print_goal(engine, goal)));
            }
        });
        if goals.len() > GOALS_SHOWN {
            error.notes.push(format!("and {} more", goals.len() - GOALS_SHOWN));
        }
        error
    }
}

/// The constructors by whose cases a goal arose, outermost first.
fn origin(engine: &Engine, goal: Goal) -> String {
    let cases = std::iter::successors(engine.evars[goal].case.as_deref(), |case| case.outer.as_deref());
    let mut names: Vec<&str> = cases.map(|case| engine.base_name(case.constructor).as_str()).collect();
    names.reverse();
    if names.is_empty() { String::new() } else { format!(", in the case {}", names.join(" / ")) }
}

/// Fills in the evars of an error's terms, whose values are about to be undone.
fn instantiate_error(engine: &Engine, mut error: Error) -> Error {
    // Backtracking may have given an evar's number to another one.
    let instantiate = |term: &Term| {
        let mut is_current = true;
        term.visit(|subterm| {
            if let quod_kernel::Kind::Evar(evar, instance) = subterm.kind() {
                is_current &= engine.evars.get(*evar).is_some_and(|evar| evar.context.len() == instance.terms().len());
            }
            subterm.has_evar()
        });
        if is_current { engine.pin_evar_names(term) } else { term.clone() }
    };
    for piece in &mut error.pieces {
        if let Piece::Term(term) = piece {
            *term = instantiate(term);
        }
    }
    error.goal = error.goal.take().map(|(context, conclusion)| {
        (
            Context::default().extend(context.to_vec().iter().map(|local| local.map(instantiate))),
            instantiate(&conclusion),
        )
    });
    error
}
