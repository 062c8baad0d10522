//! A label, and what it says of the numbers under it: which is its index, and which are answers.

use crate::error::Problem;
use crate::text::cursor::split_at_gap;
use crate::text::judge::starts_with_rows;
use crate::text::words::is_particle;
use crate::text::{Clause, Doubt, Gap, Meaning, Name, Piece, Rank, Reading, Stated, Token};

#[derive(Clone, Copy, Default)]
pub(super) struct Label {
    pub name: Name,
    pub line: u32,
    pub is_announced: bool,
    /// Whether it has `예제`, `#` or the like, which a number often follows.
    pub is_example: bool,
    /// Whether it has other words too, as `정답 코드` does.
    pub is_wordy: bool,
    /// Whether it is the next number of a list, whose answers may all come at its end.
    pub goes_on: bool,
}

impl Label {
    pub fn of(clause: &Clause, name: Name, line: u32) -> Self {
        let has = |meaning| clause.has(Piece::Word(meaning));
        let has_hash = matches!(clause.head, [.., (Piece::Word(_), _), (Piece::Remark, "#")]);
        let is_announced = clause.is_announced() || clause.head.last().is_some_and(|it| is_particle(it.1));
        let is_example = has(Meaning::Example) || has_hash;
        let is_wordy = has(Meaning::Other) || has(Meaning::Filler);
        Self { name, line, is_announced, is_example, is_wordy, goes_on: false }
    }

    /// A number after a label is its index only if the label's data follows on later lines.
    pub fn has_index(&self, tokens: &[Token], last_index: &str, next: Label, reading: &Reading) -> bool {
        let Label { name, line, is_announced, is_example, .. } = *self;
        let [first, rest @ ..] = tokens else { return false };
        let number = |text: &str| text.parse::<usize>().ok();
        let counts_on = |before: usize| number(first.text) == Some(before.saturating_add(1));
        let is_next = || counts_on(reading.rows.len()) || number(last_index).is_some_and(counts_on);
        let is_too_long = || first.text.len() > 3 && !is_next() && first.text != last_index;
        if first.line != line || first.kind != Piece::Number || is_too_long() {
            return false;
        }
        if rest.first().is_none_or(|second| second.line == line) {
            let heads_table =
                is_example && name.rank().is_none() && next.name == Name::Note && next.line == line + 1;
            let heads_input = name == Name::Example && next.name == Name::Input;
            return rest.is_empty()
                && !is_announced
                && (heads_input || (heads_table && first.text.len() < 3));
        }
        let fits = |tokens: &[Token]| match name {
            Name::Answer(_) if tokens[0].doubt != Doubt::None => false,
            Name::Answer(_) => Stated::alone(tokens).is_some_and(|it| reading.fits(&tokens[it.tokens..])),
            _ => reading.fits(tokens),
        };
        let is_grid = reading.format.is_grid;
        let may_count = is_example || reading.rows.is_empty() || !last_index.is_empty();
        let is_likely = match name {
            Name::Answer(_) if is_announced => return false,
            Name::Input if is_grid && !is_example && first.text.starts_with('0') => false,
            // One number is no grid.
            Name::Answer(_) if is_grid && rest.len() == 1 => true,
            Name::Answer(rank) => {
                let is_ordinal = rank < Rank::Right && number(first.text) == Some(reading.rows.len());
                // In `출력 1`, `11`, `출력 10`, the 11 is a case: it has an answer of its own.
                let is_one_grid = is_grid && starts_with_rows(rest);
                let leaves_case = !is_one_grid && !split_at_gap(rest, Gap::Line).1.is_empty();
                is_example || first.text == last_index || (is_ordinal && (next.name != name || leaves_case))
            }
            _ => first.text == "1" || (first.text.len() < 3 && may_count) || is_next(),
        };
        match (fits(tokens), fits(rest)) {
            (as_data, as_index) if as_data != as_index => as_index,
            _ => is_likely && !is_announced,
        }
    }

    /// Gives answers to the cases before them, and returns how many tokens they take.
    /// `was_input` says that those cases stood under an input's label.
    pub fn read_answers<'a>(
        &self,
        rank: Rank,
        tokens: &[Token<'a>],
        next: Label,
        was_input: bool,
        reading: &mut Reading<'a>,
    ) -> usize {
        let Some(first) = tokens.first() else { return 0 };
        let plain = |tokens: &[Token<'a>]| Stated::alone(tokens).filter(|_| tokens[0].doubt == Doubt::None);
        let (block, last) = (reading.block_start..reading.rows.len(), reading.rows.len().wrapping_sub(1));
        if first.line != self.line {
            // Prose that happens to mention an answer, above a case.
            let may_be_prose = self.is_wordy || rank == Rank::Wrong || reading.rows.is_empty();
            if may_be_prose && !reading.awaits(last, rank) {
                return 0;
            }
            let may_be_spaced = was_input || first.line > self.line + 1;
            let (mut answers, mut taken) = (Vec::new(), 0);
            while answers.len() <= block.len()
                && let Some(answer) = plain(&tokens[taken..])
            {
                if taken > 0 && tokens[taken].gap == Gap::Blank && !may_be_spaced {
                    break;
                }
                taken += answer.tokens;
                answers.push(answer);
            }
            // Before another such label, some of the numbers are a case.
            let are_all_waiting = block.len() > 1
                && next.name != self.name
                && block.clone().rev().all(|at| reading.awaits(at, rank));
            if are_all_waiting && answers.len() == block.len() {
                return block.zip(answers).map(|(at, answer)| reading.state(at, rank, answer)).sum();
            }
            if are_all_waiting && was_input && taken > 0 && reading.rows[block].iter().all(|row| row.is_case)
            {
                reading.fail(Problem::UnevenAnswers.on(first.line), &tokens[..taken]);
                return taken;
            }
        }
        // In `1 -> 1, 11 -> 10` the next case follows an answer on the same line.
        let shares_line = next.line == self.line && next.name.rank().is_some();
        let line = split_at_gap(tokens, Gap::Line).0;
        match if shares_line { Stated::at_start(tokens) } else { plain(tokens) } {
            Some(answer) => return reading.state_last(rank, answer),
            None if rank <= Rank::Aside && first.line == self.line => {}
            // Under such a label there may as well be the input that went wrong.
            None if rank == Rank::Wrong => return 0,
            None => reading.fail(line[line.len() - 1].unreadable(), line),
        }
        line.len()
    }
}
