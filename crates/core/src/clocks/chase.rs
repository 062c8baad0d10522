//! Chasing: once a row's turns are fixed, only the dial below can still correct each of its hands.

use wide::u8x16;

use super::grid::Grid;
use super::ring::{LANES, Ring, padded};

/// Where a chase ends.
pub(super) struct Chased {
    /// Row by row, padded.
    pub turns: Vec<u8>,
    /// The turns that a row below the last would need. All are 0 exactly if the board is solved.
    pub overflow: Vec<u8>,
}

impl Chased {
    pub fn solves(&self) -> bool {
        self.overflow.iter().all(|&turns| turns == 0)
    }
}

/// Chases `rows` of hands, given the turns of the first of them and of the row before it, if any.
pub(super) fn chase(
    ring: Ring,
    row_before: &[u8],
    first_row: &[u8],
    rows: &mut dyn ExactSizeIterator<Item = &[u8]>,
) -> Chased {
    let (width, negate) = (first_row.len(), ring.sum_negator());
    let mut turns = Vec::with_capacity(rows.len() * width + LANES);
    // Each buffer holds a row between two zeros, so that neighbours are plain shifted loads.
    let [mut above, mut current, mut hands] = [(); 3].map(|()| vec![0; width.next_multiple_of(LANES) + 2]);
    above[1..=row_before.len()].copy_from_slice(row_before);
    current[1..=width].copy_from_slice(first_row);
    for row in rows {
        turns.extend_from_slice(&current[1..=width]);
        hands[1..=width].copy_from_slice(row);
        let [left, middle, right] = [0, 1, 2].map(|shift| current[shift..].as_chunks::<LANES>().0);
        let crosses = left.iter().zip(middle).zip(right).zip(hands[1..].as_chunks().0);
        for (above, (((&left, &middle), &right), &hands)) in
            above[1..].as_chunks_mut().0.iter_mut().zip(crosses)
        {
            let sum = u8x16::from_array(left)
                + u8x16::from_array(middle)
                + u8x16::from_array(right)
                + u8x16::from_array(*above)
                + u8x16::from_array(hands);
            *above = negate(sum).to_array();
        }
        above[width + 1] = 0;
        std::mem::swap(&mut above, &mut current);
    }
    Chased { turns: padded(turns), overflow: current[1..=width].to_vec() }
}

pub(super) fn chase_board(ring: Ring, first_row: &[u8], hands: &Grid) -> Chased {
    chase(ring, &[], first_row, &mut hands.rows())
}

/// Chases a board whose hands are all at twelve.
pub(super) fn chase_blank(ring: Ring, first_row: &[u8], height: usize) -> Chased {
    chase(ring, &[], first_row, &mut std::iter::repeat_n(&vec![0; first_row.len()][..], height))
}

/// The work of one chase.
pub(super) fn chase_work(height: usize, width: usize) -> u64 {
    (1000 + height * (100 + 20 * width.div_ceil(LANES))) as u64
}
