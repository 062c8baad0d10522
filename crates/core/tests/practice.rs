//! The levels of practice really differ.

use std::collections::BTreeSet;

use digits_and_dials::backend::{Difficulty, daily, practice};
use digits_and_dials::{Allowance, Kind, Puzzle};

/// What a person has to find: turns, floors, presses, or the distance from N.
fn effort(puzzle: &Puzzle) -> u64 {
    let answer: u64 = puzzle.answer(&mut Allowance::default()).unwrap().parse().unwrap();
    match puzzle {
        Puzzle::Digits(digits) => answer.abs_diff(digits.target().try_into().unwrap()),
        _ => answer,
    }
}

#[test]
fn each_level_gives_varied_puzzles_of_the_original_problem_that_take_more_than_the_last() {
    for kind in crate::common::KINDS {
        let medians = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].map(|difficulty| {
            let puzzles: Vec<_> = (0..60).map(|seed| practice(kind, difficulty, seed)).collect();
            assert!(puzzles.iter().all(Puzzle::within_judge_limits));
            assert!(BTreeSet::from_iter(puzzles.iter().map(|puzzle| puzzle.setup().input)).len() > 15);
            let mut efforts: Vec<_> = puzzles.iter().map(effort).collect();
            efforts.sort();
            assert!(efforts[0] > 0, "{kind:?} {difficulty:?} needs no move");
            efforts[30]
        });
        assert!(2 * medians[0] <= medians[1] && 3 * medians[1] <= 2 * medians[2], "{kind:?}: {medians:?}");
    }
}

/// Players compare results across releases and devices, so a day's puzzle must never change.
#[test]
fn a_date_always_gives_the_same_puzzle_and_the_next_day_another() {
    let input = |kind, date| daily(kind, date).setup().input.unwrap();
    assert_eq!(input(Kind::Digits, 20261231), "46498");
    assert!(input(Kind::Remote, 20261231).starts_with("8292 "));
    for kind in crate::common::KINDS {
        let month = BTreeSet::from_iter((20270101..=20270131).map(|date| input(kind, date)));
        assert!(month.len() >= 30, "{kind:?}");
    }
}
