//! The clocks, and what the interface derives from a plan.

use digits_and_dials::Setup;
use digits_and_dials::backend::{Advice, MAX_MOVES};
use digits_and_dials::clocks::{Plan, backend};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::convert::{Result, from_js, to_js};

backend!(Clocks: viewClocks -> "Scene<ClocksView>", editClocks("ClocksEdit"), explainClocks("Plan") -> "Explanation<ClocksStepView>");

#[wasm_bindgen(js_name = planAfter)]
pub fn plan_after(setup: Ts<Setup>, plan: Ts<Plan>, moves: &str) -> Result<Ts<Plan>> {
    let clocks = open!(Clocks, setup);
    let dials = backend::dials(&clocks, moves).into_iter();
    Ok(to_js(&dials.fold(from_js(plan)?, |plan, dial| plan.after(dial, clocks.positions()))))
}

#[wasm_bindgen(js_name = betterPlan)]
pub fn better_plan(older: Ts<Plan>, newer: Ts<Plan>) -> Result<Ts<Plan>> {
    Ok(to_js(&from_js(older)?.improved_by(from_js(newer)?)))
}

#[wasm_bindgen(js_name = planOverPar)]
pub fn plan_over_par(plan: Ts<Plan>, turns: usize) -> Result<Option<usize>> {
    Ok(from_js(plan)?.over_par(turns))
}

#[wasm_bindgen(js_name = planAdvice)]
pub fn plan_advice(plan: Ts<Plan>, columns: usize) -> Result<Ts<Advice>> {
    Ok(to_js(&backend::advise(&from_js(plan)?, columns)))
}

#[wasm_bindgen(js_name = planMoves)]
pub fn plan_moves(plan: Ts<Plan>, columns: usize) -> Result<Vec<String>> {
    Ok(backend::moves_of(&from_js(plan)?, columns, MAX_MOVES))
}
