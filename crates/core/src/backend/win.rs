//! Whether an attempt at a level or a challenge is won, and how well.

use serde::{Deserialize, Serialize};

use super::{Advice, Backend, InvalidAttribute};
use crate::clocks::{Plan, PlanStatus};
use crate::puzzle::{Puzzle, each_puzzle};

/// The help that a player has had with a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Help {
    pub hints: u32,
    pub saw_answer: bool,
    /// Whether they said that there is no solution, and were told that there is.
    pub guessed_wrong: bool,
}

/// All that a win depends on, apart from the puzzle.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Attempt {
    pub moves: String,
    /// The moves that came with the link.
    pub given_moves: String,
    /// Whether the player says that there is no solution.
    pub said_impossible: bool,
    pub help: Help,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Win {
    /// Whether it was at par and without help.
    pub is_perfect: bool,
    /// Whether it was won by saying that there is no solution.
    pub is_impossible: bool,
    pub help: Help,
    /// The moves beyond the fewest; absent while the fewest is not proven.
    pub over_par: Option<String>,
    /// How many of the link's moves the player kept.
    pub given_moves: usize,
}

impl Puzzle {
    /// The clocks' par takes a search, so the caller passes its best `plan` for the board as set.
    #[doc(hidden)]
    pub fn win(&self, attempt: &Attempt, plan: Option<&Plan>) -> Result<Option<Win>, InvalidAttribute> {
        let (played, given) = (self.read_moves(&attempt.moves)?, self.read_moves(&attempt.given_moves)?);
        let moves: Vec<&str> = played.list.iter().map(String::as_str).collect();
        let (finished, advice) = each_puzzle!(self, puzzle => {
            let scene = puzzle.scene(&moves);
            (scene.finished, scene.advice)
        });
        let is_impossible = attempt.said_impossible
            && (advice == Advice::Impossible
                || plan.is_some_and(|plan| plan.status == PlanStatus::Unsolvable));
        let over_par = match self {
            _ if is_impossible => Some("0".into()),
            // A link that opens on a finished game wins nothing.
            _ if !finished || played == given => return Ok(None),
            Self::Remote(remote) => remote.scene(&moves).drawn.tv.excess,
            Self::Clocks(_) => plan.and_then(|plan| plan.over_par(moves.len())).map(|over| over.to_string()),
            // Only the best result finishes these.
            Self::Elevator(_) | Self::Digits(_) => Some("0".into()),
        };
        Ok(Some(Win {
            is_perfect: over_par.as_deref() == Some("0") && attempt.help == Help::default(),
            is_impossible,
            help: attempt.help,
            over_par,
            given_moves: given
                .list
                .iter()
                .zip(&played.list)
                .filter(|(given, played)| given == played)
                .count(),
        }))
    }
}
