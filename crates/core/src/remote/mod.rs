//! Some keys of a remote are broken. How few presses reach channel N?
//!
//! ```
//! use digits_and_dials::remote::{Key, Remote};
//!
//! let broken = [Key::digit(6), Key::digit(7), Key::digit(8)].map(Option::unwrap);
//! let route = Remote::new(5457_u32.into(), &broken, 100_u32.into())?.solve().unwrap();
//! assert_eq!(route.presses, 6_u32.into());
//! assert_eq!((route.typed, route.steps), (Some(5455_u32.into()), 2.into()));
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
mod key;
mod line;
#[cfg(feature = "cases")]
mod mistakes;
mod play;
#[cfg(feature = "cases")]
mod practice;
#[cfg(feature = "cases")]
mod questions;
mod route;
mod route_view;

use num_bigint::BigUint;

pub use key::Key;
#[doc(hidden)]
pub use play::HOLD;
pub use route::Route;
#[doc(hidden)]
pub use route_view::RouteView;

use crate::error::{Field, Result};
use crate::number::{MAX_DIGITS, digits_within, from_digits};

/// The channel that the TV is on in the original problem.
pub const START: u32 = 100;
/// The largest target in the original problem.
const MAX_TARGET: u32 = 500_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remote {
    target: Vec<u8>,
    is_broken: [bool; Key::COUNT],
    start: BigUint,
}

impl Remote {
    pub fn new(target: BigUint, broken: &[Key], start: BigUint) -> Result<Self> {
        digits_within(&start, Field::Start, MAX_DIGITS)?;
        let target = digits_within(&target, Field::Target, MAX_DIGITS)?;
        Ok(Self { target, is_broken: Key::ALL.map(|key| broken.contains(&key)), start })
    }

    pub fn target(&self) -> BigUint {
        from_digits(&self.target)
    }

    pub fn start(&self) -> &BigUint {
        &self.start
    }

    /// The digits in order, then `+` and `-`.
    pub fn broken(&self) -> Vec<Key> {
        Key::ALL.into_iter().filter(|&key| !self.works(key)).collect()
    }

    fn works(&self, key: Key) -> bool {
        !self.is_broken[key.index()]
    }
}
