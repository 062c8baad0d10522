//! The table that gives the count: a row for each place, and a column for each number of flips.
//!
//! A cell counts the starts, up to its place, that are already below N's. `count` fills a like table
//! from the right, for the i-th floor; from the left is how readers write it, and half the work.

use num_bigint::BigUint;

use super::row::Row;
use super::{Elevator, flips_between};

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

    /// The flips of each start that follows N's up to `place`, and has a lower digit there.
    fn newcomers(&self, place: usize) -> Vec<usize> {
        let (spent, mut flips) = (self.cost(&self.top[..place]), self.prices(place));
        flips.truncate(self.top[place].into());
        flips.iter_mut().for_each(|flips| *flips += spent);
        flips
    }

    /// Fills the rows of the places before `end`, and returns the last `kept` of them.
    pub(super) fn table(&self, end: usize, kept: usize) -> Vec<Vec<BigUint>> {
        let (mut row, mut rows) = (Row::default(), Vec::new());
        for place in self.leading_zeros()..end {
            row = row.next(&self.prices(place), &self.newcomers(place), self.columns(place + 1));
            if place + kept >= end {
                rows.push(row.counts(self.columns(end)));
            }
        }
        rows
    }

    /// The additions that fill the whole table cell by cell, if empty cells are skipped.
    pub(super) fn additions(&self) -> usize {
        let (mut filled, mut additions) = (Vec::new(), 0);
        for place in self.leading_zeros()..self.width() {
            let (prices, mut row) = (self.prices(place), vec![false; self.columns(place + 1)]);
            let mut add = |spent: usize, prices: &[usize]| {
                for price in prices {
                    if let Some(cell) = row.get_mut(spent + price) {
                        *cell = true;
                        additions += 1;
                    }
                }
            };
            for (spent, &is_filled) in filled.iter().enumerate() {
                if is_filled {
                    add(spent, &prices);
                }
            }
            add(0, &self.newcomers(place));
            filled = row;
        }
        additions
    }
}
