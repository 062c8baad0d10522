//! Decides what a check of someone's program comes to. The page and the command both ask here, and
//! `Check.java` is tested against it.

use serde::{Deserialize, Serialize};

/// A pass needs this many cases from the start of the list, which include the largest inputs.
pub const OPENING_CASES: usize = 40;

/// The result of one case, or of a whole check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    Agreed,
    Wrong,
    Crash,
    Flood,
    /// The program had no answer on its second try either.
    Timeout,
    /// Nothing failed, but too little was learnt. For one case: it ran out of time, but not conclusively.
    Inconclusive,
}

/// `runs` has the result of every case that was asked for, in order, with `None` for one that did not run.
pub fn verdict(runs: &[Option<Verdict>]) -> Verdict {
    use Verdict::{Agreed, Crash, Flood, Inconclusive, Timeout, Wrong};

    let opening = &runs[..runs.len().min(OPENING_CASES)];
    if let Some(&failure) = runs.iter().flatten().find(|run| matches!(run, Wrong | Crash | Flood)) {
        failure
    } else if runs.contains(&Some(Timeout)) {
        Timeout
    } else if opening.is_empty() || opening.contains(&None) || runs.contains(&Some(Inconclusive)) {
        Inconclusive
    } else {
        Agreed
    }
}
