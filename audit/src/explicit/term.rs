//! Well-typed terms as text that leaves nothing to be inferred but universe levels.

use std::mem::discriminant;

use num_bigint::BigUint;
use quod_kernel::{
    Env, FixBlock, FixFunction, Kind, Match, Name, Numeral, Path, Sort, Term, anonymous, normalize, with_stack,
};
use rustc_hash::FxHashMap;

use super::names::{Global, Globals, Locals};
use super::sharing::Shared;
use super::{Error, Style};

/// A line is broken before a term that is not expected to fit in this many columns.
const WIDTH: usize = 100;
/// What a node is expected to take.
const COLUMNS_PER_NODE: usize = 4;
/// Deeper terms are indented no further, or the text would be quadratic in their depth.
const DEEPEST_INDENTATION: usize = 24;
/// A numeral of at most this many bits is written with its constructors.
const UNARY_BITS: u64 = 6;

pub(super) type Result<T = ()> = std::result::Result<T, Error>;

/// What may stand in a place without parentheses.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Form {
    Atom,
    Application,
    Any,
}

/// A place where `let`s can be put: the start of a term that is the first to have some variable in scope.
struct Slot {
    /// The number of variables in scope.
    depth: usize,
    lets: String,
    /// By the address of a node and, unless it is closed, the depth at which it was met.
    names: FxHashMap<(usize, Option<usize>), Name>,
}

pub(super) struct Printer<'p> {
    pub env: Env,
    pub globals: &'p Globals,
    /// What is being written.
    path: Path,
    pub shared: Shared,
    pub text: String,
    /// The types whose numerals have been written by doubling.
    pub doubled: Vec<Path>,
    /// The name of each bound variable, the innermost last.
    pub scope: Vec<Name>,
    locals: Locals,
    slots: Vec<Slot>,
    indentation: usize,
}

/// The names of the leading functions of a term, each with whether its variable is used.
fn leading_binders(mut term: &Term) -> impl Iterator<Item = (Name, bool)> {
    std::iter::from_fn(move || {
        while let Kind::Let(_, _, _, body) = term.kind() {
            term = body;
        }
        let Kind::Lambda(name, _, body) = term.kind() else { return None };
        term = body;
        Some((*name, body.uses_rel(0)))
    })
}

impl<'p> Printer<'p> {
    pub fn new(env: Env, globals: &'p Globals, path: Path) -> Printer<'p> {
        let (shared, text, doubled, scope, locals, slots) = Default::default();
        Printer { env, globals, path, shared, text, doubled, scope, locals, slots, indentation: 1 }
    }

    pub fn write(&mut self, pieces: &[&str]) {
        pieces.iter().for_each(|piece| self.text.push_str(piece));
    }

    pub fn global(&mut self, global: Global) {
        self.text.push_str(&self.globals.name(global));
    }

    pub fn new_line(&mut self) {
        self.text.push('\n');
        self.text.extend(std::iter::repeat_n("  ", self.indentation.min(DEEPEST_INDENTATION)));
    }

    /// A space, or a new line if `next` would overflow this one.
    fn gap(&mut self, next: &Term) {
        let column = self.text.bytes().rev().take(WIDTH).take_while(|&byte| byte != b'\n').count();
        let fits = column + (next.tree_size() as usize).min(WIDTH) * COLUMNS_PER_NODE < WIDTH;
        if fits { self.text.push(' ') } else { self.new_line() }
    }

    fn indented(&mut self, work: impl FnOnce(&mut Self) -> Result) -> Result {
        self.indentation += 1;
        work(self)?;
        self.indentation -= 1;
        Ok(())
    }

    /// Afterwards, the variables that `work` has bound are gone and their names are free.
    pub fn scoped(&mut self, work: impl FnOnce(&mut Self) -> Result) -> Result {
        let (depth, names) = (self.scope.len(), self.locals.count());
        with_stack(|| work(self))?;
        self.scope.truncate(depth);
        self.locals.truncate(names);
        Ok(())
    }

    pub fn fresh(&mut self, hint: Name) -> Name {
        self.locals.fresh(self.globals, hint)
    }

    /// The name of the variable that `body` is under.
    fn binder(&mut self, hint: Name, body: &Term) -> Name {
        if hint == anonymous() && !body.uses_rel(0) { hint } else { self.fresh(hint) }
    }

    /// Writes something in front of which `let`s can go.
    fn slot(&mut self, work: impl FnOnce(&mut Self) -> Result) -> Result {
        let start = self.text.len();
        self.slots.push(Slot { depth: self.scope.len(), lets: String::new(), names: FxHashMap::default() });
        work(self)?;
        if let Some(slot) = self.slots.pop().filter(|slot| !slot.lets.is_empty()) {
            self.text.insert_str(start, &slot.lets);
        }
        Ok(())
    }

    /// A term that is the first to see the innermost variable, or a whole term.
    pub fn body(&mut self, term: &Term) -> Result {
        self.slot(|printer| printer.term(term, Form::Any))
    }

    fn term(&mut self, term: &Term, allowed: Form) -> Result {
        let Some(&lowest) = self.shared.get(&term.address()) else { return self.node(term, allowed) };
        // Its `let` goes as far out as its variables allow.
        let needed = lowest.map_or(0, |index| self.scope.len() - index as usize);
        let slot = self.slots.partition_point(|slot| slot.depth < needed);
        let key = (term.address(), lowest.map(|_| self.scope.len()));
        if !self.slots[slot].names.contains_key(&key) {
            let start = self.text.len();
            self.node(term, Form::Any)?;
            self.text.push_str(" in");
            self.new_line();
            let (value, name) = (self.text.split_off(start), self.locals.lasting(self.globals));
            self.slots[slot].lets += &format!("let {name} := {value}");
            self.slots[slot].names.insert(key, name);
        }
        self.text.push_str(&self.slots[slot].names[&key]);
        Ok(())
    }

    fn node(&mut self, term: &Term, allowed: Form) -> Result {
        if let Some(numeral) = self.as_numeral(term) {
            self.numeral(&numeral);
            return Ok(());
        }
        let form = match term.kind() {
            Kind::App(..) => Form::Application,
            Kind::Pi(..) | Kind::Lambda(..) | Kind::Let(..) | Kind::Fix(..) | Kind::Match(_) => Form::Any,
            _ => Form::Atom,
        };
        if form <= allowed {
            return self.scoped(|printer| printer.bare(term));
        }
        self.text.push('(');
        self.indented(|printer| printer.node(term, Form::Any))?;
        self.text.push(')');
        Ok(())
    }

    fn bare(&mut self, term: &Term) -> Result {
        match term.kind() {
            Kind::Rel(index) => self.text.push_str(&self.scope[self.scope.len() - 1 - *index as usize]),
            // Each `Type` of a script gets a level of its own, which is the most that coqc can be allowed.
            Kind::Sort(sort @ Sort::Type(_)) if self.globals.style == Style::Script && !sort.is_set() => {
                self.text.push_str("Type");
            }
            Kind::Sort(sort) => self.text.push_str(&sort.to_string()),
            Kind::Const(path) | Kind::Ind(path) => self.global(Global::Declared(*path)),
            Kind::Construct(path, index) => self.global(Global::Constructor(*path, *index)),
            Kind::Numeral(numeral) => self.numeral(numeral),
            Kind::App(head, arguments) => {
                self.term(head, Form::Atom)?;
                for argument in arguments {
                    self.gap(argument);
                    self.term(argument, Form::Atom)?;
                }
            }
            Kind::Pi(_, domain, body) if self.is_arrow(term) => {
                self.term(domain, Form::Application)?;
                self.text.push_str(" ->");
                self.gap(body);
                self.scope.push(anonymous());
                self.body(body)?;
            }
            Kind::Pi(..) => self.abstraction(["forall", ","], term)?,
            Kind::Lambda(..) => self.abstraction(["fun", " =>"], term)?,
            Kind::Let(name, ty, value, body) => {
                self.definition(*name, ty, value)?;
                self.body(body)?;
            }
            Kind::Match(case) => self.case(case)?,
            Kind::Fix(block, index) => self.fixpoint(block, *index as usize)?,
            Kind::Var(_) | Kind::Evar(..) => unreachable!("a bundle has no variable and no evar"),
        }
        Ok(())
    }

    fn is_arrow(&self, term: &Term) -> bool {
        self.globals.style == Style::Reading && matches!(term.kind(), Kind::Pi(_, _, body) if !body.uses_rel(0))
    }

    /// Binders of one kind go under one keyword, unless a `let` may have to stand between them.
    fn abstraction(&mut self, [keyword, separator]: [&str; 2], term: &Term) -> Result {
        self.text.push_str(keyword);
        let mut rest = term;
        while let Kind::Pi(hint, domain, body) | Kind::Lambda(hint, domain, body) = rest.kind() {
            if rest.same(term) {
                self.text.push(' ');
            } else if self.shared.is_empty()
                && discriminant(rest.kind()) == discriminant(term.kind())
                && !self.is_arrow(rest)
            {
                self.gap(domain);
            } else {
                break;
            }
            let name = self.binder(*hint, body);
            self.write(&["(", &name, " : "]);
            self.indented(|printer| printer.term(domain, Form::Any))?;
            self.text.push(')');
            self.scope.push(name);
            rest = body;
        }
        self.text.push_str(separator);
        self.gap(rest);
        self.body(rest)
    }

    /// Writes a `let` up to its body, and binds its variable.
    fn definition(&mut self, hint: Name, ty: &Term, value: &Term) -> Result {
        let name = self.fresh(hint);
        self.write(&["let ", &name, " : "]);
        self.term(ty, Form::Application)?;
        self.text.push_str(" := ");
        self.indented(|printer| printer.term(value, Form::Any))?;
        self.text.push_str(" in");
        self.new_line();
        self.scope.push(name);
        Ok(())
    }

    /// Writes a function applied to variables that the text has already bound, without the redexes.
    fn applied(&mut self, function: &Term, variables: &[Name]) -> Result {
        let Some((&first, rest)) = variables.split_first() else { return self.body(function) };
        self.slot(|printer| {
            printer.scoped(|printer| match function.kind() {
                Kind::Lambda(_, _, body) => {
                    printer.scope.push(first);
                    printer.applied(body, rest)
                }
                Kind::Let(name, ty, value, body) => {
                    printer.definition(*name, ty, value)?;
                    printer.applied(body, variables)
                }
                _ => {
                    printer.term(function, Form::Application)?;
                    variables.iter().for_each(|variable| printer.write(&[" ", variable]));
                    Ok(())
                }
            })
        })
    }

    /// Names for the first arguments of a function. One that it ignores is `_`.
    fn pattern_variables(&mut self, function: &Term, count: u32) -> Vec<Name> {
        let binders = leading_binders(function).chain(std::iter::repeat((anonymous(), true))).take(count as usize);
        binders.map(|(hint, is_used)| if is_used { self.fresh(hint) } else { anonymous() }).collect()
    }

    fn pattern(&mut self, head: Global, parameter_count: u32, variables: &[Name]) {
        self.global(head);
        (0..parameter_count).for_each(|_| self.text.push_str(" _"));
        variables.iter().for_each(|variable| self.write(&[" ", variable]));
    }

    fn case(&mut self, case: &Match) -> Result {
        let env = self.env.clone();
        let inductive = env.inductive(case.inductive).ok_or(Error::Refused)?;
        self.text.push_str("match ");
        self.term(&case.scrutinee, Form::Application)?;
        self.scoped(|printer| {
            let variables = printer.pattern_variables(&case.motive, inductive.index_count() + 1);
            let (indices, itself) = variables.split_at(inductive.index_count() as usize);
            printer.write(&[" as ", &itself[0]]);
            if printer.globals.style == Style::Script || !indices.is_empty() {
                printer.text.push_str(" in ");
                printer.pattern(Global::Declared(case.inductive), inductive.parameter_count(), indices);
            }
            printer.gap(&case.motive);
            printer.text.push_str("return (");
            printer.indented(|printer| printer.applied(&case.motive, &variables))
        })?;
        self.text.push_str(") with");
        for ((index, constructor), branch) in (0..).zip(inductive.constructors()).zip(&case.branches) {
            self.new_line();
            self.text.push_str("| ");
            self.scoped(|printer| {
                let fields = printer.pattern_variables(branch, constructor.field_count);
                printer.pattern(Global::Constructor(case.inductive, index), inductive.parameter_count(), &fields);
                printer.text.push_str(" =>");
                printer.indented(|printer| {
                    printer.gap(branch);
                    printer.applied(branch, &fields)
                })
            })?;
        }
        self.new_line();
        self.text.push_str("end");
        Ok(())
    }

    /// The name, the domain and the codomain of a type that reduces to a product.
    pub fn product(&self, ty: &Term) -> Result<(Name, Term, Term)> {
        let mut ty = ty.clone();
        while let Kind::Let(_, _, value, body) = ty.kind() {
            ty = body.instantiate_one(value);
        }
        if !matches!(ty.kind(), Kind::Pi(..)) {
            ty = normalize(&self.env, &ty).unwrap_or(ty);
        }
        match ty.kind() {
            Kind::Pi(name, domain, codomain) => Ok((*name, domain.clone(), codomain.clone())),
            _ => Err(Error::HiddenProduct(self.path)),
        }
    }

    pub fn without_products(&self, ty: &Term, count: usize) -> Result<Term> {
        (0..count).try_fold(ty.clone(), |ty, _| self.product(&ty).map(|(_, _, codomain)| codomain))
    }

    /// Writes the first products of a type as the binders `names`, and gives the rest.
    pub fn telescope(&mut self, ty: &Term, names: &[Name]) -> Result<Term> {
        names.iter().try_fold(ty.clone(), |ty, &name| {
            let (_, domain, codomain) = self.product(&ty)?;
            self.gap(&domain);
            self.write(&["(", &name, " : "]);
            self.body(&domain)?;
            self.text.push(')');
            self.scope.push(name);
            Ok(codomain)
        })
    }

    fn fixpoint(&mut self, block: &FixBlock, selected: usize) -> Result {
        let names: Vec<Name> = block.functions.iter().map(|function| self.fresh(function.name)).collect();
        let keyword = if block.is_corecursive() { "cofix " } else { "fix " };
        for (position, function) in block.functions.iter().enumerate() {
            if position > 0 {
                self.new_line();
            }
            self.write(&[if position == 0 { keyword } else { "with " }, &names[position]]);
            self.scoped(|printer| printer.indented(|printer| printer.recursive_function(function, &names)))?;
        }
        if names.len() > 1 {
            self.new_line();
            self.write(&["for ", &names[selected]]);
        }
        Ok(())
    }

    fn recursive_function(&mut self, function: &FixFunction, block: &[Name]) -> Result {
        // With the guard check off, nothing has bounded the position of the structural argument.
        let count = if function.decreasing == FixFunction::CORECURSIVE { 0 } else { function.decreasing as usize + 1 };
        self.without_products(&function.ty, count)?;
        let hints = leading_binders(&function.body).map(|(hint, _)| hint).chain(std::iter::repeat(anonymous()));
        let arguments: Vec<Name> = hints.take(count).map(|hint| self.fresh(hint)).collect();
        self.scoped(|printer| {
            let result = printer.telescope(&function.ty, &arguments)?;
            arguments.last().into_iter().for_each(|structural| printer.write(&[" {struct ", structural, "}"]));
            printer.text.push_str(" : ");
            printer.body(&result)
        })?;
        self.text.push_str(" :=");
        self.new_line();
        self.scope.extend(block);
        // Without parentheses, a `fix` at the end of the body would take the next `with` or `for` as its own.
        let [open, close] = if block.len() > 1 { ["(", ")"] } else { ["", ""] };
        self.text.push_str(open);
        self.applied(&function.body, &arguments)?;
        self.text.push_str(close);
        Ok(())
    }

    /// The number that a chain of constructors spells, in a type that has numerals.
    fn as_numeral(&self, term: &Term) -> Option<Numeral> {
        let &Kind::Construct(inductive, _) = term.head().kind() else { return None };
        let [zero, successor] = self.env.inductive(inductive)?.constructors() else { return None };
        let is_numeric = matches!(zero.ty.kind(), Kind::Ind(_))
            && matches!(successor.ty.kind(), Kind::Pi(_, from, to) if *from == zero.ty && *to == zero.ty);
        if !(is_numeric && term.is_closed()) {
            return None;
        }
        let (mut rest, mut count) = (term, 0u32);
        while let (Kind::Construct(_, 1), [predecessor]) = (rest.head().kind(), rest.args()) {
            (rest, count) = (predecessor, count + 1);
        }
        matches!(rest.kind(), Kind::Construct(_, 0)).then(|| Numeral { inductive, value: count.into() })
    }

    /// A script spells the high bits of a numeral in unary, and doubles that for each of the others.
    fn numeral(&mut self, Numeral { inductive, value }: &Numeral) {
        if self.globals.style == Style::Reading {
            return self.text.push_str(&value.to_string());
        }
        let (successor, low_bits) = (Global::Constructor(*inductive, 1), value.bits().saturating_sub(UNARY_BITS));
        let mut functions = Vec::new();
        for bit in 0..low_bits {
            functions.extend(value.bit(bit).then_some(successor));
            functions.push(Global::Doubling(*inductive));
        }
        let high: BigUint = value >> low_bits;
        functions.extend(std::iter::repeat_n(successor, high.iter_u32_digits().sum::<u32>() as usize));
        if low_bits > 0 && !self.doubled.contains(inductive) {
            self.doubled.push(*inductive);
        }
        for &function in &functions {
            self.write(&["(", &self.globals.name(function), " "]);
        }
        self.global(Global::Constructor(*inductive, 0));
        self.text.extend(functions.iter().map(|_| ')'));
    }
}
