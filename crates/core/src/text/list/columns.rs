//! Numbers in columns: under a line such as `N P K X`, after `N, P, K, X =`, or as the reader has said.

use super::List;
use crate::error::Problem;
use crate::text::{Clause, Name, Rank, Reading, Rows, named};

#[derive(Default)]
pub(super) struct Columns {
    pub names: Vec<Name>,
    /// Whether an input's label has come since the names. Its numbers may be in the judge's order.
    pub is_interrupted: bool,
    /// Of the last row, where the reader has said that the rows are numbered.
    number: Option<usize>,
}

impl Columns {
    pub fn as_told(rows_as: Rows) -> Self {
        match rows_as {
            Rows::AnswerLast => Self::under(vec![Name::Example, Name::Answer(Rank::Output)]),
            Rows::NumberFirst => Self { number: Some(0), ..Self::under(vec![Name::Note, Name::Example]) },
            Rows::Plain | Rows::CommasSeparate => Self::default(),
        }
    }

    pub fn under(names: Vec<Name>) -> Self {
        Self { names, ..Self::default() }
    }

    fn counts_on(&mut self, row: &Clause) -> bool {
        let Some(last) = &mut self.number else { return true };
        let number = row.body.iter().find_map(|(_, text)| text.parse().ok());
        number.filter(|&number| number <= 1 || number - 1 == *last).map(|number| *last = number).is_some()
    }
}

impl<'a> List<'a> {
    /// Says whether `row` was a row of columns. It is bare if it starts its line, without words.
    pub fn read_columns(&mut self, row: &Clause<'_, 'a>, is_bare: bool, reading: &mut Reading<'a>) -> bool {
        let Self { columns, section, .. } = self;
        let values = match is_bare {
            true if columns.is_interrupted => None,
            true => named::zip(&columns.names, row.body),
            false => named::zip(&named::names_in(row.head), row.body),
        };
        let may_be_answer = || row.numbers() == 1 && (section.is_answer() || !section.tokens.is_empty());
        match values {
            Some(_) if is_bare && !columns.counts_on(row) => section.refuse(row.body[0].1),
            Some(values) => section.push_values(&values, reading),
            None if is_bare && !named::is_in_order(&columns.names, reading.format) && !may_be_answer() => {
                section.end(reading);
                reading.fail(Problem::UnknownColumns.on(section.line), &[]);
            }
            None => return false,
        }
        true
    }
}
