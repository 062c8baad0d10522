//! The best route is one of three: only `+` or `-`, or the same after typing the nearest channel
//! below or above the target.

use std::cmp::Ordering;

use num_bigint::{BigInt, BigUint, Sign};

use super::{Key, Remote};
use crate::number::{distance, from_digits};
use crate::spell::{Neighbours, Supply};

/// A way to the target: type a channel, or not, and then step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub presses: BigUint,
    pub typed: Option<BigUint>,
    /// Presses of `+`, or of `-` if negative.
    pub steps: BigInt,
}

impl Remote {
    /// The fewest presses. Among equals, no typing wins, and then the smaller typed channel.
    pub fn solve(&self) -> Option<Route> {
        let routes = self.candidates(&self.neighbours()).map(|typed| self.route(typed?.as_deref()));
        routes.into_iter().flatten().min_by(|a, b| a.presses.cmp(&b.presses))
    }

    pub(super) fn supply(&self) -> Supply {
        self.supply_for(&self.target)
    }

    /// A key that works can be pressed more often than any neighbour of `channel` needs.
    pub(super) fn supply_for(&self, channel: &[u8]) -> Supply {
        std::array::from_fn(|digit| if self.is_broken[digit] { 0 } else { channel.len() + 2 })
    }

    pub(super) fn neighbours(&self) -> Neighbours {
        Neighbours::of(&self.target, self.supply())
    }

    /// What to type on each route, in order of preference; the first route types nothing.
    pub(super) fn candidates(&self, neighbours: &Neighbours) -> [Option<Option<Vec<u8>>>; 3] {
        let below = neighbours
            .below
            .as_ref()
            .map(|below| self.nines_for(&below.digits).unwrap_or(below.digits.clone()));
        [Some(None), below.map(Some), neighbours.above.as_ref().map(|above| Some(above.digits.clone()))]
    }

    /// Typing 999 and pressing `+` takes as long as typing 1000, and the smaller channel wins.
    pub(super) fn nines_for(&self, channel: &[u8]) -> Option<Vec<u8>> {
        let is_power_of_ten =
            matches!(channel, [1, zeros @ ..] if !zeros.is_empty() && zeros.iter().all(|&digit| digit == 0));
        (is_power_of_ten && self.works(Key(9)) && self.works(Key::PLUS)).then(|| vec![9; channel.len() - 1])
    }

    /// `None` if the key that it steps with is broken.
    pub(super) fn route(&self, typed: Option<&[u8]>) -> Option<Route> {
        let channel = typed.map(from_digits);
        let (from, target) = (channel.as_ref().unwrap_or(&self.start), self.target());
        let key = step_key(from, &target);
        let gap = distance(from, &target);
        key.is_none_or(|key| self.works(key)).then(|| Route {
            presses: &gap + typed.map_or(0, <[u8]>::len) as u32,
            steps: BigInt::from_biguint(if key == Some(Key::MINUS) { Sign::Minus } else { Sign::Plus }, gap),
            typed: channel,
        })
    }
}

/// The key that steps from one channel towards another.
pub(super) fn step_key(from: &BigUint, to: &BigUint) -> Option<Key> {
    match from.cmp(to) {
        Ordering::Less => Some(Key::PLUS),
        Ordering::Equal => None,
        Ordering::Greater => Some(Key::MINUS),
    }
}
