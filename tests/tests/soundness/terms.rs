//! Random terms of a given type. They obey the typing rules, but are blind to the side conditions: a recursive call may
//! have any argument, a proof may be matched for any purpose, and universes are not compared.

use fastrand::Rng;
use quod_kernel::{
    Constant, Env, FixBlock, FixFunction, Host, Inductive, Kind, Match, Name, Path, Relation, Sort, Term, convertible,
    infer, normalize,
};

use crate::mutate;

/// What generated terms are made of, besides what has been generated before.
const VOCABULARY: [(&str, &str); 6] = [
    ("Coq.Init.Datatypes", "nat bool unit list prod sum option fst snd id nat_rect"),
    ("Coq.Init.Logic", "True False and or ex eq"),
    ("Coq.Init.Specif", "sig sigT"),
    ("Coq.Init.Nat", "pred sub add"),
    ("Coq.Init.Wf", "Acc"),
    ("Coq.Lists.List", "map fold_right tl"),
];

/// How many generated heads are remembered.
const MEMORY: usize = 40;

/// The steps that one declaration may take.
pub const FUEL: u32 = 400;

pub struct Generator {
    pub rng: Rng,
    env: Env,
    /// What may be applied, with its type in normal form: the vocabulary, earlier declarations, then local terms.
    pub heads: Vec<(Term, Term)>,
    vocabulary_size: usize,
    global_count: usize,
    pub fuel: u32,
}

impl Host for Generator {
    fn constant(&self, path: Path) -> Option<&Constant> {
        self.env.constant(path)
    }

    fn inductive(&self, path: Path) -> Option<&Inductive> {
        self.env.inductive(path)
    }

    fn variable(&self, name: Name) -> Option<(&Term, Option<&Term>)> {
        self.heads.iter().rfind(|(head, _)| name_of(head) == Some(name)).map(|(_, ty)| (ty, None))
    }

    fn sort_le(&self, lower: &Sort, upper: &Sort) -> bool {
        lower.is_prop() || lower == upper || !(upper.is_prop() || upper.is_set())
    }

    /// A fixpoint that is not guarded may loop, so only short evaluations are allowed.
    fn interrupted(&self) -> bool {
        true
    }
}

fn name_of(term: &Term) -> Option<Name> {
    if let Kind::Var(name) = term.kind() { Some(*name) } else { None }
}

/// The number of products at the start of a type, and what follows them.
fn conclusion(mut ty: &Term) -> (u32, &Term) {
    let mut count = 0;
    while let Kind::Pi(_, _, body) = ty.kind() {
        (count, ty) = (count + 1, body);
    }
    (count, ty)
}

impl Generator {
    pub fn new(rng: Rng, env: Env) -> Generator {
        let mut generator = Generator { rng, env, heads: Vec::new(), vocabulary_size: 0, global_count: 0, fuel: 0 };
        let paths = VOCABULARY.iter().flat_map(|(unit, names)| names.split(' ').map(|name| Path::new(unit, name)));
        paths.for_each(|path| generator.add_global(path));
        (generator.vocabulary_size, generator.global_count) = (generator.heads.len(), generator.heads.len());
        generator
    }

    fn add_global(&mut self, path: Path) {
        let heads = match self.env.inductive(path) {
            Some(ty) => (0..ty.constructors().len() as u32)
                .map(|index| Term::construct(path, index))
                .chain([Term::ind(path)])
                .collect(),
            None => vec![Term::constant(path)],
        };
        for head in heads {
            self.heads.extend(self.type_of(&head).map(|ty| (head, ty)));
        }
    }

    /// Lets later terms mention these declarations of `env`.
    pub fn learn(&mut self, env: Env, paths: &[Path]) {
        self.env = env;
        self.forget_locals();
        paths.iter().for_each(|path| self.add_global(*path));
        self.heads.drain(self.vocabulary_size..self.heads.len().saturating_sub(MEMORY).max(self.vocabulary_size));
        self.global_count = self.heads.len();
    }

    pub fn forget_locals(&mut self) {
        self.heads.truncate(self.global_count);
    }

    pub fn one_in(&mut self, count: u8) -> bool {
        self.rng.u8(..count) == 0
    }

    pub fn type_of(&self, term: &Term) -> Option<Term> {
        normalize(self, &infer(self, term).ok()?).ok()
    }

    fn fits(&self, actual: &Term, expected: &Term) -> bool {
        convertible(self, actual, expected, Relation::Subtype) == Ok(true)
    }

    pub fn assume(&mut self, ty: &Term) -> Option<Term> {
        let variable = Term::var(format!("x{}", self.heads.len()).into());
        self.heads.push((variable.clone(), normalize(self, ty).ok()?));
        Some(variable)
    }

    /// Binds the variables that were assumed since there were `start` heads.
    pub fn bind(&self, start: usize, binder: fn(Name, Term, Term) -> Term, body: Term) -> Term {
        let variables = self.heads[start..].iter().filter_map(|(head, ty)| Some((name_of(head)?, ty)));
        variables.rfold(body, |body, (name, ty)| binder(name, ty.clone(), body.abstract_vars(&[name])))
    }

    /// Binds what `body` assumes, and forgets it.
    pub fn under(
        &mut self,
        binder: fn(Name, Term, Term) -> Term,
        body: impl FnOnce(&mut Self) -> Option<Term>,
    ) -> Option<Term> {
        let start = self.heads.len();
        let bound = body(self).map(|body| self.bind(start, binder, body));
        self.heads.truncate(start);
        bound
    }

    /// Assumes a variable for each product of a type that is given its first arguments, and gives what is left.
    fn open(&mut self, ty: &Term, given: &[Term]) -> Option<(Vec<Term>, Term)> {
        let (mut ty, mut args) = (normalize(self, ty).ok()?, Vec::new());
        while let Kind::Pi(_, domain, body) = ty.kind() {
            let arg = given.get(args.len()).cloned().or_else(|| self.assume(domain))?;
            ty = body.instantiate_one(&arg);
            args.push(arg);
        }
        Some((args, ty))
    }

    pub fn any_type(&mut self, depth: u32) -> Option<Term> {
        let sort = mutate::sort(&mut self.rng);
        self.term(&sort, depth)
    }

    pub fn term(&mut self, goal: &Term, depth: u32) -> Option<Term> {
        let (goal, lower) = (&normalize(self, goal).ok()?, depth.saturating_sub(1));
        (0..4).find_map(|_| {
            self.fuel = self.fuel.checked_sub(1)?;
            match (goal.kind(), if depth == 0 { u8::MAX } else { self.rng.u8(..16) }) {
                (_, 0) => self.redex(goal, lower),
                (Kind::Sort(_), 1) => self.case(goal, None, lower),
                (Kind::Sort(_), 2) => Some(mutate::sort(&mut self.rng)).filter(|sort| self.has_type(sort, goal)),
                (Kind::Sort(_), 3..7) => self.product(goal, lower),
                (Kind::Sort(_), _) => self.application(goal, depth),
                (Kind::Pi(..), 1..7) | (_, 1) => self.fixpoint(goal, lower),
                (Kind::Pi(..), 7) => self.case(goal, None, lower),
                (Kind::Pi(..), 8 | 9) => self.local(|this, ty| this.fits(ty, goal)),
                (Kind::Pi(..), _) => {
                    self.under(Term::lambda, |this| this.open(goal, &[]).and_then(|(_, rest)| this.term(&rest, depth)))
                }
                (_, 2..6) => self.case(goal, None, lower),
                (_, 6) => self.applied_fixpoint(goal, lower),
                _ => self.application(goal, depth),
            }
        })
    }

    fn has_type(&self, term: &Term, goal: &Term) -> bool {
        self.type_of(term).is_some_and(|ty| self.fits(&ty, goal))
    }

    /// A local term, more likely a recent one.
    fn local(&mut self, test: impl Fn(&Self, &Term) -> bool) -> Option<Term> {
        let found = Vec::from_iter(self.heads[self.global_count..].iter().filter(|(_, ty)| test(self, ty)));
        let position = self.rng.choice(0..found.len()).max(self.rng.choice(0..found.len()))?;
        Some(found[position].0.clone())
    }

    fn product(&mut self, sort: &Term, depth: u32) -> Option<Term> {
        let domain = self.any_type(depth)?;
        let product = self.under(Term::pi, |this| this.assume(&domain).and_then(|_| this.term(sort, depth)));
        product.filter(|product| self.has_type(product, sort))
    }

    /// A `let` or a β-redex.
    fn redex(&mut self, goal: &Term, depth: u32) -> Option<Term> {
        let ty = match self.local(|_, _| true) {
            Some(local) if self.rng.bool() => self.type_of(&local)?,
            _ => self.any_type(1)?,
        };
        let value = self.term(&ty, depth)?;
        let function = self.under(Term::lambda, |this| this.assume(&ty).and_then(|_| this.term(goal, depth)))?;
        Some(match function.kind() {
            Kind::Lambda(name, _, body) if self.rng.bool() => Term::let_in(*name, ty, value, body.clone()),
            _ => Term::app(function, [value]),
        })
    }

    /// A head whose type may end in the goal, applied to what the goal shows and to random terms.
    fn application(&mut self, goal: &Term, depth: u32) -> Option<Term> {
        let may_fit = |ty: &Term| match (conclusion(ty), goal.kind()) {
            ((1.., _), _) if depth == 0 => false,
            ((_, end), Kind::Sort(_)) => matches!(end.kind(), Kind::Sort(_)),
            ((_, end), _) => end.head() == goal.head() || (depth > 1 && matches!(end.kind(), Kind::Rel(_))),
        };
        let head = match self.local(|_, ty| may_fit(ty)) {
            Some(local) if !self.one_in(3) => local,
            _ => self.rng.choice(Vec::from_iter(self.heads.iter().filter(|(_, ty)| may_fit(ty))))?.0.clone(),
        };
        let ty = &self.heads.iter().find(|(other, _)| *other == head)?.1;
        let (count, end) = conclusion(ty);
        let shown = |position: u32| {
            let mut pairs = end.args().iter().zip(goal.args()).chain([(end, goal)]);
            pairs.find(|(pattern, _)| **pattern == Term::rel(count - 1 - position)).map(|(_, arg)| arg.clone())
        };
        let (term, ty) = self.apply(&head, &ty.clone(), (0..count).map(shown).collect(), depth.saturating_sub(1))?;
        (self.fits(&ty, goal) || (ty.has_level() && self.has_type(&term, goal))).then_some(term)
    }

    /// A full application, with its type. The arguments that are not given are random.
    pub fn apply(&mut self, head: &Term, ty: &Term, given: Vec<Option<Term>>, depth: u32) -> Option<(Term, Term)> {
        let (count, mut ty, mut args) = (conclusion(ty).0 as usize, ty.clone(), Vec::new());
        while let (Kind::Pi(_, domain, body), true) = (ty.kind(), args.len() < count) {
            let arg = given.get(args.len()).cloned().flatten().or_else(|| self.term(domain, depth))?;
            ty = body.instantiate_one(&arg);
            args.push(arg);
        }
        Some((Term::app(head.clone(), args), ty))
    }

    fn is_data(&self, ty: &Term) -> bool {
        matches!(ty.head().kind(), Kind::Ind(_))
    }

    /// A match whose return type may depend on the scrutinee and the indices, and which may be applied to a variable.
    fn case(&mut self, goal: &Term, scrutinee: Option<Term>, depth: u32) -> Option<Term> {
        let mut scrutinee = scrutinee.or_else(|| self.local(Self::is_data))?;
        let ty = self.type_of(&scrutinee)?;
        if self.one_in(4) {
            scrutinee = self.term(&ty, depth)?;
        }
        let Kind::Ind(path) = ty.head().kind() else { return None };
        let inductive = self.env.inductive(*path)?.clone();
        let (parameters, indices) = ty.args().split_at_checked(inductive.parameter_count() as usize)?;
        let passed = if self.one_in(4) { self.local(|_, _| true) } else { None };
        let goal = passed.iter().try_fold(goal.clone(), |goal, arg| Some(Term::arrow(self.type_of(arg)?, goal)))?;
        let motive = self.under(Term::lambda, |this| {
            let (args, _) = this.open(inductive.arity(), parameters)?;
            let itself = this.assume(&Term::app(Term::ind(*path), args.clone()))?;
            let pairs = indices.iter().chain([&scrutinee]).zip(args[parameters.len()..].iter().chain([&itself]));
            let general =
                goal.replace(|term, _| pairs.clone().find(|(old, _)| *old == term).map(|(_, new)| new.clone()));
            Some(if this.type_of(&general).is_some() && !this.one_in(4) { general } else { goal })
        })?;
        let branches = (0..).zip(inductive.constructors()).map(|(index, constructor)| {
            self.under(Term::lambda, |this| {
                let (args, end) = this.open(&constructor.ty, parameters)?;
                let value = Term::app(Term::construct(*path, index), args);
                this.term(&motive.apply_beta(&[&end.args()[parameters.len()..], &[value]].concat()), depth)
            })
        });
        let branches = branches.collect::<Option<_>>()?;
        Some(Term::app(Term::case(Match { inductive: *path, motive, scrutinee, branches }), passed))
    }

    /// One or two functions of the same type: cofixpoints if it ends in a coinductive type, else fixpoints.
    pub fn fixpoint(&mut self, goal: &Term, depth: u32) -> Option<Term> {
        let is_coinductive = |path| self.env.inductive(path).is_some_and(Inductive::is_coinductive);
        let is_corecursive = matches!(conclusion(goal).1.head().kind(), Kind::Ind(path) if is_coinductive(*path));
        let (start, count) = (self.heads.len(), 1 + u32::from(self.one_in(5)));
        let names: Vec<Name> = (0..count).map(|_| name_of(&self.assume(goal)?)).collect::<Option<_>>()?;
        let functions = names.iter().map(|&name| {
            let mut decreasing = FixFunction::CORECURSIVE;
            let body = self.under(Term::lambda, |this| {
                let (args, rest) = this.open(goal, &[])?;
                if is_corecursive {
                    return this.term(&rest, depth);
                }
                let is_data = |position: &usize| this.type_of(&args[*position]).is_some_and(|ty| this.is_data(&ty));
                let positions = Vec::from_iter((0..args.len()).filter(is_data));
                decreasing = this.rng.choice(positions)? as u32;
                let structural = args[decreasing as usize].clone();
                if this.one_in(6) { this.term(&rest, depth) } else { this.case(&rest, Some(structural), depth) }
            })?;
            Some(FixFunction { name, ty: goal.clone(), body: body.abstract_vars(&names), decreasing })
        });
        let functions: Option<_> = functions.collect();
        self.heads.truncate(start);
        Some(Term::fix(FixBlock { functions: functions? }, self.rng.u32(..count)))
    }

    /// An inner fixpoint, applied at once to local terms.
    fn applied_fixpoint(&mut self, goal: &Term, depth: u32) -> Option<Term> {
        let args: Vec<Term> = (0..self.rng.u8(1..3)).map(|_| self.local(Self::is_data)).collect::<Option<_>>()?;
        let ty = args.iter().try_rfold(goal.clone(), |ty, arg| Some(Term::arrow(self.type_of(arg)?, ty)))?;
        Some(Term::app(self.fixpoint(&ty, depth)?, args))
    }

    /// An instance of an inductive type, more likely of a generated one.
    pub fn data_type(&mut self) -> Option<Term> {
        let start = if self.rng.bool() { self.vocabulary_size } else { 0 };
        let types = self.heads[start..].iter().filter(|(head, _)| self.is_data(head));
        let (head, arity) = self.rng.choice(Vec::from_iter(types))?.clone();
        Some(self.apply(&head, &arity, Vec::new(), 0)?.0)
    }
}
