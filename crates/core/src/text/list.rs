//! A list from a post. Each line is one of these:
//!
//! | line | as in |
//! |---|---|
//! | a label | `예제 입력 1`, `2.`, `Output:` |
//! | data | `407`, `입력: 407 0`, `N = 407`, `solve(407, 0)` |
//! | an answer | `답 3`, `-> 3`, `정답은 3입니다`, or after data on its line |
//! | a note | a sentence, whatever numbers it holds; a remark after the numbers |

use super::clause::{Clause, Name, clauses, name_of};
use super::cursor::{Doubt, Gap, Token, TokenKind};
use super::lex::{Lexer, Piece, Pieces, touches};
use super::reading::Reading;
use super::section::{Label, Section};
use super::sentence::{doubt_of, ends_phrase, is_loose, is_sentence};
use super::words::{Meaning, Rank};
use super::wrapping::{Place, drop_index, list_number, without_wrapping};
use super::{Layout, Passage, Rows, lamps, named};
use crate::error::Problem;

pub(super) struct List<'l, 'a> {
    lexer: &'l Lexer<'a>,
    section: Section<'a>,
    /// What lies between the last token and the next.
    gap: Gap,
    line: u32,
    /// From a line such as `N P K X`, for the lines under it.
    names: Vec<Name>,
    list_number: Option<usize>,
    has_label: bool,
}

impl<'l, 'a> List<'l, 'a> {
    pub fn new(lexer: &'l Lexer<'a>) -> Self {
        let (section, names) = (Section::new(), Vec::new());
        Self { lexer, section, gap: Gap::Blank, line: 0, names, list_number: None, has_label: false }
    }

    pub fn end(&mut self, reading: &mut Reading<'a>) {
        self.turn(Label::NONE, reading);
    }

    fn turn(&mut self, label: Label, reading: &mut Reading<'a>) {
        self.section.turn(label, reading);
        self.gap = Gap::Blank;
    }

    /// Reads the first line of `passage`, and says whether it has an input's label.
    pub fn read_line(&mut self, passage: Passage<'a>, reading: &mut Reading<'a>) -> bool {
        (self.line, self.has_label) = (passage.line, false);
        let (line, following) = passage.split_line();
        let line = without_wrapping(line);
        let line = self.without_list_number(line, following, reading);
        let commas_group = match reading.rows_as {
            Rows::Plain => true,
            Rows::CommasSeparate => false,
            _ => line.contains([' ', '\t', ';']),
        };
        let follows_lamps = self.section.tokens.last().is_some_and(|last| last.kind == TokenKind::Lamps);
        let lamps =
            (reading.format.layout == Layout::Grid).then(|| lamps::line(line, following, follows_lamps));
        let pieces = lamps.flatten().unwrap_or_else(|| self.lexer.lex(line, commas_group));
        let mut clauses = clauses(&pieces);
        drop_index(&mut clauses, &mut |clause| self.start(clause, Name::Example, reading));
        named::put_answer_last(&mut clauses);
        if clauses.iter().all(|clause| clause.body.is_empty()) {
            self.read_words(Clause { head: &pieces, body: &[], is_remark: false }, reading);
        } else {
            self.read_clauses(&clauses, reading);
            self.gap = self.gap.max(Gap::Line);
        }
        self.has_label
    }

    /// A list's number starts a new case.
    fn without_list_number(&mut self, line: &'a str, following: &str, reading: &mut Reading<'a>) -> &'a str {
        let is_empty = self.section.tokens.is_empty();
        let awaits_answer = is_empty && matches!(self.section.label.name, Name::Answer(_));
        let may_head = !awaits_answer && !following.is_empty();
        let place = Place { last_number: self.list_number, may_head, is_at_start: is_empty };
        let Some((number, item)) = list_number(line, &place) else { return line };
        self.list_number = Some(number);
        if !self.stays_under_label(item) {
            self.end(reading);
        }
        item
    }

    /// All the inputs of a list may stand under one label, and all its answers under another.
    fn stays_under_label(&self, item: &str) -> bool {
        let (Label { name, line, .. }, tokens) = (self.section.label, &self.section.tokens);
        let is_next_answer = tokens
            .first()
            .is_none_or(|first| first.line > line && self.list_number == Some(tokens.len() + 1));
        !item.is_empty() && (name == Name::Input || (matches!(name, Name::Answer(_)) && is_next_answer))
    }

    /// A line without data.
    fn read_words(&mut self, line: Clause<'_, 'a>, reading: &mut Reading<'a>) {
        let words = line.free_words().count();
        let names = named::names_in(line.head);
        let is_label = words <= 1 || matches!(line.head.last(), Some((Piece::Colon, _)));
        match name_of(line.head) {
            // `3층`, and nothing else: too short for a sentence.
            _ if words == 1 && line.has(Piece::Phrase) && name_of(line.head) != Name::Example => {
                return self.refuse(line.free_words().next().unwrap_or(""));
            }
            _ if words == 0 && names.len() > 1 => {
                self.end(reading);
                self.names = names;
            }
            Name::Answer(Rank::Wrong) if words > 0 => {}
            // The end of an HTML comment.
            Name::Answer(_) if matches!(line.head.last(), Some((Piece::Arrow, "-->"))) => {}
            name @ (Name::Input | Name::Example | Name::Answer(_)) if is_label => {
                self.start(&line, name, reading)
            }
            Name::Field(_) if line.is_announced() && words == 0 => return self.add(&line, reading),
            _ if line.has(Piece::Phrase) || (words > 1 && self.section.tokens.is_empty()) => {
                self.end(reading)
            }
            _ => {}
        }
        let is_comment = matches!(line.head, [(Piece::Remark, _), .., (Piece::Word(_), _)]);
        self.gap = self.gap.max(if is_comment { Gap::Line } else { Gap::Blank });
    }

    fn read_clauses(&mut self, clauses: &[Clause<'_, 'a>], reading: &mut Reading<'a>) {
        if is_sentence(clauses) {
            return self.end(reading);
        }
        // After an answer, words are a remark on it.
        let mut is_answered = false;
        for (at, clause) in clauses.iter().enumerate() {
            let is_aside = clause.is_remark || (is_answered && is_loose(clause));
            if is_aside {
                self.read_remark(clause, clauses.get(at + 1), reading);
            } else if let Some(word) = clause.free_words().next().filter(|_| at > 0 && is_loose(clause)) {
                return self.refuse(word);
            } else {
                self.read_clause(at, clauses, reading);
            }
            is_answered |= matches!(clause.name(), Name::Answer(_));
        }
    }

    fn read_clause(&mut self, at: usize, clauses: &[Clause<'_, 'a>], reading: &mut Reading<'a>) {
        let clause = &clauses[at];
        let has_no_words =
            !clause.head.iter().any(|(piece, _)| matches!(piece, Piece::Word(_) | Piece::Arrow));
        let names = if has_no_words && at == 0 { &self.names } else { &named::names_in(clause.head) };
        if let Some(values) = named::zip(names, clause.body) {
            return self.read_values(values, reading);
        }
        if has_no_words && !named::is_in_order(names, reading.format) {
            return reading.fail(Problem::UnknownColumns.on(self.line), &[]);
        }
        let is_lone = clause.numbers() == 1;
        match self.name_after(clause, clauses.get(at + 1), reading) {
            Name::Answer(_) if clause.body.is_empty() && clause.has(Piece::Arrow) => {}
            name @ (Name::Input | Name::Example | Name::Answer(_)) => {
                self.start(clause, name, reading);
                self.push(clause);
            }
            Name::Field(_) => self.add(clause, reading),
            Name::Note if is_lone => self.end(reading),
            _ if clause.body.is_empty() => {}
            // In `id = 1, N = 333`, only the names that are known give data.
            _ if !has_no_words
                && clauses.iter().take(9).any(|other| matches!(other.name(), Name::Field(_))) => {}
            _ if has_no_words && clause.is_announced() && is_lone && (at > 0 || clause.is_code()) => {
                let is_bare = |before: &&Clause| {
                    before.numbers() == 1 && before.name() == Name::Unknown && !before.is_code()
                };
                if let Some(before) =
                    clauses[..at].last().filter(is_bare).filter(|_| reading.format.layout == Layout::Numbers)
                {
                    let both = self.section.tokens.len().saturating_sub(before.body.len());
                    self.section.tokens.truncate(both);
                    self.end(reading);
                    return reading.fail(Problem::NumberOrCase.on(self.line), &[]);
                }
                self.start(clause, Name::Answer(Rank::Output), reading);
                self.push(clause);
            }
            _ if has_no_words && clauses.len() == 1 => self.read_row(clause, reading),
            _ => {
                let is_certain = clause.free_words().next().is_none() || clause.is_code() || at > 0;
                let doubt = if is_certain { Doubt::None } else { doubt_of(clause) };
                self.push(clause).into_iter().for_each(|first| first.doubt = doubt);
            }
        }
    }

    /// A remark may say what the number before it is, as in `13 (오답)`.
    fn name_after(&self, clause: &Clause, next: Option<&Clause>, reading: &Reading) -> Name {
        let name = clause.name();
        let may_be_answer = clause.head.is_empty() && !reading.format.is_one_number();
        let label = next.filter(|next| next.is_remark && next.body.is_empty()).map(Clause::name);
        match label {
            Some(label @ Name::Answer(_)) if matches!(name, Name::Answer(Rank::Output)) => label,
            Some(label @ Name::Answer(_)) if may_be_answer && clause.numbers() == 1 => label,
            _ => name,
        }
    }

    /// A remark is a note, unless it is just an answer: `// 19`, `(정답은 11)`.
    fn read_remark(&mut self, clause: &Clause<'_, 'a>, next: Option<&Clause>, reading: &mut Reading<'a>) {
        let goes_on =
            next.is_some_and(|next| next.name() == Name::Unknown && next.free_words().next().is_some());
        let is_index =
            matches!((clause.head, clause.body), ([(_, "#")], [(_, it)]) if touches(clause.head[0].1, it));
        let name = match clause.name() {
            _ if clause.numbers() != 1 || is_index || (goes_on && !ends_phrase(clause)) => return,
            Name::Unknown if matches!(clause.head, [(Piece::Remark, _)]) => Name::Answer(Rank::Aside),
            name @ Name::Answer(_) => name,
            _ => return,
        };
        self.start(clause, name, reading);
        self.push(clause);
    }

    /// A line of bare numbers, of which the reader may have said that one is no data.
    fn read_row(&mut self, clause: &Clause<'_, 'a>, reading: &mut Reading<'a>) {
        let items = named::items(clause.body, true);
        match (reading.rows_as, &items[..]) {
            (Rows::AnswerLast, [_, .., last]) => {
                let data = &clause.body[..clause.body.len() - last.len()];
                self.read_values(vec![(Name::Input, data), (Name::Answer(Rank::Output), last)], reading);
            }
            (Rows::NumberFirst, [first, _, ..]) => {
                let number = first.iter().find_map(|(_, text)| text.parse().ok());
                if number.is_none_or(|number| number > 1 && Some(number - 1) != self.list_number) {
                    return self.refuse(first[0].1);
                }
                self.list_number = number;
                self.read_values(vec![(Name::Input, &clause.body[first.len()..])], reading);
            }
            _ => drop(self.push(clause)),
        }
    }

    fn read_values(&mut self, values: Vec<(Name, &Pieces<'a>)>, reading: &mut Reading<'a>) {
        let is_answer = |name| matches!(name, Name::Answer(_));
        if matches!(self.section.label.name, Name::Answer(_))
            || values.iter().any(|&(name, _)| is_answer(name))
        {
            self.end(reading);
        }
        for answers in [false, true] {
            for &(name, body) in values.iter().filter(|&&(name, _)| is_answer(name) == answers) {
                if answers {
                    self.turn(
                        Label { name, line: self.line, is_announced: true, is_example: false },
                        reading,
                    );
                }
                self.gap = self.gap.max(Gap::Line);
                if name != Name::Note
                    && let (Some(first), Name::Field(field)) =
                        (self.push(&Clause { head: &[], body, is_remark: false }), name)
                {
                    first.field = Some(field);
                }
            }
        }
    }

    /// `name = value`.
    fn add(&mut self, clause: &Clause<'_, 'a>, reading: &mut Reading<'a>) {
        let Name::Field(field) = clause.name() else { return };
        if clause.body.is_empty() {
            let text = &clause.head[0].1[..0];
            let (line, kind, gap) = (self.line, TokenKind::Nothing, self.gap.max(Gap::Line));
            self.section.tokens.push(Token { text, line, kind, gap, field: Some(field), doubt: Doubt::None });
            self.gap = Gap::Line;
        } else {
            self.read_values(vec![(Name::Field(field), clause.body)], reading);
        }
    }

    fn start(&mut self, clause: &Clause, name: Name, reading: &mut Reading<'a>) {
        let (is_announced, is_example) = (clause.is_announced(), clause.has(Piece::Word(Meaning::Example)));
        self.has_label |= !matches!(name, Name::Answer(_));
        self.turn(Label { name, line: self.line, is_announced, is_example }, reading);
    }

    /// Returns the clause's first token.
    fn push(&mut self, clause: &Clause<'_, 'a>) -> Option<&mut Token<'a>> {
        let start = self.section.tokens.len();
        clause.push_tokens(&mut self.section.tokens, self.line, self.gap);
        let first = self.section.tokens.get_mut(start)?;
        self.gap = Gap::Space;
        Some(first)
    }

    fn refuse(&mut self, text: &'a str) {
        let body = [(Piece::Data(TokenKind::Unreadable), text)];
        self.push(&Clause { head: &[], body: &body, is_remark: false });
        self.gap = Gap::Line;
    }
}
