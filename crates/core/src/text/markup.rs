//! Strips what only wraps a line: fences, rules, comment marks, bullets, list numbers and declarations.

use super::tokens::{has_digit, is_lamps};
use crate::puzzle::Kind;

const OPENERS: [&str; 10] = ["<!--", "//", "/*", "*/", "--", "#", ">", "*", "•", "·"];
const CLOSERS: [&str; 2] = ["*/", "-->"];

pub(super) struct Stripped<'a> {
    pub content: &'a str,
    /// The first character of what was taken from its start, with `1` for any list number.
    pub mark: Option<char>,
    /// Whether a list number starts a new item here.
    pub starts_item: bool,
}

pub(super) struct Markup {
    kind: Kind,
    has_lamps: bool,
    last_number: Option<u32>,
    /// `- 5` could be two keys of the remote, so its first line with a digit decides.
    dash_is_bullet: Option<bool>,
}

pub(super) fn is_fence(line: &str) -> bool {
    let line = line.trim();
    let language = line.trim_start_matches(['`', '~']);
    let is_name = language.starts_with(|c: char| c.is_ascii_alphabetic()) && !language.contains([' ', '`']);
    line.len() - language.len() >= 3 && (language.is_empty() || is_name)
}

/// The line under the heading of a Markdown table.
pub(super) fn is_table_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.bytes().all(|byte| b"|-: \t".contains(&byte))
}

impl Markup {
    pub fn new(kind: Kind, has_lamps: bool) -> Self {
        Self { kind, has_lamps, last_number: None, dash_is_bullet: (kind != Kind::Remote).then_some(true) }
    }

    pub fn strip<'a>(&mut self, line: &'a str) -> Stripped<'a> {
        let line = line.trim_ascii();
        let is_rule = line.len() >= 3 && line.bytes().all(|byte| b"-=_*~".contains(&byte));
        let mut content = if is_rule || is_fence(line) { "" } else { line };
        if let Some(rule) =
            ["---", "==="].into_iter().find(|rule| content.starts_with(rule) && content.ends_with(rule))
        {
            content = content.trim_matches(|c| c == ' ' || rule.contains(c));
        }
        if !(self.has_lamps && is_lamps(content)) {
            content = CLOSERS.iter().find_map(|mark| content.strip_suffix(mark)).unwrap_or(content);
            while let Some(rest) = self.after_opener(content) {
                content = rest.trim_ascii_start();
            }
        }
        let mark = line
            .chars()
            .next()
            .filter(|&first| !content.starts_with(first) && first != '/' || line.starts_with("//"));
        let item = self.after_list_number(content);
        content = item.unwrap_or(content).trim_ascii();
        if self.kind == Kind::Clocks {
            content = without_code(content);
        }
        Stripped { content, mark: item.map_or(mark, |_| Some('1')), starts_item: item.is_some() }
    }

    fn after_opener<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let after_dash = text.strip_prefix("- ");
        if after_dash.is_none() && !text.starts_with("-->") {
            let opener = OPENERS.iter().find(|mark| text.starts_with(*mark));
            if let Some(opener) = opener {
                return Some(text[opener.len()..].trim_start_matches('/'));
            }
        }
        if self.dash_is_bullet.is_none() && has_digit(text) {
            self.dash_is_bullet = Some(after_dash.is_some());
        }
        let could_be_keys = |rest: &str| rest.bytes().all(|byte| b"0123456789+-, ".contains(&byte));
        after_dash.filter(|rest| self.dash_is_bullet == Some(true) || !could_be_keys(rest))
    }

    /// List numbers count on, which tells them from a number that ends a sentence.
    fn after_list_number<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let text = text.strip_prefix('(').unwrap_or(text);
        let (digits, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
        let rest =
            rest.strip_prefix(['.', ')']).filter(|rest| rest.is_empty() || rest.starts_with([' ', '\t']))?;
        let number: u32 = digits.parse().ok()?;
        let counts_on = self.last_number.map_or(number < 100 && !rest.is_empty(), |last| number == last + 1);
        (number == 1 || counts_on).then(|| {
            self.last_number = Some(number);
            rest
        })
    }
}

/// A grid without the declaration or call around it, as in `int hands[2][2] = {{0, 1}, {1, 0}};`.
fn without_code(line: &str) -> &str {
    let line = line.trim_end_matches(';');
    let line = Some(line.trim_end_matches(')')).filter(|it| it.ends_with([']', '}'])).unwrap_or(line);
    let opens_grid = |&(at, _): &(usize, &str)| {
        matches!(line[at + 1..].trim_ascii_start().as_bytes(), [] | [b'[' | b'{', ..])
    };
    let Some((start, _)) = line.match_indices(['[', '{']).find(opens_grid) else { return line };
    let code = &line[..start];
    // A digit may be part of a name or an array's size. Any other could be an answer, as in a test.
    let mut words = code.split(|c: char| !c.is_ascii_alphanumeric() && !"_[]".contains(c));
    let has_number = words.any(|word| word.starts_with(|c: char| c.is_ascii_digit()));
    let is_code = code.contains('(') || code.contains('=');
    let is_label = super::words::label(Kind::Clocks, code.trim_end_matches([' ', '='])).is_some();
    if is_code && !has_number && !is_label { &line[start..] } else { line }
}
