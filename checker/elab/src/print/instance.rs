//! Recognises a term as an instance of a notation's body.

use quod_kernel::{Kind, Name, Term, anonymous, with_stack};
use quod_syntax::{Slot, Span};

use super::arms::is_pattern_binder;
use super::detype::{identical, node, variable, wildcard};
use crate::glob::{Binder, GlobKind, Pattern};
use crate::notation::{Repetition, Template, is_ellipsis};
use crate::{Glob, Global, naming};

/// A binder as it is shown.
#[derive(Clone)]
pub(super) enum Shown {
    Name(Name, Glob),
    Pattern(Pattern),
}

impl Shown {
    /// The binder and what is beneath it. `fun pat => match pat with p => t end` is `fun 'p => t`.
    pub fn of<'g>(binder: &Binder, body: &'g Glob) -> (Shown, &'g Glob) {
        if let GlobKind::Match(case) = &*body.kind
            && let ([scrutinee], [arm], None) = (case.scrutinees.as_slice(), case.arms.as_slice(), &case.motive)
            && is_pattern_binder(binder.name)
            && scrutinee.term.as_var() == Some(binder.name)
            && !arm.body.mentions(binder.name)
        {
            return (Shown::Pattern(arm.patterns[0].clone()), &arm.body);
        }
        (Shown::Name(binder.name, binder.ty.clone()), body)
    }
}

/// What an instance has for a variable, or for one element of a list.
#[derive(Clone)]
pub(super) enum Found {
    Term(Glob),
    Binder(Shown),
}

impl Found {
    fn name(&self) -> Option<Name> {
        match self {
            Found::Term(term) => term.as_var(),
            Found::Binder(Shown::Name(name, _)) => Some(*name),
            Found::Binder(Shown::Pattern(_)) => None,
        }
    }
}

/// The values of the template's variables, if `glob` is an instance of it.
pub(super) fn instance_of(template: &Template, glob: &Glob) -> Option<Vec<Vec<Found>>> {
    let mut matcher =
        Matcher { template, values: vec![Vec::new(); template.variables.len()], own: Vec::new(), round: None };
    matcher.matches(&template.body, glob, false).then_some(matcher.values)
}

/// A numeral with its outermost constructor exposed.
pub(super) fn unfold_numeral(numeral: &Term) -> Option<Glob> {
    if let Kind::Numeral(compact) = numeral.kind() {
        return unfold_numeral(&compact.unfold());
    }
    let fields = numeral.args().iter().map(|field| node(GlobKind::Term(field.clone()))).collect();
    Some(node(GlobKind::Global(Global::of(numeral.head())?)).apply(fields, Span::default()))
}

/// What one step of a repetition has found.
#[derive(Default)]
struct Round {
    element: Vec<Found>,
    inner: Option<Glob>,
}

struct Matcher<'t> {
    template: &'t Template,
    values: Vec<Vec<Found>>,
    /// The body's own binders, each with its name in the term.
    own: Vec<(Name, Name)>,
    round: Option<Round>,
}

impl Matcher<'_> {
    /// A variable that occurs twice has the same value twice.
    fn assign(&mut self, position: usize, found: Found) -> bool {
        let slot = match (&mut self.round, self.template.variables[position].is_list()) {
            (Some(round), true) => &mut round.element,
            (None, true) => return false,
            (_, false) => &mut self.values[position],
        };
        match (slot.first(), &found) {
            (None, _) => {
                slot.push(found);
                true
            }
            (Some(Found::Term(old)), Found::Term(new)) => identical(old, new),
            (Some(old), new) => match (old.name(), new.name()) {
                (Some(old), Some(_)) if old == anonymous() => {
                    slot[0] = found;
                    true
                }
                (Some(old), Some(new)) => old == new || new == anonymous(),
                _ => false,
            },
        }
    }

    fn binds(&mut self, expected: Name, actual: Name) -> bool {
        match self.template.position(expected) {
            Some(position) => self.assign(position, Found::Binder(Shown::Name(actual, wildcard()))),
            None if expected == anonymous() => actual == anonymous(),
            None => {
                self.own.push((expected, actual));
                true
            }
        }
    }

    fn matches(&mut self, expected: &Glob, actual: &Glob, is_inner: bool) -> bool {
        if let Some(repetition) = Repetition::of(expected) {
            return self.repeats(repetition, actual, is_inner);
        }
        match (&*expected.kind, &*actual.kind) {
            (GlobKind::Hole(_), _) => true,
            (GlobKind::Var(_), _) if is_ellipsis(expected) => {
                self.round.as_mut().is_some_and(|round| round.inner.replace(actual.clone()).is_none())
            }
            (GlobKind::Var(name), _) => match self.template.position(*name) {
                Some(position) => {
                    let fits = matches!(self.template.variables[position].slot, Slot::Term | Slot::TermList)
                        || actual.as_var().is_some();
                    let escapes = self.own.iter().any(|&(_, bound)| actual.mentions(bound));
                    fits && !escapes && self.assign(position, Found::Term(actual.clone()))
                }
                None => {
                    actual.as_var()
                        == self.own.iter().rfind(|(own, _)| own == name).map(|&(_, bound)| bound).or(Some(*name))
                }
            },
            (GlobKind::Global(Global::Var(name)), _) => actual.as_var() == Some(*name),
            (GlobKind::Cast(term, _), _) => self.matches(term, actual, is_inner),
            (GlobKind::App(..) | GlobKind::Global(_), GlobKind::Term(numeral)) => {
                unfold_numeral(numeral).is_some_and(|unfolded| self.matches(expected, &unfolded, is_inner))
            }
            (GlobKind::App(head, args), GlobKind::App(function, actuals)) => {
                let Some((earlier, last)) = actuals.len().checked_sub(args.len()).map(|extra| actuals.split_at(extra))
                else {
                    return false;
                };
                self.matches(head, &function.clone().apply(earlier.to_vec(), actual.span), false)
                    && args.iter().zip(last).all(|(arg, actual)| with_stack(|| self.matches(arg, actual, true)))
            }
            (GlobKind::Pi(binder, body), GlobKind::Pi(found, rest)) => {
                // A list of `forall`s ends at an implication.
                let is_list = self
                    .template
                    .position(binder.name)
                    .is_some_and(|position| self.template.variables[position].is_list());
                !(is_list && found.name == anonymous()) && self.abstracts(binder, body, found, rest)
            }
            (GlobKind::Lambda(binder, body), GlobKind::Lambda(found, rest)) => {
                self.abstracts(binder, body, found, rest)
            }
            // `ex P` is shown as `exists y, P y`.
            (GlobKind::Lambda(binder, body), _)
                if is_inner && let Some(position) = self.template.position(binder.name) =>
            {
                let name = naming::fresh(self.template.variables[position].last, |name| actual.mentions(name));
                let found = Binder { name, ty: wildcard(), value: None, implicit: None };
                binder.ty.is_hole()
                    && self.abstracts(binder, body, &found, &actual.clone().apply(vec![variable(name)], actual.span))
            }
            (GlobKind::Let(binder, body), GlobKind::Let(found, rest)) => {
                binder.value.iter().zip(&found.value).all(|(value, actual)| self.matches(value, actual, true))
                    && self.abstracts(binder, body, found, rest)
            }
            _ => self.is_alike(expected, actual),
        }
    }

    fn is_alike(&mut self, expected: &Glob, actual: &Glob) -> bool {
        let outer = self.own.len();
        let is_alike = expected.same_shape(actual)
            && expected
                .bound_names()
                .into_iter()
                .zip(actual.bound_names())
                .all(|(expected, actual)| self.binds(expected, actual))
            && (expected.children().into_iter().zip(actual.children()))
                .all(|(expected, actual)| self.matches(expected, actual, true));
        self.own.truncate(outer);
        is_alike
    }

    fn abstracts(&mut self, binder: &Binder, body: &Glob, found: &Binder, rest: &Glob) -> bool {
        if !self.matches(&binder.ty, &found.ty, true) {
            return false;
        }
        if let Some(position) = self.template.position(binder.name) {
            let (shown, rest) = Shown::of(found, rest);
            return self.assign(position, Found::Binder(shown)) && self.matches(body, rest, true);
        }
        let outer = self.own.len();
        let matches = self.binds(binder.name, found.name) && with_stack(|| self.matches(body, rest, true));
        self.own.truncate(outer);
        matches
    }

    /// Takes as many steps as there are, and at least one.
    fn repeats(&mut self, repetition: Repetition, actual: &Glob, is_inner: bool) -> bool {
        let Some(position) = self.template.position(repetition.element) else { return false };
        let (outer, mut elements, mut rest) = (self.round.take(), Vec::new(), actual.clone());
        loop {
            let before = self.values.clone();
            self.round = Some(Round::default());
            let matches = self.matches(repetition.step, &rest, is_inner && elements.is_empty());
            let Some(Round { mut element, inner: Some(inner) }) = self.round.take().filter(|_| matches) else {
                self.values = before;
                break;
            };
            elements.append(&mut element);
            rest = inner;
        }
        self.round = outer;
        if repetition.element != self.template.variables[position].name {
            elements.reverse();
        }
        let earlier = &self.values[position];
        let agrees = earlier.is_empty() || earlier.iter().map(Found::name).eq(elements.iter().map(Found::name));
        self.values[position] = elements;
        agrees && !self.values[position].is_empty() && self.matches(repetition.end, &rest, true)
    }
}
