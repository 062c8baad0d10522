//! A board of clocks: in brackets, as rows joined by `/`, or as bare rows with or without a size line.

use super::tokens::{Gap, Piece, Token, is_lamps, split_line};
use crate::clocks::{Clocks, MAX_POSITIONS, MAX_SIDE, POSITIONS};
use crate::error::{Field, Problem, Result, excerpt};
use crate::number::{check_range, size};
use crate::puzzle::{Puzzle, Variant};

type Tokens<'a> = &'a [Token<'a>];

/// One row of a board. A `compact` row of one token has a dial for each character.
#[derive(Clone, Copy)]
struct Row<'a> {
    tokens: Tokens<'a>,
    is_compact: bool,
}

impl<'a> Row<'a> {
    fn bare(tokens: Tokens<'a>) -> Self {
        Self { tokens, is_compact: tokens.len() == 1 }
    }

    fn width(self) -> usize {
        if self.is_compact { self.tokens[0].text.len() } else { self.tokens.len() }
    }

    fn is_like(self, other: Self) -> bool {
        self.width() == other.width() && self.is_compact == other.is_compact
    }

    fn dials(self, positions: usize) -> Result<Vec<u8>> {
        if let Some(token) = self.tokens.iter().find(|token| token.piece != Piece::Number) {
            return Err(token.out_of_place());
        }
        let text_at = |at| if self.is_compact { &self.tokens[0].text[at..=at] } else { self.tokens[at].text };
        (0..self.width()).map(|at| dial(text_at(at), positions)).collect()
    }
}

fn dial(text: &str, positions: usize) -> Result<u8> {
    let hand = match text.as_bytes() {
        [digit @ b'0'..=b'9'] => usize::from(digit - b'0'),
        b"#" => 0,
        b"O" | b"o" => 1,
        b"a" | b"A" => 10,
        b"b" | b"B" => 11,
        // `011 101` is two rows on a line, and no dial.
        [b'0', ..] => return Err(Problem::Unreadable { text: excerpt(text) }.into()),
        _ => size(text, Field::Dial)?,
    };
    let out_of_range = || Problem::DialOutOfRange { text: excerpt(text), positions: positions as u8 }.into();
    if hand < positions { Ok(hand as u8) } else { Err(out_of_range()) }
}

/// Reads the board that `tokens` start with, and says how many it took.
pub(super) fn take_board(tokens: Tokens, variant: &Variant) -> Result<(Puzzle, usize)> {
    let positions = variant.positions.unwrap_or(POSITIONS);
    check_range(positions, 2..=MAX_POSITIONS, Field::Positions)?;
    let (rows, rest) = match after_size_line(tokens, positions)? {
        Some(sized) => sized,
        None => take_rows(tokens, positions)?,
    };
    let has_lamps = |row: &Row| row.tokens.first().is_some_and(|it| is_lamps(&it.text.repeat(2)));
    let is_lights_out = rows.first().is_some_and(has_lamps);
    let positions = if is_lights_out { 2 } else { positions };
    let mut board = Vec::new();
    for (above, row) in rows.iter().enumerate() {
        let line = row.tokens.first().unwrap_or(&tokens[0]).line;
        let dials = row.dials(positions).map_err(|error| error.or_on(line))?;
        if dials.len() != rows[0].width() {
            return Err(
                Problem::Ragged { row: above + 1, expected: rows[0].width(), found: dials.len() }.on(line)
            );
        } else if has_lamps(row) != is_lights_out {
            return Err(Problem::Unreadable { text: excerpt(row.tokens[0].text) }.on(line));
        }
        board.push(dials);
    }
    Ok((Puzzle::Clocks(Clocks::new(&board, positions)?), tokens.len() - rest.len()))
}

/// The rows, and the tokens after them.
type Taken<'a> = (Vec<Row<'a>>, Tokens<'a>);

fn take_rows(tokens: Tokens, positions: usize) -> Result<Taken> {
    if tokens[0].piece == Piece::Open {
        return take_brackets(tokens);
    }
    let (line, rest) = split_line(tokens);
    if is_bare(line) {
        return take_bare_rows(tokens, positions);
    }
    if line[0].piece == Piece::Slash {
        return Err(line[0].out_of_place());
    }
    Ok((line.split(|token| token.piece == Piece::Slash).map(Row::bare).collect(), rest))
}

fn is_bare(line: Tokens) -> bool {
    line.iter().all(|token| token.piece == Piece::Number)
}

/// A first line of one or two numbers is the size, if the rows under it match.
fn after_size_line(tokens: Tokens, positions: usize) -> Result<Option<Taken>> {
    let Some(length) = tokens.iter().skip(1).take(2).position(Token::starts_line) else { return Ok(None) };
    let (first, below) = tokens.split_at(length + 1);
    let side = |token: &Token| size(token.text, Field::Rows).ok().filter(|_| !token.text.starts_with('0'));
    let (Some(height), Some(width)) = (side(&first[0]), side(&first[length])) else { return Ok(None) };
    let (first, second) = (Row::bare(first), Row::bare(split_line(below).0));
    let is_row = first.dials(positions).is_ok();
    let could_be_row = is_row && is_bare(second.tokens) && first.is_like(second);

    let mut rows = like_rows(below, height.min(MAX_SIDE) + 1);
    // What follows a blank line, or is short enough to be an answer or a size, is not one row too many.
    let is_short = |row: &Row| row.is_compact && row.width() <= 2 && !could_be_row;
    if rows.get(height).is_some_and(|next| next.tokens[0].gap == Gap::Blank || is_short(next)) {
        rows.pop();
    }
    let (rows, rest) =
        if rows.is_empty() { take_rows(below, positions).unwrap_or_default() } else { taken(rows, below) };
    if rows.len() == height && rows[0].width() == width {
        return if could_be_row { Err(Problem::SizeOrRow.into()) } else { Ok(Some((rows, rest))) };
    }
    let looks_like_row = first.is_like(second) || first.width() > 3 || (is_row && first.width() > 2);
    let stands_alone =
        !is_bare(second.tokens) || second.width() == 1 || (is_row && below[0].gap == Gap::Blank);
    if looks_like_row || stands_alone {
        return Ok(None);
    }
    check_range(height, 1..=MAX_SIDE, Field::Rows)?;
    Err(Problem::WrongSize { rows: height, columns: width }.into())
}

/// The bare rows of one shape that `tokens` start with, across any blank lines.
fn like_rows(tokens: Tokens, most: usize) -> Vec<Row> {
    let first = Row::bare(split_line(tokens).0);
    let lines = tokens.chunk_by(|_, next| !next.starts_line()).map(Row::bare);
    lines.take(most).take_while(|row| is_bare(row.tokens) && row.is_like(first)).collect()
}

fn taken<'a>(rows: Vec<Row<'a>>, tokens: Tokens<'a>) -> Taken<'a> {
    let rest = &tokens[rows.iter().map(|row| row.tokens.len()).sum()..];
    (rows, rest)
}

/// A blank line ends a board, except that rows which make a square are one board.
fn take_bare_rows(tokens: Tokens, positions: usize) -> Result<Taken> {
    let first = Row::bare(split_line(tokens).0);
    let (side, starts_paragraph) = (first.width(), |row: &Row| row.tokens[0].gap == Gap::Blank);
    let lines = tokens.chunk_by(|_, next| !next.starts_line()).map(Row::bare).skip(1);
    let in_paragraph =
        1 + lines.take(MAX_SIDE).take_while(|row| !starts_paragraph(row) && row.is_like(first)).count();
    let mut rows = like_rows(tokens, in_paragraph.max(side.min(MAX_SIDE)) + 1);
    if in_paragraph < side && rows.len() >= side && rows.get(side).is_none_or(starts_paragraph) {
        rows.truncate(side);
    } else if in_paragraph == 1 && rows.len() > 1 {
        return Err(Problem::SpacedRows.into());
    } else {
        rows.truncate(in_paragraph);
    }
    let (mut rows, rest) = taken(rows, tokens);

    // Right under the rows, a line of another shape is an answer, a size, or a row of the wrong length.
    let (next, after) = split_line(rest);
    if next.first().is_some_and(|token| token.gap == Gap::Line && !token.text.starts_with('-'))
        && is_bare(next)
    {
        let (next, is_short) = (Row::bare(next), rows.len() < side);
        let is_padded = next.is_compact && next.width() > 1 && next.tokens[0].text.starts_with('0');
        let most_turns = rows.len() * side * (positions - 1);
        let could_be_answer = next.is_compact
            && !is_padded
            && size(next.tokens[0].text, Field::Answer).is_ok_and(|it| it <= most_turns);
        let could_be_row = next.dials(positions).is_ok();
        if could_be_answer && could_be_row && is_short {
            return Err(Problem::RowOrAnswer.on(next.tokens[0].line));
        } else if could_be_row && !could_be_answer && (is_short || next.tokens.len() != 2) {
            rows.push(next);
            return Ok((rows, after));
        }
    }
    Ok((rows, rest))
}

/// `[[0, 1], [2, 3]]`, or just the rows `[0, 1], [2, 3]`.
fn take_brackets(tokens: Tokens) -> Result<Taken> {
    let is_nested = tokens.get(1).is_some_and(|token| token.piece == Piece::Open);
    let (mut rows, mut rest) = (Vec::<Row>::new(), &tokens[usize::from(is_nested)..]);
    while let [open, inside @ ..] = rest
        && open.piece == Piece::Open
        && (is_nested || open.gap < Gap::Blank || rows.first().is_none_or(|first| rows.len() < first.width()))
    {
        let end = inside.iter().position(|token| token.piece != Piece::Number);
        match end.map(|end| (end, &inside[end])) {
            Some((end, close)) if close.piece == Piece::Close => {
                // Without outer brackets, `[0 1⏎1 0]` is a matrix and not one row.
                if !is_nested && inside[..end].iter().skip(1).any(Token::starts_line) {
                    return Err(Problem::SpacedRows.into());
                }
                rows.push(Row { tokens: &inside[..end], is_compact: false });
                rest = &inside[end + 1..];
            }
            Some((_, other)) if other.piece != Piece::Open => return Err(other.out_of_place()),
            _ => return Err(Problem::Unclosed.on(open.line)),
        }
    }
    match rest {
        _ if !is_nested => Ok((rows, rest)),
        [close, rest @ ..] if close.piece == Piece::Close => Ok((rows, rest)),
        _ => Err(Problem::Unclosed.into()),
    }
}
