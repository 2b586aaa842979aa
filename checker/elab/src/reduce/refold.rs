//! `simpl` and `cbn`: they unfold a constant only where that lets a `match` or `fix` take a step, and they keep
//! calling a recursive function by its name.
//!
//! They differ in which constants they try. `cbn` tries all. `simpl` tries those whose body, whatever the
//! arguments, matches or recurses on one of them directly.

use quod_kernel::{Kind, Name, Path, Term, anonymous, with_stack};
use rustc_hash::{FxHashMap, FxHashSet};

use super::machine::{Focus, as_constructor};
use super::{Delta, Flags, is_cofix};
use crate::{Context, Engine, Global, Result};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Strategy {
    Simpl,
    Cbn,
}

/// How a definition begins, which decides whether `simpl` tries it.
#[derive(Clone)]
enum Opening {
    /// Neither of the below.
    Inert,
    /// A `match` on one of this many arguments.
    Cases(usize),
    /// A `fix` after the binders of types `domains`, applied to the binders at `passed`.
    Recursion { domains: Vec<Term>, passed: Vec<usize> },
}

/// A constant on the way from a call down to the `fix` that it stands for.
struct Alias {
    head: Term,
    /// Its arguments, last first.
    stack: Vec<Term>,
    /// How many of the last arguments have not been consumed since.
    untouched: usize,
}

/// What a term that is matched on has been reduced to.
enum Observed {
    Constructor(Term),
    /// The body of a cofixpoint, which is equal to the term under a `match` only.
    Unfolded(Term),
}

pub(super) struct Refolder<'a, 'w> {
    engine: &'a Engine<'w>,
    context: &'a Context,
    strategy: Strategy,
    flags: Flags<'a>,
    openings: FxHashMap<Global, Opening>,
    /// Terms that are known to reach no constructor. Without it, `a + b + c + …` takes exponential time.
    stuck: FxHashSet<Term>,
    normal_forms: FxHashMap<usize, (Term, Term)>,
}

impl<'a, 'w> Refolder<'a, 'w> {
    pub fn new(engine: &'a Engine<'w>, context: &'a Context, strategy: Strategy, flags: Flags<'a>) -> Self {
        let (openings, stuck, normal_forms) = Default::default();
        Refolder { engine, context, strategy, flags, openings, stuck, normal_forms }
    }

    /// Reduces the head, then every subterm.
    pub fn normalize(&mut self, term: &Term) -> Result<Term> {
        if matches!(term.kind(), Kind::Rel(_) | Kind::Ind(_) | Kind::Construct(..) | Kind::Sort(_))
            || self.engine.evars.stands_in_place(term)
        {
            return Ok(term.clone());
        }
        let shared = term.is_large_and_shared();
        if shared && let Some((_, normal)) = self.normal_forms.get(&term.address()) {
            return Ok(normal.clone());
        }
        let reduced = self.head_normal(term)?;
        // A constant at the head has had its chance, with more arguments than it has alone.
        let tried = Global::of(reduced.head()).is_some().then(|| reduced.head().address());
        let normal = reduced.try_map_children(|child, _| match tried == Some(child.address()) {
            true => Ok(child.clone()),
            false => with_stack(|| self.normalize(child)),
        })?;
        if shared {
            self.normal_forms.insert(term.address(), (term.clone(), normal.clone()));
        }
        Ok(normal)
    }

    pub fn head_normal(&mut self, term: &Term) -> Result<Term> {
        match term.head().kind() {
            Kind::Rel(_) | Kind::Ind(_) | Kind::Construct(..) | Kind::Sort(_) | Kind::Pi(..) => return Ok(term.clone()),
            Kind::Const(_) | Kind::Var(_) if self.definition(term.head()).is_none() => return Ok(term.clone()),
            _ => {}
        }
        let mut focus = Focus::new(term);
        self.run(&mut focus)?;
        Ok(if focus.reduced { focus.term() } else { term.clone() })
    }

    fn definition(&self, head: &Term) -> Option<Term> {
        self.engine.definition(self.context, head, self.flags.delta)
    }

    fn run(&mut self, focus: &mut Focus) -> Result<()> {
        loop {
            self.engine.descend(focus, self.flags);
            let stepped = match focus.head.kind() {
                Kind::Const(_) | Kind::Var(_) => self.step_call(focus)?,
                _ => self.step_iota(focus, |_, _, _| None)?,
            };
            if !stepped {
                return Ok(());
            }
        }
    }

    /// Contracts the `match` or `fix` at the head. `name` gives what to call each function of a `fix`.
    fn step_iota(&mut self, focus: &mut Focus, name: impl Fn(&Self, &Focus, u32) -> Option<Term>) -> Result<bool> {
        match focus.head.kind() {
            Kind::Match(case) if self.flags.matches => match self.observe(&focus.substitute(&case.scrutinee))? {
                Some(Observed::Constructor(constructor)) => self.engine.enter_branch(focus, &constructor),
                Some(Observed::Unfolded(body)) => focus.set_scrutinee(body),
                None => return Ok(false),
            },
            Kind::Fix(block, _) if self.flags.fixes => {
                let Some((position, argument)) = focus.decreasing() else { return Ok(false) };
                let Some(constructor) = self.constructor(&argument)? else { return Ok(false) };
                self.engine.world.check_interrupt()?;
                let mut names: Vec<_> =
                    (0..block.functions.len() as u32).map(|index| name(self, focus, index)).collect();
                focus.set_argument(position, constructor);
                focus.enter_fix(|index| names[index as usize].take());
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn constructor(&mut self, term: &Term) -> Result<Option<Term>> {
        Ok(if let Some(Observed::Constructor(constructor)) = self.observe(term)? { Some(constructor) } else { None })
    }

    /// `term` reduced to a constructor or a cofixpoint, unfolding whatever stands in the way.
    fn observe(&mut self, term: &Term) -> Result<Option<Observed>> {
        match term.head().kind() {
            Kind::Construct(..) | Kind::Numeral(_) => return Ok(as_constructor(term).map(Observed::Constructor)),
            Kind::Rel(_) => return Ok(None),
            Kind::Const(_) | Kind::Var(_) if self.definition(term.head()).is_none() => return Ok(None),
            _ if self.stuck.contains(term) => return Ok(None),
            _ => {}
        }
        let (mut focus, mut alias) = (Focus::new(term), None);
        loop {
            with_stack(|| self.run(&mut focus))?;
            if self.flags.cofixes && is_cofix(&focus.head) {
                return self.unfold_cofix(focus, alias).map(Some);
            }
            if matches!(focus.head.kind(), Kind::Construct(..) | Kind::Numeral(_)) {
                return Ok(as_constructor(&focus.term()).map(Observed::Constructor));
            }
            alias = Some(Alias { head: focus.head.clone(), stack: focus.stack.clone(), untouched: focus.stack.len() });
            focus.untouched = focus.stack.len();
            if self.is_blocked(&focus.head) || !self.engine.enter_definition(self.context, &mut focus, self.flags.delta)
            {
                self.stuck.insert(term.clone());
                return Ok(None);
            }
        }
    }

    /// Enters the cofixpoint at the head. Its calls keep the name that has led to it, if that is defined as the
    /// cofixpoint: for `simpl` at once, for `cbn` perhaps after some parameters.
    fn unfold_cofix(&mut self, mut focus: Focus, alias: Option<Alias>) -> Result<Observed> {
        self.engine.world.check_interrupt()?;
        let names_it = |alias: &Alias| {
            let body = self.definition(&alias.head);
            body.is_some_and(|body| match self.strategy {
                Strategy::Simpl => body.same(&focus.head),
                Strategy::Cbn => under_lambdas(&body).same(&focus.head),
            })
        };
        let alias = alias.filter(names_it).map(|alias| Alias { untouched: focus.untouched, ..alias });
        let cofix = focus.clone();
        focus.enter_fix(|index| self.recursive_name(alias.as_slice(), None, &cofix, index));
        self.engine.descend(&mut focus, Flags::BETA);
        Ok(Observed::Unfolded(focus.term()))
    }

    /// `simpl` sees through `simpl never` when it looks for a constructor; `cbn` does not.
    fn is_blocked(&self, head: &Term) -> bool {
        self.strategy == Strategy::Cbn
            && Global::of(head).is_some_and(|global| self.engine.world.info(global).unfolding.never)
    }

    /// Unfolds the constant at the head if that is worth it. Otherwise leaves `focus` as it is.
    fn step_call(&mut self, focus: &mut Focus) -> Result<bool> {
        let (Some(global), Some(body)) = (Global::of(&focus.head), self.definition(&focus.head)) else {
            return Ok(false);
        };
        let rules = &self.engine.world.info(global).unfolding;
        if rules.never || rules.minimum_arguments.is_some_and(|minimum| focus.stack.len() < minimum) {
            return Ok(false);
        }
        let opening = (self.strategy == Strategy::Simpl).then(|| self.opening(global, &body));
        let forced = rules.minimum_arguments.is_some();
        if matches!(opening, Some(Opening::Inert)) && !forced {
            return Ok(false);
        }
        let mut call = focus.clone();
        call.values.clear();
        if !self.force_arguments(&mut call, &rules.strict_arguments)? {
            return Ok(false);
        }
        let mut unfolded = call.clone();
        if !self.unfold_to_iota(&mut unfolded, opening.as_ref())? {
            if !forced || !(rules.strict_arguments.is_empty() || matches!(opening, None | Some(Opening::Inert))) {
                return Ok(false);
            }
            unfolded = call;
            self.engine.enter_definition(self.context, &mut unfolded, self.flags.delta);
        }
        if rules.no_match {
            with_stack(|| self.run(&mut unfolded))?;
            if exposes_match(&unfolded.head) {
                return Ok(false);
            }
        }
        *focus = unfolded;
        Ok(true)
    }

    /// Reduces the arguments at `positions` to constructors, and says whether they all are.
    fn force_arguments(&mut self, call: &mut Focus, positions: &[usize]) -> Result<bool> {
        for &position in positions {
            let Some(argument) = call.argument(position).cloned() else { return Ok(false) };
            let Some(constructor) = self.constructor(&argument)? else { return Ok(false) };
            call.set_argument(position, constructor);
        }
        Ok(true)
    }

    /// Unfolds the call down to a `match` or `fix`, and contracts that. `opening` is given for `simpl`.
    fn unfold_to_iota(&mut self, focus: &mut Focus, opening: Option<&Opening>) -> Result<bool> {
        match opening {
            Some(Opening::Inert) => return Ok(false),
            Some(Opening::Cases(arity)) if focus.stack.len() < *arity => return Ok(false),
            Some(Opening::Recursion { domains, .. }) if focus.stack.len() < domains.len() => return Ok(false),
            _ => {}
        }
        let mut aliases: Vec<Alias> = Vec::new();
        while let Some(body) = self.definition(&focus.head) {
            // `cbn` obeys the rules of the constants on the way. One that is forced is no step by itself.
            if let Some(global) = Global::of(&focus.head).filter(|_| !aliases.is_empty() && opening.is_none()) {
                let rules = &self.engine.world.info(global).unfolding;
                if rules.no_match {
                    return with_stack(|| self.step_call(focus));
                }
                if rules.never
                    || rules.minimum_arguments.is_some_and(|minimum| focus.stack.len() < minimum)
                    || !self.force_arguments(focus, &rules.strict_arguments)?
                {
                    return Ok(false);
                }
            }
            aliases.push(Alias { head: focus.head.clone(), stack: focus.stack.clone(), untouched: focus.stack.len() });
            focus.jump(body);
            focus.untouched = focus.stack.len();
            self.engine.descend(focus, self.flags);
            aliases.iter_mut().for_each(|alias| alias.untouched = alias.untouched.min(focus.untouched));
        }
        focus.reduced = true;
        // As in Rocq, `simpl` counts the parameters of a mutual block twice among the arguments that it waits for.
        if let (Some(Opening::Recursion { domains, passed }), Kind::Fix(block, index)) = (opening, focus.head.kind())
            && block.functions.len() > 1
            && focus.stack.len()
                <= (block.functions[*index as usize].decreasing as usize).saturating_add(domains.len() - passed.len())
        {
            return Ok(false);
        }
        // `cbn` keeps the name unless the unfolding of a cofixpoint leads to a branch.
        while let (Strategy::Cbn, Kind::Match(case)) = (self.strategy, focus.head.kind()) {
            match self.observe(&focus.substitute(&case.scrutinee))? {
                Some(Observed::Unfolded(body)) => focus.set_scrutinee(body),
                Some(Observed::Constructor(constructor)) if self.flags.matches => {
                    self.engine.enter_branch(focus, &constructor);
                    return Ok(true);
                }
                _ => return Ok(false),
            }
        }
        Ok(self.step_iota(focus, |refolder, fix, index| refolder.recursive_name(&aliases, opening, fix, index))?
            || self.strategy == Strategy::Cbn && self.shed_aliases(focus, &aliases)?)
    }

    /// With a stuck `fix` at the head whose argument reduces, `cbn` keeps only a name that passes that argument on
    /// without binding it. Says whether that is another than the first of `aliases`, and then continues with it.
    fn shed_aliases(&mut self, focus: &mut Focus, aliases: &[Alias]) -> Result<bool> {
        let Some((position, argument)) = focus.decreasing().filter(|_| self.flags.fixes) else { return Ok(false) };
        let kept = aliases.iter().position(|alias| alias.untouched >= focus.stack.len() - position);
        let Some(kept @ 1..) = kept else { return Ok(false) };
        if with_stack(|| self.head_normal(&argument))? == argument {
            return Ok(false);
        }
        focus.jump(aliases[kept].head.clone());
        focus.stack.clone_from(&aliases[kept].stack);
        Ok(true)
    }

    /// What to call function `index` of the `fix` that `aliases` led to: the outermost name that can stand for it.
    fn recursive_name(&self, aliases: &[Alias], opening: Option<&Opening>, fix: &Focus, index: u32) -> Option<Term> {
        let Kind::Fix(block, selected) = fix.head.kind() else { return None };
        let prefix = |alias: &Alias, head: Term| {
            let parameters = alias.stack.get(fix.stack.len()..).filter(|_| alias.untouched == fix.stack.len())?;
            Some(Term::app(head, parameters.iter().rev().cloned()))
        };
        if block.functions.len() > 1 {
            let alias = aliases.last()?;
            let head = match index == *selected {
                true => alias.head.clone(),
                false => {
                    self.sibling(&alias.head, block.functions[index as usize].name, &Term::fix(block.clone(), index))?
                }
            };
            return prefix(alias, head);
        }
        match opening {
            Some(Opening::Recursion { domains, passed }) => Some(abstract_call(aliases.first()?, domains, passed)),
            _ => aliases.iter().find_map(|alias| prefix(alias, alias.head.clone())),
        }
    }

    /// The constant called `name`, beside `known`, that is defined as `fix` after the same parameters.
    fn sibling(&self, known: &Term, name: Name, fix: &Term) -> Option<Term> {
        let Kind::Const(path) = known.kind() else { return None };
        let module = path.local.strip_suffix(path.base().as_str())?;
        let sibling = Path { unit: path.unit, local: Name::from(&format!("{module}{name}")) };
        (under_lambdas(self.engine.world.constant(sibling)?.body()?) == fix).then(|| Term::constant(sibling))
    }

    fn opening(&mut self, global: Global, body: &Term) -> Opening {
        if let Some(opening) = self.openings.get(&global) {
            return opening.clone();
        }
        let opening = self.find_opening(body);
        self.openings.insert(global, opening.clone());
        opening
    }

    fn find_opening(&self, body: &Term) -> Opening {
        let expose = |term: &Term| {
            let mut focus = Focus::new(term);
            self.engine.descend(&mut focus, Flags::ALL);
            while self.engine.enter_definition(self.context, &mut focus, Delta::Except(&[])) {
                self.engine.descend(&mut focus, Flags::ALL);
            }
            focus
        };
        let mut domains = Vec::new();
        let mut focus = expose(body);
        while let Kind::Lambda(..) = focus.head.kind() {
            let function = focus.term();
            let Kind::Lambda(_, domain, body) = function.kind() else { break };
            domains.push(domain.clone());
            focus = expose(body);
        }
        match focus.head.kind() {
            Kind::Match(case) => match expose(&focus.substitute(&case.scrutinee)).term().kind() {
                Kind::Rel(_) => Opening::Cases(domains.len()),
                _ => Opening::Inert,
            },
            Kind::Fix(..) => {
                passed_binders(&focus, &domains).map_or(Opening::Inert, |passed| Opening::Recursion { domains, passed })
            }
            _ => Opening::Inert,
        }
    }
}

/// The binders to which the `fix` is applied, if they are distinct and used nowhere else but in each other's types, so
/// that a recursive call can be written as a call of the definition.
fn passed_binders(fix: &Focus, domains: &[Term]) -> Option<Vec<usize>> {
    let mut passed: Vec<usize> = Vec::new();
    if fix.stack.is_empty() {
        return Some(passed);
    }
    let function = fix.substitute(&fix.head);
    for argument in fix.stack.iter().rev() {
        let &Kind::Rel(index) = argument.kind() else { return None };
        let position = domains.len().checked_sub(index as usize + 1)?;
        if passed.contains(&position) || function.uses_rel(index) {
            return None;
        }
        passed.push(position);
    }
    let needs_passed = |kept: usize| {
        passed.iter().any(|&earlier| earlier < kept && domains[kept].uses_rel((kept - 1 - earlier) as u32))
    };
    (!(0..domains.len()).filter(|position| !passed.contains(position)).any(needs_passed)).then_some(passed)
}

/// The call as a function of its arguments at `passed`.
fn abstract_call(call: &Alias, domains: &[Term], passed: &[usize]) -> Term {
    let arguments: Vec<Term> = call.stack.iter().rev().take(domains.len()).cloned().collect();
    let kept = domains.len() - passed.len();
    if passed.iter().copied().eq(kept..domains.len()) {
        return Term::app(call.head.clone(), arguments[..kept].iter().cloned());
    }
    // The arguments, under the first `count` of the new binders.
    let under = |count: usize| -> Vec<Term> {
        let argument = |(position, argument): (usize, &Term)| {
            let binder = passed[..count].iter().position(|&passed| passed == position);
            binder.map_or_else(|| argument.lift(count as u32), |binder| Term::rel((count - 1 - binder) as u32))
        };
        arguments.iter().enumerate().map(argument).collect()
    };
    passed.iter().enumerate().rev().fold(
        Term::app(call.head.clone(), under(passed.len())),
        |body, (binder, &position)| {
            Term::lambda(anonymous(), domains[position].instantiate(&under(binder)[..position]), body)
        },
    )
}

/// The body of `term`, beneath all its `fun`s.
pub fn under_lambdas(mut term: &Term) -> &Term {
    while let Kind::Lambda(_, _, body) = term.kind() {
        term = body;
    }
    term
}

fn exposes_match(term: &Term) -> bool {
    match under_lambdas(term).head().kind() {
        Kind::Let(_, _, _, body) => exposes_match(body),
        kind => matches!(kind, Kind::Match(_)),
    }
}
