//! What follows the leading words of the small commands, most of which tune the state.

use crate::parser::{Parsed, Parser};
use crate::{Command, Hint, Ident, InversionForm, OptionTable, OptionValue};

impl Parser<'_> {
    pub(super) fn try_option_table(&mut self) -> Option<OptionTable> {
        const TABLES: [([&str; 2], OptionTable); 6] = [
            (["Printing", "Let"], OptionTable::PrintingLet),
            (["Printing", "If"], OptionTable::PrintingIf),
            (["Printing", "Record"], OptionTable::PrintingRecord),
            (["Printing", "Constructor"], OptionTable::PrintingConstructor),
            (["Printing", "Coercion"], OptionTable::PrintingCoercion),
            (["Search", "Blacklist"], OptionTable::SearchBlacklist),
        ];
        TABLES.into_iter().find(|(words, _)| self.eat_all(words)).map(|(_, table)| table)
    }

    /// The leading words end with the first word of the table's name.
    pub(super) fn table_entries(&mut self, is_added: bool) -> Parsed<Command> {
        self.position -= 1;
        let table = self.try_option_table();
        let table = self.required("the name of a table", table)?;
        Ok(Command::TableEntries { table, is_added, entries: self.many(Self::try_global)? })
    }

    pub(super) fn strategy(&mut self) -> Parsed<Command> {
        let groups = self.many(|parser| {
            let is_opaque = parser.eat("opaque");
            if !(is_opaque || parser.eat("expand") || parser.eat("transparent") || parser.try_integer().is_some()) {
                return Ok(None);
            }
            parser.expect("[")?;
            Ok(Some((!is_opaque, parser.until("]", |parser| parser.many(Self::try_global))?)))
        })?;
        self.non_empty("a level", groups).map(Command::Strategy)
    }

    pub(super) fn declared_reduction(&mut self) -> Parsed<Command> {
        Ok(Command::DeclareReduction(self.until(":=", Self::ident)?, self.reduction()?))
    }

    pub(super) fn universes(&mut self) -> Parsed<Command> {
        let names = self.each(Self::try_ident);
        self.non_empty("a name", names).map(Command::Universes)
    }

    pub(super) fn constraints(&mut self) -> Parsed<Command> {
        let constraints = self.separated(",", |parser| {
            let (lower, _) = parser.universe_level()?;
            let relation = ["<", "<=", "="].into_iter().find(|relation| parser.eat(relation));
            let (relation, (upper, _)) = (parser.required("`<`, `<=` or `=`", relation)?, parser.universe_level()?);
            let converse = (relation == "=").then(|| (upper.clone(), false, lower.clone()));
            Ok(Vec::from_iter([(lower, relation == "<", upper)].into_iter().chain(converse)))
        })?;
        Ok(Command::Constraints(constraints.concat()))
    }

    /// `Typeclasses eauto := debug (dfs) 5`, which sets an option.
    pub(super) fn search_strategy(&mut self) -> Parsed<Command> {
        self.expect(":=")?;
        self.eat("debug");
        if self.eat("bfs") || self.eat_all(&["(", "bfs", ")"]) {
            return Ok(Command::SetOption { name: "Typeclasses Iterative Deepening".into(), value: OptionValue::On });
        }
        let _ = self.eat("dfs") || self.eat_all(&["(", "dfs", ")"]);
        let value = self.try_natural().map_or(OptionValue::Off, |depth| OptionValue::Integer(depth.into()));
        Ok(Command::SetOption { name: "Typeclasses Depth".into(), value })
    }

    pub(super) fn collection(&mut self) -> Parsed<Command> {
        Ok(Command::Collection(self.until(":=", Self::ident)?, self.section_subset()?))
    }

    pub(super) fn default_transparency(&mut self, of_variables: bool) -> Parsed<Command> {
        let transparent = self.eat("Transparent");
        if !transparent {
            self.expect("Opaque")?;
        }
        let databases: Vec<Ident> = if self.eat(":") { self.each(Self::try_ident) } else { Vec::new() };
        Ok(Command::Hint { hint: Hint::DefaultTransparency { of_variables, transparent }, databases })
    }

    pub(super) fn derived_inversion(&mut self, form: InversionForm) -> Parsed<Command> {
        let (name, statement) = (self.until("with", Self::ident)?, self.constr()?);
        Ok(Command::DeriveInversion { name, form, statement, sort: self.after("Sort", Self::constr)? })
    }

    pub(super) fn equality_scheme(&mut self, decides: bool) -> Parsed<Command> {
        self.expect("for")?;
        Ok(Command::EqualityScheme { inductive: self.qualid()?, decides })
    }
}
