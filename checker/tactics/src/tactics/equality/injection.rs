//! `discriminate`, `injection` and `simplify_eq`: what follows from an equation between constructors.

use quod_elab::{Context, Engine, Result, fail};
use quod_kernel::{Kind, Name, Path, Relation, Term, with_stack};
use quod_syntax::{DestructionArg, IntroPattern, IntroPatternKind};

use super::equation::Equation;
use super::projection::{Constructed, Step, distinguish, from_absurdity, places, project, refute};
use super::replacement::as_pair;
use crate::goal::{Goals, Place, refuse_new_evars};
use crate::tactics::context::clear;
use crate::tactics::elimination::subject::Argument;
use crate::tactics::intro::{Naming, intro, intro_all_reducing};
use crate::tactics::intro_pattern::{Patterns, introduce};
use crate::tactics::lemma::Lemma;
use crate::{Call, Delayed, Goal};

/// Walks the constructors that the two sides of an equation share. It never looks inside a proof.
struct Comparison<'a, 'w> {
    engine: &'a Engine<'w>,
    context: &'a Context,
    path: Vec<Step>,
}

impl<'a, 'w> Comparison<'a, 'w> {
    fn new(engine: &'a Engine<'w>, context: &'a Context) -> Self {
        Comparison { engine, context, path: Vec::new() }
    }

    fn constructed(&self, term: &Term) -> Result<Option<Constructed>> {
        Ok(Constructed::of(self.engine, &self.engine.whnf_through_opaque(self.context, term)?)
            .filter(|found| found.is_informative))
    }

    /// Leaves `path` at the first place where the constructors differ, and returns the left one.
    fn find_clash(&mut self, left: &Term, right: &Term) -> Result<Option<usize>> {
        if left == right {
            return Ok(None);
        }
        let Some(left) = self.constructed(left)? else { return Ok(None) };
        let Some(right) = self.constructed(right)? else { return Ok(None) };
        if left.index != right.index {
            return Ok(Some(left.index));
        }
        self.engine.world.check_interrupt()?;
        for (field, (one, other)) in left.fields.iter().zip(&right.fields).enumerate() {
            self.path.push(Step { constructor: left.index, field, sides: [left.fields.clone(), right.fields.clone()] });
            if let Some(clash) = with_stack(|| self.find_clash(one, other))? {
                return Ok(Some(clash));
            }
            self.path.pop();
        }
        Ok(None)
    }

    /// As [`Comparison::constructed`], with recursive functions in the fields left under their names.
    fn readably_constructed(&self, term: &Term) -> Result<Option<Constructed>> {
        let Some(found) = self.constructed(term)? else { return Ok(None) };
        let is_evident = matches!(term.head().kind(), Kind::Construct(..) | Kind::Numeral(_));
        Ok(if is_evident {
            Some(found)
        } else {
            Constructed::of(self.engine, &self.engine.hnf(self.context, term)?).or(Some(found))
        })
    }

    /// Collects the paths to the outermost places where the sides differ, other than by a shared constructor's fields.
    fn find_differences(&mut self, left: &Term, right: &Term, found: &mut Vec<Vec<Step>>) -> Result<()> {
        if left == right {
            return Ok(());
        }
        if let Some(left) = self.readably_constructed(left)?
            && let Some(right) = self.readably_constructed(right)?
            && left.index == right.index
        {
            self.engine.world.check_interrupt()?;
            for (field, (one, other)) in left.fields.iter().zip(&right.fields).enumerate() {
                self.path.push(Step {
                    constructor: left.index,
                    field,
                    sides: [left.fields.clone(), right.fields.clone()],
                });
                with_stack(|| self.find_differences(one, other, found))?;
                self.path.pop();
            }
        } else if !self.engine.convertible(self.context, left, right, Relation::Equal)?
            && !self.engine.sort_of(self.context, &self.engine.type_of(self.context, left)?)?.is_prop()
        {
            found.push(self.path.clone());
        }
        Ok(())
    }
}

/// The first place where two terms have different constructors.
pub struct Clash {
    path: Vec<Step>,
    /// The one that the left term has there.
    constructor: usize,
}

impl Clash {
    /// The terms may have loose `Rel`s.
    pub fn between(engine: &Engine, context: &Context, left: &Term, right: &Term) -> Result<Option<Clash>> {
        let mut comparison = Comparison::new(engine, context);
        Ok(comparison.find_clash(left, right)?.map(|constructor| Clash { path: comparison.path, constructor }))
    }

    pub fn is_at_same_place(&self, other: &Clash) -> bool {
        places(&self.path).eq(places(&other.path))
    }

    /// A test on `Rel(0) : ty`, of type `result`. It gives `like_left` for the terms that have the left term's
    /// constructors down to this place, and `otherwise` for those that have another on the way.
    pub fn test(
        &self,
        engine: &Engine,
        context: &Context,
        ty: &Term,
        result: &Term,
        [like_left, otherwise]: [Term; 2],
    ) -> Result<Term> {
        distinguish(engine, context, ty, (&self.path, self.constructor), result, [like_left, otherwise])
    }
}

/// A proof of `False`, if the sides of `equation` have different constructors at one place.
pub fn absurdity(engine: &mut Engine, context: &Context, equation: &Equation) -> Result<Option<Term>> {
    let Some(clash) = Clash::between(engine, context, &equation.left, &equation.right)? else { return Ok(None) };
    engine.attempt(|engine| refute(engine, context, equation, &clash.path, clash.constructor))
}

/// Proves `goal` if the sides of `equation` have different constructors at one place. Says whether they do.
pub fn discriminate(engine: &mut Engine, goal: Goal, equation: &Equation) -> Result<bool> {
    let context = engine.context(goal);
    let Some(absurdity) = absurdity(engine, &context, equation)? else { return Ok(false) };
    let proof = from_absurdity(engine, &context, absurdity, engine.conclusion(goal))?;
    engine.evars.assign(goal, proof);
    Ok(true)
}

fn differences(engine: &Engine, context: &Context, equation: &Equation) -> Result<Vec<Vec<Step>>> {
    let mut paths = Vec::new();
    Comparison::new(engine, context).find_differences(&equation.left, &equation.right, &mut paths)?;
    Ok(paths)
}

fn simplified_projection(engine: &Engine, context: &Context, equation: &Equation, path: &[Step]) -> Result<Equation> {
    let projected = match path {
        [] if engine.evars.are_concealed => equation.clone(),
        [] => equation.mapped(
            engine,
            Term::rel(0),
            equation.ty.clone(),
            [&equation.left, &equation.right].map(Term::clone),
        ),
        _ => project(engine, context, equation, path)?,
    };
    let [left, right] = [engine.simpl(context, &projected.left)?, engine.simpl(context, &projected.right)?];
    let simplified = Equation { left, right, ..projected };
    Ok(second_components(engine, context, &simplified)?.unwrap_or(simplified))
}

/// From `existT P p x = existT P p y`, the equation `x = y`, if `Scheme Equality` has made the type of `p` decidable.
fn second_components(engine: &Engine, context: &Context, equation: &Equation) -> Result<Option<Equation>> {
    let (Some([domain, family, first, left]), Some([_, _, other, right])) =
        (as_pair(&equation.left), as_pair(&equation.right))
    else {
        return Ok(None);
    };
    let Some(ty) = engine.as_inductive(context, domain)?.filter(|ty| ty.parameters.is_empty()) else { return Ok(None) };
    let Some(decision) = engine.world.boolean_equality(ty.inductive.path()).and_then(|scheme| scheme.decision) else {
        return Ok(None);
    };
    if !engine.convertible(context, first, other, Relation::Equal)? {
        return Ok(None);
    }
    let injectivity = Path::new("Coq.Logic.Eqdep_dec", "inj_pair2_eq_dec");
    if engine.world.constant(injectivity).is_none() {
        fail!(TacticFailed, "The library Coq.Logic.Eqdep_dec has to be required first.");
    }
    let arguments = [domain, &Term::constant(decision), family, first, left, right, &equation.proof].map(Term::clone);
    Ok(Some(Equation {
        proof: Term::app(Term::constant(injectivity), arguments),
        ty: engine.type_of(context, left)?,
        left: left.clone(),
        right: right.clone(),
    }))
}

/// The simplified equations between the differing fields, from left to right.
pub fn projections(engine: &Engine, context: &Context, equation: &Equation) -> Result<Vec<Equation>> {
    let paths = differences(engine, context, equation)?;
    paths.iter().map(|path| simplified_projection(engine, context, equation, path)).collect()
}

/// Puts the simplified equation for each path before the conclusion, the first outermost.
fn assume_projections(engine: &mut Engine, goal: Goal, equation: &Equation, paths: &[Vec<Step>]) -> Result<Goal> {
    let context = engine.context(goal);
    let (mut statement, mut proofs) = (engine.conclusion(goal), Vec::new());
    for path in paths.iter().rev() {
        let projected = simplified_projection(engine, &context, equation, path)?;
        statement = Term::arrow(projected.statement(), statement);
        proofs.push(projected.proof);
    }
    let (next, proof) = engine.subgoal(goal, &context, statement);
    engine.evars.assign(goal, Term::app(proof, proofs.into_iter().rev()));
    Ok(next)
}

/// `None` if `equation` is absurd and `goal` is proved. Otherwise the goal with the equations between the differing
/// fields as its first premises, from left to right, and their number.
pub fn decompose(engine: &mut Engine, goal: Goal, equation: &Equation) -> Result<Option<(Goal, usize)>> {
    if discriminate(engine, goal, equation)? {
        return Ok(None);
    }
    let paths = differences(engine, &engine.context(goal), equation)?;
    Ok(Some((if paths.is_empty() { goal } else { assume_projections(engine, goal, equation, &paths)? }, paths.len())))
}

/// The intro pattern `[= …]` on the hypothesis `name`. The result is that of [`decompose`].
pub fn injection_pattern(engine: &mut Engine, goal: Goal, name: Name) -> Result<Option<(Goal, usize)>> {
    let Some(equation) = Equation::of_hypothesis(engine, goal, name)? else {
        fail!(TacticFailed, "No primitive equality found.")
    };
    decompose(engine, goal, &equation)
}

/// The equation that one of these tactics is given, in the goal that has it.
struct Subject {
    goal: Goal,
    equation: Equation,
    lemma: Lemma,
    /// Whether it is given by a bare name, rather than as a term.
    is_hypothesis: bool,
    /// Evars from this one on must not stay open.
    first_new: Option<Goal>,
}

impl Subject {
    /// Without an argument, the subject is the equation that the goal negates.
    fn of_call(engine: &mut Engine, goal: Goal, call: &Call, allow_evars: bool) -> Result<Subject> {
        let (goal, argument) = match call.get(0)? {
            Some(argument) => Argument::resolve(engine, goal, &argument)?,
            None => intro(engine, goal, Naming::Automatic(&[]), Place::Last)
                .map(|(goal, name)| (goal, Argument::Hypothesis(name)))?,
        };
        Subject::of_argument(engine, goal, &argument, allow_evars)
    }

    fn of_argument(engine: &mut Engine, goal: Goal, argument: &Argument, allow_evars: bool) -> Result<Subject> {
        let (context, first) = (engine.context(goal), engine.evars.next_id());
        let typed = argument.elaborate(engine, goal)?;
        let ty = typed.ty.clone();
        let lemma = argument.open(engine, &context, typed)?;
        let Some(equation) = Equation::of(engine, &context, lemma.proof(), &lemma.conclusion)? else {
            fail!(TacticFailed, "No primitive equality found in \"{}\".", ty);
        };
        let is_hypothesis = matches!(argument, Argument::Hypothesis(_));
        Ok(Subject { goal, equation, lemma, is_hypothesis, first_new: (!allow_evars).then_some(first) })
    }

    /// `goals`, then the premises of the equation.
    fn with_premises(&self, engine: &mut Engine, mut goals: Vec<Goal>) -> Result<Vec<Goal>> {
        goals.extend(self.lemma.subgoals(engine, self.goal)?);
        self.first_new.map_or(Ok(()), |first| refuse_new_evars(engine, self.goal, &goals, first))?;
        Ok(goals)
    }
}

pub(super) fn run_discriminate(engine: &mut Engine, goal: Goal, call: &Call, allow_evars: bool) -> Result<Vec<Goal>> {
    if call.get::<Option<DestructionArg<Delayed>>>(0)?.is_none() {
        return discriminate_any(engine, goal, allow_evars).map(|()| Vec::new());
    }
    let subject = Subject::of_call(engine, goal, call, allow_evars)?;
    if !discriminate(engine, subject.goal, &subject.equation)? {
        fail!(TacticFailed, "Not a discriminable equality.");
    }
    subject.with_premises(engine, Vec::new())
}

/// Introduces all that it can, then tries each hypothesis.
fn discriminate_any(engine: &mut Engine, goal: Goal, allow_evars: bool) -> Result<()> {
    let goal = intro_all_reducing(engine, goal)?;
    let context = engine.context(goal);
    for local in context.iter() {
        let statement = engine.whnf_through_opaque(&context, &local.ty)?;
        if let Some(equation) = Equation::visible(local.var(), &statement) {
            if discriminate(engine, goal, &equation)? {
                return Ok(());
            }
        } else if allow_evars && matches!(statement.kind(), Kind::Pi(..)) {
            let quantified = engine.attempt(|engine| {
                let subject = Subject::of_argument(engine, goal, &Argument::Hypothesis(local.name), true)?;
                if !discriminate(engine, goal, &subject.equation)?
                    || !subject.with_premises(engine, Vec::new())?.is_empty()
                {
                    fail!(TacticFailed, "Not a discriminable equality.");
                }
                Ok(())
            })?;
            if quantified.is_some() {
                return Ok(());
            }
        }
    }
    fail!(TacticFailed, "No hypothesis is a discriminable equality.")
}

/// Without `as`, the equations become premises, the last outermost. With it, they take the place of the hypothesis.
pub(super) fn run_injection(engine: &mut Engine, goal: Goal, call: &Call, allow_evars: bool) -> Result<Vec<Goal>> {
    let subject = Subject::of_call(engine, goal, call, allow_evars)?;
    let context = engine.context(subject.goal);
    let mut paths = differences(engine, &context, &subject.equation)?;
    match &paths[..] {
        [] => {
            fail!(TacticFailed, "No information can be deduced from this equality and the injectivity of constructors.")
        }
        [only] if only.is_empty() => fail!(TacticFailed, "Nothing to inject."),
        _ => {}
    }
    let patterns: Option<Vec<IntroPattern<Delayed>>> = call.get(1)?;
    if patterns.is_none() {
        paths.reverse();
    }
    let mut main = assume_projections(engine, subject.goal, &subject.equation, &paths)?;
    let premises = subject.with_premises(engine, vec![main])?.split_off(1);
    let patterns = match patterns.as_deref() {
        None => return Ok([vec![main], premises].concat()),
        Some([IntroPattern { kind: IntroPatternKind::Injection(inner), .. }]) => inner,
        Some(patterns) => patterns,
    };
    let mut place = Place::Last;
    if let &Kind::Var(name) = subject.equation.proof.kind() {
        let cleared = if subject.is_hypothesis { engine.attempt(|engine| clear(engine, main, &[name]))? } else { None };
        (main, place) = cleared.map_or((main, Place::Below(name)), |cleared| (cleared, Place::of(&context, name)));
    }
    let goals =
        introduce(engine, main, Patterns { count: Some(paths.len()), place, allow_evars, ..Patterns::of(patterns) })?;
    Ok([goals, premises].concat())
}

pub(super) fn run_simplify(engine: &mut Engine, goal: Goal, call: &Call, allow_evars: bool) -> Result<Vec<Goal>> {
    let subject = Subject::of_call(engine, goal, call, allow_evars)?;
    let remaining = decompose(engine, subject.goal, &subject.equation)?;
    subject.with_premises(engine, remaining.map(|(goal, _)| goal).into_iter().collect())
}
