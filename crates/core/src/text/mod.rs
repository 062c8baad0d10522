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
//! all end in [`judge`], where each puzzle's [`Format`] takes one case from a [`Cursor`].

mod clause;
mod cursor;
mod heading;
mod json;
mod judge;
mod lamps;
mod lex;
mod list;
mod named;
mod normalise;
mod reading;
mod record;
mod section;
mod sentence;
#[cfg(feature = "cases")]
mod shown;
mod table;
mod words;
mod wrapping;

use num_bigint::BigInt;
use serde::{Deserialize, Serialize};

pub(crate) use cursor::{Cursor, Doubt, Gap, Token, TokenKind, split_at_gap};
pub(crate) use normalise::typed_number;
#[cfg(feature = "cases")]
pub use shown::{Role, Shown, Span, show};

use self::reading::Reading;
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
    pub(crate) layout: Layout,
    pub(crate) sample: &'static str,
    /// Its fields in the order that `read` takes them, and the words that name each.
    pub(crate) names: &'static [(Field, &'static str)],
    pub(crate) read: fn(&mut Cursor, &Variant) -> Result<Puzzle>,
}

impl Format {
    /// Whether a number alone is a whole case, and so never a bare answer.
    fn is_one_number(&self) -> bool {
        self.layout == Layout::Numbers && !self.sample.contains(' ')
    }

    fn place_of(&self, field: Field) -> Option<usize> {
        self.names.iter().position(|&(known, _)| known == field)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Layout {
    /// Numbers read by count, whatever lines they are on.
    Numbers,
    /// Rows of dials, where lines and brackets matter.
    Grid,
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
    rows_until(kind, text, variant, &|_, row| row.is_err()).into_iter().collect()
}

/// Reads up to `limit` cases, going on after each that cannot be read. Never empty.
pub fn parse_rows(kind: Kind, text: &str, variant: &Variant, limit: usize) -> Vec<Result<Case>> {
    // One more is read, for until then the last may still get its answer.
    let mut rows = rows_until(kind, text, variant, &|count, _| count > limit);
    rows.truncate(limit.max(1));
    rows
}

pub(crate) fn first_case(kind: Kind, text: &str, variant: &Variant) -> Result<Case> {
    parse_rows(kind, text, variant, 1).swap_remove(0)
}

fn rows_until(kind: Kind, text: &str, variant: &Variant, enough: reading::Enough) -> Vec<Result<Case>> {
    if text.len() > MAX_TEXT_BYTES {
        return vec![Err(Problem::TextTooLong.into())];
    }
    let (format, text) = (kind.format(), normalise::normalise(text));
    read(&text, &|| Reading::new(&format, variant, Rows::Plain, enough)).rows
}

fn read<'a>(text: &'a str, start: &dyn Fn() -> Reading<'a>) -> Reading<'a> {
    let mut reading = read_documents(text, start());
    if reading.has_only_doubts() {
        reading = read_documents(text, Reading { trusts_doubts: true, ..start() });
    }
    if reading.rows.is_empty() {
        reading.fail(Problem::Empty.on(1), &[]);
    }
    reading
}

fn read_documents<'a>(text: &'a str, mut reading: Reading<'a>) -> Reading<'a> {
    let lexer = lex::Lexer::new(reading.format);
    let (mut list, mut tables) = (list::List::new(&lexer), table::Tables::new(&lexer));
    let mut rest = Passage { text, line: 1 };
    while !rest.text.is_empty() && !reading.is_satisfied() {
        let length = if json::starts(rest.text) {
            list.end(&mut reading);
            json::read(rest, &lexer, &mut reading)
        } else if let Some(part) = tables.next_part(rest, reading.rows_as) {
            list.end(&mut reading);
            tables.read(part, rest, &mut reading)
        } else {
            if list.read_line(rest, &mut reading) {
                tables.end();
            }
            rest.split_line().0.len()
        };
        rest = rest.after(length + usize::from(rest.text[length..].starts_with('\n')));
    }
    list.end(&mut reading);
    reading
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
