//! The public API. Its arguments come from other people's programs, so all of them
//! are validated.

mod parsed;
pub mod read;
mod search;
mod types;

use digits_and_dials::clocks::{self, Clocks};
use digits_and_dials::digits::{self, Digits};
use digits_and_dials::elevator::Elevator;
use digits_and_dials::remote::{self, Remote};
use digits_and_dials::{Field, Kind};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use self::read::Fields;
use self::types::{
    ClocksInput, ClocksResult, DigitsInput, DigitsResult, ElevatorInput, ElevatorResult, RemoteInput,
    RemoteResult, Variant,
};
use crate::convert::{Result, to_js};

#[wasm_bindgen(unchecked_return_type = "ParsedCase[]")]
pub fn parse(
    puzzle: Ts<Kind>,
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Variant | undefined")] variant: JsValue,
) -> Result<js_sys::Array> {
    parsed::cases(read::kind(&puzzle.into())?, &read::text(&text)?, &Variant::read(variant)?)
}

#[wasm_bindgen]
pub fn judge(
    puzzle: Ts<Kind>,
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Variant | undefined")] variant: JsValue,
) -> Result<String> {
    Ok(digits_and_dials::judge(read::kind(&puzzle.into())?, &read::text(&text)?, &Variant::read(variant)?)?)
}

#[wasm_bindgen(js_name = solveElevator)]
pub fn solve_elevator(input: Ts<ElevatorInput>) -> Result<Ts<ElevatorResult>> {
    let input = Fields::of(input.into(), "the input", &["floors", "width", "flips", "current"])?;
    let elevator = Elevator::new(
        input.required("floors")?.natural(Field::Floors)?,
        input.required("width")?.size()?,
        input.required("flips")?.count()?,
        input.required("current")?.natural(Field::Current)?,
    )?;
    Ok(to_js(&elevator.solve().into()))
}

#[wasm_bindgen(js_name = solveRemote)]
pub fn solve_remote(input: Ts<RemoteInput>) -> Result<Ts<RemoteResult>> {
    let input = Fields::of(input.into(), "the input", &["target", "broken", "start"])?;
    let remote = Remote::new(
        input.required("target")?.natural(Field::Target)?,
        &input.required("broken")?.keys()?,
        input.optional("start", |start| start.natural(Field::Start))?.unwrap_or(remote::START.into()),
    )?;
    Ok(to_js(&remote.solve().into()))
}

#[wasm_bindgen(js_name = solveDigits)]
pub fn solve_digits(input: Ts<DigitsInput>) -> Result<Ts<DigitsResult>> {
    let input = Fields::of(input.into(), "the input", &["target", "tiles"])?;
    let digits = Digits::new(
        input.required("target")?.natural(Field::Target)?,
        input.optional("tiles", |tiles| tiles.tiles())?.unwrap_or(digits::ONE_OF_EACH),
    )?;
    Ok(to_js(&digits.solve().into()))
}

#[wasm_bindgen(js_name = solveClocks)]
pub fn solve_clocks(input: Ts<ClocksInput>) -> Result<Ts<ClocksResult>> {
    Ok(to_js(&read_clocks(input)?.solve().into()))
}

fn read_clocks(input: Ts<ClocksInput>) -> Result<Clocks> {
    let input = Fields::of(input.into(), "the input", &["board", "positions"])?;
    let positions = input.optional("positions", |positions| positions.size())?.unwrap_or(clocks::POSITIONS);
    Ok(Clocks::new(&input.required("board")?.board()?, positions)?)
}
