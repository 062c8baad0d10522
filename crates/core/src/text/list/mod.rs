//! A list from a post. Each line is one of these:
//!
//! | line | as in |
//! |---|---|
//! | a label | `예제 입력 1`, `2.`, `Output:` |
//! | data | `407`, `입력: 407 0`, `N = 407`, `solve(407, 0)` |
//! | an answer | `답 3`, `-> 3`, `정답은 3입니다`, or after data on its line |
//! | a note | a sentence, whatever numbers it holds; a remark after the numbers |

mod columns;
mod label;
mod purpose;
mod section;
mod wrapping;

use self::columns::Columns;
use self::label::Label;
use self::purpose::{Line, Purpose, has_unknown_name, hidden_case, is_loose, is_sentence};
use self::section::Section;
use self::wrapping::without_wrapping;
use super::clause::{clauses, name_of};
use super::doubt::Passed;
use super::lex::{count, lamps};
use super::terminal::{printed_file, runs_on};
use super::{Clause, Doubt, Gap, Name, Passage, Piece, Rank, Reading, Rows, Token, named};

#[derive(Default)]
pub(super) struct List<'a> {
    section: Section<'a>,
    /// The last numbers that counted something.
    last_item: Option<usize>,
    last_index: usize,
    columns: Columns,
    had_fields: bool,
    /// The width of the line above, if that was one row of dials behind a number or unknown words.
    led_row: Option<usize>,
    /// The file that a terminal last printed, until a program runs on it.
    printed_file: Option<&'a str>,
}

impl<'a> List<'a> {
    pub fn new(rows_as: Rows) -> Self {
        Self { columns: Columns::as_told(rows_as), ..Self::default() }
    }

    /// Another kind of document starts on `line`, or the text ends.
    pub fn end(&mut self, line: u32, reading: &mut Reading<'a>) {
        self.section.turn(Label { name: Name::Note, line, ..Label::default() }, reading);
        self.section.label = Label::default();
    }

    /// Reads the first line of `passage` if it is only numbers and spaces, and returns its length.
    /// [`Self::read_line`] would do the same, more slowly, and the longest texts are all such lines.
    pub fn read_judges_line(&mut self, passage: Passage<'a>) -> Option<usize> {
        let length = passage.text.bytes().take_while(|&byte| byte == b' ' || byte.is_ascii_digit()).count();
        let (line, after) = passage.text.split_at(length);
        if after.bytes().next().is_some_and(|byte| byte != b'\n') || !self.columns.names.is_empty() {
            return None;
        }
        (self.section.line, self.led_row) = (passage.line, None);
        let mut gap = Gap::Blank;
        for number in line.split_ascii_whitespace() {
            self.section.push_number(number);
            (gap, self.had_fields) = (Gap::Line, false);
        }
        self.section.leave(gap);
        Some(length)
    }

    /// Reads the first line of `passage`, and returns its length.
    pub fn read_line(&mut self, passage: Passage<'a>, reading: &mut Reading<'a>) -> usize {
        self.section.line = passage.line;
        let (whole, following) = passage.split_line();
        let line = without_wrapping(whole);
        self.printed_file = printed_file(line).or(self.printed_file);
        if self.printed_file.take_if(|file| runs_on(line, file)).is_some() {
            let output = Label { name: Name::Answer(Rank::Aside), line: passage.line, ..Label::default() };
            self.section.turn(output, reading);
            return whole.len();
        }
        let item = self.item(line, following, reading.format);
        let pieces = self.pieces(item.map_or(line, |item| item.1), following, reading);
        let mut clauses = clauses(&pieces);
        let index = self.drop_index(&pieces, &mut clauses);
        // Rows of one width, each with something before it, are one board.
        let is_led = item.is_some() || index.is_some() || clauses.first().is_some_and(Clause::has_words);
        let is_case = index.is_some_and(|index| !matches!(index.name(), Name::Unknown | Name::Note));
        let row = (reading.format.is_grid && is_led && !is_case).then(|| row_width(&clauses)).flatten();
        if std::mem::replace(&mut self.led_row, row) == row && row.is_some() && !self.section.is_answer() {
            self.section.push(clauses[0].body, None, Doubt::None);
            self.section.leave(Gap::Line);
            return whole.len();
        }
        if let Some(item) = item {
            self.start_item(item, reading);
        }
        if let Some(example) = index {
            self.start(&example, Name::Example, reading);
        }
        named::put_answer_last(&mut clauses);
        if clauses.iter().all(|clause| clause.body.is_empty()) {
            self.read_words(&Clause { head: &pieces, body: &[], is_remark: false }, reading);
        } else if is_sentence(&clauses) {
            self.section.end(reading);
        } else {
            self.read_clauses(&clauses, reading);
            self.section.leave(Gap::Line);
            return whole.len();
        }
        if let Some(text) = hidden_case(&pieces, reading.format).filter(|_| self.section.tokens.is_empty()) {
            reading.passed.get_or_insert(Passed::Case(Token::new(text, passage.line, Piece::Unreadable)));
        }
        whole.len()
    }

    fn pieces(&self, line: &'a str, following: &str, reading: &Reading) -> Vec<(Piece, &'a str)> {
        let follows_lamps = self.section.tokens.last().is_some_and(|last| last.kind == Piece::Lamps);
        let lamps = reading.format.is_grid.then(|| lamps::line(line, following, follows_lamps)).flatten();
        let commas_group = match reading.rows_as {
            Rows::AnswerLast | Rows::NumberFirst => line.contains([' ', '\t', ';']),
            rows_as => rows_as == Rows::Plain,
        };
        lamps.unwrap_or_else(|| reading.lexer.lex(line, commas_group))
    }

    /// A line without data.
    fn read_words(&mut self, line: &Clause<'_, 'a>, reading: &mut Reading<'a>) {
        let (words, name) = (line.free_words().count(), name_of(line.head));
        if words == 1 && line.has(Piece::Phrase) && name != Name::Example {
            // `3층`, and nothing else: too short for a sentence.
            return self.section.refuse(line.free_words().next().unwrap_or(""));
        } else if let Some(names) = named::heading(line, reading.format) {
            self.section.end(reading);
            self.columns = Columns::under(names);
        } else if let Some(name) = purpose::label(line) {
            self.start(line, name, reading);
        } else if words == 0 && line.is_announced() && name.is_field() {
            return self.section.push_value(line, reading);
        } else if line.has(Piece::Phrase) || (words > 1 && self.section.tokens.is_empty()) {
            self.section.end(reading);
        }
        let is_comment = matches!(line.head, [(Piece::Remark, _), .., (Piece::Word(_), _)]);
        self.section.leave(if is_comment { Gap::Line } else { Gap::Blank });
    }

    fn read_clauses(&mut self, clauses: &[Clause<'_, 'a>], reading: &mut Reading<'a>) {
        let has_fields = clauses.iter().any(|clause| clause.name().is_field());
        let follows_fields = std::mem::replace(&mut self.had_fields, has_fields);
        let line = Line { clauses, format: reading.format, has_fields, follows_fields };
        // After an answer, words are a remark on it.
        let mut is_answered = false;
        for (at, clause) in clauses.iter().enumerate() {
            let is_aside = is_loose(clause) || (!clauses[0].has_words() && has_unknown_name(clause));
            if clause.is_remark || (is_answered && is_aside) {
                self.read_clause(clause, line.purpose_of_remark(at), reading);
            } else if let Some(word) = clause.free_words().next().filter(|_| at > 0 && is_aside) {
                return self.section.refuse(word);
            } else if !self.read_columns(clause, at == 0 && !clause.has_words(), reading) {
                self.read_clause(clause, line.purpose(at), reading);
            }
            is_answered |= clause.name().rank().is_some();
        }
    }

    fn read_clause(&mut self, clause: &Clause<'_, 'a>, purpose: Purpose, reading: &mut Reading<'a>) {
        match purpose {
            Purpose::Note => {}
            Purpose::Label(name) => {
                self.start(clause, name, reading);
                self.section.push(clause.body, None, Doubt::None);
            }
            Purpose::Value => self.section.push_value(clause, reading),
            Purpose::Data(doubt) => {
                // A problem's number, and a string of several lines, stand by themselves.
                let is_string = clause.has_words() && clause.body.iter().any(|it| it.1 == "\\n");
                if (is_string && reading.format.is_grid)
                    || (clause.name() == Name::Note && clause.numbers() == 1)
                {
                    self.section.end(reading);
                }
                self.section.leave(if doubt == Doubt::None { Gap::Space } else { Gap::Line });
                self.section.push(clause.body, None, doubt);
            }
        }
    }

    fn start(&mut self, clause: &Clause, name: Name, reading: &mut Reading<'a>) {
        if name.rank().is_none() {
            reading.label_line = self.section.line;
        }
        self.columns.is_interrupted |= name == Name::Input;
        self.section.turn(Label::of(clause, name, self.section.line), reading);
    }
}

/// The width of a line that is one row of dials, under no name that says what it is.
fn row_width(clauses: &[Clause]) -> Option<usize> {
    let [row] = clauses else { return None };
    let first = row.body.iter().find(|(piece, _)| piece.is_value())?.1;
    let is_row =
        count(row.body, |it| it == Piece::Open) <= 1 && count(row.body, |it| it == Piece::Slash) == 0;
    let width = if row.numbers() == 1 { first.len() } else { row.numbers() };
    let is_unnamed = row.name() == Name::Unknown || (row.name() == Name::Note && row.head.len() > 2);
    (is_row && width > 1 && is_unnamed).then_some(width)
}
