//! What stands under one label of a list, up to the next: cases, or their answers.

use super::label::Label;
use crate::error::Field;
use crate::text::clause::push_tokens;
use crate::text::named::in_judge_order;
use crate::text::{Clause, Doubt, Gap, Name, Piece, Pieces, Reading, Token};

#[derive(Default)]
pub(super) struct Section<'a> {
    pub label: Label,
    pub tokens: Vec<Token<'a>>,
    /// The line that is being read.
    pub line: u32,
    /// Whether its first token came after a list's number.
    pub is_numbered: bool,
    /// What lies between the last token and the next.
    gap: Gap,
    /// The index of the last cases, as in `입력 2`.
    index: &'a str,
    /// Whether the last block of cases stood under an input's label.
    was_input: bool,
}

impl<'a> Section<'a> {
    pub fn is_answer(&self) -> bool {
        self.label.name.rank().is_some()
    }

    pub fn leave(&mut self, gap: Gap) {
        self.gap = self.gap.max(gap);
    }

    /// `field` and `doubt` are for the first token.
    pub fn push(&mut self, body: &Pieces<'a>, field: Option<Field>, doubt: Doubt) {
        let start = self.tokens.len();
        push_tokens(body, &mut self.tokens, self.line, self.gap);
        if let Some(first) = self.tokens.get_mut(start) {
            (first.field, first.doubt, self.gap) = (field, doubt, Gap::Space);
        }
    }

    pub fn push_number(&mut self, text: &'a str) {
        let gap = std::mem::replace(&mut self.gap, Gap::Space);
        self.tokens.push(Token { gap, ..Token::new(text, self.line, Piece::Number) });
    }

    /// `name = value`. The value may be empty, or on the next line.
    pub fn push_value(&mut self, clause: &Clause<'_, 'a>, reading: &mut Reading<'a>) {
        let nothing = [(Piece::Nothing, &clause.head[0].1[..0])];
        let value = if clause.body.is_empty() { &nothing } else { clause.body };
        self.push_values(&[(clause.name(), value)], reading);
        self.leave(if clause.body.is_empty() { Gap::Line } else { Gap::Space });
    }

    /// If they have an answer, they are a whole case.
    pub fn push_values(&mut self, values: &[(Name, &Pieces<'a>)], reading: &mut Reading<'a>) {
        let answers = values.iter().filter(|(name, _)| name.rank().is_some());
        if self.is_answer() || answers.clone().next().is_some() {
            self.end(reading);
        }
        for &(name, body) in values.iter().filter(|(name, _)| !matches!(name, Name::Answer(_) | Name::Note)) {
            self.leave(Gap::Line);
            self.push(body, if let Name::Field(field) = name { Some(field) } else { None }, Doubt::None);
        }
        for &(name, body) in answers {
            self.turn(Label { name, line: self.line, is_announced: true, ..Label::default() }, reading);
            self.push(body, None, Doubt::None);
        }
    }

    /// Makes an error of the case that `text` stands in.
    pub fn refuse(&mut self, text: &'a str) {
        self.push(&[(Piece::Unreadable, text)], None, Doubt::None);
        self.gap = Gap::Line;
    }

    pub fn end(&mut self, reading: &mut Reading<'a>) {
        self.turn(Label::default(), reading);
    }

    /// Reads what it holds, and starts anew under `next`.
    pub fn turn(&mut self, next: Label, reading: &mut Reading<'a>) {
        let mut all = std::mem::take(&mut self.tokens);
        in_judge_order(&mut all, reading.format);
        let mut tokens = &all[..];
        let has_index = self.label.has_index(tokens, self.index, next, reading);
        if has_index {
            (self.index, tokens) = (tokens[0].text, &tokens[1..]);
        }
        if let Name::Answer(rank) = self.label.name {
            tokens = &tokens[self.label.read_answers(rank, tokens, next, self.was_input, reading)..];
        }
        if !tokens.is_empty() {
            self.index = if has_index && !self.is_answer() { self.index } else { "" };
            self.was_input = self.label.name == Name::Input;
            if !(self.label.goes_on && reading.is_unanswered()) {
                reading.block_start = reading.rows.len();
            }
            reading.read_cases(tokens, next.name.rank().is_some());
        }
        (self.label, self.gap, self.is_numbered) = (next, Gap::Blank, false);
    }
}
