//! JSON: an object, a list of objects, or one object after another. Each object is a row of a table.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::markup::is_fence;
use super::reader::Reader;
use super::record::Columns;
use crate::error::Problem;
use crate::puzzle::Kind;

/// The text without any code fence, if it starts like an object or a list of objects.
pub(super) fn start_of(text: &str) -> Option<&str> {
    let text = text.trim_ascii();
    let text = text.split_once('\n').filter(|(first, _)| is_fence(first)).map_or(text, |(_, rest)| rest);
    let text = text.rsplit_once('\n').filter(|(_, last)| is_fence(last)).map_or(text, |(rest, _)| rest);
    let object = text.trim_ascii_start().trim_start_matches('[').trim_ascii_start().strip_prefix('{')?;
    object.trim_ascii_start().starts_with('"').then_some(text)
}

pub(super) fn read<'a>(json: &'a str, reader: &mut Reader<'a, '_>) {
    reader.example = match reader.kind {
        Kind::Elevator => r#"{"n": 48, "k": 2, "p": 5, "x": 35, "answer": 30}"#,
        Kind::Remote => r#"{"target": 5457, "broken": [6, 7, 8], "answer": 6}"#,
        Kind::Digits => r#"{"target": 333, "answer": 329}"#,
        Kind::Clocks => r#"{"board": [[0, 3], [3, 3]], "answer": 1}"#,
    };
    reader.lexer.is_csv = false;
    let (text, mut counted, mut line) = (reader.text, 0, 1);
    let mut line_at = |offset: usize| {
        line += text[std::mem::replace(&mut counted, offset)..offset].matches('\n').count() as u32;
        line
    };
    let (lines_above, mut index) = (line_at(reader.offset(json)) - 1, 0);
    for value in serde_json::Deserializer::from_str(json).into_iter::<&RawValue>() {
        let value = match value {
            Ok(value) => value,
            Err(error) => return reader.refuse(Problem::NotJson.on(lines_above + error.line() as u32), &[]),
        };
        let is_list = value.get().starts_with('[');
        for object in
            if is_list { serde_json::from_str(value.get()).unwrap_or_default() } else { vec![value] }
        {
            if reader.is_done {
                return;
            }
            let line = line_at(reader.offset(object.get()));
            let case = serde_json::from_str(object.get()).map_err(|_| Problem::NotJson.into()).and_then(
                |Members(keys, values)| {
                    let columns = Columns::new(reader.kind, keys);
                    columns.check(reader.kind)?;
                    columns.read_row(&values, index, line, reader)
                },
            );
            match case {
                Ok(case) => reader.accept(case),
                Err(error) => reader.refuse(error.or_on(line), &reader.lexer.split(object.get(), line)),
            }
            index += 1;
        }
    }
}

/// An object's keys and values in order, repeats included. A value stays text, so no number is rounded.
struct Members<'a>(Vec<String>, Vec<&'a str>);

impl<'a> Deserialize<'a> for Members<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new(), Vec::new()))
    }
}

impl<'a> Visitor<'a> for Members<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = map.next_entry::<String, &RawValue>()? {
            self.0.push(key);
            self.1.push(value.get());
        }
        Ok(self)
    }
}
