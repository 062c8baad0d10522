//! The number line of typeable channels: close to the target, and over the judge's whole loop.

use super::explain::RemoteStepView;
use super::route_view::RouteKind;
use super::{MAX_TARGET, Remote, RouteView};
use crate::number::{from_digits, to_digits};
use crate::spell::{Neighbours, Side};

/// How many channels are shown on each side of the target.
const NEAR: usize = 4;
/// The whole loop is shown by the channels nearest to the target in each block of this many.
const BLOCK: u32 = 10_000;

impl Remote {
    /// The route that types `channel`.
    pub(super) fn typing(&self, channel: &[u8]) -> RouteView {
        let is_above = from_digits(channel) > self.target();
        self.route_view(if is_above { RouteKind::Above } else { RouteKind::Below }, Some(channel))
    }

    /// The first typeable channel from `channel` on, that one included.
    fn first_typeable(&self, channel: &[u8], side: Side) -> Option<Vec<u8>> {
        let neighbours = Neighbours::of(channel, self.supply_for(channel));
        Some(if side == Side::Below { neighbours.below } else { neighbours.above }?.digits)
    }

    fn next_typeable(&self, channel: &[u8], side: Side) -> Option<Vec<u8>> {
        let next = match side {
            Side::Below if channel == [0] => return None,
            Side::Below => from_digits(channel) - 1_u32,
            Side::Above => from_digits(channel) + 1_u32,
        };
        self.first_typeable(&to_digits(&next), side)
    }

    /// In order. Only the nearest channel above may have more than `places` digits.
    pub(super) fn near_channels(&self, places: usize) -> Vec<RouteView> {
        let mut channels = Vec::new();
        if self.target.iter().all(|&digit| !self.is_broken[usize::from(digit)]) {
            channels.push(self.typing(&self.target));
        }
        for side in [Side::Below, Side::Above] {
            let mut channel = self.target.clone();
            for count in 0..NEAR {
                match self.next_typeable(&channel, side) {
                    Some(next) if count == 0 || next.len() <= places => channel = next,
                    _ => break,
                }
                channels.insert(if side == Side::Below { 0 } else { channels.len() }, self.typing(&channel));
            }
        }
        channels
    }

    /// Only for a puzzle within the judge's limits, where every route works.
    pub(super) fn limit(&self) -> RemoteStepView {
        let value = |digits: &[u8]| digits.iter().fold(0, |value, &digit| value * 10 + u32::from(digit));
        let first = |channel: u32, side| self.first_typeable(&to_digits(&channel.into()), side);
        let target = value(&self.target);
        let mut within = self.route_view(RouteKind::Direct, None);
        let (mut channels, mut fewest, mut last) = (Vec::new(), target.abs_diff(super::START), None);
        for block in 0..2 * MAX_TARGET / BLOCK {
            let closest = target.clamp(block * BLOCK, (block + 1) * BLOCK - 1);
            for side in [Side::Below, Side::Above] {
                let Some(digits) = first(closest, side) else { continue };
                let channel = value(&digits);
                if channel / BLOCK != block || last.replace(channel) == Some(channel) {
                    continue;
                }
                let presses = digits.len() as u32 + channel.abs_diff(target);
                if channel <= MAX_TARGET && presses < fewest {
                    (within, fewest) = (self.typing(&digits), presses);
                }
                channels.push(self.typing(&digits));
            }
        }
        let beyond = first(MAX_TARGET + 1, Side::Above).filter(|digits| value(digits) < 2 * MAX_TARGET);
        RemoteStepView::Limit { channels, within, beyond: beyond.map(|digits| self.typing(&digits)) }
    }
}
