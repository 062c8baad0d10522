//! Steps have names, never numbers, so that a post survives a better explanation.

use serde::Serialize;

/// An explanation, open at one step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Explanation<Step> {
    /// Every step in order, each with what the reader has chosen.
    pub names: Vec<String>,
    pub index: usize,
    /// The steps before this one explain the simple method, and the rest the fast one.
    pub fast_from: usize,
    pub step: Step,
}

impl<Step> Explanation<Step> {
    /// Opens `steps` at the one called `name`, or at the first.
    pub(crate) fn at(steps: Vec<(String, Step)>, fast_from: usize, name: Option<&str>) -> Option<Self> {
        let (names, steps): (Vec<_>, Vec<_>) = steps.into_iter().unzip();
        let index = name.map_or(Some(0), |name| names.iter().position(|each| each == name))?;
        Some(Self { step: steps.into_iter().nth(index)?, names, index, fast_from })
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
