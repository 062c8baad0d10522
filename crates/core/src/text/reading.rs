//! What has been read so far: the cases, the errors among them, and each case's answer.

use num_bigint::{BigInt, Sign};

use super::doubt::{Passed, Stack};
use super::{Case, Cursor, Format, Gap, Lexer, Rank, Rows, Source, Token};
use crate::error::{Error, Field, Problem, Result};
use crate::number::{MAX_DIGITS, natural_within};
use crate::puzzle::{Puzzle, Variant};

/// A case or an error. It is small, for a text may have a million.
#[derive(Clone, Copy)]
pub(super) struct Row {
    pub is_case: bool,
    /// A bit for each [`Rank`] of answer that it has had.
    ranks: u8,
}

/// A number that may be an answer.
pub(super) struct Stated<'a> {
    pub value: BigInt,
    /// Its first token, and its last group of thousands.
    pub ends: (Token<'a>, &'a str),
    pub tokens: usize,
}

impl<'a> Stated<'a> {
    pub fn at_start(tokens: &[Token<'a>]) -> Option<Self> {
        let mut cursor = Cursor::new(Source(""), tokens, 0);
        let text = cursor.number(Field::Answer).ok()?;
        let digits = text.trim_start_matches('-');
        let sign = if digits == text { Sign::Plus } else { Sign::Minus };
        // The nearest number above the longest target has one digit more.
        let size = natural_within(digits, Field::Answer, MAX_DIGITS + 1).ok()?;
        // A bullet may come before it.
        let ends = (tokens[usize::from(tokens[0].text == "-")], tokens[cursor.taken().len() - 1].text);
        Some(Self { value: BigInt::from_biguint(sign, size), ends, tokens: cursor.taken().len() })
    }

    /// Only if it ends its line.
    pub fn alone(tokens: &[Token<'a>]) -> Option<Self> {
        Self::at_start(tokens).filter(|it| tokens.get(it.tokens).is_none_or(|next| next.gap > Gap::Space))
    }
}

pub(super) struct Reading<'a> {
    pub source: Source<'a>,
    pub format: &'a Format,
    pub lexer: Lexer<'a>,
    pub variant: &'a Variant,
    pub rows_as: Rows,
    /// How many rows are wanted.
    pub limit: usize,
    /// Takes each case in place of `kept`. Then only the first error is wanted.
    pub pass_on: Option<&'a mut dyn FnMut(Case)>,
    /// If asked for: the tokens that became rows, and whether as a case.
    pub used: Option<Vec<(Token<'a>, bool)>>,

    pub rows: Vec<Row>,
    /// The rows that are wanted and not passed on.
    pub kept: Vec<Result<Case>>,
    /// Each with its row, in order.
    pub answers: Vec<(usize, Stated<'a>)>,

    /// Where the rows of the last block of cases start.
    pub block_start: usize,
    /// The last line with a label that starts a case.
    pub label_line: u32,
    /// Whether the text has no more lines, which might hold that block's answers.
    pub is_at_end: bool,
    /// A note since the last row that may yet turn out to matter.
    pub passed: Option<Passed<'a>>,
    pub stack: Option<Stack>,
    pub has_doubts: bool,
    has_case: bool,
    /// Whether numbers after unknown words are data, because the text has no other.
    pub trusts_doubts: bool,
}

impl<'a> Reading<'a> {
    pub fn new(text: &'a str, format: &'a Format, variant: &'a Variant, rows_as: Rows, limit: usize) -> Self {
        Self {
            source: Source(text),
            format,
            lexer: Lexer { format, vocabulary: Default::default() },
            variant,
            rows_as,
            limit: limit.max(1),
            pass_on: None,
            used: None,
            rows: Vec::new(),
            kept: Vec::new(),
            answers: Vec::new(),
            block_start: 0,
            label_line: 0,
            is_at_end: false,
            passed: None,
            stack: None,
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
        (self.trusts_doubts, self.block_start, self.passed) = (true, 0, None);
        self.rows.clear();
        self.kept.clear();
        self.used.iter_mut().for_each(Vec::clear);
    }

    /// One row more than is wanted is read, for until then the last may still get its answer.
    pub fn is_satisfied(&self) -> bool {
        let has_failed = self.pass_on.is_some() && !self.kept.is_empty();
        let awaits_answers = !self.is_at_end && self.block_start < self.limit;
        (has_failed || (self.rows.len() > self.limit && !awaits_answers)) && !self.has_only_doubts()
    }

    pub fn into_rows(mut self) -> Vec<Result<Case>> {
        for (at, answer) in self.answers {
            if let Some(Ok(case)) = self.kept.get_mut(at) {
                case.expected = Some(answer.value);
            }
        }
        self.kept
    }

    pub fn add(&mut self, puzzle: Puzzle, tokens: &[Token<'a>]) {
        if self.format.is_grid && self.completes_square(tokens) {
            return self.fail(Problem::SpacedRows.on(tokens[0].line), tokens);
        }
        self.push(Ok(Case { puzzle, expected: None, line: tokens[0].line }), tokens);
    }

    pub fn fail(&mut self, error: Error, tokens: &[Token<'a>]) {
        self.push(Err(error), tokens);
    }

    fn push(&mut self, row: Result<Case>, tokens: &[Token<'a>]) {
        self.close_case();
        self.rows.push(Row { is_case: row.is_ok(), ranks: 0 });
        self.has_case |= row.is_ok();
        if self.rows.len() > self.limit {
            return;
        }
        self.used.iter_mut().for_each(|used| used.extend(tokens.iter().map(|&token| (token, row.is_ok()))));
        match (&mut self.pass_on, row) {
            (Some(pass_on), Ok(case)) => pass_on(case),
            (Some(_), Err(_)) if !self.kept.is_empty() => {}
            (_, row) => self.kept.push(row),
        }
    }

    /// Whether row `at` has had no answer of this rank.
    pub fn awaits(&self, at: usize, rank: Rank) -> bool {
        self.rows.get(at).is_some_and(|row| row.ranks >> rank as u8 & 1 == 0)
    }

    /// Whether the last row is a case that has had no answer of any rank.
    pub fn is_unanswered(&self) -> bool {
        self.rows.last().is_some_and(|row| row.is_case) && !self.is_answered(Rank::Aside)
    }

    /// Whether the last row has had an answer of at least this rank.
    pub fn is_answered(&self, rank: Rank) -> bool {
        self.rows.last().is_some_and(|row| row.ranks >> rank as u8 != 0)
    }

    pub fn has_stated(&self, at: usize, answer: &Stated) -> bool {
        self.answers.last().is_some_and(|last| last.0 == at && last.1.value == answer.value)
    }

    /// Gives `answer` to the last row, and returns how many tokens it has.
    pub fn state_last(&mut self, rank: Rank, answer: Stated<'a>) -> usize {
        self.state(self.rows.len().wrapping_sub(1), rank, answer)
    }

    pub fn state(&mut self, at: usize, rank: Rank, answer: Stated<'a>) -> usize {
        let (first, tokens) = (answer.ends.0, answer.tokens);
        let is_repeated = self.has_stated(at, &answer);
        if let Some(Passed::Case(number)) = self.passed.take_if(|_| rank > Rank::Wrong && !is_repeated) {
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
