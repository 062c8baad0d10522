//! The three layouts that go line by line: the judge's input, a labelled list, and named values.
//!
//! The text is cut into sections, each a label and the tokens up to the next label. A section is read when
//! it ends. The latest case is held back until the next one starts, because its answers may still follow.

use std::mem::take;

use num_bigint::BigInt;

use super::Case;
use super::case::answer;
use super::labels::{Section, is_shell_command, names_answer, names_fields, split_at_labels};
use super::markup::{Markup, is_table_rule};
use super::reader::{Reader, Role};
use super::record::{Record, missing_field};
use super::sequence::{Found, Sequence};
use super::tokens::{Gap, Piece, Token, has_digit, split_line};
use super::words::{Meaning, Rank};
use crate::error::{Error, Field, Problem, Result};
use crate::puzzle::{Kind, Puzzle};

/// How a case is introduced. The first case sets this for all.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    /// For `digits`, with the bullet or comment mark before it: a number marked otherwise could be an answer.
    Bare(Option<char>),
    Labelled,
    Named,
}

struct OpenCase<'a> {
    case: Case,
    /// The number in its label, which its answer's label may repeat.
    index: Option<u32>,
    answer: Option<(Rank, Token<'a>)>,
}

struct List<'r, 'a, 'e> {
    reader: &'r mut Reader<'a, 'e>,
    section: Section<'a>,
    /// The mark before the lines of `section`.
    mark: Option<char>,
    record: Record<'a>,
    open_case: Option<OpenCase<'a>>,
    layout: Option<Layout>,
    first_has_answer: Option<bool>,
    last_index: u32,
}

pub(super) fn read(reader: &mut Reader) {
    reader.example = match reader.kind {
        Kind::Elevator => "48 2 5 35 -> 30",
        Kind::Remote => "5457 3 6 7 8 -> 6",
        Kind::Digits => "333 -> 329",
        Kind::Clocks => "[[0,3],[3,3]] -> 1",
    };
    let (text, lexer) = (reader.text, reader.lexer);
    let mut markup = Markup::new(reader.kind, lexer.has_lamps);
    let (section, record) = Default::default();
    let mut list = List {
        reader,
        section,
        mark: None,
        record,
        open_case: None,
        layout: None,
        first_has_answer: None,
        last_index: 0,
    };
    let (mut tokens, mut gap) = (Vec::new(), Gap::Blank);
    for (number, line) in (1..).zip(text.split('\n')).filter(|(_, line)| !is_table_rule(line)) {
        if list.reader.is_done {
            return;
        }
        let line = markup.strip(line);
        tokens.clear();
        lexer.append(line.content, number, &mut tokens);
        if line.starts_item {
            gap = Gap::Blank;
        }
        let Some(first) = tokens.first_mut() else {
            gap = Gap::Blank;
            continue;
        };
        first.gap = std::mem::replace(&mut gap, Gap::Line);
        list.add_line(&tokens, has_digit(line.content), line.mark);
    }
    list.end_section();
    list.end_record();
    list.end_case();
}

impl<'a> List<'_, 'a, '_> {
    fn add_line(&mut self, tokens: &[Token<'a>], has_digit: bool, mark: Option<char>) {
        let kind = self.reader.kind;
        let is_data = |token: &Token| {
            matches!(token.piece, Piece::Number | Piece::Sign | Piece::Open | Piece::Close | Piece::Slash)
        };
        if tokens.iter().all(is_data) {
            return self.add_data(tokens, mark);
        }
        let mut sections = split_at_labels(kind, tokens);
        // `답: 없음` has no digit, but is a label with a value. `입력, 그리고 …` is the start of a sentence.
        let is_labelled = sections.first().is_some_and(|first| {
            first.label.is_some()
                && (first.has_colon || (sections.len() == 1 && first.tokens.iter().all(is_data)))
        });
        if !has_digit && !is_labelled && !sections.is_empty() {
            return self.add_prose(tokens);
        }
        let is_field = |section: &Section| matches!(section.meaning(), Some(Meaning::Field(_)));
        if sections.iter().any(is_field) {
            if sections.len() > 1 || tokens[0].gap == Gap::Blank {
                self.end_record_if_complete();
            }
            // Named values come in any order, but an answer is read after its case.
            let answers: Vec<_> =
                sections.extract_if(.., |it| matches!(it.meaning(), Some(Meaning::Answer(_)))).collect();
            sections.extend(answers);
        }
        for section in sections {
            if section.label.is_some() {
                self.end_section();
                self.section = section;
            } else {
                self.add_data(&section.tokens, mark);
            }
        }
    }

    fn add_data(&mut self, tokens: &[Token<'a>], mark: Option<char>) {
        let mark = mark.filter(|_| self.reader.kind == Kind::Digits);
        if mark != self.mark
            && !self.section.tokens.is_empty()
            && self.section.meaning().is_none_or(|it| it == Meaning::Example)
        {
            self.end_section();
        }
        self.mark = mark;
        self.section.tokens.extend_from_slice(tokens);
    }

    /// Prose is ignored, but it could say what the next number is. So that number is no answer.
    fn add_prose(&mut self, tokens: &[Token<'a>]) {
        let awaits_input = self.section.tokens.is_empty() && self.section.meaning() == Some(Meaning::Input);
        if !awaits_input {
            self.end_section();
        }
        let kind = self.reader.kind;
        // In `digits`, the answer that it announces would be taken for a case.
        let announces_answer = kind == Kind::Digits && self.open_case.is_some() && names_answer(kind, tokens);
        let problem = if is_shell_command(tokens) || announces_answer {
            Problem::NotAList
        } else if names_fields(kind, tokens) {
            Problem::NamesFields
        } else {
            return;
        };
        self.end_record();
        self.refuse(problem.on(tokens[0].line), tokens);
    }

    fn end_section(&mut self) {
        let mut section = take(&mut self.section);
        let Some((label, head)) = section.label.zip(section.head) else {
            return self.read_cases(&section.tokens, Layout::Bare(self.mark), None);
        };
        if self.starts_with_index(&section) {
            (section.index, section.inline) = (section.tokens.remove(0).text.parse().ok(), 0);
        }
        let Section { index, inline, tokens, .. } = section;
        let is_only_field = missing_field(self.reader.kind, |it| it == label.meaning).is_none();
        match label.meaning {
            Meaning::Answer(rank) => {
                self.end_record();
                let (value, below) = split_line(&tokens);
                if let Err(error) = self.add_answer(rank, value) {
                    self.refuse(error.or_on(head.line), &[&[head], value].concat());
                }
                self.read_cases(below, Layout::Bare(self.mark), None);
            }
            // A field's name alone on a line heads a column, if a case has no other field.
            Meaning::Field(field) if inline > 0 || !is_only_field || !self.record.values.is_empty() => {
                self.add_field(field, head, tokens);
            }
            Meaning::Example if inline == 0 && index.is_none() => {
                self.read_cases(&tokens, Layout::Bare(self.mark), None)
            }
            _ => {
                self.last_index = index.unwrap_or(self.last_index);
                self.end_record();
                self.end_case();
                // A label with an index or a value is for one case. One that stands alone can head a list.
                let only = (inline > 0 || index.is_some()).then_some(index);
                self.read_cases(&tokens, Layout::Labelled, only);
            }
        }
    }

    /// Whether the number after a label is an index, as in `예제 입력 1`, and not a value, as in `답 4`.
    fn starts_with_index(&self, section: &Section) -> bool {
        let (Some(label), false, 1) = (section.label, section.has_colon, section.inline) else {
            return false;
        };
        let Ok(number) = section.tokens[0].text.parse::<u32>() else { return false };
        let (counts_on, has_value_below) =
            (number < 10 || number - 1 == self.last_index, section.tokens.len() > 1);
        let repeats = self.open_case.as_ref().is_some_and(|open| open.index == Some(number));
        match label.meaning {
            _ if label.is_sample => true,
            Meaning::Example => counts_on,
            Meaning::Input => counts_on && has_value_below,
            Meaning::Answer(rank) if repeats => has_value_below || rank == Rank::Output,
            // One number below it cannot be the next case.
            Meaning::Answer(_) => counts_on && section.tokens.len() == 2 && self.reader.kind != Kind::Digits,
            _ => false,
        }
    }

    /// `only` is there if the tokens may hold just one case, and has that case's index.
    fn read_cases(&mut self, tokens: &[Token<'a>], mut layout: Layout, only: Option<Option<u32>>) {
        if !tokens.is_empty() {
            self.end_record();
        }
        for found in Sequence::new(self.reader.kind, tokens, self.reader.variant) {
            match found {
                _ if self.reader.is_done => return,
                Err((error, skipped)) => self.refuse(error, skipped),
                // Below other boards, one number is more likely a stray answer than a board of one row.
                Ok(Found { input: input @ [only], .. })
                    if self.reader.kind == Kind::Clocks && self.open_case.is_some() =>
                {
                    self.refuse(only.out_of_place(), input);
                }
                Ok(found) => match self.start_case(found.puzzle, found.input[0].line, layout, only.flatten())
                {
                    Err(error) => self.refuse(error, found.input),
                    Ok(()) => {
                        self.reader.mark(found.input, Role::Input);
                        if !found.answer.is_empty()
                            && let Err(error) = self.add_answer(Rank::Output, found.answer)
                        {
                            self.refuse(error, found.answer);
                        }
                    }
                },
            }
            if only.is_some() {
                layout = Layout::Bare(None);
            }
        }
    }

    fn add_field(&mut self, field: Field, head: Token<'a>, tokens: Vec<Token<'a>>) {
        if self.record.get(Meaning::Field(field)).is_some() {
            self.end_record();
        }
        if self.record.values.is_empty() {
            self.record.line = head.line;
        }
        // Only a board goes on over several lines.
        let (value, below) = if field == Field::Dial { (&tokens[..], &[][..]) } else { split_line(&tokens) };
        self.record.values.push((Meaning::Field(field), value.to_vec()));
        self.read_cases(below, Layout::Bare(None), None);
    }

    fn end_record_if_complete(&mut self) {
        self.end_section();
        if self.record.missing_field(self.reader.kind).is_none() {
            self.end_record();
        }
    }

    fn end_record(&mut self) {
        let record = take(&mut self.record);
        if record.values.is_empty() {
            return;
        }
        let started =
            record.puzzle(self.reader).and_then(|it| self.start_case(it, record.line, Layout::Named, None));
        if let Err(error) = started {
            let tokens: Vec<_> = record.values.into_iter().flat_map(|(_, tokens)| tokens).collect();
            self.refuse(error, &tokens);
        }
    }

    fn start_case(&mut self, puzzle: Puzzle, line: u32, layout: Layout, index: Option<u32>) -> Result<()> {
        self.end_case();
        if *self.layout.get_or_insert(layout) != layout {
            return Err(Problem::MixedLayouts.on(line));
        }
        self.open_case = Some(OpenCase { case: Case { puzzle, expected: None, line }, index, answer: None });
        Ok(())
    }

    fn add_answer(&mut self, rank: Rank, tokens: &[Token<'a>]) -> Result<()> {
        let first = *tokens.first().ok_or(Problem::Missing { field: Field::Answer })?;
        let value: BigInt = answer(tokens)?;
        let open = self.open_case.as_mut().ok_or(Problem::StrayAnswer)?;
        match open.answer {
            _ if rank == Rank::Own => {}
            Some((known, _)) if known > rank => {}
            Some((known, _)) if known == rank && open.case.expected.as_ref() != Some(&value) => {
                return Err(Problem::StrayAnswer.into());
            }
            _ => (open.case.expected, open.answer) = (Some(value), Some((rank, first))),
        }
        Ok(())
    }

    fn end_case(&mut self) {
        let Some(OpenCase { case, answer, .. }) = self.open_case.take() else { return };
        // For `digits`, any stray number looks like a case. If the first case has an answer, all must.
        let is_unlabelled_number =
            self.reader.kind == Kind::Digits && self.layout == Some(Layout::Bare(None));
        if is_unlabelled_number && *self.first_has_answer.get_or_insert(answer.is_some()) != answer.is_some()
        {
            let problem = if answer.is_some() { Problem::MixedLayouts } else { Problem::AnswerMissing };
            return self.reader.refuse(problem.on(case.line), &[]);
        }
        self.reader.mark(answer.map(|(_, token)| token).as_slice(), Role::Answer);
        self.reader.accept(case);
    }

    /// An error ends the open case, so that no answer below it can attach to the wrong one.
    fn refuse(&mut self, error: Error, skipped: &[Token]) {
        self.end_case();
        self.reader.refuse(error, skipped);
    }
}
