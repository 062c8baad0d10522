//! Finds solutions of few turns by guessing where they have none.

use super::{Best, Problem, Stage};
use crate::clocks::chase::{chase, chase_board, chase_work};
use crate::clocks::howell::Howell;
use crate::clocks::ring::padded;
use crate::clocks::shape::Shape;

/// Any board that this many turns solve must come back with no more.
const FEW_TURNS: usize = 25;

/// Two neighbouring rows without turns force everything above and below them. Counting the edges,
/// there are `height + 1` such pairs and a turn spoils two, so trying them all finds every
/// solution of up to `height / 2` turns.
#[derive(Default)]
pub(super) struct EmptyRows {
    /// The lower row of the next pair.
    row: usize,
}

impl Stage for EmptyRows {
    fn step(&mut self, Problem { shape, hands }: Problem, best: &mut Best) -> Option<u64> {
        if self.row > shape.height {
            best.rule_out_below(shape.height as u32 / 2 + 1);
            return None;
        }
        let blank = vec![0; shape.width];
        if chase(shape.ring, &blank, &mut hands.rows().skip(self.row)).solves() {
            let upwards = chase(shape.ring, &blank, &mut hands.rows().take(self.row).rev());
            if upwards.solves() {
                let first_row =
                    upwards.turns.chunks(shape.width).take(self.row).next_back().unwrap_or(&blank);
                best.offer(&chase_board(shape.ring, first_row, hands).turns);
            }
        }
        self.row += 1;
        Some(chase_work(shape.height, shape.width))
    }
}

/// Information-set decoding, for boards too short for [`EmptyRows`] to be sure: clears the turns
/// of as many random dials as the quiet patterns can. Those are so few that a light solution has
/// no turn on them in a good share of the rounds.
pub(super) struct RandomZeros {
    patterns: Vec<Vec<u8>>,
    rounds_left: u32,
    random: fastrand::Rng,
}

impl RandomZeros {
    pub fn new(shape: &Shape) -> Option<Self> {
        (shape.height / 2 < FEW_TURNS).then(|| Self {
            patterns: shape.kernel().iter().map(|generator| shape.pattern(&generator.cells)).collect(),
            rounds_left: 500,
            random: fastrand::Rng::with_seed(0),
        })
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
