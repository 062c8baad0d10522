//! How a text was read, for the paste box: what each part was taken as, and how else it could be read.

use serde::Serialize;

use super::lex::is_letter;
use super::normalise::{normalise, push_plain};
use super::{Case, Gap, MAX_TEXT_BYTES, Reading, Rows, parse_rows, read};
use crate::error::Result;
use crate::puzzle::{Kind, Variant};

/// Another reading is judged by this many rows, and this much text.
const TRIAL_ROWS: usize = 100;
const TRIAL_BYTES: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Role {
    Input,
    Answer,
    /// Labels too.
    Note,
    /// Part of a case that could not be read.
    Unread,
}

/// Offsets count UTF-16 units of the text as it was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Span {
    pub from: usize,
    pub to: usize,
    pub role: Role,
}

pub struct Shown {
    pub rows: Vec<Result<Case>>,
    /// In order, and each within a line. Up to the last row, every digit is in one.
    pub spans: Vec<Span>,
    /// The other readings that are likely.
    pub offers: Vec<Rows>,
}

pub fn show(kind: Kind, text: &str, variant: &Variant, rows_as: Rows, limit: usize) -> Shown {
    if text.len() > MAX_TEXT_BYTES {
        return Shown { rows: parse_rows(kind, text, variant, 1), spans: Vec::new(), offers: Vec::new() };
    }
    let (format, plain) = (kind.format(), normalise(text));
    let mut reading = Reading::new(&plain, &format, variant, rows_as, limit);
    reading.used = Some(Vec::new());
    let reading = read(reading);
    let is_cut = reading.rows.len() > reading.limit;
    let spans = in_units_of(text, with_notes(&plain, taken(&plain, &reading), is_cut));
    let start = first_lines(&plain);
    let trial = |rows_as| read(Reading::new(start, &format, variant, rows_as, TRIAL_ROWS)).into_rows();
    Shown { rows: reading.into_rows(), spans, offers: offers(rows_as, &trial) }
}

/// Nothing, if even the first is too long for a trial.
fn first_lines(plain: &str) -> &str {
    let Some(start) = plain.as_bytes().get(..TRIAL_BYTES) else { return plain };
    &plain[..start.iter().rposition(|&byte| byte == b'\n').unwrap_or(0)]
}

fn offers(current: Rows, trial: &dyn Fn(Rows) -> Vec<Result<Case>>) -> Vec<Rows> {
    let mut seen = vec![trial(current)];
    let has_errors = seen[0].iter().any(Result::is_err);
    let mut is_likely = |&other: &Rows| {
        let rows = trial(other);
        let is_whole = |case: &Case| other != Rows::AnswerLast || case.expected.is_some();
        let are_whole = rows.iter().all(|row| row.as_ref().is_ok_and(is_whole));
        let is_called_for = match other {
            Rows::CommasSeparate => has_errors,
            // One row that starts with 1 shows no numbering.
            Rows::NumberFirst => has_errors || rows.len() > 1,
            _ => true,
        };
        let is_new = is_called_for && are_whole && !seen.contains(&rows);
        seen.extend(is_new.then_some(rows));
        is_new
    };
    let others = [Rows::Plain, Rows::AnswerLast, Rows::NumberFirst, Rows::CommasSeparate];
    others.into_iter().filter(|other| *other != current && is_likely(other)).collect()
}

/// The inputs and answers, in bytes of `plain`.
fn taken(plain: &str, reading: &Reading) -> Vec<Span> {
    let offset = |part| reading.source.offset(part);
    let mut spans: Vec<Span> = Vec::new();
    for &(token, is_read) in reading.used.iter().flatten().filter(|(token, _)| !token.text.is_empty()) {
        let (from, role) = (offset(token.text), if is_read { Role::Input } else { Role::Unread });
        let to = from + token.text.len();
        let between = |last: &Span| plain.get(last.to..from);
        let is_next_to =
            |last: &Span| between(last).is_some_and(|it| it.trim_matches([' ', '\t', ',']).is_empty());
        match spans.last_mut() {
            Some(last) if token.gap == Gap::Space && last.role == role && is_next_to(last) => last.to = to,
            _ => spans.push(Span { from, to, role }),
        }
    }
    for (_, answer) in reading.answers.iter().filter(|(row, _)| *row < reading.limit) {
        let (first, last) = answer.ends;
        spans.push(Span { from: offset(first.text), to: offset(last) + last.len(), role: Role::Answer });
    }
    spans.sort_unstable_by_key(|span| span.from);
    spans.dedup_by(|next, last| next.from < last.to);
    spans
}

/// Whatever else holds a letter or a digit is a note, so no number can go unseen.
fn with_notes(plain: &str, taken: Vec<Span>, is_cut: bool) -> Vec<Span> {
    let (mut spans, mut at) = (Vec::new(), 0);
    for next in taken.into_iter().map(Some).chain((!is_cut).then_some(None)) {
        for line in plain[at..next.map_or(plain.len(), |next| next.from)].split('\n') {
            let is_edge = |c: char| !(is_letter(c) || c.is_ascii_digit() || "()".contains(c));
            let (from, note) = (at + line.find(|c| !is_edge(c)).unwrap_or(0), line.trim_matches(is_edge));
            if note.contains(|c: char| !"()".contains(c) && !is_edge(c)) {
                spans.push(Span { from, to: from + note.len(), role: Role::Note });
            }
            at += line.len() + 1;
        }
        spans.extend(next);
        at = next.map_or(at, |next| next.to);
    }
    spans
}

/// Turns offsets in the normalised text into offsets in `text`.
fn in_units_of(text: &str, mut spans: Vec<Span>) -> Vec<Span> {
    let mut edges = spans.iter_mut().flat_map(|span| [&mut span.from, &mut span.to]).peekable();
    let (mut plain, mut units) = (String::new(), 0);
    for (at, c) in text.char_indices() {
        while let Some(edge) = edges.next_if(|edge| **edge <= plain.len()) {
            *edge = units;
        }
        push_plain(&mut plain, c, &text[at..]);
        units += c.len_utf16();
    }
    edges.for_each(|edge| *edge = units);
    spans
}
