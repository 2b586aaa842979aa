//! Subterms in the order in which `at 1 2` and `context` count them.

use quod_kernel::{Kind, Match, Term, with_stack};
use quod_syntax::Occurrences;
use rustc_hash::FxHashMap;

use crate::{Engine, EvarRole, Result, fail};

/// `f a b` as `f a` and `b`.
pub(crate) fn split_last_argument(term: &Term) -> Option<(Term, &Term)> {
    let (last, earlier) = term.args().split_last()?;
    Some((Term::app(term.head().clone(), earlier.iter().cloned()), last))
}

/// What a [`Finder`] does with a subterm.
pub enum Found {
    /// It is no occurrence, but one may lie inside.
    No,
    /// There is no occurrence in it.
    Nowhere,
    /// It is a `match`, and only its subject may hold an occurrence.
    InSubject,
    Occurrence,
}

/// Finds occurrences from left to right and from the outside in, and replaces the selected ones.
///
/// A partial application counts as a subterm, and the subject of a `match` comes before its return type. Nothing is
/// looked for inside an occurrence that is selected.
pub trait Finder {
    /// `binders` has the types of the binders around `term`, outermost first.
    fn find(&mut self, term: &Term, binders: &[Term]) -> Result<Found>;

    /// The replacement for what `find` has just reported.
    fn replace(&mut self, term: &Term, binders: &[Term]) -> Result<Term>;

    /// The term after replacement, and the number of occurrences, which is exact only up to the greatest one named.
    fn replace_in(&mut self, term: &Term, selected: &Occurrences) -> Result<(Term, usize)>
    where
        Self: Sized,
    {
        let mut walk = Walk { finder: self, selected, count: 0, binders: Vec::new(), images: FxHashMap::default() };
        let image = walk.visit(term)?;
        if selected.greatest() > walk.count {
            fail!(TacticFailed, "Invalid occurrence number: {}.", selected.greatest());
        }
        Ok((image, walk.count))
    }
}

struct Walk<'a, F> {
    finder: &'a mut F,
    selected: &'a Occurrences,
    count: usize,
    binders: Vec<Term>,
    /// Shared subterms whose image does not depend on the count. The original is kept so that its address stays its own.
    images: FxHashMap<(usize, usize), (Term, Term)>,
}

impl<F: Finder> Walk<'_, F> {
    fn visit(&mut self, term: &Term) -> Result<Term> {
        let key = term.is_large_and_shared().then(|| (term.address(), self.binders.len()));
        if let Some((_, image)) = key.and_then(|key| self.images.get(&key)) {
            return Ok(image.clone());
        }
        let before = self.count;
        match self.finder.find(term, &self.binders)? {
            Found::Nowhere => return Ok(term.clone()),
            Found::InSubject => {
                let Kind::Match(case) = term.kind() else { return Ok(term.clone()) };
                let scrutinee = with_stack(|| self.visit(&case.scrutinee))?;
                return Ok(Term::case(Match { scrutinee, ..(**case).clone() }));
            }
            Found::No => {}
            Found::Occurrence => {
                self.count += 1;
                if self.selected.contains(self.count) {
                    return self.finder.replace(term, &self.binders);
                }
            }
        }
        let image = with_stack(|| self.visit_children(term))?;
        if let Some(key) = key.filter(|_| self.count == before || matches!(self.selected, Occurrences::All)) {
            self.images.insert(key, (term.clone(), image.clone()));
        }
        Ok(image)
    }

    fn under(&mut self, types: &[Term], body: &Term) -> Result<Term> {
        self.binders.extend(types.iter().zip(0..).map(|(ty, earlier)| ty.lift(earlier)));
        let image = self.visit(body);
        self.binders.truncate(self.binders.len() - types.len());
        image
    }

    fn visit_children(&mut self, term: &Term) -> Result<Term> {
        if let Some((function, argument)) = split_last_argument(term) {
            let (new_function, new_argument) = (self.visit(&function)?, self.visit(argument)?);
            let unchanged = new_function.same(&function) && new_argument.same(argument);
            return Ok(if unchanged { term.clone() } else { Term::app(new_function, [new_argument]) });
        }
        let bound = match term.kind() {
            Kind::Evar(..) => return Ok(term.clone()),
            Kind::Numeral(numeral) => {
                let unfolded = numeral.unfold();
                let image = if unfolded.args().is_empty() { unfolded.clone() } else { self.visit_children(&unfolded)? };
                return Ok(if image.same(&unfolded) { term.clone() } else { image });
            }
            Kind::Match(case) => {
                let (scrutinee, motive) = (self.visit(&case.scrutinee)?, self.visit(&case.motive)?);
                let branches: Box<[Term]> = case.branches.iter().map(|each| self.visit(each)).collect::<Result<_>>()?;
                let unchanged = scrutinee.same(&case.scrutinee)
                    && motive.same(&case.motive)
                    && branches.iter().zip(&case.branches).all(|(new, old)| new.same(old));
                let inductive = case.inductive;
                return Ok(if unchanged {
                    term.clone()
                } else {
                    Term::case(Match { inductive, motive, scrutinee, branches })
                });
            }
            Kind::Let(name, ty, value, body) => {
                let (new_value, new_ty) = (self.visit(value)?, self.visit(ty)?);
                let new_body = self.under(std::slice::from_ref(ty), body)?;
                let unchanged = new_value.same(value) && new_ty.same(ty) && new_body.same(body);
                return Ok(if unchanged { term.clone() } else { Term::let_in(*name, new_ty, new_value, new_body) });
            }
            Kind::Pi(_, domain, _) | Kind::Lambda(_, domain, _) => vec![domain.clone()],
            Kind::Fix(block, _) => block.functions.iter().map(|function| function.ty.clone()).collect(),
            _ => Vec::new(),
        };
        term.try_map_children(|child, crossed| self.under(&bound[..crossed as usize], child))
    }
}

/// Turns the occurrences of one term into a bound variable.
struct Abstraction<'a, 'w> {
    engine: &'a Engine<'w>,
    target: &'a Term,
    enters_binders: bool,
}

impl Abstraction<'_, '_> {
    /// Whether a branch of `case` binds a variable.
    fn has_fields(&self, case: &Match) -> bool {
        let inductive = self.engine.world.inductive(case.inductive);
        inductive
            .is_some_and(|inductive| inductive.constructors().iter().any(|constructor| constructor.field_count > 0))
    }
}

impl Finder for Abstraction<'_, '_> {
    fn find(&mut self, term: &Term, _: &[Term]) -> Result<Found> {
        Ok(match (term.kind(), self.target.head().kind()) {
            (_, Kind::Var(name)) if !term.may_mention_var(*name) => Found::Nowhere,
            _ if self.engine.same_term(term, self.target) => Found::Occurrence,
            (Kind::Fix(..) | Kind::Lambda(..) | Kind::Let(..), _) if !self.enters_binders => Found::Nowhere,
            (Kind::Pi(_, _, body), _) if !self.enters_binders && body.uses_rel(0) => Found::Nowhere,
            (Kind::Match(case), _) if !self.enters_binders && self.has_fields(case) => Found::InSubject,
            (Kind::Numeral(_), Kind::Numeral(_) | Kind::Construct(..)) => Found::No,
            (Kind::Numeral(_), _) => Found::Nowhere,
            _ => Found::No,
        })
    }

    fn replace(&mut self, _: &Term, binders: &[Term]) -> Result<Term> {
        Ok(Term::rel(binders.len() as u32))
    }
}

impl Engine<'_> {
    /// `term` with `Rel(0)` for the selected occurrences of `target`, and their number. Neither has loose `Rel`s.
    pub fn abstract_occurrences(&self, term: &Term, target: &Term, selected: &Occurrences) -> Result<(Term, usize)> {
        let target = &self.instantiate(target);
        Abstraction { engine: self, target, enters_binders: true }.replace_in(&self.instantiate(term), selected)
    }

    /// As [`Engine::abstract_occurrences`], but as `rewrite` counts: `at` sees nothing inside a term that binds
    /// a variable, but for the subject of a `match`.
    pub fn abstract_rewritten(&self, term: &Term, target: &Term, selected: &Occurrences) -> Result<(Term, usize)> {
        let (target, enters_binders) = (&self.instantiate(target), matches!(selected, Occurrences::All));
        Abstraction { engine: self, target, enters_binders }.replace_in(&self.instantiate(term), selected)
    }

    /// Equality of two instantiated terms up to bound names, universe levels and the spelling of numerals.
    pub fn same_term(&self, left: &Term, right: &Term) -> bool {
        self.same_but_for(left, right, |_| false)
    }

    /// As [`Engine::same_term`] for a term that stands in a pattern, where its open holes and implicit arguments match
    /// anything. The evars of goals and of lemmas' variables match only themselves.
    pub(crate) fn fits_term(&self, pattern: &Term, term: &Term) -> bool {
        self.same_but_for(pattern, term, |role| matches!(role, EvarRole::Hole | EvarRole::Implicit(Some(_), _)))
    }

    fn same_but_for(&self, left: &Term, right: &Term, is_wildcard: fn(EvarRole) -> bool) -> bool {
        let same = |left: &Term, right: &Term| self.same_but_for(left, right, is_wildcard);
        if left == right {
            return true;
        }
        let all = |left: &[Term], right: &[Term]| {
            left.len() == right.len() && with_stack(|| left.iter().zip(right).all(|(a, b)| same(a, b)))
        };
        let children = |term: &Term| {
            let mut children = Vec::new();
            term.for_each_child(|child, _| children.push(child.clone()));
            children
        };
        match (left.kind(), right.kind()) {
            (Kind::Evar(evar, _), _) => self.evars.get(*evar).is_some_and(|entry| is_wildcard(entry.role)),
            (Kind::Sort(a), Kind::Sort(b)) => a.is_prop() == b.is_prop() && a.is_set() == b.is_set(),
            (Kind::Numeral(numeral), Kind::App(..) | Kind::Construct(..)) => same(&numeral.unfold(), right),
            (Kind::App(..) | Kind::Construct(..), Kind::Numeral(numeral)) => same(left, &numeral.unfold()),
            (Kind::App(f, a), Kind::App(g, b)) => a.len() == b.len() && with_stack(|| same(f, g)) && all(a, b),
            (Kind::Match(a), Kind::Match(b)) if a.inductive != b.inductive => false,
            (Kind::Fix(_, a), Kind::Fix(_, b)) if a != b => false,
            (Kind::Pi(..), Kind::Pi(..))
            | (Kind::Lambda(..), Kind::Lambda(..))
            | (Kind::Let(..), Kind::Let(..))
            | (Kind::Match(_), Kind::Match(_))
            | (Kind::Fix(..), Kind::Fix(..)) => all(&children(left), &children(right)),
            _ => false,
        }
    }
}
