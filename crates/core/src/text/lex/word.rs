//! What starts with a digit or a letter: a number, a word, a row of dials, a phrase such as `3층도`, or a slip.

use super::{Lexer, Next, Piece, digit_run, is_dials, word_run};
use crate::text::words::{Vocabulary, is_unit};
use crate::text::{Format, Meaning};

pub fn number(before: &str, rest: &str, is_grid: bool, commas_group: bool) -> Next {
    let (word, after) = rest.split_at(word_run(rest));
    let (digits, suffix) = word.split_at(digit_run(word));
    let digits_before_comma = before
        .strip_suffix(',')
        .map_or(0, |before| before.bytes().rev().take(4).take_while(u8::is_ascii_digit).count());
    if let Some(length) = arithmetic(after) {
        return (Some(Piece::Unreadable), word.len() + length);
    }
    if let Some(length) = phrase(rest, digits_before_comma > 0) {
        return (Some(Piece::Phrase), length);
    }
    if suffix.is_empty() || is_unit(suffix) {
        // `1000,987` is two numbers, but `1000,000` can only be one.
        let follows_group = digits_before_comma > 0 && (digits_before_comma <= 3 || digits.starts_with('0'));
        let is_group = commas_group && !is_grid && digits.len() == 3 && follows_group;
        return (Some(if is_group { Piece::Group } else { Piece::Number }), digits.len());
    }
    (Some(if is_grid && is_dials(word) { Piece::Dials } else { Piece::Unreadable }), word.len())
}

/// A time of day. In a chat or a log it ends the words that lead in a line, as a colon does.
pub fn time(before: &str, rest: &str, format: &Format, pieces: &[(Piece, &str)]) -> Option<Next> {
    let hours = digit_run(rest);
    let sixtieths = |at: usize| rest[at..].strip_prefix(':').is_some_and(|it| digit_run(it) == 2);
    // After a label, `1:48` is an index and a case.
    let is_led = || matches!(pieces.last(), Some((Piece::Word(Meaning::Other), _))) || before.ends_with('[');
    if hours > 2 || !sixtieths(hours) {
        return None;
    }
    let has_seconds = sixtieths(hours + 3);
    let length = hours + if has_seconds { 6 } else { 3 };
    if has_seconds || is_led() {
        return Some((Some(Piece::Colon), length));
    }
    // Where one number is a case, the hours and the minutes would pass for two more.
    let is_beside_number =
        pieces.last().is_some_and(|last| last.0.is_value()) || digit_run(rest[length..].trim_start()) > 0;
    (format.is_one_number() && is_beside_number).then_some((Some(Piece::Unreadable), length))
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

/// Adds the pieces of the word that `rest` starts with, and returns their length.
pub fn push<'a>(before: &str, rest: &'a str, lexer: &Lexer, pieces: &mut Vec<(Piece, &'a str)>) -> usize {
    let (word, after) = rest.split_at(word_run(rest));
    let subscripts = subscripts(after);
    let is_name = subscripts > 0 || after.trim_start().starts_with(['=', ':', '{', '[', '(', '>', ';']);
    if lexer.format.is_grid && is_dials(word) && !is_name {
        pieces.push((Piece::Dials, word));
    } else if before.ends_with("System.") {
        pieces.push((Piece::Word(Meaning::Other), word));
    } else if before.trim_end().ends_with(|c: char| c.is_ascii_digit()) && is_unit(word) {
        pieces.push((Piece::Unit, word));
    } else {
        let stem = word.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_');
        let vocabulary = lexer.vocabulary.get_or_init(|| Vocabulary::new(lexer.format));
        vocabulary.split(stem, &mut |meaning, part| pieces.push((Piece::Word(meaning), part)));
        match pieces.last_mut() {
            // Digits stuck to a label may be its index or its data, which is decided later.
            Some((Piece::Word(meaning), _)) if subscripts == 0 && takes_digits(*meaning, stem) => {
                return stem.len();
            }
            Some(last) if !is_name && is_mistyped_number(word) => {
                *last = (Piece::Unreadable, word);
            }
            _ => {}
        }
    }
    word.len() + subscripts
}

fn takes_digits(meaning: Meaning, stem: &str) -> bool {
    let is_label = matches!(meaning, Meaning::Input | Meaning::Example | Meaning::Answer(_) | Meaning::Mine);
    is_label || (meaning == Meaning::Filler && !stem.is_ascii())
}

/// A word that is mostly digits, such as `O330`, is a slip of the finger and must not vanish.
fn is_mistyped_number(word: &str) -> bool {
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    digits >= 2 && 2 * digits > word.chars().count()
}

/// The length of what follows a name in `int [][]`, `hands[4][4]` or `list[list[int]]`.
fn subscripts(after: &str) -> usize {
    let start = if after.starts_with(" []") { 1 } else { 0 };
    let (mut depth, mut end) = (0, 0);
    for (at, byte) in after.bytes().enumerate().skip(start).take(40) {
        match byte {
            b'[' => depth += 1,
            b']' if depth > 0 => depth -= 1,
            _ if depth > 0 && byte.is_ascii_alphanumeric() => {}
            _ => break,
        }
        if depth == 0 {
            end = at + 1;
        }
    }
    end
}
