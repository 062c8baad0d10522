//! Grids as text: in brackets, as rows joined by `/`, or as bare rows with or without a size line.

use super::{Clocks, MAX_POSITIONS, MAX_SIDE, POSITIONS};
use crate::error::{Field, Problem, Result, excerpt};
use crate::number::{check_range, size};
use crate::puzzle::{Puzzle, Variant};
use crate::text::{Cursor, Doubt, Format, Gap, Piece, Token, split_at_gap, width};

pub(super) const FORMAT: Format = Format {
    is_grid: true,
    sample: "0330/3223/0320/0333",
    names: &[
        (Field::Positions, "positions"),
        (Field::Rows, "n size 크기"),
        (Field::Dial, "clockhands hands board grid"),
    ],
    read,
};

type Tokens<'a> = &'a [Token<'a>];

fn read(cursor: &mut Cursor, variant: &Variant) -> Result<Puzzle> {
    let named =
        cursor.named(Field::Positions).map(|_| size(&cursor.number(Field::Positions)?, Field::Positions));
    let tokens = cursor.rest();
    if tokens.first().is_none_or(|first| first.kind == Piece::Nothing) {
        return Err(Problem::Missing { field: Field::Dial }.into());
    }
    // A size line may come first.
    let is_lights_out = tokens
        .iter()
        .take(3)
        .take_while(|token| token.kind == Piece::Lamps || size_line(tokens).is_some())
        .any(|token| token.kind == Piece::Lamps);
    let positions =
        if is_lights_out { 2 } else { named.transpose()?.or(variant.positions).unwrap_or(POSITIONS) };
    check_range(positions, 2..=MAX_POSITIONS, Field::Positions)?;
    let mut board = Board { rows: Vec::new(), positions: positions as u8 };
    let rest = match size_line(tokens) {
        Some((size, rows)) => board.read_after_possible_size(size, tokens, rows)?,
        None => board.read_grid(tokens)?,
    };
    cursor.skip(tokens.len() - rest.len());
    Clocks::new(&board.rows, positions).map(Puzzle::Clocks)
}

/// The first line as rows and columns, if it could be that and more lines follow.
fn size_line(tokens: Tokens<'_>) -> Option<((usize, usize), Tokens<'_>)> {
    let is_line_end = |token: &Token| token.gap > Gap::Space;
    let (line, rest) = tokens.split_at(1 + tokens.iter().skip(1).take(2).position(is_line_end)?);
    let side = |token: &Token| size(token.text, Field::Rows).ok().filter(|_| !token.text.starts_with('0'));
    Some(((side(line.first()?)?, side(line.last()?)?), rest))
}

fn is_bare_row(line: Tokens) -> bool {
    !line.iter().any(|token| matches!(token.kind, Piece::Open | Piece::Slash))
}

/// Blogs often put a blank line after every row. Squares of such rows are grids: gives their side.
fn double_spaced(mut tokens: Tokens) -> Result<Option<usize>> {
    let (first, mut rows) = (split_at_gap(tokens, Gap::Line).0, 0);
    let side = width(first);
    if has_stray_row(tokens, side) {
        return Ok(Some(side));
    }
    while rows < 2 * side.min(MAX_SIDE) && !tokens.is_empty() {
        let (line, rest) = split_at_gap(tokens, Gap::Line);
        let is_spaced = rest.first().is_none_or(|next| next.gap == Gap::Blank) || rows % side == side - 1;
        if !is_spaced || line.len() != first.len() || width(line) != side || !is_bare_row(line) {
            break;
        }
        (rows, tokens) = (rows + 1, rest);
    }
    match rows {
        _ if rows < 2 || side < 2 => Ok(None),
        _ if rows % side == 0 => Ok(Some(side)),
        _ => Err(Problem::SpacedRows.on(first[0].line)),
    }
}

/// Whether `tokens` start with a square whose first or last row is cut off by a blank line.
fn has_stray_row(tokens: Tokens, side: usize) -> bool {
    let lines = tokens.chunk_by(|_, next| next.gap == Gap::Space).take(side.min(MAX_SIDE) + 1);
    let rows: Vec<_> = lines.take_while(|line| width(line) == side && is_bare_row(line)).collect();
    let starts_paragraph = |at: usize| rows.get(at).is_none_or(|row| row[0].gap == Gap::Blank);
    side > 2
        && rows.len() >= side
        && starts_paragraph(side)
        && (starts_paragraph(1) || starts_paragraph(side - 1))
}

#[derive(Clone)]
struct Board {
    rows: Vec<Vec<u8>>,
    positions: u8,
}

impl Board {
    /// Reads `tokens`, whose first line may give the `size` of the `rows` after it.
    fn read_after_possible_size<'t>(
        &mut self,
        size: (usize, usize),
        tokens: Tokens<'t>,
        rows: Tokens<'t>,
    ) -> Result<Tokens<'t>> {
        let first = &tokens[..tokens.len() - rows.len()];
        let second = split_at_gap(rows, Gap::Line).0;
        let is_row = self.clone().push_bare_row(first).is_ok();
        let could_be_row =
            is_row && rows[0].gap == Gap::Line && is_bare_row(second) && width(first) == width(second);

        let mut sized = self.clone();
        let rest = if is_bare_row(second) {
            sized.read_bare_rows(rows, Some(size.0))
        } else {
            sized.read_grid(rows)
        };
        let matches = sized.rows.len() == size.0 && sized.rows[0].len() == size.1;
        match rest {
            Ok(rest) if matches && !sized.continues(rest, second) => {
                if could_be_row {
                    return Err(Problem::SizeOrRow.on(first[0].line));
                }
                *self = sized;
                Ok(rest)
            }
            _ if could_be_row || (is_row && (rows[0].gap == Gap::Blank || first[0].text.len() > 2)) => {
                self.read_grid(tokens)
            }
            _ if size.0.max(size.1) > MAX_SIDE
                && (first[0].text.len() > 3 || width(first) == width(second)) =>
            {
                self.read_grid(tokens)
            }
            _ if size.0 > MAX_SIDE => {
                Err(Problem::TooLarge { field: Field::Rows, max: MAX_SIDE }.on(first[0].line))
            }
            Err(error) => Err(error),
            Ok(_) if width(first) == width(second) || (is_row && size.1 != width(second)) => {
                self.read_grid(tokens)
            }
            Ok(_) => Err(Problem::WrongSize { rows: size.0, columns: size.1 }.on(first[0].line)),
        }
    }

    /// Whether one more row like `model` follows directly.
    fn continues(&self, rest: Tokens, model: Tokens) -> bool {
        let (next, after) = split_at_gap(rest, Gap::Line);
        let may_be_answer_or_size =
            next.len() == 1 && width(next) <= 2 || next.len() == 2 && !after.is_empty();
        next.first().is_some_and(|token| token.gap == Gap::Line)
            && next.len() == model.len()
            && width(next) == width(model)
            && is_bare_row(next)
            && !may_be_answer_or_size
    }

    fn read_grid<'t>(&mut self, tokens: Tokens<'t>) -> Result<Tokens<'t>> {
        if tokens[0].kind == Piece::Open {
            return self.read_brackets(tokens);
        }
        let (line, rest) = split_at_gap(tokens, Gap::Line);
        if !line.iter().any(|token| token.kind == Piece::Slash) {
            return self.read_bare_rows(tokens, None);
        } else if line[0].kind == Piece::Slash {
            return Err(line[0].unreadable());
        }
        for row in line.split(|token| token.kind == Piece::Slash) {
            self.push_bare_row(row).map_err(|error| error.or_on(line[0].line))?;
        }
        Ok(rest)
    }

    /// Reads `count` lines, or without a count, lines up to a blank one or an answer.
    fn read_bare_rows<'t>(&mut self, mut tokens: Tokens<'t>, count: Option<usize>) -> Result<Tokens<'t>> {
        let mut model: Tokens = &[];
        let count = if count.is_some() { count } else { double_spaced(tokens)? };
        while !tokens.is_empty() && count != Some(self.rows.len()) {
            let (line, rest) = split_at_gap(tokens, Gap::Line);
            if !model.is_empty() {
                let ends = !is_bare_row(line)
                    || line[0].doubt != Doubt::None
                    || (count.is_none() && line[0].gap == Gap::Blank);
                if ends || (count.is_none() && self.is_answer(line, model)?) {
                    break;
                }
            }
            self.push_bare_row(line).map_err(|error| error.or_on(line[0].line))?;
            (model, tokens) = (line, rest);
        }
        Ok(tokens)
    }

    /// Whether a line after rows like `model` is the grid's answer rather than another row.
    fn is_answer(&self, line: Tokens, model: Tokens) -> Result<bool> {
        let [token] = line else { return Ok(false) };
        if token.kind == Piece::Negative {
            return Ok(true);
        }
        let (height, columns) = (self.rows.len(), width(model));
        let most = height * columns * usize::from(self.positions - 1);
        let has_leading_zero = token.text.len() > 1 && token.text.starts_with('0');
        let is_plausible =
            !has_leading_zero && size(token.text, Field::Answer).is_ok_and(|answer| answer <= most);
        if !is_plausible || (model.len() == 1 && width(line) == columns) {
            return Ok(false);
        }
        let could_be_row = token.text.bytes().all(|digit| digit - b'0' < self.positions);
        if could_be_row && height < columns { Err(Problem::RowOrAnswer.on(token.line)) } else { Ok(true) }
    }

    /// `[[0, 1], [2, 3]]`, or just the rows `[0, 1], [2, 3]`.
    fn read_brackets<'t>(&mut self, tokens: Tokens<'t>) -> Result<Tokens<'t>> {
        let unclosed = Problem::Unclosed.on(tokens[0].line);
        let is_nested = tokens.get(1).is_some_and(|token| token.kind == Piece::Open);
        let mut rest = &tokens[usize::from(is_nested)..];
        let mut is_spaced = true;
        while let [open, inside @ ..] = rest
            && open.kind == Piece::Open
            && (is_nested
                || self.rows.is_empty()
                || open.gap < Gap::Blank
                || (is_spaced && self.rows.len() < self.rows[0].len()))
        {
            let end = inside
                .iter()
                .position(|token| matches!(token.kind, Piece::Open | Piece::Close))
                .ok_or(unclosed.clone())?;
            if inside[end].kind == Piece::Open {
                return Err(if end == 0 { inside[0].unreadable() } else { Problem::Unclosed.on(open.line) });
            }
            if !is_nested && inside[..end].iter().skip(1).any(|token| token.gap > Gap::Space) {
                return Err(Problem::SpacedRows.on(open.line));
            }
            is_spaced &= self.rows.is_empty() || open.gap == Gap::Blank;
            self.push_numbers(&inside[..end]).map_err(|error| error.or_on(open.line))?;
            rest = &inside[end + 1..];
        }
        match rest {
            _ if !is_nested => Ok(rest),
            [close, rest @ ..] if close.kind == Piece::Close => Ok(rest),
            _ => Err(unclosed),
        }
    }

    fn push_bare_row(&mut self, row: Tokens) -> Result<()> {
        let positions = self.positions;
        match row {
            [only] if matches!(only.kind, Piece::Number | Piece::Dials | Piece::Lamps) => self.push_row(
                width(row),
                &mut (0..width(row)).map(|at| dial(only, &only.text[at..=at], positions)),
            ),
            _ => self.push_numbers(row),
        }
    }

    fn push_numbers(&mut self, row: Tokens) -> Result<()> {
        if let Some(token) = row.iter().find(|token| {
            !matches!(token.kind, Piece::Number | Piece::Dials | Piece::Lamps | Piece::Negative)
        }) {
            return Err(token.unreadable());
        }
        let positions = self.positions;
        self.push_row(row.len(), &mut row.iter().map(|token| dial(token, token.text, positions)))
    }

    fn push_row(&mut self, found: usize, dials: &mut dyn Iterator<Item = Result<u8>>) -> Result<()> {
        let row = self.rows.len() + 1;
        check_range(row, 1..=MAX_SIDE, Field::Rows)?;
        if let Some(expected) = self.rows.first().map(Vec::len).filter(|&expected| expected != found) {
            return Err(Problem::Ragged { row, expected, found }.into());
        }
        check_range(found, 1..=MAX_SIDE, Field::Columns)?;
        self.rows.push(dials.collect::<Result<_>>()?);
        Ok(())
    }
}

/// `text` is all or part of `token`.
fn dial(token: &Token, text: &str, positions: u8) -> Result<u8> {
    let hand = match text {
        "#" => 0,
        "O" => 1,
        _ if token.kind == Piece::Lamps => return Err(token.unreadable()),
        "a" | "A" => 10,
        "b" | "B" => 11,
        _ if token.kind == Piece::Dials && text.len() > 1 => return Err(token.unreadable()),
        _ => size(text, Field::Dial).map_err(|error| error.or_on(token.line))?,
    };
    if hand < positions.into() {
        Ok(hand as u8)
    } else {
        Err(Problem::DialOutOfRange { text: excerpt(text), positions }.on(token.line))
    }
}
