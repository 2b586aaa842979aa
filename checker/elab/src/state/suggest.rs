//! What the author of an unknown name may have meant.

use quod_kernel::Name;
use quod_syntax::Qualid;

use super::names::{Names, split_last};
use super::{Namespace, State};
use crate::{Code, Error, Piece};

const NOT_FOUND: &str = "The reference {} was not found in the current environment.";
const MOST_SUGGESTIONS: usize = 3;

/// How far `candidate` is from `name`, if it is near: one edit for every three letters, or a change of case.
fn distance(name: &str, candidate: &str) -> Option<usize> {
    let allowed = name.len() / 3;
    if name.len().abs_diff(candidate.len()) > allowed {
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

impl State {
    /// Completes an error from [`World::unknown_name`](super::World::unknown_name) with the globals that have near
    /// names, and the library that `provider` gives for the name. Any other error is left as it is.
    pub fn add_suggestions(&self, error: &mut Error, provider: &dyn Fn(&str) -> Option<Name>) {
        let (NOT_FOUND, [Piece::Text(written)]) = (error.template, &error.pieces[..]) else { return };
        let (names, base) = (&self.tables.names, split_last(written).1);
        let near = names.all().into_iter().filter(|(.., target)| target.namespace() != Namespace::Module).filter_map(
            |(qualifier, name, target)| {
                let denotes =
                    |suffix: &str| names.lookup(target.namespace(), suffix, name).map(|it| it.0) == Some(target);
                Some((distance(base, &name)?, Names::shortest(qualifier, name, denotes)))
            },
        );
        let near = nearest(near.filter(|(_, name)| name != written).collect());
        let require = provider(written).map(|library| format!("`Require Import {library}.` would bring it."));
        error.notes.extend(require);
        error.notes.extend(near.map(|names| format!("Did you mean {names}?")));
    }
}
