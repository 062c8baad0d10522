//! Writes known cases in every layout that `layouts.txt` describes.

/// A case: its lines as the judge has them, its named fields, and its answer.
type Sample = (&'static str, &'static [&'static str], &'static str);

/// Each puzzle, the names of its fields, and two cases.
const PUZZLES: [(&str, &[&str], [Sample; 2]); 4] = [
    (
        "elevator",
        &["N", "K", "P", "X"],
        [("48 2 5 35", &["48", "2", "5", "35"], "30"), ("9 1 2 5", &["9", "1", "2", "5"], "4")],
    ),
    (
        "remote",
        &["N", "M", "broken"],
        [("5457\n3\n6 7 8", &["5457", "3", "6 7 8"], "6"), ("101\n0", &["101", "0", ""], "1")],
    ),
    ("digits", &["N"], [("333", &["333"], "329"), ("11", &["11"], "10")]),
    (
        "clocks",
        &["clockHands"],
        [("0 1 0\n1 1 1\n0 1 0", &["010/111/010"], "3"), ("0 3\n3 3", &["03/33"], "1")],
    ),
];

pub struct Layout {
    pub puzzle: &'static str,
    pub text: String,
    /// Its cases, as `input = answer | …`.
    pub meant: String,
}

pub struct Family<'a> {
    pub pattern: &'a str,
    /// How many of its layouts are refused.
    pub refused: usize,
    pub layouts: Vec<Layout>,
}

pub fn families(description: &str) -> Vec<Family<'_>> {
    let (mut choices, mut families) = (Vec::new(), Vec::new());
    for (name, rest) in description.lines().filter_map(|line| line.split_once(" ≔ ")) {
        match name.trim().parse() {
            Ok(refused) => families.push(Family { pattern: rest, refused, layouts: layouts(rest, &choices) }),
            Err(_) => choices.extend(rest.split('¦').map(|choice| (name, choice))),
        }
    }
    families
}

fn layouts(pattern: &str, choices: &[(&str, &str)]) -> Vec<Layout> {
    let mut layouts = Vec::new();
    for (puzzle, names, samples) in PUZZLES {
        let cells: Vec<_> = (0..names.len()).map(|at| format!("‹{at}›")).collect();
        let pattern = pattern.replace("‹names›", &names.join("‹|›")).replace("‹cells›", &cells.join("‹|›"));
        for pattern in cross(pattern, choices) {
            layouts.extend([&samples[..1], &samples].map(|samples| write(puzzle, &pattern, samples)));
        }
    }
    layouts
}

/// Every way to choose. A name that comes twice gets the same choice.
fn cross(pattern: String, choices: &[(&str, &str)]) -> Vec<String> {
    let Some(&(name, _)) = choices.iter().find(|(name, _)| pattern.contains(name)) else {
        return vec![pattern];
    };
    let chosen = choices.iter().filter(|(other, _)| *other == name);
    chosen.flat_map(|(_, choice)| cross(pattern.replace(name, choice), choices)).collect()
}

fn write(puzzle: &'static str, pattern: &str, samples: &[Sample]) -> Layout {
    let (start, rest) = pattern.split_once('⟦').unwrap_or(("", pattern));
    let (item, end) = rest.split_once('⟧').unwrap_or((rest, ""));
    let (mut items, mut meant) = (Vec::new(), Vec::new());
    for (at, &(lines, fields, answer)) in samples.iter().enumerate() {
        let (line, listed) = match puzzle {
            "clocks" => {
                (fields[0].to_owned(), format!("[[{}]]", lines.replace(' ', ", ").replace('\n', "], [")))
            }
            _ => (lines.replace('\n', " "), lines.replace([' ', '\n'], ", ")),
        };
        let mut text = item
            .replace("‹lines›", lines)
            .replace("‹line›", &line)
            .replace("‹listed›", &listed)
            .replace("‹escaped›", &lines.replace('\n', "\\n"))
            .replace("‹broken›", &lines.replace('\n', "<br>"))
            .replace("‹answer›", answer)
            .replace('§', &(at + 1).to_string());
        for (at, field) in fields.iter().enumerate() {
            text = text.replace(&format!("‹{at}›"), field);
        }
        items.push(text);
        meant.push(if item.contains("‹answer›") { format!("{line} = {answer}") } else { line });
    }
    let text = [start, &items.join("\n"), end].concat().replace('⏎', "\n").replace('⇥', "\t");
    Layout { puzzle, text: text.replace('∅', ""), meant: meant.join(" | ") }
}
