//! Any text gives cases that round-trip, or errors that name a line; and the paste box shows every digit.

#![no_main]

use digits_and_dials::backend::{Rows, show};
use digits_and_dials::{Kind, Variant, parse, parse_rows};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let variant = Variant { positions: Some(2 + text.len() % 11), ..Variant::default() };
    let rows_as = [Rows::Plain, Rows::CommasSeparate, Rows::AnswerLast, Rows::NumberFirst][text.len() % 4];
    for kind in [Kind::Elevator, Kind::Remote, Kind::Digits, Kind::Clocks] {
        let rows = parse_rows(kind, text, &variant, usize::MAX);
        assert_eq!(parse(kind, text, &variant), rows.iter().cloned().collect());
        assert_eq!(parse_rows(kind, text, &variant, 2), rows[..rows.len().min(2)]);

        let shown = show(kind, text, &variant, rows_as, usize::MAX);
        assert!(shown.spans.iter().flat_map(|span| [span.from, span.to]).is_sorted());
        let digits = text.encode_utf16().enumerate().filter(|(_, unit)| (0x30..=0x39).contains(unit));
        for (at, _) in digits {
            assert!(shown.spans.iter().any(|span| (span.from..span.to).contains(&at)));
        }
        for row in rows.into_iter().chain(shown.rows) {
            match row {
                Ok(case) => assert_eq!(case.puzzle.setup().open(), Ok(case.puzzle)),
                Err(error) => assert!(error.line >= Some(1) && !error.to_string().is_empty()),
            }
        }
    }
});
