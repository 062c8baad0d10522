//! A difficulty is how much of N the best channel changes: its last digit, two digits, or three or more.

use fastrand::Rng;

use super::{Key, Remote, START};
use crate::backend::Difficulty;
use crate::number::{places_changed, to_digits};
use crate::puzzle::Puzzle;

pub(super) fn draw(difficulty: Difficulty, random: &mut Rng) -> Option<Puzzle> {
    let (targets, broken, changed, steps) = match difficulty {
        Difficulty::Easy => (200..1000, 2, 1..=1, 1..=2),
        Difficulty::Medium => (1000..10_000, 4, 2..=2, 3..=12),
        Difficulty::Hard => (1000..100_000, 6, 3..=6, 13..=60),
    };
    let mut keys = Key::ALL[..10].to_vec();
    while keys.len() > broken {
        keys.swap_remove(random.u8(..keys.len() as u8).into());
    }
    let remote = Remote::new(random.u32(targets).into(), &keys, START.into()).ok()?;
    let route = remote.solve()?;
    let fits = changed.contains(&places_changed(&remote.target, &to_digits(&route.typed?)))
        && steps.contains(&u32::try_from(route.steps.magnitude()).ok()?);
    fits.then_some(Puzzle::Remote(remote))
}
