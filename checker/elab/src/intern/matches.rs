//! Matches and their patterns.
//!
//! A pattern is first read as a term, so that it has the notations, scopes and implicit arguments of terms. There,
//! `p as x` and `p | q` are applications of the variables `as` and `|`, which no script can name.

use quod_kernel::{Kind, Name, Path, Term, anonymous, with_stack};
use quod_syntax::{BinderName, Expr, ExprKind, MatchArm, MatchExpr, ReturnClause, Span};

use super::application::defined_fields;
use super::binders::name_of;
use super::{Hint, Interner};
use crate::glob::{Arm, GlobKind, GlobMatch, Pattern, Scrutinee};
use crate::{Error, Glob, Global, Result, error, fail};

pub(crate) const ALIAS: &str = "as";
const ALTERNATIVES: &str = "|";

/// The most arms that the or-patterns of one arm may stand for.
const MOST_ALTERNATIVES: usize = 100_000;

/// Every way of taking one pattern from each of `columns`, in lexicographic order.
pub(super) fn combinations(columns: impl IntoIterator<Item = Result<Vec<Pattern>>>) -> Result<Vec<Vec<Pattern>>> {
    let mut rows = vec![Vec::new()];
    for column in columns {
        let mut column = column?;
        if let ([row], 1) = (rows.as_mut_slice(), column.len()) {
            row.append(&mut column);
        } else if rows.len() * column.len() > MOST_ALTERNATIVES {
            fail!(Limit, "This pattern has more than {} alternatives.", MOST_ALTERNATIVES);
        } else {
            let extended = |row: &Vec<Pattern>, last: &Pattern| row.iter().chain([last]).cloned().collect();
            rows = rows.iter().flat_map(|row| column.iter().map(|last| extended(row, last))).collect();
        }
    }
    Ok(rows)
}

/// The variables of a row of patterns, each of which may occur once.
fn variables(row: &[Pattern]) -> Result<Vec<Name>> {
    let (mut names, mut repeated) = (Vec::new(), None);
    for pattern in row {
        pattern.for_each(&mut |part| {
            if names.contains(&part.alias) {
                repeated = Some((part.alias, part.span));
            } else if part.alias != anonymous() {
                names.push(part.alias);
            }
        });
    }
    match repeated {
        Some((name, span)) => {
            Err(error!(BadMatch, "The variable {} is bound several times in pattern.", name).at(span))
        }
        None => Ok(names),
    }
}

/// The name by which the return clause knows a scrutinee that has no `as`.
pub(super) fn default_alias(scrutinee: &Glob) -> Name {
    scrutinee.as_var().unwrap_or_else(anonymous)
}

fn numeral_pattern(world: &crate::World, numeral: &Term, span: Span) -> Result<Pattern> {
    let Kind::Construct(path, index) = *numeral.head().kind() else {
        fail!(Limit, "This number is too large for a pattern.");
    };
    let fields = numeral
        .args()
        .iter()
        .skip(world.inductive(path).map_or(0, |it| it.parameter_count() as usize))
        .map(|field| with_stack(|| numeral_pattern(world, field, span)))
        .collect::<Result<_>>()?;
    Ok(Pattern { alias: anonymous(), constructor: Some((path, index, fields)), span })
}

impl Interner<'_> {
    /// The alternatives of a pattern; there is at least one.
    pub(super) fn patterns(&mut self, pattern: &Expr) -> Result<Vec<Pattern>> {
        let glob = self.pattern_as_term(pattern)?;
        self.alternatives(&glob)
    }

    fn pattern_as_term(&mut self, pattern: &Expr) -> Result<Glob> {
        let outer = std::mem::replace(&mut self.in_pattern, true);
        let glob = self.read(pattern, Hint::None);
        self.in_pattern = outer;
        glob
    }

    pub(super) fn alias_pattern(&mut self, pattern: &Expr, name: BinderName, hint: Hint, span: Span) -> Result<Glob> {
        let parts = vec![self.read(pattern, hint)?, Glob::var(name_of(name), name.span)];
        Ok(Glob::var(ALIAS.into(), span).apply(parts, span))
    }

    pub(super) fn or_pattern(&mut self, patterns: &[Expr], hint: Hint, span: Span) -> Result<Glob> {
        let parts = patterns.iter().map(|pattern| self.read(pattern, hint)).collect::<Result<_>>()?;
        Ok(Glob::var(ALTERNATIVES.into(), span).apply(parts, span))
    }

    fn alternatives(&self, glob: &Glob) -> Result<Vec<Pattern>> {
        with_stack(|| self.alternatives_here(glob)).map_err(|error| error.at(glob.span))
    }

    fn alternatives_here(&self, glob: &Glob) -> Result<Vec<Pattern>> {
        let (head, args) = glob.spine();
        match (&*head.kind, args) {
            (GlobKind::Hole(_), []) => Ok(vec![Pattern::variable(anonymous(), glob.span)]),
            (GlobKind::Var(name), []) => Ok(vec![Pattern::variable(*name, glob.span)]),
            (GlobKind::Term(numeral), []) => Ok(vec![numeral_pattern(self.world, numeral, glob.span)?]),
            (GlobKind::Var(marker), [pattern, alias]) if *marker == ALIAS => {
                let mut patterns = self.alternatives(pattern)?;
                if patterns.iter().any(|pattern| pattern.alias != anonymous()) {
                    return Err(Error::unsupported("a pattern with two names"));
                }
                patterns.iter_mut().for_each(|pattern| pattern.alias = default_alias(alias));
                Ok(patterns)
            }
            (GlobKind::Var(marker), _) if *marker == ALTERNATIVES => {
                Ok(args.iter().map(|pattern| self.alternatives(pattern)).collect::<Result<Vec<_>>>()?.concat())
            }
            (&GlobKind::Global(Global::Construct(path, index)), _) => {
                let rows = self.field_patterns(path, index, args, glob.span)?;
                let pattern =
                    |row| Pattern { alias: anonymous(), constructor: Some((path, index, row)), span: glob.span };
                Ok(rows.into_iter().map(pattern).collect())
            }
            _ => fail!(BadMatch, "This expression is not a pattern."),
        }
    }

    /// What follows the parameters among `args`.
    fn after_parameters<'g>(&self, inductive: Path, args: &'g [Glob]) -> Result<Option<&'g [Glob]>> {
        let Some((parameters, rest)) = args.split_at_checked(self.parameter_count(inductive)) else { return Ok(None) };
        match parameters
            .iter()
            .find(|parameter| parameter.as_var().is_some_and(|name| !self.is_notation_variable(name)))
        {
            Some(named) => {
                Err(error!(BadMatch, "The parameters do not bind in patterns; they must be replaced by '_'.")
                    .at(named.span))
            }
            None => Ok(Some(rest)),
        }
    }

    /// The fields that a constructor defines by `let` are either all written or all left out.
    fn field_patterns(&self, path: Path, index: u32, args: &[Glob], span: Span) -> Result<Vec<Vec<Pattern>>> {
        let defined = defined_fields(self.world, path, index);
        let arity = defined.iter().filter(|is_defined| !**is_defined).count();
        match self.after_parameters(path, args)? {
            Some(fields) if fields.len() == defined.len() => {
                combinations(fields.iter().map(|field| self.alternatives(field)))
            }
            Some(fields) if fields.len() == arity => {
                let mut written = fields.iter();
                combinations(defined.iter().map(|is_defined| match (!is_defined).then(|| written.next()).flatten() {
                    Some(field) => self.alternatives(field),
                    None => Ok(vec![Pattern::variable(anonymous(), span)]),
                }))
            }
            _ => {
                let inserted =
                    args.iter().filter(|arg| matches!(*arg.kind, GlobKind::Hole(crate::EvarRole::Implicit(..))));
                let inserted = inserted.count();
                fail!(
                    BadMatch,
                    "The constructor {} (in type {}) expects {} argument(s) but is applied to {}.",
                    Global::Construct(path, index),
                    Global::Ind(path),
                    (self.parameter_count(path) + arity).saturating_sub(inserted),
                    args.len() - inserted
                )
            }
        }
    }

    pub(super) fn bind_patterns(&mut self, row: &[Pattern]) -> Result<()> {
        variables(row)?.into_iter().for_each(|name| self.bind(name, None));
        Ok(())
    }

    /// The `in I _ x y` of a match.
    fn in_clause(&mut self, clause: &Expr) -> Result<(Path, Vec<Pattern>)> {
        let glob = match clause.kind {
            ExprKind::Ref { .. } => self.term(clause)?,
            _ => self.pattern_as_term(clause)?,
        };
        let (head, args) = glob.spine();
        let Some(Global::Ind(path)) = head.as_global() else {
            fail!(BadMatch, "The \"in\" clause must be an inductive type applied to patterns.");
        };
        let count = self.world.inductive(path).map_or(0, |inductive| inductive.index_count() as usize);
        let accepted = [count, count + self.world.inductive(path).map_or(0, defined_indices)];
        let Some(indices) = self.after_parameters(path, args)?.filter(|indices| accepted.contains(&indices.len()))
        else {
            let arity = self.parameter_count(path) + count;
            fail!(BadMatch, "The inductive type {} expects {} argument(s).", Global::Ind(path), arity);
        };
        match <[_; 1]>::try_from(combinations(indices.iter().map(|index| self.alternatives(index)))?) {
            Ok([row]) => Ok((path, row)),
            Err(_) => fail!(BadMatch, "The \"in\" clause takes no disjunctive pattern."),
        }
    }

    fn scrutinee(&mut self, term: &Expr, alias: Option<BinderName>, clause: Option<&Expr>) -> Result<Scrutinee> {
        let term = self.term(term)?;
        let indices = clause.map(|clause| self.in_clause(clause).map_err(|error| error.at(clause.span))).transpose()?;
        Ok(Scrutinee { alias: alias.map_or_else(|| default_alias(&term), name_of), term, indices })
    }

    fn motive(&mut self, scrutinees: &[Scrutinee], motive: Option<&Expr>) -> Result<Option<Glob>> {
        let Some(motive) = motive else { return Ok(None) };
        self.scoped(|this| {
            for scrutinee in scrutinees {
                if let Some((_, indices)) = &scrutinee.indices {
                    this.bind_patterns(indices)?;
                }
                this.bind(scrutinee.alias, None);
            }
            this.ty(motive).map(Some)
        })
    }

    pub(super) fn match_term(&mut self, case: &MatchExpr, hint: Hint) -> Result<GlobKind> {
        let scrutinees = (case.scrutinees.iter())
            .map(|scrutinee| self.scrutinee(&scrutinee.term, scrutinee.as_name, scrutinee.in_pattern.as_ref()))
            .collect::<Result<Vec<_>>>()?;
        let motive = self.motive(&scrutinees, case.return_type.as_ref())?;
        let mut arms = Vec::with_capacity(case.arms.len());
        for arm in &case.arms {
            self.arm(arm, scrutinees.len(), hint, &mut arms).map_err(|error| error.at(arm.span))?;
        }
        Ok(GlobKind::Match(GlobMatch { scrutinees, motive, arms }))
    }

    /// Adds one plain arm to `arms` for each alternative of `arm`.
    fn arm(&mut self, arm: &MatchArm, width: usize, hint: Hint, arms: &mut Vec<Arm>) -> Result<()> {
        let mut rows = Vec::new();
        for row in &arm.alternatives {
            if row.len() != width {
                fail!(BadMatch, "Expecting {} pattern(s) but found {}.", width, row.len());
            }
            rows.extend(combinations(row.iter().map(|pattern| self.patterns(pattern)))?);
        }
        let Some((first, others)) = rows.split_first() else { return Ok(()) };
        let names = variables(first)?;
        for row in others {
            let own = variables(row)?;
            if let Some(name) = names.iter().chain(&own).find(|name| !names.contains(name) || !own.contains(name)) {
                fail!(
                    BadMatch,
                    "The components of this disjunctive pattern must bind the same variables ({} is not bound in all patterns).",
                    *name
                );
            }
        }
        let body = self.read_under(&names, &arm.body, hint)?;
        arms.extend(rows.into_iter().map(|patterns| Arm { patterns, body: body.clone(), span: arm.span }));
        Ok(())
    }

    fn read_under(&mut self, names: &[Name], body: &Expr, hint: Hint) -> Result<Glob> {
        self.scoped(|this| {
            names.iter().for_each(|&name| this.bind(name, None));
            this.read(body, hint)
        })
    }

    /// `if` and `let (x, y) :=`. Each branch has the names of the fields, if it names them.
    pub(super) fn cases(
        &mut self,
        term: &Expr,
        returns: &ReturnClause,
        branches: &[(Option<&[BinderName]>, &Expr)],
        hint: Hint,
    ) -> Result<GlobKind> {
        let scrutinee = self.scrutinee(term, returns.as_name, None)?;
        let motive = self.motive(std::slice::from_ref(&scrutinee), returns.ty.as_deref())?;
        let branch = |&(fields, body): &(Option<&[BinderName]>, &Expr)| {
            let names: Option<Vec<Name>> = fields.map(|fields| fields.iter().copied().map(name_of).collect());
            let body = self.read_under(names.as_deref().unwrap_or_default(), body, hint)?;
            Ok((names, body))
        };
        Ok(GlobKind::Cases { scrutinee, motive, branches: branches.iter().map(branch).collect::<Result<_>>()? })
    }
}

/// The number of `let`s among the indices of an arity, which an `in` clause may name too.
fn defined_indices(inductive: &quod_kernel::Inductive) -> usize {
    let (mut arity, mut products, mut definitions) = (inductive.arity(), 0, 0);
    loop {
        match arity.kind() {
            quod_kernel::Kind::Pi(_, _, body) => (arity, products) = (body, products + 1),
            quod_kernel::Kind::Let(_, _, _, body) => {
                definitions += usize::from(products >= inductive.parameter_count());
                arity = body;
            }
            _ => return definitions,
        }
    }
}
