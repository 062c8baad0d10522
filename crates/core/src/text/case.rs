//! One case from its tokens, in the order that the judge gives them, and one answer from its own.

use num_bigint::BigInt;

use super::grid::take_board;
use super::tokens::{Gap, Piece, Token};
use super::words::{UNITS, is_among};
use crate::digits::{Digits, ONE_OF_EACH};
use crate::elevator::Elevator;
use crate::error::{Field, Problem, Result, excerpt};
use crate::number::{MAX_DIGITS, natural, natural_within, size};
use crate::puzzle::{Kind, Puzzle, Variant};
use crate::remote::{Key, Remote, START};

pub(super) const ELEVATOR: [Field; 4] = [Field::Floors, Field::Width, Field::Flips, Field::Current];

/// Reads the case that `tokens` start with, and says how many it took. `tokens` must not be empty.
pub(super) fn take_case(kind: Kind, tokens: &[Token], variant: &Variant) -> Result<(Puzzle, usize)> {
    let taken = match kind {
        Kind::Elevator => take_elevator(tokens),
        Kind::Remote => take_remote(tokens, variant),
        Kind::Digits => digits(tokens, variant).map(|puzzle| (puzzle, 1)),
        Kind::Clocks => take_board(tokens, variant),
    };
    taken.map_err(|error| error.or_on(tokens[0].line))
}

/// The number at `index`, which is the value of `field`.
fn number<'t, 'a>(tokens: &'t [Token<'a>], index: usize, field: Field) -> Result<&'t Token<'a>> {
    match tokens.get(index) {
        Some(token) if token.piece == Piece::Number => Ok(token),
        Some(token) => Err(token.out_of_place()),
        None => Err(Problem::Missing { field }.on(tokens[tokens.len() - 1].line)),
    }
}

pub(super) fn elevator(numbers: [&Token; 4]) -> Result<Puzzle> {
    let [floors, width, flips, current] = numbers.map(Token::digits);
    Elevator::from_texts([&floors, &width, &flips, &current]).map(Puzzle::Elevator)
}

fn take_elevator(tokens: &[Token]) -> Result<(Puzzle, usize)> {
    let on_line =
        |from: usize| 1 + tokens[from + 1..].iter().take(4).take_while(|it| !it.starts_line()).count();
    let first_line = &tokens[..on_line(0)];
    if first_line.len() < 4
        && let Some(puzzle) = split_at_commas(first_line)?
    {
        return Ok((puzzle, first_line.len()));
    }
    let mut numbers = [&tokens[0]; 4];
    for (index, field) in ELEVATOR.into_iter().enumerate() {
        numbers[index] = number(tokens, index, field)?;
        // A line with more numbers than this case lacks is the next case.
        if index > 0 && numbers[index].starts_line() && on_line(index) > 4 - index {
            return Err(Problem::Missing { field }.on(tokens[index - 1].line));
        }
    }
    // In `465,4,13,222,19`, nobody means 13,222 flips.
    if numbers[2].gap == Gap::Comma && numbers[2].text.contains(',') {
        return Err(Problem::Commas.into());
    }
    Ok((elevator(numbers)?, 4))
}

/// The case that a line is if some of its thousands separators separate numbers, as in `465,4,13,222`.
/// No other puzzle has two numbers of three digits in a row.
fn split_at_commas(line: &[Token]) -> Result<Option<Puzzle>> {
    const MOST_GROUPS: usize = 16;
    let groups: Vec<&str> =
        line.iter().flat_map(|token| token.text.split(',')).take(MOST_GROUPS + 1).collect();
    if groups.len() > MOST_GROUPS || line.iter().any(|token| token.piece != Piece::Number) {
        return Ok(None);
    }
    let starts_token = |at: usize| line.iter().any(|token| token.text.as_ptr() == groups[at].as_ptr());
    let mut found = None;
    // K and P are one group each, so the only choice is where N ends.
    for width in 1..groups.len().saturating_sub(2) {
        let starts = [0, width, width + 1, width + 2];
        let is_padded = |at: usize| groups[at].starts_with('0');
        let fits = |at: usize| {
            if starts.contains(&at) { starts_token(at) || !is_padded(at) } else { !starts_token(at) }
        };
        let (floors, current) = (groups[..width].concat(), groups[width + 2..].concat());
        if (0..groups.len()).all(fits)
            && let Ok(elevator) = Elevator::from_texts([&floors, groups[width], groups[width + 1], &current])
            && found.replace(Puzzle::Elevator(elevator)).is_some()
        {
            return Err(Problem::Commas.into());
        }
    }
    Ok(found)
}

pub(super) fn remote(target: &Token, keys: &[Token], variant: &Variant) -> Result<Puzzle> {
    let mut broken = Vec::new();
    for token in keys {
        if !matches!(token.piece, Piece::Number | Piece::Sign) {
            return Err(token.out_of_place());
        }
        let key = token.text.parse::<Key>().map_err(|error| error.or_on(token.line))?;
        if broken.contains(&key) {
            return Err(Problem::RepeatedKey { text: excerpt(token.text) }.on(token.line));
        }
        broken.push(key);
    }
    let start = variant.start.clone().unwrap_or_else(|| START.into());
    Remote::new(natural(&target.digits(), Field::Target)?, &broken, start).map(Puzzle::Remote)
}

fn take_remote(tokens: &[Token], variant: &Variant) -> Result<(Puzzle, usize)> {
    let (target, count) = (number(tokens, 0, Field::Target)?, number(tokens, 1, Field::KeyCount)?);
    let end = match size(&count.digits(), Field::KeyCount)? {
        keys if keys > Key::COUNT => return Err(Problem::TooManyKeys.on(count.line)),
        // This is the second half of a number such as `1 000`.
        _ if count.text.len() > 2 => return Err(count.out_of_place()),
        keys => 2 + keys,
    };
    let puzzle = remote(target, &tokens[2..end.min(tokens.len())], variant)?;
    if end > tokens.len() {
        return Err(Problem::Missing { field: Field::Key }.on(tokens[tokens.len() - 1].line));
    }
    Ok((puzzle, end))
}

fn digits(tokens: &[Token], variant: &Variant) -> Result<Puzzle> {
    let target = natural(&number(tokens, 0, Field::Target)?.digits(), Field::Target)?;
    Digits::new(target, variant.tiles.unwrap_or(ONE_OF_EACH)).map(Puzzle::Digits)
}

/// An answer is one number, and perhaps a unit. `tokens` must not be empty.
pub(super) fn answer(tokens: &[Token]) -> Result<BigInt> {
    let value = number(tokens, 0, Field::Answer)?;
    let is_ending = |token: &&Token| is_among(token.text, UNITS) || [".", ")"].contains(&token.text);
    if let Some(extra) = tokens[1..].iter().find(|token| !is_ending(token)) {
        return Err(Problem::Unreadable { text: excerpt(extra.text) }.on(extra.line));
    }
    if value.text == "-1" {
        return Ok((-1).into());
    }
    // One more digit than the target's, since the nearest number can be longer.
    let answer = natural_within(&value.digits(), Field::Answer, MAX_DIGITS + 1);
    Ok(answer.map_err(|error| error.or_on(value.line))?.into())
}
