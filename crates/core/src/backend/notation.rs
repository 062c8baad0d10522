//! The text of the `moves` and `mark` attributes.

use serde::Serialize;

use super::Backend;
use crate::error::excerpt;
use crate::puzzle::{Puzzle, each_puzzle};

pub const MAX_MOVES: usize = 10_000;
pub const MAX_MARKS: usize = 200;

/// Why an attribute does not fit its puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Misfit {
    NoSuchMove { text: String },
    NoSuchPlace { text: String },
    NoSuchStep { text: String },
    TooManyMoves { max: usize },
    TooManyMarks { max: usize },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Moves {
    pub list: Vec<String>,
    /// As links and snippets write them.
    pub text: String,
}

/// A highlighted place, or an arrow from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Mark {
    pub from: String,
    pub to: Option<String>,
}

impl Misfit {
    pub fn no_such_step(name: &str) -> Self {
        Self::NoSuchStep { text: excerpt(name) }
    }
}

impl Puzzle {
    #[doc(hidden)]
    pub fn read_moves(&self, text: &str) -> Result<Moves, Misfit> {
        each_puzzle!(self, puzzle => read_moves(puzzle, &text.to_ascii_lowercase()))
    }

    #[doc(hidden)]
    pub fn read_marks(&self, text: &str) -> Result<Vec<Mark>, Misfit> {
        let text = text.to_ascii_lowercase();
        // Spaces may stand around an arrow.
        let text = text.split('>').map(str::trim).collect::<Vec<_>>().join(">");
        if text.split_ascii_whitespace().nth(MAX_MARKS).is_some() {
            return Err(Misfit::TooManyMarks { max: MAX_MARKS });
        }
        let exists = |place: &str| each_puzzle!(self, puzzle => puzzle.has_place(place));
        let mark = |word: &str| {
            let (from, to) = word.split_once('>').map_or((word, None), |(from, to)| (from, Some(to)));
            if exists(from) && to.is_none_or(|to| to != from && exists(to)) {
                Ok(Mark { from: from.into(), to: to.map(Into::into) })
            } else {
                Err(Misfit::NoSuchPlace { text: excerpt(word) })
            }
        };
        text.split_ascii_whitespace().map(mark).collect()
    }

    #[doc(hidden)]
    pub fn choose(&self, step: &str, place: &str) -> Option<String> {
        each_puzzle!(self, puzzle => Backend::choose(puzzle, step, place))
    }
}

fn read_moves<P: Backend>(puzzle: &P, text: &str) -> Result<Moves, Misfit> {
    let list = puzzle.split_moves(text).map_err(|word| Misfit::NoSuchMove { text: excerpt(word) })?;
    if list.len() > MAX_MOVES {
        return Err(Misfit::TooManyMoves { max: MAX_MOVES });
    }
    Ok(Moves { text: list.join(P::BETWEEN_MOVES), list: list.into_iter().map(Into::into).collect() })
}

/// Each character of `text` but the white space.
pub(crate) fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true).filter(|character| !character.trim().is_empty())
}

/// The index of the thing that `text` counts from 1, among `count` of them.
pub(crate) fn ordinal(text: &str, count: usize) -> Option<usize> {
    let is_plain = text.starts_with(|first| matches!(first, '1'..='9'));
    text.parse::<usize>().ok().filter(|&number| is_plain && number <= count).map(|number| number - 1)
}
