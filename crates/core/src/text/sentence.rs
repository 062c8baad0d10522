//! Tells a sentence, whose numbers are a note, from data with some words beside it.

use super::clause::{Clause, Name, name_of};
use super::cursor::{Doubt, TokenKind};
use super::lex::{Piece, Pieces};
use super::words::is_ending;

/// Whether a clause's words follow a number, and introduce no other.
pub(super) fn is_loose(clause: &Clause) -> bool {
    let introduces = clause.is_announced() || clause.is_code() || clause.name() != Name::Unknown;
    !clause.is_remark && (clause.body.is_empty() || !introduces)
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
