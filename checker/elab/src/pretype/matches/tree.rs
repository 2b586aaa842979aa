//! From rows of patterns to a tree of matches. Columns are taken from left to right, the fields of a constructor
//! before the columns to its right, and a column is split if any row has a constructor in it.

use quod_kernel::{EvarId, Kind, Name, Path, Term, anonymous, with_stack};
use quod_syntax::Span;

use super::coverage::{Coverage, Decisions};
use crate::glob::{Pattern, Scrutinee};
use crate::pretype::{Pretyper, Typed};
use crate::reduce::Flags;
use crate::{Code, Context, EvarRole, Glob, Result, fail};

/// The unit that defines `IDProp`, the type of an impossible branch, and its proof `idProp`.
const DATATYPES: &str = "Coq.Init.Datatypes";

/// What an arm returns.
pub(super) enum Body<'g> {
    Source(&'g Glob),
    /// A return clause.
    ReturnClause(&'g Glob),
    /// A type in which the pattern variables stand as `Var`s. It may be ill typed.
    Template(Term),
    /// The type of a branch that cannot be taken: an evar of this context.
    Impossible(Context),
}

/// How a field that no pattern names is called.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FieldNames {
    /// After the constructor's binder, or else after its type.
    Generated,
    AsWritten,
}

/// What all branches of one match share.
pub(super) struct Tree<'g> {
    arms: Vec<(&'g [Pattern], Body<'g>)>,
    /// For each arm, the names that its patterns bind.
    variables: Vec<Vec<Name>>,
    pub names: FieldNames,
    /// The evars that stand for the types of impossible branches.
    pub impossible: Vec<EvarId>,
    pub coverage: Coverage,
    /// Whether a pattern variable stands for the constructor and the fields even of a matched variable.
    pub expands_aliases: bool,
}

impl<'g> Tree<'g> {
    pub fn new(
        arms: impl IntoIterator<Item = (&'g [Pattern], Body<'g>)>,
        names: FieldNames,
        impossible: Vec<EvarId>,
    ) -> Tree<'g> {
        let arms: Vec<_> = arms.into_iter().collect();
        let coverage = Coverage { reached: vec![false; arms.len()], missing: Vec::new() };
        let mut variables = vec![Vec::new(); arms.len()];
        for ((patterns, _), bound) in arms.iter().zip(&mut variables) {
            let mut note = |part: &Pattern| bound.extend(preferred_name(std::iter::once(part.alias)));
            patterns.iter().for_each(|pattern| pattern.for_each(&mut note));
        }
        Tree { arms, variables, names, impossible, coverage, expands_aliases: false }
    }

    /// Whether a pattern of this arm binds `name`.
    pub fn arm_binds(&self, arm: usize, name: Name) -> bool {
        self.variables[arm].contains(&name)
    }
}

/// A term that is still to be matched.
#[derive(Clone)]
pub(super) struct Column<'g> {
    pub number: usize,
    pub typed: Typed,
    /// The placeholders by which the predicate refers to the indices and then to the term, with what they are now.
    pub slots: Vec<(Name, Term)>,
    /// The predicate refers to a field by its own variable.
    pub is_field: bool,
    /// The `as` and `in` clauses, which name the binders of the motive.
    pub source: Option<&'g Scrutinee>,
}

impl<'g> Column<'g> {
    pub fn scrutinee(typed: Typed, slots: Vec<(Name, Term)>, source: Option<&'g Scrutinee>) -> Column<'g> {
        Column { number: 0, typed, slots, is_field: false, source }
    }
}

#[derive(Clone)]
pub(super) enum Item<'g> {
    Column(Column<'g>),
    /// A term that has been split, waiting behind its fields for the variables that name it whole.
    Split {
        original: Typed,
        expanded: Typed,
    },
}

/// The pattern of one row for one item.
#[derive(Clone, Copy)]
pub(super) struct Cell<'g> {
    pub alias: Name,
    pub constructor: Option<&'g (Path, u32, Vec<Pattern>)>,
    pub span: Span,
}

impl<'g> Cell<'g> {
    pub fn of(pattern: &'g Pattern) -> Cell<'g> {
        Cell { alias: pattern.alias, constructor: pattern.constructor.as_ref(), span: pattern.span }
    }

    pub fn variable(alias: Name) -> Cell<'g> {
        Cell { alias, constructor: None, span: Span::default() }
    }
}

#[derive(Clone)]
pub(super) struct Row<'g> {
    pub arm: usize,
    /// One for each item, the next one last.
    pub cells: Vec<Cell<'g>>,
    pub bindings: Vec<(Name, Typed)>,
}

#[derive(Clone)]
pub(super) struct Problem<'g> {
    /// The next one last.
    pub items: Vec<Item<'g>>,
    pub rows: Vec<Row<'g>>,
    /// The type of the result, with the slots of the columns in it.
    pub predicate: Term,
    pub decisions: Decisions,
}

impl<'g> Problem<'g> {
    /// The next one first.
    pub fn columns(&self) -> impl Iterator<Item = &Column<'g>> {
        self.items.iter().rev().filter_map(|item| match item {
            Item::Column(column) => Some(column),
            Item::Split { .. } => None,
        })
    }

    /// The predicate at the columns as they stand.
    pub fn result_type(&self) -> Term {
        let slots: Vec<(Name, Term)> = self.columns().flat_map(|column| column.slots.iter().cloned()).collect();
        self.predicate.substitute_vars(&slots)
    }

    fn bind(&mut self, cells: &[Cell], typed: &Typed) {
        for (row, cell) in self.rows.iter_mut().zip(cells).filter(|(_, cell)| cell.alias != anonymous()) {
            row.bindings.push((cell.alias, typed.clone()));
        }
    }

    fn pop(&mut self) -> Option<(Item<'g>, Vec<Cell<'g>>)> {
        Some((self.items.pop()?, self.rows.iter_mut().filter_map(|row| row.cells.pop()).collect()))
    }
}

/// Of the names that several rows give to one term, the lowest row's is taken.
pub(super) fn preferred_name(names: impl Iterator<Item = Name>) -> Option<Name> {
    names.filter(|name| *name != anonymous()).last()
}

fn occurs_twice(term: &Term, name: Name) -> bool {
    let mut count = 0;
    term.visit(|subterm| {
        count += usize::from(matches!(subterm.kind(), Kind::Var(other) if *other == name));
        count < 2 && subterm.may_mention_var(name)
    });
    count >= 2
}

impl Pretyper<'_, '_> {
    pub(super) fn build_tree<'g>(
        &mut self,
        tree: &mut Tree<'g>,
        columns: Vec<Column<'g>>,
        predicate: Term,
    ) -> Result<Term> {
        let decisions = Decisions::new(columns.len());
        let items =
            columns.into_iter().enumerate().rev().map(|(number, column)| Item::Column(Column { number, ..column }));
        let rows = tree.arms.iter().enumerate().map(|(arm, (patterns, _))| Row {
            arm,
            cells: patterns.iter().rev().map(Cell::of).collect(),
            bindings: Vec::new(),
        });
        let mut problem = Problem { items: items.collect(), rows: rows.collect(), predicate, decisions };
        if problem.rows.is_empty()
            && let Some((Item::Column(column), cells)) = problem.pop()
        {
            return self.split(tree, &problem, &column, &cells);
        }
        self.compile(tree, problem)
    }

    pub(super) fn compile<'g>(&mut self, tree: &mut Tree<'g>, mut problem: Problem<'g>) -> Result<Term> {
        if problem.rows.is_empty() {
            return self.omitted_branch(tree, &problem);
        }
        // A row that cannot fail hides those below it, so their patterns cause no split. This decides what
        // reduces: with `| O, _ => a | _, O => b`, the branch for `O` does not look at the second term.
        if problem.rows[0].cells.iter().all(|cell| self.is_irrefutable(cell)) {
            problem.rows.truncate(1);
        }
        while let Some((item, cells)) = problem.pop() {
            match item {
                Item::Column(column) if cells.iter().any(|cell| cell.constructor.is_some()) => {
                    return with_stack(|| self.split(tree, &problem, &column, &cells));
                }
                Item::Column(column) => {
                    problem.bind(&cells, &column.typed);
                    problem.predicate = problem.predicate.substitute_vars(&column.slots);
                }
                Item::Split { original, expanded } => {
                    if let Some(name) = preferred_name(cells.iter().map(|cell| cell.alias)) {
                        return with_stack(|| self.name_split(tree, problem, &cells, name, [original, expanded]));
                    }
                }
            }
        }
        self.scoped(|this| this.leaf(tree, &problem.rows[0], &problem.predicate))
    }

    /// Whether the pattern consists of variables and of constructors that are the only ones of their types.
    fn is_irrefutable(&self, cell: &Cell) -> bool {
        cell.constructor.is_none_or(|(path, _, fields)| {
            self.engine.world.inductive(*path).is_some_and(|inductive| inductive.constructors().len() == 1)
                && fields.iter().all(|field| with_stack(|| self.is_irrefutable(&Cell::of(field))))
        })
    }

    /// A pattern variable stands for a matched variable itself, but for any other term by its constructor and
    /// fields, so that the term is not computed again. The other reading is the fallback.
    fn name_split<'g>(
        &mut self,
        tree: &mut Tree<'g>,
        problem: Problem<'g>,
        cells: &[Cell],
        name: Name,
        [original, expanded]: [Typed; 2],
    ) -> Result<Term> {
        let is_variable = matches!(original.term.kind(), Kind::Var(_)) && !tree.expands_aliases;
        let (first, second) = if is_variable { (original, expanded) } else { (expanded, original) };
        let (missing, waiting) = (tree.coverage.missing.len(), self.engine.stuck_equations()?);
        let mut read = |this: &mut Self, alias: &Typed, may_wait: bool| {
            tree.coverage.missing.truncate(missing);
            this.attempt(|this| {
                let term = this.with_alias(tree, problem.clone(), cells, name, alias.clone())?;
                if !may_wait && this.engine.stuck_equations()? > waiting {
                    fail!(BadMatch, "The reading of {} leaves an equation unsolved.", name);
                }
                Ok(term)
            })
        };
        // A reading that leaves an equation stuck is the last resort.
        let error = match read(self, &first, false)? {
            Ok(term) => return Ok(term),
            Err(error) => error,
        };
        let was_stuck = error.code == Code::BadMatch && error.span.is_none();
        match read(self, &second, !was_stuck)? {
            Err(_) if was_stuck => read(self, &first, true)?,
            outcome => outcome.map_err(|_| error),
        }
    }

    /// A compound alias becomes a `let` if it is used more than once.
    fn with_alias<'g>(
        &mut self,
        tree: &mut Tree<'g>,
        mut problem: Problem<'g>,
        cells: &[Cell],
        name: Name,
        alias: Typed,
    ) -> Result<Term> {
        if matches!(alias.term.kind(), Kind::Var(_)) {
            problem.bind(cells, &alias);
            return self.compile(tree, problem);
        }
        let opened = self.open(self.binder_name(name), alias.ty, Some(alias.term.clone()));
        problem.bind(cells, &opened.typed());
        let body = self.compile(tree, problem)?;
        let body = self.engine.instantiate(&body);
        Ok(match occurs_twice(&body, opened.local.name) {
            true => self.close(&[opened], &body, Term::lambda),
            false => body.substitute_vars(&[(opened.local.name, alias.term)]),
        })
    }

    fn leaf(&mut self, tree: &mut Tree, row: &Row, predicate: &Term) -> Result<Term> {
        tree.coverage.reached[row.arm] = true;
        for (name, typed) in &row.bindings {
            self.bind(*name, typed.clone());
        }
        match &tree.arms[row.arm].1 {
            Body::Source(glob) => {
                let ty = self.contract(predicate)?;
                self.check(glob, &ty)
            }
            Body::ReturnClause(glob) => {
                let (ty, sort) = self.elaborate_type(glob)?;
                if let Kind::Evar(evar, _) = self.engine.evars.resolve_head(predicate).kind() {
                    self.engine.evars.assign(*evar, Term::sort(sort));
                }
                Ok(ty)
            }
            Body::Template(template) => {
                let values: Vec<_> = row.bindings.iter().map(|(name, typed)| (*name, typed.term.clone())).collect();
                let ty = template.substitute_vars(&values);
                if !ty.same(template) {
                    self.engine.check(self.context(), &ty)?;
                }
                Ok(ty)
            }
            Body::Impossible(context) => {
                let evar = self.engine.evars.create(context, predicate.clone(), EvarRole::Internal, Span::default());
                tree.impossible.push(evar);
                Ok(self.engine.evars.term(evar))
            }
        }
    }

    /// Contracts the redexes at the head of an instance of a predicate.
    pub(super) fn contract(&self, ty: &Term) -> Result<Term> {
        match ty.head().kind() {
            Kind::Match(_) | Kind::Lambda(..) => self.engine.whnf_with(self.context(), ty, Flags::BETA_IOTA),
            _ => Ok(ty.clone()),
        }
    }

    /// A branch that no arm covers. Unless it is impossible, it is recorded, and a hole lets the search go on.
    fn omitted_branch(&mut self, tree: &mut Tree, problem: &Problem) -> Result<Term> {
        let ty = self.engine.evars.resolve_head(&self.contract(&problem.result_type())?);
        let is_impossible = match ty.kind() {
            Kind::Evar(evar, _) if tree.impossible.contains(evar) => {
                self.settle_impossible(*evar);
                true
            }
            Kind::Const(path) => !tree.impossible.is_empty() && *path == Path::new(DATATYPES, "IDProp"),
            _ => false,
        };
        if !is_impossible {
            tree.coverage.missing.push(problem.decisions.patterns(self.engine.world));
            return Ok(self.engine.evars.fresh(&self.scope.context, ty, EvarRole::Internal));
        }
        let proof = Path::new(DATATYPES, "idProp");
        if self.engine.world.constant(proof).is_none() {
            fail!(BadMatch, "An impossible branch can be left out only once {} is loaded.", DATATYPES);
        }
        Ok(Term::constant(proof))
    }

    /// Gives an impossible branch its default type, unless an arm has given it another.
    pub(super) fn settle_impossible(&mut self, evar: EvarId) {
        if !self.engine.evars.is_assigned(evar) {
            self.engine.evars.assign(evar, Term::constant(Path::new(DATATYPES, "IDProp")));
        }
    }
}
