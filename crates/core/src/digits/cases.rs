//! Test cases for the digit tiles.

use fastrand::Rng;

use super::{Digits, ONE_OF_EACH};
use crate::cases::{Mistake, Suite, near, patterned_number, simpler_numbers};
use crate::number::to_digits;
use crate::puzzle::Puzzle;

pub(super) const SUITE: Suite<Digits> = Suite {
    samples: &["333"],
    traps: &[
        (Mistake::TieGoesUp, "11"),
        (Mistake::KeepsLength, "100"),
        (Mistake::NeverBacksUp, "2100"),
        (Mistake::SharedUsedDigits, "115"),
        (Mistake::ThirtyTwoBits, "5000000000"),
        (Mistake::AboveLargest, "9876543211"),
    ],
    chosen: include_str!("chosen.txt"),
    boundaries,
    small: || (1..=1250).map(case).collect(),
    random,
    judge_input: Digits::judge_input,
    smaller: Digits::smaller,
    surprise: Digits::surprise,
    practice: super::practice::draw,
};

const MAX_TARGET: u64 = 1_000_000_000_000;
const LARGEST: u64 = 9_876_543_210;

fn digits(target: u64) -> Digits {
    Digits { target: to_digits(&target.clamp(1, MAX_TARGET).into()), tiles: ONE_OF_EACH }
}

fn case(target: u64) -> Puzzle {
    Puzzle::Digits(digits(target))
}

/// The number below `target`, the point where the answer changes sides, and the number above.
fn landmarks(target: u64) -> [u64; 3] {
    let found = digits(target).solve();
    let [below, above] = [found.below, found.above]
        .map(|side| side.and_then(|number| number.try_into().ok()).unwrap_or(LARGEST));
    [below, below.midpoint(above), above]
}

fn boundaries() -> Vec<Puzzle> {
    let mut points = vec![1 << 31, 1 << 32, LARGEST];
    for power in (1..=12).map(|power| 10_u64.pow(power)) {
        points.push(power);
        points.extend(landmarks(power));
        points.extend((1..=9).map(|digit| landmarks((power - 1) / 9 * digit)[1]));
        points.extend((2..=9).map(|digit| landmarks(power / 10 * digit)[1]));
    }
    points.into_iter().flat_map(|point| [point - 1, point, point + 1]).map(case).collect()
}

fn random(random: &mut Rng) -> Puzzle {
    let length = match random.u8(..10) {
        0 => random.u32(11..=12),
        1..=2 => 10,
        _ => random.u32(3..=10),
    };
    let anywhere = match random.u8(..3) {
        0 => patterned_number(random, length),
        1 => {
            // Different digits up to some place make the search back up a long way.
            let tail = 10_u64.pow(random.u32(1..length));
            landmarks(random.u64(..10_u64.pow(length)))[0] / tail * tail
                + patterned_number(random, length) % tail
        }
        _ => random.u64(10_u64.pow(length - 1)..10_u64.pow(length)),
    };
    let landmark = [0, 1, 1, 2].get(usize::from(random.u8(..8))).map(|&which| landmarks(anywhere)[which]);
    case(landmark.map_or(anywhere, |landmark| near(random, landmark)))
}

impl Digits {
    fn judge_input(&self) -> String {
        format!("{}\n", self.target())
    }

    fn smaller(&self) -> Vec<Puzzle> {
        simpler_numbers(self.target().try_into().unwrap_or(0))
            .into_iter()
            .filter(|&target| target > 0)
            .map(case)
            .collect()
    }

    fn surprise(&self, random: &mut Rng) -> Puzzle {
        let length = self.target.len().clamp(3, 8) as u32;
        loop {
            let puzzle = digits(random.u64(10_u64.pow(length - 1)..10_u64.pow(length)));
            if puzzle.solve().nearest != Some(puzzle.target()) {
                return Puzzle::Digits(puzzle);
            }
        }
    }
}
