use std::fmt::Debug;

use digits_and_dials::cases::{
    DEFAULT_COUNT, MAX_COUNT, Mistake, TestCase, generate, samples, shrink, surprise, traps,
};
use digits_and_dials::{Kind, Puzzle, Setup};
use serde::Serialize;

const _: usize = DEFAULT_COUNT;
const _: usize = MAX_COUNT;
const _: fn(Kind, u64, usize) -> Vec<TestCase> = generate;
const _: fn(Kind) -> Vec<TestCase> = samples;
const _: fn(&Puzzle) -> Vec<TestCase> = shrink;
const _: fn(&Puzzle, u64) -> Puzzle = surprise;
const _: fn(Kind) -> Vec<TestCase> = traps;

implements!(Mistake: Copy + Debug + Eq + Serialize);
variants!(Mistake {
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
});

implements!(TestCase: Clone + Debug + Eq + Serialize);
fields!(TestCase { input: String, answer: String, trap: Option<Mistake>, setup: Setup });
