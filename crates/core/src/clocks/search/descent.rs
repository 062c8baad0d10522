//! Where no proof is in reach: walks again and again through a few random patterns around the best.

use super::walk::Walk;
use super::{Best, Problem, Stage};
use crate::clocks::howell::Generator;
use crate::clocks::ring::padded;
use crate::clocks::shape::Shape;

/// How many patterns one walk combines.
const PATTERNS: usize = 6;

pub(super) struct Descent {
    kernel: Vec<Generator>,
    random: fastrand::Rng,
    walk: Walk,
}

impl Descent {
    pub fn new(kernel: Vec<Generator>) -> Self {
        Self { kernel, random: fastrand::Rng::with_seed(0), walk: Walk::nearby(Vec::new()) }
    }

    /// A sum of two generators: single ones would soon all have been tried.
    fn pattern(&mut self, shape: &Shape) -> Generator {
        let mut cells = padded(vec![0; shape.width]);
        for _ in 0..2 {
            let generator = &self.kernel[self.random.u32(..self.kernel.len() as u32) as usize];
            shape.ring.add_multiple(
                &mut cells,
                &padded(generator.cells.clone()),
                self.random.u8(..shape.ring.modulus),
            );
        }
        cells.truncate(shape.width);
        Generator { cells, order: 2 }
    }
}

impl Stage for Descent {
    fn step(&mut self, problem: Problem, best: &mut Best) -> Option<u64> {
        self.walk.step(problem, best).or_else(|| {
            self.walk = Walk::nearby((0..PATTERNS).map(|_| self.pattern(problem.shape)).collect());
            Some(1000)
        })
    }
}
