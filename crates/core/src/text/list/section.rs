//! What stands under one label of a list, up to the next: cases, or their answers.

use super::label::Label;
use crate::error::{Field, Problem};
use crate::text::clause::{Clause, Name, push_tokens};
use crate::text::cursor::{Doubt, Gap, Token, TokenKind};
use crate::text::lex::{Piece, Pieces};
use crate::text::named::in_judge_order;
use crate::text::reading::Reading;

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
    pub fn new() -> Self {
        Self {
            label: Label::NONE,
            tokens: Vec::new(),
            line: 0,
            is_numbered: false,
            gap: Gap::Blank,
            index: "",
            was_input: false,
        }
    }

    pub fn is_answer(&self) -> bool {
        matches!(self.label.name, Name::Answer(_))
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
        self.tokens.push(Token { gap, ..Token::new(text, self.line, TokenKind::Number) });
    }

    /// `name = value`. The value may be empty, or on the next line.
    pub fn push_value(&mut self, clause: &Clause<'_, 'a>, reading: &mut Reading<'a>) {
        if clause.body.is_empty() {
            let nothing = [(Piece::Data(TokenKind::Nothing), &clause.head[0].1[..0])];
            self.push_values(&[(clause.name(), &nothing)], reading);
            self.gap = Gap::Line;
        } else {
            self.push_values(&[(clause.name(), clause.body)], reading);
        }
    }

    /// If they have an answer, they are a whole case.
    pub fn push_values(&mut self, values: &[(Name, &Pieces<'a>)], reading: &mut Reading<'a>) {
        let answers = values.iter().filter(|(name, _)| matches!(name, Name::Answer(_)));
        if self.is_answer() || answers.clone().next().is_some() {
            self.end(reading);
        }
        for &(name, body) in values.iter().filter(|(name, _)| !matches!(name, Name::Answer(_) | Name::Note)) {
            self.leave(Gap::Line);
            self.push(body, if let Name::Field(field) = name { Some(field) } else { None }, Doubt::None);
        }
        for &(name, body) in answers {
            self.turn(Label { name, line: self.line, is_announced: true, ..Label::NONE }, reading);
            self.push(body, None, Doubt::None);
        }
    }

    /// Makes an error of the case that `text` stands in.
    pub fn refuse(&mut self, text: &'a str) {
        self.push(&[(Piece::Data(TokenKind::Unreadable), text)], None, Doubt::None);
        self.gap = Gap::Line;
    }

    /// An error takes the place of what this line has given so far.
    pub fn fail_line(&mut self, problem: Problem, reading: &mut Reading<'a>) {
        while self.tokens.pop_if(|last| last.line == self.line).is_some() {}
        self.end(reading);
        reading.fail(problem.on(self.line), &[]);
    }

    pub fn end(&mut self, reading: &mut Reading<'a>) {
        self.turn(Label::NONE, reading);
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
        let is_before_answer = matches!(next.name, Name::Answer(_));
        if !tokens.is_empty() {
            self.index = if has_index && !self.is_answer() { self.index } else { "" };
            self.was_input = self.label.name == Name::Input;
            if !(self.label.goes_on && reading.is_unanswered()) {
                reading.block_start = reading.rows.len();
            }
            reading.read_cases(tokens, is_before_answer);
        }
        (self.label, self.gap, self.is_numbered) = (next, Gap::Blank, false);
    }
}
