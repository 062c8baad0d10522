//! What is provably true of a wrong output. A clue is about the number, and never about the program.

use std::collections::BTreeSet;

use serde::Serialize;

use super::patterns::{Feature, Pattern, patterns};
use super::{Backend, Observation};
use crate::cases::test_case_of;
use crate::clocks::clues::ClocksClue;
use crate::digits::clues::DigitsClue;
use crate::elevator::clues::ElevatorClue;
use crate::puzzle::{Kind, Puzzle, each_puzzle};
use crate::remote::clues::RemoteClue;

/// JavaScript holds a number of so many digits exactly, and no answer comes near it.
const MOST_DIGITS: usize = 15;
/// One output for this many different answers is no coincidence.
const LEAST_ANSWERS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Clue {
    pub answer: u64,
    pub about: Subject,
    /// The step of the explanation at which the output parts from the answer.
    pub step: Option<String>,
    /// What holds on all the cases tried.
    pub patterns: Vec<Pattern>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Subject {
    Text { fault: TextFault },
    Constant { got: u64, tried: usize },
    Elevator { got: u64, fact: ElevatorClue },
    Remote { got: u64, fact: RemoteClue },
    Digits { got: u64, fact: DigitsClue },
    Clocks { got: u64, fact: ClocksClue },
}

/// Why an output could be the answer to no input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum TextFault {
    Empty,
    /// The right number, after white space.
    SpaceFirst,
    /// The right value, as in `6.0` or `06`.
    Respelt,
    LeadingZero,
    Negative,
    Huge,
    SeveralWords,
    NotDigits,
}

/// A run on an input within the judge's limits.
pub(crate) struct Tried {
    pub puzzle: Puzzle,
    pub answer: u64,
    /// Absent after a crash, or for text that is no plain number.
    pub got: Option<u64>,
}

impl Tried {
    fn new(kind: Kind, Observation { setup, printed }: &Observation) -> Option<Self> {
        let puzzle = setup.open().ok().filter(|_| setup.puzzle == kind)?;
        let answer = test_case_of(&puzzle)?.answer.parse().ok()?;
        let got = printed.as_deref().and_then(|text| read_output(text, answer).ok());
        Some(Self { puzzle, answer, got })
    }

    pub fn failed(&self) -> bool {
        self.got != Some(self.answer)
    }
}

pub(crate) trait Clues: Backend {
    /// What is true of `got`, which is not the answer, and the step that shows it. Where several things
    /// are, it passes over any that another of the cases `tried` speaks against.
    fn clue(&self, got: u64, answer: u64, tried: &[Tried]) -> (Subject, String);
    /// What this input has, of the things that may set failing inputs apart.
    fn features(&self) -> Vec<Feature>;
}

fn read_output(text: &str, answer: u64) -> Result<u64, TextFault> {
    let (has_space_first, text) = (text.starts_with(char::is_whitespace), text.trim());
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    Err(match text {
        "" => TextFault::Empty,
        _ if has_space_first && text == answer.to_string() => TextFault::SpaceFirst,
        _ if is_digits(text) && (text == "0" || !text.starts_with('0')) => {
            return text.parse().ok().filter(|_| text.len() <= MOST_DIGITS).ok_or(TextFault::Huge);
        }
        _ if whole.parse() == Ok(answer) && fraction.bytes().all(|byte| byte == b'0') => TextFault::Respelt,
        _ if is_digits(text) => TextFault::LeadingZero,
        _ if text.strip_prefix('-').is_some_and(|rest| is_digits(rest) && !rest.starts_with('0')) => {
            TextFault::Negative
        }
        _ if text.contains(char::is_whitespace) => TextFault::SeveralWords,
        _ => TextFault::NotDigits,
    })
}

/// The clue for one run, given the same program's `others`. `None` if the run was right or crashed,
/// or if the judge would not give its input.
pub fn clue(run: &Observation, others: &[Observation]) -> Option<Clue> {
    let kind = run.setup.puzzle;
    let own = Tried::new(kind, run).filter(Tried::failed)?;
    let (puzzle, answer) = (own.puzzle.clone(), own.answer);
    let output = read_output(run.printed.as_deref()?, answer);

    let mut seen = BTreeSet::from([&run.setup.input]);
    let others = others.iter().filter(|other| seen.insert(&other.setup.input));
    let mut tried = Vec::from_iter(others.filter_map(|other| Tried::new(kind, other)).chain([own]));
    // Failures rule most things out at once.
    tried.sort_by_cached_key(|each| !each.failed());

    let answers = BTreeSet::from_iter(tried.iter().map(|each| each.answer));
    let (about, step) = match output {
        // What such a number happens to mean for this one input would only mislead.
        Ok(got) if answers.len() >= LEAST_ANSWERS && tried.iter().all(|each| each.got == Some(got)) => {
            let about = Subject::Constant { got, tried: tried.len() };
            return Some(Clue { answer, about, step: None, patterns: Vec::new() });
        }
        Ok(got) => {
            let (about, step) = each_puzzle!(&puzzle, it => it.clue(got, answer, &tried));
            (about, Some(step))
        }
        Err(fault) => (Subject::Text { fault }, None),
    };
    Some(Clue { answer, about, step, patterns: patterns(&tried) })
}

/// How many digits a number has.
pub(crate) fn length_of(number: u64) -> u64 {
    u64::from(number.checked_ilog10().unwrap_or(0)) + 1
}
