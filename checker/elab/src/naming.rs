//! Generated names. Scripts refer to them, so they are Rocq's.

use quod_kernel::{Kind, Name, Sort, Term, anonymous};

use crate::{Context, Engine, Global};

/// Splits `H12` into `H` and `12`.
fn split_subscript(name: &str) -> (&str, &str) {
    name.split_at(name.trim_end_matches(|character: char| character.is_ascii_digit()).len())
}

/// `H`, `H0`, …, `H9`, `H10`; leading zeros keep the width, so `x00` is followed by `x01`.
pub fn increment(name: Name) -> Name {
    let (stem, digits) = split_subscript(&name);
    let next = digits.parse::<u128>().map_or(0, |number| number.saturating_add(1));
    Name::from(&format!("{stem}{next:0width$}", width = digits.len()))
}

/// The first of `name` and its increments that is not taken.
pub fn next_from(mut name: Name, taken: impl Fn(Name) -> bool) -> Name {
    while taken(name) {
        name = increment(name);
    }
    name
}

/// `name` if it is free. Otherwise the search restarts from subscript 0, so a taken `x3` gives `x0`.
pub fn fresh(name: Name, taken: impl Fn(Name) -> bool) -> Name {
    if taken(name) { next_from(restart(name), taken) } else { name }
}

/// A variable name that no script can write and no context holds.
pub(crate) fn placeholder(family: &str, number: usize) -> Name {
    Name::from(&format!("%{family}{number}"))
}

pub(crate) fn is_placeholder(name: Name) -> bool {
    name.starts_with('%')
}

/// The name with subscript 0. Leading zeros stay: `H12` gives `H0`, and `H01` gives `H00`.
fn restart(name: Name) -> Name {
    match split_subscript(&name) {
        (_, "") => name,
        (stem, digits) => {
            let leading_zeros = digits[..digits.len() - 1].bytes().take_while(|&digit| digit == b'0').count();
            Name::from(&format!("{stem}{}", "0".repeat(leading_zeros + 1)))
        }
    }
}

fn lowercase_initial(name: &str) -> Name {
    let initial = name.chars().find(|&character| character != '_').unwrap_or('y');
    Name::from(&initial.to_lowercase().collect::<String>())
}

impl Engine<'_> {
    /// A name for a new hypothesis: it also avoids the globals that it would hide.
    pub fn fresh_in_goal(&self, name: Name, taken: impl Fn(Name) -> bool) -> Name {
        let start = if taken(name) { restart(name) } else { name };
        next_from(start, |candidate| taken(candidate) || self.world.reserves(candidate))
    }

    /// The initial by which a variable of type `ty` is called: `n` for `nat`, `l` for `list A`.
    pub fn initial_of(&self, ty: &Term) -> Name {
        let mut binders = Vec::new();
        let mut term = ty.clone();
        loop {
            term = self.evars.resolve_head(&term);
            term = match term.kind() {
                Kind::Pi(name, _, body) | Kind::Lambda(name, _, body) | Kind::Let(name, _, _, body) => {
                    binders.push(*name);
                    body.clone()
                }
                Kind::App(head, _) => head.clone(),
                Kind::Rel(index) => {
                    return match binders.iter().rev().nth(*index as usize) {
                        Some(name) if *name != anonymous() => lowercase_initial(name),
                        _ => "p".into(),
                    };
                }
                Kind::Sort(Sort::Prop) => return "P".into(),
                Kind::Sort(sort) => return if sort.is_set() { "S" } else { "T" }.into(),
                Kind::Fix(block, index) => return lowercase_initial(&block.functions[*index as usize].name),
                _ => return Global::of(&term).map_or("y".into(), |global| lowercase_initial(&self.base_name(global))),
            };
        }
    }

    /// `name`, or for an anonymous binder the initial of its type.
    pub fn name_or_initial(&self, name: Name, ty: &Term) -> Name {
        if name == anonymous() { self.initial_of(ty) } else { name }
    }

    /// The last component of a global's name.
    pub fn base_name(&self, global: Global) -> Name {
        match global {
            Global::Const(path) | Global::Ind(path) => path.base(),
            Global::Construct(path, index) => self
                .world
                .inductive(path)
                .map_or(path.base(), |inductive| inductive.constructors()[index as usize].name),
            Global::Var(name) => name,
        }
    }

    /// What `intro` calls a binder before making it fresh: its own name, else `H` for a proof, `X` for a value
    /// of a large type, and otherwise the initial of its type.
    pub fn default_hypothesis_name(&mut self, context: &Context, binder: Name, ty: &Term) -> Name {
        if binder != anonymous() {
            return binder;
        }
        match self.sort_of(context, ty) {
            Ok(sort) if sort.is_prop() || sort.is_set() => "H".into(),
            _ => "X".into(),
        }
    }
}
