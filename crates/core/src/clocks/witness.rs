//! A witness gives each dial a weight, such that no turn changes the weighted sum of the hands.

use super::Clocks;
use super::grid::Grid;
use crate::play::Move;

/// An attempt to change a witness's sum.
pub(super) struct Trial {
    pub played: Clocks,
    /// The dial that was turned last, and the weight of the dials that it moves.
    pub cell: usize,
    pub added: u32,
}

impl Clocks {
    pub(super) fn weighted_sum(&self, weights: &Grid) -> u32 {
        let pairs = self.hands.cells.iter().zip(&weights.cells);
        let sum: u32 = pairs.map(|(&hand, &weight)| u32::from(hand) * u32::from(weight)).sum();
        sum % u32::from(self.positions)
    }

    /// Without `moves`, it turns the first dial that moves any weight.
    pub(super) fn try_against(&self, weights: &Grid, moves: &[Move]) -> Trial {
        let added = |cell: usize| weights.cross(cell).map(|moved| u32::from(weights.cells[moved])).sum();
        let first = [(0..weights.cells.len()).position(|cell| added(cell) > 0).unwrap_or(0) as Move];
        let moves = if moves.is_empty() { &first } else { moves };
        let cell = (moves[moves.len() - 1] as usize).min(weights.cells.len() - 1);
        Trial { played: self.after(moves), cell, added: added(cell) }
    }
}
