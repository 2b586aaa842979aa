//! The types of terms that are known to be well typed.

use quod_kernel::{Inductive, Kind, Sort, Term, with_stack};

use crate::{Context, Engine, Global, Result, error, fail};

/// An inductive type applied to all its arguments.
#[derive(Clone)]
pub struct InductiveType<'w> {
    pub inductive: &'w Inductive,
    pub parameters: Vec<Term>,
    pub indices: Vec<Term>,
}

impl InductiveType<'_> {
    /// `forall indices, sort`, at these parameters.
    pub fn arity(&self) -> Term {
        self.at_parameters(self.inductive.arity())
    }

    /// `forall fields, I parameters indices`, at these parameters.
    pub fn constructor_type(&self, index: usize) -> Term {
        self.at_parameters(&self.inductive.constructors()[index].ty)
    }

    /// The constructor applied to these parameters.
    pub fn constructor(&self, index: usize) -> Term {
        Term::app(Term::construct(self.inductive.path(), index as u32), self.parameters.iter().cloned())
    }

    /// The type applied to these parameters and the given indices.
    pub fn at(&self, indices: impl IntoIterator<Item = Term>) -> Term {
        Term::app(Term::ind(self.inductive.path()), self.parameters.iter().cloned().chain(indices))
    }

    fn at_parameters(&self, ty: &Term) -> Term {
        instantiate_products(ty, &self.parameters).0
    }
}

/// Instantiates the products that `ty` shows with `arguments`. Returns the arguments that are left over too.
fn instantiate_products<'a>(mut ty: &Term, mut arguments: &'a [Term]) -> (Term, &'a [Term]) {
    let mut values: Vec<Term> = Vec::with_capacity(arguments.len());
    while let [argument, later @ ..] = arguments {
        match ty.kind() {
            Kind::Pi(_, _, body) => {
                values.push(argument.clone());
                (ty, arguments) = (body, later);
            }
            Kind::Let(_, _, value, body) => {
                values.push(value.instantiate(&values));
                ty = body;
            }
            _ => break,
        }
    }
    (ty.instantiate(&values), arguments)
}

/// The sort in which `arity` visibly ends.
pub(crate) fn final_sort(mut arity: &Term) -> Option<&Sort> {
    loop {
        match arity.kind() {
            Kind::Sort(sort) => return Some(sort),
            Kind::Pi(_, _, body) => arity = body,
            _ => return None,
        }
    }
}

impl<'w> Engine<'w> {
    /// The type of a well-typed term without loose `Rel`s. Checks nothing.
    pub fn type_of(&self, context: &Context, term: &Term) -> Result<Term> {
        self.type_under(context, &mut Vec::new(), term)
    }

    pub fn sort_of(&self, context: &Context, ty: &Term) -> Result<Sort> {
        self.sort_under(context, &mut Vec::new(), ty)
    }

    pub fn type_of_global(&self, context: &Context, global: Global) -> Result<Term> {
        let ty = match global {
            Global::Const(path) => self.world.constant(path).map(|constant| constant.ty()),
            Global::Ind(path) => self.world.inductive(path).map(Inductive::arity),
            Global::Construct(path, index) => (self.world.inductive(path))
                .and_then(|inductive| inductive.constructors().get(index as usize))
                .map(|constructor| &constructor.ty),
            Global::Var(name) => context.get(name).map(|local| &local.ty),
        };
        ty.cloned()
            .ok_or_else(|| error!(UnknownName, "The reference {} was not found in the current environment.", global))
    }

    /// The type of a function of type `ty` once it is applied to `arguments`.
    pub fn applied_type(&self, context: &Context, ty: &Term, arguments: &[Term]) -> Result<Term> {
        let (mut ty, mut arguments) = instantiate_products(ty, arguments);
        while !arguments.is_empty() {
            let product = self.whnf_through_opaque(context, &ty)?;
            if !matches!(product.kind(), Kind::Pi(..)) {
                fail!(TypeMismatch, "A term of type {} cannot be applied to {}.", ty, &arguments[0]);
            }
            (ty, arguments) = instantiate_products(&product, arguments);
        }
        Ok(ty)
    }

    /// `ty` as an inductive type, after reduction.
    pub fn as_inductive(&self, context: &Context, ty: &Term) -> Result<Option<InductiveType<'w>>> {
        let ty = self.whnf_through_opaque(context, ty)?;
        let Kind::Ind(path) = ty.head().kind() else { return Ok(None) };
        Ok(self.world.inductive(*path).and_then(|inductive| {
            let (parameters, indices) = ty.args().split_at_checked(inductive.parameter_count() as usize)?;
            Some(InductiveType { inductive, parameters: parameters.to_vec(), indices: indices.to_vec() })
        }))
    }

    /// Whether `ty` reduces to a coinductive type, beneath its products.
    pub fn ends_in_coinductive(&self, context: &Context, ty: &Term) -> Result<bool> {
        let (_, conclusion) = self.arguments_of(context, ty)?;
        Ok(self.as_inductive(context, &conclusion)?.is_some_and(|family| family.inductive.is_coinductive()))
    }

    /// `binders` holds the types of the loose `Rel`s, outermost first.
    fn type_under(&self, context: &Context, binders: &mut Vec<Term>, term: &Term) -> Result<Term> {
        if let Some(global) = Global::of(term) {
            return self.type_of_global(context, global);
        }
        with_stack(|| match term.kind() {
            Kind::Rel(index) => match binders.iter().rev().nth(*index as usize) {
                Some(ty) => Ok(ty.lift(index + 1)),
                None => fail!(Internal, "A term with an unbound variable has no type."),
            },
            Kind::Evar(evar, instance) => Ok(self.evars[*evar].at(&self.evars[*evar].ty, instance)),
            Kind::Sort(sort) => Ok(Term::sort(sort.successor())),
            Kind::Numeral(numeral) => Ok(Term::ind(numeral.inductive)),
            Kind::Pi(..) => Ok(Term::sort(self.sort_under(context, binders, term)?)),
            Kind::Let(_, _, value, body) => self.type_under(context, binders, &body.instantiate_one(value)),
            Kind::Fix(block, index) => Ok(block.functions[*index as usize].ty.clone()),
            Kind::Lambda(name, domain, body) => {
                binders.push(domain.clone());
                let codomain = self.type_under(context, binders, body);
                binders.pop();
                Ok(Term::pi(*name, domain.clone(), codomain?))
            }
            Kind::Match(case) => {
                let scrutinee_type = self.type_under(context, binders, &case.scrutinee)?;
                let Some(InductiveType { mut indices, .. }) = self.as_inductive(context, &scrutinee_type)? else {
                    fail!(TypeMismatch, "The type {} of a matched term is not inductive.", scrutinee_type);
                };
                indices.push(case.scrutinee.clone());
                Ok(case.motive.apply_beta(&indices))
            }
            _ => {
                let (head, arguments) = term.spine();
                let head_type = match head.kind() {
                    Kind::Ind(path) => match self.world.inductive(*path) {
                        Some(inductive) if inductive.is_template() => {
                            self.template_arity(context, binders, inductive, arguments)?
                        }
                        _ => self.type_under(context, binders, head)?,
                    },
                    _ => self.type_under(context, binders, head)?,
                };
                self.applied_type(context, &head_type, arguments)
            }
        })
    }

    /// The type of a template-polymorphic `inductive` for the sorts of these arguments.
    fn template_arity(
        &self,
        context: &Context,
        binders: &mut Vec<Term>,
        inductive: &Inductive,
        arguments: &[Term],
    ) -> Result<Term> {
        let mut sorts = Vec::new();
        let mut arity = inductive.arity();
        for argument in arguments.iter().take(inductive.parameter_count() as usize) {
            let Kind::Pi(_, parameter, rest) = arity.kind() else { break };
            sorts.push(match final_sort(parameter) {
                Some(_) => {
                    let ty = self.type_under(context, binders, &self.evars.resolve_head(argument))?;
                    final_sort(&self.whnf(context, &self.instantiate(&ty))?).map(|sort| self.current_sort(sort))
                }
                None => None,
            });
            arity = rest;
        }
        sorts.resize(inductive.parameter_count() as usize, None);
        Ok(inductive.arity().with_final_sort(inductive.sort_for(&sorts)))
    }

    fn sort_under(&self, context: &Context, binders: &mut Vec<Term>, ty: &Term) -> Result<Sort> {
        let ty = self.evars.resolve_head(ty);
        if let Kind::Pi(_, domain, codomain) = ty.kind() {
            binders.push(domain.clone());
            let codomain = with_stack(|| self.sort_under(context, binders, codomain));
            binders.pop();
            let codomain = codomain?;
            if codomain.is_prop() {
                return Ok(codomain);
            }
            return Ok(Sort::product(&with_stack(|| self.sort_under(context, binders, domain))?, &codomain));
        }
        if let Kind::Ind(path) = ty.head().kind()
            && let Some(inductive) = self.world.inductive(*path)
            && !inductive.is_template()
            && ty.args().len() as u32 == inductive.parameter_count() + inductive.index_count()
        {
            return Ok(inductive.sort().clone());
        }
        let classifier = self.type_under(context, binders, &ty)?;
        match self.whnf_through_opaque(context, &classifier)?.kind() {
            Kind::Sort(sort) => Ok(self.current_sort(sort)),
            _ => fail!(
                TypeMismatch,
                "The term \"{}\" has type \"{}\" which should be Set, Prop or Type.",
                ty,
                classifier
            ),
        }
    }
}
