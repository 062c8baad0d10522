//! Tables: what a heading says about the rows under it.

use super::labels::{Label, is_index_heading, label};

#[derive(Clone, Copy, Default)]
pub(super) struct Table {
    pub cell_mark: Option<char>,
    /// The column of row numbers, which are no data.
    pub index_column: Option<usize>,
    pub answer_column: Option<usize>,
}

impl Table {
    /// Reads a line without data as a heading. Without `|`, only a named answer column shows that
    /// it is one.
    pub fn from_heading(line: &str) -> Option<Self> {
        let mark = ['|', '\t', ';', ','].into_iter().find(|&mark| line.contains(mark))?;
        let cells = line.split(mark).map(|cell| cell.trim_matches([' ', '"', '*', '`']));
        let mut named = cells.enumerate().filter(|(_, cell)| !cell.is_empty());
        let names_answer = |cell: &str| cell.rsplit(' ').next().and_then(label) == Some(Label::Output);
        let answer_column = named.clone().find(|(_, cell)| names_answer(cell)).map(|(column, _)| column);
        let is_prose = mark == ',' && named.clone().any(|(_, cell)| cell.split(' ').count() > 2);
        let (first_column, first) = named.next()?;
        (mark == '|' || (answer_column.is_some() && named.next().is_some() && !is_prose)).then(|| Self {
            cell_mark: Some(mark),
            index_column: is_index_heading(first).then_some(first_column),
            answer_column,
        })
    }
}

/// Whether this is the `|---|:-:|` under a Markdown heading.
pub(super) fn is_rule(line: &str) -> bool {
    line.contains('|') && line.chars().all(|c| " |:-+".contains(c))
}
