use std::collections::HashSet;

use digits_and_dials::cases::{self, DEFAULT_COUNT, TestCase};
use digits_and_dials::{Allowance, Kind, Setup, Variant, judge};

fn numbers(case: &TestCase) -> Vec<u64> {
    case.input.split_whitespace().map(|number| number.parse().unwrap()).collect()
}

#[test]
fn cases_are_distinct_legal_and_rightly_answered() {
    for kind in crate::common::KINDS {
        let all = cases::generate(kind, 1, DEFAULT_COUNT);
        assert_eq!(all.iter().map(|case| &case.input).collect::<HashSet<_>>().len(), 5000);
        for case in &all {
            assert!(case.setup.open().unwrap().within_judge_limits(), "{}", case.input);
            assert_eq!(judge(kind, &case.input, &Variant::default()).unwrap(), case.answer);
        }
    }
}

#[test]
fn the_seed_decides_the_random_cases_alone() {
    for kind in crate::common::KINDS {
        let [first, again, other] = [1, 1, 2].map(|seed| cases::generate(kind, seed, 300));
        assert_eq!(first, again);
        assert_eq!(first[..100], other[..100]);
        assert_ne!(first[299], other[299]);
    }
}

#[test]
fn every_trap_is_named_and_in_the_run() {
    for (kind, count) in crate::common::KINDS.into_iter().zip([6, 8, 6, 4]) {
        assert_eq!(cases::traps(kind).iter().filter_map(|case| case.trap).count(), count);
        assert_eq!(cases::generate(kind, 1, 40).iter().filter_map(|case| case.trap).count(), count);
    }
}

/// Faults that no trap names hide in corners like these.
#[test]
fn rare_corners_are_reached() {
    type Corner = (Kind, fn(&[u64], u64) -> bool);
    let corners: [Corner; 11] = [
        (Kind::Elevator, |input, answer| input[0] == 999_999 && answer == 999_998),
        (Kind::Elevator, |input, _| input[1] == 6 && input[0] < 100 && input[2] > 30),
        (Kind::Elevator, |input, answer| input[0] == input[3] && input[1] == 5 && answer > 0),
        (Kind::Remote, |input, answer| input[0] + answer == 888_888 + 6),
        (Kind::Remote, |input, answer| input[0] > 400_000 && input[0] - answer == 100),
        (Kind::Remote, |input, answer| input[0] == 99_999 && answer == 7),
        (Kind::Digits, |input, answer| input[0] > 1_000_000_000 && answer < 1_000_000_000),
        (Kind::Digits, |input, answer| {
            input[0] == (987_654_321 + 1_023_456_789) / 2 && answer == 987_654_321
        }),
        (Kind::Digits, |input, _| input[0] == 1_000_000_000_000),
        (Kind::Clocks, |input, answer| input[0] == 8 && answer == 192),
        (Kind::Clocks, |input, answer| input[0] == 7 && answer == 0),
    ];
    let all = crate::common::KINDS.map(|kind| cases::generate(kind, 1, DEFAULT_COUNT));
    for (index, (kind, is_there)) in corners.into_iter().enumerate() {
        assert!(
            all[kind as usize].iter().any(|case| is_there(&numbers(case), case.answer.parse().unwrap())),
            "corner {index}"
        );
    }
}

#[test]
fn shrinking_stays_legal_and_ends() {
    for kind in crate::common::KINDS {
        let mut shortened = 0;
        for start in cases::generate(kind, 3, 300).into_iter().skip(290) {
            let before = start.setup.input.as_ref().unwrap().len();
            let mut seen = HashSet::from([start.input]);
            let mut puzzle = start.setup.open().unwrap();
            while let Some(smaller) = cases::shrink(&puzzle).pop() {
                assert!(seen.insert(smaller.input), "shrinking goes in a circle");
                puzzle = smaller.setup.open().unwrap();
                assert!(puzzle.within_judge_limits());
            }
            shortened += usize::from(puzzle.setup().input.unwrap().len() < before);
        }
        assert!(shortened >= 5, "{kind:?}: only {shortened} of 10 cases shrank");
    }
}

#[test]
fn random_puzzles_are_solvable() {
    let stuck = Setup { positions: Some("6".into()), ..Setup::new(Kind::Clocks, ["10000"; 5].join("/")) };
    let samples = crate::common::KINDS.map(|kind| cases::samples(kind).remove(0).setup);
    for like in samples.into_iter().chain([stuck, Setup::new(Kind::Clocks, "0".into())]) {
        for seed in 0..100 {
            assert_ne!(
                cases::surprise(&like.open().unwrap(), seed).answer(&mut Allowance::default()).unwrap(),
                "-1"
            );
        }
    }
}

#[test]
fn a_shorter_run_is_the_start_of_a_longer_one() {
    for kind in crate::common::KINDS {
        let long = cases::generate(kind, 1, 400);
        assert_eq!(long[0], cases::samples(kind)[0]);
        for count in [0, 1, 40, 150] {
            assert_eq!(cases::generate(kind, 1, count), long[..count]);
        }
    }
}
