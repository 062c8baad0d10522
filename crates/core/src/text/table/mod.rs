//! Tables: CSV, TSV and Markdown. `csv-core` splits the rows, and the headings say what each cell is.

mod heading;
mod split;

use self::split::{Splitter, delimiter_without_heading, is_rule, opens_cell};
use super::clause::{Name, name_of};
use super::lex::{Lexer, Piece};
use super::named::is_in_order;
use super::reading::Reading;
use super::words::Meaning;
use super::{Layout, Passage, Rows, record};
use crate::error::Problem;

struct Table {
    delimiter: u8,
    /// Whether a space follows its commas.
    is_spaced: bool,
    /// Empty if it has no heading.
    names: Vec<Name>,
}

/// What a line is to the table above it.
enum Relation {
    Row,
    Other,
    /// It could be a row, or a case in the judge's order.
    Unclear,
}

pub(super) enum Part<'a> {
    /// A heading, or the rule under it.
    Frame,
    Unclear,
    Row {
        cells: Vec<Passage<'a>>,
        length: usize,
    },
}

pub(super) struct Tables<'l, 'a> {
    lexer: &'l Lexer<'a>,
    current: Option<Table>,
    splitter: Splitter,
    /// Up to this line, quotes have been followed and held no row. Doing so again would take quadratic time.
    passed: u32,
    /// The line after the last row.
    next_line: u32,
    is_interrupted: bool,
}

impl<'l, 'a> Tables<'l, 'a> {
    pub fn new(lexer: &'l Lexer<'a>) -> Self {
        Self {
            lexer,
            current: None,
            splitter: Splitter::default(),
            passed: 0,
            next_line: 0,
            is_interrupted: false,
        }
    }

    /// A label has come. Only a table in another order than the judge's still matters after it.
    pub fn interrupt(&mut self) {
        self.current.take_if(|table| is_in_order(&table.names, self.lexer.format));
        self.is_interrupted = true;
    }

    pub fn is_open(&self) -> bool {
        self.current.is_some()
    }

    /// What of a table `passage` starts with. A table goes on past blank lines and notes.
    pub fn next_part(&mut self, passage: Passage<'a>, rows_as: Rows) -> Option<Part<'a>> {
        let line = passage.split_line().0;
        if passage.line <= self.passed {
            return None;
        }
        if is_rule(line) {
            self.next_line = passage.line + 1;
            return Some(Part::Frame);
        }
        let is_apart = passage.line != self.next_line;
        if let Some(table) = heading::find(passage, rows_as, &mut self.splitter, self.lexer) {
            let knows_more = |above: &Table| heading::known(&above.names) > heading::known(&table.names);
            if is_apart || !self.current.as_ref().is_some_and(knows_more) {
                (self.current, self.is_interrupted) = (Some(table), false);
            }
            self.next_line = passage.line + 1;
            return Some(Part::Frame);
        }
        match self.current.as_ref().map(|table| self.relation(table, line, is_apart)) {
            Some(Relation::Row) => {}
            Some(Relation::Unclear) => return Some(Part::Unclear),
            _ => {
                let delimiter = delimiter_without_heading(passage)?;
                // A note with a `|` in it ends no table.
                if !opens_cell(line) && !self.lexer.has_value(line) {
                    return None;
                }
                self.current = Some(Table { delimiter, is_spaced: true, names: Vec::new() });
                self.is_interrupted = false;
            }
        }
        self.row(passage)
    }

    fn row(&mut self, passage: Passage<'a>) -> Option<Part<'a>> {
        let Table { delimiter, names, .. } = self.current.as_mut()?;
        let has_heading = !names.is_empty();
        let (cells, length) = self.splitter.split(passage, *delimiter);
        let last_line = passage.after(length).line;
        // A heading whose words wrap inside a cell.
        if !has_heading && last_line > passage.line && !self.lexer.has_value(&passage.text[..length]) {
            *names = heading::names(&cells, *delimiter, None, self.lexer).unwrap_or_default();
        }
        if has_heading || !names.is_empty() || self.is_case(&cells) {
            self.next_line = last_line + 1;
            return Some(Part::Row { cells, length });
        }
        self.passed = last_line;
        None
    }

    fn relation(&self, table: &Table, line: &str, is_apart: bool) -> Relation {
        let is_numbers =
            |text: &str| !text.is_empty() && text.bytes().all(|byte| b" 0123456789".contains(&byte));
        let Some((first_cell, others)) = line.split_once(char::from(table.delimiter)) else {
            let is_reordered =
                || table.names.first() == Some(&Name::Note) || !is_in_order(&table.names, self.lexer.format);
            if !is_apart && is_numbers(line.trim()) && is_reordered() {
                return Relation::Unclear;
            }
            return if opens_cell(line) && !self.is_interrupted { Relation::Row } else { Relation::Other };
        };
        let label = first_cell.split_once([':', '=']).filter(|(_, data)| self.lexer.has_value(data));
        // Once the rows have broken off, commas may be those of prose or code.
        let is_foreign = is_apart && table.delimiter == b',';
        let is_spaced_unlike =
            is_foreign && others.starts_with(' ') && !table.is_spaced && !line.starts_with('"');
        let is_doubtful = is_spaced_unlike || self.is_interrupted;
        match label.map(|(label, _)| record::name(label, self.lexer)) {
            Some(Name::Input | Name::Answer(_)) => Relation::Other,
            Some(Name::Field(_)) if is_apart => Relation::Other,
            _ if is_doubtful && is_numbers(first_cell) => Relation::Unclear,
            _ if is_doubtful || (is_foreign && first_cell.starts_with("[[")) => Relation::Other,
            _ => Relation::Row,
        }
    }

    /// Returns the length of the part.
    pub fn read(&self, part: Part<'a>, passage: Passage<'a>, reading: &mut Reading<'a>) -> usize {
        if let Part::Unclear = part {
            reading.fail(Problem::UnknownColumns.on(passage.line), &[]);
        }
        let (Part::Row { cells, length }, Some(Table { names, delimiter, .. })) = (part, &self.current)
        else {
            return passage.split_line().0.len();
        };
        match heading::name_cells(names, &cells, *delimiter, reading) {
            Ok(cells) if cells.iter().any(|&(name, cell)| name != Name::Note && self.has_data(cell.text)) => {
                record::read(&cells, self.lexer, reading)
            }
            Ok(_) => {}
            Err(error) => reading.fail(error, &[]),
        }
        length
    }

    /// Whether a cell has numbers that are no part of a sentence.
    fn has_data(&self, cell: &str) -> bool {
        let pieces = self.lexer.lex(cell, true);
        let words =
            pieces.iter().filter(|(piece, _)| matches!(piece, Piece::Word(Meaning::Other) | Piece::Phrase));
        pieces.iter().any(|(piece, _)| piece.is_value()) && (words.count() <= 1 || cell.contains(['[', '{']))
    }

    /// Without a heading, a row may instead be a name and its value, or a row of dials.
    fn is_case(&self, cells: &[Passage]) -> bool {
        let is_dial = |cell: &Passage| cell.text.trim().len() <= 2;
        let first = self.lexer.lex(cells.first().map_or("", |cell| cell.text), true);
        let is_name = !first.iter().any(|(piece, _)| piece.is_value())
            && matches!(name_of(&first), Name::Field(_) | Name::Input | Name::Answer(_));
        let has_label = cells.iter().any(|cell| cell.text.contains([':', '=']) || cell.text.contains("->"));
        let has_name = matches!(first.first(), Some((Piece::Word(_), _)));
        let is_of_dials =
            self.lexer.format.layout == Layout::Grid && cells.iter().skip(has_name.into()).all(is_dial);
        !is_name && !has_label && !is_of_dials
    }
}
