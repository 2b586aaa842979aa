//! `destruct` and `induction`.

use quod_elab::pretype::Typed;
use quod_elab::{Context, Engine, Global, InductiveType, Result, error, fail};
use quod_kernel::{Kind, Name, Term};
use quod_syntax::{InductionClause, InductionClauses, IntroPattern, WithBindings};

use super::branch::{Branch, Origin, Role, patterns_by_case};
use super::layout::Layout;
use super::principle::{Principle, default_principle};
use super::subject::{Subject, generalise_indices, listed_hypotheses};
use crate::goal::{Goals, for_each_goal, refuse_new_evars};
use crate::tactics::case::{
    Motive, Signature, as_plain_variable, branch_type, match_on, record_case, require_eliminable,
};
use crate::{Call, Delayed, Goal};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    Cases,
    Induction,
}

pub fn run(engine: &mut Engine, goal: Goal, call: &Call, method: Method, allow_evars: bool) -> Result<Vec<Goal>> {
    eliminate(engine, goal, &call.get(0)?, method, allow_evars)
}

/// A principle takes all the subjects at once. Without one, those after the first are analysed by cases.
pub fn eliminate(
    engine: &mut Engine,
    goal: Goal,
    request: &InductionClauses<Delayed>,
    method: Method,
    allow_evars: bool,
) -> Result<Vec<Goal>> {
    if let Some(principle) = &request.using {
        return by_given_principle(engine, goal, &request.clauses, principle, method, allow_evars);
    }
    let mut goals = vec![goal];
    for (position, clause) in request.clauses.iter().enumerate() {
        let method = if position == 0 { method } else { Method::Cases };
        goals = for_each_goal(engine, goals, |engine, goal| by_default(engine, goal, clause, method, allow_evars))?;
    }
    Ok(goals)
}

/// The premises of the subject come before the cases of `destruct`, and after those of `induction`.
pub fn in_order(method: Method, cases: Vec<Goal>, premises: Vec<Goal>) -> Vec<Goal> {
    match method {
        Method::Cases => [premises, cases].concat(),
        Method::Induction => [cases, premises].concat(),
    }
}

/// `ty` as an inductive type, with the recursive functions that its unfolding shows left under their names.
pub fn inductive_type<'w>(engine: &Engine<'w>, context: &Context, ty: &Term) -> Result<InductiveType<'w>> {
    let ty = engine.instantiate(ty);
    let exposed = if matches!(ty.head().kind(), Kind::Ind(_)) { ty.clone() } else { engine.hnf(context, &ty)? };
    engine.as_inductive(context, &exposed)?.ok_or_else(|| error!(TacticFailed, "Not an inductive product: \"{}\".", ty))
}

/// Everything that depends on a consumed variable is in the statement, so abstracting over it cannot go wrong.
fn is_consumed_variable(consumed: &[Name]) -> impl Fn(&Engine, &Context, &Term) -> bool {
    |engine, context, term| as_plain_variable(engine, context, term).is_some_and(|name| consumed.contains(&name))
}

/// A goal that is ready to be split.
struct Elimination<'a> {
    goal: Goal,
    context: Context,
    layout: Layout,
    subjects: Vec<Typed>,
    /// The subjects and their indices.
    consumed: Vec<Name>,
    origin: Origin,
    pattern: Option<&'a IntroPattern<Delayed>>,
    allow_evars: bool,
}

fn by_default(
    engine: &mut Engine,
    goal: Goal,
    clause: &InductionClause<Delayed>,
    method: Method,
    allow_evars: bool,
) -> Result<Vec<Goal>> {
    let Subject { goal, name, premises } = Subject::prepare(engine, goal, clause, allow_evars)?;
    let ty = inductive_type(engine, &engine.context(goal), &engine.hypothesis(goal, name)?.ty)?;
    // A principle varies the parameters that are not uniform, as it does the indices.
    let varying = match method {
        Method::Cases => 0,
        Method::Induction => (ty.inductive.parameter_count() - ty.inductive.uniform_parameter_count()) as usize,
    };
    let family = ty.at(ty.indices.iter().cloned());
    let elimination =
        Elimination::of_major(engine, goal, (name, &family, ty.indices.len() + varying), clause, allow_evars)?;
    let principle = match method {
        Method::Cases => None,
        Method::Induction => default_principle(engine, &elimination.context, &ty, &elimination.layout.statement)?,
    };
    let cases = match principle {
        None => elimination.by_match(engine)?,
        Some(principle) => {
            let principle = Principle::open(engine, &elimination.context, principle, None)?;
            elimination.by_principle(engine, &principle)?
        }
    };
    Ok(in_order(method, cases, premises))
}

fn by_given_principle(
    engine: &mut Engine,
    mut goal: Goal,
    clauses: &[InductionClause<Delayed>],
    given: &WithBindings<Delayed>,
    method: Method,
    allow_evars: bool,
) -> Result<Vec<Goal>> {
    let (mut names, mut premises) = (Vec::new(), Vec::new());
    for clause in clauses {
        let subject = Subject::prepare(engine, goal, clause, allow_evars)?;
        goal = subject.goal;
        names.push(subject.name);
        premises.extend(subject.premises);
    }
    let (Some(&last), Some(clause)) = (names.last(), clauses.last()) else {
        fail!(Internal, "An induction has no subject.")
    };
    let (context, ty) = (engine.context(goal), engine.hypothesis(goal, last)?.ty);
    // The shape decides how the goal is prepared, and the principle is then needed in the new context.
    let checkpoint = engine.evars.checkpoint();
    let family = Principle::given(engine, &context, given, None)?.family(engine);
    engine.evars.restore(&checkpoint);
    let elimination = match family.filter(|_| names.len() == 1) {
        Some((head, indices)) => {
            let ty = unfold_to(engine, &context, ty.clone(), &head)?;
            Elimination::of_major(engine, goal, (last, &ty, indices), clause, allow_evars)?
        }
        None if clauses.iter().any(|clause| clause.equation.is_some()) => {
            fail!(TacticFailed, "An eqn: clause needs a principle that ends in a value of an inductive family.")
        }
        None => Elimination {
            layout: Layout::new(engine, goal, None, &names, &listed_hypotheses(clause.clause.as_ref()))?,
            subjects: (names.iter().map(|&name| engine.hypothesis(goal, name)))
                .map(|local| local.map(|local| Typed { term: local.var(), ty: local.ty }))
                .collect::<Result<_>>()?,
            pattern: clauses.iter().find_map(|clause| clause.as_pattern.as_ref()),
            origin: Origin { subject: last, family: None },
            consumed: names,
            goal,
            context,
            allow_evars,
        },
    };
    let principle = Principle::given(engine, &elimination.context, given, Some(&ty))?;
    Ok(in_order(method, elimination.by_principle(engine, &principle)?, premises))
}

/// Unfolds `ty` until it is an application of `head`, or as far as it goes.
fn unfold_to(engine: &Engine, context: &Context, mut ty: Term, head: &Term) -> Result<Term> {
    while ty.head() != head {
        engine.world.check_interrupt()?;
        match engine.red(context, &ty)? {
            Some(unfolded) if !matches!(ty.kind(), Kind::Pi(..)) => ty = unfolded,
            _ => return engine.whnf(context, &ty),
        }
    }
    Ok(ty)
}

impl<'a> Elimination<'a> {
    /// For the variable `name`, whose type `ty` ends in that many indices.
    fn of_major(
        engine: &mut Engine,
        goal: Goal,
        (name, ty, indices): (Name, &Term, usize),
        clause: &'a InductionClause<Delayed>,
        allow_evars: bool,
    ) -> Result<Elimination<'a>> {
        let mut general = generalise_indices(engine, goal, ty, indices)?;
        let layout = Layout::new(
            engine,
            general.goal,
            Some(name),
            &general.variables,
            &listed_hypotheses(clause.clause.as_ref()),
        )?;
        general.variables.push(name);
        Ok(Elimination {
            goal: general.goal,
            context: engine.context(general.goal),
            layout,
            subjects: vec![Typed { term: Term::var(name), ty: general.ty }],
            consumed: general.variables,
            origin: Origin { subject: name, family: Global::of(ty.head()).map(|global| engine.base_name(global)) },
            pattern: clause.as_pattern.as_ref(),
            allow_evars,
        })
    }

    fn by_match(&self, engine: &mut Engine) -> Result<Vec<Goal>> {
        let (context, statement, subject) = (&self.context, &self.layout.statement, &self.subjects[0]);
        let ty = inductive_type(engine, context, &subject.ty)?;
        require_eliminable(engine, context, &ty, statement)?;
        let motive = Motive::for_match(engine, context, &ty, &subject.term, statement)?;
        let motive = motive.checked(engine, context, is_consumed_variable(&self.consumed))?;
        let (mut cases, mut proofs) = (Vec::new(), Vec::new());
        for (index, constructor) in ty.inductive.constructors().iter().enumerate() {
            let (statement, count) = branch_type(engine, context, &ty, index, &motive)?;
            let (case, proof) = self.layout.branch(engine, self.goal, statement)?;
            record_case(engine, case, &ty, index);
            // The declared type decides: an element of a list of lists is no recursive field.
            let declared = Signature::of(engine, context, constructor.ty.clone())?.fields;
            let roles = declared[declared.len().saturating_sub(count)..].iter().map(|field| {
                if field.value.is_none() && field.ty.head() == subject.ty.head() {
                    Role::Recursive
                } else {
                    Role::Other
                }
            });
            cases.push((case, roles.collect()));
            proofs.push(proof);
        }
        self.layout.conclude(engine, self.goal, match_on(&ty, subject.term.clone(), motive, proofs));
        self.introduce(engine, cases)
    }

    fn by_principle(&self, engine: &mut Engine, principle: &Principle) -> Result<Vec<Goal>> {
        principle.apply_to(engine, &self.context, &self.subjects)?;
        principle.aim_at(engine, &self.context, &self.layout.statement, is_consumed_variable(&self.consumed))?;
        let constructors = principle.constructors(engine, &self.context, &self.subjects)?;
        let mut cases = Vec::new();
        for (index, branch) in principle.branches.iter().enumerate() {
            let statement = engine.tidy(&self.context, &engine.evars[branch.evar].ty)?;
            let (case, proof) = self.layout.branch(engine, self.goal, statement)?;
            constructors.iter().for_each(|ty| record_case(engine, case, ty, index));
            engine.evars.assign(branch.evar, proof);
            cases.push((case, branch.roles.clone()));
        }
        let others = principle.subgoals(engine, self.goal)?;
        self.layout.conclude(engine, self.goal, principle.proof());
        if !self.allow_evars {
            let goals: Vec<Goal> = cases.iter().map(|(case, _)| *case).chain(others.iter().copied()).collect();
            refuse_new_evars(engine, self.goal, &goals, principle.first_evar())?;
        }
        Ok([self.introduce(engine, cases)?, others].concat())
    }

    fn introduce(&self, engine: &mut Engine, cases: Vec<(Goal, Vec<Role>)>) -> Result<Vec<Goal>> {
        let binders: Vec<usize> = cases.iter().map(|(_, roles)| roles.len()).collect();
        let mut goals = Vec::new();
        for ((case, roles), patterns) in cases.iter().zip(patterns_by_case(self.pattern, &binders)?) {
            let branch = Branch::new(&self.layout, self.origin, roles, self.allow_evars);
            goals.extend(branch.introduce(engine, *case, roles, patterns)?);
        }
        Ok(goals)
    }
}
