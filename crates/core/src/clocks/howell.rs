//! Howell form: row echelon form that is right when the modulus is not prime.
//!
//! Modulo 4, twice the row `[2, 1]` is `[0, 2]`, which starts later, and which plain Gaussian
//! elimination would lose. Howell form feeds such multiples back in. Afterwards every combination
//! of the rows is, in exactly one way, a sum of pivot rows, each taken fewer times than its order.

use super::ring::{LANES, Ring};

#[derive(Debug)]
pub(super) struct Howell {
    ring: Ring,
    /// By column, the row that starts there, with a divisor of the modulus.
    pivots: Vec<Option<Vec<u8>>>,
    pending: Vec<Vec<u8>>,
}

/// The part of a pivot row that a caller asked for.
#[derive(Clone, Debug)]
pub(super) struct Generator {
    pub cells: Vec<u8>,
    /// How many of its multiples differ in the pivot.
    pub order: u8,
}

impl Howell {
    /// Starts on padded `rows` of `width` cells; [`Self::step`] does the work.
    pub fn new(ring: Ring, width: usize, mut rows: Vec<Vec<u8>>) -> Self {
        rows.reverse();
        Self { ring, pivots: vec![None; width], pending: rows }
    }

    pub fn of(ring: Ring, width: usize, rows: Vec<Vec<u8>>) -> Self {
        let mut form = Self::new(ring, width, rows);
        while form.step().is_some() {}
        form
    }

    /// Takes in one row and returns the work that it took, or `None` when all are in.
    pub fn step(&mut self) -> Option<u64> {
        let mut row = self.pending.pop()?;
        let mut work = row.len() as u64;
        for column in 0..self.pivots.len() {
            while row[column] != 0 {
                work += 60 + 6 * ((row.len() - column) / LANES) as u64;
                if let Some(pivot) = &self.pivots[column] {
                    self.subtract(&mut row, pivot, column);
                }
                if row[column] == 0 {
                    break;
                }
                // What is left is a smaller pivot. The old one takes its place, as in Euclid's method.
                let pivot = self.ring.multiple(&row, self.ring.normaliser(row[column]));
                if pivot[column] > 1 {
                    self.pending.push(self.ring.multiple(&pivot, self.ring.modulus / pivot[column]));
                }
                match self.pivots[column].replace(pivot) {
                    Some(old) => row = old,
                    None => return Some(work),
                }
            }
        }
        Some(work)
    }

    fn subtract(&self, row: &mut [u8], pivot: &[u8], column: usize) {
        let times = self.ring.negate(row[column] / pivot[column]);
        let start = column - column % LANES;
        self.ring.add_multiple(&mut row[start..], &pivot[start..], times);
    }

    /// Makes each cell of `row` in turn as small as adding rows can.
    pub fn reduce(&self, row: &mut [u8]) {
        for (column, pivot) in self.pivots.iter().enumerate() {
            if let Some(pivot) = pivot.as_ref().filter(|pivot| row[column] >= pivot[column]) {
                self.subtract(row, pivot, column);
            }
        }
    }

    /// The `part` of each row whose pivot is in `columns`.
    pub fn generators(
        &self,
        columns: std::ops::Range<usize>,
        part: std::ops::Range<usize>,
    ) -> Vec<Generator> {
        let generator = |column: usize| {
            let row = self.pivots[column].as_ref()?;
            Some(Generator { cells: row[part.clone()].to_vec(), order: self.ring.modulus / row[column] })
        };
        columns.filter_map(generator).collect()
    }
}
