//! What the elevator's steps state, against plain loops.

use digits_and_dials::backend::{Backend, DONE, Questions, Standing};
use digits_and_dials::elevator::backend::{ElevatorQuestion, ElevatorStepView, TableStage};
use digits_and_dials::elevator::{Elevator, Shown};
use proptest::prelude::*;

const LIT: [&str; 10] =
    ["abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg"];

fn flips(from: usize, to: usize) -> usize {
    "abcdefg".chars().filter(|&name| LIT[from].contains(name) != LIT[to].contains(name)).count()
}

/// The flips between the last `places` digits of two numbers.
fn cost(from: usize, to: usize, places: usize) -> usize {
    (0..places as u32)
        .map(|place| 10_usize.pow(place))
        .map(|unit| flips(from / unit % 10, to / unit % 10))
        .sum()
}

fn open(elevator: &Elevator, name: &str) -> Option<ElevatorStepView> {
    elevator.explain(Some(name), &()).map(|explanation| explanation.step)
}

struct Case {
    top: usize,
    width: usize,
    limit: usize,
    shown: usize,
}

impl Case {
    fn start(&self, number: usize, places: usize) -> usize {
        number / 10_usize.pow((self.width - places) as u32)
    }

    /// The flips of each of these starts of `places` digits, if within the limit.
    fn costs(&self, starts: impl Iterator<Item = usize>, places: usize) -> Vec<usize> {
        let costs = starts.map(|start| cost(self.start(self.shown, places), start, places));
        costs.filter(|&cost| cost <= self.limit).collect()
    }

    fn below(&self, places: usize) -> Vec<usize> {
        self.costs(0..self.start(self.top, places), places)
    }

    /// One for each filled cell and next digit, and one for each start that leaves N's.
    fn additions(&self, places: usize) -> usize {
        let mut cells = self.below(places - 1);
        cells.sort_unstable();
        cells.dedup();
        let digit = self.start(self.shown, places) % 10;
        let fitting = |spent| (0..10).filter(|&next| spent + flips(digit, next) <= self.limit).count();
        let own = self.start(self.top, places);
        cells.into_iter().map(fitting).sum::<usize>() + self.costs(own / 10 * 10..own, places).len()
    }

    fn check(&self, step: ElevatorStepView) {
        let &Self { top, width, limit, shown } = self;
        match step {
            ElevatorStepView::Digits { flips: table, .. } => {
                assert!((0..100).all(|pair| table[pair / 10][pair % 10] == flips(pair / 10, pair % 10)));
            }
            ElevatorStepView::Floors { floors, verdicts, chosen, costs, .. } => {
                let numbers: Vec<usize> = floors.iter().map(|floor| floor.number.parse().unwrap()).collect();
                let first = numbers[chosen] / 50 * 50;
                assert_eq!(numbers, (first..=top.min(first + 49)).collect::<Vec<_>>());
                assert_eq!(costs.iter().sum::<usize>(), floors[chosen].flips);
                assert!(numbers[chosen] != shown || top == 1, "X is its own example");
                for (index, number) in numbers.into_iter().enumerate() {
                    let cost = cost(shown, number, width);
                    assert_eq!(floors[index].flips, cost);
                    assert_eq!(
                        verdicts[index] == Shown::Reachable,
                        number > 0 && (1..=limit).contains(&cost)
                    );
                }
            }
            ElevatorStepView::Table { stage, place, rows, total, spent, zero, column, ways, own, .. } => {
                let row = |back: usize| -> Vec<usize> {
                    let row = rows.iter().rev().nth(back);
                    row.into_iter().flatten().map(|count| count.parse().unwrap()).collect()
                };
                let expected = match stage {
                    TableStage::Start | TableStage::Table | TableStage::Branch | TableStage::Branches => {
                        self.below(place)
                    }
                    TableStage::Top => self.costs(0..=top, width),
                    _ => self.costs((1..=top).filter(|&floor| floor != shown), width),
                };
                assert_eq!(total, expected.len().to_string());
                for (flips, count) in row(0).into_iter().enumerate() {
                    assert_eq!(count, expected.iter().filter(|&&cost| cost == flips).count());
                }
                // The page reads "over P" from the lack of a column.
                assert!(
                    place < width || [spent, zero].iter().all(|&it| (it < row(0).len()) == (it <= limit))
                );
                assert_eq!(zero, cost(shown, 0, width));
                let done = place - usize::from(stage == TableStage::Branch);
                assert_eq!(spent, cost(self.start(shown, done), self.start(top, done), done));
                if stage == TableStage::Branch {
                    let from_above: usize = row(1).iter().zip(ways).map(|(starts, ways)| starts * ways).sum();
                    assert_eq!(from_above + own, row(0)[column]);
                }
            }
            ElevatorStepView::Work { simple, fast } => {
                assert_eq!(simple, (top * width).to_string());
                assert_eq!(fast, (1..=width).map(|places| self.additions(places)).sum::<usize>());
            }
        }
    }
}

impl Case {
    /// Tries every answer to the question at `step`, and returns whether there is one.
    fn check_question(&self, elevator: &Elevator, step: &str) -> bool {
        let ask = |picks: &[&str]| elevator.question(step, &(), picks);
        let Some(question) = ask(&[]) else { return false };
        assert_eq!(question.standing, Standing::Open);
        let places: Vec<_> = question.places.iter().map(String::as_str).collect();
        let is_right = |picks: &[&str]| ask(picks).unwrap().standing == Standing::Right;
        let right = || (0..places.len()).filter(|&at| is_right(&[places[at]])).collect::<Vec<_>>();
        let length = self.top.to_string().len();
        match question.fact {
            ElevatorQuestion::Flip { from, to, .. } => {
                let [from, to] = [from, to].map(|digit| LIT[usize::from(digit)]);
                for set in 0..128 {
                    let mut picks: Vec<_> =
                        (0..7).filter(|bit| set >> bit & 1 == 1).map(|bit| places[bit]).collect();
                    let shows = places
                        .iter()
                        .all(|name| (from.contains(name) != picks.contains(name)) == to.contains(name));
                    picks.push(DONE);
                    assert_eq!(is_right(&picks), shows);
                }
            }
            ElevatorQuestion::Free { .. } => {
                let unit = 10_usize.pow(length as u32 - 1);
                let is_free = |digit: &usize| (0..unit).all(|rest| digit * unit + rest < self.top);
                assert_eq!(right(), [(0..10).rfind(is_free).unwrap()]);
            }
            ElevatorQuestion::Carry { start, digit, .. } => {
                let (places, longer) = (self.width - length + 2, usize::from(10 * start + digit));
                assert!(longer / 10 < self.start(self.top, places - 1));
                assert_eq!(right().len(), 1);
                assert_eq!(right(), self.costs(longer..=longer, places));
            }
        }
        true
    }
}

proptest! {
    #![proptest_config(crate::common::seeded(150))]

    #[test]
    fn every_step_reopens_and_tells_the_truth(
        top in prop_oneof![1..10_usize, 1..400_usize, 1..12_000_usize],
        zeros in 0..3_usize,
        limit in prop_oneof![0..6_usize, 0..45_usize],
        at in 0..12_000_usize,
    ) {
        let case = Case { top, width: top.to_string().len() + zeros, limit, shown: at % top + 1 };
        let elevator = Elevator::new(top.into(), case.width, limit as u64, case.shown.into()).unwrap();
        let names = elevator.explain(None, &()).unwrap().names;
        prop_assert!(names.len() <= 14 && names.ends_with(&["work".into(), "answer".into()]));
        for (index, name) in names.iter().enumerate() {
            let explanation = elevator.explain(Some(name), &()).unwrap();
            prop_assert_eq!((&explanation.names, explanation.index), (&names, index));
            case.check(explanation.step);
        }
        let asked = names.iter().filter(|name| case.check_question(&elevator, name)).count();
        let expected = if top < 10 { 1..=1 } else if limit < 12 { 2..=3 } else { 3..=3 };
        prop_assert!(expected.contains(&asked));
        for place in zeros + 1..=case.width {
            case.check(open(&elevator, &format!("branch:{place}@0")).unwrap());
        }
    }
}

#[test]
fn choices_are_kept_in_the_names_and_wrong_ones_are_refused() {
    let elevator = Elevator::new(305_u32.into(), 4, 4, 127_u32.into()).unwrap();
    assert_eq!(elevator.choose("pair@17", "58").as_deref(), Some("pair@58"));
    assert_eq!(elevator.explain(Some("loop@36"), &()).unwrap().names[3..6], ["price@36", "loop@36", "start"]);
    assert!(matches!(open(&elevator, "flips@58"), Some(ElevatorStepView::Digits { from: 5, to: 8, .. })));
    let wrong =
        "pair@1 pair@123 pair@é pair@ loop@306 price@00001 top@1 branch:1 branch:5 branch:2@5 branches";
    for name in wrong.split(' ') {
        assert_eq!(open(&elevator, name), None, "{name}");
    }
}

#[test]
fn the_widest_table_ends_on_the_solvers_answer() {
    let [top, shown] = ["9081726354", "1234567890"].map(|digits| digits.repeat(20).parse().unwrap());
    let elevator = Elevator::new(top, 200, 40, shown).unwrap();
    let Some(ElevatorStepView::Table { total, .. }) = open(&elevator, "answer") else { panic!("no table") };
    assert_eq!(total, elevator.solve().count.to_string());
}
