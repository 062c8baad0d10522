//! Clocks with four positions, by chasing every first row.

/// The turns that follow from `first_row`, with a row of overflow that is 0 for a solution.
pub fn chase(hands: &[u8], first_row: &[u8], turns: &mut [u8]) {
    let side = first_row.len();
    turns[..side].copy_from_slice(first_row);
    for row in 0..side {
        for column in 0..side {
            let cell = row * side + column;
            let above = if row > 0 { turns[cell - side] } else { 0 };
            let left = if column > 0 { turns[cell - 1] } else { 0 };
            let right = if column + 1 < side { turns[cell + 1] } else { 0 };
            turns[cell + side] = (hands[cell] + turns[cell] + above + left + right).wrapping_neg() % 4;
        }
    }
}

/// Input: the side, then the hands.
pub fn solve(input: &[u64]) -> u64 {
    let (side, hands) = (input[0] as usize, Vec::from_iter(input[1..].iter().map(|&hand| hand as u8)));
    let (mut first_row, mut turns, mut least) = (vec![0; side], vec![0; side * (side + 1)], u64::MAX);
    for code in 0..1_u64 << (2 * side) {
        for (column, turns) in first_row.iter_mut().enumerate() {
            *turns = (code >> (2 * column) & 3) as u8;
        }
        chase(&hands, &first_row, &mut turns);
        if turns[side * side..].iter().all(|&turns| turns == 0) {
            least = least.min(turns.iter().copied().map(u64::from).sum());
        }
    }
    least
}
