//! What a table's heading says of the cells under it.

use super::Table;
use super::split::{DELIMITERS, Splitter, is_rule, opens_cell};
use crate::error::{Field, Problem, Result, excerpt};
use crate::text::clause::Name;
use crate::text::lex::Lexer;
use crate::text::reading::Reading;
use crate::text::words::{Rank, is_total};
use crate::text::{Layout, Passage, Rows, record};

/// A line of names, above a line of numbers that is split in the same way.
pub(super) fn find(passage: Passage, rows_as: Rows, splitter: &mut Splitter, lexer: &Lexer) -> Option<Table> {
    let (line, following) =
        Some(passage).filter(|it| !it.text.starts_with(|c: char| c.is_ascii_digit()))?.split_line();
    let count = |line: &str, delimiter| line.bytes().filter(|&byte| byte == delimiter).count();
    let delimiter = DELIMITERS.into_iter().find(|&delimiter| count(line, delimiter) > 0)?;
    let is_empty = |line: &str| is_rule(line) || line.bytes().all(|byte| b" \t,;\"".contains(&byte));
    if line.contains(['=', '{']) || opens_cell(line) || is_empty(line) {
        return None;
    }
    let has_rule = following.split('\n').next().is_some_and(is_rule);
    let is_name = |cell: &str| {
        let cell = if has_rule { cell.trim() } else { cell };
        let unnumbered = cell.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_numbered = cell.len() - unnumbered.len() <= 2
            && !unnumbered.trim().is_empty()
            && (has_rule || !unnumbered.ends_with(' '));
        !lexer.has_value(if is_numbered { unnumbered } else { cell })
    };
    if !line.split(char::from(delimiter)).all(is_name) {
        return None;
    }
    // A row of units may come between.
    let mut rows = following.split('\n').filter(|line| !is_empty(line)).take(2);
    let row = rows.find(|row| opens_cell(row) || count(row, delimiter) == 0 || lexer.has_value(row))?;
    if !opens_cell(row) && count(row, delimiter) == 0 {
        return None;
    }
    let extra_column = (count(row, delimiter) > count(line, delimiter)).then_some(rows_as);
    let cells = splitter.split(passage.until(line.len()), delimiter).0;
    Some(Table {
        delimiter,
        is_spaced: line.contains(", ") || row.contains(", ") && !row.contains('"'),
        names: names(&cells, delimiter, extra_column, lexer)?,
    })
}

/// `None` if the cells are no heading after all. `extra_column` says what the rows have beyond them.
pub(super) fn names(
    cells: &[Passage],
    delimiter: u8,
    extra_column: Option<Rows>,
    lexer: &Lexer,
) -> Option<Vec<Name>> {
    let is_blank = |cell: &Passage| cell.text.trim_matches([' ', '"']).is_empty();
    let name = |cell| if is_blank(cell) { Name::Note } else { record::name(cell.text, lexer) };
    let mut names: Vec<_> = cells.iter().map(name).collect();
    let known = known(&names);
    let has_note = names.contains(&Name::Note);
    let is_spaced = delimiter == b',' && cells.iter().any(|cell| cell.text.starts_with(' '));
    let has_phrase = cells.iter().any(|cell| cell.text.trim().contains(' '));
    let is_prose = is_spaced && !has_note && (known == 0 || (known == 1 && has_phrase));
    let is_title = cells.iter().skip(1).all(is_blank);
    if is_prose || (known == 0 && (is_title || lexer.format.layout == Layout::Grid)) {
        return None;
    }
    // Markdown needs a heading, even where it says nothing.
    if known == 0 && delimiter == b'|' && !has_note {
        return Some(Vec::new());
    }
    match extra_column {
        Some(Rows::AnswerLast) => names.push(Name::Answer(Rank::Right)),
        Some(Rows::NumberFirst) => names.insert(0, Name::Note),
        _ => {}
    }
    record::settle(&mut names, lexer.format);
    Some(names)
}

pub(super) fn known(names: &[Name]) -> usize {
    names.iter().filter(|name| !matches!(name, Name::Unknown | Name::Note)).count()
}

/// Gives each cell of a row its name. `names` is empty if the table has no heading.
pub(super) fn name_cells<'a>(
    names: &[Name],
    cells: &[Passage<'a>],
    delimiter: u8,
    reading: &Reading,
) -> Result<Vec<(Name, Passage<'a>)>> {
    let Some(first) = cells.first().filter(|first| !is_total(first.text.trim_matches([' ', '"', '*'])))
    else {
        return Ok(Vec::new());
    };
    if let Some((_, cell)) =
        cells.iter().enumerate().find(|&(at, cell)| swallows_rows(cell.text, at, names, delimiter))
    {
        return Err(Problem::OpenQuote.on(cell.line));
    }
    let is_unclear =
        reading.format.is_one_number() && names.iter().filter(|&&name| name == Name::Unknown).count() > 1;
    if is_unclear {
        return Err(Problem::UnknownColumns.on(first.line));
    }
    // Without a heading, a cell of several lines is the input, and what stands before it numbers the row.
    let numbering = cells.iter().position(|cell| cell.text.contains('\n'));
    let numbering = numbering.unwrap_or((reading.rows_as == Rows::NumberFirst).into());
    let name = |(at, cell): (usize, &Passage<'a>)| match (names.get(at), names.last()) {
        (Some(&name), _) => Ok((name, *cell)),
        (None, None) => Ok((if at < numbering { Name::Note } else { Name::Unknown }, *cell)),
        // Keys, or the numbers of an input, may spill over the last heading.
        (None, Some(&name @ (Name::Unknown | Name::Input | Name::Field(Field::Key)))) => Ok((name, *cell)),
        _ if cell.text.trim().is_empty() => Ok((Name::Note, *cell)),
        _ => Err(Problem::Leftover { text: excerpt(cell.text.trim()) }.on(cell.line)),
    };
    cells.iter().enumerate().map(name).collect()
}

/// Whether the cell in column `at` goes on over several lines only because of a stray quote.
fn swallows_rows(cell: &str, at: usize, names: &[Name], delimiter: u8) -> bool {
    let Some((_, below)) = cell.split_once('\n') else { return false };
    let is_row = |line: &str| {
        let cells = line.split(char::from(delimiter));
        cells.clone().count() >= names.len() && cells.clone().any(|cell| cell.parse::<usize>().is_ok())
    };
    !below.trim_end().ends_with('"') || (names.get(at) == Some(&Name::Note) && below.split('\n').any(is_row))
}
