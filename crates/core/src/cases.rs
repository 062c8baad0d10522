//! Test cases for other people's solutions, and shrinking of the ones that fail.
//!
//! Every case is within the original problem's limits. The same seed gives the same cases.
//!
//! ```
//! use digits_and_dials::{Kind, cases};
//!
//! let cases = cases::generate(Kind::Digits, 1, 500);
//! assert_eq!(cases.len(), 500);
//! assert_eq!((&*cases[0].input, &*cases[0].answer), ("333\n", "329"));
//! ```

use std::collections::BTreeSet;

use fastrand::Rng;
use serde::Serialize;

use crate::backend::{Backend, Difficulty};
use crate::puzzle::{Allowance, Kind, Puzzle, Variant, each_kind, each_puzzle};
use crate::setup::Setup;

pub const DEFAULT_COUNT: usize = 5000;
const MAX_COUNT: usize = 200_000;
/// This many cases are the same for every seed, so that a slow program's verdict owes nothing to luck.
const UNSEEDED: usize = 100;

/// A mistake that people are known to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Mistake {
    CountsCurrentFloor,
    CountsFloorZero,
    NoZeroPadding,
    SixWithoutTail,
    NineWithoutTail,
    FourSegmentSeven,

    ReadsMissingLine,
    ForgetsPlusMinus,
    ZeroHasNoDigits,
    AllDigitsBroken,
    OnlyZeroWorks,
    SameLengthChannels,
    TieIgnoresLength,
    StopsAtLimit,

    TieGoesUp,
    KeepsLength,
    SharedUsedDigits,
    NeverBacksUp,
    ThirtyTwoBits,
    AboveLargest,

    TurnsWrongWay,
    SkipsLastRow,
    OnlyZeroOrOne,
    TakesFirstSolution,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TestCase {
    /// What the judge puts on standard input.
    pub input: String,
    pub answer: String,
    /// The mistake that this input is made to catch.
    pub trap: Option<Mistake>,
    pub setup: Setup,
}

/// Where one puzzle's cases come from.
#[doc(hidden)]
pub struct Suite<P> {
    pub(crate) samples: &'static [&'static str],
    /// In an order where a program with one mistake passes the earlier traps, as far as it can.
    pub(crate) traps: &'static [(Mistake, &'static str)],
    /// The cases that follow the samples, one a line: the traps and others chosen for the faults that they
    /// catch, with those that are slow for a brute force last. `tests/faults/choose.js` writes it.
    pub(crate) chosen: &'static str,
    pub(crate) boundaries: fn() -> Vec<Puzzle>,
    /// Every input up to some small size.
    pub(crate) small: fn() -> Vec<Puzzle>,
    pub(crate) random: fn(&mut Rng) -> Puzzle,
    pub(crate) judge_input: fn(&P) -> String,
    /// Inputs that are strictly simpler, the boldest first.
    pub(crate) smaller: fn(&P) -> Vec<Puzzle>,
    /// A solvable puzzle that is fun to play and resembles this one.
    pub(crate) surprise: fn(&P, &mut Rng) -> Puzzle,
    /// A random puzzle, if it turns out to be of this difficulty.
    pub(crate) practice: fn(Difficulty, &mut Rng) -> Option<Puzzle>,
}

/// One field of a kind's [`Suite`].
macro_rules! suite {
    ($kind:expr, $field:ident) => {
        each_kind!($kind, P => P::SUITE.$field)
    };
}

fn suite_of<P: Backend>(_: &P) -> Suite<P> {
    P::SUITE
}

fn judge_input(puzzle: &Puzzle) -> String {
    each_puzzle!(puzzle, it => (suite_of(it).judge_input)(it))
}

/// The samples of the original problem.
pub fn samples(kind: Kind) -> Vec<TestCase> {
    suite!(kind, samples)
        .iter()
        .filter_map(|text| from_text(kind, text))
        .map(|puzzle| test_case(&puzzle))
        .collect()
}

/// One input for each known mistake.
pub fn traps(kind: Kind) -> Vec<TestCase> {
    suite!(kind, traps)
        .iter()
        .filter_map(|(_, text)| from_text(kind, text))
        .map(|puzzle| test_case(&puzzle))
        .collect()
}

/// Up to `count` different cases, the most telling first: the samples, the traps and other chosen cases
/// (slow ones last), then a mix of boundaries, small inputs and random ones. A larger `count` only adds to the end.
pub fn generate(kind: Kind, seed: u64, count: usize) -> Vec<TestCase> {
    let samples = suite!(kind, samples).iter().copied();
    let mut opening = samples.chain(suite!(kind, chosen).lines()).filter_map(|text| from_text(kind, text));
    let mut planned = [suite!(kind, boundaries)(), suite!(kind, small)()];
    let (mut unseeded, mut seeded) = (Rng::with_seed(u64::MAX), Rng::with_seed(seed));
    let (mut cases, mut seen) = (Vec::new(), BTreeSet::new());
    while cases.len() < count.min(MAX_COUNT) {
        let random = if cases.len() < UNSEEDED { &mut unseeded } else { &mut seeded };
        let puzzle = opening.next().unwrap_or_else(|| draw(kind, &mut planned, random));
        if seen.insert(judge_input(&puzzle)) {
            cases.push(test_case(&puzzle));
        }
    }
    cases
}

/// Takes a case from one of the `planned` groups while it lasts, or makes a random one.
fn draw(kind: Kind, planned: &mut [Vec<Puzzle>; 2], random: &mut Rng) -> Puzzle {
    // The small inputs are the most numerous, and the default count has to reach them all.
    match planned.get_mut([0, 1, 1, 2, 2][usize::from(random.u8(..5))]) {
        Some(group) if !group.is_empty() => group.swap_remove(random.u32(..group.len() as u32) as usize),
        _ => suite!(kind, random)(random),
    }
}

/// Simpler cases to try in place of a failing one. Repeating this always comes to an end.
pub fn shrink(puzzle: &Puzzle) -> Vec<TestCase> {
    if !puzzle.within_judge_limits() {
        return Vec::new();
    }
    let mut seen = BTreeSet::new();
    each_puzzle!(puzzle, it => (suite_of(it).smaller)(it))
        .iter()
        .map(test_case)
        .filter(|case| seen.insert(case.input.clone()))
        .collect()
}

/// A random solvable puzzle of about the same size as `like`.
pub fn surprise(like: &Puzzle, seed: u64) -> Puzzle {
    each_puzzle!(like, it => (suite_of(it).surprise)(it, &mut Rng::with_seed(seed)))
}

fn from_text(kind: Kind, text: &str) -> Option<Puzzle> {
    each_kind!(kind, P => P::from_canonical(text, &Variant::default()).map(P::WRAP))
}

/// `None` outside the judge's limits.
#[doc(hidden)]
pub fn test_case_of(puzzle: &Puzzle) -> Option<TestCase> {
    puzzle.within_judge_limits().then(|| test_case(puzzle))
}

pub(crate) fn test_case(puzzle: &Puzzle) -> TestCase {
    let setup = puzzle.setup();
    let trap = suite!(setup.puzzle, traps).iter().find(|(_, text)| setup.input.as_deref() == Some(text));
    TestCase {
        input: judge_input(puzzle),
        answer: puzzle.answer(&mut Allowance::default()).expect("the judge's limits are far inside ours"),
        trap: trap.map(|&(mistake, _)| mistake),
        setup,
    }
}

/// Numbers below `number` that look simpler: tiny ones, or with a digit dropped or lowered.
pub(crate) fn simpler_numbers(number: u64) -> Vec<u64> {
    let places = || (0..13).rev().map(|place| 10_u64.pow(place)).filter(move |&place| place <= number);
    let dropped = places().map(|place| number / (10 * place) * place + number % place);
    let zeroed = places().map(|place| number - number / place % 10 * place);
    let lowered = places().map(|place| number - place);
    (0..12)
        .chain(dropped)
        .chain([number / 2])
        .chain(zeroed)
        .chain(lowered)
        .filter(|&simpler| simpler < number)
        .collect()
}

/// A number of up to `length` digits, drawn from a few digits only, so that they repeat.
pub(crate) fn patterned_number(random: &mut Rng, length: u32) -> u64 {
    let palette: Vec<u64> = (0..random.u32(1..=4))
        .map(|_| if random.u8(..4) == 0 { 9 * random.u64(..2) } else { random.u64(..10) })
        .collect();
    (0..length).fold(0, |number, _| 10 * number + palette[random.u32(..palette.len() as u32) as usize])
}

/// `number`, or a close neighbour.
pub(crate) fn near(random: &mut Rng, number: u64) -> u64 {
    let reach = [1, 1, 3, 12][usize::from(random.u8(..4))];
    number.saturating_add_signed(random.i64(-reach..=reach))
}
