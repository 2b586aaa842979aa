//! `Arguments`, `Opaque` and `Transparent`: the commands that change a declaration's [`Info`].

use quod_kernel::{Name, anonymous};
use quod_syntax::{ArgumentSpec, Arguments, ArgumentsFlag, BinderKind, Expr};

use super::Run;
use crate::implicit::{Inference, Marks, implicit_lists};
use crate::intern::reference;
use crate::notation::delimited_scope;
use crate::state::Locality;
use crate::{Engine, Global, Implicit, Info, Result, Unfolding, World, error, fail};

/// The names of the arguments once the command has given its own, which must agree unless it says `rename`.
fn argument_names(command: &Arguments, mut names: Vec<Name>) -> Result<Vec<Name>> {
    let lists = || std::iter::once(&command.specs).chain(&command.alternatives);
    if !command.flags.contains(&ArgumentsFlag::ExtraScopes)
        && let Some(extra) = lists().find_map(|specs| specs.get(names.len()))
    {
        return Err(error!(BadCommand, "There are only {} arguments.", names.len()).at(extra.name.span));
    }
    if command.flags.contains(&ArgumentsFlag::Assert) && command.specs.len() < names.len() {
        fail!(BadCommand, "All {} arguments must be listed.", names.len());
    }
    for (name, spec) in names.iter_mut().zip(&command.specs) {
        let Some(written) = spec.name.name else { continue };
        if *name != written && *name != anonymous() && !command.flags.contains(&ArgumentsFlag::Rename) {
            let error = error!(BadCommand, "Flag \"rename\" expected to rename {} into {}.", *name, written);
            return Err(error.at(spec.name.span));
        }
        *name = written;
    }
    Ok(names)
}

fn written_marks(specs: &[ArgumentSpec], names: &[Name]) -> Marks {
    let mark = |(spec, name): (&ArgumentSpec, &Name)| {
        (spec.kind != BinderKind::Explicit).then_some(Implicit::written(*name, spec.kind == BinderKind::Maximal))
    };
    specs.iter().zip(names).map(mark).collect()
}

/// What the command says about `simpl`, if anything.
fn written_unfolding(command: &Arguments) -> Option<Unfolding> {
    let unfolding = Unfolding {
        never: command.flags.contains(&ArgumentsFlag::SimplNever),
        no_match: command.flags.contains(&ArgumentsFlag::SimplNomatch),
        strict_arguments: (0..command.specs.len()).filter(|&position| command.specs[position].bang).collect(),
        minimum_arguments: command.slash,
    };
    (unfolding != Unfolding::default()).then_some(unfolding)
}

/// What the command does not mention stays as it was.
fn amended_info(world: &World, global: Global, command: &Arguments) -> Result<Info> {
    let (engine, context) = (Engine::new(world), world.section_context());
    let has_flag = |flag| command.flags.contains(&flag);
    let mut info = world.info(global).clone();
    let ty = engine.type_of_global(context, global)?;
    let mut declared: Vec<Name> = engine.arguments_of(context, &ty)?.0.into_iter().map(|(name, _)| name).collect();
    declared.iter_mut().zip(&info.renamed).for_each(|(name, renamed)| *name = *renamed);
    let names = argument_names(command, declared)?;

    if !command.alternatives.is_empty() {
        let lists = std::iter::once(&command.specs).chain(&command.alternatives);
        info.implicits = lists.map(|specs| written_marks(specs, &names)).collect();
    } else if command.specs.iter().any(|spec| spec.kind != BinderKind::Explicit) {
        info.implicits = implicit_lists(written_marks(&command.specs, &names));
    } else if has_flag(ArgumentsFlag::DefaultImplicits) {
        info.implicits =
            implicit_lists(engine.inferred_marks(context, &ty, Inference::new(|flag| world.flag(flag)))?);
    } else if has_flag(ArgumentsFlag::ClearImplicits) {
        info.implicits.clear();
    }
    if command.specs.iter().any(|spec| spec.scope_key.is_some()) {
        // A scope that has no key may be given by its name.
        let scope = |key: quod_syntax::Ident| {
            delimited_scope(world, key).or_else(|error| world.is_scope(key.name).then_some(key.name).ok_or(error))
        };
        let scopes = command.specs.iter().map(|spec| spec.scope_key.map(scope).transpose());
        info.scopes = scopes.collect::<Result<_>>()?;
    } else if has_flag(ArgumentsFlag::ClearScopes) {
        info.scopes = vec![None];
    }
    if let Some(unfolding) = written_unfolding(command) {
        if !matches!(global, Global::Const(_)) {
            fail!(BadCommand, "Modifiers of the behavior of the simpl tactic are relevant for constants only.");
        }
        info.unfolding = unfolding;
    }
    if command.ampersand.is_some() || has_flag(ArgumentsFlag::ClearBidirectionalityHint) {
        info.bidirectional = command.ampersand;
    }
    if has_flag(ArgumentsFlag::Rename) {
        info.renamed = names;
    }
    Ok(info)
}

impl Run<'_> {
    pub(super) fn arguments(&mut self, command: &Arguments) -> Result<()> {
        let global = reference(&self.world(), &command.name, &|_| false)?;
        let info = amended_info(&self.world(), global, command)?;
        self.state.set_info(global, &info, self.locality(Locality::Global));
        Ok(())
    }

    /// A level other than `opaque` only orders the unfoldings of conversion, which quod decides for itself.
    pub(super) fn strategy(&mut self, groups: &[(bool, Vec<Expr>)]) -> Result<()> {
        groups.iter().try_for_each(|(transparent, names)| self.transparency(*transparent, names, Locality::Global))
    }

    /// `reach` is the locality of a sentence that names none.
    pub(super) fn transparency(&mut self, transparent: bool, names: &[Expr], reach: Locality) -> Result<()> {
        for name in names {
            let world = self.world();
            let global = reference(&world, name, &|_| false)?;
            let has_body = match global {
                Global::Const(path) => world.constant(path).is_some_and(|constant| constant.body().is_some()),
                Global::Var(name) => world.section_context().get(name).is_some_and(|local| local.value.is_some()),
                Global::Ind(_) | Global::Construct(..) => {
                    return Err(error!(BadCommand, "{} is not a constant.", global).at(name.span));
                }
            };
            if transparent && !has_body {
                return Err(error!(BadCommand, "Cannot make {} transparent: it is opaque.", global).at(name.span));
            }
            let info = Info { opaque: !transparent, ..world.info(global).clone() };
            self.state.set_info(global, &info, self.written_locality().unwrap_or(reach));
        }
        Ok(())
    }
}
