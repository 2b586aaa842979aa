//! Whether a theorem proves an instance of a statement. A search proposes the arguments, and the kernel decides.

mod matching;

use std::time::Instant;

use quod_kernel::{
    Constant, ConstantKind, Error, Host, Inductive, Kind, Name, Path, Relation, Sort, Term, convertible, infer,
};
use rustc_hash::FxHashMap;

use crate::Development;

/// Why a theorem does not discharge an obligation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mismatch {
    NotAnInstance,
    /// It proves an instance only under a hypothesis, or for a variable that the instance does not mention.
    Conditional,
    OutOfTime,
}

/// The whole development, and the variables that stand for opened binders.
struct Scope<'d> {
    development: &'d Development<'d>,
    variables: FxHashMap<Name, Term>,
    deadline: Option<Instant>,
}

impl Host for Scope<'_> {
    fn constant(&self, path: Path) -> Option<&Constant> {
        self.development.constant(path)
    }

    fn inductive(&self, path: Path) -> Option<&Inductive> {
        self.development.inductive(path)
    }

    fn variable(&self, name: Name) -> Option<(&Term, Option<&Term>)> {
        self.variables.get(&name).map(|ty| (ty, None))
    }

    /// The statement and the theorem have each written their own `Type`, so levels above `Set` are not told apart.
    fn sort_le(&self, lower: &Sort, upper: &Sort) -> bool {
        let rank = |sort: &Sort| (!sort.is_prop(), !sort.is_set());
        rank(lower) <= rank(upper)
    }

    fn interrupted(&self) -> bool {
        self.deadline.is_some_and(|deadline| deadline <= Instant::now())
    }
}

impl Scope<'_> {
    /// A variable that no script can name.
    fn fresh(&mut self, ty: &Term) -> Name {
        let name = Name::from(&format!("#{}", self.variables.len()));
        self.variables.insert(name, ty.clone());
        name
    }

    /// Unfolds a definition at the head, or contracts a function or a `let` there.
    fn step(&self, term: &Term) -> Option<Term> {
        let (head, arguments) = term.spine();
        match head.kind() {
            _ if self.interrupted() => None,
            Kind::Const(path) => Some(self.constant(*path)?.body()?.apply_beta(arguments)),
            Kind::Lambda(..) if !arguments.is_empty() => Some(head.apply_beta(arguments)),
            Kind::Let(_, _, value, body) => Some(body.instantiate_one(value).apply_beta(arguments)),
            _ => None,
        }
    }

    fn exposed(&self, term: &Term) -> Term {
        std::iter::successors(self.step(term), |term| self.step(term)).last().unwrap_or_else(|| term.clone())
    }

    /// The new variable of a product, and what follows it.
    fn open(&mut self, ty: &Term) -> Option<(Name, Term)> {
        let exposed = self.exposed(ty);
        let Kind::Pi(_, domain, codomain) = exposed.kind() else { return None };
        let variable = self.fresh(domain);
        Some((variable, codomain.instantiate_one(&Term::var(variable))))
    }

    fn is_hypothesis(&self, variable: Name) -> Result<bool, Error> {
        convertible(self, &infer(self, &self.variables[&variable])?, &Term::prop(), Relation::Equal)
    }

    /// Whether the kernel accepts the instance, and finds it equal to the claim.
    fn confirms(&self, instance: &Term, claim: &Term) -> bool {
        infer(self, instance).and_then(|_| convertible(self, instance, claim, Relation::Equal)).unwrap_or(false)
    }
}

/// A proposition with parameters.
pub struct Statement<'d> {
    scope: Scope<'d>,
    head: Term,
    parameters: Vec<Name>,
}

impl<'d> Statement<'d> {
    /// `None` unless the path is a definition or an inductive type whose type ends in `Prop`.
    pub fn new(development: &'d Development<'d>, path: Path, deadline: Option<Instant>) -> Option<Statement<'d>> {
        let (head, mut ty) = match development.constant(path) {
            Some(constant) if constant.kind() != ConstantKind::Definition => return None,
            Some(constant) => (Term::constant(path), constant.ty().clone()),
            None => (Term::ind(path), development.inductive(path)?.arity().clone()),
        };
        let (mut scope, mut parameters) =
            (Scope { development, variables: FxHashMap::default(), deadline }, Vec::new());
        while let Some((parameter, rest)) = scope.open(&ty) {
            parameters.push(parameter);
            ty = rest;
        }
        (scope.exposed(&ty) == Term::prop()).then_some(Statement { scope, head, parameters })
    }

    /// The theorem's type must be an instance, or a family of them: `forall x, statement (f x)`.
    pub fn discharge(mut self, theorem: Path) -> Result<(), Mismatch> {
        let mut claim = self.scope.constant(theorem).ok_or(Mismatch::NotAnInstance)?.ty().clone();
        let mut variables = Vec::new();
        let mut indexed = loop {
            if let Some(instance) = self.instance_equal_to(&claim) {
                break vec![instance];
            }
            let Some((variable, rest)) = self.scope.open(&claim) else {
                return Err(if self.scope.interrupted() { Mismatch::OutOfTime } else { Mismatch::NotAnInstance });
            };
            variables.push(variable);
            claim = rest;
        };
        // A variable that selects no instance is a condition too: its type may be empty.
        for variable in variables.into_iter().rev() {
            let is_index = indexed.iter().any(|term| term.mentions_var(variable));
            if !is_index || self.scope.is_hypothesis(variable).unwrap_or(true) {
                return Err(Mismatch::Conditional);
            }
            indexed.push(self.scope.variables[&variable].clone());
        }
        Ok(())
    }

    fn instance_equal_to(&mut self, claim: &Term) -> Option<Term> {
        let arguments = matching::arguments(&mut self.scope, &self.head, &self.parameters, claim)?;
        Some(Term::app(self.head.clone(), arguments)).filter(|instance| self.scope.confirms(instance, claim))
    }
}
