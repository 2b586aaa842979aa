//! Kernel terms back to named ones, with the names that Rocq shows for bound variables.

use quod_kernel::{EvarId, FixBlock, Kind, Name, Term, anonymous, with_stack};
use quod_syntax::{Ident, OptionTable, Span};

use crate::glob::{Binder, GlobFix, GlobKind, GlobSort};
use crate::notation::is_literal;
use crate::state::Referent;
use crate::{Context, Engine, EvarRole, Glob, Global, naming};

/// Past this many nodes, or this depth, a term is shown as `…`: as a tree, a graph can be exponentially large.
const MOST_NODES: usize = 20_000;
const DEEPEST: usize = 1_000;

pub(super) fn node(kind: GlobKind) -> Glob {
    Glob::new(kind, Span::default())
}

pub(super) fn wildcard() -> Glob {
    node(GlobKind::Hole(EvarRole::Hole))
}

pub(super) fn variable(name: Name) -> Glob {
    Glob::var(name, Span::default())
}

/// Whether the two are the same, names of binders included.
pub(super) fn identical(left: &Glob, right: &Glob) -> bool {
    left.same_shape(right)
        && left.bound_names() == right.bound_names()
        && (left.children().into_iter().zip(right.children()))
            .all(|(left, right)| with_stack(|| identical(left, right)))
}

/// The name and the body of `function`, which is expanded if it is no `fun`.
pub(super) fn open_function(function: &Term) -> (Name, Term) {
    match function.kind() {
        Kind::Lambda(name, _, body) => (*name, body.clone()),
        _ => ("x".into(), Term::app(function.lift(1), [Term::rel(0)])),
    }
}

pub(super) struct Detyper<'d> {
    pub engine: &'d Engine<'d>,
    context: &'d Context,
    /// The names of the open binders, innermost last. No further binder takes one of them.
    pub names: Vec<Name>,
    /// In the conclusion of a goal, no binder takes the name of a hypothesis either.
    avoids_hypotheses: bool,
    /// Along the conclusion's own binders, names are those that `intros` would choose.
    as_intros: bool,
    pub is_raw: bool,
    budget: usize,
    depth: usize,
}

impl<'d> Detyper<'d> {
    pub fn new(engine: &'d Engine<'d>, context: &'d Context, is_conclusion: bool) -> Detyper<'d> {
        Detyper {
            engine,
            context,
            names: Vec::new(),
            avoids_hypotheses: is_conclusion,
            as_intros: is_conclusion,
            is_raw: engine.world.flag("Printing All"),
            budget: MOST_NODES,
            depth: 0,
        }
    }

    /// Counts one node, unless none is left.
    pub fn spend(&mut self) -> bool {
        self.budget = self.budget.saturating_sub(1);
        self.budget > 0
    }

    pub fn term(&mut self, term: &Term) -> Glob {
        if !self.spend() || self.depth == DEEPEST {
            return variable("…".into());
        }
        // Data does not count as depth, so that a long list is shown whole.
        let level = usize::from(!matches!(term.head().kind(), Kind::Construct(..) | Kind::Numeral(_)));
        self.depth += level;
        let glob = with_stack(|| self.convert(term));
        self.depth -= level;
        glob
    }

    /// A term that is not on the spine of a conclusion, such as the type of a binder.
    fn aside(&mut self, term: &Term) -> Glob {
        let outer = std::mem::replace(&mut self.as_intros, false);
        let glob = self.term(term);
        self.as_intros = outer;
        glob
    }

    fn convert(&mut self, term: &Term) -> Glob {
        if !self.is_raw
            && let Some(coerced) = self.engine.without_coercion(term)
            && !self.engine.world.flag("Printing Coercions")
            && Global::of(term.head()).and_then(|head| self.engine.world.table_has(OptionTable::PrintingCoercion, head))
                != Some(true)
        {
            return self.term(&coerced);
        }
        if !self.is_raw && is_literal(self.engine.world, term) {
            return node(GlobKind::Term(term.clone()));
        }
        node(match term.kind() {
            Kind::Rel(index) => GlobKind::Var(match self.names.iter().rev().nth(*index as usize) {
                Some(name) => *name,
                None => Name::from(&format!("_UNBOUND_REL_{}", *index as usize + 1 - self.names.len())),
            }),
            Kind::Var(name) => GlobKind::Var(*name),
            Kind::Evar(evar, _) => GlobKind::Meta(self.engine.evar_name(*evar)),
            Kind::Sort(sort) if sort.is_prop() => GlobKind::Sort(GlobSort::Prop),
            Kind::Sort(sort) => GlobKind::Sort(if sort.is_set() { GlobSort::Set } else { GlobSort::Type(None) }),
            Kind::Const(path) => GlobKind::Global(Global::Const(*path)),
            Kind::Ind(path) => GlobKind::Global(Global::Ind(*path)),
            Kind::Construct(path, index) => GlobKind::Global(Global::Construct(*path, *index)),
            Kind::Numeral(numeral) => return self.term(&numeral.unfold()),
            Kind::App(head, args) => GlobKind::App(self.term(head), args.iter().map(|arg| self.term(arg)).collect()),
            Kind::Pi(name, ty, body) => self.abstraction(*name, ty, body, GlobKind::Pi),
            Kind::Lambda(name, ty, body) => self.abstraction(*name, ty, body, GlobKind::Lambda),
            Kind::Let(name, ty, value, body) => {
                let name = self.display_name(*name, body, false);
                let binder = self.definition(name, ty, value);
                GlobKind::Let(binder, self.under(name, |this| this.term(body)))
            }
            Kind::Match(case) => self.case(case),
            Kind::Fix(block, selected) => GlobKind::Fix(self.fix(block), *selected as usize),
        })
    }

    pub fn under<T>(&mut self, name: Name, work: impl FnOnce(&mut Self) -> T) -> T {
        self.names.push(name);
        let result = work(self);
        self.names.pop();
        result
    }

    fn abstraction(&mut self, name: Name, ty: &Term, body: &Term, build: fn(Binder, Glob) -> GlobKind) -> GlobKind {
        let (shown, reserved) = self.binder_name(name, body);
        let binder = Binder { name: shown, ty: self.aside(ty), value: None, implicit: None };
        build(binder, self.under(reserved, |this| this.term(body)))
    }

    /// The type of a local definition is shown only if it is a proposition.
    fn definition(&mut self, name: Name, ty: &Term, value: &Term) -> Binder {
        let is_proof = match ty.head().kind() {
            Kind::Ind(path) => self.engine.world.inductive(*path).is_some_and(|inductive| inductive.sort().is_prop()),
            _ => ty.is_closed() && self.engine.sort_of(self.context, ty).is_ok_and(|sort| sort.is_prop()),
        };
        let ty = if is_proof || self.is_raw { self.aside(ty) } else { wildcard() };
        Binder { name, ty, value: Some(self.aside(value)), implicit: None }
    }

    /// How a binder around `body` is shown, which is `_` if it is unused, and the name that it keeps from others.
    pub fn binder_name(&self, name: Name, body: &Term) -> (Name, Name) {
        let is_used = body.uses_rel(0);
        let reserved = if is_used || name != anonymous() { self.display_name(name, body, false) } else { name };
        (if is_used { reserved } else { anonymous() }, reserved)
    }

    fn is_taken(&self, name: Name) -> bool {
        self.names.contains(&name) || (self.avoids_hypotheses && self.context.contains(name))
    }

    /// A variant of `name` that hides nothing that `body` uses. A pattern's variable is not called as a constructor.
    pub fn display_name(&self, name: Name, body: &Term, in_pattern: bool) -> Name {
        let default = if in_pattern && !self.as_intros { "x" } else { "H" };
        let name = if name == anonymous() { default.into() } else { name };
        if self.as_intros {
            return self.engine.fresh_in_goal(name, |name| self.is_taken(name));
        }
        let hides_global = |name| match self.engine.world.resolve(&Ident { name, span: Span::default() }.into()) {
            Some(Referent::Global(Global::Construct(..))) if in_pattern => true,
            Some(Referent::Global(global)) => {
                let mut found = false;
                body.visit(|part| {
                    found |= Global::of(part) == Some(global);
                    !found && !matches!(part.kind(), Kind::Evar(..))
                });
                found
            }
            _ => false,
        };
        naming::next_from(name, |name| self.is_taken(name) || body.mentions_var(name) || hides_global(name))
    }

    fn fresh_name(&self, name: Name) -> Name {
        naming::fresh(if name == anonymous() { "H".into() } else { name }, |name| self.is_taken(name))
    }

    fn fix(&mut self, block: &FixBlock) -> Vec<GlobFix> {
        let outer = self.names.len();
        for function in &block.functions {
            self.names.push(self.fresh_name(function.name));
        }
        let inner = self.names.len();
        let mut functions = Vec::new();
        for (position, function) in block.functions.iter().enumerate() {
            let (mut body, mut ty) = (function.body.clone(), function.ty.lift(block.functions.len() as u32));
            let mut binders = Vec::new();
            // The binders are those that the body and the type share.
            while let (Kind::Lambda(own, domain, next_body), Kind::Pi(other, _, next_type)) = (body.kind(), ty.kind()) {
                let name = self.fresh_name(if *own == anonymous() { *other } else { *own });
                binders.push(Binder { name, ty: self.aside(domain), value: None, implicit: None });
                self.names.push(name);
                (body, ty) = (next_body.clone(), next_type.clone());
            }
            let (name, decreasing) = (self.names[outer + position], Some(function.decreasing as usize));
            functions.push(GlobFix { name, binders, decreasing, result: self.term(&ty), body: self.term(&body) });
            self.names.truncate(inner);
        }
        self.names.truncate(outer);
        functions
    }
}

impl Engine<'_> {
    /// What an evar is called after its `?`. Of the open evars with one role, the later are numbered.
    pub fn evar_name(&self, evar: EvarId) -> Name {
        let base = |evar| {
            let entry = self.evars.get(evar)?;
            Some(match entry.role {
                EvarRole::Goal | EvarRole::GivenUp => "Goal".into(),
                EvarRole::Named(name) | EvarRole::Implicit(_, name) | EvarRole::Argument(name)
                    if name != anonymous() =>
                {
                    name
                }
                _ => self.initial_of(&entry.ty),
            })
        };
        let Some(name) = base(evar) else { return Name::from(&format!("X{}", evar.0)) };
        let earlier = self.evars.unassigned_from(EvarId(0)).take_while(|other| *other < evar);
        match earlier.filter(|&other| base(other) == Some(name)).count() {
            0 => name,
            count => Name::from(&format!("{name}{}", count - 1)),
        }
    }
}
