//! Disposing of all the constructors that clash with an index at one place, for the price of one test.
//!
//! The `match` returns `if test index then statement else True`, so the branch of such a constructor is just `I`.

use quod_elab::{Context, Engine, InductiveType, Result};
use quod_kernel::{Kind, Match, Path, Term, anonymous, with_stack};

use crate::logic;
use crate::tactics::case::{Signature, Telescope};
use crate::tactics::equality::{Clash, Constructed};

pub struct Filter {
    boolean: Path,
    /// The position of the index that is tested.
    index: usize,
    /// A `bool` about `Rel(0)`, which is true of the actual index.
    test: Term,
    /// The sort of the statement.
    sort: Term,
    /// For each constructor, whether it is dismissed.
    dismissed: Vec<bool>,
}

impl Filter {
    /// The filter that dismisses the most constructors, if there is one that dismisses any. A term that later proofs
    /// can see has none.
    pub fn choose(
        engine: &mut Engine,
        context: &Context,
        ty: &InductiveType,
        telescope: &Telescope,
        signatures: &[Signature],
        statement: &Term,
    ) -> Result<Option<Filter>> {
        // The guard of a cofixpoint must see its type in the return type of every match above a corecursive call.
        if !engine.evars.are_concealed || engine.ends_in_coinductive(&telescope.context, statement)? {
            return Ok(None);
        }
        let actual = ty.indices.iter().map(|index| engine.whnf(context, index)).collect::<Result<Vec<Term>>>()?;
        let clashes = signatures
            .iter()
            .map(|signature| first_clash(engine, context, &signature.arguments[ty.parameters.len()..], &actual));
        let clashes = clashes.collect::<Result<Vec<Option<(usize, Clash)>>>>()?;
        let agree = |one: &(usize, Clash), other: &(usize, Clash)| one.0 == other.0 && one.1.is_at_same_place(&other.1);
        let mut tally: Vec<(&(usize, Clash), usize)> = Vec::new();
        for clash in clashes.iter().flatten() {
            match tally.iter_mut().find(|(known, _)| agree(known, clash)) {
                Some((_, count)) => *count += 1,
                None => tally.push((clash, 1)),
            }
        }
        let Some((best @ (index, clash), _)) = tally.into_iter().max_by_key(|(_, count)| *count) else {
            return Ok(None);
        };
        let boolean = Path::new("Coq.Init.Datatypes", "bool");
        let (earlier, index_type) = (&telescope.binders[..*index], &telescope.binders[*index].1.ty);
        if engine.world.inductive(boolean).is_none()
            || earlier.iter().any(|(_, local)| index_type.mentions_var(local.name))
        {
            return Ok(None);
        }
        let outcomes = [0, 1].map(|truth_value| Term::construct(boolean, truth_value));
        let Some(test) =
            engine.attempt(|engine| clash.test(engine, context, index_type, &Term::ind(boolean), outcomes))?
        else {
            return Ok(None);
        };
        let sort = Term::sort(engine.sort_of(&telescope.context, statement)?);
        let dismissed = clashes.iter().map(|clash| clash.as_ref().is_some_and(|clash| agree(clash, best))).collect();
        Ok(Some(Filter { boolean, index: *index, test, sort, dismissed }))
    }

    /// What the `match` returns in place of `statement`.
    pub fn guard(&self, telescope: &Telescope, statement: Term) -> Term {
        self.conditional(self.test.instantiate_one(&telescope.binders[self.index].1.var()), statement)
    }

    /// The whole branch of the constructor, if it is dismissed.
    pub fn dismiss(&self, constructor: usize, signature: &Signature) -> Option<Term> {
        self.dismissed[constructor].then(|| signature.bind(trivial_proof(), Term::lambda))
    }

    /// The branch for `proof : forall fields, statement`. Where the test does not compute, both outcomes are covered.
    pub fn admit(
        &self,
        engine: &Engine,
        context: &Context,
        signature: &Signature,
        indices: &[Term],
        statement: Term,
        proof: Term,
    ) -> Result<Term> {
        let test = self.test.instantiate_one(&indices[self.index]);
        if engine.whnf(context, &test)? == Term::construct(self.boolean, 0) {
            return Ok(proof);
        }
        let motive = self.conditional(Term::rel(0), statement.lift(1));
        let either = self.on_boolean(test, motive, [Term::app(proof, signature.variables()), trivial_proof()]);
        Ok(signature.bind(either, Term::lambda))
    }

    fn conditional(&self, test: Term, statement: Term) -> Term {
        self.on_boolean(test, self.sort.clone(), [statement, Term::ind(logic::path("True"))])
    }

    fn on_boolean(&self, scrutinee: Term, result: Term, branches: [Term; 2]) -> Term {
        let motive = Term::lambda(anonymous(), Term::ind(self.boolean), result);
        Term::case(Match { inductive: self.boolean, motive, scrutinee, branches: branches.into() })
    }
}

fn trivial_proof() -> Term {
    Term::construct(logic::path("True"), 0)
}

/// The first index at which a constructor clashes, if solving the equations in order is sure to find that clash.
///
/// An earlier equation without a variable side is rewritten from right to left in the later ones, which can hide a
/// clash. Rocq then leaves the case to the script, and so must we.
fn first_clash(
    engine: &Engine,
    context: &Context,
    indices: &[Term],
    actual: &[Term],
) -> Result<Option<(usize, Clash)>> {
    let mut replaced = Vec::new();
    for (position, (index, actual)) in indices.iter().zip(actual).enumerate() {
        if let Some(clash) = Clash::between(engine, context, actual, index)? {
            return Ok(Some((position, clash)));
        }
        if !only_replaces_variables(engine, context, index, actual, &mut replaced)? {
            break;
        }
    }
    Ok(None)
}

/// Whether `left = right` splits into equations that each eliminate a variable not yet among the `replaced`.
fn only_replaces_variables(
    engine: &Engine,
    context: &Context,
    left: &Term,
    right: &Term,
    replaced: &mut Vec<Term>,
) -> Result<bool> {
    if left == right {
        return Ok(true);
    }
    let (left, right) = (engine.whnf(context, left)?, engine.whnf(context, right)?);
    if let Some(variable) = [&left, &right].into_iter().find(|side| matches!(side.kind(), Kind::Rel(_) | Kind::Var(_)))
    {
        let is_new = !replaced.contains(variable);
        replaced.push(variable.clone());
        return Ok(is_new);
    }
    let (Some(left), Some(right)) = (Constructed::of(engine, &left), Constructed::of(engine, &right)) else {
        return Ok(false);
    };
    let mut holds = left.index == right.index;
    for (one, other) in left.fields.iter().zip(&right.fields) {
        holds = holds && with_stack(|| only_replaces_variables(engine, context, one, other, replaced))?;
    }
    Ok(holds)
}
