//! A place is a dial (`r2c3`) or a row (`r2`), counted from 1. A move turns a dial's cross.

use num_bigint::BigUint;

use super::{
    Clocks, ClocksFrame, ClocksStep, ClocksView, Outcome, POSITIONS, Plan, PlanStatus, Search, text,
};
use crate::backend::{Advice, Backend, Explanation, MAX_MOVES, Scene, StepName, ordinal};
use crate::error::{Problem, Result};
use crate::play::{Move, Playable};
use crate::puzzle::{Allowance, Kind, Puzzle, Variant};
use crate::setup::Setup;
use crate::text::Format;

impl Backend for Clocks {
    const WRAP: fn(Self) -> Puzzle = Puzzle::Clocks;
    const FORMAT: Format = text::FORMAT;
    #[cfg(feature = "cases")]
    const SUITE: crate::cases::Suite<Self> = super::cases::SUITE;
    const BETWEEN_MOVES: &str = " ";

    type Drawn = ClocksView;
    type Step = ClocksFrame;
    type Found = Plan;

    fn from_canonical(input: &str, variant: &Variant) -> Option<Self> {
        let rows: Option<Vec<_>> = input.split('/').map(read_row).collect();
        Self::new(&rows?, variant.positions.unwrap_or(POSITIONS)).ok()
    }

    fn setup(&self) -> Setup {
        let positions = (usize::from(self.positions) != POSITIONS).then(|| self.positions.to_string());
        let rows: Vec<_> = self.hands.rows().map(write_row).collect();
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
        let row = || ordinal(name.strip_prefix('r')?, self.hands.height());
        self.dial(name).is_some() || row().is_some()
    }

    fn split_moves<'a>(&self, text: &'a str) -> Result<Vec<&'a str>, &'a str> {
        text.split_ascii_whitespace().map(|name| self.dial(name).map(|_| name).ok_or(name)).collect()
    }

    fn scene(&self, moves: &[&str]) -> Scene<ClocksView> {
        let drawn = self.view(&moves.iter().filter_map(|name| self.dial(name)).collect::<Vec<_>>());
        let advice = if drawn.solved { Advice::Done } else { Advice::Unknown };
        Scene { finished: drawn.solved, advice, drawn }
    }

    fn explain(&self, step: Option<&str>, plan: &Plan) -> Option<Explanation<ClocksFrame>> {
        let wanted = StepName::read(step.unwrap_or("first-row"));
        let (mut first_row, mut trials) = (Vec::new(), Vec::new());
        if wanted.step == "invariant" {
            trials = self.read_trials(wanted.choice)?;
        } else {
            for (column, turns) in (0..).zip(self.read_first_row(wanted.choice)?) {
                first_row.extend(std::iter::repeat_n(column, turns.into()));
            }
        }
        let name = |frame: ClocksFrame| {
            let step = step_name(&frame.step);
            let keeps_choice = (step == "invariant") == (wanted.step == "invariant");
            (StepName { step: &step, choice: if keeps_choice { wanted.choice } else { "" } }.write(), frame)
        };
        let steps: Vec<_> = self.steps(plan, &first_row, &trials).into_iter().map(name).collect();
        let fast_from = steps.iter().position(|(name, _)| name.starts_with("count"))?;
        Explanation::at(steps, fast_from, step)
    }

    fn choose(&self, step: &str, place: &str) -> Option<String> {
        let (StepName { step, choice }, dial) = (StepName::read(step), self.dial(place)?);
        if step == "witness" || step == "invariant" {
            let trials =
                if step == "witness" || choice.is_empty() { place } else { &[choice, place].join(",") };
            return self.read_trials(trials).map(|_| StepName { step: "invariant", choice: trials }.write());
        }
        let mut first_row = self.read_first_row(choice)?;
        let turns = first_row.get_mut(dial as usize)?;
        *turns = (*turns + 1) % self.positions;
        let shows_first_row = step.starts_with("chase") || step.ends_with("row");
        let step = if shows_first_row { step } else { "last-row" };
        Some(StepName { step, choice: &write_row(&first_row) }.write())
    }
}

impl Clocks {
    fn dial(&self, name: &str) -> Option<Move> {
        let (row, column) = name.strip_prefix('r')?.split_once('c')?;
        let width = self.hands.width();
        Some((ordinal(row, self.hands.height())? * width + ordinal(column, width)?) as Move)
    }

    /// The turns of each dial of the first row; none if `text` is empty.
    fn read_first_row(&self, text: &str) -> Option<Vec<u8>> {
        let width = self.hands.width();
        let turns = if text.is_empty() { vec![0; width] } else { read_row(text)? };
        (turns.len() == width && turns.iter().all(|&turns| turns < self.positions)).then_some(turns)
    }

    fn read_trials(&self, text: &str) -> Option<Vec<Move>> {
        let trials: Vec<_> = text.split_terminator(',').map(|name| self.dial(name)).collect::<Option<_>>()?;
        (trials.len() <= MAX_MOVES).then_some(trials)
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
fn read_row(text: &str) -> Option<Vec<u8>> {
    text.chars().map(|hand| hand.to_digit(12).map(|hand| hand as u8)).collect()
}

fn write_row(hands: &[u8]) -> String {
    hands.iter().map(|&hand| char::from(b"0123456789ab"[usize::from(hand)])).collect()
}

fn step_name(step: &ClocksStep) -> String {
    match step {
        ClocksStep::FirstRow { .. } => "first-row",
        ClocksStep::Chase { from, .. } => return format!("chase:r{from}"),
        ClocksStep::LastRow { .. } => "last-row",
        ClocksStep::Count { .. } => "count",
        ClocksStep::Cheapest { .. } => "cheapest",
        ClocksStep::Witness { .. } => "witness",
        ClocksStep::Invariant { .. } => "invariant",
        ClocksStep::Answer { .. } => "answer",
    }
    .into()
}
