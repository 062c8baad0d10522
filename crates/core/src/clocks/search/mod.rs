//! The search for the cheapest solution, as a queue of stages that can stop after any step.
//!
//! Every solution is one solution plus a quiet pattern. [`walk`] visits them all, [`split`] prices
//! them in bulk, [`light_rows`] and [`random_zeros`] find very light ones directly, and [`descent`]
//! improves a solution where no proof is in reach. [`plan`] chooses among them.

mod descent;
mod gray;
mod light_rows;
mod plan;
mod random_zeros;
mod split;
mod walk;

use std::collections::VecDeque;
use std::sync::Arc;

use super::grid::Grid;
use super::ring::{self, Ring};
use super::shape::Shape;
use super::{Clocks, Outcome, Solution};

/// A search that runs in slices.
///
/// ```
/// use digits_and_dials::clocks::{Clocks, Outcome, Search};
///
/// let mut search = Search::new(&Clocks::new(&[[1; 19]; 19], 2)?);
/// while !search.run(100_000) {
///     assert!(search.fraction() <= 1.0);
/// }
/// assert!(matches!(search.outcome(), Some(Outcome::Solved(best)) if best.total == 141));
/// # Ok::<(), digits_and_dials::Error>(())
/// ```
pub struct Search {
    /// Turned, if need be, so that rows are the shorter side.
    hands: Grid,
    transposed: bool,
    shape: Arc<Shape>,
    affordable: Option<u64>,
    state: State,
    work_done: u64,
}

enum State {
    Eliminating,
    Improving { best: Best, stages: VecDeque<Box<dyn Stage>> },
    Unsolvable { witness: Grid },
}

/// The cheapest solution so far.
struct Best {
    /// Padded.
    turns: Vec<u8>,
    total: u32,
    lower_bound: u32,
}

/// One way to improve on the best solution or its lower bound.
trait Stage: Send {
    /// Does a few milliseconds of work at most, and returns how much; `None` when it has finished.
    fn step(&mut self, problem: Problem, best: &mut Best) -> Option<u64>;

    /// How far it is, if it is what a caller waits for.
    fn fraction(&self) -> f64 {
        0.0
    }
}

#[derive(Clone, Copy)]
struct Problem<'a> {
    shape: &'a Shape,
    hands: &'a Grid,
}

impl Best {
    fn offer(&mut self, turns: &[u8]) {
        let total = ring::sum(turns);
        if total < self.total {
            self.total = total;
            self.turns.copy_from_slice(turns);
        }
    }

    /// Records that every solution cheaper than `total` has been offered.
    fn rule_out_below(&mut self, total: u32) {
        self.lower_bound = self.lower_bound.max(total.min(self.total));
    }
}

impl Search {
    /// A search that goes on until it has a proof, which on some boards is for ever.
    pub fn new(clocks: &Clocks) -> Self {
        Self::reusing(clocks, None)
    }

    /// Like [`Self::new`], but skips the elimination if an earlier search's `shape` fits.
    #[doc(hidden)]
    pub fn reusing(clocks: &Clocks, shape: Option<Arc<Shape>>) -> Self {
        let transposed = clocks.hands.width() > clocks.hands.height();
        let hands = if transposed { clocks.hands.transposed() } else { clocks.hands.clone() };
        let wanted = (Ring { modulus: clocks.positions }, hands.height(), hands.width());
        let shape = shape.filter(|shape| (shape.ring, shape.height, shape.width) == wanted);
        let shape = shape.unwrap_or_else(|| Arc::new(Shape::new(wanted.0, wanted.1, wanted.2)));
        Self { hands, transposed, shape, affordable: None, state: State::Eliminating, work_done: 0 }
    }

    /// Makes the search give up early where a proof would take more than `work`.
    pub fn within(self, work: u64) -> Self {
        Self { affordable: Some(work), ..self }
    }

    /// The eliminated system, once there is one.
    #[doc(hidden)]
    pub fn shape(&self) -> Option<Arc<Shape>> {
        (!matches!(self.state, State::Eliminating)).then(|| self.shape.clone())
    }

    /// Does about `work` units, each about one vector instruction. Returns whether it has ended.
    pub fn run(&mut self, work: u64) -> bool {
        let stop = self.work_done.saturating_add(work);
        while self.work_done < stop {
            match self.step() {
                Some(work) => self.work_done += work,
                None => return true,
            }
        }
        false
    }

    /// Runs to the end.
    pub(super) fn finish(&mut self) -> Outcome {
        loop {
            if self.run(u64::MAX)
                && let Some(outcome) = self.outcome()
            {
                return outcome;
            }
        }
    }

    fn step(&mut self) -> Option<u64> {
        match &mut self.state {
            // A shape is shared only after it has been eliminated.
            State::Eliminating => Arc::get_mut(&mut self.shape)
                .and_then(|shape| shape.system.step())
                .or_else(|| Some(self.start())),
            State::Improving { best, .. } if best.lower_bound == best.total => None,
            State::Improving { best, stages } => {
                let work = stages.front_mut()?.step(Problem { shape: &self.shape, hands: &self.hands }, best);
                Some(work.unwrap_or_else(|| {
                    stages.pop_front();
                    1
                }))
            }
            State::Unsolvable { .. } => None,
        }
    }

    fn start(&mut self) -> u64 {
        self.state = match self.shape.solve(&self.hands) {
            Ok(turns) => {
                let total = ring::sum(&turns);
                let is_only = self.shape.kernel().is_empty();
                let lower_bound = if is_only { total } else { packing_bound(self.shape.ring, &self.hands) };
                let stages =
                    if is_only { VecDeque::new() } else { plan::stages(&self.shape, self.affordable) };
                State::Improving { best: Best { turns, total, lower_bound }, stages }
            }
            Err(witness) => State::Unsolvable { witness },
        };
        20_000 + 40 * self.hands.cells().len() as u64
    }

    pub(super) fn work_done(&self) -> u64 {
        self.work_done
    }

    /// How much of the search is done, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        match &self.state {
            State::Eliminating => 0.0,
            State::Improving { best, stages } if best.lower_bound < best.total => {
                stages.front().map_or(1.0, |stage| stage.fraction())
            }
            _ => 1.0,
        }
    }

    /// The total of the best solution so far, and its lower bound.
    pub fn bounds(&self) -> Option<(u32, u32)> {
        match &self.state {
            State::Improving { best, .. } => Some((best.total, best.lower_bound)),
            _ => None,
        }
    }

    /// The best so far; `None` until the elimination is done.
    pub fn outcome(&self) -> Option<Outcome> {
        let upright = |grid: Grid| if self.transposed { grid.transposed() } else { grid };
        match &self.state {
            State::Eliminating => None,
            State::Unsolvable { witness } => Some(Outcome::Unsolvable { witness: upright(witness.clone()) }),
            State::Improving { best, .. } => Some(Outcome::Solved(Solution {
                turns: upright(self.shape.grid(&best.turns)),
                total: best.total,
                lower_bound: best.lower_bound,
                solutions: self.shape.solutions(),
            })),
        }
    }
}

/// Dials a knight's move apart share no turn, so the steps that they lack add up.
fn packing_bound(ring: Ring, hands: &Grid) -> u32 {
    let mut lacking = [0; 5];
    for (row, hands) in hands.rows().enumerate() {
        for (column, &hand) in hands.iter().enumerate() {
            lacking[(row + 2 * column) % 5] += u32::from(ring.negate(hand));
        }
    }
    lacking.into_iter().max().unwrap_or(0)
}
