//! What the author of an unknown name may have meant.

use quod_kernel::Name;
use quod_syntax::Qualid;

use super::names::{Names, split_last};
use super::{Namespace, State, Target};
use crate::{Code, Error, Piece};

const NOT_FOUND: &str = "The reference {} was not found in the current environment.";
const TACTIC_NOT_FOUND: &str = "The tactic {} was not found in the current environment.";
const NO_HYPOTHESIS: &str = "No such hypothesis: {}.";
const MOST_SUGGESTIONS: usize = 3;

/// How many ASCII letters of `candidate` find no partner in `name`, whatever their case. Each takes an edit, and
/// counting them rules out most names at a fraction of the cost of a distance.
fn foreign_letters(name: &str, candidate: &str) -> usize {
    fn letters(word: &str) -> impl Iterator<Item = usize> {
        word.bytes().filter(u8::is_ascii_alphabetic).map(|letter| usize::from(letter.to_ascii_lowercase() - b'a'))
    }
    let mut unpaired = [0_i32; 26];
    letters(name).for_each(|letter| unpaired[letter] += 1);
    letters(candidate).for_each(|letter| unpaired[letter] -= 1);
    unpaired.iter().map(|&count| count.min(0).unsigned_abs() as usize).sum()
}

/// How far `candidate` is from `name`, if it is near: one edit for every three letters, or a change of case.
fn distance(name: &str, candidate: &str) -> Option<usize> {
    let allowed = name.len() / 3;
    if name.len().abs_diff(candidate.len()) > allowed || foreign_letters(name, candidate) > allowed {
        return None;
    }
    let distance = strsim::osa_distance(name, candidate);
    (distance <= allowed || name.eq_ignore_ascii_case(candidate)).then_some(distance)
}

/// The nearest few, as text.
fn nearest(mut candidates: Vec<(usize, String)>) -> Option<String> {
    candidates.sort_by(|left, right| (left.0, left.1.len(), &left.1).cmp(&(right.0, right.1.len(), &right.1)));
    candidates.dedup();
    let quoted: Vec<_> = candidates.iter().take(MOST_SUGGESTIONS).map(|(_, name)| format!("`{name}`")).collect();
    (!quoted.is_empty()).then(|| quoted.join(" or "))
}

pub(super) fn unknown_name(name: &Qualid, locals: &[Name]) -> Error {
    let mut error = Error::new(Code::UnknownName, NOT_FOUND, vec![name.to_string().into()]).at(name.span);
    let near = locals.iter().filter_map(|local| Some((distance(&name.base, local)?, local.to_string())));
    error.notes.extend(nearest(near.collect()).map(|names| format!("Did you mean the local {names}?")));
    error
}

impl Error {
    pub fn unknown_tactic(name: &Qualid) -> Error {
        Error::new(Code::UnknownName, TACTIC_NOT_FOUND, vec![name.to_string().into()]).at(name.span)
    }

    pub fn unknown_hypothesis(name: Name) -> Error {
        Error::new(Code::UnknownName, NO_HYPOTHESIS, vec![name.as_str().into()])
    }
}

impl State {
    /// Completes an error about an unknown term, tactic or hypothesis with the names that are near it, and the library
    /// that `provider` gives for the name. Any other error is left as it is.
    pub fn add_suggestions(&self, error: &mut Error, provider: &dyn Fn(&str) -> Option<Name>) {
        let (NOT_FOUND | TACTIC_NOT_FOUND | NO_HYPOTHESIS, [Piece::Text(written)]) =
            (error.template, &error.pieces[..])
        else {
            return;
        };
        let base = split_last(written).1;
        let others: Vec<Name> = match &error.goal {
            _ if error.template == TACTIC_NOT_FOUND => self.grammar().tactic_words().collect(),
            // A note has the locals already.
            Some((context, _)) if error.notes.is_empty() => context.iter().map(|local| local.name).collect(),
            _ => Vec::new(),
        };
        let mut near = Vec::from_iter(others.iter().filter_map(|name| Some((distance(base, name)?, name.to_string()))));
        let mut require = None;
        if error.template != NO_HYPOTHESIS {
            let is_wanted =
                |namespace| namespace == Namespace::Ltac || (namespace, error.template) == (Namespace::Term, NOT_FOUND);
            near.extend(self.near_globals(base, is_wanted));
            require = provider(written).map(|library| format!("`Require Import {library}.` would bring it."));
        }
        near.retain(|(_, name)| name != written);
        error.notes.extend(require);
        error.notes.extend(nearest(near).map(|names| format!("Did you mean {names}?")));
    }

    /// With their distances, and as they have to be written.
    fn near_globals(&self, base: &str, is_wanted: impl Fn(Namespace) -> bool) -> Vec<(usize, String)> {
        let names = &self.tables.names;
        let near = names.matching(|name| distance(base, &name).is_some()).into_iter();
        let spell = |(qualifier, name, target): (&str, Name, Target)| {
            let denotes = |suffix: &str| names.lookup(target.namespace(), suffix, name).map(|it| it.0) == Some(target);
            Some((distance(base, &name)?, Names::shortest(qualifier, name, denotes)))
        };
        near.filter(|(.., target)| is_wanted(target.namespace())).filter_map(spell).collect()
    }
}
