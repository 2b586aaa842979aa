//! The right-hand side of a notation or abbreviation.

use std::sync::LazyLock;

use quod_kernel::{Name, with_stack};
use quod_syntax::Slot;
use serde::{Deserialize, Serialize};

use crate::glob::{Binder, GlobKind};
use crate::{Glob, Global, Result, fail};

/// A resolved term in which the notation's variables are `Var`s and the names of binders.
///
/// A section variable is a `Global` here, so that no binder at the place of use captures it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Template {
    /// In the order in which the notation writes them.
    pub(crate) variables: Vec<Variable>,
    pub(crate) body: Glob,
    /// The body is `@f`, so a use of it has no implicit arguments.
    pub(crate) explicit: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Variable {
    pub name: Name,
    /// The `y` of `x .. y`; for a single value, `name` again.
    pub last: Name,
    pub slot: Slot,
    /// Those of its first occurrence in the body; `None` if it occurs in no term.
    pub scopes: Option<Scopes>,
}

/// The scopes that the body of a notation adds around one of its variables.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Scopes {
    /// For the head of the value alone.
    pub position: Option<Name>,
    /// Innermost last.
    pub delimited: Vec<Name>,
}

/// The recursive part of a body: `step` around `step` around … `end`, with one `step` for each value of a list.
#[derive(Clone, Copy)]
pub(crate) struct Repetition<'t> {
    /// The name by which `step` refers to its value. If it is the list's last, the outermost step has the last value.
    pub element: Name,
    /// [`ellipsis`] stands in it for the inner steps.
    pub step: &'t Glob,
    pub end: &'t Glob,
}

/// A variable that no script can write. Applied to a term, it is `.. term ..` as written; applied to three, a
/// [`Repetition`].
pub(crate) fn recursion() -> Name {
    static RECURSION: LazyLock<Name> = LazyLock::new(|| Name::from(".. .."));
    *RECURSION
}

pub(crate) fn is_recursion(glob: &Glob) -> bool {
    glob.as_var() == Some(recursion())
}

/// The variable `..`, which stands for the inner steps of a [`Repetition`].
fn ellipsis() -> Name {
    static ELLIPSIS: LazyLock<Name> = LazyLock::new(|| Name::from(".."));
    *ELLIPSIS
}

pub(crate) fn is_ellipsis(glob: &Glob) -> bool {
    glob.as_var() == Some(ellipsis())
}

impl<'t> Repetition<'t> {
    pub fn of(glob: &'t Glob) -> Option<Repetition<'t>> {
        match glob.spine() {
            (head, [element, step, end]) if is_recursion(head) => {
                Some(Repetition { element: element.as_var()?, step, end })
            }
            _ => None,
        }
    }
}

impl Variable {
    pub fn new(name: Name, last: Name, slot: Slot) -> Variable {
        Variable { name, last, slot, scopes: None }
    }

    pub fn is_called(&self, name: Name) -> bool {
        self.name == name || self.last == name
    }

    pub fn is_list(&self) -> bool {
        self.name != self.last
    }
}

impl Template {
    /// Finds the repetitions in `body`, which still has each `.. term ..` as written.
    pub(crate) fn new(variables: Vec<Variable>, body: &Glob, explicit: bool) -> Result<Template> {
        let body = fold_repetitions(body, &variables);
        if body.any(&mut |part| written_ellipsis(part).is_some()) {
            fail!(BadCommand, "Cannot find where the recursive pattern starts.");
        }
        for list in variables.iter().filter(|variable| variable.is_list()) {
            if !body.any(&mut |part| Repetition::of(part).is_some_and(|found| list.is_called(found.element))) {
                fail!(
                    BadCommand,
                    "{} and {} must be the ends of a recursive pattern with \"..\".",
                    list.name,
                    list.last
                );
            }
        }
        Ok(Template { variables, body, explicit })
    }

    /// The global at the head of every instance, if there is one.
    pub(crate) fn head(&self) -> Option<Global> {
        let outermost = Repetition::of(&self.body).map_or(&self.body, |repetition| repetition.step);
        match &*outermost.spine().0.kind {
            GlobKind::Term(numeral) => Global::of(numeral.head()),
            _ => outermost.spine().0.as_global(),
        }
    }

    /// The body with each repetition spelled out as `step (.. (last step) ..)`, for printing.
    pub(crate) fn as_written(&self) -> Glob {
        self.spell_out(&self.body)
    }

    fn spell_out(&self, glob: &Glob) -> Glob {
        let found =
            Repetition::of(glob).and_then(|found| Some((found, &self.variables[self.position(found.element)?])));
        let Some((Repetition { element, step, end }, list)) = found else {
            return glob.map_children(|child| self.spell_out(child));
        };
        let other = if element == list.name { list.last } else { list.name };
        let dots = Glob::var(ellipsis(), glob.span);
        let last = fill_step(step, (element, other), &self.spell_out(end));
        fill_step(step, (element, element), &dots.clone().apply(vec![last, dots], glob.span))
    }

    /// The position of the variable called `name`.
    pub(crate) fn position(&self, name: Name) -> Option<usize> {
        self.variables.iter().position(|variable| variable.is_called(name))
    }
}

/// One step of a repetition around `inner`, with its element renamed.
fn fill_step(step: &Glob, (from, to): (Name, Name), inner: &Glob) -> Glob {
    if is_ellipsis(step) {
        return inner.clone();
    }
    let mut kind = GlobKind::clone(&step.map_children(|child| fill_step(child, (from, to), inner)).kind);
    if let GlobKind::Var(name) | GlobKind::Pi(Binder { name, .. }, _) | GlobKind::Lambda(Binder { name, .. }, _) =
        &mut kind
        && *name == from
    {
        *name = to;
    }
    Glob::new(kind, step.span)
}

/// The `term` of `.. term ..`.
fn written_ellipsis(glob: &Glob) -> Option<&Glob> {
    match glob.spine() {
        (head, [inner]) if is_recursion(head) => Some(inner),
        _ => None,
    }
}

fn fold_repetitions(glob: &Glob, variables: &[Variable]) -> Glob {
    let mut inner = Vec::new();
    let step = cut_ellipses(glob, &mut inner);
    if let [inner] = inner.as_slice()
        && !is_ellipsis(&step)
    {
        let mut comparison = Comparison { variables, element: None, end: None };
        if comparison.repeats(&step, inner)
            && let (Some(element), Some(end)) = (comparison.element, comparison.end)
        {
            let parts = vec![Glob::var(element, glob.span), step, fold_repetitions(&end, variables)];
            return Glob::var(recursion(), glob.span).apply(parts, glob.span);
        }
    }
    if inner.is_empty() { glob.clone() } else { glob.map_children(|child| fold_repetitions(child, variables)) }
}

/// Replaces each outermost `.. term ..` by `..`, and collects the terms.
fn cut_ellipses(glob: &Glob, inner: &mut Vec<Glob>) -> Glob {
    match written_ellipsis(glob) {
        Some(term) => {
            inner.push(term.clone());
            Glob::var(ellipsis(), glob.span)
        }
        None => glob.map_children(|child| cut_ellipses(child, inner)),
    }
}

/// Compares the outermost step of a repetition with the innermost.
struct Comparison<'v> {
    variables: &'v [Variable],
    element: Option<Name>,
    end: Option<Glob>,
}

impl Comparison<'_> {
    /// Whether the two differ only in having opposite ends of one list, and in what `outer` has `..` for.
    fn repeats(&mut self, outer: &Glob, inner: &Glob) -> bool {
        if is_ellipsis(outer) {
            self.end = Some(inner.clone());
            return true;
        }
        if let (Some(outer), Some(inner)) = (outer.as_var(), inner.as_var()) {
            return self.names_agree(outer, inner);
        }
        outer.same_shape(inner)
            && outer
                .bound_names()
                .into_iter()
                .zip(inner.bound_names())
                .all(|(outer, inner)| self.names_agree(outer, inner))
            && (outer.children().into_iter().zip(inner.children()))
                .all(|(outer, inner)| with_stack(|| self.repeats(outer, inner)))
    }

    fn names_agree(&mut self, outer: Name, inner: Name) -> bool {
        outer == inner
            || self.variables.iter().any(|list| list.is_called(outer) && list.is_called(inner))
                && *self.element.get_or_insert(outer) == outer
    }
}
