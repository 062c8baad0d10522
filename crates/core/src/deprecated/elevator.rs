//! The count, as the deprecated `steps()` gives it.

use num_bigint::BigUint;
use serde::Serialize;

use super::play::{Floor, segments};
use super::{Elevator, count, flips_between};
use crate::number::{Decimal, digits_text};

/// Places after this many share one step.
const MOST_SINGLE_PLACES: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ElevatorStep {
    /// The flips between every two digits, with the rows of X's digits.
    Table {
        flips: Vec<Vec<usize>>,
        rows: Vec<u8>,
    },
    /// One floor, priced digit by digit.
    Price {
        floor: Floor,
        costs: Vec<usize>,
        within: bool,
    },
    /// The numbers that start with `prefix`, as N does, and have a digit below `limit` next.
    Branch {
        prefix: String,
        lit: Vec<u8>,
        limit: u8,
        spent: usize,
        added: String,
        total: String,
    },
    /// All later places at once.
    Branches {
        lit: Vec<u8>,
        places: usize,
        added: String,
        total: String,
    },
    /// N itself.
    Top {
        floor: Floor,
        within: bool,
        total: String,
    },
    /// X is taken out of the count, and so is floor 0 if it was in.
    Exclude {
        zero: bool,
        total: String,
    },
    /// The table's size against the number of floors.
    Effort {
        entries: usize,
        floors: String,
    },
    Answer {
        count: String,
    },
}

impl Elevator {
    #[deprecated(note = "the page shows other steps now; these keep their results, but are not developed")]
    pub fn steps(&self) -> Vec<ElevatorStep> {
        let (mut by_place, mut later) = (vec![BigUint::ZERO; self.width()], BigUint::ZERO);
        let mut note = |place: usize, so_far: &[BigUint]| {
            by_place[place] = count::total(so_far) - &later;
            later += &by_place[place];
        };
        let count = self.count_by_place(&mut note).count;

        let example =
            self.next_reachable(&self.shown).or_else(|| self.next_reachable(&vec![0; self.width()]));
        let example = example.as_deref().unwrap_or(&self.top);
        let mut steps = vec![
            ElevatorStep::Table {
                flips: (0..10).map(|from| (0..10).map(|to| flips_between(from, to)).collect()).collect(),
                rows: (0..10).filter(|digit| self.shown.contains(digit)).collect(),
            },
            ElevatorStep::Price {
                floor: self.floor(example),
                costs: self.shown.iter().zip(example).map(|(&from, &to)| flips_between(from, to)).collect(),
                within: self.cost(example) <= self.budget(),
            },
        ];

        let mut total = BigUint::ZERO;
        let first_merged = (self.leading_zeros() + MOST_SINGLE_PLACES).min(self.width());
        for (place, added) in by_place.iter().enumerate().take(first_merged).skip(self.leading_zeros()) {
            total += added;
            let prefix = &self.top[..place];
            steps.push(ElevatorStep::Branch {
                prefix: digits_text(prefix),
                lit: segments(prefix),
                limit: self.top[place],
                spent: self.cost(prefix),
                added: added.decimal(),
                total: total.decimal(),
            });
        }
        if first_merged < self.width() {
            let added = by_place[first_merged..].iter().fold(BigUint::ZERO, |sum, added| sum + added);
            total += &added;
            let (lit, places) = (segments(&self.top[..first_merged]), self.width() - first_merged);
            steps.push(ElevatorStep::Branches {
                lit,
                places,
                added: added.decimal(),
                total: total.decimal(),
            });
        }

        let within = self.cost(&self.top) <= self.budget();
        total += u32::from(within);
        steps.push(ElevatorStep::Top { floor: self.floor(&self.top), within, total: total.decimal() });
        let zero = self.cost_of_zero() <= self.budget();
        total -= 1 + u32::from(zero);
        steps.extend([
            ElevatorStep::Exclude { zero, total: total.decimal() },
            ElevatorStep::Effort {
                entries: self.width() * (self.budget() + 1),
                floors: self.floors().decimal(),
            },
            ElevatorStep::Answer { count: count.decimal() },
        ]);
        steps
    }
}
