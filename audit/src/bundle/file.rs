//! The file around the sections: its header, its units and its checksum.

use quod_kernel::{Digest, Name, Path};
use rustc_hash::FxHashSet;

use super::section::Section;
use super::wire::{Malformed, Reader, Writer};
use super::{Bundle, Member, Record, Unit};

const MAGIC: &[u8; 8] = b"QUODBNDL";
pub const FORMAT_VERSION: u32 = 1;
/// The magic, the version and the length of the file.
const HEADER_LENGTH: usize = MAGIC.len() + size_of::<u32>() + size_of::<u64>();
const CHECKSUM_LENGTH: usize = size_of::<Digest>();

/// Why some bytes are not a bundle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("this is not a bundle")]
    NotABundle,
    #[error("the bundle has format version {0}, and this quod reads only version {FORMAT_VERSION}")]
    Version(u32),
    #[error("the bundle is truncated")]
    Truncated,
    #[error("the bundle is damaged: it does not match its checksum")]
    Damaged,
    #[error("the bundle is malformed: {0}")]
    Malformed(#[from] Malformed),
}

fn write_section(output: &mut Writer, section: &Section) {
    output.raw(&section.digest.0);
    output.bytes(&section.structure);
    output.bytes(&section.binders);
}

fn read_section<'a>(input: &mut Reader<'a>) -> Result<Section<'a>, Malformed> {
    Ok(Section { digest: Digest(input.array()?), structure: input.bytes()?.into(), binders: input.bytes()?.into() })
}

fn write_record(output: &mut Writer, record: &Record) {
    output.list(&record.members, |output, member| {
        output.text(&member.path.local);
        output.text(&member.kind);
        output.number(member.line);
    });
    write_section(output, &record.statement);
    output.number(record.proof.is_some().into());
    record.proof.iter().for_each(|proof| write_section(output, proof));
}

fn read_record<'a>(input: &mut Reader<'a>, unit: Name) -> Result<Record<'a>, Malformed> {
    let members = input.list(|input| {
        Ok(Member { path: Path { unit, local: input.name()? }, kind: input.name()?, line: input.number()? })
    })?;
    if members.is_empty() {
        return Err(Malformed("a record declares nothing"));
    }
    let statement = read_section(input)?;
    Ok(Record { members, statement, proof: input.flag()?.then(|| read_section(input)).transpose()? })
}

/// The bytes between the header and the checksum, if both are right.
fn body_of(file: &[u8]) -> Result<&[u8], ReadError> {
    if !file.starts_with(MAGIC) {
        return Err(if !file.is_empty() && MAGIC.starts_with(file) {
            ReadError::Truncated
        } else {
            ReadError::NotABundle
        });
    }
    let mut header = Reader(&file[MAGIC.len()..]);
    let version = u32::from_le_bytes(header.array().map_err(|_| ReadError::Truncated)?);
    if version != FORMAT_VERSION {
        return Err(ReadError::Version(version));
    }
    let length = u64::from_le_bytes(header.array().map_err(|_| ReadError::Truncated)?);
    if (file.len() as u64) < length {
        return Err(ReadError::Truncated);
    }
    match file.split_last_chunk::<CHECKSUM_LENGTH>() {
        Some((covered, checksum)) if file.len() as u64 == length && Digest::of_bytes(covered).0 == *checksum => {
            covered.get(HEADER_LENGTH..).ok_or(ReadError::Truncated)
        }
        _ => Err(ReadError::Damaged),
    }
}

impl<'a> Bundle<'a> {
    pub fn write(&self) -> Vec<u8> {
        let mut body = Writer::default();
        body.list(&self.units, |output, unit| {
            output.text(&unit.name);
            output.text(&unit.source);
            output.list(&unit.imports, |output, import| output.text(import));
            output.list(&unit.records, write_record);
        });
        let length = (HEADER_LENGTH + body.0.len() + CHECKSUM_LENGTH) as u64;
        let mut file = [MAGIC, &FORMAT_VERSION.to_le_bytes()[..], &length.to_le_bytes(), &body.0].concat();
        file.extend(Digest::of_bytes(&file).0);
        file
    }

    /// Reads the outline of any bytes at all. The terms are decoded later, one record at a time.
    pub fn read(file: &'a [u8]) -> Result<Bundle<'a>, ReadError> {
        let (mut input, mut earlier) = (Reader(body_of(file)?), FxHashSet::default());
        let units = input.list(|input| {
            let (name, source, imports) = (input.name()?, input.name()?, input.list(Reader::name)?);
            if !imports.iter().all(|import| earlier.contains(import)) {
                return Err(Malformed("a unit imports one that does not come before it"));
            }
            if !earlier.insert(name) {
                return Err(Malformed("two units have one name"));
            }
            Ok(Unit { name, source, imports, records: input.list(|input| read_record(input, name))? })
        })?;
        input.finish()?;
        Ok(Bundle { units })
    }
}
