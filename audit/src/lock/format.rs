//! The text of `quod.lock`: a version, one paragraph for each pin in the order of their names, and an end mark.

use std::fmt;
use std::str::FromStr;

use quod_kernel::{Digest, Path};

use super::{Key, Lock, Pin, Role};

const MAGIC: &str = "quod-lock";
const VERSION: &str = "1";
const END: &str = "end";
const TEXT_MARK: &str = "  |";

const ROLES: [(Role, &str); 5] = [
    (Role::Theorem, "theorem"),
    (Role::Axiom, "axiom"),
    (Role::Assumption, "assumption"),
    (Role::Definition, "definition"),
    (Role::Inductive, "inductive"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MalformedLock {
    /// From 1.
    pub line: usize,
    pub reason: String,
}

impl fmt::Display for MalformedLock {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "line {}: {}", self.line, self.reason)
    }
}

impl std::error::Error for MalformedLock {}

impl fmt::Display for Role {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        ROLES.iter().filter(|(role, _)| role == self).try_for_each(|(_, word)| formatter.write_str(word))
    }
}

impl fmt::Display for Lock {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "{MAGIC} {VERSION}")?;
        writeln!(formatter, "# Written by `quod lock`. `quod audit` compares the digests; the text is for reading.")?;
        let mut pins = Vec::from_iter(&self.pins);
        pins.sort_by_cached_key(|(key, _)| key.path.to_string());
        for (Key { path, role }, Pin { is_library, digest, text }) in pins {
            let origin = if *is_library { "library" } else { "file" };
            writeln!(formatter, "\n{role} {path}\n  {origin} {}\n  digest {digest}", path.unit)?;
            text.lines().try_for_each(|line| writeln!(formatter, "{}", format!("{TEXT_MARK} {line}").trim_end()))?;
        }
        writeln!(formatter, "\n{END}")
    }
}

struct Reader<'t> {
    /// The numbers and texts of those that are neither blank nor comments, last first.
    lines: Vec<(usize, &'t str)>,
    number: usize,
}

impl<'t> Reader<'t> {
    fn malformed(&self, reason: impl Into<String>) -> MalformedLock {
        MalformedLock { line: self.number, reason: reason.into() }
    }

    fn next(&mut self) -> Result<&'t str, MalformedLock> {
        let (number, line) = self.lines.pop().ok_or_else(|| self.malformed("the lock is cut short"))?;
        self.number = number;
        Ok(line)
    }

    /// The first word of the next line, and the rest of it.
    fn field(&mut self) -> Result<(&'t str, &'t str), MalformedLock> {
        let line = self.next()?.trim_start();
        Ok(line.split_once(' ').unwrap_or((line, "")))
    }

    fn pin(&mut self, word: &str, name: &str) -> Result<(Key, Pin), MalformedLock> {
        let role = ROLES.iter().find(|(_, known)| *known == word).map(|(role, _)| *role);
        let role = role.ok_or_else(|| self.malformed(format!("`{word}` does not start a pin")))?;
        let (origin, unit) = self.field()?;
        let local = name.strip_prefix(unit).and_then(|rest| rest.strip_prefix('.'));
        let local = local.filter(|_| matches!(origin, "file" | "library"));
        let local = local.ok_or_else(|| self.malformed(format!("expected the file of {name}")))?;
        let (label, digits) = self.field()?;
        let digest = blake3::Hash::from_hex(digits).ok().filter(|_| label == "digest");
        let digest = Digest(digest.ok_or_else(|| self.malformed(format!("expected the digest of {name}")))?.into());
        let mut text = Vec::new();
        while let Some(line) = self.lines.last().and_then(|(_, line)| line.strip_prefix(TEXT_MARK)) {
            text.push(line.strip_prefix(' ').unwrap_or(line));
            self.next()?;
        }
        let pin = Pin { is_library: origin == "library", digest, text: text.join("\n") };
        Ok((Key { path: Path::new(unit, local), role }, pin))
    }
}

impl FromStr for Lock {
    type Err = MalformedLock;

    fn from_str(text: &str) -> Result<Lock, MalformedLock> {
        let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty() && !line.starts_with('#'));
        let (mut reader, mut lock) = (Reader { lines: lines.collect(), number: 1 }, Lock::default());
        reader.lines.reverse();
        match reader.field()? {
            (MAGIC, VERSION) => {}
            (MAGIC, other) => {
                return Err(reader.malformed(format!("this quod reads version {VERSION} of locks, not {other}")));
            }
            _ => return Err(reader.malformed(format!("a lock starts with `{MAGIC} {VERSION}`"))),
        }
        while let (word, name) = reader.field()?
            && (word, name) != (END, "")
        {
            let (key, pin) = reader.pin(word, name)?;
            if lock.pins.insert(key, pin).is_some() {
                return Err(reader.malformed(format!("{name} is pinned twice")));
            }
        }
        match reader.next() {
            Ok(_) => Err(reader.malformed(format!("nothing may follow `{END}`"))),
            Err(_) => Ok(lock),
        }
    }
}
