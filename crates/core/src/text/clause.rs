//! A line is a row of clauses, and a clause is some words and then some numbers: `입력: 333`, `-> 329`.

use super::cursor::{Gap, Token, TokenKind};
use super::lex::{Piece, Pieces, touches};
use super::words::{Meaning, Rank};
use crate::error::Field;

/// What some words say of the numbers after them, or under them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Name {
    Field(Field),
    Input,
    Answer(Rank),
    Example,
    /// A row's number, or anything else that is no data.
    Note,
    Unknown,
}

#[derive(Clone, Copy)]
pub(super) struct Clause<'p, 'a> {
    pub head: &'p Pieces<'a>,
    pub body: &'p Pieces<'a>,
    pub is_remark: bool,
}

impl<'a> Clause<'_, 'a> {
    pub fn has(&self, piece: Piece) -> bool {
        self.head.iter().any(|&(each, _)| each == piece)
    }

    /// An arrow counts as a word.
    pub fn has_words(&self) -> bool {
        self.head.iter().any(|(piece, _)| matches!(piece, Piece::Word(_) | Piece::Arrow))
    }

    /// Whether `:`, `=` or an arrow says that data comes next.
    pub fn is_announced(&self) -> bool {
        self.has(Piece::Colon) || self.has(Piece::Arrow)
    }

    /// Whether the numbers are a value in a program.
    pub fn is_code(&self) -> bool {
        matches!(self.head.last(), Some((Piece::Colon, "=")))
            || matches!(self.body.first(), Some((Piece::Code | Piece::Data(TokenKind::Open), _)))
    }

    /// The words that mean nothing to the reader.
    pub fn free_words(&self) -> impl Iterator<Item = &'a str> {
        let is_free = |piece| matches!(piece, Piece::Word(Meaning::Other) | Piece::Phrase | Piece::Unit);
        self.head.iter().filter(move |&&(piece, _)| is_free(piece)).map(|&(_, text)| text)
    }

    /// How many numbers it has, were commas to group thousands.
    pub fn numbers(&self) -> usize {
        let starts = |piece: Piece| piece.is_value() && piece != Piece::Data(TokenKind::Group);
        self.body.iter().filter(|&&(piece, _)| starts(piece)).count()
    }

    /// A known word among many others is only prose, unless a colon follows.
    pub fn name(&self) -> Name {
        let name = name_of(self.head);
        let most_free = if matches!(name, Name::Answer(Rank::Right | Rank::Output)) { 1 } else { 0 };
        let is_prose = self.free_words().count() > most_free || self.has(Piece::Phrase);
        if is_prose && !self.is_announced() { Name::Unknown } else { name }
    }
}

/// Adds the numbers of a clause to `tokens`. The first follows `gap`.
pub(super) fn push_tokens<'a>(body: &Pieces<'a>, tokens: &mut Vec<Token<'a>>, line: u32, mut gap: Gap) {
    let values = || body.iter().map(|&(piece, _)| piece.is_value());
    let (first, last) = (values().position(|is| is).unwrap_or(0), values().rposition(|is| is).unwrap_or(0));
    tokens.reserve(body.len());
    for (at, &(piece, text)) in body.iter().enumerate() {
        let kind = match piece {
            Piece::Data(kind) => kind,
            // A tick or a bullet beside the numbers is only decoration.
            Piece::Symbol if at < first && !touches(text, body[first].1) => continue,
            Piece::Symbol if at > last && !touches(body[last].1, text) => continue,
            Piece::Symbol => TokenKind::Unreadable,
            Piece::Break => {
                gap = gap.max(Gap::Line);
                continue;
            }
            _ => continue,
        };
        tokens.push(Token { gap, ..Token::new(text, line, kind) });
        gap = Gap::Space;
    }
}

/// The most exact word decides: `예제 출력` is an answer, `expected output` the right one, `내 답` a wrong one.
pub(super) fn name_of(words: &Pieces) -> Name {
    let mut name = Name::Unknown;
    for &(piece, _) in words {
        name = match (piece, name) {
            (Piece::Word(Meaning::Answer(rank)), Name::Answer(other)) => Name::Answer(rank.max(other)),
            (Piece::Word(Meaning::Answer(rank)), _) => Name::Answer(rank),
            (Piece::Arrow, Name::Answer(_)) => name,
            (Piece::Arrow, Name::Input | Name::Field(_) | Name::Example) => name,
            (Piece::Arrow, _) => Name::Answer(Rank::Output),
            (Piece::Word(Meaning::Field(_)), Name::Answer(_)) => name,
            (Piece::Word(Meaning::Field(field)), _) => Name::Field(field),
            (Piece::Word(Meaning::Input), Name::Field(_)) => name,
            (Piece::Word(Meaning::Input), _) => Name::Input,
            (Piece::Word(Meaning::Example), Name::Unknown | Name::Note) => Name::Example,
            (Piece::Word(Meaning::Numbering), Name::Unknown) => Name::Note,
            _ => name,
        };
    }
    let has = |meaning| words.iter().any(|&(piece, _)| piece == Piece::Word(meaning));
    match name {
        Name::Answer(_) | Name::Unknown if has(Meaning::Mine) => Name::Answer(Rank::Wrong),
        Name::Answer(Rank::Output) if has(Meaning::Run) => Name::Answer(Rank::Aside),
        Name::Unknown if has(Meaning::Run) => Name::Answer(Rank::Wrong),
        _ => name,
    }
}

/// The last clause may have no numbers.
pub(super) fn clauses<'p, 'a>(pieces: &'p Pieces<'a>) -> Vec<Clause<'p, 'a>> {
    let has_words = pieces.iter().any(|(piece, _)| matches!(piece, Piece::Word(_) | Piece::Phrase));
    let mut clauses: Vec<Clause> = Vec::new();
    let (mut start, mut at, mut is_remark) = (0, 0, false);
    while let Some(&(piece, _)) = pieces.get(at) {
        let length = pieces[at..].iter().take_while(|(piece, _)| is_in_body(*piece)).count();
        // In `입력: 1 / 출력: 1`, the slash belongs to neither.
        let is_parting = length > 1
            && at + length < pieces.len()
            && pieces[at + length - 1].0 == Piece::Data(TokenKind::Slash);
        let clause = Clause {
            head: &pieces[start..at],
            body: &pieces[at..at + length - usize::from(is_parting)],
            is_remark,
        };
        at += length.max(1);
        // A comment's mark at the start of a line only wraps it.
        is_remark |= piece == Piece::Remark && !clauses.is_empty();
        if piece == Piece::RemarkEnd || (length > 0 && holds_data(&clause, has_words, at == pieces.len())) {
            clauses.push(clause);
            start = at;
            is_remark &= piece != Piece::RemarkEnd;
        }
    }
    if start < pieces.len() {
        clauses.push(Clause { head: &pieces[start..], body: &[], is_remark });
    }
    clauses
}

fn is_in_body(piece: Piece) -> bool {
    matches!(piece, Piece::Data(_) | Piece::Unit | Piece::Code | Piece::Break | Piece::Symbol)
}

/// Among words, signs and brackets are punctuation, unless they open or close a value.
fn holds_data(clause: &Clause, has_words: bool, ends_line: bool) -> bool {
    let has = |kind| clause.body.iter().any(|&(piece, _)| piece == Piece::Data(kind));
    let after_colon = matches!(clause.head.last(), Some((Piece::Colon, _)));
    let is_declaration = || clause.head.iter().all(|(_, text)| text.is_ascii());
    let is_call = clause.body[0].0 == Piece::Code;
    let names_keys = || clause.head.len() < 10 && clause.name() == Name::Field(Field::Key);
    clause.numbers() > 0
        || has(TokenKind::Group)
        || (!has_words && clause.body.iter().any(|(piece, _)| matches!(piece, Piece::Data(_))))
        || (clause.head.is_empty() && clause.body[0].0 == Piece::Data(TokenKind::Close))
        || (ends_line
            && has(TokenKind::Open)
            && (after_colon || is_call || is_declaration() || clause.name() != Name::Unknown))
        || (after_colon && (has(TokenKind::Sign) || has(TokenKind::Nothing)) && names_keys())
}
