//! Weak head reduction, one step at a time.
//!
//! The substitution stays pending while the machine walks down to the branch that it takes, so unfolding a large
//! function copies that branch only.

use quod_kernel::{Kind, Match, Term, with_stack};

use super::{Delta, Flags, is_cofix};
use crate::{Context, Engine, Global, Result};

/// The term `head[values] stack`.
#[derive(Clone)]
pub(super) struct Focus {
    pub head: Term,
    /// For the loose `Rel`s of `head`; the last is `Rel 0`.
    pub values: Vec<Term>,
    /// The arguments, last first.
    pub stack: Vec<Term>,
    /// The shortest that the stack has been since this was last reset.
    pub untouched: usize,
    /// Whether any redex has been contracted.
    pub reduced: bool,
}

impl Focus {
    pub fn new(term: &Term) -> Focus {
        Focus { head: term.clone(), values: Vec::new(), stack: Vec::new(), untouched: 0, reduced: false }
    }

    /// A part of the head as a term of its own.
    pub fn substitute(&self, part: &Term) -> Term {
        if self.values.is_empty() { part.clone() } else { part.instantiate(&self.values) }
    }

    pub fn term(&self) -> Term {
        Term::app(self.substitute(&self.head), self.stack.iter().rev().cloned())
    }

    pub fn argument(&self, position: usize) -> Option<&Term> {
        self.stack.iter().rev().nth(position)
    }

    pub fn set_argument(&mut self, position: usize, argument: Term) {
        let index = self.stack.len() - 1 - position;
        self.stack[index] = argument;
    }

    /// Continues with a term that needs no substitution.
    pub fn jump(&mut self, head: Term) {
        self.head = head;
        self.values.clear();
    }

    /// With a `fix` at the head: the position of its decreasing argument, and that argument if it is there.
    pub fn decreasing(&self) -> Option<(usize, Term)> {
        let Kind::Fix(block, index) = self.head.kind() else { return None };
        let position = block.functions[*index as usize].decreasing as usize;
        Some((position, self.argument(position)?.clone()))
    }

    /// With a `match` at the head: gives it a scrutinee that needs no substitution.
    pub fn set_scrutinee(&mut self, scrutinee: Term) {
        if let Kind::Match(case) = self.substitute(&self.head).kind() {
            self.jump(Term::case(Match { scrutinee, ..Match::clone(case) }));
            self.reduced = true;
        }
    }

    /// With a `fix` at the head: enters its body. `name` may give a term to stand for a function of the block.
    pub fn enter_fix(&mut self, mut name: impl FnMut(u32) -> Option<Term>) {
        let Kind::Fix(block, index) = self.head.kind() else { return };
        let functions: Vec<Term> = (0..block.functions.len() as u32)
            .map(|function| name(function).unwrap_or_else(|| self.substitute(&Term::fix(block.clone(), function))))
            .collect();
        self.head = block.functions[*index as usize].body.clone();
        self.values.extend(functions);
        self.reduced = true;
    }
}

/// `term` with a constructor at its head, if it is a constructor or a numeral.
pub(super) fn as_constructor(term: &Term) -> Option<Term> {
    match term.head().kind() {
        Kind::Construct(..) => Some(term.clone()),
        Kind::Numeral(numeral) => Some(numeral.unfold()),
        _ => None,
    }
}

impl Engine<'_> {
    /// What a constant or local definition unfolds to under `delta`.
    pub(crate) fn definition(&self, context: &Context, head: &Term, delta: Delta) -> Option<Term> {
        let global =
            Global::of(head).filter(|global| !matches!(delta, Delta::Only(listed) if !listed.contains(global)))?;
        let body = match global {
            Global::Const(path) => self.world.constant(path)?.body()?,
            Global::Var(name) => context.get(name)?.value.as_ref()?,
            _ => return None,
        };
        self.unfolds(global, delta).then(|| body.clone())
    }

    /// Whether `delta` lets `global` unfold, if it has a body.
    pub(crate) fn unfolds(&self, global: Global, delta: Delta) -> bool {
        match delta {
            Delta::Everything => true,
            Delta::Only(listed) => listed.contains(&global),
            Delta::Hinted(transparency) => transparency.unfolds(global) && self.unfolds(global, Delta::Except(&[])),
            Delta::Except(listed) => {
                !(listed.contains(&global) || matches!(global, Global::Const(_)) && self.is_opaque(global))
            }
        }
    }

    /// Takes every step that needs no decision: application, substitution, evars, and beta and zeta if allowed.
    pub(super) fn descend(&self, focus: &mut Focus, flags: Flags) {
        loop {
            let head = focus.head.clone();
            match head.kind() {
                Kind::App(function, arguments) => {
                    for argument in arguments.iter().rev() {
                        let argument = focus.substitute(argument);
                        focus.stack.push(argument);
                    }
                    focus.head = function.clone();
                }
                Kind::Rel(_) if !focus.values.is_empty() => focus.jump(focus.substitute(&head)),
                Kind::Evar(evar, _) if self.evars.get(*evar).is_some_and(|entry| entry.value().is_some()) => {
                    focus.jump(self.evars.resolve_head(&focus.substitute(&head)));
                    focus.reduced = true;
                }
                Kind::Lambda(_, _, body) if flags.beta && !focus.stack.is_empty() => {
                    focus.values.extend(focus.stack.pop());
                    focus.untouched = focus.untouched.min(focus.stack.len());
                    focus.head = body.clone();
                    focus.reduced = true;
                }
                Kind::Let(_, _, value, body) if flags.zeta => {
                    focus.values.push(focus.substitute(value));
                    focus.head = body.clone();
                    focus.reduced = true;
                }
                _ => return,
            }
        }
    }

    /// Replaces the constant or local definition at the head by its body, if it has one under `delta`.
    pub(super) fn enter_definition(&self, context: &Context, focus: &mut Focus, delta: Delta) -> bool {
        let Some(body) = self.definition(context, &focus.head, delta) else { return false };
        focus.jump(body);
        focus.reduced = true;
        true
    }

    /// With a `match` at the head: enters the branch of `constructor`, binding its fields.
    pub(super) fn enter_branch(&self, focus: &mut Focus, constructor: &Term) {
        let head = focus.head.clone();
        let (Kind::Match(case), Kind::Construct(path, index)) = (head.kind(), constructor.head().kind()) else {
            return;
        };
        let parameters = self.world.inductive(*path).map_or(0, |inductive| inductive.parameter_count() as usize);
        let mut fields = constructor.args().get(parameters..).unwrap_or_default();
        let mut branch = case.branches.get(*index as usize).unwrap_or(&case.scrutinee);
        while let [field, later @ ..] = fields {
            match branch.kind() {
                Kind::Lambda(_, _, body) => {
                    focus.values.push(field.clone());
                    (branch, fields) = (body, later);
                }
                Kind::Let(_, _, value, body) => {
                    focus.values.push(focus.substitute(value));
                    branch = body;
                }
                _ => break,
            }
        }
        focus.stack.extend(fields.iter().rev().cloned());
        focus.head = branch.clone();
        focus.reduced = true;
    }

    /// Reduces the head under `flags`, and what is matched or recursed on under `inner`.
    pub(crate) fn reduce_head(&self, context: &Context, term: &Term, flags: Flags, inner: Flags) -> Result<Term> {
        if matches!(
            term.head().kind(),
            Kind::Ind(_) | Kind::Construct(..) | Kind::Pi(..) | Kind::Sort(_) | Kind::Rel(_)
        ) {
            return Ok(term.clone());
        }
        if Global::of(term.head()).is_some() && self.definition(context, term.head(), flags.delta).is_none() {
            return Ok(term.clone());
        }
        let reduce_inner = |term: &Term| with_stack(|| self.reduce_head(context, term, inner, inner));
        let mut focus = Focus::new(term);
        loop {
            self.descend(&mut focus, flags);
            match focus.head.kind() {
                Kind::Const(_) | Kind::Var(_) => {
                    if !self.enter_definition(context, &mut focus, flags.delta) {
                        break;
                    }
                }
                Kind::Match(case) if flags.matches => {
                    let scrutinee = reduce_inner(&focus.substitute(&case.scrutinee))?;
                    if flags.cofixes && is_cofix(&scrutinee) {
                        self.world.check_interrupt()?;
                        focus.set_scrutinee(scrutinee.head().unfold_fix().apply_beta(scrutinee.args()));
                        continue;
                    }
                    let Some(constructor) = as_constructor(&scrutinee) else { break };
                    self.enter_branch(&mut focus, &constructor);
                }
                Kind::Fix(..) if flags.fixes => {
                    let Some((position, argument)) = focus.decreasing() else { break };
                    let Some(constructor) = as_constructor(&reduce_inner(&argument)?) else { break };
                    self.world.check_interrupt()?;
                    focus.set_argument(position, constructor);
                    focus.enter_fix(|_| None);
                }
                _ => break,
            }
        }
        Ok(if focus.reduced { focus.term() } else { term.clone() })
    }
}
