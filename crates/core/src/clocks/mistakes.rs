//! What programs print that make a known mistake about the clocks.

use super::grid::Grid;
use super::{Clocks, Outcome};
use crate::backend::{Mistakes, Output};
use crate::cases::Mistake;

/// Beyond this side, trying every first row takes too long for a model.
const MAX_TRIED_SIDE: usize = 6;

impl Mistakes for Clocks {
    const WITNESSES: &[(Mistake, &[&str])] = &[
        (Mistake::TurnsWrongWay, &["22/20", "0330/3223/0320/0333", "123/301/220"]),
        (Mistake::OnlyZeroOrOne, &["03/33", "33/33", "0130/1200/3022/0200", "123/301/220"]),
        (Mistake::SkipsLastRow, &["22/20", "0130/1200/3022/0200", "123/301/220"]),
        (Mistake::TakesFirstSolution, &["0330/3223/0320/0333", "1031/0030/3211/2010", "123/301/220"]),
    ];

    fn predict(&self, mistake: Mistake) -> Vec<Output> {
        let side = self.hands.width();
        // The best total starts as a large number or as 0, or is the minimum of an empty list.
        let or_unset = |best: Option<u64>| {
            [Output::Placeholder { above: 3 * (side * side) as u64 }, Output::Number(0), Output::Crash]
                .map(|unset| best.map_or(unset, Output::Number))
        };
        let number = |total: Option<u64>| total.map_or(Output::Anything, Output::Number);
        match mistake {
            Mistake::TurnsWrongWay => {
                let mirrored =
                    Grid::new(side, self.hands.cells.iter().map(|&hand| to_twelve(hand)).collect());
                let mut outputs = vec![number(Self { hands: mirrored, ..*self }.fewest_turns())];
                // Or the hands go the right way, but one at 3 is given three turns.
                outputs.extend(match side {
                    ..=MAX_TRIED_SIDE => {
                        or_unset(self.chases(4, |hand| hand).filter_map(Chase::solution).min())
                    }
                    _ => [Output::Anything; 3],
                });
                outputs
            }
            Mistake::OnlyZeroOrOne => {
                or_unset(self.chases(2, to_twelve).filter_map(Chase::solution).min()).into()
            }
            Mistake::SkipsLastRow if side > MAX_TRIED_SIDE => vec![Output::Anything],
            Mistake::SkipsLastRow => vec![number(self.chases(4, to_twelve).map(|chase| chase.total).min())],
            // The other sides have one solution.
            Mistake::TakesFirstSolution if !matches!(side, 4 | 5) => vec![number(self.fewest_turns()); 2],
            Mistake::TakesFirstSolution => {
                // Counting up from the other end of the row is the same as flipping the board.
                let flipped = Self { hands: self.hands.transposed().upside_down().transposed(), ..*self };
                [self, &flipped]
                    .map(|board| number(board.chases(4, to_twelve).find_map(Chase::solution)))
                    .into()
            }
            _ => Vec::new(),
        }
    }
}

fn to_twelve(hand: u8) -> u8 {
    (4 - hand) % 4
}

struct Chase {
    total: u64,
    solves: bool,
}

impl Chase {
    fn solution(self) -> Option<u64> {
        self.solves.then_some(self.total)
    }
}

impl Clocks {
    fn fewest_turns(&self) -> Option<u64> {
        let Outcome::Solved(solution) = self.solve() else { return None };
        Some(solution.total.into())
    }

    /// Tries each first row of fewer than `choices` turns a dial, the leftmost changing fastest.
    /// Every later dial gets the turns that `turns_for` gives for the hand above it.
    fn chases(&self, choices: u32, turns_for: fn(u8) -> u8) -> impl Iterator<Item = Chase> {
        let side = self.hands.width();
        (0..choices.pow(side as u32)).map(move |code| {
            let (mut board, mut total) = (self.clone(), 0);
            for cell in 0..side * side {
                let turns = match cell.checked_sub(side) {
                    None => (code / choices.pow(cell as u32) % choices) as u8,
                    Some(above) => turns_for(board.hands.cells[above]),
                };
                board.turn(cell, turns);
                total += u64::from(turns);
            }
            Chase { total, solves: board.hands.cells.iter().all(|&hand| hand == 0) }
        })
    }
}
