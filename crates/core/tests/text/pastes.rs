//! Writes random cases as people do, and knows what was meant.

use digits_and_dials::Kind;
use fastrand::Rng;

/// The lines of the judge's text, each as its numbers, and the stated answer.
struct Written {
    kind: Kind,
    lines: Vec<Vec<String>>,
    answer: Option<String>,
}

fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.usize(..choices.len())]
}

/// Short numbers are as likely as long ones, for they are the ones that pass for an index or a count.
fn number(rng: &mut Rng, most_digits: u32) -> u64 {
    let digits = rng.u32(1..=most_digits);
    rng.u64(1..10_u64.pow(digits))
}

impl Written {
    fn random(kind: Kind, has_answer: bool, rng: &mut Rng) -> Self {
        let lines = match kind {
            Kind::Elevator => {
                let floors = number(rng, 4);
                let width = rng.u64(u64::from(floors.ilog10()) + 1..=6);
                vec![vec![floors, width, rng.u64(1..=42), rng.u64(1..=floors)]]
            }
            Kind::Remote => {
                let share = [0, 2, 6][rng.usize(..3)];
                let keys: Vec<_> = (0..10).filter(|_| rng.u8(..10) < share).collect();
                vec![vec![number(rng, 6) - 1], vec![keys.len() as u64], keys]
            }
            Kind::Digits => vec![vec![number(rng, 7)]],
            Kind::Clocks => {
                let side = rng.usize(2..=4);
                (0..side).map(|_| (0..side).map(|_| rng.u64(..4)).collect()).collect()
            }
        };
        let answer = number(rng, if kind == Kind::Clocks { 1 } else { 4 });
        let lines = lines.iter().filter(|line| !line.is_empty());
        let lines = lines.map(|line| line.iter().map(u64::to_string).collect()).collect();
        Self { kind, lines, answer: has_answer.then(|| answer.to_string()) }
    }

    fn joined(&self, between_numbers: &str, between_lines: &str) -> String {
        self.lines.iter().map(|line| line.join(between_numbers)).collect::<Vec<_>>().join(between_lines)
    }

    fn meant(&self) -> String {
        let input = if self.kind == Kind::Clocks { self.joined("", "/") } else { self.joined(" ", " ") };
        input + &self.answer.as_ref().map(|answer| format!(" = {answer}")).unwrap_or_default()
    }

    fn on_one_line(&self, rng: &mut Rng) -> String {
        match (self.kind, rng.bool()) {
            (Kind::Clocks, true) => self.joined("", "/"),
            (Kind::Clocks, false) => format!("[[{}]]", self.joined(", ", "], [")),
            (_, true) => self.joined(" ", " "),
            (_, false) => self.joined(", ", ", "),
        }
    }

    fn input(&self, rng: &mut Rng) -> String {
        match rng.u8(..4) {
            0 => self.on_one_line(rng),
            1 if self.kind == Kind::Clocks => self.joined("", pick(rng, &["\n", "\n\n"])),
            _ => self.joined(" ", "\n"),
        }
    }

    /// Each field, by a name that the puzzle knows.
    fn named(&self) -> Vec<(&'static str, String)> {
        let numbers = self.lines.concat();
        match self.kind {
            Kind::Elevator => ["N", "K", "P", "X"].into_iter().zip(numbers).collect(),
            Kind::Remote => {
                vec![("N", numbers[0].clone()), ("broken", format!("[{}]", numbers[2..].join(", ")))]
            }
            Kind::Digits => vec![("N", numbers[0].clone())],
            Kind::Clocks => vec![("clockHands", format!("[[{}]]", self.joined(",", "],[")))],
        }
    }
}

/// `I` is the input, `L` the same on one line, `A` the answer, `W` a wrong one, and `§` the case's number.
/// What follows `~` is left out where there is no answer.
const ITEMS: [&str; 30] = [
    "I~\n답:\nA",
    "I~\n답 A",
    "I~\n답: A",
    "I~\n정답 : A\n",
    "I~\n정답은 A입니다.",
    "I~\n-> A",
    "I~\nans = A",
    "I~\n출력: W\n정답: A",
    "I~\n정답: A\n내 출력: W",
    "I~\n답: A (W번 제출했습니다)",
    "I~\nexpected A but got W",
    "I~\n답: A\nW개까지 바꾸면 3층도 보입니다.",
    "I\n결과: 틀렸습니다~\n정답: A",
    "§.\nI~\n답: A",
    "§) L~ → A",
    "§. L~ => A",
    "#§\nI~\n답 A",
    "- L~ -> A",
    "L~ // A",
    "예제 입력 §\nI~\n예제 출력 §\nA",
    "예제 입력 § 복사\n\nI~\n\n예제 출력 § 복사\n\nA",
    "### input §\n```\nI\n```~\n### output §\n```\nA\n```",
    "입력\nI~\n출력\nA",
    "[입력]\nI~\n[정답]\nA",
    "input:\nI~\noutput:\nA",
    "Example §:\ninput: L~\noutput: A",
    "Case §: L~ -> A",
    "반례 §\nI~\nanswer: A",
    "입력 : L~\n답: A",
    "// input L~\n// output A",
];

fn list(cases: &[Written], rng: &mut Rng) -> String {
    let is_bare = cases[0].kind != Kind::Digits && rng.u8(..8) == 0;
    let item = if is_bare { "I~\nA\n" } else { pick(rng, &ITEMS) };
    let mut text = String::new();
    for (at, case) in cases.iter().enumerate() {
        let item = if case.answer.is_some() { item } else { item.split('~').next().unwrap() };
        for mark in item.chars() {
            text += &match mark {
                'I' => case.input(rng),
                'L' => case.on_one_line(rng),
                'A' => case.answer.clone().unwrap(),
                'W' => number(rng, 3).to_string(),
                '§' => (at + 1).to_string(),
                '~' => String::new(),
                other => other.to_string(),
            };
        }
        // Two bare grids with nothing between them are one.
        text += if case.kind == Kind::Clocks || rng.bool() { "\n\n" } else { "\n" };
    }
    text
}

/// Each case as cells: by field or as one input, perhaps with a row's number, a wrong answer and a note.
fn records(cases: &[Written], is_one_line: bool, rng: &mut Rng) -> Vec<Vec<(&'static str, String)>> {
    let (by_field, extras, order) = (rng.bool(), rng.u8(..), rng.fork());
    let answer = pick(rng, &["answer", "expected", "정답", "expected_output"]);
    let record = |(at, case): (usize, &Written)| {
        let input = if is_one_line { case.on_one_line(rng) } else { case.joined(" ", "\n") };
        let mut cells = if by_field { case.named() } else { vec![("input", input)] };
        cells.push((answer, case.answer.clone().unwrap_or_default()));
        cells.extend((extras & 1 == 1).then(|| ("id", (at + 1).to_string())));
        cells.extend((extras & 6 == 6).then(|| ("actual", number(rng, 3).to_string())));
        cells.extend((extras & 24 == 24).then(|| ("memo", "try 2, from 3 posts".into())));
        if extras & 32 == 32 {
            order.clone().shuffle(&mut cells);
        }
        cells
    };
    cases.iter().enumerate().map(record).collect()
}

fn table(cases: &[Written], rng: &mut Rng) -> String {
    let delimiter = pick(rng, &[",", "\t", ";", " | "]);
    let is_markdown = delimiter == " | ";
    let records = records(cases, is_markdown || rng.bool(), rng);
    let row = |cells: Vec<&str>| {
        let is_quoted = |cell: &str| !is_markdown && (cell.contains(delimiter) || cell.contains('\n'));
        let cell = |&cell: &&str| if is_quoted(cell) { format!("\"{cell}\"") } else { cell.into() };
        let row = cells.iter().map(cell).collect::<Vec<_>>().join(delimiter);
        if is_markdown { format!("| {row} |\n") } else { row + "\n" }
    };
    let mut text = row(records[0].iter().map(|cell| cell.0).collect());
    if is_markdown {
        text += &row(vec!["---"; records[0].len()]);
    }
    text + &records.iter().map(|cells| row(cells.iter().map(|cell| &*cell.1).collect())).collect::<String>()
}

fn pairs(cases: &[Written], rng: &mut Rng) -> String {
    let (is, between) = (pick(rng, &["=", " = ", ": "]), pick(rng, &[", ", " ", "\n"]));
    let line = |case: &Written| {
        let mut cells = case.named();
        rng.shuffle(&mut cells);
        cells.extend(case.answer.clone().map(|answer| ("answer", answer)));
        cells.iter().map(|(name, value)| format!("{name}{is}{value}")).collect::<Vec<_>>().join(between)
            + "\n\n"
    };
    cases.iter().map(line).collect()
}

fn json(cases: &[Written], rng: &mut Rng) -> String {
    let between = pick(rng, &[", ", ",\n  "]);
    let value = |(name, value): &(&str, String)| match *name {
        "input" | "memo" => format!("{name:?}: {value:?}"),
        _ => format!("{name:?}: {}", if value.is_empty() { "null" } else { value }),
    };
    let object =
        |cells: &Vec<_>| format!("{{{}}}", cells.iter().map(value).collect::<Vec<_>>().join(between));
    let objects: Vec<_> = records(cases, rng.bool(), rng).iter().map(object).collect();
    match rng.u8(..3) {
        0 => objects.join("\n") + "\n",
        1 => format!("[{}]\n", objects.join(between)),
        _ => format!("{{\"version\": 2, \"cases\": [\n{}\n]}}\n", objects.join(",\n")),
    }
}

/// A text of `parts` documents, and its cases as `input = answer | …`.
pub fn paste(kind: Kind, parts: usize, rng: &mut Rng) -> (String, String) {
    let (mut text, mut meant) = (String::new(), Vec::new());
    for _ in 0..parts {
        let share = [0, 3, 4, 4][rng.usize(..4)];
        let cases: Vec<_> =
            (0..rng.u8(1..=3)).map(|_| Written::random(kind, rng.u8(..4) < share, rng)).collect();
        text += pick(rng, &["", "", "", "반례 모음입니다.\n", "These fail for me:\n", "---\n"]);
        text += &[list, list, list, list, table, table, pairs, json][rng.usize(..8)](&cases, rng);
        text += "\n";
        meant.extend(cases.iter().map(Written::meant));
    }
    (text.replace('\n', pick(rng, &["\n", "\n", "\r\n", " \n"])), meant.join(" | "))
}
