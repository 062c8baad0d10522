//! Which presses a wrong count would pay for.

use serde::Serialize;

use super::{Remote, START};
use crate::backend::{Backend, Clues, Feature, Subject, Tried, holding, length_of};
use crate::number::to_digits;

/// A typed channel of more digits is millions of presses away.
const MOST_TYPED: u64 = 7;

/// A way to N: type a channel, or not, and then step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Presses {
    pub typed: Option<u64>,
    /// Of `+`, or of `-` if negative.
    pub steps: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RemoteClue {
    pub best: Presses,
    pub is: RemoteOutput,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum RemoteOutput {
    /// The cost of a route that works.
    Longer { route: Presses },
    /// The cost of a route that needs the broken `keys`. Typing one of the `others` costs the same.
    Broken { route: Presses, keys: Vec<u8>, others: Vec<u64> },
    /// The steps of the best route, without its typing.
    StepsAlone,
    /// Too few even if no key were broken.
    BelowAny { least: u64 },
    /// More than `+` or `-` alone takes.
    AboveStepping { stepping: u64 },
    /// The cost of no route that works and wastes no press.
    Unmatched,
}

impl Remote {
    fn judged_target(&self) -> u64 {
        self.target().try_into().unwrap_or(0)
    }

    fn presses(&self, typed: Option<u64>) -> Presses {
        Presses { typed, steps: self.judged_target() as i64 - typed.unwrap_or(START.into()) as i64 }
    }

    fn best_presses(&self) -> Presses {
        self.presses(self.solve().and_then(|route| route.typed?.try_into().ok()))
    }

    fn broken_in(&self, channel: u64) -> Vec<u8> {
        let digits = to_digits(&channel.into());
        (0..10).filter(|digit| self.is_broken[usize::from(*digit)] && digits.contains(digit)).collect()
    }

    /// The channels from which N takes `presses` in all. Those that need the fewest broken keys come first,
    /// and then N's two neighbours, since those are what a program chooses between.
    fn channels_costing(&self, presses: u64) -> Vec<u64> {
        let target = self.judged_target();
        let of_length = |length: u64| {
            let steps = presses - length;
            let channels = [target.checked_sub(steps), Some(target + steps)];
            channels.into_iter().flatten().filter(move |&channel| length_of(channel) == length)
        };
        let mut channels: Vec<u64> = (1..=presses.min(MOST_TYPED)).flat_map(of_length).collect();
        channels.dedup();
        let neighbours = self.around(target);
        channels
            .sort_by_key(|&channel| (self.broken_in(channel).len(), !neighbours.contains(&Some(channel))));
        channels
    }

    fn read_count(&self, got: u64, answer: u64, best: Presses) -> RemoteOutput {
        let target = self.judged_target();
        let stepping = target.abs_diff(START.into());
        let least = stepping.min(length_of(target));
        let channels = self.channels_costing(got);
        let broken = |route, keys| RemoteOutput::Broken { route, keys, others: channels[1..].to_vec() };
        match channels.first().map(|&channel| (self.presses(Some(channel)), self.broken_in(channel))) {
            _ if got == stepping => RemoteOutput::Longer { route: self.presses(None) },
            Some((route, keys)) if keys.is_empty() => RemoteOutput::Longer { route },
            _ if got > stepping => RemoteOutput::AboveStepping { stepping },
            _ if got > answer => RemoteOutput::Unmatched,
            Some((route, keys)) if route.steps == 0 => broken(route, keys),
            _ if got == best.steps.unsigned_abs() => RemoteOutput::StepsAlone,
            Some((route, keys)) => broken(route, keys),
            None if got < least => RemoteOutput::BelowAny { least },
            None => RemoteOutput::Unmatched,
        }
    }
}

impl Clues for Remote {
    fn clue(&self, got: u64, answer: u64, _: &[Tried]) -> (Subject, String) {
        let best = self.best_presses();
        let is = self.read_count(got, answer, best);
        let step = match (&is, best.typed) {
            (RemoteOutput::Broken { .. }, _) => "typeable",
            (_, None) | (RemoteOutput::AboveStepping { .. }, _) => "route:direct",
            (RemoteOutput::StepsAlone | RemoteOutput::BelowAny { .. }, _) => "cost",
            (_, Some(channel)) if channel > super::MAX_TARGET.into() => "limit",
            _ if best.steps < 0 => "route:above",
            _ => "route:below",
        };
        let step = if self.explain(Some(step), &()).is_some() { step } else { "answer" };
        (Subject::Remote { got, fact: RemoteClue { best, is } }, step.into())
    }

    fn features(&self) -> Vec<Feature> {
        let (Presses { typed, steps }, length) = (self.best_presses(), self.target.len() as u64);
        let key = |digit: u8| match self.is_broken[usize::from(digit)] {
            true => Feature::Broken { digit },
            false => Feature::Works { digit },
        };
        holding([
            (self.broken().is_empty(), Feature::NoneBroken),
            (self.broken().len() == 10, Feature::AllBroken),
            (typed.is_none(), Feature::SteppingIsBest),
            (typed == Some(0), Feature::TypesZero),
            (typed.is_some_and(|channel| length_of(channel) < length), Feature::TypesShorter),
            (typed.is_some_and(|channel| length_of(channel) > length), Feature::TypesLonger),
            (typed.is_some() && steps > 0, Feature::TypesBelow),
            (typed.is_some() && steps < 0, Feature::TypesAbove),
        ])
        .chain((0..10).map(key))
        .chain((2..=self.target.len()).map(|length| Feature::LengthFrom { length }))
        .collect()
    }
}
