//! The three routes, as the deprecated `steps()` gives them.

use serde::Serialize;

use super::{Remote, RouteKind, RouteView};
use crate::number::digits_text;
use crate::spell::{Side, SpellStep};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum RemoteStep {
    /// Every best route is one of three.
    Plan,
    Route {
        route: RouteView,
    },
    Spell {
        step: SpellStep,
    },
    /// A channel of nines ties with the power of ten above it.
    Nines {
        nines: String,
        instead: String,
    },
    Answer {
        best: Option<RouteView>,
    },
}

impl Remote {
    #[deprecated(note = "the page shows other steps now; these keep their results, but are not developed")]
    pub fn steps(&self) -> Vec<RemoteStep> {
        let neighbours = self.neighbours();
        let spelling = neighbours.steps();
        let routes = self.route_views();
        let spell = |side| {
            spelling
                .iter()
                .filter(move |step| step.side == side)
                .map(|step| RemoteStep::Spell { step: step.clone() })
        };
        let route = |kind| {
            routes
                .iter()
                .find(|route| route.kind == kind)
                .map(|route| RemoteStep::Route { route: route.clone() })
        };
        let nines = neighbours.below.as_ref().and_then(|below| {
            Some(RemoteStep::Nines {
                nines: digits_text(&self.nines_for(&below.digits)?),
                instead: digits_text(&below.digits),
            })
        });

        let mut steps = vec![RemoteStep::Plan];
        steps.extend(route(RouteKind::Direct));
        steps.extend(spell(None));
        steps.extend(spell(Some(Side::Below)));
        steps.extend(nines);
        steps.extend(route(RouteKind::Below));
        steps.extend(spell(Some(Side::Above)));
        steps.extend(route(RouteKind::Above));
        steps.push(RemoteStep::Answer { best: routes.iter().find(|route| route.is_best).cloned() });
        steps
    }
}
