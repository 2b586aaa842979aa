//! Generic traversals. They keep the pointer of whatever does not change.

use super::{FixBlock, FixFunction, Instance, Kind, Match, Term};
use rustc_hash::{FxHashMap, FxHashSet};
use std::convert::Infallible;

/// Maps a slice, giving `None` when every term stays the same node.
fn map_slice<E>(terms: &[Term], mut map: impl FnMut(&Term) -> Result<Term, E>) -> Result<Option<Vec<Term>>, E> {
    for (position, term) in terms.iter().enumerate() {
        let image = map(term)?;
        if !image.same(term) {
            let mut images = Vec::with_capacity(terms.len());
            images.extend_from_slice(&terms[..position]);
            images.push(image);
            for term in &terms[position + 1..] {
                images.push(map(term)?);
            }
            return Ok(Some(images));
        }
    }
    Ok(None)
}

impl Term {
    /// Calls `each` on every child, from left to right, with the number of binders crossed to reach it.
    pub fn for_each_child<'a>(&'a self, mut each: impl FnMut(&'a Term, u32)) {
        match self.kind() {
            Kind::Evar(_, instance) => instance.terms().iter().for_each(|term| each(term, 0)),
            Kind::App(head, args) => {
                each(head, 0);
                args.iter().for_each(|arg| each(arg, 0));
            }
            Kind::Pi(_, domain, body) | Kind::Lambda(_, domain, body) => {
                each(domain, 0);
                each(body, 1);
            }
            Kind::Let(_, ty, value, body) => {
                each(ty, 0);
                each(value, 0);
                each(body, 1);
            }
            Kind::Match(case) => {
                each(&case.motive, 0);
                each(&case.scrutinee, 0);
                case.branches.iter().for_each(|branch| each(branch, 0));
            }
            Kind::Fix(block, _) => {
                for function in &block.functions {
                    each(&function.ty, 0);
                    each(&function.body, block.functions.len() as u32);
                }
            }
            _ => {}
        }
    }

    /// Rebuilds this node from the images of its children, taken in the order of [`Term::for_each_child`].
    pub fn try_map_children<E>(&self, mut map: impl FnMut(&Term, u32) -> Result<Term, E>) -> Result<Term, E> {
        let changed = match self.kind() {
            Kind::Evar(id, instance) => {
                map_slice(instance.terms(), |term| map(term, 0))?.map(|terms| Term::evar(*id, Instance::new(terms)))
            }
            Kind::App(head, args) => {
                let new_head = map(head, 0)?;
                match map_slice(args, |arg| map(arg, 0))? {
                    Some(args) if new_head.args().is_empty() => Some(Term::new(Kind::App(new_head, args.into()))),
                    Some(args) => Some(Term::app(new_head, args)),
                    None => (!new_head.same(head)).then(|| Term::app(new_head, args.iter().cloned())),
                }
            }
            Kind::Pi(name, domain, body) | Kind::Lambda(name, domain, body) => {
                let build = if matches!(self.kind(), Kind::Pi(..)) { Term::pi } else { Term::lambda };
                let (new_domain, new_body) = (map(domain, 0)?, map(body, 1)?);
                (!new_domain.same(domain) || !new_body.same(body)).then(|| build(*name, new_domain, new_body))
            }
            Kind::Let(name, ty, value, body) => {
                let (new_ty, new_value, new_body) = (map(ty, 0)?, map(value, 0)?, map(body, 1)?);
                (!new_ty.same(ty) || !new_value.same(value) || !new_body.same(body))
                    .then(|| Term::let_in(*name, new_ty, new_value, new_body))
            }
            Kind::Match(case) => {
                let (motive, scrutinee) = (map(&case.motive, 0)?, map(&case.scrutinee, 0)?);
                let branches = map_slice(&case.branches, |branch| map(branch, 0))?;
                (branches.is_some() || !motive.same(&case.motive) || !scrutinee.same(&case.scrutinee)).then(|| {
                    let branches = branches.map_or_else(|| case.branches.clone(), Vec::into);
                    Term::case(Match { inductive: case.inductive, motive, scrutinee, branches })
                })
            }
            Kind::Fix(block, index) => {
                let mut functions = Vec::with_capacity(block.functions.len());
                let mut changed = false;
                for function in &block.functions {
                    let (ty, body) = (map(&function.ty, 0)?, map(&function.body, block.functions.len() as u32)?);
                    changed |= !ty.same(&function.ty) || !body.same(&function.body);
                    functions.push(FixFunction { ty, body, ..*function });
                }
                changed.then(|| Term::fix(FixBlock { functions: functions.into() }, *index))
            }
            _ => None,
        };
        Ok(changed.unwrap_or_else(|| self.clone()))
    }

    pub fn map_children(&self, mut map: impl FnMut(&Term, u32) -> Term) -> Term {
        let Ok(term) = self.try_map_children(|child, binders| Ok::<_, Infallible>(map(child, binders)));
        term
    }

    /// Rewrites from the top down. `rewrite` gets a subterm and its depth in binders, and returns `None` to descend.
    /// Results for shared nodes are remembered, so `rewrite` must depend on its arguments alone.
    pub fn replace(&self, mut rewrite: impl FnMut(&Term, u32) -> Option<Term>) -> Term {
        type Memo = FxHashMap<(usize, u32), Term>;
        fn walk(
            term: &Term,
            depth: u32,
            memo: &mut Memo,
            rewrite: &mut impl FnMut(&Term, u32) -> Option<Term>,
        ) -> Term {
            let shared = term.is_large_and_shared();
            if shared && let Some(image) = memo.get(&(term.address(), depth)) {
                return image.clone();
            }
            if let Some(image) = rewrite(term, depth) {
                return image;
            }
            let image =
                term.descend(|| term.map_children(|child, crossed| walk(child, depth + crossed, memo, rewrite)));
            if shared {
                memo.insert((term.address(), depth), image.clone());
            }
            image
        }
        rewrite(self, 0).unwrap_or_else(|| {
            let mut memo = Memo::default();
            self.descend(|| self.map_children(|child, crossed| walk(child, crossed, &mut memo, &mut rewrite)))
        })
    }

    /// Visits subterms in pre-order, descending where `enter` returns `true`.
    /// A large shared node is descended into once; small ones may be seen again.
    pub fn visit<'a>(&'a self, mut enter: impl FnMut(&'a Term) -> bool) {
        fn walk<'a>(term: &'a Term, seen: &mut FxHashSet<usize>, enter: &mut impl FnMut(&'a Term) -> bool) {
            let shared = term.is_large_and_shared();
            if (shared && seen.contains(&term.address())) || !enter(term) {
                return;
            }
            if shared {
                seen.insert(term.address());
            }
            term.descend(|| term.for_each_child(|child, _| walk(child, seen, enter)));
        }
        walk(self, &mut FxHashSet::default(), &mut enter);
    }

    /// Whether some loose `Rel` satisfies `test`, which is asked only about indices from `lowest` up.
    pub(crate) fn any_rel(&self, lowest: u32, mut test: impl FnMut(u32) -> bool) -> bool {
        type Seen = FxHashSet<(usize, u32)>;
        fn walk(term: &Term, depth: u32, lowest: u32, seen: &mut Seen, test: &mut impl FnMut(u32) -> bool) -> bool {
            if term.loose_bound() <= depth + lowest {
                return false;
            }
            if let Kind::Rel(index) = term.kind() {
                return test(index - depth);
            }
            if term.is_large_and_shared() && !seen.insert((term.address(), depth)) {
                return false;
            }
            let mut found = false;
            term.descend(|| {
                term.for_each_child(|child, crossed| found = found || walk(child, depth + crossed, lowest, seen, test));
            });
            found
        }
        walk(self, 0, lowest, &mut Seen::default(), &mut test)
    }
}
