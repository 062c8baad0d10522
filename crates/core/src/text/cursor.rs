//! The data of a text as tokens, and the cursor that a puzzle reads one case from.

use super::Piece;
use crate::error::{Error, Field, Problem, Result, excerpt};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token<'a> {
    pub text: &'a str,
    pub line: u32,
    pub kind: Piece,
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Gap {
    Space,
    Line,
    #[default]
    Blank,
}

impl<'a> Token<'a> {
    pub(super) fn new(text: &'a str, line: u32, kind: Piece) -> Self {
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

/// The whole text. Tokens are parts of it, so it can say what stands round each.
#[derive(Clone, Copy)]
pub(super) struct Source<'a>(pub &'a str);

impl<'a> Source<'a> {
    pub fn offset(self, part: &str) -> usize {
        part.as_ptr().addr().wrapping_sub(self.0.as_ptr().addr())
    }

    pub fn before(self, part: &str) -> &'a str {
        self.0.get(..self.offset(part)).unwrap_or("")
    }

    pub fn after(self, part: &str) -> &'a str {
        self.0.get(self.before(part).len() + part.len()..).unwrap_or("")
    }

    pub fn between(self, left: &str, right: &str) -> &'a str {
        self.0.get(self.before(left).len() + left.len()..self.offset(right)).unwrap_or("")
    }

    /// The lines above `part`, and the start of its own.
    pub fn lead(self, part: &str) -> (&'a str, &'a str) {
        self.before(part).rsplit_once('\n').unwrap_or(("", self.before(part)))
    }

    /// The words before `part` on its line, without the mark that ends them.
    pub fn label(self, part: &str) -> &'a str {
        self.lead(part).1.trim_matches([' ', '.', ':', '=', ')'])
    }
}

#[derive(Clone)]
pub(crate) struct Cursor<'a> {
    source: Source<'a>,
    tokens: &'a [Token<'a>],
    taken: usize,
    /// Bit `i` says that the `i`-th comma before three digits splits instead of grouping.
    splits: u32,
    /// How many such commas there have been.
    pub(super) commas: u32,
    /// The first field that was not on the case's first line.
    pub(super) wrapped: Option<Field>,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(source: Source<'a>, tokens: &'a [Token<'a>], splits: u32) -> Self {
        Self { source, tokens, taken: 0, splits, commas: 0, wrapped: None }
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

    /// The line of the last token that was taken.
    pub fn line(&self) -> u32 {
        self.tokens.get(self.taken.saturating_sub(1)).map_or(1, |token| token.line)
    }

    /// The next token, whatever it is. Slashes may stand for line ends inside a case.
    pub fn token(&mut self, field: Field) -> Result<Token<'a>> {
        while self.taken > 0 && self.rest().first().is_some_and(|token| token.kind == Piece::Slash) {
            self.taken += 1;
        }
        let token = *self.rest().first().ok_or(Problem::Missing { field }.on(self.line()))?;
        if token.field.is_some_and(|named| named != field)
            || (token.kind == Piece::Nothing && token.text != "-")
        {
            return Err(Problem::Missing { field }.on(self.line()));
        }
        if self.taken > 0 && token.gap > Gap::Space {
            self.wrapped.get_or_insert(field);
        }
        self.taken += 1;
        if token.kind == Piece::Unreadable { Err(token.unreadable()) } else { Ok(token) }
    }

    /// The value that comes next, if the text names it as `field`.
    pub fn named(&self, field: Field) -> Option<&'a [Token<'a>]> {
        (self.rest().first()?.field == Some(field)).then(|| split_at_gap(self.rest(), Gap::Line).0)
    }

    /// The length of the list that comes next, if it has brackets to itself and at most `most` items.
    pub fn list(&self, most: usize) -> Option<usize> {
        const SPACING: [char; 5] = [' ', '\t', '\n', '"', '\''];
        let after = |token: &Token| self.source.after(token.text).trim_start_matches(SPACING);
        let closes = |token: &Token| after(token).starts_with([']', '}', ')']);
        let opening = self.source.before(self.rest().first()?.text).trim_end_matches(SPACING).bytes().last();
        let is_own = b"[{(".contains(&opening?) && !self.taken().last().is_some_and(closes);
        let length = 1 + is_own.then(|| self.rest().iter().take(most).position(closes))??;
        // One number in round brackets is no list.
        (length > 1 || opening != Some(b'(')).then_some(length)
    }

    /// The text of the next number, with its groups of thousands joined. It may be negative.
    pub fn number(&mut self, field: Field) -> Result<String> {
        let mut token = self.token(field)?;
        let is_bullet = token.text == "-" && token.gap > Gap::Space;
        if is_bullet && self.rest().first().is_some_and(|next| next.gap == Gap::Space) {
            token = self.token(field)?;
        }
        if !matches!(token.kind, Piece::Number | Piece::Group | Piece::Negative) {
            return Err(token.unreadable());
        }
        let mut text = token.text.to_owned();
        while let Some(group) = self.rest().first().filter(|token| token.kind == Piece::Group) {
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

/// How many dials a bare row has: its numbers, or the characters of its only one.
pub(crate) fn width(row: &[Token]) -> usize {
    if let [only] = row { only.text.len() } else { row.len() }
}
