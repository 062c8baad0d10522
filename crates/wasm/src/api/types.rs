//! The shapes of the public API, from which its TypeScript declarations are generated.

use digits_and_dials::clocks::{Grid, Outcome};
use digits_and_dials::digits::Nearest;
use digits_and_dials::elevator::Count;
use digits_and_dials::remote::Route;
use digits_and_dials::{BigInt, BigUint, Field};
use js_sys::Array;
use serde::{Serialize, Serializer};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::read::Fields;
use crate::convert::Result;

/// A safe integer, a bigint or a decimal string.
#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct Int(#[tsify(type = "number | bigint | string")] Big);

/// A number that can be huge.
#[derive(Tsify)]
pub struct Big(#[tsify(type = "bigint")] BigInt);

impl Serialize for Big {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let value = i64::try_from(&self.0)
            .map_or_else(|_| JsValue::bigint_from_str(&self.0.to_string()), JsValue::from);
        serde_wasm_bindgen::preserve::serialize(&value, serializer)
    }
}

fn big(number: BigUint) -> Big {
    Big(number.into())
}

/// A grid as an array of rows, each of which is copied in one call.
pub struct Rows(Grid);

impl Serialize for Rows {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let rows: Array = self.0.rows().map(|row| array_of(&JsValue::UNDEFINED, row)).collect();
        serde_wasm_bindgen::preserve::serialize(&rows, serializer)
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["Array", "of"], js_name = apply)]
    fn array_of(this: &JsValue, cells: &[u8]) -> Array;
}

/// What the judge's text cannot say.
#[derive(Tsify)]
#[expect(dead_code, reason = "only declared; it is read field by field")]
pub struct Variant {
    /// The remote's first channel; 100 if absent.
    #[tsify(optional)]
    start: Option<Int>,
    /// Ten counts, of the tiles 0 to 9; one each if absent.
    #[tsify(optional)]
    tiles: Option<Vec<u32>>,
    /// The positions of a clock hand; 4 if absent.
    #[tsify(optional)]
    positions: Option<u32>,
}

impl Variant {
    pub fn read(value: JsValue) -> Result<digits_and_dials::Variant> {
        let fields = Fields::of_optional(value, "the variant", &["start", "tiles", "positions"])?;
        Ok(digits_and_dials::Variant {
            start: fields.optional("start", |start| start.natural(Field::Start))?,
            tiles: fields.optional("tiles", |tiles| tiles.tiles())?,
            positions: fields.optional("positions", |positions| positions.size())?,
        })
    }
}

#[derive(Serialize, Tsify)]
pub struct ElevatorInput {
    /// N, the top floor.
    floors: Int,
    /// K, the digits of the display.
    width: usize,
    /// P, the most segments that may be flipped.
    flips: u64,
    /// X, the floor on the display.
    current: Int,
}

#[derive(Serialize, Tsify)]
pub struct RemoteInput {
    target: Int,
    #[tsify(type = r#"readonly (number | "+" | "-")[]"#)]
    broken: Vec<char>,
    #[tsify(optional)]
    start: Option<Int>,
}

#[derive(Serialize, Tsify)]
pub struct DigitsInput {
    target: Int,
    #[tsify(optional)]
    tiles: Option<Vec<usize>>,
}

#[derive(Serialize, Tsify)]
pub struct ClocksInput {
    #[tsify(type = "number[][]")]
    board: Rows,
    #[tsify(optional)]
    positions: Option<u8>,
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
#[expect(dead_code, reason = "only declared; parsed.js makes it")]
pub enum Input {
    Elevator(ElevatorInput),
    Remote(RemoteInput),
    Digits(DigitsInput),
    Clocks(ClocksInput),
}

#[derive(Serialize, Tsify)]
#[expect(dead_code, reason = "only declared; parsed.js makes it")]
pub struct ParsedCase {
    input: Input,
    #[tsify(type = "bigint | null")]
    expected: Option<Big>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ElevatorResult {
    count: Big,
    /// The floors exactly `i` flips away, for `i` up to `min(P, 7K)`.
    by_flips: Vec<Big>,
}

impl From<Count> for ElevatorResult {
    fn from(solved: Count) -> Self {
        Self { count: big(solved.count), by_flips: solved.by_flips.into_iter().map(big).collect() }
    }
}

#[derive(Default, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct RemoteResult {
    /// `null` if the target cannot be reached.
    presses: Option<Big>,
    /// `null` if the route types nothing.
    typed: Option<Big>,
    /// Presses of `+` after typing; negative for `-`.
    steps: Option<Big>,
}

impl From<Option<Route>> for RemoteResult {
    fn from(route: Option<Route>) -> Self {
        let found = |route: Route| Self {
            presses: Some(big(route.presses)),
            typed: route.typed.map(big),
            steps: Some(Big(route.steps)),
        };
        route.map(found).unwrap_or_default()
    }
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct DigitsResult {
    nearest: Option<Big>,
    below: Option<Big>,
    above: Option<Big>,
}

impl From<Nearest> for DigitsResult {
    fn from(found: Nearest) -> Self {
        Self { nearest: found.nearest.map(big), below: found.below.map(big), above: found.above.map(big) }
    }
}

#[derive(Serialize, Tsify)]
#[serde(tag = "status", rename_all = "kebab-case")]
pub enum ClocksResult {
    Minimal(Turns),
    BestFound(Turns),
    Unsolvable {
        #[tsify(type = "number[][]")]
        witness: Rows,
        #[tsify(type = "0n")]
        solutions: Big,
    },
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Turns {
    total: u32,
    #[tsify(type = "number[][]")]
    turns: Rows,
    /// No solution has fewer turns.
    lower_bound: u32,
    solutions: Big,
}

impl From<Outcome> for ClocksResult {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Solved(it) => {
                let status = if it.is_minimal() { Self::Minimal } else { Self::BestFound };
                status(Turns {
                    total: it.total,
                    turns: Rows(it.turns),
                    lower_bound: it.lower_bound,
                    solutions: big(it.solutions),
                })
            }
            Outcome::Unsolvable { witness } => {
                Self::Unsolvable { witness: Rows(witness), solutions: Big(BigInt::ZERO) }
            }
        }
    }
}
