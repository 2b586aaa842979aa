//! Template polymorphism: how the sort of an instance depends on the sorts of its parameters.
//!
//! The fields are typed again with each parameter in a probe level of its own, which no declaration can mention.
//! The probes that show up in the sorts of the fields contribute; every other level belongs to the floor.

use crate::declaration::Template;
use crate::env::Door;
use crate::machine::{Arenas, Machine, Source};
use crate::typing::Typer;
use crate::{Constant, Error, Host, Inductive, Kind, Level, Name, Path, Sort, Term};

/// The sort that an arity is written to end in, if it is a `Type` above `Set`.
fn final_type(mut arity: &Term) -> Option<&Sort> {
    loop {
        match arity.kind() {
            Kind::Sort(sort) => return (!sort.is_prop() && !sort.is_set()).then_some(sort),
            Kind::Pi(_, _, body) | Kind::Let(_, _, _, body) => arity = body,
            _ => return None,
        }
    }
}

/// The declared sorts of the parameters that can be given lower ones. A mutual block has none, as in Rocq.
fn candidates(inductive: &Inductive) -> Vec<Option<Sort>> {
    let (mut arity, mut sorts) = (&inductive.arity, Vec::new());
    while inductive.block.len() == 1 && sorts.len() < inductive.parameter_count as usize {
        match arity.kind() {
            Kind::Pi(_, domain, body) => {
                sorts.push(final_type(domain).cloned());
                arity = body;
            }
            Kind::Let(_, _, _, body) => arity = body,
            _ => break,
        }
    }
    sorts
}

/// Gives a template to each type of a checked block that is declared in `Type`.
pub(super) fn infer(door: &Door, block: &mut [Inductive]) -> Result<(), Error> {
    let mut family: Vec<&mut Inductive> = block.iter_mut().filter(|ty| final_type(&ty.arity).is_some()).collect();
    let Some(first) = family.first() else { return Ok(()) };
    let mut parameters = candidates(first);
    // While probing, a recursive occurrence counts for the sorts of its own parameters.
    for inductive in &mut family {
        inductive.template = Some(Template { floor: Sort::set(), parameters: parameters.clone() });
    }
    let provisional: Vec<Inductive> = family.iter().map(|inductive| (**inductive).clone()).collect();
    let prober = Prober { door, family: &provisional };
    let probes = Path::new(Door::RESERVED_UNIT, "probe");
    let probe = |position: usize| Level::Variable(probes, position as u32);

    let sort =
        prober.field_sorts(|position| parameters.get(position)?.as_ref().map(|_| Sort::of_level(probe(position))))?;
    for (position, parameter) in parameters.iter_mut().enumerate() {
        parameter.take_if(|_| sort.parts().iter().all(|(level, _)| *level != probe(position)));
    }
    let fixed = sort.parts().iter().filter(|(level, _)| !matches!(level, Level::Variable(path, _) if *path == probes));
    let mut floor = Sort::of_parts(fixed.copied());

    // An instance may be a proposition only if it would then be a singleton, which can be eliminated into any sort.
    if let [only] = &provisional[..]
        && floor.is_set()
        && only.block.len() == 1
        && only.constructors.len() <= 1
        && !only.is_recursive
        && prober.field_sorts(|position| parameters.get(position)?.as_ref().map(|_| Sort::Prop))?.is_prop()
    {
        floor = Sort::Prop;
    }
    for inductive in family {
        inductive.template = Some(Template { floor: floor.clone(), parameters: parameters.clone() });
    }
    Ok(())
}

/// A host in which the block has provisional templates. The fields are known to be well-typed, and lowering the
/// sorts of parameters keeps them so; it therefore compares no universes.
struct Prober<'d> {
    door: &'d Door,
    family: &'d [Inductive],
}

impl Prober<'_> {
    /// The maximum of the sorts of all fields, when each parameter's type ends in the sort that `lowered` gives.
    fn field_sorts(&self, lowered: impl Fn(usize) -> Option<Sort>) -> Result<Sort, Error> {
        let arenas = Arenas::default();
        let machine = Machine::new(self, &arenas);
        let mut typer = Typer::new(&machine, false);
        let mut maximum = Sort::Prop;
        for inductive in self.family {
            let (mut arity, mut parameters) = (machine.load(&inductive.arity), Vec::new());
            while parameters.len() < inductive.parameter_count as usize
                && let Some((binder, mut domain)) = machine.as_product(arity)?
            {
                if let (Some(sort), Source::Closure(term, scope)) = (lowered(parameters.len()), domain.source) {
                    domain = machine.delay(machine.keep(term.with_final_sort(sort)), scope);
                }
                let local = machine.assume(binder.name, domain);
                parameters.push(local);
                arity = machine.open(binder, local);
            }
            for constructor in &inductive.constructors {
                let ty = machine.instantiate(machine.load(&constructor.ty), &parameters)?;
                for field in machine.telescope(ty.ok_or(Error::Parameters(constructor.name))?)?.domains {
                    maximum = maximum.max(typer.sort_of(field)?);
                }
            }
        }
        Ok(maximum)
    }
}

impl Host for Prober<'_> {
    fn constant(&self, path: Path) -> Option<&Constant> {
        self.door.constant(path)
    }

    fn inductive(&self, path: Path) -> Option<&Inductive> {
        self.family.iter().find(|inductive| inductive.path == path).or_else(|| self.door.inductive(path))
    }

    fn variable(&self, name: Name) -> Option<(&Term, Option<&Term>)> {
        self.door.variable(name)
    }

    fn sort_le(&self, lower: &Sort, upper: &Sort) -> bool {
        lower.is_prop() || !upper.is_prop() || self.door.bypasses().universes
    }

    fn interrupted(&self) -> bool {
        self.door.interrupted()
    }
}
