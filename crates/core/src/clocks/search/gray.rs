//! Visits every sum of some quiet patterns, adding or removing just one pattern between visits.

use super::plan::count;
use crate::clocks::howell::Generator;
use crate::clocks::ring::Ring;
use crate::clocks::shape::Shape;

/// A reflected Gray code whose digits have different ranges.
pub(super) struct Gray {
    ring: Ring,
    digits: Vec<Digit>,
    /// The solution being visited, padded.
    pub turns: Vec<u8>,
    visited: f64,
    length: f64,
}

struct Digit {
    pattern: Vec<u8>,
    order: u8,
    /// Steps taken since the digit last changed direction.
    steps: u8,
    rising: bool,
}

impl Gray {
    pub fn new(shape: &Shape, generators: &[Generator], turns: Vec<u8>) -> Self {
        let digit = |generator: &Generator| Digit {
            pattern: shape.pattern(&generator.cells),
            order: generator.order,
            steps: 0,
            rising: true,
        };
        Self {
            ring: shape.ring,
            digits: generators.iter().map(digit).collect(),
            turns,
            visited: 0.0,
            length: count(generators),
        }
    }

    /// Moves on, unless every sum has been visited.
    pub fn advance(&mut self) -> bool {
        self.visited += 1.0;
        for digit in &mut self.digits {
            if digit.steps + 1 < digit.order {
                digit.steps += 1;
                self.ring.add_multiple(
                    &mut self.turns,
                    &digit.pattern,
                    if digit.rising { 1 } else { self.ring.modulus - 1 },
                );
                return true;
            }
            digit.steps = 0;
            digit.rising = !digit.rising;
        }
        false
    }

    pub fn fraction(&self) -> f64 {
        self.visited / self.length
    }
}
