//! Questions on building the nearest numbers. Each asks for the choice that the next step makes.

use serde::Serialize;

use super::{Question, SpellProgress, Standing, spell_progress};
use crate::number::{Decimal, digits_text, distance, from_digits};
use crate::spell::{Neighbours, Side, SpellAction, Supply, fill, take};

/// In a longer N, a single place is too narrow to press.
const MOST_PRESSABLE_PLACES: usize = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum SpellAsks {
    /// The last place at which a number can leave N.
    Place,
    /// The digit that leaves N.
    Break,
    /// The digit after that one.
    Fill,
    /// The first digit of a number of another length.
    Lead,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct SpellQuestion {
    pub asks: SpellAsks,
    pub side: Side,
    /// The digits that stand before the one asked for.
    pub kept: String,
    /// How many digits the finished number has.
    pub length: usize,
    pub attempt: Option<SpellAttempt>,
}

/// The reader's choice, finished as well as it can be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SpellAttempt {
    pub outcome: SpellOutcome,
    pub digits: String,
    /// Where the choice stands in `digits`.
    pub place: usize,
    /// From N; empty if the choice leads to no number.
    pub gap: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum SpellOutcome {
    Nearest,
    Further,
    WrongSide,
    Unavailable,
    LeadingZero,
    /// N has the same digit there, so the number has not left N.
    Same,
    /// No digit can leave N at that place.
    Stuck,
}

/// A question, and the step that it stands at.
pub(crate) struct SpellQuiz<'a> {
    pub step: String,
    asks: SpellAsks,
    side: Side,
    place: usize,
    target: &'a [u8],
    supply: Supply,
    nearest: Vec<u8>,
}

impl<'a> SpellQuiz<'a> {
    /// Every question that can be asked, in the order of the steps.
    pub fn all(target: &'a [u8], supply: Supply) -> Vec<Self> {
        let neighbours = Neighbours::of(target, supply);
        let steps = spell_progress(target, supply, &neighbours);
        let between = |(name, open): &(String, SpellProgress), next: &SpellProgress| {
            // A step that ends one side does not show what the other side starts from.
            let side = next.step.side.filter(|&side| open.step.side.is_none_or(|open| open == side))?;
            let (asks, place) = match next.step.action {
                SpellAction::BackUp if target.len() <= MOST_PRESSABLE_PLACES => {
                    (SpellAsks::Place, open.copied.len())
                }
                SpellAction::Break => (SpellAsks::Break, next.step.place),
                SpellAction::Fill => (SpellAsks::Fill, next.step.place),
                SpellAction::OtherLength => (SpellAsks::Lead, 0),
                _ => return None,
            };
            let nearest = if side == Side::Below { &neighbours.below } else { &neighbours.above };
            let nearest = nearest.as_ref()?.digits.clone();
            Some(Self { step: name.clone(), asks, side, place, target, supply, nearest })
        };
        steps.windows(2).filter_map(|pair| between(&pair[0], &pair[1].1)).collect()
    }

    /// `wrap` makes it a question of one puzzle.
    pub fn ask<Fact>(&self, picks: &[&str], wrap: fn(SpellQuestion) -> Fact) -> Question<Fact> {
        let is_place = self.asks == SpellAsks::Place;
        let kept = &if is_place { self.target } else { &self.nearest }[..self.place];
        let places: Vec<String> = if is_place {
            (0..=self.place).map(|place| format!("place{place}")).collect()
        } else {
            (0..10).map(|digit| digits_text(&[digit])).collect()
        };
        let attempt = picked(&places, picks)
            .map(|pick| if is_place { self.leave_at(pick) } else { self.put(kept, pick as u8) });
        let standing = standing(attempt.as_ref().map(|attempt| attempt.outcome == SpellOutcome::Nearest));
        let (asks, side, length) = (self.asks, self.side, self.nearest.len());
        let fact = wrap(SpellQuestion { asks, side, kept: digits_text(kept), length, attempt });
        Question { fact, places, needs_done: false, standing }
    }

    fn leave_at(&self, place: usize) -> SpellAttempt {
        let kept = &self.target[..place];
        let closest_first = (0..10).map(|rank| if self.side == Side::Below { 9 - rank } else { rank });
        closest_first
            .map(|digit| self.put(kept, digit))
            .find(|attempt| matches!(attempt.outcome, SpellOutcome::Nearest | SpellOutcome::Further))
            .unwrap_or_else(|| unfinished(SpellOutcome::Stuck, kept, place))
    }

    fn put(&self, kept: &[u8], digit: u8) -> SpellAttempt {
        let (start, place, length) = ([kept, &[digit]].concat(), kept.len(), self.nearest.len());
        let mut left = self.supply;
        if !start.iter().all(|&digit| take(&mut left, digit)) {
            return unfinished(SpellOutcome::Unavailable, &start, place);
        }
        if start == [0] && length > 1 {
            return unfinished(SpellOutcome::LeadingZero, &start, place);
        }
        if length == self.target.len() && self.target.starts_with(&start) {
            return unfinished(SpellOutcome::Same, &start, place);
        }
        let digits = fill(start, length, left, self.side);
        let (number, target) = (from_digits(&digits), from_digits(self.target));
        let outcome = if digits == self.nearest {
            SpellOutcome::Nearest
        } else if (number < target) == (self.side == Side::Below) {
            SpellOutcome::Further
        } else {
            SpellOutcome::WrongSide
        };
        SpellAttempt {
            outcome,
            digits: digits_text(&digits),
            place,
            gap: distance(&number, &target).decimal(),
        }
    }
}

fn unfinished(outcome: SpellOutcome, digits: &[u8], place: usize) -> SpellAttempt {
    SpellAttempt { outcome, digits: digits_text(digits), place, gap: String::new() }
}

/// Which of `places` was pressed last.
pub(crate) fn picked(places: &[String], picks: &[&str]) -> Option<usize> {
    places.iter().position(|place| Some(&place.as_str()) == picks.last())
}

/// `is_right` is absent until there is an answer.
pub(crate) fn standing(is_right: Option<bool>) -> Standing {
    is_right.map_or(Standing::Open, |is_right| if is_right { Standing::Right } else { Standing::Wrong })
}
