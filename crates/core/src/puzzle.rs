//! The list of puzzles, and what each of them must be able to do.

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use crate::clocks::{self, Clocks};
use crate::digits::{self, Digits};
use crate::elevator::{self, Elevator};
use crate::error::{Problem, Result};
use crate::number::Decimal;
use crate::remote::{self, Remote};
use crate::setup::Setup;
use crate::text::{Format, parse};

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

pub(crate) trait Rules {
    fn answer(&self, allowance: &mut Allowance) -> Result<Option<BigUint>>;
    fn setup(&self) -> Setup;
    fn within_judge_limits(&self) -> bool;
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Elevator, Self::Remote, Self::Digits, Self::Clocks];

    pub(crate) fn format(self) -> &'static Format {
        match self {
            Self::Elevator => &elevator::FORMAT,
            Self::Remote => &remote::FORMAT,
            Self::Digits => &digits::FORMAT,
            Self::Clocks => &clocks::FORMAT,
        }
    }
}

impl Puzzle {
    fn rules(&self) -> &dyn Rules {
        match self {
            Self::Elevator(puzzle) => puzzle,
            Self::Remote(puzzle) => puzzle,
            Self::Digits(puzzle) => puzzle,
            Self::Clocks(puzzle) => puzzle,
        }
    }

    /// The line that the judge expects: `-1` where there is no solution.
    pub fn answer(&self, allowance: &mut Allowance) -> Result<String> {
        Ok(self.rules().answer(allowance)?.map_or("-1".into(), |answer| answer.decimal()))
    }

    /// The canonical form, which links and snippets carry.
    pub fn setup(&self) -> Setup {
        self.rules().setup()
    }

    /// Whether the original problem allows this input.
    pub fn within_judge_limits(&self) -> bool {
        self.rules().within_judge_limits()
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

/// Answers every case in `text`, one line a case.
pub fn judge(kind: Kind, text: &str, variant: &Variant) -> Result<String> {
    let mut allowance = Allowance::default();
    let answers = parse(kind, text, variant)?
        .into_iter()
        .map(|case| case.puzzle.answer(&mut allowance).map_err(|error| error.or_on(case.line)));
    Ok(answers.collect::<Result<Vec<_>>>()?.join("\n"))
}
