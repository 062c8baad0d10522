//! The answers that a text states: under a label, or bare after their case.

use num_bigint::{BigInt, Sign};

use super::{LOOKAHEAD, Reader, Tokens, split_at_gap};
use crate::error::{Field, Problem, excerpt};
use crate::number::{MAX_DIGITS, natural_within};
use crate::text::unwrap::Section;
use crate::text::{Case, Cursor, Gap, Layout, Token, TokenKind};

impl Reader<'_> {
    /// Gives what stands under an output label to the cases before it, and returns the rest.
    pub(super) fn read_answers<'t>(
        &mut self,
        section: &Section,
        tokens: Tokens<'t>,
        shares_line: bool,
    ) -> Tokens<'t> {
        let Some(first) = tokens.first() else { return tokens };
        let beside_label = first.line == section.label_line;
        let awaited = self.rows.last().is_some_and(|row| !matches!(row, Ok(Case { expected: Some(_), .. })));
        let has_case_in_row = self.rows.last().is_some_and(|row| {
            row.as_ref().map_or_else(|error| error.line, |case| Some(case.line)) == Some(first.line)
        });
        let awaited = awaited && (has_case_in_row || !section.in_table);
        if !beside_label && !awaited {
            // Prose that happens to mention an answer, above a case.
            return tokens;
        }
        if !beside_label && self.answer_whole_section(tokens) {
            return &[];
        }
        match if shares_line { answer(tokens) } else { lone_answer(tokens) } {
            Some((answer, rest)) if awaited => {
                self.answer_last(answer);
                rest
            }
            _ => {
                let (line, rest) = split_at_gap(tokens, Gap::Line);
                let problem = if awaited {
                    Problem::Unreadable { text: excerpt(line[line.len() - 1].text) }
                } else {
                    Problem::StrayAnswer
                };
                self.rows.push(Err(problem.on(first.line)));
                rest
            }
        }
    }

    /// Pairs a block of answers with a block of just as many cases.
    fn answer_whole_section(&mut self, mut tokens: Tokens) -> bool {
        let mut answers = Vec::new();
        while let Some((answer, rest)) = lone_answer(tokens) {
            answers.push(answer);
            tokens = rest;
        }
        let cases = &mut self.rows[self.section_start..];
        let pairs = tokens.is_empty()
            && answers.len() == cases.len()
            && cases.iter().flatten().all(|case| case.expected.is_none());
        if pairs {
            for (row, answer) in cases.iter_mut().zip(answers) {
                row.iter_mut().for_each(|case| case.expected = Some(answer.clone()));
            }
        }
        pairs
    }

    pub(super) fn answer_last(&mut self, answer: BigInt) {
        if let Some(Ok(case)) = self.rows.last_mut() {
            case.expected = Some(answer);
        }
    }

    /// An answer without a label, after `case`.
    pub(super) fn bare_answer<'t>(
        &self,
        case: Tokens,
        tokens: Tokens<'t>,
        in_table: bool,
    ) -> Option<(BigInt, Tokens<'t>)> {
        let (answer, rest) = lone_answer(tokens)?;
        let after_brackets = case.last()?.kind == TokenKind::Close;
        if (in_table && tokens[0].gap > Gap::Space) || (after_brackets && case[0].kind == TokenKind::Open) {
            return Some((answer, rest));
        }
        let starts_case = match self.format.layout {
            // Only where the grids have size lines is a lone number one.
            Layout::Grid => {
                starts_with_size(case) && self.read_case(tokens).is_ok_and(|(_, taken)| taken > 1)
            }
            Layout::Numbers => {
                // The next case is spaced like this one: blank lines inside it only if this has them.
                let spaced = case[1..].iter().any(|token| token.gap == Gap::Blank);
                let is_compact =
                    |taken| spaced || tokens[1..taken].iter().all(|token: &Token| token.gap < Gap::Blank);
                self.format.is_one_number()
                    || (self.read_case(tokens).is_ok_and(|(_, taken)| is_compact(taken))
                        && self.fits(tokens, LOOKAHEAD))
            }
        };
        (tokens[0].gap > Gap::Space && !starts_case).then_some((answer, rest))
    }
}

fn starts_with_size(grid: Tokens) -> bool {
    let (first, rest) = split_at_gap(grid, Gap::Line);
    let second = split_at_gap(rest, Gap::Line).0;
    let width = |line: Tokens| if let [only] = line { only.text.len() } else { line.len() };
    !rest.is_empty() && width(first) != width(second)
}

/// A number that ends its line, and what follows it.
pub(super) fn lone_answer<'t>(tokens: Tokens<'t>) -> Option<(BigInt, Tokens<'t>)> {
    answer(tokens).filter(|(_, rest)| rest.first().is_none_or(|next| next.gap > Gap::Space))
}

fn answer<'t>(tokens: Tokens<'t>) -> Option<(BigInt, Tokens<'t>)> {
    let mut cursor = Cursor::new(tokens, 0);
    let text = cursor.number(Field::Answer).ok()?;
    let (sign, digits) = text.strip_prefix('-').map_or((Sign::Plus, &*text), |digits| (Sign::Minus, digits));
    // The nearest number above the longest target has one digit more.
    let size = natural_within(digits, Field::Answer, MAX_DIGITS + 1).ok()?;
    Some((BigInt::from_biguint(sign, size), cursor.rest()))
}
