//! What each clause of a line is for. Nothing here changes the reading.

use super::sentence::{doubt_of, ends_phrase};
use crate::text::clause::{Clause, Name, name_of};
use crate::text::cursor::{Doubt, TokenKind};
use crate::text::lex::{Piece, touches};
use crate::text::words::{Meaning, Rank, is_no_answer, is_verdict};
use crate::text::{Format, Layout};

pub(super) enum Purpose {
    Note,
    /// It starts a section: `입력: 407`, `-> 3`.
    Label(Name),
    /// `N = 407`.
    Value,
    /// `문제 1107`, which is a note unless nothing else makes sense.
    Numbering(Doubt),
    Data(Doubt),
    /// The 329 of `333: 329`, where 333 may as well be an index.
    AnswerOrCase,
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
        match self.name(at) {
            Name::Answer(_)
                if clause.body.is_empty()
                    && (is_tag(clause) || clause.has(Piece::Arrow) || !is_open_label(clause)) =>
            {
                Purpose::Note
            }
            name @ (Name::Input | Name::Example | Name::Answer(_)) => Purpose::Label(name),
            Name::Field(_) => Purpose::Value,
            _ if matches!(clause.head, [(_, "Q"), (Piece::Colon, _)]) => Purpose::Label(Name::Input),
            _ if clause.body.is_empty() => Purpose::Note,
            // In `id = 1, N = 333`, only the names that are known give data.
            _ if clause.has_words() && self.has_fields => Purpose::Note,
            Name::Note if clause.numbers() == 1 => {
                let may_ask = matches!(clause.head, [.., (_, "문제"), (Piece::Colon, _)]);
                Purpose::Numbering(if may_ask { Doubt::Word } else { Doubt::Sentence })
            }
            _ if !clause.has_words() && clause.is_announced() => self.after_bare_colon(at),
            _ if at > 0 || clause.free_words().next().is_none() => Purpose::Data(Doubt::None),
            _ if clause.is_code() && !self.follows_fields => Purpose::Data(Doubt::None),
            _ => Purpose::Data(doubt_of(clause)),
        }
    }

    /// A remark is a note, unless it is just an answer: `// 19`, `(정답은 11)`.
    pub fn purpose_of_remark(&self, at: usize) -> Purpose {
        let clause = &self.clauses[at];
        let is_prose = |next: &Clause| next.name() == Name::Unknown && next.free_words().next().is_some();
        let goes_on = self.clauses.get(at + 1).is_some_and(is_prose) && !ends_phrase(clause);
        let is_index =
            matches!((clause.head, clause.body), ([(_, hash @ "#")], [(_, it)]) if touches(hash, it));
        match clause.name() {
            _ if clause.numbers() != 1 || is_index || goes_on => Purpose::Note,
            Name::Unknown if matches!(clause.head, [(Piece::Remark, _)]) => {
                Purpose::Label(Name::Answer(Rank::Aside))
            }
            name @ Name::Answer(_) => Purpose::Label(name),
            _ if matches!(clause.head.last(), Some((Piece::Arrow, _))) => {
                Purpose::Label(Name::Answer(Rank::Output))
            }
            _ => Purpose::Note,
        }
    }

    /// A word after a number may say what it is, as in `13 (오답)`.
    fn name(&self, at: usize) -> Name {
        let clause = &self.clauses[at];
        let may_be_answer =
            || clause.head.is_empty() && clause.numbers() == 1 && !self.format.is_one_number();
        match (clause.name(), self.clauses.get(at + 1).filter(|next| is_tag(next)).map(Clause::name)) {
            (Name::Answer(Rank::Output), Some(tag @ Name::Answer(_))) => tag,
            (_, Some(tag @ Name::Answer(_))) if may_be_answer() => tag,
            (name, _) => name,
        }
    }

    /// `9 1 2 5 : 4`, `solve(333) == 329`, or `= 329` on a line of its own.
    fn after_bare_colon(&self, at: usize) -> Purpose {
        let (clause, before) = (&self.clauses[at], self.clauses[..at].last());
        let is_lone = clause.numbers() == 1;
        let may_be_index = |before: &Clause| {
            let is_call = before.has_words() && before.is_code();
            before.numbers() == 1 && before.name() == Name::Unknown && !is_call
        };
        let may_be_case = self.format.is_one_number() || (is_lone && self.format.layout == Layout::Numbers);
        if may_be_case && before.is_some_and(may_be_index) {
            Purpose::AnswerOrCase
        } else if is_lone && (before.is_some() || clause.is_code()) {
            Purpose::Label(Name::Answer(Rank::Output))
        } else {
            Purpose::Data(Doubt::None)
        }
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
    let is_filled = |&(piece, _): &(Piece, &str)| {
        matches!(piece, Piece::Word(Meaning::Other) | Piece::Phrase | Piece::Data(TokenKind::Sign))
    };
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
