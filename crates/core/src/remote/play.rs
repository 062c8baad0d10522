//! Pressing keys by hand.

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use super::route::step_key;
use super::route_view::RouteView;
use super::{Key, Remote, Route};
use crate::error::{Field, Result};
use crate::normalise::typed_number;
use crate::number::{Decimal, distance, natural, to_digits};
use crate::play::{Hint, Move, Playable};

/// The move that holds `+` or `-` down until the target, counting every press.
pub const HOLD: Move = Key::COUNT as Move;
/// A replay shows this many single steps before it holds the key.
const STEPS_SHOWN: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct RemoteView {
    pub settings: RemoteEdit,
    pub channel: String,
    pub presses: String,
    pub arrived: bool,
    /// On arrival, the presses beyond the fewest.
    pub excess: Option<String>,
    /// The key that [`HOLD`] would hold, and for how many presses.
    pub hold: Option<(char, String)>,
    pub routes: Vec<RouteView>,
    #[serde(skip)]
    pub best_moves: Vec<u32>,
    #[serde(skip)]
    pub hint: Hint,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RemoteEdit {
    pub target: String,
    pub start: String,
    /// One flag a key, in the order of the moves.
    pub broken: Vec<bool>,
}

/// The TV during play.
pub(super) struct Tv {
    channel: BigUint,
    presses: BigUint,
    /// Whether a digit would extend the channel instead of starting a new one.
    typing: bool,
}

impl Remote {
    pub(super) fn switched_on(&self) -> Tv {
        Tv { channel: self.start.clone(), presses: BigUint::ZERO, typing: false }
    }

    /// Returns whether the move could be made.
    pub(super) fn press(&self, tv: &mut Tv, next: Move) -> bool {
        let goal = (next == HOLD).then(|| self.target());
        let key =
            goal.as_ref().map_or(Key::ALL.get(next as usize).copied(), |goal| step_key(&tv.channel, goal));
        let Some(key) = key.filter(|&key| self.works(key)) else { return false };
        tv.presses += goal.as_ref().map_or(1_u32.into(), |goal| distance(&tv.channel, goal));
        let channel = std::mem::take(&mut tv.channel);
        tv.channel = goal.unwrap_or_else(|| match key.as_digit() {
            Some(digit) if tv.typing => channel * 10_u32 + u32::from(digit),
            Some(digit) => digit.into(),
            None if key == Key::PLUS => channel + 1_u32,
            None if channel == BigUint::ZERO => channel,
            None => channel - 1_u32,
        });
        tv.typing = key.as_digit().is_some();
        true
    }

    fn play(&self, moves: &[Move]) -> Tv {
        let mut tv = self.switched_on();
        for &next in moves {
            self.press(&mut tv, next);
        }
        tv
    }

    fn moves_of(&self, route: &Route) -> Vec<Move> {
        let mut moves: Vec<Move> = route.typed.iter().flat_map(to_digits).map(Move::from).collect();
        let key = step_key(route.typed.as_ref().unwrap_or(&self.start), &self.target());
        let steps = usize::try_from(route.steps.magnitude()).unwrap_or(usize::MAX);
        moves.extend(key.into_iter().flat_map(|key| vec![Move::from(key.0); steps.min(STEPS_SHOWN)]));
        moves.extend((steps > STEPS_SHOWN).then_some(HOLD));
        moves
    }

    fn hint(&self, tv: &Tv, moves: &[Move], best: &Route) -> Hint {
        let target = self.target();
        let Some(key) = step_key(&tv.channel, &target) else { return Hint::Done };
        if self.works(key) && &tv.presses + distance(&tv.channel, &target) == best.presses {
            return Hint::Play { next: key.0.into() };
        }
        let routes = self.candidates(&self.neighbours()).map(|typed| self.route(typed?.as_deref()));
        let mut best_routes = routes.iter().flatten().filter(|route| route.presses == best.presses);
        let next = best_routes.find_map(|route| self.moves_of(route).strip_prefix(moves)?.first().copied());
        next.map_or(Hint::Undo, |next| Hint::Play { next })
    }
}

/// Moves 0 to 9 press a digit, 10 presses `+` and 11 `-`; see also [`HOLD`].
impl Playable for Remote {
    type View = RemoteView;
    type Edit = RemoteEdit;

    fn view(&self, moves: &[Move]) -> RemoteView {
        let (tv, best, target) = (self.play(moves), self.solve(), self.target());
        let arrived = tv.channel == target;
        let hold = step_key(&tv.channel, &target).filter(|&key| self.works(key));
        RemoteView {
            settings: RemoteEdit {
                target: target.decimal(),
                start: self.start.decimal(),
                broken: self.is_broken.to_vec(),
            },
            channel: tv.channel.decimal(),
            presses: tv.presses.decimal(),
            arrived,
            excess: best
                .as_ref()
                .filter(|_| arrived)
                .map(|best| distance(&tv.presses, &best.presses).decimal()),
            hold: hold.map(|key| (key.symbol(), distance(&tv.channel, &target).decimal())),
            routes: self.route_views(),
            best_moves: best.as_ref().map(|best| self.moves_of(best)).unwrap_or_default(),
            hint: best.as_ref().map_or(Hint::Done, |best| self.hint(&tv, moves, best)),
        }
    }

    fn edit(&self, edit: RemoteEdit) -> Result<Self> {
        let broken: Vec<Key> =
            Key::ALL.into_iter().zip(edit.broken).filter_map(|(key, broken)| broken.then_some(key)).collect();
        Self::new(
            natural(&typed_number(&edit.target), Field::Target)?,
            &broken,
            natural(&typed_number(&edit.start), Field::Start)?,
        )
    }
}
