//! Wins, par, legal moves, and the choice between two plans.

use digits_and_dials::backend::{Attempt, Help, InvalidAttribute, Win};
use digits_and_dials::clocks::{Plan, PlanStatus};
use digits_and_dials::{Kind, Puzzle, Setup};

fn open(kind: Kind, input: &str) -> Puzzle {
    Setup::new(kind, input.into()).open().unwrap()
}

fn playing(moves: &str) -> Attempt {
    Attempt { moves: moves.into(), ..Attempt::default() }
}

fn win(kind: Kind, input: &str, attempt: &Attempt) -> Option<Win> {
    let puzzle = open(kind, input);
    let plan = if let Puzzle::Clocks(clocks) = &puzzle { Some(clocks.solve().into()) } else { None };
    puzzle.win(attempt, plan.as_ref()).unwrap()
}

fn unproven(total: u32, lower_bound: u32, cells: &[u8]) -> Plan {
    Plan { status: PlanStatus::BestFound, total, lower_bound, solutions: "4".into(), cells: cells.into() }
}

#[test]
fn a_finished_game_is_scored_against_par() {
    for (kind, input, moves, over_par) in [
        (Kind::Elevator, "9 1 1 1", "", None),
        (Kind::Elevator, "9 1 1 1", "1a", Some("0")),
        (Kind::Remote, "102 0", "+", None),
        (Kind::Remote, "102 0", "++", Some("0")),
        (Kind::Remote, "102 0", "102", Some("1")),
        (Kind::Remote, "120 0", "*", Some("17")),
        (Kind::Digits, "333", "340", None),
        (Kind::Digits, "333", "329", Some("0")),
        (Kind::Clocks, "03/33", "r1c1", None),
        (Kind::Clocks, "03/33", "r2c2", Some("0")),
        (Kind::Clocks, "03/33", "r1c1 r1c1 r1c1 r1c1 r2c2", Some("4")),
    ] {
        let expected = over_par.map(|over| Win {
            is_impossible: false,
            help: Help::default(),
            is_perfect: over == "0",
            over_par: Some(over.into()),
            given_moves: 0,
        });
        assert_eq!(win(kind, input, &playing(moves)), expected, "{input}: {moves}");
    }
}

#[test]
fn a_win_with_help_is_not_perfect() {
    let none = Help::default();
    for help in
        [Help { hints: 1, ..none }, Help { saw_answer: true, ..none }, Help { guessed_wrong: true, ..none }]
    {
        let won = win(Kind::Digits, "333", &Attempt { help, ..playing("329") }).unwrap();
        assert_eq!((won.is_perfect, won.help), (false, help));
    }
}

#[test]
fn a_links_moves_are_counted_and_win_nothing_alone() {
    let after =
        |given: &str| win(Kind::Digits, "333", &Attempt { given_moves: given.into(), ..playing("329") });
    assert_eq!(after("329"), None);
    assert_eq!(after("32").unwrap().given_moves, 2);
    assert_eq!(after("34").unwrap().given_moves, 1);
    assert_eq!(win(Kind::Remote, "100 0", &playing("")), None);
}

#[test]
fn saying_that_there_is_no_solution_wins_only_where_that_is_known_to_be_true() {
    let claim = Attempt { said_impossible: true, ..Attempt::default() };
    for (kind, impossible, possible) in
        [(Kind::Clocks, "10", "03/33"), (Kind::Elevator, "1 1 1 1", "9 1 1 1")]
    {
        assert!(win(kind, impossible, &claim).is_some_and(|win| win.is_perfect && win.is_impossible));
        assert_eq!(win(kind, impossible, &playing("")), None);
        assert_eq!(win(kind, possible, &claim), None);
    }
    assert_eq!(open(Kind::Clocks, "10").win(&claim, None), Ok(None));
}

#[test]
fn the_clocks_have_no_par_until_it_is_proven() {
    for plan in [None, Some(&unproven(1, 0, &[0, 0, 0, 1]))] {
        let win = open(Kind::Clocks, "03/33").win(&playing("r2c2"), plan).unwrap();
        assert_eq!(
            win,
            Some(Win {
                is_impossible: false,
                help: Help::default(),
                is_perfect: false,
                over_par: None,
                given_moves: 0
            })
        );
    }
}

#[test]
fn a_tile_needs_to_be_in_the_tray_and_to_have_a_free_slot() {
    let digits = open(Kind::Digits, "33");
    assert!(digits.read_moves("012").is_ok());
    for (moves, refused) in [("11", "1"), ("0123", "3")] {
        assert_eq!(digits.read_moves(moves), Err(InvalidAttribute::NoSuchMove { text: refused.into() }));
    }
}

#[test]
fn the_cheaper_plan_is_kept_and_a_tie_keeps_the_turns_on_screen() {
    let (cheap, costly) = (unproven(2, 0, &[2, 0]), unproven(3, 0, &[0, 3]));
    assert_eq!(cheap.clone().improved_by(costly.clone()), cheap);
    assert_eq!(costly.improved_by(cheap.clone()), cheap);
    let proven = Plan { status: PlanStatus::Minimal, ..unproven(2, 2, &[1, 1]) };
    assert_eq!(cheap.improved_by(proven.clone()), Plan { cells: vec![2, 0], ..proven });
}
