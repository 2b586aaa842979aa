//! Runs the verified module of `theories/metatheory/Arrays` in a WebAssembly engine, against quod's evaluation of the
//! Gallina functions that it implements.

mod calls;
mod engine;
mod evaluation;

use std::collections::BTreeSet;

use calls::{Argument, Call, Kind};
use engine::{Engine, MEMORY_WORDS};
use wasmi::TrapCode;

/// How often each of the fourteen functions is called.
const ROUNDS: usize = 40;

#[test]
fn the_engine_agrees_with_the_gallina_functions() {
    let calls = calls::generate(ROUNDS);
    let expected = evaluation::evaluate(calls.iter().map(Call::gallina));
    // One instance takes every call, so each starts from the store that the last one left.
    let mut engine = Engine::load(evaluation::binary()).unwrap();
    for (call, expected) in calls.iter().zip(expected) {
        assert_eq!(engine.run(call).unwrap(), expected, "{}", call.gallina());
    }
    assert!(calls.len() >= 300 && calls.iter().filter(|call| call.reads_past_the_end()).count() >= 50);
    let called: BTreeSet<&str> = calls.iter().map(|call| call.function.name).chain(["allocate", "read"]).collect();
    assert_eq!(called, engine.function_names().collect());
}

#[test]
fn the_examples_give_their_values_on_both_sides() {
    let states = [1.0_f64, 2.0].map(|density| vec![density.to_bits(), 0, 0, 0]);
    let calls = [
        Call::to("flags", vec![Argument::Word(6)]),
        Call::to("total_density", vec![Argument::Array(Kind::Conserved, states.into())]),
    ];
    let expected = [vec![0, 1, 0, 0, 1, 0], vec![4_613_937_818_241_073_152]];
    assert_eq!(evaluation::evaluate(calls.iter().map(Call::gallina)), expected);
    let mut engine = Engine::load(evaluation::binary()).unwrap();
    assert_eq!(calls.map(|call| engine.run(&call).unwrap()), expected);
}

#[test]
fn a_builder_traps_just_when_its_block_does_not_fit() {
    let mut engine = Engine::load(evaluation::binary()).unwrap();
    // The allocator's own word and this block's length word leave seven: a length word and six flags.
    engine.allocate(MEMORY_WORDS - 9, 1).unwrap();
    let mut flags = |count| engine.run(&Call::to("flags", vec![Argument::Word(count)])).map_err(|it| it.as_trap_code());
    let full = Err(Some(TrapCode::UnreachableCodeReached));
    for count in [7, 1 << 29, 1 << 61, u64::MAX] {
        assert_eq!(flags(count), full, "{count}");
    }
    assert_eq!(flags(6), Ok(vec![0, 1, 0, 0, 1, 0]));
    assert_eq!(flags(0), full);
}

#[test]
fn the_engine_does_validate() {
    const I64_MUL: u8 = 0x7E;
    const F64_MUL: u8 = 0xA2;
    const I64_REINTERPRET_F64: u8 = 0xBD;
    let mut binary = evaluation::binary().to_vec();
    let product = binary.windows(2).position(|pair| pair == [F64_MUL, I64_REINTERPRET_F64]).unwrap();
    binary[product] = I64_MUL;
    let refusal = Engine::load(&binary).err().unwrap().to_string();
    assert!(refusal.contains("type mismatch"), "{refusal}");
}
