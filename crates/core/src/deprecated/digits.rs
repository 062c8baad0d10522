//! The search for the nearest number, as the deprecated `steps()` gives it.

use serde::Serialize;

use super::Digits;
use crate::number::{Decimal, distance};
use crate::spell::SpellStep;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum DigitsStep {
    /// The answer is the nearest below or the nearest above.
    Plan,
    Spell {
        step: SpellStep,
    },
    /// The gaps of the two; on a tie the smaller number wins.
    Compare {
        below: String,
        above: String,
        tie: bool,
    },
    Answer {
        nearest: Option<String>,
    },
}

impl Digits {
    #[deprecated(note = "the page shows other steps now; these keep their results, but are not developed")]
    pub fn steps(&self) -> Vec<DigitsStep> {
        let neighbours = self.neighbours();
        let found = self.nearest_of(&neighbours);
        let mut steps = vec![DigitsStep::Plan];
        steps.extend(neighbours.steps().into_iter().map(|step| DigitsStep::Spell { step }));
        if let (Some(below), Some(above)) = (&found.below, &found.above)
            && below != above
        {
            let [below, above] = [below, above].map(|number| distance(number, &self.target()).decimal());
            steps.push(DigitsStep::Compare { tie: below == above, below, above });
        }
        steps.push(DigitsStep::Answer { nearest: found.nearest.map(|nearest| nearest.decimal()) });
        steps
    }
}
