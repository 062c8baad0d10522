//! What starts with a letter: words, a unit, a row of dials, or a mistyped number.

use super::{Piece, is_dials, word_run};
use crate::text::cursor::TokenKind;
use crate::text::words::{Meaning, Vocabulary, is_unit};

/// Adds the pieces of the word that `rest` starts with, and returns their length.
pub(super) fn push<'a>(
    before: &str,
    rest: &'a str,
    is_grid: bool,
    vocabulary: &Vocabulary,
    pieces: &mut Vec<(Piece, &'a str)>,
) -> usize {
    let (word, after) = rest.split_at(word_run(rest));
    let subscripts = subscripts(after);
    let is_name = subscripts > 0 || after.trim_start().starts_with(['=', ':', '{', '[', '(', '>', ';']);
    if is_grid && is_dials(word) && !is_name {
        pieces.push((Piece::Data(TokenKind::Dials), word));
    } else if before.trim_end().ends_with(|c: char| c.is_ascii_digit()) && is_unit(word) {
        pieces.push((Piece::Unit, word));
    } else {
        let stem = word.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_');
        vocabulary.split(stem, &mut |meaning, part| pieces.push((Piece::Word(meaning), part)));
        match pieces.last_mut() {
            // Digits stuck to a label may be its index or its data, which is decided later.
            Some((Piece::Word(meaning), _)) if subscripts == 0 && takes_digits(*meaning, stem) => {
                return stem.len();
            }
            Some(last) if !is_name && is_mistyped_number(word) => {
                *last = (Piece::Data(TokenKind::Unreadable), word);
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
