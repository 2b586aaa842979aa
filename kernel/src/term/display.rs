//! A plain rendering of terms for debugging and for errors shown without a printer.

use super::{Instance, Kind, Term};
use std::fmt;

/// Terms are graphs whose trees can be huge, so the rendering stops after this many nodes.
const NODE_LIMIT: u32 = 400;

fn render(term: &Term, f: &mut fmt::Formatter, budget: &mut u32) -> fmt::Result {
    if *budget == 0 {
        return f.write_str("…");
    }
    *budget -= 1;
    match term.kind() {
        Kind::Rel(index) => return write!(f, "#{index}"),
        Kind::Var(name) => return write!(f, "{name}"),
        Kind::Evar(id, _) => return write!(f, "?{}", id.0),
        Kind::Sort(sort) => return write!(f, "{sort}"),
        Kind::Const(path) | Kind::Ind(path) => return write!(f, "{}", path.local),
        Kind::Construct(path, index) => return write!(f, "{}#{index}", path.local),
        Kind::Numeral(numeral) => return write!(f, "{}", numeral.value),
        Kind::App(..) => f.write_str("("),
        Kind::Pi(name, ..) => write!(f, "(forall {name} : "),
        Kind::Lambda(name, ..) => write!(f, "(fun {name} : "),
        Kind::Let(name, ..) => write!(f, "(let {name} : "),
        Kind::Match(case) => write!(f, "(match {} ", case.inductive.local),
        Kind::Fix(_, index) => write!(f, "(fix {index} "),
    }?;
    let mut children = Vec::new();
    term.for_each_child(|child, binders| children.push((child, binders)));
    for (position, (child, binders)) in children.into_iter().enumerate() {
        if position > 0 {
            f.write_str(if binders > 0 { ", " } else { " " })?;
        }
        term.descend(|| render(child, f, budget))?;
    }
    f.write_str(")")
}

impl fmt::Debug for Term {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        render(self, f, &mut { NODE_LIMIT })
    }
}

impl fmt::Debug for Instance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.terms().fmt(f)
    }
}
