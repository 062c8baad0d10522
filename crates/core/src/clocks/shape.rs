//! The linear system of a board's size, which is the same whatever its hands show.

use num_bigint::BigUint;

use super::chase::{chase_blank, chase_board};
use super::grid::Grid;
use super::howell::{Generator, Howell};
use super::ring::{Ring, padded};

/// What a [`Search`](super::Search) learns about a board's size and positions, and can hand on to
/// the next search.
#[derive(Debug)]
pub struct Shape {
    pub(super) ring: Ring,
    /// Boards are turned so that the width is the shorter side.
    pub(super) width: usize,
    pub(super) height: usize,
    /// Each row is an overflow, followed by the first row that causes it on a blank board.
    pub(super) system: Howell,
}

impl Shape {
    /// The system is still to be eliminated.
    pub(super) fn new(ring: Ring, height: usize, width: usize) -> Self {
        let mut unit = vec![0; width];
        unit[0] = 1;
        let mut previous = vec![0; width];
        let mut overflow = chase_blank(ring, &unit, height).overflow;
        let mut rows = Vec::with_capacity(width);
        for _ in 0..width {
            rows.push(padded([&overflow[..], &unit].concat()));
            unit.rotate_right(1);
            // Chasing commutes with summing a cell's two neighbours, so each overflow gives the next.
            let at = |column: usize| overflow.get(column).copied().unwrap_or(0);
            let next = |column: usize| {
                (at(column.wrapping_sub(1)) + at(column + 1) + ring.negate(previous[column])) % ring.modulus
            };
            let next = (0..width).map(next).collect();
            previous = std::mem::replace(&mut overflow, next);
        }
        Self { ring, width, height, system: Howell::new(ring, 2 * width, rows) }
    }

    /// First rows that generate the quiet patterns: turns that together change no hand.
    pub(super) fn kernel(&self) -> Vec<Generator> {
        self.system.generators(self.width..2 * self.width, self.width..2 * self.width)
    }

    /// How many solutions each solvable board has.
    pub(super) fn solutions(&self) -> BigUint {
        self.kernel().iter().fold(1_u32.into(), |count, generator| count * u32::from(generator.order))
    }

    /// The whole quiet pattern of a first row from the kernel, padded.
    pub(super) fn pattern(&self, first_row: &[u8]) -> Vec<u8> {
        chase_blank(self.ring, first_row, self.height).turns
    }

    pub(super) fn grid(&self, padded: &[u8]) -> Grid {
        Grid::new(self.width, padded[..self.width * self.height].to_vec())
    }

    /// Some solution, padded, or else a witness.
    pub(super) fn solve(&self, hands: &Grid) -> Result<Vec<u8>, Grid> {
        let blank = vec![0; self.width];
        let overflow = chase_board(self.ring, &blank, hands).overflow;
        // A quiet pattern, used as weights, has a sum that no turn changes. After chasing only the
        // last row counts towards it, and a quiet pattern upside down is quiet too.
        let notices = |generator: &Generator| {
            let products =
                generator.cells.iter().zip(&overflow).map(|(&weight, &turns)| u32::from(weight * turns));
            products.sum::<u32>() % u32::from(self.ring.modulus) != 0
        };
        if let Some(generator) = self.kernel().into_iter().find(notices) {
            return Err(self.grid(&self.pattern(&generator.cells)).upside_down());
        }
        let mut row = padded([overflow, blank].concat());
        self.system.reduce(&mut row);
        Ok(chase_board(self.ring, &row[self.width..2 * self.width], hands).turns)
    }
}
