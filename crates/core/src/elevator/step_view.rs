//! What each step of the explanation draws and says.

use num_bigint::BigUint;
use serde::Serialize;

use super::count::total;
use super::play::Floor;
use super::table::ROWS_KEPT;
use super::{Elevator, SEGMENTS, Shown, flips_between};
use crate::number::Decimal;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ElevatorStepView {
    /// The lit segments of 0 to 9 and the flips between them, with one pair picked out.
    Digits { stage: DigitsStage, lit: Vec<u8>, flips: Vec<Vec<usize>>, from: u8, to: u8 },
    /// A stretch of the loop, in which the floor at `chosen` is priced by `costs`, one a digit.
    Floors { looping: bool, floors: Vec<Floor>, verdicts: Vec<Shown>, chosen: usize, costs: Vec<usize> },
    /// The table's last few rows, when `place` digits are done.
    Table {
        stage: TableStage,
        place: usize,
        rows: Vec<Vec<String>>,
        /// The sum of the last row.
        total: String,
        /// The flips of N's digits before the row being filled; after the last row, of N.
        spent: usize,
        /// The flips of floor 0.
        zero: usize,
        /// The flips of 0 to 9 at this place.
        prices: Vec<usize>,
        /// The chosen cell; how many digits lead to it from each cell above, and from N's own start.
        column: usize,
        ways: Vec<usize>,
        own: usize,
    },
    /// The additions that each method makes.
    Work { simple: String, fast: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum DigitsStage {
    Segments,
    Pair,
    Flips,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum TableStage {
    Start,
    Table,
    Branch,
    Branches,
    Top,
    Exclude,
    Answer,
}

/// The loop is drawn in lines of ten floors, this many at a time.
const LINES: u8 = 5;

pub(super) fn digits_step(stage: DigitsStage, [from, to]: [u8; 2]) -> ElevatorStepView {
    let flips = (0..10).map(|from| (0..10).map(|to| flips_between(from, to)).collect()).collect();
    ElevatorStepView::Digits { stage, lit: SEGMENTS.into(), flips, from, to }
}

impl Elevator {
    /// A floor to price: one that counts if there is any, and X only if it is the only floor.
    pub(super) fn example(&self) -> Vec<u8> {
        let mut lowest = vec![0; self.width()];
        if self.classify(Some(&self.top)) == Shown::Reachable {
            return self.top.clone();
        }
        self.next_reachable(&self.shown).or_else(|| self.next_reachable(&lowest)).unwrap_or_else(|| {
            lowest[self.width() - 1] = 1;
            if self.shown == self.top { lowest } else { self.top.clone() }
        })
    }

    /// The first digits in which X and the example differ.
    pub(super) fn example_pair(&self) -> [u8; 2] {
        let mut pairs = self.shown.iter().zip(self.example()).map(|(&from, to)| [from, to]);
        pairs.find(|[from, to]| from != to).unwrap_or([1, 7])
    }

    pub(super) fn floors_step(&self, looping: bool, floor: &[u8]) -> ElevatorStepView {
        let (mut floors, mut verdicts, mut chosen) = (Vec::new(), Vec::new(), 0);
        let (mut digits, last) = (floor.to_vec(), self.width() - 1);
        for index in 0..if last > 0 { 10 * LINES } else { 10 } {
            digits[last] = index % 10;
            if last > 0 {
                digits[last - 1] = floor[last - 1] / LINES * LINES + index / 10;
            }
            if digits == floor {
                chosen = index.into();
            }
            if digits <= self.top {
                floors.push(self.floor(&digits));
                verdicts.push(self.classify(Some(&digits)));
            }
        }
        let costs = self.shown.iter().zip(floor).map(|(&from, &to)| flips_between(from, to)).collect();
        ElevatorStepView::Floors { looping, floors, verdicts, chosen, costs }
    }

    /// Without a `column`, the fullest cell of the last row is chosen.
    pub(super) fn table_step(
        &self,
        stage: TableStage,
        place: usize,
        column: Option<usize>,
    ) -> ElevatorStepView {
        let is_by_place = matches!(stage, TableStage::Branch | TableStage::Branches);
        let mut rows = self.table(place, if is_by_place { ROWS_KEPT } else { 1 });
        let spent = self.cost(&self.top[..place - usize::from(stage == TableStage::Branch)]);
        let zero = self.cost_of_zero();
        let mut last = rows.last().cloned().unwrap_or_else(|| vec![BigUint::ZERO; self.columns(place)]);
        match stage {
            TableStage::Start | TableStage::Table => {
                rows = vec![last.clone(); ROWS_KEPT.min(self.width() - place)]
            }
            TableStage::Branch | TableStage::Branches => {}
            TableStage::Top | TableStage::Exclude | TableStage::Answer => {
                if let Some(with_top) = last.get_mut(spent) {
                    *with_top += 1_u32;
                }
                rows.push(last.clone());
                if stage != TableStage::Top {
                    for flips in [0, zero] {
                        if let Some(cell) = last.get_mut(flips) {
                            *cell -= 1_u32;
                        }
                    }
                    rows.push(last.clone());
                }
            }
        }
        let fullest = |best: usize, column: usize| if last[column] >= last[best] { column } else { best };
        let column = column.unwrap_or_else(|| (0..last.len()).fold(0, fullest));
        let filled = place.saturating_sub(1);
        let prices = self.prices(filled);
        let leading = |spent: usize, limit: u8| {
            prices[..limit.into()].iter().filter(|&price| spent + price == column).count()
        };
        ElevatorStepView::Table {
            stage,
            place,
            rows: rows.iter().map(|row| row.iter().map(Decimal::decimal).collect()).collect(),
            total: total(&last).decimal(),
            spent,
            zero,
            column,
            ways: (0..=column).map(|spent| leading(spent, 10)).collect(),
            own: leading(spent, self.top[filled]),
            prices,
        }
    }

    pub(super) fn work_step(&self) -> ElevatorStepView {
        let simple = total(&vec![self.floors(); self.width()]).decimal();
        ElevatorStepView::Work { simple, fast: self.additions() }
    }
}
