//! The explanation: first the loop over every channel, then the two channels that are worth building.

use serde::Serialize;

use super::route_view::RouteKind;
use super::{Remote, RouteView};
use crate::backend::{Backend, SpellProgress, spell_progress};
use crate::spell::Side;

/// A loop up to 999,999 is enough for the judge: from any further, + or - alone is shorter.
const JUDGE_PLACES: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum RemoteStepView {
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
        progress: SpellProgress,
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
    pub(super) fn named_steps(&self) -> (Vec<(String, RemoteStepView)>, usize) {
        let is_judged = self.within_judge_limits();
        let places = if is_judged { JUDGE_PLACES } else { self.target.len() + 1 };
        let (neighbours, routes, near) = (self.neighbours(), self.route_views(), self.near_channels(places));
        let route = |kind| {
            Some(RemoteStepView::Route { route: routes.iter().find(|route| route.kind == kind)?.clone() })
        };
        let line = |shows| {
            let applies = shows == LineShows::Typeable || !near.is_empty();
            applies.then(|| RemoteStepView::Line { shows, channels: near.clone(), places })
        };
        let mut steps = Vec::new();
        let mut add = |name: &str, step: Option<RemoteStepView>| {
            if let Some(step) = step {
                steps.push((name.into(), step));
            }
            steps.len()
        };

        add("plan", Some(RemoteStepView::Plan));
        add("route:direct", route(RouteKind::Direct));
        add("typeable", line(LineShows::Typeable));
        add("cost", line(LineShows::Cost));
        let fast_from = add("limit", (is_judged && !near.is_empty()).then(|| self.limit()));
        add("nearest", line(LineShows::Nearest));
        let (mut below, mut above) = (Vec::new(), Vec::new());
        for named in spell_progress(&self.target, self.supply(), &neighbours) {
            if named.1.step.side == Some(Side::Above) { &mut above } else { &mut below }.push(named);
        }
        for (name, progress) in below {
            add(&name, Some(RemoteStepView::Spell { progress }));
        }
        add("nines", neighbours.below.as_ref().and_then(|below| self.nines(&below.digits)));
        add("route:below", route(RouteKind::Below));
        for (name, progress) in above {
            add(&name, Some(RemoteStepView::Spell { progress }));
        }
        add("route:above", route(RouteKind::Above));
        let built = routes.iter().filter(|route| route.typing > 0).count();
        add("work", Some(RemoteStepView::Work { places, built }));
        add(
            "answer",
            Some(RemoteStepView::Answer { best: routes.iter().find(|route| route.is_best).cloned() }),
        );
        (steps, fast_from)
    }

    fn nines(&self, below: &[u8]) -> Option<RemoteStepView> {
        Some(RemoteStepView::Nines {
            nines: self.typing(&self.nines_for(below)?),
            instead: self.typing(below),
        })
    }
}
