//! What a post puts round a line's data: fences, brackets, list numbers and indexes.

use super::clause::{Clause, Name, name_of};
use super::cursor::TokenKind;
use super::lex::{Piece, digit_run, touches};

/// What decides whether a number at the start of a line counts a list.
pub(super) struct Place {
    pub last_number: Option<usize>,
    /// Whether a number alone here could head later lines.
    pub may_head: bool,
    pub is_at_start: bool,
}

/// Splits `1.`, `2)`, `(3)`, `#4`, `5번` or `⑥` from its item.
pub(super) fn list_number<'a>(line: &'a str, place: &Place) -> Option<(usize, &'a str)> {
    if let Some(circled @ '①'..='⑳') = line.chars().next() {
        return Some((circled as usize - '①' as usize + 1, &line[circled.len_utf8()..]));
    }
    let unmarked = line.trim_start_matches(['#', '(', '*', ' ']);
    let (opening, (digits, after)) =
        (&line[..line.len() - unmarked.len()], unmarked.split_at(digit_run(unmarked)));
    let number = digits.parse().ok().filter(|_| digits.len() <= 3)?;
    let is_next = place.last_number.map_or(number == 1 && place.is_at_start, |last| number == last + 1);
    let is_small = digits.len() < 3 || is_next;
    let (heads, has_hash) = (is_small && place.may_head, opening.ends_with('#'));
    let item = match after.trim_end_matches('*') {
        "" | "번" | ":" if has_hash || (opening.starts_with("##") && heads) => "",
        "." | ")" if heads => "",
        "번" if heads && is_next => "",
        _ if after.starts_with(". ") || after.starts_with(".\t") => &after[2..],
        _ if after.len() > 1 && after.starts_with(')') && (is_small || opening.is_empty()) => &after[1..],
        _ if has_hash && (after.starts_with(':') || (is_next && after.starts_with(' '))) => &after[1..],
        _ => return None,
    };
    Some((number, item))
}

/// The line without a code fence's language, or brackets around a whole label.
pub(super) fn without_wrapping(line: &str) -> &str {
    let line = line.trim_matches([' ', '\t']);
    let is_language =
        |name: &str| name.starts_with(|c: char| c.is_ascii_alphabetic()) && !name.contains([' ', '`', '/']);
    if line.starts_with("~~~") || line.strip_prefix("```").is_some_and(is_language) {
        return "";
    }
    let inside = line.strip_prefix('[').and_then(|line| line.strip_suffix(']'));
    let is_label = |inside: &&str| !inside.contains(['[', ',']) && inside.contains(|c: char| c > 'b');
    inside.filter(is_label).unwrap_or(line)
}

/// Drops the 1 of `Case 1:`, `input1 =`, `예제 1 입력`, `1번 반례` and `1: 9 1 2 5`.
pub(super) fn drop_index<'p, 'a>(clauses: &mut Vec<Clause<'p, 'a>>, start_example: &mut dyn FnMut(&Clause)) {
    let [first, second, ..] = &clauses[..] else { return };
    let ([(Piece::Data(TokenKind::Number), number), unit @ ..], [(next, mark), ..]) =
        (first.body, second.head)
    else {
        return;
    };
    let has_words = first.head.iter().any(|(piece, _)| matches!(piece, Piece::Word(_)));
    let is_index = match (next, name_of(second.head)) {
        _ if number.len() > 3 || !matches!(unit, [] | [(Piece::Unit, _)]) || first.is_announced() => false,
        (Piece::Colon, _) if *mark == "=" => first.head.last().is_some_and(|(_, word)| touches(word, number)),
        (Piece::Colon, _) => {
            has_words
                || !unit.is_empty()
                || (second.numbers() > 1
                    && number.len() < 3
                    && second.body[0].0 != Piece::Data(TokenKind::Sign))
        }
        (_, Name::Input | Name::Example) => first.name() == Name::Example || (!has_words && !unit.is_empty()),
        (_, Name::Answer(_)) => second.body.is_empty() && (first.name() == Name::Example || !unit.is_empty()),
        _ => false,
    };
    if !is_index || second.is_remark {
        return;
    }
    let (first, second) = (*first, *second);
    if name_of(second.head) == Name::Unknown && has_words {
        // The words keep the colon's meaning, for they are one head with the number left out.
        clauses[1].head = first.head;
        clauses[1].is_remark = false;
    } else {
        start_example(&first);
    }
    clauses.remove(0);
}
