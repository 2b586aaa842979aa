//! Resolves the names in a tactic: Ltac definitions and notations always, and terms as far as they can be.

use std::sync::Arc;

use quod_kernel::{Name, with_stack};
use quod_syntax::{
    Arg, BinderName, Bindings, DestructionArg, Dispatch, Expr, ExprKind, GoalArm, HypothesisPattern, Ident,
    IntroPattern, IntroPatternKind, MatchPattern, Qualid, Span, Tactic, TacticKind, TermArm, TermMode, WithBindings,
};

use super::translate::Translate;
use super::{Interner, Position, reference};
use crate::glob::{GlobKind, TacticTerm};
use crate::reduce::expression::is_reference;
use crate::{Glob, Global, Result, World, error};

/// When the terms of a tactic are resolved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resolution {
    /// Now, and an unknown name is an error: a definition must mean the same in every file.
    Strict,
    /// Now, and an unknown name is taken for a hypothesis to come: `ltac:(…)`.
    Lenient,
    /// When they run, since hypotheses to come hide globals: a proof's own sentence.
    Late,
}

/// `is_local` tells the hypotheses and variables around the tactic.
pub fn intern_tactic(
    world: &World,
    tactic: &Tactic,
    resolution: Resolution,
    is_local: &dyn Fn(Name) -> bool,
) -> Result<Tactic<TacticTerm>> {
    TacticInterner::new(world, resolution, is_local).tactic(tactic)
}

/// Tactics that Rocq or its library has and quod lacks. Using one is not a mistake of the script.
#[rustfmt::skip]
const LACKING: &[&str] = &[
    "abstract_eq_proofs", "autounfold_one", "bapply", "clear_eq_ctx", "clear_eq_proofs", "dependent", "destauto",
    "do_depelim'", "elim_case", "elim_ind", "field", "field_simplify", "find_equiv", "finish_timing", "functional",
    "head_of_constr", "hget_evar", "is_proj", "lra", "nra", "nsatz", "optimize_heap", "pi_eq_proofs", "psatz",
    "restart_timer", "rewrite_db", "rewrite_refl_id", "rewrite_strat", "simpl_one_dep_JMeq", "simple", "specialize_eqs",
    "substitute", "time_constr",
];

type Interned = Tactic<TacticTerm>;

pub(crate) struct TacticInterner<'a> {
    world: &'a World<'a>,
    resolution: Resolution,
    is_local: &'a dyn Fn(Name) -> bool,
    /// The definitions being made, which may call each other.
    pub siblings: &'a [(Name, quod_kernel::Path)],
    /// The Ltac variables in scope.
    pub variables: Vec<Name>,
    /// The hypotheses that earlier tactics may have introduced.
    introduced: Vec<Name>,
    /// What the current primitive introduces: its own terms do not see these.
    introducing: Vec<Name>,
}

impl<'a> TacticInterner<'a> {
    pub fn new(world: &'a World<'a>, resolution: Resolution, is_local: &'a dyn Fn(Name) -> bool) -> Self {
        let (variables, introduced, introducing) = Default::default();
        TacticInterner { world, resolution, is_local, siblings: &[], variables, introduced, introducing }
    }

    fn is_bound(&self, name: Name) -> bool {
        self.variables.contains(&name) || self.introduced.contains(&name) || (self.is_local)(name)
    }

    fn is_global(&self, name: Name) -> bool {
        self.world.resolve(&Ident { name, span: Span::default() }.into()).is_some()
    }

    fn hides_globals(&self, name: Name) -> bool {
        self.is_bound(name) || (self.resolution != Resolution::Strict && !self.is_global(name))
    }

    fn glob(&self, expr: &Expr, position: Position) -> Result<Glob> {
        let is_local = &|name| self.hides_globals(name);
        Interner { is_local, siblings: self.siblings, ..Interner::new(self.world) }.read_at(expr, position)
    }

    fn term_at(&mut self, expr: &Expr, position: Position) -> Result<TacticTerm> {
        if self.resolution == Resolution::Late {
            return Ok(TacticTerm::Source(Arc::new(expr.clone())));
        }
        let glob = self.glob(expr, position)?;
        if position == Position::Pattern {
            pattern_variables(&glob, &mut self.introduced);
        }
        Ok(TacticTerm::Resolved(glob))
    }

    /// Runs `work`, then forgets the variables and hypotheses that it bound.
    fn scoped<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let (variables, introduced) = (self.variables.len(), self.introduced.len());
        let result = work(self);
        self.variables.truncate(variables);
        self.introduced.truncate(introduced);
        result
    }

    fn bind<'n>(&mut self, names: impl IntoIterator<Item = &'n BinderName>) {
        self.variables.extend(names.into_iter().filter_map(|binder| binder.name));
    }

    pub fn tactic(&mut self, tactic: &Tactic) -> Result<Interned> {
        self.expression(tactic, false)
    }

    fn inner(&mut self, tactic: &Tactic) -> Result<Box<Interned>> {
        self.scoped(|this| this.tactic(tactic)).map(Box::new)
    }

    fn each(&mut self, tactics: &[Tactic], is_value: bool) -> Result<Vec<Interned>> {
        tactics.iter().map(|tactic| self.scoped(|this| this.expression(tactic, is_value))).collect()
    }

    fn dispatch(&mut self, dispatch: &Dispatch) -> Result<Dispatch<TacticTerm>> {
        Ok(Dispatch {
            first: self.each(&dispatch.first, false)?,
            repeated: dispatch.repeated.as_ref().map(|repeated| self.inner(repeated)).transpose()?,
            last: self.each(&dispatch.last, false)?,
        })
    }

    /// Where a value is expected, a bare name is a term before it is a tactic.
    fn expression(&mut self, tactic: &Tactic, is_value: bool) -> Result<Interned> {
        Ok(Tactic::new(with_stack(|| self.kind(tactic, is_value))?, tactic.span))
    }

    fn kind(&mut self, tactic: &Tactic, is_value: bool) -> Result<TacticKind<TacticTerm>> {
        use TacticKind as Kind;
        Ok(match &*tactic.kind {
            Kind::Primitive { key, args } => self.primitive(*key, args, tactic.span)?,
            Kind::Call { head, args } => self.call(head, args, is_value)?,
            Kind::Defined { .. } | Kind::Lacking(_) => return Err(error!(Internal, "A tactic is resolved twice.")),
            Kind::Then(first, second) => Kind::Then(Box::new(self.tactic(first)?), Box::new(self.tactic(second)?)),
            Kind::ThenDispatch(first, dispatch) => {
                Kind::ThenDispatch(Box::new(self.tactic(first)?), self.dispatch(dispatch)?)
            }
            Kind::Dispatch(dispatch) => Kind::Dispatch(self.dispatch(dispatch)?),
            Kind::OrElse(first, second) => Kind::OrElse(self.inner(first)?, self.inner(second)?),
            Kind::Plus(first, second) => Kind::Plus(self.inner(first)?, self.inner(second)?),
            Kind::First(tactics) => Kind::First(self.each(tactics, false)?),
            Kind::Solve(tactics) => Kind::Solve(self.each(tactics, false)?),
            Kind::Try(inner) => Kind::Try(self.inner(inner)?),
            Kind::Repeat(inner) => Kind::Repeat(self.inner(inner)?),
            Kind::Progress(inner) => Kind::Progress(self.inner(inner)?),
            Kind::Once(inner) => Kind::Once(self.inner(inner)?),
            Kind::ExactlyOnce(inner) => Kind::ExactlyOnce(self.inner(inner)?),
            Kind::Time(inner) => Kind::Time(self.inner(inner)?),
            Kind::Quote(inner) => Kind::Quote(self.inner(inner)?),
            Kind::Do(count, inner) => Kind::Do(*count, self.inner(inner)?),
            Kind::Timeout(seconds, inner) => Kind::Timeout(*seconds, self.inner(inner)?),
            Kind::Abstract(inner, name) => Kind::Abstract(self.inner(inner)?, *name),
            Kind::Only(selector, inner) => Kind::Only(selector.clone(), self.inner(inner)?),
            Kind::TryIf { condition, then_branch, else_branch } => Kind::TryIf {
                condition: self.inner(condition)?,
                then_branch: self.inner(then_branch)?,
                else_branch: self.inner(else_branch)?,
            },
            Kind::Let { recursive, bindings, body } => self.scoped(|this| {
                let names = || bindings.iter().map(|(name, _)| name);
                this.bind(names().filter(|_| *recursive));
                let value = |(name, value): &(BinderName, Tactic)| {
                    Ok((*name, this.scoped(|this| this.expression(value, true))?))
                };
                let values = bindings.iter().map(value).collect::<Result<_>>()?;
                this.bind(names());
                Ok(Kind::Let {
                    recursive: *recursive,
                    bindings: values,
                    body: Box::new(this.expression(body, is_value)?),
                })
            })?,
            Kind::Fun { params, body } => self.scoped(|this| {
                this.bind(params);
                Ok(Kind::Fun { params: params.clone(), body: Box::new(this.expression(body, is_value)?) })
            })?,
            Kind::MatchGoal { mode, reverse, arms } => {
                let arms = arms.iter().map(|arm| self.scoped(|this| this.goal_arm(arm, is_value)));
                Kind::MatchGoal { mode: *mode, reverse: *reverse, arms: arms.collect::<Result<_>>()? }
            }
            Kind::Match { mode, subject, arms } => {
                let subject = Box::new(self.scoped(|this| this.expression(subject, true))?);
                let arms = arms.iter().map(|arm| self.scoped(|this| this.term_arm(arm, is_value)));
                Kind::Match { mode: *mode, subject, arms: arms.collect::<Result<_>>()? }
            }
            Kind::Idtac(message) => Kind::Idtac(message.clone()),
            Kind::Fail { global, level, message } => {
                Kind::Fail { global: *global, level: *level, message: message.clone() }
            }
            Kind::Term(mode, term) => Kind::Term(*mode, self.term(term)?),
            Kind::Eval(reduction, term) => Kind::Eval(self.reduction(reduction)?, self.term(term)?),
            Kind::TypeOf(term) => Kind::TypeOf(self.term(term)?),
            Kind::TypeTerm(term) => Kind::TypeTerm(self.term(term)?),
            Kind::Context(name, term) => Kind::Context(*name, self.term(term)?),
            Kind::Fresh(parts) => Kind::Fresh(parts.clone()),
            Kind::NumGoals => Kind::NumGoals,
            Kind::Integer(integer) => Kind::Integer(*integer),
            Kind::IntroPattern(pattern) => Kind::IntroPattern(self.intro_pattern(pattern)?),
            Kind::Unit => Kind::Unit,
        })
    }

    fn definition(&self, name: &Qualid) -> Option<TacticTerm> {
        let sibling = self.siblings.iter().find(|(base, _)| name.qualifier.is_none() && *base == name.base);
        sibling.map(|(_, path)| *path).or_else(|| self.world.resolve_ltac(name)).map(TacticTerm::Definition)
    }

    /// Whether `name` means nothing here but one of [`LACKING`]. Without arguments it may be a term.
    fn is_lacking(&self, name: Name, is_alone: bool) -> bool {
        LACKING.contains(&name.as_str())
            && !self.is_bound(name)
            && !(is_alone && self.is_global(name))
            && self.definition(&Ident { name, span: Span::default() }.into()).is_none()
    }

    fn call(&mut self, head: &Qualid, args: &[Tactic], is_value: bool) -> Result<TacticKind<TacticTerm>> {
        let name = head.as_ident().map(|ident| ident.name);
        if let Some(name) = name.filter(|&name| self.is_lacking(name, args.is_empty())) {
            return Ok(TacticKind::Lacking(name));
        }
        let args = self.each(args, true)?;
        if name.is_some_and(|name| self.variables.contains(&name)) {
            return Ok(TacticKind::Call { head: *head, args });
        }
        let is_term =
            args.is_empty() && (name.is_some_and(|name| self.is_bound(name)) || self.world.resolve(head).is_some());
        if !(is_value && is_term) {
            if let Some(definition) = self.definition(head) {
                return Ok(TacticKind::Defined { definition, args: args.into_iter().map(Arg::Tactic).collect() });
            }
            // Without brackets, these take a variable that holds a list of tactics.
            match (name.map(|name| name.as_str()), args.len()) {
                (Some("first"), 1) => return Ok(TacticKind::First(args)),
                (Some("solve"), 1) => return Ok(TacticKind::Solve(args)),
                _ => {}
            }
            // A primitive that needs no argument can be passed by its name.
            if let Some(name) = name.filter(|_| args.is_empty())
                && let Ok(parsed) = quod_syntax::parse_tactic(&name, self.world.grammar())
                && !matches!(*parsed.kind, TacticKind::Call { .. })
            {
                return self.kind(&parsed, is_value);
            }
        }
        match name {
            // It may be an Ltac variable around `ltac:(…)`.
            Some(name) if self.resolution == Resolution::Lenient && (self.is_local)(name) => {
                Ok(TacticKind::Call { head: *head, args })
            }
            _ if is_term => Ok(TacticKind::Term(TermMode::Constr, self.term(&reference_to(*head))?)),
            Some(name) if is_value && args.is_empty() && self.resolution != Resolution::Strict => {
                Ok(TacticKind::IntroPattern(IntroPattern { kind: IntroPatternKind::Name(name), span: head.span }))
            }
            _ => Err(crate::Error::unknown_tactic(head)),
        }
    }

    fn primitive(&mut self, key: Name, args: &[Arg], span: Span) -> Result<TacticKind<TacticTerm>> {
        let word = key.split(' ').next().unwrap_or_default();
        // A variable or a definition hides the primitive of its name, when that is written alone.
        if args.iter().all(is_absent) && key.split(' ').skip(1).all(|item| item.contains(['<', '['])) {
            let head = Qualid::from(Ident { name: word.into(), span });
            if self.variables.contains(&head.base) || self.definition(&head).is_some() {
                return self.call(&head, &[], false);
            }
        }
        let mut position = match word {
            "assert" | "eassert" | "enough" | "eenough" if !key.contains("<definition>") => Position::Type,
            "change" | "change_no_check" if key.contains(" with ") => Position::Pattern,
            "change" | "change_no_check" if args[1..].iter().all(is_absent) => Position::Type,
            _ => Position::Term,
        };
        let outer = std::mem::take(&mut self.introducing);
        let args = args.iter().map(|arg| self.argument(arg, &mut position)).collect::<Result<Vec<_>>>()?;
        let mut introduced = std::mem::replace(&mut self.introducing, outer);
        let notation = self.world.tactic_notation(key);
        if notation.is_some() {
            introduced.retain(|&name| !self.is_global(name));
        }
        self.introduced.append(&mut introduced);
        Ok(match notation {
            Some(path) => TacticKind::Defined { definition: TacticTerm::Definition(path), args },
            None => TacticKind::Primitive { key, args },
        })
    }

    /// `position` is that of the first plain term.
    fn argument(&mut self, arg: &Arg, position: &mut Position) -> Result<Arg<TacticTerm>> {
        if let Arg::Ident(name)
        | Arg::Typed(name, _)
        | Arg::Definition(name, _)
        | Arg::Renaming(_, name)
        | Arg::Pattern { name: Some(name), .. }
        | Arg::Hypothesis(quod_syntax::QuantifiedHyp::Named(name)) = arg
        {
            self.introducing.push(name.name);
        }
        Ok(match arg {
            Arg::Ident(name) => Arg::Ident(*name),
            Arg::Int(integer) => Arg::Int(*integer),
            Arg::String(text) => Arg::String(text.clone()),
            Arg::Term(term) => Arg::Term(self.term_at(term, std::mem::replace(position, Position::Term))?),
            Arg::WithBindings(lemma) => Arg::WithBindings(self.with_bindings(lemma)?),
            Arg::Bindings(bindings) => Arg::Bindings(self.bindings(bindings)?),
            Arg::Hypothesis(hypothesis) => Arg::Hypothesis(*hypothesis),
            Arg::IntroPattern(pattern) => Arg::IntroPattern(self.intro_pattern(pattern)?),
            Arg::Clause(clause) => Arg::Clause(clause.clone()),
            Arg::InAs(places) => Arg::InAs(self.in_as(places)?),
            Arg::Tactic(tactic) => Arg::Tactic(*self.inner(tactic)?),
            Arg::Orientation(orientation) => Arg::Orientation(*orientation),
            Arg::Rewrite(rewrite) => Arg::Rewrite(self.rewrite(rewrite)?),
            Arg::Induction(clauses) => Arg::Induction(self.induction(clauses)?),
            Arg::Destruction(subject) => Arg::Destruction(self.destruction(subject)?),
            Arg::Reduction(reduction) => Arg::Reduction(self.reduction(reduction)?),
            Arg::Typed(name, ty) => Arg::Typed(*name, self.term_at(ty, Position::Type)?),
            Arg::Definition(name, value) => Arg::Definition(*name, self.term(value)?),
            Arg::Occurrences(occurrences) => Arg::Occurrences(occurrences.clone()),
            Arg::Pattern { term, occurrences, name } => {
                Arg::Pattern { term: self.term(term)?, occurrences: occurrences.clone(), name: *name }
            }
            Arg::Renaming(old, new) => Arg::Renaming(*old, *new),
            Arg::HintDatabases(databases) => Arg::HintDatabases(databases.clone()),
            Arg::MoveLocation(location) => Arg::MoveLocation(*location),
            Arg::Optional(None) => Arg::Optional(None),
            Arg::Optional(Some(inner)) => Arg::Optional(Some(Box::new(self.argument(inner, position)?))),
            Arg::List(items) => {
                Arg::List(items.iter().map(|item| self.argument(item, position)).collect::<Result<_>>()?)
            }
        })
    }

    /// Resolves a pattern, in every mode, and adds its variables to `bound`.
    pub fn pattern(&mut self, expr: &Expr, position: Position, bound: &mut Vec<Name>) -> Result<Glob> {
        let glob = self.glob(expr, position)?;
        pattern_variables(&glob, bound);
        Ok(glob)
    }

    /// `position` is that of a pattern for the whole term.
    fn match_pattern(
        &mut self,
        pattern: &MatchPattern,
        position: Position,
        bound: &mut Vec<Name>,
    ) -> Result<MatchPattern<TacticTerm>> {
        Ok(match pattern {
            MatchPattern::Term(expr) => MatchPattern::Term(TacticTerm::Resolved(self.pattern(expr, position, bound)?)),
            MatchPattern::Context(name, expr) => {
                bound.extend(name.map(|ident| ident.name));
                MatchPattern::Context(*name, TacticTerm::Resolved(self.pattern(expr, Position::Pattern, bound)?))
            }
        })
    }

    fn term_arm(&mut self, arm: &TermArm, is_value: bool) -> Result<TermArm<TacticTerm>> {
        let mut bound = Vec::new();
        let pattern = self.match_pattern(&arm.pattern, Position::Pattern, &mut bound)?;
        self.variables.append(&mut bound);
        Ok(TermArm { pattern, body: self.expression(&arm.body, is_value)? })
    }

    fn goal_arm(&mut self, arm: &GoalArm, is_value: bool) -> Result<GoalArm<TacticTerm>> {
        let mut bound = Vec::new();
        let hypothesis = |HypothesisPattern { name, value, ty }: &HypothesisPattern| {
            bound.extend(name.name);
            let value =
                value.as_ref().map(|value| self.match_pattern(value, Position::Pattern, &mut bound)).transpose()?;
            Ok(HypothesisPattern { name: *name, value, ty: self.match_pattern(ty, Position::Type, &mut bound)? })
        };
        let hypotheses = arm.hypotheses.iter().map(hypothesis).collect::<Result<_>>()?;
        let conclusion = self.match_pattern(&arm.conclusion, Position::Type, &mut bound)?;
        self.variables.append(&mut bound);
        Ok(GoalArm { hypotheses, conclusion, body: self.expression(&arm.body, is_value)? })
    }
}

impl Translate<Expr, TacticTerm> for TacticInterner<'_> {
    fn term(&mut self, term: &Expr) -> Result<TacticTerm> {
        self.term_at(term, Position::Term)
    }

    fn term_pattern(&mut self, term: &Expr) -> Result<TacticTerm> {
        if is_reference(term) { self.reference(term) } else { self.term_at(term, Position::Pattern) }
    }

    fn reference(&mut self, term: &Expr) -> Result<TacticTerm> {
        if self.resolution == Resolution::Late {
            return self.term(term);
        }
        let kind = match reference(self.world, term, &|name| self.hides_globals(name))? {
            Global::Var(name) => GlobKind::Var(name),
            global => GlobKind::Global(global),
        };
        Ok(TacticTerm::Resolved(Glob::new(kind, term.span)))
    }

    fn naming(&mut self, name: Ident) -> Result<IntroPatternKind<TacticTerm>> {
        self.introducing.push(name.name);
        Ok(IntroPatternKind::Name(name.name))
    }

    fn named_subject(&mut self, name: Ident) -> Result<DestructionArg<TacticTerm>> {
        let is_section_variable = self.world.section_context().contains(name.name);
        if self.resolution == Resolution::Late
            || self.is_bound(name.name)
            || is_section_variable
            || !self.is_global(name.name)
        {
            return Ok(DestructionArg::Ident(name));
        }
        Ok(DestructionArg::Term(WithBindings {
            term: self.term(&reference_to(name.into()))?,
            bindings: Bindings::None,
        }))
    }
}

fn reference_to(name: Qualid) -> Expr {
    Expr { kind: ExprKind::Ref { name, explicit: false, universes: None }, span: name.span }
}

/// Whether nothing was written for an optional argument.
fn is_absent(arg: &Arg) -> bool {
    match arg {
        Arg::Optional(inner) => inner.is_none(),
        Arg::List(items) => items.is_empty(),
        Arg::Bindings(bindings) => matches!(bindings, Bindings::None),
        Arg::HintDatabases(quod_syntax::HintDatabases::Named(names)) => names.is_empty(),
        _ => false,
    }
}

/// The `?x` of a pattern, and the names of its binders, which stand for those of the matched term.
fn pattern_variables(glob: &Glob, found: &mut Vec<Name>) {
    match &*glob.kind {
        GlobKind::Meta(name) | GlobKind::SecondOrderMeta(name, _) => found.push(*name),
        GlobKind::Pi(binder, _) | GlobKind::Lambda(binder, _) | GlobKind::Let(binder, _) => found.push(binder.name),
        _ => {}
    }
    for child in glob.children() {
        with_stack(|| pattern_variables(child, found));
    }
}
