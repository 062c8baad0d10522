//! The remote as text: N, M and the broken keys.

use super::backend::start_of;
use super::{Key, Remote};
use crate::error::{Field, Problem, Result, excerpt};
use crate::number::{natural, size};
use crate::puzzle::{Puzzle, Variant};
use crate::text::{Cursor, Format, Gap, Piece, split_at_gap};

pub(super) const FORMAT: Format = Format {
    is_grid: false,
    sample: "5457 3 6 7 8",
    names: &[
        (Field::Target, "n target 목표"),
        (Field::KeyCount, "m count 개수 수"),
        (Field::Key, "broken keys key buttons 고장 고장난 버튼"),
        (Field::Start, "start 시작"),
    ],
    read,
};

fn read(cursor: &mut Cursor, variant: &Variant) -> Result<Puzzle> {
    let target = natural(&cursor.number(Field::Target)?, Field::Target)?;
    let count = key_count(cursor)?;
    if count > Key::COUNT {
        return Err(Problem::TooManyKeys.into());
    }
    let mut broken = Vec::new();
    for _ in 0..count {
        let text = cursor.token(Field::Key)?.text;
        let key = text.parse()?;
        if broken.contains(&key) {
            return Err(Problem::RepeatedKey { text: excerpt(text) }.into());
        }
        broken.push(key);
    }
    if is_empty_list(cursor) || cursor.named(Field::Key).is_some_and(|keys| keys[0].kind == Piece::Nothing) {
        cursor.skip(1);
    }
    let start = cursor.named(Field::Start).map(|_| natural(&cursor.number(Field::Start)?, Field::Start));
    Remote::new(target, &broken, start.unwrap_or_else(|| Ok(start_of(variant)))?).map(Puzzle::Remote)
}

/// Keys that are named, or in brackets, need no M before them.
fn key_count(cursor: &mut Cursor) -> Result<usize> {
    let Some(keys) = cursor.named(Field::Key) else {
        let listed = if is_empty_list(cursor) { Some(0) } else { cursor.list(Key::COUNT) };
        let listed = listed.filter(|_| cursor.rest()[0].field.is_none() && !is_count_of_line(cursor));
        return listed.map_or_else(|| size(&cursor.number(Field::KeyCount)?, Field::KeyCount), Ok);
    };
    // In `고장: 3` above `6 7 8`, the name is M's.
    let below = split_at_gap(&cursor.rest()[keys.len()..], Gap::Line).0;
    let is_unnamed = below.first().is_some_and(|first| first.field.is_none());
    if keys.len() == 1 && is_unnamed && size(keys[0].text, Field::KeyCount) == Ok(below.len()) {
        cursor.skip(1);
        return Ok(below.len());
    }
    Ok(keys.iter().filter(|key| key.kind != Piece::Nothing).count())
}

/// In `5457 [3] 6 7 8`, the brackets hold no key. One number after them could be an answer.
fn is_count_of_line(cursor: &Cursor) -> bool {
    let line = split_at_gap(cursor.rest(), Gap::Line).0;
    cursor.list(1).is_some() && line.len() > 2 && size(line[0].text, Field::KeyCount) == Ok(line.len() - 1)
}

fn is_empty_list(cursor: &Cursor) -> bool {
    cursor.rest().first().is_some_and(|next| next.text == "[]")
}
