//! A link's parameters are refused, or give a puzzle that round-trips and can be played and explained.

#![no_main]

use digits_and_dials::backend::Backend;
use digits_and_dials::{Kind, Puzzle, Setup};

fn play_and_explain<P: Backend>(puzzle: &P, moves: &[u32], found: &P::Found) {
    puzzle.view(moves);
    for name in puzzle.explain(None, found).expect("every puzzle has a first step").names {
        assert!(puzzle.explain(Some(&name), found).is_some());
    }
}

libfuzzer_sys::fuzz_target!(|link: &str| {
    let mut parameters = link.split('&').map(|value| (value != "_").then(|| value.to_owned()));
    let [input, start, tiles, positions, moves] = std::array::from_fn(|_| parameters.next().flatten());
    let moves: Vec<u32> = moves.unwrap_or_default().bytes().map(|byte| u32::from(byte % 24)).collect();
    for puzzle in [Kind::Elevator, Kind::Remote, Kind::Digits, Kind::Clocks] {
        let setup = Setup {
            puzzle,
            input: input.clone(),
            start: start.clone(),
            tiles: tiles.clone(),
            positions: positions.clone(),
        };
        let Ok(puzzle) = setup.open() else { continue };
        assert_eq!(puzzle.setup().open().as_ref(), Ok(&puzzle));
        match puzzle {
            Puzzle::Elevator(it) => {
                play_and_explain(&it, &moves, &());
                assert!(it.floor_page("3", 5).is_ok());
            }
            Puzzle::Remote(it) => play_and_explain(&it, &moves, &()),
            Puzzle::Digits(it) => play_and_explain(&it, &moves, &()),
            Puzzle::Clocks(it) => play_and_explain(&it, &moves, &it.solve().into()),
        }
    }
});
