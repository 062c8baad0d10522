//! The list of puzzles. Each implements [`Backend`], and only this file names them all.

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use crate::backend::Backend;
use crate::clocks::Clocks;
use crate::digits::Digits;
use crate::elevator::Elevator;
use crate::error::{Problem, Result};
use crate::number::Decimal;
use crate::remote::Remote;
use crate::setup::Setup;

/// The longest text that is read, in UTF-8.
pub const MAX_TEXT_BYTES: usize = 2 << 20;

/// A puzzle's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Elevator,
    Remote,
    Digits,
    Clocks,
}

/// One valid input of any puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Elevator(Elevator),
    Remote(Remote),
    Digits(Digits),
    Clocks(Clocks),
}

/// What the judge's text cannot say. Each puzzle reads its own field and ignores the others.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Variant {
    /// The remote's first channel; 100 if absent.
    pub start: Option<BigUint>,
    /// How many tiles there are of each digit; one each if absent.
    pub tiles: Option<[usize; 10]>,
    /// The positions of a clock hand; 4 if absent.
    pub positions: Option<usize>,
}

/// Evaluates `$body` with `$it` as whichever puzzle `$puzzle` holds.
macro_rules! each_puzzle {
    ($puzzle:expr, $it:ident => $body:expr) => {
        match $puzzle {
            $crate::Puzzle::Elevator($it) => $body,
            $crate::Puzzle::Remote($it) => $body,
            $crate::Puzzle::Digits($it) => $body,
            $crate::Puzzle::Clocks($it) => $body,
        }
    };
}
pub(crate) use each_puzzle;

/// Evaluates `$body` with `$P` as the type of the puzzle that `$kind` names.
macro_rules! each_kind {
    ($kind:expr, $P:ident => $body:expr) => {
        each_kind!($kind, $P => $body; elevator::Elevator, remote::Remote, digits::Digits, clocks::Clocks)
    };
    ($kind:expr, $P:ident => $body:expr; $($module:ident::$Name:ident),*) => {
        match $kind {
            $($crate::Kind::$Name => {
                type $P = $crate::$module::$Name;
                $body
            })*
        }
    };
}
#[cfg(feature = "cases")]
pub(crate) use each_kind;

impl Kind {
    pub(crate) fn sample(self) -> &'static str {
        each_kind!(self, P => P::SAMPLE)
    }

    /// Reads the canonical form, and nothing else. Stored links depend only on this.
    pub(crate) fn read_canonical(self, input: &str, variant: &Variant) -> Option<Puzzle> {
        if input.len() > MAX_TEXT_BYTES {
            return None;
        }
        let puzzle = each_kind!(self, P => P::WRAP(P::from_canonical(input, variant)?));
        (puzzle.setup().input.as_deref() == Some(input)).then_some(puzzle)
    }
}

impl Puzzle {
    /// The line that the judge expects: `-1` where there is no solution.
    pub fn answer(&self, allowance: &mut Allowance) -> Result<String> {
        Ok(each_puzzle!(self, it => it.answer(allowance))?.map_or("-1".into(), |answer| answer.decimal()))
    }

    /// The canonical form, which links and snippets carry.
    pub fn setup(&self) -> Setup {
        each_puzzle!(self, it => it.setup())
    }

    /// Whether the original problem allows this input.
    pub fn within_judge_limits(&self) -> bool {
        each_puzzle!(self, it => it.within_judge_limits())
    }
}

/// The work that one call may do, however many cases its text holds.
///
/// A unit is about one vector instruction. Counting work, not time, keeps results repeatable.
#[derive(Debug)]
pub struct Allowance {
    pub(crate) left: u64,
}

impl Default for Allowance {
    fn default() -> Self {
        Self { left: 1 << 33 }
    }
}

impl Allowance {
    /// Work that has begun is finished, so only an allowance that is already empty refuses.
    pub(crate) fn spend(&mut self, work: u64) -> Result<()> {
        if self.left == 0 {
            return Err(Problem::TooMuchWork.into());
        }
        // The limit on a text's length already bounds the work of small cases.
        self.left = self.left.saturating_sub(work.saturating_sub(1 << 20));
        Ok(())
    }
}
