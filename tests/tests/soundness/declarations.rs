//! Random definitions and inductive types. A field may mention its own type anywhere, positively or not.

use quod_audit::bundle::Content;
use quod_kernel::{InductiveEntry, InductiveTypeEntry, Kind, Path, Term};

use crate::batch::UNIT;
use crate::mutate;
use crate::terms::{FUEL, Generator};

impl Generator {
    /// Gives nothing when it meets a type that it cannot inhabit.
    pub fn declaration(&mut self) -> Option<Content> {
        self.forget_locals();
        self.fuel = FUEL;
        let (ty, is_recursive) = match self.rng.u8(..16) {
            0 => return self.block().map(Content::Block),
            1 => (self.any_type(3)?, false),
            2 => (self.data_type()?, false),
            choice => (self.function_type()?, choice > 4),
        };
        let depth = self.rng.u32(2..5);
        let body = if is_recursive { self.fixpoint(&ty, depth)? } else { self.term(&ty, depth)? };
        Some(Content::Definition { ty, body })
    }

    fn function_type(&mut self) -> Option<Term> {
        self.under(Term::pi, |this| {
            let mut last = None;
            for _ in 0..this.rng.u8(1..4) {
                last = if this.one_in(4) { this.any_type(2) } else { this.data_type() };
                this.assume(last.as_ref()?)?;
            }
            match this.rng.u8(..6) {
                0 => Some(mutate::sort(&mut this.rng)),
                1 => this.any_type(1),
                2 | 3 => last,
                _ => this.data_type(),
            }
        })
    }

    fn some_variables(&mut self, count: u8) -> Option<Vec<Term>> {
        let variable = |_| {
            let ty = if self.rng.bool() { mutate::sort(&mut self.rng) } else { self.any_type(1)? };
            self.assume(&ty)
        };
        (0..count).map(variable).collect()
    }

    fn block(&mut self) -> Option<InductiveEntry> {
        let (start, count) = (self.heads.len(), self.rng.u8(..3));
        let parameters = self.some_variables(count)?;
        let arities = (0..1 + u8::from(self.one_in(5))).map(|_| {
            let (sort, count) = (mutate::sort(&mut self.rng), self.rng.u8(..5) / 2);
            self.under(Term::pi, |this| this.some_variables(count).map(|_| sort))
        });
        let arities: Vec<Term> = arities.collect::<Option<_>>()?;
        let mut types = Vec::from_iter(arities.iter().enumerate().map(|(index, arity)| InductiveTypeEntry {
            path: Path::new(UNIT, &format!("type{index}")),
            arity: self.bind(start, Term::pi, arity.clone()),
            constructors: Vec::new(),
        }));

        // While the constructors are made, each type is a variable, which is also offered with its parameters.
        let (outside, mut stand_ins, mut instances) = (self.heads.len(), Vec::new(), Vec::new());
        for (ty, arity) in types.iter().zip(arities) {
            let variable = self.assume(&ty.arity)?;
            let Kind::Var(name) = *variable.kind() else { return None };
            stand_ins.push((name, Term::ind(ty.path)));
            instances.push((Term::app(variable, parameters.clone()), arity));
        }
        self.heads.extend(instances.iter().filter(|_| !parameters.is_empty()).cloned());
        let constructors = instances
            .iter()
            .map(|own| (0..self.rng.u8(..4)).map(|_| self.constructor(own, &instances)).collect::<Option<Vec<_>>>());
        let constructors: Vec<Vec<Term>> = constructors.collect::<Option<_>>()?;
        self.heads.truncate(outside);
        for (ty, constructors) in types.iter_mut().zip(constructors) {
            ty.constructors = Vec::from_iter(constructors.iter().enumerate().map(|(index, constructor)| {
                let name = format!("make_{}_{index}", ty.path.local).into();
                (name, self.bind(start, Term::pi, constructor.substitute_vars(&stand_ins)))
            }));
        }
        Some(InductiveEntry { parameter_count: count.into(), types, template: true, is_coinductive: self.one_in(4) })
    }

    /// The type of a constructor of `own`, one of the `instances` of the block at its parameters.
    fn constructor(&mut self, own: &(Term, Term), instances: &[(Term, Term)]) -> Option<Term> {
        self.under(Term::pi, |this| {
            for _ in 0..this.rng.u8(..4) {
                let field = match this.rng.choice(instances) {
                    Some((head, arity)) if this.one_in(3) => this.apply(head, arity, Vec::new(), 1)?.0,
                    _ => this.any_type(2)?,
                };
                this.assume(&field)?;
            }
            Some(this.apply(&own.0, &own.1, Vec::new(), 1)?.0)
        })
    }
}
