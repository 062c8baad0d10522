//! What a line and each of its clauses is for: a label, data, or a sentence. Nothing here changes the reading.

use crate::error::Field;
use crate::text::clause::name_of;
use crate::text::lex::{count, touches};
use crate::text::words::{is_ending, is_no_answer, is_verdict};
use crate::text::{Clause, Doubt, Format, Meaning, Name, Piece, Pieces, Rank};

pub(super) enum Purpose {
    Note,
    /// It starts a section: `입력: 407`, `-> 3`.
    Label(Name),
    /// `N = 407`.
    Value,
    Data(Doubt),
}

pub(super) struct Line<'l, 'a> {
    pub clauses: &'l [Clause<'l, 'a>],
    pub format: &'l Format,
    /// Whether it names a field of the puzzle.
    pub has_fields: bool,
    /// Whether the line above did.
    pub follows_fields: bool,
}

impl Line<'_, '_> {
    pub fn purpose(&self, at: usize) -> Purpose {
        let clause = &self.clauses[at];
        let heads_answer = || !is_tag(clause) && !clause.has(Piece::Arrow) && is_open_label(clause);
        match self.name(at) {
            Name::Answer(_) if clause.body.is_empty() && !heads_answer() => Purpose::Note,
            name @ (Name::Input | Name::Example | Name::Answer(_)) => Purpose::Label(name),
            Name::Field(Field::Key | Field::Tiles | Field::Dial) => Purpose::Value,
            // More numbers than its field has: `x: 9 1 2 5`.
            Name::Field(_) if at == 0 && clause.numbers() > 1 => Purpose::Data(Doubt::None),
            Name::Field(_) => Purpose::Value,
            _ if matches!(clause.head, [(_, "Q"), (Piece::Colon, _)]) => Purpose::Label(Name::Input),
            _ if clause.body.is_empty() || matches!(clause.head, [.., (_, "range")]) => Purpose::Note,
            Name::Unknown if self.has_fields && self.may_matter(at) => Purpose::Data(Doubt::Word),
            // In `id = 1, N = 333`, only the names that are known give data.
            _ if clause.has_words() && self.has_fields => Purpose::Note,
            _ if matches!(clause.head, [.., (_, "문제"), (Piece::Colon, _)]) => Purpose::Data(Doubt::Word),
            // `백준 1107` is a note, unless nothing else makes sense.
            Name::Note if clause.numbers() == 1 => Purpose::Data(Doubt::Sentence),
            _ if !clause.has_words() && clause.is_announced() => self.after_bare_colon(at),
            _ if at > 0 || clause.free_words().next().is_none() => Purpose::Data(Doubt::None),
            _ if clause.is_code() && !self.follows_fields => Purpose::Data(Doubt::None),
            _ => Purpose::Data(doubt_of(clause)),
        }
    }

    /// Whether an unknown name among fields may be that of the answer, or of the one field that is missing.
    fn may_matter(&self, at: usize) -> bool {
        let count = |name| self.clauses.iter().filter(|it| it.name() == name && it.numbers() > 0).count();
        let missing = || self.format.needed().filter(|&field| count(Name::Field(field)) == 0).count();
        let is_last = at + 1 == self.clauses.len();
        self.clauses[at].has_words()
            && (is_last || (at > 0 && self.clauses.len() < 10 && missing() == 1 && count(Name::Unknown) == 1))
    }

    /// A remark is a note, unless it is just an answer: `// 19`, `(정답은 11)`.
    pub fn purpose_of_remark(&self, at: usize) -> Purpose {
        let clause = &self.clauses[at];
        let goes_on = self.clauses.get(at + 1).is_some_and(has_unknown_name) && !ends_phrase(clause);
        match (clause.name(), clause.head) {
            _ if clause.numbers() != 1 => Purpose::Note,
            // Nothing says which is the answer in `449 (X) 450 (O)`, or which is the case in `450 <- 445`.
            (_, []) if !clause.is_remark => Purpose::Data(Doubt::Word),
            (_, [(_, "<-")]) if self.format.is_one_number() && !goes_on => Purpose::Data(Doubt::Word),
            _ if goes_on => Purpose::Note,
            (_, [(_, hash @ "#")]) if touches(hash, clause.body[0].1) => Purpose::Note,
            (_, [(Piece::Remark, _)]) => Purpose::Label(Name::Answer(Rank::Aside)),
            (name @ Name::Answer(_), _) => Purpose::Label(name),
            (_, [.., (Piece::Arrow, _)]) => Purpose::Label(Name::Answer(Rank::Output)),
            _ => Purpose::Note,
        }
    }

    /// A word after a number may say what it is, as in `13 (오답)`.
    fn name(&self, at: usize) -> Name {
        let clause = &self.clauses[at];
        let is_lone = clause.head.is_empty() && clause.numbers() == 1 && !self.format.is_one_number();
        match (clause.name(), self.clauses.get(at + 1).filter(|next| is_tag(next)).map(Clause::name)) {
            (Name::Answer(Rank::Output), Some(tag @ Name::Answer(_))) => tag,
            (_, Some(tag @ Name::Answer(_))) if is_lone => tag,
            (name, _) => name,
        }
    }

    /// `9 1 2 5 : 4`, `solve(333) == 329`, or `= 329` on a line of its own.
    fn after_bare_colon(&self, at: usize) -> Purpose {
        let (clause, before) = (&self.clauses[at], self.clauses[..at].last());
        let is_call = |it: &Clause| it.has_words() && it.is_code();
        let is_index = |it: &Clause| it.numbers() == 1 && it.name() == Name::Unknown && !is_call(it);
        let follows_case = before.map_or(clause.is_code(), |before| self.format.is_grid || !is_index(before));
        let is_answer = follows_case && clause.numbers() == 1;
        if is_answer { Purpose::Label(Name::Answer(Rank::Output)) } else { Purpose::Data(Doubt::None) }
    }
}

/// The label that a line without numbers is, if it is one.
pub(super) fn label(line: &Clause) -> Option<Name> {
    let words = line.free_words().count();
    let is_short = words <= 1 || matches!(line.head.last(), Some((Piece::Colon, _)));
    match name_of(line.head) {
        Name::Answer(rank) if (rank == Rank::Wrong && words > 0) || !is_open_label(line) => None,
        name @ (Name::Input | Name::Example | Name::Answer(_)) if is_short => Some(name),
        _ => None,
    }
}

/// Whether an answer is still to come. In `결과: 맞았습니다` and `답 없음`, something stands in its place.
fn is_open_label(label: &Clause) -> bool {
    let is_filled = |&(piece, _): &(Piece, &str)| piece.is_free() || piece == Piece::Sign;
    let after_colon = label.head.rsplit(|(piece, _)| *piece == Piece::Colon).next().unwrap_or(&[]);
    match label.head.last() {
        // The end of an HTML comment.
        Some((Piece::Arrow, "-->")) => false,
        Some((_, word)) if is_no_answer(word) => false,
        _ => !(label.has(Piece::Colon) && after_colon.iter().any(is_filled)),
    }
}

/// Whether these words say what the number before them is: `13 오답`, `13 (내 출력)`.
fn is_tag(words: &Clause) -> bool {
    words.body.is_empty() && (words.is_remark || matches!(words.head, [(_, word)] if is_verdict(word)))
}

/// Whether a clause's words follow a number, and introduce no other.
pub(super) fn is_loose(clause: &Clause) -> bool {
    let introduces = clause.is_announced() || clause.is_code() || clause.name() != Name::Unknown;
    !clause.is_remark && (clause.body.is_empty() || !introduces)
}

/// As `time: 5`, which after bare numbers is no part of their case.
pub(super) fn has_unknown_name(clause: &Clause) -> bool {
    clause.name() == Name::Unknown && clause.free_words().next().is_some()
}

fn ends_phrase(clause: &Clause) -> bool {
    matches!(clause.body.last(), Some(&(Piece::Unit, unit)) if is_ending(unit))
}

pub(super) fn is_sentence(clauses: &[Clause]) -> bool {
    let [first, others @ ..] = clauses else { return false };
    if matches!(first.name(), Name::Answer(_)) && (first.is_announced() || ends_phrase(first)) {
        return false;
    }
    let loose = others.iter().filter(|clause| is_loose(clause)).flat_map(Clause::free_words).count();
    let (before, units) = (first.free_words().count(), count(first.body, |it| it == Piece::Unit));
    let is_grid = count(first.body, |it| it == Piece::Open) > 2;
    let is_surely_data = is_grid || (first.name() == Name::Input && first.is_announced());
    let starts_with_data = first.head.is_empty() && units == 0 && first.numbers() > 2 && !is_listed(first);
    let is_about_numbers = first.has(Piece::Phrase) && !first.is_announced();
    let mentions_answer = before > 1 && !first.is_announced() && name_of(first.head).rank().is_some();
    let is_wordy = loose > 0 && before + units + loose > 1;
    !is_surely_data && !starts_with_data && (is_about_numbers || mentions_answer || is_wordy)
}

/// Whether its numbers are a list as prose writes one: `3, 6, 8`.
fn is_listed(clause: &Clause) -> bool {
    let apart = |pair: &Pieces| pair[1].1.as_ptr().addr() - pair[0].1.as_bytes().as_ptr_range().end.addr();
    clause.body.windows(2).all(|pair| pair[1].0 == Piece::Unit || apart(pair) == ", ".len())
}

fn doubt_of(clause: &Clause) -> Doubt {
    let is_prose = clause.free_words().count() > 1 || clause.body.iter().any(|it| it.0 == Piece::Unit);
    let is_sentence = is_prose && !clause.is_announced() && (clause.numbers() == 1 || is_listed(clause));
    if is_sentence { Doubt::Sentence } else { Doubt::Word }
}

/// The start of what could be a whole case, in a sentence that does not speak of an answer.
pub(super) fn hidden_case<'a>(sentence: &Pieces<'a>, format: &Format) -> Option<&'a str> {
    let is_number = |piece: Piece| piece.is_value() || piece == Piece::Phrase;
    let is_case = |run: &&Pieces| match format.is_grid {
        true => count(run, is_number) > 1 && count(run, |piece| piece == Piece::Slash) > 0,
        false => count(run, is_number) >= format.needed().count(),
    };
    let run = sentence.split_inclusive(|(piece, _)| !piece.is_data()).find(is_case)?;
    let is_of_answer =
        |piece| matches!(piece, Piece::Word(Meaning::Answer(_) | Meaning::Mine | Meaning::Actual));
    (count(sentence, is_of_answer) == 0).then_some(run[0].1)
}
