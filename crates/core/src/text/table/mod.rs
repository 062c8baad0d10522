//! Tables: CSV, TSV and Markdown. `csv-core` splits the rows, and the headings say what each cell is.

mod heading;
mod split;

use self::split::{Splitter, delimiter_without_heading, is_rule, opens_cell};
use super::clause::name_of;
use super::lex::digit_run;
use super::list::List;
use super::named::is_in_order;
use super::{Lexer, Name, Passage, Piece, Reading, record};
use crate::error::Problem;

struct Table {
    /// Where it starts.
    line: u32,
    delimiter: u8,
    /// Whether a space follows its commas.
    is_spaced: bool,
    /// Empty if it has no heading.
    names: Vec<Name>,
}

#[derive(Default)]
pub(super) struct Tables {
    current: Option<Table>,
    splitter: Splitter,
    /// Up to this line, quotes have been followed and held no row. Doing so again would take quadratic time.
    passed: u32,
    /// The line after the last row.
    next_line: u32,
}

impl Tables {
    pub fn is_open(&self) -> bool {
        self.current.is_some()
    }

    /// Reads the heading, rule or row that `rest` starts with, and returns its length.
    /// A table goes on past blank lines and notes.
    pub fn read<'a>(
        &mut self,
        rest: Passage<'a>,
        list: &mut List<'a>,
        reading: &mut Reading<'a>,
    ) -> Option<usize> {
        let (line, is_apart) = (rest.split_line().0, rest.line != self.next_line);
        // After a label, only a table in another order than the judge's still matters.
        self.current.take_if(|it| it.line <= reading.label_line && is_in_order(&it.names, reading.format));
        if rest.line <= self.passed {
            return None;
        } else if let Some(table) = heading::find(rest, &mut self.splitter, reading) {
            let knows_more = |above: &Table| heading::known(&above.names) > heading::known(&table.names);
            if is_apart || !self.current.as_ref().is_some_and(knows_more) {
                self.current = Some(table);
            }
            list.end(rest.line, reading);
        } else if !is_rule(line) {
            let is_row = self.current.as_ref().map_or(Some(false), |it| it.has_row(line, is_apart, reading));
            let is_row = is_row.filter(|_| !(reading.format.is_grid && heading::labels_board(rest)));
            if is_row == Some(false) {
                // A note with a `|` in it ends no table.
                let has_data = |_: &u8| opens_cell(line) || reading.lexer.has_value(line);
                let delimiter = delimiter_without_heading(rest).filter(has_data)?;
                self.current = Some(Table { line: rest.line, delimiter, is_spaced: true, names: Vec::new() });
            }
            if is_row.is_some() {
                return self.read_row(rest, list, reading);
            }
            list.end(rest.line, reading);
            reading.fail(Problem::UnknownColumns.on(rest.line), &[]);
        }
        self.next_line = rest.line + 1;
        Some(line.len())
    }

    fn read_row<'a>(
        &mut self,
        rest: Passage<'a>,
        list: &mut List<'a>,
        reading: &mut Reading<'a>,
    ) -> Option<usize> {
        let table = self.current.as_mut()?;
        let (cells, length) = self.splitter.split(rest, table.delimiter);
        let last_line = rest.after(length).line;
        // A heading whose words wrap inside a cell.
        let is_wrapped = table.names.is_empty() && last_line > rest.line;
        if is_wrapped && !reading.lexer.has_value(&rest.text[..length]) {
            table.names = heading::names(&cells, table.delimiter, &reading.lexer).unwrap_or_default();
        }
        if table.names.is_empty() && !is_case(&cells, rest.text.starts_with('|'), &reading.lexer) {
            self.passed = last_line;
            return None;
        }
        self.next_line = last_line + 1;
        list.end(rest.line, reading);
        match heading::name_cells(table, &cells, reading.rows_as) {
            Ok(cells) => record::read(cells, !table.names.is_empty(), reading),
            Err(error) => reading.fail(error, &[]),
        }
        Some(length)
    }
}

impl Table {
    /// `None` if `line` could be its row, or as well a case in the judge's order.
    fn has_row(&self, line: &str, is_apart: bool, reading: &Reading) -> Option<bool> {
        let is_interrupted = self.line <= reading.label_line;
        let Some((first_cell, others)) = line.split_once(char::from(self.delimiter)) else {
            let is_reordered = matches!(self.names[..], [Name::Note, ..] | [Name::Example, _, _, ..])
                || !is_in_order(&self.names, reading.format);
            let is_unclear = !is_apart && is_numbers(line.trim()) && is_reordered;
            return (!is_unclear).then(|| opens_cell(line) && !is_interrupted);
        };
        let label = first_cell.split_once([':', '=']).filter(|(_, data)| reading.lexer.has_value(data));
        // Once the rows have broken off, commas may be those of prose or code.
        let is_foreign = is_apart && self.delimiter == b',';
        let is_spaced_unlike = others.starts_with(' ') && !self.is_spaced && !line.starts_with('"');
        let is_doubtful = (is_foreign && is_spaced_unlike) || is_interrupted;
        match label.map(|(label, _)| record::name(label, &reading.lexer)) {
            Some(Name::Input | Name::Answer(_)) => Some(false),
            Some(Name::Field(_)) if is_apart => Some(false),
            _ if is_doubtful && is_numbers(first_cell) => None,
            _ => Some(!(is_doubtful || (is_foreign && first_cell.starts_with("[[")))),
        }
    }
}

/// Without a heading, a row may instead be a line of a list, a name and its value, or a row of dials.
fn is_case(cells: &[Passage], has_border: bool, lexer: &Lexer) -> bool {
    let text = cells.first().map_or("", |cell| cell.text.trim_start());
    let first = lexer.lex(text, true);
    let has_value = first.iter().any(|(piece, _)| piece.is_value());
    let is_known = matches!(name_of(&first), Name::Field(_) | Name::Input | Name::Answer(_));
    let is_name = !has_value && (is_known || (cells.len() == 2 && !has_border));
    let has_label = cells.iter().any(|cell| cell.text.contains([':', '=']) || cell.text.contains("->"));
    let unnumbered = text.trim_start_matches('(');
    let is_item = [". ", ") "].iter().any(|mark| unnumbered[digit_run(unnumbered)..].starts_with(mark));
    let is_led = has_value && (is_item || first.iter().any(|(piece, _)| piece.is_free()));
    let has_name = matches!(first.first(), Some((Piece::Word(_), _)));
    let is_one_row = cells.len() == 1 && is_numbers(text);
    let is_dial = |cell: &Passage| is_one_row || cell.text.trim().len() <= 2;
    let is_of_dials = lexer.format.is_grid && cells.iter().skip(has_name.into()).all(is_dial);
    !is_name && !has_label && !is_led && !is_of_dials
}

fn is_numbers(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte == b' ' || byte.is_ascii_digit())
}
