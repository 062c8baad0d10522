//! Stage 2: cuts a line into pieces. Marks that never carry meaning vanish here.

use super::Layout;
use super::cursor::TokenKind;
use super::labels::{Label, is_copy_button, label};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Piece {
    Data(TokenKind),
    Word,
    Label(Label),
    Arrow,
    /// `:` or `=`.
    Colon,
    Comment,
    /// The edge of a table's cell.
    Cell,
    /// A line end inside a string or a cell: `\n` or `<br>`.
    Break,
    /// A mark that is harmless in prose, but could change the meaning of numbers.
    Symbol,
}

pub(super) type Pieces<'a> = Vec<(Piece, &'a str)>;

/// Longer marks come before those that they start with.
const MARKS: [(&str, Option<Piece>); 19] = [
    ("<!--", Some(Piece::Comment)),
    ("<br>", Some(Piece::Break)),
    ("<br/>", Some(Piece::Break)),
    ("<br />", Some(Piece::Break)),
    ("\\n", Some(Piece::Break)),
    ("\\r", None),
    ("</", Some(Piece::Comment)),
    ("-->", Some(Piece::Arrow)),
    ("==>", Some(Piece::Arrow)),
    ("->", Some(Piece::Arrow)),
    ("=>", Some(Piece::Arrow)),
    ("//", Some(Piece::Comment)),
    ("/*", Some(Piece::Comment)),
    ("*/", None),
    // The types of a grid in Go and C#.
    ("[][]", None),
    ("[,]", None),
    ("#", Some(Piece::Comment)),
    (":", Some(Piece::Colon)),
    ("=", Some(Piece::Colon)),
];

/// `cell_mark` separates cells outside quotes, as `|` always does.
pub(super) fn lex<'a>(line: &'a str, layout: Layout, cell_mark: Option<char>, pieces: &mut Pieces<'a>) {
    pieces.clear();
    let mut quoted = false;
    let mut at = 0;
    while let Some(c) = line[at..].chars().next() {
        let (before, rest) = line.split_at(at);
        quoted ^= c == '"';
        let (piece, length) = if c == '|' || (Some(c) == cell_mark && !quoted) {
            (Some(Piece::Cell), 1)
        } else if c.is_ascii_digit() {
            number(before, rest, layout, pieces.last().map(|&(piece, _)| piece))
        } else if is_letter(c) {
            word(rest, layout)
        } else if ends_index(before, rest, pieces) {
            (Some(Piece::Colon), 1)
        } else if layout == Layout::Grid
            && let Some(bracket) = tuple_bracket(c, before, rest)
        {
            (Some(Piece::Data(bracket)), 1)
        } else {
            mark(c, before, rest)
        };
        pieces.extend(piece.map(|piece| (piece, &rest[..length])));
        at += length;
    }
}

/// Whether this is the `)` of `예제 1) 333` or the `.` of `Case 1. 333`.
fn ends_index(before: &str, rest: &str, pieces: &Pieces) -> bool {
    let after_index = matches!(
        pieces[..],
        [(Piece::Label(Label::Example | Label::Input), _), (Piece::Data(TokenKind::Number), _)]
    );
    let item = rest.strip_prefix(") ").or(rest.strip_prefix(". "));
    let starts_data = |item: &str| item.starts_with(|c: char| c.is_ascii_digit() || c == '[' || c == '{');
    after_index && item.is_some_and(starts_data) && !before.contains('(')
}

/// Round brackets mean nothing, except around a row such as `(0, 3)`.
fn tuple_bracket(c: char, before: &str, rest: &str) -> Option<TokenKind> {
    let is_inside = |c: char| c.is_ascii_digit() || c == ',' || c == ' ';
    let (kind, outside, inside) = match c {
        '(' => {
            let (inside, after) = rest[1..].split_at(run(&rest[1..], is_inside));
            (TokenKind::Open, after.starts_with(')').then_some(before)?, inside)
        }
        ')' => {
            let opened = before.trim_end_matches(is_inside);
            (TokenKind::Close, opened.strip_suffix('(')?, &before[opened.len()..])
        }
        _ => return None,
    };
    // Anywhere but in a list or a call, it is more likely the place of a dial.
    let in_list = outside.trim_end().chars().next_back().is_none_or(|last| "([,)".contains(last));
    (inside.contains(',') && (in_list || outside.ends_with(is_letter))).then_some(kind)
}

/// Hangul, Han, kana and the European alphabets, without the weight of Unicode's tables.
fn is_letter(c: char) -> bool {
    matches!(c, 'a'..='z' | 'A'..='Z' | 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ԯ' | 'ᄀ'..='ᇿ' | 'ぁ'..='ㆎ' | '一'..='鿿' | '가'..='힣')
}

fn run(text: &str, belongs: fn(char) -> bool) -> usize {
    text.find(|c| !belongs(c)).unwrap_or(text.len())
}

fn digit_run(text: &str) -> usize {
    run(text, |c| c.is_ascii_digit())
}

fn word_run(text: &str) -> usize {
    run(text, |c| is_letter(c) || c.is_ascii_digit() || c == '_')
}

fn is_dials(word: &str) -> bool {
    word.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a' | b'b' | b'A' | b'B'))
}

fn number(before: &str, rest: &str, layout: Layout, previous: Option<Piece>) -> (Option<Piece>, usize) {
    let digits = digit_run(rest);
    let (word, after) = rest.split_at(word_run(rest));
    // A fraction, a power or a sum is one unreadable thing, not two numbers.
    let joined = after.starts_with(['.', '^', '*', '\'', '-', '+']) && digit_run(&after[1..]) > 0;
    let kind = if joined {
        return (Some(Piece::Data(TokenKind::Unreadable)), word.len() + 1 + digit_run(&after[1..]));
    } else if word.len() == digits || matches!(&word[digits..], "번" | "개" | "회" | "번째") {
        let follows_number =
            matches!(previous, Some(Piece::Data(TokenKind::Number | TokenKind::Group | TokenKind::Negative)));
        let after_comma =
            before.strip_suffix(',').is_some_and(|before| before.ends_with(|c: char| c.is_ascii_digit()));
        let groups = layout == Layout::Numbers && digits == 3 && follows_number && after_comma;
        return (Some(Piece::Data(if groups { TokenKind::Group } else { TokenKind::Number })), digits);
    } else if layout == Layout::Grid && is_dials(word) {
        TokenKind::Dials
    } else {
        TokenKind::Unreadable
    };
    (Some(Piece::Data(kind)), word.len())
}

fn word(rest: &str, layout: Layout) -> (Option<Piece>, usize) {
    let (word, after) = rest.split_at(word_run(rest));
    let stem = word.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_');
    let subscripts = subscripts(after);
    let is_name = subscripts > 0 || after.trim_start().starts_with(['=', ':', '{', '[']);
    if layout == Layout::Grid && is_dials(word) && !is_name {
        (Some(Piece::Data(TokenKind::Dials)), word.len())
    } else if let Some(label) = label(stem) {
        // Digits stuck to a label may be its index or its data, which is decided later.
        (Some(Piece::Label(label)), if subscripts > 0 { word.len() + subscripts } else { stem.len() })
    } else if is_copy_button(word) || matches!(word, "번" | "개" | "회" | "번째") {
        (None, word.len())
    } else {
        (Some(Piece::Word), word.len() + subscripts)
    }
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
    if let Some(&(mark, piece)) = MARKS.iter().find(|(mark, _)| rest.starts_with(mark)) {
        return (piece, mark.len());
    }
    let digits = digit_run(&rest[c.len_utf8()..]);
    let data = |kind| Some(Piece::Data(kind));
    match c {
        '-' if dashes >= 3 => (Some(Piece::Arrow), dashes + 1),
        '-' if dashes == 2 && before.is_empty() => (Some(Piece::Comment), 2),
        '-' if digits > 0 && !before.ends_with(is_letter) => (data(TokenKind::Negative), 1 + digits),
        '.' if digits > 0 && !before.ends_with(is_letter) => (data(TokenKind::Unreadable), 1 + digits),
        '+' | '-' => (data(TokenKind::Sign), 1),
        '[' | '{' => (data(TokenKind::Open), 1),
        ']' | '}' => (data(TokenKind::Close), 1),
        '/' => (data(TokenKind::Slash), 1),
        _ if " \t,;.!()<>\"'`*_•·▶※".contains(c) => (None, c.len_utf8()),
        _ => (Some(Piece::Symbol), c.len_utf8()),
    }
}
