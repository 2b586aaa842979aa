//! The text of a lock reads back as it was written, and a damaged one does not read as a smaller one.

use crate::lock::lock;
use crate::project::*;
use quod_audit::lock::Lock;

fn sample() -> Lock {
    lock(&project("def p : Prop := True; theorem it : p; axiom a : p; axiom b : p"), &["Test.a"])
}

#[test]
fn a_lock_reads_back_as_it_was_written() {
    assert_eq!(sample().to_string().parse(), Ok(sample()));
}

#[test]
fn a_damaged_lock_is_refused_at_its_line() {
    let text = sample().to_string();
    let cases = [
        ("quod-lock 1", "lock 1", "line 1: a lock starts with `quod-lock 1`"),
        ("quod-lock 1", "quod-lock 2", "line 1: this quod reads version 1 of locks, not 2"),
        ("inductive Coq", "record Coq", "line 4: `record` does not start a pin"),
        ("  library", "  folder", "line 5: expected the file of Coq.Init.Datatypes.True"),
        ("library Coq.Init", "library Coq.Else", "line 5: expected the file of Coq.Init.Datatypes.True"),
        ("  digest ", "  hash ", "line 6: expected the digest of Coq.Init.Datatypes.True"),
        ("  digest ", "  digest 0", "line 6: expected the digest of Coq.Init.Datatypes.True"),
        ("assumption Test.b", "axiom Test.a", "line 17: Test.a is pinned twice"),
        ("\nend\n", "", "line 28: the lock is cut short"),
        ("\nend\n", "\nend\nend\n", "line 31: nothing may follow `end`"),
    ];
    for (from, to, error) in cases {
        assert_eq!(text.replacen(from, to, 1).parse::<Lock>().unwrap_err().to_string(), error);
    }
}
