//! Where one case ends, and where the next may start.

use super::answers::lone_answer;
use super::{LOOKAHEAD, Reader, Tokens, split_at_gap};
use crate::error::{Problem, Result, excerpt};
use crate::puzzle::Puzzle;
use crate::text::{Cursor, Gap, Layout, TokenKind};

/// Commas in one case beyond this many always group; each doubles the readings to try.
const MAX_DOUBTFUL_COMMAS: u32 = 6;

impl Reader<'_> {
    /// One case from the start of `tokens`, and how many of them it takes.
    pub(super) fn read_case(&self, tokens: Tokens) -> Result<(Puzzle, usize)> {
        let mut grouped = Cursor::new(tokens, 0);
        let error = match self.read_one_way(&mut grouped) {
            Ok(puzzle) => return Ok((puzzle, grouped.taken().len())),
            Err(error) => error,
        };
        let mut found = None;
        for splits in 1..1 << grouped.commas().min(MAX_DOUBTFUL_COMMAS) {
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
            (Some(_), Some(next)) if read.is_ok() => {
                Err(Problem::Leftover { text: excerpt(next.text) }.on(next.line))
            }
            (None, Some(next)) if next.kind == TokenKind::Group => {
                Err(Problem::Leftover { text: excerpt(next.text) }.on(next.line))
            }
            _ if starts_mid_line && self.is_cut_short(cursor, &read) => {
                Err(Problem::Leftover { text: excerpt(first.text) }.on(first.line))
            }
            _ => read,
        }
    }

    /// Whether a case that starts after another on the same line runs off that line.
    fn is_cut_short(&self, cursor: &Cursor, read: &Result<Puzzle>) -> bool {
        let follows_case = matches!(self.rows.last(), Some(Ok(case)) if case.line == cursor.taken().first().map_or(0, |first| first.line));
        let ran_out = matches!(read, Err(error) if matches!(error.problem, Problem::Missing { .. }));
        follows_case
            && self.rows.len() > self.section_start
            && (cursor.wrapped.is_some() || ran_out || self.format.layout == Layout::Grid)
    }

    /// Whether the next `depth` cases, each with or without an answer, can be read.
    pub(super) fn fits(&self, tokens: Tokens, depth: usize) -> bool {
        if tokens.is_empty() || depth == 0 {
            return true;
        }
        self.read_case(tokens).is_ok_and(|(_, taken)| {
            let rest = &tokens[taken..];
            let starts_paragraph = rest.first().is_some_and(|next| next.gap == Gap::Blank);
            starts_paragraph
                || self.fits(rest, depth - 1)
                || lone_answer(rest).is_some_and(|(_, rest)| self.fits(rest, depth - 1))
        })
    }

    /// Where reading goes on after an error on `error_line`.
    pub(super) fn after_failed_case<'t>(&self, tokens: Tokens<'t>, error_line: Option<u32>) -> Tokens<'t> {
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
            let fits = self.format.layout == Layout::Numbers
                && Some(next.line) > error_line
                && self.fits(rest, LOOKAHEAD);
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
