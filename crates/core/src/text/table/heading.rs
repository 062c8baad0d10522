//! What a table's heading says of the cells under it.

use super::Table;
use super::split::{DELIMITERS, Splitter, is_rule, opens_cell};
use crate::error::{Field, Problem, Result, excerpt};
use crate::text::lex::digit_run;
use crate::text::record::Cells;
use crate::text::words::is_total;
use crate::text::{Lexer, Name, Passage, Rank, Reading, Rows, record};

/// A line of names, above a line of numbers that is split in the same way.
pub fn find(passage: Passage, splitter: &mut Splitter, reading: &Reading) -> Option<Table> {
    let ((line, following), lexer) = (passage.split_line(), &reading.lexer);
    let count = |line: &str, delimiter| line.bytes().filter(|&byte| byte == delimiter).count();
    let delimiter = DELIMITERS.into_iter().find(|&delimiter| count(line, delimiter) > 0)?;
    let is_empty = |line: &str| is_rule(line) || line.bytes().all(|byte| b" \t,;\"".contains(&byte));
    let is_code = line.contains(['=', '{']) || line.ends_with('[');
    if digit_run(line) > 0 || is_code || opens_cell(line) || is_empty(line) {
        return None;
    }
    let has_rule = following.split('\n').next().is_some_and(is_rule);
    let is_name = |cell: &str| {
        let cell = if has_rule { cell.trim() } else { cell };
        let unnumbered = cell.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_numbered = cell.len() - unnumbered.len() <= 2
            && !unnumbered.trim().is_empty()
            && !unnumbered.ends_with('(')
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
    let mut names = names(&splitter.split(passage.until(line.len()), delimiter).0, delimiter, lexer)?;
    // The reader may have said what a column without a heading is.
    match reading.rows_as {
        _ if names.is_empty() || count(row, delimiter) <= count(line, delimiter) => {}
        Rows::AnswerLast => names.push(Name::Answer(Rank::Right)),
        Rows::NumberFirst => names.insert(0, Name::Note),
        _ => {}
    }
    let is_spaced = line.contains(", ") || row.contains(", ") && !row.contains('"');
    Some(Table { line: passage.line, delimiter, is_spaced, names })
}

/// `None` if the cells are no heading after all.
pub fn names(cells: &[Passage], delimiter: u8, lexer: &Lexer) -> Option<Vec<Name>> {
    let is_blank = |cell: &Passage| cell.text.trim_matches([' ', '"']).is_empty();
    let mut names: Vec<_> = cells.iter().map(|cell| record::name(cell.text, lexer)).collect();
    let known = known(&names).saturating_sub(cells.iter().filter(|cell| is_blank(cell)).count());
    let has_note = names.contains(&Name::Note) || cells.iter().any(is_blank);
    let is_spaced = delimiter == b',' && cells.iter().any(|cell| cell.text.starts_with(' '));
    let has_answer = names.last()?.rank().is_some() && cells.last()?.text.trim().split(' ').count() <= 2;
    let has_phrase = cells.iter().any(|cell| cell.text.trim().contains(' '));
    let is_prose = is_spaced && !has_note && (known == 0 || (known == 1 && has_phrase && !has_answer));
    let is_title = cells.iter().skip(1).all(is_blank);
    if is_prose || (known == 0 && is_title) || (lexer.format.is_grid && (known == 0 || is_title)) {
        return None;
    }
    // A case may spill over blank headings.
    for at in (1..names.len()).filter(|&at| is_blank(&cells[at]) && lexer.format.needed().count() > 1) {
        names[at] = if names[at - 1] == Name::Input { Name::Input } else { names[at] };
    }
    // Markdown needs a heading, even where it says nothing.
    let is_mute = known == 0 && delimiter == b'|' && (!has_note || cells.iter().all(is_blank));
    Some(if is_mute { Vec::new() } else { names })
}

pub fn known(names: &[Name]) -> usize {
    names.iter().filter(|name| !matches!(name, Name::Unknown | Name::Note)).count()
}

/// Whether a line heads a square board whose rows or columns are numbered. Those numbers would pass for dials.
pub fn labels_board(passage: Passage) -> bool {
    let (line, following) = passage.split_line();
    let cells = |line| str::trim_matches(line, '|').split(DELIMITERS.map(char::from)).map(str::trim);
    let (width, has_rule) = (cells(line).count(), following.lines().next().is_some_and(is_rule));
    let rows = following.lines().skip(has_rule.into()).take_while(|row| cells(row).count() == width);
    let is_at = |(number, cell): (usize, &str)| cell[..digit_run(cell)].parse() == Ok(number);
    let firsts = rows.clone().flat_map(|row| cells(row).next());
    let numbers_rows = |from| (from..).zip(firsts.clone()).take_while(|&it| is_at(it)).count() + 1 == width;
    let numbers_columns =
        |from| has_rule && (from..).zip(cells(line)).all(is_at) && rows.clone().count() == width;
    let has_corner = cells(line).next().is_some_and(|cell| !cell.contains(|c: char| c.is_ascii_digit()));
    width > 2 && (0..2).any(|from| if has_corner { numbers_rows(from) } else { numbers_columns(from) })
}

/// Gives each cell of a row its name. `names` is empty if the table has no heading.
pub fn name_cells<'a>(table: &Table, cells: &[Passage<'a>], rows_as: Rows) -> Result<Cells<'a>> {
    let names = &table.names;
    if cells.first().is_none_or(|first| is_total(first.text.trim_matches([' ', '"', '*']))) {
        return Ok(Vec::new());
    } else if let Some(at) = (0..cells.len()).find(|&at| swallows_rows(cells[at].text, at, table)) {
        return Err(Problem::OpenQuote.on(cells[at].line));
    }
    // Without a heading, a cell of several lines is the input, and what stands before it numbers the row.
    let numbering = cells.iter().position(|cell| cell.text.contains('\n'));
    let numbering = numbering.unwrap_or((rows_as == Rows::NumberFirst).into());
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
fn swallows_rows(cell: &str, at: usize, Table { names, delimiter, .. }: &Table) -> bool {
    let Some((_, below)) = cell.split_once('\n') else { return false };
    let is_row = |line: &str| {
        let cells = line.split(char::from(*delimiter));
        cells.clone().count() >= names.len() && cells.clone().any(|cell| cell.parse::<usize>().is_ok())
    };
    let is_note = matches!(names.get(at), Some(Name::Note | Name::Unknown)) && known(names) > 0;
    !below.trim_end().ends_with('"') || (is_note && below.split('\n').any(is_row))
}
