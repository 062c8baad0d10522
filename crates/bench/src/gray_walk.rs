//! Clocks with four positions, by visiting every solution: one vectorised add and sum for each.

use wide::u8x32;

use crate::first_rows::chase;

const LANES: usize = 32;

/// First rows that generate the quiet patterns modulo 4, each with its order, by diagonalising.
fn kernel(side: usize) -> Vec<(Vec<u8>, u8)> {
    let mut turns = vec![0; side * (side + 1)];
    let mut rows = Vec::from_iter((0..side).map(|column| {
        let unit = Vec::from_iter((0..side).map(|other| u8::from(other == column)));
        chase(&vec![0; side * side], &unit, &mut turns);
        [&turns[side * side..], &unit].concat()
    }));
    let mut generators = Vec::new();
    for size in [1, 2] {
        let is_pivot = |value: &u8| if size == 1 { value % 2 == 1 } else { *value == 2 };
        while let Some((at, column)) =
            rows.iter().enumerate().find_map(|(at, row)| Some((at, row[..side].iter().position(is_pivot)?)))
        {
            let pivot = rows.swap_remove(at);
            for row in &mut rows {
                let times = if size == 1 { 4 - row[column] * pivot[column] % 4 } else { row[column] / 2 };
                row.iter_mut().zip(&pivot).for_each(|(value, pivot)| *value = (*value + times * pivot) % 4);
            }
            generators
                .extend((size == 2).then(|| (pivot[side..].iter().map(|turns| 2 * turns % 4).collect(), 2)));
        }
    }
    generators.extend(rows.into_iter().map(|row| (row[side..].to_vec(), 4)));
    generators
}

/// Input: the side, then the turns of any one solution.
pub fn solve(input: &[u64]) -> u64 {
    let (side, cells) = (input[0] as usize, input.len() - 1);
    let padded = |mut turns: Vec<u8>| {
        turns.resize(cells.next_multiple_of(LANES), 0);
        Vec::from_iter(turns.as_chunks().0.iter().copied().map(u8x32::from_array))
    };
    // Each bit of the Gray code adds a pattern when it is set, and takes it away when it is cleared.
    let mut bits = Vec::new();
    for (first_row, order) in kernel(side) {
        let mut pattern = vec![0; side * (side + 1)];
        chase(&vec![0; cells], &first_row, &mut pattern);
        let times = |factor: u8| padded(pattern[..cells].iter().map(|turns| turns * factor % 4).collect());
        bits.push([times(1), times(3)]);
        bits.extend((order == 4).then(|| [times(2), times(2)]));
    }

    let mut turns = padded(input[1..].iter().map(|&turns| turns as u8).collect());
    let mut least = input[1..].iter().sum::<u64>();
    for step in 1..1_u64 << bits.len() {
        let bit = step.trailing_zeros();
        let pattern = &bits[bit as usize][(step >> (bit + 1) & 1) as usize];
        let mut sums = u8x32::ZERO;
        for (turns, &pattern) in turns.iter_mut().zip(pattern) {
            *turns = (*turns + pattern) & u8x32::splat(3);
            sums += *turns;
        }
        least = least.min(sums.to_array().iter().map(|&sum| u32::from(sum)).sum::<u32>().into());
    }
    least
}
