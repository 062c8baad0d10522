//! One turn moves a clock hand and its four neighbours a step clockwise. How few turns bring every
//! hand to twelve? With two positions this is Lights Out.
//!
//! The turns of the first row force all the rest, and what that leaves in the last row is linear in
//! the first. One small system therefore gives every solution, or a witness that there is none.
//! A [`Search`] then looks for the cheapest.
//!
//! ```
//! use digits_and_dials::clocks::{Clocks, Outcome};
//!
//! let lights_out = Clocks::new(&[[1; 5]; 5], 2)?;
//! let Outcome::Solved(solution) = lights_out.solve() else { unreachable!() };
//! assert_eq!((solution.total, solution.solutions), (15, 4_u32.into()));
//!
//! let stuck = Clocks::new(&[[1, 0]], 4)?;
//! assert!(matches!(stuck.solve(), Outcome::Unsolvable { .. }));
//! # Ok::<(), digits_and_dials::Error>(())
//! ```

#[doc(hidden)]
pub mod backend;
#[cfg(feature = "cases")]
mod cases;
mod chase;
#[cfg(feature = "cases")]
#[doc(hidden)]
pub mod clues;
mod explain;
mod grid;
mod howell;
#[cfg(feature = "cases")]
mod mistakes;
mod play;
#[cfg(feature = "cases")]
mod practice;
#[cfg(feature = "cases")]
#[doc(hidden)]
pub mod questions;
mod ring;
mod search;
mod shape;
mod step_view;
mod witness;

use num_bigint::BigUint;

pub use grid::Grid;
#[doc(hidden)]
pub use play::{ClocksEdit, Plan, PlanStatus};
pub use search::Search;
#[doc(hidden)]
pub use shape::Shape;

use crate::error::{Field, Problem, Result};
use crate::number::check_range;
use crate::puzzle::Allowance;

pub const MAX_SIDE: usize = 512;
pub(crate) const MAX_POSITIONS: usize = 12;
/// The positions of a hand in the original problem.
pub const POSITIONS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clocks {
    hands: Grid,
    positions: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Solved(Solution),
    /// No turn changes the sum of the hands weighted by `witness`, and the board's is not 0.
    Unsolvable {
        witness: Grid,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// How often to turn each dial.
    pub turns: Grid,
    pub total: u32,
    /// No solution has fewer turns than this.
    pub lower_bound: u32,
    /// How many solutions the board has.
    pub solutions: BigUint,
}

impl Solution {
    /// Whether it is proven that no solution is cheaper.
    pub fn is_minimal(&self) -> bool {
        self.total == self.lower_bound
    }
}

impl Clocks {
    pub fn new(board: &[impl AsRef<[u8]>], positions: usize) -> Result<Self> {
        let columns = board.first().map_or(0, |row| row.as_ref().len());
        check_size(board.len(), columns, positions)?;
        let mut cells = Vec::with_capacity(board.len() * columns);
        for (above, row) in board.iter().map(AsRef::as_ref).enumerate() {
            if row.len() != columns {
                return Err(Problem::Ragged { row: above + 1, expected: columns, found: row.len() }.into());
            }
            cells.extend_from_slice(row);
        }
        let positions = positions as u8;
        match cells.iter().find(|&&hand| hand >= positions) {
            Some(hand) => Err(Problem::DialOutOfRange { text: hand.to_string(), positions }.into()),
            None => Ok(Self { hands: Grid::new(columns, cells), positions }),
        }
    }

    pub fn hands(&self) -> &Grid {
        &self.hands
    }

    pub fn positions(&self) -> u8 {
        self.positions
    }

    /// Proves the minimum where that takes at most a few seconds, and otherwise gives the best
    /// solution that a fixed amount of work finds. The result is the same every time.
    pub fn solve(&self) -> Outcome {
        Search::new(self).within(Allowance::default().left).finish()
    }

    /// Turns the cross around `cell`, counted row by row.
    fn turn(&mut self, cell: usize, times: u8) {
        for cell in self.hands.cross(cell) {
            let hand = &mut self.hands.cells[cell];
            *hand = (*hand + times) % self.positions;
        }
    }
}

fn check_size(rows: usize, columns: usize, positions: usize) -> Result<()> {
    check_range(positions, 2..=MAX_POSITIONS, Field::Positions)?;
    check_range(rows, 1..=MAX_SIDE, Field::Rows)?;
    check_range(columns, 1..=MAX_SIDE, Field::Columns)
}
