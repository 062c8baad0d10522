//! Stage 4: takes cases and their answers out of the sections, by count and by line.

use num_bigint::{BigInt, Sign};

use super::cursor::{Cursor, Gap, Token, TokenKind};
use super::labels::Label;
use super::unwrap::{Document, Section};
use super::{Case, Format, Layout};
use crate::error::{Field, Problem, Result, excerpt};
use crate::number::{MAX_DIGITS, natural_within};
use crate::puzzle::{Puzzle, Variant};

type Tokens<'a> = &'a [Token<'a>];

/// Says, given how many rows there are and the newest, that no more are wanted.
pub(super) type Enough<'a> = &'a dyn Fn(usize, &Result<Case>) -> bool;

/// Commas in one case beyond this many always group; each doubles the readings to try.
const MAX_DOUBTFUL_COMMAS: u32 = 6;
/// How many further cases must fit before a number on its own line is taken to start one.
const LOOKAHEAD: usize = 2;

pub(super) fn read(
    document: &Document,
    format: &Format,
    variant: &Variant,
    enough: Enough,
) -> Vec<Result<Case>> {
    let mut reader = Reader { format, variant, enough, rows: Vec::new(), section_start: 0 };
    for (at, section) in document.sections.iter().enumerate() {
        let next = document.sections.get(at + 1);
        let tokens = &document.tokens[section.start..next.map_or(document.tokens.len(), |next| next.start)];
        if !reader.is_satisfied() && !is_only_an_index(section, tokens, next, document) {
            reader.read_section(section, tokens, next);
        }
    }
    reader.rows
}

/// Whether this is the `Example 1` above, or before, a more exact label.
fn is_only_an_index(section: &Section, tokens: Tokens, next: Option<&Section>, document: &Document) -> bool {
    let Some(next) = next else { return false };
    let heads_later_lines =
        document.tokens.get(next.start).is_some_and(|token| token.line > section.label_line);
    let refines = match next.label {
        Some(Label::Input) => true,
        Some(Label::Output) => next.label_line == section.label_line && heads_later_lines,
        _ => false,
    };
    section.label == Some(Label::Example) && tokens.len() == 1 && may_be_index(section, tokens) && refines
}

fn may_be_index(section: &Section, tokens: Tokens) -> bool {
    let is_small_number = |first: &Token| first.kind == TokenKind::Number && first.text.len() <= 3;
    tokens.first().is_some_and(|first| first.line == section.label_line && is_small_number(first))
}

struct Reader<'a> {
    format: &'a Format,
    variant: &'a Variant,
    enough: Enough<'a>,
    rows: Vec<Result<Case>>,
    /// Where the rows of the last section start.
    section_start: usize,
}

impl Reader<'_> {
    fn is_satisfied(&self) -> bool {
        self.rows.last().is_some_and(|row| (self.enough)(self.rows.len(), row))
    }

    fn read_section(&mut self, section: &Section, tokens: Tokens, next: Option<&Section>) {
        let is_output = section.label == Some(Label::Output);
        let tokens = if self.starts_with_index(section, tokens) { &tokens[1..] } else { tokens };
        // In `1 -> 1, 11 -> 10` the next case follows an answer on the same line.
        let shares_line = next.is_some_and(|next| next.label_line == section.label_line);
        let rest = if is_output { self.read_answers(section, tokens, shares_line) } else { tokens };
        self.section_start = self.rows.len();
        self.read_cases(rest, section.in_table);
    }

    /// A number after a label is its index only if the label's data follows on later lines.
    fn starts_with_index(&self, section: &Section, tokens: Tokens) -> bool {
        if !may_be_index(section, tokens) || tokens.get(1).is_none_or(|next| next.line == section.label_line)
        {
            return false;
        }
        if section.announced && section.label == Some(Label::Output) {
            return false;
        }
        let is_data = |tokens| match section.label {
            Some(Label::Output) => lone_answer(tokens).is_some_and(|(_, rest)| self.fits(rest, LOOKAHEAD)),
            _ => self.fits(tokens, LOOKAHEAD),
        };
        // If neither reading works, the one that the label suggests gives the better error.
        let (as_data, as_index) = (is_data(tokens), is_data(&tokens[1..]));
        if as_data == as_index { !section.announced } else { as_index }
    }

    /// Gives what stands under an output label to the cases before it, and returns the rest.
    fn read_answers<'t>(&mut self, section: &Section, tokens: Tokens<'t>, shares_line: bool) -> Tokens<'t> {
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

    fn answer_last(&mut self, answer: BigInt) {
        if let Some(Ok(case)) = self.rows.last_mut() {
            case.expected = Some(answer);
        }
    }

    fn read_cases(&mut self, mut tokens: Tokens, in_table: bool) {
        while let Some(first) = tokens.first().filter(|_| !self.is_satisfied()) {
            match self.read_case(tokens) {
                Ok((puzzle, taken)) => {
                    self.rows.push(Ok(Case { puzzle, expected: None, line: first.line }));
                    let (case, rest) = tokens.split_at(taken);
                    tokens = rest;
                    if let Some((answer, rest)) = self.bare_answer(case, rest, in_table) {
                        self.answer_last(answer);
                        tokens = rest;
                    }
                    if in_table && let [extra, ..] = std::mem::take(&mut tokens) {
                        self.rows.pop();
                        self.rows.push(Err(Problem::Leftover { text: excerpt(extra.text) }.on(extra.line)));
                    }
                }
                Err(error) => {
                    tokens = if in_table { &[] } else { self.after_failed_case(tokens, error.line) };
                    self.rows.push(Err(error));
                }
            }
        }
    }

    /// One case from the start of `tokens`, and how many of them it takes.
    fn read_case(&self, tokens: Tokens) -> Result<(Puzzle, usize)> {
        let mut grouped = Cursor::new(tokens, 0);
        let error = match self.read_one_way(&mut grouped) {
            Ok(puzzle) => return Ok((puzzle, grouped.taken().len())),
            Err(error) => error,
        };
        let mut found = None;
        for splits in 1..1 << grouped.commas().min(MAX_DOUBTFUL_COMMAS) {
            let mut cursor = Cursor::new(tokens, splits);
            if let Ok(puzzle) = self.read_one_way(&mut cursor) {
                let reading = (puzzle, cursor.taken().len());
                if *found.get_or_insert_with(|| reading.clone()) != reading {
                    return Err(Problem::Commas.on(cursor.line()));
                }
            }
        }
        found.ok_or(error)
    }

    fn read_one_way(&self, cursor: &mut Cursor) -> Result<Puzzle> {
        let starts_mid_line = cursor.rest()[0].gap == Gap::Space && cursor.rest()[0].kind != TokenKind::Open;
        let first = cursor.rest()[0];
        let read = (self.format.read)(cursor, self.variant).map_err(|error| error.or_on(cursor.line()));
        let leftover = cursor.rest().first().filter(|next| next.gap == Gap::Space);
        let starts_on_one_line = cursor.taken().get(1).is_some_and(|second| second.gap == Gap::Space);
        // A case may share a line with another, or take several lines, but not both.
        match (cursor.wrapped, leftover) {
            (Some(field), Some(_)) if starts_on_one_line => Err(Problem::Missing { field }.on(first.line)),
            (Some(_), Some(next)) if read.is_ok() => {
                Err(Problem::Leftover { text: excerpt(next.text) }.on(next.line))
            }
            (None, Some(next)) if next.kind == TokenKind::Group => {
                Err(Problem::Leftover { text: excerpt(next.text) }.on(next.line))
            }
            _ if starts_mid_line && self.is_cut_short(cursor, &read) => {
                Err(Problem::Leftover { text: excerpt(first.text) }.on(first.line))
            }
            _ => read,
        }
    }

    /// Whether a case that starts after another on the same line runs off that line.
    fn is_cut_short(&self, cursor: &Cursor, read: &Result<Puzzle>) -> bool {
        let follows_case = matches!(self.rows.last(), Some(Ok(case)) if case.line == cursor.taken().first().map_or(0, |first| first.line));
        let ran_out = matches!(read, Err(error) if matches!(error.problem, Problem::Missing { .. }));
        follows_case
            && self.rows.len() > self.section_start
            && (cursor.wrapped.is_some() || ran_out || self.format.layout == Layout::Grid)
    }

    /// An answer without a label, after `case`.
    fn bare_answer<'t>(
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

    /// Whether the next `depth` cases, each with or without an answer, can be read.
    fn fits(&self, tokens: Tokens, depth: usize) -> bool {
        if tokens.is_empty() || depth == 0 {
            return true;
        }
        self.read_case(tokens).is_ok_and(|(_, taken)| {
            let rest = &tokens[taken..];
            let starts_paragraph = rest.first().is_some_and(|next| next.gap == Gap::Blank);
            starts_paragraph
                || self.fits(rest, depth - 1)
                || lone_answer(rest).is_some_and(|(_, rest)| self.fits(rest, depth - 1))
        })
    }

    /// Where reading goes on after an error on `error_line`.
    fn after_failed_case<'t>(&self, tokens: Tokens<'t>, error_line: Option<u32>) -> Tokens<'t> {
        let (first, mut rest) = split_at_gap(tokens, Gap::Line);
        if self.format.is_one_number() {
            return rest;
        }
        let is_whole_case = |line: Tokens| match self.format.layout {
            Layout::Numbers => has_several_numbers(first) && has_several_numbers(line),
            Layout::Grid => {
                line.iter().any(|token| token.kind == TokenKind::Slash)
                    || line.get(1).is_some_and(|second| second.kind == TokenKind::Open)
            }
        };
        while let Some(next) = rest.first().filter(|next| next.gap < Gap::Blank) {
            let (line, after) = split_at_gap(rest, Gap::Line);
            // Any row of a grid would fit as a grid of its own.
            let fits = self.format.layout == Layout::Numbers
                && Some(next.line) > error_line
                && self.fits(rest, LOOKAHEAD);
            if is_whole_case(line) || fits {
                break;
            }
            rest = after;
        }
        rest
    }
}

fn has_several_numbers(line: Tokens) -> bool {
    line.iter().skip(1).any(|token| token.kind != TokenKind::Group)
}

fn starts_with_size(grid: Tokens) -> bool {
    let (first, rest) = split_at_gap(grid, Gap::Line);
    let second = split_at_gap(rest, Gap::Line).0;
    let width = |line: Tokens| if let [only] = line { only.text.len() } else { line.len() };
    !rest.is_empty() && width(first) != width(second)
}

/// Splits before the first token, other than the very first, that follows at least `gap`.
pub(crate) fn split_at_gap<'t>(tokens: Tokens<'t>, gap: Gap) -> (Tokens<'t>, Tokens<'t>) {
    let end = tokens.iter().skip(1).position(|token| token.gap >= gap).map_or(tokens.len(), |at| at + 1);
    tokens.split_at(end)
}

/// A number that ends its line, and what follows it.
fn lone_answer<'t>(tokens: Tokens<'t>) -> Option<(BigInt, Tokens<'t>)> {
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
