//! Tables: CSV, TSV and Markdown. `csv-core` splits the rows, and the headings say what each cell is.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::clause::{Name, name_of};
use super::lex::{Lexer, Piece};
use super::named::is_in_order;
use super::reading::Reading;
use super::words::Meaning;
use super::{Layout, Passage, Rows, heading, record};

const DELIMITERS: [u8; 4] = *b"|\t;,";

struct Table {
    delimiter: u8,
    /// Empty if it has no heading.
    names: Vec<Name>,
}

pub(super) enum Part<'a> {
    /// A heading, or the rule under it.
    Frame,
    Row {
        cells: Vec<Passage<'a>>,
        length: usize,
    },
}

pub(super) struct Tables<'l, 'a> {
    lexer: &'l Lexer<'a>,
    current: Option<Table>,
    /// One a delimiter: they take long to build.
    splitters: [Option<Box<Reader>>; 4],
    /// Up to this line, quotes have been followed and held no row. Doing so again would take quadratic time.
    passed: u32,
    /// The line after the last row.
    next_line: u32,
}

impl<'l, 'a> Tables<'l, 'a> {
    pub fn new(lexer: &'l Lexer<'a>) -> Self {
        Self { lexer, current: None, splitters: Default::default(), passed: 0, next_line: 0 }
    }

    pub fn end(&mut self) {
        self.current = None;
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
        if let Some(table) = self.heading(passage, rows_as) {
            (self.current, self.next_line) = (Some(table), passage.line + 1);
            return Some(Part::Frame);
        }
        if !self.current.as_ref().is_some_and(|table| self.is_row(table, line, passage.line)) {
            self.current = Some(Table { delimiter: delimiter_without_heading(passage)?, names: Vec::new() });
        }
        let Table { delimiter, names } = self.current.as_ref()?;
        let has_heading = !names.is_empty();
        let (cells, length) = self.split(passage, *delimiter);
        let last_line = passage.after(length).line;
        if has_heading || self.is_case(&cells) {
            self.next_line = last_line + 1;
            return Some(Part::Row { cells, length });
        }
        self.passed = last_line;
        None
    }

    fn is_row(&self, Table { delimiter, names }: &Table, line: &str, number: u32) -> bool {
        let Some((first_cell, _)) = line.split_once(char::from(*delimiter)) else {
            // A row that lacks its delimiters must not be read in the judge's order.
            let is_cut = number == self.next_line && line.starts_with(|c: char| c.is_ascii_digit());
            let is_reordered =
                || names.first() == Some(&Name::Note) || !is_in_order(names, self.lexer.format);
            return opens_cell(line)
                || (is_cut && line.bytes().all(|byte| b" 0123456789".contains(&byte)) && is_reordered());
        };
        // `Input: 9,1,2,5` is no row. Nor, once the rows have broken off, is `N=9, K=1` or a bare grid.
        let is_apart = number != self.next_line;
        match first_cell.split_once([':', '=']).filter(|(_, data)| self.lexer.has_value(data)) {
            Some((label, _)) => match record::name(label, self.lexer) {
                Name::Input | Name::Answer(_) => false,
                name => !(is_apart && matches!(name, Name::Field(_))),
            },
            None => !(is_apart && *delimiter == b',' && first_cell.starts_with("[[")),
        }
    }

    /// Returns the length of the part.
    pub fn read(&self, part: Part<'a>, passage: Passage<'a>, reading: &mut Reading<'a>) -> usize {
        let (Part::Row { cells, length }, Some(Table { names, delimiter })) = (part, &self.current) else {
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

    /// A line of names, above a line of numbers that is split in the same way.
    fn heading(&mut self, passage: Passage<'a>, rows_as: Rows) -> Option<Table> {
        let (line, following) = passage.split_line();
        let count = |line: &str, delimiter| line.bytes().filter(|&byte| byte == delimiter).count();
        let delimiter = DELIMITERS.into_iter().find(|&delimiter| count(line, delimiter) > 0)?;
        let is_empty = |line: &str| is_rule(line) || line.bytes().all(|byte| b" \t,;\"".contains(&byte));
        if line.starts_with(|c: char| c.is_ascii_digit())
            || line.contains(['=', '{'])
            || opens_cell(line)
            || is_empty(line)
        {
            return None;
        }
        let has_rule = following.split('\n').next().is_some_and(is_rule);
        let is_name = |cell: &str| {
            let cell = if has_rule { cell.trim() } else { cell };
            let unnumbered = cell.trim_end_matches(|c: char| c.is_ascii_digit());
            let is_numbered = cell.len() - unnumbered.len() <= 2
                && !unnumbered.trim().is_empty()
                && (has_rule || !unnumbered.ends_with(' '));
            !self.lexer.has_value(if is_numbered { unnumbered } else { cell })
        };
        if !line.split(char::from(delimiter)).all(is_name) {
            return None;
        }
        let row = following.split('\n').find(|line| !is_empty(line))?;
        if !opens_cell(row) && (count(row, delimiter) == 0 || !self.lexer.has_value(row)) {
            return None;
        }
        let extra_column = (count(row, delimiter) > count(line, delimiter)).then_some(rows_as);
        let cells = self.split(passage.until(line.len()), delimiter).0;
        Some(Table { delimiter, names: heading::names(&cells, delimiter, extra_column, self.lexer)? })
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

    /// The cells of the row that `passage` starts with, quotes and all, and the row's length.
    fn split(&mut self, passage: Passage<'a>, delimiter: u8) -> (Vec<Passage<'a>>, usize) {
        let is_markdown = delimiter == b'|';
        let kind = DELIMITERS.iter().position(|&known| known == delimiter).unwrap_or(0);
        let splitter = self.splitters[kind].get_or_insert_with(|| {
            ReaderBuilder::new().delimiter(delimiter).quoting(!is_markdown).build().into()
        });
        splitter.reset();
        let (mut cells, mut rest, mut length) = (Vec::new(), passage, 0);
        loop {
            // Only the cell's extent is wanted, so that its numbers keep their places in the text.
            let (result, read, _) = splitter.read_field(&rest.text.as_bytes()[length..], &mut [0; 64]);
            length += read;
            let ends_row = match result {
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => continue,
                ReadFieldResult::Field { record_end } => record_end,
                ReadFieldResult::End => true,
            };
            let end = length - usize::from(read > 0);
            cells.push(rest.until(end));
            if ends_row {
                let length = passage.text.len() - rest.text.len() + end;
                if is_markdown && cells[0].text.trim_matches([' ', '>']).is_empty() {
                    cells.remove(0);
                }
                if is_markdown {
                    cells.pop_if(|last| last.text.trim().is_empty());
                }
                return (cells, length);
            }
            (rest, length) = (rest.after(length), 0);
        }
    }
}

/// Whether this is the `|---|:-:|` under a Markdown heading.
fn is_rule(line: &str) -> bool {
    line.contains('|') && line.chars().all(|c| " |:-+".contains(c))
}

/// Whether a spreadsheet's cell starts on this line and goes on in the next.
fn opens_cell(line: &str) -> bool {
    let Some((before, _)) = line.rsplit_once('"') else { return false };
    let starts_cell = before.is_empty() || before.ends_with([',', '\t', ';']);
    starts_cell && before.matches('"').count() % 2 == 0 && !line.ends_with('"')
}

fn delimiter_without_heading(passage: Passage) -> Option<u8> {
    let (line, following) = passage.split_line();
    if line.contains('|') {
        return Some(b'|');
    }
    let before = line.rsplit_once('"').filter(|_| opens_cell(line))?.0;
    let after = following.split_once('"')?.1;
    Some(before.bytes().last().or(after.bytes().next()).filter(|it| DELIMITERS.contains(it)).unwrap_or(b'\t'))
}
