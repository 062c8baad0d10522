//! What the remote's steps state, against trying every channel.

use digits_and_dials::backend::Backend;
use digits_and_dials::remote::explain::RemoteStepView;
use digits_and_dials::remote::{Key, Remote, RouteView};
use proptest::prelude::*;

/// A channel, and its presses unless the key to step with is broken.
type Priced = (u32, Option<u32>);

fn priced(route: &RouteView) -> Priced {
    (route.from.parse().unwrap(), route.presses.as_ref().map(|presses| presses.parse().unwrap()))
}

fn price(channel: u32, typing: u32, target: u32, broken: &[Key]) -> Priced {
    let key = if channel < target { Key::PLUS } else { Key::MINUS };
    (channel, (channel == target || !broken.contains(&key)).then(|| typing + channel.abs_diff(target)))
}

/// The plain loop over the channels of up to `places` digits.
fn typeable(places: u32, target: u32, broken: &[Key]) -> Vec<Priced> {
    let works = Key::ALL.map(|key| !broken.contains(&key));
    let length = |channel: u32| channel.checked_ilog10().unwrap_or(0) + 1;
    (0..10_u32.pow(places))
        .filter(|&channel| {
            (0..length(channel)).all(|place| works[(channel / 10_u32.pow(place) % 10) as usize])
        })
        .map(|channel| price(channel, length(channel), target, broken))
        .collect()
}

fn fewest(channels: impl Iterator<Item = Priced>) -> Option<u32> {
    channels.filter_map(|(_, presses)| presses).min()
}

fn check(target: u32, broken: &[Key], start: u32) {
    let remote = Remote::new(target.into(), broken, start.into()).unwrap();
    let open = |name: &str| remote.explain(Some(name), &());
    let RemoteStepView::Work { places, built } = open("work").unwrap().step else {
        panic!("work is not work")
    };
    let all = typeable(places as u32, target, broken);
    let direct = price(start, 0, target, broken);
    let in_loop = |route: &&RouteView| route.typing <= places;
    let names = remote.explain(None, &()).unwrap().names;
    assert_eq!(names.last().unwrap(), "answer");
    assert_eq!(built, names.iter().filter(|&name| name == "route:below" || name == "route:above").count());
    assert_eq!(open("limit").is_some(), remote.within_judge_limits() && !all.is_empty());

    for (index, name) in names.iter().enumerate() {
        let explanation = open(name).unwrap();
        assert_eq!(explanation.index, index);
        match explanation.step {
            RemoteStepView::Line { channels, .. } => {
                let below = all.partition_point(|&(channel, _)| channel < target);
                let above = all.partition_point(|&(channel, _)| channel <= target);
                let shown: Vec<_> = channels.iter().filter(in_loop).map(priced).collect();
                assert_eq!(shown, all[below.saturating_sub(4)..all.len().min(above + 4)]);
            }
            RemoteStepView::Limit { channels, within, beyond } => {
                let (left, right) = all.split_at(all.partition_point(|&(channel, _)| channel <= 500_000));
                assert_eq!(priced(&within).1, fewest(left.iter().copied().chain([direct])));
                assert_eq!(beyond.and_then(|route| priced(&route).1), fewest(right.iter().copied()));
                assert!(channels.iter().all(|route| all.binary_search(&priced(route)).is_ok()));
            }
            RemoteStepView::Route { route } if route.typing == 0 => assert_eq!(priced(&route), direct),
            RemoteStepView::Route { route } if in_loop(&&route) => assert!(all.contains(&priced(&route))),
            RemoteStepView::Nines { nines, instead } => assert_eq!(nines.presses, instead.presses),
            RemoteStepView::Answer { best } => {
                assert_eq!(
                    best.and_then(|best| priced(&best).1),
                    fewest(all.iter().copied().chain([direct]))
                );
            }
            _ => {}
        }
    }
}

proptest! {
    #![proptest_config(crate::common::seeded(40))]

    #[test]
    fn the_steps_are_true_within_the_judges_limits(
        target in prop_oneof![0_u32..1100, 0_u32..=500_000, 490_000_u32..=500_000],
        broken in prop::sample::subsequence(Key::ALL[..10].to_vec(), 0..=10),
    ) {
        check(target, &broken, 100);
    }
}

proptest! {
    #![proptest_config(crate::common::seeded(200))]

    #[test]
    fn the_steps_are_true_of_variants(
        target in prop_oneof![0_u32..130, 990_u32..1012, 0_u32..10_000],
        broken in prop::sample::subsequence(Key::ALL.to_vec(), 0..=12),
        start in 101_u32..3000,
    ) {
        check(target, &broken, start);
    }
}

#[test]
fn the_steps_are_true_where_the_best_channel_is_at_or_past_the_limit() {
    for (target, working) in
        [(305_556, "5"), (500_000, "15"), (500_000, "05"), (499_999, "05"), (500_000, "01")]
    {
        let broken: Vec<Key> =
            Key::ALL[..10].iter().copied().filter(|key| !working.contains(key.symbol())).collect();
        check(target, &broken, 100);
    }
}
