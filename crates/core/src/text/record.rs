//! One row of a table, or one JSON object: named cells that hold one case and its answer.

use super::clause::{Clause, Name, clauses, name_of, push_tokens};
use super::cursor::{Gap, Token, TokenKind};
use super::lex::{Lexer, Piece};
use super::reading::{Reading, Stated};
use super::words::{Meaning, Rank};
use super::{Format, Passage};
use crate::error::{Field, Problem, Result};

/// What a heading or a key calls its cell.
pub(super) fn name(heading: &str, lexer: &Lexer) -> Name {
    let words = lexer.lex(heading, true);
    let others = words.iter().filter(|(piece, _)| *piece == Piece::Word(Meaning::Other)).count();
    match name_of(&words) {
        _ if matches!(words[..], [(Piece::Remark, "#")]) => Name::Note,
        // `output time` is no output.
        Name::Answer(_)
            if words
                .last()
                .is_some_and(|last| last.0 == Piece::Word(Meaning::Other) && !heading.contains('(')) =>
        {
            Name::Note
        }
        name if others <= 2 => name,
        _ => Name::Unknown,
    }
}

/// Decides which cells are data, and which one is the answer. The others become notes.
pub(super) fn settle(names: &mut [Name], format: &Format) {
    let has_fields = format.needed().all(|field| names.contains(&Name::Field(field)));
    let is_complete = has_fields || names.contains(&Name::Input);
    let has_other_data =
        is_complete || names.iter().any(|name| matches!(name, Name::Field(_) | Name::Unknown));
    let rank = |name: &Name| if let Name::Answer(rank) = name { Some(*rank) } else { None };
    let best = names.iter().filter_map(rank).max().filter(|&best| best > Rank::Wrong);
    for name in names {
        *name = match *name {
            Name::Example if !has_other_data => Name::Input,
            Name::Example => Name::Note,
            Name::Unknown if is_complete => Name::Note,
            Name::Answer(rank) if Some(rank) != best => Name::Note,
            name => name,
        };
    }
}

/// `cells` have settled names. If none has a name, a number after the case is its answer.
pub(super) fn read<'a>(cells: &[(Name, Passage<'a>)], lexer: &Lexer, reading: &mut Reading<'a>) {
    let (mut data, mut answers) = (Vec::new(), Vec::new());
    // With a cell that has no name among them, the order can only be the judge's.
    let is_named = cells.iter().all(|&(name, _)| name != Name::Unknown);
    let place = |name| match name {
        Name::Field(field) if is_named => reading.format.place_of(field),
        Name::Input if is_named => reading.format.names.iter().position(|it| it.0 != Field::Positions),
        Name::Field(_) | Name::Input | Name::Unknown => Some(0),
        _ => None,
    };
    for wanted in 0..reading.format.names.len() {
        for &(name, cell) in cells.iter().filter(|&&(name, _)| place(name) == Some(wanted)) {
            push_cell(name, cell, lexer, &mut data);
        }
    }
    for &(name, cell) in cells.iter().filter(|(name, _)| matches!(name, Name::Answer(_))) {
        push_cell(name, cell, lexer, &mut answers);
    }
    let is_one_cell = cells.iter().filter(|&&(name, _)| place(name).is_some()).count() == 1;
    reading.block_start = reading.rows.len();
    if is_one_cell && answers.is_empty() && data.first().is_some_and(|first| first.field.is_none()) {
        return reading.read_cases(&data, false);
    }
    let is_unnamed = cells.iter().all(|(name, _)| matches!(name, Name::Unknown | Name::Note));
    let may_end_in_answer = answers.is_empty() && (is_unnamed || !is_named);
    if let Err(error) = read_case(&data, &answers, may_end_in_answer, reading) {
        data.extend(answers);
        reading.fail(error.or_on(cells[0].1.line), &data);
    }
}

fn read_case<'a>(
    data: &[Token<'a>],
    answers: &[Token<'a>],
    may_end_in_answer: bool,
    reading: &mut Reading<'a>,
) -> Result<()> {
    if data.is_empty() {
        return Err(Problem::StrayAnswer.into());
    }
    let (puzzle, taken) = reading.read_case(data)?;
    let answers = match &data[taken..] {
        [] => answers,
        [extra, ..] if !may_end_in_answer || extra.gap == Gap::Space || extra.field.is_some() => {
            return Err(extra.leftover());
        }
        rest => rest,
    };
    let answer = answers
        .first()
        .map(|first| Stated::at_start(answers).ok_or_else(|| first.unreadable()))
        .transpose()?;
    if let Some(extra) = answer.as_ref().and_then(|answer| answers.get(answer.tokens)) {
        return Err(extra.leftover());
    }
    reading.add(puzzle, &data[..taken]);
    if let Some(answer) = answer {
        reading.state_last(Rank::Right, answer);
    }
    Ok(())
}

/// A cell without numbers holds nothing: a dash, `없음`, `null`.
fn push_cell<'a>(name: Name, cell: Passage<'a>, lexer: &Lexer, tokens: &mut Vec<Token<'a>>) {
    let start = tokens.len();
    for (line, text) in (cell.line..).zip(cell.text.split('\n')) {
        let pieces = lexer.lex(text, true);
        let has_data = pieces.iter().any(|&(piece, text)| {
            piece.is_value()
                || text == "+"
                || (text == "-" && cell.text.contains('['))
                || (cell.text.len() > text.len() && matches!(text, "[" | "]" | "{" | "}"))
        });
        let is_note = |clause: &Clause| name == Name::Unknown && !clause.is_code() && !clause.head.is_empty();
        let clauses = clauses(&pieces);
        let is_remark = clauses.iter().filter(|clause| !clause.is_remark).any(is_note);
        for clause in clauses.iter().filter(|clause| !clause.is_remark && !is_remark) {
            let is_named = clause.is_code() || clause.is_announced();
            let is_slip = (has_data && !is_named) || clause.has(Piece::Phrase);
            if let Some(word) = clause.free_words().next().filter(|_| is_slip) {
                tokens.push(Token::new(word, line, TokenKind::Unreadable));
            } else if has_data {
                push_tokens(clause.body, tokens, line, Gap::Line);
            }
        }
    }
    let Name::Field(field) = name else { return };
    let is_first_of_its_name = tokens[..start].last().is_none_or(|last| last.field != Some(field));
    if field == Field::Key && tokens.len() == start && is_first_of_its_name {
        // A dash is the key `-` only if M calls for a key.
        let text = cell.text.trim_matches([' ', '"']);
        tokens.push(Token::new(if text == "-" { text } else { &text[..0] }, cell.line, TokenKind::Nothing));
    }
    for (at, token) in tokens[start..].iter_mut().enumerate() {
        token.field = Some(field);
        // Keys are one list, however many lines and cells they take.
        if field == Field::Key && (at > 0 || !is_first_of_its_name) {
            token.gap = Gap::Space;
        }
    }
}
