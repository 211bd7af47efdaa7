//! Fuzzes the parser that the environment variable `PARSER` names. `cargo xtask fuzz` runs it.

#![no_main]

#[path = "../native/support/parsers.rs"]
mod parsers;

use std::sync::LazyLock;

static CHECK: LazyLock<fn(&str)> = LazyLock::new(|| {
    let wanted = std::env::var("PARSER").unwrap_or_default();
    let parser = parsers::PARSERS.iter().find(|(name, _)| *name == wanted);
    parser.expect("PARSER names a parser").1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| CHECK(&String::from_utf8_lossy(bytes)));
