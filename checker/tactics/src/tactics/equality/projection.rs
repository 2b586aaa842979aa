//! Functions that look inside constructors: they show that constructors are injective and disjoint.

use quod_elab::{Context, Engine, InductiveType, Local, Result, SharedKey, fail};
use quod_kernel::{Kind, Match, Path, Term, anonymous};
use quod_syntax::Orientation;

use super::equation::Equation;
use crate::logic;
use crate::tactics::exact::eliminate_empty;

/// A constructor applied to all its arguments.
pub struct Constructed {
    pub index: usize,
    pub fields: Vec<Term>,
    /// Whether a `match` on it may yield more than a proof.
    pub is_informative: bool,
}

impl Constructed {
    pub fn of(engine: &Engine, term: &Term) -> Option<Constructed> {
        let &Kind::Construct(path, index) = term.head().kind() else { return None };
        let inductive = engine.world.inductive(path)?;
        let fields = term.args().get(inductive.parameter_count() as usize..)?;
        let is_complete = fields.len() == inductive.constructors()[index as usize].field_count as usize;
        is_complete.then(|| Constructed {
            index: index as usize,
            fields: fields.to_vec(),
            is_informative: !inductive.sort().is_prop(),
        })
    }
}

/// One step into a term: a field of the constructor that both sides of an equation have there.
#[derive(Clone)]
pub(super) struct Step {
    pub constructor: usize,
    pub field: usize,
    /// All the fields of the left side, and of the right side.
    pub sides: [Vec<Term>; 2],
}

/// The constructor and the field of each step.
pub(super) fn places(path: &[Step]) -> impl Iterator<Item = usize> {
    path.iter().flat_map(|step| [step.constructor, step.field])
}

/// A `match` on `subject` with one open branch.
struct Level<'w> {
    subject: Term,
    ty: InductiveType<'w>,
    constructor: usize,
    fields: Vec<Local>,
}

/// Nested `match`es that lead from a variable to one place inside it.
struct Descent<'w> {
    context: Context,
    root: Local,
    levels: Vec<Level<'w>>,
    /// The variable at the end.
    reached: Local,
}

impl<'w> Descent<'w> {
    fn along(engine: &Engine<'w>, context: &Context, ty: &Term, path: &[Step]) -> Result<Descent<'w>> {
        let (context, root) = context.open(ty.clone(), None);
        let mut descent = Descent { context, root: root.clone(), levels: Vec::new(), reached: root };
        for step in path {
            let fields = descent.enter(engine, step.constructor)?;
            let Some(field) = fields.iter().filter(|field| field.value.is_none()).nth(step.field) else {
                fail!(Internal, "A constructor lacks a field.");
            };
            descent.reached = field.clone();
        }
        Ok(descent)
    }

    /// Matches on the variable that has been reached. Returns the fields of the open branch.
    fn enter(&mut self, engine: &Engine<'w>, constructor: usize) -> Result<Vec<Local>> {
        let Some(ty) = engine.as_inductive(&self.context, &self.reached.ty)? else {
            fail!(TacticFailed, "Cannot look inside a field whose type depends on another field.");
        };
        let (mut fields, mut rest) = (Vec::new(), ty.constructor_type(constructor));
        while let Some((domain, value, body)) = next_field(engine, &self.context, &rest)? {
            let mut field;
            (self.context, field) = self.context.open(domain, value);
            field.written = engine
                .name_or_initial(if let Kind::Pi(name, ..) = rest.kind() { *name } else { anonymous() }, &field.ty);
            rest = body.instantiate_one(&field.var());
            fields.push(field);
        }
        self.levels.push(Level { subject: self.reached.var(), ty, constructor, fields: fields.clone() });
        Ok(fields)
    }

    /// `fun default root => matches`, of type `result`, with `found` in the open branches and `default` in the rest.
    fn close(&self, engine: &Engine, result: &Term, found: Term) -> Result<Term> {
        let default = self.context.open(result.clone(), None).1;
        let otherwise = default.var();
        let mut body = found;
        for Level { subject, ty, constructor, fields } in self.levels.iter().rev() {
            let branch = |index| match index == *constructor {
                true => {
                    Ok(fields.iter().rfold(body.clone(), |body, field| field.bind(field.written, &body, Term::lambda)))
                }
                false => constant_function(engine, &self.context, ty.constructor_type(index), |_| otherwise.clone()),
            };
            let branches = (0..ty.inductive.constructors().len()).map(branch).collect::<Result<_>>()?;
            let motive = constant_function(engine, &self.context, ty.arity(), |indices| {
                Term::lambda(anonymous(), ty.at(indices), result.clone())
            })?;
            body = Term::case(Match { inductive: ty.inductive.path(), motive, scrutinee: subject.clone(), branches });
        }
        Ok(default.bind(anonymous(), &self.root.bind(anonymous(), &body, Term::lambda), Term::lambda))
    }
}

/// Applies the function that `build` closes a [`Descent`] to, to `default` and `Rel(0)`.
///
/// It is as large as the inductive types on its way, and one sentence may need it for thousands of cases. So it is
/// built once for each `key`, and the kernel checks it once.
fn apply_shared(engine: &Engine, key: SharedKey, default: Term, build: impl FnOnce() -> Result<Term>) -> Result<Term> {
    let is_fixed = key.0.iter().all(|ty| !ty.has_var() && !ty.has_evar());
    let function = if is_fixed { engine.shared(key, build)? } else { build()? };
    let arguments = [default, Term::rel(0)];
    Ok(if function.is_large_and_shared() { Term::app(function, arguments) } else { function.apply_beta(&arguments) })
}

/// The type and the value of the first binder of `ty`, and what is under it.
fn next_field(engine: &Engine, context: &Context, ty: &Term) -> Result<Option<(Term, Option<Term>, Term)>> {
    let is_evident = matches!(ty.head().kind(), Kind::Pi(..) | Kind::Let(..) | Kind::Ind(_) | Kind::Sort(_));
    Ok(match if is_evident { ty.clone() } else { engine.whnf(context, ty)? }.kind() {
        Kind::Pi(_, domain, body) => Some((domain.clone(), None, body.clone())),
        Kind::Let(_, domain, value, body) => Some((domain.clone(), Some(value.clone()), body.clone())),
        _ => None,
    })
}

/// A function of the products of `ty`. `body` gets its arguments.
fn constant_function(
    engine: &Engine,
    context: &Context,
    mut ty: Term,
    body: impl FnOnce(Vec<Term>) -> Term,
) -> Result<Term> {
    let mut domains = Vec::new();
    while let Some((domain, value, rest)) = next_field(engine, context, &ty)? {
        ty = value.as_ref().map_or_else(|| rest.clone(), |value| rest.instantiate_one(value));
        domains.extend(value.is_none().then_some(domain));
    }
    let body = body((0..domains.len() as u32).rev().map(Term::rel).collect());
    Ok(domains.into_iter().rev().fold(body, |body, domain| Term::lambda(anonymous(), domain, body)))
}

/// A `match` on `Rel(0) : ty` that is `found` if there is `constructor` at the end of `path`. All callers with the same
/// `result` give the same `found`.
pub(super) fn distinguish(
    engine: &Engine,
    context: &Context,
    ty: &Term,
    (path, constructor): (&[Step], usize),
    result: &Term,
    [found, otherwise]: [Term; 2],
) -> Result<Term> {
    let key = ([ty.clone(), result.clone()], places(path).chain([constructor]).collect());
    apply_shared(engine, key, otherwise, || {
        let mut descent = Descent::along(engine, context, ty, path)?;
        descent.enter(engine, constructor)?;
        descent.close(engine, result, found)
    })
}

/// A proof of `False`: at the end of `path`, the left side has `constructor` and the right side has another.
pub(super) fn refute(
    engine: &Engine,
    context: &Context,
    equation: &Equation,
    path: &[Step],
    constructor: usize,
) -> Result<Term> {
    let truth = logic::path("True");
    let outcomes = [Term::ind(truth), logic::falsehood()];
    let family = distinguish(engine, context, &equation.ty, (path, constructor), &Term::prop(), outcomes)?;
    let trivial = Term::construct(truth, 0);
    if engine.evars.are_concealed {
        return Ok(equation.transport(&family, trivial));
    }
    equation.undo_rewriting(engine, context, Orientation::RightToLeft, &family.lift(1), trivial)
}

/// A proof of `conclusion` from one of `False`.
pub fn from_absurdity(engine: &Engine, context: &Context, absurdity: Term, conclusion: Term) -> Result<Term> {
    if engine.evars.are_concealed {
        return Ok(eliminate_empty(&logic::falsehood(), absurdity, conclusion));
    }
    let principle = match engine.sort_of(context, &conclusion)? {
        sort if sort.is_prop() => "False_ind",
        sort if sort.is_set() => "False_rec",
        _ => "False_rect",
    };
    Ok(logic::lemma(principle, [conclusion, absurdity]))
}

/// `existT` of `first : domain` and `second : family first`, and its type.
pub fn dependent_pair(domain: &Term, family: Term, first: Term, second: Term) -> (Term, Term) {
    let pair = Path { unit: "Coq.Init.Specif".into(), local: "sigT".into() };
    let value = Term::app(Term::construct(pair, 0), [domain.clone(), family.clone(), first, second]);
    (value, Term::app(Term::ind(pair), [domain.clone(), family]))
}

/// The equation between the fields at the end of `path`. If their type depends on other fields, each side is packed
/// with those by `existT`.
pub(super) fn project(engine: &Engine, context: &Context, equation: &Equation, path: &[Step]) -> Result<Equation> {
    let descent = Descent::along(engine, context, &equation.ty, path)?;
    let fields = || descent.levels.iter().flat_map(|level| &level.fields);
    let (mut found, mut ty) = (descent.reached.var(), engine.tidy(context, &descent.reached.ty)?);
    for field in fields().rev() {
        if let Some(value) = &field.value {
            let unfolding = [(field.name, value.clone())];
            (found, ty) = (found.substitute_vars(&unfolding), ty.substitute_vars(&unfolding));
        } else if ty.mentions_var(field.name) {
            let family = field.bind(field.written, &ty, Term::lambda);
            (found, ty) = dependent_pair(&field.ty, family, field.var(), found);
        }
    }
    let [left, right] = [0, 1].map(|side| {
        let names = fields().filter(|field| field.value.is_none()).map(|field| field.name);
        found.substitute_vars(
            &names.zip(path.iter().flat_map(|step| step.sides[side].iter().cloned())).collect::<Vec<_>>(),
        )
    });
    let key = ([equation.ty.clone(), ty.clone()], places(path).collect());
    let image = apply_shared(engine, key, left.clone(), || descent.close(engine, &ty, found))?;
    Ok(equation.mapped(engine, image, ty, [left, right]))
}
