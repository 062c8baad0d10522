//! What Learn asks: fix one dial, fix a whole row, and foretell the effect of two turns.

use serde::Serialize;

use super::step_view::{ClocksFact, ClocksStepView};
use super::{Clocks, Grid, Plan};
use crate::backend::{DONE, Question, Questions, Standing};

/// A longer row is too much to press out.
const MOST_COLUMNS_ASKED: usize = 8;
/// Even a zoomed board shows this many.
const COLUMNS_IN_VIEW: usize = 5;
/// No board shows more dials a side at once.
const MOST_PRESSABLE: usize = 32;

/// The board after the reader's presses. Cells count from 0, row by row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ClocksQuestion {
    pub topic: ClocksTopic,
    #[serde(with = "serde_bytes")]
    #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
    pub hands: Vec<u8>,
    /// The turns so far, in reading order.
    #[serde(with = "serde_bytes")]
    #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
    pub marks: Vec<u8>,
    /// The dials that are still to be fixed, or that were foretold wrongly.
    pub ringed: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ClocksTopic {
    /// Bring a dial of the first row to twelve, which takes `turns` of the one below.
    Dial { cell: usize, turns: u8 },
    /// Bring the second row to twelve.
    Row,
    /// The reader turned `cell`, whose count was decided.
    Decided { cell: usize },
    /// The reader turned `cell`, which does not reach what is to be fixed.
    OutOfReach { cell: usize },
    /// Set the last row as two turns would leave it, where one leaves `once`.
    Twice { once: Vec<u8>, twice: Vec<u8>, guess: Vec<u8> },
}

impl Questions for Clocks {
    type Fact = ClocksQuestion;

    fn question(&self, step: &str, plan: &Plan, picks: &[&str]) -> Option<Question<ClocksQuestion>> {
        let (height, width) = (self.hands.height(), self.hands.width());
        let view = self.explanation(step, plan)?.step;
        let answer = Answer {
            presses: picks.iter().filter_map(|name| self.dial(name)).map(|dial| dial as usize).collect(),
            is_done: picks.contains(&DONE),
        };
        let is_short = width <= MOST_COLUMNS_ASKED;
        match view.fact {
            ClocksFact::Guess => {
                let cell = view.hands[..width.min(COLUMNS_IN_VIEW)].iter().position(|&hand| hand > 0)?;
                let topic = ClocksTopic::Dial { cell, turns: self.positions - view.hands[cell] };
                Some(self.ask_to_fix(topic, cell..cell + 1, view, &answer))
            }
            ClocksFact::Row { row: 0, .. } if is_short && height > 2 => {
                let has_work = view.hands[width..2 * width].iter().any(|&hand| hand > 0);
                has_work.then(|| self.ask_to_fix(ClocksTopic::Row, width..2 * width, view, &answer))
            }
            ClocksFact::Effect { .. } if is_short && height > 1 => self.ask_twice(view, &answer),
            _ => None,
        }
    }
}

struct Answer {
    presses: Vec<usize>,
    is_done: bool,
}

impl Answer {
    fn standing(&self, is_right: bool) -> Standing {
        Standing::of(self.is_done.then_some(is_right))
    }
}

impl Clocks {
    /// A press on any dial but those under `targets` is made too, and ends the answer.
    fn ask_to_fix(
        &self,
        topic: ClocksTopic,
        targets: std::ops::Range<usize>,
        ClocksStepView { hands, mut marks, .. }: ClocksStepView,
        answer: &Answer,
    ) -> Question<ClocksQuestion> {
        let (width, decided) = (self.hands.width(), marks.len());
        let mut board = Self { hands: Grid::new(width, hands), positions: self.positions };
        let mut slip = None;
        for &cell in &answer.presses {
            board.turn(cell, 1);
            if cell >= decided && !targets.contains(&(cell - width)) {
                slip = Some(ClocksTopic::OutOfReach { cell });
                break;
            }
            marks.resize(marks.len().max(cell + 1), 0);
            marks[cell] = (marks[cell] + 1) % self.positions;
            if cell < decided {
                slip = Some(ClocksTopic::Decided { cell });
                break;
            }
        }
        let hands = board.hands.cells;
        let is_fixed = hands[targets.clone()].iter().all(|&hand| hand == 0);
        // A lone dial keeps its ring, since the question names it by that.
        let ringed = targets.clone().filter(|&cell| targets.len() == 1 || hands[cell] > 0).collect();
        Question {
            standing: if slip.is_some() { Standing::Wrong } else { answer.standing(is_fixed) },
            fact: ClocksQuestion { topic: slip.unwrap_or(topic), hands, marks, ringed },
            places: self.places_in(0..self.hands.height().min(MOST_PRESSABLE)),
            needs_done: true,
        }
    }

    /// A press moves one hand alone. The verdict shows the real chase of two turns.
    fn ask_twice(&self, view: ClocksStepView, answer: &Answer) -> Option<Question<ClocksQuestion>> {
        let ClocksStepView { mut hands, mut marks, .. } = view;
        let (height, last) = (self.hands.height(), hands.len() - self.hands.width());
        let once = hands[last..].to_vec();
        if once.iter().all(|&hand| hand == 0) {
            return None;
        }
        let doubled =
            |values: &[u8]| values.iter().map(|value| 2 * value % self.positions).collect::<Vec<_>>();
        for &cell in answer.presses.iter().filter(|&&cell| cell >= last) {
            hands[cell] = (hands[cell] + 1) % self.positions;
        }
        let (twice, guess) = (doubled(&once), hands[last..].to_vec());
        let mut ringed = Vec::new();
        if answer.is_done {
            ringed.extend((last..hands.len()).filter(|&cell| hands[cell] != twice[cell - last]));
            hands[last..].copy_from_slice(&twice);
            marks = doubled(&marks);
        }
        Some(Question {
            standing: answer.standing(guess == twice),
            fact: ClocksQuestion { topic: ClocksTopic::Twice { once, twice, guess }, hands, marks, ringed },
            places: self.places_in(height - 1..height),
            needs_done: true,
        })
    }

    fn places_in(&self, rows: std::ops::Range<usize>) -> Vec<String> {
        let columns = self.hands.width().min(MOST_PRESSABLE);
        rows.flat_map(|row| (1..=columns).map(move |column| format!("r{}c{column}", row + 1))).collect()
    }
}
