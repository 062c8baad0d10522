//! A place is a dial (`r2c3`), a row (`r2`) or a column (`c3`), counted from 1. Row and column 0, and those
//! after the last, are the ring outside the board. A move turns a dial's cross.

use num_bigint::BigUint;

use super::play::ClocksView;
pub use super::step_view::{ClocksFact, ClocksStepView};
use super::{Clocks, Outcome, POSITIONS, Plan, PlanStatus, Search};
use crate::backend::{Advice, Backend, Explanation, Scene, ordinal};
use crate::error::{Problem, Result};
use crate::number::digits_text;
use crate::play::{Move, Playable};
use crate::puzzle::{Allowance, Kind, Puzzle, Variant};
use crate::setup::Setup;

impl Backend for Clocks {
    const WRAP: fn(Self) -> Puzzle = Puzzle::Clocks;
    const SAMPLE: &str = "0330/3223/0320/0333";
    #[cfg(feature = "cases")]
    const SUITE: crate::cases::Suite<Self> = super::cases::SUITE;
    const BETWEEN_MOVES: &str = " ";

    type Drawn = ClocksView;
    type Step = ClocksStepView;
    type Found = Plan;

    fn from_canonical(input: &str, variant: &Variant) -> Option<Self> {
        let rows: Option<Vec<_>> = input.split('/').map(read_row).collect();
        Self::new(&rows?, variant.positions.unwrap_or(POSITIONS)).ok()
    }

    fn setup(&self) -> Setup {
        let positions = (usize::from(self.positions) != POSITIONS).then(|| self.positions.to_string());
        let rows: Vec<_> = self.hands.rows().map(digits_text).collect();
        Setup { positions, ..Setup::new(Kind::Clocks, rows.join("/")) }
    }

    fn answer(&self, allowance: &mut Allowance) -> Result<Option<BigUint>> {
        allowance.spend(0).map_err(|_| Problem::NotProven)?;
        let mut search = Search::new(self).within(allowance.left);
        let outcome = search.finish();
        allowance.spend(search.work_done())?;
        match outcome {
            Outcome::Solved(solution) if solution.is_minimal() => Ok(Some(solution.total.into())),
            Outcome::Solved(_) => Err(Problem::NotProven.into()),
            Outcome::Unsolvable { .. } => Ok(None),
        }
    }

    fn within_judge_limits(&self) -> bool {
        let side = self.hands.height();
        let has_judge_shape =
            side == self.hands.width() && (2..=8).contains(&side) && usize::from(self.positions) == POSITIONS;
        has_judge_shape && matches!(self.solve(), Outcome::Solved(_))
    }

    fn has_place(&self, name: &str) -> bool {
        let is_line = |number: &str, count: usize| number == "0" || ordinal(number, count + 1).is_some();
        let is_row = |row: &str| row.strip_prefix('r').is_some_and(|row| is_line(row, self.hands.height()));
        match name.split_once('c') {
            Some((row, column)) => (row.is_empty() || is_row(row)) && is_line(column, self.hands.width()),
            None => is_row(name),
        }
    }

    fn split_moves<'a>(&self, text: &'a str) -> Result<Vec<&'a str>, &'a str> {
        text.split_ascii_whitespace().map(|name| self.dial(name).map(|_| name).ok_or(name)).collect()
    }

    fn scene(&self, moves: &[&str]) -> Scene<ClocksView> {
        let drawn = self.view(&moves.iter().filter_map(|name| self.dial(name)).collect::<Vec<_>>());
        let advice = if drawn.solved { Advice::Done } else { Advice::Unknown };
        Scene { finished: drawn.solved, advice, drawn }
    }

    fn explain(&self, step: Option<&str>, plan: &Plan) -> Option<Explanation<ClocksStepView>> {
        self.explanation(step.unwrap_or("first-row"), plan)
    }

    fn choose(&self, step: &str, place: &str) -> Option<String> {
        self.step_after(step, place)
    }
}

impl Clocks {
    pub(super) fn dial(&self, name: &str) -> Option<Move> {
        let (row, column) = name.strip_prefix('r')?.split_once('c')?;
        let width = self.hands.width();
        Some((ordinal(row, self.hands.height())? * width + ordinal(column, width)?) as Move)
    }
}

/// The dials that `moves` turn.
pub fn dials(clocks: &Clocks, moves: &str) -> Vec<Move> {
    moves.split_ascii_whitespace().filter_map(|name| clocks.dial(name)).collect()
}

/// Up to `limit` moves of a plan for a board of so many `columns`, in reading order.
pub fn moves_of(plan: &Plan, columns: usize, limit: usize) -> Vec<String> {
    let dials =
        plan.cells.iter().enumerate().flat_map(|(dial, &turns)| std::iter::repeat_n(dial, turns.into()));
    dials.take(limit).map(|dial| format!("r{}c{}", dial / columns + 1, dial % columns + 1)).collect()
}

/// What Hint says, once a search has given the plan of the board as played.
pub fn advise(plan: &Plan, columns: usize) -> Advice {
    if plan.status == PlanStatus::Unsolvable {
        return Advice::Impossible;
    }
    moves_of(plan, columns, 1).pop().map_or(Advice::Done, |place| Advice::Play { place })
}

/// One character a dial.
pub(super) fn read_row(text: &str) -> Option<Vec<u8>> {
    let mut hands = text.as_bytes().to_vec();
    for hand in &mut hands {
        *hand = match *hand {
            b'0'..=b'9' => *hand - b'0',
            b'a' | b'A' => 10,
            b'b' | b'B' => 11,
            _ => return None,
        };
    }
    Some(hands)
}
