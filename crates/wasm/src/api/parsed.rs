//! Hands each case to JavaScript as soon as it is read, so that no text is held twice over.

use digits_and_dials::digits::ONE_OF_EACH;
use digits_and_dials::{BigInt, Kind, Puzzle, Variant, parse_each};
use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::convert::Result;

#[wasm_bindgen(module = "/src/api/parsed.js")]
extern "C" {
    #[wasm_bindgen(js_name = addElevator)]
    fn add_elevator(cases: &Array, floors: &JsValue, width: usize, flips: f64, current: &JsValue);
    #[wasm_bindgen(js_name = addRemote)]
    fn add_remote(cases: &Array, target: &JsValue, keys: &[u8], start: &JsValue);
    #[wasm_bindgen(js_name = addDigits)]
    fn add_digits(cases: &Array, target: &JsValue, tiles: &[usize]);
    #[wasm_bindgen(js_name = addPlainDigits)]
    fn add_plain_digits(cases: &Array, target: &JsValue);
    #[wasm_bindgen(js_name = addClocks)]
    fn add_clocks(cases: &Array, cells: &[u8], rows: usize, positions: u8);
    #[wasm_bindgen(js_name = setExpected)]
    fn set_expected(cases: &Array, at: usize, answer: &JsValue);
}

/// An array of [`super::types::ParsedCase`].
pub fn cases(kind: Kind, text: &str, variant: &Variant) -> Result<Array> {
    let cases = Array::new();
    parse_each(kind, text, variant, &mut |case| {
        add(&cases, case.puzzle);
        if let Some(answer) = case.expected {
            set_expected(&cases, cases.length() as usize - 1, &int(answer));
        }
    })?;
    Ok(cases)
}

fn add(cases: &Array, puzzle: Puzzle) {
    match puzzle {
        Puzzle::Elevator(it) => {
            add_elevator(cases, &int(it.floors()), it.width(), it.flips() as f64, &int(it.current()));
        }
        Puzzle::Remote(it) => {
            let place = |symbol| "0123456789+-".find(symbol).unwrap_or(0) as u8;
            let keys: Vec<_> = it.broken().into_iter().map(|key| place(key.symbol())).collect();
            add_remote(cases, &int(it.target()), &keys, &int(it.start().clone()));
        }
        Puzzle::Digits(it) if it.tiles() == ONE_OF_EACH => add_plain_digits(cases, &int(it.target())),
        Puzzle::Digits(it) => add_digits(cases, &int(it.target()), &it.tiles()),
        Puzzle::Clocks(it) => add_clocks(cases, it.hands().cells(), it.hands().height(), it.positions()),
    }
}

/// A number or a decimal string, for `BigInt()`.
fn int(number: impl Into<BigInt>) -> JsValue {
    let number = number.into();
    i32::try_from(&number).map_or_else(|_| number.to_string().into(), JsValue::from)
}
