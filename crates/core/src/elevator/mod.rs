//! A display of seven-segment digits shows floor X. Which other floors can it be made to show by
//! flipping at most P segments?
//!
//! ```
//! use digits_and_dials::elevator::Elevator;
//!
//! let elevator = Elevator::new(9_u32.into(), 1, 2, 5_u32.into())?;
//! assert_eq!(elevator.solve().count, 4_u32.into());
//! assert_eq!(elevator.reachable(&0_u32.into(), 10), [3_u32, 6, 8, 9].map(Into::into));
//! # Ok::<(), digits_and_dials::Error>(())
//! ```

#[doc(hidden)]
pub mod backend;
#[cfg(feature = "cases")]
mod cases;
#[cfg(feature = "cases")]
#[doc(hidden)]
pub mod clues;
mod count;
mod explain;
#[cfg(feature = "cases")]
mod mistakes;
mod play;
#[cfg(feature = "cases")]
mod practice;
#[cfg(feature = "cases")]
mod questions;
mod row;
mod step_view;
mod table;

use num_bigint::BigUint;

pub use count::Count;
#[doc(hidden)]
pub use play::{FloorPage, Shown};

use crate::error::{Field, Problem, Result};
use crate::number::{self, check_range, digits_within, from_digits};

const MAX_WIDTH: usize = 200;
/// Larger limits are cut to this one, the last integer that JavaScript holds exactly.
const MAX_FLIPS: u64 = (1 << 53) - 1;

/// The lit segments of 0 to 9: bit 0 is the top one, then clockwise, and bit 6 the middle.
const SEGMENTS: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];

/// The flips that turn one digit into another.
fn flips_between(from: u8, to: u8) -> usize {
    (SEGMENTS[usize::from(from)] ^ SEGMENTS[usize::from(to)]).count_ones() as usize
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Elevator {
    /// N and X as digits, padded to the display's width.
    top: Vec<u8>,
    shown: Vec<u8>,
    flips: u64,
}

impl Elevator {
    /// Takes N, K, P and X.
    pub fn new(floors: BigUint, width: usize, flips: u64, current: BigUint) -> Result<Self> {
        check_range(width, 1..=MAX_WIDTH, Field::Width)?;
        let padded = |number: &BigUint, field| {
            let digits = digits_within(number, field, MAX_WIDTH)?;
            check_range(usize::from(digits[0]), 1..=9, field)?;
            Ok::<_, crate::Error>(
                width.checked_sub(digits.len()).map(|zeros| [vec![0; zeros], digits].concat()),
            )
        };
        let top = padded(&floors, Field::Floors)?.ok_or(Problem::FloorsTooWide { width })?;
        let shown =
            padded(&current, Field::Current)?.filter(|shown| *shown <= top).ok_or(Problem::AboveTopFloor)?;
        Ok(Self { top, shown, flips: flips.min(MAX_FLIPS) })
    }

    pub(crate) fn from_texts([floors, width, flips, current]: [&str; 4]) -> Result<Self> {
        Self::new(
            number::natural_within(floors, Field::Floors, MAX_WIDTH)?,
            number::size(width, Field::Width)?,
            number::count(flips, Field::Flips)?,
            number::natural_within(current, Field::Current, MAX_WIDTH)?,
        )
    }

    pub fn floors(&self) -> BigUint {
        from_digits(&self.top)
    }

    pub fn width(&self) -> usize {
        self.top.len()
    }

    pub fn flips(&self) -> u64 {
        self.flips
    }

    pub fn current(&self) -> BigUint {
        from_digits(&self.shown)
    }

    /// The flips that can be of use: no more than there are segments.
    fn budget(&self) -> usize {
        self.flips.min(7 * self.width() as u64) as usize
    }

    /// The flips that make the display show `digits`, or start with them.
    fn cost(&self, digits: &[u8]) -> usize {
        self.shown.iter().zip(digits).map(|(&from, &to)| flips_between(from, to)).sum()
    }
}
