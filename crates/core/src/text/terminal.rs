//! Lines copied from a terminal: a prompt, and a command that runs the writer's program.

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

/// The file that this line prints, as `cat in.txt` does.
pub(super) fn printed_file(line: &str) -> Option<&str> {
    let (command, file) = line.rsplit_once(' ')?;
    (command.ends_with("cat") || command.ends_with("type")).then_some(file)
}

/// Whether the line only runs a program on `file`, so that its output stands under it.
pub(super) fn runs_on(line: &str, file: &str) -> bool {
    let Some(command) = line.strip_suffix(file).and_then(|it| it.strip_suffix(" < ")) else { return false };
    let prompt = command.trim_end_matches(|c| c != '➜' && !PROMPT_ENDS.contains(&c));
    is_prompt(prompt) && runs_program(line)
}

/// Digits in a prompt belong to a name, as in `bash-3.2$` or `me@pc2`. Any others may be data.
fn is_prompt(text: &str) -> bool {
    let is_name = |word: &str| {
        word.contains(|c: char| c.is_ascii_alphabetic())
            && (word.contains('@') || word.ends_with(PROMPT_ENDS))
    };
    (text.starts_with('➜') || text.trim_end().ends_with(PROMPT_ENDS))
        && text.split(' ').all(|word| is_name(word) || !word.contains(|c: char| c.is_ascii_digit()))
}
