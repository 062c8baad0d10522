//! What Learn asks: which segments flip, which starts are free, and where a longer start is counted.

use serde::Serialize;

use super::{Elevator, SEGMENTS, flips_between};
use crate::backend::{DONE, Question, Questions, Standing, StepName};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ElevatorQuestion {
    /// Turn `from` into `to`. The presses leave `lit`, which is still `astray` segments from `to`.
    Flip { from: u8, to: u8, lit: u8, astray: u8, flips: usize },
    /// The highest first digit that keeps every number below N. `highest` begins with the one picked.
    Free { picked: Option<u8>, highest: String, passes: bool },
    /// `start`, which has `spent` flips, takes `digit`: to which of the next row's `columns` does it go?
    /// `prices` are the flips of 0 to 9 at that place.
    Carry { start: u8, spent: usize, digit: u8, prices: Vec<usize>, columns: usize, picked: Option<usize> },
}

impl Questions for Elevator {
    type Fact = ElevatorQuestion;

    fn question(&self, step: &str, (): &(), picks: &[&str]) -> Option<Question<ElevatorQuestion>> {
        let (step, first) = (StepName::read(step).step, self.leading_zeros());
        match step {
            "segments" => Some(self.ask_flip(picks)),
            // With one digit, nothing follows a start.
            _ if first + 1 == self.width() => None,
            "start" => Some(self.ask_free(first, picks)),
            _ if step == format!("branch:{}", first + 1) => self.ask_carry(first, picks),
            _ => None,
        }
    }
}

impl Elevator {
    fn ask_flip(&self, picks: &[&str]) -> Question<ElevatorQuestion> {
        let [from, to] = self.example_pair();
        let places: Vec<_> = ('a'..='g').map(String::from).collect();
        let bits = picks.iter().filter_map(|pick| places.iter().position(|place| place == pick));
        let lit = bits.fold(SEGMENTS[usize::from(from)], |lit, bit| lit ^ (1 << bit));
        let astray = lit ^ SEGMENTS[usize::from(to)];
        Question {
            fact: ElevatorQuestion::Flip { from, to, lit, astray, flips: flips_between(from, to) },
            places,
            needs_done: true,
            standing: Standing::of(picks.contains(&DONE).then_some(astray == 0)),
        }
    }

    fn ask_free(&self, first: usize, picks: &[&str]) -> Question<ElevatorQuestion> {
        let (places, picked) = numbered("digit", 10, picks);
        let (picked, limit) = (picked.map(|digit| digit as u8), self.top[first]);
        let nines = "9".repeat(self.width() - first - 1);
        Question {
            fact: ElevatorQuestion::Free {
                picked,
                highest: picked.map(|digit| format!("{digit}{nines}")).unwrap_or_default(),
                passes: picked.is_some_and(|digit| digit < limit),
            },
            places,
            needs_done: false,
            standing: Standing::of(picked.map(|digit| digit + 1 == limit)),
        }
    }

    fn ask_carry(&self, first: usize, picks: &[&str]) -> Option<Question<ElevatorQuestion>> {
        let (before, after, columns) = (self.prices(first), self.prices(first + 1), self.columns(first + 2));
        let cost = |(start, digit): (u8, u8)| (before[usize::from(start)], after[usize::from(digit)]);
        // Where both digits cost something, neither's flips alone are the answer.
        let (start, digit) = (0..self.top[first])
            .flat_map(|start| (0..10).map(move |digit| (start, digit)))
            .filter(|&pair| cost(pair).1 > 0 && cost(pair).0 + cost(pair).1 < columns)
            .max_by_key(|&pair| cost(pair).0.min(cost(pair).1).min(2))?;
        let (spent, price) = cost((start, digit));
        let (places, picked) = numbered("cell", columns, picks);
        Some(Question {
            fact: ElevatorQuestion::Carry { start, spent, digit, prices: after, columns, picked },
            places,
            needs_done: false,
            standing: Standing::of(picked.map(|column| column == spent + price)),
        })
    }
}

/// The places `name:0` and on, and which of them was pressed last.
fn numbered(name: &str, count: usize, picks: &[&str]) -> (Vec<String>, Option<usize>) {
    let places: Vec<_> = (0..count).map(|index| format!("{name}:{index}")).collect();
    let picked = picks.last().and_then(|pick| places.iter().position(|place| place == pick));
    (places, picked)
}
