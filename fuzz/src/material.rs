//! What the messages to both servers are made from. Their input is a script, a zero byte, and a plan of messages.

use arbitrary::{Arbitrary, Unstructured};
use quod_syntax::next_sentence;
use serde_json::{Value, json};

use crate::{folder, write};

/// A longer plan would only repeat what shorter ones do, more slowly.
const MOST_STEPS: usize = 24;

pub const IMPORTER: &str =
    "Require Import Main.\nLemma used (n : nat) : n + 0 = n.\nProof. induction n; simpl; auto. Qed.\n";

/// Writes the script of `input` as `Main.v`, beside a file that requires it. It gives the script and the plan.
pub fn unpack<'i, Step: Arbitrary<'i>>(input: &'i [u8]) -> (String, Vec<Step>) {
    let mut parts = input.splitn(2, |&byte| byte == 0);
    let (script, mut plan) = (parts.next().unwrap_or_default(), Unstructured::new(parts.next().unwrap_or_default()));
    write("Main.v", script);
    write("Importer.v", IMPORTER);
    let steps = std::iter::from_fn(|| if plan.is_empty() { None } else { plan.arbitrary().ok() });
    (String::from_utf8_lossy(script).into(), steps.take(MOST_STEPS).collect())
}

/// Mostly the script.
#[derive(Arbitrary, Clone, Copy)]
pub struct File(u8);

impl File {
    pub const MAIN: File = File(0);

    pub fn uri(self) -> String {
        let name = match self.0 {
            0..216 => "Main.v",
            216..240 => "Importer.v",
            240..244 => "sub/../Main.v",
            244..248 => "sub/Not%20saved%C3%A9.v",
            248..250 => "sub",
            250..252 => "_CoqProject",
            252..254 => "%FF%00",
            254.. => return "untitled:New".into(),
        };
        format!("file://{}/{name}", folder().display())
    }
}

/// Mostly a place in the script, else any two numbers.
#[derive(Arbitrary, Clone, Copy)]
pub struct Place {
    oddity: u8,
    offset: u16,
}

impl Place {
    pub fn after(self, length: u8) -> Place {
        Place { offset: self.offset.wrapping_add(length.into()), ..self }
    }

    pub fn position(self, script: &str) -> Value {
        let before = &script[..script.floor_char_boundary(usize::from(self.offset) % (script.len() + 1))];
        let line = before.matches('\n').count();
        let character = before.rsplit('\n').next().unwrap_or_default().encode_utf16().count();
        match self.oddity {
            0..232 => json!({"line": line, "character": character}),
            232..240 => json!({"line": line, "character": self.offset}),
            240..246 => json!({"line": self.offset, "character": character}),
            246..250 => json!({"line": line, "character": u32::MAX}),
            250..254 => json!({"line": u32::MAX, "character": u32::MAX}),
            254.. => json!({"line": -1, "character": "none"}),
        }
    }
}

/// Mostly a part of the script.
#[derive(Arbitrary)]
pub enum Snippet<'i> {
    Word(u16),
    Words { first: u16, count: u8 },
    Sentence(u8),
    Sentences { first: u8, count: u8 },
    Other(&'i str),
}

/// A few of `items`, which come round again.
fn some_of(items: &[&str], first: usize, count: u8) -> String {
    let (first, count) = (first % items.len().max(1), usize::from(count % 8));
    Vec::from_iter(items.iter().copied().cycle().skip(first).take(count)).join(" ")
}

pub fn sentences(script: &str) -> Vec<&str> {
    let next = |offset| next_sentence(script, offset).ok().flatten();
    std::iter::successors(next(0), |raw| next(raw.span.range().end)).map(|raw| &script[raw.span.range()]).collect()
}

impl Snippet<'_> {
    pub fn text(&self, script: &str) -> String {
        let words = Vec::from_iter(script.split_whitespace());
        match *self {
            Snippet::Word(position) => some_of(&words, position.into(), 1).trim_matches(['.', '(', ')']).into(),
            Snippet::Words { first, count } => some_of(&words, first.into(), count),
            Snippet::Sentence(position) => some_of(&sentences(script), position.into(), 1),
            Snippet::Sentences { first, count } => some_of(&sentences(script), first.into(), count),
            Snippet::Other(text) => text.into(),
        }
    }
}

/// How a message departs from the protocol, which most do not.
#[derive(Arbitrary)]
pub struct Damage(u8);

impl Damage {
    pub fn apply(&self, mut params: Value) -> Value {
        let odd = [Value::Null, json!([]), json!(""), json!(u64::MAX)];
        let Some(choice) = usize::from(self.0).checked_sub(240) else { return params };
        let field = params.as_object_mut().and_then(|fields| fields.values_mut().nth(choice / odd.len()));
        match field {
            Some(field) => *field = odd[choice % odd.len()].clone(),
            None => params = odd[choice % odd.len()].clone(),
        }
        params
    }
}
