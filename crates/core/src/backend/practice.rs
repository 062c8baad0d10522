//! New puzzles to solve by hand, at a difficulty that the solver has confirmed.

use fastrand::Rng;
use serde::Deserialize;

use super::Backend;
use crate::puzzle::{Kind, Puzzle, each_kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

pub fn practice(kind: Kind, difficulty: Difficulty, seed: u64) -> Puzzle {
    let (draw, mut random) = (each_kind!(kind, P => P::SUITE.practice), Rng::with_seed(seed));
    loop {
        if let Some(puzzle) = draw(difficulty, &mut random) {
            return puzzle;
        }
    }
}

/// The puzzle of a day, which is written as in 20261231. It is the same for everyone.
pub fn daily(kind: Kind, date: u32) -> Puzzle {
    practice(kind, Difficulty::Medium, date.into())
}
