//! The question that the remote and the tiles share: spell the nearest number on one side of a target.

use serde::Serialize;

use super::{DONE, Question, Standing};
use crate::number::{Decimal, digits_text, distance, from_digits, to_digits};
use crate::spell::{Neighbours, Side, SpellAction, Supply, take};

/// A longer number is a chore to type.
const MOST_TYPED: usize = 13;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct SpellQuestion {
    pub target: String,
    pub side: Side,
    pub typed: String,
    /// Absent until the answer has ended.
    pub outcome: Option<SpellOutcome>,
    /// The distance from `typed` to the target.
    pub gap: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum SpellOutcome {
    Nearest,
    Further,
    WrongSide,
    /// The last digit typed is not in the supply.
    Unavailable,
    LeadingZero,
    Empty,
}

/// `None` if that side has no number, or if the target itself can be spelt.
pub(crate) fn ask(
    target: &[u8],
    supply: Supply,
    side: Side,
    picks: &[&str],
) -> Option<Question<SpellQuestion>> {
    let Neighbours { below, above, .. } = Neighbours::of(target, supply);
    let nearest = if side == Side::Below { below } else { above }?.digits;
    if nearest == target || target.len() > MOST_TYPED {
        return None;
    }
    let typed: Vec<u8> =
        picks.iter().filter_map(|pick| pick.parse().ok()).filter(|&digit| digit < 10).collect();
    let (number, goal, mut left) = (from_digits(&typed), from_digits(target), supply);
    // No nearest number is more than one digit longer than the target.
    let has_ended = picks.last() == Some(&DONE) || typed.len() > target.len();
    let outcome = match typed[..] {
        _ if !typed.iter().all(|&digit| take(&mut left, digit)) => Some(SpellOutcome::Unavailable),
        [0, _, ..] => Some(SpellOutcome::LeadingZero),
        _ if !has_ended => None,
        [] => Some(SpellOutcome::Empty),
        _ if typed == nearest => Some(SpellOutcome::Nearest),
        _ if (number < goal) == (side == Side::Below) => Some(SpellOutcome::Further),
        _ => Some(SpellOutcome::WrongSide),
    };
    let gap = distance(&number, &goal).decimal();
    Some(Question {
        fact: SpellQuestion { target: digits_text(target), side, typed: digits_text(&typed), outcome, gap },
        places: (0..10).map(|digit| digits_text(&[digit])).collect(),
        needs_done: true,
        standing: Standing::of(outcome.map(|outcome| outcome == SpellOutcome::Nearest)),
    })
}

/// Asks about another target than `own`, so that no step has shown the answer. It prefers one whose nearest
/// number is built with `action`.
pub(crate) fn ask_new_case(
    own: &[u8],
    supply: Supply,
    action: SpellAction,
    picks: &[&str],
) -> Option<Question<SpellQuestion>> {
    // Four digits, in steps that spread over all of them.
    let targets = (0..300_u32).map(|index| to_digits(&(1000 + (3418 + 2741 * index) % 9000).into()));
    let cases = targets.filter(|target| target != own).flat_map(|target| {
        let steps = Neighbours::of(&target, supply).steps().into_iter();
        steps.filter_map(move |step| {
            let rank = [action, SpellAction::Fill, SpellAction::OtherLength]
                .iter()
                .position(|&it| it == step.action)?;
            // A step at the first or the last place would leave little to copy or to fill.
            Some((!(1..3).contains(&step.place), rank, target.clone(), step.side?))
        })
    });
    let (.., target, side) = cases.min_by_key(|case| (case.0, case.1))?;
    ask(&target, supply, side, picks)
}
