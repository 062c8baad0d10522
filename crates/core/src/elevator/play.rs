//! Flipping segments by hand.

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use super::{Elevator, SEGMENTS};
use crate::error::{Field, Result};
use crate::normalise::typed_number;
use crate::number::{Decimal, from_digits, natural};
use crate::play::{Hint, Move, Playable};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct ElevatorView {
    pub settings: ElevatorEdit,
    /// The lit segments of each digit, as set and as played.
    pub original: Vec<u8>,
    pub lit: Vec<u8>,
    pub flipped: usize,
    /// Negative once the limit is passed.
    pub flips_left: i64,
    pub shown: Shown,
    /// The number on the display, if it is one.
    pub number: Option<String>,
    /// How many different reachable floors the display has shown so far.
    pub found: usize,
    #[serde(skip)]
    pub hint: Hint,
}

/// What the display shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Shown {
    Current,
    Reachable,
    TooManyFlips,
    NoSuchFloor,
    NoNumber,
}

/// N, K, P and X.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ElevatorEdit {
    pub floors: String,
    pub width: String,
    pub flips: String,
    pub current: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FloorPage {
    pub floors: Vec<Floor>,
    pub has_more: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Floor {
    pub number: String,
    pub lit: Vec<u8>,
    pub flips: usize,
}

pub(super) fn segments(digits: &[u8]) -> Vec<u8> {
    digits.iter().map(|&digit| SEGMENTS[usize::from(digit)]).collect()
}

fn digits_shown(lit: &[u8]) -> Option<Vec<u8>> {
    lit.iter().map(|lit| (0..10).find(|&digit| SEGMENTS[usize::from(digit)] == *lit)).collect()
}

/// The moves that turn one display into another.
pub(super) fn moves_between<'a>(from: &'a [u8], to: &'a [u8]) -> impl Iterator<Item = Move> + 'a {
    let differs = |&segment: &usize| (from[segment / 7] ^ to[segment / 7]) >> (segment % 7) & 1 == 1;
    (0..7 * from.len().min(to.len())).filter(differs).map(|segment| segment as Move)
}

impl Elevator {
    /// Reachable floors as displays; `skip` is decimal text.
    pub fn floor_page(&self, skip: &str, limit: usize) -> Result<FloorPage> {
        let skip: BigUint = natural(skip, Field::Floors)?;
        let floors = self.reachable_digits(&skip, limit.saturating_add(1));
        Ok(FloorPage {
            has_more: floors.len() > limit,
            floors: floors.iter().take(limit).map(|digits| self.floor(digits)).collect(),
        })
    }

    pub(super) fn floor(&self, digits: &[u8]) -> Floor {
        Floor { number: from_digits(digits).decimal(), lit: segments(digits), flips: self.cost(digits) }
    }

    pub(super) fn classify(&self, digits: Option<&[u8]>) -> Shown {
        match digits {
            None => Shown::NoNumber,
            Some(digits) if digits == self.shown => Shown::Current,
            Some(digits) if digits > &self.top[..] || digits.iter().all(|&digit| digit == 0) => {
                Shown::NoSuchFloor
            }
            Some(digits) if self.cost(digits) > self.budget() => Shown::TooManyFlips,
            Some(_) => Shown::Reachable,
        }
    }

    /// The lit segments after the flips, and the floors found on the way, in order of height. The flips of
    /// one group happen at once, so only the floor that it ends on is found.
    pub(super) fn flip(&self, groups: &mut dyn Iterator<Item = &[Move]>) -> (Vec<u8>, Vec<Vec<u8>>) {
        let mut lit = segments(&self.shown);
        let mut found: Vec<Vec<u8>> = Vec::new();
        for group in groups {
            for &segment in group {
                if let Some(digit) = lit.get_mut(segment as usize / 7) {
                    *digit ^= 1 << (segment % 7);
                }
            }
            if let Some(digits) =
                digits_shown(&lit).filter(|digits| self.classify(Some(digits)) == Shown::Reachable)
                && let Err(place) = found.binary_search(&digits)
            {
                found.insert(place, digits);
            }
        }
        (lit, found)
    }

    pub(super) fn view_after(&self, groups: &mut dyn Iterator<Item = &[Move]>) -> ElevatorView {
        let original = segments(&self.shown);
        let (lit, found) = self.flip(groups);
        let mut floors = std::iter::successors(self.next_reachable(&vec![0; self.width()]), |floor| {
            self.next_reachable(floor)
        });
        let goal = floors.find(|floor| found.binary_search(floor).is_err());
        // Taking flips back before making new ones keeps the way within the limit.
        let is_new = |&segment: &Move| {
            (lit[segment as usize / 7] ^ original[segment as usize / 7]) >> (segment % 7) & 1 == 0
        };
        let next = goal.and_then(|floor| moves_between(&lit, &segments(&floor)).min_by_key(is_new));
        let digits = digits_shown(&lit);
        let flipped = moves_between(&original, &lit).count();
        ElevatorView {
            settings: ElevatorEdit {
                floors: self.floors().decimal(),
                width: self.width().to_string(),
                flips: self.flips.to_string(),
                current: self.current().decimal(),
            },
            shown: self.classify(digits.as_deref()),
            number: digits.map(|digits| from_digits(&digits).decimal()),
            flips_left: self.flips as i64 - flipped as i64,
            found: found.len(),
            hint: next.map_or(Hint::Done, |next| Hint::Play { next }),
            original,
            lit,
            flipped,
        }
    }
}

/// A move flips a segment: seven times the digit's place from the left, plus the segment's bit.
impl Playable for Elevator {
    type View = ElevatorView;
    type Edit = ElevatorEdit;

    fn view(&self, moves: &[Move]) -> ElevatorView {
        self.view_after(&mut moves.chunks(1))
    }

    fn edit(&self, edit: ElevatorEdit) -> Result<Self> {
        let texts = [&edit.floors, &edit.width, &edit.flips, &edit.current].map(|text| typed_number(text));
        Self::from_texts(texts.each_ref().map(String::as_str))
    }
}
