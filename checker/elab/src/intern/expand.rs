//! Replaces a use of a notation or abbreviation by its body.
//!
//! The values are read where their variables stand in the body, so that they see the binders that the notation makes
//! from its other values. They do not see the body's own binders, which are renamed if they could capture.

use quod_kernel::{Name, anonymous, with_stack};
use quod_syntax::{BinderKind, Expr, Ident, NotationUse, Slot, Span, Tactic, TacticKind, TermMode};
use smallvec::SmallVec;

use super::Interner;
use super::binders::{Abstraction, Entered, Single, name_of};
use super::matches::{combinations, default_alias};
use crate::glob::{Arm, Binder, GlobFix, GlobKind, GlobMatch, Pattern, Scrutinee, TacticTerm};
use crate::notation::{Repetition, Scopes, Template, Variable, is_ellipsis};
use crate::{Glob, Result, error, fail};

/// What a use gives for one variable, or for one element of a list.
#[derive(Clone, Copy)]
enum Value<'e> {
    Term(&'e Expr),
    Binder(Single<'e>),
}

impl<'e> Value<'e> {
    fn as_binder(self) -> Single<'e> {
        match self {
            Value::Term(term) => Single::of_term(term),
            Value::Binder(binder) => binder,
        }
    }
}

/// What a use gives for one variable.
enum Values<'e> {
    One(Value<'e>),
    List(Vec<Value<'e>>),
}

impl<'e> Values<'e> {
    fn as_slice(&self) -> &[Value<'e>] {
        match self {
            Values::One(value) => std::slice::from_ref(value),
            Values::List(values) => values,
        }
    }
}

/// A repetition under way.
#[derive(Clone, Copy)]
struct Round<'e> {
    repetition: Repetition<'e>,
    variable: usize,
    /// How many steps enclose this one.
    done: usize,
}

struct Expansion<'e, 'a> {
    interner: &'e mut Interner<'a>,
    template: &'e Template,
    values: &'e [Values<'e>],
    span: Span,
    /// Innermost last.
    rounds: Vec<Round<'e>>,
    /// The body's own binders that are open, each with the name that it has here.
    own: Vec<(Name, Name)>,
}

impl Interner<'_> {
    pub(super) fn expand_notation(&mut self, template: &Template, written: &NotationUse, span: Span) -> Result<Glob> {
        let plain = self.without_backquotes(written)?;
        let written = plain.as_ref().unwrap_or(written);
        let (mut terms, mut term_lists) = (written.terms.chunks(1), written.term_lists.iter());
        let (mut binders, mut binder_lists) = (written.binders.chunks(1), written.binder_lists.iter());
        let mut values: SmallVec<[Values; 4]> = SmallVec::new();
        for variable in &template.variables {
            let (exprs, group) = match variable.slot {
                Slot::Term => (terms.next(), None),
                Slot::TermList => (term_lists.next().map(Vec::as_slice), None),
                Slot::Binder => (None, binders.next()),
                Slot::BinderList => (None, binder_lists.next().map(Vec::as_slice)),
            };
            let mut own: SmallVec<[Value; 1]> = exprs.unwrap_or_default().iter().map(Value::Term).collect();
            for binder in group.unwrap_or_default() {
                own.extend(Single::split(binder)?.into_iter().map(Value::Binder));
            }
            values.push(match *own {
                _ if variable.is_list() => Values::List(own.into_vec()),
                [value] => Values::One(value),
                _ => fail!(Syntax, "This notation takes exactly one value for {}.", variable.name),
            });
        }
        self.expand(template, &values, span)
    }

    pub(super) fn expand_abbreviation<'e>(
        &mut self,
        template: &Template,
        parameters: impl IntoIterator<Item = &'e Expr>,
        span: Span,
    ) -> Result<Glob> {
        let values: Vec<Values> = parameters.into_iter().map(|term| Values::One(Value::Term(term))).collect();
        self.expand(template, &values, span)
    }

    fn expand(&mut self, template: &Template, values: &[Values], span: Span) -> Result<Glob> {
        Expansion { interner: self, template, values, span, rounds: Vec::new(), own: Vec::new() }.term(&template.body)
    }
}

impl<'e> Expansion<'e, '_> {
    fn node(&self, kind: GlobKind) -> Glob {
        Glob::new(kind, self.span)
    }

    /// The element of the list that is due in `round`, unless all are done.
    fn element(&self, round: &Round) -> Option<Value<'e>> {
        let mut values = self.values[round.variable].as_slice().iter().copied();
        match round.repetition.element == self.template.variables[round.variable].name {
            true => values.nth(round.done),
            false => values.nth_back(round.done),
        }
    }

    /// The variable of the notation that is called `name`, and its value here.
    fn value(&self, name: Name) -> Result<Option<(&'e Variable, Value<'e>)>> {
        let Some(position) = self.template.position(name) else { return Ok(None) };
        let variable = &self.template.variables[position];
        let value = match variable.is_list() {
            true => self.rounds.iter().rfind(|round| round.variable == position).and_then(|round| self.element(round)),
            false => self.values[position].as_slice().first().copied(),
        };
        match value {
            Some(value) => Ok(Some((variable, value))),
            None => fail!(BadCommand, "The notation uses {} outside its recursive pattern.", name),
        }
    }

    fn term(&mut self, glob: &'e Glob) -> Result<Glob> {
        if let Some(repetition) = Repetition::of(glob)
            && let Some(variable) = self.template.position(repetition.element)
        {
            return self.round(Round { repetition, variable, done: 0 });
        }
        let kind = match &*glob.kind {
            GlobKind::Var(_)
                if is_ellipsis(glob)
                    && let Some(round) = self.rounds.pop() =>
            {
                let inner = self.round(Round { done: round.done + 1, ..round });
                self.rounds.push(round);
                return inner;
            }
            GlobKind::Var(name) => return self.variable(*name),
            GlobKind::Global(global) => return Ok(self.interner.global(*global, self.span)),
            GlobKind::App(head, args) => {
                let head = self.term(head)?;
                let mut expanded = Vec::with_capacity(args.len());
                for arg in args {
                    expanded.push(self.term(arg)?);
                }
                return Ok(head.apply(expanded, self.span));
            }
            GlobKind::Pi(binder, body) => return self.abstraction(binder, body, GlobKind::Pi),
            GlobKind::Lambda(binder, body) => return self.abstraction(binder, body, GlobKind::Lambda),
            GlobKind::Let(binder, body) => return self.abstraction(binder, body, GlobKind::Let),
            GlobKind::Cast(term, ty) => GlobKind::Cast(self.term(term)?, self.term(ty)?),
            GlobKind::Match(case) => GlobKind::Match(self.match_term(case)?),
            GlobKind::Cases { scrutinee, motive, branches } => {
                let (mut scrutinees, motive) = self.header(std::slice::from_ref(scrutinee), motive.as_ref())?;
                let branch = |(fields, body): &'e (Option<Vec<Name>>, Glob)| {
                    self.scoped(|this| {
                        let fields = fields.as_ref().map(|names| names.iter().map(|&name| this.name(name)).collect());
                        Ok((fields.transpose()?, this.term(body)?))
                    })
                };
                let branches = branches.iter().map(branch).collect::<Result<_>>()?;
                GlobKind::Cases { scrutinee: scrutinees.remove(0), motive, branches }
            }
            GlobKind::Fix(functions, selected) => GlobKind::Fix(self.scoped(|this| this.fix(functions))?, *selected),
            GlobKind::Plug(context, term) => GlobKind::Plug(*context, self.term(term)?),
            GlobKind::Tactic(body) if !self.template.variables.is_empty() => GlobKind::Tactic(self.tactic(body)?),
            _ => return Ok(Glob { kind: glob.kind.clone(), span: self.span }),
        };
        Ok(self.node(kind))
    }

    /// A tactic sees the notation's variables as Ltac variables that hold untyped terms.
    fn tactic(&mut self, body: &Tactic<TacticTerm>) -> Result<Tactic<TacticTerm>> {
        let (mut bindings, span) = (Vec::new(), self.span);
        for (position, variable) in self.template.variables.iter().enumerate() {
            if variable.is_list() && self.rounds.iter().all(|round| round.variable != position) {
                continue;
            }
            let value = TacticKind::Term(TermMode::Uconstr, TacticTerm::Resolved(self.variable(variable.name)?));
            bindings.push((Ident { name: variable.name, span }.into(), Tactic::new(value, span)));
        }
        Ok(Tactic::new(TacticKind::Let { recursive: false, bindings, body: Box::new(body.clone()) }, span))
    }

    fn round(&mut self, round: Round<'e>) -> Result<Glob> {
        with_stack(|| match self.element(&round) {
            None => self.term(round.repetition.end),
            // A local definition among the binders is a plain `let`, with no step around it.
            Some(Value::Binder(definition @ Single::Name { value: Some(_), .. })) => self.scoped(|this| {
                let entered = this.interner.enter(definition, None, None)?;
                Ok(entered.close(this.round(Round { done: round.done + 1, ..round })?, GlobKind::Let, this.span))
            }),
            Some(_) => {
                self.rounds.push(round);
                let step = self.term(round.repetition.step);
                self.rounds.pop();
                step
            }
        })
    }

    fn variable(&mut self, name: Name) -> Result<Glob> {
        let Some((variable, value)) = self.value(name)? else {
            let renamed = self.own.iter().rfind(|(own, _)| *own == name).map_or(name, |&(_, renamed)| renamed);
            return Ok(Glob::var(renamed, self.span));
        };
        let named;
        let expr = match value {
            Value::Term(expr) | Value::Binder(Single::Pattern(expr)) => expr,
            Value::Binder(Single::Name { name: binder, .. }) => match binder.name {
                None => return Ok(super::hole(crate::EvarRole::Hole, binder.span)),
                Some(name) => {
                    named = Expr::reference(Ident { name, span: binder.span }.into());
                    &named
                }
            },
        };
        let Scopes { position, delimited } = variable.scopes.clone().unwrap_or_default();
        self.interner.within(&delimited, |interner| interner.read(expr, position.into()))
    }

    /// Runs `work`, then forgets the binders that it opened.
    fn scoped<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let (own, bound) = (self.own.len(), self.interner.bound.len());
        let result = work(self);
        self.own.truncate(own);
        self.interner.bound.truncate(bound);
        result
    }

    /// Opens one of the body's own binders.
    fn open_own(&mut self, name: Name) -> Name {
        if name == anonymous() {
            return name;
        }
        let is_taken = |candidate| {
            let binds =
                |value: &Value| matches!(value.as_binder(), Single::Name { name, .. } if name.name == Some(candidate));
            self.values.iter().flat_map(Values::as_slice).any(binds)
                || self.own.iter().any(|&(_, renamed)| renamed == candidate)
        };
        let renamed = self.interner.unused_name(name, is_taken);
        self.own.push((name, renamed));
        renamed
    }

    /// Opens a binder that can be nothing but a name.
    fn name(&mut self, name: Name) -> Result<Name> {
        match self.value(name)?.map(|(_, value)| value.as_binder()) {
            None => Ok(self.open_own(name)),
            Some(Single::Name { name, .. }) => {
                self.interner.bind(name_of(name), None);
                Ok(name_of(name))
            }
            Some(Single::Pattern(pattern)) => Err(error!(Syntax, "This expression should be a name.").at(pattern.span)),
        }
    }

    fn binder(&mut self, binder: &'e Binder) -> Result<Entered> {
        let value = binder.value.as_ref().map(|value| self.term(value)).transpose()?;
        let Some((_, given)) = self.value(binder.name)? else {
            let ty = self.term(&binder.ty)?;
            return Ok(Entered::plain(Binder {
                name: self.open_own(binder.name),
                ty,
                value,
                implicit: binder.implicit,
            }));
        };
        let ty = (!binder.ty.is_hole()).then(|| self.term(&binder.ty)).transpose()?;
        let mut single = given.as_binder();
        if let (Single::Name { kind, .. }, Some(maximal)) = (&mut single, binder.implicit) {
            *kind = if maximal { BinderKind::Maximal } else { BinderKind::NonMaximal };
        }
        self.interner.enter(single, ty, value)
    }

    fn abstraction(&mut self, binder: &'e Binder, body: &'e Glob, abstraction: Abstraction) -> Result<Glob> {
        self.scoped(|this| {
            let entered = this.binder(binder)?;
            Ok(entered.close(this.term(body)?, abstraction, this.span))
        })
    }

    /// The alternatives of a row of patterns, whose variables are left bound.
    fn patterns(&mut self, row: &[Pattern]) -> Result<Vec<Vec<Pattern>>> {
        combinations(row.iter().map(|pattern| self.pattern(pattern)))
    }

    fn pattern(&mut self, pattern: &Pattern) -> Result<Vec<Pattern>> {
        let span = self.span;
        if let Some((path, index, fields)) = &pattern.constructor {
            let (rows, alias) = (self.patterns(fields)?, self.name(pattern.alias)?);
            return Ok(rows
                .into_iter()
                .map(|row| Pattern { alias, constructor: Some((*path, *index, row)), span })
                .collect());
        }
        match self.value(pattern.alias)? {
            Some((_, Value::Term(expr) | Value::Binder(Single::Pattern(expr)))) => {
                let alternatives = self.interner.patterns(expr)?;
                self.interner.bind_patterns(&alternatives[..1])?;
                Ok(alternatives)
            }
            _ => Ok(vec![Pattern::variable(self.name(pattern.alias)?, span)]),
        }
    }

    /// The scrutinees of a match, and its return clause.
    fn header(
        &mut self,
        scrutinees: &'e [Scrutinee],
        motive: Option<&'e Glob>,
    ) -> Result<(Vec<Scrutinee>, Option<Glob>)> {
        let terms = scrutinees.iter().map(|scrutinee| self.term(&scrutinee.term)).collect::<Result<Vec<_>>>()?;
        self.scoped(|this| {
            let mut expanded = Vec::new();
            for (scrutinee, term) in scrutinees.iter().zip(terms) {
                let indices = match &scrutinee.indices {
                    Some((path, indices)) => Some((*path, this.patterns(indices)?.swap_remove(0))),
                    None => None,
                };
                let has_alias = scrutinee.alias != default_alias(&scrutinee.term);
                let alias = if has_alias { this.name(scrutinee.alias)? } else { default_alias(&term) };
                expanded.push(Scrutinee { term, alias, indices });
            }
            Ok((expanded, motive.map(|motive| this.term(motive)).transpose()?))
        })
    }

    fn match_term(&mut self, case: &'e GlobMatch) -> Result<GlobMatch> {
        let (scrutinees, motive) = self.header(&case.scrutinees, case.motive.as_ref())?;
        let mut arms = Vec::new();
        for arm in &case.arms {
            let (rows, body) =
                self.scoped(|this| -> Result<_> { Ok((this.patterns(&arm.patterns)?, this.term(&arm.body)?)) })?;
            arms.extend(rows.into_iter().map(|patterns| Arm { patterns, body: body.clone(), span: self.span }));
        }
        Ok(GlobMatch { scrutinees, motive, arms })
    }

    fn fix(&mut self, functions: &'e [GlobFix]) -> Result<Vec<GlobFix>> {
        let names = functions.iter().map(|function| self.name(function.name)).collect::<Result<Vec<_>>>()?;
        let expand = |(function, name): (&'e GlobFix, Name)| {
            self.scoped(|this| {
                let binders =
                    function.binders.iter().map(|binder| this.binder(binder)?.into_plain()).collect::<Result<_>>()?;
                let (result, body) = (this.term(&function.result)?, this.term(&function.body)?);
                Ok(GlobFix { name, binders, decreasing: function.decreasing, result, body })
            })
        };
        functions.iter().zip(names).map(expand).collect()
    }
}
