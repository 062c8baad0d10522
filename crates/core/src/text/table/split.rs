//! Cuts a row into cells, with `csv-core`.

use crate::text::Passage;
use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

/// Where a line has several, the first of these is its delimiter.
pub(super) const DELIMITERS: [u8; 4] = *b"|\t;,";

/// One reader a delimiter: they take long to build.
#[derive(Default)]
pub(super) struct Splitter([Option<Box<Reader>>; 4]);

impl Splitter {
    /// The cells of the row that `passage` starts with, quotes and all, and the row's length.
    pub fn split<'a>(&mut self, passage: Passage<'a>, delimiter: u8) -> (Vec<Passage<'a>>, usize) {
        let is_markdown = delimiter == b'|';
        let kind = DELIMITERS.iter().position(|&known| known == delimiter).unwrap_or(0);
        let splitter = self.0[kind].get_or_insert_with(|| {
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
            rest = rest.after(length);
            // People put a space before a cell's quote, which CSV does not allow.
            length = usize::from(rest.text.starts_with(" \""));
        }
    }
}

/// Whether this is the `|---|:-:|` under a Markdown heading.
pub(super) fn is_rule(line: &str) -> bool {
    line.contains('|') && line.chars().all(|c| " |:-+".contains(c))
}

/// Whether a spreadsheet's cell starts on this line and goes on in the next.
pub(super) fn opens_cell(line: &str) -> bool {
    let Some((before, _)) = line.rsplit_once('"') else { return false };
    let starts_cell = before.is_empty() || before.ends_with([',', '\t', ';']);
    starts_cell && before.matches('"').count() % 2 == 0 && !line.ends_with('"')
}

pub(super) fn delimiter_without_heading(passage: Passage) -> Option<u8> {
    let (line, following) = passage.split_line();
    if line.contains('|') {
        return Some(b'|');
    }
    let before = line.rsplit_once('"').filter(|_| opens_cell(line))?.0;
    let after = following.split_once('"')?.1;
    Some(before.bytes().last().or(after.bytes().next()).filter(|it| DELIMITERS.contains(it)).unwrap_or(b'\t'))
}
