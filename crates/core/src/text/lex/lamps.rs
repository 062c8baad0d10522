//! Lights Out: `#` is off and `O` is on, though elsewhere they are a comment and a letter.

use super::Piece;

/// The pieces of a line of nothing but lamps. One that is all off needs a neighbour.
pub fn line<'a>(line: &'a str, following: &str, follows_lamps: bool) -> Option<Vec<(Piece, &'a str)>> {
    let is_row =
        |line: &str| line.starts_with(['#', 'O']) && line.bytes().all(|byte| b"#O/ \t,".contains(&byte));
    let next = || following.trim_start().lines().next().unwrap_or("").trim();
    let is_like_next = || is_row(next()) && next().len() == line.len();
    if !is_row(line) || !(line.contains('O') || follows_lamps || is_like_next()) {
        return None;
    }
    let mut pieces = Vec::new();
    for row in line.split_inclusive('/') {
        let lamps = row.split([' ', '\t', ',', '/']).filter(|lamps| !lamps.is_empty());
        pieces.extend(lamps.map(|lamps| (Piece::Lamps, lamps)));
        pieces.extend(row.ends_with('/').then(|| (Piece::Slash, &row[row.len() - 1..])));
    }
    Some(pieces)
}

/// The length of a row of Lights Out, such as `O##O`, or of what was meant as one.
pub(super) fn row_length(before: &str, rest: &str) -> usize {
    if before.ends_with(|c: char| c == '#' || c.is_ascii_alphanumeric()) {
        return 0;
    }
    let row = &rest[..rest.bytes().take_while(|&byte| byte == b'#' || byte.is_ascii_alphanumeric()).count()];
    let others = row.bytes().filter(|byte| !b"#O".contains(byte)).count();
    if row.contains('#') && row.contains('O') && 2 * others < row.len() { row.len() } else { 0 }
}
