//! What a post puts round a line's data: fences, brackets, list numbers and indexes.

use super::List;
use super::label::Label;
use crate::text::clause::name_of;
use crate::text::lex::{digit_run, touches};
use crate::text::terminal::without_prompt;
use crate::text::{Clause, Format, Name, Piece, Pieces, Reading};

/// The line without a prompt, a code fence's language, a tick box, or brackets around a whole label.
pub(super) fn without_wrapping(line: &str) -> &str {
    let line = without_prompt(line.trim_matches([' ', '\t']));
    let line = ["- [ ] ", "- [x] "].iter().find_map(|tick| line.strip_prefix(tick)).unwrap_or(line);
    let is_language =
        |name: &str| name.starts_with(|c: char| c.is_ascii_alphabetic()) && !name.contains([' ', '`', '/']);
    if line.starts_with("~~~") || line.strip_prefix("```").is_some_and(is_language) {
        return "";
    }
    let inside = line.strip_prefix('[').and_then(|line| line.strip_suffix(']'));
    let is_label = |inside: &&str| !inside.contains(['[', ',']) && inside.contains(|c: char| c > 'b');
    inside.filter(is_label).unwrap_or(line)
}

type Item<'a> = (usize, &'a str);

impl<'a> List<'a> {
    /// An item starts a new case.
    pub fn start_item(&mut self, (number, item): Item, reading: &mut Reading<'a>) {
        let (is_empty, section) = (self.section.tokens.is_empty(), &mut self.section);
        let goes_on = self.last_item.replace(number).is_some_and(|last| last < number);
        // All the inputs of a list may stand under one label, and all its answers under another.
        let is_next_answer = section.is_answer() && (is_empty || (goes_on && section.is_numbered));
        if item.is_empty() || !(section.label.name == Name::Input || is_next_answer) {
            section.turn(Label { goes_on, ..Label::default() }, reading);
        }
        section.is_numbered |= section.tokens.is_empty();
    }

    /// Splits `1.`, `2)`, `(3)`, `#4`, `5번` or `⑥` from its item. A long number counts only if it is the next.
    pub fn item(&self, line: &'a str, following: &str, format: &Format) -> Option<Item<'a>> {
        if let Some(circled @ '①'..='⑳') = line.chars().next() {
            return Some((circled as usize - '①' as usize + 1, &line[circled.len_utf8()..]));
        }
        let unmarked = line.trim_start_matches(['#', '(', '*', ' ']);
        let opening = &line[..line.len() - unmarked.len()];
        let (digits, after) = unmarked.split_at(digit_run(unmarked));
        let number = digits.parse().ok()?;
        let is_at_start = self.section.tokens.is_empty();
        let is_next = self.last_item.map_or(number == 1 && is_at_start, |last| number == last + 1);
        let (is_small, has_hash) = (digits.len() < 3 || is_next, opening.ends_with('#'));
        let may_count = is_at_start || number == 1 || self.last_item.is_some_and(|last| last < number);
        // Where one number is a case, a list that starts at `11.` is more likely none.
        let may_be_case = format.is_one_number() && self.last_item.is_none() && digits.len() > 1;
        let may_be_answer = is_at_start && self.section.is_answer();
        let heads = || is_small && !may_be_case && !may_be_answer && has_item(following);
        let item = match after.trim_end_matches('*') {
            _ if digits.len() > 3 && !is_next => return None,
            "" | "번" | ":" if has_hash || (opening.starts_with("##") && heads()) => "",
            "." | ")" if heads() && may_count => "",
            // The end of a call.
            _ if ["))", "),", ");"].iter().any(|end| after.starts_with(end)) => return None,
            // A case in brackets, with its answer.
            _ if opening == "(" && [") //", ") |", ") ->"].iter().any(|it| after.starts_with(it)) => {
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
    pub fn drop_index<'p>(
        &mut self,
        line: &'p Pieces<'a>,
        clauses: &mut Vec<Clause<'p, 'a>>,
    ) -> Option<Clause<'p, 'a>> {
        let [first, second, ..] = clauses[..] else { return None };
        let ([(_, digits)] | [(_, digits), (Piece::Unit, _)]) = first.body else { return None };
        let number = digits.parse().ok()?;
        let is_next = number == self.last_index + 1;
        if (digits.len() > 3 && !is_next) || !is_index(&first, &second, digits.len() < 3 || is_next) {
            return None;
        }
        self.last_index = number;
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
        (Some((_, "=")), _) => first.head.last().is_some_and(|word| touches(word.1, first.body[0].1)),
        (Some((Piece::Colon, _)), _) => {
            let is_case = second.numbers() > 1 && second.body[0].0 != Piece::Sign;
            first.has_words() || has_unit || (is_small && is_case)
        }
        (_, Name::Input | Name::Example) => is_example || (has_unit && !first.has_words()),
        (_, Name::Answer(_)) => second.body.is_empty() && (is_example || has_unit),
        _ => false,
    }
}
