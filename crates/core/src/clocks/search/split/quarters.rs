//! The four quarters of a board, and how a choice on one colour fixes the other.
//!
//! Modulo 2, a pattern is quiet if each dial equals the sum of its neighbours, which all have the
//! other colour. So one colour fixes the other. Using the rule twice, diagonal neighbours cancel,
//! and a dial depends only on those two steps away in its own quarter. So the two quarters of a
//! colour are independent.

use crate::clocks::howell::Generator;
use crate::clocks::ring::Ring;
use crate::clocks::shape::Shape;

/// Four tables of 2^18 vectors take 16 MiB.
pub(super) const MAX_TABLE_BITS: u32 = 18;
/// A choice is looked up in two parts, so that both tables stay in the cache.
const LOW_BITS: u32 = 9;

/// Quarters 0 and 1 are one colour, 2 and 3 the other.
pub(super) struct Quarters {
    pub all: [Quarter; 4],
}

/// A *choice* is a number of `rank` bits that says which of the quarter's dials get a half turn.
#[derive(Default)]
pub(super) struct Quarter {
    pub rank: u32,
    /// The low bits of a choice, which pick a vector of its table. Any others pick a lane.
    pub table_bits: u32,
    pub dials: Vec<Dial>,
    /// What a choice's low bits, and its high bits, flip in the choices of the other colour's two quarters.
    consequences: [Vec<[u32; 2]>; 2],
}

pub(super) struct Dial {
    pub cell: u32,
    /// It gets a half turn if the choice has an odd number of these bits.
    pub mask: u32,
}

impl Quarters {
    /// `half_turns` is a basis of the quiet patterns that consist of half turns.
    /// Up to `lane_bits` of each choice need no room in a table.
    pub fn new(shape: &Shape, half_turns: &[Generator], lane_bits: u32) -> Option<Self> {
        let largest_sum =
            shape.width.div_ceil(2) * shape.height.div_ceil(2) * usize::from(shape.ring.modulus / 2);
        if half_turns.len() > 2 * (MAX_TABLE_BITS + lane_bits) as usize || largest_sum > i16::MAX as usize {
            return None;
        }
        // For each dial, the basis patterns that touch it.
        let mut columns = vec![0_u64; shape.width * shape.height];
        for (bit, generator) in half_turns.iter().enumerate() {
            for (column, &turns) in columns.iter_mut().zip(&shape.pattern(&generator.cells)) {
                *column |= u64::from(turns != 0) << bit;
            }
        }

        let mut all: [Quarter; 4] = Default::default();
        let mut colours = [Basis::default(), Basis::default()];
        for (index, (top, left)) in [(0, 0), (1, 1), (0, 1), (1, 0)].into_iter().enumerate() {
            let basis = &mut colours[index / 2];
            let first_bit = basis.members.len();
            for row in (top..shape.height).step_by(2) {
                for cell in (row * shape.width + left..(row + 1) * shape.width).step_by(2) {
                    all[index].dials.push(Dial {
                        cell: cell as u32,
                        mask: (basis.express(columns[cell]) >> first_bit) as u32,
                    });
                }
            }
            all[index].rank = (basis.members.len() - first_bit) as u32;
            all[index].table_bits = all[index].rank.saturating_sub(lane_bits);
        }
        if all.iter().any(|quarter| quarter.table_bits > MAX_TABLE_BITS) {
            return None;
        }

        for colour in 0..2 {
            let others = colours[1 - colour].members.clone();
            let others: Vec<u64> = others.into_iter().map(|column| colours[colour].express(column)).collect();
            let (first, second) = others.split_at(all[2 - 2 * colour].rank as usize);
            let mut bits = 0..;
            for quarter in &mut all[2 * colour..][..2] {
                let flips = |bit: u32, members: &[u64]| {
                    members.iter().rev().fold(0, |flips, member| flips << 1 | (member >> bit & 1) as u32)
                };
                quarter.consequences = [vec![[0; 2]], vec![[0; 2]]];
                for (own_bit, bit) in (0..quarter.rank).zip(&mut bits) {
                    let sums = &mut quarter.consequences[usize::from(own_bit >= LOW_BITS)];
                    let flipped = [flips(bit, first), flips(bit, second)];
                    for without in 0..sums.len() {
                        sums.push([sums[without][0] ^ flipped[0], sums[without][1] ^ flipped[1]]);
                    }
                }
            }
        }
        Some(Self { all })
    }

    pub fn add_half_turns(&self, ring: Ring, turns: &mut [u8], choices: [u32; 4]) {
        for (quarter, choice) in self.all.iter().zip(choices) {
            for dial in quarter.dials.iter().filter(|dial| (dial.mask & choice).count_ones() % 2 == 1) {
                let turns = &mut turns[dial.cell as usize];
                *turns = (*turns + ring.modulus / 2) % ring.modulus;
            }
        }
    }
}

impl Quarter {
    /// This quarter's share in the choices of the other colour; its partner's is added by XOR.
    #[inline(always)]
    pub fn consequence(&self, choice: u32) -> [u32; 2] {
        let [low, high] = &self.consequences;
        let (low, high) = (low[choice as usize % (1 << LOW_BITS)], high[(choice >> LOW_BITS) as usize]);
        [low[0] ^ high[0], low[1] ^ high[1]]
    }
}

/// Independent vectors of bits, in the order that they were met.
#[derive(Default)]
struct Basis {
    members: Vec<u64>,
    /// Echelon form: a vector, and the members that it is the sum of.
    reduced: Vec<(u64, u64)>,
}

impl Basis {
    /// The members that sum to `vector`, which becomes one if need be.
    fn express(&mut self, vector: u64) -> u64 {
        let (mut rest, mut members) = (vector, 0);
        for &(reduced, sum_of) in &self.reduced {
            let applies = u64::from(rest ^ reduced < rest).wrapping_neg();
            rest ^= reduced & applies;
            members ^= sum_of & applies;
        }
        if rest == 0 {
            return members;
        }
        let bit = 1 << self.members.len();
        self.members.push(vector);
        self.reduced.push((rest, members | bit));
        bit
    }
}
