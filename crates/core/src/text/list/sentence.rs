//! Tells a sentence, whose numbers are a note, from data with some words beside it.

use crate::text::clause::{Clause, Name, name_of};
use crate::text::cursor::{Doubt, TokenKind};
use crate::text::lex::{Piece, Pieces};
use crate::text::words::{Meaning, is_ending};
use crate::text::{Format, Layout};

/// Whether a clause's words follow a number, and introduce no other.
pub(super) fn is_loose(clause: &Clause) -> bool {
    let introduces = clause.is_announced() || clause.is_code() || clause.name() != Name::Unknown;
    !clause.is_remark && (clause.body.is_empty() || !introduces)
}

/// As `time: 5`, which after bare numbers is no part of their case.
pub(super) fn has_unknown_name(clause: &Clause) -> bool {
    clause.name() == Name::Unknown && clause.free_words().next().is_some()
}

pub(super) fn ends_phrase(clause: &Clause) -> bool {
    matches!(clause.body.last(), Some(&(Piece::Unit, unit)) if is_ending(unit))
}

pub(super) fn is_sentence(clauses: &[Clause]) -> bool {
    let [first, others @ ..] = clauses else { return false };
    if matches!(first.name(), Name::Answer(_)) && (first.is_announced() || ends_phrase(first)) {
        return false;
    }
    let loose = others.iter().filter(|clause| is_loose(clause)).flat_map(Clause::free_words).count();
    let (before, units) =
        (first.free_words().count(), first.body.iter().filter(|it| it.0 == Piece::Unit).count());
    let is_grid = first.body.iter().filter(|it| it.0 == Piece::Data(TokenKind::Open)).count() > 2;
    let is_surely_data = is_grid || (first.name() == Name::Input && first.is_announced());
    let starts_with_data = first.head.is_empty() && units == 0 && first.numbers() > 2 && !is_listed(first);
    let is_about_numbers = first.has(Piece::Phrase) && !first.is_announced();
    let mentions_answer =
        before > 1 && !first.is_announced() && matches!(name_of(first.head), Name::Answer(_));
    !is_surely_data
        && !starts_with_data
        && (is_about_numbers || mentions_answer || (loose > 0 && before + units + loose > 1))
}

/// Whether its numbers are a list as prose writes one: `3, 6, 8`.
fn is_listed(clause: &Clause) -> bool {
    let apart = |pair: &Pieces| pair[1].1.as_ptr().addr() - pair[0].1.as_bytes().as_ptr_range().end.addr();
    clause.body.windows(2).all(|pair| pair[1].0 == Piece::Unit || apart(pair) == ", ".len())
}

pub(super) fn doubt_of(clause: &Clause) -> Doubt {
    let is_prose = clause.free_words().count() > 1 || clause.body.iter().any(|it| it.0 == Piece::Unit);
    if is_prose && !clause.is_announced() && (clause.numbers() == 1 || is_listed(clause)) {
        Doubt::Sentence
    } else {
        Doubt::Word
    }
}

/// The start of what could be a whole case, in a sentence that does not speak of an answer.
pub(super) fn hidden_case<'a>(sentence: &Pieces<'a>, format: &Format) -> Option<&'a str> {
    let is_number = |piece: Piece| piece.is_value() || piece == Piece::Phrase;
    let is_case = |run: &&Pieces| {
        let count = |is: &dyn Fn(Piece) -> bool| run.iter().filter(|(piece, _)| is(*piece)).count();
        match format.layout {
            Layout::Numbers => count(&is_number) >= format.needed().count(),
            Layout::Grid => {
                count(&is_number) > 1 && count(&|piece| piece == Piece::Data(TokenKind::Slash)) > 0
            }
        }
    };
    if sentence.iter().any(|(piece, _)| matches!(piece, Piece::Word(Meaning::Answer(_) | Meaning::Mine))) {
        return None;
    }
    let mut runs = sentence.split_inclusive(|(piece, _)| !matches!(piece, Piece::Data(_)));
    runs.find(is_case).map(|run| run[0].1)
}
