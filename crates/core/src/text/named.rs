//! Values by name, in any order: `N=73, P=4, K=2, X=26`, or `N, P, K, X = 73, 4, 2, 26`.

use super::clause::name_of;
use super::lex::touches;
use super::{Clause, Doubt, Format, Gap, Meaning, Name, Piece, Pieces, Rank, Token};
use crate::error::Field;

/// Sorts each run of named values into the judge's order. A name that comes again starts the next case.
pub(super) fn in_judge_order(tokens: &mut Vec<Token>, format: &Format) {
    let Some(name) = tokens.iter().find_map(|token| token.field) else { return };
    let mut sorted = Vec::with_capacity(tokens.len());
    let mut rest = &tokens[..];
    while let [first, others @ ..] = rest {
        let mut values: Vec<&[Token]> = Vec::new();
        while starts_value(rest, &values) {
            let (value, after) = split_value(rest);
            values.push(value);
            rest = after;
        }
        if values.is_empty() {
            sorted.push(*first);
            rest = others;
        }
        let mut gap = first.gap;
        for &(field, _) in format.names {
            for &value in values.iter().filter(|value| value[0].field == Some(field)) {
                // A name may stand above its value.
                let value = if value.len() > 1 && value[0].text.is_empty() { &value[1..] } else { value };
                sorted.push(Token { gap, field: Some(field), ..value[0] });
                sorted.extend(&value[1..]);
                gap = Gap::Line;
            }
        }
    }
    // One name alone cannot order a case, so it is only a label: `x: 9 1 2 5`.
    let is_label = tokens[0].field.is_some() && name != Field::Positions && !format.needed().eq([name]);
    if is_label && tokens.iter().all(|token| token.field.is_none_or(|other| other == name)) {
        sorted.iter_mut().for_each(|token| token.field = None);
        // No case starts with a later field, so its name may as well be that of a note.
        if format.needed().count() > 1 && format.place_of(name) > Some(0) {
            sorted[0].doubt = Doubt::Word;
        }
    }
    *tokens = sorted;
}

/// Whether `tokens` go on with the case that has `values` so far. A line's names stay together.
fn starts_value(tokens: &[Token], values: &[&[Token]]) -> bool {
    let Some(first) = tokens.first().filter(|first| first.field.is_some()) else { return false };
    let is_new_line = values.last().is_some_and(|last| last[0].line != first.line);
    let line =
        tokens.iter().take_while(|token| token.line == first.line).take(if is_new_line { 20 } else { 1 });
    line.filter_map(|token| token.field).all(|field| values.iter().all(|value| value[0].field != Some(field)))
}

/// A value ends with its line, but a board goes on to the next name.
fn split_value<'t, 'a>(tokens: &'t [Token<'a>]) -> (&'t [Token<'a>], &'t [Token<'a>]) {
    let first = tokens[0];
    let is_above = first.text.is_empty() && tokens.get(1).is_some_and(|next| next.gap == Gap::Line);
    let belongs = |&(at, token): &(usize, &Token)| {
        token.field.is_none()
            && (token.gap == Gap::Space || first.field == Some(Field::Dial) || (is_above && at == 0))
    };
    tokens.split_at(1 + tokens[1..].iter().enumerate().take_while(belongs).count())
}

/// In `answer=4, N=9, …` the answer is that of the case after it.
pub(super) fn put_answer_last(clauses: &mut [Clause]) {
    let is_field = |clause: &Clause| clause.is_announced() && !clause.is_remark && clause.name().is_field();
    if clauses.len() > 1 && clauses[0].name().rank().is_some() && clauses[1..].iter().all(is_field) {
        (1..clauses.len()).for_each(|at| clauses.swap(at - 1, at));
    }
}

/// The names in a row of them, such as `N, K, P, X` or `board result`.
pub(super) fn names_in(words: &Pieces) -> Vec<Name> {
    let mut names: Vec<Name> = Vec::new();
    let qualifies = |piece| matches!(piece, Piece::Word(Meaning::Mine | Meaning::Actual));
    for word in words.chunk_by(|left, right| touches(left.1, right.1) || qualifies(left.0)) {
        let last = names.len().wrapping_sub(1);
        match (names.get(last), name_of(word)) {
            (_, Name::Example | Name::Unknown) => {}
            (Some(Name::Answer(Rank::Right)), Name::Answer(Rank::Output)) => {}
            (Some(&before), name) if before == name => {}
            (Some(Name::Input), name @ Name::Field(_)) => names[last] = name,
            (_, name) => names.push(name),
        }
    }
    let has_data = names.iter().any(|name| matches!(name, Name::Field(_) | Name::Input));
    let is_one_phrase = names == [Name::Field(Field::Key), Name::Field(Field::KeyCount)];
    if has_data && !is_one_phrase && names.len() <= 12 { names } else { Vec::new() }
}

/// The names of the columns below, if this line is a row of names or the parameters of a test.
pub(super) fn heading(line: &Clause, format: &Format) -> Option<Vec<Name>> {
    let (names, others) = (names_in(line.head), line.free_words().count());
    let is_test =
        line.head.iter().any(|word| word.1 == "parametrize") || (others == 0 && line.has(Piece::Code));
    let last = name_of(&[*line.head.iter().rfind(|(piece, _)| matches!(piece, Piece::Word(_)))?]);
    // A test's parameters before its answer hold the case, whatever they are called.
    if is_test && last.rank().is_some() && !format.needed().all(|it| names.contains(&Name::Field(it))) {
        return Some(vec![Name::Example, last]).filter(|_| names.len() > 1 || others > 0);
    }
    // One unknown name among all the other fields is that of the field that is left.
    let mut missing = format.needed().filter(|&field| !names.contains(&Name::Field(field)));
    if let (1, 2.., Some(field), None) = (others, names.len(), missing.next(), missing.next()) {
        let at = line.head.iter().position(|word| word.0.is_free() && word.1.is_ascii())?;
        let (before, after) = names.split_at_checked(at)?;
        return Some([before, &[Name::Field(field)], after].concat());
    }
    (names.len() > 1 && (is_test || others == 0 || (others == 1 && names.len() > 3))).then_some(names)
}

pub(super) fn is_in_order(names: &[Name], format: &Format) -> bool {
    names.iter().filter_map(|&name| format.place_of_name(name)).is_sorted()
}

/// Each name with its value, if there are as many of both. Keys, or a whole example, take any that are over.
pub(super) fn zip<'p, 'a>(names: &[Name], body: &'p Pieces<'a>) -> Option<Vec<(Name, &'p Pieces<'a>)>> {
    let [_, _, ..] = names else { return None };
    let wide = names.iter().position(|&name| name == Name::Example || name == Name::Field(Field::Key));
    let fits = |count: usize| count == names.len() || (wide.is_some() && count > names.len());
    let values = [true, false].into_iter().map(|groups| items(body, groups)).find(|it| fits(it.len()))?;
    let (mut lengths, mut rest) = (values.iter().map(|value| value.len()), body);
    let value = |(at, &name): (usize, &Name)| {
        let count = 1 + if Some(at) == wide { values.len() - names.len() } else { 0 };
        let (value, after) = rest.split_at(lengths.by_ref().take(count).sum());
        rest = after;
        (name, value)
    };
    Some(names.iter().enumerate().map(value).collect())
}

/// Cuts `body` before each number or bracketed list.
fn items<'p, 'a>(body: &'p Pieces<'a>, commas_group: bool) -> Vec<&'p Pieces<'a>> {
    let (mut items, mut start, mut depth, mut has_value) = (Vec::new(), 0, 0, false);
    for (at, &(piece, _)) in body.iter().enumerate() {
        let after_slash = at > 0 && body[at - 1].0 == Piece::Slash;
        let joins = after_slash || (commas_group && piece == Piece::Group);
        let starts = piece.is_value() || piece == Piece::Open;
        if starts && depth == 0 && !joins && std::mem::replace(&mut has_value, true) {
            items.push(&body[std::mem::replace(&mut start, at)..at]);
        }
        depth += i32::from(piece == Piece::Open) - i32::from(piece == Piece::Close);
    }
    items.extend(has_value.then(|| &body[start..]));
    items
}
