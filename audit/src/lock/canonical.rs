//! Terms without what the elaborator and the tactics are free to choose.
//!
//! All the levels above `Set` become one, a match loses its motive, and `S (S O)` becomes a numeral. A second form
//! also loses the proofs that computations carry. Proofs inside a type always stay: `p = q` is not `p = p`.

use quod_kernel::{Kind, Path, Sort, Term, with_stack};
use rustc_hash::FxHashMap;

use crate::Development;

/// What a term is, or what it gives once it has all its arguments. In doubt it is `Data`, which is never erased.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Class {
    Proof,
    Data,
    Proposition,
    Type,
    /// `Prop`, or a product that ends in it.
    PropArity,
    TypeArity,
}

impl Class {
    /// The class of a term whose type has this one.
    pub fn inhabitant(self) -> Class {
        match self {
            Class::Proposition => Class::Proof,
            Class::PropArity => Class::Proposition,
            Class::TypeArity => Class::Type,
            Class::Proof | Class::Data | Class::Type => Class::Data,
        }
    }

    /// The class of a name whose type gives it this one. A type or a sort that it abbreviates says more.
    fn refined(self, value: impl FnOnce() -> Option<Class>) -> Class {
        if self == Class::Type { value().filter(|class| *class != Class::Data).unwrap_or(self) } else { self }
    }
}

#[derive(Clone)]
pub(super) struct Forms {
    pub exact: Term,
    pub without_proofs: Term,
    pub class: Class,
}

/// Stands for what has been dropped. No checked declaration outside a section has a variable.
fn dropped() -> Term {
    Term::var("_".into())
}

pub(super) struct Canonical<'d> {
    development: &'d Development<'d>,
    globals: FxHashMap<Path, Class>,
    /// By the address of a node, which the development keeps alive, and the classes of its loose variables.
    shared: FxHashMap<(usize, Vec<Class>), Forms>,
}

impl<'d> Canonical<'d> {
    pub fn new(development: &'d Development<'d>) -> Canonical<'d> {
        Canonical { development, globals: FxHashMap::default(), shared: FxHashMap::default() }
    }

    pub fn forms(&mut self, closed: &'d Term) -> Forms {
        self.under(&mut Vec::new(), closed)
    }

    pub fn class_of(&mut self, path: Path) -> Class {
        if let Some(&known) = self.globals.get(&path) {
            return known;
        }
        let class = match (self.development.constant(path), self.development.inductive(path)) {
            (Some(constant), _) => {
                let by_type = self.forms(constant.ty()).class.inhabitant();
                by_type.refined(|| constant.body().map(|body| self.forms(body).class))
            }
            (_, Some(inductive)) if inductive.sort().is_prop() => Class::Proposition,
            (_, Some(_)) => Class::Type,
            (None, None) => Class::Data,
        };
        self.globals.insert(path, class);
        class
    }

    /// `bound` has the classes of the open binders, innermost last.
    fn under(&mut self, bound: &mut Vec<Class>, term: &'d Term) -> Forms {
        let loose = bound.len().saturating_sub(term.loose_bound() as usize);
        let key = term.is_large_and_shared().then(|| (term.address(), bound[loose..].to_vec()));
        if let Some(known) = key.as_ref().and_then(|key| self.shared.get(key)) {
            return known.clone();
        }
        let mut children = with_stack(|| self.children(bound, term));
        let class = self.class(bound, term, &children);
        if let (Kind::Match(_), Some(motive)) = (term.kind(), children.first_mut()) {
            (motive.exact, motive.without_proofs) = (dropped(), dropped());
        }
        let exact = self.rebuild(term, children.iter().map(|child| &child.exact));
        let without_proofs = match class {
            Class::Proof => dropped(),
            Class::Data => self.rebuild(term, children.iter().map(|child| &child.without_proofs)),
            _ => exact.clone(),
        };
        let forms = Forms { exact, without_proofs, class };
        self.shared.extend(key.map(|key| (key, forms.clone())));
        forms
    }

    /// In the order of [`Term::for_each_child`].
    fn children(&mut self, bound: &mut Vec<Class>, term: &'d Term) -> Vec<Forms> {
        let (outer, mut children) = (bound.len(), Vec::<Forms>::new());
        let mut functions = Vec::new();
        if let Kind::Fix(block, _) = term.kind() {
            functions.extend(block.functions.iter().map(|function| self.under(bound, &function.ty)));
        }
        term.for_each_child(|child, binders| {
            match (term.kind(), &children[..]) {
                (Kind::Fix(..), _) if binders == 0 => return children.push(functions[children.len() / 2].clone()),
                (Kind::Fix(..), _) => bound.extend(functions.iter().map(|ty| ty.class.inhabitant())),
                (_, [ty, value @ ..]) if binders > 0 => {
                    bound.push(ty.class.inhabitant().refined(|| value.first().map(|value| value.class)));
                }
                _ => {}
            }
            children.push(self.under(bound, child));
            bound.truncate(outer);
        });
        children
    }

    fn class(&mut self, bound: &[Class], term: &Term, children: &[Forms]) -> Class {
        let child = |position: usize| children.get(position).map_or(Class::Data, |child| child.class);
        match term.kind() {
            Kind::Rel(index) => bound.iter().rev().nth(*index as usize).copied().unwrap_or(Class::Data),
            Kind::Sort(Sort::Prop) => Class::PropArity,
            Kind::Sort(_) => Class::TypeArity,
            Kind::Const(path) | Kind::Ind(path) => with_stack(|| self.class_of(*path)),
            Kind::Construct(path, _) => self.class_of(*path).inhabitant(),
            Kind::App(..) => child(0),
            Kind::Pi(..) if child(1) == Class::Data => Class::Type,
            Kind::Pi(..) | Kind::Lambda(..) => child(1),
            Kind::Let(..) => child(2),
            Kind::Match(_) => child(0).inhabitant(),
            Kind::Fix(_, index) => child(2 * *index as usize).inhabitant(),
            _ => Class::Data,
        }
    }

    fn rebuild<'t>(&self, term: &Term, mut children: impl Iterator<Item = &'t Term>) -> Term {
        let rebuilt = term.map_children(|child, _| children.next().unwrap_or(child).clone());
        match (rebuilt.head().kind(), rebuilt.args()) {
            (Kind::Sort(sort), []) if !sort.is_prop() && !sort.is_set() => Term::sort(Sort::set().successor()),
            (Kind::Construct(path, 0), []) if self.counts(*path) => Term::numeral(*path, 0u32.into()),
            (Kind::Construct(path, 1), [argument]) => match argument.kind() {
                Kind::Numeral(numeral) if numeral.inductive == *path => Term::numeral(*path, &numeral.value + 1u32),
                _ => rebuilt,
            },
            _ => rebuilt,
        }
    }

    /// Whether the type has the shape of `nat`.
    fn counts(&self, path: Path) -> bool {
        let itself = Term::ind(path);
        let shape = [itself.clone(), Term::arrow(itself.clone(), itself)];
        self.development.inductive(path).is_some_and(|it| it.constructors().iter().map(|each| &each.ty).eq(&shape))
    }
}
