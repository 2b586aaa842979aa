//! Carries a solution into its evar's own context, and narrows the evars that see too much.

use quod_kernel::{EvarId, Instance, Kind, Name, Relation, Term};

use crate::{Context, Engine, Local, Result};

fn is_data(term: &Term) -> bool {
    matches!(term.head().kind(), Kind::Construct(..) | Kind::Numeral(_))
}

impl Engine<'_> {
    /// As [`Engine::invert`], where a constructor that the instance gives to a variable is read as that variable: after
    /// `destruct n`, `?x = 0` makes `?x` be `n`. `None` if there is no such constructor, or the result is ill-typed.
    pub(super) fn invert_with_constructors(
        &mut self,
        context: &Context,
        evar: EvarId,
        instance: &Instance,
        value: &Term,
    ) -> Result<Option<Term>> {
        let (scope, ty) = (self.evars[evar].context.clone(), self.evars[evar].ty.clone());
        if scope.has_identity(instance) || !instance.terms().iter().any(is_data) {
            return Ok(None);
        }
        let checkpoint = self.evars.checkpoint();
        let mut inversion = Inversion { evar, context, scope: &scope, instance, in_place: false, projects_data: true };
        if let Some(solution) = inversion.carry(self, value)
            && let Some(actual) = self.attempt(|engine| engine.check(&scope, &solution))?
            && self.convertible(&scope, &actual, &self.instantiate(&ty), Relation::Subtype)?
        {
            return Ok(Some(solution));
        }
        self.evars.restore(&checkpoint);
        Ok(None)
    }

    /// `value` as a term of the evar's own context. `None` if it holds the evar, or a variable that it cannot see.
    pub(super) fn invert(
        &mut self,
        context: &Context,
        evar: EvarId,
        instance: &Instance,
        value: &Term,
    ) -> Option<Term> {
        let scope = self.evars[evar].context.clone();
        let in_place = scope.same(context) && scope.has_identity(instance);
        if !value.has_evar() && (in_place || !value.has_var()) {
            return Some(value.clone());
        }
        let mut inversion = Inversion { evar, context, scope: &scope, instance, in_place, projects_data: false };
        inversion.carry(self, value)
    }

    /// Replaces `evar` by a new one without the locals at the positions (oldest is 0) that `keep` refuses, nor those
    /// that depend on them. `None` if its type needs one.
    pub fn restrict(&mut self, evar: EvarId, keep: &[bool]) -> Option<EvarId> {
        let entry = self.evars[evar].clone();
        let Some(first) = keep.iter().position(|kept| !kept) else { return Some(evar) };
        let (mut narrowed, later) = entry.context.split_at(first);
        let mut dropped = Vec::new();
        for (local, &kept) in later.iter().zip(&keep[first..]) {
            let mut free = |term: &Term| kept.then(|| self.without_variables(term, &dropped).ok()).flatten();
            match (free(&local.ty), local.value.as_ref().map(free)) {
                (Some(ty), value @ (None | Some(Some(_)))) => {
                    narrowed = narrowed.push(Local::new(local.name, ty, value.flatten()))
                }
                _ => dropped.push(local.name),
            }
        }
        let ty = self.without_variables(&entry.ty, &dropped).ok()?;
        let restricted = self.evars.create(&narrowed, ty, entry.role, entry.span);
        self.evars.set_case(restricted, entry.case);
        self.evars.assign(evar, self.evars.term(restricted));
        Some(restricted)
    }

    /// `term` with its evars restricted so that they cannot use `names`. Fails with a name that it uses itself.
    pub fn without_variables(&mut self, term: &Term, names: &[Name]) -> std::result::Result<Term, Name> {
        let term = self.instantiate(term);
        let mentioned = |term: &Term| names.iter().copied().find(|&name| term.mentions_var(name));
        let Some(name) = mentioned(&term) else { return Ok(term) };
        let mut blocking = None;
        term.visit(|subterm| {
            if let Kind::Evar(evar, instance) = subterm.kind()
                && blocking.is_none()
                && mentioned(subterm).is_some()
            {
                blocking = Some((
                    *evar,
                    instance.terms().iter().map(|argument| mentioned(argument).is_none()).collect::<Vec<_>>(),
                ));
            }
            blocking.is_none() && subterm.has_evar()
        });
        let (evar, keep) = blocking.ok_or(name)?;
        self.restrict(evar, &keep).ok_or(name)?;
        self.without_variables(&term, names)
    }
}

/// Carries terms from the place where an evar stands back into its own context.
struct Inversion<'a> {
    evar: EvarId,
    context: &'a Context,
    scope: &'a Context,
    instance: &'a Instance,
    in_place: bool,
    projects_data: bool,
}

impl Inversion<'_> {
    /// The newest of the evar's variables that the instance maps to `term`.
    fn project(&self, engine: &Engine, term: &Term) -> Option<Term> {
        let mut places = self.scope.iter().zip(self.instance.terms().iter().rev());
        let is_same = |argument: &Term| argument == term || is_data(argument) && engine.same_term(argument, term);
        places
            .find(|(local, argument)| is_same(argument) && (local.value.is_none() || !is_data(argument)))
            .map(|(local, _)| local.var())
    }

    fn carry(&mut self, engine: &mut Engine, term: &Term) -> Option<Term> {
        let mut failed = false;
        let carried = term.replace(|subterm, _| {
            if failed || !self.projects_data && !subterm.has_evar() && (self.in_place || !subterm.has_var()) {
                return Some(subterm.clone());
            }
            if self.projects_data
                && is_data(subterm)
                && let Some(variable) = self.project(engine, subterm)
            {
                return Some(variable);
            }
            let replacement = match subterm.kind() {
                Kind::Var(name) => self
                    .project(engine, subterm)
                    .or_else(|| self.carry(engine, &engine.instantiate(self.context.get(*name)?.value.as_ref()?))),
                Kind::Evar(..) => self.carry_evar(engine, subterm),
                // A compound argument of the instance is projected only where it cannot be imitated.
                Kind::App(..) if !self.in_place && self.instance.terms().contains(subterm) => subterm
                    .try_map_children(|child, _| self.carry(engine, child).ok_or(()))
                    .ok()
                    .or_else(|| self.project(engine, subterm)),
                _ => return None,
            };
            failed = replacement.is_none();
            replacement.or_else(|| Some(subterm.clone()))
        });
        (!failed).then_some(carried)
    }

    /// Another evar is narrowed to the arguments that can be carried.
    fn carry_evar(&mut self, engine: &mut Engine, term: &Term) -> Option<Term> {
        let Kind::Evar(other, instance) = term.kind() else { return None };
        if engine.evars.is_assigned(*other) {
            return self.carry(engine, &engine.instantiate(term));
        }
        if *other == self.evar {
            return None;
        }
        if self.in_place && !instance.terms().iter().any(Term::has_evar)
            || instance.same(self.instance) && self.scope.has_identity(instance)
        {
            return Some(term.clone());
        }
        if instance.same(self.instance) && engine.evars[*other].context.same(self.scope) {
            return Some(engine.evars.term(*other));
        }
        let carried: Vec<Option<Term>> = instance.terms().iter().map(|argument| self.carry(engine, argument)).collect();
        let keep: Vec<bool> = carried.iter().map(Option::is_some).collect();
        match carried.into_iter().collect::<Option<Vec<Term>>>() {
            Some(arguments) if arguments == instance.terms() => Some(term.clone()),
            Some(arguments) => Some(Term::evar(*other, Instance::new(arguments))),
            None => {
                engine.restrict(*other, &keep)?;
                self.carry(engine, &engine.instantiate(term))
            }
        }
    }
}
