mod properties;
mod shown;

use digits_and_dials::Kind::{self, Clocks, Digits, Elevator, Remote};
use digits_and_dials::{Case, Code, Variant, judge, parse, show};

fn written(case: Case) -> String {
    case.puzzle.setup().input.unwrap()
        + &case.expected.map(|answer| format!(" = {answer}")).unwrap_or_default()
}

/// Each row as its canonical input and stated answer, or as its error.
fn read(kind: Kind, text: &str) -> String {
    let rows = show(kind, text, &Variant::default(), false, 100).rows.into_iter().map(|row| match row {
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

#[track_caller]
fn refused(kind: Kind, texts: &[&str]) {
    let is_read = |text: &&&str| parse(kind, text, &Variant::default()).is_ok();
    let accepted: Vec<_> = texts.iter().filter(is_read).map(|text| (text, read(kind, text))).collect();
    assert!(accepted.is_empty(), "{accepted:#?}");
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
            "```c++17\n48 2 5 35\n```",
            "```48 2 5 35```",
            "~~~\n48 2 5 35\n~~~",
            "// 48 2 5 35",
            "/*\n * 48 2 5 35\n */",
            "<!-- 48 2 5 35 -->",
            "> 48 2 5 35",
            "- 48 2 5 35",
            "-----\n48 2 5 35\n=====",
            "“48 2 5 35”",
            "1. 48 2 5 35",
            "My program gives the wrong answer\n48 2 5 35",
            "이 입력이 틀려요 ㅠㅠ!?\n48 2 5 35",
        ],
    );
    all_read_as(Remote, "7 2 5 -", &["7\n2\n- 5", "- 7\n- 2\n- 5 -"]);
}

#[test]
fn a_number_after_a_label_is_an_index_only_above_its_data() {
    all_read_as(
        Elevator,
        "48 2 5 35 = 30",
        &[
            "예제 입력 2 복사\n48 2 5 35\n예제 출력 2 복사\n30",
            "예제 입력 2\n복사\n48 2 5 35\n예제 출력 2\n복사\n30",
            "예제입력2\n48 2 5 35\n예제출력2\n30",
            "[입력 2]\n48 2 5 35\n[출력 2]\n30",
            "**Sample Input 2**\n48 2 5 35\n**Sample Output 2**\n30",
            "Example 2:\nInput: 48 2 5 35\nOutput: 30",
            "예제 2\n입력\n48 2 5 35\n출력\n30",
            "Case #2: 48 2 5 35 => 30",
            "예제 2 입력\n48 2 5 35\n예제 2 출력\n30",
            "input 48 2 5 35\noutput 30",
            "입력 예시 2\n48 2 5 35\n출력 예시 2\n30",
            "48 2 5 35\n답30",
            "--- input ---\n48 2 5 35\nOutput #1\n30",
            "input: 48 2 5 35, expected: 30",
            "48 2 5 35\n정답은 30입니다.",
            "48 2 5 35\n답: 30개",
            "입력값 〉 48, 2, 5, 35\n기댓값 〉 30",
            "입력 2)\n48 2 5 35\n출력 2)\n30",
            "예제 2) 48 2 5 35 -> 30",
            "48 2 5 35 (답: 30)",
        ],
    );
    all_read_as(Remote, "7 1 5", &["Input: 7\n1\n5"]);
    all_read_as(Remote, "57 3 6 7 8", &["input 57\n3\n6 7 8", "input 1\n57\n3\n6 7 8"]);
    all_read_as(Digits, "11 = 10", &["입력 11\n출력 10", "입력 1\n11\n출력 1\n10"]);
    refused(Digits, &["입력 1\n11\n출력 1", "예제 입력 1", "Input: 11\n10", "반례 1\n11\n10"]);
}

#[test]
fn the_right_answer_outranks_an_output_and_the_writers_own_is_none() {
    all_read_as(
        Digits,
        "11 = 10",
        &[
            "11\n출력: 12\n정답: 10",
            "11\n정답: 10\n출력: 12",
            "11\n내 출력: 12\n출력: 10",
            "N,출력,정답\n11,12,10",
            "N,my output,output\n11,12,10",
        ],
    );
    all_read_as(Digits, "11", &["11\n오답 12"]);
}

#[test]
fn commas_group_unless_only_splitting_works() {
    all_read_as(Remote, "500000 2 1 3", &["500,000\n2\n1,3", "500,000, 2, 1, 3"]);
    all_read_as(Elevator, "999 3 4 120", &["999,3,4,120", "999 3 4,120"]);
    all_read_as(
        Elevator,
        "999999 6 4 123456",
        &["999,999 6 4 123,456", "999,999, 6, 4, 123,456", "999,999,6,4,123,456"],
    );
    all_read_as(Elevator, "999 3 4 120 = 7 | 999 3 4 121", &["999,3,4,120\n7\n999,3,4,121"]);
    all_read_as(Digits, "1234567 = 1234567", &["1,234,567 -> 1,234,567"]);
    refused(Elevator, &["999,3,4,120,17", "999,3,4,120,171"]);
}

#[test]
fn a_bare_answer_has_a_line_to_itself() {
    all_read_as(
        Elevator,
        "9 1 2 5 = 4 | 48 2 5 35 = 30",
        &["9 1 2 5\n4\n48 2 5 35\n30", "9\n1\n2\n5\n4\n\n48\n2\n5\n35\n30"],
    );
    all_read_as(Elevator, "9 1 2 5 | 48 2 5 35", &["9\n1\n2\n5\n48\n2\n5\n35", "9 1 2 5; 48 2 5 35"]);
    all_read_as(Elevator, "Syntax on 1", &["9 1 2 5 4"]);
    all_read_as(
        Remote,
        "14124 0 = 5 | 101 0 = 1",
        &["14124\n0\n5\n101\n0\n1", "14124\n0\n\n5\n\n101\n0\n\n1"],
    );
    all_read_as(Remote, "14124 0 | 5 0", &["14124\n0\n5\n0"]);
    all_read_as(Remote, "57 1 7 = 3 | 1 2 1 2 = 2", &["57\n1\n7\n3\n1\n2\n1 2\n2"]);
    all_read_as(Remote, "7 3 7 + - = -1", &["7\n3\n- + 7\n-1", "\"7\\n3\\n7 + -\" ans = -1"]);
    // Either (9, [0]) and (8, [1]) follow, or an answer and (1, [8]) with its own.
    all_read_as(Remote, "Ambiguous on 3", &["50\n0\n9\n1\n1\n8\n0"]);
    all_read_as(Digits, "333 | 329", &["333\n329", "N\n333\n329", "입력\n333\n329"]);
}

#[test]
fn named_values_come_in_any_order() {
    all_read_as(
        Elevator,
        "48 2 5 35 = 30",
        &[
            "N=48, P=5, K=2, X=35 -> 30",
            "answer: 30, x: 35, n: 48, k: 2, p: 5",
            "floors 48\nwidth 2\nflips 5\ncurrent 35\n\n답 30",
            "Input: n = 48, k = 2, p = 5, x = 35\nOutput: 30",
        ],
    );
    all_read_as(
        Remote,
        "57 0 | 58 2 1 2",
        &["N=57, broken=[]\nN=58, broken=[1, 2]", "N=57 M=0\nN=58 M=2 고장=1 2"],
    );
    refused(Remote, &["N=57", "N=57, M=2, broken=1", "N=57\nbroken=1 2\n3"]);
}

#[test]
fn tables_hold_a_case_a_row() {
    all_read_as(
        Digits,
        "333 = 329 | 11 = 10",
        &[
            "| N | answer |\n|:--|--:|\n| 333 | 329 |\n| 11 | 10 |",
            "answer,N\n329,333\n10,11",
            "N answer\n333 329\n11 10",
            "N,expected output,remark\n333,329,checked 2 times\n11,10,",
            "14629 cases, 2026\n\nN\t정답\n333\t329\nties\t\n11\t10",
            "| # | N | result |\n|-|-|-|\n| 7 | 333 | 329 |\n| 9 | 11 | 10 |",
            "\"N\";\"answer\"\n\"333\";\"329\"\n;\n\"11\";\"10\"",
            ",N,output\n0,333,329\n1,11,10",
            "N,score,answer\n333,80,329\n11,95,10",
            "sep=;\nN;answer;note\n333;329;\"a\nb\"\n11;10;",
        ],
    );
    all_read_as(
        Remote,
        "5457 3 6 7 8 = 6",
        &[
            "| input | answer |\n| 5457<br>3<br>6 7 8 | 6 |",
            "N,M,keys,answer\n\"5,457\",3,6 7 8,6",
            "입력,정답\n\"5457\n3\n6 7 8\",6",
        ],
    );
    all_read_as(
        Remote,
        "57 0",
        &["N,broken\n57,", "N,broken\n57,없음", "N,broken\n57,-", "N,broken\n57,None", "N,broken\n57,N/A"],
    );
    all_read_as(Clocks, "03/33 = 1", &["clockHands\tresult\n[[0,3],[3,3]]\t1"]);
}

#[test]
fn a_heading_matches_as_a_whole_and_an_unknown_one_is_named() {
    let message = judge(Digits, "N,submitted answer\n11,12", &Variant::default()).unwrap_err().to_string();
    assert!(message.starts_with("line 2: the column \"submitted answer\""), "{message}");
    assert!(message.ends_with("this form is read: N,answer\\n333,329"), "{message}");
    refused(Remote, &["N,usable keys\n57,1 2", "N,broken\n57,every", "N,answer,broken,\n57,3,1,2"]);
    refused(
        Digits,
        &[
            "N,output,answer\n11,12,X",
            "N,answer,expected\n11,10,12",
            "N,answer\n1,000,987",
            "N,answer\n11,10\nanswer,N\n10,11",
            "N,answer,note\n11,10,\"open\n12,12,\n13,13,",
            "11 -> 10\nN,answer\n12,12",
            "N,answer\n11,10\ntotal,10",
        ],
    );
    all_read_as(Elevator, "9 1 2 5 = 4", &["N K P X\t답\n9 1 2 5\t4", "N P K X 답\n9 2 1 5 4"]);
    refused(Remote, &["57\n1\n7\n3\n5 1 +", "57\n1\n7\n3\n2 6 +"]);
    refused(Elevator, &["first N, then P\n48 5 2 35"]);
}

#[test]
fn json_is_a_table_with_an_object_a_row() {
    all_read_as(
        Remote,
        "57 1 7 = 3 | 58 0",
        &[
            r#"[{"id": 4, "target": 57, "broken": [7], "\uc815\ub2f5": 3}, {"target": "58", "broken": [], "answer": null}]"#,
            "```json\n{\"input\": \"57\\n1\\n7\\n\", \"output\": \"3\\n\"}\n{\"input\": \"58 0\", \"name\": \"case 2\"}\n```",
        ],
    );
    all_read_as(Clocks, "03/33", &[r#"{"board": [[0, 3], [3, 3]]}"#]);
    all_read_as(Digits, "Syntax on 3", &["{\n\"n\": 11,\n}"]);
    refused(
        Digits,
        &[r#"{"n": 11, "n": 12}"#, r#"{"n": 11, "best": 10}"#, r#"{"n": 1.5}"#, r#"[{"n": 11}, 12]"#],
    );
    let start = parse(Remote, r#"{"target": 57, "broken": [], "start": 56}"#, &Variant::default()).unwrap();
    assert_eq!(start[0].puzzle.setup().start.as_deref(), Some("56"));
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
            "012\n301\n\n230",
            "1. 0 1 2\n2. 3 0 1\n3. 2 3 0",
            "[\n [0, 1, 2],\n [3, 0, 1],\n [2, 3, 0],\n]",
            "[0,1,2]\n[3,0,1]\n[2,3,0]",
            "int a[3][3] = {{0,1,2},{3,0,1},{2,3,0}};",
            "3\n[[0,1,2],[3,0,1],[2,3,0]]",
            "vector<vector<int>> b = {{0,1,2},{3,0,1},{2,3,0}};",
            "print(solution(np.array([[0,1,2],[3,0,1],[2,3,0]])))",
            "s.solution(new int [][] {{0,1,2},{3,0,1},{2,3,0}})",
            "test1 = [[0,1,2],[3,0,1],[2,3,0]]",
            "int[][] b = {\n{0,1,2},\n{3,0,1},\n{2,3,0}\n};",
            "board = [[0,1,2],\n[3,0,1],\n[2,3,0]]",
            "| 0 | 1 | 2 |\n|-|-|-|\n| 3 | 0 | 1 |\n| 2 | 3 | 0 |",
        ],
    );
    all_read_as(
        Clocks,
        "03/33 = 1 | 22/20 = 2",
        &[
            "03/33\n1\n22/20\n2",
            "0 3\n3 3\n1\n2 2\n2 0\n2",
            "2\n0 3\n3 3\n1\n2\n2 2\n2 0\n2",
            "03\n33\n\n1\n\n22\n20\n\n2",
            "[[0,3],[3,3]]\n1\n[[2,2],[2,0]]\n2",
            "03\n33\n1\n22\n20\n2",
        ],
    );
    all_read_as(
        Clocks,
        "03/33 | 22/20",
        &["2\n0 3\n3 3\n2\n2 2\n2 0", "0 3\n3 3\n\n2 2\n2 0", "03/33\n22/20", "[[0,3],[3,3]], [[2,2],[2,0]]"],
    );
    all_read_as(Clocks, "01/10/11/00", &["4 2\n0 1\n1 0\n1 1\n0 0", "0 1\n1 0\n1 1\n0 0", "#O\nO#\nOO\n##"]);
    all_read_as(Clocks, "Ambiguous on 1", &["2 2\n0 3\n3 3", "3 2\n0 1\n1 0\n1 1", "1\n0"]);
    refused(
        Clocks,
        &["assertEquals(1, solution([[0,3],[3,3]]));", "0123\n\n0123\n\n0123", "03/33\nit printed\n2"],
    );
}

#[test]
fn logs_chats_code_and_sentences_are_refused() {
    refused(
        Digits,
        &[
            "$ echo 11 | ./main\n10",
            "[10:42] 11",
            "$ cat input\n11\n$ python main.py\n12",
            "11\nthe answer should be\n10",
            "assert solve(11) == 10",
            "it prints 12 for 11",
            "11 12",
            "11\n// 10",
            "11\n답 10\nmy code\n12",
            "11\n답: 12 아닌가요",
            "11\nbest answer: 10",
            "11\n정답\n모르겠어요\n12",
        ],
    );
    refused(
        Elevator,
        &["9 1 2 5\nexit 0", "9 1 2 5\nmy code prints\n3", "10**2 3 5", "9 1 2 5\n입력: 48 2 5 35"],
    );
}

#[test]
fn no_number_is_dropped_in_silence() {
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
fn the_first_line_that_does_not_fit_is_blamed_and_reading_goes_on() {
    all_read_as(
        Elevator,
        "9 1 2 5 | Syntax on 2 | Invalid on 3 | 48 2 5 35",
        &["9 1 2 5\n9 1 2\n5 1 2 9\n48 2 5 35"],
    );
    all_read_as(Remote, "Invalid on 3 | 5 0 = 1", &["57\n2\n6 77\n4\n\n5\n0\n1"]);
    all_read_as(Remote, "10 1 0 = 2 | Syntax on 5", &["10\n1\n0\n답: 2\n3", "10\n1\n0\n2\ntook 3 ms"]);
    all_read_as(Remote, "Syntax on 3", &["80,000\n2\n8 9x", "80,000\n2\n8 x"]);
    all_read_as(
        Clocks,
        "Invalid on 1 | Syntax on 1 | 03/33 = 1",
        &["[[0,7],[1,1]] -> 2\n[[0,3],[3,3]] -> 1"],
    );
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
        (
            Code::Syntax,
            "line 2: row 2 has length 1, but the first has 2; this form is read: [[0,3],[3,3]] -> 1".into()
        )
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
