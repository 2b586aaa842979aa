//! Named terms as text: applications without their implicit arguments, binders, matches and fixpoints.

use quod_kernel::{Name, Path, anonymous, with_stack};
use quod_syntax::{OptionTable, Span};

use super::arms::{clauses, closed_pattern};
use super::detype::{identical, node, variable, wildcard};
use super::instance::{Shown, unfold_numeral};
use super::layout::{Breaking, Doc, SPACE, fill};
use crate::glob::{GlobFix, GlobKind, GlobMatch, GlobSort, Pattern, Scrutinee};
use crate::intern::{ALIAS, Hint};
use crate::notation::is_literal;
use crate::state::Referent;
use crate::{Context, Glob, Global, Implicit, World};

/// Levels of the grammar of terms.
pub(super) const TOP: u32 = 200;
const CAST: u32 = 100;
pub(super) const APPLICATION: u32 = 10;
pub(super) const ARGUMENT: u32 = 9;
const SIMPLE: u32 = 8;

/// What the surroundings allow and give: a custom entry or the main one, the highest level, and a scope.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub entry: Option<Name>,
    pub level: u32,
    pub hint: Hint,
}

impl Place {
    pub const TYPE: Place = Place { hint: Hint::Type, ..Place::at(TOP) };

    pub const fn at(level: u32) -> Place {
        Place { entry: None, level, hint: Hint::None }
    }

    /// The place of a branch or of the body of a `let`, which keep the scope of the whole.
    fn branch(self) -> Place {
        Place { hint: self.hint, ..Place::at(TOP) }
    }
}

/// Text that would be parsed at this level of this entry.
pub(super) struct Phrase {
    pub doc: Doc,
    pub level: u32,
    pub entry: Option<Name>,
}

impl Phrase {
    pub fn new(doc: Doc, level: u32) -> Phrase {
        Phrase { doc, level, entry: None }
    }
}

pub(super) struct Writer<'w> {
    pub world: &'w World<'w>,
    context: &'w Context,
    /// The scopes of the enclosing `%key`s, innermost last.
    pub delimited: Vec<Name>,
    pub uses_notations: bool,
    shows_implicits: bool,
    is_raw: bool,
}

impl<'w> Writer<'w> {
    pub fn new(world: &'w World<'w>, context: &'w Context) -> Writer<'w> {
        let is_raw = world.flag("Printing All");
        let uses_notations = !is_raw && world.flag("Printing Notations");
        let shows_implicits = is_raw || world.flag("Printing Implicit");
        Writer { world, context, delimited: Vec::new(), uses_notations, shows_implicits, is_raw }
    }

    pub fn without_notations(self) -> Writer<'w> {
        Writer { uses_notations: false, ..self }
    }

    pub fn write(&mut self, glob: &Glob, place: Place) -> Doc {
        let phrase = with_stack(|| self.phrase(glob, place));
        self.fit(phrase, place)
    }

    fn phrase(&mut self, glob: &Glob, place: Place) -> Phrase {
        if let GlobKind::Term(term) = &*glob.kind
            && let Some(phrase) = self.literal(term, place)
        {
            return phrase;
        }
        if let Some(choice) = self.choose(glob, place) {
            return self.write_choice(choice, glob);
        }
        let atom = |text: &str| Phrase::new(text.into(), 0);
        match &*glob.kind {
            GlobKind::App(head, args) if head.as_var().is_some_and(|name| name == ALIAS) => {
                let parts = args.iter().map(|part| self.write(part, Place { level: CAST, ..place }));
                Phrase::new(Doc::fill(0, Doc::separated(parts, &[" as ".into()])), CAST)
            }
            GlobKind::Global(_) | GlobKind::Var(_) | GlobKind::App(..) => self.application(glob),
            GlobKind::Term(term) => match (term.kind(), unfold_numeral(term)) {
                (quod_kernel::Kind::Numeral(compact), _) => atom(&compact.value.to_string()),
                (_, unfolded) => self.application(&unfolded.unwrap_or_else(wildcard)),
            },
            GlobKind::Meta(name) => atom(&format!("?{name}")),
            GlobKind::Sort(GlobSort::Prop) => atom("Prop"),
            GlobKind::Sort(GlobSort::Set) => atom("Set"),
            GlobKind::Sort(GlobSort::Type(_)) => atom("Type"),
            GlobKind::Pi(..) | GlobKind::Lambda(..) => Phrase::new(self.abstraction(glob), TOP),
            GlobKind::Let(binder, body) => {
                let ty = (!binder.ty.is_hole()).then(|| fill![0; " :", SPACE, self.write(&binder.ty, Place::TYPE)]);
                let value = self.write(binder.value.as_ref().unwrap_or(&wildcard()), Place::at(TOP));
                let header =
                    fill![2; "let ", binder.name.as_str(), ty.unwrap_or_else(|| "".into()), " :=", SPACE, value, " in"];
                Phrase::new(
                    Doc::boxed(Breaking::Together, 0, vec![header, SPACE, self.write(body, place.branch())]),
                    TOP,
                )
            }
            GlobKind::Cast(term, ty) => Phrase::new(
                fill![0; self.write(term, Place::at(CAST - 1)), " :", SPACE, self.write(ty, Place::TYPE)],
                CAST,
            ),
            GlobKind::Match(case) => Phrase::new(self.match_term(case, place), 0),
            GlobKind::Cases { scrutinee, motive, branches } => {
                Phrase::new(self.cases(scrutinee, motive.as_ref(), branches, place), TOP)
            }
            GlobKind::Fix(functions, selected) => Phrase::new(self.fix(functions, *selected), TOP),
            GlobKind::Hole(_) | GlobKind::SecondOrderMeta(..) | GlobKind::Tactic(_) | GlobKind::Plug(..) => atom("_"),
        }
    }

    /// The shortest name of `global` that no hypothesis hides.
    pub fn global_name(&self, global: Global) -> String {
        let name = self.world.shortest_name(Referent::Global(global));
        let Some(path) = global.path().filter(|_| self.context.contains(Name::from(&name))) else { return name };
        format!("{}.{name}", path.to_string().rsplit('.').nth(1).unwrap_or_default())
    }

    /// The declaration whose implicit arguments and scopes apply to the head of `glob`.
    fn declaration(&self, glob: &Glob) -> Option<Global> {
        let head = glob.spine().0;
        head.as_global()
            .or_else(|| head.as_var().filter(|&name| self.world.section_context().contains(name)).map(Global::Var))
    }

    fn implicits(&self, glob: &Glob) -> &'w [Option<Implicit>] {
        let lists = self.declaration(glob).map_or(&[][..], |global| &self.world.info(global).implicits);
        lists.iter().rev().max_by_key(|list| list.iter().flatten().count()).map_or(&[], Vec::as_slice)
    }

    fn application(&mut self, glob: &Glob) -> Phrase {
        let (head, args) = glob.spine();
        if let Some(record) = self.record(head, args) {
            return Phrase::new(record, 0);
        }
        let name = match *head.kind {
            GlobKind::Global(global) => self.global_name(global),
            GlobKind::Var(name) => name.to_string(),
            _ => {
                let function = self.phrase(head, Place::at(ARGUMENT));
                return self.write_call(function, Vec::new(), glob, 0, false);
            }
        };
        let implicits = self.implicits(glob);
        // Without `@`, reading the term back would insert one more argument.
        let stops_short = implicits.get(args.len()).copied().flatten().is_some_and(|next| next.maximal);
        if stops_short || (self.shows_implicits && implicits.iter().take(args.len()).any(Option::is_some)) {
            let phrase = self.write_call(Phrase::new(format!("@{name}").into(), 0), Vec::new(), glob, 0, false);
            return Phrase { level: APPLICATION, ..phrase };
        }
        self.write_call(Phrase::new(name.into(), 0), Vec::new(), glob, 0, true)
    }

    /// `head` applied to `written`, and to the arguments of `glob` from `first` on.
    pub fn write_call(
        &mut self,
        head: Phrase,
        mut written: Vec<Doc>,
        glob: &Glob,
        first: usize,
        hides_implicits: bool,
    ) -> Phrase {
        let args = glob.spine().1;
        let implicits = if hides_implicits && first < args.len() { self.implicits(glob) } else { &[] };
        for (position, arg) in args.iter().enumerate().skip(first) {
            let hint = self.declaration(glob).map_or(Hint::None, |function| Hint::Argument(function, position));
            match implicits.get(position).copied().flatten() {
                None => written.push(self.write(arg, Place { hint, ..Place::at(ARGUMENT) })),
                // Nothing after it would make a reader insert it.
                Some(Implicit { name, maximal: false, .. })
                    if (position + 1..args.len())
                        .all(|later| matches!(implicits.get(later), Some(Some(Implicit { maximal: true, .. })))) =>
                {
                    written
                        .push(fill![1; format!("({name}:="), self.write(arg, Place { hint, ..Place::at(TOP) }), ")"]);
                }
                Some(_) => {}
            }
        }
        if written.is_empty() {
            return head;
        }
        written.insert(0, self.fit(head, Place::at(ARGUMENT)));
        Phrase::new(Doc::fill(2, Doc::separated(written, &[SPACE])), APPLICATION)
    }

    /// `{| field := value |}`, for the constructor of a record with all its arguments. A pattern omits its wildcards.
    fn record(&mut self, head: &Glob, args: &[Glob]) -> Option<Doc> {
        let constructor @ Global::Construct(path, _) = head.as_global().filter(|_| !self.is_raw)? else { return None };
        let fields = self.world.info(Global::Ind(path)).fields.as_ref()?;
        let is_listed = |table| self.world.table_has(table, Global::Ind(path)) == Some(true);
        if !is_listed(OptionTable::PrintingRecord)
            && (is_listed(OptionTable::PrintingConstructor) || !self.world.flag("Printing Records"))
        {
            return None;
        }
        let parameters = self.parameter_count(path);
        let projections: Vec<Path> = fields.iter().map(|&(_, projection)| projection).collect::<Option<_>>()?;
        let values = args.get(parameters..).filter(|values| values.len() == projections.len())?;
        let mut entries = Vec::new();
        for (position, (projection, value)) in
            projections.into_iter().zip(values).enumerate().filter(|(_, (_, value))| !value.is_hole())
        {
            let value =
                self.write(value, Place { hint: Hint::Argument(constructor, parameters + position), ..Place::at(TOP) });
            entries.push(fill![2; self.global_name(Global::Const(projection)), " :=", SPACE, value]);
        }
        let mut parts = vec!["{|".into(), Doc::Break { spaces: 1, offset: 2 }];
        parts.extend(Doc::separated(entries, &[";".into(), Doc::Break { spaces: 1, offset: 2 }]));
        parts.extend([SPACE, "|}".into()]);
        Some(Doc::boxed(Breaking::Together, 0, parts))
    }

    fn parameter_count(&self, inductive: Path) -> usize {
        self.world.inductive(inductive).map_or(0, |inductive| inductive.parameter_count() as usize)
    }

    /// Neighbours of one type share it. Where the list `is_open`, a single group needs no parentheses.
    pub fn write_binders(&mut self, binders: &[Shown], is_open: bool) -> Doc {
        let is_bare = |name: Name, ty: &Glob| ty.is_hole() || self.has_implicit_type(name, ty);
        let groups: Vec<(&[Shown], bool)> = binders
            .chunk_by(|left, right| match (left, right) {
                (Shown::Name(first, left), Shown::Name(second, right)) => {
                    identical(left, right)
                        && !right.mentions(*first)
                        && !(self.is_raw && [*first, *second].contains(&anonymous()))
                        && is_bare(*first, left) == is_bare(*second, right)
                }
                _ => false,
            })
            .map(|group| (group, matches!(&group[0], Shown::Name(name, ty) if is_bare(*name, ty))))
            .collect();
        let is_alone = is_open && groups.len() == 1;
        let docs = groups.into_iter().map(|(group, is_bare)| {
            let names = group
                .iter()
                .filter_map(|shown| if let Shown::Name(name, _) = shown { Some(name.as_str().into()) } else { None });
            let names = Doc::fill(0, Doc::separated(names, &[SPACE]));
            match &group[0] {
                Shown::Pattern(pattern) => fill![1; "'", self.write_pattern(pattern, Place::at(0))],
                Shown::Name(..) if is_bare => names,
                Shown::Name(_, ty) => {
                    let typed = fill![0; names, " : ", self.write(ty, Place::TYPE)];
                    if is_alone { typed } else { typed.parenthesized() }
                }
            }
        });
        Doc::fill(0, Doc::separated(docs, &[SPACE]))
    }

    /// The binders of one kind are written together, up to one that a notation shows.
    fn abstraction(&mut self, glob: &Glob) -> Doc {
        let is_product = matches!(*glob.kind, GlobKind::Pi(..));
        let (keyword, separator, place) =
            if is_product { ("forall ", ",", Place::TYPE) } else { ("fun ", " =>", Place::at(TOP)) };
        let (mut binders, mut rest) = (Vec::new(), glob);
        while let (GlobKind::Pi(binder, body), true) | (GlobKind::Lambda(binder, body), false) =
            (&*rest.kind, is_product)
            && (binders.is_empty() || self.choose(rest, place).is_none())
        {
            let shown;
            (shown, rest) = Shown::of(binder, body);
            binders.push(shown);
        }
        fill![0; fill![2; keyword, self.write_binders(&binders, true), separator], SPACE, self.write(rest, place)]
    }

    /// A pattern as the term that it looks like.
    fn pattern_term(&self, pattern: &Pattern) -> Glob {
        let Some((path, index, fields)) = &pattern.constructor else {
            return if pattern.alias == anonymous() { wildcard() } else { variable(pattern.alias) };
        };
        if let Some(number) = closed_pattern(pattern).filter(|term| !self.is_raw && is_literal(self.world, term)) {
            return node(GlobKind::Term(number));
        }
        let term = with_stack(|| self.applied_to_patterns(Global::Construct(*path, *index), *path, fields));
        match pattern.alias == anonymous() {
            true => term,
            false => variable(ALIAS.into()).apply(vec![term, variable(pattern.alias)], Span::default()),
        }
    }

    fn applied_to_patterns(&self, head: Global, inductive: Path, patterns: &[Pattern]) -> Glob {
        let mut args = vec![wildcard(); self.parameter_count(inductive)];
        args.extend(patterns.iter().map(|pattern| self.pattern_term(pattern)));
        node(GlobKind::Global(head)).apply(args, Span::default())
    }

    pub fn write_pattern(&mut self, pattern: &Pattern, place: Place) -> Doc {
        self.write_as_pattern(&self.pattern_term(pattern), place)
    }

    /// A pattern shows no implicit argument, whatever the options say.
    fn write_as_pattern(&mut self, glob: &Glob, place: Place) -> Doc {
        let outer = std::mem::replace(&mut self.shows_implicits, false);
        let doc = self.write(glob, place);
        self.shows_implicits = outer;
        doc
    }

    /// ` as x in I y return P`, or as much of it as says something.
    fn return_clause(&mut self, scrutinee: &Scrutinee, motive: Option<&Glob>) -> Doc {
        let Some(motive) = motive else { return "".into() };
        let mut parts = Vec::new();
        let own_name = scrutinee.term.as_var();
        let is_needed = match scrutinee.alias == anonymous() {
            true => own_name.is_some_and(|name| motive.mentions(name)),
            false => own_name != Some(scrutinee.alias),
        };
        if is_needed {
            parts.extend([SPACE, format!("as {}", scrutinee.alias).into()]);
        }
        if let Some((path, indices)) = &scrutinee.indices {
            let clause = self.applied_to_patterns(Global::Ind(*path), *path, indices);
            parts.extend([SPACE, "in ".into(), self.write_as_pattern(&clause, Place::at(0))]);
        }
        parts.extend([SPACE, "return ".into(), self.write(motive, Place { level: SIMPLE, ..Place::TYPE })]);
        Doc::fill(0, parts)
    }

    fn match_term(&mut self, case: &GlobMatch, place: Place) -> Doc {
        let mut header = vec!["match".into(), Doc::Break { spaces: 1, offset: 2 }];
        for scrutinee in &case.scrutinees {
            let term = self.write(&scrutinee.term, Place::at(CAST));
            header.push(fill![0; term, self.return_clause(scrutinee, case.motive.as_ref())]);
        }
        header.extend([SPACE, "with".into()]);
        let mut lines = vec![Doc::boxed(Breaking::Together, 0, header)];
        for clause in clauses(&case.arms, !self.is_raw) {
            let patterns = clause.alternatives.iter().map(|pattern| self.write_pattern(pattern, Place::at(TOP)));
            let patterns = Doc::fill(0, Doc::separated(patterns, &[SPACE, "| ".into()]));
            lines.push(fill![4; "| ", patterns, " =>", SPACE, self.write(clause.body, place.branch())]);
        }
        lines.push("end".into());
        Doc::boxed(Breaking::Always, 0, Doc::separated(lines, &[SPACE]))
    }

    /// `let (x, y) :=` and `if`.
    fn cases(
        &mut self,
        scrutinee: &Scrutinee,
        motive: Option<&Glob>,
        branches: &[(Option<Vec<Name>>, Glob)],
        place: Place,
    ) -> Doc {
        let (term, returns) = (self.write(&scrutinee.term, Place::at(TOP)), self.return_clause(scrutinee, motive));
        let lines = match branches {
            [(Some(names), body)] => {
                let names = names.iter().map(|name| name.as_str()).collect::<Vec<_>>().join(", ");
                vec![
                    fill![2; format!("let ({names})"), returns, " :=", SPACE, term, " in"],
                    self.write(body, place.branch()),
                ]
            }
            _ => {
                let branch = |(keyword, (_, body)): (&str, &(_, Glob))| fill![1; keyword, SPACE, self.write(body, place.branch())];
                std::iter::once(fill![1; "if", SPACE, term, returns])
                    .chain(["then", "else"].into_iter().zip(branches).map(branch))
                    .collect()
            }
        };
        Doc::boxed(Breaking::Together, 0, Doc::separated(lines, &[SPACE]))
    }

    fn fix(&mut self, functions: &[GlobFix], selected: usize) -> Doc {
        let mut lines = Vec::new();
        for function in functions {
            let keyword = match (lines.is_empty(), function.is_corecursive()) {
                (false, _) => "with ",
                (true, false) => "fix ",
                (true, true) => "cofix ",
            };
            let binders: Vec<Shown> =
                function.binders.iter().map(|binder| Shown::Name(binder.name, binder.ty.clone())).collect();
            let mut header = vec![keyword.into(), function.name.as_str().into()];
            if !binders.is_empty() {
                header.extend([" ".into(), self.write_binders(&binders, false)]);
            }
            if let Some(decreasing) =
                function.decreasing.and_then(|position| function.binders.get(position)).filter(|_| binders.len() > 1)
            {
                header.extend([SPACE, format!("{{struct {}}}", decreasing.name).into()]);
            }
            header.extend([" :".into(), SPACE, self.write(&function.result, Place::TYPE), " :=".into()]);
            lines.push(fill![2; Doc::fill(4, header), SPACE, self.write(&function.body, Place::at(TOP))]);
        }
        if functions.len() > 1 {
            lines.push(format!("for {}", functions[selected].name).into());
        }
        Doc::boxed(Breaking::Always, 0, Doc::separated(lines, &[SPACE]))
    }
}
