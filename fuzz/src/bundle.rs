//! The reader of bundles, and their verification. An input is a bundle, whose length and digests are put right first.
//!
//! Most changes of bytes leave an encoding that is not canonical, which the kernel never sees. So what stands in place
//! of the checksum is read as [`Graft`]s, which change terms and encode them again.

use arbitrary::{Arbitrary, Unstructured};
use quod_audit::bundle::{Bundle, Content, FORMAT_VERSION, Limits, Record, Verification};
use quod_audit::explicit;
use quod_kernel::{Digest, Term};

use crate::{MEMORY_LIMIT, TIME_LIMIT};

const MAGIC: &[u8] = b"QUODBNDL";
const HEADER_LENGTH: usize = MAGIC.len() + size_of::<u32>() + size_of::<u64>();
const DIGEST_LENGTH: usize = size_of::<Digest>();

const LIMITS: Limits = Limits { jobs: 1, timeout: TIME_LIMIT, memory: MEMORY_LIMIT, has_jets: true };

pub fn run(input: &[u8]) {
    _ = Bundle::read(input);
    let mut body = input.get(HEADER_LENGTH..).unwrap_or_default().to_vec();
    let mut outline = Outline { body: &mut body, offset: 0 };
    let end = outline.list(Outline::unit).map_or(outline.body.len(), |()| outline.offset);
    let (body, rest) = body.split_at(end);

    let length = (HEADER_LENGTH + body.len() + DIGEST_LENGTH) as u64;
    let mut file = [MAGIC, &FORMAT_VERSION.to_le_bytes(), &length.to_le_bytes(), body].concat();
    file.extend(Digest::of_bytes(&file).0);
    let Ok(mut bundle) = Bundle::read(&file) else { return };
    assert!(bundle.write() == file, "a bundle has one encoding");

    for graft in Vec::<Graft>::arbitrary_take_rest(Unstructured::new(rest)).unwrap_or_default() {
        graft.apply(&mut bundle);
    }
    let verification = Verification::new(&bundle, LIMITS);
    if let Some(last) = verification.standings(true).last() {
        _ = explicit::show(&verification, &last.member.path.to_string());
    }
    _ = explicit::script(&verification);
}

/// Walks the grammar of `docs/bundles.md` as far as it holds, and gives each section its digest.
struct Outline<'b> {
    body: &'b mut [u8],
    offset: usize,
}

impl Outline<'_> {
    fn take(&mut self, length: usize) -> Option<&[u8]> {
        let taken = self.body[self.offset..].get(..length)?;
        self.offset += length;
        Some(taken)
    }

    fn number(&mut self) -> Option<usize> {
        let length = self.body[self.offset..].iter().take(4).position(|byte| *byte < 0x80)? + 1;
        Some(self.take(length)?.iter().rfold(0, |value, byte| value << 7 | usize::from(byte & 0x7f)))
    }

    fn bytes(&mut self) -> Option<&[u8]> {
        self.number().and_then(|length| self.take(length))
    }

    fn skip_bytes(&mut self) -> Option<()> {
        self.bytes().map(drop)
    }

    fn list(&mut self, item: fn(&mut Self) -> Option<()>) -> Option<()> {
        (0..self.number()?).try_for_each(|_| item(self))
    }

    fn unit(&mut self) -> Option<()> {
        self.skip_bytes()?;
        self.skip_bytes()?;
        self.list(Self::skip_bytes)?;
        self.list(Self::record)
    }

    fn member(&mut self) -> Option<()> {
        self.skip_bytes()?;
        self.skip_bytes()?;
        self.number().map(drop)
    }

    fn record(&mut self) -> Option<()> {
        self.list(Self::member)?;
        self.section()?;
        // The flag counts the proofs.
        self.list(Self::section)
    }

    fn section(&mut self) -> Option<()> {
        let start = self.offset;
        self.take(DIGEST_LENGTH)?;
        let digest = Digest::of_bytes(self.bytes()?);
        self.body[start..][..DIGEST_LENGTH].copy_from_slice(&digest.0);
        self.skip_bytes()
    }
}

/// Puts one subterm of a record in the place of another. The result need not even be closed.
#[derive(Arbitrary)]
struct Graft {
    record: u8,
    old: u16,
    new: u16,
}

impl Graft {
    fn apply(&self, bundle: &mut Bundle) -> Option<()> {
        let position = usize::from(self.record).checked_rem(bundle.records().count())?;
        let record = bundle.units.iter_mut().flat_map(|unit| &mut unit.records).nth(position)?;
        let (mut content, checks) = record.content().ok()?;
        let mut parts = Vec::new();
        for term in content.terms() {
            term.visit(|part| {
                parts.push(part.clone());
                true
            });
        }
        let [old, new] = [self.old, self.new].map(|position| &parts[usize::from(position) % parts.len()]);
        let graft = |term: &mut Term| *term = term.replace(|part, _| part.same(old).then(|| new.clone()));
        match &mut content {
            Content::Axiom { ty } => graft(ty),
            Content::Definition { ty, body } => [ty, body].into_iter().for_each(graft),
            Content::Theorem { ty, proof } => [ty].into_iter().chain(proof).for_each(graft),
            Content::Block(entry) => {
                for ty in &mut entry.types {
                    graft(&mut ty.arity);
                    ty.constructors.iter_mut().for_each(|(_, constructor)| graft(constructor));
                }
            }
        }
        *record = Record::new(record.members().to_vec(), &content, checks);
        Some(())
    }
}
