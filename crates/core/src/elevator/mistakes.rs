//! What programs print that make a known mistake about the elevator.

use super::{Elevator, SEGMENTS};
use crate::backend::{Mistakes, Output};
use crate::cases::Mistake;

/// The digits as some clocks draw them: the 6 without its top, and the 9 without its bottom.
pub(super) const NO_TAILS: [u8; 10] = {
    let mut segments = SEGMENTS;
    segments[6] ^= 1;
    segments[9] ^= 1 << 3;
    segments
};

impl Mistakes for Elevator {
    const WITNESSES: &[(Mistake, &[&str])] = &[
        (Mistake::CountsCurrentFloor, &["9 1 2 5", "9876 4 9 2345", "6789 5 11 1067"]),
        (Mistake::CountsFloorZero, &["9 1 2 5", "9876 4 9 2345", "6789 5 11 1087"]),
        (Mistake::NoZeroPadding, &["9 1 2 5", "9876 4 9 345", "6789 5 11 1067"]),
        (Mistake::SixWithoutTail, &["9876 4 9 2345", "6789 5 11 1067", "989 3 6 689"]),
        (Mistake::NineWithoutTail, &["9876 4 9 2345", "6789 5 11 1097", "989 3 6 689"]),
        (Mistake::FourSegmentSeven, &["9876 4 9 2345", "6789 5 11 1067", "989 3 6 789"]),
    ];

    fn predict(&self, mistake: Mistake) -> Vec<Output> {
        let right = || self.count_with(SEGMENTS);
        let redrawn = |digit: usize, segment: u8| {
            let mut segments = SEGMENTS;
            segments[digit] ^= 1 << segment;
            self.count_with(segments)
        };
        let counts = match mistake {
            Mistake::CountsCurrentFloor => vec![right() + 1],
            Mistake::CountsFloorZero => vec![right() + u64::from(self.cost_of_zero() <= self.budget())],
            Mistake::NoZeroPadding => UNPADDED.iter().flat_map(|&way| self.count_unpadded(way)).collect(),
            // Who draws the 6 so mostly draws the 9 to match.
            Mistake::SixWithoutTail => vec![redrawn(6, 0), self.count_with(NO_TAILS)],
            Mistake::NineWithoutTail => vec![redrawn(9, 3)],
            Mistake::FourSegmentSeven => vec![redrawn(7, 5)],
            _ => Vec::new(),
        };
        counts.into_iter().map(Output::Number).collect()
    }
}

/// How a program compares a floor with X when their lengths differ.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Unpadded {
    /// From the right, until either runs out of digits.
    ShorterOnly,
    FloorOnly,
    CurrentOnly,
    /// From the left, until either runs out of digits.
    FromTheLeft,
    /// A missing digit has no lit segment.
    Dark,
    Never,
}

const UNPADDED: [Unpadded; 6] = {
    use Unpadded::*;
    [ShorterOnly, FloorOnly, CurrentOnly, FromTheLeft, Dark, Never]
};

/// The flips that each digit costs in one place.
pub(super) type Costs = [usize; 10];

pub(super) fn costs_from(lit: u8, segments: [u8; 10]) -> Costs {
    segments.map(|digit| (digit ^ lit).count_ones() as usize)
}

/// How many strings of digits up to `top` cost at most `budget`.
pub(super) fn count_up_to(top: &[u8], places: &[Costs], budget: usize) -> u64 {
    // By their cost: the starts that are already below `top`. One start still follows it.
    let (mut below, mut following) = (vec![0; budget + 1], 0);
    for (&limit, costs) in top.iter().zip(places) {
        let mut longer = vec![0; budget + 1];
        for (digit, &cost) in (0..).zip(costs) {
            longer.iter_mut().skip(cost).zip(&below).for_each(|(sum, ways)| *sum += ways);
            if digit < limit && following + cost <= budget {
                longer[following + cost] += 1;
            }
        }
        (below, following) = (longer, following + costs[usize::from(limit)]);
    }
    below.iter().sum::<u64>() + u64::from(following <= budget)
}

impl Elevator {
    /// The answer if the digits were drawn as `segments`.
    fn count_with(&self, segments: [u8; 10]) -> u64 {
        let places = Vec::from_iter(
            self.shown.iter().map(|&digit| costs_from(segments[usize::from(digit)], segments)),
        );
        let count = |top: &[u8]| count_up_to(top, &places, self.budget());
        count(&self.top) - count(&vec![0; self.width()]) - 1
    }

    /// The count without X itself, and without every floor that seems to need no flip.
    fn count_unpadded(&self, way: Unpadded) -> [u64; 2] {
        let within = |budget| -> u64 {
            (1..=self.width() - self.leading_zeros())
                .map(|length| self.count_of_length(length, way, budget))
                .sum()
        };
        let all = within(self.budget());
        [all - 1, all - within(0)]
    }

    fn count_of_length(&self, length: usize, way: Unpadded, budget: usize) -> u64 {
        let current = &self.shown[self.shown.iter().take_while(|&&digit| digit == 0).count()..];
        let lit = |digit: &u8| SEGMENTS[usize::from(*digit)];
        // What the floor's digit in a place is compared with, if with anything.
        let opposite = |place: usize| match (way, (place + current.len()).checked_sub(length)) {
            (Unpadded::FromTheLeft, _) => current.get(place).map(lit),
            (_, Some(at)) => Some(lit(&current[at])),
            (Unpadded::FloorOnly, None) => Some(SEGMENTS[0]),
            (Unpadded::Dark, None) => Some(0),
            _ => None,
        };
        let mut places = Vec::from_iter(
            (0..length).map(|place| opposite(place).map_or([0; 10], |lit| costs_from(lit, SEGMENTS))),
        );
        // No floor starts with 0.
        places[0][0] = budget + 1;
        let overhang = current[..current.len().saturating_sub(length)].iter().map(lit);
        let spent: u32 = match way {
            Unpadded::Never if length != current.len() => return 0,
            Unpadded::CurrentOnly => overhang.map(|lit| (lit ^ SEGMENTS[0]).count_ones()).sum(),
            Unpadded::Dark => overhang.map(u8::count_ones).sum(),
            _ => 0,
        };
        let highest = &self.top[self.leading_zeros()..];
        let top = if length == highest.len() { highest } else { &vec![9; length] };
        budget.checked_sub(spent as usize).map_or(0, |left| count_up_to(top, &places, left))
    }
}
