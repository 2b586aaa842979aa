//! One kernel match: its branches, its motive, and the later columns that it has to generalise.

use quod_kernel::{Kind, Match, Name, Path, Term, anonymous};
use quod_syntax::Span;

use super::tree::{Cell, Column, FieldNames, Item, Problem, Row, Tree, preferred_name};
use crate::glob::Pattern;
use crate::naming::placeholder;
use crate::pretype::{Opened, Pretyper, Typed};
use crate::reduce::Flags;
use crate::{Global, InductiveType, Local, Result, error, fail, naming};

/// The column that is being split, and what depends on it.
struct Split<'a, 'g, 'w> {
    problem: &'a Problem<'g>,
    column: &'a Column<'g>,
    family: InductiveType<'w>,
    /// The later columns, all variables, whose types mention the matched variable, an index or one another.
    dependents: Vec<Local>,
}

struct Branch {
    fields: Vec<Opened>,
    /// The dependents, at the types that they have in this branch.
    dependents: Vec<Opened>,
    body: Term,
}

fn variable_name(term: &Term) -> Option<Name> {
    match term.kind() {
        Kind::Var(name) => Some(*name),
        _ => None,
    }
}

/// Whether `name` occurs in `term` other than in the instance of an evar.
fn depends_on(term: &Term, name: Name) -> bool {
    let mut found = false;
    term.visit(|subterm| {
        found |= variable_name(subterm) == Some(name);
        !found && subterm.may_mention_var(name) && !matches!(subterm.kind(), Kind::Evar(..))
    });
    found
}

/// The pattern for the binder that follows `earlier`. Patterns for the `let`s are there if there are more patterns
/// than `assumptions`.
pub(super) fn pattern_after<'g>(
    patterns: &'g [Pattern],
    assumptions: usize,
    earlier: &[Opened],
    is_defined: bool,
) -> Option<&'g Pattern> {
    match patterns.len() > assumptions {
        true => patterns.get(earlier.len()),
        false if is_defined => None,
        false => patterns.get(earlier.iter().filter(|binder| binder.local.value.is_none()).count()),
    }
}

impl<'g> Split<'_, 'g, '_> {
    /// The indices, then the matched term.
    fn matched(&self) -> impl Iterator<Item = &Term> {
        self.family.indices.iter().chain([&self.column.typed.term])
    }

    /// The rest of the problem, without rows, where the indices and the matched term are `values`.
    /// `reopen` makes the variable for a dependent at its new type.
    fn at(&self, values: &[Term], mut reopen: impl FnMut(Name, Term) -> Opened) -> (Problem<'g>, Vec<Opened>) {
        let matched = self.matched().zip(values);
        let mut changes: Vec<(Name, Term)> =
            matched.filter_map(|(term, value)| Some((variable_name(term)?, value.clone()))).collect();
        let mut reopened = Vec::with_capacity(self.dependents.len());
        for dependent in &self.dependents {
            let opened = reopen(dependent.name, dependent.ty.substitute_vars(&changes));
            changes.push((dependent.name, opened.local.var()));
            reopened.push(opened);
        }
        let change = |typed: &Typed| Typed {
            term: typed.term.substitute_vars(&changes),
            ty: typed.ty.substitute_vars(&changes),
        };
        let items = self.problem.items.iter().map(|item| match item {
            Item::Column(column)
                if changes.iter().any(|(name, _)| variable_name(&column.typed.term) == Some(*name)) =>
            {
                let slots = column.slots.iter().map(|(slot, value)| (*slot, value.substitute_vars(&changes)));
                Item::Column(Column { typed: change(&column.typed), slots: slots.collect(), ..*column })
            }
            Item::Column(_) => item.clone(),
            Item::Split { original, expanded } => {
                Item::Split { original: original.clone(), expanded: change(expanded) }
            }
        });
        let predicate = &self.problem.predicate;
        let predicate = if !self.column.is_field {
            let slots = self.column.slots.iter().zip(values).map(|((slot, _), value)| (*slot, value.clone()));
            predicate.substitute_vars(&slots.collect::<Vec<_>>())
        } else if (variable_name(&self.column.typed.term).into_iter())
            .chain(self.dependents.iter().map(|dependent| dependent.name))
            .any(|name| depends_on(predicate, name))
        {
            predicate.substitute_vars(&changes)
        } else {
            predicate.clone()
        };
        let decisions = self.problem.decisions.clone();
        (Problem { items: items.collect(), rows: Vec::new(), predicate, decisions }, reopened)
    }

    /// Forgets the dependents that neither a branch nor the predicate uses.
    fn keep_used_dependents(&mut self, branches: &mut [Branch]) {
        for position in (0..self.dependents.len()).rev() {
            let name = self.dependents[position].name;
            let predicate = &self.problem.predicate;
            let mut columns = self.problem.columns().filter(|column| variable_name(&column.typed.term) == Some(name));
            let is_used =
                branches.iter().any(|branch| branch.body.mentions_var(branch.dependents[position].local.name))
                    || self.dependents[position + 1..].iter().any(|later| depends_on(&later.ty, name))
                    || columns.any(|column| match column.is_field {
                        true => depends_on(predicate, name),
                        false => column.slots.iter().any(|(slot, _)| predicate.mentions_var(*slot)),
                    });
            if !is_used {
                self.dependents.remove(position);
                branches.iter_mut().for_each(|branch| drop(branch.dependents.remove(position)));
            }
        }
    }
}

impl<'w> Pretyper<'_, 'w> {
    pub(super) fn split<'g>(
        &mut self,
        tree: &mut Tree<'g>,
        problem: &Problem<'g>,
        column: &Column<'g>,
        cells: &[Cell<'g>],
    ) -> Result<Term> {
        self.engine.world.check_interrupt()?;
        let patterns = cells.iter().filter_map(|cell| Some((cell.constructor?.0, cell.span)));
        let family = self.family_of_patterns(&column.typed, patterns)?;
        let mut split = Split { problem, column, family, dependents: Vec::new() };
        split.dependents = self.dependents(&split);
        let inductive = split.family.inductive;
        let branches = (0..inductive.constructors().len())
            .map(|constructor| self.scoped(|this| this.branch(tree, &split, cells, constructor)));
        let mut branches = branches.collect::<Result<Vec<Branch>>>()?;
        self.check_elimination(&split)?;
        split.keep_used_dependents(&mut branches);
        let branches = branches.into_iter().map(|mut branch| {
            branch.fields.append(&mut branch.dependents);
            self.close(&branch.fields, &branch.body, Term::lambda)
        });
        let branches = branches.collect();
        let motive = self.motive(&split)?;
        let case = Match { inductive: inductive.path(), motive, scrutinee: column.typed.term.clone(), branches };
        Ok(Term::app(Term::case(case), split.dependents.iter().map(Local::var)))
    }

    /// The inductive type of `matched`, to which all its constructor patterns, given by their types, must belong.
    pub(super) fn family_of_patterns(
        &mut self,
        matched: &Typed,
        patterns: impl Iterator<Item = (Path, Span)>,
    ) -> Result<InductiveType<'w>> {
        let mut patterns = patterns.peekable();
        let family = self.family(matched, patterns.peek().map(|(inductive, _)| *inductive))?;
        let family = family.ok_or_else(|| self.not_inductive(matched))?;
        let actual = family.inductive.path();
        match patterns.find(|(inductive, _)| *inductive != actual) {
            Some((foreign, span)) => Err(error!(
                BadMatch,
                "Found a constructor of inductive type {} while a constructor of {} is expected.",
                Global::Ind(foreign),
                Global::Ind(actual)
            )
            .at(span)),
            None => Ok(family),
        }
    }

    fn dependents(&self, split: &Split) -> Vec<Local> {
        let mut changing: Vec<Name> = split.matched().filter_map(variable_name).collect();
        let mut dependents = Vec::new();
        for column in split.problem.columns() {
            let Some(name) = variable_name(&column.typed.term).filter(|name| !changing.contains(name)) else {
                continue;
            };
            let ty = self.engine.instantiate(&column.typed.ty);
            if changing.iter().any(|changed| depends_on(&ty, *changed)) {
                changing.push(name);
                dependents.push(Local::assume(name, ty));
            }
        }
        dependents
    }

    fn branch<'g>(
        &mut self,
        tree: &mut Tree<'g>,
        split: &Split<'_, 'g, 'w>,
        cells: &[Cell<'g>],
        index: usize,
    ) -> Result<Branch> {
        let Split { problem, column, family, .. } = split;
        let is_selected =
            |cell: &Cell| cell.constructor.is_none_or(|(_, constructor, _)| *constructor as usize == index);
        let selected: Vec<(&Row, &Cell)> =
            problem.rows.iter().zip(cells).filter(|(_, cell)| is_selected(cell)).collect();
        let (fields, conclusion) = self.open_fields(tree, family, index, &selected)?;
        let term = Term::app(family.constructor(index), Opened::arguments(&fields));
        let mut values = match family.indices.is_empty() {
            true => Vec::new(),
            false => self.engine.as_inductive(self.context(), &conclusion)?.map_or(Vec::new(), |found| found.indices),
        };
        let expanded = Typed { term: term.clone(), ty: family.at(values.iter().cloned()) };
        values.push(term);
        let (mut rest, dependents) = split.at(&values, |name, ty| self.open(name, ty, None));

        self.rebind_dependents(&rest, &dependents);

        let constructor = Global::Construct(family.inductive.path(), index as u32);
        let numbers = rest.decisions.choose(column.number, constructor, fields.len());
        let is_named = selected.iter().any(|(_, cell)| cell.alias != anonymous());
        rest.items.extend(is_named.then(|| Item::Split { original: column.typed.clone(), expanded }));
        rest.items.extend(numbers.zip(&fields).rev().map(|(number, field)| {
            Item::Column(Column { number, typed: field.typed(), slots: Vec::new(), is_field: true, source: None })
        }));
        let count = family.inductive.constructors()[index].field_count as usize;
        for (row, cell) in selected {
            let patterns = cell.constructor.map_or(&[][..], |(_, _, patterns)| patterns);
            if cell.constructor.is_some() && patterns.len() != count && patterns.len() != fields.len() {
                let error = error!(BadMatch, "The constructor {} expects {} arguments.", constructor, count);
                return Err(error.at(cell.span));
            }
            let mut row = row.clone();
            row.cells.extend(is_named.then(|| Cell::variable(cell.alias)));
            row.cells.extend(fields.iter().enumerate().rev().map(|(position, field)| {
                let pattern = pattern_after(patterns, count, &fields[..position], field.local.value.is_some());
                pattern.map_or(Cell::variable(anonymous()), Cell::of)
            }));
            rest.rows.push(row);
        }
        let body = self.compile(tree, rest)?;
        Ok(Branch { fields, dependents, body: self.engine.instantiate(&body) })
    }

    /// A matched variable that has been generalised is meant at its new type, even where no pattern names it.
    fn rebind_dependents(&mut self, problem: &Problem, dependents: &[Opened]) {
        for column in problem.columns() {
            if let Some(name) = column.source.and_then(|source| source.term.as_var())
                && dependents.iter().any(|dependent| dependent.local.var() == column.typed.term)
            {
                self.bind(name, column.typed.clone());
            }
        }
    }

    /// Opens the fields of a constructor under the names that `rows` give them, and gives its conclusion.
    fn open_fields(
        &mut self,
        tree: &Tree,
        family: &InductiveType,
        index: usize,
        rows: &[(&Row, &Cell)],
    ) -> Result<(Vec<Opened>, Term)> {
        let count = family.inductive.constructors()[index].field_count as usize;
        let has_redexes = family.parameters.iter().any(|parameter| matches!(parameter.kind(), Kind::Lambda(..)));
        self.open_products(&family.constructor_type(index), count, |this, earlier, declared, mut ty, value| {
            if has_redexes {
                ty = this.engine.normalize(this.context(), &ty, Flags::BETA_IOTA)?;
            }
            let patterns = rows.iter().filter_map(|(_, cell)| {
                pattern_after(&cell.constructor?.2, count, earlier, value.is_some()).map(|pattern| pattern.alias)
            });
            let name = match preferred_name(patterns) {
                Some(name) => this.binder_name(name),
                None if tree.names == FieldNames::AsWritten => anonymous(),
                None => naming::fresh(this.engine.name_or_initial(declared, &ty), |name| {
                    this.scope.has_local(name) || rows.iter().any(|(row, _)| tree.arm_binds(row.arm, name))
                }),
            };
            let shown = naming::is_placeholder(name).then(|| this.engine.name_or_initial(declared, &ty));
            let opened = this.open(name, ty, value);
            Ok(Opened { shown: shown.unwrap_or(opened.shown), ..opened })
        })
    }

    fn motive(&mut self, split: &Split) -> Result<Term> {
        let Split { column, family, .. } = split;
        let count = family.indices.len();
        let written =
            column.source.and_then(|source| source.indices.as_ref()).map_or(&[][..], |(_, patterns)| patterns);
        let mut opened_count = 0;
        let mut open = |shown, ty, value| {
            opened_count += 1;
            Opened { shown, local: Local::new(placeholder("motive", opened_count), ty, value) }
        };
        let mut binders = Vec::new();
        if count > 0 {
            (binders, _) = self.open_products(&family.arity(), count, |this, earlier, declared, ty, value| {
                let alias = pattern_after(written, count, earlier, value.is_some()).map(|pattern| pattern.alias);
                let shown =
                    preferred_name(alias.into_iter()).unwrap_or_else(|| this.engine.name_or_initial(declared, &ty));
                Ok(open(shown, ty, value))
            })?;
        }
        let mut matched = open(anonymous(), family.at(Opened::arguments(&binders)), None);
        let values: Vec<Term> = Opened::arguments(&binders).chain([matched.local.var()]).collect();
        let (rest, dependents) = split.at(&values, |name, ty| open(name, ty, None));
        let result = self.close(&dependents, &rest.result_type(), Term::pi);
        if result.mentions_var(matched.local.name) {
            let names = variable_name(&column.typed.term).into_iter().chain(column.source.map(|source| source.alias));
            matched.shown = preferred_name(names).unwrap_or_else(|| "x".into());
        }
        binders.push(matched);
        Ok(self.close(&binders, &result, Term::lambda))
    }

    fn check_elimination(&self, split: &Split) -> Result<()> {
        let inductive = split.family.inductive;
        if inductive.large_elimination() {
            return Ok(());
        }
        let ty = self.engine.instantiate(&split.problem.result_type().substitute_vars(&split.column.slots));
        let mut conclusion = &ty;
        while let Kind::Pi(_, _, codomain) = conclusion.kind() {
            conclusion = codomain;
        }
        if matches!(conclusion.head().kind(), Kind::Evar(..)) {
            return Ok(());
        }
        let sort = self.engine.sort_of(self.context(), &ty)?;
        if !sort.is_prop() {
            fail!(
                BadMatch,
                "Incorrect elimination of \"{}\" in the inductive type \"{}\": the return type has sort \"{}\" while it \
                 should be \"Prop\", because proofs can be eliminated only to build proofs.",
                &split.column.typed.term,
                Global::Ind(inductive.path()),
                Term::sort(sort)
            );
        }
        Ok(())
    }
}
