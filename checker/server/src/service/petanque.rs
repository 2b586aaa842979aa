//! The methods that rocq-lsp's petanque has, with its names and shapes.

use std::sync::Arc;

use lsp_types::Position;
use quod_driver::interactive::{Heading, Script, Snapshot, Transcript};
use quod_driver::{DeclarationKind, Severity};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use super::client::Client;
use super::failure::{Failure, Kind};
use super::methods::{Answer, Work};
use crate::text::{Encoding, Text};

/// The levels of feedback are LSP's severities.
const ERROR: u8 = 1;
const WARNING: u8 = 2;
const INFORMATION: u8 = 3;

#[derive(Clone, Copy, Deserialize)]
pub(super) struct Options {
    hash: Option<bool>,
}

/// A state with all that a client is told of it, before it has a number.
pub(super) struct Described {
    snapshot: Snapshot,
    description: Value,
}

impl Described {
    pub fn new((snapshot, transcript): (Snapshot, Transcript), options: Option<Options>) -> Described {
        let printed = transcript.output.into_iter().map(|output| (INFORMATION, output.text));
        let level = |severity| if severity == Severity::Error { ERROR } else { WARNING };
        let remarks = transcript.diagnostics.iter().map(|remark| (level(remark.severity), remark.full_text()));
        let feedback: Vec<(u8, String)> = printed.chain(remarks).collect();
        let mut description = json!({"proof_finished": !snapshot.has_goals(), "feedback": feedback});
        if options.and_then(|options| options.hash) != Some(false) {
            description["hash"] = goal_hash(&snapshot).into();
        }
        Described { snapshot, description }
    }

    pub fn hand_to(mut self, client: &Client) -> Value {
        self.description["st"] = client.keep(self.snapshot).into();
        self.description
    }
}

/// Exact in a double, and never 0, which some clients take for no answer.
fn goal_hash(snapshot: &Snapshot) -> u64 {
    (snapshot.goal_hash() >> 11).max(1)
}

#[derive(Deserialize)]
pub(super) struct Workspace {
    root: String,
}

pub(super) fn set_workspace(client: &Client, Workspace { root }: Workspace) -> Answer {
    client.set_workspace(&root).map(|()| Value::Null)
}

#[derive(Deserialize)]
pub(super) struct File {
    uri: String,
    opts: Option<Options>,
}

fn text_of(script: &Script) -> Text {
    Text::new(Arc::clone(script.text()), Encoding::Utf16)
}

/// LSP's `SymbolKind`.
fn symbol_kind(kind: DeclarationKind) -> u8 {
    match kind {
        DeclarationKind::Inductive => 23,
        DeclarationKind::Axiom => 13,
        _ => 12,
    }
}

pub(super) fn toc(client: &Client, File { uri, .. }: File) -> Answer {
    let script = client.open(&uri)?;
    let text = text_of(&script);
    let entry = |Heading { name, kind, sentence, .. }: Heading| {
        let keyword =
            text.contents[sentence.range()].split_whitespace().find(|word| word.starts_with(char::is_uppercase));
        let element = json!({
            "name": {"v": name.name.as_str(), "range": text.range(name.span)},
            "kind": symbol_kind(kind),
            "detail": keyword.unwrap_or_default(),
            "range": text.range(sentence),
            "children": null,
        });
        json!([name.name.as_str(), [element]])
    };
    Ok(script.outline().into_iter().map(entry).collect())
}

pub(super) fn root_state(client: &Client, File { uri, opts }: File) -> Answer {
    Ok(Described::new(client.open(&uri)?.snapshot_before(0), opts).hand_to(client))
}

#[derive(Deserialize)]
pub(super) struct Place {
    uri: String,
    opts: Option<Options>,
    position: Position,
}

/// The sentence that has the character at the position is run too.
pub(super) fn state_at_position(client: &Client, Place { uri, opts, position }: Place) -> Answer {
    let script = client.open(&uri)?;
    Ok(Described::new(script.snapshot_before(text_of(&script).offset(position) + 1), opts).hand_to(client))
}

#[derive(Deserialize)]
pub(super) struct Start {
    uri: String,
    opts: Option<Options>,
    thm: String,
    pre_commands: Option<String>,
}

pub(super) fn start(client: &Client, Start { uri, opts, thm, pre_commands }: Start) -> Answer {
    let script = client.open(&uri)?;
    let (outline, suffix) = (script.outline(), format!(".{thm}"));
    let exact = outline.iter().rfind(|heading| heading.qualified == thm);
    let Some(heading) = exact.or_else(|| outline.iter().rfind(|heading| heading.qualified.ends_with(&suffix))) else {
        return Err(Failure::new(Kind::TheoremNotFound, format!("Theorem {thm} not found.")));
    };
    let started = script.start(heading.sentence)?.run(&pre_commands.unwrap_or_default())?;
    Ok(Described::new(started, opts).hand_to(client))
}

#[derive(Deserialize)]
pub(super) struct Run {
    tac: String,
    opts: Option<Options>,
}

pub(super) fn run(client: &Client, snapshot: &Snapshot, Run { tac, opts }: Run) -> Answer {
    Ok(Described::new(snapshot.run(&tac)?, opts).hand_to(client))
}

pub(super) fn goals(_: &Client, snapshot: &Snapshot, _: IgnoredAny) -> Answer {
    Ok(json!(snapshot.goals()?))
}

pub(super) fn premises(_: &Client, snapshot: &Snapshot, _: IgnoredAny) -> Answer {
    let premises = snapshot.premises()?.into_iter().map(|premise| {
        let raw_text = format!("{} : {}", premise.full_name, premise.ty);
        let info = json!(["Ok", {"kind": premise.kind, "range": null, "raw_text": raw_text}]);
        json!({"full_name": premise.full_name, "file": premise.unit.as_str(), "info": info})
    });
    Ok(premises.collect())
}

#[derive(Deserialize)]
enum Equality {
    Physical,
    Goals,
}

#[derive(Deserialize)]
pub(super) struct Pair {
    kind: Option<(Equality,)>,
    st1: u64,
    st2: u64,
}

pub(super) fn equal(client: &Client, Pair { kind, st1, st2 }: Pair) -> Result<Work, Failure> {
    let (first, second) = (client.state(st1)?, client.state(st2)?);
    Ok(Box::new(move |_, _| {
        Ok(Value::Bool(match kind {
            Some((Equality::Goals,)) => first.has_same_goals(&second),
            Some((Equality::Physical,)) | None => st1 == st2,
        }))
    }))
}

pub(super) fn hash(_: &Client, snapshot: &Snapshot, _: IgnoredAny) -> Answer {
    Ok(goal_hash(snapshot).into())
}
