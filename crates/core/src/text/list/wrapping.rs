//! What a post puts round a line's data: fences, brackets, list numbers and indexes.

use super::label::Label;
use super::section::Section;
use crate::text::clause::{Clause, Name, name_of};
use crate::text::cursor::TokenKind;
use crate::text::lex::{Piece, Pieces, digit_run, touches};
use crate::text::reading::Reading;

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

/// The last numbers that counted something. A long number is an index only if it is the next.
#[derive(Default)]
pub(super) struct Numbering {
    item: Option<usize>,
    index: usize,
}

impl Numbering {
    /// The line without its list number, which starts a new case.
    pub fn strip<'a>(
        &mut self,
        line: &'a str,
        following: &str,
        section: &mut Section<'a>,
        reading: &mut Reading<'a>,
    ) -> &'a str {
        let is_empty = section.tokens.is_empty();
        // Where one number is a case, a list that starts at `11.` is more likely none.
        let may_be_case = || {
            reading.format.is_one_number()
                && self.item.is_none()
                && line.bytes().filter(u8::is_ascii_digit).count() > 1
        };
        let may_head = || !(is_empty && section.is_answer()) && has_item(following) && !may_be_case();
        let Some((number, item)) = self.list_number(line, is_empty, &may_head) else { return line };
        let goes_on = self.item.replace(number).is_some_and(|last| last < number);
        // All the inputs of a list may stand under one label, and all its answers under another.
        let is_next_answer = section.is_answer() && (is_empty || (goes_on && section.is_numbered));
        if item.is_empty() || !(section.label.name == Name::Input || is_next_answer) {
            section.turn(if goes_on { Label::NEXT_ITEM } else { Label::NONE }, reading);
        }
        section.is_numbered |= section.tokens.is_empty();
        item
    }

    /// Splits `1.`, `2)`, `(3)`, `#4`, `5번` or `⑥` from its item. `may_head` says that the item may be below.
    fn list_number<'a>(
        &self,
        line: &'a str,
        is_at_start: bool,
        may_head: &dyn Fn() -> bool,
    ) -> Option<(usize, &'a str)> {
        if let Some(circled @ '①'..='⑳') = line.chars().next() {
            return Some((circled as usize - '①' as usize + 1, &line[circled.len_utf8()..]));
        }
        let unmarked = line.trim_start_matches(['#', '(', '*', ' ']);
        let opening = &line[..line.len() - unmarked.len()];
        let (digits, after) = unmarked.split_at(digit_run(unmarked));
        let number = digits.parse().ok()?;
        let is_next = self.item.map_or(number == 1 && is_at_start, |last| number == last + 1);
        let (is_small, has_hash) = (digits.len() < 3 || is_next, opening.ends_with('#'));
        let may_count = is_at_start || number == 1 || self.item.is_some_and(|last| last < number);
        let heads = || is_small && may_head();
        let item = match after.trim_end_matches('*') {
            _ if digits.len() > 3 && !is_next => return None,
            "" | "번" | ":" if has_hash || (opening.starts_with("##") && heads()) => "",
            "." | ")" if heads() && may_count => "",
            // The end of a call.
            _ if after.starts_with("))") || after.starts_with("),") || after.starts_with(");") => {
                return None;
            }
            "번" if is_next && heads() => "",
            _ if after.starts_with(". ") || after.starts_with(".\t") => &after[2..],
            _ if after.len() > 1 && after.starts_with(')') && (is_small || opening.is_empty()) => &after[1..],
            _ if has_hash && (after.starts_with(':') || (is_next && after.starts_with(' '))) => &after[1..],
            _ => return None,
        };
        Some((number, item))
    }

    /// Drops the 1 of `Case 1:`, `input1 =`, `예제 1 입력`, `1번 반례` and `1: 9 1 2 5`.
    /// Returns its clause, if that starts an example.
    pub fn drop_index<'p, 'a>(
        &mut self,
        line: &'p Pieces<'a>,
        clauses: &mut Vec<Clause<'p, 'a>>,
    ) -> Option<Clause<'p, 'a>> {
        let [first, second, ..] = clauses[..] else { return None };
        let ([(Piece::Data(TokenKind::Number), digits)]
        | [(Piece::Data(TokenKind::Number), digits), (Piece::Unit, _)]) = first.body
        else {
            return None;
        };
        let number = digits.parse().ok()?;
        let is_next = number == self.index + 1;
        if (digits.len() > 3 && !is_next) || !is_index(&first, &second, digits.len() < 3 || is_next) {
            return None;
        }
        self.index = number;
        clauses.remove(0);
        if name_of(second.head) != Name::Unknown || !first.has_words() {
            return Some(first);
        }
        // The words, the number and the colon are one head.
        clauses[0].head = &line[..first.head.len() + first.body.len() + second.head.len()];
        None
    }
}

/// Whether there is more below than another number such as `12.`.
fn has_item(following: &str) -> bool {
    let next = following.trim_start();
    let after = next[digit_run(next)..].strip_prefix(['.', ')']);
    !next.is_empty() && after.is_none_or(|after| !after.is_empty() && !after.starts_with('\n'))
}

/// Whether the one number of `first` only counts what `second` starts.
fn is_index(first: &Clause, second: &Clause, is_small: bool) -> bool {
    let (has_unit, is_example) = (first.body.len() > 1, first.name() == Name::Example);
    match (second.head.first(), name_of(second.head)) {
        _ if first.is_announced() || second.is_remark => false,
        (Some((Piece::Colon, "=")), _) => {
            first.head.last().is_some_and(|word| touches(word.1, first.body[0].1))
        }
        (Some((Piece::Colon, _)), _) => {
            let is_case = second.numbers() > 1 && second.body[0].0 != Piece::Data(TokenKind::Sign);
            first.has_words() || has_unit || (is_small && is_case)
        }
        (_, Name::Input | Name::Example) => is_example || (has_unit && !first.has_words()),
        (_, Name::Answer(_)) => second.body.is_empty() && (is_example || has_unit),
        _ => false,
    }
}
