//! What a wrong number is, on the tiles.

use serde::Serialize;

use super::Digits;
use crate::backend::{Clues, Feature, Subject, Tried, holding, length_of, spell_progress};
use crate::number::to_digits;
use crate::puzzle::Puzzle;
use crate::spell::{Side, SpellAction};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DigitsClue {
    pub target: u64,
    /// How far the output and the answer are from N.
    pub gaps: [u64; 2],
    pub is: DigitsOutput,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum DigitsOutput {
    Repeating {
        digit: u8,
        times: usize,
    },
    /// As near as the answer, and larger.
    Tied,
    /// Tied too, but what all the failures share is that they keep N's length where the answer does not.
    KeepsLength,
    /// The nearest on its `side`, but the other side has a nearer one.
    Neighbour {
        side: Side,
    },
    /// It can be made, but is not even the nearest on its side.
    Farther,
}

impl Digits {
    /// N, and the nearest numbers below and above it.
    fn landmarks(&self) -> (u64, [Option<u64>; 2]) {
        let found = self.solve();
        let sides = [found.below, found.above].map(|side| side?.try_into().ok());
        (self.target().try_into().unwrap_or(0), sides)
    }

    /// The first step towards the nearest number on `side` that leaves digits which `got` does not start with.
    fn parting_step(&self, side: Side, got: u64) -> String {
        let steps = spell_progress(&self.target, self.tiles, &self.neighbours());
        let got = got.to_string();
        let parting = steps.into_iter().find(|(_, progress)| {
            let step = &progress.step;
            let is_own =
                (step.action == SpellAction::BackUp && step.place > 0) || !got.starts_with(&step.digits);
            step.side.is_none_or(|each| each == side) && step.action != SpellAction::Copy && is_own
        });
        parting.map_or("answer".into(), |(name, _)| name)
    }
}

impl Clues for Digits {
    fn clue(&self, got: u64, answer: u64, tried: &[Tried]) -> (Subject, String) {
        let (target, sides) = self.landmarks();
        let gaps = [got, answer].map(|number| number.abs_diff(target));
        let side_of = |number| if number > target { Side::Above } else { Side::Below };
        let digits = to_digits(&got.into());
        let times = |digit: u8| digits.iter().filter(|&&each| each == digit).count();
        let keeps_length = |each: &Tried| {
            matches!(&each.puzzle, Puzzle::Digits(it) if each.got.map(length_of) == Some(it.target.len() as u64))
                && each.got.map(length_of) != Some(length_of(each.answer))
        };
        let is_about_length = tried.len() > 1 && tried.iter().filter(|each| each.failed()).all(keeps_length);
        let is = match digits.iter().find(|&&digit| times(digit) > 1) {
            Some(&digit) => DigitsOutput::Repeating { digit, times: times(digit) },
            None if gaps[0] == gaps[1] && is_about_length => DigitsOutput::KeepsLength,
            None if gaps[0] == gaps[1] => DigitsOutput::Tied,
            None if sides.contains(&Some(got)) => DigitsOutput::Neighbour { side: side_of(got) },
            None => DigitsOutput::Farther,
        };
        let step = match is {
            DigitsOutput::Tied => "compare".into(),
            DigitsOutput::Repeating { .. } if got == target => "copy".into(),
            DigitsOutput::Repeating { .. } => self.parting_step(side_of(got), got),
            _ => self.parting_step(side_of(answer), got),
        };
        (Subject::Digits { got, fact: DigitsClue { target, gaps, is } }, step)
    }

    fn features(&self) -> Vec<Feature> {
        let (target, sides) = self.landmarks();
        let [below, above] = sides.map(|side| side.map(|number| number.abs_diff(target)));
        let answer = sides.into_iter().flatten().min_by_key(|number| number.abs_diff(target)).unwrap_or(0);
        holding([
            (below == above && answer != target, Feature::Tie),
            (answer == target, Feature::AnswerIsTarget),
            (length_of(answer) < length_of(target), Feature::AnswerShorter),
            (length_of(answer) > length_of(target), Feature::AnswerLonger),
            (answer < target, Feature::AnswerBelow),
            (answer > target, Feature::AnswerAbove),
        ])
        .chain(to_digits(&answer.into()).into_iter().map(|digit| Feature::AnswerHas { digit }))
        .chain((2..=self.target.len()).map(|length| Feature::LengthFrom { length }))
        .collect()
    }
}
