//! Values by name, in any order: `N=73, P=4, K=2, X=26`, or `N, P, K, X = 73, 4, 2, 26`.

use super::Format;
use super::clause::{Clause, Name, name_of};
use super::cursor::{Gap, Token, TokenKind};
use super::lex::{Piece, Pieces, touches};
use super::words::{Meaning, Rank};
use crate::error::Field;

/// Sorts each run of named values into the judge's order. A name that comes again starts the next case.
pub(super) fn in_judge_order(tokens: &mut Vec<Token>, format: &Format) {
    if tokens.iter().all(|token| token.field.is_none()) {
        return;
    }
    let mut sorted = Vec::with_capacity(tokens.len());
    let mut rest = &tokens[..];
    while let [first, others @ ..] = rest {
        let mut values: Vec<&[Token]> = Vec::new();
        while starts_value(rest, &values) {
            let (value, after) = split_value(rest);
            values.push(value);
            rest = after;
        }
        if values.is_empty() {
            sorted.push(*first);
            rest = others;
        }
        let mut gap = first.gap;
        for &(field, _) in format.names {
            for &value in values.iter().filter(|value| value[0].field == Some(field)) {
                // A name may stand above its value.
                let value = if value.len() > 1 && value[0].text.is_empty() { &value[1..] } else { value };
                sorted.push(Token { gap, field: Some(field), ..value[0] });
                sorted.extend(&value[1..]);
                gap = Gap::Line;
            }
        }
    }
    *tokens = sorted;
}

/// Whether `tokens` go on with the case that has `values` so far. A line's names stay together.
fn starts_value(tokens: &[Token], values: &[&[Token]]) -> bool {
    let Some(first) = tokens.first().filter(|first| first.field.is_some()) else { return false };
    let is_new_line = values.last().is_some_and(|last| last[0].line != first.line);
    let line =
        tokens.iter().take_while(|token| token.line == first.line).take(if is_new_line { 20 } else { 1 });
    line.filter_map(|token| token.field).all(|field| values.iter().all(|value| value[0].field != Some(field)))
}

/// A value ends with its line, but a board goes on to the next name.
fn split_value<'t, 'a>(tokens: &'t [Token<'a>]) -> (&'t [Token<'a>], &'t [Token<'a>]) {
    let first = tokens[0];
    let is_above = first.text.is_empty() && tokens.get(1).is_some_and(|next| next.gap == Gap::Line);
    let belongs = |&(at, token): &(usize, &Token)| {
        token.field.is_none()
            && (token.gap == Gap::Space || first.field == Some(Field::Dial) || (is_above && at == 0))
    };
    tokens.split_at(1 + tokens[1..].iter().enumerate().take_while(belongs).count())
}

/// In `answer=4, N=9, …` the answer is that of the case after it.
pub(super) fn put_answer_last(clauses: &mut [Clause]) {
    let is_answer = |clause: &Clause| matches!(clause.name(), Name::Answer(_));
    let is_field = |clause: &Clause| {
        clause.is_announced() && !clause.is_remark && matches!(clause.name(), Name::Field(_))
    };
    if clauses.len() > 1 && is_answer(&clauses[0]) && clauses[1..].iter().all(is_field) {
        (1..clauses.len()).for_each(|at| clauses.swap(at - 1, at));
    }
}

/// The names in a row of them, such as `N, K, P, X` or `board result`.
pub(super) fn names_in(words: &Pieces) -> Vec<Name> {
    let mut names: Vec<Name> = Vec::new();
    for word in words.chunk_by(|left, right| touches(left.1, right.1) || left.0 == Piece::Word(Meaning::Mine))
    {
        match (names.last(), name_of(word)) {
            (_, Name::Example | Name::Unknown) => {}
            (Some(Name::Answer(Rank::Right)), Name::Answer(Rank::Output)) => {}
            (Some(&last), name) if last == name => {}
            (Some(Name::Input), name @ Name::Field(_)) => {
                names.pop();
                names.push(name);
            }
            (_, name) => names.push(name),
        }
    }
    let has_data = names.iter().any(|name| matches!(name, Name::Field(_) | Name::Input));
    let is_one_phrase = names == [Name::Field(Field::Key), Name::Field(Field::KeyCount)];
    if has_data && !is_one_phrase && names.len() <= 12 { names } else { Vec::new() }
}

pub(super) fn is_in_order(names: &[Name], format: &Format) -> bool {
    let place = |name: &Name| match *name {
        Name::Field(field) => format.place_of(field),
        Name::Input => Some(0),
        Name::Note => None,
        _ => Some(usize::MAX),
    };
    names.iter().filter_map(place).is_sorted()
}

/// Each name with its value, if there are just as many of both. A last list of keys takes the rest.
pub(super) fn zip<'p, 'a>(names: &[Name], body: &'p Pieces<'a>) -> Option<Vec<(Name, &'p Pieces<'a>)>> {
    let [_, .., last] = names else { return None };
    let takes_rest = *last == Name::Field(Field::Key);
    let fits = |values: &Vec<_>| values.len() == names.len() || (takes_rest && values.len() > names.len());
    let mut values = [true, false].into_iter().map(|commas_group| items(body, commas_group)).find(fits)?;
    let before_last: usize = values[..names.len() - 1].iter().map(|value| value.len()).sum();
    values[names.len() - 1] = &body[before_last..];
    Some(names.iter().copied().zip(values).collect())
}

/// Cuts `body` before each number or bracketed list.
pub(super) fn items<'p, 'a>(body: &'p Pieces<'a>, commas_group: bool) -> Vec<&'p Pieces<'a>> {
    let (mut items, mut start, mut depth, mut has_value) = (Vec::new(), 0, 0, false);
    for (at, &(piece, _)) in body.iter().enumerate() {
        let after_slash = at > 0 && body[at - 1].0 == Piece::Data(TokenKind::Slash);
        let joins = after_slash || (commas_group && piece == Piece::Data(TokenKind::Group));
        let starts = piece.is_value() || piece == Piece::Data(TokenKind::Open);
        if starts && depth == 0 && !joins && std::mem::replace(&mut has_value, true) {
            items.push(&body[std::mem::replace(&mut start, at)..at]);
        }
        depth += i32::from(piece == Piece::Data(TokenKind::Open))
            - i32::from(piece == Piece::Data(TokenKind::Close));
    }
    items.extend(has_value.then(|| &body[start..]));
    items
}
