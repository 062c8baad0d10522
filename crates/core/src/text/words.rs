//! The words that mean something to the reader. A puzzle adds the names of its own fields.

use super::Format;
use crate::error::Field;

/// Where a case has several answers beside it, the highest is the one that the text states.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rank {
    /// What the writer's own program printed. It is only ever a note.
    Wrong,
    /// A number alone in a comment, or the result of a run.
    Aside,
    Output,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    Field(Field),
    Input,
    Answer(Rank),
    /// Names a whole example, so a more exact label may follow it.
    Example,
    /// Says whose output it is.
    Mine,
    /// As `Mine`, except before a right answer: `실제 출력`, `실제 정답`.
    Actual,
    /// Says that a program printed it, rightly or not.
    Run,
    /// The number after it counts rows, or measures something beside the point.
    Note,
    /// The number after it names a problem, or is one.
    Problem,
    Filler,
    Other,
}

const WORDS: &[(Meaning, &str)] = &[
    (Meaning::Input, "input inputs in stdin 입력 인풋"),
    (Meaning::Answer(Rank::Right), "answer answers ans expected expect want correct right"),
    (Meaning::Answer(Rank::Right), "답 정답 해답 기댓값 기대 예상 올바른"),
    (Meaning::Answer(Rank::Output), "output outputs out stdout result results return returns count"),
    (Meaning::Answer(Rank::Output), "presses turns nearest 출력 결과 결괏값 아웃풋 횟수 가까운"),
    (Meaning::Answer(Rank::Output), "경우의 가짓수 회전"),
    (Meaning::Example, "case cases test tc sample example ex counterexample"),
    (Meaning::Example, "예제 예시 예 반례 테스트 케이스 샘플"),
    (Meaning::Mine, "my mine your yours wrong incorrect actual got received"),
    (Meaning::Mine, "내 제 나의 저의 오답 틀린 틀림 잘못된"),
    (Meaning::Actual, "실제"),
    (Meaning::Run, "실행"),
    (Meaning::Note, "no id idx index row line boj baekjoon programmers 번호 순번 백준 프로그래머스"),
    (Meaning::Note, "time runtime elapsed memory score level date note memo comment explanation"),
    (Meaning::Note, "시간 메모리 점수 난이도 날짜 제출 비고 메모 설명"),
    (Meaning::Problem, "problem 문제"),
    (Meaning::Filler, "copy the is of so should be value minimum min max code eof"),
    (Meaning::Filler, "복사 값 수 은 는 이 가 의 들 따라서 그래서 최소 최대 코드 다음과 아래와 같습니다"),
];

pub(super) struct Vocabulary(Vec<(&'static str, Meaning)>);

impl Vocabulary {
    pub fn new(format: &Format) -> Self {
        let fields = format.names.iter().map(|&(field, names)| (Meaning::Field(field), names));
        let lists = fields.chain(WORDS.iter().copied());
        Self(lists.flat_map(|(meaning, words)| words.split(' ').map(move |word| (word, meaning))).collect())
    }

    /// The known words that `word` is made of, as in `expected_output` and `예제입력`; or else `Other`.
    pub fn split<'a>(&self, word: &'a str, each: &mut dyn FnMut(Meaning, &'a str)) {
        const MOST_PARTS: usize = 4;
        let mut parts = [(Meaning::Other, word); MOST_PARTS];
        let mut rest = word;
        for count in 0..MOST_PARTS {
            let Some((known, meaning)) = self.longest_start(rest, word) else { break };
            parts[count] = (meaning, &rest[..known.len()]);
            rest = rest[known.len()..].trim_start_matches('_');
            if rest.is_empty() {
                return parts[..=count].iter().for_each(|&(meaning, part)| each(meaning, part));
            }
        }
        // Korean compounds end in the word that matters, but 대답 is no 답.
        let ending = || self.0.iter().find(|(known, _)| known.len() > 3 && word.ends_with(known));
        let is_compound = word.len() > 6 && !word.is_ascii();
        each(is_compound.then(ending).flatten().map_or(Meaning::Other, |&(_, meaning)| meaning), word);
    }

    fn longest_start(&self, rest: &str, word: &str) -> Option<(&'static str, Meaning)> {
        let first = rest.bytes().next()?.to_ascii_lowercase();
        let starts = |known: &str| rest.get(..known.len()).is_some_and(|it| it.eq_ignore_ascii_case(known));
        // One letter is a name only alone, or before a particle.
        let may_be = |known: &str| known.len() > 1 || word.bytes().filter(u8::is_ascii).count() == 1;
        let found =
            self.0.iter().filter(|(known, _)| known.as_bytes()[0] == first && starts(known) && may_be(known));
        found.min_by_key(|(known, _)| rest.len() - known.len()).copied()
    }
}

/// Whether this may be stuck to a number that is data: `개`, `입니다`, `번입니다`.
pub(super) fn is_unit(suffix: &str) -> bool {
    let units = "번째 번 개 회 가지 층 자리".split(' ');
    let ending = units.filter_map(|unit| suffix.strip_prefix(unit)).next().unwrap_or(suffix);
    ending.is_empty()
        || "입니다 이다 임 이에요 예요 이죠 인데 인데요 이고 이지만".split(' ').any(|known| known == ending)
}

/// Whether a unit ends its phrase, as `입니다` does and `번` does not.
pub(super) fn is_ending(unit: &str) -> bool {
    unit.contains(['입', '이', '임', '예', '인'])
}

/// After a label, it does what a colon does.
pub(super) fn is_particle(word: &str) -> bool {
    is_among(word, "is 은 는 이 가")
}

/// After a number, such a word says what that number is. Any other announces the next.
pub(super) fn is_verdict(word: &str) -> bool {
    is_among(word, "correct right wrong incorrect 정답 오답")
}

/// Whether a label says that its case is the one after `count` others: `second`, `b`, `또 하나`.
pub(super) fn is_next_in_series(label: &str, count: usize) -> bool {
    let series = ["a b c d e f", "first second third fourth fifth", "첫째 둘째 셋째 넷째 다섯째"];
    ["another", "또 하나"].contains(&label) || series.iter().any(|it| it.split(' ').nth(count) == Some(label))
}

/// Whether a label asks for the fewest of something, which is what the puzzles ask.
pub(super) fn is_least(word: &str) -> bool {
    is_among(word, "min minimum 최소")
}

/// What stands for an answer that the writer does not have.
pub(super) fn is_no_answer(word: &str) -> bool {
    is_among(word, "? none unknown 없음 모름")
}

/// The first cell of a spreadsheet's last row, which is no case.
pub(super) fn is_total(cell: &str) -> bool {
    is_among(cell, "total sum average 합계 총계 계 평균")
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}
