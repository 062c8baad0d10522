//! Building the nearest numbers below and above N, step by step. The remote and the tiles share it.

use serde::Serialize;

use crate::number::digits_text;
use crate::spell::{Neighbours, Side, SpellAction, SpellStep, Supply};

/// N, and the two numbers as far as they are built.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SpellProgress {
    pub step: SpellStep,
    pub target: String,
    /// The longest start of N that can be spelt, from which both sides set out.
    pub copied: String,
    /// The finished number below, while the one above is built; empty if there is none.
    pub below: String,
    /// The digits that the supply still has after this step.
    pub available: String,
}

/// `supply` is what `neighbours` were spelt from.
pub(crate) fn spell_progress(
    target: &[u8],
    supply: Supply,
    neighbours: &Neighbours,
) -> Vec<(String, SpellProgress)> {
    let steps = neighbours.steps();
    let copied = steps[0].digits.clone();
    let named = |step: SpellStep| {
        let used = |digit: u8| step.digits.bytes().filter(|&used| used == b'0' + digit).count();
        let available: Vec<u8> = (0..10).filter(|&digit| supply[usize::from(digit)] > used(digit)).collect();
        let progress = SpellProgress {
            target: digits_text(target),
            copied: copied.clone(),
            below: digits_text(neighbours.below.as_ref().map_or(&[], |below| &below.digits)),
            available: digits_text(&available),
            step,
        };
        (name(&progress.step), progress)
    };
    steps.into_iter().map(named).collect()
}

fn name(step: &SpellStep) -> String {
    let action = match step.action {
        SpellAction::Exact | SpellAction::Copy => "copy",
        SpellAction::BackUp => "back-up",
        SpellAction::Break => "break",
        SpellAction::Fill => "fill",
        SpellAction::OtherLength => "other-length",
        SpellAction::Impossible => "none",
    };
    let side = step.side.map_or("", |side| if side == Side::Below { ":below" } else { ":above" });
    [action, side].concat()
}
