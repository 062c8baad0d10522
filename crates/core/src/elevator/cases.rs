//! Test cases for the elevator.

use fastrand::Rng;

use super::Elevator;
use crate::cases::{Mistake, Suite, near, patterned_number, simpler_numbers};
use crate::puzzle::Puzzle;

pub(super) const SUITE: Suite<Elevator> = Suite {
    samples: &["9 1 2 5", "48 2 5 35"],
    traps: &[
        (Mistake::CountsCurrentFloor, "1 1 1 1"),
        (Mistake::CountsFloorZero, "1 1 4 1"),
        (Mistake::SixWithoutTail, "6 1 1 5"),
        (Mistake::NineWithoutTail, "9 1 1 3"),
        (Mistake::FourSegmentSeven, "7 1 1 1"),
        (Mistake::NoZeroPadding, "10 2 3 8"),
    ],
    chosen: include_str!("chosen.txt"),
    boundaries,
    small,
    random,
    judge_input: Elevator::judge_input,
    smaller: Elevator::smaller,
    surprise: Elevator::surprise,
    practice: super::practice::draw,
};

fn case(floors: u64, width: u32, flips: u64, current: u64) -> Option<Puzzle> {
    let elevator = Elevator::new(floors.into(), width as usize, flips, current.into()).ok()?;
    (flips > 0).then_some(Puzzle::Elevator(elevator))
}

fn boundaries() -> Vec<Puzzle> {
    let mut cases = Vec::new();
    for width in 1..=6 {
        let (most, all_flips) = (10_u64.pow(width) - 1, 7 * u64::from(width));
        for floors in [1, most / 10, most / 10 + 1, most] {
            for current in [1, floors / 9, floors / 9 * 8, floors] {
                cases.extend([1, all_flips / 2, 42].map(|flips| case(floors, width, flips, current)));
            }
        }
        // The dearest floor from 11…1 takes six flips a digit.
        cases.extend(
            [5, 6]
                .into_iter()
                .flat_map(|each| [each * all_flips / 7 - 1, each * all_flips / 7])
                .map(|flips| case(most, width, flips, most / 9)),
        );
    }
    cases.into_iter().flatten().collect()
}

fn small() -> Vec<Puzzle> {
    let displays = (1..=9).map(|floors| (floors, 1)).chain((1..=13).map(|floors| (floors, 2)));
    let with_floor =
        displays.flat_map(|(floors, width)| (1..=floors).map(move |current| (floors, width, current)));
    with_floor
        .flat_map(|(floors, width, current)| {
            (1..=7).filter_map(move |flips| case(floors, width, flips, current))
        })
        .collect()
}

fn random(random: &mut Rng) -> Puzzle {
    loop {
        let width = random.u32(2..=6);
        let length = if random.bool() { width } else { random.u32(1..=width) };
        let most = 10_u64.pow(length) - 1;
        let floors = match random.u8(..6) {
            0 => near(random, most),
            1 => near(random, most / 10),
            2 => patterned_number(random, length),
            _ => random.u64(1..=most),
        };
        let current = match random.u8(..6) {
            0 => near(random, floors),
            1 => patterned_number(random, length),
            2 => random.u64(1..=floors.max(1)) / 10_u64.pow(random.u32(..length)),
            _ => random.u64(1..=floors.max(1)),
        };
        let flips = match random.u8(..5) {
            0 => random.u64(1..=42),
            1 => random.u64(1..=4),
            _ => random.u64(1..=5 * u64::from(length)),
        };
        if let Some(puzzle) = case(floors, width, flips, current) {
            return puzzle;
        }
    }
}

impl Elevator {
    fn judge_input(&self) -> String {
        format!("{} {} {} {}\n", self.floors(), self.width(), self.flips, self.current())
    }

    fn smaller(&self) -> Vec<Puzzle> {
        let [floors, current] =
            [self.floors(), self.current()].map(|number| u64::try_from(number).unwrap_or(0));
        let (width, flips) = (self.width() as u32, self.flips);
        let mut cases = Vec::new();
        for narrower in 1..width {
            let (kept, dropped) = (10_u64.pow(narrower), 10_u64.pow(width - narrower));
            for flips in [flips.min(narrower.into()), flips] {
                cases.extend(
                    [floors % kept, kept - 1].map(|floors| case(floors, narrower, flips, current % kept)),
                );
                cases.push(case(floors / dropped, narrower, flips, current / dropped));
            }
        }
        cases.extend(
            simpler_numbers(floors).into_iter().map(|floors| case(floors, width, flips, current.min(floors))),
        );
        cases.extend(simpler_numbers(flips).into_iter().map(|flips| case(floors, width, flips, current)));
        cases.extend(simpler_numbers(current).into_iter().map(|current| case(floors, width, flips, current)));
        cases.into_iter().flatten().collect()
    }

    fn surprise(&self, random: &mut Rng) -> Puzzle {
        let width = self.width().min(6) as u32;
        loop {
            let floors = random.u64(4 * 10_u64.pow(width - 1)..10_u64.pow(width));
            if let Some(puzzle) =
                case(floors, width, random.u64(2..=2 + u64::from(width)), random.u64(1..=floors))
            {
                return puzzle;
            }
        }
    }
}
