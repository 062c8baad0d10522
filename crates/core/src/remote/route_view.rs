//! The three routes, as they are drawn.

use serde::Serialize;

use super::Remote;
use super::route::step_key;
use crate::number::{Decimal, distance, from_digits};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum RouteKind {
    Direct,
    Below,
    Above,
}

/// One of the three routes, whether or not it works.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct RouteView {
    pub kind: RouteKind,
    /// The channel that stepping starts from.
    pub from: String,
    /// How many digits are typed.
    pub typing: usize,
    /// The key that steps, and how often.
    pub key: Option<char>,
    pub steps: String,
    /// Absent if that key is broken.
    pub presses: Option<String>,
    pub is_best: bool,
    /// Where it starts on a logarithmic number line, in thousandths; the target is at 500.
    pub at: u32,
}

impl Remote {
    /// The routes that have a channel to start from.
    pub(super) fn route_views(&self) -> Vec<RouteView> {
        let best = self.solve();
        let candidates = self.candidates(&self.neighbours());
        let channels = candidates.each_ref().map(|typed| {
            typed.as_ref().map(|typed| typed.as_deref().map_or(self.start.clone(), from_digits))
        });
        let target = self.target();
        let scale = |channel| distance(channel, &target).bits() as u32;
        let longest = channels.iter().flatten().map(scale).max().unwrap_or(0).max(1);
        let mut views: Vec<RouteView> = Vec::new();
        for (at, kind) in [RouteKind::Direct, RouteKind::Below, RouteKind::Above].into_iter().enumerate() {
            let (Some(typed), Some(from)) = (&candidates[at], &channels[at]) else { continue };
            if kind == RouteKind::Above && candidates[1] == candidates[2] {
                continue;
            }
            let route = self.route(typed.as_deref());
            views.push(RouteView {
                is_best: route.is_some() && route == best,
                at: if *from < target {
                    500 - 500 * scale(from) / longest
                } else {
                    500 + 500 * scale(from) / longest
                },
                ..self.route_view(kind, typed.as_deref())
            });
        }
        views
    }

    /// One route alone: it is not compared with others, so it is not the best and has no place among them.
    pub(super) fn route_view(&self, kind: RouteKind, typed: Option<&[u8]>) -> RouteView {
        let (from, target) = (typed.map_or(self.start.clone(), from_digits), self.target());
        RouteView {
            kind,
            from: from.decimal(),
            typing: typed.map_or(0, <[u8]>::len),
            key: step_key(&from, &target).map(|key| key.symbol()),
            steps: distance(&from, &target).decimal(),
            presses: self.route(typed).map(|route| route.presses.decimal()),
            is_best: false,
            at: 0,
        }
    }
}
