//! The closed vocabulary of labels and headings. To add a label, add it to a list here.
//!
//! A label matches as a whole, never by a word inside it: `제출한 답` is not `답`. Letter case, spaces and
//! underscores do not count, so the lists are in lower case and each entry is written without spaces.

use std::sync::LazyLock;

use crate::error::Field;
use crate::puzzle::Kind;

/// Where a case has several answers, the one of the highest rank is what the text states.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    /// What the writer's own program printed. It is never the stated answer.
    Own,
    Output,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Field(Field),
    /// A whole case.
    Input,
    Answer(Rank),
    /// Introduces a case, and may be followed by a more exact label.
    Example,
    /// A column whose numbers are beside the point.
    Note,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Label {
    pub meaning: Meaning,
    /// Whether it starts with a word like `예제`, so that a number after it is an index.
    pub is_sample: bool,
}

type List = [(Meaning, &'static str)];

const LABELS: &List = &[
    (Meaning::Input, "input inputs in stdin 입력 입력예 입력예시 입력예제 인풋"),
    (Meaning::Answer(Rank::Right), "answer answers ans correctanswer correctoutput rightanswer expected"),
    (Meaning::Answer(Rank::Right), "expectedoutput expectedanswer expectedresult expectedvalue"),
    (
        Meaning::Answer(Rank::Right),
        "답 정답 기댓값 기대값 기대출력 기대결과 예상출력 올바른답 올바른출력 정답출력",
    ),
    (
        Meaning::Answer(Rank::Output),
        "output outputs out stdout result 출력 출력예 출력예시 출력예제 출력결과 결과 결괏값",
    ),
    (Meaning::Answer(Rank::Own), "myoutput myanswer myresult youroutput actual actualoutput got wronganswer"),
    (Meaning::Answer(Rank::Own), "내출력 내답 내결과 제출력 제답 나의출력 오답 틀린답 틀린출력 실제출력"),
    (Meaning::Example, "case test testcase tc sample example ex counterexample"),
    (Meaning::Example, "예 예제 예시 반례 테스트 테스트케이스 케이스"),
];

/// These are safe above a column or as a key, but not at the start of a line: think of `return 0;`.
const HEADINGS: &List = &[
    (Meaning::Example, "problem 문제"),
    (Meaning::Answer(Rank::Output), "return count presses turns nearest 횟수 최소횟수 경우의수"),
    (Meaning::Note, "# no id idx index 번호 순번 문제번호 note notes memo comment 비고 메모 설명"),
    (Meaning::Note, "time memory date 시간 메모리 날짜"),
];

const NAMES: &[(Kind, Field, &str)] = &[
    (Kind::Elevator, Field::Floors, "n floors topfloor 최고층 층수"),
    (Kind::Elevator, Field::Width, "k width digits 자릿수 자리수"),
    (Kind::Elevator, Field::Flips, "p flips 반전 반전수 반전횟수"),
    (Kind::Elevator, Field::Current, "x current currentfloor 현재 현재층"),
    (Kind::Remote, Field::Target, "n target channel targetchannel 목표 채널 목표채널"),
    (Kind::Remote, Field::KeyCount, "m 고장개수 고장난버튼수 고장난버튼개수 고장난버튼의개수"),
    (Kind::Remote, Field::Key, "broken keys buttons brokenkeys brokenbuttons 고장 버튼 고장버튼 고장난버튼"),
    (Kind::Remote, Field::Start, "start 시작 시작채널"),
    (Kind::Digits, Field::Target, "n target 목표"),
    (Kind::Digits, Field::Tiles, "tiles"),
    (Kind::Clocks, Field::Dial, "clockhands board grid"),
    (Kind::Clocks, Field::Rows, "n size 크기"),
    (Kind::Clocks, Field::Positions, "positions"),
];

/// What may stand before a label for an input or an answer, as in `예제 입력`.
const SAMPLE_PREFIXES: &str = "sample example test 예제 예시 샘플 테스트";
/// What may follow any label, as in `답은` and `입력값`.
const SUFFIXES: &str = "is 은 는 이 가 값";
/// The buttons that get copied along with a sample.
pub(super) const BUTTONS: &str = "copy 복사";
/// What may follow an answer.
pub(super) const UNITS: &str = "입니다 개 번 회 가지 개입니다 번입니다 회입니다 가지입니다";
/// What stands for no broken keys.
pub(super) const NO_KEYS: &str = "none null no n/a x 없음 없다 없습니다 무";

pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

/// What these words mean at the start of a value in a list.
pub(super) fn label(kind: Kind, words: &str) -> Option<Label> {
    look_up(kind, words, false)
}

/// What a table's heading or a JSON key means.
pub(super) fn heading(kind: Kind, cell: &str) -> Option<Meaning> {
    look_up(kind, cell.trim_end_matches([':', '.', ' ']), true).map(|label| label.meaning)
}

struct Entry {
    word: &'static str,
    meaning: Meaning,
    kind: Option<Kind>,
    is_heading: bool,
}

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let mut entries = Vec::new();
    let mut add = |words: &'static str, meaning, kind, is_heading| {
        entries.extend(words.split(' ').map(|word| Entry { word, meaning, kind, is_heading }));
    };
    NAMES.iter().for_each(|&(kind, field, words)| add(words, Meaning::Field(field), Some(kind), false));
    add("nkpx 입력(nkpx) input(nkpx)", Meaning::Input, Some(Kind::Elevator), false);
    LABELS.iter().for_each(|&(meaning, words)| add(words, meaning, None, false));
    HEADINGS.iter().for_each(|&(meaning, words)| add(words, meaning, None, true));
    entries
});

fn look_up(kind: Kind, text: &str, is_heading: bool) -> Option<Label> {
    let key: String =
        text.chars().filter(|c| !" \t_-*`\"".contains(*c)).map(|c| c.to_ascii_lowercase()).collect();
    let exact = |key: &str| {
        let applies =
            |entry: &Entry| entry.kind.is_none_or(|it| it == kind) && (is_heading || !entry.is_heading);
        ENTRIES.iter().find(|entry| entry.word == key && applies(entry)).map(|entry| entry.meaning)
    };
    let suffixed =
        |key: &str| exact(key).or_else(|| SUFFIXES.split(' ').find_map(|it| exact(key.strip_suffix(it)?)));
    if let Some(meaning) = suffixed(&key) {
        return Some(Label { meaning, is_sample: false });
    }
    let meaning = SAMPLE_PREFIXES.split(' ').find_map(|prefix| suffixed(key.strip_prefix(prefix)?))?;
    matches!(meaning, Meaning::Input | Meaning::Answer(_)).then_some(Label { meaning, is_sample: true })
}
