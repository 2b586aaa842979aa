//! Reads propositions as [`Formula`]s whose meaning is convertible to them.
//!
//! As in Rocq, nothing is unfolded but the type of an equation, and atoms are told apart by their syntax.

use std::rc::Rc;

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive};
use quod_elab::{Context, Engine, Local, Result};
use quod_kernel::{Kind, Path, Sort, Term, with_stack};

use super::booleans::restate;
use super::formula::{Connective, Domain, Expression, Formula, Relation};
use super::vocabulary::{OPERATIONS, Symbol, description, symbol};
use crate::logic::reflexivity;

/// Greater powers of a constant, and of anything else, stay atoms.
const GREATEST_CONSTANT_EXPONENT: u32 = 1 << 16;
const GREATEST_EXPONENT: u32 = 64;

pub struct AtomTerm {
    pub term: Term,
    pub domain: Domain,
}

pub struct Premise {
    pub formula: Formula,
    pub proof: Term,
}

pub struct Reifier<'r> {
    engine: &'r Engine<'r>,
    context: &'r Context,
    pub atoms: Vec<AtomTerm>,
}

impl<'r> Reifier<'r> {
    pub fn new(engine: &'r Engine<'r>, context: &'r Context) -> Reifier<'r> {
        Reifier { engine, context, atoms: Vec::new() }
    }

    /// What a hypothesis says, or the equation that defines a local number.
    pub fn local(&mut self, local: &Local) -> Result<Option<Premise>> {
        let ty = self.engine.instantiate(&local.ty);
        if let Some(value) = &local.value
            && let Some(domain) = self.domain(&ty)?
        {
            let formula = self.comparison(domain, Relation::Equal, &local.var(), &self.engine.instantiate(value));
            return Ok(Some(Premise { formula, proof: reflexivity(ty, local.var()) }));
        }
        let (formula, proof) = match restate(self.engine, self.context, &ty)? {
            Some(restated) => (self.formula(&restated.statement)?, restated.forward(&ty, local.var())),
            None => (self.formula(&ty)?, local.var()),
        };
        Ok((!formula.is_unknown()).then_some(Premise { formula, proof }))
    }

    /// What the library says of each atom met so far, and of those that this brings in.
    pub fn descriptions(&mut self) -> Result<Vec<Premise>> {
        let mut premises = Vec::new();
        let mut next = 0;
        while let Some(atom) = self.atoms.get(next).map(|atom| atom.term.clone()) {
            next += 1;
            if let Some(path) = description(atom.head()) {
                premises.extend(self.instance(path, atom.args())?);
            }
        }
        let equal_powers = self.equal_powers(&premises)?;
        premises.extend(equal_powers);
        Ok(premises)
    }

    /// Rocq moves the conversions between types inwards before it tells atoms apart, which makes some powers the same.
    fn equal_powers(&mut self, descriptions: &[Premise]) -> Result<Vec<Premise>> {
        let is_power = |term: &&Term| matches!(symbol(term.head()), Some(Symbol::Power(Domain::Z)));
        let powers: Vec<Term> = self.atoms.iter().map(|atom| &atom.term).filter(is_power).cloned().collect();
        let (lemma, mut premises) = (Path::new(OPERATIONS, "same_power"), Vec::new());
        let mut met: Vec<(Vec<Expression>, &Term)> = Vec::new();
        for power in &powers {
            let operands = power.args().iter().map(|it| unconverted(&self.expression(Domain::Z, it), descriptions));
            let operands: Vec<Expression> = operands.collect();
            match met.iter().find(|(other, _)| *other == operands) {
                Some((_, other)) => premises.extend(self.instance(lemma, &[power.args(), other.args()].concat())?),
                None => met.push((operands, power)),
            }
        }
        Ok(premises)
    }

    /// A lemma counts once it is loaded.
    fn instance(&mut self, lemma: Path, args: &[Term]) -> Result<Option<Premise>> {
        let Some(constant) = self.engine.world.constant(lemma) else { return Ok(None) };
        let statement = args.iter().fold(constant.ty(), |ty, _| match ty.kind() {
            Kind::Pi(_, _, body) => body,
            _ => ty,
        });
        let formula = self.formula(&statement.instantiate(args))?;
        Ok(Some(Premise { formula, proof: Term::app(Term::constant(lemma), args.iter().cloned()) }))
    }

    /// Any type is accepted; it is `Unknown` unless it is a proposition.
    pub fn formula(&mut self, ty: &Term) -> Result<Formula> {
        Ok(with_stack(|| self.known_formula(ty))?.unwrap_or_else(|| Formula::Unknown(ty.clone())))
    }

    fn known_formula(&mut self, ty: &Term) -> Result<Option<Formula>> {
        if let Kind::Pi(_, premise, conclusion) = ty.kind() {
            return if conclusion.uses_rel(0) { Ok(None) } else { self.implication(premise, conclusion) };
        }
        let implies = |premise: &Formula, conclusion: &Formula| {
            Formula::connect(Connective::Implies, premise.clone(), conclusion.clone())
        };
        Ok(match (symbol(ty.head()), ty.args()) {
            (Some(Symbol::Truth), []) => Some(Formula::Truth),
            (Some(Symbol::Falsity), []) => Some(Formula::Falsity),
            (Some(Symbol::Not), [inner]) => {
                let inner = self.formula(inner)?;
                (!inner.is_unknown()).then(|| implies(&inner, &Formula::Falsity))
            }
            (Some(Symbol::Iff), [left, right]) => self
                .operands(left, right)?
                .map(|[left, right]| Formula::connect(Connective::And, implies(&left, &right), implies(&right, &left))),
            (Some(Symbol::Connective(connective)), [left, right]) => {
                self.operands(left, right)?.map(|parts| Formula::Connect(connective, Rc::new(parts)))
            }
            (Some(Symbol::Relation(domain, relation)), [left, right]) => {
                Some(self.comparison(domain, relation, left, right))
            }
            (Some(Symbol::Equality), [ty, left, right]) => {
                self.domain(ty)?.map(|domain| self.comparison(domain, Relation::Equal, left, right))
            }
            _ => None,
        })
    }

    /// `None` if nothing is known of either.
    fn operands(&mut self, left: &Term, right: &Term) -> Result<Option<[Formula; 2]>> {
        let parts = [self.formula(left)?, self.formula(right)?];
        Ok((!parts.iter().all(Formula::is_unknown)).then_some(parts))
    }

    fn implication(&mut self, premise: &Term, conclusion: &Term) -> Result<Option<Formula>> {
        let Some(parts) = self.operands(premise, conclusion)? else { return Ok(None) };
        for part in &parts {
            if let Formula::Unknown(ty) = part
                && self.engine.sort_of(self.context, ty)? != Sort::Prop
            {
                return Ok(None);
            }
        }
        Ok(Some(Formula::Connect(Connective::Implies, Rc::new(parts))))
    }

    fn domain(&self, ty: &Term) -> Result<Option<Domain>> {
        let is_rigid = matches!(ty.head().kind(), Kind::Ind(_) | Kind::Pi(..) | Kind::Sort(_));
        let found = if is_rigid { symbol(ty) } else { symbol(&self.engine.whnf(self.context, ty)?) };
        Ok(if let Some(Symbol::Type(domain)) = found { Some(domain) } else { None })
    }

    fn comparison(&mut self, domain: Domain, relation: Relation, left: &Term, right: &Term) -> Formula {
        Formula::Compare(domain, relation, Rc::new([self.expression(domain, left), self.expression(domain, right)]))
    }

    fn expression(&mut self, domain: Domain, term: &Term) -> Expression {
        with_stack(|| self.compound(domain, term)).unwrap_or_else(|| self.atom(domain, term))
    }

    fn compound(&mut self, domain: Domain, term: &Term) -> Option<Expression> {
        if let Kind::Numeral(numeral) = term.kind() {
            return Some(Expression::Literal(numeral.value.clone().into()));
        }
        let mut operand = |term| self.expression(domain, term);
        Some(match (symbol(term.head())?, term.args()) {
            (Symbol::Literal(value), []) => Expression::Literal(value.into()),
            (Symbol::Successor, [inner]) => successor(operand(inner)),
            (Symbol::Digit(is_one), [rest]) => {
                let doubled = match operand(rest) {
                    Expression::Literal(value) => Expression::Literal(value << 1),
                    rest => Expression::Literal(2.into()).times(rest),
                };
                if is_one { successor(doubled) } else { doubled }
            }
            (Symbol::Plus, [left, right]) => operand(left).plus(operand(right)),
            (Symbol::Times, [left, right]) => operand(left).times(operand(right)),
            (Symbol::Minus, [left, right]) => operand(left).plus(opposite(operand(right))),
            (Symbol::Opposite, [inner]) => opposite(operand(inner)),
            (Symbol::Offset(by), [inner]) => operand(inner).plus(Expression::Literal(by.into())),
            (Symbol::Embedding(source), [inner]) => self.embedded(source, inner),
            (Symbol::Negative, [inner]) => opposite(self.embedded(Domain::Positive, inner)),
            (Symbol::Natural, [inner]) => Expression::Literal(self.expression(Domain::Positive, inner).closed_value()?),
            (Symbol::Power(exponents), [base, exponent]) => {
                let exponent = self.expression(exponents, exponent).closed_value()?;
                power(self.expression(domain, base), &exponent)?
            }
            _ => return None,
        })
    }

    fn embedded(&mut self, source: Domain, term: &Term) -> Expression {
        match self.expression(source, term) {
            literal @ Expression::Literal(_) => literal,
            inner => Expression::Embedded(source, Rc::new(inner)),
        }
    }

    fn atom(&mut self, domain: Domain, term: &Term) -> Expression {
        let met = self.atoms.iter().position(|atom| self.engine.same_term(&atom.term, term));
        Expression::Atom(met.unwrap_or_else(|| {
            self.atoms.push(AtomTerm { term: term.clone(), domain });
            self.atoms.len() - 1
        }))
    }
}

/// `expression` as it reads in `Z`, with each atom that one of the `descriptions` equates with something replaced.
fn unconverted(expression: &Expression, descriptions: &[Premise]) -> Expression {
    let part = |part: &Expression| with_stack(|| unconverted(part, descriptions));
    match expression {
        Expression::Atom(_) => {
            let value = descriptions.iter().find_map(|description| match &description.formula {
                Formula::Compare(_, Relation::Equal, sides) if unconverted(&sides[0], &[]) == *expression => {
                    Some(&sides[1])
                }
                _ => None,
            });
            value.map_or_else(|| expression.clone(), part)
        }
        Expression::Literal(_) => expression.clone(),
        Expression::Successor(inner) => part(inner).plus(Expression::Literal(1.into())),
        Expression::Plus(parts) => part(&parts[0]).plus(part(&parts[1])),
        Expression::Times(parts) => part(&parts[0]).times(part(&parts[1])),
        Expression::Opposite(inner) => opposite(part(inner)),
        Expression::Embedded(_, inner) => part(inner),
    }
}

fn successor(expression: Expression) -> Expression {
    match expression {
        Expression::Literal(value) => Expression::Literal(value + 1),
        _ => Expression::Successor(Rc::new(expression)),
    }
}

fn opposite(expression: Expression) -> Expression {
    match expression {
        Expression::Literal(value) => Expression::Literal(-value),
        _ => Expression::Opposite(Rc::new(expression)),
    }
}

/// What `Z.pow` computes to: `base * (base * … 1)`.
fn power(base: Expression, exponent: &BigInt) -> Option<Expression> {
    if exponent.is_negative() {
        return Some(Expression::Literal(BigInt::ZERO));
    }
    let exponent = exponent.to_u32()?;
    match base.closed_value() {
        Some(value) => (exponent <= GREATEST_CONSTANT_EXPONENT).then(|| Expression::Literal(value.pow(exponent))),
        None => (exponent <= GREATEST_EXPONENT)
            .then(|| (0..exponent).fold(Expression::Literal(1.into()), |product, _| base.clone().times(product))),
    }
}
