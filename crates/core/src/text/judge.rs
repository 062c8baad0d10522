//! The judge's text: cases read by count, one after another, each perhaps with a bare answer.

use super::cursor::{split_at_gap, width};
use super::doubt::Passed;
use super::{Cursor, Doubt, Gap, Piece, Rank, Reading, Stated, Token};
use crate::error::{Problem, Result};
use crate::number::MAX_DIGITS;
use crate::puzzle::Puzzle;

type Tokens<'a> = &'a [Token<'a>];

/// Commas in one case beyond this many always group; each doubles the readings to try.
const MAX_DOUBTFUL_COMMAS: u32 = 6;
/// How many further cases must fit before a number on its own line is taken to start one.
const LOOKAHEAD: usize = 2;

impl<'a> Reading<'a> {
    /// `is_answered` says that an answer's label follows `tokens`.
    pub fn read_cases(&mut self, mut tokens: &[Token<'a>], is_answered: bool) {
        // The first token on the last line of cases.
        let mut above: Option<Token> = None;
        while let Some(&first) = tokens.first().filter(|_| !self.is_satisfied()) {
            let mut taken = self.set_aside(above, tokens, is_answered);
            if taken == 0 {
                let shares_line = above.is_some_and(|above| above.line == first.line);
                above = if shares_line { above } else { Some(first) };
                taken = self.take_case(tokens, shares_line && first.gap == Gap::Space);
            }
            tokens = &tokens[taken..];
        }
    }

    /// Adds a row for the case that `tokens` start with, and returns how many it takes with its answer.
    fn take_case(&mut self, tokens: &[Token<'a>], follows_case: bool) -> usize {
        let first = tokens[0];
        // A case that starts after another on the same line must end on that line.
        let read = match self.read_case(tokens) {
            read if !follows_case || first.kind == Piece::Open => read,
            _ if self.format.is_grid => Err(first.leftover()),
            Ok((_, taken)) if tokens[..taken].iter().any(|it| it.gap > Gap::Space) => Err(first.leftover()),
            Err(error) if matches!(error.problem, Problem::Missing { .. }) => Err(first.leftover()),
            read => read,
        };
        let (case, rest) = match read {
            Ok((puzzle, taken)) => {
                self.add(puzzle, &tokens[..taken]);
                tokens.split_at(taken)
            }
            Err(error) => {
                let taken = tokens.len() - self.after_failed_case(tokens, error.line).len();
                self.fail(error, &tokens[..taken]);
                return taken;
            }
        };
        case.len() + self.bare_answer(case, rest).map_or(0, |answer| self.state_last(Rank::Output, answer))
    }

    /// An answer without a label, after `case`.
    fn bare_answer(&mut self, case: Tokens, tokens: &[Token<'a>]) -> Option<Stated<'a>> {
        let after_brackets = case.last()?.kind == Piece::Close && case[0].kind == Piece::Open;
        if self.format.is_one_number() || (tokens.first()?.gap == Gap::Space && !after_brackets) {
            return None;
        }
        let answer = Stated::alone(tokens).filter(|_| tokens[0].doubt == Doubt::None)?;
        let next = || self.read_case(tokens).map_or(0, |(_, taken)| taken);
        if self.format.is_grid {
            let is_size = || !after_brackets && starts_with_size(case) && next() > 1;
            return (!starts_with_rows(tokens) && !is_size()).then_some(answer);
        }
        // The next case is spaced like this one: blank lines inside it only if this has them.
        let is_spaced = |case: Tokens| case.iter().skip(1).any(|token| token.gap == Gap::Blank);
        let next = &tokens[..next()];
        if next.is_empty() || (is_spaced(next) && !is_spaced(case)) || !self.fits(tokens) {
            return Some(answer);
        }
        // If its lines break unlike this one's, its first number may as well be the answer.
        let is_odd = |case: Tokens| case[1].gap > Gap::Space && case[2].gap == Gap::Space;
        if next.len().min(case.len()) > 2 && is_odd(next) && !is_odd(case) {
            self.passed = Some(Passed::Answer(next[0]));
        }
        None
    }

    /// One case from the start of `tokens`, and how many of them it takes.
    pub fn read_case(&self, tokens: Tokens) -> Result<(Puzzle, usize)> {
        let mut grouped = Cursor::new(self.source, tokens, 0);
        let error = match self.read_one_way(&mut grouped) {
            Ok(puzzle) => return Ok((puzzle, grouped.taken().len())),
            Err(error) => error,
        };
        let mut found = None;
        let commas = if grouped.taken().len() > MAX_DIGITS { 0 } else { grouped.commas };
        for splits in 1..1 << commas.min(MAX_DOUBTFUL_COMMAS) {
            let mut cursor = Cursor::new(self.source, tokens, splits);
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
        let first = cursor.rest()[0];
        let read = (self.format.read)(cursor, self.variant).map_err(|error| error.or_on(cursor.line()));
        let leftover = cursor.rest().first().filter(|next| next.gap == Gap::Space);
        let starts_on_one_line = cursor.taken().get(1).is_some_and(|second| second.gap == Gap::Space);
        // A case may share a line with another, or take several lines, but not both.
        match (cursor.wrapped, leftover) {
            (Some(field), Some(_)) if starts_on_one_line => Err(Problem::Missing { field }.on(first.line)),
            (Some(_), Some(next)) if read.is_ok() => Err(next.leftover()),
            // Nobody writes a case as 000: that is `500 000`, or `500, 000`.
            (None, Some(next)) if is_thousands(next) => Err(next.leftover()),
            _ => read,
        }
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
        let is_whole_case = |line: Tokens| match line {
            _ if !self.format.is_grid => has_several_numbers(first) && has_several_numbers(line),
            [_, Token { kind: Piece::Open, .. }, ..] => true,
            _ => line.iter().any(|token| token.kind == Piece::Slash),
        };
        while let Some(next) = rest.first().filter(|next| next.gap < Gap::Blank) {
            let (line, after) = split_at_gap(rest, Gap::Line);
            // Any row of a grid would fit as a grid of its own.
            let fits = !self.format.is_grid && Some(next.line) > error_line && self.fits(rest);
            if is_whole_case(line) || fits {
                break;
            }
            rest = after;
        }
        rest
    }
}

pub(super) fn has_several_numbers(line: Tokens) -> bool {
    line.iter().skip(1).any(|token| token.kind != Piece::Group)
}

fn is_thousands(token: &Token) -> bool {
    token.kind == Piece::Group || (token.text.len() == 3 && token.text.starts_with('0'))
}

/// Whether a lone number is the first row of a grid without spaces, for a like row follows.
pub(super) fn starts_with_rows(tokens: Tokens) -> bool {
    let [first, second, rest @ ..] = tokens else { return false };
    let (next_gap, width) = (rest.first().map_or(Gap::Blank, |next| next.gap), first.text.len());
    let stands_as_row = match (first.gap, second.gap) {
        (Gap::Space, _) => false,
        (gap, Gap::Line) => next_gap > Gap::Space && width > 1 + usize::from(gap == Gap::Line),
        (gap, _) => gap == Gap::Blank && next_gap == Gap::Blank && width > 1,
    };
    stands_as_row && second.text.len() == width && second.kind == Piece::Number
}

/// Only where the grids have size lines is a lone number one.
fn starts_with_size(grid: Tokens) -> bool {
    let (first, rest) = split_at_gap(grid, Gap::Line);
    let second = split_at_gap(rest, Gap::Line).0;
    !rest.is_empty() && width(first) != width(second)
}
