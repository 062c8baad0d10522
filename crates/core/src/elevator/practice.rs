//! A difficulty is a number of digits and of floors to find. The hard one has a leading zero to flip.

use fastrand::Rng;

use super::Elevator;
use crate::backend::Difficulty;
use crate::puzzle::Puzzle;

pub(super) fn draw(difficulty: Difficulty, random: &mut Rng) -> Option<Puzzle> {
    let (width, floors, currents, flips, counts) = match difficulty {
        Difficulty::Easy => (1, 6..10, 1..10, 1..3, 2..=3),
        Difficulty::Medium => (2, 30..100, 10..100, 2..3, 5..=7),
        Difficulty::Hard => (3, 600..1000, 10..100, 2..4, 11..=15),
    };
    let (floors, current) = (random.u32(floors), random.u32(currents));
    let elevator = Elevator::new(floors.into(), width, random.u64(flips), current.into()).ok()?;
    counts.contains(&u32::try_from(elevator.solve().count).ok()?).then_some(Puzzle::Elevator(elevator))
}
