//! Which fields of a value count as its subterms.
//!
//! A field counts when the declaration of the type makes it recursive, directly or through a nested container.
//! A field that merely holds a parameter does not, whatever the parameter is: with an impredicative `Prop` such a
//! field can produce the whole value again.

use crate::machine::{Halting, Head, Machine, Thunk, Value};
use crate::{Path, anonymous, with_stack};
use std::rc::Rc;

/// An inductive type, and the shapes of those leading parameters that hold subterms.
/// In `rose := Node (list rose)`, the field has the shape of `list` with the shape of `rose` for its parameter.
#[derive(Clone, PartialEq)]
pub(super) struct Shape {
    pub inductive: Path,
    parameters: Rc<[Option<Shape>]>,
}

/// What a type or a family of types ends in, beneath its products and lambdas.
pub(super) fn conclusion<'a>(machine: &Machine<'a>, mut ty: Thunk<'a>) -> Halting<&'a Value<'a>> {
    loop {
        let value = machine.whnf(ty)?;
        let (Head::Pi(binder, _) | Head::Lambda(binder, _)) = value.head else { return Ok(value) };
        ty = machine.open(binder, machine.fresh(binder.name));
    }
}

impl Shape {
    pub fn plain(inductive: Path) -> Shape {
        Shape { inductive, parameters: Rc::new([]) }
    }

    /// The subterms that both shapes have.
    pub fn meet(&self, other: &Shape) -> Option<Shape> {
        let pairs = self.parameters.iter().zip(other.parameters.iter());
        let parameters = pairs.map(|(a, b)| a.as_ref()?.meet(b.as_ref()?)).collect();
        (self.inductive == other.inductive).then_some(Shape { inductive: self.inductive, parameters })
    }

    /// The part of the shape that `ty` confirms, whatever its variables are.
    pub fn restrict<'a>(&self, machine: &Machine<'a>, ty: Thunk<'a>) -> Halting<Option<Shape>> {
        let ty = conclusion(machine, ty)?;
        if !matches!(ty.head, Head::Ind(path) if path == self.inductive) {
            return Ok(None);
        }
        let parameters = self.parameters.iter().zip(ty.args).map(|(shape, arg)| match shape {
            Some(shape) => with_stack(|| shape.restrict(machine, arg)),
            None => Ok(None),
        });
        Ok(Some(Shape { inductive: self.inductive, parameters: parameters.collect::<Halting<_>>()? }))
    }

    /// The shape of a field of a constructor, if it is a subterm.
    pub fn field(&self, machine: &Machine, constructor: usize, field: usize) -> Halting<Option<Shape>> {
        let Some(inductive) = machine.host.inductive(self.inductive) else { return Ok(None) };
        let Some(constructor) = inductive.constructors().get(constructor) else { return Ok(None) };
        let parameters: Vec<_> = (0..inductive.parameter_count()).map(|_| machine.fresh(anonymous())).collect();
        let Some(ty) = machine.instantiate(machine.load(&constructor.ty), &parameters)? else { return Ok(None) };
        match machine.telescope(ty)?.domains.get(field) {
            Some(domain) => self.of_field_type(machine, inductive.block(), &parameters, domain),
            None => Ok(None),
        }
    }

    fn of_field_type<'a>(
        &self,
        machine: &Machine<'a>,
        block: &[Path],
        parameters: &[Thunk<'a>],
        ty: Thunk<'a>,
    ) -> Halting<Option<Shape>> {
        let ty = conclusion(machine, ty)?;
        Ok(match ty.head {
            Head::Local(local) => {
                let position = parameters.iter().position(|parameter| parameter.ordinal == local.ordinal);
                position.and_then(|position| self.parameters.get(position)?.clone())
            }
            Head::Ind(path) if block.contains(&path) => Some(Shape { inductive: path, ..self.clone() }),
            Head::Ind(path) => {
                let uniform = machine.host.inductive(path).map_or(0, |container| container.uniform_parameter_count());
                let nested = ty.args.iter().take(uniform as usize);
                let nested = nested.map(|arg| with_stack(|| self.of_field_type(machine, block, parameters, arg)));
                let parameters: Rc<[_]> = nested.collect::<Halting<_>>()?;
                parameters.iter().any(Option::is_some).then_some(Shape { inductive: path, parameters })
            }
            _ => None,
        })
    }
}
