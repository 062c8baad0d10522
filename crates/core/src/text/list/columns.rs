//! Numbers in columns: under a line such as `N P K X`, after `N, P, K, X =`, or as the reader has said.

use super::section::Section;
use crate::error::Problem;
use crate::text::clause::{Clause, Name};
use crate::text::lex::Pieces;
use crate::text::reading::Reading;
use crate::text::words::Rank;
use crate::text::{Rows, named};

#[derive(Default)]
pub(super) struct Columns {
    names: Vec<Name>,
    /// Whether an input's label has come since the names. Its numbers may be in the judge's order.
    pub is_interrupted: bool,
    /// Of the last row, where the rows are numbered.
    number: Option<usize>,
}

impl Columns {
    pub fn head(&mut self, names: Vec<Name>) {
        (self.names, self.is_interrupted) = (names, false);
    }

    /// Whether bare numbers are simply the judge's text.
    pub fn are_plain(&self, rows_as: Rows) -> bool {
        self.names.is_empty() && matches!(rows_as, Rows::Plain | Rows::CommasSeparate)
    }

    /// Says whether the clause `at` was a row of columns.
    pub fn read<'a>(
        &mut self,
        clauses: &[Clause<'_, 'a>],
        at: usize,
        section: &mut Section<'a>,
        reading: &mut Reading<'a>,
    ) -> bool {
        let clause = &clauses[at];
        let is_bare = at == 0 && !clause.has_words();
        let values = match is_bare {
            true if self.is_interrupted => None,
            true => named::zip(&self.names, clause.body),
            false => named::zip(&named::names_in(clause.head), clause.body),
        };
        let may_be_answer = || clause.numbers() == 1 && (section.is_answer() || !section.tokens.is_empty());
        if let Some(values) = values {
            section.push_values(&values, reading);
        } else if is_bare && !named::is_in_order(&self.names, reading.format) && !may_be_answer() {
            section.fail_line(Problem::UnknownColumns, reading);
        } else {
            return is_bare && clauses.len() == 1 && self.read_as_told(clause.body, section, reading);
        }
        true
    }

    /// The reader may have said that the first or last number of a row is no data.
    fn read_as_told<'a>(
        &mut self,
        row: &Pieces<'a>,
        section: &mut Section<'a>,
        reading: &mut Reading<'a>,
    ) -> bool {
        if matches!(reading.rows_as, Rows::Plain | Rows::CommasSeparate) {
            return false;
        }
        let [first, .., last] = named::items(row, true)[..] else { return false };
        if reading.rows_as == Rows::AnswerLast {
            let input = &row[..row.len() - last.len()];
            section.push_values(&[(Name::Input, input), (Name::Answer(Rank::Output), last)], reading);
            return true;
        }
        match first.iter().find_map(|(_, text)| text.parse().ok()) {
            Some(number) if number <= 1 || Some(number - 1) == self.number => {
                self.number = Some(number);
                section.push_values(&[(Name::Input, &row[first.len()..])], reading);
            }
            _ => section.refuse(first[0].1),
        }
        true
    }
}
