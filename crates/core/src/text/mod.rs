//! Reads text as people paste it, in four stages:
//!
//! 1. [`normalise`] makes line ends, spaces and digits plain.
//! 2. [`lex`] cuts each line into numbers, words and marks.
//! 3. [`unwrap`] drops the wrapping (fences, comments, declarations) and groups what is left into
//!    sections, one a label or table row.
//! 4. [`read`] takes cases and their answers out of the sections, by count. Each puzzle supplies
//!    only a [`Format`], which reads one case from a [`Cursor`].

mod cursor;
mod labels;
mod lex;
mod normalise;
mod read;
mod table;
mod unwrap;

use num_bigint::BigInt;

pub(crate) use cursor::{Cursor, Gap, Token, TokenKind};
pub(crate) use normalise::typed_number;
pub(crate) use read::split_at_gap;

use crate::error::{Problem, Result};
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
    pub(crate) read: fn(&mut Cursor, &Variant) -> Result<Puzzle>,
}

impl Format {
    /// Whether a number alone is a whole case, and so never a bare answer.
    fn is_one_number(&self) -> bool {
        self.layout == Layout::Numbers && !self.sample.contains(' ')
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Layout {
    /// Numbers read by count, whatever lines they are on.
    Numbers,
    /// Rows of dials, where lines and brackets matter.
    Grid,
}

/// Reads every case in `text`, or gives the first error.
pub fn parse(kind: Kind, text: &str, variant: &Variant) -> Result<Vec<Case>> {
    read_rows(kind, text, variant, &|_, row| row.is_err()).into_iter().collect()
}

/// Reads up to `limit` cases, going on after each that cannot be read. Never empty.
pub fn parse_rows(kind: Kind, text: &str, variant: &Variant, limit: usize) -> Vec<Result<Case>> {
    read_rows(kind, text, variant, &|count, _| count >= limit)
}

pub(crate) fn first_case(kind: Kind, text: &str, variant: &Variant) -> Result<Case> {
    parse_rows(kind, text, variant, 1).swap_remove(0)
}

fn read_rows(kind: Kind, text: &str, variant: &Variant, enough: read::Enough) -> Vec<Result<Case>> {
    if text.len() > MAX_TEXT_BYTES {
        return vec![Err(Problem::TextTooLong.into())];
    }
    let format = &kind.format();
    let text = normalise::normalise(text);
    let mut rows = read::read(&unwrap::unwrap(&text, format.layout), format, variant, enough);
    if rows.is_empty() {
        rows.push(Err(Problem::Empty.on(1)));
    }
    rows
}
