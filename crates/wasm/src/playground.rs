//! What only the page and the `check` command need: pastes and test cases.

use digits_and_dials::backend::{self, Clue, Diagnosis, Difficulty, Observation, Verdict};
use digits_and_dials::cases::{self, TestCase};
use digits_and_dials::{Case, Kind, Role, Setup, show};
use js_sys::{JsString, Uint32Array};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::api::read;
use crate::convert::{Failure, Result, from_js, to_js};

#[derive(Serialize, Tsify)]
#[serde(untagged)]
#[tsify(missing_as_null)]
pub enum PastedRow {
    Read { setup: Setup, expected: Option<String>, line: u32 },
    Failed { failure: Failure },
}

/// The parts of a text that have one role.
#[derive(Serialize, Tsify)]
pub struct Tint {
    role: Role,
    /// Each part's start and end. A million of these leave a worker at once, which objects would not.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint32Array")]
    edges: Uint32Array,
}

#[derive(Serialize, Tsify)]
pub struct Pasted {
    rows: Vec<PastedRow>,
    tints: Vec<Tint>,
}

/// Reads `text` as up to `limit` cases of the puzzle and variant of `like`.
#[wasm_bindgen(js_name = readPaste)]
pub fn read_paste(like: Ts<Setup>, text: JsString, is_csv: bool, limit: usize) -> Result<Ts<Pasted>> {
    let like = from_js(like)?;
    let row = |row: digits_and_dials::Result<Case>| match row {
        Ok(case) => PastedRow::Read {
            setup: case.puzzle.setup(),
            expected: case.expected.map(|answer| answer.to_string()),
            line: case.line,
        },
        Err(error) => PastedRow::Failed { failure: error.into() },
    };
    let shown = show(like.puzzle, &read::text(&text)?, &like.variant()?, is_csv, limit);
    let tint = |role| {
        let spans = shown.spans.iter().filter(|span| span.role == role);
        let edges: Vec<u32> = spans.flat_map(|span| [span.from as u32, span.to as u32]).collect();
        Tint { role, edges: edges[..].into() }
    };
    let tints = [Role::Input, Role::Answer, Role::Unread].map(tint).into();
    Ok(to_js(&Pasted { rows: shown.rows.into_iter().map(row).collect(), tints }))
}

fn all_to_js(cases: &[TestCase]) -> Vec<Ts<TestCase>> {
    cases.iter().map(to_js).collect()
}

#[wasm_bindgen]
pub fn samples(kind: Ts<Kind>) -> Result<Vec<Ts<TestCase>>> {
    Ok(all_to_js(&cases::samples(from_js(kind)?)))
}

#[wasm_bindgen]
pub fn traps(kind: Ts<Kind>) -> Result<Vec<Ts<TestCase>>> {
    Ok(all_to_js(&cases::traps(from_js(kind)?)))
}

#[wasm_bindgen(js_name = testCases)]
pub fn test_cases(kind: Ts<Kind>, seed: u32, count: Option<usize>) -> Result<Vec<Ts<TestCase>>> {
    Ok(all_to_js(&cases::generate(from_js(kind)?, seed.into(), count.unwrap_or(cases::DEFAULT_COUNT))))
}

#[wasm_bindgen(js_name = testCaseOf)]
pub fn test_case_of(setup: Ts<Setup>) -> Result<Option<Ts<TestCase>>> {
    Ok(cases::test_case_of(&from_js(setup)?.open()?).as_ref().map(to_js))
}

#[wasm_bindgen]
pub fn shrink(setup: Ts<Setup>) -> Result<Vec<Ts<TestCase>>> {
    Ok(all_to_js(&cases::shrink(&from_js(setup)?.open()?)))
}

#[wasm_bindgen]
pub fn diagnose(kind: Ts<Kind>, observations: Vec<Ts<Observation>>) -> Result<Ts<Diagnosis>> {
    let observations = observations.into_iter().map(from_js).collect::<Result<Vec<_>>>()?;
    Ok(to_js(&backend::diagnose(from_js(kind)?, &observations)))
}

#[wasm_bindgen]
pub fn clue(run: Ts<Observation>, others: Vec<Ts<Observation>>) -> Result<Option<Ts<Clue>>> {
    let others = others.into_iter().map(from_js).collect::<Result<Vec<_>>>()?;
    Ok(backend::clue(&from_js(run)?, &others).as_ref().map(to_js))
}

#[wasm_bindgen(js_name = openingCases)]
pub fn opening_cases() -> usize {
    backend::OPENING_CASES
}

#[derive(Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct CaseVerdicts(Vec<Option<Verdict>>);

#[wasm_bindgen]
pub fn verdict(runs: Ts<CaseVerdicts>) -> Result<Ts<Verdict>> {
    Ok(to_js(&backend::verdict(&from_js(runs)?.0)))
}

#[wasm_bindgen]
pub fn surprise(like: Ts<Setup>, seed: u32) -> Result<Ts<Setup>> {
    Ok(to_js(&cases::surprise(&from_js(like)?.open()?, seed.into()).setup()))
}

#[wasm_bindgen]
pub fn practice(kind: Ts<Kind>, difficulty: Ts<Difficulty>, seed: u32) -> Result<Ts<Setup>> {
    Ok(to_js(&backend::practice(from_js(kind)?, from_js(difficulty)?, seed.into()).setup()))
}

#[wasm_bindgen]
pub fn daily(kind: Ts<Kind>, date: u32) -> Result<Ts<Setup>> {
    Ok(to_js(&backend::daily(from_js(kind)?, date).setup()))
}
