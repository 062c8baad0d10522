//! What starts with a digit: a number, a row of dials, a phrase such as `3층도`, or something unreadable.

use super::{Next, Piece, data, digit_run, is_dials, word_run};
use crate::text::cursor::TokenKind;
use crate::text::words::is_unit;

pub(super) fn next(before: &str, rest: &str, is_grid: bool, commas_group: bool) -> Next {
    let (word, after) = rest.split_at(word_run(rest));
    let (digits, suffix) = word.split_at(digit_run(word));
    let digits_before_comma = before
        .strip_suffix(',')
        .map_or(0, |before| before.bytes().rev().take(4).take_while(u8::is_ascii_digit).count());
    if let Some(length) = arithmetic(after) {
        return data(TokenKind::Unreadable, word.len() + length);
    }
    if let Some(length) = phrase(rest, digits_before_comma > 0) {
        return (Some(Piece::Phrase), length);
    }
    if suffix.is_empty() || is_unit(suffix) {
        // `1000,987` is two numbers, but `1000,000` can only be one.
        let follows_group = digits_before_comma > 0 && (digits_before_comma <= 3 || digits.starts_with('0'));
        let is_group = commas_group && !is_grid && digits.len() == 3 && follows_group;
        return data(if is_group { TokenKind::Group } else { TokenKind::Number }, digits.len());
    }
    data(if is_grid && is_dials(word) { TokenKind::Dials } else { TokenKind::Unreadable }, word.len())
}

/// A fraction, a power or a sum is one unreadable thing, not two numbers. Gives the length of its rest.
fn arithmetic(after: &str) -> Option<usize> {
    let spaced = after.trim_start_matches(' ');
    let operand = match spaced.trim_start_matches(['*', '<', '>', '·']) {
        _ if after.starts_with(['.', '^', '\'', '-', '+']) => &after[1..],
        _ if after.starts_with("//") => &after[2..],
        operand if operand.len() < spaced.len() => operand.trim_start_matches([' ', '(']),
        _ => return None,
    };
    (digit_run(operand) > 0).then(|| after.len() - operand.len() + digit_run(operand))
}

/// The length of a number with a Korean word stuck to it, such as `5,455를`.
fn phrase(rest: &str, after_comma: bool) -> Option<usize> {
    let mut end = digit_run(rest);
    while !after_comma && rest[end..].strip_prefix(',').is_some_and(|group| digit_run(group) == 3) {
        end += 4;
    }
    let suffix = &rest[end..][..word_run(&rest[end..])];
    (suffix.starts_with(|c| ('가'..='힣').contains(&c)) && !is_unit(suffix)).then_some(end + suffix.len())
}
