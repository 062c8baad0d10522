//! Learn's questions on the remote and the tiles, against trying every number.

use digits_and_dials::backend::spelling_questions::{SpellOutcome, SpellQuestion};
use digits_and_dials::backend::{Backend, DONE, Questions, Standing};
use digits_and_dials::digits::{Digits, ONE_OF_EACH};
use digits_and_dials::remote::{Key, Remote};
use digits_and_dials::spell::Side;
use proptest::prelude::*;

use crate::common::seeded;

trait Spelling: Questions<Found = (), Fact = SpellQuestion> {}
impl<P: Questions<Found = (), Fact = SpellQuestion>> Spelling for P {}

fn asked_at(puzzle: &impl Spelling) -> Vec<String> {
    let names = puzzle.explain(None, &()).unwrap().names;
    names.into_iter().filter(|name| puzzle.question(name, &(), &[]).is_some()).collect()
}

fn check_questions(puzzle: &impl Spelling, own: u32, supply: [usize; 10]) {
    let fits = |number: u32| {
        let mut left = supply;
        number.to_string().bytes().all(|digit| {
            let count = &mut left[usize::from(digit - b'0')];
            count.checked_sub(1).map(|rest| *count = rest).is_some()
        })
    };
    for step in asked_at(puzzle) {
        let SpellQuestion { target, side, .. } = puzzle.question(&step, &(), &[]).unwrap().fact;
        let target: u32 = target.parse().unwrap();
        assert_eq!(target == own, step == "route:direct", "only the first question is on the reader's N");
        let nearest = match side {
            Side::Below => (0..target).rev().find(|&number| fits(number)),
            Side::Above => (target + 1..100_000).find(|&number| fits(number)),
        };
        let nearest = nearest.expect("a question has an answer");
        for number in [nearest, nearest + 1, nearest.saturating_sub(1), nearest / 10, target, 987, 1023] {
            let keys: Vec<String> = number.to_string().chars().map(String::from).collect();
            let picks: Vec<&str> = keys.iter().map(String::as_str).chain([DONE]).collect();
            let answered = puzzle.question(&step, &(), &picks).unwrap();
            let expected = match () {
                _ if number == nearest => SpellOutcome::Nearest,
                _ if !fits(number) => SpellOutcome::Unavailable,
                _ if (number < target) == (side == Side::Below) => SpellOutcome::Further,
                _ => SpellOutcome::WrongSide,
            };
            assert_eq!(answered.fact.outcome, Some(expected), "{number} for {target}");
            assert_eq!(answered.fact.gap, number.abs_diff(target).to_string());
            assert_eq!(answered.standing == Standing::Right, number == nearest);
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn tiles_accept_exactly_the_right_answers(target in 0..10_000_u32, tiles in prop::array::uniform10(0..3_usize)) {
        check_questions(&Digits::new(target.into(), tiles).unwrap(), target, tiles);
    }

    #[test]
    fn the_remote_accepts_exactly_the_right_answers(target in 0..10_000_u32, is_broken in any::<[bool; 12]>()) {
        let broken: Vec<Key> = Key::ALL.into_iter().zip(is_broken).filter(|key| key.1).map(|key| key.0).collect();
        let remote = Remote::new(target.into(), &broken, 100_u32.into()).unwrap();
        check_questions(&remote, target, std::array::from_fn(|digit| if is_broken[digit] { 0 } else { 6 }));
        if let Some(question) = remote.question("route:direct", &(), &[]) {
            let key = if question.fact.side == Side::Below { Key::PLUS } else { Key::MINUS };
            assert!(!broken.contains(&key), "it asks for a channel from which N is out of reach");
        }
    }
}

#[test]
fn the_samples_ask_two_questions() {
    let digits = Digits::new(333_u32.into(), ONE_OF_EACH).unwrap();
    assert_eq!(asked_at(&digits), ["plan", "work"]);
    let broken = [6, 7, 8].map(|digit| Key::digit(digit).unwrap());
    let remote = Remote::new(5457_u32.into(), &broken, 100_u32.into()).unwrap();
    assert_eq!(asked_at(&remote), ["route:direct", "work"]);
}

#[test]
fn the_tree_is_climbed_to_its_root_from_any_step_that_shows_it() {
    let digits = Digits::new(333_u32.into(), ONE_OF_EACH).unwrap();
    assert_eq!(digits.choose("prune", "up:3").as_deref(), Some("prune@3"));
    assert_eq!(digits.choose("prune@3", "up:").as_deref(), Some("tree"));
    assert_eq!(digits.choose("copy", "up:"), None);
}
