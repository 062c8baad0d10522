//! Finds every solution of few turns, for certain.
//!
//! The turns of two neighbouring rows force everything above and below them. Counting the edges,
//! there are `height + 1` such pairs, and each turn lies in two. So in a light solution some pair
//! has very few turns, and it is enough to try every pair with no turn, then with one, and so on.

use super::{Best, Problem, Stage};
use crate::clocks::chase::{chase, chase_board, chase_work};
use crate::clocks::shape::Shape;

pub(super) struct LightRows {
    /// It ends with the first round after which every solution this light has been met.
    goal: u32,
    /// The dial of each turn in the pair, counted through both rows, from the highest down.
    guess: Vec<usize>,
    /// The lower row of the next pair.
    row: usize,
}

impl LightRows {
    pub fn up_to(goal: u32) -> Self {
        Self { goal, guess: Vec::new(), row: 0 }
    }

    fn try_guess(&self, Problem { shape, hands }: Problem, best: &mut Best) {
        let mut pair = vec![0; 2 * shape.width];
        for &dial in &self.guess {
            pair[dial] = (pair[dial] + 1) % shape.ring.modulus;
        }
        let (upper, lower) = pair.split_at(shape.width);
        if chase(shape.ring, upper, lower, &mut hands.rows().skip(self.row)).solves() {
            let upwards = chase(shape.ring, lower, upper, &mut hands.rows().take(self.row).rev());
            if upwards.solves() {
                let first_row = upwards.turns.chunks(shape.width).take(self.row).next_back().unwrap_or(lower);
                best.offer(&chase_board(shape.ring, first_row, hands).turns);
            }
        }
    }
}

impl Stage for LightRows {
    fn step(&mut self, problem: Problem, best: &mut Best) -> Option<u64> {
        let Shape { height, width, .. } = *problem.shape;
        self.try_guess(problem, best);
        self.row = (self.row + 1) % (height + 1);
        if self.row == 0 {
            if let Some(at) = self.guess.iter().position(|&dial| dial + 1 < 2 * width) {
                let dial = self.guess[at] + 1;
                self.guess[..=at].fill(dial);
            } else {
                self.guess = vec![0; self.guess.len() + 1];
                // Any other solution has at least this many turns in every pair.
                let least = (self.guess.len() * (height + 1)).div_ceil(2) as u32;
                best.rule_out_below(least);
                if least > self.goal {
                    return None;
                }
            }
        }
        Some(chase_work(height, width))
    }
}

// Through the public API, the other stages would find these solutions first.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::clocks::{Clocks, Grid, Search};

    #[test]
    fn it_meets_a_planted_solution_and_rules_out_nothing_that_exists() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..400 {
            let (positions, width) = (random.u8(2..=12), random.usize(1..=6));
            let mut planted = Grid::zeros(random.usize(width..=9), width);
            let cells = planted.cells.len();
            for _ in 0..random.u8(..14) {
                let turns = &mut planted.cells[random.usize(..cells)];
                *turns = (*turns + 1) % positions;
            }
            let goal = planted.cells.iter().map(|&turns| u32::from(turns)).sum();
            let mut search = Search::new(&Clocks::solved_by(&planted, positions));
            search.finish();

            let turns = vec![0; cells.next_multiple_of(16)];
            let mut best = Best { turns, total: u32::MAX, lower_bound: 0 };
            let problem = Problem { shape: &search.shape, hands: &search.hands };
            let mut stage = LightRows::up_to(goal);
            while stage.step(problem, &mut best).is_some() {}
            assert_eq!(Some((best.total, best.lower_bound)), search.bounds(), "{planted:?} mod {positions}");
        }
    }
}
