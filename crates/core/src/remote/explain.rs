//! The explanation: first the loop over every channel, then the two channels that are worth building.

use serde::Serialize;

use super::{Remote, RouteKind, RouteView};
use crate::backend::{Backend, Lineup, lineups};
use crate::spell::Side;

/// A loop up to 999,999 is enough for the judge: from any further, + or - alone is shorter.
const JUDGE_PLACES: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum RemoteTold {
    Plan,
    Route {
        route: RouteView,
    },
    /// The typeable channels round the target, in order. The loop tries all of up to `places` digits.
    Line {
        shows: LineShows,
        channels: Vec<RouteView>,
        places: usize,
    },
    /// The whole loop, and the cheapest route on each side of the judge's largest target.
    Limit {
        channels: Vec<RouteView>,
        within: RouteView,
        beyond: Option<RouteView>,
    },
    Spell {
        lineup: Lineup,
    },
    Nines {
        nines: RouteView,
        instead: RouteView,
    },
    /// The loop tries 10 to the power of `places` channels.
    Work {
        places: usize,
        built: usize,
    },
    Answer {
        best: Option<RouteView>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum LineShows {
    Typeable,
    Cost,
    Nearest,
}

impl Remote {
    /// Every step with its name, and where the fast method begins.
    pub(super) fn told(&self) -> (Vec<(String, RemoteTold)>, usize) {
        let is_judged = self.within_judge_limits();
        let places = if is_judged { JUDGE_PLACES } else { self.target.len() + 1 };
        let (neighbours, routes, near) = (self.neighbours(), self.route_views(), self.near_channels(places));
        let route =
            |kind| Some(RemoteTold::Route { route: routes.iter().find(|route| route.kind == kind)?.clone() });
        let line = |shows| {
            let applies = shows == LineShows::Typeable || !near.is_empty();
            applies.then(|| RemoteTold::Line { shows, channels: near.clone(), places })
        };
        let mut steps = Vec::new();
        let mut tell = |name: &str, step: Option<RemoteTold>| {
            if let Some(step) = step {
                steps.push((name.into(), step));
            }
            steps.len()
        };

        tell("plan", Some(RemoteTold::Plan));
        tell("route:direct", route(RouteKind::Direct));
        tell("typeable", line(LineShows::Typeable));
        tell("cost", line(LineShows::Cost));
        let fast_from = tell("limit", (is_judged && !near.is_empty()).then(|| self.limit()));
        tell("nearest", line(LineShows::Nearest));
        let (mut below, mut above) = (Vec::new(), Vec::new());
        for named in lineups(&self.target, self.supply(), &neighbours) {
            if named.1.step.side == Some(Side::Above) { &mut above } else { &mut below }.push(named);
        }
        for (name, lineup) in below {
            tell(&name, Some(RemoteTold::Spell { lineup }));
        }
        tell("nines", neighbours.below.as_ref().and_then(|below| self.nines(&below.digits)));
        tell("route:below", route(RouteKind::Below));
        for (name, lineup) in above {
            tell(&name, Some(RemoteTold::Spell { lineup }));
        }
        tell("route:above", route(RouteKind::Above));
        let built = routes.iter().filter(|route| route.typing > 0).count();
        tell("work", Some(RemoteTold::Work { places, built }));
        tell("answer", Some(RemoteTold::Answer { best: routes.iter().find(|route| route.is_best).cloned() }));
        (steps, fast_from)
    }

    fn nines(&self, below: &[u8]) -> Option<RemoteTold> {
        Some(RemoteTold::Nines { nines: self.typing(&self.nines_for(below)?), instead: self.typing(below) })
    }
}
