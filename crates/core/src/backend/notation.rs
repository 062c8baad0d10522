//! The text of the `moves`, `mark` and `note` attributes.

use serde::Serialize;

use super::Backend;
use crate::error::excerpt;
use crate::puzzle::{Puzzle, each_puzzle};

pub const MAX_MOVES: usize = 10_000;
pub const MAX_MARKS: usize = 200;
const MAX_NOTES: usize = 100;
/// In characters.
const MAX_NOTE_LENGTH: usize = 20;

/// Why an attribute does not fit its puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum InvalidAttribute {
    NoSuchMove { text: String },
    NoSuchPlace { text: String },
    NoSuchStep { text: String },
    TooManyMoves { max: usize },
    TooManyMarks { max: usize },
    NoSuchColour { text: String },
    NotANote { text: String },
    NoSuchNotePlace { text: String },
    RepeatedNote { text: String },
    NoteTooLong { text: String, max: usize },
    TooManyNotes { max: usize },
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
    pub colour: Colour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Colour {
    Orange,
    Blue,
    Green,
    Red,
}

/// An author's words on a place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Note {
    pub place: String,
    pub text: String,
}

impl Colour {
    fn read(name: &str) -> Result<Self, InvalidAttribute> {
        match name {
            "orange" => Ok(Self::Orange),
            "blue" => Ok(Self::Blue),
            "green" => Ok(Self::Green),
            "red" => Ok(Self::Red),
            _ => Err(InvalidAttribute::NoSuchColour { text: excerpt(name) }),
        }
    }
}

impl InvalidAttribute {
    pub fn no_such_step(name: &str) -> Self {
        Self::NoSuchStep { text: excerpt(name) }
    }
}

impl Puzzle {
    #[doc(hidden)]
    pub fn read_moves(&self, text: &str) -> Result<Moves, InvalidAttribute> {
        each_puzzle!(self, puzzle => read_moves(puzzle, &text.to_ascii_lowercase()))
    }

    fn has_place(&self, name: &str, has_steps: bool) -> bool {
        each_puzzle!(self, puzzle => puzzle.has_place(name) || (has_steps && puzzle.has_place_in_steps(name)))
    }

    #[doc(hidden)]
    pub fn read_marks(&self, text: &str, has_steps: bool) -> Result<Vec<Mark>, InvalidAttribute> {
        let text = text.to_ascii_lowercase();
        // Spaces may stand around an arrow.
        let text = text.split('>').map(str::trim).collect::<Vec<_>>().join(">");
        if text.split_ascii_whitespace().nth(MAX_MARKS).is_some() {
            return Err(InvalidAttribute::TooManyMarks { max: MAX_MARKS });
        }
        let exists = |place: &str| self.has_place(place, has_steps);
        let mark = |word: &str| {
            let (places, colour) = word.split_once(':').unwrap_or((word, "orange"));
            let (from, to) = places.split_once('>').map_or((places, None), |(from, to)| (from, Some(to)));
            if exists(from) && to.is_none_or(|to| to != from && exists(to)) {
                Ok(Mark { from: from.into(), to: to.map(Into::into), colour: Colour::read(colour)? })
            } else {
                Err(InvalidAttribute::NoSuchPlace { text: excerpt(word) })
            }
        };
        text.split_ascii_whitespace().map(mark).collect()
    }

    /// `PLACE=TEXT`, separated by `;`.
    #[doc(hidden)]
    pub fn read_notes(&self, text: &str, has_steps: bool) -> Result<Vec<Note>, InvalidAttribute> {
        let mut notes: Vec<Note> = Vec::new();
        for entry in text.split(';').map(str::trim).filter(|entry| !entry.is_empty()) {
            let (place, text) = entry.split_once('=').unwrap_or((entry, ""));
            let (place, text) = (place.trim().to_ascii_lowercase(), text.trim());
            if text.is_empty() {
                return Err(InvalidAttribute::NotANote { text: excerpt(entry) });
            } else if !self.has_place(&place, has_steps) {
                return Err(InvalidAttribute::NoSuchNotePlace { text: excerpt(&place) });
            } else if notes.iter().any(|note| note.place == place) {
                return Err(InvalidAttribute::RepeatedNote { text: place });
            } else if text.chars().nth(MAX_NOTE_LENGTH).is_some() {
                return Err(InvalidAttribute::NoteTooLong { text: excerpt(text), max: MAX_NOTE_LENGTH });
            } else if notes.len() == MAX_NOTES {
                return Err(InvalidAttribute::TooManyNotes { max: MAX_NOTES });
            }
            // A picture is XML, which has no way to write these.
            let is_unwritable =
                |character: char| character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}');
            notes.push(Note { place, text: text.replace(is_unwritable, " ") });
        }
        Ok(notes)
    }

    #[doc(hidden)]
    pub fn choose(&self, step: &str, place: &str) -> Option<String> {
        each_puzzle!(self, puzzle => Backend::choose(puzzle, step, place))
    }
}

fn read_moves<P: Backend>(puzzle: &P, text: &str) -> Result<Moves, InvalidAttribute> {
    let list =
        puzzle.split_moves(text).map_err(|word| InvalidAttribute::NoSuchMove { text: excerpt(word) })?;
    if list.len() > MAX_MOVES {
        return Err(InvalidAttribute::TooManyMoves { max: MAX_MOVES });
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
