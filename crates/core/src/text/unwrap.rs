//! Stage 3: drops what is wrapped around the data, and groups the data into sections.

use super::Layout;
use super::cursor::{Gap, Token, TokenKind};
use super::labels::Label;
use super::lex::{Piece, Pieces, lex};
use super::table::{self, Table};

/// The data of a text.
#[derive(Default)]
pub(super) struct Document<'a> {
    pub tokens: Vec<Token<'a>>,
    pub sections: Vec<Section>,
}

/// What stands under one label, or in one row of a table. It ends where the next one starts.
#[derive(Clone, Copy, Default)]
pub(super) struct Section {
    pub start: usize,
    pub label: Option<Label>,
    pub label_line: u32,
    /// Whether `:`, `=` or an arrow announces that data comes next.
    pub announced: bool,
    pub in_table: bool,
}

pub(super) fn unwrap(text: &str, layout: Layout) -> Document<'_> {
    let mut builder = Builder { document: Document::default(), layout, gap: Gap::Blank, line: 0 };
    builder.start_section(Section::default());
    let mut table = Table::default();
    let mut pieces = Pieces::new();
    for line in text.split('\n') {
        builder.line += 1;
        lex(without_wrapping(line), layout, table.cell_mark, &mut pieces);
        let has_data = pieces.iter().any(|&(piece, _)| is_value(piece));
        if table::is_rule(line) {
            continue;
        }
        if !has_data && let Some(heading) = Table::from_heading(line) {
            table = heading;
            continue;
        }
        // A grid may itself be drawn as a table, one dial a cell.
        let is_dial_cell =
            |&(piece, text): &(Piece, &str)| piece == Piece::Cell || (is_value(piece) && text.len() <= 2);
        if layout == Layout::Grid && pieces.iter().all(is_dial_cell) {
            pieces.retain(|&(piece, _)| piece != Piece::Cell);
        }
        if has_data && pieces.iter().any(|&(piece, _)| piece == Piece::Cell) {
            builder.add_table_row(&pieces, table);
            continue;
        }
        if pieces.iter().any(|&(piece, _)| matches!(piece, Piece::Label(_))) {
            table = Table::default();
        }
        builder.add_line(&pieces, has_data);
    }
    builder.document
}

/// The line without a code fence's language, a list's number, or brackets around a whole label.
fn without_wrapping(line: &str) -> &str {
    let line = line.trim_matches(' ');
    let is_language =
        |name: &str| name.starts_with(|c: char| c.is_ascii_alphabetic()) && !name.contains([' ', '`', '/']);
    if line.starts_with("~~~") || line.strip_prefix("```").is_some_and(is_language) {
        return "";
    }
    let unnumbered = line.trim_start_matches(|c: char| c.is_ascii_digit());
    if (1..=3).contains(&(line.len() - unnumbered.len()))
        && let Some(item) = unnumbered.strip_prefix(". ").or(unnumbered.strip_prefix(") "))
    {
        return item;
    }
    let inside = line.strip_prefix('[').and_then(|line| line.strip_suffix(']'));
    let is_label = |inside: &&str| !inside.contains(['[', ',']) && inside.contains(|c: char| c > 'b');
    inside.filter(is_label).unwrap_or(line)
}

fn is_value(piece: Piece) -> bool {
    use TokenKind::*;
    matches!(piece, Piece::Data(Number | Group | Negative | Dials | Unreadable))
}

struct Builder<'a> {
    document: Document<'a>,
    layout: Layout,
    /// What lies between the last token and the next.
    gap: Gap,
    line: u32,
}

impl<'a> Builder<'a> {
    fn add_table_row(&mut self, pieces: &[(Piece, &'a str)], table: Table) {
        let cells = || pieces.split(|&(piece, _)| piece == Piece::Cell).enumerate();
        let row = Section { in_table: true, label_line: self.line, ..Section::default() };
        self.start_section(row);
        self.gap = Gap::Blank;
        for (_, cell) in
            cells().filter(|&(column, _)| ![table.index_column, table.answer_column].contains(&Some(column)))
        {
            self.add_cell(cell);
        }
        if let Some((_, cell)) = cells().find(|&(column, _)| Some(column) == table.answer_column) {
            self.start_section(Section { label: Some(Label::Output), announced: true, ..row });
            self.add_cell(cell);
        }
        self.start_section(Section::default());
    }

    /// A cell is like a line. One that is a remark, or only a dash, holds nothing.
    fn add_cell(&mut self, cell: &[(Piece, &'a str)]) {
        let is_remark = !cell.iter().any(|&(piece, text)| is_value(piece) || text == "+");
        if !is_remark {
            self.add_line(cell, true);
        }
    }

    fn add_line(&mut self, pieces: &[(Piece, &'a str)], has_data: bool) {
        let is_prose =
            !has_data && pieces.iter().any(|(piece, _)| matches!(piece, Piece::Word | Piece::Label(_)));
        let has_brackets = pieces.iter().any(|&(piece, _)| piece == Piece::Data(TokenKind::Open));
        let is_code = has_brackets || pieces.iter().any(|&(piece, _)| piece == Piece::Colon);
        // A word may stand after a number only to introduce the next, or in a comment.
        let last_introducer = pieces
            .iter()
            .rposition(|(piece, _)| matches!(piece, Piece::Colon | Piece::Data(TokenKind::Open)));
        let (mut after_value, mut in_comment) = (false, false);
        let tokens_before = self.document.tokens.len();

        for (at, &(piece, text)) in pieces.iter().enumerate() {
            let next = pieces.get(at + 1).map(|&(piece, _)| piece);
            match piece {
                Piece::Data(_) if !after_value && is_part_of_label(pieces, at) => {}
                Piece::Data(TokenKind::Sign | TokenKind::Slash) if is_prose => {}
                Piece::Data(TokenKind::Sign)
                    if at == 0 && matches!(next, Some(Piece::Word | Piece::Label(_) | Piece::Arrow)) => {}
                Piece::Data(TokenKind::Open | TokenKind::Close) if self.layout == Layout::Numbers => {}
                Piece::Data(kind) => {
                    after_value |= is_value(piece);
                    self.push(kind, text);
                }
                Piece::Label(label) => {
                    after_value = false;
                    self.add_label(label);
                }
                // An arrow that points at nothing is the end of an HTML comment.
                Piece::Arrow if next.is_none() => {}
                Piece::Arrow => {
                    after_value = false;
                    self.add_label(Label::Output);
                    self.announce();
                }
                Piece::Colon => self.announce(),
                // `#1` numbers an example.
                Piece::Comment
                    if text == "#"
                        && at == 0
                        && pieces.len() == 2
                        && is_index(pieces[1])
                        && touches(text, pieces[1].1) =>
                {
                    self.add_label(Label::Example);
                }
                Piece::Comment => in_comment |= after_value,
                Piece::Cell | Piece::Break => self.gap = self.gap.max(Gap::Line),
                Piece::Word => {
                    let introduces =
                        last_introducer.is_some_and(|last| at < last) && !next.is_some_and(is_value);
                    let stray =
                        after_value && !in_comment && !introduces && !matches!(next, Some(Piece::Label(_)));
                    if stray || (!is_code && is_mistyped_number(text)) {
                        self.push(TokenKind::Unreadable, text);
                    }
                }
                Piece::Symbol if has_data && !in_comment => self.push(TokenKind::Unreadable, text),
                Piece::Symbol => {}
            }
        }
        let is_comment = pieces.first().is_some_and(|&(piece, _)| piece == Piece::Comment) && is_prose;
        let separates = self.document.tokens.len() == tokens_before && !is_comment;
        self.gap = self.gap.max(if separates { Gap::Blank } else { Gap::Line });
    }

    fn push(&mut self, kind: TokenKind, text: &'a str) {
        self.document.tokens.push(Token { kind, text, line: self.line, gap: self.gap });
        self.gap = Gap::Space;
    }

    fn add_label(&mut self, label: Label) {
        let Document { tokens, sections } = &self.document;
        let open = sections
            .last()
            .filter(|section| section.start == tokens.len() && section.label_line == self.line);
        // In `출력 예시`, the second word adds nothing to the first.
        if label != Label::Example || open.is_none() {
            self.start_section(Section { label: Some(label), label_line: self.line, ..Section::default() });
        }
    }

    fn announce(&mut self) {
        let Document { tokens, sections } = &mut self.document;
        if let Some(section) = sections.last_mut().filter(|section| section.start == tokens.len()) {
            section.announced = true;
        }
    }

    fn start_section(&mut self, section: Section) {
        let Document { tokens, sections } = &mut self.document;
        sections.pop_if(|last| last.start == tokens.len());
        sections.push(Section { start: tokens.len(), ..section });
    }
}

/// Whether the piece at `at` is the 1 of `Case 1:`, `Case #1:` or `input1 =`.
fn is_part_of_label(pieces: &[(Piece, &str)], at: usize) -> bool {
    let (&[number, (Piece::Colon, colon), ..], before) = (&pieces[at..], &pieces[..at]) else { return false };
    is_index(number)
        && match before {
            [.., (Piece::Label(_) | Piece::Word, name)] => colon != "=" || touches(name, number.1),
            [.., (Piece::Comment, hash)] => *hash == "#" && touches(hash, number.1),
            _ => false,
        }
}

fn is_index((piece, text): (Piece, &str)) -> bool {
    piece == Piece::Data(TokenKind::Number) && text.len() <= 3
}

/// Whether two slices of one line have nothing between them.
fn touches(left: &str, right: &str) -> bool {
    left.as_bytes().as_ptr_range().end == right.as_ptr()
}

/// A word that is mostly digits, such as `O330`, is a slip of the finger and must not vanish.
fn is_mistyped_number(word: &str) -> bool {
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    digits >= 2 && 2 * digits > word.chars().count()
}
