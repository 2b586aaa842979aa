//! The part of a library that a bundle needs.

use quod_kernel::{Kind, Name, Path};
use rustc_hash::FxHashSet;

use super::{Bundle, Malformed, Record};

fn add_mentioned(record: &Record, paths: &mut FxHashSet<Path>) -> Result<(), Malformed> {
    for term in record.content()?.0.terms() {
        term.visit(|term| {
            paths.extend(match term.kind() {
                Kind::Const(path) | Kind::Ind(path) | Kind::Construct(path, _) => Some(*path),
                Kind::Match(case) => Some(case.inductive),
                Kind::Numeral(numeral) => Some(numeral.inductive),
                _ => None,
            });
            true
        });
    }
    Ok(())
}

impl<'a> Bundle<'a> {
    /// Puts before this bundle the units of `library` that are beneath it, with only the records that it rests on.
    /// A unit that is left empty stays, since its universe levels may be mentioned.
    pub fn with_library(self, library: Bundle<'a>) -> Result<Bundle<'a>, Malformed> {
        let mut needed = FxHashSet::default();
        self.records().try_for_each(|record| add_mentioned(record, &mut needed))?;
        let mut imported: FxHashSet<Name> = self.units.iter().flat_map(|unit| &unit.imports).copied().collect();
        self.units.iter().for_each(|unit| _ = imported.remove(&unit.name));
        // Everything comes after what it mentions, so one pass backwards finds it all.
        let mut units = Vec::new();
        for mut unit in library.units.into_iter().rev() {
            if !imported.contains(&unit.name) {
                continue;
            }
            imported.extend(&unit.imports);
            for record in std::mem::take(&mut unit.records).into_iter().rev() {
                if record.members.iter().any(|member| needed.contains(&member.path)) {
                    add_mentioned(&record, &mut needed)?;
                    unit.records.push(record);
                }
            }
            unit.records.reverse();
            units.push(unit);
        }
        units.reverse();
        units.extend(self.units);
        Ok(Bundle { units })
    }
}
