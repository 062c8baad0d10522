//! Test cases for the clocks. Boards are made by turning a solved one backwards.

use fastrand::Rng;

use super::grid::Grid;
use super::{Clocks, Outcome, POSITIONS};
use crate::cases::{Mistake, Suite};
use crate::puzzle::Puzzle;

pub(super) const SUITE: Suite<Clocks> = Suite {
    samples: &["0330/3223/0320/0333"],
    traps: &[
        (Mistake::TurnsWrongWay, "03/33"),
        (Mistake::OnlyZeroOrOne, "22/20"),
        (Mistake::SkipsLastRow, "00/01"),
        (Mistake::TakesFirstSolution, "0130/1200/3022/0200"),
    ],
    chosen: include_str!("chosen.txt"),
    boundaries,
    small,
    random,
    judge_input: Clocks::judge_input,
    smaller: Clocks::smaller,
    surprise: Clocks::surprise,
    practice: super::practice::draw,
};

/// The square board that is solved by `turns(row, column)`.
fn case(side: usize, mut turns: impl FnMut(usize, usize) -> u8) -> Puzzle {
    let turns = Grid::new(side, (0..side * side).map(|cell| turns(cell / side, cell % side)).collect());
    Puzzle::Clocks(Clocks::solved_by(&turns, POSITIONS as u8))
}

fn boundaries() -> Vec<Puzzle> {
    let mut cases = Vec::new();
    for side in 2..=8 {
        let last = side - 1;
        cases.push(case(side, |_, _| 0));
        for times in 1..=3 {
            cases.push(case(side, |_, _| times));
            for edge in [0, last] {
                cases.push(case(side, |row, _| times * u8::from(row == edge)));
                cases.push(case(side, |_, column| times * u8::from(column == edge)));
                cases.extend(
                    [0, last].map(|other| {
                        case(side, |row, column| times * u8::from((row, column) == (edge, other)))
                    }),
                );
            }
        }
    }
    cases
}

/// Every 2×2 board, and every board that one turn solves.
fn small() -> Vec<Puzzle> {
    let tiny = (0..=u8::MAX).map(|bits| case(2, |row, column| bits >> (4 * row + 2 * column) & 3));
    let single = (3..=8).flat_map(|side| {
        (0..side * side).map(move |cell| case(side, |row, column| u8::from(row * side + column == cell)))
    });
    tiny.chain(single).collect()
}

fn random(random: &mut Rng) -> Puzzle {
    // Only sides 4 and 5 have more than one solution, so they get the most cases.
    let side = [3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 7, 8][usize::from(random.u8(..14))];
    let (share, least) =
        ([10, 30, 60, 100, 100][usize::from(random.u8(..5))], [0, 0, 1, 2, 3][usize::from(random.u8(..5))]);
    let share = if least == 3 { share.min(90) } else { share };
    case(side, |_, _| if random.u8(..100) < share { random.u8(least..4) } else { 0 })
}

impl Clocks {
    fn judge_input(&self) -> String {
        let row = |row: &[u8]| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ") + "\n";
        format!("{}\n{}", self.hands.height(), self.hands.rows().map(row).collect::<String>())
    }

    fn smaller(&self) -> Vec<Puzzle> {
        let Outcome::Solved(solution) = self.solve() else { return Vec::new() };
        let (side, turns) = (self.hands.width(), solution.turns.cells());
        let mut cases = Vec::new();
        for smaller in 2..side {
            let spare = side - smaller;
            for (top, left) in [(0, 0), (0, spare), (spare, 0), (spare, spare)] {
                cases.push(case(smaller, |row, column| turns[(top + row) * side + left + column]));
            }
        }
        let mut without = |cells: std::ops::Range<usize>, fewer: u8| {
            if turns[cells.clone()].iter().any(|&turns| turns > 0) {
                cases.push(case(side, |row, column| {
                    let cell = row * side + column;
                    turns[cell].saturating_sub(if cells.contains(&cell) { fewer } else { 0 })
                }));
            }
        };
        (0..side).for_each(|row| without(row * side..(row + 1) * side, 3));
        for fewer in [3, 1] {
            (0..side * side).for_each(|cell| without(cell..cell + 1, fewer));
        }
        cases
    }

    fn surprise(&self, random: &mut Rng) -> Puzzle {
        let (height, width) = (self.hands.height(), self.hands.width());
        loop {
            // Few enough turns to find by eye on a small board; a large one is only to look at.
            let count = if height * width <= 64 {
                (height + width) / 2 + random.u8(..2) as usize
            } else {
                height * width
            };
            let mut turns = Grid::zeros(height, width);
            for _ in 0..count {
                let turns = &mut turns.cells[random.u32(..(height * width) as u32) as usize];
                *turns = (*turns + 1) % self.positions;
            }
            let clocks = Self::solved_by(&turns, self.positions);
            if clocks.hands.cells.iter().any(|&hand| hand > 0) {
                return Puzzle::Clocks(clocks);
            }
        }
    }
}
