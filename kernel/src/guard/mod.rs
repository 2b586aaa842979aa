//! The guard condition: every recursive call is on a strict subterm of the structural argument.
//!
//! The check walks the body with a stack of the arguments that the current subterm is applied to. Where a call is
//! not guarded as written, but contracting a redex around it could complete it or reveal its argument, the
//! contractum is checked instead. A call that no redex can improve is refused even where reduction would erase it.

mod mentions;
mod productivity;
mod shape;
mod size;

use crate::machine::{Arenas, Fixpoint, Halt, Head, Machine, Scope, Source, Thunk};
use crate::{Error, FixFunction, GuardError, Host, Kind, Match, Name, Path, Term, with_stack};
use rustc_hash::FxHashMap;
use size::{Size, Sizes};

/// Checks the guard condition of a well-typed `fix` or `cofix`, though not of other fixpoints within it.
/// Its loose `Rel`s are neutral, and an undefined evar is taken to be guarded.
pub fn check_guard(host: &dyn Host, term: &Term) -> Result<(), Error> {
    let Kind::Fix(block, index) = term.kind() else { return Err(Error::MalformedFix) };
    let arenas = Arenas::default();
    check(&Machine::new(host, &arenas), Fixpoint { term, block, index: *index as usize, scope: Scope::EMPTY })
}

pub(crate) fn check<'a>(machine: &Machine<'a>, fix: Fixpoint<'a>) -> Result<(), Error> {
    let is_corecursive = fix.block.is_corecursive();
    if fix.block.functions.iter().any(|it| (it.decreasing == FixFunction::CORECURSIVE) != is_corecursive) {
        return Err(Error::MalformedFix);
    }
    if is_corecursive { productivity::check(machine, fix) } else { check_recursion(machine, fix) }
}

fn check_recursion<'a>(machine: &Machine<'a>, fix: Fixpoint<'a>) -> Result<(), Error> {
    let first = machine.next_ordinal();
    let inner = machine.bind_all(fix.scope, &machine.fresh_functions(fix));
    let mut guard =
        Guard { machine, first, callees: Vec::new(), sizes: Sizes::new(machine), verdicts: FxHashMap::default() };
    let mut formals = Vec::new();
    for function in &fix.block.functions {
        let refuse = |reason| Error::Guard { function: function.name, reason };
        let (mut body, mut locals) = (machine.delay(&function.body, inner), Vec::new());
        let (structural, domain) = loop {
            let Head::Lambda(binder, domain) = machine.whnf(body)?.head else {
                return Err(refuse(GuardError::TooFewAbstractions));
            };
            let local = machine.fresh(binder.name);
            locals.push(local);
            if locals.len() > function.decreasing as usize {
                break (local, machine.delay(domain, binder.scope));
            }
            body = machine.open(binder, local);
        };
        let inductive = match machine.whnf(domain)?.head {
            Head::Ind(path) if !machine.is_coinductive(path) => path,
            _ => return Err(refuse(GuardError::NotInductive(machine.reify(domain)))),
        };
        guard.sizes.declare(structural, Size::whole(inductive));
        guard.callees.push(Callee { name: function.name, decreasing: function.decreasing as usize, inductive });
        formals.push(locals);
    }
    guard.sizes.first_inner = machine.next_ordinal();
    for (function, locals) in fix.block.functions.iter().zip(formals) {
        guard.walk(&function.body, inner, &locals).map_err(|failure| match failure {
            Failure::Halted(halt) => halt.into(),
            Failure::Call { callee, argument, .. } => {
                let reason = argument.map_or(GuardError::PartialCall(callee), |argument| GuardError::NotSmaller {
                    callee,
                    argument: machine.reify(argument),
                });
                Error::Guard { function: function.name, reason }
            }
        })?;
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct Callee {
    name: Name,
    decreasing: usize,
    inductive: Path,
}

#[derive(Clone, Copy)]
enum Failure<'a> {
    Halted(Halt),
    Call {
        callee: Name,
        argument: Option<Thunk<'a>>,
        /// The ordinal of the local whose value could make the call guarded. Only a redex that was entered before
        /// this local was made can supply it.
        blocker: usize,
    },
}

/// The blocker of a call that any redex around it may repair.
const ANY_REDEX: usize = usize::MAX;

impl From<Halt> for Failure<'_> {
    fn from(halt: Halt) -> Self {
        Failure::Halted(halt)
    }
}

type Verdict<'a> = Result<(), Failure<'a>>;

fn repairable(verdict: Verdict, redex_start: usize) -> bool {
    matches!(verdict, Err(Failure::Call { blocker, .. }) if blocker >= redex_start)
}

/// The verdict on two parts. A call that a redex may repair must not hide a later one that it cannot.
fn both<'a>(first: Verdict<'a>, second: impl FnOnce() -> Verdict<'a>) -> Verdict<'a> {
    match first {
        Ok(()) => second(),
        Err(Failure::Call { blocker, .. }) if blocker > 0 => match second() {
            Err(failure) if !repairable(Err(failure), blocker) => Err(failure),
            _ => first,
        },
        _ => first,
    }
}

struct Guard<'m, 'a> {
    machine: &'m Machine<'a>,
    /// The ordinal of the local for the first function of the block; the others follow it.
    first: usize,
    callees: Vec<Callee>,
    sizes: Sizes<'m, 'a>,
    verdicts: FxHashMap<usize, Verdict<'a>>,
}

impl<'a> Guard<'_, 'a> {
    /// Checks a thunk that is applied to nothing.
    fn thunk(&mut self, thunk: Thunk<'a>) -> Verdict<'a> {
        let (term, scope) = match thunk.source {
            _ if thunk.ordinal < self.first => return Ok(()),
            Source::Closure(term, _) if term.is_closed() => return Ok(()),
            Source::Closure(term, scope) => (term, scope),
            _ => return self.variable(thunk, &[]),
        };
        if let Some(verdict) = self.verdicts.get(&thunk.ordinal) {
            return *verdict;
        }
        let start = self.machine.next_ordinal();
        let mut verdict = self.walk(term, scope, &[]);
        if let Err(Failure::Call { blocker, .. }) = &mut verdict
            && *blocker >= start
        {
            *blocker = ANY_REDEX;
        }
        self.verdicts.insert(thunk.ordinal, verdict);
        verdict
    }

    fn thunks(&mut self, thunks: &[Thunk<'a>]) -> Verdict<'a> {
        let mut verdict = Ok(());
        for thunk in thunks {
            verdict = both(verdict, || self.thunk(thunk));
        }
        verdict
    }

    fn term(&mut self, term: &'a Term, scope: Scope<'a>) -> Verdict<'a> {
        if term.is_closed() { Ok(()) } else { self.thunk(self.machine.delay(term, scope)) }
    }

    /// Checks a thunk that a β- or ζ-redex binds. If the redex may repair it, each of its uses is checked instead.
    fn bound(&mut self, thunk: Thunk<'a>) -> Verdict<'a> {
        let verdict = self.thunk(thunk);
        if repairable(verdict, ANY_REDEX) { Ok(()) } else { verdict }
    }

    /// Checks `term` applied to `stack`.
    fn walk(&mut self, term: &'a Term, scope: Scope<'a>, stack: &[Thunk<'a>]) -> Verdict<'a> {
        self.machine.tick()?;
        with_stack(|| self.walk_node(term, scope, stack))
    }

    fn walk_node(&mut self, term: &'a Term, scope: Scope<'a>, stack: &[Thunk<'a>]) -> Verdict<'a> {
        let machine = self.machine;
        if term.is_closed() && self.thunks(stack).is_ok() {
            return Ok(());
        }
        match term.kind() {
            Kind::App(head, args) => {
                let args: Vec<_> =
                    args.iter().map(|arg| machine.delay(arg, scope)).chain(stack.iter().copied()).collect();
                self.walk(head, scope, &args)
            }
            Kind::Rel(index) => self.variable(machine.lookup(scope, *index), stack),
            Kind::Lambda(name, domain, body) | Kind::Pi(name, domain, body) => {
                both(self.term(domain, scope), || match stack.split_first() {
                    Some((arg, rest)) => both(self.bound(arg), || self.walk(body, machine.bind(scope, arg), rest)),
                    None => self.term(body, machine.bind(scope, machine.fresh(*name))),
                })
            }
            Kind::Let(_, ty, value, body) => {
                let value = machine.delay(value, scope);
                let verdict = both(self.bound(machine.delay(ty, scope)), || self.bound(value));
                both(verdict, || self.walk(body, machine.bind(scope, value), stack))
            }
            Kind::Match(case) => self.case(case, scope, stack),
            Kind::Fix(block, index) => self.inner_fix(Fixpoint { term, block, index: *index as usize, scope }, stack),
            Kind::Const(path) => self.unfolding(machine.definition(Head::Const(*path)), stack),
            Kind::Var(name) => self.unfolding(machine.definition(Head::Var(*name)), stack),
            Kind::Evar(evar, instance) => match machine.host.evar_value(*evar, instance) {
                Some(value) => self.walk(machine.keep(value), scope, stack),
                None => self.thunks(stack),
            },
            Kind::Sort(_) | Kind::Ind(_) | Kind::Construct(..) | Kind::Numeral(_) => self.thunks(stack),
        }
    }

    /// A global applied to `stack`: `map f l` is guarded if the unfolding of `map` calls `f` on subterms of `l`.
    fn unfolding(&mut self, body: Option<&'a Term>, stack: &[Thunk<'a>]) -> Verdict<'a> {
        let verdict = self.thunks(stack);
        match body {
            Some(body) if repairable(verdict, ANY_REDEX) => self.walk(body, Scope::EMPTY, stack),
            _ => verdict,
        }
    }

    fn variable(&mut self, variable: Thunk<'a>, stack: &[Thunk<'a>]) -> Verdict<'a> {
        if let Source::Closure(term, scope) = variable.source {
            let verdict = both(self.thunk(variable), || self.thunks(stack));
            return if !stack.is_empty() && repairable(verdict, ANY_REDEX) {
                self.walk(term, scope, stack)
            } else {
                verdict
            };
        }
        let callee = self.callees.get(variable.ordinal.wrapping_sub(self.first)).copied();
        both(self.thunks(stack), || callee.map_or(Ok(()), |callee| self.call(callee, stack)))
    }

    fn call(&mut self, callee: Callee, args: &[Thunk<'a>]) -> Verdict<'a> {
        let Some(&argument) = args.get(callee.decreasing) else {
            return Err(Failure::Call { callee: callee.name, argument: None, blocker: ANY_REDEX });
        };
        let blocker = match self.sizes.of(argument)? {
            size if size.is_strict_subterm_in(callee.inductive) => return Ok(()),
            Size::Pending(local) => local,
            _ => 0,
        };
        Err(Failure::Call { callee: callee.name, argument: Some(argument), blocker })
    }

    fn case(&mut self, case: &'a Match, scope: Scope<'a>, stack: &[Thunk<'a>]) -> Verdict<'a> {
        let machine = self.machine;
        let start = machine.next_ordinal();
        let scrutinee = machine.delay(&case.scrutinee, scope);
        let verdict = self.stuck_case(case, scope, scrutinee, stack);
        if repairable(verdict, start)
            && let Some((branch, fields)) = machine.select_branch(case, machine.whnf(scrutinee)?)
        {
            return self.walk(branch, scope, &[fields, stack].concat());
        }
        verdict
    }

    /// Each branch is checked with its fields as subterms of the scrutinee, and with the stack pushed into it.
    fn stuck_case(
        &mut self,
        case: &'a Match,
        scope: Scope<'a>,
        scrutinee: Thunk<'a>,
        stack: &[Thunk<'a>],
    ) -> Verdict<'a> {
        let mut verdict = both(self.thunk(scrutinee), || self.term(&case.motive, scope));
        verdict = both(verdict, || self.thunks(stack));
        let stack = self.sizes.through_match(case, scope, stack)?;
        for (index, branch) in case.branches.iter().enumerate() {
            let mut args = self.sizes.fields(case, index, scrutinee, true);
            args.extend(&stack);
            verdict = both(verdict, || self.walk(branch, scope, &args));
        }
        verdict
    }

    fn inner_fix(&mut self, fix: Fixpoint<'a>, stack: &[Thunk<'a>]) -> Verdict<'a> {
        let start = self.machine.next_ordinal();
        let verdict = self.stuck_fix(fix, stack);
        if repairable(verdict, start)
            && let Some((body, scope)) = self.machine.enter_fix(fix, stack)?
        {
            return self.walk(body, scope, stack);
        }
        verdict
    }

    /// The structural argument of an inner fixpoint only shrinks, so it keeps the size of its first value.
    /// Nothing is known of the other arguments.
    fn stuck_fix(&mut self, fix: Fixpoint<'a>, stack: &[Thunk<'a>]) -> Verdict<'a> {
        let mut verdict = self.thunks(stack);
        let inner = self.machine.bind_all(fix.scope, &self.machine.fresh_functions(fix));
        for (index, function) in fix.block.functions.iter().enumerate() {
            verdict = both(verdict, || self.term(&function.ty, fix.scope));
            let formals = if index == fix.index { self.sizes.formals(fix, stack) } else { Vec::new() };
            verdict = both(verdict, || self.walk(&function.body, inner, &formals));
        }
        verdict
    }
}
