//! `reflexivity`, `symmetry` and `transitivity`, for equality and any declared relation.

use std::sync::LazyLock;

use quod_elab::pretype::Expected;
use quod_elab::reduce::Flags;
use quod_elab::unify::tactic::Rules;
use quod_elab::{Context, Engine, EvarRole, Global, Local, Result, error};
use quod_kernel::{Kind, Name, Path, Term, anonymous};
use quod_syntax::{Bindings, Clause};

use super::likeness::heterogeneous_converse;
use crate::goal::{Goals, Place, replace_hypothesis};
use crate::tactics::apply::cannot_unify;
use crate::tactics::case::case_on;
use crate::tactics::constructor::one_of;
use crate::tactics::exact::assumption;
use crate::tactics::intro::{Naming, intro, intro_all};
use crate::tactics::setoid::Property;
use crate::{Call, Delayed, Goal, logic};

/// A relation of the prelude, and the lemma for each [`Property`]. A lemma takes the relation's parameters, then the
/// related terms, then the premises. It counts once its file is loaded.
struct Relation {
    head: Path,
    lemmas: [Global; 3],
}

static RELATIONS: LazyLock<Vec<Relation>> = LazyLock::new(|| {
    let basic = |name| Global::Const(logic::path(name));
    let equality = logic::equality_path();
    vec![
        Relation { head: equality, lemmas: [Global::Construct(equality, 0), basic("eq_sym"), basic("eq_trans")] },
        Relation { head: logic::path("iff"), lemmas: [basic("iff_refl"), basic("iff_sym"), basic("iff_trans")] },
    ]
});

/// A statement `relation left right`, with the lemma for one property of the relation.
struct Related {
    relation: Term,
    left: Term,
    right: Term,
    lemma: Term,
}

impl Related {
    /// Reads `statement` as it stands, then as another name for a known relation, then as an equality after
    /// reduction.
    fn of(engine: &Engine, context: &Context, statement: &Term, property: Property) -> Result<Option<Related>> {
        let statement = engine.whnf_with(context, statement, Flags::NO_DELTA)?;
        if let Some(related) = Related::visible(engine, &statement, property) {
            return Ok(Some(related));
        }
        if let [parameters @ .., left, right] = statement.args() {
            let relation = Term::app(statement.head().clone(), parameters.iter().cloned());
            let mut general = Term::app(relation.clone(), [Term::rel(1), Term::rel(0)]);
            while let Some(unfolded) = engine.unfold_head(context, &general) {
                general = unfolded;
                if let Some(known) = Related::visible(engine, &general, property)
                    && (known.left, known.right) == (Term::rel(1), Term::rel(0))
                    && known.lemma.is_closed()
                {
                    return Ok(Some(Related {
                        relation,
                        left: left.clone(),
                        right: right.clone(),
                        lemma: known.lemma,
                    }));
                }
            }
        }
        let reduced = engine.whnf_through_opaque(context, &statement)?;
        Ok(logic::as_equality(&reduced).and_then(|_| Related::visible(engine, &reduced, property)))
    }

    /// Reads `statement` as it stands, by an instance of the class for `property`.
    fn declared(
        engine: &mut Engine,
        context: &Context,
        statement: &Term,
        property: Property,
    ) -> Result<Option<Related>> {
        let statement = engine.whnf_with(context, statement, Flags::NO_DELTA)?;
        let ([parameters @ .., left, right], None) = (statement.args(), logic::as_equality(&statement)) else {
            return Ok(None);
        };
        let relation = Term::app(statement.head().clone(), parameters.iter().cloned());
        let lemma = property.proof(engine, context, &relation)?;
        Ok(lemma.map(|lemma| Related { relation, left: left.clone(), right: right.clone(), lemma }))
    }

    fn find(engine: &mut Engine, context: &Context, statement: &Term, property: Property) -> Result<Option<Related>> {
        match Related::declared(engine, context, statement, property)? {
            None => match Related::of(engine, context, statement, property)? {
                None => Related::by_cases(engine, context, statement, property),
                known => Ok(known),
            },
            declared => Ok(declared),
        }
    }

    /// Reads `statement` as an inductive relation whose only constructor relates a term to itself.
    fn by_cases(
        engine: &mut Engine,
        context: &Context,
        statement: &Term,
        property: Property,
    ) -> Result<Option<Related>> {
        let Some(family) = engine.as_inductive(context, statement)? else { return Ok(None) };
        let statement = family.at(family.indices.iter().cloned());
        let ([parameters @ .., left, right], [_], [_, ..]) =
            (statement.args(), family.inductive.constructors(), &family.indices[..])
        else {
            return Ok(None);
        };
        let (relation, ty) =
            (Term::app(statement.head().clone(), parameters.iter().cloned()), engine.type_of(context, left)?);
        let between = |one, other| Term::app(relation.clone(), [Term::rel(one), Term::rel(other)]);
        let (variables, rule) = match property {
            Property::Transitive => (3, Term::arrow(between(2, 1), Term::arrow(between(2, 1), between(4, 2)))),
            _ => (2, Term::arrow(between(1, 0), between(1, 2))),
        };
        let rule = (0..variables).fold(rule, |body, _| Term::pi("x".into(), ty.clone(), body));
        let lemma = engine.attempt(|engine| {
            engine.check(context, &rule)?;
            let root = engine.evars.create(context, rule, EvarRole::Goal, Default::default());
            let (mut goal, mut premise) = (root, anonymous());
            for _ in 0..=variables {
                (goal, premise) = intro(engine, goal, Naming::Automatic(&[]), Place::Last)?;
            }
            let premise = engine.hypothesis(goal, premise)?;
            for (case, _) in case_on(engine, goal, premise.var(), &premise.ty)?.branches {
                let case = intro_all(engine, case)?;
                if !assumption(engine, case)? && !one_of(engine, case, (0, 1), &Bindings::None, false)?.is_empty() {
                    return Err(lacks("reflexive", &statement));
                }
            }
            Ok(engine.evars.term(root))
        })?;
        Ok(lemma.map(|lemma| Related { relation, left: left.clone(), right: right.clone(), lemma }))
    }

    fn visible(engine: &Engine, statement: &Term, property: Property) -> Option<Related> {
        let (Kind::Ind(head) | Kind::Const(head)) = statement.head().kind() else { return None };
        let [parameters @ .., left, right] = statement.args() else { return None };
        let lemma = RELATIONS.iter().find(|relation| relation.head == *head)?.lemmas[property as usize];
        if matches!(lemma, Global::Const(path) if engine.world.constant(path).is_none()) {
            return None;
        }
        let with_parameters = |head: Term| Term::app(head, parameters.iter().cloned());
        let (relation, lemma) = (with_parameters(statement.head().clone()), with_parameters(lemma.term()));
        Some(Related { relation, left: left.clone(), right: right.clone(), lemma })
    }

    fn between(&self, left: &Term, right: &Term) -> Term {
        Term::app(self.relation.clone(), [left.clone(), right.clone()])
    }
}

fn lacks(property: &'static str, statement: &Term) -> quod_elab::Error {
    error!(TacticFailed, "\"{}\" is not an instance of a {} relation.", statement, property)
}

/// Says whether `goal` is proved. If not, nothing has changed.
pub fn reflexivity(engine: &mut Engine, goal: Goal) -> Result<bool> {
    Ok(engine.attempt(|engine| prove_reflexive(engine, goal))?.is_some())
}

pub(super) fn run_reflexivity(engine: &mut Engine, goal: Goal, _: &Call) -> Result<Vec<Goal>> {
    prove_reflexive(engine, goal).map(|()| Vec::new())
}

fn prove_reflexive(engine: &mut Engine, goal: Goal) -> Result<()> {
    let goal = intro_all(engine, goal)?;
    let (context, conclusion) = (engine.context(goal), engine.conclusion(goal));
    if let Some(Related { left, right, lemma, .. }) =
        Related::declared(engine, &context, &conclusion, Property::Reflexive)?
        && engine.unify_by(&context, &right, &left, quod_kernel::Relation::Equal, Rules::APPLY)?
    {
        engine.evars.assign(goal, Term::app(lemma, [right]));
        return Ok(());
    }
    if let Some(Related { left, right, lemma, .. }) = Related::of(engine, &context, &conclusion, Property::Reflexive)? {
        if !engine.unify_by(&context, &right, &left, quod_kernel::Relation::Equal, Rules::APPLY)? {
            return Err(cannot_unify(right, left));
        }
        engine.evars.assign(goal, Term::app(lemma, [right]));
        return Ok(());
    }
    match engine.as_inductive(&context, &conclusion)?.map(|ty| ty.inductive.constructors()) {
        Some([only]) if only.field_count == 0 => one_of(engine, goal, (0, 1), &Bindings::None, false).map(drop),
        _ => Err(lacks("reflexive", &conclusion)),
    }
}

pub(super) fn run_symmetry(engine: &mut Engine, mut goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    let Some(Clause { hypotheses, conclusion }) = call.get(0)? else { return Ok(vec![symmetry(engine, goal)?]) };
    let names: Vec<Name> = match hypotheses {
        Some(locations) => locations.iter().map(|location| location.name.name).collect(),
        None => engine.context(goal).iter().map(|local| local.name).collect(),
    };
    for name in names {
        goal = symmetry_in(engine, goal, name)?;
    }
    Ok(vec![if conclusion.is_some() { symmetry(engine, goal)? } else { goal }])
}

pub(super) fn symmetry(engine: &mut Engine, goal: Goal) -> Result<Goal> {
    let goal = intro_all(engine, goal)?;
    let (context, conclusion) = (engine.context(goal), engine.conclusion(goal));
    let converse = heterogeneous_converse(&conclusion).map(|(converse, _)| converse);
    let (statement, lemma) = match converse.as_ref().and_then(heterogeneous_converse).zip(converse) {
        Some(((_, lemma), converse)) => (converse, lemma),
        None => {
            let related = Related::find(engine, &context, &conclusion, Property::Symmetric)?
                .ok_or_else(|| lacks("symmetric", &conclusion))?;
            (related.between(&related.right, &related.left), Term::app(related.lemma, [related.right, related.left]))
        }
    };
    let (reversed, proof) = engine.subgoal(goal, &context, engine.tidy(&context, &statement)?);
    engine.evars.assign(goal, Term::app(lemma, [proof]));
    Ok(reversed)
}

/// Reverses the relation beneath the quantifiers and premises of a hypothesis.
fn symmetry_in(engine: &mut Engine, goal: Goal, name: Name) -> Result<Goal> {
    let hypothesis = engine.hypothesis(goal, name)?;
    let (mut context, mut statement) = (engine.context(goal), hypothesis.ty.clone());
    let mut binders: Vec<(Name, Local)> = Vec::new();
    while let Kind::Pi(binder, domain, body) = statement.clone().kind() {
        let local;
        (context, local) = context.open(domain.clone(), None);
        statement = body.instantiate_one(&local.var());
        binders.push((*binder, local));
    }
    let (converse, lemma) = match heterogeneous_converse(&statement) {
        Some(converse) => converse,
        None => named_converse(engine, &context, &statement)?.ok_or_else(|| lacks("symmetric", &hypothesis.ty))?,
    };
    let close =
        |term: Term, kind| binders.iter().rev().fold(term, |body, (binder, local)| local.bind(*binder, &body, kind));
    let instance = Term::app(hypothesis.var(), binders.iter().map(|(_, local)| local.var()));
    replace_hypothesis(engine, goal, name, close(converse, Term::pi), close(Term::app(lemma, [instance]), Term::lambda))
}

/// The converse of `statement`, and the lemma that proves it from that. A relation that only unfolds to an equality
/// keeps its name.
fn named_converse(engine: &mut Engine, context: &Context, statement: &Term) -> Result<Option<(Term, Term)>> {
    let Some(related) = Related::find(engine, context, statement, Property::Symmetric)? else { return Ok(None) };
    let mut converse = related.between(&related.right, &related.left);
    if let [parameters @ .., left, right] = statement.args() {
        let swapped = Term::app(statement.head().clone(), parameters.iter().chain([right, left]).cloned());
        if swapped != converse
            && engine.attempt(|engine| engine.check(context, &swapped))?.is_some()
            && engine.convertible(context, &swapped, &converse, quod_kernel::Relation::Equal)?
        {
            converse = swapped;
        }
    }
    Ok(Some((converse, Term::app(related.lemma, [related.left, related.right]))))
}

/// Without a middle term, an evar stands for it.
pub(super) fn transitivity(engine: &mut Engine, goal: Goal, middle: Option<Delayed>) -> Result<Vec<Goal>> {
    let goal = intro_all(engine, goal)?;
    let (context, conclusion) = (engine.context(goal), engine.conclusion(goal));
    let related = Related::find(engine, &context, &conclusion, Property::Transitive)?
        .ok_or_else(|| lacks("transitive", &conclusion))?;
    let ty = match engine.whnf(&context, &engine.type_of(&context, &related.relation)?)?.kind() {
        Kind::Pi(_, carrier, _) => carrier.clone(),
        _ => return Err(lacks("transitive", &conclusion)),
    };
    let middle = match middle {
        Some(middle) => middle.closed(engine, &context, Expected::Of(ty))?.term,
        None => engine.evars.fresh(&context, ty, EvarRole::Argument("y".into())),
    };
    let (first, first_proof) =
        engine.subgoal(goal, &context, engine.tidy(&context, &related.between(&related.left, &middle))?);
    let (second, second_proof) =
        engine.subgoal(goal, &context, engine.tidy(&context, &related.between(&middle, &related.right))?);
    engine
        .evars
        .assign(goal, Term::app(related.lemma, [related.left, middle, related.right, first_proof, second_proof]));
    Ok(vec![first, second])
}
