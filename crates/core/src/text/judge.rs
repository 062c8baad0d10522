//! The judge's text: cases read by count, one after another, each perhaps with a bare answer.

use super::Layout;
use super::cursor::{Cursor, Doubt, Gap, Token, TokenKind, split_at_gap};
use super::reading::{Reading, Stated};
use super::words::Rank;
use crate::error::{Problem, Result};
use crate::number::MAX_DIGITS;
use crate::puzzle::Puzzle;

type Tokens<'a> = &'a [Token<'a>];

/// Commas in one case beyond this many always group; each doubles the readings to try.
const MAX_DOUBTFUL_COMMAS: u32 = 6;
/// How many further cases must fit before a number on its own line is taken to start one.
const LOOKAHEAD: usize = 2;

impl<'a> Reading<'a> {
    pub(super) fn read_cases(&mut self, mut tokens: &[Token<'a>], is_before_answer: bool) {
        while let Some(first) = tokens.first().filter(|_| !self.is_satisfied()) {
            if first.doubt != Doubt::None && !self.is_data(tokens, is_before_answer) {
                tokens = split_at_gap(tokens, Gap::Line).1;
                continue;
            }
            let taken = match self.read_case(tokens) {
                Ok((puzzle, taken)) => {
                    let (case, rest) = tokens.split_at(taken);
                    self.add(puzzle, case);
                    let answer = self.bare_answer(case, rest);
                    taken + answer.map_or(0, |answer| self.state_last(Rank::Output, answer))
                }
                Err(error) => {
                    let taken = tokens.len() - self.after_failed_case(tokens, error.line).len();
                    self.fail(error, &tokens[..taken]);
                    taken
                }
            };
            tokens = &tokens[taken..];
        }
    }

    /// Numbers after unknown words are data or a note, whichever alone makes sense.
    fn is_data(&mut self, tokens: &[Token<'a>], is_before_answer: bool) -> bool {
        let (line, rest) = split_at_gap(tokens, Gap::Line);
        self.has_doubts = true;
        if self.trusts_doubts || !self.fits(tokens) {
            return self.trusts_doubts;
        }
        let (is_sentence, has_answer) =
            (tokens[0].doubt == Doubt::Sentence, is_before_answer && rest.is_empty());
        let is_called_for =
            (has_answer && !self.is_unanswered()) || (has_several_numbers(line) && !is_sentence);
        if is_called_for || !self.fits(rest) {
            return true;
        }
        if has_answer || !is_sentence {
            self.fail(line[0].data_or_note(), line);
        }
        false
    }

    /// An answer without a label, after `case`.
    fn bare_answer(&self, case: Tokens, tokens: &[Token<'a>]) -> Option<Stated<'a>> {
        let after_brackets = case.last()?.kind == TokenKind::Close && case[0].kind == TokenKind::Open;
        if self.format.is_one_number() || (tokens.first()?.gap == Gap::Space && !after_brackets) {
            return None;
        }
        let answer = Stated::alone(tokens)?;
        let starts_case = match self.format.layout {
            Layout::Grid => {
                let is_size = || self.read_case(tokens).is_ok_and(|(_, taken)| taken > 1);
                starts_with_rows(tokens) || (!after_brackets && starts_with_size(case) && is_size())
            }
            Layout::Numbers => {
                // The next case is spaced like this one: blank lines inside it only if this has them.
                let spaced = case[1..].iter().any(|token| token.gap == Gap::Blank);
                let is_compact =
                    |taken| spaced || tokens[1..taken].iter().all(|token: &Token| token.gap < Gap::Blank);
                self.read_case(tokens).is_ok_and(|(_, taken)| is_compact(taken)) && self.fits(tokens)
            }
        };
        (!starts_case).then_some(answer)
    }

    /// One case from the start of `tokens`, and how many of them it takes.
    pub(super) fn read_case(&self, tokens: Tokens) -> Result<(Puzzle, usize)> {
        let mut grouped = Cursor::new(tokens, 0);
        let error = match self.read_one_way(&mut grouped) {
            Ok(puzzle) => return Ok((puzzle, grouped.taken().len())),
            Err(error) => error,
        };
        let mut found = None;
        let commas = if grouped.taken().len() > MAX_DIGITS { 0 } else { grouped.commas() };
        for splits in 1..1 << commas.min(MAX_DOUBTFUL_COMMAS) {
            let mut cursor = Cursor::new(tokens, splits);
            if let Ok(puzzle) = self.read_one_way(&mut cursor) {
                let reading = (puzzle, cursor.taken().len());
                if *found.get_or_insert_with(|| reading.clone()) != reading {
                    return Err(Problem::Commas.on(cursor.line()));
                }
            }
        }
        found.ok_or(error)
    }

    fn read_one_way(&self, cursor: &mut Cursor) -> Result<Puzzle> {
        let starts_mid_line = cursor.rest()[0].gap == Gap::Space && cursor.rest()[0].kind != TokenKind::Open;
        let first = cursor.rest()[0];
        let read = (self.format.read)(cursor, self.variant).map_err(|error| error.or_on(cursor.line()));
        let leftover = cursor.rest().first().filter(|next| next.gap == Gap::Space);
        let starts_on_one_line = cursor.taken().get(1).is_some_and(|second| second.gap == Gap::Space);
        // A case may share a line with another, or take several lines, but not both.
        match (cursor.wrapped, leftover) {
            (Some(field), Some(_)) if starts_on_one_line => Err(Problem::Missing { field }.on(first.line)),
            (Some(_), Some(next)) if read.is_ok() => Err(next.leftover()),
            // Nobody writes a case as 000: that is `500 000`, or `500, 000`.
            (None, Some(next)) if next.kind == TokenKind::Group || is_padded_group(next) => {
                Err(next.leftover())
            }
            _ if starts_mid_line && self.is_cut_short(cursor, &read) => Err(first.leftover()),
            _ => read,
        }
    }

    /// Whether a case that starts after another on the same line runs off that line.
    fn is_cut_short(&self, cursor: &Cursor, read: &Result<Puzzle>) -> bool {
        let line = cursor.taken().first().map(|first| first.line);
        let follows_case = self.rows.last().is_some_and(|row| row.is_case && Some(row.line) == line);
        let ran_out = matches!(read, Err(error) if matches!(error.problem, Problem::Missing { .. }));
        follows_case
            && self.rows.len() > self.block_start
            && (cursor.wrapped.is_some() || ran_out || self.format.layout == Layout::Grid)
    }

    /// Whether the next few cases, each with or without an answer, can be read.
    pub(super) fn fits(&self, tokens: Tokens) -> bool {
        self.fits_for(tokens, LOOKAHEAD)
    }

    fn fits_for(&self, tokens: Tokens, depth: usize) -> bool {
        if tokens.is_empty() || depth == 0 {
            return true;
        }
        self.read_case(tokens).is_ok_and(|(_, taken)| {
            let rest = &tokens[taken..];
            let starts_paragraph =
                rest.first().is_some_and(|next| next.gap == Gap::Blank || next.doubt != Doubt::None);
            starts_paragraph
                || self.fits_for(rest, depth - 1)
                || Stated::alone(rest).is_some_and(|answer| self.fits_for(&rest[answer.tokens..], depth - 1))
        })
    }

    /// Where reading goes on after an error on `error_line`.
    fn after_failed_case<'t>(&self, tokens: Tokens<'t>, error_line: Option<u32>) -> Tokens<'t> {
        let (first, mut rest) = split_at_gap(tokens, Gap::Line);
        if self.format.is_one_number() {
            return rest;
        }
        let is_whole_case = |line: Tokens| match self.format.layout {
            Layout::Numbers => has_several_numbers(first) && has_several_numbers(line),
            Layout::Grid => {
                line.iter().any(|token| token.kind == TokenKind::Slash)
                    || line.get(1).is_some_and(|second| second.kind == TokenKind::Open)
            }
        };
        while let Some(next) = rest.first().filter(|next| next.gap < Gap::Blank) {
            let (line, after) = split_at_gap(rest, Gap::Line);
            // Any row of a grid would fit as a grid of its own.
            let fits =
                self.format.layout == Layout::Numbers && Some(next.line) > error_line && self.fits(rest);
            if is_whole_case(line) || fits {
                break;
            }
            rest = after;
        }
        rest
    }
}

fn has_several_numbers(line: Tokens) -> bool {
    line.iter().skip(1).any(|token| token.kind != TokenKind::Group)
}

fn is_padded_group(token: &Token) -> bool {
    token.text.len() == 3 && token.text.starts_with('0')
}

/// Whether a lone number is the first row of a grid without spaces, for a like row follows.
pub(super) fn starts_with_rows(tokens: Tokens) -> bool {
    let [first, second, rest @ ..] = tokens else { return false };
    let next_gap = rest.first().map_or(Gap::Blank, |next| next.gap);
    let is_alike = first.text.len() == second.text.len() && second.kind == TokenKind::Number;
    is_alike
        && match (first.gap, second.gap) {
            (Gap::Space, _) => false,
            (_, Gap::Line) => {
                next_gap > Gap::Space && first.text.len() > usize::from(first.gap == Gap::Line) + 1
            }
            (gap, _) => gap == Gap::Blank && next_gap == Gap::Blank && first.text.len() > 1,
        }
}

/// Only where the grids have size lines is a lone number one.
fn starts_with_size(grid: Tokens) -> bool {
    let (first, rest) = split_at_gap(grid, Gap::Line);
    let second = split_at_gap(rest, Gap::Line).0;
    let width = |line: Tokens| if let [only] = line { only.text.len() } else { line.len() };
    !rest.is_empty() && width(first) != width(second)
}
