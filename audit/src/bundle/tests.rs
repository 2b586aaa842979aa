//! Bundles that no export would write.

use std::time::Duration;

use quod_kernel::{Checks, Digest, Error, FixBlock, FixFunction, Level, Path, Sort, Term};

use super::section::Section;
use super::*;
use crate::Reason;

const SAMPLE: &[u8] = include_bytes!("../../../tests/samples/bundle/version-1.bundle");
const LIMITS: Limits = Limits { jobs: 2, timeout: Duration::from_secs(60), memory: usize::MAX, has_jets: true };

fn record(name: &str, content: Content) -> Record<'static> {
    Record::new(vec![Member { path: Path::new("U", name), kind: "theorem".into(), line: 1 }], &content, Checks::ALL)
}

fn theorem(name: &str, ty: Term, proof: Term) -> Record<'static> {
    record(name, Content::Theorem { ty, proof: Some(proof) })
}

fn bundle(records: Vec<Record>) -> Bundle {
    Bundle { units: vec![Unit { name: "U".into(), source: "U.v".into(), imports: Vec::new(), records }] }
}

/// After a trip through a file.
fn refusals(bundle: &Bundle) -> Vec<(String, Cause)> {
    let file = bundle.write();
    let bundle = Bundle::read(&file).unwrap();
    Verification::new(&bundle, LIMITS).refusals().iter().map(|it| (it.name.clone(), it.cause.clone())).collect()
}

fn level(ordinal: u32) -> Level {
    Level::Variable(Path::new("U", "levels"), ordinal)
}

fn falsity() -> Term {
    Term::pi("P".into(), Term::prop(), Term::rel(0))
}

fn sample_record<'b>(bundle: &'b mut Bundle<'static>, name: &str) -> &'b mut Record<'static> {
    bundle.units.iter_mut().flat_map(|unit| &mut unit.records).find(|it| it.first().path.local == name).unwrap()
}

fn edit(section: &mut Section, change: impl FnOnce(&mut Vec<u8>)) {
    change(section.structure.to_mut());
    section.digest = Digest::of_bytes(&section.structure);
}

#[test]
fn the_sample_encodes_to_the_same_bytes() {
    let mut bundle = Bundle::read(SAMPLE).unwrap();
    for record in bundle.units.iter_mut().flat_map(|unit| &mut unit.records) {
        let (content, checks) = record.content().unwrap();
        *record = Record::new(record.members.clone(), &content, checks);
    }
    assert!(bundle.write() == SAMPLE);
}

#[test]
fn every_truncation_and_every_changed_byte_is_noticed() {
    for length in 1..SAMPLE.len() {
        assert_eq!(Bundle::read(&SAMPLE[..length]), Err(ReadError::Truncated));
        let mut changed = SAMPLE.to_vec();
        changed[length] ^= 0x10;
        assert!(Bundle::read(&changed).is_err());
    }
    assert_eq!(Bundle::read(&[]), Err(ReadError::NotABundle));
    assert_eq!(Bundle::read(&[SAMPLE, &[0]].concat()), Err(ReadError::Damaged));
    assert_eq!(Bundle::read(b"QUODBNDL\x02\0\0\0"), Err(ReadError::Version(2)));
}

#[test]
fn nothing_hides_between_the_units_and_the_checksum() {
    let mut file = Bundle::default().write();
    file.truncate(file.len() - size_of::<Digest>());
    file.push(0);
    // The length of the file follows the magic and the version.
    file[12] += 1;
    file.extend(Digest::of_bytes(&file).0);
    assert_eq!(Bundle::read(&file), Err(Malformed("bytes are left over").into()));
}

#[test]
fn a_changed_section_with_a_right_digest_causes_no_panic() {
    let mut refused = 0;
    for name in ["tree", "add", "budget", "spin"] {
        let mut sample = Bundle::read(SAMPLE).unwrap();
        let is_needed = |record: &Record| ["nat", "add", name].contains(&&*record.first().path.local);
        sample.units.iter_mut().for_each(|unit| unit.records.retain(is_needed));
        assert_eq!(refusals(&sample), []);
        for position in 0..sample_record(&mut sample.clone(), name).statement.structure.len() {
            let mut bundle = sample.clone();
            let step = [1, 0xff, 0x80][position % 3];
            edit(&mut sample_record(&mut bundle, name).statement, |it| it[position] = it[position].wrapping_add(step));
            let verification = Verification::new(&bundle, LIMITS);
            assert!(verification.refusals().iter().all(|it| it.cause != Cause::Panic), "{name} at {position}");
            let shown = crate::explicit::show(&verification, name);
            assert_eq!(shown == Err(crate::explicit::Error::Refused), !verification.refusals().is_empty());
            refused += verification.refusals().len();
        }
    }
    assert!(refused > 300, "{refused}");
}

#[test]
fn a_wrong_digest_a_spare_row_and_a_huge_count_are_refused_by_name() {
    let cause = |change: fn(&mut Section)| {
        let mut axiom = record("a", Content::Axiom { ty: Term::prop() });
        change(&mut axiom.statement);
        let [(name, cause)] = &refusals(&bundle(vec![axiom]))[..] else { panic!("one refusal is expected") };
        format!("{name}: {cause}")
    };
    assert_eq!(cause(|section| section.digest.0[0] ^= 1), "U.a: its content does not have its digest");
    let spare_row = |section: &mut Section| edit(section, |bytes| drop(bytes.splice(1..2, [2, 1])));
    assert_eq!(cause(spare_row), "U.a: its encoding is not canonical");
    let long_number = |section: &mut Section| edit(section, |bytes| drop(bytes.splice(..1, [0x80, 0])));
    assert_eq!(cause(long_number), "U.a: a number is not in its shortest form");
    let huge = |section: &mut Section| edit(section, |bytes| *bytes = vec![0, 0xff, 0xff, 0xff, 0xff, 0x0f, 1]);
    assert_eq!(cause(huge), "U.a: an item runs past the end of what holds it");
}

#[test]
fn a_wrong_or_circular_proof_is_refused_and_taints_what_uses_it() {
    let constant = |name| Term::constant(Path::new("U", name));
    let bundle = bundle(vec![
        theorem("wrong", falsity(), Term::prop()),
        theorem("circular", falsity(), constant("circular")),
        theorem("user", falsity(), constant("wrong")),
    ]);
    let found = refusals(&bundle);
    assert!(matches!(&found[0], (name, Cause::Kernel(Error::Mismatch { .. })) if name == "U.wrong"), "{found:?}");
    assert_eq!(found[1..], [("U.circular".into(), Cause::Kernel(Error::UnknownGlobal(Path::new("U", "circular"))))]);
    let standings = Verification::new(&bundle, LIMITS).standings(false);
    assert_eq!(standings[2].assumptions.iter().map(|it| it.reason).collect::<Vec<_>>(), [Reason::Unproved]);
}

#[test]
fn a_theorem_cannot_leave_out_its_proof() {
    let bare = record("bare", Content::Theorem { ty: falsity(), proof: None });
    assert!(matches!(&refusals(&bundle(vec![bare]))[..], [(_, Cause::Malformed(_))]));
}

#[test]
fn a_bypass_cannot_be_hidden() {
    let mut bundle = Bundle::read(SAMPLE).unwrap();
    let spin = sample_record(&mut bundle, "spin");
    *spin = Record::new(spin.members.clone(), &spin.content().unwrap().0, Checks::ALL);
    assert!(matches!(&refusals(&bundle)[..], [(name, Cause::Kernel(Error::Guard { .. }))] if name == "Sample.spin"));
}

#[test]
fn an_unguarded_fixpoint_with_a_huge_structural_position_is_not_shown() {
    let function = FixFunction { name: "f".into(), ty: falsity(), body: Term::rel(0), decreasing: 1 << 29 };
    let content = Content::Definition { ty: falsity(), body: Term::fix(FixBlock { functions: [function].into() }, 0) };
    let members = record("absurd", content.clone()).members;
    let bundle = bundle(vec![Record::new(members, &content, Checks { guard: false, ..Checks::ALL })]);
    let verification = Verification::new(&bundle, LIMITS);
    assert_eq!(verification.standings(false)[0].assumptions[0].reason, Reason::Guard);
    let shown = crate::explicit::show(&verification, "absurd");
    assert_eq!(shown, Err(crate::explicit::Error::HiddenProduct(Path::new("U", "absurd"))));
}

#[test]
fn proofs_whose_universes_conflict_are_refused_even_across_units() {
    let sort = |ordinal| Term::sort(Sort::of_level(level(ordinal)));
    let (up, mut down) = (theorem("up", sort(1), sort(0)), theorem("down", sort(0), sort(1)));
    assert_eq!(refusals(&bundle(vec![down.clone()])), []);
    down.members[0].path.unit = "V".into();
    let mut both = bundle(vec![up]);
    both.units.push(Unit { name: "V".into(), source: "V.v".into(), imports: vec!["U".into()], records: vec![down] });
    assert!(matches!(&refusals(&both)[..], [(name, Cause::Kernel(Error::Universe { .. }))] if name == "V.down"));
}

#[test]
fn units_are_distinct_and_in_order() {
    let mut twice = bundle(Vec::new());
    twice.units.push(twice.units[0].clone());
    assert_eq!(Bundle::read(&twice.write()), Err(Malformed("two units have one name").into()));
    twice.units[0].imports.push("U".into());
    assert_eq!(Bundle::read(&twice.write()), Err(Malformed("a unit imports one that does not come before it").into()));
}

#[test]
fn deep_and_doubling_terms_take_linear_space() {
    let doubled = (0..200).fold(Term::prop(), |term, _| Term::arrow(term.clone(), term));
    let deep = (0..20_000).fold(Term::prop(), |term, _| Term::arrow(Term::prop(), term));
    let bundle =
        bundle(vec![record("doubled", Content::Axiom { ty: doubled }), record("deep", Content::Axiom { ty: deep })]);
    assert!(bundle.units[0].records[0].statement.structure.len() < 2_000);
    let verification = Verification::new(&bundle, LIMITS);
    assert!(crate::explicit::script(&verification).unwrap().len() < 2_000_000);
}

#[test]
fn binder_names_are_no_part_of_a_digest() {
    let named =
        |name: &str| record("a", Content::Axiom { ty: Term::pi(name.into(), Term::prop(), Term::rel(0)) }).statement;
    assert_eq!(named("P").digest, named("Q").digest);
    assert_ne!(named("P").binders, named("Q").binders);
}

/// Over every maximum of up to three parts with offsets up to 2. A bare `Set` is 0, and the base of `Set+1` floats.
#[test]
fn two_spellings_of_a_level_get_one_digest_exactly_if_they_mean_the_same() {
    let levels = [Level::Set, level(0), level(1)];
    let parts: Vec<(usize, u32)> = (0..9).map(|code| (code / 3, code as u32 % 3)).collect();
    let (mut by_meaning, mut by_digest) = (std::collections::BTreeMap::new(), std::collections::BTreeMap::new());
    for code in 0..9 * 9 * 9 {
        let spelling = [parts[code % 9], parts[code / 9 % 9], parts[code / 81]];
        let value = |values: [u32; 3], (index, offset): (usize, u32)| {
            if (index, offset) == (0, 0) { 0 } else { values[index] + offset }
        };
        let valuations = (0..125).map(|code| [code % 5, code / 5 % 5, code / 25]);
        let meaning: Vec<_> = valuations.map(|values| spelling.iter().map(|&part| value(values, part)).max()).collect();
        let universe = Vec::from(spelling.map(|(index, offset)| (levels[index], offset))).into();
        let digest = record("a", Content::Axiom { ty: Term::sort(Sort::Type(universe)) }).statement.digest;
        assert_eq!(*by_meaning.entry(meaning.clone()).or_insert(digest), digest);
        assert_eq!(*by_digest.entry(digest).or_insert(meaning.clone()), meaning);
    }
    assert_eq!(by_digest.len(), 3 * 4 * 4);
}
