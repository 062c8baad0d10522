//! Lines copied from a terminal: a prompt, and a command that runs the writer's program.

use super::lex::is_letter;

const PROMPT_ENDS: [char; 5] = ['$', '%', '>', '#', '❯'];

/// The line without its prompt, if the command itself holds the input.
pub(super) fn without_prompt(line: &str) -> &str {
    let start = line.find("echo ").or_else(|| line.find("printf "));
    let start = start.or_else(|| line.split_once(" <<< ")?.0.rfind("./"));
    start.filter(|&at| is_prompt(&line[..at])).map_or(line, |at| &line[at..])
}

/// Whether a program's output may stand under this line.
pub(super) fn runs_program(line: &str) -> bool {
    let is_program = |word: &str| {
        word.contains("./") || word == "Main" || [".py", ".js"].iter().any(|end| word.ends_with(end))
    };
    // At the start of a line, `#` is a heading's mark or a comment's.
    let has_prompt = line.starts_with('➜') || line.trim_start_matches('#').contains(PROMPT_ENDS);
    let is_command = [">>>", "$ ", "echo ", ".exe"].iter().any(|sign| line.contains(sign));
    (is_command || (has_prompt && line.split(' ').any(is_program))) && !line.contains("cat ")
}

/// Whether it runs a program on a file, so that only output stands under it.
pub(super) fn runs_on_file(line: &str) -> bool {
    line.ends_with(".txt") && line.contains(" < ") && runs_program(line)
}

/// A prompt may hold digits, as `bash-3.2$` does, but no number of its own.
fn is_prompt(text: &str) -> bool {
    let is_number = |word: &str| word.contains(|c: char| c.is_ascii_digit()) && !word.contains(is_letter);
    (text.starts_with('➜') || text.trim_end().ends_with(PROMPT_ENDS))
        && !text.split([' ', '=']).any(is_number)
}
