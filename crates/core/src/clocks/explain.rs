//! Which steps the explanation has, what they are called, and where the reader's choices lead.

use super::backend::read_row;
use super::step_view::{ClocksStepView, Step};
use super::{Clocks, Plan, PlanStatus};
use crate::backend::{Explanation, MAX_MOVES, StepName, ordinal};
use crate::number::digits_text;
use crate::play::Move;

/// The chosen first row and the chosen dials, as in `invariant@0100,r1c1,r2c3`. Either may be missing.
fn split_choice(StepName { step, choice }: StepName<'_>) -> (&str, &str) {
    match step {
        "effect" | "invariant" if choice.starts_with('r') => ("", choice),
        "effect" | "invariant" => choice.split_once(',').unwrap_or((choice, "")),
        _ => (choice, ""),
    }
}

impl Clocks {
    pub(super) fn explanation(&self, name: &str, plan: &Plan) -> Option<Explanation<ClocksStepView>> {
        let wanted = StepName::read(name);
        let steps = self.outline(wanted.step, plan.status != PlanStatus::Unsolvable);
        let (row, dials) = split_choice(wanted);
        // A first row is carried through every step, but dials mean something only where they were chosen.
        let write = |(step, _): &(String, Step)| {
            StepName { step, choice: if step == wanted.step { wanted.choice } else { row } }.write()
        };
        let names: Vec<_> = steps.iter().map(write).collect();
        let index = names.iter().position(|each| each == name)?;
        let (first_row, dials) = (self.first_row(wanted.step, row)?, self.read_dials(dials)?);
        let fast_from = steps.iter().position(|(_, step)| matches!(step, Step::Effect))?;
        let step = self.step_view(steps[index].1, first_row, &dials, plan)?;
        Some(Explanation { names, index, fast_from, step })
    }

    /// The usual steps, and `wanted` among them if it is one that only its name opens.
    fn outline(&self, wanted: &str, is_solvable: bool) -> Vec<(String, Step)> {
        let (height, width) = (self.hands.height(), self.hands.width());
        let place = wanted.strip_prefix("chase:").unwrap_or("");
        let wanted_dial = self.dial(place).map(|dial| dial as usize);
        let wanted_row = place.strip_prefix('r').and_then(|row| ordinal(row, height));

        let mut steps = vec![("first-row".into(), Step::FirstRow)];
        if height > 1 {
            steps.push(("guess".into(), Step::Guess));
        }
        for row in 0..height - 1 {
            for column in 0..width {
                let cell = row * width + column;
                if (row == 0 && column < 2) || wanted_dial == Some(cell) {
                    steps.push((format!("chase:r{}c{}", row + 1, column + 1), Step::Dial(cell)));
                }
            }
            if row < 2 || row + 2 == height || wanted_row == Some(row) {
                steps.push((format!("chase:r{}", row + 1), Step::Row(row)));
            }
        }
        for (name, step, applies) in [
            ("last-row", Step::LastRow, true),
            ("works", Step::Works, is_solvable),
            ("map", Step::Map, true),
            ("effect", Step::Effect, true),
            ("sum", Step::Sum, true),
            ("count", Step::Count, true),
            ("cheapest", Step::Cheapest, is_solvable && wanted == "cheapest"),
            ("witness", Step::Witness, !is_solvable),
            ("invariant", Step::Invariant, !is_solvable),
            ("work", Step::Work, true),
            ("answer", Step::Answer, true),
        ] {
            if applies {
                steps.push((name.into(), step));
            }
        }
        steps
    }

    /// `place` is a dial, or on the map a whole first row.
    pub(super) fn step_after(&self, name: &str, place: &str) -> Option<String> {
        let open = StepName::read(name);
        let (step, (row, dials)) = (open.step, split_choice(open));
        let choose = |step, parts: &[&str]| {
            let parts: Vec<_> = parts.iter().copied().filter(|part| !part.is_empty()).collect();
            Some(StepName { step, choice: &parts.join(",") }.write())
        };
        let Some(dial) = self.dial(place) else {
            self.first_row(step, place).filter(|_| step == "map" && !place.is_empty())?;
            return choose(step, &[place]);
        };
        match step {
            "witness" | "invariant" if self.read_dials(dials)?.len() < MAX_MOVES => {
                choose("invariant", &[row, dials, place])
            }
            "effect" if (dial as usize) < self.hands.width() => choose(step, &[row, place]),
            _ if matches!(step, "first-row" | "last-row" | "map" | "sum") || step.starts_with("chase:") => {
                let mut first_row = self.first_row(step, row)?;
                let turns = first_row.get_mut(dial as usize)?;
                *turns = (*turns + 1) % self.positions;
                choose(step, &[&digits_text(&first_row)])
            }
            _ => None,
        }
    }

    /// The turns of the first row: the reader's, or else some that make the point of `step`.
    fn first_row(&self, step: &str, choice: &str) -> Option<Vec<u8>> {
        let width = self.hands.width();
        let turns = match (step, choice) {
            ("sum", "") => (0..width).map(|column| u8::from(column < 2)).collect(),
            (_, "") => self.failing_row(),
            _ => read_row(choice)?,
        };
        (turns.len() == width && turns.iter().all(|&turns| turns < self.positions)).then_some(turns)
    }

    fn read_dials(&self, text: &str) -> Option<Vec<Move>> {
        let dials: Vec<_> = text.split_terminator(',').map(|name| self.dial(name)).collect::<Option<_>>()?;
        (dials.len() <= MAX_MOVES).then_some(dials)
    }
}
