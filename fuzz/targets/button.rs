#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| battleship_bot::testing::fuzz::button(text));
