//! What the digits' explanation states, against searches written out in full.

use digits_and_dials::backend::{Backend, Explanation};
use digits_and_dials::digits::explain::{DigitsStepView, Fork, MOST_COUNTED};
use digits_and_dials::digits::{Digits, ONE_OF_EACH};
use digits_and_dials::spell::{Side, SpellAction, Supply};
use proptest::prelude::*;

fn open(digits: &Digits, name: &str) -> Option<Explanation<DigitsStepView>> {
    digits.explain(Some(name), &())
}

fn tray(tiles: Supply, used: &str) -> Vec<usize> {
    (0..10).filter(|&digit| tiles[digit] > used.matches(&digit.to_string()).count()).collect()
}

/// The numbers under `path`: all up to one digit longer than N, or those that the lesson's search visits.
fn walk(n: u64, tiles: Supply, path: &str, prunes: bool) -> Vec<String> {
    let (text, mut next) = (n.to_string(), tray(tiles, path));
    if path == "0" || path.len() > text.len() || (prunes && path.parse().is_ok_and(|value: u64| value >= n)) {
        return Vec::new();
    }
    if prunes && !text.starts_with(path) && next.len() > 2 {
        next.drain(1..next.len() - 1);
    }
    let children = next.into_iter().map(|digit| format!("{path}{digit}"));
    children.flat_map(|child| [walk(n, tiles, &child, prunes), vec![child]].concat()).collect()
}

fn values(numbers: &[String]) -> impl Iterator<Item = u64> {
    numbers.iter().map(|number| number.parse().unwrap())
}

fn check(n: u64, tiles: Supply) {
    let (digits, text) = (Digits::new(n.into(), tiles).unwrap(), n.to_string());
    let (all, visited) = (walk(n, tiles, "", false), walk(n, tiles, "", true));
    let nearest = |numbers| values(numbers).min_by_key(|&value| (value.abs_diff(n), value));
    assert_eq!(nearest(&visited), nearest(&all), "the cuts lose no answer");
    let below = values(&all).filter(|&value| value <= n).max();
    let above = values(&all).filter(|&value| value >= n).min();

    let Explanation { names, fast_from, .. } = digits.explain(None, &()).unwrap();
    assert_eq!([&names[0], &names[fast_from], names.last().unwrap()], ["tree", "plan", "answer"]);
    assert_eq!(names.contains(&"compare".into()), below.is_some() && above.is_some() && below != above);
    let chosen =
        visited.iter().step_by(visited.len() / 3 + 1).map(|path| digits.choose("tree", path).unwrap());
    let mut placed = 0;
    for name in names.iter().cloned().chain(chosen) {
        let explanation = open(&digits, &name).unwrap();
        assert_eq!(explanation.names[explanation.index], name);
        match explanation.step {
            DigitsStepView::Tree { path, gap, fork, rows } => {
                let value = path.parse().unwrap_or(0_u64);
                assert_eq!(gap, value.abs_diff(n).to_string());
                let expected = match path.as_str() {
                    "" => Fork::Root,
                    "0" => Fork::Zero,
                    _ if value >= n => Fork::Reached,
                    _ if tray(tiles, &path).is_empty() => Fork::Spent,
                    _ if text.starts_with(&path) => Fork::Follows,
                    _ => Fork::Strays,
                };
                assert_eq!(fork, expected);
                for (depth, row) in rows.iter().enumerate() {
                    for (digit, letter) in row.chars().enumerate() {
                        let child = format!("{}{digit}", &path[..depth]);
                        let expected = match visited.iter().filter(|each| each.starts_with(&child)).count() {
                            0 if tray(tiles, &path[..depth]).contains(&digit) => 's',
                            0 => 'g',
                            1 => 'e',
                            _ => 'o',
                        };
                        assert_eq!(letter, expected, "{child}");
                    }
                }
            }
            DigitsStepView::Spell { progress } => {
                let step = progress.step;
                placed += step.digits.len() - step.place;
                let side = if step.side == Some(Side::Below) { below } else { above };
                let side = side.map(|value| value.to_string()).unwrap_or_default();
                match step.action {
                    SpellAction::Copy => assert!(text.starts_with(&step.digits) && step.digits != text),
                    SpellAction::BackUp | SpellAction::Break => assert!(side.starts_with(&step.digits)),
                    _ => assert_eq!(side, step.digits),
                }
            }
            DigitsStepView::Work { searched, is_cut, built } => {
                assert_eq!((searched, is_cut, built), (visited.len(), false, placed));
            }
            _ => {}
        }
    }
}

proptest! {
    #![proptest_config(crate::common::seeded(150))]

    #[test]
    fn every_step_states_what_a_full_search_finds(
        n in prop_oneof![0..12_u64, 0..130_u64, 0..3000_u64],
        tiles in prop_oneof![Just(ONE_OF_EACH), prop::array::uniform10(prop::sample::select(vec![0, 0, 0, 1, 2]))],
    ) {
        check(n, tiles);
    }
}

#[test]
fn an_empty_tray_and_the_traps_are_explained() {
    check(5, [0; 10]);
    for n in [0, 11, 100, 115, 333, 2100] {
        check(n, ONE_OF_EACH);
    }
}

#[test]
fn only_a_node_that_the_search_visits_can_be_chosen() {
    let digits = Digits::new(333_u32.into(), ONE_OF_EACH).unwrap();
    assert_eq!(digits.choose("follow@3", "32").as_deref(), Some("follow@32"));
    for place in ["33", "01", "325", "3401", "3:", "é", "slot0"] {
        assert_eq!(digits.choose("tree", place), None, "{place}");
    }
    assert_eq!(digits.choose("plan", "3"), None);
}

#[test]
fn the_judges_largest_trees_are_counted_and_huge_ones_are_cut() {
    let work = |digits: Digits| match open(&digits, "work").unwrap().step {
        DigitsStepView::Work { searched, is_cut, .. } => (searched, is_cut),
        other => panic!("{other:?}"),
    };
    for n in [1_234_567_890, 5_000_000_000, 9_876_543_210, 1_000_000_000_000_u64] {
        let visited = walk(n, ONE_OF_EACH, "", true).len();
        assert_eq!(work(Digits::new(n.into(), ONE_OF_EACH).unwrap()), (visited, false));
    }
    let huge = Digits::new("12".repeat(500).parse().unwrap(), [1000; 10]).unwrap();
    assert_eq!(work(huge), (MOST_COUNTED, true));
}
