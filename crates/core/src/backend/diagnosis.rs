//! Names a program's mistake, where its outputs leave no other known explanation.
//!
//! Each mistake has a model: what a program that makes it prints on any input. A model has a variant
//! for each way in which people make the mistake, and a program has to keep to one of them.

use serde::{Deserialize, Serialize};

use crate::cases::{self, Mistake, TestCase};
use crate::puzzle::{Kind, Puzzle, each_kind, each_puzzle};
use crate::setup::Setup;

/// One run of a program.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Observation {
    pub setup: Setup,
    /// Absent after a crash.
    pub printed: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Diagnosis {
    pub mistake: Option<Mistake>,
    /// What to run next to confirm or clear the suspected mistakes, the most telling first.
    pub ask: Vec<TestCase>,
}

/// What a model expects of one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Output {
    Number(u64),
    Crash,
    /// What a search that found nothing leaves: -1, infinity, or a number above the largest answer.
    Placeholder {
        above: u64,
    },
    /// The model cannot tell. That fits every run, and is evidence of nothing.
    Anything,
}

impl Output {
    fn fits(self, printed: Option<&str>) -> bool {
        match (self, printed) {
            (Self::Anything, _) | (Self::Crash, None) => true,
            (Self::Number(number), Some(text)) => text == number.to_string(),
            (Self::Placeholder { above }, Some(text)) => {
                text.parse().is_ok_and(|number: f64| number == -1.0 || number > above as f64)
            }
            _ => false,
        }
    }
}

/// A puzzle's known mistakes.
pub(crate) trait Mistakes {
    /// The inputs that must be seen, besides its trap, before a mistake is named. On some it prints a
    /// telling wrong value, and on others it is right where faults that resemble it are not.
    const WITNESSES: &[(Mistake, &[&str])];

    /// What each variant of `mistake` prints, always in the same order. The input is within the judge's limits.
    fn predict(&self, mistake: Mistake) -> Vec<Output>;
}

fn predict(puzzle: &Puzzle, mistake: Mistake) -> Vec<Output> {
    each_puzzle!(puzzle, it => it.predict(mistake))
}

struct Run<'a> {
    puzzle: Puzzle,
    case: TestCase,
    printed: Option<&'a str>,
}

impl<'a> Run<'a> {
    fn new(kind: Kind, Observation { setup, printed }: &'a Observation) -> Option<Self> {
        let puzzle =
            setup.open().ok().filter(|puzzle| setup.puzzle == kind && puzzle.within_judge_limits())?;
        Some(Self { case: cases::test_case(&puzzle), puzzle, printed: printed.as_deref().map(str::trim_end) })
    }

    fn failed(&self) -> bool {
        self.printed != Some(&self.case.answer)
    }
}

/// A mistake of which some variants fit every run.
struct Suspect {
    mistake: Mistake,
    variants: Vec<usize>,
    /// Its witnesses that have not been run.
    unseen: Vec<Puzzle>,
}

impl Suspect {
    fn new(kind: Kind, mistake: Mistake, witnesses: &[&str], runs: &[Run]) -> Option<Self> {
        let mut variants = Vec::from_iter(0..predict(&runs.first()?.puzzle, mistake).len());
        let mut foreseen = vec![false; variants.len()];
        for run in runs {
            let outputs = predict(&run.puzzle, mistake);
            variants.retain(|&variant| outputs[variant].fits(run.printed));
            if variants.is_empty() {
                return None;
            }
            for &variant in &variants {
                foreseen[variant] |= run.failed() && outputs[variant] != Output::Anything;
            }
        }
        // A variant that foresaw none of the failures explains nothing.
        variants.retain(|&variant| foreseen[variant]);
        let trap = cases::traps(kind).into_iter().filter(|trap| trap.trap == Some(mistake));
        let unseen = trap
            .map(|trap| trap.setup)
            .chain(witnesses.iter().map(|&text| Setup::new(kind, text.into())))
            .flat_map(|setup| setup.open())
            .filter(|witness| runs.iter().all(|run| run.puzzle != *witness))
            .collect();
        (!variants.is_empty()).then_some(Self { mistake, variants, unseen })
    }

    fn expects(&self, puzzle: &Puzzle) -> Vec<Output> {
        let outputs = predict(puzzle, self.mistake);
        self.variants.iter().map(|&variant| outputs[variant]).collect()
    }
}

/// How many pairs of suspects a run on `puzzle` tells apart.
fn pairs_parted(suspects: &[Suspect], puzzle: &Puzzle) -> usize {
    let expected = Vec::from_iter(suspects.iter().map(|suspect| suspect.expects(puzzle)));
    let differ = |one: &[Output], other: &[Output]| {
        one.iter().all(|output| !other.contains(output)) && ![one, other].concat().contains(&Output::Anything)
    };
    expected
        .iter()
        .enumerate()
        .map(|(at, one)| expected[..at].iter().filter(|other| differ(one, other)).count())
        .sum()
}

/// Names a mistake if it alone fits every observation, and all its witnesses are among them.
/// Observations of inputs that the judge of `kind` would not give are passed over.
pub fn diagnose(kind: Kind, observations: &[Observation]) -> Diagnosis {
    let mut runs = Vec::from_iter(observations.iter().filter_map(|observation| Run::new(kind, observation)));
    // Failures clear most suspects at once.
    runs.sort_by_cached_key(|run| !run.failed());
    if !runs.first().is_some_and(Run::failed) {
        return Diagnosis::default();
    }
    let suspects: Vec<Suspect> = each_kind!(kind, P => P::WITNESSES)
        .iter()
        .filter_map(|&(mistake, witnesses)| Suspect::new(kind, mistake, witnesses, &runs))
        .collect();
    let mut unseen: Vec<&Puzzle> = Vec::new();
    for witness in suspects.iter().flat_map(|suspect| &suspect.unseen) {
        if !unseen.contains(&witness) {
            unseen.push(witness);
        }
    }
    unseen.sort_by_cached_key(|witness| std::cmp::Reverse(pairs_parted(&suspects, witness)));
    let mistake = match &suspects[..] {
        [only] if unseen.is_empty() => Some(only.mistake),
        _ => None,
    };
    Diagnosis { mistake, ask: unseen.into_iter().map(cases::test_case).collect() }
}
