//! One row of a table, or one JSON object: named cells that hold one case and its answer.

use super::clause::{clauses, name_of, push_tokens};
use super::lex::count;
use super::named::{is_in_order, names_in};
use super::{Clause, Gap, Lexer, Meaning, Name, Passage, Piece, Rank, Reading, Stated, Token};
use crate::error::{Field, Problem, Result};

pub(super) type Cells<'a> = Vec<(Name, Passage<'a>)>;

/// What a heading or a key calls its cell. An example's cell holds the input only if no other does.
pub(super) fn name(heading: &str, lexer: &Lexer) -> Name {
    let words = lexer.lex(heading, true);
    let fields: Vec<_> = names_in(&words).into_iter().filter(|name| name.is_field()).collect();
    let is_vague = |piece| matches!(piece, Piece::Word(Meaning::Problem) | Piece::Code);
    match name_of(&words) {
        _ if matches!(words[..], [(Piece::Remark, "#")]) => Name::Note,
        _ if count(&words, is_vague) == words.len() => Name::Example,
        // `output time` is no output.
        Name::Answer(_) if words[words.len() - 1].0.is_free() && !heading.contains('(') => Name::Note,
        _ if count(&words, Piece::is_free) > 2 => Name::Unknown,
        Name::Field(_) if fields.len() > 1 && is_in_order(&fields, lexer.format) => Name::Input,
        Name::Field(_) if fields.len() > 2 => Name::Jumbled,
        name => name,
    }
}

/// Whether a cell has numbers that are no part of a sentence.
fn has_data(cell: &str, lexer: &Lexer) -> bool {
    let pieces = lexer.lex(cell, true);
    count(&pieces, Piece::is_value) > 0 && (count(&pieces, Piece::is_free) <= 1 || cell.contains(['[', '{']))
}

/// Names the cells of the input and of the answer, and makes notes of the others. Says whether that is clear.
fn settle(cells: &mut Cells, lexer: &Lexer) -> bool {
    let is_named = |field| cells.iter().any(|&(name, _)| name == Name::Input || name == Name::Field(field));
    let missing: Vec<_> = lexer.format.needed().filter(|&field| !is_named(field)).collect();
    let best = cells.iter().filter_map(|&(name, _)| name.rank()).max().filter(|&best| best > Rank::Wrong);
    let after_input = cells.iter().rev().take_while(|cell| cell.0 != Name::Input && !cell.0.is_field());
    let mut others = after_input.filter(|cell| cell.0 == Name::Unknown).map(|cell| cell.1.text);
    let may_hide_answer = others.any(|cell| cell.trim_matches([' ', '"']).parse::<i64>().is_ok());
    cells.retain(|&(name, cell)| match name {
        Name::Answer(rank) => Some(rank) == best,
        Name::Unknown | Name::Example => !missing.is_empty() && has_data(cell.text, lexer),
        _ => true,
    });
    let is_field = |name: Name| name.is_field() && name != Name::Field(Field::Positions);
    let fields = cells.iter().filter(|cell| is_field(cell.0)).count();
    let unknown = cells.iter().filter(|cell| cell.0 == Name::Unknown).count();
    let example = cells.iter().rposition(|cell| cell.0 == Name::Example).filter(|_| fields + unknown == 0);
    for (at, (name, _)) in cells.iter_mut().enumerate() {
        *name = match (*name, &missing[..]) {
            (Name::Example, _) if Some(at) != example => Name::Note,
            (Name::Example, _) => Name::Input,
            // The only cell holds the whole case, whatever it is called.
            (name, [_, ..]) if is_field(name) && fields + unknown == 1 => Name::Input,
            (Name::Unknown, &[last]) if unknown == 1 && fields > 0 && last != Field::Key => Name::Field(last),
            (Name::Jumbled, _) => return false,
            (name, _) => name,
        };
    }
    // Position counts if no name hints at another order. Keys must match their count, so there it would show.
    let has_order =
        !lexer.format.is_one_number() && (fields == 0 || lexer.format.place_of(Field::Key).is_some());
    if missing.is_empty() { best.is_some() || !may_hide_answer } else { unknown <= 1 || has_order }
}

/// Without a heading, `cells` are unknown or notes, and a number after the case is its answer.
pub(super) fn read<'a>(mut cells: Cells<'a>, has_heading: bool, reading: &mut Reading<'a>) {
    let (line, lexer) = (cells.first().map_or(1, |cell| cell.1.line), &reading.lexer);
    if has_heading && !settle(&mut cells, lexer) {
        return reading.fail(Problem::UnknownColumns.on(line), &[]);
    }
    cells.retain(|cell| cell.0 != Name::Note);
    if reading.is_satisfied() || !cells.iter().any(|cell| has_data(cell.1.text, lexer)) {
        return;
    }
    // With a cell that has no name among them, the order can only be the judge's.
    let is_named = cells.iter().all(|cell| cell.0 != Name::Unknown);
    let (mut data, mut answers) = (Vec::new(), Vec::new());
    let place = |name| lexer.format.place_of_name(name).filter(|_| is_named).unwrap_or(0);
    for wanted in 0..=lexer.format.names.len() {
        for &(name, cell) in cells.iter().filter(|cell| place(cell.0) == wanted) {
            push_cell(name, cell, lexer, if name.rank().is_some() { &mut answers } else { &mut data });
        }
    }
    let is_one_cell = cells.iter().filter(|cell| cell.0.rank().is_none()).count() == 1;
    reading.block_start = reading.rows.len();
    if is_one_cell && answers.is_empty() && data.first().is_some_and(|first| first.field.is_none()) {
        reading.read_cases(&data, false);
    } else if data.is_empty() {
        reading.fail(Problem::StrayAnswer.on(line), &answers);
    } else if let Err(error) = read_case(&data, &answers, is_named, reading) {
        reading.fail(error.or_on(line), &[data, answers].concat());
    }
}

fn read_case<'a>(
    data: &[Token<'a>],
    answers: &[Token<'a>],
    is_named: bool,
    reading: &mut Reading<'a>,
) -> Result<()> {
    let (puzzle, taken) = reading.read_case(data)?;
    let answers = match (&data[taken..], answers) {
        ([], answers) => answers,
        (rest @ [first, ..], []) if !is_named && first.gap > Gap::Space && first.field.is_none() => rest,
        ([extra, ..], _) => return Err(extra.leftover()),
    };
    let answer = Stated::at_start(answers);
    if let Some(extra) = answers.get(answer.as_ref().map_or(0, |answer| answer.tokens)) {
        return Err(if answer.is_some() { extra.leftover() } else { extra.unreadable() });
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
        let mut clauses = clauses(&pieces);
        clauses.retain(|clause| !clause.is_remark);
        // An unknown cell with words is a note after the data. Before it, only a row's name is: `예제 1`.
        let is_name =
            |it: &Clause| it.has(Piece::Phrase) || (it.name() != Name::Unknown && it.numbers() == 1);
        let is_note = |it: &Clause| !it.head.is_empty() && (start > 0 || it.body.is_empty() || is_name(it));
        if name == Name::Unknown && clauses.iter().any(|clause| !clause.is_code() && is_note(clause)) {
            continue;
        }
        for clause in &clauses {
            let is_named = !has_data || clause.is_code() || clause.is_announced();
            if let Some(word) = clause.free_words().next().filter(|_| !is_named || clause.has(Piece::Phrase))
            {
                tokens.push(Token::new(word, line, Piece::Unreadable));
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
        tokens.push(Token::new(if text == "-" { text } else { &text[..0] }, cell.line, Piece::Nothing));
    }
    for (at, token) in tokens[start..].iter_mut().enumerate() {
        token.field = Some(field);
        // Keys are one list, however many lines and cells they take.
        if field == Field::Key && (at > 0 || !is_first_of_its_name) {
            token.gap = Gap::Space;
        }
    }
}
