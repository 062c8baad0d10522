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
mod sentence;
mod wrapping;

use self::columns::Columns;
use self::label::Label;
use self::purpose::{Line, Purpose};
use self::section::Section;
use self::sentence::{has_unknown_name, hidden_case, is_loose, is_sentence};
use self::wrapping::{Numbering, without_wrapping};
use super::clause::{Clause, Name, clauses, name_of};
use super::cursor::{Doubt, Gap, Token, TokenKind};
use super::lex::{Lexer, Piece};
use super::reading::Reading;
use super::{Layout, Passage, Rows, lamps, named};
use crate::error::Problem;

pub(super) struct List<'l, 'a> {
    lexer: &'l Lexer<'a>,
    section: Section<'a>,
    numbering: Numbering,
    columns: Columns,
    has_label: bool,
    had_fields: bool,
}

impl<'l, 'a> List<'l, 'a> {
    pub fn new(lexer: &'l Lexer<'a>) -> Self {
        let (section, numbering, columns) = (Section::new(), Numbering::default(), Columns::default());
        Self { lexer, section, numbering, columns, has_label: false, had_fields: false }
    }

    pub fn end(&mut self, reading: &mut Reading<'a>) {
        self.section.end(reading);
    }

    /// Reads the first line of `passage` if it is only numbers and spaces, and returns its length.
    /// [`Self::read_line`] would do the same, more slowly, and the longest texts are all such lines.
    pub fn read_judges_line(&mut self, passage: Passage<'a>, rows_as: Rows) -> Option<usize> {
        let length = passage.text.bytes().take_while(|&byte| byte == b' ' || byte.is_ascii_digit()).count();
        let (line, after) = passage.text.split_at(length);
        if after.bytes().next().is_some_and(|byte| byte != b'\n') || !self.columns.are_plain(rows_as) {
            return None;
        }
        self.section.line = passage.line;
        let mut gap = Gap::Blank;
        for number in line.split_ascii_whitespace() {
            self.section.push_number(number);
            (gap, self.had_fields) = (Gap::Line, false);
        }
        self.section.leave(gap);
        Some(length)
    }

    /// Reads the first line of `passage`, and says whether it has an input's label.
    pub fn read_line(&mut self, passage: Passage<'a>, reading: &mut Reading<'a>) -> bool {
        (self.section.line, self.has_label) = (passage.line, false);
        let (line, following) = passage.split_line();
        let line = self.numbering.strip(without_wrapping(line), following, &mut self.section, reading);
        let pieces = self.pieces(line, following, reading.rows_as);
        let mut clauses = clauses(&pieces);
        if let Some(example) = self.numbering.drop_index(&pieces, &mut clauses) {
            self.start(&example, Name::Example, reading);
        }
        named::put_answer_last(&mut clauses);
        if clauses.iter().all(|clause| clause.body.is_empty()) {
            self.read_words(&Clause { head: &pieces, body: &[], is_remark: false }, reading);
        } else if is_sentence(&clauses) {
            self.end(reading);
        } else {
            self.read_clauses(&clauses, reading);
            self.section.leave(Gap::Line);
            return self.has_label;
        }
        if let Some(text) = hidden_case(&pieces, reading.format).filter(|_| self.section.tokens.is_empty()) {
            reading.passed_over = Some(Token::new(text, passage.line, TokenKind::Unreadable));
        }
        self.has_label
    }

    fn pieces(&self, line: &'a str, following: &str, rows_as: Rows) -> Vec<(Piece, &'a str)> {
        let follows_lamps = self.section.tokens.last().is_some_and(|last| last.kind == TokenKind::Lamps);
        if self.lexer.format.layout == Layout::Grid
            && let Some(lamps) = lamps::line(line, following, follows_lamps)
        {
            return lamps;
        }
        let commas_group = match rows_as {
            Rows::Plain => true,
            Rows::CommasSeparate => false,
            Rows::AnswerLast | Rows::NumberFirst => line.contains([' ', '\t', ';']),
        };
        self.lexer.lex(line, commas_group)
    }

    /// A line without data.
    fn read_words(&mut self, line: &Clause<'_, 'a>, reading: &mut Reading<'a>) {
        let (words, name, names) =
            (line.free_words().count(), name_of(line.head), named::names_in(line.head));
        if words == 1 && line.has(Piece::Phrase) && name != Name::Example {
            // `3층`, and nothing else: too short for a sentence.
            return self.section.refuse(line.free_words().next().unwrap_or(""));
        } else if (words == 0 && names.len() > 1) || (words == 1 && names.len() > 3) {
            self.end(reading);
            self.columns.head(names);
        } else if let Some(name) = purpose::label(line) {
            self.start(line, name, reading);
        } else if words == 0 && line.is_announced() && matches!(name, Name::Field(_)) {
            return self.section.push_value(line, reading);
        } else if line.has(Piece::Phrase) || (words > 1 && self.section.tokens.is_empty()) {
            self.end(reading);
        }
        let is_comment = matches!(line.head, [(Piece::Remark, _), .., (Piece::Word(_), _)]);
        self.section.leave(if is_comment { Gap::Line } else { Gap::Blank });
    }

    fn read_clauses(&mut self, clauses: &[Clause<'_, 'a>], reading: &mut Reading<'a>) {
        let has_fields = clauses.iter().any(|clause| matches!(clause.name(), Name::Field(_)));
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
            } else if !self.columns.read(clauses, at, &mut self.section, reading) {
                self.read_clause(clause, line.purpose(at), reading);
            }
            is_answered |= matches!(clause.name(), Name::Answer(_));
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
            Purpose::Numbering(doubt) => {
                self.end(reading);
                self.section.push(clause.body, None, doubt);
            }
            Purpose::Data(doubt) => self.section.push(clause.body, None, doubt),
            Purpose::AnswerOrCase => self.section.fail_line(Problem::NumberOrCase, reading),
        }
    }

    fn start(&mut self, clause: &Clause, name: Name, reading: &mut Reading<'a>) {
        self.has_label |= !matches!(name, Name::Answer(_));
        self.columns.is_interrupted |= name == Name::Input;
        self.section.turn(Label::of(clause, name, self.section.line), reading);
    }
}
