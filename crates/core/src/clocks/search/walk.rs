//! Prices solutions one by one. It works for every modulus.

use super::gray::Gray;
use super::{Best, Problem, Stage};
use crate::clocks::chase::chase_work;
use crate::clocks::howell::Generator;
use crate::clocks::ring::LANES;
use crate::clocks::shape::Shape;

pub(super) struct Walk {
    generators: Vec<Generator>,
    /// Whether the generators are the whole kernel.
    proves: bool,
    /// Starts at the best solution of the moment that the stage begins.
    gray: Option<Gray>,
}

impl Walk {
    pub fn proof(kernel: Vec<Generator>) -> Self {
        Self { generators: kernel, proves: true, gray: None }
    }

    pub fn nearby(generators: Vec<Generator>) -> Self {
        Self { generators, proves: false, gray: None }
    }

    pub fn work_per_solution(shape: &Shape) -> u64 {
        100 + 6 * (shape.width * shape.height).div_ceil(LANES) as u64
    }
}

impl Stage for Walk {
    fn step(&mut self, Problem { shape, .. }: Problem, best: &mut Best) -> Option<u64> {
        let Some(gray) = &mut self.gray else {
            self.gray = Some(Gray::new(shape, &self.generators, best.turns.clone()));
            return Some(self.generators.len() as u64 * chase_work(shape.height, shape.width));
        };
        if gray.advance() {
            best.offer(&gray.turns);
            return Some(Self::work_per_solution(shape));
        }
        if self.proves {
            best.rule_out_below(u32::MAX);
        }
        None
    }

    fn fraction(&self) -> f64 {
        self.gray.as_ref().map_or(0.0, Gray::fraction)
    }
}
