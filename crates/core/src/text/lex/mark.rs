//! What is neither a digit nor a letter: arrows, comments, brackets, signs and decoration.

use super::{Next, Piece, Pieces, data, digit_run, is_letter, run};
use crate::text::cursor::TokenKind;
use crate::text::words::Meaning;

/// Longer marks come before those that they start with.
const MARKS: [(&str, Option<Piece>); 26] = [
    ("<!--", Some(Piece::Remark)),
    ("<br>", Some(Piece::Break)),
    ("<br/>", Some(Piece::Break)),
    ("<br />", Some(Piece::Break)),
    ("\\n", Some(Piece::Break)),
    ("|", Some(Piece::Break)),
    ("\\r", None),
    ("<pre>", None),
    ("</pre>", None),
    ("<code>", None),
    ("</code>", None),
    ("</", Some(Piece::Remark)),
    ("<-", Some(Piece::Remark)),
    ("-->", Some(Piece::Arrow)),
    ("==>", Some(Piece::Arrow)),
    ("->", Some(Piece::Arrow)),
    ("=>", Some(Piece::Arrow)),
    ("//", Some(Piece::Remark)),
    ("/*", Some(Piece::Remark)),
    ("*/", None),
    ("::", None),
    // The types of a grid in Go and C#.
    ("[][]", None),
    ("[,]", None),
    ("#", Some(Piece::Remark)),
    (":", Some(Piece::Colon)),
    ("=", Some(Piece::Colon)),
];

/// `rest` starts with `c`, and `before` has given `pieces`.
pub(super) fn next(c: char, before: &str, rest: &str, is_grid: bool, pieces: &Pieces) -> Next {
    let dashes = run(rest, |c| c == '-');
    match c {
        ')' | ']' | '.' if ends_index(before, rest, pieces) => (Some(Piece::Colon), 1),
        '(' if is_grid && is_tuple(c, before, rest) => data(TokenKind::Open, 1),
        ')' if is_grid && is_tuple(c, before, rest) => data(TokenKind::Close, 1),
        '(' if starts_remark(rest, pieces) => (Some(Piece::Remark), 1),
        '[' if !is_grid && rest.starts_with("[]") && matches!(pieces.last(), Some((Piece::Colon, _))) => {
            data(TokenKind::Nothing, 2)
        }
        '[' | '{' | ']' | '}' if !is_grid => (None, 1),
        '|' if is_grid => (None, 1),
        // A bullet. Before other puzzles' numbers it may be the remote's key.
        '-' if is_grid && before.is_empty() && rest.starts_with("- ") => (None, 1),
        '-' if dashes >= 3 && rest[dashes..].starts_with('>') => (Some(Piece::Arrow), dashes + 1),
        '-' if dashes >= 3 => (None, dashes),
        _ => listed(rest).unwrap_or_else(|| single(c, before, rest)),
    }
}

fn listed(rest: &str) -> Option<Next> {
    let starts = |mark: &str| mark.as_bytes()[0] == rest.as_bytes()[0] && rest.starts_with(mark);
    MARKS.iter().find(|(mark, _)| starts(mark)).map(|&(mark, piece)| (piece, mark.len()))
}

fn single(c: char, before: &str, rest: &str) -> Next {
    let (digits, after_letter) = (digit_run(&rest[c.len_utf8()..]), before.ends_with(is_letter));
    match c {
        '-' if before.is_empty() && rest.starts_with("--") => (Some(Piece::Remark), 2),
        '-' if digits > 0 && !after_letter => data(TokenKind::Negative, 1 + digits),
        '.' if digits > 0 && !after_letter => data(TokenKind::Unreadable, 1 + digits),
        '+' | '-' => data(TokenKind::Sign, 1),
        '[' | '{' => data(TokenKind::Open, 1),
        ']' | '}' => data(TokenKind::Close, 1),
        '/' => data(TokenKind::Slash, 1),
        '(' if after_letter => (Some(Piece::Code), 1),
        '"' | '`' | '\'' if !after_letter => (Some(Piece::Code), 1),
        _ if ";.!()<>\"'`*_•·▶※".contains(c) => (None, c.len_utf8()),
        _ => (Some(Piece::Symbol), c.len_utf8()),
    }
}

/// Whether this is the `)` of `예제 1) 333`, or the like.
fn ends_index(before: &str, rest: &str, pieces: &Pieces) -> bool {
    matches!(
        pieces,
        [(Piece::Word(Meaning::Example | Meaning::Input), _), (Piece::Data(TokenKind::Number), _)]
    ) && before.ends_with(|c: char| c.is_ascii_digit())
        && rest[1..].strip_prefix(' ').is_some_and(|item| item.starts_with(|c| "0123456789[{".contains(c)))
}

/// Whether this `(` follows data, and has words in it.
fn starts_remark(rest: &str, pieces: &Pieces) -> bool {
    let mut inside = rest[1..].chars().take(40).take_while(|&c| c != ')');
    matches!(pieces.last(), Some((Piece::Data(_) | Piece::Unit, _))) && inside.any(is_letter)
}

/// Round brackets mean nothing, except around a row such as `(0, 3)`.
fn is_tuple(c: char, before: &str, rest: &str) -> bool {
    let is_inside = |c: char| c.is_ascii_digit() || c == ',' || c == ' ';
    let (outside, inside) = if c == '(' {
        let (inside, after) = rest[1..].split_at(run(&rest[1..], is_inside));
        (after.starts_with(')').then_some(before), inside)
    } else {
        let opened = before.trim_end_matches(is_inside);
        (opened.strip_suffix('('), &before[opened.len()..])
    };
    // Anywhere but in a list or a call, it is more likely the place of a dial.
    let in_list =
        |outside: &str| outside.trim_end().chars().next_back().is_none_or(|last| "([,)".contains(last));
    inside.contains(',') && outside.is_some_and(|outside| in_list(outside) || outside.ends_with(is_letter))
}
