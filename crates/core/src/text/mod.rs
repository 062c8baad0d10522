//! Reads text as people paste it.
//!
//! **A text has one layout, and every digit must have a place in that layout.** A digit anywhere else is
//! an error that names its line. A refusal costs a click, but a misread calls a right answer wrong.
//!
//! | layout | example | read by |
//! |---|---|---|
//! | the judge's input | `5457 3 6 7 8` | [`list`], which hands the numbers to [`sequence`] |
//! | a labelled list | `입력: 333`, `답 329` | the same |
//! | named values | `N=48, K=2, P=5, X=35` | [`list`], which hands the values to [`record`] |
//! | a table | `n,k,p,x,answer` | [`table`], which hands each row to [`record`] |
//! | JSON | `{"target": 57, "broken": [7]}` | [`json`], likewise |
//!
//! All of them split text with [`tokens`], know the labels in [`words`], and build puzzles in [`case`].
//! The reader depends on the puzzles, and they know nothing of it.

mod case;
mod grid;
mod json;
mod labels;
mod list;
mod markup;
mod reader;
mod record;
mod sequence;
#[cfg(feature = "cases")]
mod shown;
mod table;
mod tokens;
mod words;

use std::ops::ControlFlow::{Break, Continue};

use num_bigint::BigInt;

use self::reader::{Each, Reader};
#[cfg(feature = "cases")]
pub use self::reader::{Role, Span};
#[cfg(feature = "cases")]
pub use self::shown::{Shown, show};
use crate::error::{Problem, Result};
use crate::normalise::normalise;
use crate::puzzle::{Allowance, Kind, MAX_TEXT_BYTES, Puzzle, Variant};
use crate::setup::Setup;

/// One case of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub puzzle: Puzzle,
    /// The answer that the text states for it.
    pub expected: Option<BigInt>,
    /// The line it starts on, from 1.
    pub line: u32,
}

/// Reads every case in `text`, or gives the first error.
pub fn parse(kind: Kind, text: &str, variant: &Variant) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    parse_each(kind, text, variant, &mut |case| cases.push(case))?;
    Ok(cases)
}

/// Like [`parse`], but hands over each case as it is read, so that a long text needs little memory.
pub fn parse_each(kind: Kind, text: &str, variant: &Variant, each: &mut dyn FnMut(Case)) -> Result<()> {
    let mut outcome = Ok(());
    read(kind, text, variant, &mut |row| {
        outcome = row.map(&mut *each);
        if outcome.is_ok() { Continue(()) } else { Break(()) }
    });
    outcome
}

/// Answers every case in `text`, one line a case.
pub fn judge(kind: Kind, text: &str, variant: &Variant) -> Result<String> {
    let mut allowance = Allowance::default();
    let mut answers = String::new();
    for case in parse(kind, text, variant)? {
        answers += &case.puzzle.answer(&mut allowance).map_err(|error| error.or_on(case.line))?;
        answers.push('\n');
    }
    answers.pop();
    Ok(answers)
}

impl Setup {
    /// Reads the canonical form strictly and first. Of any other text it takes the first case.
    pub fn open(&self) -> Result<Puzzle> {
        let text = self.input.as_deref().unwrap_or(self.puzzle.sample());
        let variant = self.variant()?;
        if let Some(puzzle) = self.puzzle.read_canonical(text, &variant) {
            return Ok(puzzle);
        }
        let mut first = Err(Problem::Empty.into());
        read(self.puzzle, text, &variant, &mut |row| {
            first = row.map(|case| case.puzzle);
            Break(())
        });
        first
    }
}

fn read(kind: Kind, text: &str, variant: &Variant, each: Each) {
    if text.len() > MAX_TEXT_BYTES {
        let _ = each(Err(Problem::TextTooLong.into()));
    } else {
        read_layout(&mut Reader::new(kind, &normalise(text), variant, each));
    }
}

/// The start of the text decides the layout, once. No other layout is tried after an error.
fn read_layout(reader: &mut Reader) {
    if let Some(start) = json::start_of(reader.text) {
        json::read(start, reader);
    } else if let Some(heading) = table::find_heading(reader) {
        table::read(&heading, reader);
    } else {
        list::read(reader);
    }
    reader.finish();
}
