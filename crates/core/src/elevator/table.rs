//! The table that the explanation draws: a row for each place, and a column for each number of flips.
//!
//! A cell counts the starts, up to its place, that are already below N's. The solver in `count` fills
//! a like table from the right, which also gives the i-th floor; from the left is how readers write it.

use num_bigint::BigUint;

use super::{Elevator, flips_between};

pub(super) struct Table {
    /// The last rows that were filled.
    pub rows: Vec<Vec<BigUint>>,
    pub additions: usize,
}

/// As many as are drawn.
pub(super) const ROWS_KEPT: usize = 3;

/// From 1 to 6.
const DEAREST_DIGIT: usize = 6;

impl Elevator {
    /// The flips that turn X's digit at `place` into 0 to 9.
    pub(super) fn prices(&self, place: usize) -> Vec<usize> {
        (0..10).map(|digit| flips_between(self.shown[place], digit)).collect()
    }

    /// Columns end at P, or sooner if the places before `end` could not cost that much.
    pub(super) fn columns(&self, end: usize) -> usize {
        self.budget().min(DEAREST_DIGIT * end.saturating_sub(self.leading_zeros()).max(1)) + 1
    }

    /// Fills the rows of the places before `end`.
    pub(super) fn table(&self, end: usize) -> Table {
        let (columns, one) = (self.columns(end), BigUint::from(1_u32));
        let mut table = Table { rows: Vec::new(), additions: 0 };
        for place in self.leading_zeros()..end {
            let (prices, mut row) = (self.prices(place), vec![BigUint::ZERO; columns]);
            let mut extend = |starts: &BigUint, spent: usize, prices: &[usize]| {
                for price in prices {
                    if let Some(cell) = row.get_mut(spent + price) {
                        *cell += starts;
                        table.additions += 1;
                    }
                }
            };
            for (spent, starts) in table.rows.last().map_or(&[][..], Vec::as_slice).iter().enumerate() {
                if starts.bits() > 0 {
                    extend(starts, spent, &prices);
                }
            }
            extend(&one, self.cost(&self.top[..place]), &prices[..self.top[place].into()]);
            if table.rows.len() == ROWS_KEPT {
                table.rows.remove(0);
            }
            table.rows.push(row);
        }
        table
    }
}
