//! The words that introduce a case or an answer.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    Input,
    Output,
    /// Names a whole example, so a more exact label may follow it.
    Example,
}

const LABELS: [(Label, &str, &str); 3] = [
    (Label::Input, "input in stdin", "입력 입력값 인풋"),
    (
        Label::Output,
        "output out stdout answer ans expected result return returns correct actual got",
        "출력 출력값 답 정답 결과 결괏값 결과값 기댓값 기대값 실제값 오답 아웃풋",
    ),
    (
        Label::Example,
        "case cases test testcase tc sample example ex counterexample",
        "예제 예시 예 반례 테스트 케이스 샘플",
    ),
];

pub(super) fn label(word: &str) -> Option<Label> {
    let stem = word.trim_end_matches(['은', '는']);
    // Korean compounds such as 예제입력 end in the word that matters, but 대답 is no 답.
    let is_korean = |known: &str| stem == known || (known.chars().count() > 1 && stem.ends_with(known));
    let found = LABELS
        .iter()
        .find(|(_, english, korean)| is_one_of(word, english) || korean.split(' ').any(is_korean));
    found.map(|&(label, ..)| label)
}

/// The caption of the button that judges put beside a sample, and that gets selected with it.
pub(super) fn is_copy_button(word: &str) -> bool {
    is_one_of(word, "copy 복사")
}

/// The heading of a table's column of row numbers.
pub(super) fn is_index_heading(cell: &str) -> bool {
    is_one_of(cell, "# no no. id index case test 번호 순번 예제")
}

fn is_one_of(word: &str, known: &str) -> bool {
    known.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}
