//! Programs that really make each mistake, written apart from the models, and programs that only seem to.

use digits_and_dials::Kind;
use digits_and_dials::backend::{Observation, diagnose};
use digits_and_dials::cases::{self, Mistake, Mistake::*, TestCase};

/// From the numbers of the judge's input to what is printed. `None` is a crash.
type Program = fn(&[i64]) -> Option<i64>;

fn observe(program: Program, case: &TestCase) -> Observation {
    let numbers = Vec::from_iter(case.input.split_whitespace().map(|number| number.parse().unwrap()));
    Observation { setup: case.setup.clone(), printed: program(&numbers).map(|number| number.to_string()) }
}

/// Runs `cases`, and then whatever the diagnosis asks for.
fn named(kind: Kind, program: Program, mut cases: Vec<TestCase>) -> Option<Mistake> {
    let mut observations = Vec::new();
    loop {
        observations.extend(cases.iter().map(|case| observe(program, case)));
        let diagnosis = diagnose(kind, &observations);
        if diagnosis.ask.is_empty() {
            return diagnosis.mistake;
        }
        assert_eq!(diagnosis.mistake, None, "named before its witnesses were seen");
        cases = diagnosis.ask;
    }
}

/// Each of `mistaken` is named, from its own trap alone and from all. None of `others` ever is.
fn check(kind: Kind, mistaken: &[(Mistake, Program)], others: &[Program]) {
    let traps = cases::traps(kind);
    assert_eq!(mistaken.len(), traps.len());
    for &(mistake, program) in mistaken {
        let own = traps.iter().filter(|trap| trap.trap == Some(mistake)).cloned().collect();
        assert_eq!(named(kind, program, own), Some(mistake), "from its trap");
        assert_eq!(named(kind, program, traps.clone()), Some(mistake), "from every trap");
    }
    let clueless: [Program; 3] = [|_| None, |_| Some(0), |_| Some(1)];
    for (index, &program) in others.iter().chain(&clueless).enumerate() {
        for start in traps.chunks(1).chain([&traps[..]]) {
            assert_eq!(named(kind, program, start.to_vec()), None, "program {index} on {}", start[0].input);
        }
    }
}

const LIT: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];

fn flips(lit: [u8; 10], from: i64, to: i64, places: i64) -> i64 {
    let at = |floor: i64, place: i64| lit[(floor / 10_i64.pow(place as u32) % 10) as usize];
    (0..places).map(|place| i64::from((at(from, place) ^ at(to, place)).count_ones())).sum()
}

fn floors(input: &[i64], lit: [u8; 10], range: impl Iterator<Item = i64>) -> Option<i64> {
    Some(range.filter(|&floor| (1..=input[2]).contains(&flips(lit, input[3], floor, input[1]))).count() as i64)
}

fn redrawn(input: &[i64], digit: usize, segments: u8) -> Option<i64> {
    let mut lit = LIT;
    lit[digit] = segments;
    floors(input, lit, 1..=input[0])
}

fn unpadded(input: &[i64]) -> Option<i64> {
    let cost = |floor: i64| flips(LIT, input[3], floor, length(floor.min(input[3])));
    Some((1..=input[0]).filter(|&floor| floor != input[3] && cost(floor) <= input[2]).count() as i64)
}

#[test]
fn elevator() {
    check(
        Kind::Elevator,
        &[
            (CountsCurrentFloor, |it| Some(floors(it, LIT, 1..=it[0])? + 1)),
            (CountsFloorZero, |it| floors(it, LIT, 0..=it[0])),
            (NoZeroPadding, unpadded),
            (SixWithoutTail, |it| redrawn(it, 6, 0x7c)),
            (NineWithoutTail, |it| redrawn(it, 9, 0x67)),
            (FourSegmentSeven, |it| redrawn(it, 7, 0x27)),
        ],
        &[
            |it| floors(it, LIT, 1..=it[0]),
            // `i < N` fails the trap of the 6 exactly as a 6 without its tail does.
            |it| floors(it, LIT, 1..it[0]),
            |it| floors(it, LIT, 1..=it[0] + 1),
            |it| redrawn(it, 6, 0x79),
            |it| redrawn(it, 7, 0x47),
        ],
    );
}

#[test]
fn a_six_and_a_nine_without_tails_are_named() {
    let program: Program =
        |it| floors(it, [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7c, 0x07, 0x7f, 0x67], 1..=it[0]);
    assert_eq!(named(Kind::Elevator, program, cases::traps(Kind::Elevator)), Some(SixWithoutTail));
}

#[test]
fn a_loop_that_stops_past_the_limit_but_too_early_is_trapped_and_named() {
    let programs: [Program; 3] = [
        |it| presses(it, |channel| channel < 600_000),
        |it| presses(it, |channel| channel <= 600_000),
        |it| presses(it, |channel| channel <= 800_000),
    ];
    for program in programs {
        assert_eq!(named(Kind::Remote, program, cases::traps(Kind::Remote)), Some(StopsAtLimit));
    }
}

fn length(number: i64) -> i64 {
    i64::from(number.checked_ilog10().unwrap_or(0)) + 1
}

/// The channels that can be typed, in rising order.
fn channels(input: &[i64]) -> Vec<i64> {
    let keys = Vec::from_iter((0..10).filter(|key| !input[2..].contains(key)));
    let mut all = keys.clone();
    let mut longest = Vec::from_iter(keys.iter().copied().filter(|&key| key > 0));
    for _ in 0..length(input[0]).min(5) {
        longest = longest.iter().flat_map(|start| keys.iter().map(move |key| 10 * start + key)).collect();
        all.extend(&longest);
    }
    all
}

fn typed(input: &[i64], is_tried: impl Fn(i64) -> bool) -> Option<i64> {
    let tried = channels(input).into_iter().filter(|&channel| is_tried(channel));
    tried.map(|channel| length(channel) + (channel - input[0]).abs()).min()
}

fn presses(input: &[i64], is_tried: impl Fn(i64) -> bool) -> Option<i64> {
    typed(input, is_tried).into_iter().chain([(input[0] - 100).abs()]).min()
}

#[test]
fn remote() {
    check(
        Kind::Remote,
        &[
            (ReadsMissingLine, |it| it.get(2).and(presses(it, |_| true))),
            (ForgetsPlusMinus, |it| typed(it, |_| true).or(Some(1_000_000))),
            (ZeroHasNoDigits, |it| Some(presses(it, |_| true)?.min(it[0]))),
            (AllDigitsBroken, |it| typed(it, |_| true).and(presses(it, |_| true))),
            (OnlyZeroWorks, |it| presses(it, |_| it[1] != 9 || it[2] == 0)),
            (SameLengthChannels, |it| presses(it, |channel| length(channel) == length(it[0]))),
            (TieIgnoresLength, |it| {
                let nearest = channels(it).into_iter().rev().min_by_key(|channel| (channel - it[0]).abs());
                presses(it, |channel| Some(channel) == nearest)
            }),
            (StopsAtLimit, |it| presses(it, |channel| channel <= 500_000)),
        ],
        &[
            |it| presses(it, |_| true),
            |it| presses(it, |channel| channel > 0),
            |it| presses(it, |channel| channel <= it[0]),
            |it| presses(it, |channel| channel < 100_000),
            |it| Some(presses(it, |_| true)? + 1),
        ],
    );
}

/// The first number from `start`, in the direction `way`, that repeats no digit and uses none of `taken`.
fn spelt(start: i64, way: i64, taken: &str) -> Option<i64> {
    let mut number = if way < 0 { start.min(9_876_543_210) } else { start };
    while (0..=9_876_543_210).contains(&number) {
        let text = number.to_string();
        let is_spent = |&(at, digit): &(usize, char)| text[..at].contains(digit) || taken.contains(digit);
        let Some((at, _)) = text.char_indices().find(is_spent) else { return Some(number) };
        let unit = 10_i64.pow((text.len() - at - 1) as u32);
        number = number / unit * unit + if way < 0 { -1 } else { unit };
    }
    None
}

/// The first of `ways` wins a tie.
fn nearest(target: i64, ways: [i64; 2], is_tried: impl Fn(i64) -> bool) -> Option<i64> {
    let found = ways.into_iter().filter_map(|way| spelt(target, way, ""));
    found.filter(|&number| is_tried(number)).min_by_key(|number| (number - target).abs())
}

fn right_digits(target: i64) -> Option<i64> {
    nearest(target, [-1, 1], |_| true)
}

fn never_backs_up(input: &[i64]) -> Option<i64> {
    let text = input[0].to_string();
    let kept = text.char_indices().position(|(at, digit)| text[..at].contains(digit)).unwrap_or(text.len());
    nearest(input[0], [-1, 1], |it| {
        length(it) == length(input[0]) && it.to_string().starts_with(&text[..kept])
    })
}

fn shares_tiles(input: &[i64]) -> Option<i64> {
    let below = spelt(input[0], -1, "")?;
    let above = spelt(input[0], 1, &below.to_string());
    above.filter(|above| above - input[0] < input[0] - below).or(Some(below))
}

#[test]
fn digits() {
    check(
        Kind::Digits,
        &[
            (TieGoesUp, |it| nearest(it[0], [1, -1], |_| true)),
            (KeepsLength, |it| nearest(it[0], [-1, 1], |number| length(number) == length(it[0]))),
            (NeverBacksUp, never_backs_up),
            (SharedUsedDigits, shares_tiles),
            (ThirtyTwoBits, |it| right_digits(i32::try_from(it[0]).ok()?.into())),
            (AboveLargest, |it| spelt(it[0], 1, "").and(right_digits(it[0]))),
        ],
        &[
            |it| right_digits(it[0]),
            |it| Some(it[0]),
            |it| spelt(it[0], 1, ""),
            |it| spelt(it[0], -1, ""),
            |it| right_digits(it[0] + 1),
        ],
    );
}

/// For each first row of fewer than `choices` turns a dial: the total, and whether it solves the board.
fn chases(input: &[i64], choices: i64, way: i64) -> impl Iterator<Item = (i64, bool)> {
    let side = input[0] as usize;
    (0..choices.pow(side as u32)).map(move |code| {
        let (mut hands, mut total) = (input[1..].to_vec(), 0);
        for cell in 0..side * side {
            let first_row = || code / choices.pow(cell as u32) % choices;
            let turns = cell.checked_sub(side).map_or_else(first_row, |above| (-way * hands[above]) & 3);
            for (other, hand) in hands.iter_mut().enumerate() {
                if (other / side).abs_diff(cell / side) + (other % side).abs_diff(cell % side) <= 1 {
                    *hand = (*hand + way * turns) & 3;
                }
            }
            total += turns;
        }
        (total, hands.iter().all(|&hand| hand == 0))
    })
}

fn totals(input: &[i64], choices: i64, way: i64) -> impl Iterator<Item = i64> {
    chases(input, choices, way).filter_map(|(total, solves)| solves.then_some(total))
}

#[test]
fn clocks() {
    check(
        Kind::Clocks,
        &[
            (TurnsWrongWay, |it| totals(it, 4, -1).min()),
            (OnlyZeroOrOne, |it| totals(it, 2, 1).min().or(Some(1_000_000))),
            (SkipsLastRow, |it| chases(it, 4, 1).map(|(total, _)| total).min()),
            (TakesFirstSolution, |it| totals(it, 4, 1).next()),
        ],
        &[
            |it| totals(it, 4, 1).min(),
            |it| totals(it, 4, 1).max(),
            |it| totals(it, 3, 1).min(),
            |it| Some(totals(it, 4, 1).min()? + 1),
        ],
    );
}
