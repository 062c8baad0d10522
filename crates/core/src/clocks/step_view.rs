//! What each step of the interface's explanation shows. Only the open step is worked out.

use num_bigint::BigUint;
use serde::Serialize;

use super::chase::{Chased, chase_blank, chase_board};
use super::grid::Grid;
use super::ring::{self, Ring};
use super::witness::Trial;
use super::{Clocks, Plan};
use crate::error::Field;
use crate::number::{Decimal, natural};
use crate::play::Move;

/// More first rows than this are only counted.
const MOST_MAPPED: usize = 256;
/// The table of effects is cut off after this many columns.
const MOST_TABLED: usize = 8;

#[derive(Clone, Copy)]
pub(super) enum Step {
    FirstRow,
    Guess,
    Dial(usize),
    Row(usize),
    LastRow,
    Works,
    Map,
    Effect,
    Sum,
    Count,
    Cheapest,
    Witness,
    Invariant,
    Work,
    Answer,
}

/// A step, and the board as it stands then.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ClocksStepView {
    pub fact: ClocksFact,
    #[serde(with = "serde_bytes")]
    #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
    pub hands: Vec<u8>,
    /// The turns of the dials that are decided, in reading order; or a witness's weights.
    #[serde(with = "serde_bytes")]
    #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
    pub marks: Vec<u8>,
}

/// Rows, columns and cells count from 0. What the plan says is not repeated.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ClocksFact {
    FirstRow,
    /// The first row takes no more turns.
    Guess,
    /// The dial under `cell` is about to fix it.
    Dial {
        cell: usize,
        turns: u32,
    },
    /// The row under `row` has fixed it.
    Row {
        row: usize,
        turns: u32,
    },
    LastRow {
        wrong: usize,
        turns: u32,
    },
    /// The chosen first row if it works, and otherwise `another`.
    Works {
        turns: u32,
        another: bool,
    },
    /// The total of each of `all` first rows, in counting order, or -1. Empty if they are too many.
    Map {
        totals: Vec<i32>,
        all: String,
    },
    /// One turn of `cell`, chased down a solved board.
    Effect {
        cell: usize,
    },
    /// Square but for one more line: the last row after no first turn, and then each dial's effect.
    Sum {
        #[serde(with = "serde_bytes")]
        #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
        table: Vec<u8>,
    },
    Count {
        #[serde(with = "serde_bytes")]
        #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
        table: Vec<u8>,
    },
    Cheapest,
    Witness {
        sum: u32,
    },
    Invariant {
        cell: usize,
        added: u32,
        sum: u32,
    },
    /// Chases: one for each first row, against one for each line of the table and each solution.
    Work {
        all: String,
        fast: String,
    },
    Answer,
}

impl Clocks {
    /// `dials` are what the reader chose in `effect` and `invariant`.
    pub(super) fn step_view(
        &self,
        step: Step,
        first_row: Vec<u8>,
        dials: &[Move],
        plan: &Plan,
    ) -> Option<ClocksStepView> {
        let (width, size) = (self.hands.width(), self.hands.cells.len());
        let mut planned = plan.cells.clone();
        planned.resize(size, 0);
        let turns = self.chased(&first_row).turns;
        let sum = |turns: &[u8]| turns.iter().copied().map(u32::from).sum();
        let unturned = |fact, marks: &[u8]| ClocksStepView {
            fact,
            hands: self.hands.cells.clone(),
            marks: marks.to_vec(),
        };
        Some(match step {
            Step::FirstRow => self.turned(ClocksFact::FirstRow, &first_row),
            Step::Guess => self.turned(ClocksFact::Guess, &first_row),
            Step::Dial(cell) => {
                let below = cell + width;
                let mut view =
                    self.turned(ClocksFact::Dial { cell, turns: turns[below].into() }, &turns[..below]);
                view.marks.push(turns[below]);
                view
            }
            Step::Row(row) => {
                let decided = &turns[..(row + 2) * width];
                self.turned(ClocksFact::Row { row, turns: sum(&decided[(row + 1) * width..]) }, decided)
            }
            Step::LastRow => {
                let wrong = self.chased(&first_row).overflow.iter().filter(|&&turns| turns > 0).count();
                self.turned(ClocksFact::LastRow { wrong, turns: sum(&turns) }, &turns[..size])
            }
            Step::Works if self.chased(&first_row).solves() => {
                self.turned(ClocksFact::Works { turns: sum(&turns), another: false }, &turns[..size])
            }
            Step::Works => {
                let first_found = self.totals().iter().position(|&total| total >= 0);
                let turns = first_found.map_or(planned, |index| self.chased(&self.nth_row(index)).turns);
                self.turned(ClocksFact::Works { turns: sum(&turns), another: true }, &turns[..size])
            }
            Step::Map => {
                self.turned(ClocksFact::Map { totals: self.totals(), all: self.first_rows() }, &turns[..size])
            }
            Step::Effect => {
                let cell = dials.first().map_or(0, |&dial| dial as usize);
                if cell >= width || dials.len() > 1 {
                    return None;
                }
                let solved = Self { hands: Grid::new(width, vec![0; size]), positions: self.positions };
                solved.turned(ClocksFact::Effect { cell }, &self.effect(cell).turns[..size])
            }
            Step::Sum => self.turned(ClocksFact::Sum { table: self.table() }, &turns[..size]),
            Step::Count => unturned(ClocksFact::Count { table: self.table() }, &[]),
            Step::Cheapest => unturned(ClocksFact::Cheapest, &planned[..width]),
            Step::Witness => {
                let weights = Grid::new(width, planned);
                unturned(ClocksFact::Witness { sum: self.weighted_sum(&weights) }, &weights.cells)
            }
            Step::Invariant => {
                let weights = Grid::new(width, planned);
                let Trial { played, cell, added } = self.try_against(&weights, dials);
                let fact = ClocksFact::Invariant { cell, added, sum: played.weighted_sum(&weights) };
                ClocksStepView { fact, hands: played.hands.cells, marks: weights.cells }
            }
            Step::Work => {
                let fast = natural(&plan.solutions, Field::Rows).ok()? + (width as u32 + 1);
                unturned(ClocksFact::Work { all: self.first_rows(), fast: fast.decimal() }, &[])
            }
            Step::Answer => unturned(ClocksFact::Answer, &planned),
        })
    }

    /// A first row that fails, unless none does. Effects add, so no turn or a single one finds it.
    pub(super) fn failing_row(&self) -> Vec<u8> {
        let width = self.hands.width();
        let mut rows = (0..=width).map(|column| self.one_turn(column.wrapping_sub(1)));
        rows.find(|row| !self.chased(row).solves()).unwrap_or_else(|| vec![0; width])
    }

    fn turned(&self, fact: ClocksFact, turns: &[u8]) -> ClocksStepView {
        ClocksStepView { fact, hands: self.turned_by(turns).hands.cells, marks: turns.to_vec() }
    }

    fn ring(&self) -> Ring {
        Ring { modulus: self.positions }
    }

    fn chased(&self, first_row: &[u8]) -> Chased {
        chase_board(self.ring(), first_row, &self.hands)
    }

    /// No turn at all if the board has no such column.
    fn one_turn(&self, column: usize) -> Vec<u8> {
        (0..self.hands.width()).map(|each| u8::from(each == column)).collect()
    }

    fn effect(&self, column: usize) -> Chased {
        chase_blank(self.ring(), &self.one_turn(column), self.hands.height())
    }

    fn table(&self) -> Vec<u8> {
        let side = self.hands.width().min(MOST_TABLED);
        let mut table = Vec::new();
        for line in 0..=side {
            let chased =
                if line == 0 { self.chased(&vec![0; self.hands.width()]) } else { self.effect(line - 1) };
            table.extend(chased.overflow[..side].iter().map(|&turns| self.ring().negate(turns)));
        }
        table
    }

    fn first_rows(&self) -> String {
        (0..self.hands.width()).fold(BigUint::from(1_u32), |all, _| all * u32::from(self.positions)).decimal()
    }

    fn nth_row(&self, mut index: usize) -> Vec<u8> {
        let mut row = vec![0; self.hands.width()];
        for turns in row.iter_mut().rev() {
            *turns = (index % usize::from(self.positions)) as u8;
            index /= usize::from(self.positions);
        }
        row
    }

    fn totals(&self) -> Vec<i32> {
        let all = usize::from(self.positions).saturating_pow(self.hands.width() as u32);
        let total = |index| {
            let chased = self.chased(&self.nth_row(index));
            if chased.solves() { ring::sum(&chased.turns) as i32 } else { -1 }
        };
        (0..if all <= MOST_MAPPED { all } else { 0 }).map(total).collect()
    }
}
