//! The typing rules. Types are thunks, so going under a binder substitutes nothing.

use crate::machine::{Arenas, Fixpoint, Head, Machine, Relation, Scope, Source, Thunk};
use crate::{Error, Host, Inductive, Kind, Match, Name, Numeral, Path, Sort, Term, guard, with_stack};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

/// Checks a term with no loose `Rel` in full, and gives its type. Undefined evars are neutral.
pub fn infer(host: &dyn Host, term: &Term) -> Result<Term, Error> {
    let arenas = Arenas::default();
    let machine = Machine::new(host, &arenas);
    let ty = Typer::new(&machine, true).infer(term, Scope::EMPTY)?;
    Ok(machine.reify(ty))
}

/// A term that has passed its check, and its type.
#[derive(Clone, Copy)]
struct Typed<'a> {
    value: Thunk<'a>,
    ty: Thunk<'a>,
}

pub(crate) struct Typer<'m, 'a> {
    pub machine: &'m Machine<'a>,
    enforce_guard: bool,
    pub guard_bypassed: bool,
    /// Large shared nodes, by node and scope.
    shared: FxHashMap<(usize, usize), Typed<'a>>,
    /// Terms without loose `Rel`s, by their structure.
    closed: FxHashMap<&'a Term, Typed<'a>>,
    /// Applications, by the ordinals of the value and the type of each part. A proof repeats the terms of its goals
    /// at every step, under more binders and so with other indices.
    applications: FxHashMap<Box<[(usize, usize)]>, Typed<'a>>,
    /// The large shared nodes that `check` has entered.
    entered: FxHashSet<(usize, usize)>,
}

impl<'m, 'a> Typer<'m, 'a> {
    pub fn new(machine: &'m Machine<'a>, enforce_guard: bool) -> Self {
        let (shared, closed, applications, entered) = Default::default();
        Typer { machine, enforce_guard, guard_bypassed: false, shared, closed, applications, entered }
    }

    fn show(&self, term: &'a Term, scope: Scope<'a>) -> Term {
        self.machine.reify(self.machine.delay(term, scope))
    }

    fn inductive(&self, path: Path) -> Result<&'a Inductive, Error> {
        self.machine.host.inductive(path).ok_or(Error::UnknownGlobal(path))
    }

    /// `Γ ⊢ term : expected`. A lambda is checked against a product directly, without building its type.
    pub fn check(&mut self, mut term: &'a Term, mut scope: Scope<'a>, mut expected: Thunk<'a>) -> Result<(), Error> {
        let machine = self.machine;
        // A shared node that comes up again is left to `infer`, which remembers it.
        while matches!(term.kind(), Kind::Lambda(..) | Kind::Let(..)) && !self.seen_before(term, scope) {
            match term.kind() {
                Kind::Lambda(name, annotation, body) => {
                    let (local, domain, codomain) = match expected.source {
                        // Only `branch_type` makes such an expectation, and nothing else has its locals in scope.
                        Source::Product { local, domain, codomain } => (local, domain, codomain),
                        _ => {
                            let Some((binder, domain)) = machine.as_product(expected)? else { break };
                            let local = machine.assume(*name, domain);
                            (local, domain, machine.open(binder, local))
                        }
                    };
                    if !machine.equal(self.check_type(annotation, scope)?, domain)? {
                        break;
                    }
                    (term, scope, expected) = (body, machine.bind(scope, local), codomain);
                }
                Kind::Let(_, ty, value, body) => (term, scope) = (body, self.enter_let(ty, value, scope)?),
                _ => break,
            }
        }
        let actual = self.infer(term, scope)?;
        self.expect(term, scope, actual, expected)
    }

    fn seen_before(&mut self, term: &'a Term, scope: Scope<'a>) -> bool {
        term.is_large_and_shared() && !self.entered.insert((term.address(), scope.for_term(term).address()))
    }

    /// `Γ ⊢ t : A` and `A ≤ B` give `Γ ⊢ t : B`.
    fn expect(&self, term: &'a Term, scope: Scope<'a>, actual: Thunk<'a>, expected: Thunk<'a>) -> Result<(), Error> {
        let machine = self.machine;
        machine.take_refused_sorts();
        if machine.compare(actual, expected, Relation::Subtype)? {
            return Ok(());
        }
        Err(match machine.take_refused_sorts() {
            Some((lower, upper)) => Error::Universe { lower: lower.clone(), upper: upper.clone() },
            None => Error::Mismatch {
                term: self.show(term, scope),
                actual: machine.reify(actual),
                expected: machine.reify(expected),
            },
        })
    }

    /// Checks that a term is a type, and delays it.
    pub fn check_type(&mut self, term: &'a Term, scope: Scope<'a>) -> Result<Thunk<'a>, Error> {
        Ok(self.infer_sort(term, scope)?.0)
    }

    /// The same, with its sort.
    fn infer_sort(&mut self, term: &'a Term, scope: Scope<'a>) -> Result<(Thunk<'a>, &'a Sort), Error> {
        let Typed { value, ty } = self.judge(term, scope)?;
        Ok((value, self.as_sort(ty, |typer| typer.show(term, scope))?))
    }

    /// The sort of a type that evaluation has produced.
    pub fn sort_of(&mut self, thunk: Thunk<'a>) -> Result<&'a Sort, Error> {
        let ty = self.type_of(thunk)?;
        self.as_sort(ty, |typer| typer.machine.reify(thunk))
    }

    fn as_sort(&self, ty: Thunk<'a>, culprit: impl FnOnce(&Self) -> Term) -> Result<&'a Sort, Error> {
        match self.machine.whnf(ty)?.head {
            Head::Sort(sort) => Ok(sort),
            _ => Err(Error::NotAType { term: culprit(self), ty: self.machine.reify(ty) }),
        }
    }

    fn type_of(&mut self, thunk: Thunk<'a>) -> Result<Thunk<'a>, Error> {
        match thunk.source {
            Source::Local(_, Some(ty)) => Ok(ty),
            Source::Closure(term, scope) => with_stack(|| self.infer(term, scope)),
            _ => Err(Error::LooseRel),
        }
    }

    fn infer(&mut self, term: &'a Term, scope: Scope<'a>) -> Result<Thunk<'a>, Error> {
        Ok(self.judge(term, scope)?.ty)
    }

    /// Checks a term, unless the same one has been checked before.
    fn judge(&mut self, term: &'a Term, scope: Scope<'a>) -> Result<Typed<'a>, Error> {
        self.machine.tick()?;
        let node = term.is_large_and_shared().then(|| (term.address(), scope.for_term(term).address()));
        if let Some(&typed) = node.and_then(|node| self.shared.get(&node)) {
            return Ok(typed);
        }
        let structure = term.is_closed().then_some(term);
        let typed = match structure.and_then(|term| self.closed.get(term)) {
            Some(&typed) => typed,
            None => {
                let typed = with_stack(|| self.judge_node(term, scope))?;
                if let Some(term) = structure {
                    self.closed.insert(term, typed);
                }
                typed
            }
        };
        if let Some(node) = node {
            self.shared.insert(node, typed);
        }
        Ok(typed)
    }

    fn judge_node(&mut self, term: &'a Term, scope: Scope<'a>) -> Result<Typed<'a>, Error> {
        let (machine, host) = (self.machine, self.machine.host);
        let ty = match term.kind() {
            Kind::Rel(index) => {
                let entry = scope.entry(*index).ok_or(Error::LooseRel)?;
                let ty = entry.declared.map_or_else(|| self.type_of(entry.thunk), Ok)?;
                return Ok(Typed { value: entry.thunk, ty });
            }
            Kind::Var(name) => machine.load(host.variable(*name).ok_or(Error::UnknownVariable(*name))?.0),
            Kind::Evar(evar, instance) => match host.evar_value(*evar, instance) {
                Some(value) => self.infer(machine.keep(value), scope)?,
                None => machine.delay(machine.keep(host.evar_type(*evar, instance).ok_or(Error::Evar(*evar))?), scope),
            },
            Kind::Sort(sort) => machine.load_owned(Term::sort(sort.successor())),
            Kind::Const(path) => machine.load(host.constant(*path).ok_or(Error::UnknownGlobal(*path))?.ty()),
            Kind::Construct(path, index) => {
                let constructor = self.inductive(*path)?.constructors().get(*index as usize);
                machine.load(&constructor.ok_or(Error::UnknownConstructor(*path, *index))?.ty)
            }
            Kind::Ind(_) => self.infer_application(term, scope, &[None])?,
            Kind::App(..) => return self.judge_application(term, scope),
            Kind::Pi(name, domain, codomain) => self.infer_product(*name, domain, codomain, scope)?,
            // `Γ ⊢ A : s` and `Γ, x : A ⊢ t : B` give `Γ ⊢ fun x : A => t : forall x : A, B`.
            Kind::Lambda(name, domain, body) => {
                let domain = self.check_type(domain, scope)?;
                let local = machine.assume(*name, domain);
                let codomain = self.infer(body, machine.bind(scope, local))?;
                machine.suspend(Source::Product { local, domain, codomain })
            }
            Kind::Let(_, ty, value, body) => {
                let scope = self.enter_let(ty, value, scope)?;
                self.infer(body, scope)?
            }
            Kind::Match(case) => self.infer_match(case, scope)?,
            Kind::Fix(block, index) => self.infer_fix(Fixpoint { term, block, index: *index as usize, scope })?,
            Kind::Numeral(numeral) => self.infer_numeral(numeral)?,
        };
        Ok(Typed { value: machine.delay(term, scope), ty })
    }

    /// `Γ ⊢ A : s` and `Γ, x : A ⊢ B : s'` give `Γ ⊢ forall x : A, B : product(s, s')`.
    fn infer_product(
        &mut self,
        name: Name,
        domain: &'a Term,
        body: &'a Term,
        scope: Scope<'a>,
    ) -> Result<Thunk<'a>, Error> {
        let machine = self.machine;
        let (domain, domain_sort) = self.infer_sort(domain, scope)?;
        let inner = machine.bind(scope, machine.assume(name, domain));
        let body_type = self.infer(body, inner)?;
        let body_sort = self.as_sort(body_type, |typer| typer.show(body, inner))?;
        let sort = Sort::product(domain_sort, body_sort);
        Ok(if sort == *body_sort { body_type } else { machine.load_owned(Term::sort(sort)) })
    }

    /// `Γ ⊢ A : s` and `Γ ⊢ v : A` extend `Γ` with `x : A := v`.
    fn enter_let(&mut self, ty: &'a Term, value: &'a Term, scope: Scope<'a>) -> Result<Scope<'a>, Error> {
        let ty = self.check_type(ty, scope)?;
        with_stack(|| self.check(value, scope, ty))?;
        Ok(self.machine.bind_declared(scope, self.machine.delay(value, scope), Some(ty)))
    }

    /// The rule for an application looks at nothing but the values and the types of its parts, so parts that have
    /// met before give the same result. An argument that starts with a binder waits for the type that is expected.
    fn judge_application(&mut self, term: &'a Term, scope: Scope<'a>) -> Result<Typed<'a>, Error> {
        let (head, args) = term.spine();
        let mut parts = SmallVec::<[Option<Typed<'a>>; 8]>::new();
        parts.push(Some(self.judge(head, scope)?));
        for arg in args {
            let waits = matches!(arg.kind(), Kind::Lambda(..) | Kind::Let(..));
            parts.push(if waits { None } else { Some(self.judge(arg, scope)?) });
        }
        let key: Option<SmallVec<[_; 8]>> =
            parts.iter().map(|part| part.map(|part| (part.value.ordinal, part.ty.ordinal))).collect();
        if let Some(&typed) = key.as_deref().and_then(|key| self.applications.get(key)) {
            return Ok(typed);
        }
        let ty = self.infer_application(term, scope, &parts)?;
        let typed = Typed { value: self.machine.delay(term, scope), ty };
        if let Some(key) = key {
            self.applications.insert(key.into_boxed_slice(), typed);
        }
        Ok(typed)
    }

    /// `Γ ⊢ f : forall x : A, B` and `Γ ⊢ a : A` give `Γ ⊢ f a : B[a/x]`.
    /// The sort of a template inductive type follows the sorts of its actual parameters.
    /// `parts` has the head and the arguments, as far as they have been checked.
    fn infer_application(
        &mut self,
        term: &'a Term,
        scope: Scope<'a>,
        parts: &[Option<Typed<'a>>],
    ) -> Result<Thunk<'a>, Error> {
        let machine = self.machine;
        let (head, args) = term.spine();
        let inductive = if let Kind::Ind(path) = head.kind() { Some(self.inductive(*path)?) } else { None };
        let template = inductive.and_then(|inductive| inductive.template.as_ref());
        let mut ty = match (inductive, parts[0]) {
            (Some(inductive), _) => machine.load(inductive.arity()),
            (None, Some(function)) => function.ty,
            (None, None) => self.infer(head, scope)?,
        };
        let mut sorts = Vec::new();
        for (position, arg) in args.iter().enumerate() {
            let Some((binder, domain)) = machine.as_product(ty)? else {
                let function = machine.keep(Term::app(head.clone(), args[..position].iter().cloned()));
                return Err(Error::NotAFunction { term: self.show(function, scope), ty: machine.reify(ty) });
            };
            let is_template = template.is_some_and(|it| matches!(it.parameters.get(position), Some(Some(_))));
            let typed = match parts[position + 1] {
                None if is_template => self.judge(arg, scope)?,
                None => {
                    self.check(arg, scope, domain)?;
                    ty = machine.open(binder, machine.delay(arg, scope));
                    continue;
                }
                Some(typed) => typed,
            };
            self.expect(arg, scope, typed.ty, domain)?;
            if is_template && let Head::Sort(sort) = machine.telescope(typed.ty)?.conclusion.head {
                sorts.resize(position, None);
                sorts.push(Some(sort.clone()));
            }
            ty = machine.open(binder, typed.value);
        }
        if let (Some(inductive), Some(_), Source::Closure(rest, inner)) = (inductive, template, ty.source) {
            return Ok(machine.delay(machine.keep(rest.with_final_sort(inductive.sort_for(&sorts))), inner));
        }
        Ok(ty)
    }

    /// With `c : I ps is`, `P : forall is, I ps is -> s`, and a branch of the type that [`Self::branch_type`] gives
    /// for each constructor, the match has type `P is c`.
    fn infer_match(&mut self, case: &'a Match, scope: Scope<'a>) -> Result<Thunk<'a>, Error> {
        let machine = self.machine;
        let inductive = self.inductive(case.inductive)?;
        let scrutinee_type = self.infer(&case.scrutinee, scope)?;
        let instance = machine.whnf(scrutinee_type)?;
        if !matches!(instance.head, Head::Ind(path) if path == case.inductive)
            || instance.args.len() != (inductive.parameter_count() + inductive.index_count()) as usize
        {
            let (term, ty) = (self.show(&case.scrutinee, scope), machine.reify(scrutinee_type));
            return Err(Error::WrongScrutinee { inductive: case.inductive, term, ty });
        }
        let (parameters, indices) = instance.args.split_at(inductive.parameter_count() as usize);
        let sort = self.motive_sort(inductive, parameters, &case.motive, scope)?;
        if !sort.is_prop() && !inductive.large_elimination() {
            return Err(Error::Elimination { inductive: case.inductive, sort: sort.clone() });
        }
        let (expected, actual) = (inductive.constructors().len(), case.branches.len());
        if expected != actual {
            return Err(Error::BranchCount { inductive: case.inductive, expected, actual });
        }
        let motive = machine.delay(&case.motive, scope);
        for (index, branch) in case.branches.iter().enumerate() {
            let expected = self.branch_type(inductive, index, parameters, motive)?;
            self.check(branch, scope, expected)?;
        }
        Ok(machine.delay_apply(motive, &[indices, &[machine.delay(&case.scrutinee, scope)]].concat()))
    }

    /// The `s` in `motive : forall is, I ps is -> s`.
    fn motive_sort(
        &mut self,
        inductive: &'a Inductive,
        parameters: &[Thunk<'a>],
        motive: &'a Term,
        scope: Scope<'a>,
    ) -> Result<&'a Sort, Error> {
        let machine = self.machine;
        let path = inductive.path();
        let motive_type = self.infer(motive, scope)?;
        let wrong =
            || Error::WrongMotive { inductive: path, motive: self.show(motive, scope), ty: machine.reify(motive_type) };
        let arity = machine.instantiate(machine.load(inductive.arity()), parameters)?.ok_or_else(wrong)?;
        let mut expected = machine.telescope(arity)?;
        let instance =
            machine.delay_apply(machine.load_owned(Term::ind(path)), &[parameters, &expected.locals].concat());
        expected.locals.push(machine.assume(crate::anonymous(), instance));
        expected.domains.push(instance);
        let mut rest = motive_type;
        for (local, expected) in expected.locals.into_iter().zip(expected.domains) {
            let (binder, domain) = machine.as_product(rest)?.ok_or_else(wrong)?;
            if !machine.compare(expected, domain, Relation::Subtype)? {
                return Err(wrong());
            }
            rest = machine.open(binder, local);
        }
        if let Head::Sort(sort) = machine.whnf(rest)?.head { Ok(sort) } else { Err(wrong()) }
    }

    /// For `C : forall ps fs, I ps is`, the type `forall fs, P is (C ps fs)`.
    fn branch_type(
        &self,
        inductive: &'a Inductive,
        index: usize,
        parameters: &[Thunk<'a>],
        motive: Thunk<'a>,
    ) -> Result<Thunk<'a>, Error> {
        let machine = self.machine;
        let constructor = &inductive.constructors()[index];
        let malformed = || Error::Parameters(constructor.name);
        let ty = machine.instantiate(machine.load(&constructor.ty), parameters)?.ok_or_else(malformed)?;
        let fields = machine.telescope(ty)?;
        let indices = fields.conclusion.args.get(parameters.len()..).ok_or_else(malformed)?;
        let head = machine.load_owned(Term::construct(inductive.path(), index as u32));
        let value = machine.delay_apply(head, &[parameters, &fields.locals].concat());
        let conclusion = machine.delay_apply(motive, &[indices, &[value]].concat());
        let binders = fields.locals.into_iter().zip(fields.domains);
        Ok(binders.rfold(conclusion, |codomain, (local, domain)| {
            machine.suspend(Source::Product { local, domain, codomain })
        }))
    }

    /// `Γ ⊢ Aᵢ : sᵢ`, `Γ, f₁ : A₁ … fₙ : Aₙ ⊢ tᵢ : Aᵢ` and the guard condition give `Γ ⊢ fix … for fᵢ : Aᵢ`.
    fn infer_fix(&mut self, fix: Fixpoint<'a>) -> Result<Thunk<'a>, Error> {
        let machine = self.machine;
        let functions = &fix.block.functions;
        let types = functions.iter().map(|f| self.check_type(&f.ty, fix.scope)).collect::<Result<Vec<_>, _>>()?;
        let selected = types.get(fix.index).ok_or(Error::MalformedFix)?;
        let locals: Vec<_> = functions.iter().zip(&types).map(|(f, ty)| machine.assume(f.name, ty)).collect();
        let inner = machine.bind_all(fix.scope, &locals);
        for (function, ty) in functions.iter().zip(&types) {
            self.check(&function.body, inner, ty)?;
        }
        match guard::check(machine, fix) {
            Err(Error::Guard { .. }) if !self.enforce_guard => self.guard_bypassed = true,
            verdict => verdict?,
        }
        Ok(selected)
    }

    /// A numeral inhabits a type with exactly the constructors `O : I` and `S : I -> I`.
    fn infer_numeral(&self, numeral: &Numeral) -> Result<Thunk<'a>, Error> {
        let ty = Term::ind(numeral.inductive);
        match self.inductive(numeral.inductive)?.constructors() {
            [zero, successor] if zero.ty == ty && successor.ty == Term::arrow(ty.clone(), ty.clone()) => {
                Ok(self.machine.load(&zero.ty))
            }
            _ => Err(Error::NotNumeric(numeral.inductive)),
        }
    }
}
