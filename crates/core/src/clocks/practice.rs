//! A difficulty is a size and the fewest turns. Only the hard one can have a dial turned thrice.

use fastrand::Rng;

use super::grid::Grid;
use super::{Clocks, Outcome, POSITIONS};
use crate::backend::Difficulty;
use crate::puzzle::Puzzle;

pub(super) fn draw(difficulty: Difficulty, random: &mut Rng) -> Option<Puzzle> {
    let (side, totals, most_a_dial) = match difficulty {
        Difficulty::Easy => (3, 2..=3, 1),
        Difficulty::Medium => (4, 6..=8, 2),
        Difficulty::Hard => (5, 13..=16, 3),
    };
    let mut turns = Grid::zeros(side, side);
    for _ in 0..random.u32(totals.clone()) {
        let dial = &mut turns.cells[random.u32(..(side * side) as u32) as usize];
        *dial = most_a_dial.min(*dial + 1);
    }
    let clocks = Clocks::solved_by(&turns, POSITIONS as u8);
    matches!(clocks.solve(), Outcome::Solved(best) if totals.contains(&best.total))
        .then_some(Puzzle::Clocks(clocks))
}
