//! `Search` and its kin: the hypotheses and declarations whose statements meet some conditions.

use quod_kernel::{Kind, Name, Term, with_stack};
use quod_syntax::{ExprKind, OptionTable, Qualid, Search, SearchCondition, SearchPlace};
use rustc_hash::FxHashSet;

use super::Inquiry;
use crate::glob::GlobKind;
use crate::intern::{Position, intern};
use crate::matching::TermPattern;
use crate::print::layout::Doc;
use crate::reduce::expression::is_reference;
use crate::state::registry::TableEntry;
use crate::state::{Referent, Target};
use crate::{Glob, Global, Result, World, error};

/// A condition with its names resolved.
enum Filter {
    Pattern(SearchPlace, Glob),
    NamePart(String),
    Not(Box<Filter>),
    Any(Vec<Vec<Filter>>),
}

/// The parts of names that hide a declaration from searches.
pub(super) fn blacklist(world: &World) -> Vec<Name> {
    let mut parts = Vec::from(["_subproof", "_subterm", "Private_"].map(Name::from));
    for &(entry, is_added) in world.table_changes(OptionTable::SearchBlacklist) {
        if let TableEntry::Text(part) = entry {
            parts.retain(|known| *known != part);
            parts.extend(is_added.then_some(part));
        }
    }
    parts
}

/// `ty`, then what follows each of its leading binders.
fn endings(ty: &Term) -> impl Iterator<Item = &Term> {
    std::iter::successors(Some(ty), |ty| match ty.kind() {
        Kind::Pi(_, _, rest) | Kind::Let(_, _, _, rest) => Some(rest),
        _ => None,
    })
}

fn size(term: &Term) -> usize {
    let mut size = 0;
    term.visit(|_| {
        size += 1;
        true
    });
    size
}

impl Inquiry<'_, '_> {
    /// The hypotheses come first, then the declarations from the smallest statement up.
    pub(super) fn search(&self, search: &Search) -> Result<Vec<Doc>> {
        let (world, filters) = (self.engine.world, self.filters(&search.conditions)?);
        let (inside, outside) = (self.module_prefixes(&search.inside)?, self.module_prefixes(&search.outside)?);
        let hypotheses = self.context.iter().filter(|_| inside.is_empty());
        let mut candidates: Vec<(Global, Name)> =
            hypotheses.map(|local| (Global::Var(local.name), local.name)).collect();
        let (hidden, mut seen) = (blacklist(world), FxHashSet::default());
        for (qualifier, base, target) in world.all_names() {
            let Target::Term(Referent::Global(global)) = target else { continue };
            let full = format!("{qualifier}.{base}");
            let is_in = |modules: &[String]| modules.iter().any(|module| full.starts_with(module));
            if global.path().is_some()
                && (inside.is_empty() || is_in(&inside))
                && !is_in(&outside)
                && !hidden.iter().any(|part| full.contains(part.as_str()))
                && seen.insert(global)
            {
                candidates.push((global, base));
            }
        }
        let mut found = Vec::new();
        for (global, name) in candidates {
            world.check_interrupt()?;
            let ty = self.engine.instantiate(&self.engine.type_of_global(self.context, global)?);
            if self.passes_all(&filters, name, &ty)? {
                found.push((global.path().map(|_| size(&ty)), global));
            }
        }
        found.sort_by_key(|(size, _)| *size);
        found.into_iter().map(|(_, global)| self.typed_name(global, ":")).collect()
    }

    fn module_prefixes(&self, modules: &[Qualid]) -> Result<Vec<String>> {
        let prefix = |name: &Qualid| match self.engine.world.resolve_module(name) {
            Some(full) => Ok(format!("{full}.")),
            None => Err(error!(UnknownName, "Module/section {} not found.", name.to_string()).at(name.span)),
        };
        modules.iter().map(prefix).collect()
    }

    fn filters(&self, conditions: &[SearchCondition]) -> Result<Vec<Filter>> {
        conditions.iter().map(|condition| with_stack(|| self.filter(condition))).collect()
    }

    /// A string that could be part of a name is that. Any other is a notation, which stands for its head.
    fn filter(&self, condition: &SearchCondition) -> Result<Filter> {
        Ok(match condition {
            SearchCondition::Not(inner) => Filter::Not(Box::new(self.filter(inner)?)),
            SearchCondition::Any(choices) => {
                Filter::Any(choices.iter().map(|choice| self.filters(choice)).collect::<Result<_>>()?)
            }
            SearchCondition::Mentions(place, expr) => match &expr.kind {
                ExprKind::String(part) if quod_syntax::is_identifier(&format!("x{part}")) => {
                    Filter::NamePart(part.clone())
                }
                _ => Filter::Pattern(
                    *place,
                    match is_reference(expr).then(|| self.reference(expr)) {
                        Some(Ok(global)) => Glob::new(GlobKind::Global(global), expr.span),
                        Some(Err(error)) if expr.as_qualid().is_none() => return Err(error),
                        _ => intern(self.engine.world, expr, Position::Pattern, &|name| self.context.contains(name))?,
                    },
                ),
            },
        })
    }

    fn passes_all(&self, filters: &[Filter], name: Name, ty: &Term) -> Result<bool> {
        first_decisive(filters, false, |filter| with_stack(|| self.passes(filter, name, ty)))
    }

    fn passes(&self, filter: &Filter, name: Name, ty: &Term) -> Result<bool> {
        match filter {
            Filter::NamePart(part) => Ok(name.contains(part)),
            Filter::Not(inner) => Ok(!self.passes(inner, name, ty)?),
            Filter::Any(choices) => first_decisive(choices, true, |choice| self.passes_all(choice, name, ty)),
            Filter::Pattern(place, pattern) => self.occurs_at(*place, pattern, ty),
        }
    }

    fn occurs_at(&self, place: SearchPlace, pattern: &Glob, ty: &Term) -> Result<bool> {
        let conclusion = |ty| endings(ty).last().unwrap_or(ty);
        let mut places = Vec::new();
        match place {
            SearchPlace::Ending => places.extend(endings(ty)),
            SearchPlace::Side => {
                if let ([_, sides @ ..], Kind::Ind(path)) = (conclusion(ty).args(), conclusion(ty).head().kind())
                    && *path == quod_kernel::Path::new("Coq.Init.Logic", "eq")
                {
                    places.extend(sides);
                }
            }
            SearchPlace::Within { hypotheses, conclusion: in_conclusion, at_head } => {
                for ending in endings(ty) {
                    let part = match ending.kind() {
                        Kind::Pi(_, domain, _) | Kind::Let(_, domain, ..) => hypotheses.then_some(domain),
                        _ => in_conclusion.then_some(ending),
                    };
                    match part {
                        Some(part) if at_head => places.push(conclusion(part)),
                        Some(part) => part.visit(|subterm| {
                            places.push(subterm);
                            true
                        }),
                        None => {}
                    }
                }
                if hypotheses && in_conclusion && !at_head {
                    places.extend(endings(ty));
                }
            }
        }
        first_decisive(places, true, |term| self.starts_as(pattern, term))
    }

    /// Whether `pattern` matches `term`, or `term` without its last arguments.
    fn starts_as(&self, pattern: &Glob, term: &Term) -> Result<bool> {
        let matches =
            |term: &Term| Ok(self.engine.match_term(TermPattern { glob: pattern, ltac: self.ltac }, term)?.is_some());
        match (pattern.head_global(), term.args().get(..pattern.spine().1.len())) {
            (Some(head), Some(args)) if Global::of(term.head()) == Some(head) => {
                matches(&Term::app(term.head().clone(), args.iter().cloned()))
            }
            _ => matches(term),
        }
    }
}

/// `decisive` if `test` gives it for some item, and else its opposite: `any` for true, `all` for false.
fn first_decisive<T>(
    items: impl IntoIterator<Item = T>,
    decisive: bool,
    test: impl Fn(T) -> Result<bool>,
) -> Result<bool> {
    for item in items {
        if test(item)? == decisive {
            return Ok(decisive);
        }
    }
    Ok(!decisive)
}
