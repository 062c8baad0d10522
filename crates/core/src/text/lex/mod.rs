//! Cuts a line into pieces: numbers, [`word`]s and [`mark`]s. Marks that never carry meaning vanish here.

pub mod lamps;
mod mark;
mod word;

use std::cell::OnceCell;

use super::words::Vocabulary;
use super::{Format, Meaning};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    Number,
    /// Three digits after a comma: thousands, or a number of their own.
    Group,
    Negative,
    /// Digits mixed with `a` and `b`.
    Dials,
    /// `#` and `O`.
    Lamps,
    Unreadable,
    /// A named list that is empty, or a dash in its place.
    Nothing,
    Sign,
    Open,
    Close,
    Slash,
    Word(Meaning),
    /// What follows a number that is still data: `개`, `입니다`.
    Unit,
    /// A number that is part of a Korean phrase: `3층도`.
    Phrase,
    Arrow,
    /// `:` or `=`.
    Colon,
    /// A comment's mark, or the `(` of a remark.
    Remark,
    RemarkEnd,
    /// A quote, or the `(` of a call.
    Code,
    /// A line end inside a string or a cell: `\n`, `<br>` or `|`.
    Break,
    /// A mark that is harmless in prose, but could change the meaning of numbers.
    Symbol,
}

impl Piece {
    /// Whether it is a word that means nothing to the reader.
    pub fn is_free(self) -> bool {
        matches!(self, Self::Word(Meaning::Other) | Self::Phrase)
    }

    pub fn is_value(self) -> bool {
        use Piece::*;
        matches!(self, Number | Group | Negative | Dials | Lamps | Unreadable)
    }

    /// Whether a puzzle may read it.
    pub fn is_data(self) -> bool {
        self.is_value() || matches!(self, Self::Nothing | Self::Sign | Self::Open | Self::Close | Self::Slash)
    }
}

pub(super) type Pieces<'a> = [(Piece, &'a str)];

/// What a line has next, if it means anything, and its length.
type Next = (Option<Piece>, usize);

pub(super) fn count(pieces: &Pieces, is: impl Fn(Piece) -> bool) -> usize {
    pieces.iter().filter(|&&(piece, _)| is(piece)).count()
}

pub(super) struct Lexer<'f> {
    pub format: &'f Format,
    /// Built when the first word comes, for most texts have none.
    pub vocabulary: OnceCell<Vocabulary>,
}

impl Lexer<'_> {
    /// Inside quotes, commas may group thousands even where `commas_group` is false.
    pub fn lex<'a>(&self, line: &'a str, commas_group: bool) -> Vec<(Piece, &'a str)> {
        let is_grid = self.format.is_grid;
        let (mut pieces, mut at) = (Vec::new(), 0);
        // What is open: quotes, a remark in round brackets, a list, a grid, a call.
        let (mut in_quotes, mut in_remark, mut in_list, mut in_grid) = (false, false, false, false);
        let mut in_call = false;
        while let Some(c) = line[at..].chars().next() {
            let (before, rest) = line.split_at(at);
            let lamps = if is_grid && matches!(c, '#' | 'O') { lamps::row_length(before, rest) } else { 0 };
            let (piece, length) = match c {
                ' ' | ',' | '\t' => (None, 1),
                '0'..='9' => word::time(before, rest, self.format, &pieces).unwrap_or_else(|| {
                    // Other puzzles can tell by their count of numbers that `[333,445]` is two.
                    let is_list = in_list && self.format.is_one_number();
                    word::number(before, rest, is_grid, in_quotes || (commas_group && !is_list))
                }),
                _ if lamps > 0 => (Some(Piece::Lamps), lamps),
                _ if is_letter(c) => (None, word::push(before, rest, self, &mut pieces)),
                ')' if in_remark => (Some(Piece::RemarkEnd), 1),
                _ => mark::next(c, before, rest, self.format, &pieces),
            };
            let opens_keys = in_call && !is_grid && (c == '{' || (c == '[' && before.ends_with('!')));
            if (in_grid && piece == Some(Piece::Open)) || opens_keys {
                // The name of a list's type, as in `vec![vec![0, 1]]` or `solve(57, 1, new int[] {7})`.
                while pieces.pop_if(|(piece, _)| *piece == Piece::Word(Meaning::Other)).is_some() {}
            }
            in_quotes ^= c == '"';
            in_remark = if piece == Some(Piece::Remark) { c == '(' } else { in_remark && c != ')' };
            in_list = c == '[' || (in_list && c != ']');
            in_grid |= piece == Some(Piece::Open);
            in_call = (c == '(' && piece == Some(Piece::Code)) || (in_call && c != ')');
            pieces.extend(piece.map(|piece| (piece, &rest[..length])));
            at += length;
        }
        pieces
    }

    pub fn has_value(&self, text: &str) -> bool {
        count(&self.lex(text, true), Piece::is_value) > 0
    }
}

/// Hangul, Han, kana and the European alphabets, without the weight of Unicode's tables.
pub(super) fn is_letter(c: char) -> bool {
    matches!(c, 'a'..='z' | 'A'..='Z' | 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ԯ' | 'ᄀ'..='ᇿ' | 'ぁ'..='ㆎ' | '一'..='鿿' | '가'..='힣')
}

fn run(text: &str, belongs: fn(char) -> bool) -> usize {
    text.find(|c| !belongs(c)).unwrap_or(text.len())
}

pub(super) fn digit_run(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

fn word_run(text: &str) -> usize {
    run(text, |c| is_letter(c) || c.is_ascii_digit() || c == '_')
}

fn is_dials(word: &str) -> bool {
    word.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a' | b'b' | b'A' | b'B'))
}

/// Whether two slices of one line have nothing between them.
pub(super) fn touches(left: &str, right: &str) -> bool {
    left.as_bytes().as_ptr_range().end == right.as_ptr()
}
