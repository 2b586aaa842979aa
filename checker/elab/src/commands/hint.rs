//! `Hint`, `Create HintDb` and `Remove Hints`.

use quod_kernel::{Kind, Name, Path, Term, anonymous, with_stack};
use quod_syntax::{Expr, ExprKind, Ident, Orientation, Qualid};

use super::Run;
use crate::glob::GlobKind;
use crate::intern::tactic::{Resolution, TacticInterner};
use crate::intern::{Position, intern, reference};
use crate::pretype::Expected;
use crate::reduce::expression::is_reference;
use crate::state::hints::{Hint, HintAction, HintChange, HintLemma, goal_symbol, head_symbol};
use crate::state::registry::{Registration, RewriteRule};
use crate::state::{Dialect, Lazy, Locality, Object};
use crate::{Context, Engine, Error, Glob, Global, Result, error, fail};

/// The cost of unfolding a definition, for `auto`.
const UNFOLD_COST: u32 = 4;

/// The names and numerals of `pattern`, with a nameless variable for each other part.
fn shape(pattern: &Glob) -> Term {
    match &*pattern.kind {
        GlobKind::Global(global) => global.term(),
        GlobKind::Term(term) => term.clone(),
        GlobKind::App(head, arguments) => with_stack(|| Term::app(shape(head), arguments.iter().map(shape))),
        _ => Term::var(anonymous()),
    }
}

impl Engine<'_> {
    /// The statements under which a proof of `ty` is a hint: `ty` itself, unless it is a product, and the product that
    /// it reduces to. Each has a head symbol.
    pub fn hint_types(&self, context: &Context, ty: &Term) -> Result<Vec<Term>> {
        let exact = Some(ty.clone()).filter(|ty| !matches!(ty.kind(), Kind::Pi(..)) && head_symbol(ty).is_some());
        Ok(exact.into_iter().chain(self.hint_product(context, ty)?).collect())
    }

    /// The product that `ty` reduces to, if it does and its conclusion has a head symbol.
    pub fn hint_product(&self, context: &Context, ty: &Term) -> Result<Option<Term>> {
        let mut product = match ty.head().kind() {
            Kind::Ind(_) | Kind::Sort(_) => return Ok(None),
            Kind::Pi(..) => ty.clone(),
            _ if matches!(self.whnf(context, ty)?.kind(), Kind::Pi(..)) => self.hnf_tidy(context, ty)?,
            _ => return Ok(None),
        };
        if goal_symbol(&product).is_none() {
            product = self.tidy(context, &product)?;
        }
        Ok(Some(product).filter(|product| matches!(product.kind(), Kind::Pi(..)) && head_symbol(product).is_some()))
    }

    /// One direction of a proof of `forall …, A <-> B`, and its type.
    fn direction(&self, context: &Context, term: &Term, ty: &Term, orientation: Orientation) -> Result<(Term, Term)> {
        let HintLemma { products, conclusion, .. } = HintLemma::new(term.clone(), ty);
        let logic = |name| Path::new("Coq.Init.Logic", name);
        let conjunction = self.whnf(context, &conclusion)?;
        let (Kind::Ind(path), [forward, backward]) = (conjunction.head().kind(), conjunction.args()) else {
            fail!(BadCommand, "The statement of {} is not an equivalence.", term)
        };
        if *path != logic("and") {
            fail!(BadCommand, "The statement of {} is not an equivalence.", term);
        }
        let (projection, side) =
            if orientation == Orientation::LeftToRight { ("proj1", forward) } else { ("proj2", backward) };
        let instance = Term::app(term.clone(), (0..products.len() as u32).rev().map(Term::rel));
        let proof = Term::app(Term::constant(logic(projection)), [forward.clone(), backward.clone(), instance]);
        Ok(products.into_iter().rev().fold((proof, side.clone()), |(proof, ty), product| {
            (Term::lambda(product.name, product.ty.clone(), proof), Term::pi(product.name, product.ty, ty))
        }))
    }
}

impl Run<'_> {
    fn change_hints(&mut self, databases: &[Ident], changes: &[HintChange]) -> Result<()> {
        let locality = match self.written_locality() {
            Some(Locality::Global | Locality::Export)
                if self.state.in_section()
                    && !changes.iter().all(|change| matches!(change, HintChange::Transparency(..))) =>
            {
                fail!(BadCommand, "A hint inside a section can only be local.")
            }
            Some(written) => written,
            None if self.state.dialect() == Dialect::V9 => self.locality(Locality::Export),
            None => self.locality(Locality::Global),
        };
        let core = databases.is_empty().then(|| Name::from("core"));
        for database in databases.iter().map(|ident| ident.name).chain(core) {
            for change in changes {
                self.state.add(Object::Hints(database, change.clone()), locality);
            }
        }
        Ok(())
    }

    pub(super) fn create_hint_database(&mut self, name: Ident) -> Result<()> {
        self.state.add(Object::Hints(name.name, HintChange::Create), self.locality(Locality::Global));
        Ok(())
    }

    pub(super) fn remove_hints(&mut self, names: &[Qualid], databases: &[Ident]) -> Result<()> {
        self.change_hints(databases, &[HintChange::Remove(self.globals(names)?)])
    }

    fn globals(&self, names: &[Qualid]) -> Result<Vec<Global>> {
        let expr = |name: &Qualid| Expr {
            kind: ExprKind::Ref { name: *name, explicit: true, universes: None },
            span: name.span,
        };
        names.iter().map(|name| reference(&self.world(), &expr(name), &|_| false)).collect()
    }

    pub(super) fn add_hints(&mut self, hint: &quod_syntax::Hint, databases: &[Ident]) -> Result<()> {
        let changes = match hint {
            quod_syntax::Hint::Transparency { transparent, names } => {
                vec![HintChange::Transparency(*transparent, self.globals(names)?)]
            }
            &quod_syntax::Hint::DefaultTransparency { of_variables, transparent } => {
                vec![HintChange::DefaultTransparency { of_variables, transparent }]
            }
            quod_syntax::Hint::Rewrite { orientation, terms, using } => {
                return self.add_rewrite_rules(*orientation, terms, using.as_ref(), databases);
            }
            quod_syntax::Hint::Unfold(names) => {
                let globals = self.globals(names)?;
                let unfold = |&global: &Global| match global {
                    Global::Ind(_) | Global::Construct(..) => fail!(BadCommand, "{} cannot be unfolded.", global),
                    _ => Ok(Hint {
                        head: Some(global),
                        cost: UNFOLD_COST,
                        source: Some(global),
                        action: Lazy::new(HintAction::Unfold(global)),
                    }),
                };
                vec![HintChange::Add(globals.iter().map(unfold).collect::<Result<_>>()?)]
            }
            hint => vec![HintChange::Add(self.hints(hint)?)],
        };
        self.change_hints(databases, &changes)
    }

    fn hints(&self, hint: &quod_syntax::Hint) -> Result<Vec<Hint>> {
        let world = self.world();
        let (engine, context) = (&mut Engine::new(&world), world.section_context());
        let mut hints = Vec::new();
        let mut resolve = |engine: &Engine, term: &Term, ty: &Term, cost: Option<u32>, pattern: &Option<Term>| {
            let types = engine.hint_types(context, ty)?;
            if types.is_empty() {
                fail!(BadCommand, "{} cannot be used as a hint: its conclusion has no head symbol.", term);
            }
            let lemma = |ty| HintLemma { pattern: pattern.clone(), ..HintLemma::new(term.clone(), ty) };
            hints.extend(types.iter().map(lemma).map(|lemma| Hint {
                head: lemma.head(),
                cost: cost.unwrap_or(lemma.cost()),
                source: Global::of(term),
                action: Lazy::new(HintAction::Apply(lemma)),
            }));
            Ok(())
        };
        match hint {
            quod_syntax::Hint::Resolve { orientation, terms, cost, pattern } => {
                let mut interner = TacticInterner::new(&world, Resolution::Strict, &|_| false);
                let pattern =
                    pattern.as_ref().map(|pattern| interner.pattern(pattern, Position::Type, &mut Vec::new()));
                let pattern = pattern
                    .transpose()?
                    .filter(|pattern| pattern.head_global().is_some())
                    .map(|pattern| shape(&pattern));
                for expr in terms {
                    let (mut term, mut ty) = self.hint_term(engine, expr)?;
                    if let Some(orientation) = orientation {
                        (term, ty) = engine.direction(context, &term, &ty, *orientation)?;
                    }
                    resolve(engine, &term, &ty, *cost, &pattern).map_err(|error| error.at(expr.span))?;
                }
            }
            quod_syntax::Hint::Constructors(names) => {
                for global in self.globals(names)? {
                    let Some(constructors) = engine.constructors_of(global) else {
                        fail!(BadCommand, "{} is not an inductive type.", global)
                    };
                    for constructor in constructors {
                        resolve(
                            engine,
                            &constructor.term(),
                            &engine.type_of_global(context, constructor)?,
                            None,
                            &None,
                        )?;
                    }
                }
            }
            quod_syntax::Hint::Immediate(terms) => {
                for expr in terms {
                    let (term, ty) = self.hint_term(engine, expr)?;
                    let lemma = HintLemma::new(term.clone(), &engine.hnf(context, &ty)?);
                    let unusable = || error!(BadCommand, "{} cannot be used as a hint.", &term).at(expr.span);
                    let head = Some(head_symbol(&lemma.conclusion).ok_or_else(unusable)?);
                    hints.push(Hint {
                        head,
                        cost: 1,
                        source: Global::of(&term),
                        action: Lazy::new(HintAction::Immediate(lemma)),
                    });
                }
            }
            quod_syntax::Hint::Extern { cost, pattern, tactic } => {
                let mut interner = TacticInterner::new(&world, Resolution::Strict, &|_| false);
                let mut variables = Vec::new();
                let pattern = pattern.as_ref().map(|pattern| interner.pattern(pattern, Position::Type, &mut variables));
                let pattern = pattern.transpose()?;
                interner.variables = variables;
                let head = pattern.as_ref().and_then(|pattern| pattern.head_global());
                let action = Lazy::new(HintAction::Extern(pattern, interner.tactic(tactic)?));
                hints.push(Hint { head, cost: *cost, source: None, action });
            }
            quod_syntax::Hint::Mode { name, modes } => {
                let action = Lazy::new(HintAction::Mode(modes.clone()));
                hints.push(Hint { head: Some(self.global(*name)?), cost: 0, source: None, action });
            }
            _ => fail!(Internal, "This command adds no hint."),
        }
        Ok(hints)
    }

    /// Of the rules of one command, `autorewrite` tries the last first.
    fn add_rewrite_rules(
        &mut self,
        orientation: Orientation,
        terms: &[Expr],
        using: Option<&quod_syntax::Tactic>,
        bases: &[Ident],
    ) -> Result<()> {
        let world = self.world();
        let using = using
            .map(|tactic| TacticInterner::new(&world, Resolution::Strict, &|_| false).tactic(tactic))
            .transpose()?;
        let rule = |expr| {
            Ok(Lazy::new(RewriteRule {
                lemma: self.hint_term(&mut Engine::new(&world), expr)?.0,
                orientation,
                using: using.clone(),
            }))
        };
        let rules = terms.iter().map(rule).collect::<Result<Vec<_>>>()?;
        let locality = self.as_instance(None).locality;
        for base in bases.iter().map(|ident| ident.name).chain(bases.is_empty().then(|| Name::from("core"))) {
            for rule in &rules {
                self.state.add(Object::Registration(Registration::Rewrite(base, rule.clone())), locality);
            }
        }
        Ok(())
    }

    /// A name stands for its global without implicit arguments.
    fn hint_term(&self, engine: &mut Engine, expr: &Expr) -> Result<(Term, Term)> {
        let (world, context) = (engine.world, engine.world.section_context());
        if is_reference(expr) {
            let global = reference(world, expr, &|_| false)?;
            return Ok((global.term(), engine.type_of_global(context, global)?));
        }
        let glob = intern(world, expr, Position::Term, &|_| false)?;
        let typed = engine.elaborate(context, &glob, Expected::Anything, self.services.ltac())?;
        let term = engine.require_resolved(&typed.term, quod_kernel::EvarId(0))?;
        if term.has_level() {
            return Err(Error::unsupported("a hint that is a term with universes of its own").at(expr.span));
        }
        let ty = engine.type_of(context, &term)?;
        Ok((term, ty))
    }
}

impl Engine<'_> {
    /// The constructors of `global`, if it is an inductive type.
    pub fn constructors_of(&self, global: Global) -> Option<Vec<Global>> {
        let Global::Ind(path) = global else { return None };
        let count = self.world.inductive(path)?.constructors().len() as u32;
        Some((0..count).map(|index| Global::Construct(path, index)).collect())
    }
}
