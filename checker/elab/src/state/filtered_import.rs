//! Imports that are limited to some names, as in `Import M(a, t(..))`, or to some categories of effects.

use quod_kernel::Name;
use quod_syntax::{ImportCategory, ImportKind, Qualid};

use super::module::Part;
use super::names::Depth;
use super::registry::Registration;
use super::{Locality, Namespace, Object, Referent, State, Target};

use crate::{Error, Global, Result, error};

fn category(object: &Object) -> Option<ImportCategory> {
    Some(match object {
        _ if object.prints_abbreviation() => return None,
        Object::Notation(_) | Object::NotationRule(_) | Object::CustomEntry(_) => ImportCategory::Notations,
        Object::Flag(..) | Object::Setting(..) => ImportCategory::Options,
        Object::TacticNotation(..) => ImportCategory::TacticNotations,
        Object::Hints(..) | Object::Registration(Registration::Rewrite(..)) => ImportCategory::Hints,
        Object::Registration(Registration::Coercion(_)) => ImportCategory::Coercions,
        Object::Registration(Registration::Canonical(_)) => ImportCategory::Canonicals,
        _ => return None,
    })
}

fn reach(kind: ImportKind) -> Locality {
    if kind == ImportKind::Export { Locality::Export } else { Locality::Local }
}

impl State {
    /// Imports the `listed` categories alone, or unless they `are_kept` all but them. Names belong to none.
    pub(crate) fn import_categories(
        &mut self,
        kind: ImportKind,
        module: Name,
        (are_kept, listed): &(bool, Vec<ImportCategory>),
    ) -> Result<()> {
        if kind == ImportKind::Export && !are_kept {
            return Err(Error::unsupported("`Export` of all but some categories"));
        }
        self.for_each_imported(&[module], |state, owner, part| match part {
            Part::Object(object) if category(object).is_some_and(|it| listed.contains(&it)) == *are_kept => {
                state.add(object.clone(), reach(kind));
            }
            _ if *are_kept => {}
            _ => state.show_part(owner, part, Depth::Exactly(0)),
        });
        Ok(())
    }

    /// Imports one term of `module`, and `with_companions` the constructors and induction principles of a type.
    pub(crate) fn import_name(
        &mut self,
        kind: ImportKind,
        module: Name,
        name: &Qualid,
        with_companions: bool,
    ) -> Result<()> {
        let qualifier = name.qualifier.map_or(module, |inner| super::frame::join(module, inner));
        let depth = name.qualifier.map_or(0, |inner| inner.split('.').count());
        let find = |base: Name| Some((base, self.tables.names.lookup(Namespace::Term, &qualifier, base)?.0));
        let missing = || error!(UnknownName, "Cannot find name {} in module {}.", name.to_string(), module);
        let mut found = vec![find(name.base).ok_or_else(|| missing().at(name.span))?];
        if let (Target::Term(Referent::Global(Global::Ind(path))), true) = (found[0].1, with_companions) {
            let constructors = self.env.inductive(path).into_iter().flat_map(|it| it.constructors()).map(|it| it.name);
            let principles = ["rect", "ind", "rec"].map(|suffix| Name::from(&format!("{}_{suffix}", name.base)));
            found.extend(constructors.chain(principles).filter_map(find));
        }
        for (base, target) in found {
            self.add(Object::Name { qualifier, base, target, depth }, reach(kind));
        }
        Ok(())
    }
}
