//! Why the cache has no outcome for a proof, in the words of a profile.

use std::fmt;

use quod_elab::Global;
use quod_elab::state::Read;

pub(crate) enum Miss {
    Unknown,
    /// With the first read whose answer is found to differ.
    Changed(Option<Read>),
    Universes,
}

impl fmt::Display for Miss {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Miss::Unknown => formatter.write_str("nothing is stored for this statement and text"),
            Miss::Changed(Some(read)) => write!(formatter, "a change to {}", subject(read)),
            Miss::Changed(None) => formatter.write_str("a change to something that it has read"),
            Miss::Universes => formatter.write_str("a change to the order of universes"),
        }
    }
}

fn global_name(global: Global) -> String {
    match global {
        Global::Var(name) => name.to_string(),
        Global::Const(path) | Global::Ind(path) => path.to_string(),
        Global::Construct(path, _) => format!("a constructor of {path}"),
    }
}

fn subject(read: &Read) -> String {
    match *read {
        Read::Name(_, _, base) => format!("what the name {base} means"),
        Read::AllNames => "the names in scope".into(),
        Read::Declaration(path) => format!("{path} or what it mentions"),
        Read::Info(global) => format!("the arguments or the opacity of {}", global_name(global)),
        Read::Grammar | Read::Notation(_) | Read::TacticNotation(_) => "the notations".into(),
        Read::Ltac(path) => format!("the tactic {path}"),
        Read::Hints(database, Some(head)) => format!("the hints of {database} for {}", global_name(head)),
        Read::Hints(database, None) | Read::HintDatabase(database) => format!("the hints of {database}"),
        Read::HintDatabases => "the list of hint databases".into(),
        Read::Option(name) => format!("the option {name}"),
        Read::Dialect => "the dialect".into(),
        Read::SectionContext => "the section variables".into(),
        _ => "the coercions, the canonical structures or the like".into(),
    }
}
