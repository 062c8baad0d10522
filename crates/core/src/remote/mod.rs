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

#[cfg(feature = "cases")]
pub(crate) mod cases;
mod key;
mod play;
mod route;
mod steps;

use num_bigint::BigUint;

pub use key::Key;
pub use play::{HOLD, RemoteEdit, RemoteView};
pub use route::Route;
pub use steps::{RemoteStep, RouteKind, RouteView};

use crate::error::{Field, Problem, Result, excerpt};
use crate::number::{self, Decimal, MAX_DIGITS, digits_within, from_digits, natural};
use crate::puzzle::{Allowance, Kind, Puzzle, Rules, Variant};
use crate::setup::Setup;
use crate::text::{Cursor, Format, Layout};

/// The channel that the TV is on in the original problem.
pub const START: u32 = 100;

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

pub(crate) const FORMAT: Format = Format { layout: Layout::Numbers, sample: "5457 3 6 7 8", read };

fn read(cursor: &mut Cursor, variant: &Variant) -> Result<Puzzle> {
    let target = natural(&cursor.number(Field::Target)?, Field::Target)?;
    let count = number::size(&cursor.number(Field::KeyCount)?, Field::KeyCount)?;
    if count > Key::COUNT {
        return Err(Problem::TooManyKeys.into());
    }
    let mut broken = Vec::new();
    for _ in 0..count {
        let text = cursor.token(Field::Key)?.text;
        let key = text.parse()?;
        if broken.contains(&key) {
            return Err(Problem::RepeatedKey { text: excerpt(text) }.into());
        }
        broken.push(key);
    }
    Remote::new(target, &broken, variant.start.clone().unwrap_or(START.into())).map(Puzzle::Remote)
}

impl Rules for Remote {
    fn answer(&self, _: &mut Allowance) -> Result<Option<BigUint>> {
        Ok(self.solve().map(|route| route.presses))
    }

    fn setup(&self) -> Setup {
        let broken = self.broken();
        let mut input = format!("{} {}", self.target().decimal(), broken.len());
        input.extend(broken.iter().flat_map(|key| [' ', key.symbol()]));
        Setup {
            start: (self.start != START.into()).then(|| self.start.decimal()),
            ..Setup::new(Kind::Remote, input)
        }
    }

    fn within_judge_limits(&self) -> bool {
        self.target() <= 500_000_u32.into()
            && self.start == START.into()
            && self.works(Key::PLUS)
            && self.works(Key::MINUS)
    }
}
