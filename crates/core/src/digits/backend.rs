//! A place is a tile, and a move puts one in the next slot.

use num_bigint::BigUint;

use super::explain::DigitsStepView;
use super::play::DigitsView;
use super::{Digits, ONE_OF_EACH};
use crate::backend::{Advice, Backend, Explanation, Scene, StepName, characters};
use crate::error::{Field, Result};
use crate::number::{digits_text, natural};
use crate::play::{Move, Playable};
use crate::puzzle::{Allowance, Kind, Puzzle, Variant};
use crate::setup::Setup;
use crate::spell::take;

impl Backend for Digits {
    const WRAP: fn(Self) -> Puzzle = Puzzle::Digits;
    const SAMPLE: &str = "333";
    #[cfg(feature = "cases")]
    const SUITE: crate::cases::Suite<Self> = super::cases::SUITE;
    const BETWEEN_MOVES: &str = "";

    type Drawn = DigitsView;
    type Step = DigitsStepView;
    type Found = ();

    fn from_canonical(input: &str, variant: &Variant) -> Option<Self> {
        read(input, variant).ok()
    }

    fn setup(&self) -> Setup {
        let tiles =
            || (0..10).zip(self.tiles).map(|(digit, count)| digits_text(&vec![digit; count])).collect();
        Setup {
            tiles: (self.tiles != ONE_OF_EACH).then(tiles),
            ..Setup::new(Kind::Digits, digits_text(&self.target))
        }
    }

    fn answer(&self, _: &mut Allowance) -> Result<Option<BigUint>> {
        Ok(self.solve().nearest)
    }

    fn within_judge_limits(&self) -> bool {
        self.tiles == ONE_OF_EACH && (1_u32.into()..=10_u64.pow(12).into()).contains(&self.target())
    }

    fn has_place(&self, name: &str) -> bool {
        tile(name).is_some()
    }

    fn split_moves<'a>(&self, text: &'a str) -> Result<Vec<&'a str>, &'a str> {
        let mut tray = self.tiles;
        let place = |(slot, name): (usize, &'a str)| {
            let fits = slot < self.slots() && tile(name).is_some_and(|digit| take(&mut tray, digit));
            if fits { Ok(name) } else { Err(name) }
        };
        characters(text).enumerate().map(place).collect()
    }

    fn scene(&self, moves: &[&str]) -> Scene<DigitsView> {
        let drawn = self.view(&moves.iter().copied().filter_map(tile).map(Move::from).collect::<Vec<_>>());
        Scene {
            finished: drawn.attempt.as_ref().is_some_and(|attempt| attempt.is_best),
            advice: Advice::new(drawn.hint, self.tiles != [0; 10], |digit| digit.to_string()),
            drawn,
        }
    }

    fn explain(&self, step: Option<&str>, (): &()) -> Option<Explanation<DigitsStepView>> {
        self.explanation(step)
    }

    /// Inside the tree, a place is a node: the tiles on the way to it. After `up:`, there may be none.
    fn choose(&self, step: &str, place: &str) -> Option<String> {
        let path = place.strip_prefix("up:").unwrap_or(place);
        if path.is_empty() {
            // Without a choice, the other steps of the tree open at their own examples.
            let is_in_tree = matches!(self.explanation(Some(step))?.step, DigitsStepView::Tree { .. });
            return is_in_tree.then(|| "tree".into());
        }
        let name = StepName { choice: path, ..StepName::read(step) }.write();
        self.explanation(Some(&name)).map(|_| name)
    }
}

fn read(target: &str, variant: &Variant) -> Result<Digits> {
    Digits::new(natural(target, Field::Target)?, variant.tiles.unwrap_or(ONE_OF_EACH))
}

fn tile(name: &str) -> Option<u8> {
    if let [digit @ b'0'..=b'9'] = name.as_bytes() { Some(digit - b'0') } else { None }
}
