//! A link's parameters are refused, or give a puzzle that round-trips and can be played and explained.

#![no_main]
#![expect(deprecated, reason = "the released `steps()` must not panic either")]

use digits_and_dials::{Kind, Playable, Puzzle, Setup};

libfuzzer_sys::fuzz_target!(|link: &str| {
    let mut parameters = link.split('&').map(|value| (value != "_").then(|| value.to_owned()));
    let [input, start, tiles, positions, moves] = std::array::from_fn(|_| parameters.next().flatten());
    let moves: Vec<u32> = moves.unwrap_or_default().bytes().map(|byte| u32::from(byte % 24)).collect();
    for puzzle in Kind::ALL {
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
            Puzzle::Elevator(it) => drop((it.view(&moves), it.steps(), it.floor_page("3", 5))),
            Puzzle::Remote(it) => drop((it.view(&moves), it.steps())),
            Puzzle::Digits(it) => drop((it.view(&moves), it.steps())),
            Puzzle::Clocks(it) => drop((it.view(&moves), it.steps(&it.solve().into(), &moves, &moves))),
        }
    }
});
