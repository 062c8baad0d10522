//! Prices 2^k solutions in about 2^(k/2) steps, when the number of positions is even.
//!
//! Solutions that differ only by half turns form a *family*, and the differences are the quiet
//! patterns of Lights Out: a binary code of some dimension k. Within a family each dial costs one
//! of two amounts, so the total is a sum of ±1 terms.
//!
//! That code falls apart. Sort the dials into four *quarters* by whether their row and column are
//! even. Each quarter sees only about k/2 of the dimensions, so one small Walsh–Hadamard transform
//! prices all that can happen in it ([`tables`]). And the two quarters of one chessboard colour can
//! be chosen freely, and then fix the other two ([`quarters`]).
//!
//! A cheap solution must be cheap on at least one colour. So it is enough to try each colour's
//! choices from the cheapest up, until even two colours that dear would lose ([`pairs`]).

mod pairs;
mod quarters;
mod tables;

use self::pairs::Pairs;
use self::quarters::{MAX_TABLE_BITS, Quarters};
use self::tables::{FAMILIES, Tables};
use super::gray::Gray;
use super::plan::count;
use super::{Best, Problem, Stage};
use crate::clocks::howell::{Generator, Howell};
use crate::clocks::ring::padded;
use crate::clocks::shape::Shape;

pub(super) struct Split {
    quarters: Quarters,
    /// Patterns that lead to the other families of a batch; the first is blank.
    lanes: Vec<Vec<u8>>,
    /// First rows that lead from batch to batch.
    batches: Vec<Generator>,
    running: Option<Running>,
}

struct Running {
    gray: Gray,
    tables: Tables,
    pairs: Pairs,
    phase: Phase,
}

#[derive(Clone, Copy)]
enum Phase {
    Price { quarter: usize },
    Sort { lane: usize },
    Pair { lane: usize },
}

impl Split {
    /// `None` if the modulus is odd, or the tables would not fit.
    pub fn new(shape: &Shape) -> Option<Self> {
        let (ring, width) = (shape.ring, shape.width);
        // So many generators never fit, and finding that out below would hold up the caller.
        if ring.modulus % 2 == 1 || shape.kernel().len() > 4 * MAX_TABLE_BITS as usize {
            return None;
        }
        // Doubling wipes out exactly the patterns of half turns, so they sink to the bottom.
        let row = |generator: &Generator| {
            padded([&ring.multiple(&padded(generator.cells.clone()), 2)[..width], &generator.cells].concat())
        };
        let form = Howell::of(ring, 2 * width, shape.kernel().iter().map(row).collect());
        let half_turns = form.generators(width..2 * width, width..2 * width);
        let mut batches = form.generators(0..width, width..2 * width);
        // A lone family, as in Lights Out, has all the lanes to itself.
        let lane_bits = if batches.is_empty() { FAMILIES.ilog2() } else { 0 };
        let quarters = Quarters::new(shape, &half_turns, lane_bits)?;

        let mut in_batch = Vec::new();
        while let Some(generator) =
            batches.pop_if(|next| count(&in_batch) * f64::from(next.order) <= FAMILIES as f64)
        {
            in_batch.push(generator);
        }
        let mut gray = Gray::new(shape, &in_batch, shape.pattern(&vec![0; width]));
        let mut lanes = vec![gray.turns.clone()];
        while gray.advance() {
            lanes.push(gray.turns.clone());
        }
        Some(Self { quarters, lanes, batches, running: None })
    }

    /// The work of pricing every family. Pairing usually adds little.
    pub fn estimate(&self) -> f64 {
        count(&self.batches) * self.quarters.all.iter().map(tables::work).sum::<u64>() as f64
    }
}

impl Stage for Split {
    fn step(&mut self, Problem { shape, .. }: Problem, best: &mut Best) -> Option<u64> {
        let Self { quarters, lanes, batches, running } = self;
        let Running { gray, tables, pairs, phase } = running.get_or_insert_with(|| Running {
            gray: Gray::new(shape, batches, best.turns.clone()),
            tables: Tables::new(shape.ring, quarters, lanes),
            pairs: Pairs::default(),
            phase: Phase::Price { quarter: 0 },
        });
        let (next, work) = match *phase {
            Phase::Price { quarter } => {
                let work = tables.price(quarter, &quarters.all[quarter], &gray.turns);
                (
                    if quarter < 3 { Phase::Price { quarter: quarter + 1 } } else { Phase::Sort { lane: 0 } },
                    work,
                )
            }
            Phase::Sort { lane } if lane == lanes.len() => {
                if !gray.advance() {
                    best.rule_out_below(u32::MAX);
                    return None;
                }
                (Phase::Price { quarter: 0 }, 100)
            }
            Phase::Sort { lane } if tables.slack(lane, best.total) == 0 => {
                (Phase::Sort { lane: lane + 1 }, 10)
            }
            Phase::Sort { lane } => (Phase::Pair { lane }, pairs.start(tables, lane, best.total)),
            Phase::Pair { lane } => {
                let progress = pairs.advance(quarters, tables, lane, best.total);
                if let Some(choices) = progress.better {
                    let mut turns = gray.turns.clone();
                    shape.ring.add_multiple(&mut turns, &lanes[lane], 1);
                    quarters.add_half_turns(shape.ring, &mut turns, choices);
                    best.offer(&turns);
                }
                (
                    if progress.finished { Phase::Sort { lane: lane + 1 } } else { Phase::Pair { lane } },
                    progress.work,
                )
            }
        };
        *phase = next;
        Some(work)
    }

    fn fraction(&self) -> f64 {
        self.running.as_ref().map_or(0.0, |running| running.gray.fraction())
    }
}
