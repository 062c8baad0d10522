//! Which turns a wrong total would pay for.

use serde::Serialize;

use super::chase::chase_board;
use super::ring::Ring;
use super::{Clocks, Outcome, Solution};
use crate::backend::{Clues, Feature, Subject, Tried, holding};
use crate::number::digits_text;
use crate::puzzle::Puzzle;

/// The turns of each dial, and the hands that are drawn with them, row by row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Turning {
    pub turns: Vec<u8>,
    pub hands: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ClocksClue {
    pub side: usize,
    /// On the board as set.
    pub best: Turning,
    pub is: ClocksOutput,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ClocksOutput {
    /// The cost of the chase that turns no dial of the first row, as on every other case tried.
    FirstRowUnturned { turning: Turning },
    /// The cost of a dearer solution.
    Dearer { turning: Turning },
    /// The fewest turns if they went anticlockwise.
    Anticlockwise { turning: Turning },
    /// How many dials the best solution turns.
    DialsTurned,
    /// The cost of a chase that leaves `left` hands of the last row off twelve, as drawn.
    Unfinished { turning: Turning, left: usize },
    /// 0, though `left` hands are off twelve.
    Untouched { left: usize },
    /// More than three turns of every dial.
    AboveAll { most: u64 },
    /// None of the board's `solutions` costs that.
    Unmatched { solutions: u32 },
}

fn off_twelve(hands: &[u8]) -> usize {
    hands.iter().filter(|&&hand| hand > 0).count()
}

fn total_of(turns: &[u8]) -> u64 {
    turns.iter().map(|&turns| u64::from(turns)).sum()
}

impl Clocks {
    fn solution(&self) -> Option<Solution> {
        let Outcome::Solved(solution) = self.solve() else { return None };
        Some(solution)
    }

    fn anticlockwise(&self) -> Option<Solution> {
        let mut mirrored = self.clone();
        mirrored.hands.cells.iter_mut().for_each(|hand| *hand = (4 - *hand) % 4);
        mirrored.solution()
    }

    /// The turns of the chase from the first row that `code` spells in base 4, and how many hands stay off twelve.
    fn chase_from(&self, code: u32) -> (Vec<u8>, usize) {
        let side = self.hands.width();
        let first_row = Vec::from_iter((0..side).map(|column| (code >> (2 * column) & 3) as u8));
        let mut chased = chase_board(Ring { modulus: self.positions }, &first_row, &self.hands);
        chased.turns.truncate(side * side);
        (chased.turns, off_twelve(&chased.overflow))
    }

    /// Of the chases that take `total` turns, the one that leaves the fewest hands off twelve, and how many.
    fn chase_costing(&self, total: u64) -> Option<(Vec<u8>, usize)> {
        (0..1 << (2 * self.hands.width()))
            .map(|code| self.chase_from(code))
            .filter(|(turns, _)| total_of(turns) == total)
            .min_by_key(|&(_, left)| left)
    }

    fn read_total(&self, got: u64, best: &Solution, tried: &[Tried]) -> ClocksOutput {
        let hands = &self.hands.cells;
        let most = 3 * hands.len() as u64;
        let always = |total: fn(&Self) -> Option<u64>| {
            tried.iter().all(|each| matches!(&each.puzzle, Puzzle::Clocks(it) if total(it) == each.got))
        };
        // On one small board, that chase often has the same total as something else.
        if tried.len() > 1 && always(|it| Some(total_of(&it.chase_from(0).0))) {
            let (turns, _) = self.chase_from(0);
            let hands = self.turned_by(&turns).hands.cells;
            return ClocksOutput::FirstRowUnturned { turning: Turning { turns, hands } };
        }
        if got > most {
            return ClocksOutput::AboveAll { most };
        }
        if got == 0 {
            return ClocksOutput::Untouched { left: off_twelve(hands) };
        }
        match (self.chase_costing(got), self.anticlockwise()) {
            (Some((turns, 0)), _) => {
                ClocksOutput::Dearer { turning: Turning { turns, hands: hands.clone() } }
            }
            (_, Some(other)) if always(|it| Some(it.anticlockwise()?.total.into())) => {
                ClocksOutput::Anticlockwise {
                    turning: Turning { turns: other.turns.cells, hands: hands.clone() },
                }
            }
            _ if always(|it| Some(off_twelve(it.solution()?.turns.cells()) as u64)) => {
                ClocksOutput::DialsTurned
            }
            (Some((turns, left)), _) if got < best.total.into() => {
                let hands = self.turned_by(&turns).hands.cells;
                ClocksOutput::Unfinished { turning: Turning { turns, hands }, left }
            }
            _ => ClocksOutput::Unmatched { solutions: (&best.solutions).try_into().unwrap_or(u32::MAX) },
        }
    }
}

impl Clues for Clocks {
    fn clue(&self, got: u64, _: u64, tried: &[Tried]) -> (Subject, String) {
        let side = self.hands.width();
        let best = self.solution().expect("the judge's boards are solvable");
        let is = self.read_total(got, &best, tried);
        let at = |step: &str, turns: &[u8]| format!("{step}@{}", digits_text(&turns[..side]));
        let step = match &is {
            ClocksOutput::Dearer { turning } => at("map", &turning.turns),
            ClocksOutput::Unfinished { turning, .. } | ClocksOutput::FirstRowUnturned { turning } => {
                at("last-row", &turning.turns)
            }
            ClocksOutput::Anticlockwise { .. } => at("chase:r1c1", best.turns.cells()),
            _ => at("works", best.turns.cells()),
        };
        let best = Turning { turns: best.turns.cells, hands: self.hands.cells.clone() };
        (Subject::Clocks { got, fact: ClocksClue { side, best, is } }, step)
    }

    fn features(&self) -> Vec<Feature> {
        let Some(Solution { turns, solutions, .. }) = self.solution() else { return Vec::new() };
        let (side, turns) = (turns.width(), turns.cells());
        holding([
            (solutions > 1_u32.into(), Feature::SeveralSolutions),
            (off_twelve(&turns[..side]) > 0, Feature::TurnsFirstRow),
            (off_twelve(&turns[turns.len() - side..]) > 0, Feature::TurnsLastRow),
        ])
        .chain(turns.iter().filter(|&&times| times > 1).map(|&times| Feature::TurnsOneDial { times }))
        .chain((3..=side).map(|side| Feature::SideFrom { side }))
        .collect()
    }
}
