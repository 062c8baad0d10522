//! What stands under one label of a list, up to the next: cases, or their answers.

use super::clause::Name;
use super::cursor::{Gap, Token, TokenKind, split_at_gap};
use super::named::in_judge_order;
use super::reading::{Reading, Stated};
use super::words::Rank;
use crate::error::{Problem, excerpt};

#[derive(Clone, Copy)]
pub(super) struct Label {
    pub name: Name,
    pub line: u32,
    pub is_announced: bool,
    /// Whether it says `예제` or the like, which a number often follows.
    pub is_example: bool,
}

impl Label {
    pub const NONE: Self = Self { name: Name::Unknown, line: 0, is_announced: false, is_example: false };
}

pub(super) struct Section<'a> {
    pub label: Label,
    pub tokens: Vec<Token<'a>>,
    /// The latest index of an input, as in `입력 2`.
    index: &'a str,
    /// Whether the last block of cases stood under an input's label.
    was_input: bool,
}

impl<'a> Section<'a> {
    pub fn new() -> Self {
        Self { label: Label::NONE, tokens: Vec::new(), index: "", was_input: false }
    }

    /// Reads what it holds, and starts anew under `next`.
    pub fn turn(&mut self, next: Label, reading: &mut Reading<'a>) {
        let mut all = std::mem::take(&mut self.tokens);
        in_judge_order(&mut all, reading.format);
        let mut tokens = &all[..];
        if self.starts_with_index(tokens, next, reading) {
            (self.index, tokens) = (tokens[0].text, &tokens[1..]);
        }
        if let Name::Answer(rank) = self.label.name {
            tokens = &tokens[self.read_answers(rank, tokens, next, reading)..];
        }
        if !tokens.is_empty() {
            self.was_input = self.label.name == Name::Input;
            reading.read_cases(tokens);
        }
        self.label = next;
    }

    /// A number after a label is its index only if the label's data follows on later lines.
    fn starts_with_index(&self, tokens: &[Token], next: Label, reading: &Reading) -> bool {
        let Label { name, line, is_announced, is_example } = self.label;
        let [first, rest @ ..] = tokens else { return false };
        if first.line != line || first.kind != TokenKind::Number || first.text.len() > 3 {
            return false;
        }
        if rest.first().is_none_or(|second| second.line == line) {
            return rest.is_empty() && name == Name::Example && next.name == Name::Input;
        }
        let fits = |tokens: &[Token]| match name {
            Name::Answer(_) => Stated::alone(tokens).is_some_and(|it| reading.fits(&tokens[it.tokens..])),
            _ => reading.fits(tokens),
        };
        let number = |text: &str| text.parse::<usize>().ok();
        let counts_on = |before: usize| number(first.text) == Some(before + 1);
        let is_likely = match name {
            Name::Answer(_) if is_announced => return false,
            Name::Answer(rank) => {
                let is_ordinal = rank < Rank::Right && number(first.text) == Some(reading.rows.len());
                // In `출력 1`, `11`, `출력 10`, the 11 is a case: it has an answer of its own.
                is_example || first.text == self.index || (is_ordinal && next.name != name)
            }
            _ => {
                first.text.len() < 3
                    || counts_on(reading.rows.len())
                    || number(self.index).is_some_and(counts_on)
            }
        };
        match (fits(tokens), fits(rest)) {
            (as_data, as_index) if as_data != as_index => as_index,
            _ => is_likely && !is_announced,
        }
    }

    /// Gives answers to the cases before them, and returns how many tokens they take.
    fn read_answers(
        &self,
        rank: Rank,
        tokens: &[Token<'a>],
        next: Label,
        reading: &mut Reading<'a>,
    ) -> usize {
        let Some(first) = tokens.first() else { return 0 };
        let (block, last) = (reading.block_start..reading.rows.len(), reading.rows.len().wrapping_sub(1));
        if first.line != self.label.line {
            // Prose that happens to mention an answer, above a case.
            if !reading.awaits(last, rank) {
                return 0;
            }
            let (mut answers, mut taken) = (Vec::new(), 0);
            while let Some(answer) = Stated::alone(&tokens[taken..]).filter(|_| answers.len() <= block.len())
            {
                taken += answer.tokens;
                answers.push(answer);
            }
            let are_all_waiting = block.len() > 1 && block.clone().all(|at| reading.awaits(at, rank));
            if are_all_waiting && answers.len() == block.len() {
                return block.zip(answers).map(|(at, answer)| reading.state(at, rank, answer)).sum();
            }
            if are_all_waiting && self.was_input && taken > 0 && reading.rows[block].iter().all(Result::is_ok)
            {
                reading.fail(Problem::UnevenAnswers.on(first.line), &tokens[..taken]);
                return taken;
            }
        }
        // In `1 -> 1, 11 -> 10` the next case follows an answer on the same line.
        let shares_line = next.line == self.label.line && matches!(next.name, Name::Answer(_));
        let line = split_at_gap(tokens, Gap::Line).0;
        match if shares_line { Stated::at_start(tokens) } else { Stated::alone(tokens) } {
            Some(answer) => return reading.state_last(rank, answer),
            None if rank <= Rank::Aside && first.line == self.label.line => {}
            // Under such a label there may as well be the input that went wrong.
            None if rank == Rank::Wrong => return 0,
            None => reading
                .fail(Problem::Unreadable { text: excerpt(line[line.len() - 1].text) }.on(first.line), line),
        }
        line.len()
    }
}
