//! A persistent priority queue: a Braun tree ordered as a heap.
//!
//! Its shape decides which of two formulas of one priority is taken apart first, and so the names that a script sees.

use std::rc::Rc;

pub(super) trait Prioritised: Clone {
    fn priority(&self) -> i16;
}

/// The left subtree has as many items as the right, or one more.
#[derive(Clone)]
pub(super) struct Agenda<T>(Option<Rc<Node<T>>>);

type Node<T> = (Agenda<T>, T, Agenda<T>);

impl<T> Default for Agenda<T> {
    fn default() -> Self {
        Agenda(None)
    }
}

impl<T: Prioritised> Agenda<T> {
    fn node(left: Self, item: T, right: Self) -> Self {
        Agenda(Some(Rc::new((left, item, right))))
    }

    fn is_at_most(&self, item: &T) -> bool {
        self.0.as_deref().is_none_or(|(_, top, _)| item.priority() >= top.priority())
    }

    pub fn with(&self, item: T) -> Self {
        let Some((left, top, right)) = self.0.as_deref() else {
            return Self::node(Self::default(), item, Self::default());
        };
        let (stays, sinks) = if self.is_at_most(&item) { (item, top.clone()) } else { (top.clone(), item) };
        Self::node(right.with(sinks), stays, left.clone())
    }

    /// The most urgent item, and the others.
    pub fn pop(&self) -> Option<(T, Self)> {
        let (left, top, right) = self.0.as_deref()?;
        Some((top.clone(), Self::merge(left, right)))
    }

    pub fn for_each<'a>(&'a self, each: &mut impl FnMut(&'a T)) {
        if let Some((left, top, right)) = self.0.as_deref() {
            each(top);
            left.for_each(each);
            right.for_each(each);
        }
    }

    /// Joins the two subtrees of one node.
    fn merge(left: &Self, right: &Self) -> Self {
        match (left.0.as_deref(), right.0.as_deref()) {
            (Some((first, top, second)), Some(_)) if right.is_at_most(top) => {
                Self::node(right.clone(), top.clone(), Self::merge(first, second))
            }
            (_, Some((_, top, _))) => match left.without_leaf() {
                Some((leaf, rest)) => Self::node(right.with_top(leaf), top.clone(), rest),
                None => right.clone(),
            },
            (_, None) => left.clone(),
        }
    }

    /// The leftmost item, and a balanced tree of the others.
    fn without_leaf(&self) -> Option<(T, Self)> {
        let (left, top, right) = self.0.as_deref()?;
        Some(match left.without_leaf() {
            Some((leaf, rest)) => (leaf, Self::node(right.clone(), top.clone(), rest)),
            None => (top.clone(), Self::default()),
        })
    }

    /// Puts `item` in place of the top, and lets it sink.
    fn with_top(&self, item: T) -> Self {
        let Some((left, _, right)) = self.0.as_deref() else { return self.with(item) };
        let rises = |child: &Self| child.0.as_deref().filter(|_| !child.is_at_most(&item)).map(|node| node.1.clone());
        match (rises(left), rises(right)) {
            (Some(top), _) if right.is_at_most(&top) => Self::node(left.with_top(item), top, right.clone()),
            (_, Some(top)) => Self::node(left.clone(), top, right.with_top(item)),
            _ => Self::node(left.clone(), item, right.clone()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Prioritised for i16 {
        fn priority(&self) -> i16 {
            *self
        }
    }

    #[test]
    fn items_leave_in_order_of_priority() {
        let mut items: Vec<i16> = (0..100).map(|index| index * 37 % 23).collect();
        let agenda = items.iter().fold(Agenda::default(), |agenda, &item| agenda.with(item));
        let popped = std::iter::successors(agenda.pop(), |(_, rest)| rest.pop()).map(|(item, _)| item);
        items.sort_by_key(|item| -item);
        assert_eq!(popped.collect::<Vec<i16>>(), items);
    }
}
