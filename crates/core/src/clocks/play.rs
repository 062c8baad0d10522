//! Turning dials by hand, and keeping a solution in step with that.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::grid::Grid;
use super::ring::Ring;
use super::{Clocks, Outcome, check_size};
use crate::error::{Field, Result};
use crate::normalise::typed_number;
use crate::number::{Decimal, size};
use crate::play::{Move, Playable};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ClocksView {
    pub rows: usize,
    pub columns: usize,
    pub positions: u8,
    #[serde(with = "serde_bytes")]
    #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
    pub hands: Vec<u8>,
    pub solved: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum ClocksEdit {
    /// Moves one hand alone a step clockwise.
    Dial(usize),
    /// Rows, columns and positions. The board stays solvable if it was.
    Resize(String, String, String),
}

/// An [`Outcome`] in the flat form that an interface draws.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    pub status: PlanStatus,
    pub total: u32,
    pub lower_bound: u32,
    pub solutions: String,
    /// The turns, or the witness.
    #[serde(with = "serde_bytes")]
    #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
    pub cells: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum PlanStatus {
    Minimal,
    BestFound,
    Unsolvable,
}

impl From<Outcome> for Plan {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Solved(solution) => Self {
                status: if solution.is_minimal() { PlanStatus::Minimal } else { PlanStatus::BestFound },
                total: solution.total,
                lower_bound: solution.lower_bound,
                solutions: solution.solutions.decimal(),
                cells: solution.turns.cells,
            },
            Outcome::Unsolvable { witness } => Self {
                status: PlanStatus::Unsolvable,
                total: 0,
                lower_bound: 0,
                solutions: "0".into(),
                cells: witness.cells,
            },
        }
    }
}

impl Plan {
    /// The plan after one more move, without a search. A turn saves at most one turn, so a proven
    /// plan that the player follows stays proven.
    pub fn after(mut self, next: Move, positions: u8) -> Self {
        let Some(turns) = self.cells.get_mut(next as usize).filter(|_| self.status != PlanStatus::Unsolvable)
        else {
            return self;
        };
        let left = turns.checked_sub(1).unwrap_or(positions.saturating_sub(1));
        self.total = (self.total + u32::from(left)).saturating_sub((*turns).into());
        *turns = left;
        self.lower_bound =
            if self.solutions == "1" { self.total } else { self.lower_bound.saturating_sub(1) };
        self.status =
            if self.lower_bound == self.total { PlanStatus::Minimal } else { PlanStatus::BestFound };
        self
    }

    /// The cheaper of two plans for one board. A tie takes the newer plan's proof but keeps these turns,
    /// so that they do not change while the player follows them.
    #[doc(hidden)]
    pub fn improved_by(self, newer: Self) -> Self {
        match newer.total.cmp(&self.total) {
            Ordering::Less => newer,
            Ordering::Equal => Self { cells: self.cells, ..newer },
            Ordering::Greater => self,
        }
    }

    /// How many of `turns` were more than the fewest, if the fewest is proven.
    #[doc(hidden)]
    pub fn over_par(&self, turns: usize) -> Option<usize> {
        turns.checked_sub(self.total as usize).filter(|_| self.status == PlanStatus::Minimal)
    }
}

impl Clocks {
    /// The board as `moves` leave it.
    pub fn after(&self, moves: &[Move]) -> Self {
        let mut played = self.clone();
        for &cell in moves.iter().filter(|&&cell| (cell as usize) < self.hands.cells.len()) {
            played.turn(cell as usize, 1);
        }
        played
    }

    /// The board that `turns` solve.
    pub(super) fn solved_by(turns: &Grid, positions: u8) -> Self {
        let mut backwards = turns.cells.clone();
        backwards
            .iter_mut()
            .for_each(|turns| *turns = Ring { modulus: positions }.negate(*turns % positions));
        Self { hands: Grid::zeros(turns.height(), turns.width()), positions }.turned_by(&backwards)
    }

    /// The board after the `turns` of its first dials, in reading order. Each hand adds up what
    /// reaches it, which on a large board is far quicker than turning cross after cross.
    pub(super) fn turned_by(&self, turns: &[u8]) -> Self {
        let (mut played, width) = (self.clone(), self.hands.width());
        let mut padded = [&vec![0; width], turns].concat();
        padded.resize(self.hands.cells.len() + 2 * width, 0);
        for (row, hands) in played.hands.cells.chunks_exact_mut(width).enumerate() {
            let (around, mut left) = (&padded[row * width..], 0);
            for (column, hand) in hands.iter_mut().enumerate() {
                let own = around[width + column];
                let right = if column + 1 < width { around[width + column + 1] } else { 0 };
                *hand = (*hand + around[column] + left + own + right + around[2 * width + column])
                    % self.positions;
                left = own;
            }
        }
        played
    }

    /// Cropping the hands would spoil most boards, so crop a solution and turn it backwards.
    fn resized(&self, rows: usize, columns: usize, positions: u8) -> Self {
        let crop = |grid: &Grid| {
            let mut cropped = Grid::zeros(rows, columns);
            for (new, old) in cropped.cells.chunks_exact_mut(columns).zip(grid.rows()) {
                new.iter_mut().zip(old).for_each(|(new, old)| *new = old % positions);
            }
            cropped
        };
        // Lights Out with every lamp lit can be solved at any size.
        if [self.positions, positions] == [2, 2] && self.hands.cells.iter().all(|&hand| hand == 1) {
            return Self { hands: Grid::new(columns, vec![1; rows * columns]), positions };
        }
        match self.some_solution() {
            Some(turns) => Self::solved_by(&crop(&turns), positions),
            None => Self { hands: crop(&self.hands), positions },
        }
    }

    /// The cheapest solution if that is quick to find, and otherwise any.
    fn some_solution(&self) -> Option<Grid> {
        let mut search = super::Search::new(self);
        loop {
            search.run(1 << 20);
            match search.outcome() {
                Some(Outcome::Solved(solution)) => return Some(solution.turns),
                Some(Outcome::Unsolvable { .. }) => return None,
                None => {}
            }
        }
    }
}

/// A move turns the cross around a dial, counted row by row.
impl Playable for Clocks {
    type View = ClocksView;
    type Edit = ClocksEdit;

    fn view(&self, moves: &[Move]) -> ClocksView {
        let hands = self.after(moves).hands;
        let solved = hands.cells.iter().all(|&hand| hand == 0);
        ClocksView {
            rows: hands.height(),
            columns: hands.width(),
            positions: self.positions,
            solved,
            hands: hands.cells,
        }
    }

    fn edit(&self, edit: ClocksEdit) -> Result<Self> {
        match edit {
            ClocksEdit::Dial(cell) => {
                let mut edited = self.clone();
                if let Some(hand) = edited.hands.cells.get_mut(cell) {
                    *hand = (*hand + 1) % self.positions;
                }
                Ok(edited)
            }
            ClocksEdit::Resize(rows, columns, positions) => {
                let rows = size(&typed_number(&rows), Field::Rows)?;
                let columns = size(&typed_number(&columns), Field::Columns)?;
                let positions = size(&typed_number(&positions), Field::Positions)?;
                check_size(rows, columns, positions)?;
                let is_same = (rows, columns, positions)
                    == (self.hands.height(), self.hands.width(), self.positions.into());
                Ok(if is_same { self.clone() } else { self.resized(rows, columns, positions as u8) })
            }
        }
    }
}
