//! One kind of line end, one kind of space, and ASCII digits and marks.

pub(crate) fn normalise(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n' | b'\t')) {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        push_plain(&mut plain, c, &text[at..]);
    }
    plain
}

/// `rest` starts with `c`.
pub(crate) fn push_plain(plain: &mut String, c: char, rest: &str) {
    match c {
        '\r' if rest.starts_with("\r\n") => {}
        '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
        // A tab may separate the cells of a table.
        '\n' | '\t' => plain.push(c),
        // Marks without width: soft hyphen, joiners, direction marks, BOM, and DOS's end of file.
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => {}
        '\u{feff}' | '\u{fe0f}' | '\x1a' => {}
        '\u{ff01}'..='\u{ff5e}' => plain.push(char::from((u32::from(c) - 0xfee0) as u8)),
        '−' | '–' | '—' | '─' => plain.push('-'),
        '→' | '⇒' | '➡' | '⟶' => plain.push_str("->"),
        // Programmers prints `입력값 〉 …`.
        '\u{3009}' | '\u{232a}' => plain.push(':'),
        _ if c.is_whitespace() => plain.push(' '),
        _ => plain.push(c),
    }
}

/// One number as it is typed into a field: trimmed, and without commas that group thousands.
pub(crate) fn typed_number(text: &str) -> String {
    let text = normalise(text);
    let text = text.trim();
    let groups = !text.starts_with(',') && text.split(',').skip(1).all(|group| group.len() == 3);
    text.chars().filter(|&c| !(groups && c == ',')).collect()
}
