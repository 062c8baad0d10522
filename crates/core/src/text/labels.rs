//! Finds the labels in a line, and tells a line of prose from one that must be read.

use super::reader::Reader;
use super::tokens::{Piece, Token};
use super::words::{self, BUTTONS, Label, Meaning, Rank, is_among};
use crate::puzzle::Kind;

/// A label, and the tokens from there to the next label.
#[derive(Default)]
pub(super) struct Section<'a> {
    /// `None` for the tokens before the first label.
    pub label: Option<Label>,
    /// The label's first token.
    pub head: Option<Token<'a>>,
    pub index: Option<u32>,
    /// Whether a colon or the like ends the label, so that no index can follow.
    pub has_colon: bool,
    /// How many of the tokens are on the label's line.
    pub inline: usize,
    pub tokens: Vec<Token<'a>>,
}

impl<'a> Section<'a> {
    pub fn meaning(&self) -> Option<Meaning> {
        self.label.map(|label| label.meaning)
    }

    /// Passes what ends a label, such as `#1:` or `]`, and gives the tokens after that.
    fn take_label_end<'t>(&mut self, tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
        let has_hash = tokens.first().is_some_and(|it| it.text == "#" && it.piece == Piece::Other);
        let mut tokens = &tokens[usize::from(has_hash)..];
        if let [number, end, rest @ ..] = tokens
            && is_among(end.text, ": ) ] >")
            && let Ok(index) = number.text.parse()
        {
            // `[출력 1]` has an index and `[답 4]` a value, which only the lines around them can tell.
            if end.text != ":" && rest.is_empty() {
                return &tokens[..1];
            }
            (self.index, tokens) = (Some(index), &tokens[1..]);
        }
        let marks = tokens.iter().take_while(|it| is_among(it.text, ") ] > : = -> =>")).count();
        self.has_colon = marks > 0;
        &tokens[marks..]
    }
}

/// `tokens` are a whole run of words, or one token of another kind.
fn label_of(kind: Kind, tokens: &[Token]) -> Option<Label> {
    match tokens[0].piece {
        Piece::Arrow => Some(Label { meaning: Meaning::Answer(Rank::Output), is_sample: false }),
        Piece::Word => words::label(kind, &tokens.iter().map(|it| it.text).collect::<String>()),
        _ => None,
    }
}

/// Splits a line at its labels. Words that are no label stay among the tokens, where they are refused.
pub(super) fn split_at_labels<'a>(kind: Kind, line: &[Token<'a>]) -> Vec<Section<'a>> {
    let line: Vec<_> =
        line.iter().filter(|it| it.piece != Piece::Word || !is_among(it.text, BUTTONS)).copied().collect();
    let (mut sections, mut open, mut tokens) = (Vec::new(), Section::default(), &line[..]);
    while let [first, ..] = tokens {
        let words;
        (words, tokens) =
            tokens.split_at(tokens.iter().take_while(|it| it.piece == Piece::Word).count().max(1));
        let Some(label) = label_of(kind, words) else {
            open.tokens.extend(words);
            continue;
        };
        while open.tokens.pop_if(|last| is_among(last.text, "( [ < / # |")).is_some() {}
        let mut next = Section { label: Some(label), head: Some(*first), ..Section::default() };
        if first.piece == Piece::Arrow {
            next.has_colon = true;
        } else {
            tokens = next.take_label_end(tokens);
        }
        // In `예제 1 출력`, the index stands inside the label.
        if let (Some(Meaning::Example), [index], []) = (open.meaning(), &open.tokens[..], tokens)
            && let Ok(index) = index.text.parse()
        {
            (next.index, open) = (Some(index), Section::default());
        }
        sections.push(std::mem::replace(&mut open, next));
    }
    sections.push(open);
    sections.retain(|section| section.label.is_some() || !section.tokens.is_empty());
    sections.iter_mut().for_each(|section| section.inline = section.tokens.len());
    sections
}

/// Whether a line names two fields, or a field and the answer, as `순서는 N, P, K, X` does. It may change
/// what the numbers below it mean, so it cannot be ignored.
pub(super) fn names_fields(kind: Kind, tokens: &[Token]) -> bool {
    let mut fields = meanings(kind, tokens).filter(|it| matches!(it, Meaning::Field(_)));
    fields.next().is_some_and(|first| fields.any(|other| other != first) || names_answer(kind, tokens))
}

pub(super) fn names_answer(kind: Kind, tokens: &[Token]) -> bool {
    meanings(kind, tokens).any(|it| matches!(it, Meaning::Answer(_)))
}

fn meanings(kind: Kind, tokens: &[Token]) -> impl Iterator<Item = Meaning> {
    let words = tokens.iter().filter(|token| token.piece == Piece::Word);
    words.filter_map(move |word| words::label(kind, word.text)).map(|label| label.meaning)
}

/// Whether a line has a prompt or runs a program. Nothing tells inputs from outputs in the lines below it.
pub(super) fn is_shell_command(tokens: &[Token]) -> bool {
    let is_path = |pair: &[Token]| pair[0].text == "." && pair[1].text == "/";
    tokens.iter().any(|token| ["$", "%", "\\"].contains(&token.text)) || tokens.windows(2).any(is_path)
}

/// Whether text with a digit in it can be a table's title, such as `22251번 반례 모음`: it has words, and
/// they label no value.
pub(super) fn is_title(text: &str, reader: &Reader) -> bool {
    let tokens = reader.lexer.split(text, 0);
    let labels_value = |section: &Section| {
        !matches!(section.meaning(), None | Some(Meaning::Example))
            && section.tokens.iter().any(|it| it.piece == Piece::Number)
    };
    let sections = split_at_labels(reader.kind, &tokens);
    let has_word = sections.iter().any(|it| it.tokens.iter().any(|token| token.piece == Piece::Word));
    let has_label = sections.iter().any(|it| it.label.is_some());
    (has_word || has_label) && !sections.iter().any(labels_value)
}
