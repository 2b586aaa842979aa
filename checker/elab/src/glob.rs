//! Terms with names resolved, notations expanded and implicit arguments inserted, but not yet typed.
//!
//! Spans are not stored: a term that comes from another file must not point into this one.

use std::sync::Arc;

use quod_kernel::{FixFunction, Name, Term, with_stack};
use quod_syntax::{Expr, Span, Tactic};
use serde::{Deserialize, Serialize};

use crate::{EvarRole, Global};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Glob {
    pub kind: Arc<GlobKind>,
    #[serde(skip)]
    pub span: Span,
}

impl Glob {
    pub fn new(kind: GlobKind, span: Span) -> Glob {
        Glob { kind: Arc::new(kind), span }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum GlobKind {
    /// Never a `Global::Var`.
    Global(Global),
    /// In order of precedence: a bound variable, an Ltac variable, a hypothesis or section variable.
    Var(Name),
    /// A term that needs no elaboration, such as a numeral.
    Term(Term),
    Hole(EvarRole),
    /// `?x`: a variable of an Ltac pattern, or else the evar of that name.
    Meta(Name),
    /// `@?f x y` in an Ltac pattern.
    SecondOrderMeta(Name, Vec<Name>),
    Sort(GlobSort),
    App(Glob, Vec<Glob>),
    Pi(Binder, Glob),
    Lambda(Binder, Glob),
    /// The binder has a value.
    Let(Binder, Glob),
    Cast(Glob, Glob),
    Match(GlobMatch),
    /// `if`, and `let (x, y) :=`: a match that names no constructor. Each branch names the fields; `if` names none.
    Cases {
        scrutinee: Scrutinee,
        motive: Option<Glob>,
        branches: Vec<(Option<Vec<Name>>, Glob)>,
    },
    Fix(Vec<GlobFix>, usize),
    Tactic(Tactic<TacticTerm>),
    /// `context C [t]` in Ltac.
    Plug(Name, Glob),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GlobSort {
    Prop,
    Set,
    /// With the name in `Type@{u}`, if any.
    Type(Option<Name>),
}

/// `x : ty` or `x : ty := value`. A type that was left out is a hole.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Binder {
    pub name: Name,
    pub ty: Glob,
    pub value: Option<Glob>,
    /// `Some(maximal)` for `{x}` and `[x]`.
    pub implicit: Option<bool>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GlobMatch {
    pub scrutinees: Vec<Scrutinee>,
    pub motive: Option<Glob>,
    /// Or-patterns are expanded: each arm has one plain pattern per scrutinee.
    pub arms: Vec<Arm>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scrutinee {
    pub term: Glob,
    /// The name after `as`; else the scrutinee's own if it is a variable; else anonymous.
    pub alias: Name,
    /// After `in`: the inductive type and one pattern per index, parameters left out.
    pub indices: Option<(quod_kernel::Path, Vec<Pattern>)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Arm {
    pub patterns: Vec<Pattern>,
    pub body: Glob,
    #[serde(skip)]
    pub span: Span,
}

/// A wildcard or variable, or a constructor with one pattern per field (let-fields too, parameters not).
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pattern {
    /// The variable that it binds, or the anonymous name.
    pub alias: Name,
    pub constructor: Option<(quod_kernel::Path, u32, Vec<Pattern>)>,
    #[serde(skip)]
    pub span: Span,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GlobFix {
    pub name: Name,
    pub binders: Vec<Binder>,
    /// The position of `{struct x}` among the binders without a value; guessed if absent. That of a cofixpoint is
    /// [`FixFunction::CORECURSIVE`].
    pub decreasing: Option<usize>,
    pub result: Glob,
    pub body: Glob,
}

impl GlobFix {
    pub fn is_corecursive(&self) -> bool {
        self.decreasing == Some(FixFunction::CORECURSIVE as usize)
    }
}

/// A term inside a tactic.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum TacticTerm {
    /// Not a term: the `Ltac` definition or `Tactic Notation` that a call names.
    Definition(quod_kernel::Path),
    /// In a proof's own sentence: resolved when it runs, since the goal's hypotheses hide globals.
    Source(Arc<Expr>),
    /// In a definition: resolved where it was written.
    Resolved(Glob),
}

impl Glob {
    pub fn var(name: Name, span: Span) -> Glob {
        Glob::new(GlobKind::Var(name), span)
    }

    /// Applies `self`, merging nested applications. With no arguments this is `self`.
    pub fn apply(self, args: Vec<Glob>, span: Span) -> Glob {
        match &*self.kind {
            _ if args.is_empty() => self,
            GlobKind::App(head, earlier) => {
                Glob::new(GlobKind::App(head.clone(), earlier.iter().cloned().chain(args).collect()), span)
            }
            _ => Glob::new(GlobKind::App(self, args), span),
        }
    }

    /// The head and the arguments, of which a term other than an application has none.
    pub fn spine(&self) -> (&Glob, &[Glob]) {
        match &*self.kind {
            GlobKind::App(head, args) => (head, args),
            _ => (self, &[]),
        }
    }

    pub fn as_var(&self) -> Option<Name> {
        if let GlobKind::Var(name) = *self.kind { Some(name) } else { None }
    }

    pub fn as_global(&self) -> Option<Global> {
        if let GlobKind::Global(global) = *self.kind { Some(global) } else { None }
    }

    pub fn is_hole(&self) -> bool {
        matches!(*self.kind, GlobKind::Hole(_))
    }

    /// The direct subterms, in the order of [`Glob::map_children`]. Those inside a tactic are not among them.
    pub fn children(&self) -> Vec<&Glob> {
        match &*self.kind {
            GlobKind::App(head, args) => std::iter::once(head).chain(args).collect(),
            GlobKind::Pi(binder, body) | GlobKind::Lambda(binder, body) | GlobKind::Let(binder, body) => {
                binder.parts().chain([body]).collect()
            }
            GlobKind::Cast(term, ty) => vec![term, ty],
            GlobKind::Match(GlobMatch { scrutinees, motive, arms }) => {
                let terms = scrutinees.iter().map(|scrutinee| &scrutinee.term);
                terms.chain(motive).chain(arms.iter().map(|arm| &arm.body)).collect()
            }
            GlobKind::Cases { scrutinee, motive, branches } => {
                std::iter::once(&scrutinee.term).chain(motive).chain(branches.iter().map(|(_, body)| body)).collect()
            }
            GlobKind::Fix(functions, _) => (functions.iter())
                .flat_map(|fix| fix.binders.iter().flat_map(Binder::parts).chain([&fix.result, &fix.body]))
                .collect(),
            GlobKind::Plug(_, term) => vec![term],
            _ => Vec::new(),
        }
    }

    /// The same node with `change` applied to each direct subterm.
    pub fn map_children(&self, mut change: impl FnMut(&Glob) -> Glob) -> Glob {
        let mut kind = (*self.kind).clone();
        let mut update = |glob: &mut Glob| *glob = with_stack(|| change(glob));
        match &mut kind {
            GlobKind::App(head, args) => std::iter::once(head).chain(args).for_each(update),
            GlobKind::Pi(binder, body) | GlobKind::Lambda(binder, body) | GlobKind::Let(binder, body) => {
                binder.parts_mut().chain([body]).for_each(update);
            }
            GlobKind::Cast(term, ty) => [term, ty].into_iter().for_each(update),
            GlobKind::Match(GlobMatch { scrutinees, motive, arms }) => {
                let terms = scrutinees.iter_mut().map(|scrutinee| &mut scrutinee.term);
                terms.chain(motive).chain(arms.iter_mut().map(|arm| &mut arm.body)).for_each(update);
            }
            GlobKind::Cases { scrutinee, motive, branches } => {
                let bodies = branches.iter_mut().map(|(_, body)| body);
                std::iter::once(&mut scrutinee.term).chain(motive).chain(bodies).for_each(update);
            }
            GlobKind::Fix(functions, _) => (functions.iter_mut())
                .flat_map(|fix| {
                    fix.binders.iter_mut().flat_map(Binder::parts_mut).chain([&mut fix.result, &mut fix.body])
                })
                .for_each(update),
            GlobKind::Plug(_, term) => update(term),
            _ => return self.clone(),
        }
        Glob::new(kind, self.span)
    }

    /// Whether `test` holds of this term or of one beneath it.
    pub fn any(&self, test: &mut impl FnMut(&Glob) -> bool) -> bool {
        test(self) || with_stack(|| self.children().into_iter().any(|child| child.any(test)))
    }

    /// Whether a variable called `name` is used anywhere, whatever binds it.
    pub fn mentions(&self, name: Name) -> bool {
        self.any(&mut |glob| glob.as_var() == Some(name))
    }

    /// The names that this node itself binds, anonymous ones included.
    pub fn bound_names(&self) -> Vec<Name> {
        let mut names = Vec::new();
        match &*self.kind {
            GlobKind::Pi(binder, _) | GlobKind::Lambda(binder, _) | GlobKind::Let(binder, _) => names.push(binder.name),
            GlobKind::Match(GlobMatch { arms, .. }) => {
                for pattern in arms.iter().flat_map(|arm| &arm.patterns) {
                    pattern.for_each(&mut |part| names.push(part.alias));
                }
            }
            GlobKind::Cases { branches, .. } => names.extend(branches.iter().flat_map(|(fields, _)| fields).flatten()),
            GlobKind::Fix(functions, _) => {
                for fix in functions {
                    names.push(fix.name);
                    names.extend(fix.binders.iter().map(|binder| binder.name));
                }
            }
            _ => {}
        }
        names
    }

    /// Whether the two nodes are equal but for their subterms and the names that they bind.
    pub fn same_shape(&self, other: &Glob) -> bool {
        let alike = match (&*self.kind, &*other.kind) {
            (GlobKind::Global(left), GlobKind::Global(right)) => left == right,
            (GlobKind::Var(left), GlobKind::Var(right)) | (GlobKind::Meta(left), GlobKind::Meta(right)) => {
                left == right
            }
            (GlobKind::Term(left), GlobKind::Term(right)) => left == right,
            (GlobKind::Sort(left), GlobKind::Sort(right)) => left == right,
            (GlobKind::Match(left), GlobKind::Match(right)) => {
                let shapes = |case: &GlobMatch| {
                    let mut heads = Vec::new();
                    for pattern in case.arms.iter().flat_map(|arm| &arm.patterns) {
                        pattern.for_each(&mut |part| heads.push(part.head()));
                    }
                    (case.scrutinees.len(), heads)
                };
                shapes(left) == shapes(right)
            }
            (GlobKind::Fix(_, left), GlobKind::Fix(_, right)) => left == right,
            (GlobKind::Tactic(_), _) => false,
            (left, right) => std::mem::discriminant(left) == std::mem::discriminant(right),
        };
        alike
            && self.children().len() == other.children().len()
            && self.bound_names().len() == other.bound_names().len()
    }
}

impl Binder {
    fn parts(&self) -> impl Iterator<Item = &Glob> {
        std::iter::once(&self.ty).chain(&self.value)
    }

    fn parts_mut(&mut self) -> impl Iterator<Item = &mut Glob> {
        std::iter::once(&mut self.ty).chain(&mut self.value)
    }
}

impl Pattern {
    /// The variable `alias`, or a wildcard if that is anonymous.
    pub fn variable(alias: Name, span: Span) -> Pattern {
        Pattern { alias, constructor: None, span }
    }

    /// The constructor at the top, if any.
    pub fn head(&self) -> Option<Global> {
        self.constructor.as_ref().map(|&(path, index, _)| Global::Construct(path, index))
    }

    pub fn fields(&self) -> &[Pattern] {
        self.constructor.as_ref().map_or(&[], |(_, _, fields)| fields)
    }

    /// Visits this pattern, then those inside it from left to right.
    pub fn for_each(&self, visit: &mut impl FnMut(&Pattern)) {
        visit(self);
        self.fields().iter().for_each(|field| with_stack(|| field.for_each(visit)));
    }
}
