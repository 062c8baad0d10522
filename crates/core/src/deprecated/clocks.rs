//! Chasing, counting and the witness, as the deprecated `steps()` gives them.

use serde::Serialize;

use super::Clocks;
use super::chase::chase_board;
use super::grid::Grid;
use super::play::{Plan, PlanStatus};
use super::ring::Ring;
use super::witness::Trial;
use crate::play::Move;

/// On taller boards, the rows after this many are chased in one step.
const MOST_SINGLE_ROWS: usize = 8;

/// A step, and the board as it stands then.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ClocksFrame {
    pub step: ClocksStep,
    #[serde(with = "serde_bytes")]
    #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
    pub hands: Vec<u8>,
    /// Turns, or a witness's weights.
    #[serde(with = "serde_bytes")]
    #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
    pub marks: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ClocksStep {
    /// The reader's first row is turned.
    FirstRow { turns: u32 },
    /// Rows `from` to `to`, counted from 0, are turned so as to correct the rows above them.
    Chase { from: usize, to: usize, turns: u32 },
    /// The hands of the last row that are not at twelve, and all the turns so far.
    LastRow { wrong: usize, total: u32 },
    /// Of `positions` to the power of `columns` first rows, `solutions` work.
    Count { positions: u8, columns: usize, solutions: String },
    /// The first row of the cheapest solution.
    Cheapest { unique: bool, proven: bool },
    /// The weighted sum of the board.
    Witness { sum: u32, positions: u8 },
    /// A turn at `cell` adds a multiple of the positions to that sum.
    Invariant { cell: usize, added: u32, sum: u32, positions: u8 },
    /// `total` is absent if there is no solution.
    Answer { total: Option<u32>, proven: bool },
}

impl Clocks {
    /// Explains `plan`, which a search of this board gave. The reader takes part: `first_row` is
    /// the columns that they turned before chasing, and `trials` their moves against a witness.
    #[deprecated(note = "the page shows other steps now; these keep their results, but are not developed")]
    pub fn steps(&self, plan: &Plan, first_row: &[Move], trials: &[Move]) -> Vec<ClocksFrame> {
        let mut marks = plan.cells.clone();
        marks.resize(self.hands.cells.len(), 0);
        let marks = Grid::new(self.hands.width(), marks);
        let frame =
            |step, marks: &[u8]| ClocksFrame { step, hands: self.hands.cells.clone(), marks: marks.to_vec() };
        let mut frames = self.chase_frames(first_row);
        let (positions, columns) = (self.positions, self.hands.width());
        frames.push(frame(ClocksStep::Count { positions, columns, solutions: plan.solutions.clone() }, &[]));
        let proven = plan.status != PlanStatus::BestFound;
        if plan.status == PlanStatus::Unsolvable {
            frames.extend(self.witness_frames(&marks, trials));
            frames.push(frame(ClocksStep::Answer { total: None, proven }, &marks.cells));
        } else {
            frames.push(frame(
                ClocksStep::Cheapest { unique: plan.solutions == "1", proven },
                &marks.cells[..columns],
            ));
            frames.push(frame(ClocksStep::Answer { total: Some(plan.total), proven }, &marks.cells));
        }
        frames
    }

    fn chase_frames(&self, picks: &[Move]) -> Vec<ClocksFrame> {
        let (height, width) = (self.hands.height(), self.hands.width());
        let mut first_row = vec![0; width];
        for &column in picks {
            if let Some(turns) = first_row.get_mut(column as usize) {
                *turns = (*turns + 1) % self.positions;
            }
        }
        let turns = chase_board(Ring { modulus: self.positions }, &first_row, &self.hands).turns;
        let sum = |turns: &[u8]| turns.iter().copied().map(u32::from).sum();

        let (mut played, mut frames) = (self.clone(), Vec::new());
        let singles = if height > MOST_SINGLE_ROWS { 3 } else { height };
        for from in 0..(singles + 1).min(height) {
            let to = if from == singles { height - 1 } else { from };
            let cells = from * width..(to + 1) * width;
            cells.clone().for_each(|cell| played.turn(cell, turns[cell]));
            let added = sum(&turns[cells.clone()]);
            let step = if from == 0 {
                ClocksStep::FirstRow { turns: added }
            } else {
                ClocksStep::Chase { from, to, turns: added }
            };
            frames.push(ClocksFrame {
                step,
                hands: played.hands.cells.clone(),
                marks: turns[..cells.end].to_vec(),
            });
        }
        let step = ClocksStep::LastRow {
            wrong: played.hands.cells.iter().filter(|&&hand| hand > 0).count(),
            total: sum(&turns),
        };
        frames.push(ClocksFrame { step, hands: played.hands.cells, marks: turns[..height * width].to_vec() });
        frames
    }

    fn witness_frames(&self, weights: &Grid, trials: &[Move]) -> Vec<ClocksFrame> {
        let positions = self.positions;
        let frame = |step, board: &Self| ClocksFrame {
            step,
            hands: board.hands.cells.clone(),
            marks: weights.cells.clone(),
        };
        let Trial { played, cell, added } = self.try_against(weights, trials);
        let sum = played.weighted_sum(weights);
        vec![
            frame(ClocksStep::Witness { sum: self.weighted_sum(weights), positions }, self),
            frame(ClocksStep::Invariant { cell, added, sum, positions }, &played),
        ]
    }
}
