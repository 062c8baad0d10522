//! Cuts a line into pieces. Marks that never carry meaning vanish here.

use super::cursor::TokenKind;
use super::words::{Meaning, Vocabulary, is_unit};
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

/// Longer marks come before those that they start with.
const MARKS: [(&str, Option<Piece>); 22] = [
    ("<!--", Some(Piece::Remark)),
    ("<br>", Some(Piece::Break)),
    ("<br/>", Some(Piece::Break)),
    ("<br />", Some(Piece::Break)),
    ("\\n", Some(Piece::Break)),
    ("|", Some(Piece::Break)),
    ("\\r", None),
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

pub(super) struct Lexer<'f> {
    pub format: &'f Format,
    vocabulary: std::cell::OnceCell<Vocabulary>,
}

impl<'f> Lexer<'f> {
    pub fn new(format: &'f Format) -> Self {
        Self { format, vocabulary: Default::default() }
    }

    /// Inside quotes, commas may group thousands even where `commas_group` is false.
    pub fn lex<'a>(&self, line: &'a str, commas_group: bool) -> Vec<(Piece, &'a str)> {
        let is_grid = self.format.layout == Layout::Grid;
        let mut pieces = Vec::new();
        let (mut at, mut is_quoted, mut in_remark, mut in_brackets) = (0, false, false, false);
        while let Some(c) = line[at..].chars().next() {
            let (before, rest) = line.split_at(at);
            let last = pieces.last().map(|&(piece, _)| piece);
            is_quoted ^= c == '"';
            let (piece, length) = match c {
                ' ' | ',' | '\t' => (None, 1),
                '0'..='9' => number(before, rest, is_grid, (commas_group || is_quoted) && !is_grid),
                '#' | 'O' if is_grid && lamps::row_length(before, rest) > 0 => {
                    (Some(Piece::Data(TokenKind::Lamps)), lamps::row_length(before, rest))
                }
                _ if is_letter(c) => (None, self.word(before, rest, &mut pieces)),
                ')' if in_remark => (Some(Piece::RemarkEnd), 1),
                ')' | ']' | '.' if ends_index(before, rest, &pieces) => (Some(Piece::Colon), 1),
                '(' | ')' if is_grid && is_tuple(c, before, rest) => {
                    (Some(Piece::Data(if c == '(' { TokenKind::Open } else { TokenKind::Close })), 1)
                }
                '(' if starts_remark(last, rest) => (Some(Piece::Remark), 1),
                '[' | '{' | ']' | '}' if !is_grid => (None, 1),
                '|' if is_grid => (None, 1),
                _ => mark(c, before, rest),
            };
            in_remark = if piece == Some(Piece::Remark) { c == '(' } else { in_remark && c != ')' };
            if piece == Some(Piece::Data(TokenKind::Open)) && std::mem::replace(&mut in_brackets, true) {
                // The name of a row's type, as in `vec![vec![0, 1]]`.
                while pieces.pop_if(|(piece, _)| *piece == Piece::Word(Meaning::Other)).is_some() {}
            }
            pieces.extend(piece.map(|piece| (piece, &rest[..length])));
            at += length;
        }
        pieces
    }

    pub fn has_value(&self, text: &str) -> bool {
        self.lex(text, true).iter().any(|(piece, _)| piece.is_value())
    }

    /// Adds the pieces of the word that `rest` starts with, and returns their length.
    fn word<'a>(&self, before: &str, rest: &'a str, pieces: &mut Vec<(Piece, &'a str)>) -> usize {
        let (word, after) = rest.split_at(word_run(rest));
        let stem = word.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_');
        let subscripts = subscripts(after);
        let is_name = subscripts > 0 || after.trim_start().starts_with(['=', ':', '{', '[', '(', '>', ';']);
        if self.format.layout == Layout::Grid && is_dials(word) && !is_name {
            pieces.push((Piece::Data(TokenKind::Dials), word));
        } else if before.trim_end().ends_with(|c: char| c.is_ascii_digit()) && is_unit(word) {
            pieces.push((Piece::Unit, word));
        } else {
            let vocabulary = self.vocabulary.get_or_init(|| Vocabulary::new(self.format));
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

/// Whether this is the `)` of `예제 1) 333`, or the like.
fn ends_index(before: &str, rest: &str, pieces: &Pieces) -> bool {
    matches!(
        pieces,
        [(Piece::Word(Meaning::Example | Meaning::Input), _), (Piece::Data(TokenKind::Number), _)]
    ) && before.ends_with(|c: char| c.is_ascii_digit())
        && rest[1..].strip_prefix(' ').is_some_and(|item| item.starts_with(|c| "0123456789[{".contains(c)))
}

fn starts_remark(last: Option<Piece>, rest: &str) -> bool {
    let mut inside = rest[1..].chars().take(40).take_while(|&c| c != ')');
    matches!(last, Some(Piece::Data(_) | Piece::Unit)) && inside.any(is_letter)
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

fn number(before: &str, rest: &str, is_grid: bool, commas_group: bool) -> (Option<Piece>, usize) {
    let digits = digit_run(rest);
    let after_comma = before.strip_suffix(',').is_some_and(|it| it.ends_with(|c: char| c.is_ascii_digit()));
    let (word, after) = rest.split_at(word_run(rest));
    let suffix = &word[digits..];
    let kind = if let Some(length) = arithmetic(after) {
        return (Some(Piece::Data(TokenKind::Unreadable)), word.len() + length);
    } else if let Some(length) = phrase(rest, after_comma) {
        return (Some(Piece::Phrase), length);
    } else if suffix.is_empty() || is_unit(suffix) {
        let groups = commas_group && digits == 3 && after_comma;
        return (Some(Piece::Data(if groups { TokenKind::Group } else { TokenKind::Number })), digits);
    } else if is_grid && is_dials(word) {
        TokenKind::Dials
    } else {
        TokenKind::Unreadable
    };
    (Some(Piece::Data(kind)), word.len())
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

fn mark(c: char, before: &str, rest: &str) -> (Option<Piece>, usize) {
    let dashes = if c == '-' { run(rest, |c| c == '-') } else { 0 };
    if dashes >= 3 && !rest[dashes..].starts_with('>') {
        return (None, dashes);
    }
    let starts = |mark: &str| mark.as_bytes()[0] == rest.as_bytes()[0] && rest.starts_with(mark);
    if let Some(&(mark, piece)) = MARKS.iter().find(|(mark, _)| starts(mark)) {
        return (piece, mark.len());
    }
    let (digits, after_letter) = (digit_run(&rest[c.len_utf8()..]), before.ends_with(is_letter));
    let data = |kind| Some(Piece::Data(kind));
    match c {
        '-' if dashes >= 3 => (Some(Piece::Arrow), dashes + 1),
        '-' if dashes == 2 && before.is_empty() => (Some(Piece::Remark), 2),
        '-' if digits > 0 && !after_letter => (data(TokenKind::Negative), 1 + digits),
        '.' if digits > 0 && !after_letter => (data(TokenKind::Unreadable), 1 + digits),
        '+' | '-' => (data(TokenKind::Sign), 1),
        '[' | '{' => (data(TokenKind::Open), 1),
        ']' | '}' => (data(TokenKind::Close), 1),
        '/' => (data(TokenKind::Slash), 1),
        '(' if after_letter => (Some(Piece::Code), 1),
        '"' | '`' | '\'' if !after_letter => (Some(Piece::Code), 1),
        _ if ";.!()<>\"'`*_•·▶※".contains(c) => (None, c.len_utf8()),
        _ => (Some(Piece::Symbol), c.len_utf8()),
    }
}

/// Whether two slices of one line have nothing between them.
pub(super) fn touches(left: &str, right: &str) -> bool {
    left.as_bytes().as_ptr_range().end == right.as_ptr()
}
