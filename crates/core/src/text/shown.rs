//! How a text was read, for the paste box: its cases, its errors, and where each stands.

use std::ops::ControlFlow::{Break, Continue};

use super::reader::{Reader, Span};
use super::{Case, read_layout};
use crate::error::{Problem, Result};
use crate::normalise::{normalise, push_plain};
use crate::puzzle::{Kind, MAX_TEXT_BYTES, Variant};

pub struct Shown {
    /// In the order of the text, and never empty. Reading goes on after an error.
    pub rows: Vec<Result<Case>>,
    /// In order, and in UTF-16 units of the text as it was given.
    pub spans: Vec<Span>,
}

/// Reads up to `limit` rows. In a text that `is_csv`, a comma outside quotes never groups thousands.
pub fn show(kind: Kind, text: &str, variant: &Variant, is_csv: bool, limit: usize) -> Shown {
    if text.len() > MAX_TEXT_BYTES {
        return Shown { rows: vec![Err(Problem::TextTooLong.into())], spans: Vec::new() };
    }
    let (plain, mut rows) = (normalise(text), Vec::new());
    let mut keep = |row| {
        rows.push(row);
        if rows.len() < limit { Continue(()) } else { Break(()) }
    };
    let mut reader = Reader::new(kind, &plain, variant, &mut keep);
    (reader.lexer.is_csv, reader.spans) = (is_csv, Some(Vec::new()));
    read_layout(&mut reader);
    let mut spans = reader.spans.unwrap_or_default();
    spans.sort_unstable_by_key(|span| span.from);
    spans.dedup_by(|next, last| next.from < last.to);
    Shown { rows, spans: in_units_of(text, spans) }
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
