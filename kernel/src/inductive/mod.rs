//! Checking a block of inductive types.

mod positivity;
mod template;

use crate::env::Door;
use crate::machine::{Arenas, Head, Machine, Scope, Thunk};
use crate::term::fingerprint;
use crate::typing::Typer;
use crate::{Constructor, Error, Inductive, InductiveEntry, InductiveTypeEntry, Kind, Name, Path, Term};
use positivity::Positivity;

/// Checks the arities, then the constructors with the types in scope, and leaves the block declared in `door`.
pub(crate) fn check(door: &mut Door, entry: &InductiveEntry) -> Result<(), Error> {
    let paths: Vec<Path> = entry.types.iter().map(|ty| ty.path).collect();
    let mut names: Vec<Name> =
        entry.types.iter().flat_map(|ty| ty.constructors.iter().map(|(name, _)| *name)).collect();
    names.sort_unstable();
    if let Some(pair) = names.windows(2).find(|pair| pair[0] == pair[1]) {
        return Err(Error::DuplicateName(pair[0]));
    }
    let terms = entry.types.iter().flat_map(|ty| ty.constructors.iter().map(|(_, ty)| ty).chain([&ty.arity]));
    let mut dependencies = door.scan(terms)?;
    dependencies.paths.retain(|path| !paths.contains(path));

    let mut block = check_arities(door, entry, &paths)?;
    for inductive in &block {
        door.reserve(inductive.path)?;
        door.declare_inductive(inductive.clone());
    }
    check_constructors(door, entry, &mut block)?;
    if entry.template {
        template::infer(door, &mut block)?;
    }
    let fingerprint = fingerprint::of_inductive(door, entry);
    for inductive in block {
        door.declare_inductive(Inductive {
            fingerprint,
            dependencies: dependencies.clone(),
            bypasses: door.bypasses(),
            ..inductive
        });
    }
    Ok(())
}

/// The parameters of a block, as locals with their types.
struct Parameters<'a> {
    locals: Vec<Thunk<'a>>,
    domains: Vec<Thunk<'a>>,
}

impl<'a> Parameters<'a> {
    /// Takes them from the first arity, which has been checked.
    fn of(machine: &Machine<'a>, entry: &'a InductiveEntry) -> Result<Self, Error> {
        let first = entry.types.first().ok_or(Error::EmptyBlock)?;
        let arity = machine.telescope(machine.load(&first.arity))?;
        let take = |thunks: &[Thunk<'a>]| match thunks.get(..entry.parameter_count as usize) {
            Some(prefix) => Ok(prefix.to_vec()),
            None => Err(Error::Parameters(first.path.base())),
        };
        Ok(Parameters { locals: take(&arity.locals)?, domains: take(&arity.domains)? })
    }

    /// What follows the parameters in the type of `owner`, which must start with them.
    fn strip(&self, machine: &Machine<'a>, owner: Name, mut ty: Thunk<'a>) -> Result<Thunk<'a>, Error> {
        for (local, expected) in self.locals.iter().zip(&self.domains) {
            match machine.as_product(ty)? {
                Some((binder, domain)) if machine.equal(domain, expected)? => ty = machine.open(binder, local),
                _ => return Err(Error::Parameters(owner)),
            }
        }
        Ok(ty)
    }
}

/// Gives the types without their constructors, as they are seen while the constructors are checked.
fn check_arities(door: &Door, entry: &InductiveEntry, paths: &[Path]) -> Result<Vec<Inductive>, Error> {
    let arenas = Arenas::default();
    let machine = Machine::new(door, &arenas);
    let arities = door.typing(&machine, |typer| {
        entry.types.iter().map(|ty| typer.check_type(&ty.arity, Scope::EMPTY)).collect::<Result<Vec<_>, _>>()
    })?;
    let parameters = Parameters::of(&machine, entry)?;
    let declare = |(ty, arity): (&InductiveTypeEntry, _)| {
        let indices = machine.telescope(parameters.strip(&machine, ty.path.base(), arity)?)?;
        let Head::Sort(sort) = indices.conclusion.head else {
            return Err(Error::NotAnArity { inductive: ty.path, arity: ty.arity.clone() });
        };
        Ok(Inductive {
            path: ty.path,
            arity: ty.arity.clone(),
            sort: sort.clone(),
            parameter_count: entry.parameter_count,
            uniform_parameter_count: 0,
            index_count: indices.locals.len() as u32,
            constructors: Vec::new(),
            block: paths.to_vec(),
            is_recursive: false,
            is_coinductive: entry.is_coinductive,
            large_elimination: true,
            template: None,
            fingerprint: None,
            dependencies: Default::default(),
            bypasses: Default::default(),
        })
    };
    entry.types.iter().zip(arities).map(declare).collect()
}

fn check_constructors(door: &Door, entry: &InductiveEntry, block: &mut [Inductive]) -> Result<(), Error> {
    let arenas = Arenas::default();
    let machine = Machine::new(door, &arenas);
    let parameters = Parameters::of(&machine, entry)?;
    let paths = block[0].block.clone();
    let mut positivity = Positivity::new(&machine, &paths, &parameters.locals);
    for (ty, inductive) in entry.types.iter().zip(block.iter_mut()) {
        for (name, term) in &ty.constructors {
            if let Some(path) = eliminated_type(term, &paths) {
                return Err(Error::UnknownGlobal(path));
            }
            let checked = door.typing(&machine, |typer| typer.check_type(term, Scope::EMPTY))?;
            let fields = machine.telescope(parameters.strip(&machine, *name, checked)?)?;
            let (head, args) = (fields.conclusion.head, fields.conclusion.args);
            let count = parameters.locals.len();
            if !matches!(head, Head::Ind(path) if path == ty.path)
                || !machine.all_equal(&args[..count], &parameters.locals)?
            {
                return Err(Error::Conclusion { inductive: ty.path, constructor: *name, ty: term.clone() });
            }
            if !positivity.constructor(&fields.domains, &args[count..])? && !door.bypass_positivity() {
                return Err(Error::Positivity { inductive: ty.path, constructor: *name, ty: term.clone() });
            }
            door.typing(&machine, |typer| check_field_sorts(typer, &fields.domains, inductive))?;
            inductive.constructors.push(Constructor {
                name: *name,
                ty: term.clone(),
                field_count: fields.locals.len() as u32,
            });
        }
        inductive.large_elimination &= !inductive.sort.is_prop() || ty.constructors.len() <= 1;
    }
    for inductive in block {
        inductive.is_recursive = positivity.is_recursive;
        inductive.uniform_parameter_count = positivity.uniform_count as u32;
    }
    Ok(())
}

/// A type of the block on which `term` matches. Until its constructors are known, such a type would look empty.
fn eliminated_type(term: &Term, block: &[Path]) -> Option<Path> {
    let mut found = None;
    term.visit(|term| {
        if let Kind::Match(case) = term.kind()
            && block.contains(&case.inductive)
        {
            found = Some(case.inductive);
        }
        true
    });
    found
}

/// A type holds nothing from a higher universe than its own. A proposition may, but then eliminates only into `Prop`.
fn check_field_sorts<'a>(
    typer: &mut Typer<'_, 'a>,
    fields: &[Thunk<'a>],
    inductive: &mut Inductive,
) -> Result<(), Error> {
    for field in fields {
        let sort = typer.sort_of(field)?;
        if inductive.sort.is_prop() {
            inductive.large_elimination &= sort.is_prop();
        } else if !typer.machine.host.sort_le(sort, &inductive.sort) {
            return Err(Error::Universe { lower: sort.clone(), upper: inductive.sort.clone() });
        }
    }
    Ok(())
}
