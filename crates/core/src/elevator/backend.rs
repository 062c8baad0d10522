//! A place is a digit from the left (`1`) or one of its segments (`1a`). A move flips a segment, or
//! several at once (`1a+2g`), which shows none of the numbers between.

use num_bigint::BigUint;

use super::Elevator;
use super::play::{ElevatorView, moves_between};
#[cfg(feature = "cases")]
pub use super::questions::ElevatorQuestion;
pub use super::step_view::{DigitsStage, ElevatorStepView, TableStage};
use crate::backend::{Advice, Backend, Explanation, Scene, StepName, ordinal};
use crate::error::Result;
use crate::number::{Decimal, from_digits};
use crate::play::Move;
use crate::puzzle::{Allowance, Kind, Puzzle, Variant};
use crate::setup::Setup;

impl Backend for Elevator {
    const WRAP: fn(Self) -> Puzzle = Puzzle::Elevator;
    const SAMPLE: &str = "48 2 5 35";
    #[cfg(feature = "cases")]
    const SUITE: crate::cases::Suite<Self> = super::cases::SUITE;
    const BETWEEN_MOVES: &str = " ";

    type Drawn = ElevatorView;
    type Step = ElevatorStepView;
    type Found = ();

    fn from_canonical(input: &str, _: &Variant) -> Option<Self> {
        Self::from_texts(input.splitn(4, ' ').collect::<Vec<_>>().try_into().ok()?).ok()
    }

    fn setup(&self) -> Setup {
        let (floors, current) = (self.floors().decimal(), self.current().decimal());
        Setup::new(Kind::Elevator, format!("{floors} {} {} {current}", self.width(), self.flips))
    }

    fn answer(&self, allowance: &mut Allowance) -> Result<Option<BigUint>> {
        allowance.spend(self.work())?;
        Ok(Some(self.solve().count))
    }

    fn within_judge_limits(&self) -> bool {
        self.width() <= 6 && (1..=42).contains(&self.flips)
    }

    fn has_place(&self, name: &str) -> bool {
        self.segment(name).is_some() || ordinal(name, self.width()).is_some()
    }

    fn has_place_in_steps(&self, name: &str) -> bool {
        matches!(name.as_bytes(), [b'a'..=b'g'])
    }

    fn split_moves<'a>(&self, text: &'a str) -> Result<Vec<&'a str>, &'a str> {
        let check = |word: &'a str| self.flips_of(word).map(|_| word).ok_or(word);
        text.split_ascii_whitespace().map(check).collect()
    }

    fn scene(&self, moves: &[&str]) -> Scene<ElevatorView> {
        let flips: Vec<_> = moves.iter().filter_map(|word| self.flips_of(word)).collect();
        let drawn = self.view_after(&mut flips.iter().map(Vec::as_slice));
        let has_floors = self.next_reachable(&vec![0; self.width()]).is_some();
        let advice = Advice::new(drawn.hint, has_floors, segment_name);
        Scene { finished: advice == Advice::Done, advice, drawn }
    }

    fn explain(&self, step: Option<&str>, (): &()) -> Option<Explanation<ElevatorStepView>> {
        self.explanation(step.unwrap_or("segments"))
    }

    fn choose(&self, step: &str, place: &str) -> Option<String> {
        let name = StepName { choice: place, ..StepName::read(step) }.write();
        self.explanation(&name).map(|_| name)
    }
}

impl Elevator {
    fn segment(&self, name: &str) -> Option<Move> {
        let bit = name.bytes().last()?.checked_sub(b'a').filter(|&bit| bit < 7)?;
        Some(7 * ordinal(&name[..name.len() - 1], self.width())? as Move + Move::from(bit))
    }

    fn flips_of(&self, word: &str) -> Option<Vec<Move>> {
        word.split('+').map(|name| self.segment(name)).collect()
    }
}

/// The floors that `moves` have shown, from the lowest.
pub fn floors_found(elevator: &Elevator, moves: &str) -> Vec<String> {
    let flips: Vec<_> = moves.split_ascii_whitespace().filter_map(|word| elevator.flips_of(word)).collect();
    let (_, found) = elevator.flip(&mut flips.iter().map(Vec::as_slice));
    found.iter().map(|digits| from_digits(digits).decimal()).collect()
}

/// The one move that turns a display into another; empty if they are the same.
pub fn jump(from: &[u8], to: &[u8]) -> String {
    moves_between(from, to).map(segment_name).collect::<Vec<_>>().join("+")
}

fn segment_name(segment: Move) -> String {
    format!("{}{}", segment / 7 + 1, char::from(b'a' + (segment % 7) as u8))
}
