use std::fmt::{Debug, Display};

use digits_and_dials::clocks::Clocks;
use digits_and_dials::digits::Digits;
use digits_and_dials::elevator::Elevator;
use digits_and_dials::remote::Remote;
use digits_and_dials::{
    Allowance, BigInt, BigUint, Case, Code, Decimal, Error, Field, Hint, Kind, MAX_DIGITS, MAX_TEXT_BYTES,
    Move, Playable, Problem, Puzzle, Result, Setup, Variant, judge, natural, parse, parse_rows,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

const _: usize = MAX_DIGITS;
const _: usize = MAX_TEXT_BYTES;
const _: fn(Kind, &str, &Variant) -> Result<String> = judge;
const _: fn(&str, Field) -> Result<BigUint> = natural;
const _: fn(Kind, &str, &Variant) -> Result<Vec<Case>> = parse;
const _: fn(Kind, &str, &Variant, usize) -> Vec<Result<Case>> = parse_rows;

implements!(Code: Copy + Debug + Eq + Serialize);
const _: &[Code] = &[Code::Syntax, Code::Ambiguous, Code::Invalid, Code::TooLarge, Code::NotProven];

implements!(Field: Copy + Debug + Display + Eq + Serialize);
const _: &[Field] = &[
    Field::Floors,
    Field::Width,
    Field::Flips,
    Field::Current,
    Field::Target,
    Field::Start,
    Field::KeyCount,
    Field::Key,
    Field::Tiles,
    Field::Rows,
    Field::Columns,
    Field::Positions,
    Field::Dial,
    Field::Answer,
];

implements!(Hint: Copy + Debug + Eq + Serialize);
variants!(Hint { Play { next: u32 }, Undo, Done });

implements!(Kind: Copy + Debug + DeserializeOwned + Eq + Serialize);
variants!(Kind { Elevator, Remote, Digits, Clocks });
const _: [Kind; 4] = Kind::ALL;

implements!(Problem: Clone + Debug + Display + Eq + Serialize + std::error::Error);
some_variants!(Problem {
    Empty,
    Unreadable { text: String },
    Missing { field: Field },
    Leftover { text: String },
    StrayAnswer,
    Unclosed,
    Ragged { row: usize, expected: usize, found: usize },
    WrongSize { rows: usize, columns: usize },
    SizeOrRow,
    RowOrAnswer,
    Commas,
    NotWhole { field: Field, text: String },
    TooSmall { field: Field, min: usize },
    FloorsTooWide { width: usize },
    AboveTopFloor,
    NotAKey { text: String },
    TooManyKeys,
    RepeatedKey { text: String },
    DialOutOfRange { text: String, positions: u8 },
    TooLarge { field: Field, max: usize },
    TooManyDigits { field: Field, max: usize },
    TextTooLong,
    TooMuchWork,
    NotProven,
});
const _: fn(&Problem) -> Code = Problem::code;

implements!(Puzzle: Clone + Debug + Eq);
variants!(Puzzle {
    Elevator { 0: Elevator },
    Remote { 0: Remote },
    Digits { 0: Digits },
    Clocks { 0: Clocks },
});
const _: fn(&Puzzle, &mut Allowance) -> Result<String> = Puzzle::answer;
const _: fn(&Puzzle) -> Setup = Puzzle::setup;
const _: fn(&Puzzle) -> bool = Puzzle::within_judge_limits;

implements!(Allowance: Debug + Default);

implements!(Case: Clone + Debug + Eq);
fields!(Case { puzzle: Puzzle, expected: Option<BigInt>, line: u32 });

implements!(Error: Clone + Debug + Display + Eq + From<Problem> + std::error::Error);
fields!(Error { problem: Problem, line: Option<u32> });
const _: fn(&Error) -> Code = Error::code;

implements!(Setup: Clone + Debug + DeserializeOwned + Eq + Serialize);
fields!(Setup {
    puzzle: Kind,
    input: Option<String>,
    start: Option<String>,
    tiles: Option<String>,
    positions: Option<String>,
});
const _: fn(Kind, String) -> Setup = Setup::new;
const _: fn(&Setup) -> Result<Puzzle> = Setup::open;
const _: fn(&Setup) -> Result<Variant> = Setup::variant;

implements!(Variant: Clone + Debug + Default + Eq);
fields!(Variant { start: Option<BigUint>, tiles: Option<[usize; 10]>, positions: Option<usize> });

const _: fn(Move) -> u32 = |it| it;
const _: fn(Result<()>) -> std::result::Result<(), Error> = |it| it;
const _: fn(Result<(), u8>) -> std::result::Result<(), u8> = |it| it;
const _: fn(BigInt, BigUint) -> (num_bigint::BigInt, num_bigint::BigUint) = |a, b| (a, b);
const _: fn(&BigUint) -> String = Decimal::decimal;
const _: Option<&dyn Decimal> = None;

/// A user's own type, which a new required method or supertrait would break.
struct Outsider;

impl Decimal for Outsider {
    fn decimal(&self) -> String {
        String::new()
    }
}

impl Playable for Outsider {
    type View = Self;
    type Edit = Self;

    fn view(&self, _: &[Move]) -> Self {
        Self
    }

    fn edit(&self, edit: Self) -> Result<Self> {
        Ok(edit)
    }
}
