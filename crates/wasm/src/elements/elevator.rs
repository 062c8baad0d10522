//! The elevator, with its histogram and its list of floors.

use digits_and_dials::elevator::{FloorPage, backend};
use digits_and_dials::{Decimal, Setup};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::convert::{Result, to_js};

backend!(Elevator: viewElevator -> "Scene<ElevatorView>", editElevator("ElevatorEdit"), explainElevator("null | undefined") -> "Explanation<ElevatorStepView>");

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Histogram {
    count: String,
    by_flips: Vec<String>,
}

#[wasm_bindgen(js_name = elevatorHistogram)]
pub fn histogram(setup: Ts<Setup>) -> Result<Ts<Histogram>> {
    let solved = open!(Elevator, setup).solve();
    Ok(to_js(&Histogram {
        count: solved.count.decimal(),
        by_flips: solved.by_flips.iter().map(Decimal::decimal).collect(),
    }))
}

#[wasm_bindgen(js_name = elevatorFloors)]
pub fn floors(setup: Ts<Setup>, skip: &str, limit: usize) -> Result<Ts<FloorPage>> {
    Ok(to_js(&open!(Elevator, setup).floor_page(skip, limit)?))
}

#[wasm_bindgen(js_name = elevatorFloorsFound)]
pub fn floors_found(setup: Ts<Setup>, moves: &str) -> Result<Vec<String>> {
    Ok(backend::floors_found(&open!(Elevator, setup), moves))
}

#[wasm_bindgen(js_name = elevatorJump)]
pub fn jump(from: &[u8], to: &[u8]) -> String {
    backend::jump(from, to)
}
