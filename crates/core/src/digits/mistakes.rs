//! What programs print that make a known mistake about the digit tiles.

use super::{Digits, ONE_OF_EACH};
use crate::backend::{Mistakes, Output};
use crate::cases::Mistake;
use crate::number::to_digits;
use crate::spell::{Neighbours, Supply};

const LARGEST: u64 = 9_876_543_210;
const BELOW: usize = 0;
const ABOVE: usize = 1;

/// The candidates below and above N.
type Sides = [Option<u64>; 2];

impl Mistakes for Digits {
    const WITNESSES: &[(Mistake, &[&str])] = &[
        (Mistake::TieGoesUp, &["2000", "1000", "114", "4999", "884"]),
        (Mistake::KeepsLength, &["10000", "2100", "11"]),
        (Mistake::NeverBacksUp, &["7899", "32100", "1000", "5000"]),
        (Mistake::SharedUsedDigits, &["114", "5000", "4999", "3377", "939", "1091"]),
        (Mistake::ThirtyTwoBits, &["2000000000", "2200000000", "10000000000"]),
        (Mistake::AboveLargest, &["9876543210", "9876543209", "1000000000000"]),
    ];

    fn predict(&self, mistake: Mistake) -> Vec<Output> {
        let target = u64::try_from(self.target()).unwrap_or(0);
        let sides @ [below, above] = around(target, ONE_OF_EACH);
        let right = nearest(target, sides);
        let as_long = |side: Option<u64>| side.filter(|&number| digits_of(number).len() == self.target.len());
        match mistake {
            Mistake::TieGoesUp => vec![nearest(target, [above, below])],
            Mistake::KeepsLength => vec![nearest(target, sides.map(as_long))],
            Mistake::NeverBacksUp if target > LARGEST => vec![Output::Anything; 2],
            Mistake::NeverBacksUp => {
                let [below, above] = sides.map(|side| side.filter(|&number| !self.backs_up_for(number)));
                // At a dead end a program gives that side up, or takes the largest shorter number.
                let shorter = around(10_u64.pow(self.target.len() as u32 - 1) - 1, ONE_OF_EACH)[BELOW];
                vec![nearest(target, [below, above]), nearest(target, [below.or(shorter), above])]
            }
            Mistake::SharedUsedDigits => [(BELOW, false), (BELOW, true), (ABOVE, false), (ABOVE, true)]
                .map(|(first, shares_start)| {
                    nearest(target, self.with_one_tray(target, sides, first, shares_start))
                })
                .into(),
            Mistake::ThirtyTwoBits => in_32_bits(target, above, right),
            Mistake::AboveLargest => [
                Output::Number(target),
                Output::Number(0),
                Output::Crash,
                Output::Placeholder { above: LARGEST },
            ]
            .map(|output| if target > LARGEST { output } else { right })
            .into(),
            _ => Vec::new(),
        }
    }
}

fn digits_of(number: u64) -> Vec<u8> {
    to_digits(&number.into())
}

fn around(target: u64, tiles: Supply) -> Sides {
    let neighbours = Neighbours::of(&digits_of(target), tiles);
    [neighbours.below, neighbours.above].map(|side| side?.value().try_into().ok())
}

/// The first wins a tie.
fn nearest(target: u64, sides: Sides) -> Output {
    sides
        .into_iter()
        .flatten()
        .min_by_key(|number| number.abs_diff(target))
        .map_or(Output::Anything, Output::Number)
}

/// Reading N crashes, wraps round or sticks at the largest value, with a sign and without.
fn in_32_bits(target: u64, above: Option<u64>, right: Output) -> Vec<Output> {
    let answer = |read: u64| nearest(read, around(read, ONE_OF_EACH));
    let wrapped = target % (1 << 32);
    let for_type = |most: u64| {
        if target <= most {
            // N fits, but the candidate above it may not.
            return [if above.is_some_and(|above| above > most) { Output::Anything } else { right }; 4];
        }
        let stuck_below = nearest(most, [around(most, ONE_OF_EACH)[BELOW], None]);
        let wraps = if (1..=most).contains(&wrapped) { answer(wrapped) } else { Output::Anything };
        [Output::Crash, wraps, answer(most), stuck_below]
    };
    [i32::MAX as u64, u32::MAX.into()].map(for_type).concat()
}

impl Digits {
    /// How many of N's digits `number` starts with, if it is as long.
    fn shared_start(&self, number: &[u8]) -> usize {
        let same = self.target.iter().zip(number).take_while(|(ours, theirs)| ours == theirs);
        if number.len() == self.target.len() { same.count() } else { 0 }
    }

    /// Whether `number` leaves N before N's first repeated digit.
    fn backs_up_for(&self, number: u64) -> bool {
        let repeat = (0..self.target.len()).find(|&at| self.target[..at].contains(&self.target[at]));
        repeat.is_some_and(|repeat| self.shared_start(&digits_of(number)) < repeat)
    }

    /// The candidates when the `first` side keeps its tiles, or all but those of the start that it shares with N.
    fn with_one_tray(&self, target: u64, mut sides: Sides, first: usize, shares_start: bool) -> Sides {
        let taken = sides[first].map(digits_of).unwrap_or_default();
        let mut tiles = ONE_OF_EACH;
        for &digit in &taken[if shares_start { self.shared_start(&taken) } else { 0 }..] {
            tiles[usize::from(digit)] = 0;
        }
        sides[1 - first] = around(target, tiles)[1 - first];
        sides
    }
}
