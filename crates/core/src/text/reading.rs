//! What has been read so far: the cases, the errors among them, and each case's answer.

use num_bigint::{BigInt, Sign};

use super::cursor::{Cursor, Doubt, Gap, Token};
use super::words::Rank;
use super::{Case, Format, Rows};
use crate::error::{Error, Field, Problem, Result};
use crate::number::{MAX_DIGITS, natural_within};
use crate::puzzle::{Puzzle, Variant};

/// A case or an error. It is small, for a text may have a million.
#[derive(Clone, Copy)]
pub(super) struct Row {
    pub line: u32,
    pub is_case: bool,
    /// A bit for each [`Rank`] of answer that it has had.
    ranks: u8,
}

/// A number that may be an answer.
pub(super) struct Stated<'a> {
    pub value: BigInt,
    pub first: Token<'a>,
    /// Its last group of thousands.
    #[cfg(feature = "cases")]
    pub last: &'a str,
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
        Some(Self {
            value: BigInt::from_biguint(sign, size),
            // A bullet may come before it.
            first: tokens[usize::from(tokens[0].text == "-")],
            #[cfg(feature = "cases")]
            last: tokens[cursor.taken().len() - 1].text,
            tokens: cursor.taken().len(),
        })
    }

    /// Only if it ends its line.
    pub fn alone(tokens: &[Token<'a>]) -> Option<Self> {
        Self::at_start(tokens).filter(|it| tokens.get(it.tokens).is_none_or(|next| next.gap > Gap::Space))
    }
}

pub(super) struct Reading<'a> {
    pub format: &'a Format,
    pub variant: &'a Variant,
    pub rows_as: Rows,
    /// How many rows are wanted.
    pub limit: usize,
    /// Takes each case in place of `cases`. Then only the first error is wanted.
    pub pass_on: Option<&'a mut dyn FnMut(Case)>,
    /// If asked for: the tokens that became rows, and whether as a case.
    pub used: Option<Vec<(Token<'a>, bool)>>,

    pub rows: Vec<Row>,
    cases: Vec<Case>,
    pub errors: Vec<Error>,
    /// Each with its row, in order.
    pub answers: Vec<(usize, Stated<'a>)>,

    /// Where the rows of the last block of cases start.
    pub block_start: usize,
    /// Whether the text has no more lines, which might hold that block's answers.
    pub is_at_end: bool,
    /// A number in a sentence since the last row, which a later answer might belong to.
    pub passed_over: Option<Token<'a>>,
    pub has_doubts: bool,
    has_case: bool,
    /// Whether numbers after unknown words are data, because the text has no other.
    pub trusts_doubts: bool,
}

impl<'a> Reading<'a> {
    pub fn new(format: &'a Format, variant: &'a Variant, rows_as: Rows, limit: usize) -> Self {
        Self {
            format,
            variant,
            rows_as,
            limit: limit.max(1),
            pass_on: None,
            used: None,
            rows: Vec::new(),
            cases: Vec::new(),
            errors: Vec::new(),
            answers: Vec::new(),
            block_start: 0,
            is_at_end: false,
            passed_over: None,
            has_doubts: false,
            has_case: false,
            trusts_doubts: false,
        }
    }

    pub fn has_only_doubts(&self) -> bool {
        self.has_doubts && !self.has_case && !self.trusts_doubts
    }

    /// Starts again. There was no case, so nothing has been passed on.
    pub fn trust_doubts(&mut self) {
        (self.trusts_doubts, self.block_start, self.passed_over) = (true, 0, None);
        self.rows.clear();
        self.errors.clear();
        self.used.iter_mut().for_each(Vec::clear);
    }

    /// One row more than is wanted is read, for until then the last may still get its answer.
    pub fn is_satisfied(&self) -> bool {
        let has_failed = self.pass_on.is_some() && !self.errors.is_empty();
        let awaits_answers = !self.is_at_end && self.block_start < self.limit;
        (has_failed || (self.rows.len() > self.limit && !awaits_answers)) && !self.has_only_doubts()
    }

    pub fn into_rows(self) -> Vec<Result<Case>> {
        let (mut cases, mut errors) = (self.cases.into_iter(), self.errors.into_iter());
        let next = |row: &Row| if row.is_case { cases.next().map(Ok) } else { errors.next().map(Err) };
        let mut rows: Vec<_> = self.rows.iter().map_while(next).collect();
        for (at, answer) in self.answers {
            if let Some(Ok(case)) = rows.get_mut(at) {
                case.expected = Some(answer.value);
            }
        }
        rows
    }

    pub fn add(&mut self, puzzle: Puzzle, tokens: &[Token<'a>]) {
        let case = Case { puzzle, expected: None, line: tokens[0].line };
        self.has_case = true;
        if self.push(case.line, true, tokens) {
            match &mut self.pass_on {
                Some(pass_on) => pass_on(case),
                None => self.cases.push(case),
            }
        }
    }

    pub fn fail(&mut self, error: Error, tokens: &[Token<'a>]) {
        if self.push(0, false, tokens) && (self.pass_on.is_none() || self.errors.is_empty()) {
            self.errors.push(error);
        }
    }

    /// Says whether the row is wanted.
    fn push(&mut self, line: u32, is_case: bool, tokens: &[Token<'a>]) -> bool {
        self.rows.push(Row { line, is_case, ranks: 0 });
        self.passed_over = None;
        let is_wanted = self.rows.len() <= self.limit;
        if let Some(used) = self.used.as_mut().filter(|_| is_wanted) {
            used.extend(tokens.iter().map(|&token| (token, is_case)));
        }
        is_wanted
    }

    /// Whether row `at` has had no answer of this rank.
    pub fn awaits(&self, at: usize, rank: Rank) -> bool {
        self.rows.get(at).is_some_and(|row| row.ranks >> rank as u8 & 1 == 0)
    }

    /// Whether the last row is a case that has had no answer of any rank.
    pub fn is_unanswered(&self) -> bool {
        self.rows.last().is_some_and(|row| row.is_case && row.ranks >> Rank::Aside as u8 == 0)
    }

    /// Gives `answer` to the last row, and returns how many tokens it has.
    pub fn state_last(&mut self, rank: Rank, answer: Stated<'a>) -> usize {
        self.state(self.rows.len().wrapping_sub(1), rank, answer)
    }

    pub fn state(&mut self, at: usize, rank: Rank, answer: Stated<'a>) -> usize {
        let (first, tokens) = (answer.first, answer.tokens);
        let is_repeated =
            self.answers.last().is_some_and(|last| last.0 == at && last.1.value == answer.value);
        if let Some(number) = self.passed_over.filter(|_| rank > Rank::Wrong && !is_repeated) {
            self.fail(number.data_or_note(), &[number]);
            return tokens;
        }
        let is_awaited = self.awaits(at, rank);
        match self.rows.get_mut(at) {
            Some(row) if !row.is_case => {}
            Some(row) if is_awaited => {
                if rank > Rank::Wrong && row.ranks >> rank as u8 == 0 {
                    self.answers.pop_if(|last| last.0 == at);
                    self.answers.push((at, answer));
                }
                row.ranks |= 1 << rank as u8;
            }
            _ if is_repeated || rank <= Rank::Aside => {}
            _ => self.fail(Problem::StrayAnswer.on(first.line), &[first]),
        }
        tokens
    }
}
