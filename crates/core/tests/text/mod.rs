mod faults;
mod generator;
mod pastes;
mod shown;

use digits_and_dials::Kind::{self, Clocks, Digits, Elevator, Remote};
use digits_and_dials::{Case, Code, Setup, Variant, judge, parse, parse_rows};
use proptest::prelude::*;

fn kind_of(puzzle: &str) -> Kind {
    crate::common::KINDS.into_iter().find(|kind| format!("{kind:?}").to_lowercase() == puzzle).unwrap()
}

fn written(case: Case) -> String {
    case.puzzle.setup().input.unwrap()
        + &case.expected.map(|answer| format!(" = {answer}")).unwrap_or_default()
}

/// Each row as its canonical input and stated answer, or as its error.
fn read(kind: Kind, text: &str) -> String {
    let rows = parse_rows(kind, text, &Variant::default(), 100).into_iter().map(|row| match row {
        Ok(case) => written(case),
        Err(error) => format!("{:?} on {}", error.code(), error.line.unwrap()),
    });
    rows.collect::<Vec<_>>().join(" | ")
}

#[track_caller]
fn all_read_as(kind: Kind, expected: &str, texts: &[&str]) {
    let wrong: Vec<_> =
        texts.iter().map(|text| (text, read(kind, text))).filter(|(_, got)| got != expected).collect();
    assert!(wrong.is_empty(), "expected {expected}, but {wrong:#?}");
}

#[test]
fn spacing_and_wrapping_do_not_matter() {
    all_read_as(
        Elevator,
        "48 2 5 35",
        &[
            "\u{feff}48\u{a0}2\u{3000}5 3\u{200b}5\r\n",
            "４８，２，５，３５",
            "48\r2\r5\r35",
            "48;2;5;35",
            "48\n\n2\n\n5\n\n35",
            "[48, 2, 5, 35]",
            "```c++17\n48 2 5 35\n```",
            "```48 2 5 35```",
            "~~~\n48 2 5 35\n~~~",
            "// 48 2 5 35",
            "/*\n * 48 2 5 35\n */",
            "<!-- 48 2 5 35 -->",
            "> 48 2 5 35",
            "- 48 2 5 35",
            "-----\n48 2 5 35\n=====",
            "let text1 = \"48 2 5 35\";",
            "solve(48, 2, 5, 35)",
            "N = 48, K = 2, P = 5, X = 35",
            "48 2 5 35 // the second sample",
            "<pre>48 2 5 35</pre>",
            "1. 48 2 5 35",
            "백준 22251\n48 2 5 35",
            "My program gives the wrong answer\n48 2 5 35",
            "이 입력이 틀려요 ㅠㅠ!?\n48 2 5 35",
        ],
    );
}

#[test]
fn a_number_after_a_label_is_an_index_only_above_its_data() {
    all_read_as(
        Elevator,
        "48 2 5 35 = 30",
        &[
            "예제 입력 2 복사\n48 2 5 35\n예제 출력 2 복사\n30",
            "예제입력2\n48 2 5 35\n예제출력2\n30",
            "[입력 2]\n48 2 5 35\n[출력 2]\n30",
            "**Sample Input 2**\n48 2 5 35\n**Sample Output 2**\n30",
            "Example 2:\nInput: 48 2 5 35\nOutput: 30",
            "예제 2\n입력\n48 2 5 35\n출력\n30",
            "Case #2: 48 2 5 35 => 30",
            "예제 2 입력\n48 2 5 35\n예제 2 출력\n30",
            "input 48 2 5 35\noutput 30",
            "입력 예시 2\n48 2 5 35\n출력 예시 2\n30",
            "#2\n48 2 5 35\n답30",
            "input: 48 2 5 35, expected: 30",
            "Input: 2\n48 2 5 35\n정답은 30",
            "48 2 5 35\n답: 30개",
            "48 2 5 35\n↓\n30",
            "예제 2번\n48 2 5 35\n30",
            "입력값 〉 48, 2, 5, 35\n기댓값 〉 30\n실행 결과 〉 테스트를 통과하였습니다.",
            "입력 2)\n48 2 5 35\n출력 2)\n30",
            "예제 2) 48 2 5 35 -> 30",
        ],
    );
    all_read_as(Remote, "7 1 5", &["input 7\n1\n5", "Input: 7\n1\n5"]);
    all_read_as(Remote, "57 3 6 7 8", &["input 57\n3\n6 7 8", "input 1\n57\n3\n6 7 8"]);
    all_read_as(Digits, "11 = 10", &["입력 11\n출력 10", "입력 1\n11\n출력 1\n10"]);
}

#[test]
fn commas_group_unless_only_splitting_works() {
    all_read_as(Remote, "500000 2 1 3", &["500,000\n2\n1,3", "500,000, 2, 1, 3"]);
    all_read_as(Elevator, "999 3 4 120", &["999,3,4,120"]);
    all_read_as(Elevator, "999999 6 4 123456", &["999,999 6 4 123,456", "999,999, 6, 4, 123,456"]);
    all_read_as(Elevator, "999 3 4 120 | 999 3 4 121", &["999,3,4,120\n999,3,4,121"]);
    all_read_as(Elevator, "Ambiguous on 1", &["999,999,6,4,123,456"]);
    all_read_as(Digits, "1234567 = 1234567", &["1,234,567 -> 1,234,567"]);
}

#[test]
fn a_bare_answer_has_a_line_to_itself() {
    all_read_as(
        Elevator,
        "9 1 2 5 = 4 | 48 2 5 35 = 30",
        &["9 1 2 5\n4\n48 2 5 35\n30", "9\n1\n2\n5\n4\n\n48\n2\n5\n35\n30"],
    );
    all_read_as(Elevator, "9 1 2 5 | 48 2 5 35", &["9\n1\n2\n5\n48\n2\n5\n35", "9 1 2 5; 48 2 5 35"]);
    all_read_as(Elevator, "9 1 2 5 | Syntax on 1", &["9 1 2 5 4"]);
    all_read_as(Remote, "14124 0 = 5 | 101 0 = 1", &["14124\n0\n5\n101\n0\n1"]);
    all_read_as(Remote, "14124 0 | 5 0", &["14124\n0\n5\n0"]);
    all_read_as(Remote, "57 1 7 = 3 | 1 2 1 2 = 2", &["57\n1\n7\n3\n1\n2\n1 2\n2"]);
    all_read_as(
        Remote,
        "7 3 7 + - = -1",
        &["7\n3\n- + 7\n-1", "7 / 3 / 7 + - → -1", "\"7\\n3\\n7 + -\" ans = -1"],
    );
    all_read_as(Digits, "333 | 329", &["333\n329", "333 329", "333, 329"]);
    all_read_as(Digits, "333 = 329", &["input 333 = 329", "assert solve(333) == 329"]);
    all_read_as(Digits, "Ambiguous on 1", &["# 333: 329"]);
    all_read_as(Digits, "333 = 329 | 11 = 10", &["Input\n333\n11\nOutput\n329\n10", "333 -> 329, 11 -> 10"]);
}

#[test]
fn tables_hold_a_case_a_row() {
    all_read_as(
        Digits,
        "333 = 329 | 11 = 10",
        &[
            "| N | answer |\n|:--|--:|\n| 333 | 329 |\n| 11 | 10 |",
            "N,answer\n333,329\n11,10",
            "answer,N\n329,333\n10,11",
            "N,expected output,note\n333,329,checked\n11,10,",
            "| 333 | 329 |\n| 11 | 10 |",
            "N\t정답\n333\t329\n11\t10",
            "| # | N | result |\n|-|-|-|\n| 1 | 333 | 329 |\n| 2 | 11 | 10 |",
            "\"N\";\"answer\"\n\"333\";\"329\"\n;\n\"11\";\"10\"",
        ],
    );
    all_read_as(
        Remote,
        "5457 3 6 7 8 = 6",
        &["| 5457<br>3<br>6 7 8 | 6 |", "| 5457 | 3 | 6, 7, 8 | 6 |", "N,M,keys,answer\n\"5,457\",3,6 7 8,6"],
    );
    all_read_as(Clocks, "03/33 = 1", &["clockHands\tresult\n[[0,3],[3,3]]\t1", "| 03/33 | 1 |"]);
}

#[test]
fn grids_come_in_many_forms() {
    all_read_as(
        Clocks,
        "012/301/230",
        &[
            "012/301/230",
            "0 1 2 / 3 0 1 / 2 3 0",
            "012\n301\n230",
            "3\n012\n301\n230",
            "3 3\n0 1 2\n3 0 1\n2 3 0",
            "0;1;2\n3;0;1\n2;3;0",
            "0 1 2\n\n3 0 1\n\n2 3 0",
            "[\n [0, 1, 2],\n [3, 0, 1],\n [2, 3, 0],\n]",
            "[0,1,2]\n[3,0,1]\n[2,3,0]",
            "int a[3][3] = {{0,1,2},{3,0,1},{2,3,0}};",
            "3\n[[0,1,2],[3,0,1],[2,3,0]]",
            "vector<vector<int>> b{{0,1,2},{3,0,1},{2,3,0}};",
            "let v: Vec<Vec<i32>> = vec![vec![0,1,2], vec![3,0,1], vec![2,3,0]];",
            "print(solution(np.array([[0,1,2],[3,0,1],[2,3,0]])))",
            "s.solution(new int [][] {{0,1,2},{3,0,1},{2,3,0}})",
            "test1 = [[0,1,2],[3,0,1],[2,3,0]]",
            "((0, 1, 2), (3, 0, 1), (2, 3, 0))",
            "(0,1,2) (3,0,1) (2,3,0)",
            "hands = [(0,1,2),\n  (3,0,1),\n  (2,3,0)]",
            "arrayOf(intArrayOf(0,1,2), intArrayOf(3,0,1), intArrayOf(2,3,0))",
            "hands := [][]int{{0,1,2},{3,0,1},{2,3,0}}",
            "int[,] hands = {{0,1,2},{3,0,1},{2,3,0}};",
            "| 0 | 1 | 2 |\n| 3 | 0 | 1 |\n| 2 | 3 | 0 |",
        ],
    );
    all_read_as(
        Clocks,
        "03/33 = 1 | 22/20 = 2",
        &[
            "[[0,3],[3,3]] 1\n[[2,2],[2,0]] 2",
            "03/33\n1\n22/20\n2",
            "0 3\n3 3\n1\n2 2\n2 0\n2",
            "2\n0 3\n3 3\n1\n2\n2 2\n2 0\n2",
            "03\n33\n\n1\n\n22\n20\n\n2",
            "[[0,3],[3,3]]\n1\n[[2,2],[2,0]]\n2",
        ],
    );
    all_read_as(
        Clocks,
        "03/33 | 22/20",
        &["2\n0 3\n3 3\n2\n2 2\n2 0", "0 3\n3 3\n\n2 2\n2 0", "03/33\n22/20", "[[0,3],[3,3]], [[2,2],[2,0]]"],
    );
    all_read_as(Clocks, "01/10/11/00", &["4 2\n0 1\n1 0\n1 1\n0 0", "0 1\n1 0\n1 1\n0 0"]);
    all_read_as(Clocks, "Ambiguous on 1", &["2 2\n0 3\n3 3", "3 2\n0 1\n1 0\n1 1", "1\n0"]);
}

#[test]
fn no_number_is_dropped_in_silence() {
    let refused = |kind, texts: &[&str]| {
        let accepted: Vec<_> = texts
            .iter()
            .filter(|text| parse(kind, text, &Variant::default()).is_ok())
            .map(|text| (text, read(kind, text)))
            .collect();
        assert!(accepted.is_empty(), "{accepted:#?}");
    };
    refused(
        Digits,
        &[
            "1e5",
            "0x10",
            "10^3",
            "1.5",
            ".5",
            "1/2",
            "-5",
            "5-3",
            "1_000",
            "3 apples",
            "5%",
            "12\nO123",
            "답: 4",
            "1 -> 2 -> 3",
            "1 -> 2 3",
            "1 + 2",
            "N;answer\n2 100;2098",
            "N,answer\n5,\n,329",
            "| 1 | 2 | 3 |",
        ],
    );
    refused(
        Elevator,
        &[
            "9 1 2\n48 2 5 35",
            "9 1 two 2 5",
            "N,K,P,X,answer\n9,1,,5,4",
            "9 1 2 5\n4\n4",
            "2\n9 1 2 5\n9 1 2 5",
        ],
    );
    refused(
        Remote,
        &["5457\n3\n6 7 8 9", "5457\n3\n678", "5457\n2\n6 6", "5457\n13", "500,000", "5457\n3\n6 7"],
    );
    refused(
        Clocks,
        &[
            "0 1\n2",
            "0330\n3223\n0320\n033",
            "3\n0 1\n1 0",
            "2\n0 1\n1 0\n1 1",
            "[[0,1],[1,0]] 1 2",
            "[[0,x],[1,y]]",
            "[[0,1],[1,0]]]",
            "[[0,1],2]",
            "[[]]",
            "01//10 1",
            "01/",
            "[[0,-1],[1,0]]",
            "[[0,1.0],[1,0]]",
            "3 3\n0 1 2\n3 0 1",
        ],
    );
}

#[test]
fn reading_goes_on_after_a_bad_case() {
    all_read_as(
        Elevator,
        "9 1 2 5 | Syntax on 2 | Invalid on 3 | 48 2 5 35",
        &["9 1 2 5\n9 1 2\n5 1 2 9\n48 2 5 35"],
    );
    all_read_as(Remote, "Invalid on 3 | 5 0 = 1", &["57\n2\n6 77\n4\n\n5\n0\n1"]);
    all_read_as(Remote, "10 1 0 = 2", &["10\n1\n0\n기대값: 2\n실제값: 3"]);
    all_read_as(Remote, "10 1 0 = 2 | Syntax on 5", &["10\n1\n0\n답: 2\n3"]);
    all_read_as(Remote, "Syntax on 3", &["80,000\n2\n8 9x"]);
    all_read_as(Clocks, "Invalid on 1 | 03/33 = 1", &["[[0,7],[1,1]] -> 2\n[[0,3],[3,3]] -> 1"]);
}

#[test]
fn errors_name_the_line_and_the_cause() {
    let error = |kind, text: &str| {
        judge(kind, text, &Variant::default()).map_err(|error| (error.code(), error.to_string())).unwrap_err()
    };
    assert_eq!(error(Elevator, "\n9 1 2"), (Code::Syntax, "line 2: the current floor X is missing".into()));
    assert_eq!(
        error(Elevator, "10 1 2 5"),
        (Code::Invalid, "line 1: the top floor N does not fit a 1-digit display".into())
    );
    assert_eq!(
        error(Elevator, "9 4294967297 2 5"),
        (Code::TooLarge, "line 1: the display's width K must be at most 200".into())
    );
    assert_eq!(
        error(Clocks, "0 1\n2 3\n4 0"),
        (Code::Invalid, "line 3: a dial shows 4, but its 4 positions end at 3".into())
    );
    assert_eq!(
        error(Clocks, "[[0,1],\n[2]]"),
        (Code::Syntax, "line 2: row 2 has length 1, but the first has 2".into())
    );
    assert_eq!(
        error(Digits, &"9".repeat(1001)),
        (Code::TooLarge, "line 1: the target N has more than 1000 digits".into())
    );
    assert_eq!(error(Digits, &" ".repeat(3 << 20)), (Code::TooLarge, "the text is longer than 2 MiB".into()));
    for too_large in ["0/".repeat(512) + "0", "0".repeat(513), "0 0\n".repeat(100_000), "513\n0 0".into()] {
        assert_eq!(error(Clocks, &too_large).0, Code::TooLarge);
    }
}

/// Each line has a puzzle, a text that the released reader read rightly, and that reading.
#[test]
fn what_the_released_reader_read_rightly_reads_the_same() {
    for line in include_str!("released.tsv").lines() {
        let [puzzle, text, reading] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        all_read_as(kind_of(puzzle), reading, &[&text.replace('⏎', "\n").replace('⇥', "\t")]);
    }
}

/// A layout is never misread. A change that refuses more of them has lost a reading.
#[test]
fn crossed_layouts_are_read_as_they_were_meant() {
    let mut changed = Vec::new();
    for generator::Family { pattern, refused, layouts } in generator::families(include_str!("layouts.txt")) {
        let mut refusals = 0;
        for generator::Layout { puzzle, text, meant } in layouts {
            match parse(kind_of(puzzle), &text, &Variant::default()) {
                Ok(cases) => assert_eq!(
                    cases.into_iter().map(written).collect::<Vec<_>>().join(" | "),
                    meant,
                    "{text}"
                ),
                Err(_) => refusals += 1,
            }
        }
        changed.extend((refusals != refused).then(|| format!("{refusals}, not {refused}, of {pattern}")));
    }
    assert!(changed.is_empty(), "refused: {changed:#?}");
}

#[test]
fn random_cases_in_mixed_layouts_come_back_the_same_or_are_refused() {
    const TEXTS: usize = 6000;
    let (mut rng, mut refused) = (fastrand::Rng::with_seed(1), 0);
    for at in 0..TEXTS {
        let kind = crate::common::KINDS[at % 4];
        let (text, meant) = pastes::paste(kind, 1 + at % 3, &mut rng);
        match parse(kind, &text, &Variant::default()) {
            Ok(_) => assert_eq!(read(kind, &text), meant, "{text}"),
            Err(_) => refused += 1,
        }
    }
    assert!(refused < TEXTS / 50, "{refused} were refused");
}

fn setups() -> impl Strategy<Value = Setup> {
    let grid = (2_u32..=12, 1_usize..=5, 1_usize..=5).prop_flat_map(|(positions, height, width)| {
        let row =
            prop::collection::vec((0..positions).prop_map(|hand| char::from_digit(hand, 12).unwrap()), width)
                .prop_map(String::from_iter);
        let positions = (positions != 4).then(|| positions.to_string());
        prop::collection::vec(row, height).prop_map(move |rows| Setup {
            positions: positions.clone(),
            ..Setup::new(Clocks, rows.join("/"))
        })
    });
    let keys = prop::sample::subsequence(
        "0123456789+-".chars().map(|key| format!(" {key}")).collect::<Vec<_>>(),
        0..=12,
    );
    prop_oneof![
        grid,
        (any::<u64>(), keys, 101_u32..999).prop_map(|(target, keys, start)| {
            Setup {
                start: Some(start.to_string()),
                ..Setup::new(Remote, format!("{target} {}{}", keys.len(), keys.concat()))
            }
        }),
        (any::<u128>(), 0_usize..3).prop_map(|(target, count)| Setup {
            tiles: Some("7".repeat(count)),
            ..Setup::new(Digits, target.to_string())
        }),
        (1_u32..999, 3..=200, any::<u32>())
            .prop_map(|(floors, width, flips)| Setup::new(Elevator, format!("{floors} {width} {flips} 1"))),
    ]
}

proptest! {
    #![proptest_config(crate::common::seeded(3000))]

    #[test]
    fn the_canonical_form_round_trips(setup in setups()) {
        prop_assert_eq!(setup.open().map(|puzzle| puzzle.setup()), Ok(setup));
    }

    #[test]
    fn any_text_gives_cases_or_an_error_with_a_line(
        kind in prop::sample::select(crate::common::KINDS.to_vec()),
        parts in prop::collection::vec(prop::sample::select("0 1 2 3 12 ,000 , \n \n \t - + / [ ] | a 답 input 예제 : -> # é .".split(' ').chain([" "; 4]).collect::<Vec<_>>()), 0..30),
    ) {
        let text = parts.concat();
        for error in parse_rows(kind, &text, &Variant::default(), 100).into_iter().filter_map(Result::err) {
            prop_assert!((1..=text.split('\n').count() as u32).contains(&error.line.unwrap()));
        }
    }
}
