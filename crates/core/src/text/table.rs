//! A table with one heading row: CSV, TSV, semicolons, Markdown, or columns apart by spaces.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::labels::{is_title, names_fields};
use super::markup::is_fence;
use super::reader::Reader;
use super::record::{Columns, missing_field};
use super::tokens::{Piece, has_digit};
use crate::error::{Problem, Result, excerpt};
use crate::puzzle::Kind;

pub(super) struct Heading<'a> {
    columns: Columns,
    delimiter: u8,
    line: u32,
    /// The text under it.
    body: &'a str,
}

/// The heading row, if nothing but titles stands above it.
pub(super) fn find_heading<'a>(reader: &Reader<'a, '_>) -> Option<Heading<'a>> {
    /// A heading is short, so a longer line need not be split to see that it is none.
    const LONGEST_HEADING: usize = 2000;
    let kind = reader.kind;
    for (line, text) in (1..).zip(reader.text.split_inclusive('\n')) {
        let may_be_heading = text.len() <= LONGEST_HEADING && text.contains(|c: char| c > '9');
        for delimiter in b"|\t;, ".iter().copied().filter(|it| may_be_heading && text.as_bytes().contains(it))
        {
            let Ok(cells) = Rows::new(text, delimiter).next_row() else { continue };
            let cells: Vec<_> = cells.iter().map(|cell| cell.trim_matches([' ', '"'])).collect();
            let width = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
            let columns = Columns::new(kind, cells.iter().map(|&cell| cell.into()).collect());
            let is_complete = missing_field(kind, |meaning| columns.has(meaning)).is_none();
            let is_heading = match delimiter {
                // `예제 입력` is one label, and `입력 출력` is two headings.
                b' ' => {
                    width > 1
                        && columns.known() == width
                        && is_complete
                        && super::words::label(kind, text.trim()).is_none()
                }
                b'|' => is_complete || columns.known() > 1,
                _ => width > 1 && (is_complete || columns.known() > 1),
            };
            if is_heading && cells.iter().all(|cell| !has_digit(cell) || is_title(cell, reader)) {
                let body = &reader.text[reader.offset(text) + text.len()..];
                return Some(Heading { columns, delimiter, line, body });
            }
        }
        if has_digit(text) && !is_fence(text) && !is_title(text, reader) {
            return None;
        }
    }
    None
}

pub(super) fn read<'a>(heading: &Heading<'a>, reader: &mut Reader<'a, '_>) {
    reader.example = match reader.kind {
        Kind::Elevator => "N,K,P,X,answer\n48,2,5,35,30",
        Kind::Remote => "N,broken,answer\n5457,6 7 8,6",
        Kind::Digits => "N,answer\n333,329",
        Kind::Clocks => "board,answer\n0330/3223/0320/0333,3",
    };
    // Once a row is split into cells, a comma inside one is no delimiter.
    reader.lexer.is_csv = false;
    let Heading { columns, .. } = heading;
    if let Err(error) = columns.check(reader.kind) {
        return reader.refuse(error.or_on(heading.line), &[]);
    }
    let (mut rows, mut next_line, mut index) =
        (Rows::new(heading.body, heading.delimiter), heading.line + 1, 0);
    while !rows.rest.is_empty() && !reader.is_done {
        let (before, line) = (rows.rest, next_line);
        let cells = rows.next_row();
        let text = &before[..before.len() - rows.rest.len()];
        next_line += text.matches('\n').count() as u32;
        let is_board = |(column, cell): (usize, &&str)| {
            columns.is_input(column)
                && reader.lexer.split(cell, line).first().is_some_and(|it| it.piece == Piece::Number)
        };
        let has_data = has_digit(text) || cells.iter().flatten().enumerate().any(is_board);
        let case = match cells {
            _ if is_fence(text) => continue,
            _ if !has_data && !names_fields(reader.kind, &reader.lexer.split(text, line)) => continue,
            Ok(_) if !has_data => Err(Problem::MixedLayouts.into()),
            Ok(cells) => match cells.iter().skip(columns.len()).find(|cell| !cell.is_empty()) {
                Some(extra) => Err(Problem::ExtraCell { text: excerpt(extra) }.into()),
                None => columns.read_row(&cells, index, line, reader),
            },
            Err(error) => Err(error),
        };
        match case {
            Ok(case) => reader.accept(case),
            Err(error) => reader.refuse(error.or_on(line), &reader.lexer.split(text, line)),
        }
        index += 1;
    }
}

/// Splits rows into cells. A cell is a slice of the text, quotes and all, since quotes only separate tokens.
struct Rows<'a> {
    rest: &'a str,
    delimiter: u8,
    csv: Option<csv_core::Reader>,
}

impl<'a> Rows<'a> {
    fn new(text: &'a str, delimiter: u8) -> Self {
        Self { rest: text, delimiter, csv: None }
    }

    fn next_row(&mut self) -> Result<Vec<&'a str>> {
        let (line, below) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
        let cells: Vec<_> = match self.delimiter {
            b' ' => line.split_ascii_whitespace().collect(),
            b'|' => split_markdown(line),
            _ if line.contains('"') => return self.next_quoted_row(),
            _ => line.split(char::from(self.delimiter)).collect(),
        };
        self.rest = below;
        Ok(cells.into_iter().map(str::trim_ascii).collect())
    }

    fn next_quoted_row(&mut self) -> Result<Vec<&'a str>> {
        let csv = self.csv.get_or_insert_with(|| ReaderBuilder::new().delimiter(self.delimiter).build());
        let (mut cells, mut length, mut unquoted) = (Vec::new(), 0, [0; 256]);
        loop {
            let (result, read, _) = csv.read_field(&self.rest.as_bytes()[length..], &mut unquoted);
            length += read;
            let is_last = match result {
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => continue,
                ReadFieldResult::Field { record_end } => record_end,
                ReadFieldResult::End => true,
            };
            let cell;
            (cell, self.rest) = self.rest.split_at(std::mem::take(&mut length));
            let cell = cell.strip_suffix(char::from(self.delimiter)).unwrap_or(cell).trim_ascii();
            if cell.contains('\n') && !cell.ends_with('"') {
                csv.reset();
                return Err(Problem::OpenQuote.into());
            }
            cells.push(cell);
            if is_last {
                return Ok(cells);
            }
        }
    }
}

fn split_markdown(line: &str) -> Vec<&str> {
    let line = line.trim_ascii();
    let mut previous = ' ';
    let is_border = |c| std::mem::replace(&mut previous, c) != '\\' && c == '|';
    line.strip_prefix('|').unwrap_or(line).split(is_border).collect()
}
