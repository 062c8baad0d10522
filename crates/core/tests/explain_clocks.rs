//! What each step of the clocks' explanation states, against turning the dials one by one.

use digits_and_dials::backend::{Backend, DONE, Questions, Standing};
use digits_and_dials::clocks::backend::{ClocksFact, ClocksStepView};
use digits_and_dials::clocks::{Clocks, Plan};
use proptest::prelude::*;

#[derive(Clone, Debug)]
struct Board {
    hands: Vec<u8>,
    width: usize,
    positions: u8,
}

impl Board {
    fn turn(&mut self, dial: usize) {
        for (cell, hand) in self.hands.iter_mut().enumerate() {
            let down = (cell / self.width).abs_diff(dial / self.width);
            if down + (cell % self.width).abs_diff(dial % self.width) <= 1 {
                *hand = (*hand + 1) % self.positions;
            }
        }
    }

    fn after(&self, turns: &[u8]) -> Self {
        let mut board = self.clone();
        for (dial, &times) in turns.iter().enumerate() {
            (0..times).for_each(|_| board.turn(dial));
        }
        board
    }

    /// Every dial's turns, and the last row that they leave.
    fn chase(&self, first_row: &[u8]) -> (Vec<u8>, Vec<u8>) {
        let (mut board, mut turns) = (self.after(first_row), first_row.to_vec());
        turns.resize(self.hands.len(), 0);
        for (dial, times) in turns.iter_mut().enumerate().skip(self.width) {
            while board.hands[dial - self.width] != 0 {
                board.turn(dial);
                *times += 1;
            }
        }
        (turns, board.hands.split_off(self.hands.len() - self.width))
    }

    fn first_rows(&self) -> Vec<Vec<u8>> {
        (0..self.width).fold(vec![vec![]], |rows, _| {
            let longer = |row: Vec<u8>| (0..self.positions).map(move |turns| [&row[..], &[turns]].concat());
            rows.into_iter().flat_map(longer).collect()
        })
    }

    fn total(&self, first_row: &[u8]) -> i32 {
        let (turns, last_row) = self.chase(first_row);
        if last_row.iter().all(|&hand| hand == 0) { sum(&turns) as i32 } else { -1 }
    }

    fn open(&self) -> (Clocks, Plan) {
        let rows: Vec<_> = self.hands.chunks(self.width).collect();
        let clocks = Clocks::new(&rows, self.positions.into()).unwrap();
        let plan = clocks.solve().into();
        (clocks, plan)
    }
}

fn sum(turns: &[u8]) -> u32 {
    turns.iter().copied().map(u32::from).sum()
}

/// Half are made solvable, by turning a solved board.
fn boards() -> impl Strategy<Value = Board> {
    let cells = prop::collection::vec(0..60_u8, 25);
    (1..=5_usize, 1..=4_usize, 2..=5_u8, cells, any::<bool>()).prop_map(
        |(height, width, positions, cells, is_turned)| {
            let hands: Vec<_> = cells[..height * width].iter().map(|cell| cell % positions).collect();
            let solved = Board { hands: vec![0; hands.len()], width, positions };
            if is_turned { solved.after(&hands) } else { Board { hands, ..solved } }
        },
    )
}

fn check(
    board: &Board,
    first_row: &[u8],
    ClocksStepView { fact, hands, marks }: ClocksStepView,
    totals: &[i32],
) {
    let (width, positions) = (board.width, u32::from(board.positions));
    let (turns, last_row) = board.chase(first_row);
    let solved = Board { hands: vec![0; turns.len()], ..board.clone() };
    let effect = |dial| solved.chase(&(0..width).map(|each| u8::from(each == dial)).collect::<Vec<_>>());
    let working: Vec<_> = totals.iter().filter(|&&total| total >= 0).collect();
    let weighed = |hands: &[u8]| hands.iter().zip(&marks).map(|(hand, by)| u32::from(hand * by)).sum::<u32>();
    if let ClocksFact::Invariant { cell, added, .. } = fact {
        let (mut moved, mut played) = (solved.clone(), board.clone());
        moved.turn(cell);
        played.turn(cell);
        assert_eq!((added, &hands), (weighed(&moved.hands), &played.hands));
    }
    match fact {
        ClocksFact::FirstRow | ClocksFact::Guess => {
            assert_eq!((hands, &marks[..]), (board.after(first_row).hands, first_row))
        }
        ClocksFact::Dial { cell, turns: times } => {
            assert_eq!((times, &marks[..]), (turns[cell + width].into(), &turns[..=cell + width]));
            assert_eq!(hands, board.after(&turns[..cell + width]).hands);
        }
        ClocksFact::Row { row, turns: times } => {
            assert_eq!(times, sum(turns.chunks(width).nth(row + 1).unwrap()));
            assert_eq!(hands, board.after(&turns[..(row + 2) * width]).hands);
        }
        ClocksFact::LastRow { wrong, turns: times } => {
            assert_eq!((wrong, times), (last_row.iter().filter(|&&hand| hand > 0).count(), sum(&turns)));
            assert_eq!((hands, marks), (board.after(&turns).hands, turns));
        }
        ClocksFact::Works { turns: times, another } => {
            assert_eq!((board.after(&marks).hands, times), (solved.hands, sum(&marks)));
            assert_eq!(another, board.total(first_row) < 0);
            assert_eq!(another, marks != turns);
            assert!(!another || totals.len() > 256 || times as i32 == *working[0]);
        }
        ClocksFact::Map { totals: shown, all } => {
            assert_eq!(shown, if totals.len() <= 256 { totals } else { &[] });
            assert_eq!((all, marks), (totals.len().to_string(), turns));
        }
        ClocksFact::Effect { cell } => {
            assert_eq!((marks, hands[hands.len() - width..].to_vec()), effect(cell));
        }
        ClocksFact::Sum { table } | ClocksFact::Count { table } => {
            let added = |column: usize| {
                let terms = (0..width).map(|dial| first_row[dial] * table[(dial + 1) * width + column]);
                (table[column] + terms.sum::<u8>()) % board.positions
            };
            assert_eq!((0..width).map(added).collect::<Vec<_>>(), last_row);
            assert_eq!(table[width..], (0..width).flat_map(|dial| effect(dial).1).collect::<Vec<_>>());
        }
        ClocksFact::Witness { sum } | ClocksFact::Invariant { sum, .. } => {
            assert!(working.is_empty() && sum > 0);
            assert_eq!([weighed(&hands) % positions, weighed(&board.hands) % positions], [sum; 2]);
        }
        ClocksFact::Work { all, fast } => {
            assert_eq!([all, fast], [totals.len(), width + 1 + working.len()].map(|count| count.to_string()));
        }
        ClocksFact::Cheapest | ClocksFact::Answer => {
            assert_eq!(board.total(&marks[..width]), working.into_iter().min().copied().unwrap_or(-1));
        }
    }
}

proptest! {
    #![proptest_config(crate::common::seeded(120))]

    #[test]
    fn every_step_reopens_and_is_true(board in boards(), pick in any::<prop::sample::Index>()) {
        let (clocks, plan) = board.open();
        let rows = board.first_rows();
        let totals: Vec<_> = rows.iter().map(|row| board.total(row)).collect();
        let first_row = pick.get(&rows);
        let choice: String = first_row.iter().map(u8::to_string).collect();
        let names = clocks.explain(Some(&format!("first-row@{choice}")), &plan).unwrap().names;
        prop_assert!(names.len() <= 16);
        for (index, name) in names.iter().enumerate() {
            let opened = clocks.explain(Some(name), &plan).unwrap();
            prop_assert_eq!((opened.index, opened.names.len()), (index, names.len()));
            prop_assert_eq!(&opened.names, &names);
            check(&board, first_row, opened.step, &totals);
        }

        let mut unlisted = vec![];
        for row in 1..board.hands.len() / board.width {
            unlisted.push(format!("chase:r{row}"));
            unlisted.extend((1..=board.width).map(|column| format!("chase:r{row}c{column}")));
        }
        unlisted.extend((plan.solutions != "0").then(|| "cheapest".into()));
        for step in unlisted {
            check(&board, first_row, clocks.explain(Some(&format!("{step}@{choice}")), &plan).unwrap().step, &totals);
        }

        let unchosen = clocks.explain(None, &plan).unwrap().step.marks;
        prop_assert_eq!(board.total(&unchosen) < 0, totals.contains(&-1));
    }

    #[test]
    fn questions_are_judged_as_turning_the_dials_would(board in boards(), pick in any::<prop::sample::Index>()) {
        let (clocks, plan) = board.open();
        let (width, size, rows) = (board.width, board.hands.len(), board.first_rows());
        let first_row = pick.get(&rows);
        let choice: String = first_row.iter().map(u8::to_string).collect();
        // `presses` are counted for each dial from `start` on.
        let ask = |step: &str, start: usize, presses: &[u8]| {
            let name = |cell: usize| format!("r{}c{}", cell / width + 1, cell % width + 1);
            let names: Vec<_> = (start..).zip(presses).flat_map(|(cell, &times)| vec![name(cell); times.into()]).collect();
            let picks: Vec<_> = names.iter().map(String::as_str).chain([DONE]).collect();
            clocks.question(&format!("{step}@{choice}"), &plan, &picks)
        };

        let guessed = board.after(first_row);
        let target = guessed.hands[..width].iter().position(|&hand| hand > 0).filter(|_| size > width);
        prop_assert_eq!(ask("guess", 0, &[]).is_some(), target.is_some());
        if let Some(target) = target {
            for (dial, times) in (0..size).flat_map(|dial| (1..=board.positions).map(move |times| (dial, times))) {
                let played = guessed.after(&[vec![0; dial], vec![times]].concat());
                let question = ask("guess", dial, &[times]).unwrap();
                prop_assert_eq!(question.standing == Standing::Right, dial >= width && played.hands[target] == 0);
                prop_assert!(times > 1 || question.fact.hands == played.hands);
            }
        }

        let turns = board.chase(first_row).0;
        let has_row = size > 2 * width && sum(&turns[2 * width..3 * width]) > 0;
        let blank = Board { hands: vec![0; size], ..board.clone() };
        let [once, twice] = [1, 2].map(|times| blank.chase(&[times % board.positions]));
        let has_effect = size > width && sum(&once.1) > 0;
        prop_assert_eq!([ask("chase:r1", 0, &[]).is_some(), ask("effect", 0, &[]).is_some()], [has_row, has_effect]);
        for presses in &rows {
            if has_row {
                let played = board.after(&[&turns[..2 * width], presses].concat()).hands;
                let question = ask("chase:r1", 2 * width, presses).unwrap();
                prop_assert_eq!(question.standing == Standing::Right, sum(&played[..2 * width]) == 0);
                prop_assert_eq!(question.fact.hands, played);
            }
            if has_effect {
                let guess: Vec<_> = once.1.iter().zip(presses).map(|(hand, by)| (hand + by) % board.positions).collect();
                let question = ask("effect", size - width, presses).unwrap();
                prop_assert_eq!(question.standing == Standing::Right, guess == twice.1);
                prop_assert_eq!((&question.fact.marks, &question.fact.hands[size - width..]), (&twice.0, &twice.1[..]));
            }
        }
    }
}

#[test]
fn names_and_choices_that_do_not_fit_are_refused() {
    let (clocks, plan) = Board { hands: vec![0, 0, 0, 1], width: 2, positions: 4 }.open();
    for name in "chase:r2 chase:r2c1 chase:r1c3 map@4 map@04 map@ effect@r2c1 effect@04 effect@00,r2c1 sum@00,r1c1 witness".split(' ') {
        assert_eq!(clocks.explain(Some(name), &plan), None, "{name}");
    }
    for (step, place, next) in [
        ("map", "21", Some("map@21")),
        ("map", "24", None),
        ("last-row", "21", None),
        ("chase:r1c1@30", "r1c1", Some("chase:r1c1@00")),
        ("chase:r1c1", "r2c1", None),
        ("effect", "r1c2", Some("effect@r1c2")),
        ("effect@21,r1c1", "r1c2", Some("effect@21,r1c2")),
        ("witness@21", "r1c2", Some("invariant@21,r1c2")),
        ("invariant@21,r1c2", "r2c2", Some("invariant@21,r1c2,r2c2")),
        ("invariant@r1c2", "r2c2", Some("invariant@r1c2,r2c2")),
        ("effect", "r2c2", None),
        ("sum", "r1c2", Some("sum@12")),
    ] {
        assert_eq!(clocks.choose(step, place).as_deref(), next, "{step} {place}");
    }
}
