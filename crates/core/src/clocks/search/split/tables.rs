//! The cost of every choice in every quarter, for eight families at once: one a vector lane.
//!
//! A lone family spreads over the lanes instead, by the top three bits of a choice. Its tables are
//! an eighth as long, which is what lets the 2^20 choices of 61×61 Lights Out fit.

use wide::i16x8;

use super::quarters::{Dial, Quarter, Quarters};
use crate::clocks::ring::Ring;

pub(super) const FAMILIES: usize = 8;

pub(super) struct Tables {
    ring: Ring,
    pub all: [Table; 4],
    /// For each dial, +1 below a half turn and -1 otherwise; then the same after a half turn more.
    signs: Vec<[i16x8; 2]>,
}

pub(super) struct Table {
    /// For each dial, the turns that each lane has more than the first.
    offsets: Vec<i16x8>,
    /// By choice: the dials below a half turn, less those at or above it. Higher is cheaper.
    pub scores: Vec<i16x8>,
    /// The best score in each block.
    pub block_tops: Vec<i16x8>,
    /// The best score of each family.
    top: i16x8,
    /// The bits of a choice that pick a vector, and the lanes that one family takes.
    pub bits: u32,
    pub lanes: usize,
    /// The turns that no choice changes.
    fixed: i16x8,
}

/// The low bits of a choice, which the transform covers. The dials are far fewer than the choices,
/// so for each value of the high bits it is cheaper to place them anew in a block that fits the
/// first-level cache than to transform the whole table.
fn block_bits(quarter: &Quarter) -> u32 {
    quarter.table_bits.min(if quarter.dials.len() < 1000 { 9 } else { 12 })
}

pub(super) fn work(quarter: &Quarter) -> u64 {
    let (dials, bits) = (quarter.dials.len() as u64, block_bits(quarter));
    16 * dials + ((8 * dials + ((u64::from(bits) + 6) << bits)) << (quarter.table_bits - bits))
}

impl Tables {
    pub fn new(ring: Ring, quarters: &Quarters, lanes: &[Vec<u8>]) -> Self {
        let offsets = |dial: &Dial, table_bits: u32| {
            i16x8::from_array(std::array::from_fn(|lane| {
                let half_turns = (dial.mask >> table_bits & lane as u32).count_ones() as u8 % 2;
                lanes
                    .get(lane)
                    .map_or(half_turns * (ring.modulus / 2), |turns| turns[dial.cell as usize])
                    .into()
            }))
        };
        let table = |quarter: &Quarter| Table {
            offsets: quarter.dials.iter().map(|dial| offsets(dial, quarter.table_bits)).collect(),
            scores: vec![i16x8::ZERO; 1 << quarter.table_bits],
            block_tops: Vec::new(),
            top: i16x8::ZERO,
            bits: quarter.table_bits,
            lanes: 1 << (quarter.rank - quarter.table_bits),
            fixed: i16x8::ZERO,
        };
        Self { ring, all: quarters.all.each_ref().map(table), signs: Vec::new() }
    }

    /// Fills one table for the batch whose first family holds `turns`, and returns the work.
    pub fn price(&mut self, index: usize, quarter: &Quarter, turns: &[u8]) -> u64 {
        let table = &mut self.all[index];
        let (modulus, half) = (splat(self.ring.modulus), splat(self.ring.modulus / 2));
        let mut fixed = i16x8::ZERO;
        self.signs.resize(self.signs.len().max(quarter.dials.len()), [i16x8::ZERO; 2]);
        for ((dial, &offsets), signs) in quarter.dials.iter().zip(&table.offsets).zip(&mut self.signs) {
            let sum = offsets + splat(turns[dial.cell as usize]);
            let turns = sum - (sum.simd_ge(modulus) & modulus);
            let is_dear = turns.simd_ge(half);
            fixed += turns - (is_dear & half);
            *signs = [is_dear | i16x8::ONE, !is_dear | i16x8::ONE];
        }
        table.fixed = fixed;
        table.block_tops.clear();
        let size = 1 << block_bits(quarter);
        for (block, scores) in table.scores.chunks_exact_mut(size).enumerate() {
            place(scores, (block * size) as u32, &quarter.dials, &self.signs);
            transform(scores);
            table.block_tops.extend(scores.chunks(Table::SCAN).map(highest));
        }
        table.top = highest(&table.block_tops);
        if table.lanes > 1 {
            table.top = i16x8::splat(table.top.to_array().into_iter().fold(i16::MIN, i16::max));
        }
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

    /// The deficit of a choice in the family whose lanes start at `lane`.
    #[inline(always)]
    pub fn deficit_of(&self, choice: u32, lane: usize) -> u32 {
        let vector = choice as usize & (self.scores.len() - 1);
        self.deficit(&self.scores[vector], lane + (choice >> self.bits) as usize)
    }
}

/// Puts each dial at the low bits of its mask, with the sign that the `high_bits` of a choice give it.
fn place(block: &mut [i16x8], high_bits: u32, dials: &[Dial], signs: &[[i16x8; 2]]) {
    block.fill(i16x8::ZERO);
    let Some(low_bits) = block.len().checked_sub(1) else { return };
    for (dial, signs) in dials.iter().zip(signs) {
        block[dial.mask as usize & low_bits] += signs[(dial.mask & high_bits).count_ones() as usize % 2];
    }
}

/// Optimised for size, the library's `splat` is a loop through memory, which stalls the caller.
#[inline(always)]
fn splat(turns: u8) -> i16x8 {
    static SPLATS: [i16x8; 16] = {
        let (mut splats, mut value) = ([i16x8::ZERO; 16], 0);
        while value < splats.len() {
            splats[value] = i16x8::splat(value as i16);
            value += 1;
        }
        splats
    };
    SPLATS[usize::from(turns) % SPLATS.len()]
}

fn highest(scores: &[i16x8]) -> i16x8 {
    let (fours, rest) = scores.as_chunks::<4>();
    let top = fours.iter().fold(i16x8::MIN, |top, &[a, b, c, d]| top.max(a.max(b).max(c.max(d))));
    rest.iter().fold(top, |top, &score| top.max(score))
}

/// The Walsh–Hadamard transform, three levels a pass.
fn transform(values: &mut [i16x8]) {
    let mut stride = 1;
    if values.len() >= 8 {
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
