use digits_and_dials::clocks::{Clocks, ClocksEdit, Outcome, Plan, PlanStatus, Search, Solution};
use digits_and_dials::{Code, Kind, Playable, Variant, judge};
use fastrand::Rng;
use proptest::prelude::*;

type Board = Vec<Vec<u8>>;

fn cross(grid: &Board, row: usize, column: usize) -> u32 {
    let at = |row: usize, column: usize| {
        grid.get(row).and_then(|cells| cells.get(column)).map_or(0, |&cell| u32::from(cell))
    };
    at(row, column)
        + at(row + 1, column)
        + at(row.wrapping_sub(1), column)
        + at(row, column + 1)
        + at(row, column.wrapping_sub(1))
}

fn board(height: usize, width: usize, mut cell: impl FnMut(usize, usize) -> u8) -> Board {
    (0..height).map(|row| (0..width).map(|column| cell(row, column)).collect()).collect()
}

fn solved_by(turns: &Board, positions: u8) -> Board {
    let m = u32::from(positions);
    board(turns.len(), turns[0].len(), |row, column| ((m - cross(turns, row, column) % m) % m) as u8)
}

fn scrambled(height: usize, width: usize, positions: u8, random: &mut Rng) -> Board {
    solved_by(&board(height, width, |_, _| random.u8(..positions)), positions)
}

fn total(turns: &Board) -> u32 {
    turns.iter().flatten().map(|&turns| u32::from(turns)).sum()
}

/// The turns that follow from a first row, if they solve the board.
fn chase(hands: &Board, positions: u8, first_row: Vec<u8>) -> Option<Board> {
    let (m, mut turns) = (u32::from(positions), vec![first_row]);
    for (row, hands) in hands.iter().enumerate() {
        let next = hands
            .iter()
            .enumerate()
            .map(|(column, &hand)| ((m - (u32::from(hand) + cross(&turns, row, column)) % m) % m) as u8)
            .collect();
        turns.push(next);
    }
    turns.pop()?.iter().all(|&turns| turns == 0).then_some(turns)
}

/// Every solution, by trying every first row.
fn all_solutions(hands: &Board, positions: u8) -> Vec<Board> {
    let (m, width) = (u32::from(positions), hands[0].len() as u32);
    (0..m.pow(width))
        .filter_map(|code| {
            chase(hands, positions, (0..width).map(|at| (code / m.pow(at) % m) as u8).collect())
        })
        .collect()
}

/// Solves, and checks all that can be checked without knowing the minimum.
fn solve(hands: &Board, positions: u8) -> Option<Solution> {
    let rows = |grid: &digits_and_dials::clocks::Grid| grid.rows().map(<[u8]>::to_vec).collect::<Board>();
    match Clocks::new(hands, positions.into()).unwrap().solve() {
        Outcome::Solved(solution) => {
            assert_eq!(&solved_by(&rows(&solution.turns), positions), hands);
            assert_eq!(total(&rows(&solution.turns)), solution.total);
            assert!(
                solution.lower_bound <= solution.total
                    && solution.turns.cells().iter().all(|&turns| turns < positions)
            );
            Some(solution)
        }
        Outcome::Unsolvable { witness } => {
            assert_eq!(total(&solved_by(&rows(&witness), positions)), 0, "a turn changes the witness's sum");
            let products =
                witness.cells().iter().zip(hands.concat()).map(|(&weight, hand)| u32::from(weight * hand));
            assert_ne!(products.sum::<u32>() % u32::from(positions), 0);
            None
        }
    }
}

/// `(a + b) % positions`, for a sum under twice that. With no division or overflow check, it vectorises.
fn add_mod(a: u8, b: u8, positions: u8) -> u8 {
    let sum = a.wrapping_add(b);
    sum.min(sum.wrapping_sub(positions))
}

/// Every quiet pattern, without linear algebra: the differences between solutions, closed under
/// addition. Solving the board that some turns make gives a solution that differs from those turns.
fn quiet_patterns(height: usize, width: usize, positions: u8) -> Vec<Vec<u8>> {
    let mut random = Rng::with_seed(7);
    let mut patterns = vec![vec![0; height * width]];
    let mut known = std::collections::HashSet::from([patterns[0].clone()]);
    let add =
        |a: &[u8], b: &[u8]| a.iter().zip(b).map(|(&a, &b)| add_mod(a, b, positions)).collect::<Vec<u8>>();
    for _ in 0..40 {
        let turns = board(height, width, |_, _| random.u8(..positions));
        let other = solve(&solved_by(&turns, positions), positions).unwrap().turns;
        let pattern =
            add(&turns.concat(), &other.cells().iter().map(|turns| positions - turns).collect::<Vec<u8>>());
        let (size, mut multiple) = (patterns.len(), pattern.clone());
        while !known.contains(&multiple) {
            let coset: Vec<_> = patterns[..size].iter().map(|known| add(known, &multiple)).collect();
            known.extend(coset.iter().cloned());
            patterns.extend(coset);
            multiple = add(&multiple, &pattern);
        }
    }
    patterns
}

fn small_boards() -> impl Strategy<Value = (Board, u8)> {
    (2_u8..=12, 1_usize..=11, 1_usize..=11, any::<u64>(), any::<bool>()).prop_map(
        |(positions, height, width, seed, solvable)| {
            let (width, mut random) =
                (width.min(5000_u32.ilog(positions.into()) as usize), Rng::with_seed(seed));
            let hands = if solvable {
                scrambled(height, width, positions, &mut random)
            } else {
                board(height, width, |_, _| random.u8(..positions))
            };
            (hands, positions)
        },
    )
}

proptest! {
    #![proptest_config(crate::common::seeded(700))]

    #[test]
    fn count_and_minimum_equal_trying_every_first_row((hands, positions) in small_boards()) {
        let all = all_solutions(&hands, positions);
        let expected = all.iter().map(total).min().map(|least| (least, least, all.len().into()));
        prop_assert_eq!(solve(&hands, positions).map(|it| (it.total, it.lower_bound, it.solutions)), expected);
    }

    #[test]
    fn a_plan_that_follows_play_stays_true((hands, positions) in small_boards(), moves in prop::collection::vec(0_u32..30, 1..5)) {
        let clocks = Clocks::new(&hands, positions.into()).unwrap();
        let followed = moves.iter().fold(Plan::from(clocks.solve()), |plan, &next| plan.after(next, positions));
        let fresh = Plan::from(clocks.after(&moves).solve());
        prop_assert!((followed.lower_bound..=followed.total).contains(&fresh.total));
        let rest: Vec<u32> = (0..).zip(&followed.cells).flat_map(|(cell, &turns)| vec![cell; turns.into()]).collect();
        prop_assert_eq!(clocks.view(&[moves, rest].concat()).solved, fresh.status != PlanStatus::Unsolvable);
    }
}

/// For each modulus, shapes with many solutions; those with an even one take the split search.
const RICH_SHAPES: [(u8, usize, usize); 20] = [
    (2, 19, 19),
    (2, 23, 23),
    (2, 14, 24),
    (2, 11, 23),
    (3, 17, 17),
    (4, 9, 9),
    (4, 11, 11),
    (4, 16, 16),
    (4, 9, 19),
    (4, 11, 17),
    (5, 11, 12),
    (6, 9, 9),
    (6, 11, 11),
    (7, 11, 11),
    (8, 9, 9),
    (8, 5, 11),
    (9, 8, 8),
    (10, 9, 9),
    (11, 9, 9),
    (12, 5, 5),
];

#[test]
fn the_fast_search_equals_enumeration_for_every_modulus() {
    let mut random = Rng::with_seed(1);
    for (positions, height, width) in RICH_SHAPES {
        let patterns = quiet_patterns(height, width, positions);
        for round in 0..12 {
            // Dense and sparse boards, symmetric ones that are full of ties, and chessboards.
            let mut turns =
                board(
                    height,
                    width,
                    |_, _| if random.u8(..12) <= round { random.u8(..positions) } else { 0 },
                );
            if round % 3 == 0 {
                turns = board(height, width, |row, column| {
                    turns[row.min(height - 1 - row)][column.min(width - 1 - column)]
                });
            }
            if round % 6 == 1 {
                turns = board(height, width, |row, column| {
                    ((row + column + usize::from(round / 6)) % 2) as u8 * (positions / 2)
                });
            }
            let flat = turns.concat();
            let cost = |pattern: &Vec<u8>| {
                pattern
                    .iter()
                    .zip(&flat)
                    .map(|(&a, &b)| u32::from(add_mod(a, b, positions)))
                    .fold(0, u32::wrapping_add)
            };
            let least = patterns.iter().map(cost).min().unwrap();
            let found = solve(&solved_by(&turns, positions), positions).unwrap();
            assert_eq!(
                (found.total, found.lower_bound, found.solutions),
                (least, least, patterns.len().into()),
                "{height}×{width} mod {positions}"
            );
        }
    }
}

#[test]
fn the_hardest_promised_squares_are_proven_alike_from_any_side() {
    let mut random = Rng::with_seed(2);
    for (positions, side) in [(4, 23), (4, 30), (4, 32), (4, 33), (2, 39), (2, 67)] {
        let hands = scrambled(side, side, positions, &mut random);
        let turned = board(side, side, |row, column| hands[side - 1 - column][row]);
        let [found, again] = [hands, turned].map(|hands| solve(&hands, positions).unwrap());
        assert!(found.is_minimal() && again.is_minimal());
        assert_eq!(found.total, again.total);
    }
}

#[test]
fn a_chessboard_of_turns_does_not_make_the_split_search_try_every_pair() {
    for colour in [0, 1] {
        let hands = solved_by(&board(39, 39, |row, column| u8::from((row + column) % 2 == colour)), 2);
        assert!(Search::new(&Clocks::new(&hands, 2).unwrap()).run(1 << 28));
    }
}

/// The fewest presses of Lights Out with the effect of `turns`, by visiting every solution. A row is a number.
fn fewest_presses(turns: &Board) -> u32 {
    let (height, width) = (turns.len(), turns[0].len());
    let (mut pivots, mut quiet) = (Vec::<Vec<u128>>::new(), Vec::new());
    for column in 0..width {
        // A blank row, the board's rows, and the row that would have to follow them.
        let mut rows = vec![0, 1_u128 << column];
        for row in 1..=height {
            rows.push((rows[row - 1] ^ rows[row] ^ rows[row] << 1 ^ rows[row] >> 1) & ((1 << width) - 1));
        }
        for pivot in &pivots {
            if rows[height + 1] ^ pivot[height + 1] < rows[height + 1] {
                rows.iter_mut().zip(pivot).for_each(|(row, other)| *row ^= other);
            }
        }
        if rows[height + 1] == 0 { quiet.push(rows) } else { pivots.push(rows) }
    }
    let number = |row: &Vec<u8>| row.iter().fold(0, |bits, &turns| bits << 1 | u128::from(turns));
    let mut rows: Vec<u128> = turns.iter().map(number).collect();
    (1..1_u64 << quiet.len()).fold(total(turns), |least, step| {
        let flipped = rows.iter_mut().zip(&quiet[step.trailing_zeros() as usize][1..]).map(|(row, flips)| {
            *row ^= flips;
            row.count_ones()
        });
        least.min(flipped.fold(0, u32::wrapping_add))
    })
}

fn compare_lights_out_with_every_solution(shapes: &[(usize, usize)], rounds: u8) {
    let mut random = Rng::with_seed(9);
    for &(height, width) in shapes {
        let all_on = solve(&board(height, width, |_, _| 1), 2).unwrap().turns;
        let mut cases = vec![
            all_on.rows().map(<[u8]>::to_vec).collect(),
            board(height, width, |row, column| u8::from((row + column) % 2 == 0)),
        ];
        cases.extend(
            (0..rounds).map(|round| board(height, width, |_, _| u8::from(random.u8(..16) < 8 - round % 3))),
        );
        for turns in cases {
            let (found, least) = (solve(&solved_by(&turns, 2), 2).unwrap(), fewest_presses(&turns));
            assert_eq!((found.total, found.lower_bound), (least, least), "{height}×{width}");
        }
    }
}

#[test]
fn large_lights_out_equals_visiting_every_solution() {
    // The larger the board, the more often the split search has to lengthen its lists.
    compare_lights_out_with_every_solution(&[(30, 30), (61, 21), (29, 29), (71, 71), (99, 99), (84, 84)], 2);
}

#[test]
#[ignore = "takes minutes: it visits up to 2^27 solutions a board"]
fn lights_out_of_many_solutions_equals_visiting_every_one() {
    let shapes =
        [(35, 27), (47, 23), (59, 59), (62, 62), (61, 30), (92, 92), (98, 98), (123, 109), (101, 101)];
    compare_lights_out_with_every_solution(&shapes, 6);
}

#[test]
fn every_lights_out_square_up_to_64_is_proven_alike_from_any_side() {
    let mut random = Rng::with_seed(10);
    for side in 1..=64 {
        assert!(solve(&board(side, side, |_, _| 1), 2).unwrap().is_minimal(), "{side}×{side}, all on");
        let hands = scrambled(side, side, 2, &mut random);
        let turned = board(side, side, |row, column| hands[side - 1 - column][row]);
        let [found, again] = [hands, turned].map(|hands| solve(&hands, 2).unwrap());
        assert!(found.is_minimal() && again.is_minimal(), "{side}×{side}");
        assert_eq!(found.total, again.total);
    }
}

type Rank = fn(usize, usize) -> usize;

/// Ways to turn 5% of the dials once: the dials that a way ranks lowest, with ties broken at random.
const LIGHT_PATTERNS: [(&str, Rank); 8] = [
    ("random", |_, _| 0),
    ("diagonal band", |row, column| row.abs_diff(column)),
    ("diagonal stripes", |row, column| (row + column) % 20),
    ("clusters", |row, column| (row / 4 + 3 * (column / 4)) % 20),
    ("grid lines", |row, column| (row % 40).min(column % 40)),
    ("corner", |row, column| row.max(column)),
    ("one quarter", |row, column| row % 2 + column % 2),
    ("one colour", |row, column| (row + column) % 2),
];

fn assert_finds_light(positions: u8, height: usize, width: usize, pattern: usize, random: &mut Rng) {
    let (name, rank) = LIGHT_PATTERNS[pattern % LIGHT_PATTERNS.len()];
    let mut dials: Vec<_> = (0..height * width).map(|cell| (cell / width, cell % width)).collect();
    random.shuffle(&mut dials);
    // A diagonal comes first, so that no row or column is blank.
    let long = height.max(width);
    let diagonal: Vec<_> = (0..long).map(|at| (at * height / long, at * width / long)).collect();
    dials.sort_by_cached_key(|dial| (!diagonal.contains(dial), rank(dial.0, dial.1)));
    let mut turns = board(height, width, |_, _| 0);
    dials[..height * width / 20].iter().for_each(|&(row, column)| turns[row][column] = 1);
    let (found, planted) = (solve(&solved_by(&turns, positions), positions).unwrap().total, total(&turns));
    assert!(found <= planted, "{height}×{width} mod {positions}, {name}: {found} for {planted}");
}

#[test]
fn light_solutions_are_found_on_the_shapes_with_the_most_solutions() {
    let mut random = Rng::with_seed(11);
    let shapes = [(2, 123, 123), (2, 126, 128), (4, 79, 79), (2, 63, 95)];
    for (pattern, (positions, height, width)) in shapes.into_iter().enumerate() {
        assert_finds_light(positions, height, width, pattern, &mut random);
    }
    for positions in [2, 4] {
        let diagonal = board(61, 61, |row, column| u8::from(row == column));
        assert_eq!(solve(&solved_by(&diagonal, positions), positions).unwrap().total, 61);
    }
}

#[test]
#[ignore = "takes minutes: it tries every pattern on every shape that is not promised a proof"]
fn light_solutions_are_found_on_every_shape() {
    let mut random = Rng::with_seed(12);
    for positions in [2, 4] {
        for (height, width) in (1..=128).flat_map(|height| (1..=height).map(move |width| (height, width))) {
            if solve(&board(height, width, |_, _| 0), positions).unwrap().solutions > (1_u64 << 32).into() {
                for pattern in 0..LIGHT_PATTERNS.len() {
                    assert_finds_light(positions, height, width, pattern, &mut random);
                }
            }
        }
    }
}

#[test]
fn few_turns_are_found_and_proven_at_any_size() {
    let mut random = Rng::with_seed(3);
    for (positions, height, width) in
        [(4, 39, 39), (4, 47, 47), (12, 29, 29), (3, 44, 44), (2, 79, 79), (4, 495, 495), (6, 59, 479)]
    {
        for rows in [1, height] {
            let mut turns = board(height, width, |_, _| 0);
            (0..25).for_each(|_| turns[random.usize(..rows)][random.usize(..width)] = 1);
            let found = solve(&solved_by(&turns, positions), positions).unwrap();
            assert!(found.total <= 25 && found.is_minimal(), "{height}×{width} mod {positions}");
        }
    }
}

#[test]
fn an_unproven_total_is_repeatable_and_never_judged() {
    let hands = scrambled(79, 79, 4, &mut Rng::with_seed(4));
    let found = solve(&hands, 4).unwrap();
    assert!(!found.is_minimal());
    assert_eq!(solve(&hands, 4).unwrap(), found);
    assert_eq!(
        judge(Kind::Clocks, &format!("{hands:?}"), &Variant::default()).unwrap_err().code(),
        Code::NotProven
    );
}

#[test]
fn slices_and_a_reused_shape_change_nothing() {
    let mut random = Rng::with_seed(5);
    let mut shape = None;
    for side in [19, 19, 16] {
        let clocks = Clocks::new(&scrambled(side, side, 4, &mut random), 4).unwrap();
        let mut search = Search::reusing(&clocks, shape);
        assert!(!search.run(1), "the search was not cut into slices");
        while !search.run(1) {}
        assert_eq!(search.outcome(), Some(clocks.solve()));
        shape = search.shape();
        assert!(shape.is_some(), "there is no shape to reuse");
    }
}

#[test]
fn resizing_keeps_a_board_solvable() {
    let clocks = Clocks::new(&scrambled(6, 6, 4, &mut Rng::with_seed(6)), 4).unwrap();
    let resized = clocks.edit(ClocksEdit::Resize("5".into(), "9".into(), "6".into())).unwrap();
    assert_eq!((resized.hands().height(), resized.hands().width(), resized.positions()), (5, 9, 6));
    assert!(matches!(resized.solve(), Outcome::Solved(solution) if solution.total > 0));
    let lit = Clocks::new(&[[1, 1], [1, 1]], 2).unwrap();
    let larger = lit.edit(ClocksEdit::Resize("3".into(), "3".into(), "2".into())).unwrap();
    assert_eq!(larger, Clocks::new(&[[1; 3]; 3], 2).unwrap());
}

#[test]
#[ignore = "takes minutes: it solves a board of every shape that is promised a proof"]
fn every_promised_shape_is_proven() {
    let mut random = Rng::with_seed(8);
    for positions in 2..=12 {
        let most = if matches!(positions, 2 | 4) { 1_u64 << 32 } else { 1 << 20 };
        for (height, width) in (1..=128).flat_map(|height| (1..=height).map(move |width| (height, width))) {
            if solve(&board(height, width, |_, _| 0), positions).unwrap().solutions <= most.into() {
                assert!(
                    solve(&scrambled(height, width, positions, &mut random), positions).unwrap().is_minimal()
                );
            }
        }
    }
}
