//! A line is a row of clauses, and a clause is some words and then some numbers: `입력: 333`, `-> 329`.

use super::lex::{count, touches};
use super::words::is_least;
use super::{Gap, Meaning, Piece, Pieces, Rank, Token};
use crate::error::Field;

/// What some words say of the numbers after them, or under them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Name {
    Field(Field),
    Input,
    Answer(Rank),
    Example,
    /// A row's number, or anything else that is no data.
    Note,
    /// Several fields, in another order than the judge's.
    Jumbled,
    #[default]
    Unknown,
}

impl Name {
    pub fn rank(self) -> Option<Rank> {
        if let Self::Answer(rank) = self { Some(rank) } else { None }
    }

    pub fn is_field(self) -> bool {
        matches!(self, Self::Field(_))
    }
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
            || matches!(self.body.first(), Some((Piece::Code | Piece::Open, _)))
    }

    /// The words that mean nothing to the reader.
    pub fn free_words(&self) -> impl Iterator<Item = &'a str> {
        self.head.iter().filter(|&&(piece, _)| piece.is_free() || piece == Piece::Unit).map(|&(_, text)| text)
    }

    /// How many numbers it has, were commas to group thousands.
    pub fn numbers(&self) -> usize {
        count(self.body, |piece| piece.is_value() && piece != Piece::Group)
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
        // A tick or a bullet beside the numbers is only decoration.
        let is_apart =
            (at < first && !touches(text, body[first].1)) || (at > last && !touches(body[last].1, text));
        if piece == Piece::Break {
            gap = gap.max(Gap::Line);
        } else if piece.is_data() || (piece == Piece::Symbol && !is_apart) {
            let kind = if piece.is_data() { piece } else { Piece::Unreadable };
            tokens
                .push(Token { gap: std::mem::replace(&mut gap, Gap::Space), ..Token::new(text, line, kind) });
        }
    }
}

/// The most exact word decides: `예제 출력` is an answer, `expected output` the right one, `내 답` a wrong one.
pub(super) fn name_of(words: &Pieces) -> Name {
    let mut name = Name::Unknown;
    for &(piece, _) in words {
        name = match (piece, name) {
            (Piece::Word(Meaning::Answer(rank)), Name::Answer(other)) => Name::Answer(rank.max(other)),
            (Piece::Word(Meaning::Answer(rank)), _) => Name::Answer(rank),
            (Piece::Arrow, Name::Unknown | Name::Note) => Name::Answer(Rank::Output),
            (Piece::Word(Meaning::Field(_)), Name::Answer(_)) => name,
            (Piece::Word(Meaning::Field(field)), _) => Name::Field(field),
            (Piece::Word(Meaning::Input), Name::Field(_)) => name,
            (Piece::Word(Meaning::Input), _) => Name::Input,
            (Piece::Word(Meaning::Example), Name::Unknown | Name::Note) => Name::Example,
            (Piece::Word(Meaning::Note | Meaning::Problem), Name::Unknown) => Name::Note,
            _ => name,
        };
    }
    let has = |meaning| words.iter().any(|&(piece, _)| piece == Piece::Word(meaning));
    let is_mine = has(Meaning::Mine) || (has(Meaning::Actual) && name != Name::Answer(Rank::Right));
    match name {
        Name::Answer(_) | Name::Unknown if is_mine => Name::Answer(Rank::Wrong),
        Name::Answer(Rank::Output) if has(Meaning::Run) => Name::Answer(Rank::Aside),
        Name::Field(Field::Key | Field::KeyCount) if words.iter().any(|word| is_least(word.1)) => {
            Name::Answer(Rank::Output)
        }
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
        let is_parting =
            length > 1 && at + length < pieces.len() && pieces[at + length - 1].0 == Piece::Slash;
        let body = &pieces[at..at + length - usize::from(is_parting)];
        let clause = Clause { head: &pieces[start..at], body, is_remark };
        at += length.max(1);
        // A comment's mark at the start of a line only wraps it.
        is_remark |= piece == Piece::Remark && !clauses.is_empty();
        // The 1 of `출력 1: 30` is a part of its label.
        let is_counted = length == 1 && matches!(pieces[at..], [(_, ":"), (Piece::Number, _), ..]);
        let is_index = is_counted && start > 0 && !clause.is_announced() && clause.name().rank().is_some();
        let is_whole = length > 0 && !is_index && holds_data(&clause, has_words, at == pieces.len());
        if is_whole || piece == Piece::RemarkEnd {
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
    piece.is_data() || matches!(piece, Piece::Unit | Piece::Code | Piece::Break | Piece::Symbol)
}

/// Among words, signs and brackets are punctuation, unless they open or close a value.
fn holds_data(clause: &Clause, has_words: bool, ends_line: bool) -> bool {
    let has = |kind| clause.body.iter().any(|&(piece, _)| piece == kind);
    let after_colon = matches!(clause.head.last(), Some((Piece::Colon, _)));
    let is_declaration = || clause.head.iter().all(|(_, text)| text.is_ascii());
    let is_call = clause.body[0].0 == Piece::Code;
    let names_keys = || clause.head.len() < 10 && clause.name() == Name::Field(Field::Key);
    let is_value = || after_colon || is_call || is_declaration() || clause.name() != Name::Unknown;
    count(clause.body, Piece::is_value) > 0
        || (!has_words && count(clause.body, Piece::is_data) > 0)
        || (clause.head.is_empty() && clause.body[0].0 == Piece::Close)
        || (ends_line && has(Piece::Open) && is_value())
        || (after_colon && (has(Piece::Sign) || has(Piece::Nothing)) && names_keys())
}
