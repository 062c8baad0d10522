//! The trait that every puzzle implements, and the data that the interface gets from it.
//!
//! This is not a public API: it changes whenever the interface does. Moves, places and steps are passed
//! by the names that authors write, so the interface does not need to know how they are numbered.

#[cfg(feature = "cases")]
mod clues;
#[cfg(feature = "cases")]
mod diagnosis;
mod notation;
#[cfg(feature = "cases")]
mod patterns;
#[cfg(feature = "cases")]
mod practice;
#[cfg(feature = "cases")]
mod questions;
mod spelling;
#[cfg(feature = "cases")]
pub mod spelling_questions;
mod steps;
#[cfg(feature = "cases")]
mod verdict;
mod win;

use num_bigint::BigUint;
use serde::Serialize;
use serde::de::DeserializeOwned;

#[cfg(feature = "cases")]
pub use clues::{Clue, Subject, TextFault, clue};
#[cfg(feature = "cases")]
pub(crate) use clues::{Clues, Tried, length_of};
#[cfg(feature = "cases")]
pub use diagnosis::{Diagnosis, Observation, diagnose};
#[cfg(feature = "cases")]
pub(crate) use diagnosis::{Mistakes, Output};
pub use notation::{Colour, InvalidAttribute, MAX_MARKS, MAX_MOVES, Mark, Moves, Note};
pub(crate) use notation::{characters, ordinal};
#[cfg(feature = "cases")]
pub(crate) use patterns::holding;
#[cfg(feature = "cases")]
pub use patterns::{Feature, Pattern, Shared};
#[cfg(feature = "cases")]
pub use practice::{Difficulty, daily, practice};
#[cfg(feature = "cases")]
pub use questions::{DONE, Question, Questions, Standing};
pub use spelling::SpellProgress;
pub(crate) use spelling::spell_progress;
pub use steps::Explanation;
pub(crate) use steps::StepName;
#[cfg(feature = "cases")]
pub use verdict::{OPENING_CASES, Verdict, verdict};
pub use win::{Attempt, Help, Win};

use crate::error::Result;
use crate::play::{Hint, Move, Playable};
use crate::puzzle::{Allowance, Puzzle, Variant};
use crate::setup::Setup;

pub trait Backend: Playable {
    /// Its variant of [`Puzzle`].
    const WRAP: fn(Self) -> Puzzle;
    /// The original problem's sample, in the canonical form.
    const SAMPLE: &str;
    #[cfg(feature = "cases")]
    const SUITE: crate::cases::Suite<Self>;
    /// What is written between two moves.
    const BETWEEN_MOVES: &str;

    /// What is drawn during play.
    type Drawn: Serialize;
    /// What is drawn and said at one step of the explanation.
    type Step: Serialize;
    /// What a search must find before the puzzle can be explained.
    type Found: DeserializeOwned;

    /// Reads what [`Self::setup`] writes. It need not refuse other spellings: the caller does.
    fn from_canonical(input: &str, variant: &Variant) -> Option<Self>;
    fn setup(&self) -> Setup;
    fn answer(&self, allowance: &mut Allowance) -> Result<Option<BigUint>>;
    fn within_judge_limits(&self) -> bool;

    fn has_place(&self, name: &str) -> bool;
    /// For a place that only a step draws. On the other steps, its marks wait unseen.
    fn has_place_in_steps(&self, _name: &str) -> bool {
        false
    }
    /// The moves in `text`, or the first that cannot be made.
    fn split_moves<'a>(&self, text: &'a str) -> Result<Vec<&'a str>, &'a str>;
    /// The puzzle after moves that [`Self::split_moves`] has accepted.
    fn scene(&self, moves: &[&str]) -> Scene<Self::Drawn>;

    /// The explanation at a named step, or at its first. `None` if this input has no such step.
    fn explain(&self, step: Option<&str>, found: &Self::Found) -> Option<Explanation<Self::Step>>;
    /// The step that the reader reaches by choosing a place during `step`.
    fn choose(&self, _step: &str, _place: &str) -> Option<String> {
        None
    }
}

/// How play stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Scene<Drawn> {
    pub drawn: Drawn,
    /// Whether the reader has reached the puzzle's goal.
    pub finished: bool,
    pub advice: Advice,
}

/// What Hint says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Advice {
    Play {
        place: String,
    },
    Undo,
    Done,
    /// The puzzle has no solution.
    Impossible,
    /// Only a search can tell.
    Unknown,
}

impl Advice {
    pub(crate) fn new(hint: Hint, is_solvable: bool, name: fn(Move) -> String) -> Self {
        match hint {
            _ if !is_solvable => Self::Impossible,
            Hint::Play { next } => Self::Play { place: name(next) },
            Hint::Undo => Self::Undo,
            Hint::Done => Self::Done,
        }
    }
}
