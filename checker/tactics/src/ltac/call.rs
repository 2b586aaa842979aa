//! The arguments of one use of a primitive tactic, with Ltac variables replaced.
//!
//! | In the pattern | Ask for |
//! | --- | --- |
//! | `ident`, `hyp` | [`Name`], or [`Ident`] with its span |
//! | `natural`, `integer` | `usize`, `i64` |
//! | `constr` and its kin, `reference` | [`Delayed`] |
//! | `constr_with_bindings`; `bindings`, `with_bindings` | [`WithBindings`]; [`Bindings`] |
//! | `intro_pattern`, `simple_intro_pattern`; `as_pattern`, `eqn` | [`IntroPattern`]; an `Option` of it |
//! | `clause`; `in_as` | `Option<Clause>`; [`InAs`] |
//! | `tactic`; `by_tactic` | [`Closure`]; an `Option` of it |
//! | `typed`, `definition`; `renaming` | `(Name, Delayed)`; `(Name, Name)` |
//! | `callee` | `((Name, Delayed), Option<usize>)` |
//! | `generalization` | [`Generalization`] |
//! | `<kind?>`, `[items]` | an `Option`, of `()` for a group without arguments and of a pair for one with two |
//! | `<kind*>` and the other lists | a `Vec` |
//!
//! Every other kind gives the type of its name in [`quod_syntax`], over [`Delayed`]. Numbers in [`Occurrences`] are
//! always [`quod_syntax::IntOrVar::Int`].

use quod_elab::glob::TacticTerm;
use quod_elab::intern::translate::{Translate, splice};
use quod_elab::{Error, Result, error};
use quod_kernel::Name;
use quod_syntax::{
    Arg, Bindings, Clause, DestructionArg, HintDatabases, Ident, InductionClauses, IntroPattern, IntroPatternKind,
    MoveLocation, Occurrences, Orientation, QuantifiedHyp, Reduction, Rewrite, WithBindings,
};

use super::scope::pattern_in;
use super::{Closure, Delayed, Scope, Value};

pub struct Call<'a> {
    pub(crate) args: &'a [Arg<TacticTerm>],
    pub(crate) scope: &'a Scope,
}

impl Call<'_> {
    /// The argument at `position`, from 0, as in `let names: Vec<Name> = call.get(0)?`.
    pub fn get<T: FromArg>(&self, position: usize) -> Result<T> {
        T::from_arg(self.args.get(position).ok_or_else(mismatch)?, self.scope)
    }

    /// Whether the list of names at `position` gives `name` as an Ltac variable that holds it as a term.
    pub fn holds_as_term(&self, position: usize, name: Name) -> bool {
        let holds = |item: &Arg<TacticTerm>| matches!(item, Arg::Ident(variable) if self.scope.get(variable.name).is_some_and(|value| matches!(value, Value::Term(_)) && value.as_name() == Some(name)));
        matches!(self.args.get(position), Some(Arg::List(items)) if items.iter().any(holds))
    }
}

/// `in H as pattern, H2`; empty without `in`.
pub struct InAs(pub Vec<(Ident, Option<IntroPattern<Delayed>>)>);

/// `term at occurrences as name`
pub struct Generalization {
    pub term: Delayed,
    pub occurrences: Occurrences,
    pub name: Option<Name>,
}

/// A type that [`Call::get`] can give.
pub trait FromArg: Sized {
    fn from_arg(arg: &Arg<TacticTerm>, scope: &Scope) -> Result<Self>;

    /// An element of a list. A variable that a `Tactic Notation` bound to a list gives all its elements.
    fn spliced(arg: &Arg<TacticTerm>, scope: &Scope) -> Result<Vec<Self>> {
        Ok(vec![Self::from_arg(arg, scope)?])
    }
}

fn mismatch() -> Error {
    error!(Internal, "A primitive tactic asks for an argument that its rule does not have.")
}

macro_rules! from_arg {
    ($scope:ident; $($target:ty { $($pattern:pat => $value:expr),+ $(; spliced $list_pattern:pat => $list:expr)? })*) => {
        $(impl FromArg for $target {
            fn from_arg(arg: &Arg<TacticTerm>, scope: &Scope) -> Result<Self> {
                let $scope = &mut { scope };
                match (arg, &$scope) {
                    $(($pattern, _) => Ok($value),)+
                    _ => Err(mismatch()),
                }
            }

            $(fn spliced(arg: &Arg<TacticTerm>, scope: &Scope) -> Result<Vec<Self>> {
                let $scope = &mut { scope };
                match arg {
                    $list_pattern => Ok($list),
                    _ => Err(mismatch()),
                }
            })?
        })*
    };
}

from_arg! { scope;
    () { Arg::List(_) => () }
    Ident { Arg::Ident(name) => scope.name(*name)?; spliced Arg::Ident(name) => scope.spliced_names(*name)? }
    Name {
        Arg::Ident(name) => scope.name(*name)?.name;
        spliced Arg::Ident(name) => scope.spliced_names(*name)?.iter().map(|ident| ident.name).collect()
    }
    i64 { Arg::Int(integer) => scope.integer(*integer)? }
    usize {
        Arg::Int(integer) => usize::try_from(scope.integer(*integer)?)
            .map_err(|_| error!(TacticFailed, "Expected a number that is not negative."))?
    }
    String { Arg::String(text) => text.clone() }
    Delayed { Arg::Term(term) => scope.term(term)?; spliced Arg::Term(term) => scope.spliced_terms(term)? }
    WithBindings<Delayed> { Arg::WithBindings(lemma) => scope.with_bindings(lemma)? }
    Bindings<Delayed> { Arg::Bindings(bindings) => scope.bindings(bindings)? }
    QuantifiedHyp { Arg::Hypothesis(hypothesis) => scope.quantified(*hypothesis)? }
    IntroPattern<Delayed> {
        Arg::IntroPattern(pattern) => scope.intro_pattern(pattern)?;
        spliced Arg::IntroPattern(pattern) => spliced_patterns(pattern, scope)?
    }
    Clause { Arg::Clause(clause) => resolve_clause(clause, scope)? }
    InAs { Arg::InAs(places) => InAs(scope.in_as(places)?) }
    Closure { Arg::Tactic(tactic) => Closure::new(tactic.clone(), Scope::clone(scope)) }
    Orientation { Arg::Orientation(orientation) => *orientation }
    Rewrite<Delayed> { Arg::Rewrite(rewrite) => scope.rewrite(rewrite)? }
    InductionClauses<Delayed> { Arg::Induction(clauses) => scope.induction(clauses)? }
    DestructionArg<Delayed> { Arg::Destruction(subject) => scope.destruction(subject)? }
    Reduction<Delayed> { Arg::Reduction(reduction) => scope.reduction(reduction)? }
    Occurrences { Arg::Occurrences(occurrences) => scope.occurrences(occurrences)? }
    MoveLocation { Arg::MoveLocation(location) => scope.move_location(*location)? }
    HintDatabases {
        Arg::HintDatabases(HintDatabases::All) => HintDatabases::All,
        Arg::HintDatabases(HintDatabases::Named(names)) =>
            HintDatabases::Named(splice(names, |name| Ok(scope.spliced_names(*name).unwrap_or(vec![*name])))?)
    }
}

fn spliced_patterns(pattern: &IntroPattern<TacticTerm>, mut scope: &Scope) -> Result<Vec<IntroPattern<Delayed>>> {
    let span = pattern.span;
    if let IntroPatternKind::Name(name) = pattern.kind
        && let Some(Value::List(values)) = scope.get(name)
    {
        let element = |value| Ok(IntroPattern { kind: pattern_in(value, Ident { name, span })?, span });
        return values.iter().map(element).collect();
    }
    Ok(vec![scope.intro_pattern(pattern)?])
}

fn resolve_clause(clause: &Clause, mut scope: &Scope) -> Result<Clause> {
    if let Some([location]) = clause.hypotheses.as_deref()
        && let Some(Value::Clause(bound)) = scope.get(location.name.name)
    {
        return Ok((*bound).clone());
    }
    scope.clause(clause)
}

impl FromArg for Generalization {
    fn from_arg(arg: &Arg<TacticTerm>, scope: &Scope) -> Result<Self> {
        Self::spliced(arg, scope)?.pop().ok_or_else(mismatch)
    }

    fn spliced(arg: &Arg<TacticTerm>, mut scope: &Scope) -> Result<Vec<Self>> {
        let Arg::Pattern { term, occurrences, name } = arg else { return Err(mismatch()) };
        let occurrences = scope.occurrences(occurrences)?;
        let name = name.map(|name| scope.name(name)).transpose()?.map(|ident| ident.name);
        let terms = scope.spliced_terms(term)?.into_iter();
        Ok(terms.map(|term| Generalization { term, occurrences: occurrences.clone(), name }).collect())
    }
}

impl<T: FromArg> FromArg for Option<T> {
    fn from_arg(arg: &Arg<TacticTerm>, scope: &Scope) -> Result<Self> {
        let Arg::Optional(inner) = arg else { return Err(mismatch()) };
        inner.as_deref().map(|inner| T::from_arg(inner, scope)).transpose()
    }
}

impl<T: FromArg> FromArg for Vec<T> {
    fn from_arg(arg: &Arg<TacticTerm>, scope: &Scope) -> Result<Self> {
        let Arg::List(items) = arg else { return Err(mismatch()) };
        splice(items, |item| T::spliced(item, scope))
    }
}

impl<A: FromArg, B: FromArg> FromArg for (A, B) {
    fn from_arg(arg: &Arg<TacticTerm>, scope: &Scope) -> Result<Self> {
        let pair = |first: &_, second: &_| Ok((A::from_arg(first, scope)?, B::from_arg(second, scope)?));
        match arg {
            Arg::Typed(name, term) | Arg::Definition(name, term) => pair(&Arg::Ident(*name), &Arg::Term(term.clone())),
            Arg::Renaming(old, new) => pair(&Arg::Ident(*old), &Arg::Ident(*new)),
            Arg::List(items) if items.len() == 2 => pair(&items[0], &items[1]),
            _ => Err(mismatch()),
        }
    }
}
