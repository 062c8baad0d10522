//! The rule that keeps the reader from guessing: **every number is accounted for.**
//!
//! A number on a line that is understood is what the line says. Any other could be a case, an answer or a note.
//! It is the one of these that alone makes sense, and where two do, the text is refused.

use super::cursor::{split_at_gap, width};
use super::judge::has_several_numbers;
use super::lex::{digit_run, is_letter};
use super::terminal::runs_program;
use super::words::is_next_in_series;
use super::{Doubt, Gap, Piece, Rank, Reading, Stated, Token};
use crate::error::{Field, Problem};

/// A number that has been taken for a note, and what else it could be.
#[derive(Clone, Copy)]
pub(super) enum Passed<'a> {
    Case(Token<'a>),
    Answer(Token<'a>),
}

/// Boards of one width on neighbouring lines.
#[derive(Clone, Copy)]
pub(super) struct Stack {
    top: u32,
    bottom: u32,
    width: usize,
    /// Whether each is one row, and all but the last have an answer.
    is_list: bool,
}

/// What may stand between two cases on one line, or before one, and say nothing.
const SPACING: [char; 7] = [' ', ',', ';', '"', '\'', '`', '*'];

impl<'a> Reading<'a> {
    /// How many of `tokens` are a note or an error. `above` starts the last line of cases.
    pub fn set_aside(&mut self, above: Option<Token>, tokens: &[Token<'a>], is_answered: bool) -> usize {
        let first = tokens[0];
        let starts_line = above.is_none_or(|above| above.line != first.line);
        let is_counted = || self.format.is_one_number() && starts_line && self.is_next_in_series(first);
        // The count of keys starts no case, so there its name means something else.
        let is_doubtful =
            first.doubt != Doubt::None || (first.field == Some(Field::KeyCount) && above.is_some());
        if is_doubtful && !is_counted() && !self.is_data(above, tokens, is_answered) {
            return split_at_gap(tokens, Gap::Line).0.len();
        }
        // Other cases show by their count of numbers that they are no answer.
        if !self.format.is_one_number() || !starts_line {
            return 0;
        }
        let line = &tokens[..tokens.iter().take_while(|token| token.line == first.line).count()];
        let has_answer = is_answered && line.len() == tokens.len();
        if !self.is_row_of_cases(line) {
            self.fail(Problem::NumberOrCase.on(first.line), line);
        } else if !has_answer && above.is_some_and(|above| self.may_answer(above, first)) {
            self.fail(first.data_or_note(), line);
        } else {
            return 0;
        }
        line.len()
    }

    /// Numbers after unknown words are data if they make a case, and the text needs one here or has no other.
    fn is_data(&mut self, above: Option<Token>, tokens: &[Token<'a>], is_answered: bool) -> bool {
        let (line, rest) = split_at_gap(tokens, Gap::Line);
        let (is_sentence, has_answer) = (line[0].doubt == Doubt::Sentence, is_answered && rest.is_empty());
        self.has_doubts = true;
        // A word in a row of cells stands where a number should.
        if self.trusts_doubts || (line.len() > 1 && self.source.before(line[0].text).ends_with(',')) {
            return true;
        } else if !self.fits(tokens) {
            if !is_sentence {
                self.note_or_answer(above, line);
            }
            return false;
        }
        let is_needed = (has_answer && !self.is_unanswered()) || !self.fits(rest);
        let is_data = is_needed || (has_several_numbers(line) && !is_sentence);
        if !is_data && (has_answer || !is_sentence) {
            self.fail(line[0].data_or_note(), line);
        }
        is_data
    }

    /// One number is no mere note if it would give the last case an answer, or another.
    fn note_or_answer(&mut self, above: Option<Token>, line: &[Token<'a>]) {
        let last = self.rows.len().wrapping_sub(1);
        let is_open = self.awaits(last, Rank::Right) && self.rows[last].is_case;
        let unnamed: Vec<_> = line.iter().map(|&token| Token { field: None, ..token }).collect();
        match Stated::alone(&unnamed).filter(|number| is_open && !self.has_stated(last, number)) {
            Some(answer) if self.is_led_as_answer(above, line[0]) => {
                self.state_last(Rank::Output, answer);
            }
            Some(_) => self.passed = Some(Passed::Answer(line[0])),
            None => {}
        }
    }

    fn is_next_in_series(&self, number: Token) -> bool {
        let is_announced = self.source.before(number.text).trim_end_matches(' ').ends_with([':', '=']);
        let follows_case = self.rows.last().is_some_and(|row| row.is_case);
        is_announced && follows_case && is_next_in_series(self.source.label(number.text), self.rows.len())
    }

    /// Some labels name an answer only under a whole case, which starts at `above`.
    fn is_led_as_answer(&self, above: Option<Token>, number: Token) -> bool {
        let restates = |above: Token| {
            self.source.between(above.text, number.text).split([' ', '\n']).any(|it| it == number.text)
        };
        match self.source.label(number.text) {
            "A" => true,
            "y" => above.is_some_and(|above| self.source.label(above.text) == "x"),
            "개수" | "버튼 수" => above.is_some_and(|above| !restates(above)),
            _ => false,
        }
    }

    /// Called before the next row, and at the end: the last case can get no other answer now.
    pub fn close_case(&mut self) {
        if let Some(Passed::Answer(number)) = self.passed.take() {
            self.fail(number.data_or_note(), &[number]);
        }
    }

    /// Whether `board`, with those right above it, makes a square. Then they may all be the rows of one.
    pub fn completes_square(&mut self, board: &[Token]) -> bool {
        let above = self.stack.take();
        let Some(width) = bare_width(board) else { return false };
        let (top, bottom) = (board[0].line, board[board.len() - 1].line);
        let mut stack = Stack { top, bottom, width, is_list: top == bottom };
        if let Some(above) = above.filter(|above| above.bottom + 1 == top && above.width == width) {
            stack.top = above.top;
            stack.is_list &= above.is_list && self.is_answered(Rank::Output);
        }
        self.stack = Some(stack);
        stack.top < top && !stack.is_list && (bottom - stack.top + 1) as usize == width
    }

    /// Numbers on one line are cases if all are set apart alike, and no brackets make a pair of them.
    fn is_row_of_cases(&self, line: &[Token]) -> bool {
        let [first, .., last] = line else { return true };
        if line[1..].iter().any(|token| token.field.is_some() || token.doubt != Doubt::None) {
            return true;
        }
        let pairs =
            line.windows(2).filter(|pair| pair[1].kind == Piece::Number && pair[0].kind != Piece::Sign);
        let between =
            |pair: &[Token]| self.source.between(pair[0].text, pair[1].text).trim_matches([' ', ',', ';']);
        let mut partings = pairs.map(between);
        let parting = partings.next();
        let mark = parting.unwrap_or("").trim_matches(SPACING);
        let reopens = mark.starts_with([')', ']', '}']) && mark.ends_with(['(', '[', '{']);
        let is_plain = mark.is_empty() || mark.ends_with("\\n") || mark.starts_with("<br") || reopens;
        let is_opened = self.source.before(first.text).trim_end_matches(SPACING).ends_with(['(', '[', '{']);
        let is_closed = match self.source.after(last.text).trim_start_matches([' ', '"', '\'']).as_bytes() {
            [b')' | b']' | b'}', b',' | b']' | b'}', ..] => true,
            after => after.starts_with(b")") && parting.is_some(),
        };
        let is_pair = line.len() == 2 && is_opened && is_closed && !reopens;
        // The 1 of `TC1 333` more likely counts the cases.
        let is_index = first.text.len() < 3
            && self.source.before(first.text).trim_end_matches(['_', '.']).ends_with(is_letter);
        is_plain && !is_pair && !is_index && partings.all(|other| Some(other) == parting)
    }

    /// Whether `number` may be the answer to the case `above`: it is led in otherwise, or a program printed it.
    fn may_answer(&self, above: Token, number: Token) -> bool {
        let ((earlier, model), (_, lead)) = (self.source.lead(above.text), self.source.lead(number.text));
        if !lead.trim_matches(SPACING).trim_matches(['\t', '[', '{', ' ', '"']).is_empty() {
            let varies = |c| matches!(c, '0'..='9' | '①'..='⑳' | ' ' | '\t');
            let shape = |lead: &str| lead.replace("[x]", "[]").replace(varies, "");
            let is_alike = shape(model).starts_with(&shape(lead)) || self.is_next_in_series(number);
            return number.field.is_none() && digit_run(lead) == 0 && !is_alike;
        }
        let is_call = model.ends_with('(') && self.source.after(above.text).starts_with(')');
        is_call || runs_program(model) || earlier.rsplit('\n').next().is_some_and(runs_program)
    }
}

/// The width of a board that has a row a line, and no brackets round it all.
fn bare_width(board: &[Token]) -> Option<usize> {
    match split_at_gap(board, Gap::Line).0 {
        [Token { kind: Piece::Open, .. }, row @ .., Token { kind: Piece::Close, .. }] | row => {
            row.iter().all(|dial| dial.kind.is_value()).then(|| width(row))
        }
    }
}
