//! The steps' names and order, and what the reader can choose inside them.

use super::Elevator;
use super::told::{DigitsStage, ElevatorTold, TableStage, tell_digits};
use crate::backend::{Explanation, StepName, ordinal};

const SIMPLE: [&str; 5] = ["segments", "pair", "flips", "price", "loop"];
/// The table's rows take this many steps at most. Any other row still opens by its name.
const ROW_STEPS: usize = 4;

impl Elevator {
    pub(super) fn explanation(&self, name: &str) -> Option<Explanation<ElevatorTold>> {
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
        Some(Explanation { step: self.tell(step, row, choice)?, names, index, fast_from: SIMPLE.len() })
    }

    fn tell(&self, step: &str, row: Option<usize>, choice: &str) -> Option<ElevatorTold> {
        let width = self.width();
        let digits: Vec<u8> = choice.bytes().map(|byte| byte.wrapping_sub(b'0')).collect();
        if digits.iter().any(|&digit| digit > 9) {
            return None;
        }
        let pair = || if digits.is_empty() { Some(self.example_pair()) } else { digits[..].try_into().ok() };
        Some(match step {
            "segments" => tell_digits(DigitsStage::Segments, pair()?),
            "pair" => tell_digits(DigitsStage::Pair, pair()?),
            "flips" => tell_digits(DigitsStage::Flips, pair()?),
            "price" | "loop" if digits.is_empty() => self.tell_floors(step == "loop", &self.example()),
            "price" | "loop" => {
                let floor = [vec![0; width.checked_sub(digits.len())?], digits].concat();
                (floor <= self.top).then(|| self.tell_floors(step == "loop", &floor))?
            }
            "table" => self.tell_table(TableStage::Table, self.leading_zeros(), None),
            "branches" => self.tell_table(TableStage::Branches, width, None),
            "top" => self.tell_table(TableStage::Top, width, None),
            "exclude" => self.tell_table(TableStage::Exclude, width, None),
            "answer" => self.tell_table(TableStage::Answer, width, None),
            "work" => self.tell_work(),
            _ => {
                let place = row? + 1;
                let column = match choice {
                    "" => None,
                    _ => Some(choice.parse().ok().filter(|&column| column < self.columns(place))?),
                };
                self.tell_table(TableStage::Branch, place, column)
            }
        })
    }
}
