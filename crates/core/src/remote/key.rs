//! The twelve keys.

use std::str::FromStr;

use crate::error::{Error, Problem, excerpt};

const SYMBOLS: &[u8; Key::COUNT] = b"0123456789+-";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(pub(super) u8);

impl Key {
    pub const COUNT: usize = 12;
    pub const PLUS: Self = Self(10);
    pub const MINUS: Self = Self(11);
    pub const ALL: [Self; Self::COUNT] = [
        Self(0),
        Self(1),
        Self(2),
        Self(3),
        Self(4),
        Self(5),
        Self(6),
        Self(7),
        Self(8),
        Self(9),
        Self::PLUS,
        Self::MINUS,
    ];

    pub fn digit(digit: u8) -> Option<Self> {
        (digit < 10).then_some(Self(digit))
    }

    pub fn as_digit(self) -> Option<u8> {
        (self.0 < 10).then_some(self.0)
    }

    pub fn symbol(self) -> char {
        SYMBOLS[self.index()].into()
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

impl FromStr for Key {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let key = Self::ALL.into_iter().find(|key| text.as_bytes() == [SYMBOLS[key.index()]]);
        key.ok_or_else(|| Problem::NotAKey { text: excerpt(text) }.into())
    }
}
