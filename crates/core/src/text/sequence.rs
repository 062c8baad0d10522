//! The judge's input: cases one after another, read by count, each perhaps followed by a bare answer.
//!
//! A number alone on a line after a case could be its answer, or the start of the next case. Blank lines
//! usually tell which. Where they do not, either every case of the paragraph has an answer or none has,
//! and exactly one of those two readings must fit.

use super::case::take_case;
use super::tokens::{Gap, Piece, Token, split_line, starts_with_lone_number};
use crate::error::{Error, Problem, Result};
use crate::puzzle::{Kind, Puzzle, Variant};

type Tokens<'t, 'a> = &'t [Token<'a>];

pub(super) struct Found<'t, 'a> {
    pub puzzle: Puzzle,
    pub input: Tokens<'t, 'a>,
    /// Empty if there is none.
    pub answer: Tokens<'t, 'a>,
}

pub(super) struct Sequence<'t, 'a> {
    kind: Kind,
    variant: &'t Variant,
    rest: Tokens<'t, 'a>,
    /// Whether blank lines mean nothing, because the first case has one inside it.
    is_double_spaced: Option<bool>,
    /// Whether the cases of this paragraph have answers, once that had to be worked out.
    has_answers: Option<bool>,
    /// Whether the first and the second number of each case in this paragraph have a line to themselves.
    shape: Option<[bool; 2]>,
}

impl<'t, 'a> Iterator for Sequence<'t, 'a> {
    /// An error comes with the tokens that were skipped to get past it.
    type Item = Result<Found<'t, 'a>, (Error, Tokens<'t, 'a>)>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.rest.is_empty() {
            return None;
        }
        let tokens = self.rest;
        let found = self.read_case().map_err(|error| {
            let skipped;
            (skipped, self.rest) = tokens.split_at(self.length_to_skip(tokens, &error));
            (error, skipped)
        });
        if found.is_err() || self.is_at_break(self.rest) {
            (self.has_answers, self.shape) = (None, None);
        }
        Some(found)
    }
}

impl<'t, 'a> Sequence<'t, 'a> {
    pub fn new(kind: Kind, tokens: Tokens<'t, 'a>, variant: &'t Variant) -> Self {
        Self { kind, variant, rest: tokens, is_double_spaced: None, has_answers: None, shape: None }
    }

    fn read_case(&mut self) -> Result<Found<'t, 'a>> {
        let (puzzle, length) = self.take_to_line_end(self.rest)?;
        let (input, after) = self.rest.split_at(length);
        let shape = [input, &input[1..]].map(starts_with_lone_number);
        if self.kind != Kind::Clocks && *self.shape.get_or_insert(shape) != shape {
            return Err(Problem::MixedLayouts.on(input[0].line));
        }
        self.is_double_spaced.get_or_insert_with(|| input[1..].iter().any(|token| token.gap == Gap::Blank));
        let answer;
        (answer, self.rest) = after.split_at(usize::from(self.is_answer_next(input, after)?));
        Ok(Found { puzzle, input, answer })
    }

    /// A case ends with its line, unless another whole case follows it there.
    fn take_to_line_end(&self, tokens: Tokens) -> Result<(Puzzle, usize)> {
        const LONGEST_CASE: usize = 14;
        let may_span_blank = self.is_double_spaced != Some(false) || self.kind == Kind::Clocks;
        let blank =
            tokens[1..].iter().take(LONGEST_CASE).position(|it| !may_span_blank && it.gap == Gap::Blank);
        let (puzzle, length) =
            take_case(self.kind, &tokens[..blank.map_or(tokens.len(), |at| at + 1)], self.variant)?;
        let (input, after) = tokens.split_at(length);
        let is_one_line = |tokens: Tokens| !tokens[1..].iter().any(Token::starts_line);
        let is_case_next = || {
            self.kind != Kind::Digits
                && is_one_line(input)
                && (self.kind != Kind::Clocks || after[0].piece == Piece::Open)
                && take_case(self.kind, after, self.variant).is_ok_and(|(_, it)| is_one_line(&after[..it]))
        };
        match after.first() {
            Some(next) if !next.starts_line() && !is_case_next() => Err(next.out_of_place()),
            _ => Ok((puzzle, length)),
        }
    }

    /// Whether no case can go on into `tokens`.
    fn is_at_break(&self, tokens: Tokens) -> bool {
        tokens.first().is_none_or(|next| {
            next.piece == Piece::Word || (next.gap == Gap::Blank && self.is_double_spaced != Some(true))
        })
    }

    fn is_answer_next(&mut self, input: Tokens, after: Tokens) -> Result<bool> {
        if self.kind == Kind::Digits || !starts_with_lone_number(after) {
            return Ok(false);
        } else if self.is_at_break(&after[1..]) {
            return Ok(true);
        } else if self.is_at_break(after) {
            return Ok(false);
        } else if !starts_with_lone_number(input) {
            return Ok(true);
        }
        let has_answers = match self.has_answers {
            Some(known) => known,
            None => match (self.fits(after, true), self.fits(after, false)) {
                (Ok(()), Ok(())) => return Err(Problem::AnswerOrCase.on(after[0].line)),
                (Ok(()), Err(_)) => true,
                (Err(_), Ok(())) => false,
                // The first line that fits neither reading is the one to blame.
                (Err(with), Err(without)) => {
                    return Err(if with.line > without.line { with } else { without });
                }
            },
        };
        Ok(*self.has_answers.insert(has_answers))
    }

    /// Whether the rest of a paragraph, which follows a case, reads with an answer after each case or none.
    fn fits(&self, mut tokens: Tokens, has_answers: bool) -> Result<()> {
        let mut line = tokens[0].line;
        loop {
            if has_answers {
                if !starts_with_lone_number(tokens) || self.is_at_break(tokens) {
                    return Err(Problem::AnswerMissing.on(line));
                }
                tokens = &tokens[1..];
            }
            if self.is_at_break(tokens) {
                return Ok(());
            }
            let (_, length) = self.take_to_line_end(tokens)?;
            // One number is a board of one row only where it cannot be an answer.
            if length == 1 {
                return Err(tokens[0].out_of_place());
            }
            (line, tokens) = (tokens[0].line, &tokens[length..]);
        }
    }

    /// After an error, reading goes on where a case surely starts: at the next line if cases take one
    /// line each, and otherwise at the next paragraph.
    fn length_to_skip(&self, tokens: Tokens, error: &Error) -> usize {
        let (line, after) = split_line(tokens);
        let is_sentence = line.iter().any(|token| token.piece == Piece::Word);
        let is_board_row = self.kind == Kind::Clocks && line.iter().all(|token| token.piece == Piece::Number);
        if is_sentence || self.kind == Kind::Digits {
            line.len()
        } else if line.len() > 1 && !is_board_row && error.line == Some(line[0].line) {
            line.len() + usize::from(starts_with_lone_number(after))
        } else {
            let is_past = |token: &Token| token.gap == Gap::Blank && Some(token.line) > error.line;
            line.len() + after.iter().position(is_past).unwrap_or(after.len())
        }
    }
}
