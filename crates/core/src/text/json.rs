//! JSON, and the objects of JavaScript and Python: each object is one case, read by its keys.
//!
//! A JSON library would lose where each number stands, and round the long ones.

use super::lex::is_letter;
use super::record::{self, Cells};
use super::{Lexer, Name, Passage, Rank, Reading};
use crate::error::{Problem, Result};

const MAX_DEPTH: usize = 16;
/// What an outer object sets is read again for each case in it, so it must be short.
const MAX_SHARED_BYTES: usize = 100;

/// Whether the first line of `text` opens an object with names, or a list of them.
pub(super) fn starts(text: &str) -> bool {
    let assigned =
        text.bytes().take(40).take_while(|byte| !b"\n{[".contains(byte)).position(|byte| byte == b'=');
    let value = text[assigned.map_or(0, |at| at + 1)..].trim_start_matches([' ', '\t', ',']);
    let object = value.strip_prefix('[').map_or(value, str::trim_start);
    object.strip_prefix('{').and_then(|inside| key(inside.trim_start())).is_some()
}

/// The key that `text` starts with, and the length up to its value.
fn key(text: &str) -> Option<(&str, usize)> {
    let name = text.strip_prefix(['"', '\'']).unwrap_or(text);
    let name = Some(name).filter(|name| name.starts_with(is_letter))?;
    let is_in_name = |c: char| is_letter(c) || c.is_ascii_digit() || "_ -()".contains(c);
    let (name, after) = name.split_at(name.char_indices().take(60).find(|&(_, c)| !is_in_name(c))?.0);
    let value = after.strip_prefix(['"', '\'']).unwrap_or(after).trim_start().strip_prefix(':')?;
    Some((name, text.len() - value.trim_start().len()))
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
            b'[' if depth >= MAX_DEPTH => return None,
            b'[' => depth += 1,
            b']' if depth > 0 => depth -= 1,
            b',' if text[at + 1..].trim_start_matches(' ').starts_with(|c: char| c.is_ascii_digit()) => {}
            b',' | b'}' | b']' if depth == 0 => return Some(at),
            _ => {}
        }
    }
    Some(text.len())
}

/// Reads to the bracket that closes the first, and returns that length.
pub(super) fn read<'a>(passage: Passage<'a>, reading: &mut Reading<'a>) -> usize {
    let rest = passage.after(passage.text.find(['[', '{']).unwrap_or(0));
    let mut parser = Parser { rest, lexer: &reading.lexer };
    let cases = parser.cases(0);
    let length = passage.text.len() - if cases.is_ok() { parser.rest.text.len() } else { 0 };
    match cases {
        Ok(cases) => cases.into_iter().for_each(|cells| record::read(cells, true, reading)),
        Err(error) => reading.fail(error, &[]),
    }
    length
}

struct Parser<'l, 'a> {
    rest: Passage<'a>,
    lexer: &'l Lexer<'l>,
}

impl<'a> Parser<'_, 'a> {
    /// The cases in the object or list that comes next.
    fn cases(&mut self, depth: usize) -> Result<Vec<Cells<'a>>> {
        let (line, is_list) = (self.rest.line, self.rest.text.starts_with('['));
        let (mut own, mut inner) = (Cells::new(), Vec::new());
        // The key of the object or list that comes next.
        let mut name = Name::Unknown;
        self.skip(1);
        loop {
            let next = self.rest.text.chars().next().ok_or(Problem::Unclosed.on(line))?;
            if matches!(next, '}' | ']') {
                self.skip(1);
                return if is_list { Ok(inner) } else { self.combine(own, inner) };
            } else if matches!(next, '{' | '[') && depth < MAX_DEPTH {
                let mut cases = self.cases(depth + 1)?;
                let is_value = !is_list && next == '{' && cases.len() == 1;
                if is_value && (matches!(name, Name::Input | Name::Answer(_)) || !self.has_data(&cases[0])) {
                    own.extend(part_of_case(name, cases.swap_remove(0)));
                } else {
                    inner.append(&mut cases);
                }
            } else if let Some((key, length)) = key(self.rest.text) {
                name = record::name(key, self.lexer);
                self.skip(length);
                own.extend(plain_value(self.rest.text).map(|length| (name, self.skip(length))));
            } else if self.rest.text.starts_with("//") || next == '#' {
                self.skip(self.rest.split_line().0.len());
            } else if next.is_ascii_digit() || matches!(next, '{' | '[') {
                return Err(Problem::UnknownColumns.on(self.rest.line));
            } else {
                self.skip(next.len_utf8());
            }
        }
    }

    fn skip(&mut self, length: usize) -> Passage<'a> {
        let skipped = self.rest.until(length);
        self.rest = self.rest.after(length);
        skipped
    }

    fn has_data(&self, cells: &Cells) -> bool {
        let is_needed = |name| self.lexer.format.needed().any(|field| name == Name::Field(field));
        cells.iter().any(|&(name, _)| name == Name::Input || is_needed(name))
    }

    /// An object is a case, or else holds cases, which share the fields that it sets.
    fn combine(&self, mut own: Cells<'a>, mut inner: Vec<Cells<'a>>) -> Result<Vec<Cells<'a>>> {
        if inner.is_empty() || (self.has_data(&own) && !inner.iter().any(|cells| self.has_data(cells))) {
            return Ok(vec![own]);
        }
        // Beside a list, `count` is its length.
        own.retain(|(name, _)| matches!(name, Name::Field(_) | Name::Input | Name::Answer(Rank::Right)));
        let size: usize = own.iter().map(|(_, cell)| cell.text.len() + 10).sum();
        if inner.len() > 1
            && (size > MAX_SHARED_BYTES || own.iter().any(|(name, _)| !matches!(name, Name::Field(_))))
        {
            return Err(Problem::UnknownColumns.on(own[0].1.line));
        }
        inner.retain(|cells| !cells.is_empty());
        inner.iter_mut().for_each(|cells| cells.extend(&own));
        Ok(inner)
    }
}

/// The cells of an object such as `"input": {…}`. Under `"actual"`, even an `"answer"` is the wrong one.
fn part_of_case(key: Name, mut cells: Cells) -> Cells {
    if let Name::Answer(_) = key {
        let is_only = cells.len() == 1;
        cells.retain(|(name, _)| is_only || matches!(name, Name::Answer(_)));
        cells.iter_mut().for_each(|cell| cell.0 = key);
    }
    cells
}
