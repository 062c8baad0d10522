//! What has been read so far: the cases, the errors among them, and each case's answer.

use num_bigint::{BigInt, Sign};

use super::cursor::{Cursor, Doubt, Gap, Token};
use super::words::Rank;
use super::{Case, Format, Rows};
use crate::error::{Error, Field, Problem, Result};
use crate::number::{MAX_DIGITS, natural_within};
use crate::puzzle::{Puzzle, Variant};

/// Says, given how many rows there are and the newest, that no more are wanted.
pub(super) type Enough<'a> = &'a dyn Fn(usize, &Result<Case>) -> bool;

pub(super) struct Reading<'a> {
    pub format: &'a Format,
    pub variant: &'a Variant,
    pub rows_as: Rows,
    pub enough: Enough<'a>,
    pub rows: Vec<Result<Case>>,
    /// For each row: a bit for each [`Rank`] of answer that it has had, and where the highest is written.
    pub answers: Vec<(u8, &'a str)>,
    /// Where the rows of the last block of cases start.
    pub block_start: usize,
    pub has_doubts: bool,
    pub has_case: bool,
    /// Whether numbers after unknown words are data, because the text has no other.
    pub trusts_doubts: bool,
    /// If asked for: the tokens that became rows, and whether as a case.
    pub used: Option<Vec<(Token<'a>, bool)>>,
}

/// A number that may be an answer.
pub(super) struct Stated<'a> {
    value: BigInt,
    first: Token<'a>,
    pub tokens: usize,
}

impl<'a> Stated<'a> {
    pub fn at_start(tokens: &[Token<'a>]) -> Option<Self> {
        let mut cursor = Cursor::new(tokens, 0);
        let text = cursor.number(Field::Answer).ok().filter(|_| tokens[0].doubt == Doubt::None)?;
        let (sign, digits) =
            text.strip_prefix('-').map_or((Sign::Plus, &*text), |digits| (Sign::Minus, digits));
        // The nearest number above the longest target has one digit more.
        let size = natural_within(digits, Field::Answer, MAX_DIGITS + 1).ok()?;
        // A bullet may come before it.
        let first = tokens[usize::from(tokens[0].text == "-")];
        Some(Self { value: BigInt::from_biguint(sign, size), first, tokens: cursor.taken().len() })
    }

    /// Only if it ends its line.
    pub fn alone(tokens: &[Token<'a>]) -> Option<Self> {
        Self::at_start(tokens).filter(|it| tokens.get(it.tokens).is_none_or(|next| next.gap > Gap::Space))
    }
}

impl<'a> Reading<'a> {
    pub fn new(format: &'a Format, variant: &'a Variant, rows_as: Rows, enough: Enough<'a>) -> Self {
        Self {
            format,
            variant,
            rows_as,
            enough,
            rows: Vec::new(),
            answers: Vec::new(),
            block_start: 0,
            has_doubts: false,
            has_case: false,
            trusts_doubts: false,
            used: None,
        }
    }

    pub fn has_only_doubts(&self) -> bool {
        self.has_doubts && !self.has_case && !self.trusts_doubts
    }

    pub fn is_satisfied(&self) -> bool {
        self.rows.last().is_some_and(|row| (self.enough)(self.rows.len(), row)) && !self.has_only_doubts()
    }

    pub fn start_block(&mut self, tokens: &[Token]) {
        if !tokens.is_empty() {
            self.block_start = self.rows.len();
        }
    }

    pub fn add(&mut self, puzzle: Puzzle, tokens: &[Token<'a>]) {
        self.has_case = true;
        self.push(Ok(Case { puzzle, expected: None, line: tokens[0].line }), tokens);
    }

    pub fn fail(&mut self, error: Error, tokens: &[Token<'a>]) {
        self.push(Err(error), tokens);
    }

    fn push(&mut self, row: Result<Case>, tokens: &[Token<'a>]) {
        if let Some(used) = &mut self.used {
            used.extend(tokens.iter().map(|&token| (token, row.is_ok())));
        }
        self.rows.push(row);
        self.answers.push((0, ""));
    }

    /// Whether row `at` has had no answer of this rank.
    pub fn awaits(&self, at: usize, rank: Rank) -> bool {
        self.answers.get(at).is_some_and(|&(ranks, _)| ranks >> rank as u8 & 1 == 0)
    }

    /// Gives `answer` to the last row, and returns how many tokens it has.
    pub fn state_last(&mut self, rank: Rank, answer: Stated<'a>) -> usize {
        self.state(self.rows.len().wrapping_sub(1), rank, answer)
    }

    pub fn state(&mut self, at: usize, rank: Rank, Stated { value, first, tokens }: Stated<'a>) -> usize {
        let is_awaited = self.awaits(at, rank);
        match self.rows.get_mut(at) {
            Some(Ok(case)) if is_awaited => {
                let (ranks, place) = &mut self.answers[at];
                if rank > Rank::Wrong && *ranks >> rank as u8 == 0 {
                    (case.expected, *place) = (Some(value), first.text);
                }
                *ranks |= 1 << rank as u8;
            }
            Some(Ok(case)) if case.expected == Some(value) => {}
            Some(Err(_)) => {}
            _ if rank <= Rank::Aside => {}
            _ => self.fail(Problem::StrayAnswer.on(first.line), &[first]),
        }
        tokens
    }
}
