//! The cost of every choice in every quarter, for eight families at once: one a vector lane.

use wide::i16x8;

use super::quarters::{Quarter, Quarters};
use crate::clocks::ring::Ring;

pub(super) const FAMILIES: usize = 8;
/// The transform does its lowest levels in blocks that stay in the first-level cache.
const BLOCK: usize = 1 << 9;

pub(super) struct Tables {
    ring: Ring,
    pub all: [Table; 4],
}

pub(super) struct Table {
    /// For each dial, the turns that each family has more than the batch's first.
    offsets: Vec<i16x8>,
    /// By choice: the dials below a half turn, less those at or above it. Higher is cheaper.
    pub scores: Vec<i16x8>,
    /// The best score in each block.
    pub block_tops: Vec<i16x8>,
    pub top: i16x8,
    /// The turns that no choice changes.
    fixed: i16x8,
}

pub(super) fn work(quarter: &Quarter) -> u64 {
    16 * quarter.dials.len() as u64 + ((u64::from(quarter.rank) + 4) << quarter.rank)
}

impl Tables {
    pub fn new(ring: Ring, quarters: &Quarters, lanes: &[Vec<u8>]) -> Self {
        let offsets = |cell: u32| {
            i16x8::from_array(std::array::from_fn(|lane| {
                lanes.get(lane).map_or(0, |turns| turns[cell as usize].into())
            }))
        };
        let table = |quarter: &Quarter| Table {
            offsets: quarter.dials.iter().map(|dial| offsets(dial.cell)).collect(),
            scores: vec![i16x8::ZERO; 1 << quarter.rank],
            block_tops: Vec::new(),
            top: i16x8::ZERO,
            fixed: i16x8::ZERO,
        };
        Self { ring, all: quarters.all.each_ref().map(table) }
    }

    /// Fills one table for the batch whose first family holds `turns`, and returns the work.
    pub fn price(&mut self, index: usize, quarter: &Quarter, turns: &[u8]) -> u64 {
        let table = &mut self.all[index];
        let (modulus, half) =
            (i16x8::splat(self.ring.modulus.into()), i16x8::splat((self.ring.modulus / 2).into()));
        let mut fixed = i16x8::ZERO;
        table.scores.fill(i16x8::ZERO);
        for (dial, &offsets) in quarter.dials.iter().zip(&table.offsets) {
            let sum = offsets + i16x8::splat(turns[dial.cell as usize].into());
            let turns = sum - (sum.simd_ge(modulus) & modulus);
            let is_dear = turns.simd_ge(half);
            fixed += turns - (is_dear & half);
            table.scores[dial.mask as usize] += is_dear | i16x8::ONE;
        }
        table.fixed = fixed;
        transform(&mut table.scores);
        table.block_tops.clear();
        table.block_tops.extend(table.scores.chunks(Table::SCAN).map(highest));
        table.top = highest(&table.block_tops);
        work(quarter)
    }

    /// How many half turns above its four cheapest quarters a solution of this family would have
    /// to be, to cost at least `total`. At 0 the family holds nothing cheaper.
    pub fn slack(&self, lane: usize, total: u32) -> u32 {
        let half = u32::from(self.ring.modulus / 2);
        let cheapest = |table: &Table| {
            let dear_dials = (table.offsets.len() as i32 - i32::from(table.top.as_array()[lane])) / 2;
            table.fixed.as_array()[lane] as u32 + half * dear_dials as u32
        };
        total.saturating_sub(self.all.iter().map(cheapest).sum()).div_ceil(half)
    }
}

impl Table {
    /// The scores that share an entry of `block_tops`.
    pub const SCAN: usize = 32;

    /// How many more half turns a score means than the best of its quarter.
    #[inline(always)]
    pub fn deficit(&self, score: &i16x8, lane: usize) -> u32 {
        (i32::from(self.top.as_array()[lane]) - i32::from(score.as_array()[lane])) as u32 / 2
    }
}

fn highest(scores: &[i16x8]) -> i16x8 {
    let (fours, rest) = scores.as_chunks::<4>();
    let top = fours.iter().fold(i16x8::MIN, |top, &[a, b, c, d]| top.max(a.max(b).max(c.max(d))));
    rest.iter().fold(top, |top, &score| top.max(score))
}

/// The Walsh–Hadamard transform, three levels a pass.
fn transform(values: &mut [i16x8]) {
    let mut stride = 1;
    if values.len() > BLOCK {
        stride = values.len() / 8;
        values.chunks_exact_mut(stride).for_each(transform);
    } else if values.len() >= 8 {
        for eight in values.as_chunks_mut::<8>().0 {
            *eight = butterflies(*eight);
        }
        stride = 8;
    }
    while stride * 8 <= values.len() {
        values.chunks_exact_mut(stride * 8).for_each(three_levels);
        stride *= 8;
    }
    while stride < values.len() {
        for pair in values.chunks_exact_mut(stride * 2) {
            let (low, high) = pair.split_at_mut(stride);
            for (low, high) in low.iter_mut().zip(high) {
                (*low, *high) = (*low + *high, *low - *high);
            }
        }
        stride *= 2;
    }
}

fn three_levels(values: &mut [i16x8]) {
    let stride = values.len() / 8;
    let (a, rest) = values.split_at_mut(stride);
    let (b, rest) = rest.split_at_mut(stride);
    let (c, rest) = rest.split_at_mut(stride);
    let (d, rest) = rest.split_at_mut(stride);
    let (e, rest) = rest.split_at_mut(stride);
    let (f, rest) = rest.split_at_mut(stride);
    let (g, rest) = rest.split_at_mut(stride);
    let h = &mut rest[..stride];
    for i in 0..stride {
        [a[i], b[i], c[i], d[i], e[i], f[i], g[i], h[i]] =
            butterflies([a[i], b[i], c[i], d[i], e[i], f[i], g[i], h[i]]);
    }
}

#[inline(always)]
fn butterflies([a, b, c, d, e, f, g, h]: [i16x8; 8]) -> [i16x8; 8] {
    let [a, b, c, d, e, f, g, h] = [a + b, a - b, c + d, c - d, e + f, e - f, g + h, g - h];
    let [a, b, c, d, e, f, g, h] = [a + c, b + d, a - c, b - d, e + g, f + h, e - g, f - h];
    [a + e, b + f, c + g, d + h, a - e, b - f, c - g, d - h]
}
