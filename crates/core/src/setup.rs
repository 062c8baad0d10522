//! A puzzle as the text of an element's attributes or a link's parameters.

use serde::{Deserialize, Serialize};

use crate::error::{Field, Problem, Result, excerpt};
use crate::normalise::typed_number;
use crate::number::{natural, size};
use crate::puzzle::{Kind, Variant};

/// A puzzle as text. [`Puzzle::setup`](crate::Puzzle::setup) writes the canonical form, which leaves defaults out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Setup {
    pub puzzle: Kind,
    /// The first case in this text; the sample if absent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub input: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<String>,
    /// One character a tile, as in `0112`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tiles: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub positions: Option<String>,
}

impl Setup {
    pub fn new(puzzle: Kind, input: String) -> Self {
        Self { puzzle, input: Some(input), start: None, tiles: None, positions: None }
    }

    pub fn variant(&self) -> Result<Variant> {
        let start = |text| natural(&typed_number(text), Field::Start);
        let positions = |text| size(&typed_number(text), Field::Positions);
        Ok(Variant {
            start: self.start.as_deref().map(start).transpose()?,
            tiles: self.tiles.as_deref().map(count_tiles).transpose()?,
            positions: self.positions.as_deref().map(positions).transpose()?,
        })
    }
}

pub(crate) fn count_tiles(text: &str) -> Result<[usize; 10]> {
    let mut counts = [0; 10];
    for tile in text.chars().filter(|&c| !c.is_whitespace() && c != ',') {
        let not_digits = || Problem::NotWhole { field: Field::Tiles, text: excerpt(text) };
        counts[tile.to_digit(10).ok_or_else(not_digits)? as usize] += 1;
    }
    Ok(counts)
}
