//! Learn's questions on the remote and the tiles, against trying every number.

use digits_and_dials::backend::spelling_questions::{SpellAsks, SpellOutcome, SpellQuestion};
use digits_and_dials::backend::{Backend, DONE, Question, Questions, Standing};
use digits_and_dials::digits::questions::DigitsQuestion;
use digits_and_dials::digits::{Digits, ONE_OF_EACH};
use digits_and_dials::remote::questions::RemoteQuestion;
use digits_and_dials::remote::{Key, Remote};
use digits_and_dials::spell::Side;
use proptest::prelude::*;

use crate::common::seeded;

/// Every number that can be nearest to a target under 1,000, in order.
fn spellable(supply: [usize; 10]) -> Vec<u32> {
    let fits = |text: String| text.chars().all(|c| text.matches(c).count() <= supply[c as usize - 48]);
    (0..10_000_u32).filter(|number| fits(number.to_string())).collect()
}

fn asked_at<P: Questions<Found = ()>>(puzzle: &P) -> Vec<String> {
    let names = puzzle.explain(None, &()).unwrap().names;
    names.into_iter().filter(|name| puzzle.question(name, &(), &[]).is_some()).collect()
}

fn is_right<Fact>(question: &Question<Fact>) -> bool {
    assert_ne!(question.standing, Standing::Open);
    question.standing == Standing::Right
}

fn check_spelling(question: &SpellQuestion, pick: &str, is_right: bool, target: u32, all: &[u32]) {
    let is_on_side =
        |number: u32| if question.side == Side::Below { number < target } else { number > target };
    let nearest_from = |start: &str| {
        let numbers = all.iter().copied().filter(|&number| is_on_side(number));
        let fits =
            |text: String| start.is_empty() || text.len() == question.length && text.starts_with(start);
        numbers.filter(|number| fits(number.to_string())).min_by_key(|number| number.abs_diff(target))
    };
    let nearest = nearest_from("").unwrap().to_string();
    if question.asks == SpellAsks::Place {
        let shared = nearest.bytes().zip(target.to_string().bytes()).take_while(|(a, b)| a == b).count();
        assert_eq!(is_right, pick == format!("place{shared}"));
    } else {
        assert_eq!(is_right, nearest.starts_with(&format!("{}{pick}", question.kept)));
    }
    let attempt = question.attempt.as_ref().unwrap();
    if matches!(attempt.outcome, SpellOutcome::Nearest | SpellOutcome::Further) {
        let best = nearest_from(&attempt.digits[..=attempt.place]).unwrap();
        assert_eq!((&attempt.digits, &attempt.gap), (&best.to_string(), &best.abs_diff(target).to_string()));
    } else if question.asks != SpellAsks::Place {
        assert_eq!(nearest_from(&format!("{}{pick}", question.kept)), None);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn tiles_accept_exactly_the_right_answers(target in 0..1000_u32, tiles in prop::array::uniform10(0..3_usize)) {
        let (digits, all) = (Digits::new(target.into(), tiles).unwrap(), spellable(tiles));
        for step in asked_at(&digits) {
            for pick in digits.question(&step, &(), &[]).unwrap().places {
                let answered = digits.question(&step, &(), &[&pick]).unwrap();
                match &answered.fact {
                    DigitsQuestion::Spell { question } => check_spelling(question, &pick, is_right(&answered), target, &all),
                    DigitsQuestion::Winner { .. } => {
                        let nearest = all.iter().min_by_key(|number| number.abs_diff(target)).unwrap();
                        assert_eq!(is_right(&answered), (pick == "below") == (*nearest < target));
                    }
                }
            }
        }
    }

    #[test]
    fn the_remote_accepts_exactly_the_right_answers(target in 0..1000_u32, is_broken in any::<[bool; 12]>()) {
        let broken: Vec<Key> = Key::ALL.into_iter().zip(is_broken).filter(|key| key.1).map(|key| key.0).collect();
        let remote = Remote::new(target.into(), &broken, 100_u32.into()).unwrap();
        let all = spellable(std::array::from_fn(|digit| if is_broken[digit] { 0 } else { 4 }));
        let least = all.iter().map(|channel| channel.abs_diff(target)).min();
        let presses = |from: u32, typing: usize| {
            let key = if from < target { Key::PLUS } else { Key::MINUS };
            (from == target || !broken.contains(&key)).then(|| from.abs_diff(target) + typing as u32)
        };
        let typed = all.iter().map(|&channel| presses(channel, channel.to_string().len()));
        let fewest = typed.chain([presses(100, 0)]).flatten().min();
        for step in asked_at(&remote) {
            if step == "route:direct" {
                for channel in least.iter().flat_map(|&gap| [target.saturating_sub(gap), target + gap, target, 7]) {
                    let keys: Vec<String> = channel.to_string().chars().map(String::from).collect();
                    let picks: Vec<&str> = keys.iter().map(String::as_str).chain([DONE]).collect();
                    let is_nearest = all.contains(&channel) && Some(channel.abs_diff(target)) == least;
                    assert_eq!(is_right(&remote.question(&step, &(), &picks).unwrap()), is_nearest);
                }
                continue;
            }
            for pick in remote.question(&step, &(), &[]).unwrap().places {
                let answered = remote.question(&step, &(), &[&pick]).unwrap();
                match &answered.fact {
                    RemoteQuestion::Spell { question } => check_spelling(question, &pick, is_right(&answered), target, &all),
                    RemoteQuestion::Cheapest { picked: Some(route) } => {
                        assert_eq!(is_right(&answered), presses(route.from.parse().unwrap(), route.typing) == fewest);
                    }
                    other => panic!("{step} asks {other:?}"),
                }
            }
        }
    }
}

#[test]
fn the_samples_ask_three_questions() {
    let digits = Digits::new(333_u32.into(), ONE_OF_EACH).unwrap();
    assert_eq!(asked_at(&digits), ["copy", "break:above", "fill:above"]);
    let broken = [6, 7, 8].map(|digit| Key::digit(digit).unwrap());
    let remote = Remote::new(5457_u32.into(), &broken, 100_u32.into()).unwrap();
    assert_eq!(asked_at(&remote), ["route:direct", "copy", "work"]);
}

#[test]
fn the_tree_is_climbed_to_its_root_from_any_step_that_shows_it() {
    let digits = Digits::new(333_u32.into(), ONE_OF_EACH).unwrap();
    assert_eq!(digits.choose("prune", "up:3").as_deref(), Some("prune@3"));
    assert_eq!(digits.choose("prune@3", "up:").as_deref(), Some("tree"));
    assert_eq!(digits.choose("copy", "up:"), None);
}
