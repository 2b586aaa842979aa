//! Strict positivity: the types of a block occur in a field only as its conclusion, possibly inside containers.

use crate::machine::{Halting, Head, Machine, Thunk, Value};
use crate::{Kind, Path, with_stack};

pub(super) struct Positivity<'m, 'a> {
    machine: &'m Machine<'a>,
    block: &'m [Path],
    parameters: &'m [Thunk<'a>],
    /// The containers whose constructors are being checked, with their uniform parameters.
    containers: Vec<(Path, &'a [Thunk<'a>])>,
    pub uniform_count: usize,
    pub is_recursive: bool,
}

impl<'m, 'a> Positivity<'m, 'a> {
    pub fn new(machine: &'m Machine<'a>, block: &'m [Path], parameters: &'m [Thunk<'a>]) -> Self {
        let uniform_count = parameters.len();
        Positivity { machine, block, parameters, containers: Vec::new(), uniform_count, is_recursive: false }
    }

    /// Whether no type of the block occurs in any of the thunks, as written.
    fn absent(&self, thunks: &[Thunk<'a>]) -> bool {
        let mut absent = true;
        for thunk in thunks {
            self.machine.reify(thunk).visit(|term| {
                absent &= !matches!(term.kind(), Kind::Ind(path) if self.block.contains(path));
                absent
            });
        }
        absent
    }

    pub fn constructor(&mut self, fields: &[Thunk<'a>], indices: &[Thunk<'a>]) -> Halting<bool> {
        let mut positive = self.absent(indices);
        for field in fields {
            positive &= with_stack(|| self.field(field))?;
        }
        Ok(positive)
    }

    fn field(&mut self, ty: Thunk<'a>) -> Halting<bool> {
        if self.absent(&[ty]) {
            return Ok(true);
        }
        let ty = self.machine.telescope(ty)?;
        let (conclusion, args) = (ty.conclusion, ty.conclusion.args);
        let positive = match conclusion.head {
            Head::Ind(path) if self.block.contains(&path) => self.recursive_occurrence(args)?,
            Head::Ind(path) => self.absent(args) || self.nested_occurrence(path, args)?,
            _ => self.absent(args) && self.absent_from_head(conclusion),
        };
        let positive = positive && self.absent(&ty.domains);
        self.is_recursive |= !positive;
        Ok(positive)
    }

    fn absent_from_head(&self, value: &'a Value<'a>) -> bool {
        match value.head {
            Head::Match(term, _, scope, _) => self.absent(&[self.machine.delay(term, scope)]),
            Head::Fix(fix) => self.absent(&[self.machine.delay(fix.term, fix.scope)]),
            _ => true,
        }
    }

    fn recursive_occurrence(&mut self, args: &[Thunk<'a>]) -> Halting<bool> {
        self.is_recursive = true;
        for (position, (arg, parameter)) in args.iter().zip(self.parameters).enumerate().take(self.uniform_count) {
            if !self.machine.equal(arg, parameter)? {
                self.uniform_count = position;
                break;
            }
        }
        Ok(self.absent(args))
    }

    /// The block may occur in the uniform parameters of a container that is not mutual,
    /// if the container's constructors are strictly positive with these parameters substituted.
    fn nested_occurrence(&mut self, path: Path, args: &'a [Thunk<'a>]) -> Halting<bool> {
        let machine = self.machine;
        let Some(container) = machine.host.inductive(path) else { return Ok(false) };
        let Some((uniform, rest)) = args.split_at_checked(container.uniform_parameter_count() as usize) else {
            return Ok(false);
        };
        if container.block().len() > 1 || !self.absent(rest) {
            return Ok(false);
        }
        for (other, parameters) in &self.containers {
            if *other == path && machine.all_equal(uniform, parameters)? {
                return Ok(true);
            }
        }
        self.containers.push((path, uniform));
        let mut positive = true;
        for constructor in container.constructors() {
            let Some(ty) = machine.instantiate(machine.load(&constructor.ty), uniform)? else { return Ok(false) };
            let ty = machine.telescope(ty)?;
            let fields = &ty.domains[container.parameter_count() as usize - uniform.len()..];
            positive &= self.constructor(fields, &ty.conclusion.args[uniform.len()..])?;
        }
        self.containers.pop();
        Ok(positive)
    }
}
