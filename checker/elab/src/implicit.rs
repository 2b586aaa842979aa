//! Which arguments of a declaration are implicit: those that are marked, and those that `Set Implicit Arguments` finds.

use quod_kernel::{Kind, Name, Term, anonymous, with_stack};

use crate::glob::Binder;
use crate::{Context, Engine, Implicit, Result, naming};

/// For each argument, whether it is implicit.
pub(crate) type Marks = Vec<Option<Implicit>>;

/// The options that govern automatic implicit arguments.
#[derive(Clone, Copy)]
pub(crate) struct Inference {
    /// Only an occurrence that no instantiation can erase counts.
    strict: bool,
    /// An occurrence in the conclusion counts too.
    contextual: bool,
    maximal: bool,
}

impl Inference {
    pub fn new(flag: impl Fn(&'static str) -> bool) -> Inference {
        Inference {
            strict: flag("Strict Implicit"),
            contextual: flag("Contextual Implicit"),
            maximal: flag("Maximal Implicit Insertion"),
        }
    }

    /// `None` unless `Implicit Arguments` is set.
    pub fn if_enabled(flag: impl Fn(&'static str) -> bool) -> Option<Inference> {
        flag("Implicit Arguments").then(|| Inference::new(flag))
    }
}

/// The marks of a telescope, followed by `rest`.
pub(crate) fn marks_of(binders: &[Binder], rest: Marks) -> Marks {
    let assumed = binders.iter().filter(|binder| binder.value.is_none());
    assumed.map(|binder| binder.implicit.map(|maximal| Implicit::written(binder.name, maximal))).chain(rest).collect()
}

/// `marks` as the lists of an [`crate::Info`].
pub(crate) fn implicit_lists(mut marks: Marks) -> Vec<Marks> {
    marks.truncate(marks.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
    if marks.is_empty() { Vec::new() } else { vec![marks] }
}

/// The lists for the `written` marks, completed by the `inferred` ones.
pub(crate) fn with_marks(mut written: Marks, inferred: Marks) -> Vec<Marks> {
    written.resize(written.len().max(inferred.len()), None);
    written.iter_mut().zip(inferred).for_each(|(mark, inferred)| *mark = mark.or(inferred));
    implicit_lists(written)
}

/// The search for the arguments that the types of later ones determine.
struct Search<'a, 'w> {
    engine: &'a Engine<'w>,
    context: &'a Context,
    strict: bool,
    /// For each argument passed so far, whether it is determined.
    determined: Vec<bool>,
}

impl Search<'_, '_> {
    /// Notes the arguments that occur in `term`, which stands under `depth` binders of its own.
    fn scan(&mut self, term: &Term, depth: u32) -> Result<()> {
        if term.loose_bound() <= depth {
            return Ok(());
        }
        self.engine.world.check_interrupt()?;
        let value = if self.strict { self.engine.whnf(self.context, term)? } else { term.clone() };
        match value.kind() {
            Kind::Rel(index) if *index >= depth => {
                if let Some(argument) = self.determined.iter_mut().rev().nth((index - depth) as usize) {
                    *argument = true;
                }
                return Ok(());
            }
            Kind::App(head, _) if self.strict && self.is_flexible(head, depth) => return Ok(()),
            Kind::Match(_) if self.strict => return Ok(()),
            Kind::Evar(..) => return Ok(()),
            _ => {}
        }
        let mut children = Vec::new();
        term.for_each_child(|child, binders| children.push((child, depth + binders)));
        children.into_iter().try_for_each(|(child, depth)| with_stack(|| self.scan(child, depth)))
    }

    /// Whether an application of `head` may reduce once the arguments of the declaration are known.
    fn is_flexible(&self, head: &Term, depth: u32) -> bool {
        match head.kind() {
            Kind::Rel(index) => *index >= depth,
            Kind::Const(path) => self.engine.world.constant(*path).is_some_and(|constant| constant.body().is_some()),
            Kind::Var(_) | Kind::Ind(_) | Kind::Construct(..) => false,
            _ => true,
        }
    }
}

impl Engine<'_> {
    /// The names and domains of all the products to which `ty` reduces, and its conclusion, with loose `Rel`s.
    /// A binder that would hide one in use is renamed, as it is when printed.
    pub(crate) fn arguments_of(&self, context: &Context, ty: &Term) -> Result<(Vec<(Name, Term)>, Term)> {
        let (mut arguments, mut rest) = (Vec::new(), self.instantiate(ty));
        loop {
            let value = self.whnf(context, &rest)?;
            let Kind::Pi(name, domain, codomain) = value.kind() else { return Ok((arguments, rest)) };
            let hides = |(index, (earlier, _)): (u32, &(Name, Term))| earlier == name && codomain.uses_rel(index);
            let name = match (1..).zip(arguments.iter().rev()).any(hides) && *name != anonymous() {
                true => naming::fresh(*name, |name| arguments.iter().any(|(earlier, _)| *earlier == name)),
                false => *name,
            };
            arguments.push((name, domain.clone()));
            rest = codomain.clone();
        }
    }

    /// The arguments of a function of type `ty` that its other arguments determine.
    pub(crate) fn inferred_marks(&self, context: &Context, ty: &Term, inference: Inference) -> Result<Marks> {
        let (arguments, conclusion) = self.arguments_of(context, ty)?;
        let mut search = Search { engine: self, context, strict: inference.strict, determined: Vec::new() };
        for (_, domain) in &arguments {
            search.scan(domain, 0)?;
            search.determined.push(false);
        }
        if inference.contextual {
            search.scan(&conclusion, 0)?;
        }
        let marks = arguments.iter().zip(search.determined).enumerate().map(|(position, ((name, _), determined))| {
            let maximal = inference.maximal || position + 1 == arguments.len();
            (determined && *name != anonymous()).then_some(Implicit { name: *name, maximal, is_inferred: true })
        });
        Ok(marks.collect())
    }

    /// The implicit arguments of a declaration of type `ty` that was written with `marks`.
    pub(crate) fn implicits(&self, context: &Context, ty: &Term, marks: Marks) -> Result<Vec<Marks>> {
        Ok(match Inference::if_enabled(|flag| self.world.flag(flag)) {
            Some(inference) => {
                let mut inferred = self.inferred_marks(context, ty, inference)?;
                // An argument that only implicit ones follow is inserted without waiting for any.
                for (position, mark) in inferred.iter_mut().enumerate().rev() {
                    match mark {
                        Some(implicit) => implicit.maximal = true,
                        None if marks.get(position).is_some_and(Option::is_some) => {}
                        None => break,
                    }
                }
                with_marks(marks, inferred)
            }
            None => implicit_lists(marks),
        })
    }
}
