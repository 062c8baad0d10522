//! Known cases, written in every supported layout, come back the same. Damaged, they never come back different.

use digits_and_dials::Kind::{self, Clocks, Digits, Elevator, Remote};
use digits_and_dials::cases::{TestCase, generate};
use digits_and_dials::{Code, Setup, Variant, parse, show};
use fastrand::Rng;
use proptest::prelude::*;

use super::written;
use crate::common::KINDS;

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

/// A case's values under their names. A list or a board is in brackets, as JSON needs it.
fn fields(case: &TestCase) -> Vec<(&'static str, String)> {
    let input = case.setup.input.as_deref().unwrap();
    let words: Vec<_> = input.split(' ').map(String::from).collect();
    let row = |row: &str| format!("[{}]", row.chars().map(String::from).collect::<Vec<_>>().join(","));
    match case.setup.puzzle {
        Elevator => ["N", "K", "P", "X"].into_iter().zip(words).collect(),
        Remote => vec![("target", words[0].clone()), ("broken", format!("[{}]", words[2..].join(",")))],
        Digits => vec![("N", input.into())],
        Clocks => vec![("board", format!("[{}]", input.split('/').map(row).collect::<Vec<_>>().join(",")))],
    }
}

/// The cases in a random layout, with or without their answers.
fn write(cases: &[TestCase], has_answers: bool, rng: &mut Rng) -> String {
    let answer_name = pick(rng, &["answer", "정답", "Expected Output", "출력"]);
    let order = rng.u64(..);
    let named = |case: &TestCase| {
        let mut fields = fields(case);
        fields.extend(has_answers.then(|| (answer_name, case.answer.clone())));
        Rng::with_seed(order).shuffle(&mut fields);
        fields
    };
    let each = |between: &str, write: &dyn Fn(usize, &TestCase) -> String| {
        cases.iter().zip(1..).map(|(case, index)| write(index, case)).collect::<Vec<_>>().join(between)
    };
    let pairs = |case: &TestCase, write: &dyn Fn(&str, &str) -> String, between: &str| {
        named(case).iter().map(|(name, value)| write(name, value)).collect::<Vec<_>>().join(between)
    };
    let answer =
        |before: String, case: &TestCase| if has_answers { before + &case.answer } else { String::new() };
    let text = match rng.usize(..6) {
        0 => {
            let labels = ["\n답: ", "\n-> ", "\nexpected = ", "\n"];
            let label = pick(rng, &labels[..4 - usize::from(cases[0].setup.puzzle == Digits)]);
            each("\n\n", &|_, case| case.input.trim().to_owned() + &answer(label.into(), case))
        }
        1 => {
            let (input, output) = pick(
                rng,
                &[("예제 입력", "예제 출력"), ("## Input", "## Output"), ("Sample Input", "Sample Output")],
            );
            let fence = pick(rng, &["", "```\n", "\n"]);
            each("\n", &|index, case| {
                format!("{input} {index}\n{fence}{}{fence}", case.input)
                    + &answer(format!("{output} {index}\n"), case)
            })
        }
        2 => {
            let mark = pick(rng, &["", "- ", "// ", "# ", "§. ", "Case #§: "]);
            each("\n", &|index, case| {
                mark.replace('§', &index.to_string())
                    + case.setup.input.as_deref().unwrap()
                    + &answer(" → ".into(), case)
            })
        }
        3 => {
            let is = pick(rng, &["=", " = ", ": "]);
            each("\n", &|_, case| pairs(case, &|name, value| format!("{name}{is}{value}"), ", "))
        }
        4 => {
            let (delimiter, quote) = pick(rng, &[(",", "\""), (";", ""), ("\t", ""), (" | ", "`")]);
            let title = pick(rng, &["", "My cases\n\n", "2026년 반례 모음\n"]);
            let rows = each(pick(rng, &["\n", "\n\n"]), &|index, case| {
                format!(
                    "{index}{delimiter}{}",
                    pairs(case, &|_, value| format!("{quote}{value}{quote}"), delimiter)
                )
            });
            format!("{title}id{delimiter}{}\n{rows}", pairs(&cases[0], &|name, _| name.into(), delimiter))
        }
        _ => {
            let between = pick(rng, &[", ", ",\n"]);
            let object = |_, case: &TestCase| {
                format!("{{{}}}", pairs(case, &|name, value| format!("\"{name}\": {value}"), between))
            };
            format!("[\n{}\n]", each(",\n", &object))
        }
    };
    pick(rng, &["", "\u{feff}"]).to_owned() + &text.replace('\n', pick(rng, &["\n", "\r\n", " \n"]))
}

fn read(kind: Kind, text: &str) -> Result<Vec<String>, Code> {
    let cases = parse(kind, text, &Variant::default()).map_err(|error| error.code())?;
    Ok(cases.into_iter().map(written).collect())
}

/// Calls `check` with many texts, and with what each means.
fn for_each_text(check: impl Fn(Kind, &str, Vec<String>, &mut Rng)) {
    let mut rng = Rng::with_seed(1);
    for kind in KINDS {
        let mut pool = generate(kind, 1, 200);
        for _ in 0..1500 {
            rng.shuffle(&mut pool);
            let (cases, has_answers) = (&pool[..rng.usize(1..4)], rng.bool());
            let meaning = |case: &TestCase| {
                case.setup.input.clone().unwrap()
                    + &if has_answers { format!(" = {}", case.answer) } else { String::new() }
            };
            let text = write(cases, has_answers, &mut rng);
            check(kind, &text, cases.iter().map(meaning).collect(), &mut rng);
        }
    }
}

#[test]
fn cases_in_any_layout_come_back_the_same() {
    for_each_text(|kind, text, meant, _| assert_eq!(read(kind, text), Ok(meant), "{text}"));
}

#[test]
fn a_stray_number_is_refused_or_changes_nothing() {
    for_each_text(|kind, text, meant, rng| {
        // Where numbers are read by count alone, one more bare number can make another valid case.
        let strays = ["\nrun 7", "\n7 ms", " (7 ms)", " // try 7", "\n[12:07]", " 7"];
        let stray = pick(rng, &strays[..6 - usize::from(kind == Remote)]);
        let mut lines: Vec<_> = text.split('\n').map(|line| line.trim_end().to_owned()).collect();
        let at = rng.usize(..lines.len());
        if stray == " 7" && !lines[at].ends_with(|c: char| c.is_ascii_digit()) {
            return;
        }
        lines[at] += stray;
        let damaged = lines.join("\n");
        assert!(read(kind, &damaged).is_err() || read(kind, &damaged) == Ok(meant), "{damaged}");
    });
}

#[test]
fn a_changed_heading_is_refused_or_changes_nothing() {
    for_each_text(|kind, text, meant, rng| {
        let name = pick(rng, &["N", "P", "target", "broken", "board", "answer", "정답", "출력", "Output"]);
        let damaged = text.replace(name, &pick(rng, &["not §", "제출한 §", "§ before"]).replace('§', name));
        // A column of answers that happens to count from 0 or 1 is taken for row numbers.
        let inputs: Vec<_> = meant.iter().map(|case| case.split(" = ").next().unwrap().to_owned()).collect();
        let counts_rows = meant
            .iter()
            .enumerate()
            .all(|(at, it)| [at, at + 1].iter().any(|n| it.ends_with(&format!(" = {n}"))));
        if let Ok(cases) = read(kind, &damaged) {
            assert!(cases == meant || (counts_rows && cases == inputs), "{damaged}");
        }
    });
}

fn setups() -> impl Strategy<Value = Setup> {
    let grid = (2_u32..=12, 1_usize..=5, 1_usize..=5).prop_flat_map(|(positions, height, width)| {
        let row =
            prop::collection::vec((0..positions).prop_map(|hand| char::from_digit(hand, 12).unwrap()), width)
                .prop_map(String::from_iter);
        let positions = (positions != 4).then(|| positions.to_string());
        prop::collection::vec(row, height).prop_map(move |rows| Setup {
            positions: positions.clone(),
            ..Setup::new(Clocks, rows.join("/"))
        })
    });
    let keys = prop::sample::subsequence(
        "0123456789+-".chars().map(|key| format!(" {key}")).collect::<Vec<_>>(),
        0..=12,
    );
    prop_oneof![
        grid,
        (any::<u64>(), keys, 101_u32..999).prop_map(|(target, keys, start)| {
            Setup {
                start: Some(start.to_string()),
                ..Setup::new(Remote, format!("{target} {}{}", keys.len(), keys.concat()))
            }
        }),
        (any::<u128>(), 0_usize..3).prop_map(|(target, count)| Setup {
            tiles: Some("7".repeat(count)),
            ..Setup::new(Digits, target.to_string())
        }),
        (1_u32..999, 3..=200, any::<u32>())
            .prop_map(|(floors, width, flips)| Setup::new(Elevator, format!("{floors} {width} {flips} 1"))),
    ]
}

proptest! {
    #![proptest_config(crate::common::seeded(3000))]

    #[test]
    fn the_canonical_form_round_trips(setup in setups()) {
        prop_assert_eq!(setup.open().map(|puzzle| puzzle.setup()), Ok(setup));
    }

    #[test]
    fn any_text_gives_cases_or_an_error_with_a_line(
        kind in prop::sample::select(crate::common::KINDS.to_vec()),
        parts in prop::collection::vec(prop::sample::select("0 1 2 3 12 ,000 , \n \n \t - + / [ ] | a { } \" N = O 답 input 예제 : -> # é .".split(' ').chain([" "; 4]).collect::<Vec<_>>()), 0..30),
    ) {
        let text = parts.concat();
        for error in show(kind, &text, &Variant::default(), false, 100).rows.into_iter().filter_map(Result::err) {
            prop_assert!((1..=text.split('\n').count() as u32).contains(&error.line.unwrap()));
        }
    }
}
