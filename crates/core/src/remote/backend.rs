//! A place is a key, and a move presses one. The move `*` holds `+` or `-` down until the target.

use num_bigint::BigUint;
use serde::Serialize;

use super::explain::RemoteStepView;
use super::play::RemoteView;
use super::{HOLD, Key, MAX_TARGET, Remote, START};
use crate::backend::{Advice, Backend, Explanation, Scene, characters};
use crate::error::{Field, Result};
use crate::number::{Decimal, natural};
use crate::play::{Move, Playable};
use crate::puzzle::{Allowance, Kind, Puzzle, Variant};
use crate::setup::Setup;

const HOLD_NAME: &str = "*";

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RemoteDrawn {
    pub tv: RemoteView,
    /// The symbols of all keys, in the order of [`RemoteEdit::broken`](super::RemoteEdit::broken).
    pub keys: String,
    pub best_route: Vec<String>,
    pub hold_move: &'static str,
}

impl Backend for Remote {
    const WRAP: fn(Self) -> Puzzle = Puzzle::Remote;
    const SAMPLE: &str = "5457 3 6 7 8";
    #[cfg(feature = "cases")]
    const SUITE: crate::cases::Suite<Self> = super::cases::SUITE;
    const BETWEEN_MOVES: &str = "";

    type Drawn = RemoteDrawn;
    type Step = RemoteStepView;
    type Found = ();

    fn from_canonical(input: &str, variant: &Variant) -> Option<Self> {
        let mut words = input.split(' ');
        let target = natural(words.next()?, Field::Target).ok()?;
        let broken: Vec<Key> = words.skip(1).map(str::parse).collect::<Result<_>>().ok()?;
        Self::new(target, &broken, start_of(variant)).ok()
    }

    fn setup(&self) -> Setup {
        let broken = self.broken();
        let mut input = format!("{} {}", self.target().decimal(), broken.len());
        input.extend(broken.iter().flat_map(|key| [' ', key.symbol()]));
        Setup {
            start: (self.start != START.into()).then(|| self.start.decimal()),
            ..Setup::new(Kind::Remote, input)
        }
    }

    fn answer(&self, _: &mut Allowance) -> Result<Option<BigUint>> {
        Ok(self.solve().map(|route| route.presses))
    }

    fn within_judge_limits(&self) -> bool {
        self.target() <= MAX_TARGET.into()
            && self.start == START.into()
            && self.works(Key::PLUS)
            && self.works(Key::MINUS)
    }

    fn has_place(&self, name: &str) -> bool {
        name.parse::<Key>().is_ok()
    }

    fn split_moves<'a>(&self, text: &'a str) -> Result<Vec<&'a str>, &'a str> {
        let names: Vec<_> = characters(text).collect();
        let mut tv = self.switched_on();
        // One past the limit is enough to refuse the rest, and a longer channel would be slow.
        let mut played = names.iter().take(crate::backend::MAX_MOVES + 1);
        match played.find(|name| !move_of(name).is_some_and(|next| self.press(&mut tv, next))) {
            Some(impossible) => Err(impossible),
            None => Ok(names),
        }
    }

    fn scene(&self, moves: &[&str]) -> Scene<RemoteDrawn> {
        let tv = self.view(&moves.iter().copied().filter_map(move_of).collect::<Vec<_>>());
        Scene {
            finished: tv.arrived,
            advice: Advice::new(tv.hint, tv.routes.iter().any(|route| route.is_best), move_name),
            drawn: RemoteDrawn {
                keys: Key::ALL.into_iter().map(Key::symbol).collect(),
                best_route: tv.best_moves.iter().copied().map(move_name).collect(),
                hold_move: HOLD_NAME,
                tv,
            },
        }
    }

    fn explain(&self, step: Option<&str>, (): &()) -> Option<Explanation<RemoteStepView>> {
        let (steps, fast_from) = self.named_steps();
        Explanation::at(steps, fast_from, step)
    }
}

pub(super) fn start_of(variant: &Variant) -> BigUint {
    variant.start.clone().unwrap_or(START.into())
}

fn move_of(name: &str) -> Option<Move> {
    if name == HOLD_NAME { Some(HOLD) } else { name.parse().ok().map(|key: Key| key.0.into()) }
}

fn move_name(next: Move) -> String {
    Key::ALL.get(next as usize).map_or(HOLD_NAME.into(), |key| key.symbol().into())
}
