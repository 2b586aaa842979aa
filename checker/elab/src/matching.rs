//! Syntactic matching of patterns against terms. Nothing is reduced and no evar is assigned.

use quod_kernel::{Kind, Match, Name, Term, anonymous, with_stack};
use rustc_hash::FxHashSet;

use crate::glob::{Binder, GlobKind, GlobMatch, GlobSort};
use crate::occurrences::split_last_argument;
use crate::{Engine, Error, Glob, Global, LtacScope, Quoted, Result, fail};

/// What a variable of a pattern stands for.
#[derive(Clone, Debug)]
pub enum Capture {
    Term(Term),
    /// A subterm that mentions the pattern's binders of these names, as a function of them.
    UnderBinders(Vec<Name>, Term),
    /// The name of the binder that a binder of the pattern met.
    Binder(Name),
    /// The term around a matched subterm, with the variable [`hole`] in its place.
    Context(Term),
}

pub type Captures = Vec<(Name, Capture)>;

/// The name of the hole in a [`Capture::Context`].
pub fn hole() -> Name {
    Name::from("#hole")
}

/// A term in which `_` and `?x` match anything, with the Ltac variables around it.
#[derive(Clone, Copy)]
pub struct TermPattern<'a> {
    pub glob: &'a Glob,
    pub ltac: &'a dyn LtacScope,
}

/// A binder of the term that matching has entered.
struct Entered {
    /// What the pattern calls it.
    name: Name,
    /// What the term calls it.
    actual: Name,
    ty: Term,
}

struct Matcher<'a, 'w> {
    engine: &'a Engine<'w>,
    captures: Captures,
    entered: Vec<Entered>,
}

impl Matcher<'_, '_> {
    fn matches(&mut self, glob: &Glob, ltac: &dyn LtacScope, term: &Term) -> Result<bool> {
        Ok(match (&*glob.kind, term.kind()) {
            (GlobKind::Hole(_), _) => true,
            (GlobKind::Meta(name), _) => self.capture(*name, term),
            (GlobKind::SecondOrderMeta(name, variables), _) => self.capture_function(*name, variables, term)?,
            (GlobKind::Global(Global::Construct(..)), Kind::Numeral(numeral)) => {
                self.matches(glob, ltac, &numeral.unfold())?
            }
            (GlobKind::Global(global), _) => Global::of(term) == Some(*global),
            (GlobKind::Term(expected), _) => self.engine.same_term(expected, term),
            (GlobKind::Var(name), _) => self.variable(*name, ltac, term)?,
            (GlobKind::Cast(inner, _), _) => self.matches(inner, ltac, term)?,
            (GlobKind::Sort(expected), Kind::Sort(sort)) => match expected {
                GlobSort::Prop => sort.is_prop(),
                GlobSort::Set => sort.is_set(),
                GlobSort::Type(_) => !sort.is_prop() && !sort.is_set(),
            },
            (GlobKind::App(..), Kind::Numeral(numeral)) => self.matches(glob, ltac, &numeral.unfold())?,
            (GlobKind::App(function, patterns), Kind::App(head, arguments)) => {
                let Some(extra) = arguments.len().checked_sub(patterns.len()) else { return Ok(false) };
                let (earlier, arguments) = arguments.split_at(extra);
                let same_function = match &*function.kind {
                    GlobKind::Global(global) => extra == 0 && Global::of(head) == Some(*global),
                    _ => self.matches(function, ltac, &Term::app(head.clone(), earlier.iter().cloned()))?,
                };
                same_function && with_stack(|| self.all(patterns, ltac, arguments))?
            }
            (GlobKind::Pi(binder, pattern), Kind::Pi(name, ty, body))
            | (GlobKind::Lambda(binder, pattern), Kind::Lambda(name, ty, body)) => {
                self.binder(binder, ltac, ty, None)?
                    && self.under(binder.name, *name, ty, |this| this.matches(pattern, ltac, body))?
            }
            (GlobKind::Let(binder, pattern), Kind::Let(name, ty, value, body)) => {
                self.binder(binder, ltac, ty, Some(value))?
                    && self.under(binder.name, *name, ty, |this| this.matches(pattern, ltac, body))?
            }
            (GlobKind::Match(pattern), Kind::Match(case)) => self.arms(pattern, ltac, case)?,
            (GlobKind::Cases { scrutinee, branches, .. }, Kind::Match(case)) => {
                let mut same =
                    branches.len() == case.branches.len() && self.matches(&scrutinee.term, ltac, &case.scrutinee)?;
                for (index, (names, body)) in branches.iter().enumerate() {
                    same = same && self.branch(names.as_deref(), body, ltac, case, index)?;
                }
                same
            }
            (GlobKind::Fix(functions, selected), Kind::Fix(block, index)) => {
                if !functions.iter().all(|function| function.body.is_hole()) {
                    return Err(Error::unsupported("the body of a fixpoint in a pattern").at(glob.span));
                }
                functions.len() == block.functions.len() && *selected == *index as usize
            }
            (GlobKind::Tactic(_) | GlobKind::Plug(..), _) => fail!(TacticFailed, "A pattern cannot contain a tactic."),
            _ => false,
        })
    }

    fn all(&mut self, patterns: &[Glob], ltac: &dyn LtacScope, terms: &[Term]) -> Result<bool> {
        for (pattern, term) in patterns.iter().zip(terms) {
            if !self.matches(pattern, ltac, term)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn index_of(&self, name: Name) -> Option<u32> {
        self.entered.iter().rev().position(|entered| entered.name == name).map(|index| index as u32)
    }

    fn variable(&mut self, name: Name, ltac: &dyn LtacScope, term: &Term) -> Result<bool> {
        if let Some(index) = self.index_of(name) {
            return Ok(matches!(term.kind(), Kind::Rel(found) if *found == index));
        }
        Ok(match ltac.quote(name)?.unwrap_or(Quoted::Name(name)) {
            Quoted::Name(name) => Global::of(term) == Some(Global::Var(name)),
            Quoted::Term(value) => self.engine.fits_term(&self.engine.instantiate(&value), term),
            Quoted::UnderBinders(names, function) => {
                let variables: Option<Vec<Term>> =
                    names.iter().map(|&name| self.index_of(name).map(Term::rel)).collect();
                variables.is_some_and(|variables| self.engine.same_term(&function.apply_beta(&variables), term))
            }
            Quoted::Untyped(glob, scope) => self.matches(&glob, &*scope, term)?,
        })
    }

    fn binder(&mut self, binder: &Binder, ltac: &dyn LtacScope, ty: &Term, value: Option<&Term>) -> Result<bool> {
        let same_value = match (&binder.value, value) {
            (Some(pattern), Some(value)) => self.matches(pattern, ltac, value)?,
            _ => true,
        };
        Ok(same_value && with_stack(|| self.matches(&binder.ty, ltac, ty))?)
    }

    fn under(
        &mut self,
        name: Name,
        actual: Name,
        ty: &Term,
        inside: impl FnOnce(&mut Self) -> Result<bool>,
    ) -> Result<bool> {
        if name != anonymous() && actual != anonymous() && self.captures.iter().all(|(known, _)| *known != name) {
            self.captures.push((name, Capture::Binder(actual)));
        }
        self.entered.push(Entered { name, actual, ty: ty.clone() });
        let same = with_stack(|| inside(self));
        self.entered.pop();
        same
    }

    /// A last arm `_ => _` stands for all the constructors that no other arm names.
    fn arms(&mut self, pattern: &GlobMatch, ltac: &dyn LtacScope, case: &Match) -> Result<bool> {
        let [scrutinee] = &pattern.scrutinees[..] else {
            fail!(TacticFailed, "A match in a pattern must have a single subject.")
        };
        let mut same = self.matches(&scrutinee.term, ltac, &case.scrutinee)?;
        for arm in &pattern.arms {
            let Some((inductive, index, fields)) = arm.patterns.first().and_then(|first| first.constructor.as_ref())
            else {
                return Ok(same);
            };
            let names: Vec<Name> = fields.iter().map(|field| field.alias).collect();
            same = same
                && *inductive == case.inductive
                && self.branch(Some(&names), &arm.body, ltac, case, *index as usize)?;
        }
        Ok(same && pattern.arms.len() == case.branches.len())
    }

    fn branch(
        &mut self,
        names: Option<&[Name]>,
        body: &Glob,
        ltac: &dyn LtacScope,
        case: &Match,
        index: usize,
    ) -> Result<bool> {
        let (Some(inductive), Some(branch)) = (self.engine.world.inductive(case.inductive), case.branches.get(index))
        else {
            return Ok(false);
        };
        let (mut products, mut ty) = (0, &inductive.constructors()[index].ty);
        while let Kind::Pi(_, _, rest) | Kind::Let(_, _, _, rest) = ty.kind() {
            products += usize::from(matches!(ty.kind(), Kind::Pi(..)));
            ty = rest;
        }
        let unnamed = vec![anonymous(); products.saturating_sub(inductive.parameter_count() as usize)];
        if names.is_none() && !ignores_fields(branch, unnamed.len()) {
            return Ok(false);
        }
        let names = names.unwrap_or(&unnamed);
        Ok(names.len() == unnamed.len() && self.fields(names, body, ltac, branch)?)
    }

    fn fields(&mut self, names: &[Name], body: &Glob, ltac: &dyn LtacScope, branch: &Term) -> Result<bool> {
        match (names.split_first(), branch.kind()) {
            (None, _) => self.matches(body, ltac, branch),
            (Some((name, names)), Kind::Lambda(actual, ty, inner)) => {
                self.under(*name, *actual, ty, |this| this.fields(names, body, ltac, inner))
            }
            (Some(_), _) => Ok(body.is_hole()),
        }
    }

    /// `term` as a function of the entered binders with these indices. `None` if it or their types need another.
    fn function_of(&self, indices: &[u32], term: &Term) -> Option<Term> {
        let depth = self.entered.len() as u32;
        let placeholder = |index: u32| Name::from(&format!("#bound{index}"));
        let variables: Vec<Term> = (0..depth).rev().map(|index| Term::var(placeholder(index))).collect();
        let function = indices.iter().rev().fold(term.instantiate(&variables), |body, &index| {
            let position = (depth - 1 - index) as usize;
            let Entered { actual, ty, .. } = &self.entered[position];
            Term::lambda(*actual, ty.instantiate(&variables[..position]), body.abstract_vars(&[placeholder(index)]))
        });
        (0..depth).all(|index| !function.mentions_var(placeholder(index))).then_some(function)
    }

    fn capture(&mut self, name: Name, term: &Term) -> bool {
        let depth = self.entered.len() as u32;
        if depth == 0 || term.is_closed() {
            return self.record(name, Capture::Term(term.clone()));
        }
        let used: Vec<u32> = (0..depth).filter(|&index| term.uses_rel(index)).collect();
        let Some(&innermost) = used.first() else {
            return self.record(name, Capture::Term(term.instantiate(&vec![Term::prop(); depth as usize])));
        };
        let name_at = |index: u32| self.entered[(depth - 1 - index) as usize].name;
        if used.iter().any(|&index| name_at(index) == anonymous()) {
            return false;
        }
        let needed: Vec<u32> = used.into_iter().rev().collect();
        let all: Vec<u32> = (innermost..depth).rev().collect();
        let capture = [needed, all].iter().find_map(|indices| {
            let function = self.function_of(indices, term)?;
            Some(Capture::UnderBinders(indices.iter().map(|&index| name_at(index)).collect(), function))
        });
        capture.is_some_and(|capture| self.record(name, capture))
    }

    fn capture_function(&mut self, name: Name, variables: &[Name], term: &Term) -> Result<bool> {
        let Some(indices) = variables.iter().map(|&variable| self.index_of(variable)).collect::<Option<Vec<_>>>()
        else {
            fail!(TacticFailed, "The arguments of @?{} must be variables that the pattern binds.", name)
        };
        Ok(self.function_of(&indices, term).is_some_and(|function| self.record(name, Capture::Term(function))))
    }

    /// Within one pattern, a repeated variable must meet the same term.
    fn record(&mut self, name: Name, capture: Capture) -> bool {
        let earlier = self.captures.iter().find(|(known, earlier)| *known == name && earlier.term().is_some());
        match earlier.and_then(|(_, earlier)| earlier.term()).zip(capture.term()) {
            Some((earlier, term)) => self.engine.same_term(earlier, term),
            None => {
                self.captures.push((name, capture));
                true
            }
        }
    }
}

impl Capture {
    /// The term or function that `?x` stands for.
    pub fn term(&self) -> Option<&Term> {
        match self {
            Capture::Term(term) | Capture::UnderBinders(_, term) => Some(term),
            Capture::Binder(_) | Capture::Context(_) => None,
        }
    }
}

/// The search for the subterms that match a pattern.
struct Search<'a, 'w> {
    engine: &'a Engine<'w>,
    pattern: TermPattern<'a>,
    head: Option<Global>,
    /// Each match, with the part of its context that has been rebuilt so far, if that is wanted.
    found: Vec<(Captures, Option<Term>)>,
    hole: Option<Term>,
    barren: FxHashSet<usize>,
}

impl Search<'_, '_> {
    /// `stored` tells that `term` is a node of the subject, whose address stays its own during the search.
    fn visit(&mut self, term: &Term, stored: bool) -> Result<()> {
        let shared = stored && term.is_large_and_shared();
        if shared && self.barren.contains(&term.address()) {
            return Ok(());
        }
        let before = self.found.len();
        if let Some(captures) = self.engine.match_term(self.pattern, term)?
            && captures.iter().all(|(_, capture)| capture.term().is_none_or(Term::is_closed))
        {
            self.found.push((captures, self.hole.clone()));
        }
        with_stack(|| self.visit_children(term))?;
        if shared && self.found.len() == before {
            self.barren.insert(term.address());
        }
        Ok(())
    }

    fn visit_child(&mut self, child: &Term, stored: bool, rebuild: impl Fn(Term) -> Term) -> Result<()> {
        let before = self.found.len();
        self.visit(child, stored)?;
        for (_, context) in &mut self.found[before..] {
            *context = context.take().map(&rebuild);
        }
        Ok(())
    }

    fn visit_children(&mut self, term: &Term) -> Result<()> {
        let mut children = Vec::new();
        match term.kind() {
            Kind::Evar(..) => {}
            Kind::Numeral(numeral) => {
                let unfolded = numeral.unfold();
                let may_occur = match self.head {
                    Some(Global::Construct(inductive, _)) => inductive == numeral.inductive,
                    Some(_) => false,
                    None => true,
                };
                if may_occur {
                    self.visit_children(&unfolded)?;
                }
            }
            // Partial applications are built only where the pattern can match one.
            Kind::App(head, _) if self.head.is_none() || self.head == Global::of(head) => {
                if let Some((function, argument)) = split_last_argument(term) {
                    self.visit_child(&function, false, |function| Term::app(function, [argument.clone()]))?;
                    self.visit_child(argument, true, |argument| Term::app(function.clone(), [argument]))?;
                }
            }
            _ => term.for_each_child(|child, _| children.push((children.len(), child))),
        }
        match term.kind() {
            Kind::Match(_) => children.swap(0, 1),
            Kind::Let(..) => drop(children.remove(0)),
            _ => {}
        }
        for (position, child) in children {
            self.visit_child(child, true, |replacement| {
                let mut positions = 0..;
                term.map_children(|old, _| if positions.next() == Some(position) { &replacement } else { old }.clone())
            })?;
        }
        Ok(())
    }
}

impl TermPattern<'_> {
    /// The global at the head of whatever matches.
    pub fn head(&self) -> Option<Global> {
        self.glob.head_global()
    }
}

impl Glob {
    /// The global that this term is or applies.
    pub fn head_global(&self) -> Option<Global> {
        match &*self.kind {
            GlobKind::Global(global) => Some(*global),
            GlobKind::App(inner, _) | GlobKind::Cast(inner, _) => inner.head_global(),
            _ => None,
        }
    }
}

impl Engine<'_> {
    /// Matches the whole of `term`, which is instantiated. If it has loose `Rel`s, so may the captures.
    pub fn match_term(&self, pattern: TermPattern, term: &Term) -> Result<Option<Captures>> {
        let mut matcher = Matcher { engine: self, captures: Vec::new(), entered: Vec::new() };
        Ok(matcher.matches(pattern.glob, pattern.ltac, term)?.then_some(matcher.captures))
    }

    /// `context name [pattern]`: every match of a subterm of the instantiated `term`, outermost and leftmost first.
    pub fn match_subterms(&self, pattern: TermPattern, name: Option<Name>, term: &Term) -> Result<Vec<Captures>> {
        let hole = name.map(|_| Term::var(hole()));
        let mut search = Search {
            engine: self,
            pattern,
            head: pattern.head(),
            found: Vec::new(),
            hole,
            barren: FxHashSet::default(),
        };
        search.visit(term, true)?;
        let complete = |(mut captures, context): (Captures, Option<Term>)| {
            captures.extend(name.zip(context.map(Capture::Context)));
            captures
        };
        Ok(search.found.into_iter().map(complete).collect())
    }

    /// The global or variable that `glob` is, implicit arguments aside.
    pub fn reference_in(&self, glob: &Glob, ltac: &dyn LtacScope) -> Result<Option<Global>> {
        let of_term = |term: &Term| {
            let term = self.evars.resolve_head(term);
            let is_hole = |argument: &Term| matches!(argument.kind(), Kind::Evar(..));
            Global::of(term.head()).filter(|_| term.args().iter().all(is_hole))
        };
        Ok(match &*glob.kind {
            GlobKind::Global(global) => Some(*global),
            GlobKind::Term(term) => of_term(term),
            GlobKind::App(head, arguments) if arguments.iter().all(Glob::is_hole) => self.reference_in(head, ltac)?,
            GlobKind::Var(name) => match ltac.quote(*name)? {
                None => Some(Global::Var(*name)),
                Some(Quoted::Name(name)) => Some(Global::Var(name)),
                Some(Quoted::Term(term)) => of_term(&term),
                Some(Quoted::UnderBinders(..)) => None,
                Some(Quoted::Untyped(glob, scope)) => self.reference_in(&glob, &*scope)?,
            },
            _ => None,
        })
    }
}

/// Whether `branch` uses none of its `count` fields. Only a `match` with such branches fits a pattern written with `if`.
fn ignores_fields(mut branch: &Term, count: usize) -> bool {
    for _ in 0..count {
        match branch.kind() {
            Kind::Lambda(_, _, body) => branch = body,
            _ => return false,
        }
    }
    (0..count as u32).all(|field| !branch.uses_rel(field))
}
