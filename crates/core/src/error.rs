//! What can be wrong with an input, and where.

use std::fmt;

use serde::Serialize;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A refused input: the cause, and for text the line it is on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub problem: Problem,
    /// Counted from 1.
    pub line: Option<u32>,
    /// A text like the refused one that would be read.
    #[doc(hidden)]
    pub example: Option<&'static str>,
}

/// The broad class of a [`Problem`], for programs to branch on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Code {
    Syntax,
    Ambiguous,
    Invalid,
    TooLarge,
    NotProven,
}

/// The cause of an [`Error`], with the values that a message in any language needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Problem {
    #[error("there is no input in the text")]
    Empty,
    #[error("expected a number or a known label, but found \"{text}\"")]
    Unreadable { text: String },
    #[error("{field} is missing")]
    Missing { field: Field },
    #[error("\"{text}\" is left over after the case; if it is the answer, write \"-> {text}\"")]
    Leftover { text: String },
    #[error("this answer has no case, or its case already has an answer")]
    StrayAnswer,
    #[error("a bracket is never closed")]
    Unclosed,
    #[error("row {row} has length {found}, but the first has {expected}")]
    Ragged { row: usize, expected: usize, found: usize },
    #[error("the size line says {rows}×{columns}, but the rows do not match")]
    WrongSize { rows: usize, columns: usize },

    #[error("the first line could be the size or a row; put the grid in brackets")]
    SizeOrRow,
    #[error("the last line could be a short row or the answer; complete it, or write \"-> \" before it")]
    RowOrAnswer,
    #[error("the commas can be read in more than one way; separate the numbers with spaces")]
    Commas,

    #[error("{field} must be a whole number of 0 or more, not \"{text}\"")]
    NotWhole { field: Field, text: String },
    #[error("{field} must be at least {min}")]
    TooSmall { field: Field, min: usize },
    #[error("the top floor N does not fit a {width}-digit display")]
    FloorsTooWide { width: usize },
    #[error("the current floor X is above the top floor N")]
    AboveTopFloor,
    #[error("\"{text}\" is not a key; the keys are 0 to 9, + and -")]
    NotAKey { text: String },
    #[error("the remote has only 12 keys to break")]
    TooManyKeys,
    #[error("key {text} is listed twice")]
    RepeatedKey { text: String },
    #[error("a dial shows {text}, but its {positions} positions end at {}", positions - 1)]
    DialOutOfRange { text: String, positions: u8 },

    #[error("{field} must be at most {max}")]
    TooLarge { field: Field, max: usize },
    #[error("{field} has more than {max} digits")]
    TooManyDigits { field: Field, max: usize },
    #[error("the text is longer than 2 MiB")]
    TextTooLong,
    #[error("the cases before this one used up the work of one call; split the text")]
    TooMuchWork,

    #[error("the board has too many solutions to prove the fewest turns in one call")]
    NotProven,

    #[error("this line is laid out differently from the first case; write all the cases in the same way")]
    MixedLayouts,
    #[error("this line names the numbers, but is no heading of a table; remove it, or use the usual names")]
    NamesFields,
    #[error("the numbers after this line could be inputs or outputs; keep only the cases and their answers")]
    NotAList,
    #[error("the other cases have an answer, but this one has none")]
    AnswerMissing,
    #[error("this number could be an answer or the next case; put a blank line between the cases")]
    AnswerOrCase,
    #[error("the rows could be one grid or several; remove the blank lines inside a grid")]
    SpacedRows,
    #[error("M is {count}, but the list of broken keys has {found}")]
    WrongKeyCount { count: usize, found: usize },
    #[error("the column \"{text}\" holds numbers, but its heading is not known; rename it, or remove it")]
    UnknownColumn { text: String },
    #[error("the column \"{text}\" gives what another column gives; remove one of them")]
    RepeatedColumn { text: String },
    #[error("the cell \"{text}\" has no heading; put quotes around a value that has commas")]
    ExtraCell { text: String },
    #[error("a quotation mark here takes in the rows below; close it, or remove it")]
    OpenQuote,
    #[error("expected a JSON object, or a list of objects")]
    NotJson,
}

/// The part of a puzzle that a [`Problem`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Field {
    Floors,
    Width,
    Flips,
    Current,
    Target,
    Start,
    KeyCount,
    Key,
    Tiles,
    Rows,
    Columns,
    Positions,
    Dial,
    Answer,
}

impl Problem {
    fn code(&self) -> Code {
        use Problem::*;
        match self {
            Empty | Unreadable { .. } | Missing { .. } | Leftover { .. } | StrayAnswer => Code::Syntax,
            Unclosed | OpenQuote | Ragged { .. } | WrongSize { .. } => Code::Syntax,
            MixedLayouts | AnswerMissing | ExtraCell { .. } | NotJson => Code::Syntax,
            SizeOrRow | RowOrAnswer | Commas | NamesFields | AnswerOrCase | SpacedRows => Code::Ambiguous,
            NotAList | UnknownColumn { .. } | RepeatedColumn { .. } => Code::Ambiguous,
            WrongKeyCount { .. } => Code::Invalid,
            NotWhole { .. } | TooSmall { .. } | FloorsTooWide { .. } | AboveTopFloor => Code::Invalid,
            NotAKey { .. } | TooManyKeys | RepeatedKey { .. } | DialOutOfRange { .. } => Code::Invalid,
            TooLarge { .. } | TooManyDigits { .. } | TextTooLong | TooMuchWork => Code::TooLarge,
            NotProven => Code::NotProven,
        }
    }

    pub(crate) fn on(self, line: u32) -> Error {
        Error { problem: self, line: Some(line), example: None }
    }
}

impl Error {
    pub fn code(&self) -> Code {
        match self.problem {
            // Outside a text, rows of different lengths are well-formed but no board.
            Problem::Ragged { .. } if self.line.is_none() => Code::Invalid,
            _ => self.problem.code(),
        }
    }

    pub(crate) fn or_on(self, line: u32) -> Self {
        Self { line: self.line.or(Some(line)), ..self }
    }
}

/// The start of a user's text, short enough for a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => [&text[..end], "…"].concat(),
        None => text.to_owned(),
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self { problem, line: None, example: None }
    }
}

impl std::error::Error for Error {}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.problem.fmt(f)?;
        match self.example {
            // Its message is part of the documentation, and says all that is needed.
            Some(example) if !matches!(self.problem, Problem::Missing { .. }) => {
                write!(f, "; this form is read: {}", example.replace('\n', "\\n"))
            }
            _ => Ok(()),
        }
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Floors => "the top floor N",
            Self::Width => "the display's width K",
            Self::Flips => "the flip limit P",
            Self::Current => "the current floor X",
            Self::Target => "the target N",
            Self::Start => "the start channel",
            Self::KeyCount => "the number of broken keys M",
            Self::Key => "a broken key",
            Self::Tiles => "the number of tiles of a digit",
            Self::Rows => "the number of rows",
            Self::Columns => "the number of columns",
            Self::Positions => "the number of positions",
            Self::Dial => "a dial",
            Self::Answer => "the answer",
        })
    }
}
