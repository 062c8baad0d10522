//! Which number that a set of digit tiles can spell is nearest to N?
//!
//! ```
//! use digits_and_dials::digits::{Digits, ONE_OF_EACH};
//!
//! let found = Digits::new(333_u32.into(), ONE_OF_EACH)?.solve();
//! assert_eq!(found.nearest, Some(329_u32.into()));
//! assert_eq!(found.above, Some(340_u32.into()));
//! # Ok::<(), digits_and_dials::Error>(())
//! ```

#[doc(hidden)]
pub mod backend;
#[cfg(feature = "cases")]
mod cases;
#[cfg(feature = "cases")]
#[doc(hidden)]
pub mod clues;
#[doc(hidden)]
pub mod explain;
#[cfg(feature = "cases")]
mod mistakes;
mod play;
#[cfg(feature = "cases")]
mod practice;
#[cfg(feature = "cases")]
mod questions;
mod tree;

use num_bigint::BigUint;

use crate::error::{Field, Result};
use crate::number::{MAX_DIGITS, check_range, digits_within, distance, from_digits};
use crate::spell::{Neighbours, Spelling, Supply};

/// The most tiles of one digit.
const MAX_TILES: usize = 1000;
/// The tiles of the original problem.
pub const ONE_OF_EACH: Supply = [1; 10];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Digits {
    target: Vec<u8>,
    tiles: Supply,
}

/// `below ≤ target ≤ above`; `nearest` is the closer of them, and the smaller on a tie.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nearest {
    pub nearest: Option<BigUint>,
    pub below: Option<BigUint>,
    pub above: Option<BigUint>,
}

impl Digits {
    pub fn new(target: BigUint, tiles: Supply) -> Result<Self> {
        tiles.iter().try_for_each(|&count| check_range(count, 0..=MAX_TILES, Field::Tiles))?;
        Ok(Self { target: digits_within(&target, Field::Target, MAX_DIGITS)?, tiles })
    }

    pub fn target(&self) -> BigUint {
        from_digits(&self.target)
    }

    pub fn tiles(&self) -> Supply {
        self.tiles
    }

    pub fn solve(&self) -> Nearest {
        self.nearest_of(&self.neighbours())
    }

    /// One more than the target has digits, since the answer may be longer.
    fn slots(&self) -> usize {
        self.target.len() + 1
    }

    fn neighbours(&self) -> Neighbours {
        Neighbours::of(&self.target, self.tiles)
    }

    fn nearest_of(&self, neighbours: &Neighbours) -> Nearest {
        let target = self.target();
        let [below, above] =
            [&neighbours.below, &neighbours.above].map(|side| side.as_ref().map(Spelling::value));
        let nearest = below.iter().chain(&above).min_by_key(|number| distance(number, &target)).cloned();
        Nearest { nearest, below, above }
    }
}
