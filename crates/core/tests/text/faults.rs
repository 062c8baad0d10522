//! Texts that invite a misreading. Each is read as it was meant, or refused.

use digits_and_dials::Kind::{self, Clocks, Digits, Elevator, Remote};
use digits_and_dials::{Code, Variant, parse, parse_rows};

use super::all_read_as;

#[track_caller]
fn all_refused(kind: Kind, code: Code, line: u32, texts: &[&str]) {
    for text in texts {
        let error = parse(kind, text, &Variant::default()).expect_err(text);
        assert_eq!((error.code(), error.line), (code, Some(line)), "{text}");
    }
}

#[test]
fn an_answer_without_a_colon_leaves_the_next_case_alone() {
    all_read_as(
        Remote,
        "99 0 = 1 | 5 1 3 = 1",
        &["99\n0\n답 1\n5\n1\n3\n답 1", "99 0\n답은 1입니다.\n5 1 3\n답이 1"],
    );
    all_read_as(Digits, "1 = 1 | 22 = 21", &["1\n답 1\n22\n답 21", "1\n출력 1\n22\n출력 21"]);
    all_read_as(Digits, "22 = 21 | 55 = 54", &["22\n출력 1\n21\n55\n출력 2\n54", "22\n답:\n21\n55\n답:\n54"]);
}

#[test]
fn a_label_without_an_answer_leaves_the_next_case_alone() {
    all_read_as(
        Digits,
        "22 | 55",
        &[
            "22\n답: ?\n55",
            "22\n결과: 틀렸습니다\n55",
            "22\n출력 없음\n55",
            "22 오답\n55 정답",
            "22 -> 23 (틀림)\n55",
        ],
    );
}

#[test]
fn the_right_answer_outranks_the_writers_own() {
    all_read_as(
        Elevator,
        "9 1 2 5 = 4",
        &[
            "9 1 2 5\n출력: 5\n정답: 4",
            "9 1 2 5\n5 오답\n4 정답",
            "9 1 2 5\n답 4\n실행 결과: 5",
            "9 1 2 5\n실행 결과: 4",
            "9 1 2 5\n내 출력: 5\n경우의 수: 4",
        ],
    );
}

#[test]
fn list_numbers_and_indexes_are_no_data() {
    all_read_as(
        Digits,
        "22 | 55",
        &[
            "1.\n22\n2.\n55",
            "(1) 22\n(2) 55",
            "Case 1: 22\n55",
            "Case 1: 22\n입력 1\n55",
            "22.\n55.",
            "- [ ] 22\n- [x] 55",
        ],
    );
    all_read_as(Digits, "22 = 21 | 55 = 54", &["1. 22\n2. 55\n답\n1. 21\n2. 54"]);
    for item in ["§. 22 -> 21\n", "Case §: 22 -> 21\n", "입력 §\n22\n출력 §\n21\n"] {
        let text: String = (1..=1002).map(|number| item.replace('§', &number.to_string())).collect();
        let cases = parse(Digits, &text, &Variant::default()).unwrap();
        assert_eq!(cases.len(), 1002);
        assert!(
            cases.iter().all(|case| (&case.puzzle, &case.expected) == (&cases[0].puzzle, &Some(21.into())))
        );
    }
}

#[test]
fn numbers_are_neither_joined_nor_split() {
    all_read_as(Digits, "222", &["id,N\n7,222", "N,time\n222,100"]);
    all_read_as(Digits, "222 | 555", &["[222,555]"]);
    all_read_as(Digits, "1000 | 987", &["1000,987"]);
    all_refused(Digits, Code::Syntax, 1, &["10**9", "2 << 20", "3 * 4", "500 000"]);
}

#[test]
fn a_named_number_after_bare_data_is_not_taken_into_it() {
    all_refused(Clocks, Code::Syntax, 1, &["03/3 time=1", r#"03/3<b title="f(1)">"#]);
    all_refused(Digits, Code::Syntax, 1, &["22 weight: 5"]);
    all_read_as(Digits, "22 = 21", &["22 -> 21 time: 5"]);
}

#[test]
fn names_decide_the_order() {
    all_read_as(
        Elevator,
        "48 2 5 35",
        &[
            "X,P,K,N\n35,5,2,48",
            "X,P,K,N\n(floor),(segments),(places),(floor)\n35,5,2,48",
            "X,P,K,N,\"some\nwords\"\n35,5,2,48,",
            "N P K X\n48 5 2 35",
            "순서: N P K X\n48 5 2 35",
            "N, P, K, X = 48, 5, 2, 35",
            "P: 5\nN: 48\nX: 35\nK: 2",
            r#"{"flips": 5, "current": 35, "floors": 48, "width": 2}"#,
        ],
    );
    all_read_as(Elevator, "48 2 5 35 | 48 5 2 35", &["N,P,K,X\n48,5,2,35\nInput: 48,5,2,35"]);
    all_refused(
        Elevator,
        Code::Ambiguous,
        4,
        &["N P K X\n48 5 2 35\n입력\n48 5 2 35", "N,P,K,X\n48,5,2,35\n예제\n48,5,2,35"],
    );
    all_refused(Remote, Code::Ambiguous, 4, &["N,broken\n5,1\n---\n99, 0"]);
    all_refused(Elevator, Code::Ambiguous, 3, &["N,P,K,X\n48,5,2,35\n48 5 2 35"]);
    all_refused(Digits, Code::Ambiguous, 1, &[r#"[{"a":1,"b":2}]"#, r#"{"22":21,"55":54}"#]);
}

#[test]
fn a_dash_is_a_key_only_where_one_is_called_for() {
    all_read_as(Remote, "5 1 -", &["N,M,keys\n5,1,-", r#"{"target": 5, "broken": ["-"]}"#]);
    all_read_as(
        Remote,
        "5 0 = 1",
        &["N,M,keys,answer\n5,0,-,1", "broken=[], N=5, answer=1", "N=5, broken=[]\n1"],
    );
}

#[test]
fn json_is_read_by_its_nesting() {
    all_read_as(
        Digits,
        "22 = 21 | 55",
        &[
            r#"{"first": {"n": 22, "answer": 21}, "second": {"n": 55}}"#,
            r#"[{"n": 22, "tags": [{"level": 1}], "answer": 21}, {"n": 55}]"#,
            r#"{"count": 2, "cases": [{"input": {"target": 22}, "expected": 21}, {"n": 55, "actual": {"answer": 5}}]}"#,
        ],
    );
    let shared = r#"{"cases": [{"target": 5, "broken": []}], "start": 7}"#;
    assert_eq!(parse(Remote, shared, &Variant::default()).unwrap()[0].puzzle.setup().start.unwrap(), "7");
}

#[test]
fn a_cell_may_have_several_lines_but_may_not_take_in_rows() {
    all_read_as(
        Remote,
        "57 2 6 7 = 4 | 99 0 = 1",
        &["input\tanswer\n\"57\n2\n6 7\"\t4\n\"99\n0\"\t1", "\"57\n2\n6 7\",4\n\"99\n0\",1"],
    );
    all_refused(
        Digits,
        Code::Syntax,
        2,
        &["N,memo\n22,\"a\n55,b", "N,memo\n22,\"a\n55,b\n66,\"c\"", "N,memo\n22,\"a\n55,b\""],
    );
}

#[test]
fn blank_lines_neither_split_a_grid_nor_make_a_row_an_answer() {
    all_read_as(Clocks, "012/301/230", &["012\n\n301\n\n230"]);
    all_read_as(Clocks, "03/33 | 120/301/230", &["0 3\n3 3\n\n120\n301\n230", "03/33\n\n120\n\n301\n\n230"]);
    all_refused(Clocks, Code::Ambiguous, 1, &["012\n\n301"]);
}

#[test]
fn a_sentence_is_a_note_unless_an_answer_could_be_its_own() {
    all_read_as(
        Digits,
        "22 = 21",
        &["22\n답 21\n23도 똑같이 가깝습니다.", "22\n제 코드는 23을 출력합니다.\n답 21", "문제: 22\n답: 21"],
    );
    all_refused(
        Digits,
        Code::Ambiguous,
        2,
        &["22\n그리고 55도 해 보세요\n답 54", "22\n이것도 틀립니다 55\n답 54"],
    );
    all_refused(Elevator, Code::Ambiguous, 2, &["9 1 2 5\ntry 48 2 5 35 as well\n-> 30"]);
}

#[test]
fn numbers_on_one_line_are_cases_only_if_nothing_relates_them() {
    all_read_as(Digits, "22 | 55", &["22 55", "[22, 55]", r#""22", "55""#, "f(22); f(55)"]);
    all_refused(
        Digits,
        Code::Ambiguous,
        1,
        &[
            "22 ▶ 21",
            "22 \t 21",
            "22 (21)",
            "(22, 21)",
            "[[22, 21], [55, 54]]",
            "{22, 21},",
            "same(21, f(22));",
            "21 <- 22",
            "22 -> 23 (X) 21 (O)",
        ],
    );
    all_refused(Digits, Code::Syntax, 1, &["assert f(22) != 23"]);
    all_refused(Elevator, Code::Syntax, 1, &["NaN,2,5,35\n9,1,2,5"]);
}

#[test]
fn a_number_that_could_be_the_answer_is_no_case_and_no_note() {
    all_refused(Digits, Code::Ambiguous, 2, &["Q. 22\nA. 21", "22\n> 21", "x = 22\ny = 21", ">>> f(22)\n21"]);
    all_refused(Digits, Code::Ambiguous, 3, &["$ ./main\n22\n21"]);
    all_refused(Digits, Code::Ambiguous, 1, &["N = 22, best = 21", r#"{"n": 22, "best": 21}"#]);
    all_refused(Elevator, Code::Ambiguous, 2, &["9 1 2 5\nways: 4"]);
    all_refused(Elevator, Code::Ambiguous, 3, &["9 1 2 5\n5\nreally: 4"]);
    all_refused(Remote, Code::Ambiguous, 4, &["57\n1\n7\n2\n2 8 -"]);
    all_read_as(
        Elevator,
        "9 1 2 5 = 4",
        &[
            "9 1 2 5\nways: 7\n답: 4",
            "9 1 2 5\n4\n시간: 120",
            "9 1 2 5\nA. 4",
            "9 1 2 5\n출력: 5\n실제 정답: 4",
        ],
    );
}

#[test]
fn labels_that_count_on_lead_in_cases() {
    all_read_as(Digits, "22 | 55", &["a = 22\nb = 55", "first: 22\nsecond: 55", "반례: 22\n또 하나: 55"]);
    all_read_as(Digits, "22", &["22\nsecond line has 3", "for i in range(9):\n  print(f(22))"]);
    all_refused(Digits, Code::Ambiguous, 2, &["q: 22\na: 21", "n = 22\nd = 1"]);
}

#[test]
fn some_names_mean_the_answer_only_under_a_whole_case() {
    all_read_as(Elevator, "48 2 5 35 = 30", &["48 2 5 35\n개수: 30", "x: 48 2 5 35\ny: 30"]);
    all_read_as(Remote, "57 1 7 = 3", &["57\n1\n7\n버튼 수: 3", "목표: 57\n버튼: 7\n최소 버튼 수: 3"]);
    // The number may only repeat one of the case's.
    all_refused(Remote, Code::Ambiguous, 2, &["57 1 7\n버튼 수: 1", "57 1 7\nM = 1"]);
    all_refused(Elevator, Code::Ambiguous, 2, &["48 2 5 35\n개수: 5", "48 2 5 35\ny: 30"]);
}

#[test]
fn a_later_field_alone_is_a_note_after_an_answer() {
    all_read_as(Elevator, "9 1 2 5 = 4", &["9 1 2 5\n답: 4\n위치: 3"]);
    all_read_as(Remote, "57 1 7 = 3", &["57 1 7\n답: 3\n버튼: 5 6 +"]);
    all_refused(Elevator, Code::Syntax, 4, &["9 1 2 5\n답: 4\nX = 3\n답: 5"]);
}

#[test]
fn a_time_of_day_is_no_case() {
    all_read_as(Digits, "22", &["[민수] [오전 9:05] 22", "[21:05:59] 22", "kim 9:05\n22"]);
    all_refused(Digits, Code::Syntax, 1, &["22 21:05", "9:05 22", "9:05 22 -> 21"]);
}

#[test]
fn digits_stuck_to_a_label_are_no_case_beside_another() {
    all_refused(Digits, Code::Ambiguous, 1, &["TC1 22", "예제2 22 -> 21", "test_1 22", "No.1 22"]);
    all_read_as(Digits, "22", &["입력22", "TC1\n22", "TC1: 22"]);
}

#[test]
fn a_terminal_is_read_whatever_its_prompt() {
    for prompt in ["$ ", "me@mac ps % ", "PS C:\\ps> ", "C:\\ps>", "bash-3.2$ ", "(venv) $ ", "➜  ps ", "❯ "]
    {
        let piped = format!("{prompt}echo 9 1 2 5 | python main.py\n4");
        all_read_as(Elevator, "9 1 2 5 = 4", &[&piped, &format!("{prompt}./a.out <<< '9 1 2 5'\n4")]);
        let from_file = |input| format!("{prompt}cat in.txt\n{input}\n{prompt}./a.out < in.txt\n1");
        all_read_as(Digits, "1 = 1", &[&from_file("1")]);
        all_read_as(Clocks, "03/33 = 1", &[&from_file("0 3\n3 3")]);
        all_read_as(Digits, "22", &[&format!("{prompt}echo 22 | ./a.out")]);
        assert!(
            parse(Digits, &format!("{prompt}echo 22 | ./a.out\n21"), &Variant::default()).is_err(),
            "{prompt}"
        );
        all_refused(Digits, Code::Ambiguous, 3, &[&format!("{prompt}java Main\n22\n21")]);
    }
    all_read_as(Digits, "22 | 55", &["# main.py\n22\n55", "> java 반례\n22\n55", "$ cat main.py\n22\n55"]);
    all_read_as(Digits, "22 = 21", &["22 -> 21 # echo it"]);
}

#[test]
fn a_command_in_a_comment_loses_no_case() {
    all_read_as(
        Digits,
        "22 | 55",
        &[
            "22\n55 # ./a.out < in.txt",
            "$ cat in.txt\n22\nN=55 # ./a.out < in.txt",
            "22\n입력:55 # echo 55 | ./a.out",
        ],
    );
}

#[test]
fn a_run_answers_only_the_file_that_was_printed() {
    all_read_as(
        Digits,
        "22 | 55",
        &[
            "# main.exe < in1.txt\n22\n# main.exe < in2.txt\n55",
            "$ cat a.txt\n22\n$ ./a.out < b.txt\n55",
            "$ cat a.txt\n22\n$ ./a.out < a.txt > b.txt\n55",
        ],
    );
}

#[test]
fn an_arrow_that_points_down_may_point_at_a_case() {
    all_read_as(Digits, "22 | 55", &["22\n이것도 ↓\n55", "22\n⬇️ 이것도\n55"]);
}

#[test]
fn an_unknown_heading_gets_a_meaning_only_where_one_is_left() {
    all_read_as(
        Elevator,
        "48 2 5 35",
        &[
            "a,b,c,d\n48,2,5,35",
            "X,some,K,N\n35,5,2,48",
            "N,K,현재층,반전수\n48,2,35,5",
            "n k x most\n48 2 35 5",
        ],
    );
    all_refused(Elevator, Code::Ambiguous, 2, &["N,K,here,most\n48,2,35,5", "N P K X,답\n48 5 2 35,30"]);
}

#[test]
fn keys_in_brackets_have_no_count_among_them() {
    all_read_as(
        Remote,
        "57 3 2 5 7",
        &[
            "f(57, [2, 5, 7])",
            "f(57, 3, [2, 5, 7])",
            "57\n{2, 5, 7}",
            "[57, 3, 2, 5, 7]",
            "57 [3] 2 5 7",
            "f(57, 3, new int[] {2, 5, 7})",
            "f(57, vector<int>{2, 5, 7})",
            "f(57, 3, vec![2, 5, 7])",
            "f(57, 3, []int{2, 5, 7})",
            "n = 57, m = 3, a = [2, 5, 7]",
        ],
    );
    all_read_as(Remote, "57 0 | 1 1 5", &["f(57, [])\nf(1, [5])", "f(57, 0, [])\nf(1, 1, [5])"]);
}

#[test]
fn the_rows_of_a_board_stay_together() {
    all_read_as(
        Clocks,
        "012/301/230",
        &[
            "1. 0 1 2\n2. 3 0 1\n3. 2 3 0",
            "1: 0 1 2\n2: 3 0 1\n3: 2 3 0",
            "kim: 0 1 2\nkim: 3 0 1\nkim: 2 3 0",
            "| 0 | 1 | 2 |\n|-|-|-|\n| 3 | 0 | 1 |\n| 2 | 3 | 0 |",
            "| board |\n|-|\n| 0 1 2 |\n| 3 0 1 |\n| 2 3 0 |",
            "0 1 2; 3 0 1; 2 3 0",
            "0,1,2\n,,\n3,0,1\n2,3,0",
            "0 1 2\n3 0 1\n\n2 3 0",
            "<tr><td>0</td><td>1</td><td>2</td></tr>\n<tr><td>3</td><td>0</td><td>1</td></tr>\n<tr><td>2</td><td>3</td><td>0</td></tr>",
        ],
    );
    all_refused(Clocks, Code::Ambiguous, 2, &["0 1 2   답: 7\n3 0 1\n2 3 0"]);
    let beside = [
        "0 1 2\n3 0 1 -> 7\n2 3 0",
        "{0,1,2}, // 0\n{3,0,1}, // 1\n{2,3,0} // 2",
        "| 0 1 2 | 7 |\n| 3 0 1 | |\n| 2 3 0 | |",
    ];
    all_refused(Clocks, Code::Ambiguous, 3, &beside);
    all_read_as(Clocks, "03 = 1 | 33 = 2", &["0 3 -> 1\n3 3 -> 2", "[[0,3]] // 1\n[[3,3]] // 2"]);
    let numbered = [
        "row,x,y\n1,0,3\n2,3,3",
        "| |1|2|\n|-|-|-|\n|1|0|3|\n|2|3|3|",
        "|1|2|3|\n|-|-|-|\n|0|1|2|\n|3|0|1|\n|2|3|0|",
    ];
    all_refused(Clocks, Code::Ambiguous, 1, &numbered);
}

#[test]
fn a_limit_loses_no_answer() {
    for text in [
        "입력\n1\n2\n3\n4\n출력\n1\n2\n3\n4",
        "입력\n1\n2\n3\n4\n이 입력들의 결과는 다음과 같습니다.\n출력\n1\n2\n3\n4",
        "1\n답 1\n2\n답 2\n3\n답 3",
        "1. 1\n2. 2\n3. 3\n4. 4\n5. 5\n답\n1\n2\n3\n4\n5",
    ] {
        let rows = parse_rows(Digits, text, &Variant::default(), 2);
        let answers: Vec<_> = rows.into_iter().map(|row| row.unwrap().expected).collect();
        assert_eq!(answers, [Some(1.into()), Some(2.into())], "{text}");
    }
}

/// In quadratic time, these would take many minutes.
#[test]
fn long_runs_come_to_an_end() {
    for (start, run) in [
        ("", " \n"),
        ("", "-"),
        ("", "["),
        ("1", ",111"),
        ("", "a\",\"b:\n"),
        ("", "a: + "),
        ("[{n:1,", " \""),
        ("", "{n:"),
        ("", "(1) "),
        ("", "1, "),
    ] {
        let text = format!("{start}{}1e", run.repeat(400_000 / run.len()));
        assert!(parse(Digits, &text, &Variant::default()).is_err(), "{run}");
    }
}
