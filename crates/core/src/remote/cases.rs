//! Test cases for the remote.

use fastrand::Rng;

use super::{Key, Remote, START};
use crate::cases::{Mistake, Suite, near, patterned_number, simpler_numbers};
use crate::number::to_digits;
use crate::puzzle::Puzzle;

pub(super) const SUITE: Suite<Remote> = Suite {
    samples: &[
        "5457 3 6 7 8",
        "100 5 0 1 2 3 4",
        "500000 8 0 2 3 4 6 7 8 9",
        "100 3 1 0 5",
        "14124 0",
        "1 9 1 2 3 4 5 6 7 8 9",
        "80000 2 8 9",
    ],
    traps: &[
        (Mistake::ReadsMissingLine, "5 0"),
        (Mistake::ForgetsPlusMinus, "101 1 5"),
        (Mistake::ZeroHasNoDigits, "0 1 5"),
        (Mistake::AllDigitsBroken, "7 10 0 1 2 3 4 5 6 7 8 9"),
        (Mistake::OnlyZeroWorks, "6 9 1 2 3 4 5 6 7 8 9"),
        (Mistake::SameLengthChannels, "888 3 7 8 9"),
        (Mistake::TieIgnoresLength, "1555 8 0 1 3 4 5 6 7 9"),
        (Mistake::StopsAtLimit, "500000 9 0 1 2 3 4 5 6 7 9"),
    ],
    chosen: include_str!("chosen.txt"),
    boundaries,
    small,
    random,
    judge_input: Remote::judge_input,
    smaller: Remote::smaller,
    surprise: Remote::surprise,
    practice: super::practice::draw,
};

const MAX_TARGET: u64 = super::MAX_TARGET as u64;
/// Broken digits are the bits of a mask.
const ALL_DIGITS: u16 = 0x3ff;

fn remote(target: u64, broken: u16) -> Remote {
    let is_broken = std::array::from_fn(|key| broken >> key & 1 == 1);
    Remote { target: to_digits(&target.min(MAX_TARGET).into()), is_broken, start: START.into() }
}

fn case(target: u64, broken: u16) -> Puzzle {
    Puzzle::Remote(remote(target, broken))
}

/// The typeable channels on both sides of `target`.
fn around(target: u64, broken: u16) -> [Option<u64>; 2] {
    let neighbours = remote(target, broken).neighbours();
    [neighbours.below, neighbours.above].map(|side| side?.value().try_into().ok())
}

fn boundaries() -> Vec<Puzzle> {
    let one_working = (0..10).map(|digit| ALL_DIGITS ^ 1 << digit);
    let mut cases = Vec::new();
    for broken in [0, ALL_DIGITS, 1, 2, 1 << 9].into_iter().chain(one_working.clone()) {
        let powers = (1..=5).flat_map(|power| [10_u64.pow(power) - 1, 10_u64.pow(power)]);
        cases.extend(
            powers
                .chain([0, 1, 97, 98, 101, 102, 103, 104, MAX_TARGET - 1, MAX_TARGET])
                .map(|target| case(target, broken)),
        );
    }
    // Where one working digit makes the best channel gain a digit.
    for broken in one_working {
        for power in 1..=5 {
            if let [Some(below), Some(above)] = around(10_u64.pow(power), broken) {
                cases.extend((0..3).map(|offset| case(below.midpoint(above) + offset, broken)));
            }
        }
    }
    cases
}

/// The channels up to 120 on a few telling remotes, and every remote once.
fn small() -> Vec<Puzzle> {
    let remotes = [0, 0b11, 0b10_0000_0010, ALL_DIGITS ^ 1, ALL_DIGITS ^ 0b10];
    let channels = (0..=120).flat_map(|target| remotes.map(|broken| case(target, broken)));
    channels.chain((0..=ALL_DIGITS).map(|broken| case(u64::from(broken) * 37 % 1200, broken))).collect()
}

fn random(random: &mut Rng) -> Puzzle {
    let mut digits: Vec<u16> = (0..10).collect();
    let broken = (0..random.u8(..=10))
        .fold(0, |mask, _| mask | 1 << digits.swap_remove(random.u32(..digits.len() as u32) as usize));
    let length = random.u32(1..=7).min(6);
    let anywhere = random.u64(..10_u64.pow(length).min(MAX_TARGET + 1));
    let [below, above] = around(anywhere, broken);
    let target = match random.u8(..10) {
        0 => near(random, 10_u64.pow(length - 1)),
        1 => MAX_TARGET - random.u64(..10_u64.pow(length - 1)),
        2 => patterned_number(random, length) % MAX_TARGET,
        3 => near(random, below.or(above).unwrap_or(anywhere)),
        // Where below, above and not typing change places.
        4..=5 => near(random, below.unwrap_or(START.into()).midpoint(above.unwrap_or(START.into()))),
        6 => near(random, above.unwrap_or(0).midpoint(START.into())),
        _ => anywhere,
    };
    case(target, broken)
}

impl Remote {
    fn judge_input(&self) -> String {
        let keys: Vec<String> = self.broken().into_iter().map(|key| key.symbol().into()).collect();
        format!(
            "{}\n{}\n{}{}",
            self.target(),
            keys.len(),
            keys.join(" "),
            if keys.is_empty() { "" } else { "\n" }
        )
    }

    fn smaller(&self) -> Vec<Puzzle> {
        let target = self.target().try_into().unwrap_or(MAX_TARGET);
        let broken = self.broken().into_iter().fold(0, |mask, Key(key)| mask | 1 << key);
        let mended = (0..10).map(|digit| broken & !(1 << digit)).filter(|&mended| mended != broken);
        // A channel past the limit stays the best down to halfway, which lowering digits takes many rounds to reach.
        let halfway = match around(target, broken) {
            [Some(below), Some(above)] if above > MAX_TARGET => Some(below.midpoint(above) + 1),
            _ => None,
        };
        let targets = halfway.filter(|&halfway| halfway < target).into_iter().chain(simpler_numbers(target));
        let nearer = targets.map(|target| case(target, broken));
        nearer.chain(mended.map(|broken| case(target, broken))).collect()
    }

    fn surprise(&self, random: &mut Rng) -> Puzzle {
        loop {
            let (target, broken) = (
                random.u64(200..10_000),
                random.u16(..) & random.u16(..) & ALL_DIGITS | 1 << random.u8(..10),
            );
            // Typing alone is dull, and so is stepping for ever.
            let steps =
                remote(target, broken).solve().and_then(|route| u8::try_from(route.steps.magnitude()).ok());
            if matches!(steps, Some(2..=20)) {
                return case(target, broken);
            }
        }
    }
}
