//! Questions that Learn asks. Each comes before the step that answers it, or is about a new case.

use serde::Serialize;

use super::Backend;

/// The pick that ends an answer of several presses.
pub const DONE: &str = "done";

/// A question, after the reader's presses so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Question<Fact> {
    /// What is asked, and what the presses lead to: enough to play a wrong answer out.
    pub fact: Fact,
    /// The places in the drawings that answer it.
    pub places: Vec<String>,
    /// Whether the answer is judged only when the reader says that it is [`DONE`].
    pub needs_done: bool,
    pub standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Standing {
    Open,
    Right,
    Wrong,
}

impl Standing {
    /// `is_right` is absent until there is an answer.
    pub(crate) fn of(is_right: Option<bool>) -> Self {
        is_right.map_or(Self::Open, |is_right| if is_right { Self::Right } else { Self::Wrong })
    }
}

pub trait Questions: Backend {
    type Fact: Serialize;

    /// The question at `step`, if it has one. `picks` are the places pressed, in order.
    fn question(&self, step: &str, found: &Self::Found, picks: &[&str]) -> Option<Question<Self::Fact>>;
}
