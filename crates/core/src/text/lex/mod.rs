//! Cuts a line into pieces: [`number`]s, [`word`]s and [`mark`]s. Marks that never carry meaning vanish here.

mod mark;
mod number;
mod word;

use std::cell::OnceCell;

use super::cursor::TokenKind;
use super::words::{Meaning, Vocabulary};
use super::{Format, Layout, lamps};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Piece {
    Data(TokenKind),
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
    pub fn is_value(self) -> bool {
        use TokenKind::*;
        matches!(self, Self::Data(Number | Group | Negative | Dials | Lamps | Unreadable))
    }
}

pub(super) type Pieces<'a> = [(Piece, &'a str)];

/// What a line has next, if it means anything, and its length.
type Next = (Option<Piece>, usize);

fn data(kind: TokenKind, length: usize) -> Next {
    (Some(Piece::Data(kind)), length)
}

pub(super) struct Lexer<'f> {
    pub format: &'f Format,
    vocabulary: OnceCell<Vocabulary>,
}

impl<'f> Lexer<'f> {
    pub fn new(format: &'f Format) -> Self {
        Self { format, vocabulary: OnceCell::new() }
    }

    /// Inside quotes, commas may group thousands even where `commas_group` is false.
    pub fn lex<'a>(&self, line: &'a str, commas_group: bool) -> Vec<(Piece, &'a str)> {
        let is_grid = self.format.layout == Layout::Grid;
        let (mut pieces, mut inside, mut at) = (Vec::new(), Inside::default(), 0);
        while let Some(c) = line[at..].chars().next() {
            let (before, rest) = line.split_at(at);
            let lamps = if is_grid && matches!(c, '#' | 'O') { lamps::row_length(before, rest) } else { 0 };
            let (piece, length) = match c {
                ' ' | ',' | '\t' => (None, 1),
                '0'..='9' => {
                    // Other puzzles can tell by their count of numbers that `[333,445]` is two.
                    let is_list = inside.list && self.format.is_one_number();
                    number::next(before, rest, is_grid, inside.quotes || (commas_group && !is_list))
                }
                _ if lamps > 0 => data(TokenKind::Lamps, lamps),
                _ if is_letter(c) => {
                    let vocabulary = self.vocabulary.get_or_init(|| Vocabulary::new(self.format));
                    (None, word::push(before, rest, is_grid, vocabulary, &mut pieces))
                }
                ')' if inside.remark => (Some(Piece::RemarkEnd), 1),
                _ => mark::next(c, before, rest, is_grid, &pieces),
            };
            if inside.grid && piece == Some(Piece::Data(TokenKind::Open)) {
                // The name of a row's type, as in `vec![vec![0, 1]]`.
                while pieces.pop_if(|(piece, _)| *piece == Piece::Word(Meaning::Other)).is_some() {}
            }
            inside.pass(c, piece);
            pieces.extend(piece.map(|piece| (piece, &rest[..length])));
            at += length;
        }
        pieces
    }

    pub fn has_value(&self, text: &str) -> bool {
        self.lex(text, true).iter().any(|(piece, _)| piece.is_value())
    }
}

/// What is open at some place in a line.
#[derive(Default)]
struct Inside {
    quotes: bool,
    /// One in round brackets.
    remark: bool,
    list: bool,
    grid: bool,
}

impl Inside {
    fn pass(&mut self, c: char, piece: Option<Piece>) {
        self.quotes ^= c == '"';
        self.remark = if piece == Some(Piece::Remark) { c == '(' } else { self.remark && c != ')' };
        self.list = c == '[' || (self.list && c != ']');
        self.grid |= piece == Some(Piece::Data(TokenKind::Open));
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
