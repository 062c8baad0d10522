use digits_and_dials::backend::Backend;
use digits_and_dials::elevator::backend::ElevatorStepView;
use digits_and_dials::elevator::{Elevator, Shown};
use digits_and_dials::{BigUint, Decimal, Hint, Playable};
use proptest::prelude::*;

/// Drawn apart from the solver's table: a is the top segment, then clockwise, and g the middle.
const DRAWN: [&str; 10] =
    ["abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg"];

fn flips(from: u32, to: u32, width: usize) -> usize {
    let lit = |number: u32, place: usize| DRAWN[(number / 10_u32.pow(place as u32) % 10) as usize];
    (0..width)
        .map(|place| {
            ('a'..='g')
                .filter(|&segment| lit(from, place).contains(segment) != lit(to, place).contains(segment))
                .count()
        })
        .sum()
}

fn inputs() -> impl Strategy<Value = (u32, usize, usize, u32)> {
    let display = (1_usize..=4).prop_flat_map(|width| (Just(width), 1..=width as u32));
    let floors = display.prop_flat_map(|(width, length)| (1..10_u32.pow(length), Just(width)));
    floors.prop_flat_map(|(floors, width)| (Just(floors), Just(width), 0..=7 * width + 2, 1..=floors))
}

fn elevator((floors, width, limit, current): (u32, usize, usize, u32)) -> Elevator {
    Elevator::new(floors.into(), width, limit as u64, current.into()).unwrap()
}

proptest! {
    #![proptest_config(crate::common::seeded(400))]

    #[test]
    fn count_histogram_and_pages_equal_trying_every_floor(input in inputs(), skip in 0_usize..60) {
        let (floors, width, limit, current) = input;
        let reachable: Vec<u32> = (1..=floors).filter(|&floor| (1..=limit).contains(&flips(current, floor, width))).collect();
        let with = |cost| reachable.iter().filter(|&&floor| flips(current, floor, width) == cost).count().into();

        let solved = elevator(input).solve();
        prop_assert_eq!(solved.count, reachable.len().into());
        prop_assert_eq!(solved.by_flips, (0..=limit.min(7 * width)).map(with).collect::<Vec<BigUint>>());
        for skip in [skip, reachable.len() / 2, reachable.len().saturating_sub(3)] {
            let page: Vec<BigUint> = reachable.iter().skip(skip).take(9).map(|&floor| floor.into()).collect();
            prop_assert_eq!(elevator(input).reachable(&skip.into(), 9), page);
        }
    }

    #[test]
    fn the_steps_add_up_to_the_answer(input in inputs()) {
        let elevator = elevator(input);
        let Some(ElevatorStepView::Table { total, .. }) = elevator.explain(Some("answer"), &()).map(|it| it.step) else { panic!("no table") };
        prop_assert_eq!(total, elevator.solve().count.to_string());
    }

    /// The count fills its table from the left, in limbs; paging fills another from the right.
    #[test]
    fn both_tables_agree_on_counts_of_many_limbs(a in "[1-9][0-9]{0,39}", b in "[1-9][0-9]{0,39}", limit in 0_u64..250) {
        let (a, b): (BigUint, BigUint) = (a.parse().unwrap(), b.parse().unwrap());
        let elevator = Elevator::new((&a).max(&b).clone(), 40, limit, a.min(b)).unwrap();
        let count = elevator.solve().count;
        prop_assert!(elevator.reachable(&count, 1).is_empty());
        prop_assert!(count == BigUint::ZERO || elevator.reachable(&(count - 1_u32), 2).len() == 1);
    }

    #[test]
    fn decimal_text_equals_the_library_s(words in prop::collection::vec(prop_oneof![any::<u32>(), Just(0), Just(u32::MAX)], 0..30)) {
        let number = BigUint::new(words);
        prop_assert_eq!(number.decimal(), number.to_string());
    }
}

#[test]
fn the_widest_display_is_counted_paged_and_explained_briefly() {
    let top = BigUint::from(10_u32).pow(200) - 1_u32;
    let elevator = Elevator::new(top.clone(), 200, u64::MAX, 1_u32.into()).unwrap();
    assert_eq!(elevator.solve().count, &top - 1_u32);
    assert_eq!(elevator.reachable(&(&top - 3_u32), 5), [&top - 1_u32, top]);
    assert!((1..=14).contains(&elevator.explain(None, &()).unwrap().names.len()));
}

#[test]
fn hints_lead_to_every_floor() {
    let elevator = elevator((48, 2, 5, 35));
    let mut moves = Vec::new();
    while let Hint::Play { next } = elevator.view(&moves).hint {
        moves.push(next);
        assert!(moves.len() < 500);
    }
    assert_eq!(elevator.view(&moves).found, 30);
}

#[test]
fn the_view_says_what_the_display_shows() {
    let elevator = elevator((8, 1, 1, 5));
    let shown = |moves: &[u32]| elevator.view(moves).shown;
    assert_eq!(shown(&[]), Shown::Current);
    assert_eq!(shown(&[4]), Shown::Reachable);
    assert_eq!(shown(&[4, 1]), Shown::TooManyFlips);
    assert_eq!(shown(&[1]), Shown::NoSuchFloor);
    assert_eq!(shown(&[0, 99]), Shown::NoNumber);
}
