//! What the paste box shows of a reading.

use digits_and_dials::Kind::{self, Digits, Elevator};
use digits_and_dials::Variant;
use digits_and_dials::backend::{Role, Rows, Shown, show};

fn shown(kind: Kind, text: &str, rows_as: Rows) -> Shown {
    show(kind, text, &Variant::default(), rows_as, 100)
}

#[test]
fn each_part_has_its_role_at_its_place_in_the_text_as_given() {
    let text = "🙂 예제 1\r\n２,100\r\n답: 2,098 (오답 2103)\r\n1.5";
    let units: Vec<_> = text.encode_utf16().collect();
    let spans = shown(Digits, text, Rows::Plain).spans;
    let parts = spans
        .iter()
        .map(|span| format!("{:?} {}", span.role, String::from_utf16_lossy(&units[span.from..span.to])));
    assert_eq!(
        parts.collect::<Vec<_>>(),
        ["Note 예제 1", "Input ２,100", "Note 답", "Answer 2,098", "Note (오답 2103)", "Unread 1.5"]
    );
}

#[test]
fn every_digit_lies_in_one_span_and_every_answer_has_one() {
    let mut rng = fastrand::Rng::with_seed(2);
    for kind in crate::common::KINDS.repeat(200) {
        let text = super::pastes::paste(kind, 2, &mut rng).0;
        let Shown { rows, spans, .. } = shown(kind, &text, Rows::Plain);
        for (at, _) in text.encode_utf16().enumerate().filter(|(_, unit)| (0x30..=0x39).contains(unit)) {
            assert_eq!(spans.iter().filter(|span| (span.from..span.to).contains(&at)).count(), 1, "{text}");
        }
        let answers = rows.iter().flatten().filter(|case| case.expected.is_some()).count();
        assert_eq!(spans.iter().filter(|span| span.role == Role::Answer).count(), answers, "{text}");
    }
}

#[test]
fn a_second_reading_is_offered_only_where_it_is_likely() {
    let offers = |kind, text| shown(kind, text, Rows::Plain).offers;
    assert_eq!(offers(Digits, "333,329"), [Rows::AnswerLast]);
    assert_eq!(offers(Elevator, "9 1 2 5 4\n48 2 5 35 30"), [Rows::AnswerLast]);
    assert_eq!(offers(Elevator, "1 9 1 2 5\n2 48 2 5 35"), [Rows::NumberFirst]);
    assert_eq!(offers(Elevator, "9 1 2 5\n답 4"), []);
    assert_eq!(offers(Digits, "N,answer\n333,329"), []);

    let taken = shown(Digits, "333,329", Rows::AnswerLast);
    assert_eq!(taken.rows[0].as_ref().unwrap().expected, Some(329.into()));
    assert!(taken.offers.contains(&Rows::Plain));
}
