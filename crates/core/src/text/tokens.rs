//! Splits text into numbers, words and marks. Spaces, commas, semicolons and quotes only separate.

use std::borrow::Cow;

use crate::error::{Error, Problem, excerpt};
use crate::puzzle::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Piece {
    /// Digits, with any minus sign, fraction and thousands separators. For the clocks, any run of dials.
    Number,
    Word,
    /// `+` or `-` alone.
    Sign,
    Open,
    Close,
    Slash,
    /// `:` or `=`.
    Colon,
    Arrow,
    Other,
}

/// What stands before a token, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    None,
    /// A comma with no space after it.
    Comma,
    Space,
    Line,
    Blank,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    pub piece: Piece,
    pub gap: Gap,
    pub line: u32,
}

impl<'a> Token<'a> {
    /// Its text without thousands separators.
    pub fn digits(&self) -> Cow<'a, str> {
        if self.text.contains(',') { self.text.replace(',', "").into() } else { self.text.into() }
    }

    pub fn starts_line(&self) -> bool {
        self.gap >= Gap::Line
    }

    /// The error for a token that has no place where it stands.
    pub fn out_of_place(&self) -> Error {
        let text = excerpt(self.text);
        let is_number = self.piece == Piece::Number;
        (if is_number { Problem::Leftover { text } } else { Problem::Unreadable { text } }).on(self.line)
    }
}

/// The tokens of the first line, and the others.
pub(super) fn split_line<'t, 'a>(tokens: &'t [Token<'a>]) -> (&'t [Token<'a>], &'t [Token<'a>]) {
    tokens.split_at(tokens.iter().skip(1).position(Token::starts_line).map_or(tokens.len(), |at| at + 1))
}

pub(super) fn starts_with_lone_number(tokens: &[Token]) -> bool {
    tokens.first().is_some_and(|first| first.piece == Piece::Number && first.starts_line())
        && tokens.get(1).is_none_or(Token::starts_line)
}

pub(super) fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

/// Whether this is a row of lamps, such as `O##O` or `# O #`.
pub(super) fn is_lamps(text: &str) -> bool {
    text.bytes().all(|byte| b"#Oo /,\t".contains(&byte)) && text.trim().len() > 1
}

#[derive(Clone, Copy)]
pub(super) struct Lexer {
    is_grid: bool,
    /// Whether `#` and `O` are lamps, and not a comment mark and a letter.
    pub has_lamps: bool,
    /// In a CSV file, only a number in quotes has thousands separators.
    pub is_csv: bool,
}

/// Besides the real one: as it is written in a JSON string, and in a Markdown cell.
const LINE_ENDS: [&str; 6] = ["\n", "\\n", "\\r", "<br>", "<br/>", "<br />"];
const ARROWS: [&str; 4] = ["->", "=>", "-->", "==>"];
const QUOTES: [char; 8] = ['"', '\'', '`', '*', '‘', '’', '“', '”'];

impl Lexer {
    pub fn new(kind: Kind, text: &str) -> Self {
        let is_grid = kind == Kind::Clocks;
        let is_mixed_lamps = |part: &str| is_lamps(part) && part.contains(['O', 'o']) && part.contains('#');
        let parts = || text.split(['\n', ':', '=', '"', '|']);
        let has_lamps = is_grid && (!has_digit(text) || parts().any(is_mixed_lamps));
        Self { is_grid, has_lamps, is_csv: false }
    }

    /// The tokens of `text`, which starts on `line` of the whole text.
    pub fn split(self, text: &str, line: u32) -> Vec<Token<'_>> {
        let mut tokens = Vec::new();
        self.append(text, line, &mut tokens);
        tokens
    }

    pub fn append<'a>(self, text: &'a str, mut line: u32, tokens: &mut Vec<Token<'a>>) {
        let (mut rest, mut gap, mut is_in_brackets) = (text, Gap::Line, false);
        while let Some(first) = rest.chars().next() {
            let before = &text[..text.len() - rest.len()];
            if let Some((length, separator)) = self.separator(first, before, rest) {
                line += u32::from(first == '\n');
                (gap, rest) = (gap.max(separator), &rest[length..]);
                continue;
            }
            let may_group = !is_in_brackets && (!self.is_csv || before.ends_with('"'));
            let (piece, length) = self.piece(first, rest, may_group);
            is_in_brackets = piece == Piece::Open || (is_in_brackets && piece != Piece::Close);
            tokens.push(Token { text: &rest[..length], piece, gap, line });
            (gap, rest) = (Gap::None, &rest[length..]);
        }
    }

    fn separator(self, first: char, before: &str, rest: &str) -> Option<(usize, Gap)> {
        match first {
            ',' => Some((1, Gap::Comma)),
            ' ' | '\t' | ';' | '_' => Some((1, Gap::Space)),
            '|' if self.is_grid => Some((1, Gap::Space)),
            '\n' | '\\' | '<' => {
                LINE_ENDS.iter().find(|end| rest.starts_with(*end)).map(|end| (end.len(), Gap::Line))
            }
            _ if QUOTES.contains(&first) => {
                // Between two digits, as in `10**12`, it is neither a quote nor emphasis.
                let (after, is_digit) = (rest.trim_start_matches(QUOTES), |c: char| c.is_ascii_digit());
                let is_in_number = before.ends_with(is_digit) && after.starts_with(is_digit);
                let is_operator = before.ends_with(' ') && rest.starts_with('*') && after.starts_with(' ');
                (!is_in_number && !is_operator).then_some((rest.len() - after.len(), Gap::Space))
            }
            _ => None,
        }
    }

    fn piece(self, first: char, rest: &str, may_group: bool) -> (Piece, usize) {
        let run = |from: usize, goes_on: fn(char) -> bool| {
            rest[from..].find(|c| !goes_on(c)).map_or(rest.len(), |at| from + at)
        };
        if self.is_grid && (first.is_ascii_alphanumeric() || first == '#') {
            let length = run(0, |c| c.is_ascii_alphanumeric() || c == '#');
            let consists_of = |set: &[u8]| rest[..length].bytes().all(|byte| set.contains(&byte));
            if consists_of(b"0123456789abAB") || (self.has_lamps && consists_of(b"#Oo")) {
                return (Piece::Number, length);
            }
        }
        if let Some(arrow) =
            ARROWS.iter().find(|arrow| matches!(first, '-' | '=') && rest.starts_with(*arrow))
        {
            return (Piece::Arrow, arrow.len());
        }
        let digits = run(first.len_utf8(), |c| c.is_ascii_digit());
        let has_fraction = matches!(rest.as_bytes()[digits..], [b'.', b'0'..=b'9', ..]);
        match first {
            // It is kept whole, so that the error can quote it.
            '0'..='9' if has_fraction => (Piece::Number, run(digits + 1, |c| c.is_ascii_digit())),
            '1'..='9' if may_group && digits <= 3 => (Piece::Number, digits + thousands(&rest[digits..])),
            '0'..='9' => (Piece::Number, digits),
            '-' if digits > 1 => (Piece::Number, digits),
            '+' | '-' => (Piece::Sign, 1),
            '[' | '{' => (Piece::Open, 1),
            ']' | '}' => (Piece::Close, 1),
            '/' => (Piece::Slash, 1),
            ':' | '=' => (Piece::Colon, 1),
            _ if first.is_ascii_alphabetic() => (Piece::Word, run(0, |c| c.is_ascii_alphabetic())),
            _ if is_hangul(first) => (Piece::Word, run(0, is_hangul)),
            _ => (Piece::Other, first.len_utf8()),
        }
    }
}

fn is_hangul(c: char) -> bool {
    ('가'..='힣').contains(&c)
}

/// The length of the groups like `,000` that `text` starts with.
fn thousands(text: &str) -> usize {
    let is_group = |rest: &[u8]| {
        rest.first() == Some(&b',')
            && rest[1..].iter().take(4).take_while(|c| c.is_ascii_digit()).count() == 3
    };
    (0..).step_by(4).find(|&at| !is_group(&text.as_bytes()[at..])).unwrap_or(0)
}
