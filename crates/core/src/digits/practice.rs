//! A difficulty is what the answer takes: a new last digit, a break and a fill, or backing up before the
//! first repeated digit.

use fastrand::Rng;

use super::{Digits, ONE_OF_EACH};
use crate::backend::Difficulty;
use crate::number::{places_changed, to_digits};
use crate::puzzle::Puzzle;

pub(super) fn draw(difficulty: Difficulty, random: &mut Rng) -> Option<Puzzle> {
    let targets = match difficulty {
        Difficulty::Easy => 100..1000,
        Difficulty::Medium => 10_000..100_000,
        Difficulty::Hard => 1_000_000..100_000_000,
    };
    let digits = Digits::new(random.u32(targets).into(), ONE_OF_EACH).ok()?;
    let target = &digits.target;
    let changed = places_changed(target, &to_digits(&digits.solve().nearest?));
    let from_repeat =
        target.len() - (1..target.len()).find(|&place| target[..place].contains(&target[place]))?;
    let fits = match difficulty {
        Difficulty::Easy => changed == 1,
        Difficulty::Medium => changed >= 3 && changed == from_repeat,
        Difficulty::Hard => changed >= 4 && changed > from_repeat,
    };
    fits.then_some(Puzzle::Digits(digits))
}
