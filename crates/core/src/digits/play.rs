//! Placing tiles by hand.

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use super::Digits;
use crate::error::{Field, Result};
use crate::normalise::typed_number;
use crate::number::{self, Decimal, digits_text, distance, from_digits, natural, to_digits};
use crate::play::{Hint, Move, Playable};
use crate::spell::take;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct DigitsView {
    pub settings: DigitsEdit,
    pub placed: String,
    /// One more than the target has digits, since the answer may be longer.
    pub slots: usize,
    /// Absent while the placed tiles are no number: none, or a leading zero.
    pub attempt: Option<Try>,
    pub below: Option<Neighbour>,
    pub above: Option<Neighbour>,
    /// The target's place on a number line, in thousandths.
    pub target_at: u32,
    #[serde(skip)]
    pub hint: Hint,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Try {
    pub gap: String,
    /// How much further from the target it is than the answer.
    pub excess: String,
    pub is_best: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Neighbour {
    pub number: String,
    pub gap: String,
    pub is_best: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DigitsEdit {
    pub target: String,
    /// The counts of 0 to 9.
    pub tiles: Vec<String>,
}

/// Moves 0 to 9 place that tile in the next slot.
impl Playable for Digits {
    type View = DigitsView;
    type Edit = DigitsEdit;

    fn view(&self, moves: &[Move]) -> DigitsView {
        let slots = self.slots();
        let (mut tray, mut placed) = (self.tiles, Vec::new());
        for &next in moves {
            if next < 10 && placed.len() < slots && take(&mut tray, next as u8) {
                placed.push(next as u8);
            }
        }

        let (target, found) = (self.target(), self.solve());
        let gap = |number: &BigUint| distance(number, &target);
        let is_best = |number: &BigUint| found.nearest.as_ref() == Some(number);
        let neighbour = |number: &BigUint| Neighbour {
            number: number.decimal(),
            gap: gap(number).decimal(),
            is_best: is_best(number),
        };
        let number = matches!(placed[..], [_] | [1..=9, ..]).then(|| from_digits(&placed));
        let attempt = number.as_ref().zip(found.nearest.as_ref()).map(|(number, best)| Try {
            gap: gap(number).decimal(),
            excess: (gap(number) - gap(best)).decimal(),
            is_best: number == best,
        });
        let best = found.nearest.as_ref().map(to_digits).unwrap_or_default();
        DigitsView {
            settings: DigitsEdit {
                target: target.decimal(),
                tiles: self.tiles.iter().map(usize::to_string).collect(),
            },
            placed: digits_text(&placed),
            slots,
            attempt,
            below: found.below.as_ref().map(neighbour),
            above: found.above.as_ref().map(neighbour),
            target_at: match (&found.below, &found.above) {
                (Some(below), Some(above)) => share(&gap(below), &(above - below)),
                (Some(_), None) => 1000,
                (None, _) => 0,
            },
            hint: match best.strip_prefix(&placed[..]) {
                Some(&[next, ..]) => Hint::Play { next: next.into() },
                Some([]) => Hint::Done,
                None => Hint::Undo,
            },
        }
    }

    fn edit(&self, edit: DigitsEdit) -> Result<Self> {
        let mut tiles = self.tiles;
        for (count, text) in tiles.iter_mut().zip(&edit.tiles) {
            *count = number::size(&typed_number(text), Field::Tiles)?;
        }
        Self::new(natural(&typed_number(&edit.target), Field::Target)?, tiles)
    }
}

/// `part` in thousandths of `whole`, for which their leading bits are enough.
fn share(part: &BigUint, whole: &BigUint) -> u32 {
    let leading = |number: &BigUint| u64::try_from(number >> whole.bits().saturating_sub(32)).unwrap_or(0);
    (1000 * leading(part)).checked_div(leading(whole)).unwrap_or(500) as u32
}
