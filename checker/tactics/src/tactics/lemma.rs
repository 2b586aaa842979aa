//! A proof applied to evars for its products: what `apply`, `rewrite`, `destruct` and `auto` unify with a goal.

use quod_elab::naming::next_from;
use quod_elab::pretype::{Expected, Typed};
use quod_elab::reduce::Flags;
use quod_elab::{Context, Engine, EvarRole, InductiveType, Result, fail};
use quod_kernel::{EvarId, Kind, Name, Term, anonymous};
use quod_syntax::{Bindings, QuantifiedHyp, Span};

use crate::goal::Goals;
use crate::{Delayed, Goal};

#[derive(Clone)]
pub struct Argument {
    pub evar: EvarId,
    pub term: Term,
    /// Anonymous for a premise, on which the rest of the statement does not depend.
    pub name: Name,
}

impl Argument {
    pub fn is_premise(&self) -> bool {
        self.name == anonymous()
    }

    pub fn give(&self, engine: &mut Engine, context: &Context, value: &Delayed) -> Result<()> {
        let value = value.elaborate(engine, context, Expected::Of(engine.conclusion(self.evar)))?.term;
        if !engine.unify(context, &self.term, &value, quod_kernel::Relation::Equal)? {
            fail!(TacticFailed, "Unable to unify \"{}\" with \"{}\".", engine.instantiate(&self.term), value);
        }
        Ok(())
    }
}

#[derive(Clone)]
pub struct Lemma {
    pub head: Term,
    pub arguments: Vec<Argument>,
    /// The type of [`Lemma::proof`], not instantiated.
    pub conclusion: Term,
}

/// Which of a lemma's variables `with a b` gives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Positional {
    /// Those that its conclusion lacks, as for `apply`.
    Missing,
    All,
}

/// The number of products that `ty` shows, through `let`s.
pub fn count_products(mut ty: &Term) -> usize {
    let mut count = 0;
    loop {
        match ty.kind() {
            Kind::Pi(_, _, body) => (ty, count) = (body, count + 1),
            Kind::Let(_, _, _, body) => ty = body,
            _ => return count,
        }
    }
}

/// The term and its type as tactics look at it. Holes stay open.
pub fn elaborate_lemma(engine: &mut Engine, context: &Context, term: &Delayed) -> Result<Typed> {
    let Typed { term, ty } = term.elaborate(engine, context, Expected::Anything)?;
    Ok(Typed { term: engine.instantiate(&term), ty: engine.tidy(context, &ty)? })
}

/// As [`elaborate_lemma`], for a tactic that looks for instances once it has unified the lemma with the goal.
pub fn elaborate_pattern(engine: &mut Engine, context: &Context, term: &Delayed) -> Result<Typed> {
    let Typed { term, ty } = term.unresolved(engine, context)?;
    Ok(Typed { term, ty: engine.tidy(context, &ty)? })
}

impl Lemma {
    /// Applies `proof : ty` to an evar for each product that `ty` shows, or for the first `limit`.
    pub fn open(engine: &mut Engine, context: &Context, proof: Term, ty: &Term, limit: Option<usize>) -> Lemma {
        let mut lemma = Lemma { head: proof, arguments: Vec::new(), conclusion: ty.clone() };
        lemma.extend(engine, context, limit.unwrap_or(usize::MAX));
        lemma
    }

    /// Opens products, reducing to find more, until an inductive type is left.
    pub fn open_to_inductive<'w>(
        engine: &mut Engine<'w>,
        context: &Context,
        proof: Term,
        ty: &Term,
    ) -> Result<(Lemma, InductiveType<'w>)> {
        let mut lemma = Lemma::open(engine, context, proof, ty, None);
        loop {
            lemma.conclusion = engine.hnf(context, &engine.instantiate(&lemma.conclusion))?;
            if let Some(inductive) = engine.as_inductive(context, &lemma.conclusion)? {
                return Ok((lemma, inductive));
            }
            if !lemma.extend_by_reduction(engine, context)? {
                fail!(TacticFailed, "Not an inductive product: \"{}\".", ty);
            }
        }
    }

    fn extend(&mut self, engine: &mut Engine, context: &Context, mut limit: usize) {
        let mut values = Vec::new();
        let mut rest = &self.conclusion;
        while limit > 0 {
            match rest.kind() {
                Kind::Pi(binder, domain, body) => {
                    let name = match *binder {
                        _ if !body.uses_rel(0) => anonymous(),
                        binder if binder == anonymous() => "x".into(),
                        binder => next_from(binder, |name| self.arguments.iter().any(|earlier| earlier.name == name)),
                    };
                    let role = if name == anonymous() { EvarRole::Goal } else { EvarRole::Argument(name) };
                    let evar = engine.evars.create(context, domain.instantiate(&values), role, Span::default());
                    let term = engine.evars.term(evar);
                    values.push(term.clone());
                    self.arguments.push(Argument { evar, term, name });
                    (rest, limit) = (body, limit - 1);
                }
                Kind::Let(_, _, value, body) => {
                    values.push(value.instantiate(&values));
                    rest = body;
                }
                _ => break,
            }
        }
        self.conclusion = rest.instantiate(&values);
    }

    /// Opens one more product, if the conclusion reduces to one.
    pub fn extend_by_reduction(&mut self, engine: &mut Engine, context: &Context) -> Result<bool> {
        let reduced = engine.whnf(context, &self.conclusion)?;
        let is_product = matches!(reduced.kind(), Kind::Pi(..));
        if is_product {
            self.conclusion = reduced;
            self.extend(engine, context, 1);
        }
        Ok(is_product)
    }

    pub fn proof(&self) -> Term {
        Term::app(self.head.clone(), self.arguments.iter().map(|argument| argument.term.clone()))
    }

    /// Gives the arguments that `with` names their values.
    pub fn bind(
        &self,
        engine: &mut Engine,
        context: &Context,
        bindings: &Bindings<Delayed>,
        positional: Positional,
    ) -> Result<()> {
        let pairs = self.pair(engine, bindings, positional)?;
        pairs.into_iter().try_for_each(|(argument, value)| argument.give(engine, context, value))
    }

    /// As [`Lemma::bind`] for `apply`, but returns the arguments whose types only the goal can tell, since their values
    /// may need a coercion.
    pub fn bind_all_but_coercible<'b>(
        &self,
        engine: &mut Engine,
        context: &Context,
        bindings: &'b Bindings<Delayed>,
    ) -> Result<Vec<(&Argument, &'b Delayed)>> {
        let mut late = Vec::new();
        for (argument, value) in self.pair(engine, bindings, Positional::Missing)? {
            let in_conclusion = engine.evars.unassigned_in(&self.conclusion);
            match engine.conclusion(argument.evar).head().kind() {
                Kind::Evar(ty, _) if in_conclusion.contains(ty) && !in_conclusion.contains(&argument.evar) => {
                    late.push((argument, value))
                }
                _ => argument.give(engine, context, value)?,
            }
        }
        Ok(late)
    }

    fn pair<'b>(
        &self,
        engine: &Engine,
        bindings: &'b Bindings<Delayed>,
        positional: Positional,
    ) -> Result<Vec<(&Argument, &'b Delayed)>> {
        Ok(match bindings {
            Bindings::None => Vec::new(),
            Bindings::Positional(values) => {
                let in_conclusion = engine.evars.unassigned_in(&self.conclusion);
                let wanted: Vec<&Argument> = (self.arguments.iter())
                    .filter(|argument| {
                        !argument.is_premise()
                            && (positional == Positional::All || !in_conclusion.contains(&argument.evar))
                    })
                    .collect();
                if wanted.len() != values.len() {
                    fail!(TacticFailed, "Not the right number of missing arguments (expected {}).", wanted.len());
                }
                wanted.into_iter().zip(values).collect()
            }
            Bindings::Named(values) => {
                values.iter().map(|(key, value)| Ok((self.argument(*key)?, value))).collect::<Result<_>>()?
            }
        })
    }

    fn argument(&self, key: QuantifiedHyp) -> Result<&Argument> {
        match key {
            QuantifiedHyp::Named(name) => {
                self.arguments.iter().find(|argument| argument.name == name.name).ok_or_else(|| {
                    let variables: Vec<&str> = self
                        .arguments
                        .iter()
                        .filter(|each| !each.is_premise())
                        .map(|each| each.name.as_str())
                        .collect();
                    quod_elab::error!(
                        TacticFailed,
                        "No such bound variable {} (the lemma has: {}).",
                        name.name,
                        variables.join(", ")
                    )
                    .at(name.span)
                })
            }
            QuantifiedHyp::Index(number) => (self.arguments.iter().filter(|argument| argument.is_premise()))
                .nth((number as usize).wrapping_sub(1))
                .ok_or_else(|| {
                    quod_elab::error!(
                        TacticFailed,
                        "No such binder: the lemma has no premise number {}.",
                        number as usize
                    )
                }),
        }
    }

    /// The open arguments that nothing depends on, as goals below `parent`. The others stay evars.
    pub fn subgoals(&self, engine: &mut Engine, parent: Goal) -> Result<Vec<Goal>> {
        let open: Vec<&Argument> =
            self.arguments.iter().filter(|argument| !engine.evars.is_assigned(argument.evar)).collect();
        let mut needed = Vec::new();
        if open.iter().any(|argument| !argument.is_premise()) {
            let statements = open.iter().map(|argument| &engine.evars[argument.evar].ty).chain([&self.conclusion]);
            needed.extend(statements.flat_map(|statement| engine.evars.unassigned_in(statement)));
        }
        let mut goals = Vec::new();
        for argument in open.into_iter().filter(|argument| !needed.contains(&argument.evar)) {
            let context = engine.context(argument.evar);
            let statement = engine.normalize(&context, &engine.conclusion(argument.evar), Flags::BETA_IOTA)?;
            let (goal, proof) = engine.subgoal(parent, &context, statement);
            engine.evars.assign(argument.evar, proof);
            goals.push(goal);
        }
        Ok(goals)
    }
}
