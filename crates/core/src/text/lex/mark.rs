//! What is neither a digit nor a letter: arrows, comments, brackets, signs and decoration.

use super::{Next, Piece, Pieces, count, digit_run, is_letter, run};
use crate::text::{Format, Meaning};

/// Where several marks match, the longest counts.
const MARKS: [(Option<Piece>, &[&str]); 7] = [
    (Some(Piece::Remark), &["<!--", "</", "<-", "//", "///", "/*", "#"]),
    (Some(Piece::Break), &["<br>", "<br/>", "<br />", "\\n", "|"]),
    (Some(Piece::Arrow), &["-->", "==>", "->", "=>"]),
    (Some(Piece::Colon), &[":", "=", "<<<"]),
    (Some(Piece::Symbol), &["!="]),
    (None, &["<pre>", "</pre>", "<code>", "</code>", "<p>", "</p>", "<tr>", "</tr>", "<td>", "</td>"]),
    // The last two are the types of a grid in Go and C#.
    (None, &["\\r", "*/", "::", "[][]", "[,]"]),
];

/// `rest` starts with `c`, and `before` has given `pieces`.
pub(super) fn next(c: char, before: &str, rest: &str, format: &Format, pieces: &Pieces) -> Next {
    let is_grid = format.is_grid;
    let is_before_digit = || digit_run(rest[1..].trim_start()) > 0;
    // In `333 | 329`, the bar follows a whole case.
    let ends_case = |piece: Piece| match piece {
        Piece::Close | Piece::Slash | Piece::Code => is_grid,
        _ => format.is_one_number() && piece.is_value(),
    };
    let is_after_case = || count(&pieces[pieces.len().saturating_sub(3)..], ends_case) > 0;
    let is_echoed = || pieces.iter().take(2).any(|it| it.1 == "echo" || it.1 == "printf");
    let is_after_value = pieces.last().is_some_and(|last| last.0.is_value());
    let is_after_row = || matches!(before.as_bytes(), [.., b'0'..=b'9', b' ', b'0'..=b'9']);
    // In Go, `[]int` is a type.
    let may_be_list =
        matches!(pieces.last(), Some((Piece::Colon | Piece::Number, _))) && !rest.starts_with("[]int");
    let dashes = run(rest, |c| c == '-');
    match c {
        ')' | ']' | '.' if ends_index(before, rest, pieces) => (Some(Piece::Colon), 1),
        '(' if is_grid && is_tuple(c, before, rest) => (Some(Piece::Open), 1),
        ')' if is_grid && is_tuple(c, before, rest) => (Some(Piece::Close), 1),
        '(' if starts_remark(rest, pieces) => (Some(Piece::Remark), 1),
        '[' if !is_grid && may_be_list && rest.starts_with("[]") => (Some(Piece::Nothing), 2),
        '[' | '{' | ']' | '}' if !is_grid => (None, 1),
        '|' | '>' if is_echoed() && !is_before_digit() && !before.ends_with(is_letter) => {
            (None, command(rest))
        }
        '|' if is_before_digit() && is_after_case() => (Some(Piece::Arrow), 1),
        '|' if is_grid => (None, 1),
        ';' if is_grid && is_before_digit() && is_after_row() => (Some(Piece::Slash), 1),
        // A bullet or a dash. Before other puzzles' numbers it may be the remote's key.
        '-' if is_grid && rest.starts_with("- ") && !is_after_value => (None, 1),
        '.' if rest.starts_with("./") => (Some(Piece::Word(Meaning::Other)), run(rest, |c| c != ' ')),
        '-' if dashes >= 3 && rest[dashes..].starts_with('>') => (Some(Piece::Arrow), dashes + 1),
        '-' if dashes >= 3 => (None, dashes),
        _ => listed(rest).unwrap_or_else(|| single(c, before, rest)),
    }
}

fn listed(rest: &str) -> Option<Next> {
    let marks = MARKS.iter().flat_map(|&(piece, marks)| marks.iter().map(move |mark| (piece, mark)));
    let found = marks.filter(|(_, mark)| mark.as_bytes()[0] == rest.as_bytes()[0] && rest.starts_with(*mark));
    found.map(|(piece, mark)| (piece, mark.len())).max_by_key(|next| next.1)
}

/// The length of a shell's command, up to the next or to a comment.
fn command(rest: &str) -> usize {
    let ends = |at: &usize| [" |", " #", " //", " ->"].iter().any(|mark| rest[*at..].starts_with(mark));
    rest.match_indices(' ').map(|(at, _)| at).find(ends).unwrap_or(rest.len())
}

fn single(c: char, before: &str, rest: &str) -> Next {
    let (digits, after_letter) = (digit_run(&rest[c.len_utf8()..]), before.ends_with(is_letter));
    match c {
        '-' if before.is_empty() && rest.starts_with("--") => (Some(Piece::Remark), 2),
        '-' if digits > 0 && !after_letter => (Some(Piece::Negative), 1 + digits),
        '.' if digits > 0 && !after_letter => (Some(Piece::Unreadable), 1 + digits),
        '+' | '-' => (Some(Piece::Sign), 1),
        '[' | '{' => (Some(Piece::Open), 1),
        ']' | '}' => (Some(Piece::Close), 1),
        '/' => (Some(Piece::Slash), 1),
        '(' if after_letter => (Some(Piece::Code), 1),
        '"' | '`' | '\'' if !after_letter => (Some(Piece::Code), 1),
        _ if ";.!()<>\"'`*_•·▶※".contains(c) => (None, c.len_utf8()),
        _ => (Some(Piece::Symbol), c.len_utf8()),
    }
}

/// Whether this is the `)` of `예제 1) 333`, or the like.
fn ends_index(before: &str, rest: &str, pieces: &Pieces) -> bool {
    matches!(pieces, [(Piece::Word(Meaning::Example | Meaning::Input), _), (Piece::Number, _)])
        && before.ends_with(|c: char| c.is_ascii_digit())
        && rest[1..].strip_prefix(' ').is_some_and(|item| item.starts_with(|c| "0123456789[{".contains(c)))
}

/// Whether this `(` follows data, and has words in it.
fn starts_remark(rest: &str, pieces: &Pieces) -> bool {
    let mut inside = rest[1..].chars().take(40).take_while(|&c| c != ')');
    pieces.last().is_some_and(|last| last.0.is_data() || last.0 == Piece::Unit) && inside.any(is_letter)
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
