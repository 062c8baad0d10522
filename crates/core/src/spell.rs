//! The nearest numbers below and above a target that a supply of digits can spell.
//!
//! A nearest number of the target's length copies the target for as long as it can, breaks away
//! by as little as it can, and fills the rest to lean back towards the target. Backing up to find
//! the break visits each place once, so the whole search is linear in the target's length.

use num_bigint::BigUint;
use serde::Serialize;

use crate::number::{digits_text, from_digits};

/// How many of each digit may be used.
pub type Supply = [usize; 10];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Side {
    Below,
    Above,
}

/// A spelt number, and how it relates to the target.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Spelling {
    pub digits: Vec<u8>,
    /// The leading digits that it shares with the target, if it has the target's length.
    pub shared: Option<usize>,
}

/// One step of building a [`Spelling`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct SpellStep {
    pub action: SpellAction,
    /// Absent for what both sides share.
    pub side: Option<Side>,
    /// The digits that stand after this step.
    pub digits: String,
    /// The first place that this step changed.
    pub place: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum SpellAction {
    /// The whole target can be spelt.
    Exact,
    /// Copy the target until the supply runs out.
    Copy,
    /// No digit can break away there, so give back some of the copy.
    BackUp,
    Break,
    Fill,
    /// No number of the target's length lies on this side.
    OtherLength,
    Impossible,
}

impl Spelling {
    pub fn value(&self) -> BigUint {
        from_digits(&self.digits)
    }
}

/// Both neighbours of a target; each is the target itself if that can be spelt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Neighbours {
    pub below: Option<Spelling>,
    pub above: Option<Spelling>,
    /// The longest start of the target that the supply can spell.
    copied: Vec<u8>,
}

impl Neighbours {
    /// `target` is decimal digits without leading zeros.
    pub(crate) fn of(target: &[u8], supply: Supply) -> Self {
        let mut left = supply;
        let copied: Vec<u8> = target.iter().copied().take_while(|&digit| take(&mut left, digit)).collect();
        let nearest = |side| {
            let same_length = same_length(target, copied.len(), left, side);
            same_length.or_else(|| {
                Some(Spelling { digits: other_length(target.len(), supply, side)?, shared: None })
            })
        };
        Self { below: nearest(Side::Below), above: nearest(Side::Above), copied }
    }

    /// The search as at most seven steps, whatever the target's length.
    pub(crate) fn steps(&self) -> Vec<SpellStep> {
        let step = |action, side, digits: &[u8], place| SpellStep {
            action,
            side,
            digits: digits_text(digits),
            place,
        };
        if self.below.is_some() && self.below == self.above {
            return vec![step(SpellAction::Exact, None, &self.copied, 0)];
        }
        let mut steps = vec![step(SpellAction::Copy, None, &self.copied, 0)];
        for (side, spelling) in [(Some(Side::Below), &self.below), (Some(Side::Above), &self.above)] {
            match spelling {
                None => steps.push(step(SpellAction::Impossible, side, &[], 0)),
                Some(Spelling { digits, shared: None }) => {
                    if !self.copied.is_empty() {
                        steps.push(step(SpellAction::BackUp, side, &[], 0));
                    }
                    steps.push(step(SpellAction::OtherLength, side, digits, 0))
                }
                &Some(Spelling { ref digits, shared: Some(shared) }) => {
                    if shared < self.copied.len() {
                        steps.push(step(SpellAction::BackUp, side, &digits[..shared], shared));
                    }
                    steps.push(step(SpellAction::Break, side, &digits[..=shared], shared));
                    if shared + 1 < digits.len() {
                        steps.push(step(SpellAction::Fill, side, digits, shared + 1));
                    }
                }
            }
        }
        steps
    }
}

/// `left` is the supply after the first `copied` digits of the target.
fn same_length(target: &[u8], copied: usize, mut left: Supply, side: Side) -> Option<Spelling> {
    if copied == target.len() {
        return Some(Spelling { digits: target.to_vec(), shared: Some(copied) });
    }
    for place in (0..=copied).rev() {
        if place < copied {
            left[usize::from(target[place])] += 1;
        }
        let lowest = u8::from(place == 0 && target.len() > 1);
        let in_supply = |&digit: &u8| left[usize::from(digit)] > 0;
        let digit = match side {
            Side::Below => (lowest..target[place]).rev().find(in_supply),
            Side::Above => (target[place] + 1..10).find(in_supply),
        };
        if let Some(digit) = digit {
            take(&mut left, digit);
            let digits = fill([&target[..place], &[digit]].concat(), target.len(), left, side);
            // Every break needs the same number of digits, so if this one runs out, all do.
            return (digits.len() == target.len()).then_some(Spelling { digits, shared: Some(place) });
        }
    }
    None
}

fn other_length(length: usize, mut supply: Supply, side: Side) -> Option<Vec<u8>> {
    match side {
        Side::Below => {
            let largest = fill(Vec::new(), length - 1, supply, side);
            Some(if *largest.first()? == 0 { vec![0] } else { largest })
        }
        Side::Above => {
            let lead = (1..10).find(|&digit| take(&mut supply, digit))?;
            Some(fill(vec![lead], length + 1, supply, side)).filter(|digits| digits.len() > length)
        }
    }
}

/// Extends `digits` towards `length`: largest first below the target, smallest first above it.
pub(crate) fn fill(mut digits: Vec<u8>, length: usize, supply: Supply, side: Side) -> Vec<u8> {
    for rank in 0..10 {
        let digit = if side == Side::Below { 9 - rank } else { rank };
        let count = supply[usize::from(digit)].min(length - digits.len());
        digits.resize(digits.len() + count, digit);
    }
    digits
}

pub(crate) fn take(supply: &mut Supply, digit: u8) -> bool {
    let count = &mut supply[usize::from(digit)];
    count.checked_sub(1).map(|rest| *count = rest).is_some()
}
