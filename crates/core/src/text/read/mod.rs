//! Stage 4: takes cases and their answers out of the sections, by count and by line.

mod answers;
mod case;

use self::answers::lone_answer;
use super::cursor::{Gap, Token, TokenKind};
use super::labels::Label;
use super::unwrap::{Document, Section};
use super::{Case, Format};
use crate::error::{Problem, Result, excerpt};
use crate::puzzle::Variant;

type Tokens<'a> = &'a [Token<'a>];

/// Says, given how many rows there are and the newest, that no more are wanted.
pub(super) type Enough<'a> = &'a dyn Fn(usize, &Result<Case>) -> bool;

/// How many further cases must fit before a number on its own line is taken to start one.
const LOOKAHEAD: usize = 2;

pub(super) fn read(
    document: &Document,
    format: &Format,
    variant: &Variant,
    enough: Enough,
) -> Vec<Result<Case>> {
    let mut reader = Reader { format, variant, enough, rows: Vec::new(), section_start: 0 };
    for (at, section) in document.sections.iter().enumerate() {
        let next = document.sections.get(at + 1);
        let tokens = &document.tokens[section.start..next.map_or(document.tokens.len(), |next| next.start)];
        if !reader.is_satisfied() && !is_only_an_index(section, tokens, next, document) {
            reader.read_section(section, tokens, next);
        }
    }
    reader.rows
}

/// Whether this is the `Example 1` above, or before, a more exact label.
fn is_only_an_index(section: &Section, tokens: Tokens, next: Option<&Section>, document: &Document) -> bool {
    let Some(next) = next else { return false };
    let heads_later_lines =
        document.tokens.get(next.start).is_some_and(|token| token.line > section.label_line);
    let refines = match next.label {
        Some(Label::Input) => true,
        Some(Label::Output) => next.label_line == section.label_line && heads_later_lines,
        _ => false,
    };
    section.label == Some(Label::Example) && tokens.len() == 1 && may_be_index(section, tokens) && refines
}

fn may_be_index(section: &Section, tokens: Tokens) -> bool {
    let is_small_number = |first: &Token| first.kind == TokenKind::Number && first.text.len() <= 3;
    tokens.first().is_some_and(|first| first.line == section.label_line && is_small_number(first))
}

struct Reader<'a> {
    format: &'a Format,
    variant: &'a Variant,
    enough: Enough<'a>,
    rows: Vec<Result<Case>>,
    /// Where the rows of the last section start.
    section_start: usize,
}

impl Reader<'_> {
    fn is_satisfied(&self) -> bool {
        self.rows.last().is_some_and(|row| (self.enough)(self.rows.len(), row))
    }

    fn read_section(&mut self, section: &Section, tokens: Tokens, next: Option<&Section>) {
        let is_output = section.label == Some(Label::Output);
        let tokens = if self.starts_with_index(section, tokens) { &tokens[1..] } else { tokens };
        // In `1 -> 1, 11 -> 10` the next case follows an answer on the same line.
        let shares_line = next.is_some_and(|next| next.label_line == section.label_line);
        let rest = if is_output { self.read_answers(section, tokens, shares_line) } else { tokens };
        self.section_start = self.rows.len();
        self.read_cases(rest, section.in_table);
    }

    /// A number after a label is its index only if the label's data follows on later lines.
    fn starts_with_index(&self, section: &Section, tokens: Tokens) -> bool {
        if !may_be_index(section, tokens) || tokens.get(1).is_none_or(|next| next.line == section.label_line)
        {
            return false;
        }
        if section.announced && section.label == Some(Label::Output) {
            return false;
        }
        let is_data = |tokens| match section.label {
            Some(Label::Output) => lone_answer(tokens).is_some_and(|(_, rest)| self.fits(rest, LOOKAHEAD)),
            _ => self.fits(tokens, LOOKAHEAD),
        };
        // If neither reading works, the one that the label suggests gives the better error.
        let (as_data, as_index) = (is_data(tokens), is_data(&tokens[1..]));
        if as_data == as_index { !section.announced } else { as_index }
    }

    fn read_cases(&mut self, mut tokens: Tokens, in_table: bool) {
        while let Some(first) = tokens.first().filter(|_| !self.is_satisfied()) {
            match self.read_case(tokens) {
                Ok((puzzle, taken)) => {
                    self.rows.push(Ok(Case { puzzle, expected: None, line: first.line }));
                    let (case, rest) = tokens.split_at(taken);
                    tokens = rest;
                    if let Some((answer, rest)) = self.bare_answer(case, rest, in_table) {
                        self.answer_last(answer);
                        tokens = rest;
                    }
                    if in_table && let [extra, ..] = std::mem::take(&mut tokens) {
                        self.rows.pop();
                        self.rows.push(Err(Problem::Leftover { text: excerpt(extra.text) }.on(extra.line)));
                    }
                }
                Err(error) => {
                    tokens = if in_table { &[] } else { self.after_failed_case(tokens, error.line) };
                    self.rows.push(Err(error));
                }
            }
        }
    }
}

/// Splits before the first token, other than the very first, that follows at least `gap`.
pub(crate) fn split_at_gap<'t>(tokens: Tokens<'t>, gap: Gap) -> (Tokens<'t>, Tokens<'t>) {
    let end = tokens.iter().skip(1).position(|token| token.gap >= gap).map_or(tokens.len(), |at| at + 1);
    tokens.split_at(end)
}
