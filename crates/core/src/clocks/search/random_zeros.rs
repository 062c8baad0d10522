//! Information-set decoding: clears the turns of as many random dials as the quiet patterns can.
//! Those are so few that a light solution has no turn on them in a good share of the rounds.
//!
//! With k patterns, a round meets a solution that turns 5% of the dials about 0.95^k of the time.
//! Lights Out up to 128×128 has k ≤ 80: one round in 60, so that 1,600 all miss about once in 10^11.

use super::{Best, Problem, Stage};
use crate::clocks::chase::{chase_board, chase_work};
use crate::clocks::howell::Howell;
use crate::clocks::ring::padded;
use crate::clocks::shape::Shape;

pub(super) struct RandomZeros {
    patterns: Vec<Vec<u8>>,
    rounds_left: u32,
    random: fastrand::Rng,
}

impl RandomZeros {
    pub fn new(shape: &Shape) -> Self {
        let patterns: Vec<_> =
            shape.kernel().iter().map(|generator| shape.pattern(&generator.cells)).collect();
        let rounds_left = (20 * patterns.len() as u32).clamp(500, 1600);
        Self { patterns, rounds_left, random: fastrand::Rng::with_seed(0) }
    }
}

impl Stage for RandomZeros {
    fn step(&mut self, Problem { shape, hands }: Problem, best: &mut Best) -> Option<u64> {
        self.rounds_left = self.rounds_left.checked_sub(1)?;
        let cells = hands.cells().len() as u32;
        // Some dials depend on earlier ones, so draw more than can be cleared.
        let dials: Vec<usize> =
            (0..4 * self.patterns.len() + 16).map(|_| self.random.u32(..cells) as usize).collect();
        let row = |turns: &Vec<u8>| {
            padded(
                dials.iter().map(|&dial| turns[dial]).chain(turns[..shape.width].iter().copied()).collect(),
            )
        };
        let mut cleared = row(&best.turns);
        Howell::of(shape.ring, dials.len(), self.patterns.iter().map(row).collect()).reduce(&mut cleared);
        best.offer(&chase_board(shape.ring, &cleared[dials.len()..][..shape.width], hands).turns);
        Some((self.patterns.len() * cleared.len() * 30) as u64 + chase_work(shape.height, shape.width))
    }
}
