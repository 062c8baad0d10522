use digits_and_dials::backend::Backend;
use digits_and_dials::remote::{HOLD, Key, Remote};
use digits_and_dials::{BigUint, Hint, Playable};
use proptest::prelude::*;

/// Presses and typed channel, by trying every channel in order of preference.
fn brute_force(target: u32, broken: &[Key], start: u32) -> Option<(u32, Option<u32>)> {
    let works = |symbol: char| !broken.iter().any(|key| key.symbol() == symbol);
    let can_step = |from: u32| from == target || works(if from < target { '+' } else { '-' });
    let direct = can_step(start).then(|| (start.abs_diff(target), None));
    let typeable =
        (0..100_000).filter(|&channel| can_step(channel) && channel.to_string().chars().all(works));
    let typed =
        typeable.map(|channel| (channel.to_string().len() as u32 + channel.abs_diff(target), Some(channel)));
    direct.into_iter().chain(typed).min()
}

fn inputs() -> impl Strategy<Value = (u32, Vec<Key>, u32)> {
    let target = prop_oneof![0_u32..130, 990_u32..1012, 0_u32..10_000];
    (target, prop::sample::subsequence(Key::ALL.to_vec(), 0..=12), prop_oneof![Just(100), 0_u32..3000])
}

proptest! {
    #![proptest_config(crate::common::seeded(500))]

    #[test]
    fn the_route_equals_trying_every_channel((target, broken, start) in inputs()) {
        let route = Remote::new(target.into(), &broken, start.into()).unwrap().solve();
        let expected = brute_force(target, &broken, start).map(|(presses, typed)| (presses.into(), typed.map(Into::into)));
        prop_assert_eq!(route.map(|route| (route.presses, route.typed)), expected);
    }

    #[test]
    fn the_best_route_and_the_replay_give_the_answer((target, broken, start) in inputs()) {
        let remote = Remote::new(target.into(), &broken, start.into()).unwrap();
        let presses = remote.solve().map(|route| route.presses.to_string());
        let best = remote.view(&[]).routes.into_iter().find(|route| route.is_best);
        prop_assert_eq!(best.and_then(|best| best.presses), presses.clone());
        let replayed = remote.view(&remote.view(&[]).best_moves);
        prop_assert_eq!(replayed.arrived.then_some(replayed.presses), presses);
    }

    #[test]
    fn hints_take_a_best_route(target in 0_u32..300, broken in prop::sample::subsequence(Key::ALL[..10].to_vec(), 0..=10)) {
        let remote = Remote::new(target.into(), &broken, 100_u32.into()).unwrap();
        let mut moves = Vec::new();
        while let Hint::Play { next } = remote.view(&moves).hint {
            moves.push(next);
            prop_assert!(moves.len() <= 200);
        }
        prop_assert_eq!(remote.view(&moves).excess, Some("0".into()));
    }
}

#[test]
fn nines_win_a_tie_with_the_power_of_ten_above() {
    let route = Remote::new(1000_u32.into(), &[], 100_u32.into()).unwrap().solve().unwrap();
    assert_eq!((route.presses, route.typed), (4_u32.into(), Some(999_u32.into())));
}

#[test]
fn play_follows_the_rules_of_the_tv() {
    let remote = Remote::new(50_u32.into(), &[Key::digit(7).unwrap()], 100_u32.into()).unwrap();
    let after = |moves: &[u32]| remote.view(moves);
    assert_eq!(after(&[1, 2, 10, 3]).channel, "3");
    assert_eq!((&*after(&[0, 11]).channel, &*after(&[0, 11]).presses), ("0", "2"));
    assert_eq!(after(&[7, 99]).presses, "0");
    assert_eq!(after(&[HOLD]).excess.as_deref(), Some("48"));
    assert_eq!(after(&[9]).hint, Hint::Undo);
}

#[test]
fn a_thousand_digits_are_explained_briefly() {
    let target = BigUint::from(7_u32).pow(1183);
    let remote = Remote::new(target, &[Key::digit(3).unwrap()], 100_u32.into()).unwrap();
    assert!((1..=16).contains(&remote.explain(None, &()).unwrap().names.len()));
}
