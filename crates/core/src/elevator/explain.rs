//! The steps' names and order, and what the reader can choose inside them.

use super::Elevator;
use super::step_view::{DigitsStage, ElevatorStepView, TableStage, digits_step};
use crate::backend::{Explanation, StepName, ordinal};

const SIMPLE: [&str; 5] = ["segments", "pair", "flips", "price", "loop"];
/// The table's rows take this many steps at most. Any other row still opens by its name.
const ROW_STEPS: usize = 3;

impl Elevator {
    pub(super) fn explanation(&self, name: &str) -> Option<Explanation<ElevatorStepView>> {
        let StepName { step, choice } = StepName::read(name);
        let (first, width) = (self.leading_zeros(), self.width());
        let row = step.strip_prefix("branch:").and_then(|place| ordinal(place, width));
        let is_long = width - first > ROW_STEPS;
        // A pair is drawn by two steps, and so is a floor.
        let sharing: &[&str] = match step {
            "pair" | "flips" => &["pair", "flips"],
            "price" | "loop" => &["price", "loop"],
            _ if row.is_some() => &[step],
            _ => &[],
        };
        let mut names = Vec::new();
        let mut list = |step: &str| {
            names.push(StepName { step, choice: if sharing.contains(&step) { choice } else { "" } }.write());
        };
        SIMPLE.into_iter().for_each(&mut list);
        list("start");
        list("table");
        for place in first..width {
            if !is_long || place - first < ROW_STEPS - 1 || row == Some(place) {
                list(&format!("branch:{}", place + 1));
            }
        }
        ["branches", "top", "exclude", "work", "answer"][usize::from(!is_long)..]
            .iter()
            .for_each(|step| list(step));
        let index = names.iter().position(|each| each == name)?;
        Some(Explanation { step: self.step_view(step, row, choice)?, names, index, fast_from: SIMPLE.len() })
    }

    fn step_view(&self, step: &str, row: Option<usize>, choice: &str) -> Option<ElevatorStepView> {
        let width = self.width();
        let digits: Vec<u8> = choice.bytes().map(|byte| byte.wrapping_sub(b'0')).collect();
        if digits.iter().any(|&digit| digit > 9) {
            return None;
        }
        let pair = || if digits.is_empty() { Some(self.example_pair()) } else { digits[..].try_into().ok() };
        Some(match step {
            "segments" => digits_step(DigitsStage::Segments, pair()?),
            "pair" => digits_step(DigitsStage::Pair, pair()?),
            "flips" => digits_step(DigitsStage::Flips, pair()?),
            "price" | "loop" if digits.is_empty() => self.floors_step(step == "loop", &self.example()),
            "price" | "loop" => {
                let floor = [vec![0; width.checked_sub(digits.len())?], digits].concat();
                (floor <= self.top).then(|| self.floors_step(step == "loop", &floor))?
            }
            "start" => self.table_step(TableStage::Start, self.leading_zeros(), None),
            "table" => self.table_step(TableStage::Table, self.leading_zeros(), None),
            "branches" => self.table_step(TableStage::Branches, width, None),
            "top" => self.table_step(TableStage::Top, width, None),
            "exclude" => self.table_step(TableStage::Exclude, width, None),
            "answer" => self.table_step(TableStage::Answer, width, None),
            "work" => self.work_step(),
            _ => {
                let place = row? + 1;
                let column = match choice {
                    "" => None,
                    _ => Some(choice.parse().ok().filter(|&column| column < self.columns(place))?),
                };
                self.table_step(TableStage::Branch, place, column)
            }
        })
    }
}
