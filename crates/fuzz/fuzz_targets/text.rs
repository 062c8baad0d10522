//! Any text gives cases that round-trip, or errors that name a line; and the paste box agrees with `parse`.

#![no_main]

use digits_and_dials::{Kind, Variant, parse, show};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let variant = Variant { positions: Some(2 + text.len() % 11), ..Variant::default() };
    for kind in [Kind::Elevator, Kind::Remote, Kind::Digits, Kind::Clocks] {
        let shown = show(kind, text, &variant, false, usize::MAX);
        assert_eq!(parse(kind, text, &variant), shown.rows.iter().cloned().collect());
        assert!(shown.spans.iter().flat_map(|span| [span.from, span.to]).is_sorted());

        let as_csv = show(kind, text, &variant, true, 2);
        for row in shown.rows.into_iter().chain(as_csv.rows) {
            match row {
                Ok(case) => assert_eq!(case.puzzle.setup().open(), Ok(case.puzzle)),
                Err(error) => assert!(error.line >= Some(1) && !error.to_string().is_empty()),
            }
        }
    }
});
