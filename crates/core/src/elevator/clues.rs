//! Which floors a wrong count would take in or leave out.
//!
//! A count alone says little, so it is set against the counts under slightly changed rules. A change
//! is told only if it gives the output on every case tried.

use serde::Serialize;

use super::mistakes::{Costs, NO_TAILS, costs_from, count_up_to};
use super::{Elevator, SEGMENTS, flips_between};
use crate::backend::{Clues, Feature, Subject, Tried, holding};
use crate::puzzle::Puzzle;

const MOST_FLOORS: usize = 3;
/// There are hundreds of ways to misdraw or misprice a digit, and one of them fits any single count.
const LEAST_FAILURES_FOR_DIGITS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum RuleChange {
    WithCurrent,
    WithZero,
    WithCurrentAndZero,
    WithoutTop,
    WithoutFirst,
    OneFloorMore,
    NoTop,
    OneFlipFewer,
    OneFlipMore,
    NoTails,
    /// One `segment` of `digit` is the other way round.
    Redrawn {
        digit: u8,
        segment: u8,
    },
    Repriced {
        from: u8,
        to: u8,
        flips: usize,
        truly: usize,
    },
}

/// A number on the display, and the flips that it truly takes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PricedFloor {
    pub floor: u64,
    pub lit: Vec<u8>,
    pub flips: usize,
    pub counts: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ElevatorClue {
    pub current: PricedFloor,
    /// The first few that the change takes in or leaves out, or that lie on the edge.
    pub floors: Vec<PricedFloor>,
    pub is: ElevatorOutput,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ElevatorOutput {
    /// The count after `change`, on all the cases `tried`. So many `rivals` give the same.
    Changed { change: RuleChange, tried: usize, rivals: usize },
    /// More than the floors other than X.
    AboveAll { others: u64 },
    /// Too low, and the dearest floors that count take `flips`; or too high, and the cheapest that do not.
    Edge { flips: usize, budget: u64 },
}

const OF_RULES: [RuleChange; 10] = {
    use RuleChange::*;
    [
        WithCurrent,
        WithZero,
        WithCurrentAndZero,
        WithoutTop,
        OneFlipFewer,
        OneFlipMore,
        WithoutFirst,
        OneFloorMore,
        NoTop,
        NoTails,
    ]
};

fn changes_of_digits() -> impl Iterator<Item = RuleChange> {
    let redrawn = (0..10).flat_map(|digit| (0..7).map(move |segment| RuleChange::Redrawn { digit, segment }));
    let repriced = (0..100).flat_map(|pair| {
        let (from, to) = (pair / 10, pair % 10);
        let truly = flips_between(from, to);
        let prices = [truly.checked_sub(1), Some(truly + 1)].into_iter().flatten();
        prices.map(move |flips| RuleChange::Repriced { from, to, flips, truly })
    });
    redrawn.chain(repriced)
}

/// The numbers from `lowest` to `highest` that cost at most `budget`, but for `skipped`.
struct Counting {
    places: Vec<Costs>,
    lowest: u64,
    highest: u64,
    budget: usize,
    skipped: Option<u64>,
}

fn padded(number: u64, width: usize) -> impl Iterator<Item = u8> {
    (0..width as u32).rev().map(move |place| (number / 10_u64.pow(place) % 10) as u8)
}

impl Counting {
    fn new(elevator: &Elevator, change: Option<RuleChange>) -> Self {
        let [top, current] = [elevator.floors(), elevator.current()].map(|it| it.try_into().unwrap_or(0));
        let widest = 10_u64.pow(elevator.width() as u32) - 1;
        let (mut segments, mut lowest, mut highest) = (SEGMENTS, 1, top);
        let (mut budget, mut skipped) = (elevator.flips as usize, Some(current));
        match change {
            Some(RuleChange::WithCurrent) => skipped = None,
            Some(RuleChange::WithZero) => lowest = 0,
            Some(RuleChange::WithCurrentAndZero) => (skipped, lowest) = (None, 0),
            Some(RuleChange::WithoutTop) => highest = top - 1,
            Some(RuleChange::WithoutFirst) => lowest = 2,
            Some(RuleChange::OneFloorMore) => highest = widest.min(top + 1),
            Some(RuleChange::NoTop) => highest = widest,
            Some(RuleChange::OneFlipFewer) => budget = budget.saturating_sub(1),
            Some(RuleChange::OneFlipMore) => budget += 1,
            Some(RuleChange::NoTails) => segments = NO_TAILS,
            Some(RuleChange::Redrawn { digit, segment }) => segments[usize::from(digit)] ^= 1 << segment,
            Some(RuleChange::Repriced { .. }) | None => {}
        }
        let costs = |&digit: &u8| {
            let mut costs = costs_from(segments[usize::from(digit)], segments);
            match change {
                Some(RuleChange::Repriced { from, to, flips, .. }) if from == digit => {
                    costs[usize::from(to)] = flips
                }
                _ => {}
            }
            costs
        };
        Self { places: elevator.shown.iter().map(costs).collect(), lowest, highest, budget, skipped }
    }

    fn flips(&self, floor: u64) -> usize {
        padded(floor, self.places.len())
            .zip(&self.places)
            .map(|(digit, costs)| costs[usize::from(digit)])
            .sum()
    }

    fn is_within(&self, floor: u64) -> bool {
        (self.lowest..=self.highest).contains(&floor) && self.flips(floor) <= self.budget
    }

    fn counts(&self, floor: u64) -> bool {
        self.skipped != Some(floor) && self.is_within(floor)
    }

    fn count(&self) -> u64 {
        let up_to =
            |top| count_up_to(&Vec::from_iter(padded(top, self.places.len())), &self.places, self.budget);
        let skipped = self.skipped.is_some_and(|floor| self.is_within(floor));
        up_to(self.highest) - self.lowest.checked_sub(1).map_or(0, up_to) - u64::from(skipped)
    }

    fn priced(&self, floor: u64) -> PricedFloor {
        let lit = padded(floor, self.places.len()).map(|digit| SEGMENTS[usize::from(digit)]).collect();
        PricedFloor { floor, lit, flips: self.flips(floor), counts: self.counts(floor) }
    }
}

/// The changes that give every output.
fn fitting_changes(tried: &[Tried]) -> Vec<RuleChange> {
    let fits = |change: &RuleChange| {
        tried.iter().all(|each| match &each.puzzle {
            Puzzle::Elevator(elevator) => each.got == Some(Counting::new(elevator, Some(*change)).count()),
            _ => false,
        })
    };
    let has_enough = tried.iter().filter(|each| each.failed()).count() >= LEAST_FAILURES_FOR_DIGITS;
    OF_RULES.into_iter().chain(changes_of_digits().filter(|_| has_enough)).filter(fits).collect()
}

impl Clues for Elevator {
    fn clue(&self, got: u64, answer: u64, tried: &[Tried]) -> (Subject, String) {
        let right = Counting::new(self, None);
        let (current, top) = (right.skipped.unwrap_or(0), right.highest);
        let changes = fitting_changes(tried);
        let (is, floors) = if let Some(&change) = changes.first() {
            let changed = Counting::new(self, Some(change));
            let differing =
                (0..=top.max(changed.highest)).filter(|&it| changed.counts(it) != right.counts(it));
            let is = ElevatorOutput::Changed { change, tried: tried.len(), rivals: changes.len() - 1 };
            (is, Vec::from_iter(differing.take(MOST_FLOORS)))
        } else if got >= top {
            (ElevatorOutput::AboveAll { others: top - 1 }, Vec::new())
        } else {
            let is_low = got < answer;
            let side = (1..=top).filter(|&floor| floor != current && right.counts(floor) == is_low);
            let prices = side.clone().map(|floor| right.flips(floor));
            let flips = if is_low { prices.max() } else { prices.min() }.unwrap_or(0);
            let floors = side.filter(|&floor| right.flips(floor) == flips).take(MOST_FLOORS).collect();
            (ElevatorOutput::Edge { flips, budget: self.flips }, floors)
        };
        let step = match (changes.first(), floors.first()) {
            (Some(RuleChange::WithCurrent | RuleChange::WithZero | RuleChange::WithCurrentAndZero), _) => {
                "exclude".into()
            }
            (Some(RuleChange::NoTails | RuleChange::Redrawn { .. }), _) => "segments".into(),
            (Some(RuleChange::Repriced { from, to, .. }), _) => format!("pair@{from}{to}"),
            (_, Some(&floor)) if floor <= top => format!("price@{floor}"),
            _ => "loop".into(),
        };
        let floors = floors.into_iter().map(|floor| right.priced(floor)).collect();
        (Subject::Elevator { got, fact: ElevatorClue { current: right.priced(current), floors, is } }, step)
    }

    fn features(&self) -> Vec<Feature> {
        holding([
            (self.shown[0] == 0, Feature::Padded),
            (self.cost_of_zero() <= self.budget(), Feature::ZeroInReach),
            (self.cost(&self.top) <= self.budget(), Feature::TopInReach),
        ])
        .chain(self.shown.iter().map(|&digit| Feature::Shows { digit }))
        .chain((2..=self.width() - self.leading_zeros()).map(|length| Feature::LengthFrom { length }))
        .collect()
    }
}
