//! JSON, and the objects of JavaScript and Python: each object is one case, read by its keys.
//!
//! A JSON library would lose where each number stands, and round the long ones.

use super::clause::Name;
use super::lex::{Lexer, is_letter};
use super::reading::Reading;
use super::{Passage, record};
use crate::error::Problem;

/// Whether the first line of `text` opens an object with names, or a list of them.
pub(super) fn starts(text: &str) -> bool {
    let assigned =
        text.bytes().take(40).take_while(|byte| !b"\n{[".contains(byte)).position(|byte| byte == b'=');
    let value = text[assigned.map_or(0, |at| at + 1)..].trim_start_matches([' ', '\t']);
    let object = value.strip_prefix('[').map_or(value, str::trim_start);
    object.strip_prefix('{').and_then(|inside| key(inside.trim_start())).is_some()
}

/// The key that `text` starts with, and the length up to its value.
fn key(text: &str) -> Option<(&str, usize)> {
    let name = text.strip_prefix(['"', '\'']).unwrap_or(text);
    let is_in_name = |c: char| is_letter(c) || c.is_ascii_digit() || "_ -".contains(c);
    let length = name.char_indices().take(60).find(|&(_, c)| !is_in_name(c))?.0;
    let value = name[length..].trim_start_matches(['"', '\'', ' ']).strip_prefix(':')?;
    name.starts_with(is_letter).then(|| (&name[..length], text.len() - value.trim_start().len()))
}

/// The length of a string, a number, or a list of those. `None` if it holds an object or has no end.
fn plain_value(text: &str) -> Option<usize> {
    let (mut depth, mut quote, mut is_escaped) = (0, None, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            _ if std::mem::take(&mut is_escaped) => {}
            b'\\' => is_escaped = true,
            _ if quote.is_some() => quote = quote.filter(|&quote| quote != byte),
            b'"' | b'\'' | b'`' => quote = Some(byte),
            b'{' => return None,
            b'[' => depth += 1,
            b']' if depth > 0 => depth -= 1,
            b',' if text[at + 1..].starts_with(|c: char| c.is_ascii_digit()) => {}
            b',' | b'}' | b']' if depth == 0 => return Some(at),
            _ => {}
        }
    }
    Some(text.len())
}

/// Reads to the bracket that closes the first, and returns that length.
pub(super) fn read<'a>(passage: Passage<'a>, lexer: &Lexer, reading: &mut Reading<'a>) -> usize {
    let mut cells: Vec<(Name, Passage)> = Vec::new();
    // For each open bracket: whether it is an object that is no key's value, and so a case.
    let mut open: Vec<bool> = Vec::new();
    // The fields that an outer object sets for the cases in it, and whether the innermost holds cases.
    let (mut shared, mut is_outer) = (0, false);
    let (mut rest, mut after_key) = (passage, false);
    while let Some(c) = rest.text.chars().next().filter(|_| !reading.is_satisfied()) {
        let mut length = c.len_utf8();
        let is_value = std::mem::take(&mut after_key);
        match c {
            '{' if !is_value => {
                cells.retain(|(name, _)| matches!(name, Name::Field(_)));
                cells.truncate(reading.format.names.len());
                (shared, is_outer) = (cells.len(), false);
                open.push(true);
            }
            '{' | '[' => open.push(false),
            '}' | ']' => {
                if open.pop() == Some(true) && !std::mem::replace(&mut is_outer, true) {
                    read_object(&mut cells, lexer, reading);
                    cells.truncate(shared);
                }
                if open.is_empty() {
                    return passage.text.len() - rest.text.len() + 1;
                }
            }
            _ if open.is_empty() => {}
            _ => {
                if let Some((name, before)) = key(rest.text) {
                    let value = rest.after(before);
                    let plain = plain_value(value.text);
                    cells.extend(plain.map(|length| (record::name(name, lexer), value.until(length))));
                    (length, after_key) = (before + plain.unwrap_or(0), plain.is_none());
                } else if c.is_ascii_digit() {
                    length = plain_value(rest.text).unwrap_or(1);
                    reading.fail(Problem::UnknownColumns.on(rest.line), &[]);
                }
            }
        }
        rest = rest.after(length);
    }
    if !reading.is_satisfied() {
        reading.fail(Problem::Unclosed.on(passage.line), &[]);
    }
    passage.text.len()
}

fn read_object<'a>(cells: &mut [(Name, Passage<'a>)], lexer: &Lexer, reading: &mut Reading<'a>) {
    let mut names: Vec<_> = cells.iter().map(|&(name, _)| name).collect();
    record::settle(&mut names, reading.format);
    // An object's keys have no order to go by.
    if names.iter().filter(|&&name| name == Name::Unknown).count() > 1 {
        return reading.fail(Problem::UnknownColumns.on(cells[0].1.line), &[]);
    }
    cells.iter_mut().zip(names).for_each(|(cell, name)| cell.0 = name);
    record::read(cells, lexer, reading);
}
