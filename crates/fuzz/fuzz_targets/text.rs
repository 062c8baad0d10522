//! Any text gives cases that round-trip, or errors that name a line.

#![no_main]

use digits_and_dials::{Kind, Variant, parse_rows};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let variant = Variant { positions: Some(2 + text.len() % 11), ..Variant::default() };
    for row in Kind::ALL.into_iter().flat_map(|kind| parse_rows(kind, text, &variant, 50)) {
        match row {
            Ok(case) => assert_eq!(case.puzzle.setup().open(), Ok(case.puzzle)),
            Err(error) => assert!(error.line >= Some(1) && !error.to_string().is_empty()),
        }
    }
});
