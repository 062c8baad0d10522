//! What the paste box shows of a reading.

use digits_and_dials::Kind::Digits;
use digits_and_dials::{Variant, show};

#[test]
fn each_part_has_its_role_at_its_place_in_the_text_as_given() {
    let text = "🙂 모음\r\n２,100\r\n답: 2,098\r\n오답 2103\r\n1.5";
    let units: Vec<_> = text.encode_utf16().collect();
    let spans = show(Digits, text, &Variant::default(), false, 100).spans;
    let parts = spans
        .iter()
        .map(|span| format!("{:?} {}", span.role, String::from_utf16_lossy(&units[span.from..span.to])));
    assert_eq!(parts.collect::<Vec<_>>(), ["Input ２,100", "Answer 2,098", "Unread 1.5"]);
}

#[test]
fn in_a_csv_file_only_a_quoted_number_has_thousands_separators() {
    let is_read = |text| show(Digits, text, &Variant::default(), true, 100).rows.iter().all(Result::is_ok);
    assert!(!is_read("333,329"));
    assert!(is_read("\"333,329\""));
}
