//! The canonical form, and the names of moves and places.

use digits_and_dials::backend::{Advice, Backend, Colour, InvalidAttribute, MAX_MARKS, MAX_MOVES};
use digits_and_dials::elevator::Elevator;
use digits_and_dials::{Kind, Puzzle, Setup, Variant, cases};
use proptest::prelude::*;

fn open(kind: Kind, input: &str) -> Puzzle {
    Setup::new(kind, input.into()).open().unwrap()
}

#[test]
fn each_back_end_reads_its_canonical_form_without_the_forgiving_reader() {
    fn reread<P: Backend>(puzzle: &P) -> Option<Puzzle> {
        let setup = puzzle.setup();
        P::from_canonical(setup.input.as_deref()?, &Variant::default()).map(P::WRAP)
    }
    for case in crate::common::KINDS.into_iter().flat_map(|kind| cases::generate(kind, 1, 300)) {
        let puzzle = digits_and_dials::parse(case.setup.puzzle, &case.input, &Variant::default()).unwrap();
        let puzzle = &puzzle[0].puzzle;
        let strictly = match puzzle {
            Puzzle::Elevator(it) => reread(it),
            Puzzle::Remote(it) => reread(it),
            Puzzle::Digits(it) => reread(it),
            Puzzle::Clocks(it) => reread(it),
        };
        assert_eq!(strictly.as_ref(), Some(puzzle));
    }
}

#[test]
fn what_is_nearly_canonical_is_left_to_the_forgiving_reader() {
    assert_eq!(open(Kind::Remote, "5457 3 8 7 6"), open(Kind::Remote, "5457 3 6 7 8"));
    assert_eq!(open(Kind::Digits, "2,100"), open(Kind::Digits, "2100"));
    for wrong_count in ["5457 4 6 7 8", "5457 x 6", "5457 2 6 6"] {
        assert!(Setup::new(Kind::Remote, wrong_count.into()).open().is_err(), "{wrong_count}");
    }
}

#[test]
fn moves_are_read_loosely_and_written_one_way() {
    for (kind, input, text, written) in [
        (Kind::Elevator, "48 2 5 35", " 1A\t2g+1b ", "1a 2g+1b"),
        (Kind::Remote, "5457 3 6 7 8", "5 4 5 5 + *", "5455+*"),
        (Kind::Digits, "2100", "20 98", "2098"),
        (Kind::Clocks, "03/33", "R2C2\nr1c1", "r2c2 r1c1"),
    ] {
        assert_eq!(open(kind, input).read_moves(text).unwrap().text, written);
    }
}

#[test]
fn an_impossible_move_is_named() {
    for (kind, input, text, culprit) in [
        (Kind::Elevator, "48 2 5 35", "1a 3a", "3a"),
        (Kind::Elevator, "48 2 5 35", "1h", "1h"),
        (Kind::Elevator, "48 2 5 35", "1", "1"),
        (Kind::Remote, "5457 3 6 7 8", "5457", "7"),
        (Kind::Remote, "100 0", "*", "*"),
        (Kind::Digits, "2100", "2100", "0"),
        (Kind::Digits, "5", "123", "3"),
        (Kind::Clocks, "03/33", "r1c1 r0c1", "r0c1"),
        (Kind::Clocks, "03/33", "r1c+1", "r1c+1"),
        (Kind::Clocks, "03/33", "r2", "r2"),
    ] {
        assert_eq!(
            open(kind, input).read_moves(text),
            Err(InvalidAttribute::NoSuchMove { text: culprit.into() })
        );
    }
}

#[test]
fn moves_and_marks_have_limits() {
    let clocks = open(Kind::Clocks, "03/33");
    assert!(clocks.read_moves(&"r1c1 ".repeat(MAX_MOVES)).is_ok());
    assert_eq!(
        clocks.read_moves(&"r1c1 ".repeat(MAX_MOVES + 1)),
        Err(InvalidAttribute::TooManyMoves { max: MAX_MOVES })
    );
    assert!(clocks.read_marks(&"r1c1 > r2 ".repeat(MAX_MARKS), false).is_ok());
    assert_eq!(
        clocks.read_marks(&"r1 ".repeat(MAX_MARKS + 1), false),
        Err(InvalidAttribute::TooManyMarks { max: MAX_MARKS })
    );
    for wrong in ["r4", "c4", "r0c4", "r01", "c", "r1c", "r1>r1", "r1>r2>r1", "r1>"] {
        assert_eq!(
            clocks.read_marks(wrong, false),
            Err(InvalidAttribute::NoSuchPlace { text: wrong.into() })
        );
    }
}

proptest! {
    #![proptest_config(crate::common::seeded(60))]

    #[test]
    fn the_elevators_hints_find_every_floor_within_the_limit(floors in 1..100_u32, flips in 0..8_u64, at in 0..100_u32) {
        let elevator = Elevator::new(floors.into(), 2, flips, (at % floors + 1).into()).unwrap();
        let mut moves: Vec<String> = Vec::new();
        let scene = loop {
            let scene = elevator.scene(&moves.iter().map(String::as_str).collect::<Vec<_>>());
            prop_assert!(scene.drawn.flips_left >= 0);
            let Advice::Play { place } = scene.advice else { break scene };
            moves.push(place);
        };
        prop_assert_eq!(elevator.solve().count, scene.drawn.found.into());
        prop_assert_eq!(scene.advice, if moves.is_empty() { Advice::Impossible } else { Advice::Done });
    }

    #[test]
    fn no_text_makes_a_name_panic(text in "[rc0-9a-h+*> é@,:-]{0,12}") {
        for kind in crate::common::KINDS {
            let puzzle = cases::samples(kind)[0].setup.open().unwrap();
            let _ = (puzzle.read_marks(&text, false), puzzle.read_notes(&text, true), puzzle.choose(&text, "r1c1"));
            if let Ok(moves) = puzzle.read_moves(&text) {
                prop_assert_eq!(puzzle.read_moves(&moves.text), Ok(moves));
            }
        }
    }
}

#[test]
fn colours_notes_and_further_places_are_read_or_named_as_misfits() {
    let open =
        |kind, text| digits_and_dials::parse(kind, text, &Default::default()).unwrap().remove(0).puzzle;
    let (clocks, elevator) = (open(Kind::Clocks, "03/33"), open(Kind::Elevator, "9 1 2 5"));
    let marks = clocks.read_marks("c2:BLUE r0c2>r3c0:green r0", false).unwrap();
    assert_eq!(
        Vec::from_iter(marks.iter().map(|mark| mark.colour)),
        [Colour::Blue, Colour::Green, Colour::Orange]
    );
    assert_eq!(
        clocks.read_marks("r1:pink", false),
        Err(InvalidAttribute::NoSuchColour { text: "pink".into() })
    );

    let notes = clocks.read_notes(" R0c2 = X=Y ; r2c2=열쇠;", false).unwrap();
    let pairs = Vec::from_iter(notes.iter().map(|note| (&note.place[..], &note.text[..])));
    assert_eq!(pairs, [("r0c2", "X=Y"), ("r2c2", "열쇠")]);
    assert_eq!(clocks.read_notes("r1", false), Err(InvalidAttribute::NotANote { text: "r1".into() }));
    assert_eq!(
        clocks.read_notes("r1=a;r1=b", false),
        Err(InvalidAttribute::RepeatedNote { text: "r1".into() })
    );
    assert!(matches!(
        clocks.read_notes(&format!("r1={}", "가".repeat(21)), false),
        Err(InvalidAttribute::NoteTooLong { .. })
    ));

    assert!(elevator.read_notes("a=0; g=3", true).is_ok());
    assert_eq!(
        elevator.read_notes("a=0", false),
        Err(InvalidAttribute::NoSuchNotePlace { text: "a".into() })
    );
}
