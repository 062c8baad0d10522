//! Steps have names, never numbers, so that a post survives a better explanation.

use serde::Serialize;

use crate::spell::{Side, SpellAction, SpellStep};

/// An explanation, open at one step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Explanation<Step> {
    /// Every step in order, each with what the reader has chosen.
    pub names: Vec<String>,
    pub index: usize,
    pub step: Step,
}

impl<Step> Explanation<Step> {
    /// Opens `steps` at the one called `name`, or at the first.
    pub(crate) fn at(steps: Vec<(String, Step)>, name: Option<&str>) -> Option<Self> {
        let (names, steps): (Vec<_>, Vec<_>) = steps.into_iter().unzip();
        let index = name.map_or(Some(0), |name| names.iter().position(|each| each == name))?;
        Some(Self { step: steps.into_iter().nth(index)?, names, index })
    }
}

/// `chase:r1c2@0100`: a step, and after the `@` what the reader chose.
#[derive(Clone, Copy)]
pub(crate) struct StepName<'a> {
    pub step: &'a str,
    pub choice: &'a str,
}

impl<'a> StepName<'a> {
    pub fn read(name: &'a str) -> Self {
        let (step, choice) = name.split_once('@').unwrap_or((name, ""));
        Self { step, choice }
    }

    pub fn write(self) -> String {
        if self.choice.is_empty() { self.step.into() } else { [self.step, self.choice].join("@") }
    }
}

pub(crate) fn spell_step_name(step: &SpellStep) -> String {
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
