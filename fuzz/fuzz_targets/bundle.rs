//! Hands libFuzzer's inputs to [`quod_fuzz::bundle`].

#![no_main]

libfuzzer_sys::fuzz_target!(init: quod_fuzz::prepare(), |input: &[u8]| quod_fuzz::bundle::run(input));
