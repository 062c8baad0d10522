//! Chooses the stages of a search from the board's shape alone.

use std::collections::VecDeque;

use super::descent::Descent;
use super::light_rows::LightRows;
use super::random_zeros::RandomZeros;
use super::split::Split;
use super::walk::Walk;
use super::{Best, Problem, Stage};
use crate::clocks::howell::Generator;
use crate::clocks::shape::Shape;

/// Any board that this many turns solve must come back with no more.
const FEW_TURNS: u32 = 25;
/// Up to this side, a board gets a proof if its solutions are few, and else a search for light ones.
const PROMISED_SIDE: usize = 128;
/// A proof this cheap needs no head start.
const QUICK: f64 = 5e7;
/// A walk longer than this would not end in days.
const HOPELESS: f64 = 1e15;
/// The work spent on a board that cannot be proven.
const CONSOLATION: u64 = 1 << 29;

pub(super) fn stages(shape: &Shape, affordable: Option<u64>) -> VecDeque<Box<dyn Stage>> {
    let kernel = shape.kernel();
    let solutions = count(&kernel);
    let walk_work = solutions * Walk::work_per_solution(shape) as f64;
    // Preparing a split costs more than walking through a few solutions.
    let split =
        (solutions > 256.0).then(|| Split::new(shape)).flatten().filter(|split| split.estimate() < walk_work);
    let work = split.as_ref().map_or(walk_work, Split::estimate);
    let promised = is_promised(shape, solutions);
    let in_reach = promised || affordable.is_none_or(|affordable| work <= affordable as f64);

    let mut stages: VecDeque<Box<dyn Stage>> = VecDeque::new();
    if work > QUICK || !in_reach {
        stages.push_back(Box::new(LightRows::up_to(0)));
        // That first round reaches half the height.
        let may_have_missed_few = shape.height / 2 < FEW_TURNS as usize;
        if may_have_missed_few || (!promised && shape.height <= PROMISED_SIDE) {
            stages.push_back(Box::new(RandomZeros::new(shape)));
        }
        if may_have_missed_few && !promised {
            stages.push_back(Box::new(LightRows::up_to(FEW_TURNS)));
        }
    }
    let last: Box<dyn Stage> = match split {
        Some(split) => Box::new(split),
        None if in_reach && work < HOPELESS => Box::new(Walk::proof(kernel)),
        None => Box::new(Descent::new(kernel)),
    };
    stages.push_back(match affordable {
        Some(affordable) if !promised => {
            // The estimate leaves out what depends on the hands, so leave room for that.
            let limit = if in_reach { affordable.saturating_mul(2) } else { CONSOLATION };
            Box::new(Limited { stage: last, limit, spent: 0 })
        }
        _ => last,
    });
    stages
}

pub(super) fn count(generators: &[Generator]) -> f64 {
    generators.iter().map(|generator| f64::from(generator.order)).product()
}

/// The boards on which every search ends in a proof, however little it may spend.
fn is_promised(shape: &Shape, solutions: f64) -> bool {
    let most = if matches!(shape.ring.modulus, 2 | 4) { 1_u64 << 32 } else { 1 << 20 };
    shape.height <= PROMISED_SIDE && solutions <= most as f64
}

/// A stage that is cut off after some work.
struct Limited {
    stage: Box<dyn Stage>,
    limit: u64,
    spent: u64,
}

impl Stage for Limited {
    fn step(&mut self, problem: Problem, best: &mut Best) -> Option<u64> {
        if self.spent >= self.limit {
            return None;
        }
        self.stage.step(problem, best).inspect(|work| self.spent += work)
    }

    fn fraction(&self) -> f64 {
        self.stage.fraction().max(self.spent as f64 / self.limit as f64).min(1.0)
    }
}
