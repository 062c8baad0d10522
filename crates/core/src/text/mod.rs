//! Reads text as people paste it. It first decides what kind of document it has, and then reads that kind:
//!
//! | kind | read by | in |
//! |---|---|---|
//! | the judge's text | count | [`judge`] |
//! | a list from a post | line: each is data, an answer, a label or a note | [`list`] |
//! | `name=value` pairs | name | [`named`] |
//! | a table | its headings | [`table`] |
//! | JSON | name | [`json`] |
//!
//! A post may hold several, one after another. They share one [`lex`]er and one list of [`words`], and
//! all end in [`judge`], where each puzzle's [`Format`] takes one case from a [`Cursor`]. What none of
//! them understands is weighed in one place, [`doubt`].

mod clause;
mod cursor;
mod doubt;
mod json;
mod judge;
mod lex;
mod list;
mod named;
mod normalise;
mod reading;
mod record;
#[cfg(feature = "cases")]
mod shown;
mod table;
mod terminal;
mod words;

use num_bigint::BigInt;
use serde::{Deserialize, Serialize};

pub(crate) use cursor::{Cursor, Doubt, Gap, Token, split_at_gap, width};
pub(crate) use lex::Piece;
pub(crate) use normalise::typed_number;
#[cfg(feature = "cases")]
pub use shown::{Role, Shown, Span, show};

use self::clause::{Clause, Name};
use self::cursor::Source;
use self::lex::{Lexer, Pieces};
use self::normalise::normalise;
use self::reading::{Reading, Stated};
use self::words::{Meaning, Rank};
use crate::error::{Field, Problem, Result};
use crate::puzzle::{Kind, Puzzle, Variant};

/// The longest text that is read, in UTF-8.
pub const MAX_TEXT_BYTES: usize = 2 << 20;

/// One case of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub puzzle: Puzzle,
    /// The answer that the text states for it.
    pub expected: Option<BigInt>,
    /// The line it starts on, from 1.
    pub line: u32,
}

/// How one puzzle is written.
pub struct Format {
    /// Whether lines and brackets matter. Otherwise its numbers are read by count, whatever lines they are on.
    pub(crate) is_grid: bool,
    pub(crate) sample: &'static str,
    /// Its fields in the order that `read` takes them, and the words that name each.
    pub(crate) names: &'static [(Field, &'static str)],
    pub(crate) read: fn(&mut Cursor, &Variant) -> Result<Puzzle>,
}

impl Format {
    /// Whether a number alone is a whole case, and so never a bare answer.
    fn is_one_number(&self) -> bool {
        !self.is_grid && !self.sample.contains(' ')
    }

    /// The fields that no case can do without.
    fn needed(&self) -> impl Iterator<Item = Field> {
        use Field::*;
        let is_needed = |field: &Field| !matches!(field, KeyCount | Start | Tiles | Positions | Rows);
        self.names.iter().map(|&(field, _)| field).filter(is_needed)
    }

    fn place_of(&self, field: Field) -> Option<usize> {
        self.names.iter().position(|&(known, _)| known == field)
    }

    /// Where a value of this name stands in the judge's order. An answer comes last.
    fn place_of_name(&self, name: Name) -> Option<usize> {
        match name {
            Name::Field(field) => self.place_of(field),
            Name::Input => self.names.iter().position(|&(field, _)| field != Field::Positions),
            _ => name.rank().map(|_| self.names.len()),
        }
    }
}

/// How to take rows of bare numbers, where only the reader can know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Rows {
    Plain,
    /// A comma never groups thousands, as in a .csv file.
    CommasSeparate,
    AnswerLast,
    NumberFirst,
}

/// Reads every case in `text`, or gives the first error.
pub fn parse(kind: Kind, text: &str, variant: &Variant) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for (at, answer) in parse_each(kind, text, variant, &mut |case| cases.push(case))? {
        cases[at].expected = Some(answer);
    }
    Ok(cases)
}

/// As [`parse`], but keeps no case. An answer may stand far below its case, so the answers come last,
/// each with its case's index.
pub fn parse_each(
    kind: Kind,
    text: &str,
    variant: &Variant,
    each: &mut dyn FnMut(Case),
) -> Result<Vec<(usize, BigInt)>> {
    let (format, plain) = (kind.format(), normalise(within_limit(text)?));
    let mut reading = Reading::new(&plain, &format, variant, Rows::Plain, usize::MAX);
    reading.pass_on = Some(each);
    let Reading { mut kept, answers, .. } = read(reading);
    kept.pop().transpose()?;
    Ok(answers.into_iter().map(|(at, answer)| (at, answer.value)).collect())
}

/// Reads up to `limit` cases, going on after each that cannot be read. Never empty.
pub fn parse_rows(kind: Kind, text: &str, variant: &Variant, limit: usize) -> Vec<Result<Case>> {
    let rows =
        |text| read(Reading::new(&normalise(text), &kind.format(), variant, Rows::Plain, limit)).into_rows();
    within_limit(text).map_or_else(|error| vec![Err(error)], rows)
}

pub(crate) fn first_case(kind: Kind, text: &str, variant: &Variant) -> Result<Case> {
    parse_rows(kind, text, variant, 1).swap_remove(0)
}

fn within_limit(text: &str) -> Result<&str> {
    if text.len() > MAX_TEXT_BYTES { Err(Problem::TextTooLong.into()) } else { Ok(text) }
}

fn read(mut reading: Reading) -> Reading {
    read_documents(&mut reading);
    if reading.has_only_doubts() {
        reading.trust_doubts();
        read_documents(&mut reading);
    }
    if reading.rows.is_empty() {
        reading.fail(Problem::Empty.on(1), &[]);
    }
    reading
}

fn read_documents(reading: &mut Reading) {
    let (mut list, mut tables) = (list::List::new(reading.rows_as), table::Tables::default());
    let mut rest = Passage { text: reading.source.0, line: 1 };
    (reading.is_at_end, reading.label_line) = (false, 0);
    while !rest.text.is_empty() && !reading.is_satisfied() {
        let plain = if tables.is_open() { None } else { list.read_judges_line(rest) };
        let length = if let Some(length) = plain {
            length
        } else if json::starts(rest.text) {
            list.end(rest.line, reading);
            json::read(rest, reading)
        } else if let Some(length) = tables.read(rest, &mut list, reading) {
            length
        } else {
            list.read_line(rest, reading)
        };
        rest = rest.after(length + usize::from(rest.text[length..].starts_with('\n')));
    }
    reading.is_at_end = true;
    list.end(0, reading);
    reading.close_case();
}

/// A part of the text, and the line that it starts on.
#[derive(Clone, Copy)]
struct Passage<'a> {
    text: &'a str,
    line: u32,
}

impl<'a> Passage<'a> {
    /// Its first line, and the others.
    fn split_line(self) -> (&'a str, &'a str) {
        self.text.split_once('\n').unwrap_or((self.text, ""))
    }

    fn after(self, length: usize) -> Self {
        let (passed, text) = self.text.split_at(length);
        Self { text, line: self.line + passed.bytes().filter(|&byte| byte == b'\n').count() as u32 }
    }

    fn until(self, length: usize) -> Self {
        Self { text: &self.text[..length], ..self }
    }
}
