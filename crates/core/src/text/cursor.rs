//! The data of a text as tokens, and the cursor that a puzzle reads one case from.

use crate::error::{Error, Field, Problem, Result, excerpt};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token<'a> {
    pub text: &'a str,
    pub line: u32,
    pub kind: TokenKind,
    /// What separates it from the token before.
    pub gap: Gap,
    /// The field that the text names it as.
    pub field: Option<Field>,
    pub doubt: Doubt,
}

/// What stands before the first number of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    None,
    /// A word that may name a case, or anything else: `시간: 120`.
    Word,
    Sentence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TokenKind {
    Number,
    /// Three digits after a comma: thousands, or a number of their own.
    Group,
    Negative,
    /// Digits mixed with `a` and `b`.
    Dials,
    /// `#` and `O`.
    Lamps,
    /// A named list that is empty, or a dash in its place.
    Nothing,
    Sign,
    Open,
    Close,
    Slash,
    Unreadable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Gap {
    Space,
    Line,
    Blank,
}

impl<'a> Token<'a> {
    pub(super) fn new(text: &'a str, line: u32, kind: TokenKind) -> Self {
        Self { text, line, kind, gap: Gap::Line, field: None, doubt: Doubt::None }
    }

    pub fn unreadable(&self) -> Error {
        Problem::Unreadable { text: excerpt(self.text) }.on(self.line)
    }

    pub(super) fn data_or_note(&self) -> Error {
        Problem::DataOrNote { text: excerpt(self.text) }.on(self.line)
    }

    pub(super) fn leftover(&self) -> Error {
        Problem::Leftover { text: excerpt(self.text) }.on(self.line)
    }
}

#[derive(Clone)]
pub(crate) struct Cursor<'a> {
    tokens: &'a [Token<'a>],
    taken: usize,
    /// Bit `i` says that the `i`-th comma before three digits splits instead of grouping.
    splits: u32,
    commas: u32,
    /// The first field that was not on the case's first line.
    pub(super) wrapped: Option<Field>,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(tokens: &'a [Token<'a>], splits: u32) -> Self {
        Self { tokens, taken: 0, splits, commas: 0, wrapped: None }
    }

    pub fn rest(&self) -> &'a [Token<'a>] {
        &self.tokens[self.taken..]
    }

    pub fn skip(&mut self, count: usize) {
        self.taken += count;
    }

    pub(super) fn taken(&self) -> &'a [Token<'a>] {
        &self.tokens[..self.taken]
    }

    /// How many commas could have been read either way so far.
    pub(super) fn commas(&self) -> u32 {
        self.commas
    }

    /// The line of the last token that was taken.
    pub fn line(&self) -> u32 {
        self.tokens.get(self.taken.saturating_sub(1)).map_or(1, |token| token.line)
    }

    /// The next token, whatever it is. Slashes may stand for line ends inside a case.
    pub fn token(&mut self, field: Field) -> Result<Token<'a>> {
        while self.taken > 0 && self.rest().first().is_some_and(|token| token.kind == TokenKind::Slash) {
            self.taken += 1;
        }
        let token = *self.rest().first().ok_or(Problem::Missing { field }.on(self.line()))?;
        if token.field.is_some_and(|named| named != field)
            || (token.kind == TokenKind::Nothing && token.text != "-")
        {
            return Err(Problem::Missing { field }.on(self.line()));
        }
        if self.taken > 0 && token.gap > Gap::Space {
            self.wrapped.get_or_insert(field);
        }
        self.taken += 1;
        if token.kind == TokenKind::Unreadable { Err(token.unreadable()) } else { Ok(token) }
    }

    /// The value that comes next, if the text names it as `field`.
    pub fn named(&self, field: Field) -> Option<&'a [Token<'a>]> {
        (self.rest().first()?.field == Some(field)).then(|| split_at_gap(self.rest(), Gap::Line).0)
    }

    /// The text of the next number, with its groups of thousands joined. It may be negative.
    pub fn number(&mut self, field: Field) -> Result<String> {
        let mut token = self.token(field)?;
        let is_bullet = token.text == "-" && token.gap > Gap::Space;
        if is_bullet && self.rest().first().is_some_and(|next| next.gap == Gap::Space) {
            token = self.token(field)?;
        }
        if !matches!(token.kind, TokenKind::Number | TokenKind::Group | TokenKind::Negative) {
            return Err(token.unreadable());
        }
        let mut text = token.text.to_owned();
        while let Some(group) = self.rest().first().filter(|token| token.kind == TokenKind::Group) {
            // Nobody writes 0 as 000, so such a group is always thousands.
            if !group.text.starts_with('0') {
                self.commas += 1;
                if self.splits.unbounded_shr(self.commas - 1) & 1 == 1 {
                    break;
                }
            }
            text.push_str(group.text);
            self.taken += 1;
        }
        Ok(text)
    }
}

/// Splits before the first token, other than the very first, that follows at least `gap`.
pub(crate) fn split_at_gap<'t, 'a>(tokens: &'t [Token<'a>], gap: Gap) -> (&'t [Token<'a>], &'t [Token<'a>]) {
    let end = tokens.iter().skip(1).position(|token| token.gap >= gap).map_or(tokens.len(), |at| at + 1);
    tokens.split_at(end)
}
